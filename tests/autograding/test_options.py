"""The inputs of `autograde` besides the notebook: questions, files, timeout and deadline."""

import errno
import pickle
import shutil
import tempfile
from base64 import b64decode
from copy import replace
from dataclasses import dataclass
from types import SimpleNamespace

import nbformat
import pandas as pd
import pytest

from course_lib.plots.exercise_figures.precision_recall import plot_deer_detectors
from course_lib.questions import RIGHT, Function, Question, Verdict
from course_lib.questions.model import not_yet
from course_tools.autograding.figures import serialize_figure_parameters
from course_tools.collection.collector import collect_submissions
from course_tools.roster import Roster
from course_tools.sandbox import limits
from course_tools.sandbox.launcher import Launcher
from course_tools.sandbox.support_files import copy_support_files
from course_tools.utils.errors import CourseError
from tests.autograding.helpers import (
    FUNCTION,
    VALUE,
    create_submission,
    edit_solution,
    get_cell_id,
    get_failures,
    get_notes,
    grade_submissions,
    save_notebook,
)
from tests.submission_factory import CATALOG, FIRST, SECOND


@dataclass(frozen=True, kw_only=True, eq=False)
class Doubling(Question):
    placeholder = "return ..."

    def request(self, hidden=False):
        return {"calls": [[2], [3]] if hidden else [[2]], "seconds": 60}

    def _judge(self, observation, hidden):
        doubled = [call["value"] for call in observation["runs"][0]] == ([4, 6] if hidden else [4])
        return Verdict(RIGHT, self.points) if doubled else not_yet("That is not double.")


@pytest.fixture
def grade_lambda(tmp_path):
    def grade_lambda(body, **options):
        cell = nbformat.v4.new_code_cell(f"import time\ncheck('99.1', lambda x: {body})")
        cell.outputs = [nbformat.v4.new_output("stream", text="✓ Right · 99.1 · 1/1 points")]
        submission = create_submission(
            tmp_path, "kim", nbformat.v4.new_notebook(cells=[cell]), "99_own"
        )
        questions = [Doubling(id="99.1", variable="double", points=1, hints=())]
        catalog = SimpleNamespace(get_questions=lambda exercise: questions)
        return grade_submissions([submission], catalog=catalog, **options)["kim"]

    return grade_lambda


def test_question_time_limit_is_added_to_timeout(grade_lambda):
    assert grade_lambda("time.sleep(0.5) or 2 * x", timeout=0.5).score == 1


def test_failure_on_hidden_inputs_is_explained(grade_lambda):
    result = grade_lambda("x * x")
    assert result.score == 0
    assert "further ones" in get_notes(result)
    assert "further ones" in result.grades[0].feedback


def test_deadline_aborts_notebook_with_a_note(grade_lambda):
    result = grade_lambda("2 * x", deadline=0)
    assert "never reached" in result.grades[0].feedback
    assert "too often" in get_notes(result)


def test_figure_receives_only_its_own_parameters():
    def get_sent_names(question):
        return set(pickle.loads(b64decode(serialize_figure_parameters(question))))

    assert get_sent_names(VALUE) == set(plot_deer_detectors.numbers) < set(VALUE.names)
    assert get_sent_names(FUNCTION) == set()


def test_invalid_support_files_are_skipped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DISK", 100)
    (small := tmp_path / "small").write_bytes(bytes(5))
    (large := tmp_path / "large").write_bytes(bytes(30))
    (directory := tmp_path.resolve() / "directory").mkdir()
    files = [("big.csv", large), ("helpers.py", large), ("gone", tmp_path / "gone")]
    files += [(name, small) for name in ("data/a", "data", "../outside", "nul\0")]
    copy_support_files(directory, files)
    assert sorted(path.name for path in directory.rglob("*")) == ["a", "data", "helpers.py"]
    assert not (tmp_path / "outside").exists()


def test_full_disk_during_a_copy_stops_the_run(tmp_path, monkeypatch):
    def fail_copy(source, target):
        raise OSError(errno.ENOSPC, "No space left on device")

    (data := tmp_path / "data.csv").touch()
    files = [("data.csv", data)]
    submission = create_submission(tmp_path, "kim", edit_solution(), support_files=files)
    monkeypatch.setattr(shutil, "copyfile", fail_copy)
    with pytest.raises(CourseError, match=r"data\.csv.*No space left"):
        grade_submissions([submission])


def test_unusable_temporary_directory_raises_course_error(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    with pytest.raises(CourseError, match="absent.*TMPDIR"):
        Launcher()


def test_each_of_two_sets_in_one_notebook_is_graded(tmp_path):
    notebook = edit_solution(unit=FIRST, end=["bars = plot_weld_report()"])
    wrong = {get_cell_id("answer", VALUE): f"{VALUE.variable} = 0.123"}
    notebook.cells += edit_solution(unit=SECOND, replace=wrong).cells
    notebook.cells[-1].outputs = [nbformat.v4.new_output("stream", text="✓ Right · 02.3 · 1/1")]
    for index, cell in enumerate(notebook.cells):
        cell.id = str(index)
    path = save_notebook(notebook, tmp_path / "kim.ipynb")
    submissions = collect_submissions([path], tmp_path / "unpacked", CATALOG, Roster())
    results = grade_submissions(
        [replace(each, match=replace(each.match, name=each.exercise.name)) for each in submissions]
    )
    assert results[FIRST].score == results[FIRST].max_score
    assert results[FIRST].notes == ()
    assert list(get_failures(results[SECOND])) == [VALUE.id]
    assert "first error" not in get_notes(results[SECOND])  # The other set's figure was drawn.


def test_dataframe_question_is_graded_without_an_import_in_the_notebook(tmp_path):
    table = pd.DataFrame({"group": ["a", "b", "a"], "x": [1, 2, 4]})
    question = Function(
        id="02.9",
        variable="means",
        points=1,
        reference=lambda table: table.groupby("group")["x"].mean(),
        inputs=[(table,)],
    )
    catalog = SimpleNamespace(get_questions=lambda _: [question])
    submissions = []
    for method in ("mean", "sum"):
        cell = nbformat.v4.new_code_cell(f"means = lambda t: t.groupby('group').x.{method}()")
        notebook = nbformat.v4.new_notebook(cells=[cell])
        submissions.append(create_submission(tmp_path, method, notebook))
    results = grade_submissions(submissions, catalog=catalog)
    assert (results["mean"].score, results["sum"].score) == (1, 0)
