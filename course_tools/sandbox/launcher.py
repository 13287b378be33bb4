"""Starts workers: forked from a preloaded server if confined, otherwise spawned."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import psutil

from course_lib.i18n import _
from course_tools.sandbox import confinement, limits, reaper
from course_tools.sandbox.worker import Worker
from course_tools.utils.cache import get_cache_directory
from course_tools.utils.errors import CourseError

# Python itself may not start without these. The child drops the first before any notebook runs.
INHERITED_VARIABLES = ("LD_LIBRARY_PATH", "SYSTEMROOT", "WINDIR")
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "MPL_IGNORE_SYSTEM_FONTS": "1",
    "JOBLIB_MULTIPROCESSING": "0",  # So that `n_jobs=-1` works without new processes.
    "SQLITE_TMPDIR": ".",  # SQLite reads it on import, before a forked worker sets TMPDIR.
    "MALLOC_ARENA_MAX": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "POLARS_MAX_THREADS": "1",
}
BOOTSTRAP = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from course_tools.sandbox.child import main; getattr(main, sys.argv[1])()"
)


class LaunchError(CourseError):
    """No process could be started. This is never a submission's fault."""


class Launcher:
    """Starts workers for any thread, and terminates all of them on `close`.

    The fork server never receives a submission, a question or the instructor's environment, so a
    worker inherits none of them. Notebooks that need large libraries use a second server, so that
    the others neither wait for those imports nor pay for forking them.
    """

    def __init__(
        self,
        *,
        confined: bool = True,
        private: Sequence[Path] = (),
        user: int | None = None,
        memory: limits.MemoryLimit = limits.MEMORY,
    ) -> None:
        self._user, self._memory = user, memory
        self._lock = threading.Lock()
        self._running: dict[int, psutil.Process] = {}
        self._closed = False
        with _report_temporary_directory_errors():
            self.temporary_directory = Path(tempfile.mkdtemp(prefix="course-grade-")).resolve()
            self._home = self.temporary_directory / "home"
            self._home.mkdir()
            self._log = self.temporary_directory / "log"
            self._log.touch()
        if user is not None:
            self.temporary_directory.chmod(0o711)
        self._reaper = start_reaper(self.temporary_directory)
        self._server_process: subprocess.Popen[bytes] | None = None
        self._library_server: psutil.Process | None = None
        self._servers: dict[bool, socket.socket] = {}  # By whether it has the large libraries.
        if confined:
            self._start_server(private)

    @contextlib.contextmanager
    def start_worker(self, timeout: float, preload: Sequence[str] = ()) -> Iterator[Worker]:
        """Yield a new worker with an empty directory. `timeout` is per command."""
        with contextlib.ExitStack() as cleanup:
            directory = self.create_directory()
            cleanup.callback(_remove_quietly, directory)
            if self._user is not None:
                os.chown(directory, self._user, self._user)
            commands, replies = self._start_process(preload, cleanup)
            setup = {
                "directory": str(directory),
                "user": self._user,
                "preload": preload,
                "memory": self._memory.reserved,
            }
            try:
                commands.write(json.dumps(setup).encode() + b"\n")
                commands.flush()
                # Not Popen's id: on Windows that can be a stub which starts the real Python.
                _serial, pid = json.loads(replies.readline())
            except (OSError, ValueError) as error:
                raise self._create_launch_error() from error
            with self._lock:
                process = self._register_process(pid)
            cleanup.callback(self._terminate_process, process)
            worker = Worker(process, commands, replies, directory, timeout, self._memory.used)
            cleanup.callback(worker.close)
            yield worker

    def create_directory(self) -> Path:
        """Create an empty directory that `close` removes."""
        with _report_temporary_directory_errors():
            return Path(tempfile.mkdtemp(dir=self.temporary_directory))

    def preload(self, modules: Sequence[str]) -> None:
        """Start importing `modules` in a fork server, if workers are forked."""
        with self._lock, contextlib.suppress(OSError):  # The next worker reports a dead server.
            if self._servers:
                self._get_server(modules).send(json.dumps(modules).encode())

    def unload_libraries(self) -> None:
        """Kill the second server without waiting, so that its slow exit overlaps other work."""
        if self._library_server:
            reaper.kill_process(self._library_server)

    def interrupt(self) -> None:
        """Kill every process and refuse to start more."""
        with self._lock:
            self._closed = True
            for process in self._running.values():
                reaper.kill_process(process)

    def close(self) -> None:
        """Kill every process and remove `temporary_directory`."""
        if self._library_server:  # Before its parent, which reaps it.
            self._terminate_process(self._library_server)
        self.interrupt()
        for requests in self._servers.values():
            requests.close()
        if self._server_process:
            self._server_process.wait()
        self._reaper.communicate()

    def _start_server(self, private: Sequence[Path]) -> None:
        self._servers[False], child_socket = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with child_socket:
            self._server_process = self._spawn_python(
                "serve_forks", child_socket, subprocess.DEVNULL
            )
            readable = list(map(str, confinement.list_readable_paths(private)))
            settings = {"readable": readable, "workspace": str(self.temporary_directory)}
            path = self.temporary_directory / "sandbox.json"  # It can be too long for a message.
            with _report_temporary_directory_errors():
                path.write_text(json.dumps(settings), encoding="utf-8")
            self._servers[False].send(bytes(path))

    def _get_server(self, preload: Sequence[str]) -> socket.socket:
        """Return the server for `preload`. The second one is forked from the first."""
        if bool(preload) not in self._servers:
            self._servers[True], child_socket = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with child_socket:
                socket.send_fds(self._servers[False], [b"[]"], [child_socket.fileno()])
            if pid := self._servers[True].recv(32):  # Otherwise the next request fails.
                self._library_server = self._register_process(int(pid))
        return self._servers[bool(preload)]

    def _start_process(
        self, preload: Sequence[str], cleanup: contextlib.ExitStack
    ) -> tuple[IO[bytes], IO[bytes]]:
        child_stdin, command_fd = os.pipe()
        reply_fd, child_stdout = os.pipe()
        commands, replies = os.fdopen(command_fd, "wb"), os.fdopen(reply_fd, "rb")
        cleanup.callback(_close_pipe, commands)
        cleanup.enter_context(replies)
        try:
            with self._lock:
                if self._servers:
                    server, request = self._get_server(preload), json.dumps(preload).encode()
                    socket.send_fds(server, [request], [child_stdin, child_stdout])
                else:
                    spawned = self._spawn_python("run_worker", child_stdin, child_stdout)
                    cleanup.callback(spawned.wait)
                    cleanup.callback(self._terminate_process, self._running[spawned.pid])
        except OSError as error:
            raise self._create_launch_error() from error
        finally:
            os.close(child_stdin)
            os.close(child_stdout)
        return commands, replies

    def _spawn_python(self, entry: str, stdin: Any, stdout: Any) -> subprocess.Popen[bytes]:
        environment = {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ}
        environment |= ENVIRONMENT | dict.fromkeys(("HOME", "USERPROFILE"), str(self._home))
        if font_cache := get_cache_directory("matplotlib"):
            environment["MPLCONFIGDIR"] = str(font_cache)
        search_path = [*filter(None, sys.path), str(confinement.PACKAGE.parent)]
        with self._log.open("ab") as log:
            process = subprocess.Popen(
                [sys.executable, "-c", BOOTSTRAP, entry, *search_path],
                stdin=stdin,
                stdout=stdout,
                stderr=log,
                cwd=self._home,
                env=environment,
                **_get_detach_options(),
            )
        self._register_process(process.pid)
        return process

    def _register_process(self, pid: int) -> psutil.Process:
        process = self._running[pid] = psutil.Process(pid)
        self._notify_reaper(pid)
        if self._closed:
            reaper.kill_process(process)
            raise self._create_launch_error()
        return process

    def _terminate_process(self, process: psutil.Process) -> None:
        with contextlib.suppress(psutil.Error):
            for descendant in [] if self._servers else process.children(recursive=True):
                reaper.kill_process(descendant)
        reaper.kill_process(process)
        psutil.wait_procs([process], timeout=1)
        with self._lock:
            self._running.pop(process.pid, None)
            self._notify_reaper(-process.pid)

    def _notify_reaper(self, signed_pid: int) -> None:
        assert self._reaper.stdin
        self._reaper.stdin.write(b"%+d\n" % signed_pid)

    def _create_launch_error(self) -> LaunchError:
        details = self._log.read_text(encoding="utf-8", errors="replace")[-2000:]
        return LaunchError(_("A process for grading could not be started.") + "\n" + details)


def start_reaper(directory: Path) -> subprocess.Popen[bytes]:
    """Start a process that removes `directory` when its stdin closes, as it does on SIGKILL."""
    command: list[str | Path] = [sys.executable, "-P", reaper.__file__, directory]
    return subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, **_get_detach_options())


@contextlib.contextmanager
def _report_temporary_directory_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = _(
            "Cannot create a temporary directory: {error}. Free disk space, or set TMPDIR to a "
            "writable directory."
        )
        raise LaunchError(problem.format(error=error)) from error


def _get_detach_options() -> dict[str, Any]:
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


def _close_pipe(pipe: IO[bytes]) -> None:
    with contextlib.suppress(OSError):  # Flushing fails if the worker has exited.
        pipe.close()


def _remove_quietly(directory: Path) -> None:
    with contextlib.suppress(OSError):  # The reaper retries on exit.
        reaper.remove_directory(directory)
