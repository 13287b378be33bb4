"""Reading a roster or a gradebook file."""

import re
from copy import replace
from pathlib import Path

from course_lib.i18n import _
from course_tools.lms.adapters import ADAPTERS
from course_tools.lms.base import Sheet
from course_tools.models import Student
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
from course_tools.utils.names import has_hangul
from course_tools.utils.table_reader import Table, read_table

_ID_TITLES = (
    *("student id", "student number", "student no", "id number", "id", "sid", "sis user id"),
    *("org defined id", "학번", "학생 번호"),
)
_NAME_TITLES = ("name", "student name", "full name", "student", "성명", "이름", "학생명")
_GIVEN_NAME_TITLES = ("first name", "given name", "forename", "이름")
_FAMILY_NAME_TITLES = ("last name", "family name", "surname", "성")
_ALIAS_TITLES = ("email", "email address", "login", "login id", "username", "이메일")
_GROUP_TITLES = ("group", "조", "팀")
_ROUNDED_BY_EXCEL = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


def read_gradebook(path: Path) -> Sheet:
    """Read an LMS sheet, raising `CourseError` unless it has a column to fill in."""
    expected_format = _(
        "This is neither a Canvas gradebook (Grades > Export) nor a Moodle grading worksheet "
        "(the assignment's Download grading worksheet) with students in it."
    )
    sheet = read_table(path, _parse_sheet, expected_format)
    if not sheet.columns:
        raise CourseError(f"{path}: {sheet.explain_missing_column()}")
    return sheet


def read_roster(path: Path) -> Roster:
    """Read a table of IDs and names, or an LMS sheet."""
    expected_format = _(
        'A roster needs a header with the columns "id" and "name", and students below it. '
        "A Canvas gradebook or a Moodle grading worksheet works too."
    )
    return Roster(read_table(path, _parse_students, expected_format))


def read_term_roster(path: Path) -> Roster:
    """Read a roster without the IDs and times that hold for only one assignment."""
    return Roster(
        replace(student, lms=None)
        if student.lms and not ADAPTERS[student.lms.platform].has_stable_user_id
        else student
        for student in read_roster(path).students
    )


def _parse_sheet(table: Table) -> Sheet | None:
    for adapter in reversed([*ADAPTERS.values()]):  # Moodle's is known only by its shape.
        if sheet := adapter.parse_sheet(table):
            records = filter(None, (student.lms for student in sheet.students))
            _validate_unique_ids(table, {record.row_index: record.user_id for record in records})
            return sheet
    return None


def _parse_students(table: Table) -> list[Student] | None:
    find = table.find_column
    id_column = find(*_ID_TITLES)
    name_columns = [find(*_GIVEN_NAME_TITLES), find(*_FAMILY_NAME_TITLES)]
    if None in name_columns:
        name_columns = [find(*_NAME_TITLES)]
    # A list that starts with IDs such as s01 has the shape of Moodle's sheet.
    if not (id_column == 0 and all(name_columns)) and (sheet := _parse_sheet(table)):
        return sheet.students
    if id_column is None or None in name_columns:
        return None
    alias_columns, group_column = [*map(find, _ALIAS_TITLES)], find(*_GROUP_TITLES)
    last_column = max(id_column, *filter(None, name_columns), 0)
    students = {}
    for row in table.body:
        student_id = table.get_id(row, id_column)
        name = _join_name([table.get_cell(row, column) for column in name_columns])
        if problem := _find_problem(table, row, last_column, student_id, name):
            raise table.create_error(row, problem)
        aliases = student_id, *filter(None, (table.get_id(row, n) for n in alias_columns))
        groups = tuple(filter(None, [table.get_cell(row, group_column)]))
        students[row] = Student(f"roster:{row}", student_id, name, aliases, groups)
    _validate_unique_ids(table, {row: student.id for row, student in students.items()})
    return [*students.values()] or None


def _join_name(parts: list[str]) -> str:
    """Join a given name and a family name. A Korean name has the family name first."""
    return "".join(reversed(parts)) if all(map(has_hangul, parts)) else " ".join(parts).strip()


def _find_problem(table: Table, row: int, last_column: int, student_id: str, name: str) -> str:
    cells = table.rows[row]
    if any("\n" in cell and table.delimiter in cell for cell in cells[: last_column + 1]):
        return _("A quotation mark is opened here and never closed.")
    if "".join(cells[len(table.header) :]).strip():
        return _("There are more cells than in the header. Put a name with a comma in quotes.")
    if not student_id or not name:
        return _("Each student needs both an id and a name.")
    if _ROUNDED_BY_EXCEL.fullmatch(student_id):
        return _(
            "Excel has rounded the id to {id}. Format the column as text and enter it again."
        ).format(id=student_id)
    return ""


def _validate_unique_ids(table: Table, ids: dict[int, str]) -> None:
    first_rows: dict[str, int] = {}
    for row, text in ids.items():
        if (first_row := first_rows.setdefault(text.casefold().lstrip("0"), row)) != row:
            problem = _("Line {line} has the same id: {id}.")
            raise table.create_error(
                row, problem.format(line=table.line_numbers[first_row], id=text)
            )
