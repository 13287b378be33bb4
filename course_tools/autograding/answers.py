"""Selects a question's answer among the values that a notebook computes for it."""

from dataclasses import dataclass
from enum import IntEnum

from course_lib.questions import NOT_ATTEMPTED, NOT_YET, Question, Verdict, mistakes
from course_tools.autograding.dependencies import Failure, Origin
from course_tools.autograding.evaluation import Evaluation


class Priority(IntEnum):
    """A new value replaces the current answer unless its priority is lower."""

    NONE = 0
    BLANK = 1  # The placeholder, or a function's variable rebound to another type.
    NAMED = 2  # The value of the answer's variable.
    CHECKED = 3  # Passed to `check`.


def is_finished(verdict: Verdict) -> bool:
    return verdict.status not in (NOT_ATTEMPTED, NOT_YET)


@dataclass(eq=False)
class Answer:
    question: Question
    priority: Priority = Priority.NONE
    evaluation: Evaluation | None = None  # None until a value has been evaluated.
    origin: Origin = Origin()
    failed_check: Failure | None = None  # The failure that prevented a later call of `check`.
    # Reasons why the student may have expected another score.
    fails_only_hidden_inputs: bool = False
    is_right_but_unchecked: bool = False

    @property
    def is_finished(self) -> bool:
        return self.evaluation is not None and is_finished(self.evaluation.verdict)

    @property
    def cause(self) -> Failure | None:
        """The first failure that the value depends on."""
        return self.origin.failure

    def offer_checked(self, evaluation: Evaluation, origin: Origin) -> bool:
        """Offer the evaluation of an argument of `check`. Return whether it became the answer."""
        if evaluation.verdict.status == NOT_ATTEMPTED:
            return self._offer(Priority.BLANK, evaluation, origin)
        self.failed_check, self.is_right_but_unchecked = None, False
        return self._offer(Priority.CHECKED, evaluation, origin)

    def offer_named(self, evaluation: Evaluation, origin: Origin) -> None:
        """Offer the evaluation of the value of the answer's variable."""
        verdict = evaluation.verdict
        if verdict.status == NOT_ATTEMPTED or verdict.mistake == mistakes.NOT_A_FUNCTION.name:
            self._offer(Priority.BLANK, evaluation, origin)
        elif not self._offer(Priority.NAMED, evaluation, origin):
            self.is_right_but_unchecked = is_finished(verdict)

    def _offer(self, priority: Priority, evaluation: Evaluation, origin: Origin) -> bool:
        if priority < self.priority:
            return False
        self.priority, self.evaluation, self.origin = priority, evaluation, origin
        self.fails_only_hidden_inputs = False
        return True
