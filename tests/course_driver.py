"""The class folder of docs/own-questions.md, and the commands as an instructor runs them there."""

import contextlib
import json
import re
from pathlib import Path

from typer.testing import CliRunner

from course_tools.cli.main import app

DOCS = Path(__file__).parents[1] / "docs"
OWN_QUESTIONS_PAGE = (DOCS / "own-questions.md").read_text("utf-8")
FILES = dict(
    re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)```", OWN_QUESTIONS_PAGE, re.DOTALL | re.MULTILINE)
)
SOURCE = "sources/20_parcels.py"


def write_texts(directory, files):
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, "utf-8", newline="")
    return directory


def invoke_course(directory, command):
    """Return the exit code and the output, without the box around an error."""
    arguments = command.removeprefix("course ").split()
    with contextlib.chdir(directory):
        result = CliRunner().invoke(
            app,
            arguments + ["--allow-unconfined"] * (arguments[0] == "grade"),
            catch_exceptions=False,
        )
    return result.exit_code, " ".join(result.output.replace("│", " ").split())


def run_course(directory, command):
    code, output = invoke_course(directory, command)
    assert code == 0, output
    return output


def read_json(path):
    return json.loads(path.read_bytes())


def join_sources(notebook):
    return "\n".join("".join(cell["source"]) for cell in notebook["cells"])


def replace_answers(notebook, answers):
    """Replace the answer cells of some questions."""
    cells = {f"answer-{question.replace('.', '-')}": code for question, code in answers.items()}
    new = [cell | {"source": cells.get(cell["id"], cell["source"])} for cell in notebook["cells"]]
    return notebook | {"cells": new}
