"""Reading a CSV or Excel file from an instructor."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile, ZipFile

lazy from python_calamine import CalamineError, CalamineWorkbook

from course_lib.i18n import _
from course_tools.messages import Code, create_message
from course_tools.utils.errors import CourseError
from course_tools.utils.limits import FILE_MB, MB
from course_tools.utils.names import split_words
from course_tools.utils.text import detect_encoding, strip_control_characters

# What Excel writes, apart from UTF-8, on Korean and Western systems.
_ENCODINGS = ["utf_16", "cp949", "cp1252"]
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
# Titles, notes and Excel's "sep=" line may stand above the header.
_MAX_ROWS_ABOVE_HEADER = 10
# Three digits after the separator could be thousands, so they do not match.
NUMBER_PATTERN = re.compile(r"\d+(?:([.,])(?:\d{1,2}|\d{4,}))?")
# Spreadsheets keep an ID as text with '271 or ="271", Brightspace with #271. 271.0 is a float.
_ID_PATTERN = re.compile(r"""="(.*)"|['’#](.+)|(\d+)[.,]00?""")


@dataclass(frozen=True)
class Table:
    path: Path
    delimiter: str
    rows: list[list[str]]  # The header and every non-empty row, as read.
    line_numbers: list[int]  # Where each row starts in the file.

    @cached_property
    def header(self) -> list[str]:
        return [_clean_cell(title).casefold() for title in self.rows[0]]

    @property
    def body(self) -> range:
        return range(1, len(self.rows))

    def find_column(self, *titles: str) -> int | None:
        """Return the index of the first of `titles`, ignoring case, spaces and punctuation."""
        keys = ["".join(split_words(title)) for title in self.header]
        expected = ("".join(split_words(title)) for title in titles)
        return next((keys.index(key) for key in expected if key in keys), None)

    def get_cell(self, row: int, column: int | None) -> str:
        """Return a cell with normalized spaces, or "" if the row or the table lacks `column`."""
        cells = self.rows[row]
        return _clean_cell(cells[column]) if column is not None and column < len(cells) else ""

    def get_id(self, row: int, column: int | None) -> str:
        """Return an ID without the wrapper or number format that a spreadsheet gave it."""
        cell = self.get_cell(row, column)
        match = _ID_PATTERN.fullmatch(cell)
        return "".join(match.groups("")).strip() if match else cell

    def create_error(self, row: int, problem: str) -> CourseError:
        return CourseError.at_line(self.path, self.line_numbers[row], problem)


def parse_number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if NUMBER_PATTERN.fullmatch(cell) else None


def read_table[Content](
    path: Path, parse: Callable[[Table], Content | None], expected_format: str
) -> Content:
    """Try each header row and delimiter until `parse` returns a result other than None.

    If it never does, raise `CourseError` with the message `expected_format`.
    """
    _validate_size(path, path.stat().st_size)
    is_workbook = path.suffix.lower() in _WORKBOOK_SUFFIXES
    for delimiter, numbered_rows in _read_workbook(path) if is_workbook else _read_csv(path):
        rows = {number: row for number, row in numbered_rows.items() if "".join(row).strip()}
        for start in range(min(len(rows), _MAX_ROWS_ABOVE_HEADER + 1)):
            table = Table(path, delimiter, [*rows.values()][start:], [*rows][start:])
            if (content := parse(table)) is not None:
                return content
    raise CourseError(f"{path}: {expected_format}")


def _validate_size(path: Path, size: int) -> None:
    if size > FILE_MB * MB:
        problem = create_message(Code.FILE_TOO_LARGE, file_mb=FILE_MB).translate()
        raise CourseError(f"{path}: {problem}")


def _create_format_error(path: Path) -> CourseError:
    problem = _('This is not a CSV file. In Excel, save it as "CSV UTF-8".')
    return CourseError(f"{path}: {problem}")


def _read_csv(path: Path) -> Iterator[tuple[str, dict[int, list[str]]]]:
    content = path.read_bytes()
    text = content.decode(detect_encoding(content, _ENCODINGS), "replace").removeprefix("\ufeff")
    if "\0" in text:
        raise _create_format_error(path)
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        rows, line_number = {}, 1
        try:
            for row in reader:
                rows[line_number], line_number = row, reader.line_num + 1
        except csv.Error as error:
            raise CourseError(f"{path}: {error}") from None
        yield delimiter, rows


def _read_workbook(path: Path) -> Iterator[tuple[str, dict[int, list[str]]]]:
    try:
        if path.suffix.lower() != ".xls":
            with ZipFile(path) as archive:
                _validate_size(path, sum(entry.file_size for entry in archive.infolist()))
        with CalamineWorkbook.from_path(path) as workbook:
            sheets = (
                workbook.get_sheet_by_name(name, load_merged_cells=False)
                for name in workbook.sheet_names
            )
            tables = [sheet.to_python(skip_empty_area=False) for sheet in sheets]
    except BadZipFile, CalamineError:
        raise _create_format_error(path) from None
    for rows in tables:
        yield ",", {number: [*map(_format_cell, row)] for number, row in enumerate(rows, 1)}


def _format_cell(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _clean_cell(cell: str) -> str:
    return " ".join(strip_control_characters(unicodedata.normalize("NFKC", cell)).split())
