"""The autograder, in the layout that Gradescope documents."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

import pytest

from course_tools.grading.gradescope import NOBODY_UID, run_autograder
from course_tools.models import Grade
from course_tools.release.autograder import build_grader_wheel, write_autograder
from course_tools.sandbox import confinement
from course_tools.utils.errors import CourseError
from tests.autograding.helpers import (
    UNIT,
    VALUE,
    create_submission,
    edit_solution,
    find_python_for,
    get_cell_id,
    get_failures,
    grade_submissions,
    needs_posix,
    save_notebook,
)
from tests.questions.harness import SETS

pytestmark = needs_posix
MAX_SCORE = SETS[UNIT].points


def extract_autograder(root, wheel):
    write_autograder(root / "autograder.zip", wheel, [UNIT])
    with zipfile.ZipFile(root / "autograder.zip") as archive:
        for entry in archive.infolist():
            archive.extract(entry, root / "source")
            (root / "source" / entry.filename).chmod(entry.external_attr >> 16)
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "submission").mkdir()


@pytest.fixture
def root(tmp_path):
    (wheel := tmp_path / "course-1-py3-none-any.whl").write_bytes(b"wheel")
    extract_autograder(tmp_path, wheel)
    return tmp_path


def read_results(root):
    return json.loads((root / "results" / "results.json").read_bytes())


def run_script(root, *command):
    # Gradescope's container has the system's Python, not the tests' virtual environment.
    path = [directory for directory in os.get_exec_path() if not directory.startswith(sys.prefix)]
    environment = os.environ | {"AUTOGRADER_DIR": str(root), "PATH": os.pathsep.join(path)}
    subprocess.run(command, cwd=root, env=environment, check=True)


def test_script_grades_best_file(root):
    (root / "venv").symlink_to(sys.prefix)  # In place of setup.sh, which needs a package index.
    wrong = edit_solution(replace={get_cell_id("answer", VALUE): f"{VALUE.variable} = '<b>'"})
    save_notebook(wrong, root / "submission" / "final.ipynb")
    wrong.cells = wrong.cells[: len(wrong.cells) // 2]
    save_notebook(wrong, root / "submission" / "old" / "draft.ipynb")
    run_script(root, "./run_autograder")

    results = read_results(root)
    assert results["score"] == MAX_SCORE - VALUE.points
    assert [(test["name"], test["max_score"]) for test in results["tests"]] == [
        (question.id, question.points) for question in SETS[UNIT].questions
    ]
    (failed,) = (test for test in results["tests"] if test["score"] < test["max_score"])
    assert "<b>" in failed["output"] and failed["output_format"] == "text"
    assert "draft.ipynb: Another of your files counts" in results["output"]


@pytest.mark.parametrize(
    ("content", "reason"), [(None, "nothing to grade"), (b"%PDF-1.7", "PDF"), ("other", "asks for")]
)
def test_ungradable_submission_gets_reason(root, content, reason):
    if content == "other":
        save_notebook(edit_solution(), root / "submission" / "work.ipynb")
        (root / "source" / "assignments.json").write_text('["01_confusion_matrix"]')
    elif content:
        (root / "submission" / "work.pdf").write_bytes(content)
    run_autograder(root)
    assert (read_results(root)["score"], read_results(root)["tests"]) == (0, [])
    assert reason in read_results(root)["output"]


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root, as there")
def test_unconfined_notebook_runs_as_nobody(root):
    code = f"import os; open('mine', 'w'); {VALUE.variable} = os.getuid()"
    save_notebook(
        edit_solution(replace={get_cell_id("answer", VALUE): code}),
        root / "submission" / "work.ipynb",
    )
    script = """
import pathlib, sys
from course_tools.grading import gradescope
gradescope.confinement.get_sandbox_unavailable_reason = lambda: "No Landlock."
gradescope.run_autograder(pathlib.Path(sys.argv[1]))
"""
    with tempfile.TemporaryDirectory() as installed:
        Path(installed).chmod(0o755)
        for name in ("course_lib", "course_tools", "keys"):
            shutil.copytree(Path(confinement.__file__).parents[2] / name, Path(installed, name))
        environment = {"PYTHONPATH": f"{installed}:{sysconfig.get_path('purelib')}"}
        command = [find_python_for(NOBODY_UID), "-P", "-c", script, root]
        subprocess.run(command, env=environment, check=True)
    assert read_results(root)["score"] == MAX_SCORE - VALUE.points
    assert str(NOBODY_UID) in read_results(root)["tests"][2]["output"].replace(",", "")


@pytest.mark.skipif(sys.platform != "linux", reason="seccomp is Linux's")
def test_system_calls_are_filtered_without_landlock(tmp_path):
    from course_tools.sandbox.syscalls import can_restrict_system_calls

    if not can_restrict_system_calls():
        pytest.skip("no seccomp")
    notebook = edit_solution(
        replace={get_cell_id("answer", VALUE): f"import socket\n{VALUE.variable} = socket.socket()"}
    )
    (result,) = grade_submissions(
        [create_submission(tmp_path, "kim", notebook)], confined=False
    ).values()
    assert "PermissionError" in get_failures(result)[VALUE.id]


def test_autograder_without_sets_raises(tmp_path):
    with pytest.raises(CourseError, match="at least one"):
        write_autograder(tmp_path / "autograder.zip", tmp_path / "course.whl", [])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif("COURSE_TEST_INSTALL" not in os.environ, reason="set COURSE_TEST_INSTALL=1")
def test_setup_script_installs_working_autograder(tmp_path):
    (root := tmp_path / "autograder").mkdir()
    extract_autograder(root, build_grader_wheel(tmp_path))
    run_script(root, "bash", "source/setup.sh")
    save_notebook(edit_solution(language="ko"), root / "submission" / "work.ipynb")
    run_script(root, "./run_autograder")
    assert read_results(root)["score"] == MAX_SCORE
    (questions,) = root.glob("venv/lib/*/site-packages/course_material")
    assert questions.stat().st_mode & 0o077 == 0


def test_written_answer_with_points_has_no_score(root, monkeypatch):
    def grade_with_written_points(submissions, *arguments, **options):
        grades = Grade("02.1", "right", 1, 1), Grade("02.8", "written", 0, 2, "Because.")
        return [submission.add_grades(grades) for submission in submissions]

    monkeypatch.setattr("course_tools.grading.gradescope.autograde", grade_with_written_points)
    save_notebook(edit_solution(end=["pass"]), root / "submission" / "work.ipynb")
    run_autograder(root)
    results = read_results(root)
    assert results["score"] == 1
    assert "score" not in results["tests"][1] and "waiting" in results["tests"][1]["output"]
