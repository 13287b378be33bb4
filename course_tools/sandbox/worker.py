"""The grader's handle on one monitored process. The protocol is JSON lines."""

import json
import threading
from hashlib import blake2b
from pathlib import Path
from typing import IO, Any

import msgspec
import psutil

from course_tools.sandbox import limits, monitor, reaper
from course_tools.sandbox.limits import StopReason


class WorkerStoppedError(Exception):
    """The process exited, or exceeded a limit and was killed."""

    def __init__(self, reason: StopReason) -> None:
        super().__init__(reason)
        self.reason = reason


class Worker:
    """Sends one command at a time. The monitor thread unblocks a read by killing the process."""

    def __init__(
        self,
        process: psutil.Process,
        commands: IO[bytes],
        replies: IO[bytes],
        directory: Path,
        timeout: float,
        memory: int,
    ) -> None:
        self._process, self._commands, self._replies = process, commands, replies
        self.directory = directory
        self._monitor = monitor.ResourceMonitor(process, directory, memory)
        self._timeout = timeout
        self._is_waiting = False  # For a reply. The grader's own time is not counted.
        self._stop_reason: StopReason | None = None
        self._serial = 0
        self._last_reply = b""
        self._lock = threading.Lock()
        self._done = threading.Event()
        self._monitor_thread = threading.Thread(target=self._poll_limits, daemon=True)
        self._monitor_thread.start()

    @property
    def seconds(self) -> float:
        """The CPU and sleep time of the process."""
        return self._monitor.seconds

    @property
    def last_reply_digest(self) -> bytes:
        """A hash of the last reply, without its serial number."""
        return blake2b(self._last_reply.partition(b",")[2]).digest()

    def send_command(self, *command: Any, extra_seconds: float = 0) -> Any:
        """Return the untrusted reply to `command`. `extra_seconds` is added to the timeout."""
        with self._lock:
            self._monitor.begin_step(self._timeout + extra_seconds)
            self._is_waiting = True
        self._serial += 1
        try:
            self._commands.write(json.dumps([self._serial, *command]).encode() + b"\n")
            self._commands.flush()
            line = self._last_reply = self._replies.readline(limits.REPLY)
            if len(line) == limits.REPLY:
                raise WorkerStoppedError(StopReason.OUTPUT)
            serial, reply = msgspec.json.decode(line)
            if serial != self._serial:  # A stray write, after which replies would be out of step.
                raise ValueError(serial)
        except OSError, TypeError, ValueError, RecursionError:
            raise WorkerStoppedError(self._stop_reason or StopReason.CRASH) from None
        self._is_waiting = False
        # Otherwise a limit exceeded between two polls would be attributed to the next command.
        if command[0] != "read":  # Reading a cell runs none of it.
            self._enforce_limits(tick=False)
        if self._stop_reason:
            raise WorkerStoppedError(self._stop_reason)
        return reply

    def close(self) -> None:
        """Stop the monitor thread."""
        self._done.set()
        self._monitor_thread.join()
        self._monitor.close()

    def _poll_limits(self) -> None:
        while not self._done.wait(monitor.POLL_INTERVAL):
            self._enforce_limits(tick=self._is_waiting)

    def _enforce_limits(self, *, tick: bool) -> None:
        with self._lock:
            self._stop_reason = self._stop_reason or self._monitor.check_limits(tick=tick)
            if self._stop_reason:
                reaper.kill_process(self._process)
