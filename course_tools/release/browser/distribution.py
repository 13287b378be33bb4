"""Selects from a local Pyodide distribution the files that the site serves."""

import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from jupyterlite_pyodide_kernel.constants import (
    PYODIDE_LOCK,
    PYODIDE_PYTHON_VERSION,
    PYODIDE_VERSION,
)
from packaging.utils import canonicalize_name

from course_lib.i18n import _
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files

RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def read_distribution(directory: Path, names: Iterable[str]) -> tuple[Files, set[str]]:
    """Return the runtime with the packages `names` and their dependencies, and the names it lacks.

    The lock file that it returns lists only those packages.
    """
    try:
        lock = json.loads((directory / PYODIDE_LOCK).read_bytes())
        is_compatible = lock["info"]["python"].startswith(f"{PYODIDE_PYTHON_VERSION}.")
    except OSError, ValueError, KeyError, TypeError:
        is_compatible = False
    if not is_compatible:
        problem = _("{path} is not an unpacked distribution of Pyodide {version}.")
        raise CourseError(problem.format(path=directory, version=PYODIDE_VERSION))
    selected, missing = {}, set[str]()
    pending = list(names)
    while pending:
        name = canonicalize_name(pending.pop())
        if name not in lock["packages"]:
            missing.add(name)
        elif name not in selected:
            selected[name] = lock["packages"][name]
            pending += selected[name]["depends"]
    filenames = [*RUNTIME_FILES, *(package["file_name"] for package in selected.values())]
    files = {PurePosixPath(name): (directory / name).read_bytes() for name in filenames}
    files[PurePosixPath(PYODIDE_LOCK)] = json.dumps(lock | {"packages": selected}).encode()
    return files, missing
