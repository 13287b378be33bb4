"""Which attempts, of any run, are one student's. Only evidence joins them."""

import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from course_lib.i18n import _
from course_tools.gradebook.directory import StudentDirectory, assign_unique_names
from course_tools.gradebook.history import RosterHistory
from course_tools.gradebook.instructor_files import MatchRow
from course_tools.lms.adapters import ADAPTERS
from course_tools.models import Attempt, Student, StudentMatch
from course_tools.roster import Successor
from course_tools.utils.errors import CourseError
from course_tools.utils.grouping import group_by
from course_tools.utils.names import get_name_variants, normalize_name

logger = logging.getLogger(__name__)
_NOBODY = ("nobody", "없음")


@dataclass(frozen=True)
class Identification:
    attempts: list[Attempt]  # With their `student_key`.
    students: dict[str, Student]  # By key, with unique names.
    directory: StudentDirectory
    # Attempts that are no listed student's, each with those whom a roster edit made possible.
    unmatched: dict[Attempt, frozenset[Student]]
    confirmed: set[Attempt]  # Those that matches.csv names.


def identify_students(
    attempts: Sequence[Attempt],
    history: RosterHistory,
    enrolled: set[str],
    rows: Sequence[MatchRow],
) -> Identification:
    """Assign each attempt to a student. Students with the keys `enrolled` need no attempt."""
    pairs = [(attempt, each) for attempt in attempts for each in history.find_owners(attempt)]
    pairs = _follow_accounts(pairs)
    overrides = _resolve_rows(rows, pairs, history)
    unlisted_keys = _create_unlisted_keys([attempt.match for attempt, _owner in pairs])
    students = {each.key: each for each in history.known.students if each.key in enrolled}
    identified, unmatched, confirmed = [], {}, set()
    for (attempt, owner), unlisted_key in zip(pairs, unlisted_keys, strict=True):
        is_confirmed = attempt in overrides
        owners: list[Student | None] = [*overrides.get(attempt, [owner.student])]
        for student in owners or [None]:
            result = replace(attempt, student_key=student.key if student else unlisted_key)
            identified.append(result)
            if is_confirmed:
                confirmed.add(result)
            elif not student:
                unmatched[result] = owner.rivals
            # A stray file that is nobody's, such as a roster among the inputs, is no student.
            if student or attempt.exercise_name or attempt.match.upload:
                students.setdefault(result.student_key, student or _create_unlisted(result))
            logger.info("%s is filed under %s", attempt.file.display_path, result.student_key)
    if not history.known.students:
        _validate_names_are_traceable(list(unmatched))
        _validate_spellings_agree([attempt for attempt in unmatched if attempt.exercise_name])
    for key, own in group_by(identified, lambda attempt: attempt.student_key).items():
        if student := students.get(key):  # adjustments.csv may use any of these.
            aliases = {*_list_aliases(attempt.match) for attempt in own}
            typed_id = next(filter(None, (attempt.match.typed_id for attempt in own)), "")
            students[key] = replace(
                student, id=student.id or typed_id, aliases=(*student.aliases, *aliases)
            )
    students = assign_unique_names(students.values())
    listed_keys = {student.key for student in history.known.students}
    directory = StudentDirectory(students.values(), listed_keys, history.reassigned_ids)
    return Identification(identified, students, directory, unmatched, confirmed)


def get_account(match: StudentMatch) -> tuple[str, str] | None:
    """Return the platform and the user ID, if that ID is one student's all term."""
    upload = match.upload
    is_stable = upload and upload.user_id and ADAPTERS[upload.platform].has_stable_user_id
    return (upload.platform, upload.user_id) if upload and is_stable and not match.group else None


def get_reference(attempt: Attempt) -> str:
    """Return what matches.csv calls `attempt`. Two downloads can have the same path."""
    return "#".join(filter(None, (attempt.file.display_path, attempt.file.attempt_code)))


def _list_aliases(match: StudentMatch) -> list[str]:
    account = get_account(match)
    is_own_name = not (match.group or match.student)
    return [
        *([account[1]] if account else []),
        *([match.name, match.typed_id] if is_own_name else []),
    ]


def _follow_accounts(pairs: list[tuple[Attempt, Successor]]) -> list[tuple[Attempt, Successor]]:
    """Give an LMS account one student, and a student no two accounts that only share a name."""
    holders: dict[tuple[str, ...], Student] = {}
    proven = set()
    scopes = [_get_account_scope(attempt) for attempt, _owner in pairs]
    for scope, (attempt, (student, _rivals)) in zip(scopes, pairs, strict=True):
        if scope and student:
            holders[scope] = student
            aliases = {*student.aliases, *(attempt.match.student or student).aliases}
            has_row = student.lms and (student.lms.platform, student.lms.user_id) == scope[-2:]
            if (
                attempt.match.has_own_row
                or has_row
                or normalize_name(scope[-1]) in map(normalize_name, aliases)
            ):
                proven.add(scope)
    counts = Counter((scope[:-1], student) for scope, student in holders.items())
    result = []
    for scope, (attempt, owner) in zip(scopes, pairs, strict=True):
        if scope and (student := holders.get(scope)):
            is_certain = scope in proven or counts[scope[:-1], student] == 1
            owner = Successor(student) if is_certain else Successor(None, frozenset({student}))
        result.append((attempt, owner))
    return result


def _get_account_scope(attempt: Attempt) -> tuple[str, ...] | None:
    """Return the user ID, preceded by the range within which it is one student's."""
    upload = attempt.match.upload
    if not upload or not upload.user_id or attempt.match.group:
        return None
    return get_account(attempt.match) or (
        attempt.run_name,
        upload.export_name,
        upload.platform,
        upload.user_id,
    )


def _resolve_rows(
    rows: Sequence[MatchRow], pairs: list[tuple[Attempt, Successor]], history: RosterHistory
) -> dict[Attempt, list[Student]]:
    """Map each attempt that matches.csv names to its students, of whom there may be none."""
    if not rows:
        return {}
    known = {student.key: student for student in history.known.students}
    directory = StudentDirectory(
        assign_unique_names(known.values()).values(), known, history.reassigned_ids
    )
    by_reference: dict[str, dict[Attempt, None]] = defaultdict(dict)
    by_name: dict[str, dict[Attempt, None]] = defaultdict(dict)
    for attempt, owner in pairs:
        for text in (get_reference(attempt), attempt.file.display_path):
            by_reference[" ".join(text.split())][attempt] = None
        if not owner.student:
            by_name[normalize_name(_create_unlisted(attempt).name)][attempt] = None
    overrides: dict[Attempt, list[Student]] = {}
    for row in rows:
        try:
            keys = [] if row.student.casefold() in _NOBODY else directory.resolve(row.student)
        except CourseError as error:
            raise row.location.create_error(str(error)) from None
        if len(references := {*map(get_reference, by_reference[row.file])}) > 1:
            problem = _('"{text}" fits several files. Write one of: {choices}')
            raise row.location.create_error(
                problem.format(text=row.file, choices="; ".join(sorted(references)))
            )
        # A row that names no file is not an error: its download may not be graded yet.
        for attempt in by_reference[row.file] or by_name[normalize_name(row.file)]:
            students = [known[key] for key in keys]
            if overrides.setdefault(attempt, students) != students:
                problem = _("An earlier line gives {path} to another student.")
                raise row.location.create_error(problem.format(path=attempt.file.display_path))
    return overrides


def _create_unlisted_keys(matches: list[StudentMatch]) -> list[str]:
    """Without a roster, equal names are one student unless their typed IDs differ."""
    typed_ids = defaultdict(set)
    for match in (match for match in matches if match.typed_id):
        typed_ids[match.name.casefold()].add(normalize_name(match.typed_id))

    def create_key(match: StudentMatch) -> tuple[str, ...]:
        if match.upload:
            return get_account(match) or (
                match.platform,
                normalize_name(match.name),
                match.upload.user_id,
            )
        has_namesake = len(typed_ids[match.name.casefold()]) > 1
        qualifier = normalize_name(match.typed_id) if has_namesake else ""
        return "name", match.name.casefold(), qualifier or match.qualifier.casefold()

    return ["\0".join(create_key(match)) for match in matches]


def _create_unlisted(attempt: Attempt) -> Student:
    match, account = attempt.match, get_account(attempt.match)
    return Student(
        attempt.student_key,
        account[1] if account else match.typed_id,
        replace(match, student=None).label,
    )


def _validate_names_are_traceable(attempts: list[Attempt]) -> None:
    """Raise `CourseError` if two exports have one name under IDs that last for one assignment."""
    keys: dict[str, dict[tuple[str, ...], set[str]]] = defaultdict(lambda: defaultdict(set))
    for attempt in attempts:
        if not get_account(attempt.match) and (scope := _get_account_scope(attempt)):
            keys[attempt.match.name][scope[:-1]].add(attempt.student_key)
    for name, by_export in keys.items():
        if len({*found for found in by_export.values()}) > max(map(len, by_export.values())):
            problem = _(
                "Nothing was run. Moodle numbers students afresh for each assignment, so the files "
                'of "{name}" could be one student\'s or those of two with that name. Give a roster '
                "with --roster or in course.toml. A Moodle grading worksheet will do."
            )
            raise CourseError(problem.format(name=name))


def _validate_spellings_agree(attempts: list[Attempt]) -> None:
    """Raise `CourseError` if the current run has a stored student's name in another form."""
    stored = [attempt for attempt in attempts if attempt.run_name]
    new = [attempt for attempt in attempts if not attempt.run_name]
    stored_keys, new_keys = ({a.student_key for a in each} for each in (stored, new))
    absent = {
        variant: attempt.match
        for attempt in stored
        if attempt.student_key not in new_keys
        for variant in get_name_variants(attempt.match.name)
    }
    for match in (attempt.match for attempt in new if attempt.student_key not in stored_keys):
        old = absent.get(normalize_name(match.name))
        # With the same spelling and platform, it was an ID that told them apart.
        if old and (old.platform, old.name.casefold()) != (match.platform, match.name.casefold()):
            problem = _(
                'Nothing was run. "{name}" may be the student who was graded earlier as "{other}". '
                "Give a roster with --roster or in course.toml."
            )
            raise CourseError(problem.format(name=match.name, other=old.name))
