"""Questions with new numbers, for practice and for exam papers."""

import ast
import re
from functools import cache
from importlib import import_module
from random import Random

from course_lib.questions.catalog import INSTALLED, Directories, find_key, find_question
from course_lib.questions.model import Question

_FIGURES = "course_lib.plots.exercise_figures."


def draw_question(
    question_id: str, random: Random, directories: Directories = INSTALLED
) -> Question:
    """Return a question such as "02.3" with numbers from `random`.

    It keeps its id, variable and points. One with nothing to vary, such as a function, comes back
    as it is. The same seed gives the same question for as long as its source stays the same.
    """
    question = find_question(question_id, directories)
    return find_key(question.unit, directories).draw(question, random)


def given_code(question: Question, directories: Directories = INSTALLED) -> str:
    """Return the code between a question's text and its answer, such as its figure, or "".

    It needs no key to run: the notebook's imports come first, and a figure's numbers are written
    out. They are only those that the figure shows.
    """
    if not question.given:
        return ""
    setup = find_key(question.unit, directories).setup
    return f"{setup}\n\n{with_explicit_numbers(question, setup)}".strip()


def with_explicit_numbers(question: Question, setup: str) -> str:
    """Return the given code, with explicit numbers for each figure that `setup` imports."""
    code = question.given
    for figure, names in _find_imported_figures(setup).items():
        numbers = "".join(f"    {name}={question.names.get(name)!r},\n" for name in names)
        code = re.sub(rf"\b{figure}\(\)", f"{figure}(\n{numbers})", code)
    return code


@cache
def _find_imported_figures(setup: str) -> dict[str, list[str]]:
    """Map each figure to the names of the numbers that it takes from its question."""
    imports = [node for node in ast.parse(setup).body if isinstance(node, ast.ImportFrom)]
    return {
        alias.name: getattr(getattr(import_module(node.module), alias.name), "numbers", [])
        for node in imports
        if node.module and node.module.startswith(_FIGURES)
        for alias in node.names
    }
