"""`course --version`, and the error handler of every command."""

import errno
import tomllib

import pytest
from typer.testing import CliRunner

from course_lib.material import material_dir
from course_tools.cli.main import app
from course_tools.utils.errors import CourseError


@pytest.fixture
def invoke_failing(tmp_path, monkeypatch):
    """Return a function that runs `course grade` with a pipeline that raises its argument."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "course.toml").touch()

    def invoke_with_error(error):
        def raise_error(*arguments):
            raise error

        monkeypatch.setattr("course_tools.cli.grade.run_pipeline", raise_error)
        return CliRunner().invoke(app, ["grade"])

    return invoke_with_error


def test_version_is_that_of_project():
    project = tomllib.loads((material_dir() / "pyproject.toml").read_text())["project"]
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.stdout) == (0, f"course {project['version']}\n")


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (CourseError("Line 2 has no ID."), "Line 2 has no ID.\n"),
        (OSError(errno.EACCES, "Permission denied", "marks"), "marks: Permission denied\n"),
    ],
)
def test_user_error_prints_message_and_exits_with_1(invoke_failing, error, expected):
    result = invoke_failing(error)
    assert (result.exit_code, result.stderr, result.stdout) == (1, expected, "")
    assert isinstance(result.exception, SystemExit)


@pytest.mark.parametrize("error", [ValueError("bug"), KeyError("bug"), TypeError("bug")])
def test_bug_propagates_and_is_not_a_usage_error(invoke_failing, error):
    result = invoke_failing(error)
    assert (result.exception, result.output) == (error, "")
