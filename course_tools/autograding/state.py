"""The state of one notebook's execution, which persists across worker restarts."""

import math
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from course_lib.questions import Question
from course_tools.autograding.answers import Answer
from course_tools.autograding.dependencies import Failure
from course_tools.sandbox.limits import StopReason
from course_tools.utils.notebooks import Cell

Position = tuple[int, ...]  # Increases during execution, identically in every worker.


class SubmissionTimeoutError(Exception):
    """The notebook exceeded its total time limit or the deadline."""


@dataclass
class ExecutionState:
    cells: Sequence[Cell]
    answers: list[Answer]
    # Those of `answers`, then those of any other set in the same notebook.
    notebook_questions: Sequence[Question]
    saved_right_ids: Collection[str] = ()  # Questions with a saved ✓.
    deadline: float = math.inf  # By `time.monotonic`.
    # Exams have no `check`, so only each variable's final value is an answer.
    is_exam: bool = False
    remaining_seconds: float = math.inf
    first_failure: Failure | None = None
    # The report of each failed statement, by cell index and statement index.
    errors: dict[tuple[int, int], Any] = field(default_factory=dict)
    is_aborted: bool = False
    # What a new worker needs to repeat the previous worker's execution and continue it.
    # The keys are cell index and statement index.
    fatal_statements: dict[tuple[int, int], StopReason] = field(default_factory=dict)
    has_parse_failure: bool = False
    is_text_cell_needed: dict[int, bool] = field(default_factory=dict)  # By cell index.
    unfinished: list[Answer] | None = None  # After the first pass.
    furthest_position: Position = ()

    def advance_to(self, position: Position) -> bool:
        """Record `position`, and return whether no earlier worker has reached it."""
        is_new = position > self.furthest_position
        self.furthest_position = max(position, self.furthest_position)
        return is_new

    def validate_time_limit(self, worker_seconds: float) -> None:
        """Raise if `worker_seconds`, the current worker's time, or the deadline is exceeded."""
        if worker_seconds > self.remaining_seconds or time.monotonic() > self.deadline:
            raise SubmissionTimeoutError
