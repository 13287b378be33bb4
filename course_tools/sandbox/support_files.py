"""Copies a submission's support files into a worker's directory."""

import contextlib
import errno
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from course_lib.i18n import _
from course_tools.sandbox import limits
from course_tools.utils.errors import StorageError

# Errors that one file causes: it is missing or unreadable, or its name is invalid or conflicts.
_PATH_ERRORS = {errno.ENOENT, errno.EACCES, errno.EEXIST, errno.EISDIR, errno.ENOTDIR}
_PATH_ERRORS |= {errno.EINVAL, errno.EILSEQ, errno.ENAMETOOLONG}


def copy_support_files(directory: Path, files: Sequence[tuple[str, Path]]) -> None:
    """Copy code first, then the other `files` by size, up to half of the disk limits.

    A file with an unusable path is skipped. Any other failure, such as a full disk, raises
    `StorageError`, since running without the file could lower the score.
    """
    sizes = {}
    for name, path in files:
        with contextlib.suppress(OSError):
            sizes[name, path] = path.stat().st_size
    owner = directory.stat().st_uid
    remaining_bytes, max_entries = limits.DISK // 2, limits.FILES // 2
    entries: set[Path] = set()
    for name, path in sorted(sizes, key=lambda file: (not file[0].endswith(".py"), sizes[file])):
        try:
            target = (directory / name).resolve()
            parents = target.relative_to(directory).parents
            new_entries = {target, *(directory / parent for parent in parents)}
            if sizes[name, path] > remaining_bytes or len(entries | new_entries) > max_entries:
                continue
            remaining_bytes -= sizes[name, path]
            entries |= new_entries
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
            if target.stat().st_uid != owner:  # The notebook runs as another user.
                for entry in new_entries:
                    os.chown(entry, owner, owner)
        except ValueError:  # The name has a NUL or points outside `directory`.
            continue
        except OSError as error:
            if error.errno not in _PATH_ERRORS:
                problem = _(
                    "Cannot copy {name} to the temporary directory: {error}. No score was "
                    "changed. Free disk space or set TMPDIR, then grade again."
                )
                raise StorageError(problem.format(name=name, error=error)) from error
