"""The collection stage: from input paths to submissions and rejected files."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import replace
from hashlib import sha256
from itertools import takewhile
from pathlib import Path, PurePosixPath

from course_lib.i18n import _
from course_tools.catalog.catalog import Catalog
from course_tools.collection.archives import Entry, decode_filename, is_zip, list_entries
from course_tools.collection.exam_papers import PaperVerifier
from course_tools.collection.matching.ambiguity import match_students_or_ask
from course_tools.collection.matching.matcher import validate_layout
from course_tools.collection.recognition import Recognition, recognize_notebook
from course_tools.collection.support_files import (
    SupportFiles,
    assign_referenced_files,
    find_support_files,
)
from course_tools.lms.base import InputFile
from course_tools.messages import Code, Message, create_message
from course_tools.models import PathParts, RejectedFile, StudentMatch, Submission, SubmittedFile
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
from course_tools.utils.notebooks import InvalidFileError, read_notebook

logger = logging.getLogger(__name__)

# Files with these suffixes beside a student's notebook are not attempts to submit anything.
_SUPPORT_SUFFIXES = {".csv", ".jpeg", ".jpg", ".json", ".lock", ".md", ".mo", ".npy", ".npz"}
_SUPPORT_SUFFIXES |= {".png", ".po", ".py", ".svg", ".toml", ".txt", ".yaml", ".yml"}
_SUPPORT_REASONS = (Code.NOT_A_NOTEBOOK, Code.EMPTY_FILE, Code.FILE_TOO_LARGE)

Collected = Submission | RejectedFile


def collect_submissions(
    inputs: Sequence[Path],
    temporary_directory: Path,
    catalog: Catalog,
    roster: Roster,
    *,
    layout: str | None = None,
    excluded: Path | None = None,
) -> list[Collected]:
    """Find every file in `inputs`, except in `excluded`, sorted by student, exercise and path.

    Zips are extracted into `temporary_directory`. Raise `CourseError` if an input is unusable or
    the student of a notebook is ambiguous.
    """
    validate_layout(layout)
    sources = _deduplicate_inputs(inputs)
    has_root = len(sources) == 1 and (sources[0].is_dir() or is_zip(sources[0].name))
    temporary_directory.mkdir(parents=True, exist_ok=True)
    contents: dict[InputFile, Recognition | Message] = {}
    origins: dict[InputFile, tuple[Path, PathParts]] = {}
    unused_copies = set()
    for source, parts in zip(sources, _name_inputs(sources), strict=True):
        for entry in list_entries(
            source, parts, temporary_directory, excluded and excluded.resolve()
        ):
            file = InputFile(entry.parts, entry.path, root_depth=has_root and len(entry.parts) > 1)
            if isinstance(content := _inspect_entry(entry, catalog), Recognition):
                identity = content.typed_name, content.typed_id
                file = InputFile(
                    file.parts, file.path, content.exercises[0].name, *identity, file.root_depth
                )
            elif entry.is_extracted and entry.path:
                unused_copies.add(entry.path)
            contents[file], origins[file] = content, (source, parts)
    if not contents:
        problem = _("There is nothing to grade in {inputs}.")
        raise CourseError(problem.format(inputs=", ".join(map(str, inputs))))
    matches = assign_referenced_files(match_students_or_ask(list(contents), roster, layout))
    support_files = find_support_files(matches)
    for path in unused_copies - {path for files in support_files.values() for _name, path in files}:
        path.unlink()
    collected = [
        *_create_records(
            _add_evidence(match, file),
            _describe_file(file, match, *origins[file], support_files.get(file, ())),
            content,
            catalog,
        )
        for file, content in contents.items()
        for match in matches[file]
        if not match.upload or match.upload.original_path  # Otherwise it is the LMS's own file.
    ]
    verifiers = {name: PaperVerifier(exam, roster) for name, exam in catalog.exams.items()}
    collected = [
        verifiers[each.exercise_name].verify(each)
        if isinstance(each, Submission) and each.exercise_name in verifiers
        else each
        for each in _drop_support_files(collected)
    ]
    collected.sort(key=_get_sort_key)
    for each in collected:
        outcome = each.reason.code if isinstance(each, RejectedFile) else each.exercise
        logger.info("%s: %s", each.file.display_path, outcome)
    return collected


def _deduplicate_inputs(inputs: Sequence[Path]) -> list[Path]:
    """Drop an input that is given twice, or that lies inside another."""
    for path in inputs:
        if not path.exists():
            raise CourseError(_("There is no file or folder at {path}.").format(path=path))
    paths = {Path(os.path.normpath(path.absolute())) for path in inputs}
    return sorted(path for path in paths if paths.isdisjoint(path.parents))


def _name_inputs(sources: list[Path]) -> list[PathParts]:
    """Name each input by the part of its path that the others do not share."""
    levels = zip(*(source.parent.parts for source in sources), strict=False)
    shared_count = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return [tuple(map(decode_filename, s.parts[shared_count:] or s.parts)) for s in sources]


def _inspect_entry(entry: Entry, catalog: Catalog) -> Recognition | Message:
    if entry.reason or not entry.path:
        return entry.reason or create_message(Code.UNREADABLE_FILE)
    try:
        return recognize_notebook(read_notebook(entry.path), catalog)
    except InvalidFileError as error:
        return error.reason


def _add_evidence(match: StudentMatch, file: InputFile) -> StudentMatch:
    """Keep the name-and-ID cell only if it agrees with the path, since it can be copied."""
    if match.upload and match.student and (record := match.student.lms) and match.has_own_row:
        upload = replace(match.upload, user_id=record.user_id).merge_record(record)
        return replace(match, upload=upload)
    if match.upload or not file.matches_cell(match.name):
        return match
    return replace(match, typed_name=file.typed_name, typed_id=file.typed_id)


def _describe_file(
    file: InputFile, match: StudentMatch, source: Path, parts: PathParts, support: SupportFiles
) -> SubmittedFile:
    is_container = source.is_dir() or is_zip(source.name)
    if match.upload:  # An export that is given as loose files is still one download.
        source_name, is_batch = match.upload.export_name, is_container
    else:
        is_batch = is_container and not 0 < len(match.directory) <= len(parts)
        source_name = "/".join(parts)
    source_name = source_name if is_batch else decode_filename(source.parent.name)
    path = file.path if file.exercise else None
    return SubmittedFile("/".join(file.parts), path, support, source=source_name, is_batch=is_batch)


def _create_records(
    match: StudentMatch, file: SubmittedFile, content: Recognition | Message, catalog: Catalog
) -> Iterator[Collected]:
    if isinstance(content, Message):
        yield RejectedFile(match=match, file=file, reason=content)
        return
    submitted = dict(file.support_files)
    digest = _hash_files(file, submitted)
    for exercise in content.exercises:
        # An exercise's data is supplied as it was released, whatever the student submitted.
        support = submitted | catalog.get_data_files(exercise.name, exercise.language)
        digests = [digest] if support == submitted else [digest, _hash_files(file, support)]
        submission = Submission(
            match=match,
            file=replace(
                file, support_files=(*support.items(),), digests=(*dict.fromkeys(digests),)
            ),
            notes=match.notes,
            exercise=exercise,
            is_untouched=content.is_untouched,
            is_solution_copy=content.is_solution_copy,
        )
        if catalog.get_question_set(exercise.name, exercise.revision).questions:
            yield submission
        else:
            yield submission.reject(create_message(Code.REMOVED_REVISION))


def _hash_files(file: SubmittedFile, support: dict[str, Path]) -> str:
    digest = sha256()
    for path in filter(None, (file.local_path, *(support[name] for name in sorted(support)))):
        with suppress(OSError):  # Autograding reports it.
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _drop_support_files(collected: list[Collected]) -> list[Collected]:
    with_work = {each.match.key for each in collected if each.exercise_name}
    return [
        each
        for each in collected
        if isinstance(each, Submission)
        or each.match.key not in with_work
        or each.reason.code not in _SUPPORT_REASONS
        or not _is_support_file(PurePosixPath(each.file.display_path))
    ]


def _is_support_file(path: PurePosixPath) -> bool:
    """Moodle adds onlinetext.html for an assignment that also takes typed text."""
    return path.suffix.lower() in _SUPPORT_SUFFIXES or path.name.endswith("onlinetext.html")


def _get_sort_key(collected: Collected) -> tuple[str, ...]:
    label = collected.match.label
    return label.casefold(), label, collected.exercise_name or "~", collected.file.display_path
