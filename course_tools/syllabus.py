"""The units of the course, and the paths of their sources and notebooks.

A unit's name is the file stem of its sources, notebooks and key.
"""

import re
import tomllib
from pathlib import Path, PurePosixPath
from typing import Any

from course_lib.i18n import N_, SOURCE_LANGUAGE, _, ngettext
from course_lib.material import get_unit_number, material_dir
from course_tools.utils.notebooks import read_notebook

TITLES = {
    "00_start_here": N_("Start here"),
    "01_confusion_matrix": N_("The confusion matrix"),
    "02_precision_recall": N_("Precision and recall"),
    "03_harmonic_mean": N_("The harmonic mean"),
    "04_f1_score": N_("The F1 score"),
    "05_thresholds": N_("Thresholds"),
    "06_pr_curves": N_("Precision–recall curves"),
    "07_comparing_classifiers": N_("Comparing classifiers"),
    "08_prevalence": N_("Prevalence"),
    "09_choosing_a_threshold": N_("Choosing a threshold"),
    "10_uncertainty": N_("Uncertainty"),
    "11_many_classes": N_("Many classes"),
    "12_capstone": N_("Capstone"),
    "13_spam_filter": N_("A spam filter"),
    "14_groups": N_("Groups"),
    "15_retrieval": N_("Retrieval"),
    "16_llm_judge": N_("An LLM as judge"),
}
CHEAT_SHEET = "cheat_sheet"
GLOSSARY = "glossary"
UNITS = (*TITLES, CHEAT_SHEET, GLOSSARY)
OPENING_LESSON = UNITS[0]
EXAM_PREFIX = "exam_"  # Prefixes each answer variable on a paper, so that none matches homework.
MODEL_ANSWERS = "model_answers"  # A directory in `keys/` for graders. Handouts omit it.
LESSON_SOURCES = "sources/lessons"
_EXAM_SOURCES = "sources/exams"
SOURCE_SUFFIXES = (".ipynb", ".py")


def read_project(root: Path) -> dict[str, Any]:
    """Return the pyproject.toml beside the notebooks of a checkout, installation or handout."""
    return tomllib.loads((root / "pyproject.toml").read_text("utf-8"))


def list_lesson_sources(root: Path) -> list[Path]:
    """List the lesson sources in `root`, a checkout or a class folder."""
    return _list_sources(root, LESSON_SOURCES)


def list_exercise_sources(root: Path) -> list[Path]:
    """List the sources of exercise sets in `root`, a checkout or a class folder."""
    return _list_sources(root, "sources", "sources/exercises", _EXAM_SOURCES)


def _list_sources(root: Path, *directories: str) -> list[Path]:
    sources = {  # A .py file takes precedence over an .ipynb file with the same stem.
        (path.stem, directory): path
        for directory in directories
        for suffix in SOURCE_SUFFIXES
        for path in root.glob(f"{directory}/[!._]*{suffix}")
    }
    return [path for _key, path in sorted(sources.items())]


def is_lesson(source: Path) -> bool:
    return source.parent.match(LESSON_SOURCES)


def is_for_exams(source: Path) -> bool:
    """Return whether `source` is an exercise set that no handout may contain."""
    return source.parent.match(_EXAM_SOURCES)


def get_notebook_path(kind: str, name: str, language: str) -> PurePosixPath:
    """Return the path of a built notebook. `kind` is "notebooks", "exercises" or "solutions".

    >>> str(get_notebook_path("exercises", "05_thresholds", "ko"))
    'exercises/ko/05_thresholds.ipynb'
    """
    return PurePosixPath(kind, "" if language == SOURCE_LANGUAGE else language, f"{name}.ipynb")


def list_student_notebooks(language: str) -> list[PurePosixPath]:
    """List the lessons and exercises in `language` that this copy of the course has."""
    kinds = "notebooks", "exercises"
    paths = (get_notebook_path(kind, unit, language) for kind in kinds for unit in UNITS)
    return [path for path in paths if (material_dir() / path).is_file()]


def read_title(notebook: Path) -> str:
    """Return the unit number and title of a built notebook, such as "21 Fairness"."""
    number = get_unit_number(notebook.stem)
    heading = re.search(r"^# +(.+)", read_notebook(notebook).join_sources("markdown"), re.MULTILINE)
    if not heading:
        return notebook.stem.replace("_", " ")
    if not number.isdecimal():
        return heading[1]
    return f"{number} " + re.sub(rf"^(\D*{number} *[·:.]|{number}\b) *", "", heading[1])


def format_points(points: float) -> str:
    """Return the points of a question, as its heading shows them."""
    message = ngettext("{count} point", "{count} points", 1 if points == 1 else 2)
    return message.format(count=f"{points:g}") if points else _("no points")


def format_summary(question_count: int, points: float) -> str:
    """Return the sentence with which an exercise notebook states its total."""
    message = _("{count} questions, {points} points.")
    return message.format(count=question_count, points=f"{points:g}")
