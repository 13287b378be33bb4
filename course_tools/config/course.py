"""The class folder, and what its `course.toml` says. Every file and every key is optional."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from packaging.requirements import InvalidRequirement, Requirement

from course_lib.i18n import LANGUAGES, _
from course_lib.material import material_dir
from course_tools.config.toml import Section, read_toml
from course_tools.utils.errors import CourseError

CONFIG_FILENAME = "course.toml"
MAX_POINTS = 1000


@dataclass(frozen=True)
class Assignment:
    """One `[[assignment]]`: a group of exercises. Only grading checks that they exist."""

    name: str
    exercises: tuple[str, ...]  # As written: "02" or "02_precision_recall".
    due: datetime | None = None
    column: str = ""
    late_penalty: float = 0
    points: Mapping[str, float] = frozendict()  # By question ID.
    collected: bool | None = None  # By default, the submissions decide.
    keep_scores: bool = False  # Whether scores from an earlier key stay final.
    section: Section = field(default=Section(Path(CONFIG_FILENAME)), repr=False, compare=False)


@dataclass(frozen=True)
class CourseConfig:
    directory: Path = Path()
    is_class_folder: bool = False  # Whether `directory` has a course.toml.
    name: str = ""
    language: str | None = None
    roster: Path | None = None
    timezone: ZoneInfo | None = None
    packages: tuple[str, ...] = ()  # Requirements, such as "seaborn>=0.13".
    assignments: tuple[Assignment, ...] = ()

    @property
    def own_material(self) -> Path | None:
        """Where the instructor's own sources are built, unless that is a checkout of the course."""
        is_separate = self.is_class_folder and self.directory.resolve() != material_dir()
        return self.directory if is_separate else None

    def get_points(self, exercise: str) -> Mapping[str, float]:
        """Return the `points` of the assignment that has `exercise`, a set's or an exam's name."""
        spellings = {exercise, exercise[:2]} if exercise[0].isdecimal() else {exercise}
        for assignment in self.assignments:
            if not spellings.isdisjoint(map(str.casefold, assignment.exercises)):
                return assignment.points
        return {}


def load_config(directory: Path = Path()) -> CourseConfig:
    """Read the course.toml in `directory`, or return the defaults if there is none."""
    if not (directory / CONFIG_FILENAME).exists():
        return CourseConfig(directory)
    section = read_toml(directory / CONFIG_FILENAME)
    values = section.parse_values(
        {
            "name": _parse_text,
            "language": _parse_language,
            "roster": lambda value: directory / Path(_parse_text(value)).expanduser(),
            "timezone": _parse_timezone,
            "packages": _parse_packages,
            "assignment": _validate_tables,
        }
    )
    values.pop("assignment", None)
    if (roster := values.get("roster")) and not roster.is_file():
        raise section.create_error(_("There is no file {path}.").format(path=roster), "roster")
    assignments: dict[str, Assignment] = {}
    for assignment in map(_parse_assignment, section.get_tables("assignment")):
        if assignments.setdefault(assignment.name.casefold(), assignment) is not assignment:
            problem = _('There is already an assignment called "{name}".')
            raise assignment.section.create_error(problem.format(name=assignment.name), "name")
    return CourseConfig(directory, True, assignments=tuple(assignments.values()), **values)


def parse_due_date(value: Any) -> datetime:
    """Parse a time, or a date, which lasts until its last minute.

    >>> parse_due_date("2027-03-08")
    datetime.datetime(2027, 3, 8, 23, 59)
    """
    if isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\d", value):
        with suppress(ValueError):
            value = (date if len(value) == len("2027-03-08") else datetime).fromisoformat(value)
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time(23, 59))
    raise CourseError(_("Write a day as 2027-03-08, or a time as 2027-03-08T23:59:00."))


def parse_question_id(text: str) -> str:
    """Return the question ID that `text` spells, or "" if it spells none.

    >>> parse_question_id("Q2.3"), parse_question_id("week1")
    ('02.3', '')
    """
    match = re.fullmatch(r"(?:[Qq] ?)?(\d{1,2})[.,](\d+)", text)
    return f"{match[1]:0>2}.{match[2]}" if match else ""


def _parse_assignment(section: Section) -> Assignment:
    values = section.parse_values(
        {
            "name": _parse_text,
            "sets": _parse_exercises,
            "due": parse_due_date,
            "column": _parse_text,
            "late_penalty": _parse_fraction,
            "points": _parse_points,
            "collected": _parse_boolean,
            "keep_scores": _parse_boolean,
        }
    )
    if not (exercises := values.pop("sets", ())):
        problem = _('Say which sets this assignment has, such as sets = ["01", "02"].')
        raise section.create_error(problem)
    values.setdefault("name", "+".join(exercises))
    return Assignment(exercises=exercises, section=section, **values)


def _parse_text(value: Any) -> str:
    if not isinstance(value, str) or not value.strip() or not value.isprintable():
        raise CourseError(_("Give one line of text, in quotes."))
    return value.strip()


def _parse_boolean(value: Any) -> bool:
    if not isinstance(value, bool):
        raise CourseError(_("Choose one of: {choices}.").format(choices="true, false"))
    return value


def _parse_language(value: Any) -> str:
    if not isinstance(value, str) or value not in LANGUAGES:
        raise CourseError(_("Choose one of: {choices}.").format(choices=", ".join(LANGUAGES)))
    return value


def _parse_timezone(value: Any) -> ZoneInfo:
    try:
        return ZoneInfo(_parse_text(value))
    except ZoneInfoNotFoundError, ValueError, OSError:
        problem = _('Name a time zone by its region and city, such as "Asia/Seoul".')
        raise CourseError(problem) from None


def _parse_packages(value: Any) -> tuple[str, ...]:
    packages = value if isinstance(value, list) else [value]
    try:
        return tuple(str(Requirement(_parse_text(package))) for package in packages)
    except InvalidRequirement:
        raise CourseError(_('List package names, such as ["seaborn", "xgboost>=3"].')) from None


def _validate_tables(value: Any) -> None:
    if not (isinstance(value, list) and all(isinstance(table, dict) for table in value)):
        raise CourseError(_("Start each assignment with the line [[assignment]]."))


def _parse_exercises(value: Any) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if not names or not all(type(name) in (str, int) for name in names):
        raise CourseError(_('Say which sets this assignment has, such as sets = ["01", "02"].'))
    return tuple(_parse_text(str(name)).zfill(2) for name in names)


def _is_in_range(value: Any, maximum: float) -> bool:
    return type(value) in (int, float) and math.isfinite(value) and 0 <= value <= maximum


def _parse_fraction(value: Any) -> float:
    if not _is_in_range(value, 1):
        raise CourseError(_("Give a share from 0 to 1. For a fifth of the score, write 0.2."))
    return float(value)


def _parse_points(value: Any) -> Mapping[str, float]:
    if isinstance(value, dict) and all(_is_in_range(n, MAX_POINTS) for n in value.values()):
        points = frozendict({parse_question_id(text): n for text, n in value.items()})
        if "" not in points:
            return points
    problem = _("Give each question, in quotes, from 0 to {limit} points: {example}")
    raise CourseError(problem.format(limit=MAX_POINTS, example='{ "02.6" = 0, "02.7" = 2 }'))
