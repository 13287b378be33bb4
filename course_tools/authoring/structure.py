"""The order of the cells in an exercise source. An error in it could expose a solution."""

import re
from pathlib import Path

from nbformat import NotebookNode

from course_lib.i18n import SOURCE_LANGUAGE, _
from course_lib.questions import Question, Written
from course_tools.authoring.sources import (
    MODEL_ANSWER,
    SourceError,
    get_cell_language,
    get_line,
    get_tags,
    is_answer,
    is_for_key,
    read_source,
)

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
_SOLUTION = re.compile(rf"^( *){BEGIN} *\n.*?^ *{END} *$", re.MULTILINE | re.DOTALL)


def get_role(cell: NotebookNode) -> str:
    """Return one of "question", "answer", "explanation" and "other"."""
    if cell.cell_type == "code":
        return "answer" if is_answer(cell) else "other"
    tags = get_tags(cell)
    if MODEL_ANSWER in tags:
        return "answer"
    return next((role for role in ("question", "explanation") if role in tags), "other")


def strip_solution(code: str, placeholder: str) -> str:
    return _SOLUTION.sub(lambda region: region[1] + placeholder, code)


def find_answer_cells(source: Path) -> list[NotebookNode]:
    """Return each question's answer cell. Raise `SourceError` if any cell is out of order."""
    cells = [
        cell for cell in read_source(source) if get_cell_language(cell) in (None, SOURCE_LANGUAGE)
    ]
    cells = [cell for cell in cells if not is_for_key(cell)]
    if not cells or cells[0].cell_type != "markdown" or get_role(cells[0]) != "other":
        opening = _('Start the file with the line "# %% [markdown]", and a title below it.')
        raise SourceError.at_line(source, 1, opening)
    answers: list[NotebookNode] = []
    unanswered = None
    for cell in cells:
        if unanswered and get_role(cell) in ("question", "explanation"):
            break
        if problem := _diagnose_order(cell, bool(unanswered), bool(answers)):
            raise SourceError.at_line(source, get_line(cell), problem)
        if get_role(cell) == "question":
            unanswered = cell
        elif get_role(cell) == "answer":
            answers.append(cell)
            unanswered = None
    if unanswered:
        problem = _(
            "This question needs a code cell with {begin} and {end}, or prose tagged "
            '"model-answer", before any explanation or other question.'
        )
        raise SourceError.at_line(
            source, get_line(unanswered), problem.format(begin=BEGIN, end=END)
        )
    if not answers:
        raise SourceError.at_line(source, 1, _('There is no prose tagged "question" in this file.'))
    return answers


def _diagnose_order(cell: NotebookNode, in_question: bool, after_answer: bool) -> str:
    match get_role(cell):
        case "question" if not cell.source.startswith("## "):
            return _('A question must start with "## Title".')
        case "answer" | "explanation" if not (in_question or after_answer):
            return _('This has no prose tagged "question" above it.')
        case "answer" | "other" if after_answer and not in_question:
            return _(
                'After a solution comes only prose tagged "explanation", or the next prose '
                'tagged "question".'
            )
        case "answer" if cell.cell_type == "code" and (
            len(_SOLUTION.findall(cell.source)) != 1 or cell.source.count(" SOLUTION") != 2
        ):
            return _("The answer needs one {begin} and one {end}.").format(begin=BEGIN, end=END)
    return ""


def validate_answer_cell(source: Path, question: Question, answer: NotebookNode) -> None:
    """Raise `SourceError` unless `answer` is an answer to `question`."""
    name = re.escape(question.variable)
    if isinstance(question, Written) != (MODEL_ANSWER in get_tags(answer)):
        problem = _('Prose tagged "model-answer" and Written(…) go together.')
    elif isinstance(question, Written) or re.search(
        rf"^(def {name}\(|{name} *=)", answer.source, re.MULTILINE
    ):
        return
    else:
        problem = _("The answer must define {name}.").format(name=question.variable)
    raise SourceError.at_line(source, get_line(answer), problem)
