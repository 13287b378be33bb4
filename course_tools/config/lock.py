"""The lock that lets one command at a time write to a class folder."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

lazy from filelock import FileLock, Timeout

from course_lib.i18n import _
from course_tools.config.course import CourseConfig

LOCK_FILENAME = ".course.lock"


@contextmanager
def lock_class_folder(config: CourseConfig) -> Iterator[None]:
    """Wait until no other command holds the lock. The system releases it if a process is killed."""
    if not config.is_class_folder:
        yield
        return
    lock = FileLock(config.directory / LOCK_FILENAME)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(_("Waiting for another course command in this folder to finish."), file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
