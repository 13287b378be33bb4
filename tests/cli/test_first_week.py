"""Run the files and commands of docs/first-week.md, from an empty directory to a filled sheet."""

import csv
import json
import re
import shlex
import zipfile
from pathlib import Path

from tests.compatibility.helpers import run_course
from tests.submission_factory import create_zip, read_rows, write_tree

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/first-week.md").read_text()
FILES = dict(re.findall(r"^`([\w.]+)`\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
COMMANDS = [shlex.split(line)[1:] for line in re.findall(r"```sh\n(.*)\n```", PAGE)]
GRADEBOOK = """\
Student,ID,SIS User ID,Section,Week 1 (501)
Points Possible,,,,22
"Kim, Minsu",71,20271011,A,
"Lee, Anna",72,20271012,A,
"Park, Bo",73,20271013,A,
"""


def solve_notebook(content, name):
    """Copy the answer cells of the solutions into a handout's notebook."""
    notebook, solutions = json.loads(content), json.loads((ROOT / "solutions" / name).read_bytes())
    answers = {cell["id"]: cell["source"] for cell in solutions["cells"]}
    for cell in notebook["cells"]:
        if cell["id"].startswith("answer-"):
            cell["source"] = answers[cell["id"]]
    return json.dumps(notebook).encode()


def test_page_has_fewer_than_1000_words():
    assert len(PAGE.split()) < 1000


def test_commands_lead_to_filled_sheet(tmp_path):
    release, grade, upload = COMMANDS
    write_tree(tmp_path, {name: FILES[name].encode() for name in ("roster.csv", "course.toml")})
    run_course(*release, cwd=tmp_path)
    handout = zipfile.Path(tmp_path / "week1.zip", "week1/exercises/")
    notebooks = {
        path.name: solve_notebook(path.read_bytes(), path.name) for path in handout.iterdir()
    }
    prefixes = "kimminsu_71_901", "leeanna_LATE_72_902"
    files = {
        f"{prefix}_hw{name}": content for prefix in prefixes for name, content in notebooks.items()
    }
    write_tree(tmp_path, {"submissions.zip": create_zip(files)})

    run_course(*grade, "--allow-unconfined", cwd=tmp_path)
    totals = [row["week1"] for row in read_rows(tmp_path / "graded/term.csv")]
    assert totals == ["waiting", "missing", "waiting"]

    saved = "student,question,points,comment\nMinsu Kim,Q02.8,2,\nAnna Lee,Q02.8,1,"
    texts = {"adjustments/Q02.8.csv": saved, "gradebook.csv": GRADEBOOK} | FILES
    write_tree(tmp_path, {name: text.encode() for name, text in texts.items()})
    run_course(*upload, cwd=tmp_path)
    with (tmp_path / "graded/gradebook_filled.csv").open(encoding="utf-8-sig") as file:
        assert [row[-1] for row in csv.reader(file)][2:] == ["22", "21", "EX"]
    assert (tmp_path / "graded/feedback_to_upload/canvas_week1.zip").is_file()
