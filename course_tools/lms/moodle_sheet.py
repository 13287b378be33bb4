"""Moodle's grading worksheet. Unless its headers are English, columns are found by position."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import multimode

from course_lib.i18n import _
from course_tools.lms.base import Column, Sheet
from course_tools.lms.dates import parse_lms_date
from course_tools.models import LmsRecord, Student
from course_tools.utils.table_reader import Table, parse_number
from course_tools.utils.table_writer import encode_csv

MOODLE = "moodle"
_PARTICIPANT = re.compile(r"[^\d@]+?(\d+)")
# The Status cell joins its parts with this: the state, how late it is, an extension.
_STATUS_SEPARATOR = re.compile(r" -(?= |$)")
# In every language, only the state of a draft has parentheses: "Draft (not submitted)".
_DRAFT = re.compile(r"[(（]")
# The words around an extension's date, with its weekday if that comes first.
_EXTENSION_WORDS = re.compile(r"^\D*[:：,]|까지.*")
# Moodle skips a locked grade itself, so a word that is missing here only loses a note.
_NO = ("No", "아니오", "Nein")


@dataclass(frozen=True)
class _Layout:
    """The index of each column that is read."""

    identifier: int
    grade: int | None
    max_grade: int | None
    name: int | None  # None under anonymous grading.
    details: list[int | None]
    groups: list[int | None]
    status: int | None
    due_date: int | None
    is_editable: int | None
    submitted_at: int | None
    graded_at: int | None


@dataclass(frozen=True)
class MoodleSheet(Sheet):
    layout: _Layout

    platform = MOODLE
    is_single_assignment = True

    def explain_missing_column(self) -> str:
        return _(
            "The worksheet has no grade column followed by one maximum grade. "
            "Set the assignment's grade type to points, then download it again."
        )

    def describe_upload(self, path: Path) -> str:
        step = _(
            'In the assignment, choose "Upload grading worksheet": {path}. Moodle skips a grade '
            "that has changed since the worksheet was downloaded. For a regrade, download it again."
        ).format(path=path)
        separator = {
            ";": _("On Moodle's upload form, choose the separator semicolon."),
            "\t": _("On Moodle's upload form, choose the separator tab."),
        }.get(self.table.delimiter, "")
        graded_at = (
            self.table.get_cell(row, self.layout.graded_at) for row in self.row_indexes.values()
        )
        timezone_note = ""
        if not self.timezone and any(map(_has_date, graded_at)):
            timezone_note = _(
                "If your time zone in Moodle is not the server's, first set timezone in "
                "course.toml, or Moodle will misjudge which grades have changed."
            )
        return " ".join(filter(None, (step, separator, timezone_note)))

    def is_locked(self, row_index: int) -> bool:
        return self.table.get_cell(row_index, self.layout.is_editable) in _NO

    def encode_upload(self, rows: list[list[str]], filled_columns: list[Column]) -> bytes:
        """Keep only what the importer needs: a comments column would strip comments of links."""
        layout = self.layout
        indexes = [n for n in (layout.identifier, layout.grade, layout.graded_at) if n is not None]
        upload = [[row[index] for index in indexes] for row in rows]
        for row in upload[1:] if layout.graded_at else ():
            # PHP's strtotime reads only English dates, and takes any other for a stale row.
            # Without an offset it uses the server's zone, though the export is in the user's.
            if graded_at := parse_lms_date(row[-1].strip()):
                row[-1] = graded_at.replace(tzinfo=self.timezone).isoformat(" ", "minutes")
        return encode_csv(upload, self.table.delimiter)


def parse_moodle_sheet(table: Table) -> MoodleSheet | None:
    id_column = table.find_column("Identifier") or 0
    if sum(map(bool, table.header)) < 5 or _PARTICIPANT.fullmatch(table.get_cell(0, id_column)):
        return None
    cells = {row: table.get_cell(row, id_column) for row in table.body}
    user_ids = {row: m[1] for row, cell in cells.items() if (m := _PARTICIPANT.fullmatch(cell))}
    if not user_ids or not (layout := _find_layout(table, list(user_ids))):
        return None
    overrides = _find_overrides({row: table.get_cell(row, layout.due_date) for row in user_ids})
    records = [
        _parse_record(table, layout, row, user_id, overrides.get(row))
        for row, user_id in user_ids.items()
    ]
    students = [_create_student(table, layout, record) for record in records]
    maxima = {row: cell for row in user_ids if (cell := table.get_cell(row, layout.max_grade))}
    distinct_maxima = {parse_number(cell) or cell for cell in maxima.values()}
    if layout.grade is None or layout.max_grade is None or len(distinct_maxima) != 1:
        return MoodleSheet(table, students, [], layout)
    title = table.get_cell(0, layout.grade)
    column = Column(layout.grade, title, title, (min(maxima), layout.max_grade))
    return MoodleSheet(table, students, [column], layout)


def _find_layout(table: Table, rows: list[int]) -> _Layout | None:
    find = table.find_column
    if (identifier := find("Identifier")) is not None:
        return _Layout(
            identifier,
            grade=find("Grade"),
            max_grade=find("Maximum grade"),
            name=find("Full name"),
            details=[find("ID number"), find("Username"), find("Email address")],
            groups=[find("Group")],
            status=find("Status"),
            due_date=find("Due date"),
            is_editable=find("Grade can be changed"),
            submitted_at=find("Last modified (submission)"),
            graded_at=find("Last modified (grade)"),
        )
    columns = [[table.get_cell(row, index) for row in rows] for index in range(len(table.header))]
    if not (grade := _find_grade_column(columns)):
        return None
    # The order is: name, details, status, three dates if there are overrides, group, marker.
    separator_counts = {n: sum(" -" in cell for cell in columns[n]) for n in range(1, grade)}
    status = max(separator_counts, key=separator_counts.__getitem__)
    status = status if separator_counts[status] else 0
    modified = [
        index
        for index in range(grade + 2, len(columns))
        if all(cell == "-" or _has_date(cell) for cell in columns[index])
    ]
    due_date = status + 2
    has_overrides = status and due_date < grade and any(map(_has_date, columns[due_date]))
    first_group = status + 1 + 3 * bool(has_overrides) if status else max(2, grade - 2)
    return _Layout(
        0,
        grade=grade,
        max_grade=grade + 1,
        name=1 if grade > 2 and status != 1 else None,
        details=[*range(2, status or grade - 1)],
        groups=[*range(first_group, grade)],
        status=status or None,
        due_date=due_date if has_overrides else None,
        is_editable=modified[0] - 1 if modified else None,
        submitted_at=modified[0] if len(modified) > 1 else None,
        graded_at=modified[:2][-1] if modified else None,
    )


def _has_date(text: str) -> bool:
    """Look for a day, a year, an hour and a minute, in any format. A duration has two numbers."""
    return len(re.findall(r"\d+", text)) >= 4


def _find_grade_column(columns: list[list[str]]) -> int | None:
    """Find the column that is followed by a maximum, the same for everyone, and then by words."""
    numbers = [{parse_number(cell) for cell in column if cell} for column in columns]
    for index in reversed(range(2, len(columns) - 2)):
        if (
            all(re.fullmatch(r"[-\d.,]*", cell) for cell in columns[index])
            and all(columns[index + 1])
            and len(numbers[index + 1]) == 1
            and None not in numbers[index + 1]
            and numbers[index + 2] <= {None}
        ):
            return index
    return None


def _parse_record(
    table: Table, layout: _Layout, row: int, user_id: str, override: str | None
) -> LmsRecord:
    # In any language, a detail with a date is an extension, and one with a duration says "late".
    state, *details = _STATUS_SEPARATOR.split(table.get_cell(row, layout.status))
    extension = next(filter(_has_date, details), "")
    is_late = any(re.search(r"\d", part) for part in details if part != extension)
    due_text = _EXTENSION_WORDS.sub("", extension).strip() or override
    due_date = parse_lms_date(due_text or "")
    timestamp = parse_lms_date(table.get_cell(row, layout.submitted_at))
    if due_text is not None and not due_date:  # Unreadable, or an override with no due date.
        timestamp = None  # With neither a time nor a late flag, the score waits.
    return LmsRecord(
        MOODLE,
        user_id,
        row,
        timestamp=timestamp,
        due_date=due_date,
        is_late=is_late if timestamp else None,
        is_draft=bool(_DRAFT.search(state)),
    )


def _find_overrides(due_dates: dict[int, str]) -> dict[int, str]:
    """Drop the assignment's own due date, which is the earliest and the most common."""
    earliest = min(
        due_dates.values(), key=lambda text: (bool(text), parse_lms_date(text) or datetime.max)
    )
    is_default = earliest in multimode(due_dates.values())
    return {row: text for row, text in due_dates.items() if not (is_default and text == earliest)}


def _create_student(table: Table, layout: _Layout, record: LmsRecord) -> Student:
    row = record.row_index
    aliases = tuple(filter(None, (table.get_id(row, column) for column in layout.details)))
    return Student(
        f"{MOODLE}:{record.user_id}",
        aliases[0] if aliases else record.user_id,
        table.get_cell(row, layout.name),
        aliases,
        tuple(filter(None, (table.get_cell(row, column) for column in layout.groups))),
        record,
    )
