"""The types that pass between the stages of grading. Nothing here does I/O.

They are msgspec structs, since a term creates and copies far too many for dataclasses.
"""

from copy import replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from course_lib.material import get_unit_number
from course_lib.questions.model import NOT_ATTEMPTED
from course_tools.messages import Code, Message

PathParts = tuple[str, ...]
ADJUSTMENT_COLUMNS = ("student", "question", "points", "comment", "attempt")
_ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".tar.gz", ".tgz")


class Status(StrEnum):
    """The state of a file, an exercise or an assignment. CSV files show it untranslated."""

    GRADED = "graded"
    WAITING = "waiting"
    NOT_GRADED = "not graded"
    DUPLICATE = "duplicate"
    NOT_COLLECTED = "not collected"
    MISSING = "missing"
    INCOMPLETE = "incomplete"
    EXCUSED = "excused"


class LmsRecord(Struct, frozen=True):
    """A student's row in the sheet of an LMS. The times are about the sheet's one assignment."""

    platform: str
    user_id: str
    row_index: int = 0
    timestamp: datetime | None = None
    due_date: datetime | None = None  # Set only for an extension or an override.
    is_late: bool | None = None
    is_draft: bool = False
    is_test_student: bool = False


class Student(Struct, frozen=True):
    key: str  # Unique within one roster or gradebook. The other fields are only evidence.
    id: str
    name: str
    aliases: tuple[str, ...] = ()  # Student number, login, email address.
    groups: tuple[str, ...] = ()
    lms: LmsRecord | None = None

    @property
    def is_test_student(self) -> bool:
        return bool(self.lms and self.lms.is_test_student)


class LmsUpload(Struct, frozen=True):
    """What an LMS says about one uploaded file."""

    platform: str
    user_id: str = ""
    export_name: str = ""  # The directory or zip that the LMS made.
    attempt_id: str = ""
    original_path: PathParts = ()  # Without the LMS's prefix. Empty for a receipt or an index.
    original_filename: str = ""  # Before the LMS renamed the file.
    full_name: str = ""  # If the path has only a login.
    timestamp: datetime | None = None  # Naive if it is in the time zone of the course.
    due_date: datetime | None = None
    is_late: bool | None = None
    is_draft: bool = False
    is_anonymous: bool = False
    feedback_filename: str = ""  # The name under which the LMS accepts feedback.

    def merge_record(self, record: LmsRecord) -> LmsUpload:
        """Add what the student's row in a sheet says. The upload's own time takes precedence."""
        return replace(
            self,
            timestamp=self.timestamp or record.timestamp,
            is_late=record.is_late if self.is_late is None else self.is_late,
            due_date=record.due_date,
            is_draft=record.is_draft,
        )


class StudentMatch(Struct, frozen=True):
    """Whose a file is, and on what evidence."""

    key: PathParts  # During collection, files with equal keys are one student's or one group's.
    name: str  # As the path, the LMS or the name-and-ID cell spells it.
    qualifier: str = ""  # Tells namesakes apart.
    student: Student | None = None  # The row of the roster at the time of collection.
    upload: LmsUpload | None = None
    group: str = ""  # Each member of a group has a match for the group's file.
    typed_name: str = ""
    typed_id: str = ""
    notes: tuple[Message, ...] = ()
    directory: PathParts = ()  # The student's own, in a layout that no LMS made.
    is_ambiguous: bool = False  # Another interpretation would give other scores.
    is_lookalike: bool = False  # The name has an LMS's format, but may have been typed.

    @property
    def label(self) -> str:
        name = (self.student and self.student.name) or self.name
        return f"{name} ({self.qualifier})" if self.qualifier else name

    @property
    def platform(self) -> str:
        return self.upload.platform if self.upload else ""

    @property
    def is_nameless(self) -> bool:
        """Whether `name` is only the file's path."""
        return self.key[:1] == ("nameless",)

    @property
    def has_own_row(self) -> bool:
        """Whether its ID or its group, not only its name, found it in the sheet of its LMS."""
        record = self.student and self.student.lms
        if not (record and self.upload and record.platform == self.upload.platform):
            return False
        return bool(self.group) or record.user_id == self.upload.user_id


class SubmittedFile(Struct, frozen=True):
    display_path: str  # Through directories and zips, such as "class.zip/kim/hw1.ipynb".
    local_path: Path | None = None  # Valid only during the run that collected it.
    # The student's other files and the exercise's data, by their paths from the notebook.
    support_files: tuple[tuple[str, Path], ...] = ()
    # Of the student's files; then also of the exercise's data, as format 1 stored it.
    digests: tuple[str, ...] = ()
    source: str = ""  # The input or the LMS export that it came in.
    is_batch: bool = True  # False if `source` is one student's, or holds files given one by one.

    @property
    def attempt_code(self) -> str:
        """What adjustments.csv calls it. The letter keeps Excel from reading a number."""
        return f"A{self.digests[0][:7]}" if self.digests else ""


class ExerciseRef(Struct, frozen=True):
    name: str  # Of a set, such as "02_precision_recall", or of an exam.
    revision: int | None = None  # A notebook is graded out of the questions that it had.
    language: str = "en"
    key_fingerprint: str = ""  # Of the key that it was graded with.
    exam_paper_code: str = ""


def fingerprint_answer(*texts: str) -> str:
    """Hash what identifies an answer, ignoring differences in whitespace."""
    return sha256(" ".join(" ".join(texts).split()).encode(errors="replace")).hexdigest()[:12]


class Grade(Struct, frozen=True):
    """The result for one question of one submission."""

    question_id: str  # Such as "02.3".
    status: str  # "right", "not yet", "not attempted" or "written".
    auto_score: float
    max_score: float
    feedback: str = ""  # In the notebook's language. For a written answer, its text.
    mistake: str = ""  # An English message ID.
    answer_fingerprint: str = ""
    is_environment_failure: bool = False  # The grader lacked something that the answer needs.
    # The gradebook sets the rest.
    manual_score: float | None = None
    comment: str = ""
    is_dropped: bool = False
    needs_manual_grade: bool = False
    conflicting_scores: tuple[tuple[str, float], ...] = ()  # By the file that gives each.

    @property
    def score(self) -> float:
        """The points that are certain."""
        if self.needs_manual_grade:
            return 0
        return self.auto_score if self.manual_score is None else self.manual_score

    @property
    def answer_code(self) -> str:
        """What adjustments.csv calls this answer, in any attempt of any student."""
        return f"A{self.answer_fingerprint}"


class CollectedFile(Struct, frozen=True, kw_only=True, eq=False):
    match: StudentMatch
    file: SubmittedFile
    notes: tuple[Message, ...] = ()
    # The gradebook sets the rest.
    student_key: str = ""
    source_exercises: tuple[str, ...] = ()  # Those that its download was collected for.
    is_carried_over: bool = False  # Its download was for a later assignment than its own.
    run_name: str = ""  # Its file in marks/. Empty for the current run.


class RejectedFile(CollectedFile, frozen=True, kw_only=True):
    """A file that cannot be graded."""

    reason: Message
    exercise_name: str = ""  # If it was recognized.
    status = Status.NOT_GRADED

    @property
    def may_hold_answers(self) -> bool:
        """False for a lesson or a data file, which any work folder has."""
        is_notebook = self.file.display_path.lower().endswith(".ipynb")
        if self.reason.code is Code.NOT_A_NOTEBOOK:
            return is_notebook
        return self.reason.code is not Code.NOT_AN_EXERCISE

    @property
    def is_unread_work(self) -> bool:
        """Whether it is evidently a submission, unlike a stray PDF or spreadsheet."""
        name = self.file.display_path.lower().rpartition("/")[2]
        is_work = ".ipynb" in name or name.endswith(_ARCHIVE_SUFFIXES)
        return is_work and self.reason.code not in (Code.NOT_AN_EXERCISE, Code.EMPTY_ZIP)


class Submission(CollectedFile, frozen=True, kw_only=True):
    """One exercise in one notebook."""

    exercise: ExerciseRef
    is_untouched: bool = False
    is_solution_copy: bool = False

    @property
    def exercise_name(self) -> str:
        return self.exercise.name

    def reject(self, reason: Message, *notes: Message) -> RejectedFile:
        return RejectedFile(
            match=self.match,
            file=self.file,
            notes=self.notes + notes,
            reason=reason,
            exercise_name=self.exercise.name,
        )

    def add_grades(self, grades: tuple[Grade, ...], *notes: Message) -> GradedSubmission:
        return replace(GradedSubmission(**asdict(self), grades=grades), notes=self.notes + notes)


class GradedSubmission(Submission, frozen=True, kw_only=True, dict=True):
    grades: tuple[Grade, ...] = ()
    # The gradebook sets the rest.
    is_late: bool = False
    late_penalty: float = 0  # The fraction of its points that is deducted.
    holds: tuple[Message, ...] = ()  # Why its score cannot be final, apart from its grades.
    status: Status = Status.GRADED

    @property
    def is_counted(self) -> bool:
        return self.status in (Status.GRADED, Status.WAITING)

    @cached_property
    def attempted_fraction(self) -> float:
        """The fraction of its questions that have an answer. Before autograding, 0 or 1."""
        if not self.grades:
            return not self.is_untouched
        return sum(grade.status != NOT_ATTEMPTED for grade in self.grades) / len(self.grades)

    @cached_property
    def auto_score(self) -> float:
        return sum(grade.auto_score for grade in self.grades)

    @cached_property
    def raw_score(self) -> float:
        """The points before the late penalty."""
        return sum(grade.score for grade in self.grades)

    @property
    def penalty(self) -> float:
        """Rounded as it is shown, so that the parts of a score add up."""
        return round(self.late_penalty * self.raw_score, 2) if self.late_penalty else 0

    @cached_property
    def score(self) -> float:
        return self.raw_score - self.penalty

    @cached_property
    def pending_points(self) -> float:
        return sum(grade.max_score for grade in self.grades if grade.needs_manual_grade)

    @cached_property
    def max_score(self) -> float:
        return sum(grade.max_score for grade in self.grades)


Attempt = GradedSubmission | RejectedFile


class Run(Struct, frozen=True):
    """What one `course grade` added: its files, and the roster that they were matched against."""

    attempts: tuple[Attempt, ...]
    students: tuple[Student, ...] = ()
    name: str = ""  # Its file in marks/. Empty for the current run.


class ExerciseGrade(Struct, frozen=True):
    name: str
    status: Status
    score: float = 0  # The points that are certain.
    max_score: float = 0


class AssignmentGrade(Struct, frozen=True, dict=True):
    student_key: str
    assignment: str
    exercises: tuple[ExerciseGrade, ...]
    submissions: tuple[GradedSubmission, ...] = ()  # Those that count.
    manual_score: float | None = None
    due_date: datetime | None = None  # For this student.
    comment: str = ""
    adjustment_lines: tuple[str, ...] = ()

    @cached_property
    def status(self) -> Status:
        statuses = {exercise.status for exercise in self.exercises}
        for status in (Status.NOT_GRADED, Status.WAITING):
            if status in statuses:
                return status
        return Status.INCOMPLETE if len(statuses) > 1 else next(iter(statuses), Status.EXCUSED)

    @property
    def is_final(self) -> bool:
        return self.status not in (Status.NOT_GRADED, Status.WAITING)

    @property
    def is_overridden(self) -> bool:
        """Whether the scores of its submissions are ignored."""
        return self.manual_score is not None or self.status == Status.EXCUSED

    @property
    def missing_label(self) -> str:
        """The assignment's name, with the numbers of the missing sets if those are not all."""
        numbers = [get_unit_number(e.name) for e in self.exercises if e.status == Status.MISSING]
        detail = f" ({', '.join(numbers)})" if len(numbers) < len(self.exercises) else ""
        return f"{self.assignment}{detail}" if numbers else ""

    @cached_property
    def score(self) -> float:
        return sum(exercise.score for exercise in self.exercises)

    @cached_property
    def max_score(self) -> float:
        return sum(exercise.max_score for exercise in self.exercises)

    @property
    def penalty(self) -> float:
        return 0 if self.is_overridden else sum(each.penalty for each in self.submissions)


class ReviewItem(Struct, frozen=True):
    """Something to tell the instructor. Only `reports/` translates it."""

    messages: tuple[Message, ...]
    student_key: str = ""
    path: str = ""
    needs_decision: bool = True  # Otherwise it is a note, which the instructor need not act on.


class Gradebook(Struct, frozen=True):
    """The whole term. `scope` and `extra_scope` say which part of it a run reports in detail."""

    students: dict[str, Student]  # By key, in the order of their names, which are unique.
    attempts: list[Attempt]
    grades: list[AssignmentGrade]
    review_items: list[ReviewItem]
    assignment_names: dict[str, str]  # By exercise.
    counted: list[str]  # The assignments in the term's total.
    collected: list[str]
    scope: list[str]  # The assignments that the run's downloads were for; all, without any.
    extra_scope: set[tuple[str, str]]  # The student and the assignment of each other new file.

    def get_name(self, attempt: CollectedFile) -> str:
        student = self.students.get(attempt.student_key)
        return student.name if student else attempt.match.label

    def list_assignments(self, attempt: Attempt) -> list[str]:
        """Return the assignment of `attempt` or, if that is unknown, those of its download."""
        names = [attempt.exercise_name] if attempt.exercise_name else attempt.source_exercises
        return [*dict.fromkeys(self.assignment_names[name] for name in names)]

    def is_in_scope(self, student_key: str, assignment: str) -> bool:
        return assignment in self.scope or (student_key, assignment) in self.extra_scope
