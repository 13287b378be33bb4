"""Canvas's gradebook export."""

import re
from dataclasses import dataclass
from pathlib import Path

from course_lib.i18n import _
from course_tools.lms.base import Column, Sheet
from course_tools.models import LmsRecord, Student
from course_tools.utils.names import get_name_variants
from course_tools.utils.table_reader import Table
from course_tools.utils.table_writer import encode_csv, escape_cell

CANVAS = "canvas"
_ASSIGNMENT_TITLE = re.compile(r"(?!.*(?:Current|Final) (?:Score|Points|Grade) \()(.+?) ?\(\d+\)")
_STUDENT_VIEW_NAMES = {"teststudent", "테스트학생"}


@dataclass(frozen=True)
class CanvasSheet(Sheet):
    points_row: int | None

    platform = CANVAS
    is_single_assignment = False
    excused_value = "EX"

    def explain_missing_column(self) -> str:
        return _("The sheet has no assignment. Create it in Canvas, then export again.")

    def describe_upload(self, path: Path) -> str:
        return _("In Grades, choose Import: {path}").format(path=path)

    def encode_upload(self, rows: list[list[str]], filled_columns: list[Column]) -> bytes:
        """Omit the other assignments, which Canvas would reset to their exported values."""
        table = self.table
        logins = ("SIS User ID", "SIS Login ID") if table.find_column("SIS Login ID") else ()
        titles = [*(title for title in logins if title.casefold() in table.header), "Section"]
        detail_columns = [table.find_column(title) for title in titles]

        def create_row(row_index: int, *leading_cells: str) -> list[str]:
            return [*leading_cells, *(rows[row_index][column.index] for column in filled_columns)]

        upload = [create_row(0, "Student", "ID", *titles)]
        if self.points_row:
            upload.append(
                create_row(self.points_row, "    Points Possible", "", *[""] * len(titles))
            )
        for student in self.students:
            if record := student.lms:
                details = (table.get_cell(record.row_index, column) for column in detail_columns)
                cells = map(escape_cell, (student.name, record.user_id, *details))
                upload.append(create_row(record.row_index, *cells))
        return encode_csv(upload, ";" if table.delimiter == ";" else ",")


def parse_canvas_sheet(table: Table) -> CanvasSheet | None:
    name_columns = [n for n, title in enumerate(table.header) if title in ("student", "lastname")]
    name_columns += [n for n, title in enumerate(table.header) if title == "firstname"]
    titles = {
        n: _ASSIGNMENT_TITLE.fullmatch(table.get_cell(0, n)) for n in range(len(table.header))
    }
    login_columns = [table.find_column("SIS User ID"), table.find_column("SIS Login ID")]
    id_column = table.find_column("ID")
    if not name_columns or id_column is None or not any([*titles.values(), *login_columns]):
        return None
    students, points_row = [], None
    for row in table.body:
        name = ", ".join(filter(None, (table.get_cell(row, column) for column in name_columns)))
        user_id = table.get_id(row, id_column)
        if name.casefold() == "points possible":
            points_row = row
        elif name and not user_id.isdecimal():
            problem = _("The ID of {student} is not a whole number: {id!r}.")
            raise table.create_error(row, problem.format(student=name, id=user_id))
        elif name:
            aliases = (*filter(None, (table.get_id(row, n) for n in login_columns)), user_id)
            is_test_student = not _STUDENT_VIEW_NAMES.isdisjoint(get_name_variants(name))
            record = LmsRecord(CANVAS, user_id, row, is_test_student=is_test_student)
            students.append(Student(f"{CANVAS}:{user_id}", aliases[0], name, aliases, lms=record))
    columns = [
        Column(index, match[0], match[1], (points_row, index) if points_row else None)
        for index, match in titles.items()
        if match
    ]
    return CanvasSheet(table, students, columns, points_row) if students else None
