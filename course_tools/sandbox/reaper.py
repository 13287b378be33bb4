"""A process that cleans up after the grader, even if the grader gets SIGKILL.

It reads "+PID" and "-PID" lines from stdin. At EOF, it kills the processes that are still
registered and removes the directory in `sys.argv[1]`.
"""

import contextlib
import itertools
import signal
import sys
from pathlib import Path

import psutil


def kill_process(process: psutil.Process) -> None:
    """Kill `process` if it is running. psutil guards against PID reuse."""
    with contextlib.suppress(psutil.Error):
        process.kill()


def remove_directory(root: Path) -> None:
    """Remove a tree of any depth and any permissions, both of which defeat `shutil.rmtree`."""
    unused_names = (root / f"level-{number}" for number in itertools.count())
    directories = [root]
    while directories:
        directory = directories.pop()
        for entry in list(directory.iterdir()):
            if entry.is_symlink() or not entry.is_dir():
                if sys.platform == "win32" and not entry.is_symlink():
                    entry.chmod(0o600)  # Windows will not remove a read-only file.
                entry.unlink()
                continue
            entry.chmod(0o700)
            # Moving each directory to `root` keeps every path short.
            directories.append(entry.rename(next(n for n in unused_names if not n.exists())))
        if directory != root:
            directory.rmdir()
    root.rmdir()


def main() -> None:
    """Track PIDs until EOF, then clean up."""
    # If all of the user's processes get SIGTERM, this one must outlive the others.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    registered: dict[int, psutil.Process] = {}
    for line in sys.stdin:
        pid = int(line)
        if pid < 0:
            registered.pop(-pid, None)
            continue
        with contextlib.suppress(psutil.Error):
            registered[pid] = psutil.Process(pid)
    for process in registered.values():
        kill_process(process)
    psutil.wait_procs(registered.values(), timeout=1)
    with contextlib.suppress(OSError):
        remove_directory(Path(sys.argv[1]))


if __name__ == "__main__":
    main()
