"""Copying notebooks to a work folder without overwriting the student's work."""

import json
import time
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from os.path import lexists
from pathlib import Path, PurePosixPath

from packaging.version import Version

from course_lib.material import STORED_KEYS_DIRECTORY
from course_tools.lab.materials import Materials
from course_tools.lab.record import RecordEntry, Release, read_record, write_record
from course_tools.utils.data_files import list_cell_sources
from course_tools.utils.files import write_if_changed


@dataclass
class SyncResult:
    """What `sync_workspace` changed and found. Paths are relative to the work folder."""

    added: list[PurePosixPath] = field(default_factory=list)
    updated: list[PurePosixPath] = field(default_factory=list)
    new_versions: dict[PurePosixPath, PurePosixPath] = field(default_factory=dict)
    has_newer_files: bool = False
    units_without_key: list[str] = field(default_factory=list)


def sync_workspace(materials: Materials, language: str, directory: Path) -> SyncResult:
    """Copy the missing or newer notebooks, data files and keys of `language` to `directory`.

    A copy is replaced only if it is byte for byte what was written. The newer version of a
    modified copy is written beside it, once. An older version changes nothing.
    """
    workspace = _Workspace(directory, _get_release(materials, language))
    try:
        for path, content in materials.read_files(language).items():
            if path.parts[0] == "keys":
                workspace.sync_key(PurePosixPath(STORED_KEYS_DIRECTORY, path.name), content)
            else:
                workspace.sync_file(path, content)
    finally:
        write_record(directory, workspace.record)
    return replace(workspace.result, units_without_key=workspace.list_units_without_key())


def _get_release(materials: Materials, language: str) -> Release:
    version = Version(materials.project["project"]["version"])
    if materials.config.is_class_folder:  # Removing an edit or a setting changes no file's time.
        return Release(version, time.time())
    if released := materials.project.get("tool", {}).get("course", {}).get("released"):
        return Release(version, released.timestamp())
    paths = (materials.course_directory / path for path in materials.list_notebooks(language))
    return Release(version, max(path.stat().st_mtime for path in paths))


class _Workspace:
    def __init__(self, directory: Path, release: Release) -> None:
        self.directory, self.release = directory, release
        self.record, self.result = read_record(directory), SyncResult()

    def sync_key(self, path: PurePosixPath, content: bytes) -> None:
        new = self._create_entry(path, content)
        old = self.record.get(str(path), new)
        if new.release >= old.release or not (self.directory / path).exists():
            write_if_changed(self.directory / path, content)
            self.record[str(path)] = new

    def sync_file(self, path: PurePosixPath, content: bytes) -> None:
        new = self._create_entry(path, content)
        old = self.record.get(str(path), RecordEntry(str(path)))
        copy_path = PurePosixPath(old.copy_path)
        if not lexists(self.directory / path):
            copy_path = path
            write_if_changed(self.directory / copy_path, content)
            self.result.added.append(copy_path)
        elif new.release < old.release:
            self.result.has_newer_files |= new.source_digest != old.source_digest
            return
        elif new.digest == old.digest:
            pass
        elif self._is_unmodified(old):
            write_if_changed(self.directory / copy_path, content)
            self.result.updated.append(copy_path)
        elif new.source_digest != old.source_digest:
            copy_path = self._write_new_version(path, content, new.source_digest)
        self.record[str(path)] = replace(new, copy_path=str(copy_path))

    def list_units_without_key(self) -> list[str]:
        """List the exercises that came from a handout of release 0.1, which copied no keys."""
        paths = [PurePosixPath(path) for path in self.record if (self.directory / path).exists()]
        units = {path.stem for path in paths if path.full_match("exercises/**/*.ipynb")}
        return sorted(
            units - {key.stem for key in (self.directory / STORED_KEYS_DIRECTORY).glob("*.json")}
        )

    def _create_entry(self, path: PurePosixPath, content: bytes) -> RecordEntry:
        digest = sha256(content).hexdigest()
        return RecordEntry(str(path), digest, _hash_sources(path, content), self.release)

    def _is_unmodified(self, entry: RecordEntry) -> bool:
        """Treat a symbolic link as modified, since only the student can have created it."""
        path = self.directory / entry.copy_path
        is_regular_file = path.is_file() and not path.is_symlink()
        return is_regular_file and sha256(path.read_bytes()).hexdigest() == entry.digest

    def _write_new_version(
        self, path: PurePosixPath, content: bytes, source_digest: str
    ) -> PurePosixPath:
        """Write `content` under the first unused name, unless a copy has the same sources."""
        copy_path, versions = path, count(2)
        while lexists(existing := self.directory / copy_path):
            if existing.is_file() and _hash_sources(path, existing.read_bytes()) == source_digest:
                return copy_path
            copy_path = path.with_stem(f"{path.stem}_v{next(versions)}")
        write_if_changed(self.directory / copy_path, content)
        self.result.new_versions[path] = copy_path
        return copy_path


def _hash_sources(path: PurePosixPath, content: bytes) -> str:
    """Hash a file, or only the cell sources of a notebook. Records store this value."""
    sources = path.suffix == ".ipynb" and list_cell_sources(content)
    return sha256(json.dumps(sources).encode() if sources else content).hexdigest()
