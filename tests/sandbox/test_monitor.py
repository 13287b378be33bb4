"""The time limit, on a stub process so that no clock is involved."""

import os
import signal
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import psutil
import pytest

from course_tools.sandbox.limits import MEMORY, StopReason
from course_tools.sandbox.monitor import (
    IDLE_TICKS,
    POLL_INTERVAL,
    WALL_CLOCK_TIMEOUT_FACTOR,
    ResourceMonitor,
)

TIMEOUT = 100 * POLL_INTERVAL


@pytest.mark.parametrize(
    ("reports_sleep", "status", "cpu_fraction", "ticks"),
    [
        (True, psutil.STATUS_RUNNING, 1, 100),
        (True, psutil.STATUS_RUNNING, 1 / 4, 400),
        (True, psutil.STATUS_SLEEPING, 0, 100),
        (True, psutil.STATUS_STOPPED, 0, 100),
        (True, psutil.STATUS_RUNNING, 0, 100 * WALL_CLOCK_TIMEOUT_FACTOR),
        (False, psutil.STATUS_RUNNING, 1, 100),
        (False, psutil.STATUS_RUNNING, 1 / 4, 400),
        (False, psutil.STATUS_RUNNING, 0, 100 + IDLE_TICKS),
    ],
)
def test_timeout_counts_sleep_but_not_cpu_contention(
    reports_sleep, status, cpu_fraction, ticks, tmp_path, monkeypatch
):
    monkeypatch.setattr("course_tools.sandbox.monitor.REPORTS_SLEEP", reports_sleep)
    monkeypatch.setattr("course_tools.sandbox.monitor.HAS_PROCFS", False)
    times = SimpleNamespace(user=5.0, system=0.0)
    process = SimpleNamespace(
        oneshot=nullcontext,
        cpu_times=lambda: times,
        status=lambda: status,
        memory_info=lambda: SimpleNamespace(rss=0),
        num_threads=lambda: 1,
    )
    monitor = ResourceMonitor(process, tmp_path, MEMORY.used)
    for _step in range(2):
        monitor.begin_step(TIMEOUT)
        readings = []
        for _tick in range(ticks + 1):
            times.user += POLL_INTERVAL * cpu_fraction
            readings.append(monitor.check_limits(tick=True))
        assert readings[-3:] in (
            [None, None, StopReason.TIME],
            [None, StopReason.TIME, StopReason.TIME],
        )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_procfs_usage_equals_psutil_usage(tmp_path, monkeypatch):
    script = "import os, signal; sum(range(10**7)); os.kill(os.getpid(), signal.SIGSTOP)"
    with subprocess.Popen([sys.executable, "-c", script]) as child:
        os.waitpid(child.pid, os.WUNTRACED)
        monitor = ResourceMonitor(psutil.Process(child.pid), tmp_path, MEMORY.used)
        cpu, memory, threads = monitor._read_usage()
        monkeypatch.setattr("course_tools.sandbox.monitor.HAS_PROCFS", False)
        expected = monitor._read_usage()
        child.send_signal(signal.SIGKILL)
    assert (cpu, threads) == (pytest.approx(expected[0]), expected[2])
    assert memory == pytest.approx(expected[1], rel=0.3)  # The kernel's counters are approximate.
