"""Creates the grades of an executed notebook, and notes where they differ from saved checks."""

from copy import replace
from typing import Any

from course_lib.i18n import N_
from course_lib.questions import NOT_ATTEMPTED, RIGHT, WRITTEN, Verdict, mistakes
from course_lib.questions.model import not_yet
from course_tools.autograding.answers import Answer
from course_tools.autograding.environment import is_environment_failure
from course_tools.autograding.saved_output import RIGHT_SYMBOL, SavedOutput
from course_tools.autograding.state import ExecutionState
from course_tools.autograding.verdicts import explain_failure, summarize_failure
from course_tools.messages import Code, Message, create_message
from course_tools.models import Grade, fingerprint_answer

NOT_REACHED = mistakes.TIMED_OUT.saying(
    N_("The notebook timed out or crashed too often, so this answer was never reached.")
)


def create_grades(state: ExecutionState, saved: SavedOutput, paper_code: str) -> tuple[Grade, ...]:
    """Return a grade for each question, with feedback in the current language."""
    grades = []
    for answer in state.answers:
        question, verdict = answer.question, _get_final_verdict(answer)
        mismatch = _explain_mismatch(answer, state, saved)
        if _find_error(answer):
            mismatch = mismatch[:1]  # The verdict explains the cause.
        grades.append(
            Grade(
                question.id,
                verdict.status,
                verdict.points,
                question.points,
                "\n".join([*(message.translate() for message in mismatch), verdict.message]),
                str(verdict.mistake),
                _compute_fingerprint(answer, state, paper_code),
                is_environment_failure(answer, state, saved),
            )
        )
    return tuple(grades)


def _compute_fingerprint(answer: Answer, state: ExecutionState, paper_code: str) -> str:
    """Hash a written answer's text, or any other answer's code and results.

    The verdict is omitted, since it changes with the key and the language.
    """
    evaluation, code = answer.evaluation, answer.origin.code_digest
    if evaluation and evaluation.verdict.status == WRITTEN:
        return fingerprint_answer(WRITTEN, evaluation.verdict.message)
    if answer.failed_check or not code:  # The answer could be anywhere in the notebook.
        code = "\n".join(cell.source for cell in state.cells if cell.kind == "code")
    results = evaluation.result_digest if evaluation else ""
    return fingerprint_answer(paper_code, code, results)


def _find_error(answer: Answer) -> Any:
    """Return the report of the failed statement or call that explains `answer`, if any."""
    if cause := answer.failed_check or answer.cause:
        return cause.report
    return answer.evaluation and answer.evaluation.error


def create_notes(state: ExecutionState, saved: SavedOutput) -> list[Message]:
    """Return the notes for the instructor."""
    messages, newly_right_ids = [], []
    if state.is_aborted:
        messages.append(create_message(Code.RUN_ABANDONED))
    for answer in state.answers:
        name = answer.question.id
        if mismatch := _explain_mismatch(answer, state, saved):
            messages += [replace(message, question_id=name) for message in mismatch]
        elif (
            _get_final_verdict(answer).status == RIGHT
            and saved.latest.get(name, RIGHT_SYMBOL) != RIGHT_SYMBOL
        ):
            newly_right_ids.append(name)
    if newly_right_ids:
        messages.append(
            create_message(Code.RERUN_EARNS_POINTS, questions=", ".join(newly_right_ids))
        )
    return messages


def _get_final_verdict(answer: Answer) -> Verdict:
    verdict = answer.evaluation.verdict if answer.evaluation else not_yet(mistake=NOT_REACHED)
    cause = answer.failed_check or answer.cause
    if answer.is_finished or cause is None:
        return verdict
    failed = explain_failure(cause.report)
    if verdict.status == NOT_ATTEMPTED or verdict.mistake == mistakes.RAISED_ERROR.name:
        return failed
    # The value may be wrong for a reason of its own as well.
    return replace(verdict, message=f"{failed.message}\n{verdict.message}")


def _explain_mismatch(answer: Answer, state: ExecutionState, saved: SavedOutput) -> list[Message]:
    """Explain, to student and instructor, why an answer that appears right scores 0."""
    if answer.is_finished:
        return []
    if answer.question.id in saved.right:
        return [
            create_message(Code.CHECK_NOT_REPRODUCED),
            *_find_mismatch_reason(answer, state, saved),
        ]
    return [_describe_unchecked(answer)] if answer.is_right_but_unchecked else []


def _find_mismatch_reason(
    answer: Answer, state: ExecutionState, saved: SavedOutput
) -> list[Message]:
    if report := _find_error(answer):
        return [create_message(Code.FIRST_CAUSE, error=summarize_failure(report))]
    if saved.latest[answer.question.id] != RIGHT_SYMBOL:
        return [create_message(Code.LATER_CHECK_FAILED)]
    if answer.is_right_but_unchecked:
        return [_describe_unchecked(answer)]
    if answer.fails_only_hidden_inputs:
        return [create_message(Code.HIDDEN_INPUTS_FAILED)]
    changed = create_message(Code.CODE_CHANGED)
    if state.first_failure is None:
        return [changed]
    return [
        changed,
        create_message(Code.FIRST_ERROR, error=summarize_failure(state.first_failure.report)),
    ]


def _describe_unchecked(answer: Answer) -> Message:
    return create_message(Code.UNCHECKED_ANSWER, name=answer.question.variable)
