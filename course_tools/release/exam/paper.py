"""One student's paper: drawing its numbers, and writing its notebook."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from course_lib.i18n import SOURCE_LANGUAGE, _, get_language
from course_lib.questions import Question
from course_lib.questions.drawing import with_explicit_numbers
from course_lib.questions.keys import fill
from course_tools.authoring.exercises import format_heading, format_identity_cell
from course_tools.authoring.keys import PLACEHOLDER
from course_tools.authoring.sources import METADATA, format_language_cell
from course_tools.catalog.exam import Exam, Paper, hash_text, rename_in_code
from course_tools.catalog.paper_matching import CODE_LETTERS, format_code
from course_tools.models import Student
from course_tools.release.exam.secret import create_generator
from course_tools.syllabus import EXAM_PREFIX
from course_tools.utils.names import normalize_name

# Plain dictionaries, since nbformat would validate each cell of each paper.
Cell = dict[str, Any]
_MAX_REDRAWS = 20


def draw_paper(exam: Exam, secret: bytes, student: Student) -> tuple[Paper, list[Question]]:
    scope = [exam.name, normalize_name(student.id)]
    if any(normalize_name(paper.student_id) == scope[1] for paper in exam.papers):
        scope.append(normalize_name(student.name))  # An earlier paper has this ID.
    seeds = [
        _draw_seed(exam, q, create_generator(secret, *scope, q.id)) for q in exam.source_questions
    ]
    questions = exam.create_questions(seeds)
    digest = exam.hash_parameters(questions)
    # With the numbers in it, a code cannot come to stand for another paper.
    code = format_code(create_generator(secret, *scope, digest).choices(CODE_LETTERS, k=12))
    cells = [
        hash_text(cell["source"]) for q in questions for cell in _create_question_cells(exam, q)
    ]
    return Paper(code, student.id, student.name, tuple(seeds), digest, tuple(cells)), questions


def _draw_seed(exam: Exam, question: Question, random: Random) -> int:
    """Avoid the homework's own numbers, whose answer every student has."""
    key, homework = exam.keys[question.unit], exam.hash_parameters([question])
    for _attempt in range(_MAX_REDRAWS if key.varies(question) else 1):
        seed, version = key.draw_with_seed(question, random)
        if exam.hash_parameters([version]) != homework:
            break
    return seed


def create_paper_notebook(
    exam: Exam, paper: Paper, questions: Sequence[Question]
) -> dict[str, Any]:
    """Return the notebook, in the current language. Only what is listed here can be in it."""
    cells = [
        _create_markdown_cell("opening", _format_introduction(exam, paper)),
        _create_code_cell("language", format_language_cell(get_language())),
        _create_code_cell(
            "student", format_identity_cell(_("Type your name and student ID between the quotes."))
        ),
    ]
    for previous, question in zip([None, *questions], questions, strict=False):
        if not previous or previous.unit != question.unit:
            cells += _create_setup_cells(exam, question.unit)
        cells += [
            *_create_question_cells(exam, question),
            _create_answer_cell(exam, paper, question),
        ]
    closing = _(
        "Before you hand in, choose **Kernel → Restart Kernel and Run All Cells**, see that no "
        "cell shows an error, and save. Hand in this file."
    )
    cells.append(_create_markdown_cell("closing", "## " + _("Handing in") + f"\n\n{closing}"))
    return {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}


def encode_notebook(notebook: dict[str, Any]) -> bytes:
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def _format_introduction(exam: Exam, paper: Paper) -> str:
    addressee = _("This paper is for **{name}** ({id}). If that is not you, tell your instructor.")
    addressee = addressee.format(
        name=_escape_markdown(paper.student_name), id=_escape_markdown(paper.student_id)
    )
    size = _("{count} questions, {points} points. No question depends on another.")
    size = size.format(count=len(exam.points), points=f"{sum(exam.points.values()):g}")
    steps = [
        _(
            "Run the cells from the top. Replace each `...` with your answer, and keep the name "
            "that it has. The value that the name has at the end of the notebook is graded."
        ),
        _(
            "Give a share as a number from 0 to 1. Type the calculation, such as `2 / 3`, or round "
            "to three significant digits."
        ),
        _(
            "Write functions with plain Python or NumPy, without `course_lib` or scikit-learn, "
            "unless the question allows them."
        ),
        _("The numbers on this paper are yours alone. Nothing in it says if an answer is right."),
    ]
    title = "# " + _("Exam: {name}").format(name=_escape_markdown(exam.name))
    listed = "\n".join(f"- {step}" for step in steps)
    return "\n\n".join([title, addressee, f"`{paper.code}` · {size}", listed])


def _escape_markdown(text: str) -> str:
    """Escape `text` so that Markdown and MathJax show it literally.

    >>> _escape_markdown("<b>A_n$")
    '&lt;b&gt;A&#95;n&#36;'
    """
    escaped = html.escape(text, quote=False)
    return re.sub(r"[\\`*_\[\]$~]", lambda sign: f"&#{ord(sign[0])};", escaped)


def _create_setup_cells(exam: Exam, unit: str) -> Iterator[Cell]:
    if lead_in := exam.packed_keys[unit].get("lead_in"):
        yield _create_markdown_cell(
            f"lead-in-{unit}", lead_in.get(get_language()) or lead_in[SOURCE_LANGUAGE]
        )
    if setup := exam.keys[unit].setup:
        yield _create_code_cell(f"setup-{unit}", setup)


def _create_question_cells(exam: Exam, question: Question) -> Iterator[Cell]:
    text = format_heading(_(question.text), question.id, exam.points[question.id])
    yield _create_markdown_cell(f"question-{question.id}", text)
    if question.given:
        setup = exam.keys[question.unit].setup
        yield _create_code_cell(f"given-{question.id}", with_explicit_numbers(question, setup))


def _create_answer_cell(exam: Exam, paper: Paper, question: Question) -> Cell:
    blank = fill(exam.get_entry(question)["blank"], dict(question.names)) or PLACEHOLDER
    blank = rename_in_code(blank, question.variable.removeprefix(EXAM_PREFIX))
    # The code is in every answer cell, so that it outlasts any tidying and shows a pasted cell.
    code = f"# {paper.code}\n" + blank.replace(PLACEHOLDER, question.placeholder)
    return _create_code_cell(f"answer-{question.id}", code)


def _create_markdown_cell(name: str, source: str) -> Cell:
    return {"cell_type": "markdown", "id": name.replace(".", "-"), "metadata": {}, "source": source}


def _create_code_cell(name: str, source: str) -> Cell:
    return _create_markdown_cell(name, source) | {
        "cell_type": "code",
        "execution_count": None,
        "outputs": [],
    }
