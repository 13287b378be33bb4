"""Reading a TOML file so that every error names a line."""

import tomllib
from bisect import bisect_left
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from course_lib.i18n import _
from course_tools.utils.errors import CourseError

MAX_KB = 100
KeyPath = tuple[str | int, ...]  # Such as ("assignment", 0, "due").


@dataclass(frozen=True)
class Section:
    """The whole file, or one of its tables."""

    path: Path
    text: str = ""
    values: dict[str, Any] = field(default_factory=dict)
    key_path: KeyPath = ()

    def parse_values(self, parsers: Mapping[str, Callable[[Any], Any]]) -> dict[str, Any]:
        """Pass each value through the parser of its key, which may raise `CourseError`."""
        parsed = {}
        for key, value in self.values.items():
            if key not in parsers:
                problem = _('"{key}" is not a key here. Choose from: {choices}.')
                choices = get_close_matches(key.lower(), parsers, n=1, cutoff=0.7) or parsers
                raise self.create_error(problem.format(key=key, choices=", ".join(choices)), key)
            try:
                parsed[key] = parsers[key](value)
            except CourseError as error:
                raise self.create_error(f"{key}: {error}", key) from None
        return parsed

    def get_tables(self, key: str) -> list[Section]:
        """Return each `[[key]]`."""
        return [
            Section(self.path, self.text, values, (*self.key_path, key, index))
            for index, values in enumerate(self.values.get(key, ()))
        ]

    def create_error(self, problem: str, *keys: str) -> CourseError:
        """Create an error at the line of the value under `keys`, or of this section."""
        line = _find_line(self.text, (*self.key_path, *keys))
        return CourseError.at_line(self.path, line, problem)


def read_toml(path: Path) -> Section:
    if path.stat().st_size > MAX_KB * 1000:
        problem = _("This file is larger than {limit} kB.").format(limit=MAX_KB)
        raise CourseError(f"{path}: {problem}")
    try:
        text = path.read_text("utf-8-sig")
        return Section(path, text, tomllib.loads(text))
    except UnicodeDecodeError:
        problem = _("Save this file in the encoding UTF-8.")
        raise CourseError(f"{path}: {problem}") from None
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        line = min(error.lineno, len(lines))
        problem = _(
            'This is not valid TOML: {error}. Text goes in straight quotes, "like this", and a '
            "time is written as 2027-03-08T23:59:00."
        ).format(error=error.msg)
        raise CourseError.at_line(path, line, f"{problem}\n    {lines[line - 1]}") from None


def _find_line(text: str, key_path: KeyPath) -> int:
    """Return the first line at which `key_path` is defined: `tomllib` keeps no positions."""
    lines = text.split("\n")

    def is_defined_by(line: int) -> bool:
        for end in range(line, len(lines) + 1):  # A value may span several lines.
            with suppress(tomllib.TOMLDecodeError):
                return _has_key_path(tomllib.loads("\n".join(lines[:end])), key_path)
        return True

    return bisect_left(range(1, len(lines) + 1), True, key=is_defined_by) + 1


def _has_key_path(value: Any, key_path: KeyPath) -> bool:
    try:
        for key in key_path:
            value = value[key]
    except LookupError:
        return False
    return True
