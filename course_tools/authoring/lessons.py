"""Turning an edition of a source into a lesson, with folded answers and slides."""

from pathlib import Path

from nbformat import NotebookNode

from course_tools.authoring.quiz import render_answer, render_quiz
from course_tools.authoring.sources import get_tags


def _get_slide_type(cell: NotebookNode) -> str:
    tags = get_tags(cell)
    if "skip-slide" in tags:
        return "skip"
    if "slide" in tags or (cell.cell_type == "markdown" and "same-slide" not in tags):
        return "slide"
    return "fragment"


def create_lesson_notebook(notebook: NotebookNode, source: Path) -> NotebookNode:
    """Fold quizzes and answers. A Markdown cell starts a slide, unless its metadata differs."""
    for cell in notebook.cells:
        if "quiz" in get_tags(cell):
            cell.source = render_quiz(cell.source)
        elif "answer" in get_tags(cell):
            cell.source = render_answer(cell.source)
        cell.metadata.setdefault("slideshow", {"slide_type": _get_slide_type(cell)})
    return notebook
