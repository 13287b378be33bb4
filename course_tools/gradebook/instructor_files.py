"""Reading adjustments.csv, adjustments/*.csv and matches.csv. No command writes them."""

import csv
import re
from dataclasses import dataclass, replace
from pathlib import Path

from course_lib.i18n import _
from course_tools.config.course import CourseConfig
from course_tools.models import ADJUSTMENT_COLUMNS
from course_tools.utils.errors import CourseError
from course_tools.utils.table_reader import Table, read_table

ADJUSTMENTS_FILENAME = "adjustments.csv"
ADJUSTMENTS_DIRECTORY = "adjustments"
MATCHES_FILENAME = "matches.csv"
_REQUIRED_COLUMNS = ADJUSTMENT_COLUMNS[:4]


@dataclass(frozen=True)
class Location:
    path: Path
    filename: str  # From the class folder.
    line_number: int

    def __str__(self) -> str:
        prefix = "" if self.filename == ADJUSTMENTS_FILENAME else f"{self.filename}:"
        return f"{prefix}{self.line_number}"

    def create_error(self, problem: str) -> CourseError:
        return CourseError.at_line(self.path, self.line_number, problem)


@dataclass(frozen=True)
class AdjustmentRow:
    location: Location
    student: str
    question: str
    points: str
    comment: str
    attempt: str


@dataclass(frozen=True)
class MatchRow:
    location: Location
    file: str
    student: str


def read_adjustments(config: CourseConfig) -> list[AdjustmentRow]:
    """Read every adjustments file. One under a similar name is an error, not ignored."""
    if not config.is_class_folder:
        return []
    directory = config.directory
    main_path, others = directory / ADJUSTMENTS_FILENAME, directory / ADJUSTMENTS_DIRECTORY
    paths = [path for path in sorted(others.rglob("[!.~]*")) if path.is_file()]
    unread = [path for path in paths if path.suffix.lower() != ".csv"]
    if main_path.exists():
        paths.insert(0, main_path)
    else:
        unread += [path for path in directory.glob("[Aa]djustment*") if path != others]
    for path in unread:
        name = path.with_suffix(".csv").name if path in paths else ADJUSTMENTS_FILENAME
        problem = _("{other} is not read. Save it as {name}, of the type CSV.")
        raise CourseError(problem.format(other=path, name=name))
    _validate_no_numbered_copies(paths)
    expected_format = _("The first line must be: {header}").format(
        header=",".join(_REQUIRED_COLUMNS)
    )
    tables = (
        read_table(p, _accept_adjustments, expected_format) for p in paths if p.stat().st_size
    )
    return [_parse_adjustment(table, row, directory) for table in tables for row in table.body]


def read_matches(config: CourseConfig) -> list[MatchRow]:
    path = config.directory / MATCHES_FILENAME
    if not (config.is_class_folder and path.exists() and path.stat().st_size):
        return []

    def parse_rows(table: Table) -> list[MatchRow] | None:
        file, student = table.find_column("file"), table.find_column("student")
        if file is None or student is None:
            return None
        return [
            MatchRow(
                _get_location(table, row, config.directory),
                table.get_id(row, file),
                table.get_id(row, student),
            )
            for row in table.body
        ]

    return read_table(
        path, parse_rows, _("The first line must be: {header}").format(header="file,student")
    )


def _validate_no_numbered_copies(paths: list[Path]) -> None:
    """A browser saves a second download as "name (1).csv". Both versions' comments would apply."""
    by_name: dict[Path, Path] = {}
    for path in paths:
        other = by_name.setdefault(
            path.with_name(re.sub(r" ?\(\d+\)(?=\.\w+$)", "", path.name)), path
        )
        if other != path:
            problem = _(
                "{path} and {other} look like two versions of one file. Delete the older one, "
                "or rename one if they are from different graders."
            )
            raise CourseError(problem.format(path=path, other=other))


def _get_location(table: Table, row: int, directory: Path) -> Location:
    return Location(
        table.path, table.path.relative_to(directory).as_posix(), table.line_numbers[row]
    )


def _accept_adjustments(table: Table) -> Table | None:
    if not set(_REQUIRED_COLUMNS) <= set(table.header):
        return None
    return replace(table, rows=[_split_pasted_row(row) for row in table.rows])


def _split_pasted_row(row: list[str]) -> list[str]:
    """A line pasted into Excel lands in one cell, and cells copied out of it have tabs."""
    if "".join(row[1:]).strip() and "\t" not in row[0].strip():
        return row
    line = ",".join(row).rstrip(",")
    return next(csv.reader([line], delimiter="\t" if "\t" in line else ","), row)


def _parse_adjustment(table: Table, row: int, directory: Path) -> AdjustmentRow:
    student, question, points, comment = map(table.header.index, _REQUIRED_COLUMNS)
    cells, width, delimiter = table.rows[row], len(table.header), table.delimiter
    embedded_row = rf"\n[^\n]*{delimiter}[^\n]*{delimiter}(?:[\d.]*|excused){delimiter}"
    if any(re.search(embedded_row, cell) for cell in cells):
        raise table.create_error(row, _("A quotation mark is opened here and never closed."))
    comment_cells, attempt = (
        cells[comment : comment + 1],
        table.get_cell(row, table.find_column("attempt")),
    )
    if "".join(cells[width:]).strip():  # Typed with no quotes around the comment.
        if comment != width - 1 or comment_cells[0].isdecimal():
            problem = _(
                "There are more cells than in the header. Write 1.5 for one and a half points."
            )
            raise table.create_error(row, problem)
        comment_cells = cells[comment:]
        if not attempt and re.fullmatch(r"A[0-9a-f]{7,12}", cells[-1].strip()):
            attempt = comment_cells.pop().strip()  # The header predates the attempt column.
    text = delimiter.join(comment_cells).replace("\r\n", "\n").strip()
    return AdjustmentRow(
        _get_location(table, row, directory),
        table.get_id(row, student),
        table.get_cell(row, question),
        table.get_cell(row, points),
        re.sub(r"(^|;)'(?=[ \"]*[-=+@－＝＋＠])", r"\1", text),  # Undoes `escape_cell`.
        attempt,
    )
