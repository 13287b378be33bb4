"""What the instructor must decide or should know. An item disappears once it is settled."""

from collections import defaultdict
from collections.abc import Iterable
from copy import replace

from course_lib.i18n import N_
from course_tools.config.course import Assignment
from course_tools.gradebook import lateness, scoring
from course_tools.gradebook.identity import Identification, get_reference
from course_tools.gradebook.plan import CoursePlan
from course_tools.messages import Code, Message, create_message
from course_tools.models import Attempt, GradedSubmission, RejectedFile, ReviewItem, Status, Student

_NOT_ON_ROSTER = N_("This student is not on the roster.")
_ANONYMOUS = N_("Grading is anonymous. For names, download again when that has ended.")
_MAY_BE_THEIRS = N_(
    "This file may be the work of {students}, whose scores wait. In a class folder, add the line "
    '"{reference},NAME" or "{reference},nobody" to matches.csv, below the header "file,student". '
    "Otherwise rename the file and grade again."
)
_BLOCKS_SCORE = N_("Grade a readable file, or enter the assignment's points in adjustments.csv.")
_UNRELEASED = N_('course.toml names "{name}", which is no set and no released exam.')
_UNLISTED = N_("{name} is in no assignment of course.toml, so it is not in the total.")
_NOT_COLLECTED = N_(
    "Few handed in {name}, so it is in no total yet. It will be once its own download is graded, "
    "or if its assignment in course.toml says collected = true."
)
_IDENTITY_CODES = (
    Code.UNIDENTIFIED,
    Code.MATCHED_BY_CELL,
    Code.CELL_NAMES_OTHER_STUDENT,
    Code.POSSIBLE_GROUP,
)
# These ask for a decision for as long as their file counts.
_DECISION_CODES = (
    Code.CHECK_NOT_REPRODUCED,
    Code.UNCHECKED_ANSWER,
    Code.RUN_ABANDONED,
    Code.SEVERAL_PAPER_CODES,
    scoring.CONFLICT,
    scoring.ENVIRONMENT_FAILURE,
    scoring.SOLUTION_COPY,
)
_SHARED_CODES = (lateness.NO_TIME, lateness.FLAG_DISAGREES)  # Said of many files, so listed apart.
_MAX_NAMES = 5


class ReviewList:
    def __init__(self, plan: CoursePlan, identification: Identification, has_roster: bool) -> None:
        self._plan, self._identification, self._has_roster = plan, identification, has_roster
        self._items = [
            ReviewItem((create_message(_UNRELEASED, name=each.exercises[0]),), needs_decision=False)
            for each in plan.unreleased
        ]
        self._blocked: dict[Attempt, dict[str, None]] = defaultdict(dict)

    def add_problems(self, student: Student, problems: Iterable[Message]) -> None:
        self._items += [ReviewItem((problem,), student.key) for problem in problems]

    def add_blocking_files(self, student: Student, files: Iterable[Attempt]) -> None:
        for file in files:
            self._blocked[file][student.name] = None

    def review_assignment(
        self, student: Student, assignment: Assignment, is_collected: bool, has_work: bool
    ) -> None:
        is_unlisted = self._plan.assignments and assignment not in self._plan.assignments
        if has_work and (is_unlisted or not is_collected):
            message = create_message(
                _UNLISTED if is_unlisted else _NOT_COLLECTED, name=assignment.name
            )
            self._items.append(ReviewItem((message,), student.key, needs_decision=False))

    def review_submission(
        self, original: Attempt, scored: GradedSubmission, is_overridden: bool
    ) -> GradedSubmission:
        """List the notes of `scored`, and return it with those that still apply."""
        notes = self._get_notes(original, scored.notes)
        if not (notes or scored.holds):
            return replace(scored, notes=()) if scored.notes else scored
        is_open = scored.is_counted and not is_overridden
        if is_overridden and scored.status is Status.WAITING and scored.holds:
            scored = replace(
                scored, holds=(), status=Status.WAITING if scored.pending_points else Status.GRADED
            )
        for hold in scored.holds:
            self._add_item(scored, (hold,), is_open)
        for note in (note for note in notes if note.code in _SHARED_CODES and is_open):
            self._add_item(scored, (note,), False)
        notes = tuple(note for note in notes if note.code not in _SHARED_CODES)
        codes = {note.code for note in notes}
        needs_decision = not codes.isdisjoint(_IDENTITY_CODES) or (
            is_open and not codes.isdisjoint(_DECISION_CODES)
        )
        self._add_item(scored, notes, needs_decision)
        return replace(scored, notes=notes)

    def review_rejected_files(self) -> list[RejectedFile]:
        """List every rejected file. Call this once all assignments are graded."""
        files = [each for each in self._identification.attempts if isinstance(each, RejectedFile)]
        for file in files:
            student = self._identification.students.get(file.student_key)
            is_blocking = bool(student and student.name in self._blocked.get(file, ()))
            advice = [create_message(_BLOCKS_SCORE)] if is_blocking else []
            # Without a roster, a file that is nobody's may be a further student's only work.
            needs_decision = is_blocking or not (student or self._has_roster)
            needs_decision &= file not in self._identification.confirmed or is_blocking
            self._add_item(file, (file.reason, *file.notes, *advice), needs_decision)
        return files

    def list_items(self) -> list[ReviewItem]:
        """Return the items, with those that hold up several students first."""
        items = []
        for file, waiting in self._blocked.items():
            own = self._identification.students.get(file.student_key)
            if names := [name for name in waiting if not own or name != own.name]:
                students = "; ".join(names[:_MAX_NAMES]) + ("; …" if names[_MAX_NAMES:] else "")
                message = create_message(
                    _MAY_BE_THEIRS, students=students, reference=get_reference(file)
                )
                items.append(ReviewItem((message,), file.student_key, file.file.display_path))
        return list(dict.fromkeys([*items, *self._items]))

    def _get_notes(self, attempt: Attempt, notes: tuple[Message, ...]) -> tuple[Message, ...]:
        if attempt in self._identification.confirmed:
            return tuple(note for note in notes if note.code not in _IDENTITY_CODES)
        if attempt in self._identification.unmatched and self._has_roster:
            is_anonymous = attempt.match.upload and attempt.match.upload.is_anonymous
            return *notes, create_message(_ANONYMOUS if is_anonymous else _NOT_ON_ROSTER)
        return notes

    def _add_item(
        self, attempt: Attempt, messages: tuple[Message, ...], needs_decision: bool
    ) -> None:
        if messages:
            self._items.append(
                ReviewItem(messages, attempt.student_key, attempt.file.display_path, needs_decision)
            )
