"""The meaning of adjustment rows: manual scores, comments, extensions and excused work."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

from course_lib.i18n import _
from course_tools.config.course import Assignment, parse_due_date
from course_tools.gradebook.directory import StudentDirectory
from course_tools.gradebook.instructor_files import AdjustmentRow, Location
from course_tools.gradebook.plan import CoursePlan
from course_tools.utils.errors import CourseError
from course_tools.utils.table_reader import parse_number
from course_tools.utils.table_writer import format_points

ANY_STUDENT = "*"  # With an answer's code as the attempt: everyone who gave that answer.
_EXTENSION = re.compile(r"(?:until |연장 )?(\d{4}-\d\d-\d\d)(?:[ t](\d?\d)(:\d\d.*))?")


class Keyword(Enum):
    EXCUSED = auto()
    ON_TIME = auto()
    LATE = auto()
    UNTIL = auto()


_KEYWORDS = {
    **dict.fromkeys(("excused", "ex", "면제"), Keyword.EXCUSED),
    **dict.fromkeys(("late", "지각"), Keyword.LATE),
    **dict.fromkeys(("on time", "정시"), Keyword.ON_TIME),
}


@dataclass(frozen=True)
class Adjustment:
    location: Location = field(compare=False)
    comment: str
    attempt: str = ""  # A file's path or code, or an answer's code.
    question_id: str = ""
    points: float | None = None
    keyword: Keyword | None = None
    until: datetime | None = None


class Adjustments:
    """Every row, indexed by student key and by exercise or assignment name."""

    def __init__(
        self, rows: Iterable[AdjustmentRow], plan: CoursePlan, students: StudentDirectory
    ) -> None:
        """Raise `CourseError`, naming the line, unless every row is valid."""
        self._plan = plan
        self.by_exercise: dict[tuple[str, str], list[Adjustment]] = defaultdict(list)
        self.by_answer: dict[tuple[str, str, str], list[Adjustment]] = defaultdict(list)
        self.scores: dict[tuple[str, str], Adjustment] = {}
        self.timings: dict[tuple[str, str], Adjustment] = {}
        self._by_subject: dict[tuple[str, ...], Adjustment] = {}
        for row in rows:
            try:
                is_shared = row.student == ANY_STUDENT and row.attempt
                for key in [ANY_STUDENT] if is_shared else students.resolve(row.student):
                    self._add_row(row, key)
            except CourseError as error:
                raise row.location.create_error(str(error)) from None

    def _add_row(self, row: AdjustmentRow, student_key: str) -> None:
        adjustment = Adjustment(row.location, row.comment, row.attempt)
        if student_key != ANY_STUDENT and (assignment := self._plan.find_assignment(row.question)):
            if row.attempt:
                raise CourseError(_("Only a line for a question can name an attempt."))
            adjustment = self._parse_assignment_value(assignment, row.points, adjustment)
            is_timing = adjustment.keyword not in (None, Keyword.EXCUSED)
            index = self.timings if is_timing else self.scores
            earlier = index.setdefault((student_key, assignment.name), adjustment)
        else:
            exercise, question_id = self._plan.resolve_question(row.question)
            if not row.points and not row.comment:
                return  # Pasted in, and still to be filled in.
            points = self._parse_question_points(exercise, question_id, row) if row.points else None
            adjustment = replace(adjustment, question_id=question_id, points=points)
            if student_key == ANY_STUDENT:
                self.by_answer[exercise, question_id, row.attempt].append(adjustment)
            else:
                self.by_exercise[student_key, exercise].append(adjustment)
            # Two graders' files may disagree, and the answer then waits. One file may not.
            subject = row.location.filename, student_key, exercise, question_id, row.attempt
            earlier = self._by_subject.setdefault(subject, adjustment)
        if earlier != adjustment:
            problem = _("Line {line} already has {what} for this student. Keep one of the two.")
            is_same_file = earlier.location.filename == row.location.filename
            filename, line = earlier.location.filename, earlier.location.line_number
            raise CourseError(
                problem.format(
                    line=line if is_same_file else f"{filename}:{line}", what=row.question
                )
            )

    def _parse_question_points(self, exercise: str, question_id: str, row: AdjustmentRow) -> float:
        question = self._plan.get_questions(exercise).get(question_id)
        # A removed question's points are known only from its stored grades.
        maximum = (
            self._plan.get_points(exercise, question)
            if question
            else self._plan.get_max_score(exercise)
        )
        if not maximum and parse_number(row.points):
            problem = _("{what} is worth 0 points. To grade it, give it points in course.toml.")
            raise CourseError(problem.format(what=row.question))
        return _parse_points(row.points, row.question, maximum)

    def _parse_assignment_value(
        self, assignment: Assignment, text: str, adjustment: Adjustment
    ) -> Adjustment:
        if not text and adjustment.comment:
            return adjustment
        if keyword := _KEYWORDS.get(text.casefold()):
            return replace(adjustment, keyword=keyword)
        if extension := _EXTENSION.fullmatch(text.casefold()):
            day, hour, rest = extension.groups()
            until = parse_due_date(f"{day}T{hour.zfill(2)}{rest.upper()}" if hour else day)
            return replace(adjustment, keyword=Keyword.UNTIL, until=until)
        if re.fullmatch(r"[-+]?\d*[.,]?\d+", text):
            get_max_score = self._plan.get_max_score
            maximum = sum(max(get_max_score(n), get_max_score(n, 1)) for n in assignment.exercises)
            return replace(adjustment, points=_parse_points(text, assignment.name, maximum))
        problem = _(
            'For a whole assignment, the points are a number, "excused", "on time", "late" or an '
            'extension such as "until 2027-03-10", not "{text}".'
        )
        raise CourseError(problem.format(text=text))


def _parse_points(text: str, subject: str, maximum: float) -> float:
    points = parse_number(f"0{text}" if text[0] in ".," else text)
    if points is None or points > maximum:
        problem = _('The points for {what} must be a number from 0 to {most}, not "{text}".')
        raise CourseError(problem.format(what=subject, most=format_points(maximum), text=text))
    return points
