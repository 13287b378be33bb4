"""`marks/`: the automatic grades of each run, in a file that is never changed."""

import re
from copy import replace
from pathlib import Path

import msgspec

from course_lib.i18n import _
from course_tools.catalog.catalog import Catalog
from course_tools.config.course import CourseConfig
from course_tools.gradebook.schema import FORMAT, RunV2, encode_run
from course_tools.gradebook.schema_v1 import RunV1
from course_tools.models import Attempt, GradedSubmission, Run
from course_tools.utils.errors import CourseError
from course_tools.utils.files import to_safe_filename, write_if_changed
from course_tools.utils.schema import decode_versioned

STORE_DIRECTORY = "marks"
_RUN_FILENAME = re.compile(r"(\d+)_.*\.json")
# Format 1 has no key fingerprints. This file has those of the keys when it was first migrated.
_MIGRATED_KEYS_FILENAME = "format1_keys.json"
_SCHEMAS: dict[int, type[RunV1 | RunV2]] = {1: RunV1, FORMAT: RunV2}


class _MigratedKeys(msgspec.Struct):
    format: int
    fingerprints: dict[str, str]  # By "exercise@revision".


class GradeStore:
    """The stored runs of a class folder, whose lock the caller holds. Otherwise empty."""

    def __init__(self, config: CourseConfig, catalog: Catalog) -> None:
        self._directory = config.directory / STORE_DIRECTORY if config.is_class_folder else None
        self._catalog = catalog
        paths = self._directory.glob("*.json") if self._directory else ()
        numbered = ((_RUN_FILENAME.fullmatch(path.name), path) for path in paths)
        self._paths = sorted((int(match[1]), path) for match, path in numbered if match)
        self.runs = [_decode(path, _SCHEMAS).to_run(path.name) for _number, path in self._paths]
        if self._directory:
            self._add_missing_fingerprints(self._directory / _MIGRATED_KEYS_FILENAME)

    def add_run(self, run: Run, source_name: str) -> Path | None:
        """Store `run` unless the last one is identical, and return its path."""
        if not self._directory:
            return None
        content = encode_run(replace(run, attempts=(*map(self._add_fingerprint, run.attempts),)))
        number, last_path = self._paths[-1] if self._paths else (0, None)
        if last_path and last_path.read_bytes() == content:
            return last_path
        path = self._directory / f"{number + 1:03}_{to_safe_filename(source_name, 'run')}.json"
        write_if_changed(path, content)
        return path

    def _add_fingerprint(self, attempt: Attempt) -> Attempt:
        """Record the key that graded `attempt`, so that a later change to it is detected."""
        if not isinstance(attempt, GradedSubmission):
            return attempt
        exercise = attempt.exercise
        fingerprint = self._catalog.get_fingerprint(exercise.name, exercise.revision)
        return _set_key_fingerprint(attempt, fingerprint)

    def _add_missing_fingerprints(self, path: Path) -> None:
        catalog = self._catalog
        known = _decode(path, {1: _MigratedKeys}).fingerprints if path.exists() else {}

        def add_fingerprint(attempt: Attempt) -> Attempt:
            if not isinstance(attempt, GradedSubmission) or attempt.exercise.key_fingerprint:
                return attempt
            name, revision = attempt.exercise.name, attempt.exercise.revision
            if not catalog.has_exercise(name):
                return attempt
            if (key := f"{name}@{revision}") not in known:
                known[key] = catalog.get_fingerprint(name, revision)
            points = [(q.id, q.points) for q in catalog.get_question_set(name, revision).questions]
            is_same = points == [(grade.question_id, grade.max_score) for grade in attempt.grades]
            return _set_key_fingerprint(attempt, known[key] if is_same else "other")

        self.runs = [replace(r, attempts=(*map(add_fingerprint, r.attempts),)) for r in self.runs]
        if known:
            write_if_changed(path, msgspec.json.encode(_MigratedKeys(1, known), order="sorted"))


def _set_key_fingerprint(attempt: GradedSubmission, fingerprint: str) -> GradedSubmission:
    return replace(attempt, exercise=replace(attempt.exercise, key_fingerprint=fingerprint))


def _decode[Schema](path: Path, schemas: dict[int, type[Schema]]) -> Schema:
    try:
        return decode_versioned(path, schemas)
    except msgspec.DecodeError:
        problem = _("{path} is damaged. Restore it, or move it away and grade that download again.")
        raise CourseError(problem.format(path=path)) from None
