"""The lessons' code runs as a student would run it, and so does that of the first release."""

import json
import re
from pathlib import Path

import pytest
from matplotlib import pyplot

from course_lib.i18n import using_language
from course_lib.material import material_dir
from course_tools.authoring.sources import read_edition

LESSONS = material_dir() / "sources" / "lessons"
# The code cells of the first release's lessons. Students keep copies of them, so never edit this.
RELEASED = json.loads(Path(__file__).with_name("released_code.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def disable_pyplot_show(monkeypatch):
    monkeypatch.setattr(pyplot, "show", lambda: None)


def run_cells(cells):
    namespace = {}
    with using_language("en"):
        for cell in cells:
            exec(cell, namespace)
            pyplot.close("all")
    return namespace


@pytest.mark.parametrize("name", RELEASED)
def test_a_copy_of_a_released_lesson_still_runs(name, capsys):
    run_cells(RELEASED[name])
    assert capsys.readouterr().out


def test_run_all_works_after_adding_the_cells_that_lesson_05_asks_for():
    cells, added_count = [], 0
    for cell in read_edition(LESSONS / "05_thresholds.py", "en").cells:
        suggested_calls = re.findall(r"run `(explore_[^`]+)`", cell.source)
        cells += [cell.source] if cell.cell_type == "code" else suggested_calls
        added_count += len(suggested_calls)
    run_cells(cells)
    assert added_count == 2


def test_the_whole_job_of_lesson_06_runs_without_the_course_or_the_cells_above(capsys):
    cells = read_edition(LESSONS / "06_pr_curves.py", "en").cells
    start = next(i for i, cell in enumerate(cells) if cell.source.startswith("## The whole job"))
    job = [cell.source for cell in cells[start:] if cell.cell_type == "code"][:4]
    assert "course_lib" not in "".join(job)
    model, chance, threshold = run_cells(job)["ax"].lines
    assert capsys.readouterr().out.startswith("precision 0.76, recall 0.80\n")
    assert threshold.get_xydata()[0].tolist() in model.get_xydata().tolist()
    assert chance.get_ydata() == pytest.approx([44 / 450] * 2)


def test_lesson_06_teaches_what_its_exercises_need_before_the_quizzes():
    text = "\n".join(cell.source for cell in read_edition(LESSONS / "06_pr_curves.py", "en").cells)
    main_path = text.partition("## Check yourself")[0]
    required = ["distinct score", "is a convention", "sorted(zip(", "enumerate(", "test_size="]
    required += ["X[:, :2]", "axhline", "most_frequent"]
    assert [item for item in required if item not in main_path] == []
