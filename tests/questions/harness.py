"""Sample answers and exercise notebooks for tests, here and in the grader's.

Each set has a file in `answers/`, named like its module. `RIGHT` maps a question's id to sources
of its answer cell, and `WRONG` to pairs of a source and the name of its mistake ("" for none).
"""

from functools import cache
from importlib import import_module
from pathlib import Path

import matplotlib
from matplotlib import pyplot

from course_lib.i18n import using_language
from course_lib.questions import question_set, question_sets
from course_tools.authoring.exercises import create_exercise_notebook, create_solution_notebook
from course_tools.authoring.sources import read_edition

SOURCES = Path(__file__).parents[2] / "sources" / "exercises"
SETS = question_sets()
QUESTIONS = [question for unit in SETS.values() for question in unit.questions]


def _get_samples(question, table):
    module = import_module(f"tests.questions.answers.s{unit_of(question)}")
    return getattr(module, table).get(question.id, [])


def right_answers(question):
    return _get_samples(question, "RIGHT")


def wrong_answers(question):
    return _get_samples(question, "WRONG")


def unit_of(question):
    return question_set(question.id.partition(".")[0]).name


def built(name, *, solved, language="en"):
    """A fresh, unexecuted solution or exercise notebook."""
    with using_language(language):
        shape = create_solution_notebook if solved else create_exercise_notebook
        source = SOURCES / f"{name}.py"
        return shape(read_edition(source, language), source)


def answer_cell(notebook, question):
    cell_id = f"answer-{question.id.replace('.', '-')}"
    return next(cell for cell in notebook.cells if cell.id == cell_id)


@cache
def answer_source(question, *, solved):
    return answer_cell(built(unit_of(question), solved=solved), question).source


@cache
def _run_given_cells(name):
    """What the notebook's own cells define: imports and data, but no answers."""
    matplotlib.use("agg")
    namespace = {"__name__": "__main__"}
    for cell in built(name, solved=False).cells:
        if cell.cell_type == "code" and "nbgrader" not in cell.metadata and cell.id != "progress":
            with using_language("en"):
                exec(cell.source, namespace)
    pyplot.close("all")
    return namespace


def run_answer(question, source):
    """Run one answer cell, after the solutions of other questions that it calls."""
    namespace = dict(_run_given_cells(unit_of(question)))
    for other in SETS[unit_of(question)].questions:
        if other.id != question.id and f"{other.variable}(" in source:
            exec(answer_source(other, solved=True), namespace)
    exec(source, namespace)
    return namespace[question.variable]
