"""Turning an exercise source into its solution notebook and its exercise notebook.

A source opens with an introduction. Each question is a Markdown cell tagged "question" that starts
with `## Title`, then one code cell with solution markers, then Markdown tagged "explanation".
A written question has Markdown tagged "model-answer" instead of the code cell. A question's key
cells may be anywhere among these. Their variables fill the `{{ fields }}` of the other cells.
"""

import re
import textwrap
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbformat import NotebookNode, from_dict, v4

from course_lib.i18n import SOURCE_LANGUAGE, _, get_language
from course_lib.questions import Function, Question, QuestionSet, Written
from course_lib.questions.keys import fill
from course_tools.authoring.keys import read_key
from course_tools.authoring.structure import (
    BEGIN,
    END,
    find_answer_cells,
    get_role,
    strip_solution,
    validate_answer_cell,
)
from course_tools.syllabus import TITLES, format_points, format_summary, get_notebook_path


def create_solution_notebook(notebook: NotebookNode, source: Path) -> NotebookNode:
    """Return the notebook with solutions, which is also a valid nbgrader source."""
    return _create_notebook(notebook, source, is_solution=True)


def create_exercise_notebook(notebook: NotebookNode, source: Path) -> NotebookNode:
    """Return the student's notebook, with placeholders for the answers and no explanations."""
    return _create_notebook(notebook, source, is_solution=False)


def _create_notebook(notebook: NotebookNode, source: Path, is_solution: bool) -> NotebookNode:
    answers = find_answer_cells(source)
    key = read_key(source)
    questions = key.at()
    result = deepcopy(notebook)
    for question, answer in zip(questions.questions, answers, strict=True):
        validate_answer_cell(source, question, answer)
    introduction, language_cell, *body = result.cells
    introduction.source = _format_introduction(introduction.source, questions, is_solution)
    result.metadata["course"] = from_dict({"revision": questions.revision})
    number = questions.number
    revision = f", revision={questions.revision}" if questions.revision > 1 else ""
    has_practice = any(map(key.varies, questions.questions))
    imports = "check, hint, practice, progress" if has_practice else "check, hint, progress"
    advice = _("If you hand this in, type your name and student ID between the quotes.")
    result.cells = [
        introduction,
        language_cell,
        v4.new_code_cell(f"from course_lib import {imports}", id="imports"),
        v4.new_code_cell(format_identity_cell(advice), id="student"),
        *_create_question_cells(body, questions.questions, is_solution),
        v4.new_markdown_cell(_format_closing(), id="closing"),
        v4.new_code_cell(f'progress("{number}"{revision})', id="progress"),
    ]
    if has_practice:
        result.cells.append(v4.new_markdown_cell(_format_practice(number), id="practice"))
    return result


def _create_question_cells(
    cells: list[NotebookNode], questions: tuple[Question, ...], is_solution: bool
) -> Iterator[NotebookNode]:
    remaining = iter(questions)
    question = None
    for cell in cells:
        if get_role(cell) == "question":
            question = next(remaining)
        if question is None:
            yield cell
            continue
        cell.source = fill(cell.source, dict(question.names))
        match get_role(cell):
            case "question":
                cell.source = format_heading(cell.source, question.id, question.points)
                yield cell
            case "answer":
                yield from _create_answer_cells(cell, question, is_solution)
            case "explanation" if is_solution:
                # nbgrader drops a task cell's mark scheme from the version that it hands out.
                cell.source = (
                    f"<!-- BEGIN MARK SCHEME -->\n\n{cell.source}\n\n<!-- END MARK SCHEME -->"
                )
                yield _add_nbgrader_metadata(
                    cell, f"why-{cell.id}", task=True, locked=True, points=0
                )
            case "other":
                yield cell


def format_heading(statement: str, question_id: str, points: float) -> str:
    title, _newline, rest = statement.removeprefix("## ").partition("\n")
    return f"## {question_id} · {title} ({format_points(points)})\n{rest}"


def _create_answer_cells(
    cell: NotebookNode, question: Question, is_solution: bool
) -> Iterator[NotebookNode]:
    slug = question.id.replace(".", "-")
    written = isinstance(question, Written)
    source = _format_written_answer(cell.source, question.variable) if written else cell.source
    if not is_solution:
        source = strip_solution(source, question.placeholder)
    elif isinstance(question, Function) and question.starter:
        given = _("The given code:") + f"\n\n```python\n{question.placeholder}\n```"
        yield v4.new_markdown_cell(given, id=f"given-{slug}")
    answer = v4.new_code_cell(source, id=f"answer-{slug}")
    check = v4.new_code_cell(f'check("{question.id}", {question.variable})', id=f"check-{slug}")
    # nbgrader grades a graded answer cell manually, and a graded check automatically.
    graded = {"grade": True, "points": question.points}
    yield _add_nbgrader_metadata(answer, answer.id, solution=True, **(graded if written else {}))
    yield _add_nbgrader_metadata(check, check.id, locked=True, **({} if written else graded))


def _format_written_answer(markdown: str, variable: str) -> str:
    text = (
        textwrap.fill(markdown, 80, break_on_hyphens=False)
        .replace("\\", "\\\\")
        .replace('"""', '\\"""')
    )
    return f'{BEGIN}\n{variable} = """\n{text}\n"""\n{END}'


def _add_nbgrader_metadata(cell: NotebookNode, grade_id: str, **settings: Any) -> NotebookNode:
    defaults = {"grade": False, "locked": False, "solution": False, "task": False}
    metadata = {"schema_version": 3, "grade_id": grade_id, **defaults, **settings}
    cell.metadata["nbgrader"] = from_dict(metadata)
    return cell


def _format_introduction(introduction: str, questions: QuestionSet, is_solution: bool) -> str:
    name, language = questions.name, get_language()
    title = _("Solutions {number}: {title}") if is_solution else _("Exercises {number}: {title}")
    number = questions.number
    default_title = TITLES.get(name) or name.removeprefix(number).replace("_", " ").removeprefix(
        " "
    )
    own_title = re.match(r"# (.*)\n*", introduction)
    subject = own_title[1] if own_title else _(default_title)
    heading = title.format(number=number, title=subject)
    introduction = introduction[own_title.end() :] if own_title else introduction
    summary = format_summary(len(questions.questions), questions.points)
    is_capstone = name == "12_capstone"
    if not is_capstone:
        summary += " " + _("No question depends on another.")
    if name in TITLES and not is_capstone:
        top = ".." if language == SOURCE_LANGUAGE else "../.."
        lesson = f"{top}/{get_notebook_path('notebooks', name, language)}"
        summary += " " + _("Keep [the lesson]({link}) at hand.").format(link=lesson)
    steps = [
        _(
            "Run the cells from the top. Replace each `...` with your answer, run that cell, then "
            "run the `check` below it. Try as often as you like."
        ),
        _(
            "Give a share as a number from 0 to 1. Type the calculation, such as `2 / 3`, or round "
            "to three significant digits."
        ),
        _(
            "Write functions with plain Python or NumPy, without `course_lib` or scikit-learn, "
            "unless the question allows them. They are given lists, and `np.array(...)` turns a "
            "list into an array. `check` tries every kind of input that grading does."
        ),
        _('Stuck? `hint("{id}")` gives one hint at a time, and costs no points.').format(
            id=questions.questions[0].id
        ),
    ]
    if is_capstone:
        del steps[2]  # Its introduction says which libraries it allows.
    parts = [f"# {heading}", introduction, summary, "\n".join(f"- {step}" for step in steps)]
    return "\n\n".join(filter(None, parts))


def format_identity_cell(advice: str) -> str:
    return f'# {advice}\nstudent_name = ""\nstudent_id = ""'


def _format_closing() -> str:
    advice = _(
        "This shows the latest `check` of each question. Before you hand in, choose "
        "**Kernel → Restart Kernel and Run All Cells**, look here once more, and save."
    )
    return "## " + _("Your progress") + f"\n\n{advice}"


def _format_practice(number: str) -> str:
    advice = _(
        'Run `practice("{number}")` in a new cell. Each time, it asks one of these questions with '
        "new numbers. Practice changes neither your answers nor your points."
    )
    return "## " + _("More practice") + f"\n\n{advice.format(number=number)}"
