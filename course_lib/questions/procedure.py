"""Questions whose answer is a function that is judged on its method, not against one result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from course_lib.probe.serialization import decode
from course_lib.questions import mistakes
from course_lib.questions.diagnosis import Arguments, encode_calls
from course_lib.questions.model import Mistake, Question, Verdict, not_attempted, not_yet
from course_lib.questions.outcomes import read_run


@dataclass(frozen=True, kw_only=True, eq=False)
class Procedure(Question):
    """A function of arrays that may use any library, such as one that fits a model.

    `review(results, inputs)` sees all the calls together and returns a mistake, or None. So it can
    tell what a result depends on: if other test labels move a threshold, it was tuned on them.
    """

    inputs: Callable[[], Sequence[Arguments]]  # Called when the question is first checked.
    review: Callable[[list[Any], Sequence[Arguments]], Mistake | None]
    seconds: float = 60  # CPU time for all the calls.
    may_fail: Sequence[int] = ()  # Indices of `inputs` for which an error is the result None.

    @property
    def placeholder(self) -> str:
        return "return ..."

    @cached_property
    def _inputs(self) -> Sequence[Arguments]:
        return self.inputs()

    def request(self, hidden: bool = False) -> dict[str, Any]:
        return encode_calls(self._inputs) | {"forms": ["arrays"], "seconds": self.seconds}

    def _judge(self, observation: Any, hidden: bool) -> Verdict:
        if "runs" not in observation:
            blank = decode(observation["value"]) is ...
            return not_attempted() if blank else not_yet(mistake=mistakes.NOT_A_FUNCTION)
        outcomes = read_run(observation["runs"][0], len(self._inputs))
        if all(outcome.is_blank for outcome in outcomes):
            return not_attempted()
        for index, outcome in enumerate(outcomes):
            if outcome.evident_mistake and index not in self.may_fail:
                return not_yet(*outcome.describe(), mistake=outcome.evident_mistake)
        mistake = self.review([outcome.value for outcome in outcomes], self._inputs)
        return self._right() if mistake is None else not_yet(mistake=mistake)
