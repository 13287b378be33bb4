"""`.course-record.json`: the latest version of each file that was copied to a work folder.

Format 2 is a JSON object. It maps each path to an entry, and "format" to a header:

    "format": {"copy": "", "digest": "", "version": "2"},
    PATH: {"copy": PATH, "digest": SHA256, "typed": SHA256, "version": "0.3.0", "time": SECONDS}

Release 0.2 wrote the same entries with no header. It discards a record in which any value is not
an entry, and would then restore older keys, so the header has the shape of an entry.
Release 0.1 wrote `.course-copies.json`, which maps each path to a digest.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.version import InvalidVersion, Version

from course_tools.utils.errors import NewerFormatError
from course_tools.utils.files import write_if_changed

RECORD_FILENAME = ".course-record.json"
LEGACY_RECORD_FILENAME = ".course-copies.json"
FORMAT = 2


@dataclass(frozen=True, order=True)
class Release:
    """The origin of a file. A later release compares greater."""

    version: Version
    timestamp: float


@dataclass(frozen=True)
class RecordEntry:
    copy_path: str  # The file's own path, or a new path beside the student's modified copy.
    digest: str = ""
    source_digest: str = ""  # Of a notebook's cell sources, without its outputs.
    release: Release = Release(Version("0"), 0)


def read_record(directory: Path) -> dict[str, RecordEntry]:
    """Return the entries by path. A file whose entry is damaged counts as the student's work."""
    legacy = _read_object(directory / LEGACY_RECORD_FILENAME)
    record = {path: RecordEntry(path, str(digest)) for path, digest in legacy.items()}
    document = _read_object(directory / RECORD_FILENAME)
    match document.pop("format", None):
        case {"version": number} | number if str(number).isdecimal() and int(number) > FORMAT:
            raise NewerFormatError(directory / RECORD_FILENAME)
    for path, entry in document.items():
        match entry:
            case {
                "copy": str(copy_path),
                "digest": str(digest),
                "typed": str(source_digest),
                "version": str(version),
                "time": int(timestamp) | float(timestamp),
            }:
                with suppress(InvalidVersion):
                    release = Release(Version(version), timestamp)
                    record[path] = RecordEntry(copy_path, digest, source_digest, release)
    return record


def write_record(directory: Path, record: dict[str, RecordEntry]) -> None:
    document: dict[str, Any] = {"format": {"copy": "", "digest": "", "version": str(FORMAT)}}
    for path, entry in record.items():
        document[path] = {
            "copy": entry.copy_path,
            "digest": entry.digest,
            "typed": entry.source_digest,
            "version": str(entry.release.version),
            "time": entry.release.timestamp,
        }
    write_if_changed(directory / RECORD_FILENAME, json.dumps(document, indent=1).encode())


def _read_object(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except FileNotFoundError, json.JSONDecodeError, UnicodeDecodeError:
        return {}
    return document if isinstance(document, dict) else {}
