"""Stubs for feedback functions, figures, denied operations and sources of randomness."""

import multiprocessing.process
import multiprocessing.synchronize
import pickle
import random
import shutil
import sys
import threading
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

import numpy.random

from course_tools.sandbox.child.shell import do_nothing

SEED = 0


def install_question_stubs(
    check: Callable[..., None], send_request: Callable[[dict[str, str]], str]
) -> None:
    """Replace `course_lib.questions`. Figures get their parameters through `send_request`."""

    def find_question(question: str, directories: Any = ()) -> SimpleNamespace:
        return SimpleNamespace(names=pickle.loads(b64decode(send_request({"figure": question}))))

    no_ops = dict.fromkeys(("hint", "progress", "practice"), do_nothing)
    for part in ("", ".checking", ".catalog"):
        module = ModuleType(f"course_lib.questions{part}")
        vars(module).update(no_ops, check=check, find_question=find_question, NEAR_NOTEBOOK=())
        sys.modules[module.__name__] = module


@dataclass(frozen=True)
class LazyFigure:
    """A figure function that is imported on its first call, since matplotlib is slow to import."""

    module: str
    name: str

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return getattr(import_module(self.module), self.name)(*arguments, **keywords)


def replace_denied_operations() -> None:
    """Make standard library functions work without the system calls that a worker is denied."""
    # ThreadPool creates a process-shared lock in /dev/shm. One process needs only a thread lock.
    vars(multiprocessing.synchronize).update(
        Lock=lambda *, ctx: threading.Lock(), RLock=lambda *, ctx: threading.RLock()
    )
    # Those locks cannot be pickled, so a process pool would otherwise fail with a TypeError.
    multiprocessing.process.BaseProcess.start = _deny_start  # type: ignore[assignment]
    # shutil.copy, copy2 and copytree then copy only the contents.
    vars(shutil).update(copymode=do_nothing, copystat=do_nothing)


def _deny_start(process: Any) -> NoReturn:
    raise PermissionError("Operation not permitted")


def seed_random_generators() -> None:
    """Seed the global generators, and those that a notebook makes without a seed."""
    entropy = random.Random(SEED)
    original_seed = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        original_seed(self, entropy.getrandbits(128) if a is None else a, version)

    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = seed.__get__(random.seed.__self__)  # type: ignore[attr-defined]
    numpy.random.bit_generator.randbits = entropy.getrandbits  # type: ignore[attr-defined]
    random.seed(SEED)
    numpy.random.seed(SEED)
