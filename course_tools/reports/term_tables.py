"""term.csv, with a row for each student, and term_details.csv, which explains each of its cells."""

from dataclasses import dataclass

from course_tools.models import AssignmentGrade, Gradebook, Status, Student
from course_tools.reports.tables import format_boolean, format_time
from course_tools.utils.grouping import group_by
from course_tools.utils.table_writer import Row, encode_table

TOTAL_COLUMNS = ("total", "max_total", "percent", "missing", "waiting", "total_so_far")
DETAIL_COLUMNS = (
    *("student", "student_id", "assignment", "status", "automatic", "adjustment", "penalty"),
    *("score", "max_score", "late", "handed_in", "due", "adjustment_lines", "comment", "files"),
)


@dataclass(frozen=True)
class TermTotal:
    student: Student
    grades: dict[str, AssignmentGrade]  # By assignment. Only those in the total.

    @property
    def score(self) -> float:
        return sum(grade.score for grade in self.grades.values())

    @property
    def max_score(self) -> float:
        return sum(grade.max_score for grade in self.grades.values())

    @property
    def waiting(self) -> list[str]:
        return [name for name, grade in self.grades.items() if not grade.is_final]

    @property
    def missing(self) -> list[str]:
        return [grade.missing_label for grade in self.grades.values() if grade.missing_label]


def compute_totals(gradebook: Gradebook) -> list[TermTotal]:
    counted = (grade for grade in gradebook.grades if grade.assignment in gradebook.counted)
    by_student = group_by(counted, lambda grade: grade.student_key)
    return [
        TermTotal(student, {grade.assignment: grade for grade in by_student.get(key, ())})
        for key, student in gradebook.students.items()
    ]


def encode_term(totals: list[TermTotal], assignments: list[str]) -> bytes:
    header = "student", "student_id", *assignments, *TOTAL_COLUMNS
    return encode_table(header, (_create_total_row(total, assignments) for total in totals))


def encode_term_details(totals: list[TermTotal]) -> bytes:
    rows = (_create_detail_row(t.student, grade) for t in totals for grade in t.grades.values())
    return encode_table(DETAIL_COLUMNS, rows)


def _create_total_row(total: TermTotal, assignments: list[str]) -> Row:
    cells = {
        name: grade.score if grade.status in (Status.GRADED, Status.INCOMPLETE) else grade.status
        for name, grade in total.grades.items()
    }
    score, max_score = total.score, total.max_score
    percent = 100 * score / max_score if max_score else ""
    return (
        *(total.student.name, total.student.id, *(cells.get(name, "") for name in assignments)),
        *(
            (Status.WAITING, max_score, Status.WAITING)
            if total.waiting
            else (score, max_score, percent)
        ),
        *("; ".join(total.missing), "; ".join(total.waiting), score),
    )


def _create_detail_row(student: Student, grade: AssignmentGrade) -> Row:
    submissions = grade.submissions
    auto_score, penalty = sum(each.auto_score for each in submissions), grade.penalty
    if grade.is_final:
        adjustment = grade.score + penalty - auto_score
    else:
        manual = [g for each in submissions for g in each.grades if g.manual_score is not None]
        adjustment = sum(g.score - g.auto_score for g in manual)
    sums = auto_score, adjustment, penalty, grade.score if grade.is_final else "", grade.max_score
    timestamps = (each.match.upload.timestamp for each in submissions if each.match.upload)
    return (
        *(student.name, student.id, grade.assignment, grade.status),
        *([""] * len(sums) if grade.status == Status.EXCUSED else sums),
        format_boolean(any(each.is_late for each in submissions)),
        "; ".join(dict.fromkeys(map(format_time, filter(None, timestamps)))),
        *(format_time(grade.due_date), "; ".join(grade.adjustment_lines), grade.comment),
        "; ".join(each.file.display_path for each in submissions),
    )
