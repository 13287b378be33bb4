"""The interface of an LMS adapter, and of its gradebook sheet."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Protocol

from course_lib.i18n import _
from course_tools.models import LmsUpload, PathParts, Student, StudentMatch
from course_tools.roster import Roster
from course_tools.utils.names import contains_name, normalize_name
from course_tools.utils.table_reader import NUMBER_PATTERN, Table, parse_number


@dataclass(frozen=True, eq=False)
class InputFile:
    """A file among the inputs, before its student is known."""

    parts: PathParts  # The directories and zips that lead to it, then its own name.
    path: Path | None = None
    exercise: str = ""  # Empty if it is not an exercise.
    typed_name: str = ""  # These two are from the name-and-ID cell.
    typed_id: str = ""
    root_depth: int = 0  # 1 if its first part is the one directory or zip that holds every file.

    @property
    def relative_parts(self) -> PathParts:
        return self.parts[self.root_depth :]

    @property
    def typed_text(self) -> str:
        return f"{self.typed_name} {self.typed_id}".strip()

    def matches_typed_id(self, text: str) -> bool:
        """Return whether `text`, from outside the notebook, has the ID in its cell."""
        key = normalize_name(self.typed_id)
        return bool(key) and (
            normalize_name(text) == key or (len(key) > 4 and contains_name(text, self.typed_id))
        )

    def matches_cell(self, text: str) -> bool:
        """Return whether `text` has the ID or the name in its cell, or is part of that name."""
        name = self.typed_name
        return self.matches_typed_id(text) or contains_name(text, name) or contains_name(name, text)


Matches = dict[InputFile, StudentMatch]


def repeats_exercise(files: Iterable[InputFile]) -> bool:
    counts = Counter(file.exercise for file in files if file.exercise)
    return any(count > 1 for count in counts.values())


@dataclass(frozen=True)
class Column:
    index: int
    title: str  # As the LMS wrote it.
    name: str  # As the instructor knows it.
    max_score_cell: tuple[int, int] | None  # A row index and a column index.


@dataclass(frozen=True)
class Sheet(ABC):
    """A gradebook that an LMS exported."""

    table: Table
    students: list[Student]
    columns: list[Column]
    timezone: tzinfo | None = field(default=None, kw_only=True)  # Of the times in `table`.

    platform: ClassVar[str]
    is_single_assignment: ClassVar[bool]
    excused_value: ClassVar[str] = ""  # Empty if a cell cannot say "excused".

    @abstractmethod
    def explain_missing_column(self) -> str: ...

    @abstractmethod
    def encode_upload(self, rows: list[list[str]], filled_columns: list[Column]) -> bytes:
        """Return the file to upload, given all `rows` with the scores filled in."""

    @abstractmethod
    def describe_upload(self, path: Path) -> str:
        """Return the instruction for uploading the file at `path`."""

    @cached_property
    def row_indexes(self) -> dict[str, int]:
        """The row of each user ID."""
        return {each.lms.user_id: each.lms.row_index for each in self.students if each.lms}

    def find_row(self, student: Student) -> int | None:
        """Return the index of the row of `student`, or None if this sheet has none."""
        record = student.lms
        is_own_platform = record and record.platform == self.platform
        return self.row_indexes.get(record.user_id) if record and is_own_platform else None

    def is_locked(self, row_index: int) -> bool:
        return False

    def get_max_score(self, column: Column) -> float | None:
        """Return what `column` is out of, or None if the sheet does not say."""
        cell = self.table.get_cell(*column.max_score_cell) if column.max_score_cell else ""
        if column.max_score_cell and cell and parse_number(cell) is None:
            problem = _("The points of {column} are not a plain number: {value!r}.")
            problem = problem.format(column=column.name, value=cell)
            raise self.table.create_error(column.max_score_cell[0], problem)
        return parse_number(cell)

    @property
    def decimal_separator(self) -> str:
        """The one that the sheet's own numbers use, or else the one that suits its delimiter."""
        first = self.columns[0].index
        cells = (cell.strip() for row in self.table.rows for cell in row[first:])
        separators = (match[1] for cell in cells if (match := NUMBER_PATTERN.fullmatch(cell)))
        return next(filter(None, separators), "," if self.table.delimiter == ";" else ".")


class LmsAdapter(Protocol):
    """What is particular to one LMS. An adapter inherits the defaults that apply to it."""

    name: str
    has_stable_user_id: bool = True  # Whether a student keeps one ID in every assignment.

    def parse_paths(
        self, files: list[InputFile], depth: int, roster: Roster, is_explicit: bool
    ) -> Matches:
        """Match the files whose part at `depth` this LMS named. `is_explicit`: --layout says so."""

    def parse_sheet(self, table: Table) -> Sheet | None:
        """Return None unless `table` is this LMS's gradebook."""
        return None

    def get_upload_rank(self, upload: LmsUpload) -> str:
        """Return text that sorts one student's uploads by time, or "" if nothing shows that."""
        return str(upload.timestamp or "")

    def describe_feedback_upload(self, path: Path) -> str:
        """Return the instruction for uploading the zip at `path`, or "" if the LMS takes none."""
        return ""

    def wrap_feedback(self, filename: str, page: bytes) -> bytes | None:
        """Return the content to upload as `filename`, or None if the LMS would not accept it."""
        return page if filename else None
