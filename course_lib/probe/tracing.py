"""Trace student code: its CPU time, output, errors and library calls."""

import builtins
import io
import linecache
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from sys import monitoring
from threading import get_ident
from types import CodeType
from typing import Any, NoReturn

from course_lib.probe.serialization import MAX_TEXT, encode

TIME_LIMIT = 2.0  # Seconds of processor time for all the calls of one question, by default.
# Waiting uses no processor time. The margin keeps a busy machine from changing a score.
_WALL_CLOCK_MARGIN = 5
WATCHED_LIBRARIES = ("course_lib", "sklearn")
_TOOL_ID = 4  # 0, 1, 2 and 5 are for debuggers, coverage, profilers and optimizers.
# Endless Python code repeats one of the first three. The last detects one slow library call.
_EVENTS = (
    monitoring.events.JUMP,
    monitoring.events.PY_START,
    monitoring.events.PY_RESUME,
    monitoring.events.PY_RETURN,
)


class _TimedOut(BaseException):
    """Not an `Exception`, so that a student's `except Exception` lets it through."""


class _AskedForInput(BaseException):
    pass


TIMED_OUT = _TimedOut.__name__
ASKED_FOR_INPUT = _AskedForInput.__name__


class _TruncatedStream(io.StringIO):
    """A stream that keeps only the first MAX_TEXT characters."""

    def write(self, text: str) -> int:
        super().write(text[: MAX_TEXT - self.tell()])
        return len(text)


def _is_student_module(name: Any) -> bool:
    return name == "__main__" or name not in sys.modules


def refuse_input(*arguments: Any) -> NoReturn:
    raise _AskedForInput


@contextmanager
def _patch_namespace(namespace: dict[str, Any], replacements: dict[str, Any]) -> Iterator[None]:
    originals = {name: namespace[name] for name in replacements}
    namespace.update(replacements)
    try:
        yield
    finally:
        namespace.update(originals)


def describe_error(error: BaseException) -> dict[str, Any]:
    line, number = "", 0
    for frame, frame_line_number in traceback.walk_tb(error.__traceback__):
        if _is_student_module(frame.f_globals.get("__name__")):
            number = frame_line_number or 0
            line = linecache.getline(frame.f_code.co_filename, number).strip()
    try:
        text = str(error)
    except Exception:
        text = ""
    texts = {"type": type(error).__name__, "text": text, "line": line}
    return {key: encode(value) for key, value in texts.items()} | {"number": number}


@contextmanager
def _monitor_events(callback: Callable[..., Any]) -> Iterator[None]:
    """Send `_EVENTS` to `callback`. It may nest, since an answer can call `check`."""
    if monitoring.get_tool(_TOOL_ID) is None:
        monitoring.use_tool_id(_TOOL_ID, __name__)
    previous_events = monitoring.get_events(_TOOL_ID)
    previous = {event: monitoring.register_callback(_TOOL_ID, event, callback) for event in _EVENTS}
    try:
        monitoring.set_events(_TOOL_ID, sum(_EVENTS))
        monitoring.restart_events()  # Undoes DISABLE.
        yield
    finally:
        monitoring.set_events(_TOOL_ID, previous_events)
        for event, previous_callback in previous.items():
            monitoring.register_callback(_TOOL_ID, event, previous_callback)


class ExecutionTracer:
    """Traces all the calls made for one question, which share one time limit.

    It uses `sys.monitoring`, which needs no signals or threads and so works on every system.
    `libraries` collects the watched libraries that were called, and likewise any of `functions`:
    public names, such as "scipy.stats.hmean", of functions written in Python.
    """

    def __init__(self, functions: Sequence[str] = (), seconds: float | None = None) -> None:
        self.libraries: set[str] = set()
        self._functions = [name.rpartition(".") for name in functions]
        self._seconds = seconds or TIME_LIMIT
        self._thread_id = get_ident()
        self._is_running = False

    def _reset_timer(self) -> None:
        self._module_count = len(sys.modules)
        self._started = time.monotonic()
        self._cpu_started = time.process_time()

    @contextmanager
    def monitor_calls(self, notebook_namespace: dict[str, Any]) -> Iterator[None]:
        """Replace the standard streams and start monitoring, for any number of `run` calls."""
        # In a notebook, exit() and quit() would shut the kernel down rather than raise.
        exits = {
            name: sys.exit
            for name in ("exit", "quit")
            if type(notebook_namespace.get(name)).__module__.startswith("IPython")
        }
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), _TruncatedStream())
        with (
            warnings.catch_warnings(action="ignore"),
            _patch_namespace(vars(builtins), {"input": refuse_input}),
            _patch_namespace(vars(sys), streams),
            _patch_namespace(notebook_namespace, exits),
            _monitor_events(self._handle_event),
        ):
            self._reset_timer()
            yield

    def run(self, action: Callable[..., Any], *arguments: Any) -> dict[str, Any]:
        """Return what `action` printed, with its "value" or its "error"."""
        # New streams for each call, since a call may close or replace them.
        sys.stdin, sys.stderr = io.StringIO(), _TruncatedStream()
        sys.stdout = printed = _TruncatedStream()
        self._is_running = True
        try:
            outcome = {"value": action(*arguments)}
        except (Exception, SystemExit, _TimedOut, _AskedForInput) as error:
            self._is_running = False  # `describe_error` can run student code, and must not raise.
            outcome = {"error": describe_error(error)}
        self._is_running = False
        text = "" if printed.closed else printed.getvalue()
        return outcome | {"printed": text and encode(text)}

    def _handle_event(self, code: CodeType, *_arguments: Any) -> Any:
        if get_ident() != self._thread_id:
            return None
        module = sys._getframe(1).f_globals.get("__name__", "")
        if _is_student_module(module):
            return self._enforce_timeout() if self._is_running else None
        library = module.partition(".")[0]
        if library in WATCHED_LIBRARIES and not module.startswith(__package__):
            self.libraries.add(library)
        for package, _dot, name in self._functions:
            # A public function is often defined in a private module below its package.
            if name == code.co_name and f"{module}.".startswith(f"{package}."):
                self.libraries.add(f"{package}.{name}")
        return monitoring.DISABLE  # A further event at this instruction adds no information.

    def _enforce_timeout(self) -> None:
        if len(sys.modules) > self._module_count:
            self._reset_timer()  # Import time does not count against the limit.
        elapsed = time.monotonic() - self._started
        if elapsed > self._seconds and (
            time.process_time() - self._cpu_started > self._seconds
            or elapsed > self._seconds * _WALL_CLOCK_MARGIN
        ):
            raise _TimedOut
