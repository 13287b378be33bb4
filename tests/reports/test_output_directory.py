"""The output directory: no failure loses a file in it."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from course_tools.reports.output_directory import publish_files, validate_output_directory
from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import ClassFolder, create_work, grade_as_declared
from tests.reports.report_factory import create_graded, write_results
from tests.submission_factory import read_rows, read_tree, write_tree


@pytest.mark.parametrize("error", [KeyboardInterrupt, RuntimeError])
def test_interrupted_write_changes_nothing(tmp_path, output_directory, error):
    def generate_files():
        yield from [("grades.csv", b"a"), ("feedback/b.html", b"b")]
        raise error

    write_results([create_graded("kim")], output_directory)
    before = read_tree(tmp_path)
    for directory in (output_directory, tmp_path / "fresh"):
        with pytest.raises(error):
            publish_files(generate_files(), directory)
    assert read_tree(tmp_path) == before


def fail_rename(monkeypatch, number, error):
    rename, calls = Path.rename, iter(range(100))

    def rename_or_fail(source, target):
        if next(calls) == number:
            raise error
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", rename_or_fail)


@pytest.mark.parametrize("step", range(8))
def test_interrupt_during_rename_restores_earlier_results(output_directory, monkeypatch, step):
    write_results([create_graded("kim")], output_directory)
    before = read_tree(output_directory)
    fail_rename(monkeypatch, step, KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        write_results([create_graded("lee")], output_directory)
    assert read_tree(output_directory) == before


def test_locked_file_keeps_both_runs(output_directory, monkeypatch):
    write_results([create_graded("kim")], output_directory)
    before = read_tree(output_directory)
    fail_rename(
        monkeypatch, 1, PermissionError(13, "in use", str(output_directory / "questions.csv"))
    )
    lines = write_results([create_graded("lee")], output_directory)
    assert before.items() <= read_tree(output_directory).items()
    [fallback] = output_directory.glob("new_results_*")
    assert read_rows(fallback / "grades.csv")[0]["student"] == "lee"
    assert "questions.csv is open in another program" in lines[-1]


def test_second_run_archives_edited_files(output_directory):
    write_results([create_graded("kim")], output_directory)
    write_tree(
        output_directory,
        {"grades.csv": b"edited", "feedback/extra.txt": b"well done", "notes.txt": b"hi"},
    )
    lines = write_results([create_graded("lee")], output_directory)
    [earlier] = (output_directory / "earlier").iterdir()
    assert (earlier / "grades.csv").read_bytes() == b"edited"
    assert (earlier / "feedback/extra.txt").read_bytes() == b"well done"
    assert (output_directory / "notes.txt").read_bytes() == b"hi"
    assert list(read_tree(output_directory / "feedback")) == ["lee.html"]
    assert str(earlier) in lines[-1]


def test_identical_results_change_nothing(output_directory):
    write_results([create_graded("kim")], output_directory)
    before = read_tree(output_directory)
    write_results([create_graded("kim")], output_directory)
    assert read_tree(output_directory) == before


@pytest.mark.parametrize(
    ("directory", "message"),
    [("mine", "did not write: grades.csv"), ("file", "not a folder"), ("file/in", "not a folder")],
)
def test_invalid_output_directory_raises(tmp_path, directory, message):
    write_tree(tmp_path, {"mine/grades.csv": b"last term", "file": b""})
    with pytest.raises(CourseError, match=message):
        validate_output_directory(tmp_path / directory)


@pytest.mark.parametrize(
    ("code", "message"), [(errno.ENOSPC, "is full"), (errno.EROFS, "cannot be written to")]
)
@pytest.mark.parametrize("failing_name", [".probe", "lee.html", "report.html"])
def test_disk_error_raises_and_changes_nothing(
    tmp_path, output_directory, monkeypatch, code, message, failing_name
):
    course = ClassFolder(tmp_path, settings=None)
    course.grade({"kim.ipynb": create_work()})
    before, write = read_tree(tmp_path), Path.write_bytes

    def write_or_fail(path, content):
        written = write(path, content)
        if path.name.endswith(failing_name):
            raise OSError(code, os.strerror(code))
        return written

    monkeypatch.setattr(Path, "write_bytes", write_or_fail)
    for directory in (output_directory, tmp_path / "new" / "directory"):
        course.output_directory = directory
        with pytest.raises(CourseError, match=message):
            course.grade({"lee.ipynb": create_work()})
    assert read_tree(tmp_path) == before
    assert course.graded_count == (1 if failing_name == ".probe" else 3)


def test_nothing_is_written_during_autograding(tmp_path):
    course = ClassFolder(tmp_path)
    before = read_tree(tmp_path)

    def grade_and_inspect(submission, catalog):
        assert read_tree(tmp_path) == before
        return grade_as_declared(submission, catalog)

    course.grade({f"{name}.ipynb": create_work() for name in "abc"}, grader=grade_and_inspect)
    assert len(course.read_rows("grades.csv")) == 3


def test_next_run_removes_staging_of_killed_run(output_directory):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as process:
        pass
    dead, alive = f".unfinished-{process.pid}", f".unfinished-{os.getppid()}"
    write_tree(
        output_directory,
        {f"{name}/grades.csv": b"half" for name in (dead, alive, ".unfinished-k3x_")},
    )
    write_results([create_graded("kim")], output_directory)
    assert [path.name for path in output_directory.glob(".unfinished-*")] == [alive]


def test_only_changed_files_are_archived(output_directory):
    write_results([create_graded("kim"), create_graded("lee")], output_directory)
    write_results([create_graded("kim"), create_graded("lee", 4)], output_directory)
    [earlier] = (output_directory / "earlier").iterdir()
    archived = {path.name for path in earlier.rglob("*.*")}
    assert archived == {"grades.csv", "questions.csv", "report.html", "lee.html"}
    assert (output_directory / "feedback/kim.html").is_file()
