"""`course release --colab`. `.ci/colab` installs the wheel for real, on Colab's versions."""

import importlib.util
import json
import sys
from email import message_from_bytes
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import nbformat
import pytest
from IPython.core.inputtransformer2 import TransformerManager
from packaging.requirements import Requirement
from typer.testing import CliRunner

from course_lib.i18n import using_language
from course_lib.material import material_dir
from course_tools.cli.main import app
from tests.submission_factory import read_rows

EXERCISE = "exercises/02_precision_recall.ipynb"


@pytest.fixture(scope="module")
def out(tmp_path_factory, release):
    directory = tmp_path_factory.mktemp("colab") / "week 1"
    assert release("--colab", "--lessons", "2", "--out", directory)[0] == 0
    return directory


def find_wheel(directory):
    [wheel] = directory.glob("*.whl")
    return wheel


@pytest.fixture
def run_setup_cell(monkeypatch, tmp_path):
    """Run a notebook's first code cell as a new Colab would; return what it asks of pip."""

    def run(notebook, uploads):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
        colab = SimpleNamespace(files=SimpleNamespace(upload=lambda: uploads))
        monkeypatch.setitem(sys.modules, "google.colab", colab)
        cell = next(cell for cell in nbformat.read(notebook, 4).cells if cell.cell_type == "code")
        pip_commands = []
        shell = SimpleNamespace(
            run_line_magic=lambda _pip, line: pip_commands.append(line.format(**ns))
        )
        ns = {"get_ipython": lambda: shell}
        with using_language("en"):
            exec(TransformerManager().transform_cell(cell.source), ns)
        return pip_commands

    return run


def test_wheel_is_small_and_satisfied_by_colab_versions(out):
    with ZipFile(find_wheel(out)) as wheel:
        names = wheel.namelist()
        metadata = message_from_bytes(wheel.read(next(n for n in names if n.endswith("METADATA"))))
    assert find_wheel(out).stat().st_size < 600_000
    assert [Path(name).stem[:2] for name in names if "/keys/" in name] == ["00", "02"]
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {
        *("course_lib", "course_material")
    }
    assert metadata["Requires-Python"] == ">=3.13"
    pins = (material_dir() / ".ci/colab.txt").read_text("utf-8").splitlines()
    colab = dict(line.split("==") for line in pins if "==" in line)
    for needed in map(Requirement, metadata.get_all("Requires-Dist")):
        assert colab[needed.name] in needed.specifier and "999" in needed.specifier, needed


def test_korean_wheel_contains_font_once(release, tmp_path):
    release("--colab", "--lang", "ko", "--lessons", "0", "--out", out := tmp_path / "out")
    with ZipFile(find_wheel(out)) as wheel:
        assert sum(name.endswith("Regular.otf") for name in wheel.namelist()) == 1


def test_wheel_name_depends_on_contents(out, release, tmp_path):
    release("--colab", "--lessons", "3", "--out", tmp_path / "out")
    assert find_wheel(tmp_path / "out").name != find_wheel(out).name


def test_setup_cell_accepts_renamed_upload(out, run_setup_cell):
    wheel = find_wheel(out)
    pip_commands = run_setup_cell(out / EXERCISE, {f"{wheel.stem} (1).whl": b"wheel"})
    assert pip_commands == [f"install --quiet {wheel.name}"]
    assert Path(wheel.name).read_bytes() == b"wheel"


def test_setup_cell_rejects_other_wheel(out, run_setup_cell):
    with pytest.raises(AssertionError, match=find_wheel(out).name):
        run_setup_cell(out / EXERCISE, {"classifier_course-0.2.0.post1-py3-none-any.whl": b""})


def test_setup_cell_installs_from_quoted_url(release, run_setup_cell, tmp_path):
    url = "https://example.org/week 1;$x{y}/"
    release("--colab", "--lessons", "2", "--url", url, "--out", out := tmp_path / "out")
    quoted = f"https://example.org/week%201%3B%24x%7By%7D/{find_wheel(out).name}"
    assert run_setup_cell(out / EXERCISE, {}) == [f"install --quiet {quoted}"]


def test_notebooks_are_valid_and_have_no_notebook_links(out):
    for path in out.rglob("*.ipynb"):
        nbformat.validate(nbformat.read(path, 4))
        assert ".ipynb)" not in path.read_text("utf-8")


def test_notebook_saved_by_colab_is_graded(out, tmp_path):
    solution = nbformat.read(material_dir() / EXERCISE.replace("exercises", "solutions"), 4)
    answers = {cell.id: cell.source for cell in solution.cells if cell.id.startswith("answer-")}
    # Colab saves an older format, with each cell's id among its metadata.
    cells = [
        {"cell_type": cell.cell_type, "metadata": {"id": cell.id}, "outputs": []}
        | {"source": answers.get(cell.id, cell.source).splitlines(keepends=True)}
        for cell in nbformat.read(out / EXERCISE, 4).cells
    ]
    saved = {"nbformat": 4, "nbformat_minor": 0, "metadata": {"colab": {}}, "cells": cells}
    (tmp_path / "kim.ipynb").write_text(json.dumps(saved), "utf-8")
    arguments = [tmp_path / "kim.ipynb", "--out", tmp_path / "graded", "--allow-unconfined"]
    assert CliRunner().invoke(app, ["grade", *map(str, arguments)]).exit_code == 0
    [row] = read_rows(tmp_path / "graded/grades.csv")
    assert (row["score"], row["note"]) == (row["max_score"], "")
