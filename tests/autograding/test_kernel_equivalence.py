"""The grader's verdicts are those that `check` gives in a real kernel, for every set."""

import json
from itertools import zip_longest

import nbformat
import pytest
from nbclient import NotebookClient

from tests.autograding.helpers import (
    create_submission,
    edit_solution,
    get_cell_id,
    get_failures,
    grade_submissions,
)
from tests.questions.harness import SETS, built, right_answers, wrong_answers

# One kernel runs all the notebooks in turn, with an empty namespace for each.
RESET = "%reset -f\nfrom course_lib.questions.checking import _latest_verdicts as v; v.clear()"
REPORT = """
import json
from course_lib.questions.checking import _latest_verdicts
print(json.dumps({id: [v.status, v.points, v.mistake] for id, v in _latest_verdicts.items()}))
"""


def create_notebooks(unit):
    """Return the solution, the exercise, and as few notebooks as hold every sample answer."""
    questions = SETS[unit].questions
    samples = [[source for source, _name in wrong_answers(q)] + right_answers(q) for q in questions]
    notebooks = {
        f"{unit} solved": edit_solution(unit=unit),
        f"{unit} blank": built(unit, solved=False),
    }
    for number, sources in enumerate(zip_longest(*samples)):
        answers = {
            get_cell_id("answer", q): s for q, s in zip(questions, sources, strict=True) if s
        }
        notebooks[f"{unit} sample {number}"] = edit_solution(unit=unit, replace=answers)
    return notebooks


@pytest.fixture(scope="module")
def notebooks():
    return {unit: create_notebooks(unit) for unit in SETS}


@pytest.fixture(scope="module")
def results(notebooks, tmp_path_factory):
    directory = tmp_path_factory.mktemp("submissions")
    submissions = [
        create_submission(directory, name, notebook, unit)
        for unit in SETS
        for name, notebook in notebooks[unit].items()
    ]
    for unit in SETS:
        korean = edit_solution(unit=unit, language="ko")
        submissions.append(create_submission(directory, f"{unit} korean", korean, unit, "ko"))
    return grade_submissions(submissions)


@pytest.fixture(scope="module")
def kernel_verdicts(notebooks, tmp_path_factory):
    # Figures are made, but not rendered.
    cells, reports = [nbformat.v4.new_code_cell("%matplotlib agg")], {}
    for name, notebook in (item for unit in SETS for item in notebooks[unit].items()):
        code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        close = "import matplotlib.pyplot; matplotlib.pyplot.close('all')"
        cells += map(nbformat.v4.new_code_cell, [RESET, *code, close, REPORT])
        reports[name] = len(cells) - 1
    resources = {"metadata": {"path": str(tmp_path_factory.mktemp("kernel"))}}
    notebook = nbformat.v4.new_notebook()
    notebook.cells = cells
    NotebookClient(notebook, allow_errors=True, resources=resources).execute()
    return {name: json.loads(cells[index].outputs[0].text) for name, index in reports.items()}


@pytest.mark.parametrize("unit", SETS)
def test_solutions_get_full_score_and_blank_exercises_are_not_attempted(unit, results):
    for name in ("solved", "korean"):
        assert get_failures(results[f"{unit} {name}"]) == {}
        assert results[f"{unit} {name}"].score == SETS[unit].points
    assert {each.status for each in results[f"{unit} blank"].grades} == {"not attempted"}


@pytest.mark.parametrize("unit", SETS)
def test_verdicts_equal_those_of_a_real_kernel(unit, notebooks, results, kernel_verdicts):
    for name in notebooks[unit]:
        verdicts = {
            g.question_id: [g.status, g.auto_score, g.mistake] for g in results[name].grades
        }
        assert verdicts == kernel_verdicts[name], name
