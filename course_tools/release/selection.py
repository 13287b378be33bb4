"""Selecting what students get, and validating it before it is released."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path, PurePosixPath

import nbformat
from nbformat import NotebookNode

from course_lib.i18n import _
from course_lib.material import PACKAGED_MATERIAL, get_unit_number
from course_tools.authoring.build import is_unmodified, validate_built
from course_tools.authoring.imports import validate_imports
from course_tools.authoring.layout import find_layout_errors
from course_tools.config.course import CourseConfig
from course_tools.lab.materials import Materials, Notebooks
from course_tools.syllabus import OPENING_LESSON, TITLES, UNITS, list_exercise_sources
from course_tools.utils.data_files import find_data_files, find_references, is_shareable
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files, write_files
from course_tools.utils.grouping import group_by


def find_materials(course_directory: Path, config: CourseConfig) -> Materials:
    """Return the course's and the class's units. Raise `CourseError` if a source is ignored."""
    if errors := find_layout_errors(config):
        raise CourseError("\n".join(map(str, errors.values())))
    return Materials(course_directory, config)


def parse_lessons(text: str, units: Iterable[str] = TITLES) -> list[str]:
    """Return the names of the `units` whose numbers `text` lists.

    >>> parse_lessons("1-2, 5")
    ['01_confusion_matrix', '02_precision_recall', '05_thresholds']
    """
    numbered = (unit for unit in units if get_unit_number(unit).isdecimal())
    names = group_by(numbered, lambda unit: int(get_unit_number(unit)))
    numbers = set[int]()
    for part in text.split(","):
        span = re.fullmatch(r"\s*(\d{1,3})\s*(?:[-–]\s*(\d{1,3})\s*)?", part)
        first, last = (int(span[1]), int(span[2] or span[1])) if span else (1, 0)
        if not (first <= last and first in names and last in names):
            problem = _(
                "{part!r} is no lesson or range of lessons. Write, for example, 1-7 or 1,2,5, "
                "with these numbers: {numbers}."
            )
            choices = ", ".join(map(str, sorted(names)))
            raise CourseError(problem.format(part=part.strip(), numbers=choices))
        numbers.update(range(first, last + 1))
    return [*names[number] for number in sorted(numbers & set(names))]


def select_units(lessons: str | None, materials: Materials) -> list[str]:
    """Return the units that the --lessons value `lessons` names, or all but the exam sets."""
    if lessons is None:
        return [unit for unit in materials.units if unit not in materials.exam_units]
    units = parse_lessons(lessons, materials.units)
    for unit in materials.exam_units.intersection(units):
        problem = _("{unit} is in sources/exams/, so it goes only into an --exam.")
        raise CourseError(problem.format(unit=unit))
    return units


def stage_material(
    materials: Materials, language: str, units: Sequence[str], output_directory: Path
) -> Notebooks:
    """Write the student files of `units` to a new `output_directory`, and list its notebooks.

    The opening lesson and the unnumbered units, such as the cheat sheet, are always included.
    """
    units = [OPENING_LESSON, *units, *(unit for unit in UNITS if unit not in TITLES)]
    validate_units(materials, language, units)
    write_files(materials.read_files(language, units), output_directory)
    return materials.list_notebooks(language, units)


def validate_units(materials: Materials, language: str, units: Collection[str]) -> None:
    """Raise `CourseError` if a notebook of `units` is stale or modified, or would fail or leak."""
    for source, root in materials.sources.items():
        if source.stem in units and root != PACKAGED_MATERIAL:
            if root == materials.config.own_material:
                validate_imports(source, materials.config.packages)
            validate_built(source, root, language)
    for notebook in materials.list_notebooks(language, units):
        root = materials.get_root(notebook)
        if not is_unmodified(root / notebook):
            problem = _(
                "{path} was edited after it was built, and might hold answers. Restore it, or "
                "edit its source and run `course build`."
            )
            raise CourseError(problem.format(path=root / notebook))
        for path in find_references(root, notebook).values():
            if not is_shareable(path):
                problem = _('{name} is not for students. If they need it, put it in "data/".')
                raise CourseError(f"{notebook}: {problem.format(name=path)}")


def validate_keys(root: Path, units: Sequence[str]) -> None:
    """Raise `CourseError` if the key of one of `units` in `root` is stale."""
    for source in list_exercise_sources(root):
        if source.stem in units:
            validate_built(source, root)


def read_student_notebook(root: Path, path: PurePosixPath) -> NotebookNode:
    """Read the notebook at `path` in `root`. Clear the outputs of an exercise."""
    notebook = nbformat.read(root / path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code" and path.parts[0] == "exercises":
            cell.update(outputs=[], execution_count=None)
    return notebook


def read_keys_and_data(root: Path, notebooks: Notebooks) -> Files:
    """Return the keys of `notebooks`, and their data files at the paths that they open."""
    keys = (PurePosixPath("keys", f"{notebook.stem}.json") for notebook in notebooks)
    origins = {key: key for key in keys if (root / key).is_file()}
    origins |= {**find_data_files(root, notebook) for notebook in notebooks}
    return {path: (root / origin).read_bytes() for path, origin in origins.items()}
