"""Listing the files in directories and zips. An entry's name is never used as a path on disk."""

import os
import re
import stat
import tempfile
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from course_lib.i18n import _
from course_tools.messages import Code, Message, create_message
from course_tools.models import PathParts
from course_tools.output_files import is_earlier_output
from course_tools.utils import limits
from course_tools.utils.errors import CourseError, StorageError
from course_tools.utils.limits import MB, ArchiveLimit
from course_tools.utils.notebooks import InvalidFileError
from course_tools.utils.text import detect_encoding, strip_control_characters

IGNORE_PATTERN = re.compile(
    r"\.(?!.*\.ipynb$).*|\._.*|\.~.*|~\$.*|.*~|.*-checkpoint\.ipynb|__MACOSX|__pycache__"
    r"|Thumbs\.db|desktop\.ini|Icon\s|\$RECYCLE\.BIN|.*:Zone\.Identifier"
    r"|venv|site-packages|node_modules",
    re.IGNORECASE,
)
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError)
_UTF8_FLAG = 0x800
# What Korean Windows and the zip format itself use where that flag is not set. macOS uses UTF-8.
_ENCODINGS = ["cp949", "cp437"]


@dataclass(frozen=True)
class Entry:
    parts: PathParts  # The directories and zips that lead to it, then its own name.
    path: Path | None = None
    reason: Message | None = None  # Why there is no path.
    is_extracted: bool = False  # Whether `path` is a temporary copy.


class _LimitExceededError(Exception):
    pass


class _Quota:
    def __init__(self, limit: ArchiveLimit) -> None:
        self._file_count, self._size = limit.file_count, limit.megabytes * MB

    def consume(self, sizes: list[int]) -> None:
        self._file_count -= len(sizes)
        self._size -= sum(sizes)
        if self._file_count < 0 or self._size < 0:
            raise _LimitExceededError


def list_entries(
    source: Path, parts: PathParts, temporary_directory: Path, excluded: Path | None
) -> Iterator[Entry]:
    """Yield the files of the input `source`, whose display name is `parts`."""
    quota = _Quota(limits.INPUT)
    try:
        if source.is_dir():
            entries = list(_walk_directory(source, parts, quota, excluded))
        elif is_zip(source.name):
            entries = _extract_zip(source, parts, temporary_directory, quota)
        else:
            entries = [_inspect_file(source.resolve(), parts)]
    except InvalidFileError as error:
        member = error.reason.parameters.get("member", "")
        raise CourseError(f"{source}: {error.reason.translate()} {member}".strip()) from None
    except _LimitExceededError:
        problem = _(
            "{source} is past the limit of {files:,} files or {megabytes:,} MB unpacked. "
            "Grade it in smaller parts."
        )
        file_count, megabytes = limits.INPUT
        raise CourseError(
            problem.format(source=source, files=file_count, megabytes=megabytes)
        ) from None
    for entry in entries:
        yield from _expand_inner_zips(entry, temporary_directory)


def decode_filename(name: str) -> str:
    """Compose the Hangul that macOS decomposes, and decode what Korean Windows left as bytes."""
    raw = os.fsencode(name)
    return _clean_name(
        name if raw.isascii() else raw.decode(detect_encoding(raw, _ENCODINGS), "replace")
    )


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _clean_name(name: str) -> str:
    return unicodedata.normalize("NFC", strip_control_characters(name))


def _is_ignored(parts: PathParts) -> bool:
    return any(IGNORE_PATTERN.fullmatch(part) for part in parts)


def _create_rejected_entry(parts: PathParts, code: Code) -> Entry:
    reason = create_message(
        code,
        file_mb=limits.FILE_MB,
        zip_depth=limits.ZIP_DEPTH,
        zip_mb=limits.INNER_ZIP_MB,
        unpacked_mb=limits.INNER_ZIP.megabytes,
        files=limits.INNER_ZIP.file_count,
    )
    return Entry(parts, reason=reason)


def _find_size_problem(name: str, size: int) -> Code | None:
    if is_zip(name):
        return Code.ZIP_TOO_LARGE if size > limits.INNER_ZIP_MB * MB else None
    return Code.FILE_TOO_LARGE if size > limits.FILE_MB * MB else None


def _inspect_file(path: Path, parts: PathParts) -> Entry:
    status = path.lstat()
    if not stat.S_ISREG(status.st_mode):
        return _create_rejected_entry(parts, Code.SPECIAL_FILE)
    code = _find_size_problem(parts[-1], status.st_size)
    return _create_rejected_entry(parts, code) if code else Entry(parts, path)


def _walk_directory(
    directory: Path, parts: PathParts, quota: _Quota, excluded: Path | None
) -> Iterator[Entry]:
    try:
        children = sorted(
            path
            for path in directory.iterdir()
            if not _is_ignored((path.name,)) and not is_earlier_output(path)
        )
        modes = [path.lstat().st_mode for path in children]
    except OSError:
        yield _create_rejected_entry(parts, Code.UNREADABLE_FILE)
        return
    for path, mode in zip(children, modes, strict=True):
        child_parts = (*parts, decode_filename(path.name))
        if not stat.S_ISDIR(mode):
            entry = _inspect_file(path, child_parts)
            quota.consume([path.stat().st_size if entry.path else 0])
            yield entry
        elif path.resolve() != excluded:
            yield from _walk_directory(path, child_parts, quota, excluded)


def _expand_inner_zips(outer: Entry, temporary_directory: Path) -> list[Entry]:
    """Replace a student's zip with its files, or with one rejection if it exceeds a limit."""
    quota = _Quota(limits.INNER_ZIP)

    def expand_entry(entry: Entry, depth: int) -> list[Entry]:
        if entry.path is None or not is_zip(entry.parts[-1]):
            return [entry]
        if depth > limits.ZIP_DEPTH:
            return [_create_rejected_entry(entry.parts, Code.ZIP_TOO_DEEP)]
        try:
            children = _extract_zip(entry.path, entry.parts, temporary_directory, quota)
        except InvalidFileError as error:
            return [Entry(entry.parts, reason=error.reason)]
        expanded = [*expand_entry(child, depth + 1) for child in children]
        return expanded or [_create_rejected_entry(entry.parts, Code.EMPTY_ZIP)]

    try:
        return expand_entry(outer, 1)
    except _LimitExceededError:
        return [_create_rejected_entry(outer.parts, Code.ZIP_TOO_LARGE)]


def _split_member_name(member: ZipInfo, encoding: str) -> PathParts:
    name = member.orig_filename
    if not member.flag_bits & _UTF8_FLAG:
        name = name.encode("cp437").decode(encoding, "replace")
    name = _clean_name(name).replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if parts and (".." in parts or re.match(r"/|[A-Za-z]:/", name)):
        raise InvalidFileError(create_message(Code.ZIP_PATH_TRAVERSAL, member=name[:255]))
    # No disk holds names this long or deep, but a zip can.
    shortened = tuple(part[-255:] for part in parts[:-1][:32] + parts[-1:])
    return () if name.endswith("/") else shortened


def _extract_zip(
    path: Path, parts: PathParts, temporary_directory: Path, quota: _Quota
) -> list[Entry]:
    try:
        archive = ZipFile(path)
    except _ZIP_ERRORS:
        raise InvalidFileError(Code.BAD_ZIP) from None
    with archive:
        members = archive.infolist()
        # All names at once: a short CP949 name, such as 홍철, can also be valid UTF-8.
        unflagged = (m.orig_filename for m in members if not m.flag_bits & _UTF8_FLAG)
        raw_names = " ".join(name for name in unflagged if not name.isascii()).encode("cp437")
        encoding = detect_encoding(raw_names, _ENCODINGS) if raw_names else "ascii"
        named = [(_split_member_name(member, encoding), member) for member in members]
        named = [(inner, member) for inner, member in named if inner and not _is_ignored(inner)]
        # zipfile never reads past the size that a member declares, so the sizes can be trusted.
        quota.consume(
            [m.file_size * (not _find_size_problem(p[-1], m.file_size)) for p, m in named]
        )
        return [
            _extract_member(archive, member, parts + inner, temporary_directory)
            for inner, member in named
        ]


def _extract_member(
    archive: ZipFile, member: ZipInfo, parts: PathParts, temporary_directory: Path
) -> Entry:
    if stat.S_ISLNK(member.external_attr >> 16):
        return _create_rejected_entry(parts, Code.SPECIAL_FILE)
    if code := _find_size_problem(parts[-1], member.file_size):
        return _create_rejected_entry(parts, code)
    # zipfile decompresses the other methods without a bound on memory.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return _create_rejected_entry(parts, Code.BAD_ZIP)
    try:
        with archive.open(member) as source:
            content = source.read(member.file_size + 1)
    except _ZIP_ERRORS:
        return _create_rejected_entry(parts, Code.BAD_ZIP)
    try:  # Separate from reading: a failed write is never the student's fault.
        handle, name = tempfile.mkstemp(dir=temporary_directory)
        with os.fdopen(handle, "wb") as target:
            target.write(content)
    except OSError as error:
        problem = _("The submissions could not be unpacked into {path}: {reason}")
        raise StorageError(
            problem.format(path=temporary_directory, reason=error.strerror)
        ) from None
    return Entry(parts, Path(name), is_extracted=True)
