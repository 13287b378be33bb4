"""grades.csv and questions.csv. Columns and statuses are never translated, renamed or reordered."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from course_lib.i18n import _
from course_lib.questions import WRITTEN
from course_tools.messages import translate_messages
from course_tools.models import Attempt, GradedSubmission, RejectedFile, Status
from course_tools.reports.context import ReportContext
from course_tools.utils.table_writer import Row, encode_table

GRADE_COLUMNS = (
    *("student", "assignment", "file", "score", "max_score", "status", "note"),
    *("platform_id", "late", "language", "feedback", "student_id", "handed_in"),
    *("automatic", "adjustment", "penalty", "waiting", "attempt"),
)
QUESTION_COLUMNS = (
    *("student", "assignment", "file", "question", "score", "max_score", "status"),
    *("mistake", "counts", "automatic", "comment"),
)


def format_time(time: datetime | None) -> str:
    return time.isoformat(" ", "seconds") if time else ""


def format_boolean(value: object) -> str:
    return "yes" if value else "no"


def encode_grades(context: ReportContext, pages: Mapping[str, str]) -> bytes:
    """`pages` has the path of each student's feedback page, by key."""
    rows = (_create_grade_row(context, a, pages.get(a.student_key, "")) for a in context.attempts)
    return encode_table(GRADE_COLUMNS, rows)


def encode_questions(context: ReportContext) -> bytes:
    graded = (a for a in context.attempts if isinstance(a, GradedSubmission))
    rows = (*_create_question_rows(context, a) for a in graded if a.status != Status.NOT_COLLECTED)
    return encode_table(QUESTION_COLUMNS, rows)


def _create_grade_row(context: ReportContext, attempt: Attempt, page: str) -> Row:
    upload, student = attempt.match.upload, context.gradebook.students.get(attempt.student_key)
    is_late = bool(upload and upload.is_late)
    cells: dict[str, str | float] = {}
    if isinstance(attempt, GradedSubmission) and attempt.status != Status.NOT_COLLECTED:
        cells, is_late = _get_score_cells(attempt), attempt.is_late
    if upload:
        cells |= {"platform_id": upload.user_id, "handed_in": format_time(upload.timestamp)}
    # An unlisted student's ID may be only the platform's, which has its own column.
    if student and (attempt.match.student or student.id != cells.get("platform_id")):
        cells["student_id"] = student.id
    cells |= {
        "student": context.gradebook.get_name(attempt),
        "assignment": attempt.exercise_name,
        "file": attempt.file.display_path,
        "status": attempt.status,
        "note": _describe_attempt(context, attempt, is_late),
        "late": format_boolean(is_late),
        "feedback": page,
        "attempt": attempt.file.attempt_code,
    }
    return [cells.get(column, "") for column in GRADE_COLUMNS]


def _get_score_cells(submission: GradedSubmission) -> dict[str, str | float]:
    pending_points = submission.max_score if submission.holds else submission.pending_points
    return {
        "score": "" if pending_points else submission.score,
        "max_score": submission.max_score,
        "language": submission.exercise.language,
        "automatic": submission.auto_score,
        "adjustment": sum(
            grade.manual_score - grade.auto_score
            for grade in submission.grades
            if grade.manual_score is not None
        ),
        "penalty": submission.penalty,
        "waiting": pending_points,
    }


def _describe_attempt(context: ReportContext, attempt: Attempt, is_late: bool) -> str:
    reasons = (attempt.reason,) if isinstance(attempt, RejectedFile) else attempt.holds
    sentences = [translate_messages((*reasons, *attempt.notes))]
    if is_late:
        sentences.append(_("Handed in late."))
    if attempt.status in (Status.GRADED, Status.WAITING, Status.DUPLICATE):
        rivals = [
            other
            for other in context.attempts_by_student[attempt.student_key]
            if other.exercise_name == attempt.exercise_name
            and other.status not in (Status.NOT_GRADED, Status.NOT_COLLECTED)
        ]
        if len(rivals) > 1:
            counted = next(other for other in rivals if other.status != Status.DUPLICATE)
            sentence = _("Of {count} files for this exercise, this one counts: {file}")
            sentences.append(sentence.format(count=len(rivals), file=counted.file.display_path))
    return " ".join(filter(None, sentences))


def _create_question_rows(context: ReportContext, submission: GradedSubmission) -> Iterator[Row]:
    start = (
        context.gradebook.get_name(submission),
        submission.exercise.name,
        submission.file.display_path,
    )
    counts = format_boolean(submission.is_counted)
    for grade in submission.grades:
        score, status = (
            ("", Status.WAITING) if grade.needs_manual_grade else (grade.score, grade.status)
        )
        yield (
            # Without the Q, Excel turns 02.10 into 2.1 or into a date.
            *(*start, f"Q{grade.question_id}", score, grade.max_score, status, grade.mistake),
            *(counts, "" if grade.status == WRITTEN else grade.auto_score, grade.comment),
        )
