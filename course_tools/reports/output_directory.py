"""The output directory. Changed files arrive in it together, and nothing in it is ever deleted."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath

import psutil

from course_lib.i18n import _
from course_tools.output_files import ALL_NAMES, EARLIER, FALLBACK_PREFIX, MARKER
from course_tools.utils.errors import CourseError
from course_tools.utils.files import find_unused_name

_STAGING_PREFIX = ".unfinished-"
# About what the smallest class needs, since its report comes with a lesson and its pictures.
_MIN_FREE_BYTES = 200_000


def validate_output_directory(directory: Path) -> None:
    """Raise `CourseError` unless results can go into `directory` without displacing other files."""
    existing = next(
        path for path in (directory, *directory.absolute().parents) if os.path.lexists(path)
    )
    if not existing.is_dir():
        raise CourseError(_("{path} is not a folder. Choose another --out.").format(path=existing))
    # Only a real write is a valid test on Windows, on network drives and under a quota.
    probe = existing / f"{_STAGING_PREFIX}{os.getpid()}.probe"
    try:
        probe.write_bytes(bytes(_MIN_FREE_BYTES))
    except OSError as error:
        raise _create_write_error(existing, error) from None
    finally:
        with suppress(OSError):
            probe.unlink()
    foreign = [name for name in ALL_NAMES if os.path.lexists(directory / name)]
    if foreign and not (directory / MARKER).exists():
        problem = _(
            "{out} holds files that this command did not write: {names}. Choose another --out."
        )
        raise CourseError(problem.format(out=directory, names=", ".join(foreign)))


def publish_files(files: Iterable[tuple[str, bytes]], directory: Path) -> tuple[Path, str]:
    """Make `files`, by relative path, the results in `directory`. Earlier versions are archived.

    Return where the results are, and a notice for the user, which may be empty.
    """
    with _create_staging(directory) as staging:
        existing, unchanged, staged = _list_results(directory), set(), []
        for name, content in files:
            if name in existing and _has_content(directory / name, content):
                unchanged.add(name)
            else:
                (staging / name).parent.mkdir(exist_ok=True)
                (staging / name).write_bytes(content)
                staged.append(name)
        (directory / MARKER).touch()
        timestamp = datetime.now().strftime("%Y-%m-%d_%H%M%S")
        archive = _find_unused_path(directory / EARLIER / timestamp)
        outdated = sorted(existing - unchanged)
        try:
            _rename_all(
                [(directory / name, archive / name) for name in outdated]
                + [(staging / name, directory / name) for name in staged]
            )
        except PermissionError as error:  # On Windows, while Excel has the file open.
            for name in unchanged:
                (staging / name).parent.mkdir(exist_ok=True)
                (directory / name).copy(staging / name)
            fallback = staging.rename(_find_unused_path(directory / (FALLBACK_PREFIX + timestamp)))
            return fallback, _(
                "{path} is open in another program or locked, so the earlier results were left "
                "as they are. The new ones are in {beside}."
            ).format(path=error.filename, beside=fallback)
        finally:
            parents = {*PurePosixPath(name).parents for name in (*outdated, *staged)}
            used = [root / parent for root in (archive, directory) for parent in parents]
            _remove_if_empty(sorted({*used, archive.parent} - {directory}, reverse=True))
    notice = _("The files that changed were moved, with any edits made to them, to {folder}.")
    return directory, notice.format(folder=archive) if outdated else ""


@contextmanager
def _create_staging(directory: Path) -> Iterator[Path]:
    """Yield an empty directory on the disk of `directory`, so that publishing only renames."""
    created = [path for path in (directory, *directory.parents) if not path.exists()]
    staging = directory / f"{_STAGING_PREFIX}{os.getpid()}"
    try:
        for path in directory.glob(f"{_STAGING_PREFIX}*"):  # What a killed run left.
            pid = path.name.removeprefix(_STAGING_PREFIX)
            if not (pid.isdecimal() and int(pid) != os.getpid() and psutil.pid_exists(int(pid))):
                shutil.rmtree(path, ignore_errors=True)
        staging.mkdir(parents=True)
        yield staging
    except OSError as error:
        raise _create_write_error(directory, error) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        _remove_if_empty(created)


def _remove_if_empty(directories: Iterable[Path]) -> None:
    for directory in directories:
        with suppress(OSError):
            directory.rmdir()


def _create_write_error(directory: Path, error: OSError) -> CourseError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        problem = _(
            "The disk that holds {path} is full. Nothing there was changed. "
            "Make room or choose another --out, and grade again."
        )
    else:
        problem = _(
            "{path} cannot be written to ({reason}). Nothing there was changed. "
            "Choose another --out."
        )
    return CourseError(problem.format(path=directory, reason=error.strerror or error))


def _list_results(directory: Path) -> set[str]:
    tops = [directory / name for name in ALL_NAMES if os.path.lexists(directory / name)]
    paths = (*(top.rglob("*") if top.is_dir() else [top]) for top in tops)
    return {path.relative_to(directory).as_posix() for path in paths if not path.is_dir()}


def _has_content(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(content) and path.read_bytes() == content
    return False


def _find_unused_path(path: Path) -> Path:
    return path.with_name(find_unused_name(path.name, lambda name: path.with_name(name).exists()))


def _rename_all(moves: list[tuple[Path, Path]]) -> None:
    """Perform every move or, after an error or Ctrl-C, none."""
    started = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            started.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(started):
            if not os.path.lexists(source):
                target.rename(source)
        raise
