"""The question that docs/exercises.md shows builds, checks and draws as the page says."""

import re
from pathlib import Path
from random import Random

from course_lib.questions import RIGHT
from course_tools.authoring.exercises import create_solution_notebook
from course_tools.authoring.keys import read_key
from course_tools.authoring.sources import read_edition
from tests.questions.harness import SOURCES, answer_cell

PAGE = Path(__file__).parents[2] / "docs" / "exercises.md"


def test_example_can_be_added_to_a_set(tmp_path):
    example = re.search(r"```python\n(# %%.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
    prose = r'# %% \[markdown\] tags=\["en".*\n(?:#.*\n)+'
    example = re.sub(prose, lambda cell: f"{cell[0]}\n" + cell[0].replace('"en"', '"ko"'), example)
    path = tmp_path / "02_precision_recall.py"
    path.write_text((SOURCES / path.name).read_text("utf-8") + "\n" + example, "utf-8")

    key = read_key(path)
    question = key.at().questions[-1]
    assert question not in key.at(2).questions
    exec(
        answer_cell(create_solution_notebook(read_edition(path, "en"), path), question).source,
        names := {},
    )
    assert question.mark(names["smoke_alarm_recall"]).status == RIGHT
    assert question.mark(9 / 11).mistake == "Computed precision instead of recall"
    drawn = key.draw(question, Random(0))
    found, fires, _toast = map(int, re.findall(r"\d+", drawn.text))
    assert drawn.answer == found / fires != question.answer
