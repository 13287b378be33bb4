"""`course grade`, through the command line."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import ExitStack

import psutil
import pytest
from typer.testing import CliRunner

from course_tools.cli import grade as command
from course_tools.cli.main import app
from course_tools.config.course import load_config
from course_tools.config.lock import lock_class_folder
from course_tools.sandbox import confinement
from tests.autograding.helpers import (
    UNIT,
    VALUE,
    edit_solution,
    get_cell_id,
    needs_posix,
    save_notebook,
)
from tests.course_driver import invoke_course
from tests.gradebook.course_factory import ClassFolder, create_work
from tests.submission_factory import CATALOG, FIRST, read_rows, read_tree, write_tree

MAX_SCORE = CATALOG.get_question_set(UNIT).points


def invoke_grade(*arguments, answer=None):
    return CliRunner().invoke(app, ["grade", *map(str, arguments)], input=answer)


def test_mixed_class_fills_gradebook(tmp_path):
    wrong = edit_solution(
        language="ko", replace={get_cell_id("answer", VALUE): f"{VALUE.variable} = 0.1"}
    )
    with zipfile.ZipFile(download := tmp_path / "class.zip", "w") as archive:
        with_bom = b"\xef\xbb\xbf" + save_notebook(edit_solution(), tmp_path / "draft").read_bytes()
        archive.writestr("leeanna_71_905_hw.ipynb", with_bom)
        archive.writestr("parkbo_74_906_hw.ipynb", with_bom[:200])
    loose = save_notebook(wrong, tmp_path / "김민수.ipynb")
    sheet = tmp_path / "sheet.csv"
    sheet.write_text(f'Student,ID,Section,{UNIT} (5)\nPoints Possible,,,100\n"Lee, Anna",71,A,\n')
    before = download.read_bytes(), loose.read_bytes()

    output_directory = tmp_path / "graded"
    options = "--out", output_directory, "--gradebook", sheet, "--jobs", 2, "--allow-unconfined"
    result = invoke_grade(download, loose, *options)

    assert result.exit_code == 0, result.output
    assert {row["student"]: row["score"] for row in read_rows(output_directory / "grades.csv")} == {
        "Lee, Anna": str(MAX_SCORE),
        "parkbo": "",
        "김민수": str(MAX_SCORE - VALUE.points),
    }
    assert float(read_rows(output_directory / "gradebook_filled.csv")[-1][f"{UNIT} (5)"]) == 100
    assert (output_directory / "feedback_to_upload" / f"canvas_{UNIT}.zip").exists()
    assert "2/2" in result.stderr
    assert str(output_directory / "grades.csv") in result.stdout
    assert (download.read_bytes(), loose.read_bytes()) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.zip"], "missing.zip"),
        (["kim.ipynb", "--gradebook", "missing.csv"], "missing.csv"),
        (["kim.ipynb", "--jobs", "0"], "--jobs"),
        (["kim.ipynb", "--timeout", "0"], "--timeout"),
    ],
)
def test_invalid_argument_is_named(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_notebook(edit_solution(), tmp_path / "kim.ipynb")
    result = invoke_grade(*arguments)
    assert isinstance(result.exception, SystemExit)
    assert message in result.stderr
    assert not (tmp_path / "graded").exists()


@pytest.mark.parametrize(
    ("is_interactive", "answer", "flags", "should_run"),
    [
        (False, "y\n", [], False),
        (True, "\n", [], False),
        (True, "y\n", [], True),
        (False, None, ["--allow-unconfined"], True),
    ],
)
def test_unconfined_run_needs_confirmation(
    is_interactive, answer, flags, should_run, tmp_path, monkeypatch
):
    monkeypatch.setattr(confinement, "get_sandbox_unavailable_reason", lambda: "No Landlock.")
    monkeypatch.setattr(command, "_is_interactive", lambda: is_interactive)
    ran, started = tmp_path / "ran", tmp_path / "started"
    touch = f"open({str(started)!r}, 'w')"
    cells = [
        f"open({str(ran)!r}, 'w').close()",
        f"import subprocess, sys; subprocess.run([sys.executable, '-c', {touch!r}])",
    ]
    notebook = save_notebook(edit_solution(after={"imports": cells}), tmp_path / "kim.ipynb")
    result = invoke_grade(notebook, "--out", tmp_path / "graded", *flags, answer=answer)
    assert "cannot be confined" in result.stderr
    assert "No Landlock." in result.stderr
    assert (result.exit_code == 0, ran.exists(), (tmp_path / "graded").exists()) == (
        should_run,
    ) * 3
    assert not started.exists()


def test_report_follows_lang_and_feedback_follows_notebook(tmp_path):
    output_directory = tmp_path / "graded"
    notebook = save_notebook(edit_solution(), tmp_path / "anna.ipynb")
    result = invoke_grade(notebook, "--out", output_directory, "--lang", "ko", "--allow-unconfined")
    assert result.exit_code == 0, result.output
    assert '<html lang="ko"' in (output_directory / "report.html").read_text("utf-8")
    assert '<html lang="en"' in (output_directory / "feedback" / "anna.html").read_text("utf-8")


def test_help_imports_no_large_library():
    heavy = "{'matplotlib', 'IPython', 'psutil', 'course_lib.questions'}"
    script = f"import sys, course_tools.cli.main; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@needs_posix
@pytest.mark.parametrize(
    ("name", "spawn"),
    [
        ("SIGINT", False),
        ("SIGTERM", False),
        ("SIGKILL", False),
        ("SIGINT", True),
        ("SIGKILL", True),
    ],
)
def test_signal_leaves_no_process_and_keeps_earlier_results(name, spawn, tmp_path):
    # It ignores signals and holds the interpreter, and ends by itself if nothing stops it.
    blocking_code = (
        "import ctypes, signal; [signal.signal(s, signal.SIG_IGN) for s in (1, 2, 15)]\n"
        "open('running', 'w').close(), ctypes.PyDLL(None).sleep(200)"
    )
    for student in ("kim", "lee", "park"):
        save_notebook(
            edit_solution(after={"imports": [blocking_code]}),
            tmp_path / "class" / f"{student}.ipynb",
        )
    (temporary := tmp_path / "temporary").mkdir()
    (tmp_path / "unreadable.ipynb").touch()
    invoke_grade(tmp_path / "unreadable.ipynb", "--out", tmp_path / "graded", "--allow-unconfined")

    def read_results():
        return {p: p.read_bytes() for p in (tmp_path / "graded").rglob("*") if p.is_file()}

    earlier = read_results()
    script = f"""
import signal
from course_tools.cli.main import app
from course_tools.sandbox import confinement
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background jobs ignore it.
if {spawn}: confinement.get_sandbox_unavailable_reason = lambda: "No Landlock."
app()
"""
    options = ["--jobs=2", "--timeout=300", "--allow-unconfined"]
    with subprocess.Popen(
        [sys.executable, "-c", script, "grade", "class", *options],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as grader:
        try:
            wait_until(lambda: len(list(temporary.glob("*/*/running"))) == 2)
            started = psutil.Process(grader.pid).children(recursive=True)
            os.killpg(grader.pid, getattr(signal, name))
            output = grader.communicate(timeout=120)[1]
        finally:
            grader.kill()
    wait_until(lambda: not any(map(is_alive, started)))

    assert len(started) >= 3
    assert earlier and read_results() == earlier
    assert list(temporary.glob("course-grade-*")) == []
    if name != "SIGKILL":
        assert grader.returncode == 130
        assert b"interrupted" in output and b"Traceback" not in output


def test_inputs_are_optional_only_in_class_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert invoke_grade().exit_code == 2
    (tmp_path / "course.toml").write_text('language = "ko"', encoding="utf-8")
    assert "학기 성적: " in invoke_grade().output
    assert "Scores of the term" in invoke_grade("--lang", "en").output


def test_concurrent_runs_wait_for_lock_and_keep_both_weeks(tmp_path):
    course = ClassFolder(tmp_path / "class")
    for unit in ("01", "02"):
        write_tree(tmp_path / unit / "submissions", {"Anna Lee.ipynb": create_work(unit)})
    script = "from course_tools.cli.main import app; app()"
    with ExitStack() as stack:
        with lock_class_folder(load_config(course.directory)):
            processes = []
            for source in tmp_path.glob("*/submissions"):
                arguments = [sys.executable, "-c", script, "grade", source, "--allow-unconfined"]
                process = subprocess.Popen(arguments, cwd=course.directory, stderr=subprocess.PIPE)
                processes.append(stack.enter_context(process))
                stack.callback(process.kill)
            for process in processes:
                assert b"Waiting for another" in process.stderr.readline()
            assert not (course.directory / "marks").exists()
        for process in processes:
            errors = process.communicate(timeout=300)[1]
            assert process.returncode == 0, errors
    stored = sorted(path.name for path in course.directory.glob("marks/*.json"))
    assert stored == ["001_submissions.json", "002_submissions.json"]
    details = course.read_rows("term_details.csv", student="Anna Lee", status="graded")
    assert [row["assignment"] for row in details] == [FIRST, UNIT]


@pytest.mark.parametrize("option", ["", "--verbose"])
def test_verbose_logs_matching_and_scoring(tmp_path, option):
    ClassFolder(tmp_path).write("downloads/020271.pdf", "%PDF")
    exit_code, output = invoke_course(tmp_path, f"grade downloads {option}")
    assert exit_code == 0
    assert ("020271.pdf -> Anna Lee (roster ID 020271)" in output) == bool(option)
    ClassFolder(tmp_path).grade({"Bo Park.ipynb": create_work()})
    output = invoke_course(tmp_path, f"grade {option}")[1]
    assert (f"Bo Park, {UNIT}: " in output) == bool(option)


@pytest.mark.parametrize("requirement", ["course-test-absent-package", "numpy<1"])
def test_package_missing_in_grader_stops_run(tmp_path, requirement):
    course = ClassFolder(tmp_path, f'packages = ["numpy", "{requirement}"]')
    write_tree(tmp_path, {"downloads/Anna Lee.ipynb": create_work()})
    exit_code, output = invoke_course(tmp_path, "grade downloads")
    assert exit_code == 1 and "Nothing was run" in output
    assert shlex.split(output.partition("uv pip install")[2])[2:] == [requirement]
    assert not course.output_directory.exists() and not (tmp_path / "marks").exists()


def test_unusable_temporary_directory_is_an_error_without_traceback(tmp_path, monkeypatch):
    write_tree(tmp_path, {"kim.ipynb": create_work(), "file": b""})
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "file"))
    exit_code, output = invoke_course(tmp_path, "grade kim.ipynb")
    assert exit_code == 1 and str(tmp_path / "file") in output
    assert set(read_tree(tmp_path)) == {"kim.ipynb", "file"}
