"""The resource limits of one submission."""

import sys
from enum import Enum
from pathlib import Path
from typing import NamedTuple


class MemoryLimit(NamedTuple):
    used: int  # Polled, so a quick allocation can exceed it briefly.
    reserved: int  # Address space beyond the initial size. Linux enforces it.


MIB = 2**20
# Libraries and threads reserve much that they never touch.
MEMORY = MemoryLimit(used=1024 * MIB, reserved=2048 * MIB)
DISK = 64 * MIB
FILES = 1000
OPEN_FILES = 64
THREADS = 64
REPLY = 8 * MIB


class StopReason(Enum):
    """Why a worker was stopped."""

    TIME = "time"
    MEMORY = "memory"
    DISK = "disk"
    THREADS = "threads"
    OUTPUT = "output"
    CRASH = "crash"


def set_resource_limits(reserved_memory: int) -> None:
    """Set rlimits, which the kernel enforces between the monitor's polls."""
    if sys.platform == "win32":
        return
    import resource

    rlimits = {resource.RLIMIT_FSIZE: DISK, resource.RLIMIT_NOFILE: OPEN_FILES}
    rlimits[resource.RLIMIT_CORE] = 0
    if sys.platform == "linux":  # macOS rejects this one.
        pages = int(Path("/proc/self/statm").read_bytes().split()[0])
        rlimits[resource.RLIMIT_AS] = pages * resource.getpagesize() + reserved_memory
    for kind, limit in rlimits.items():
        hard = resource.getrlimit(kind)[1]
        value = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(kind, (value, value))
