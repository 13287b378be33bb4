"""The entry points of a process that runs one notebook, and of the server that forks them."""

import json
import os
import signal
import socket
import sys
import tempfile
import traceback
from json import dumps, loads  # Our own references, in case a notebook patches the module.
from pathlib import Path
from typing import Any, NoReturn

from course_tools.sandbox import confinement, limits
from course_tools.sandbox.child.notebook import Notebook
from course_tools.sandbox.child.preloading import preload_modules


def serve_forks() -> None:
    """Serve the launcher's requests until the socket closes.

    A request has modules to import. With two pipes it forks a worker, and with a socket a server.
    """
    preload_modules(["course_lib.metrics", "resource"])
    requests = socket.socket(fileno=os.dup(0))
    os.dup2(1, 0)  # /dev/null, so that `requests` is the only descriptor of the socket.
    sandbox = confinement.Sandbox(**json.loads(Path(os.fsdecode(requests.recv(4096))).read_bytes()))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The kernel reaps them.
    while True:
        request, descriptors, _flags, _address = socket.recv_fds(requests, 4096, 2)
        if not request:
            return
        preload_modules(json.loads(request))
        if descriptors and os.fork() == 0:
            requests.close()
            if len(descriptors) == 2:
                _run_forked_worker(descriptors, sandbox)
            requests = socket.socket(fileno=descriptors.pop())
            requests.send(b"%d" % os.getpid())
        for descriptor in descriptors:
            os.close(descriptor)


def _run_forked_worker(pipes: list[int], sandbox: confinement.Sandbox) -> NoReturn:
    try:
        for standard, pipe in enumerate(pipes):
            os.dup2(pipe, standard)
            os.close(pipe)
        run_worker(sandbox)
    except BaseException as error:
        # The cause goes first: a traceback may need to import what cannot be read.
        print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
        traceback.print_exc()
    finally:
        os._exit(0)


def run_worker(sandbox: confinement.Sandbox | None = None) -> None:
    """Drop privileges, then serve commands."""
    commands, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    devnull = os.open(os.devnull, os.O_RDWR)
    os.dup2(devnull, 0)
    os.dup2(devnull, 1)
    _initialize_worker(loads(commands.readline()), sandbox)
    serial = 0

    def serve_commands(reply: Any) -> Any:
        """Send `reply`, then serve commands until "resume". `check` calls this reentrantly."""
        nonlocal serial
        while True:
            replies.write(dumps([serial, reply]).encode() + b"\n")
            replies.flush()
            line = commands.readline()
            if not line:
                os._exit(0)  # Without waiting for the notebook's threads.
            serial, action, *arguments = loads(line)
            if action == "resume":
                return arguments[0]
            reply = actions[action](*arguments)

    notebook = Notebook(serve_commands)
    actions: dict[str, Any] = {
        "read": lambda *cells: [notebook.read(*cell) for cell in cells],
        "run": notebook.run,
        "observe": notebook.evaluate_answer,
    }
    os.dup2(devnull, 2)  # Until here, errors are ours and go to the grader's log.
    serve_commands(os.getpid())


def _initialize_worker(setup: dict[str, Any], sandbox: confinement.Sandbox | None) -> None:
    preload_modules(setup["preload"])
    directory = tempfile.tempdir = setup["directory"]
    os.chdir(directory)
    for name in ("LD_LIBRARY_PATH", "MPLCONFIGDIR"):
        os.environ.pop(name, None)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), directory))
    sys.dont_write_bytecode = True
    limits.set_resource_limits(setup["memory"])
    if setup["user"] is not None:
        os.setgroups([])
        os.setgid(setup["user"])
        os.setuid(setup["user"])
    if sandbox:
        sandbox.confine_process(directory)
    else:
        confinement.confine_without_landlock()
    # Unreadable libraries must abort the run, not fail every student's imports.
    for package in ("json", "numpy", "course_lib"):
        os.close(os.open(str(sys.modules[package].__file__), os.O_RDONLY))
    sys.path.append(directory)
