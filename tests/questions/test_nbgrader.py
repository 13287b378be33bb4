"""Real nbgrader takes the solutions as its source, and gives the marks that `check` gives."""

import csv
import os
import shutil
import subprocess
from pathlib import Path

import nbformat
import pytest

from tests.questions import harness

NAME = "02_precision_recall"
QUESTIONS = [question for question in harness.SETS[NAME].questions if question.points]
SOLUTIONS = Path(__file__).parents[2] / "solutions"


@pytest.fixture
def nbgrader(tmp_path):
    executable = os.environ.get("NBGRADER") or shutil.which("nbgrader")
    if not executable:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("nbgrader is not installed: use the nbgrader dependency group, or set NBGRADER")
    # The kernel is "python" on the PATH, and must be that of nbgrader's own environment.
    path = os.pathsep.join([str(Path(executable).parent), os.environ["PATH"]])

    def run(*arguments):
        done = subprocess.run(
            [executable, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr

    return run


def write(notebook, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def test_every_solution_is_a_source_whose_release_has_no_answers(nbgrader, tmp_path):
    for language, folder in [("en", SOLUTIONS), ("ko", SOLUTIONS / "ko")]:
        (source := tmp_path / "source" / "all").mkdir(parents=True, exist_ok=True)
        for name in harness.SETS:
            shutil.copy(folder / f"{name}.ipynb", source / f"{language}_{name}.ipynb")
    nbgrader("generate_assignment", "all")

    released = list((tmp_path / "release" / "all").glob("*.ipynb"))
    assert len(released) == 2 * len(harness.SETS)
    for path in released:
        for cell in nbformat.read(path, 4).cells:
            assert not cell.get("outputs")
            if "explanation" in cell.metadata.get("tags", []):
                assert cell.source == ""
            if cell.metadata.get("nbgrader", {}).get("solution"):
                assert cell.source.endswith("raise NotImplementedError()")


def test_nbgrader_scores_equal_check_scores(nbgrader, tmp_path):
    (source := tmp_path / "source" / "hw").mkdir(parents=True)
    shutil.copy(SOLUTIONS / f"{NAME}.ipynb", source)
    nbgrader("generate_assignment", "hw")

    right = {question: harness.right_answers(question)[-1] for question in QUESTIONS}
    wrong = {question: harness.wrong_answers(question)[0][0] for question in QUESTIONS[1::3]}
    empty = {question: harness.answer_source(question, solved=False) for question in QUESTIONS}
    expected = {}
    for student, answers in {"right": right, "partly": right | wrong, "empty": empty}.items():
        notebook = harness.built(NAME, solved=False)
        for question, answer in answers.items():
            harness.answer_cell(notebook, question).source = answer
        write(notebook, tmp_path / "submitted" / student / "hw" / f"{NAME}.ipynb")
        verdicts = [q.mark(harness.run_answer(q, answer)) for q, answer in answers.items()]
        expected[student] = sum(verdict.points for verdict in verdicts)
    nbgrader("autograde", "hw")
    nbgrader("export")

    with (tmp_path / "grades.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["student_id"]: float(row["score"]) for row in rows} == expected
    assert {float(row["max_score"]) for row in rows} == {harness.SETS[NAME].points}
    assert 0 == expected["empty"] < expected["partly"] < expected["right"]
    assert expected["right"] == harness.SETS[NAME].points
