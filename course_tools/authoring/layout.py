"""The rules for the names and locations of source files, so that none is silently ignored."""

import re
from pathlib import Path

from course_lib.i18n import _
from course_lib.material import get_unit_number, material_dir
from course_tools.config.course import CourseConfig
from course_tools.syllabus import (
    SOURCE_SUFFIXES,
    UNITS,
    is_lesson,
    list_exercise_sources,
    list_lesson_sources,
)
from course_tools.utils.errors import CourseError

_UNIT_NAME = re.compile(r"[0-9]{2}_[\w-]+")
_UNSUPPORTED_SUFFIXES = (".md", ".qmd", ".rmd")


def list_sources(root: Path) -> list[Path]:
    """List the lesson sources and then the exercise sources in `root`."""
    return [*list_lesson_sources(root), *list_exercise_sources(root)]


def list_drafts(root: Path) -> list[Path]:
    """List the source files that an underscore at the start of a name excludes."""
    return [path for path in _list_candidates(root) if _has_prefix(path, root, "_")]


def require_class_folder(config: CourseConfig) -> Path:
    """Return the class folder, or raise `CourseError` if the current directory is not one."""
    if not config.own_material:
        raise _create_class_folder_error()
    return config.own_material


def find_layout_errors(config: CourseConfig) -> dict[Path, CourseError]:
    """Return an error for each file in the class's or the course's `sources/` that is not built."""
    root = config.own_material or material_dir()
    sources = list_sources(root)
    problems = {
        path: _diagnose_name(path, root, sources) if path in sources else _diagnose_location(path)
        for path in _list_candidates(root)
        if not _has_prefix(path, root, "_")
    }
    errors = {path: CourseError(f"{path}: {text}") for path, text in problems.items() if text}
    is_checkout = (config.directory / "course_tools").is_dir()
    if not (config.is_class_folder or is_checkout):
        for path in list_sources(config.directory):
            if _UNIT_NAME.fullmatch(path.stem):
                errors[path] = CourseError(f"{path}: {_create_class_folder_error()}")
    return errors


def _create_class_folder_error() -> CourseError:
    return CourseError(
        _(
            "Your own lessons and exercises need a class folder, apart from the course itself. "
            "To make one, put a file course.toml in it. The file may be empty."
        )
    )


def _list_candidates(root: Path) -> list[Path]:
    """List every file in `sources/` that looks like a source, such as 21_name.py.txt."""
    return [
        path
        for path in sorted(root.glob("sources/**/*"))
        if path.is_file() and not _has_prefix(path, root, ".")
        if any(suffix.lower() in SOURCE_SUFFIXES for suffix in path.suffixes)
        or (path.suffix.lower() in _UNSUPPORTED_SUFFIXES and _UNIT_NAME.match(path.name))
    ]


def _has_prefix(path: Path, root: Path, prefix: str) -> bool:
    return any(part.startswith(prefix) for part in path.relative_to(root).parts)


def _diagnose_location(path: Path) -> str:
    if path.suffix == ".ipynb" and (twin := path.with_suffix(".py")).exists():
        return _("{other} has the same name. Keep one of the two.").format(other=twin.name)
    return _(
        "This file is not built. A source is a .py or .ipynb file: a lesson in sources/lessons/, "
        "or an exercise set in sources/, sources/exercises/ or sources/exams/. To exclude a file "
        "or folder, start its name with an underscore."
    )


def _diagnose_name(source: Path, root: Path, sources: list[Path]) -> str:
    is_course_unit = source.stem in UNITS and (is_lesson(source) or root == material_dir())
    if not (is_course_unit or _UNIT_NAME.fullmatch(source.stem)):
        return _("Name a source with two digits, an underscore and words, such as 20_spam.py.")
    number = get_unit_number(source.stem)
    others = [s for s in sources if s != source and is_lesson(s) == is_lesson(source)]
    owners = [str(other) for other in others if get_unit_number(other.stem) == number]
    # A built set keeps a number that a later release of the course also uses.
    if not (is_course_unit or (root / "keys" / f"{source.stem}.json").exists()):
        owners = [unit for unit in UNITS if get_unit_number(unit) == number] + owners
    elif is_course_unit and is_lesson(source):
        return ""  # The other lesson with this number has the error.
    if not owners:
        return ""
    problem = _("The number {number} belongs to {other}. Choose a free one from 20 to 99.")
    if is_lesson(source) and owners[0] in UNITS:
        problem += " " + _("To change that lesson, run `course edit {number}`.")
    return problem.format(number=number, other=owners[0])
