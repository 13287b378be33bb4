"""A student's workspace from an earlier release opens with no loss, and its keys still work."""

import os
import re
import subprocess
import sys

import pytest

from tests.compatibility.helpers import (
    DATA_DIRECTORY,
    copy_fixture,
    read_files,
    read_table,
    run_course,
)

STUDENT_FILES = {
    "0.1": ["exercises/02_precision_recall.ipynb", "notes.txt"],
    "0.2": [
        "exercises/02_precision_recall.ipynb",
        "exercises/20_parcels.ipynb",
        "notebooks/00_start_here.ipynb",
        "notes.txt",
    ],
}
# The installed course has no copy of these, so it could not restore them.
CLASS_FILES = {"0.1": [], "0.2": [".course-keys/20_parcels.json", "exercises/data/parcels.csv"]}
UNMODIFIED_NOTEBOOKS = {
    "0.1": ["notebooks/00_start_here.ipynb", "notebooks/cheat_sheet.ipynb"],
    "0.2": [
        "exercises/01_confusion_matrix.ipynb",
        "exercises/12_capstone.ipynb",
        "notebooks/cheat_sheet.ipynb",
    ],
}
# Executes the code cells of each notebook in sys.argv, in a namespace of its own.
RUN_NOTEBOOKS = """
import json, pathlib, sys
for path in sys.argv[1:]:
    namespace = {"__name__": "__main__"}
    for cell in json.loads(pathlib.Path(path).read_bytes())["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and not source.startswith(("plot_", "progress(")):
            exec(source, namespace)
"""


def run_python(*arguments, cwd):
    """Run Python in `cwd`, and return the IDs of the questions that `check` reported as right."""
    environment = os.environ | {"MPLBACKEND": "agg", "PYTHONIOENCODING": "utf-8"}
    process = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True, text=True
    )
    assert process.returncode == 0, process.stderr
    return set(re.findall(r"✓.*?(\d\d\.\d+)", process.stdout))


@pytest.fixture(scope="module")
def current_files(tmp_path_factory):
    directory = tmp_path_factory.mktemp("current")
    run_course("lab", "workspace", "--copy-only", cwd=directory)
    return read_files(directory / "workspace")


@pytest.mark.parametrize("release", ["0.1", "0.2"])
def test_lab_keeps_student_work_and_updates_unmodified_notebooks(release, current_files, tmp_path):
    workspace = copy_fixture(f"{release}/workspace", tmp_path / "workspace")
    before = read_files(workspace)

    run_course("lab", "workspace", "--copy-only", cwd=tmp_path)

    after = read_files(workspace)
    assert before.keys() | current_files.keys() <= after.keys()
    for path in STUDENT_FILES[release] + CLASS_FILES[release]:
        assert after[path] == before[path], path
    # Only the stored record distinguishes these from notebooks that the student edited.
    for path in UNMODIFIED_NOTEBOOKS[release]:
        assert after[path] == current_files[path], path
        assert path.replace(".ipynb", "_v2.ipynb") not in after


def test_frozen_course_keys_accept_right_answers(tmp_path):
    workspace = copy_fixture("0.2/workspace", tmp_path / "workspace")
    notebook_paths = sorted((DATA_DIRECTORY / "0.2/notebooks").glob("*.ipynb"))
    key_names = {path.stem for path in (workspace / ".course-keys").glob("*.json")}
    assert key_names == {path.stem for path in notebook_paths} | {"00_start_here", "20_parcels"}
    header, rows = read_table(DATA_DIRECTORY / "0.2/expected/notebooks/questions.csv")
    records = [dict(zip(header, row, strict=True)) for row in rows]
    expected = {row["question"].removeprefix("Q") for row in records if row["status"] == "right"}

    # `check` prefers the workspace's .course-keys/ to the installed keys.
    actual = run_python("-c", RUN_NOTEBOOKS, *notebook_paths, cwd=workspace / "exercises")

    assert actual == expected


def test_frozen_introduction_key_accepts_right_answer(tmp_path):
    workspace = copy_fixture("0.2/workspace", tmp_path / "workspace")
    code = "from course_lib import check; check('00.1', 4 / 5)"

    assert run_python("-c", code, cwd=workspace / "notebooks") == {"00.1"}


def test_frozen_class_key_distinguishes_right_and_wrong_answers(tmp_path):
    directory = copy_fixture("0.2/workspace", tmp_path / "workspace") / "exercises"

    # The student's answer to 20.2 is wrong, and 20.4 is a written question.
    assert run_python("-c", RUN_NOTEBOOKS, "20_parcels.ipynb", cwd=directory) == {"20.1", "20.3"}
