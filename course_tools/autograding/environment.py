"""Decides whether an answer failed because the grader's environment differs from the student's."""

import re
from typing import Any

from course_lib.questions import mistakes
from course_tools.autograding.answers import Answer
from course_tools.autograding.errors import ErrorKind, classify_error, format_error
from course_tools.autograding.saved_output import RIGHT_SYMBOL, WRONG_SYMBOL, SavedOutput
from course_tools.autograding.state import ExecutionState
from course_tools.utils.notebooks import Cell

_SAVED_ERROR = re.compile(r"\w{0,40}(?:Error|error|Exception|Interrupt|Exit): ")


def is_environment_failure(answer: Answer, state: ExecutionState, saved: SavedOutput) -> bool:
    """Return whether `answer` could be right in the student's environment, so that it must wait."""
    if answer.is_finished:
        return False
    symbol = saved.latest.get(answer.question.id)
    if (evaluation := answer.evaluation) is None:  # The notebook was aborted before this answer.
        return symbol == RIGHT_SYMBOL
    if evaluation.verdict.mistake == mistakes.LIBRARY_CALL.name:
        return False
    reports = [failure.report for failure in (answer.failed_check, answer.cause) if failure]
    reports += filter(None, [evaluation.error])
    if symbol != RIGHT_SYMBOL:
        check_output = saved.check_outputs.get(answer.question.id, "")
        return any(_is_grader_specific(each, state, symbol, check_output) for each in reports)
    if any(map(classify_error, reports)):
        return True
    if answer.fails_only_hidden_inputs or answer.is_right_but_unchecked:
        return False
    # The saved ✓ may depend on a side effect of a failed statement, which is not tracked.
    return ErrorKind.MISSING_RESOURCE in map(classify_error, state.errors.values())


def _is_grader_specific(
    report: Any, state: ExecutionState, symbol: str | None, check_output: str
) -> bool:
    """Compare `report` with the saved output of the check, and of each cell that raised it here."""
    kind, error = classify_error(report), format_error(report)
    if kind is ErrorKind.STUDENT_BUG or error in check_output:
        return False
    cells = [
        state.cells[cell_index]
        for (cell_index, _statement_index), other in state.errors.items()
        if format_error(other) == error
    ]
    has_succeeded = any(map(_has_succeeded, cells))
    if kind is ErrorKind.VERSION_OR_LIMIT:
        return has_succeeded and symbol != WRONG_SYMBOL
    return has_succeeded or not any(text.startswith(error) for c in cells for text in c.outputs)


def _has_succeeded(cell: Cell) -> bool:
    return cell.execution_count is not None and not any(map(_SAVED_ERROR.match, cell.outputs))
