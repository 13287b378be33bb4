"""A short lesson with one of everything, built as a real one is."""

import nbformat
from nbformat import v4

from course_tools.authoring.lessons import create_lesson_notebook
from course_tools.authoring.sources import METADATA

QUIZ = """Which is the precision?

- [ ] 6/7
  That is the recall.
- [x] 6/8
  It is $TP / (TP + FP)$.
- [ ] 6/20
  That divides by everyone."""
PROSE = {
    "title": ("# A lesson", []),
    "skipped": ("Not for the room.", ["skip-slide"]),
    "question": ("**Predict.** How many?", []),
    "answer": ("Exactly **six**, or $2 \\times 3$.", ["answer", "same-slide"]),
    "quiz": (QUIZ, ["quiz"]),
    "tall": ("\n\n".join(f"Line {number}." for number in range(1, 25)), []),
}
EXPLORER = "from course_lib.explorers import explore_kit\n\nexplore_kit()"
NAMES = [*PROSE, "explorer", "recap"]


def write_sample(path):
    cells = [v4.new_markdown_cell(text, metadata={"tags": tags}) for text, tags in PROSE.values()]
    cells += [
        v4.new_code_cell(EXPLORER, metadata={"tags": ["slide"]}),
        v4.new_markdown_cell("[The end.](blank.ipynb)"),
    ]
    nbformat.write(
        create_lesson_notebook(v4.new_notebook(cells=cells, metadata=METADATA), path), path
    )


def cell(lab, name):
    return lab.page.locator(".jp-Notebook:visible .jp-Cell").nth(NAMES.index(name))
