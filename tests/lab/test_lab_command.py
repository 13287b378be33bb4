import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from course_tools.cli.main import app
from course_tools.lab.server import split_arguments


@pytest.mark.parametrize(
    ("command_line", "positionals"),
    [
        ("--port 9000", []),
        ("work --port 9000", ["work"]),
        ("--port=9000 work", ["work"]),
        ("--no-browser work --port 9000", ["work"]),
    ],
)
def test_split_arguments_separates_jupyterlab_options(command_line, positionals):
    arguments = command_line.split()
    assert split_arguments(arguments) == (
        positionals,
        [argument for argument in arguments if argument not in positionals],
    )


@pytest.mark.parametrize(
    ("arguments", "exit_code", "cause"),
    [
        (["my", "course"], 2, "quotes"),
        (["--lang", "fr"], 2, "en, ko"),
        ([__file__], 1, "Cannot keep"),
    ],
)
def test_invalid_arguments_report_cause(arguments, exit_code, cause):
    result = CliRunner().invoke(app, ["lab", "--copy-only", *arguments])
    assert result.exit_code == exit_code
    assert cause in result.output


@pytest.mark.parametrize("encoding", ["cp1252", "cp949", "ascii"])
def test_piped_output_supports_narrow_encodings(tmp_path, encoding):
    command = [sys.executable, "-c", "from course_tools.cli.main import app; app()", "lab"]
    command += [tmp_path / "Zoë 수업", "--lang", "ko", "--copy-only"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert tmp_path.name.encode() in output
    assert ("수업".encode("cp949") in output) == (encoding == "cp949")


def test_lab_imports_no_slow_dependency(tmp_path):
    program = (
        "import sys; from course_tools.cli.main import app\n"
        "app(['lab', 'work', '--copy-only'], standalone_mode=False); print(*sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    # Typer itself imports pydantic.
    assert {"msgspec", "nbformat", "jupytext", "numpy"}.isdisjoint(output.split())
    assert "course_tools.lab.record" in output.split()
