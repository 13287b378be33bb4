"""Questions whose answer is a function, written from nothing or repaired."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from random import Random
from types import CodeType
from typing import Any

from course_lib.i18n import _
from course_lib.probe import fingerprint
from course_lib.probe.serialization import decode
from course_lib.probe.tables import Table
from course_lib.questions import diagnosis, mistakes, model
from course_lib.questions.comparing import leaves, matches, show
from course_lib.questions.diagnosis import Arguments, TestCaseResult, WrongFunction, to_plain
from course_lib.questions.model import Mistake, Question, Verdict, not_attempted, not_yet
from course_lib.questions.outcomes import Outcome, read_run

# A function that passed `check` and fails this fraction of the hidden cases was fitted to `check`.
_FITTED_FRACTION = 1 / 4
# What code written for arrays raises on lists, and the other way round.
_INPUT_TYPE_ERRORS = ("AttributeError", "TypeError", "ValueError")

Case = tuple[Arguments, Any]  # The arguments and the expected result.
Run = list[TestCaseResult]


@dataclass(frozen=True, kw_only=True, eq=False)
class Function(Question):
    """A function. It must be right on lists, or raise on lists and be right on arrays.

    `check` and grading both judge it on `inputs` and on the same draws of `random_input`.
    Grading then draws half as many again, only to catch a function fitted to the others.
    """

    reference: Callable[..., Any]  # Its parameter names appear in the feedback.
    inputs: Sequence[Arguments]  # From small to large: the first that fails is shown.
    random_input: Callable[[Random], Arguments] | None = None
    draws: int = 24
    wrong: Sequence[WrongFunction] = ()  # Each is called like `reference`.
    starter: str = ""  # For "find the bug": one def, with no imports, comments or prose.
    own_work: bool = True  # False allows calls to course_lib and scikit-learn.
    # Other functions that own work must not call, such as "statistics.harmonic_mean".
    ready_made: Sequence[str] = ()
    # Where many results are right: `review(result, *arguments)` returns a mistake, or None.
    review: Callable[..., Mistake | None] | None = None
    arrays_suffice: bool = False  # True also accepts wrong results on lists, if arrays are right.

    @property
    def placeholder(self) -> str:
        return self.starter.strip() or "return ..."

    def request(self, hidden: bool = False) -> dict[str, Any]:
        calls = [arguments for arguments, _expected in self._get_cases(hidden)]
        return diagnosis.encode_calls(calls) | {"watch": list(self.ready_made)}

    def _get_cases(self, hidden: bool) -> list[Case]:
        return self._visible_cases + (self._hidden_cases if hidden else [])

    @cached_property
    def _visible_cases(self) -> list[Case]:
        return list(map(self._make_case, self.inputs)) + self._draw_cases(self.id, self.draws)

    @cached_property
    def _hidden_cases(self) -> list[Case]:
        return self._draw_cases(f"{self.id} hidden", self.draws // 2)

    def _draw_cases(self, seed: str, count: int) -> list[Case]:
        random = Random(seed)
        drawn = [self.random_input(random) for _draw in range(count) if self.random_input]
        return sorted(map(self._make_case, drawn), key=lambda case: len(leaves(case[0])))

    def _make_case(self, arguments: Arguments) -> Case:
        if hasattr(arguments, "to_numpy"):
            message = _(
                "{id}: each input must be a tuple of arguments. Write (table,) for a single "
                "argument."
            )
            raise ValueError(message.format(id=self.id))
        return arguments, diagnosis.call_on_copy(self.reference, arguments)

    def _judge(self, observation: Any, hidden: bool) -> Verdict:
        if "runs" not in observation:
            is_blank = decode(observation["value"]) is ...
            return not_attempted() if is_blank else not_yet(mistake=mistakes.NOT_A_FUNCTION)
        if self.own_work and observation["libraries"] != []:
            return not_yet(mistake=mistakes.LIBRARY_CALL)

        cases, visible_count = self._get_cases(hidden), len(self._visible_cases)
        runs: list[Run] = []  # On lists, then on arrays.
        for data in observation["runs"][:2]:
            if not (runs and _supports_lists(runs[0][:visible_count])):
                pairs = zip(cases, read_run(data, len(cases)), strict=True)
                runs.append([self._judge_case(*pair, as_arrays=bool(runs)) for pair in pairs])
        visible_runs = [run[:visible_count] for run in runs]
        for run, visible_run in zip(runs, visible_runs, strict=True):
            if all(result.passed for result in visible_run):
                # An error on a list shows the student the problem; a wrong value hides it.
                silent = [r for r in visible_runs[0] if not (r.passed or r.outcome.error)]
                if silent and not self.arrays_suffice:
                    return not_yet(*self._describe(silent[0]), mistake=mistakes.LIST_AS_ARRAY)
                return self._judge_hidden(run[visible_count:])

        diagnoses = [(r, *diagnosis.diagnose(r, self.reference, self.wrong)) for r in visible_runs]
        run, failure, mistake = max(diagnoses, key=lambda item: self._rank_run(item[0], item[2]))
        if all(result.outcome.is_blank for result in run):
            return not_attempted()
        if self.starter and observation["fingerprint"] == self._compute_starter_fingerprint():
            unchanged = _("This is still the given code. Here is an input that shows its bug.")
            return Verdict(model.NOT_ATTEMPTED, 0, "\n".join([unchanged, *self._describe(failure)]))
        return not_yet(*self._describe(failure), mistake=mistake)

    def _judge_hidden(self, run: Run) -> Verdict:
        failed = [result for result in run if not result.passed]
        if failed and len(failed) >= _FITTED_FRACTION * len(run):
            return not_yet(*self._describe(failed[0]), mistake=mistakes.FITTED_TO_CHECK)
        return self._right()

    def _judge_case(self, case: Case, outcome: Outcome, as_arrays: bool) -> TestCaseResult:
        arguments, expected = case
        mistake = None
        if self.review is None:
            passed = not outcome.error and matches(outcome.value, expected)
        elif outcome.evident_mistake:
            passed = False
        else:
            try:
                mistake = self.review(outcome.value, *arguments)
            except model.DATA_ERRORS:
                mistake = mistakes.WRONG_FORM
            passed = mistake is None
        return TestCaseResult(arguments, as_arrays, expected, outcome, passed, mistake)

    def _rank_run(self, run: Run, mistake: Mistake | None) -> tuple[int, bool, int]:
        """Rank `run` by how likely it is that the function was written for its input type."""
        return (
            -sum(result.outcome.error in _INPUT_TYPE_ERRORS for result in run),
            any(mistake is known for _function, known in self.wrong),
            sum(result.passed for result in run),
        )

    def _describe(self, result: TestCaseResult) -> list[str]:
        names = signature(self.reference).parameters
        arguments = ", ".join(
            f"{name}={_format_argument(value, result.as_arrays)}"
            for name, value in zip(names, result.arguments, strict=False)
        )
        lines = [_("Input: {arguments}").format(arguments=arguments), *result.outcome.describe()]
        if self.review is None:
            lines.append(_("Expected: {value}").format(value=show(result.expected)))
        return lines

    def _compute_starter_fingerprint(self) -> str:
        module = compile(self.starter, "<starter>", "exec")
        return fingerprint(next(code for code in module.co_consts if isinstance(code, CodeType)))


def _supports_lists(list_run: Run) -> bool:
    """Return whether a function works on lists, except perhaps where it divides by zero.

    NumPy's numbers divide by zero without raising, so arrays would hide that bug.
    """
    failed = [result for result in list_run if not result.passed]
    only_at_zero = all(result.divided_by_zero or result.is_undefined for result in failed)
    return only_at_zero and len(failed) < len(list_run) / 2


def _format_argument(argument: Any, as_array: bool) -> str:
    """Format `argument` as code with all its digits, so that a student can paste it."""
    value = to_plain(argument)
    if len(leaves(value)) > 100:
        return show(value)
    if isinstance(value, Table):
        labeled = value.to_dict()
        data = labeled if value.is_series else {name: s.to_dict() for name, s in labeled.items()}
        return f"pd.{type(argument).__name__}({data!r})"
    return f"np.array({value!r})" if as_array and isinstance(value, list) else repr(value)
