"""Matching files to students: by LMS names, the roster, the layout and the name-and-ID cell."""

import logging
from collections import Counter
from copy import replace

from course_lib.i18n import _
from course_tools.collection.matching import layouts
from course_tools.collection.matching.evidence import (
    AllMatches,
    assign_student,
    find_cell_conflicts,
)
from course_tools.collection.matching.identity_cells import apply_identity_cells
from course_tools.lms.adapters import ADAPTERS
from course_tools.lms.base import InputFile, Matches
from course_tools.messages import Code, create_message
from course_tools.models import PathParts, StudentMatch
from course_tools.roster import Roster, is_named
from course_tools.utils.errors import CourseError
from course_tools.utils.grouping import group_by

logger = logging.getLogger(__name__)


def validate_layout(layout: str | None) -> None:
    names = (*sorted(ADAPTERS), *layouts.DESCRIPTIONS)
    if layout is not None and layout not in names and layouts.STUDENT_FIELD not in layout:
        problem = _('--layout must be one of {names}, or a pattern such as "{pattern}".')
        pattern = f"*/{layouts.STUDENT_FIELD}/*"
        raise CourseError(problem.format(names=", ".join(names), pattern=pattern))


def match_students(files: list[InputFile], roster: Roster, layout: str | None) -> AllMatches:
    """Match each file. Labels are unique. Without `layout`, a match may be ambiguous."""
    uploads = _match_uploads(files, roster, layout)
    if layout in ADAPTERS and not uploads:
        problem = _("No file is named as {layout} names them. Check --layout.")
        raise CourseError(problem.format(layout=layout))
    manual_layout = None if layout in ADAPTERS else layout
    manual = layouts.match_by_layout([f for f in files if f not in uploads], manual_layout, roster)
    matches = {file: _look_up_roster(match, roster) for file, match in (uploads | manual).items()}
    _separate_namesakes(matches, uploads)
    _separate_individual_work(matches, manual)
    matches = apply_identity_cells(matches, roster, has_layout=bool(manual_layout))
    conflicts = find_cell_conflicts({f: m[0] for f, m in matches.items() if f.exercise}, roster)
    names = _choose_unique_names(matches)
    return {
        file: [
            replace(
                match,
                name=match.name if match.student else names[match.key][0],
                qualifier=names[match.key][1],
                notes=(*match.notes, *filter(None, [conflicts.get(file)])),
            )
            for match in matches[file]
        ]
        for file in files
    }


def log_matches(matches: AllMatches) -> None:
    for file, found in matches.items():
        for match in found:
            source = f"{match.platform} upload" if match.upload else "path or name-and-ID cell"
            target = f"roster ID {match.student.id}" if match.student else "no roster row"
            path = "/".join(file.parts)
            logger.info(
                "%s -> %s (%s), from %r in its %s", path, match.label, target, match.name, source
            )


def _match_uploads(files: list[InputFile], roster: Roster, layout: str | None) -> Matches:
    """Parse the outermost name that an LMS made: students choose the inner names."""
    if layout and (layout == layouts.SINGLE_STUDENT or layouts.STUDENT_FIELD in layout):
        return {}
    adapters = [ADAPTERS[layout]] if layout in ADAPTERS else ADAPTERS.values()
    matches: Matches = {}
    for depth in range(max(len(file.parts) for file in files)):
        for adapter in adapters:
            remaining = [file for file in files if file not in matches and len(file.parts) > depth]
            matches |= adapter.parse_paths(remaining, depth, roster, adapter.name == layout)
    # A name that only resembles an LMS's yields to --layout, and to a student on the roster.
    typed_names = {
        match.name
        for match in matches.values()
        if match.is_lookalike and (layout or _mentions_other_student(match, roster))
    }
    return {f: m for f, m in matches.items() if not (m.is_lookalike and m.name in typed_names)}


def _mentions_other_student(match: StudentMatch, roster: Roster) -> bool:
    filename = match.upload.feedback_filename if match.upload else ""
    return any(students - roster.find(match.name) for students in roster.find_mentions(filename))


def _look_up_roster(match: StudentMatch, roster: Roster) -> list[StudentMatch]:
    if match.student:
        return [match]
    if members := roster.find_members(match.name):
        return [
            replace(assign_student(match, member), group=match.name, notes=()) for member in members
        ]
    if not match.upload:
        return [match]
    has_stable_id = ADAPTERS[match.platform].has_stable_user_id
    if not (student := roster.find_uploader(match.name, match.upload, has_stable_id)):
        return [match]
    match = assign_student(match, student)
    if match.has_own_row and student.name and not is_named(student, match.name):
        match = replace(match, notes=(create_message(Code.POSSIBLE_GROUP, name=match.name),))
    return [match]


def _separate_namesakes(matches: AllMatches, uploads: Matches) -> None:
    """Keep two IDs in one export apart, even if the roster has one student of that name."""
    exports = {
        file: (first.key, first.upload.export_name)
        for file in uploads
        if (first := matches[file][0]).upload and first.student and not first.group
    }
    for files in group_by(exports, exports.__getitem__).values():
        if len({uploads[file].key for file in files}) > 1:
            matches |= {file: [uploads[file]] for file in files if not matches[file][0].has_own_row}


def _separate_individual_work(matches: AllMatches, manual: Matches) -> None:
    """If members have their own notebooks, one in the group's directory is not the group's."""
    individual = {(m[0].key, file.exercise) for file, m in matches.items() if not m[0].group}
    for file, unlisted in manual.items():
        if any(match.group and (match.key, file.exercise) in individual for match in matches[file]):
            matches[file] = [unlisted]


def _choose_unique_names(matches: AllMatches) -> dict[PathParts, tuple[str, str]]:
    """Map each key to a name and a qualifier: none, an ID, a directory, a path or a number."""
    names: dict[PathParts, str] = {}
    qualifiers: dict[PathParts, list[str]] = {}
    for file in sorted(matches, key=lambda file: (not file.exercise, not matches[file][0].upload)):
        for match in (match for match in matches[file] if match.key not in names):
            names[match.key] = (match.student and match.student.name) or match.name
            detail = match.student.id if match.student else match.qualifier
            qualifiers[match.key] = ["", detail, "/".join(file.relative_parts), str(len(names))]
    while True:
        labels = {key: (names[key].casefold(), qualifiers[key][0].casefold()) for key in names}
        counts = Counter(labels.values())
        if not (duplicates := [key for key, label in labels.items() if counts[label] > 1]):
            return {key: (names[key], qualifiers[key][0]) for key in names}
        for key in duplicates:
            qualifiers[key] = qualifiers[key][1:] or qualifiers[key]
