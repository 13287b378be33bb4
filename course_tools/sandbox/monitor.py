"""Polls a worker's resource usage and compares it with the limits."""

import mmap
import os
import sys
from collections import deque
from pathlib import Path

import psutil

from course_tools.sandbox.limits import DISK, FILES, THREADS, StopReason

HAS_PROCFS = sys.platform == "linux"
POLL_INTERVAL = 0.05  # Seconds.
# A step also times out after this multiple of its timeout in wall-clock time.
WALL_CLOCK_TIMEOUT_FACTOR = 10
# Windows and macOS report a sleeping process as running. There, it counts as asleep if it used
# less than IDLE_CPU_FRACTION of a CPU over the last IDLE_TICKS polls.
REPORTS_SLEEP = sys.platform == "linux"
IDLE_TICKS = 10
IDLE_CPU_FRACTION = 0.05


class ResourceMonitor:
    """Counts a process's CPU time and sleep, but not its time in the run queue."""

    def __init__(self, process: psutil.Process, directory: Path, memory: int) -> None:
        self._process, self._directory, self._memory = process, directory, memory
        if HAS_PROCFS:
            self._stat_descriptor = os.open(f"/proc/{process.pid}/stat", os.O_RDONLY)
        self._cpu = self._read_usage()[0]
        self._recent_cpu: deque[float] = deque(maxlen=IDLE_TICKS + 1)
        self._ticks = 0
        self._timeout = float("inf")
        self._step_start = self.seconds = 0.0

    def close(self) -> None:
        if HAS_PROCFS:
            os.close(self._stat_descriptor)

    def begin_step(self, timeout: float) -> None:
        """Start a step with a limit of `timeout` seconds."""
        self._step_start, self._ticks, self._timeout = self.seconds, 0, timeout
        self._recent_cpu.clear()

    def check_limits(self, *, tick: bool) -> StopReason | None:
        """Return the exceeded limit, if any. `tick` means that `POLL_INTERVAL` has elapsed."""
        try:
            cpu, memory, threads = self._read_usage()
            asleep = tick and self._is_asleep(cpu)
        except psutil.Error, OSError:
            return StopReason.CRASH
        self.seconds += max(cpu - self._cpu, POLL_INTERVAL * asleep)
        self._cpu = cpu
        self._ticks += tick
        if memory > self._memory:
            return StopReason.MEMORY
        if threads > THREADS:
            return StopReason.THREADS
        if _exceeds_disk_limit(self._directory):
            return StopReason.DISK
        if (
            max(
                self.seconds - self._step_start,
                self._ticks * POLL_INTERVAL / WALL_CLOCK_TIMEOUT_FACTOR,
            )
            > self._timeout
        ):
            return StopReason.TIME
        return None

    def _is_asleep(self, cpu: float) -> bool:
        if REPORTS_SLEEP:
            return self._process.status() not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        self._recent_cpu.append(cpu)
        is_idle = cpu - self._recent_cpu[0] < IDLE_CPU_FRACTION * IDLE_TICKS * POLL_INTERVAL
        return is_idle and len(self._recent_cpu) > IDLE_TICKS

    def _read_usage(self) -> tuple[float, int, int]:
        """Return the CPU seconds, the resident bytes and the thread count."""
        if not HAS_PROCFS:
            with self._process.oneshot():
                times, memory = self._process.cpu_times(), self._process.memory_info()
                return times.user + times.system, memory.rss, self._process.num_threads()
        # This runs after every statement, and psutil would parse three files instead of one.
        fields = os.pread(self._stat_descriptor, 4096, 0).rpartition(b")")[2].split()
        utime, stime, thread_count, page_count = (int(fields[n]) for n in (11, 12, 17, 21))
        return (utime + stime) / os.sysconf("SC_CLK_TCK"), page_count * mmap.PAGESIZE, thread_count


def _exceeds_disk_limit(directory: Path) -> bool:
    size = count = 0
    directories = [str(directory)]
    while directories:
        try:
            with os.scandir(directories.pop()) as entries:
                for entry in entries:
                    count += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if count > FILES or size >= DISK:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        directories.append(entry.path)
        except FileNotFoundError, NotADirectoryError:
            continue  # Removed during the scan.
        except OSError:
            return True  # Too deep or unreadable, so it could hide anything.
    return False
