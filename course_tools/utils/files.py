"""Atomic writes and portable file names."""

import os
import re
from collections.abc import Callable, Mapping
from io import BytesIO
from itertools import count
from pathlib import Path, PurePosixPath
from secrets import token_hex
from shutil import rmtree
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[PurePosixPath, bytes]

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def write_if_changed(path: Path, content: bytes, mode: int = 0o666) -> bool:
    """Replace `path` atomically unless it already holds `content`. Return whether it changed."""
    if path.exists() and path.read_bytes() == content:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        temporary.touch(mode)
        temporary.write_bytes(content)
        temporary.replace(path)
    except OSError as error:
        error.filename, error.filename2 = str(path), None
        raise
    finally:
        temporary.unlink(missing_ok=True)
    return True


def write_files(files: Files, output_path: Path, staging_parent: Path | None = None) -> None:
    """Write a directory atomically, or a zip of one if `output_path` ends in .zip.

    The files are staged in `staging_parent`, by default beside `output_path`, on the same disk.
    """
    # Not tempfile: on Windows, files in its directories stay unreadable to other users.
    staging = (staging_parent or output_path.parent) / f".{token_hex(4)}.tmp"
    staging.mkdir(parents=True)
    staged = staging / output_path.name
    try:
        if output_path.suffix.lower() == ".zip":
            with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
                for path, content in files.items():
                    archive.writestr(f"{output_path.stem}/{path}", content)
            staged.write_bytes(buffer.getvalue())
        else:
            staged.mkdir()
            for path, content in files.items():
                write_if_changed(staged / path, content)
        output_path.parent.mkdir(parents=True, exist_ok=True)
        staged.move(output_path)
    finally:
        rmtree(staging, ignore_errors=True)


def create_zip(
    members: Mapping[str, bytes], compression: int = ZIP_DEFLATED, level: int | None = None
) -> bytes:
    """Zip `members` with a fixed date, so that the same content gives the same bytes."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, compression, level)
    return buffer.getvalue()


def to_safe_filename(text: str, default: str) -> str:
    """Return a file stem that every system accepts: 50 four-byte characters fit any limit.

    >>> to_safe_filename("Lee, Anna (71)", "student"), to_safe_filename("nul", "student")
    ('Lee_Anna_71', 'nul_')
    """
    stem = re.sub(r"[^\w-]+", "_", text)[:50].strip("_-") or default
    return f"{stem}_" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def find_unused_name(stem: str, is_used: Callable[[str], bool]) -> str:
    """Return the first of `stem`, `stem`-2, `stem`-3, ... for which `is_used` is false."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if not is_used(name))
