"""Executes a notebook's cells and collects its answers. docs/marking.md has the rules."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import count
from typing import Any

from course_lib.questions import NOT_YET, Question
from course_tools.autograding.answers import Answer, Priority, is_finished
from course_tools.autograding.dependencies import (
    DependencyTracker,
    Failure,
    Statement,
    is_self_contained,
)
from course_tools.autograding.errors import get_error_type
from course_tools.autograding.evaluation import MAX_REPORT_LENGTH, Evaluation, evaluate_observation
from course_tools.autograding.figures import serialize_figure_parameters
from course_tools.autograding.state import ExecutionState, Position
from course_tools.autograding.verdicts import get_request
from course_tools.sandbox.limits import StopReason
from course_tools.sandbox.worker import Worker, WorkerStoppedError
from course_tools.utils.notebooks import Cell

MAX_CHECKS = 1000  # Per statement. Each resets the timeout, so a loop of checks needs a limit.
PARSE_INDEX = -1  # The statement index that stands for parsing the cell.
# A text cell matters only if it can give a name a value.
_BINDS = re.compile(r"=|\b(?:def|class|import)\b")


class Pass(IntEnum):
    DOCUMENT_ORDER = 0  # An error skips only its own statement.
    SAVED_ORDER = 1  # An error that the student also got ends its cell, as in a kernel.


def get_saved_order(cells: Sequence[Cell]) -> list[int]:
    """Return cell indices by saved execution count, or [] if that order is a plain Run All."""
    code = [n for n, cell in enumerate(cells) if cell.kind == "code" and cell.source.strip()]
    counts = {n: saved for n in code if (saved := cells[n].execution_count) is not None}
    if list(counts.values()) == list(range(1, len(code) + 1)):
        return []
    return sorted(counts, key=counts.__getitem__)


def _has_id(question: Question, question_id: Any) -> bool:
    """Compare IDs as `check` does, where "2.3" matches "02.3"."""
    return question_id in (question.id, question.id.removeprefix("0"))


class NotebookExecutor:
    """Executes a notebook in one worker, skipping the statements that stopped earlier workers."""

    def __init__(self, state: ExecutionState, worker: Worker) -> None:
        self._state, self._worker = state, worker
        self._dependencies = DependencyTracker()
        self._outlines = self._parse_cells()
        self._used_names = {name for cell in self._outlines for each in cell for name in each.uses}
        self._continued_after_error = False
        self._evaluations: dict[tuple[Question, bool, bytes], Evaluation] = {}
        self._answers: list[Answer] = []
        self._current_answers: list[Answer] = []  # Those that the latest answer cell bound.
        self._unchecked_names: set[str] = set()  # Variables rebound since their last check.

    def run(self) -> None:
        """Execute in document order, then in the saved order if an answer is unfinished."""
        state = self._state
        document_order = [
            cell_index for cell_index, outline in enumerate(self._outlines) if outline
        ]
        self._run_cells(Pass.DOCUMENT_ORDER, document_order, state.answers)
        if state.unfinished is None:
            state.unfinished = list(filter(self._needs_retry, state.answers))
        order = get_saved_order(state.cells) or (
            document_order if self._continued_after_error else []
        )
        if state.unfinished and order and not self._would_repeat(order, state.unfinished):
            # The worker is reused: the first pass substitutes for unrecorded earlier runs.
            self._run_cells(Pass.SAVED_ORDER, order, state.unfinished)

    def _would_repeat(self, order: list[int], answers: list[Answer]) -> bool:
        """Return whether a second pass in `order` would only compute the same values again.

        A saved ✓ contradicts that, since state outside the notebook can differ between passes.
        """
        state = self._state
        executed = [
            cell_index
            for cell_index, outline in enumerate(self._outlines)
            if outline and state.is_text_cell_needed.get(cell_index, True)
        ]
        return (
            [cell_index for cell_index in order if self._outlines[cell_index]] == executed
            and not state.errors
            and not any(answer.question.id in state.saved_right_ids for answer in answers)
            and not any(answer.evaluation and answer.evaluation.error for answer in answers)
            and is_self_contained([*self._outlines[cell_index] for cell_index in executed])
        )

    def _needs_retry(self, answer: Answer) -> bool:
        """Return whether `answer` gets a second pass. On an exam, that could be a second guess."""
        has_value = answer.priority > Priority.BLANK
        return not (answer.is_finished or (self._state.is_exam and has_value))

    def _parse_cells(self) -> list[list[Statement]]:
        """Parse all cells in one command or, to find one that stopped a worker, one by one."""
        state = self._state
        outlines: list[list[Statement]] = [[] for _cell in state.cells]
        cells = [
            (cell_index, cell.source, cell.kind == "code", cell.execution_count)
            for cell_index, cell in enumerate(state.cells)
            if (cell_index, PARSE_INDEX) not in state.fatal_statements
            and (cell.kind == "code" or _BINDS.search(cell.source))
        ]
        for batch in [[cell] for cell in cells] if state.has_parse_failure else [cells]:
            try:
                replies = self._send_command("read", *batch)
            except WorkerStoppedError as stopped:
                if state.has_parse_failure:
                    state.fatal_statements[batch[0][0], PARSE_INDEX] = stopped.reason
                state.has_parse_failure = True
                raise
            for (cell_index, *_fields), outline in zip(batch, replies, strict=True):
                outlines[cell_index] = [Statement(**fields) for fields in outline]
        return outlines

    def _run_cells(self, pass_: Pass, order: list[int], answers: list[Answer]) -> None:
        self._answers = answers
        self._unchecked_names = {answer.question.variable for answer in answers}
        for step, cell_index in enumerate(order):
            is_text = self._state.cells[cell_index].kind != "code"
            if is_text and not self._state.is_text_cell_needed.setdefault(
                cell_index, self._is_needed(cell_index)
            ):
                continue
            self._run_cell(pass_, step, cell_index)
            if self._state.is_exam:
                continue
            following = [s for n in order[step + 1 : step + 2] for s in self._outlines[n]]
            self._evaluate_after_cell(self._outlines[cell_index], following, (pass_, step))
        for answer_index, answer in enumerate(answers):
            if not answer.is_finished and answer.question.variable in self._unchecked_names:
                self._evaluate_by_name(answer, (pass_, len(order), answer_index))

    def _run_cell(self, pass_: Pass, step: int, cell_index: int) -> None:
        statements = self._outlines[cell_index]
        kernel_stopped = any(statement.has_syntax_error for statement in statements)
        for statement_index in range(len(statements)):
            if kernel_stopped and pass_ is Pass.SAVED_ORDER:
                return
            self._continued_after_error |= kernel_stopped
            cause = self._run_statement(cell_index, statement_index, (pass_, step, statement_index))
            kernel_stopped |= cause is not None and not cause.may_be_grader_specific

    def _is_needed(self, cell_index: int) -> bool:
        """Return whether a text cell binds a name that is used and still undefined."""
        binds = {name for statement in self._outlines[cell_index] for name in statement.binds}
        if answers := [each for each in self._answers if each.question.variable in binds]:
            return any(each.priority <= Priority.BLANK for each in answers)
        return any(not self._dependencies.is_bound(name) for name in binds & self._used_names)

    def _run_statement(
        self, cell_index: int, statement_index: int, position: Position
    ) -> Failure | None:
        """Run a statement. If it fails, return the root cause."""
        state, statement = self._state, self._outlines[cell_index][statement_index]
        report = state.fatal_statements.get((cell_index, statement_index))
        if report is None:
            report = self._run_with_checks(cell_index, statement_index, position)
        cause = self._dependencies.record_statement(statement, report)
        state.first_failure = self._dependencies.first_failure
        self._unchecked_names.update(statement.binds)
        if report is None:
            return None
        state.errors[cell_index, statement_index] = report
        if state.advance_to((*position, MAX_CHECKS + 1)):
            for answer in self._answers:
                question = answer.question
                if question.id in statement.checks and question.variable not in statement.uses:
                    answer.failed_check = cause
        return cause

    def _run_with_checks(self, cell_index: int, statement_index: int, position: Position) -> Any:
        """Run a statement, evaluating each answer that it checks. Return its error, if any."""
        command: tuple[Any, ...] = "run", cell_index, statement_index
        for check_index in count():
            try:
                if check_index > MAX_CHECKS:
                    raise WorkerStoppedError(StopReason.TIME)
                reply = self._send_command(*command)
                if get_error_type(reply).endswith("MemoryError"):  # Its allocations would remain.
                    raise WorkerStoppedError(StopReason.MEMORY)
            except WorkerStoppedError as stopped:
                self._state.fatal_statements[cell_index, statement_index] = stopped.reason
                raise
            match reply:
                case {"check": question_id}:
                    statement = self._outlines[cell_index][statement_index]
                    for answer in self._answers:
                        if _has_id(answer.question, question_id) and not self._state.is_exam:
                            self._evaluate_checked(answer, statement, (*position, check_index))
                    command = "resume", None
                case {"figure": question_id}:
                    questions = self._state.notebook_questions
                    found = [each for each in questions if _has_id(each, question_id)]
                    command = "resume", serialize_figure_parameters(found[0]) if found else None
                case _:
                    break
        return reply if len(ascii(reply)) < MAX_REPORT_LENGTH else StopReason.OUTPUT

    def _evaluate_checked(self, answer: Answer, statement: Statement, position: Position) -> None:
        question, names, digest = answer.question, statement.uses, statement.digest
        if question.variable in names:
            names, digest = [question.variable], ""
            self._unchecked_names.discard(question.variable)
        if not self._state.advance_to(position):
            return
        origin = self._dependencies.find_origin(names, digest)
        try:
            evaluation = self._evaluate_answer(question, None)
        except WorkerStoppedError as stopped:
            answer.offer_checked(evaluate_observation(question, stopped.reason), origin)
            raise
        is_wrong = answer.offer_checked(evaluation, origin) and evaluation.verdict.status == NOT_YET
        if is_wrong and question.id in self._state.saved_right_ids:
            visible = self._evaluate_answer(question, None, hidden=False)
            answer.fails_only_hidden_inputs = is_finished(visible.verdict)

    def _evaluate_after_cell(
        self, cell: list[Statement], following: list[Statement], position: Position
    ) -> None:
        """Evaluate the answers that `cell` bound, unless `following` checks them."""
        binds = {name for statement in cell for name in statement.binds} & self._unchecked_names
        soon_checked = {question for statement in following for question in statement.checks}
        bound = [each for each in self._answers if each.question.variable in binds]
        for answer_index, answer in enumerate(bound):
            # Once the notebook has gone on to another question, a right answer stays.
            is_final = answer.is_finished and answer not in self._current_answers
            is_checked = answer.priority is Priority.CHECKED or answer.question.id in soon_checked
            if not is_final and not is_checked:
                self._evaluate_by_name(answer, (*position, len(cell), answer_index))
        self._current_answers = bound or self._current_answers

    def _evaluate_by_name(self, answer: Answer, position: Position) -> None:
        if not self._state.advance_to(position):
            return
        question = answer.question
        origin = self._dependencies.find_origin([question.variable])
        try:
            answer.offer_named(self._evaluate_answer(question, question.variable), origin)
        except WorkerStoppedError as stopped:
            answer.offer_named(evaluate_observation(question, stopped.reason), origin)
            raise

    def _evaluate_answer(
        self, question: Question, name: str | None, *, hidden: bool = True
    ) -> Evaluation:
        request = get_request(question, hidden)
        observation = self._send_command(
            "observe", name, request, extra_seconds=request.get("seconds", 0)
        )
        # The second pass mostly repeats observations, and diagnosing a mistake is slow.
        key = question, hidden, self._worker.last_reply_digest
        if key not in self._evaluations:
            self._evaluations[key] = evaluate_observation(question, observation, hidden)
        return self._evaluations[key]

    def _send_command(self, *command: Any, extra_seconds: float = 0) -> Any:
        self._state.validate_time_limit(self._worker.seconds)
        return self._worker.send_command(*command, extra_seconds=extra_seconds)
