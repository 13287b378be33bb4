"""Writing CSV files that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from course_tools.utils.text import strip_control_characters

Row = Iterable[str | float]
# Where the list separator is a semicolon, Excel starts a new cell after one.
_FORMULA_START = re.compile(r'(^|;)(?=[ "]*[-=+@－＝＋＠])')


def format_points(points: float) -> str:
    """Format `points` with at most two decimals.

    >>> format_points(7.0), format_points(2 / 3), format_points(100), format_points(-1e-9)
    ('7', '0.67', '100', '0')
    """
    return f"{points:z.2f}".rstrip("0").rstrip(".")


def escape_cell(cell: str) -> str:
    """Put `cell` on one line, and keep a spreadsheet from reading any of it as a formula.

    >>> escape_cell("=1+1")
    "'=1+1"
    """
    return _FORMULA_START.sub(r"\1'", strip_control_characters(cell))


@lru_cache(maxsize=4096)
def _format_cell(cell: str | float) -> str:
    return escape_cell(cell) if isinstance(cell, str) else format_points(cell)


def encode_csv(rows: Iterable[Iterable[str]], delimiter: str = ",") -> bytes:
    """Encode `rows` unchanged, with the byte-order mark that Excel needs."""
    csv.writer(buffer := io.StringIO(), delimiter=delimiter).writerows(rows)
    return buffer.getvalue().encode("utf-8-sig", "replace")


def encode_table(header: Row, rows: Iterable[Row]) -> bytes:
    """Encode a table as CSV, escaping text and formatting numbers."""
    return encode_csv(map(_format_cell, row) for row in chain([header], rows))
