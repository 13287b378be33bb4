"""Resolving the name or ID that an instructor typed to a student's key."""

from collections.abc import Collection, Iterable
from copy import replace

from course_lib.i18n import _
from course_tools.models import Student
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
from course_tools.utils.grouping import group_by
from course_tools.utils.names import normalize_name


def assign_unique_names(students: Iterable[Student]) -> dict[str, Student]:
    """Index `students` by key in name order, adding an ID or a number to each namesake's name."""
    named = []
    for namesakes in group_by(students, lambda s: (s.name or s.id).casefold()).values():
        namesakes.sort(key=lambda student: (student.id, student.key))
        qualifiers = [student.id for student in namesakes]
        if len(set(qualifiers)) < len(namesakes):
            qualifiers = [str(number) for number in range(1, len(namesakes) + 1)]
        for student, qualifier in zip(namesakes, qualifiers, strict=True):
            name = student.name or student.id
            label = f"{name} ({qualifier})" if qualifier and len(namesakes) > 1 else name
            named.append(replace(student, name=label, aliases=(*student.aliases, name)))
    return {student.key: student for student in sorted(named, key=lambda s: s.name.casefold())}


class StudentDirectory:
    """`students` have unique names. `reassigned_ids` have meant several students, normalized."""

    def __init__(
        self,
        students: Collection[Student],
        listed_keys: Collection[str],
        reassigned_ids: Collection[str],
    ) -> None:
        self._by_label = {student.name: student for student in students}
        self._all = Roster(students)
        self._listed = Roster(student for student in students if student.key in listed_keys)
        self._reassigned_ids = reassigned_ids

    def resolve(self, text: str) -> list[str]:
        """Return the key of the student called `text`, or the keys of a group's members."""
        if normalize_name(text) in self._reassigned_ids:
            problem = _(
                'The id "{text}" has belonged to more than one student since grading began. '
                "Write the student's full name in its place."
            )
            raise CourseError(problem.format(text=text))
        if text in self._by_label:
            return [self._by_label[text].key]
        students = self._listed.find_by_id(text) or self._all.find(text)
        if len(students) > 1:
            problem = _('"{text}" fits several students. Write one of: {choices}')
            raise CourseError(
                problem.format(text=text, choices="; ".join(sorted(s.name for s in students)))
            )
        if found := students or self._all.find_members(text):
            return [student.key for student in found]
        problem = _(
            'No student is called "{text}". Give an id or a full name as the roster or term.csv '
            "has it, in quotes if it has a comma."
        )
        raise CourseError(problem.format(text=text))
