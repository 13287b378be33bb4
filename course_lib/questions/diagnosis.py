"""Identify the mistake of a wrong function, where only one explains its results."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from math import floor, nan
from typing import Any

from course_lib.i18n import _
from course_lib.probe.serialization import MAX_INPUT_SIZE, Encoder, decode, encode
from course_lib.questions import mistakes
from course_lib.questions.comparing import (
    as_percent,
    is_defined,
    leaves,
    map_floats,
    matches,
    same_form,
)
from course_lib.questions.model import DATA_ERRORS, Mistake
from course_lib.questions.outcomes import Outcome

Arguments = tuple[Any, ...]
WrongFunction = tuple[Callable[..., Any], Mistake]
# A wrong function that agrees with the student's on fewer inputs may do so by accident.
_MIN_AGREEING_CASES = 5


@dataclass(frozen=True)
class TestCaseResult:
    """One call of a student's function, judged."""

    arguments: Arguments
    as_arrays: bool
    expected: Any
    outcome: Outcome
    passed: bool
    review_mistake: Mistake | None  # From the question's `review`.

    @property
    def is_undefined(self) -> bool:
        """Say whether the right result is 0/0."""
        return not is_defined(self.expected)

    @property
    def divided_by_zero(self) -> bool:
        return self.outcome.error == "ZeroDivisionError" or not is_defined(self.outcome.value)


def to_plain(value: Any) -> Any:
    return decode(encode(value))


def call_on_copy(function: Callable[..., Any], arguments: Arguments) -> Any:
    """Return the result as plain data. `function` may modify its arguments, such as a DataFrame."""
    return to_plain(function(*deepcopy(arguments)))


def encode_calls(calls: Sequence[Arguments]) -> dict[str, Any]:
    """Return the part of a request that holds `calls`. Tables may have large results."""
    encoded = [[Encoder(MAX_INPUT_SIZE, MAX_INPUT_SIZE).encode(a) for a in call] for call in calls]
    tags = {tag for call in encoded for data in call if isinstance(data, dict) for tag in data}
    if "opaque" in tags:
        message = _("Each argument in inputs must be data of at most {count:,} items or letters.")
        raise ValueError(message.format(count=MAX_INPUT_SIZE))
    return {"calls": encoded} | ({"size": MAX_INPUT_SIZE} if "table" in tags else {})


def diagnose(
    run: list[TestCaseResult], reference: Callable[..., Any], known: Sequence[WrongFunction]
) -> tuple[TestCaseResult, Mistake | None]:
    """Choose the failure to show, and name its mistake if only one matches."""
    reviewed = any(result.review_mistake for result in run)
    for candidates in (known, () if reviewed else _generate_common_mistakes(reference)):
        matching = [
            (t, mistake) for wrong, mistake in candidates if (t := _find_revealing_case(wrong, run))
        ]
        if len({mistake.name for _result, mistake in matching}) == 1:
            return matching[0]
        if matching:
            return matching[0][0], None
    return _diagnose_by_symptom(run)


def _find_revealing_case(
    wrong: Callable[..., Any], run: list[TestCaseResult]
) -> TestCaseResult | None:
    """If `wrong` behaves like the student's function, find the failure that shows it best."""
    agreeing = []
    for result in run:
        if result.outcome.error:
            continue
        try:
            wrong_value = call_on_copy(wrong, result.arguments)
        except (*DATA_ERRORS, ArithmeticError):
            wrong_value = nan
        if matches(result.outcome.value, wrong_value):
            agreeing.append(result)
        # How the student treats 0/0 is a separate matter, and must not hide this mistake.
        elif is_defined(wrong_value) and not result.is_undefined:
            return None
    evidence = [t for t in agreeing if any(map(is_defined, leaves(t.outcome.value)))]
    if len(evidence) < min(_MIN_AGREEING_CASES, len(run) / 2):
        return None
    failed = [result for result in agreeing if not result.passed]
    # Many formulas return 0 or 1 for 0/0, so that alone points to none of them.
    informative = [result for result in failed if not result.is_undefined]
    return min(informative, key=lambda result: result.divided_by_zero, default=None)


def _generate_common_mistakes(reference: Callable[..., Any]) -> Iterator[WrongFunction]:
    """Yield mistakes that any function can have, as changes to its inputs or result."""

    def slice_inputs(kept: slice) -> Callable[..., Any]:
        return lambda *arguments: reference(
            *(each[kept] if isinstance(each, list) else each for each in arguments)
        )

    def map_result(change: Callable[[float], float]) -> Callable[..., Any]:
        return lambda *arguments: map_floats(to_plain(reference(*arguments)), change)

    yield map_result(as_percent), mistakes.PERCENT_FOR_FRACTION
    yield map_result(floor), mistakes.WHOLE_NUMBER_DIVISION
    yield map_result(round), mistakes.COARSE_ROUNDING
    yield map_result(lambda result: round(result, 1)), mistakes.COARSE_ROUNDING
    yield slice_inputs(slice(1)), mistakes.FIRST_ITEM_ONLY
    yield slice_inputs(slice(-1, None)), mistakes.LAST_ITEM_ONLY
    yield slice_inputs(slice(1, None)), mistakes.ITEM_SKIPPED
    yield slice_inputs(slice(-1)), mistakes.ITEM_SKIPPED


def _diagnose_by_symptom(run: list[TestCaseResult]) -> tuple[TestCaseResult, Mistake | None]:
    failed = [result for result in run if not result.passed]
    defined = [result for result in failed if not result.is_undefined]
    if not defined:
        return failed[0], _diagnose_undefined_result(failed[0])
    # A miscount can end in a division by zero. A wrong value shows it better.
    first = min(defined, key=lambda result: result.divided_by_zero)
    if first.review_mistake:
        return first, first.review_mistake
    if first.divided_by_zero:
        mostly_right = len(failed) < len(run) / 2
        return first, mistakes.NEEDLESS_DIVISION_BY_ZERO if mostly_right else None
    if first.outcome.evident_mistake:
        return first, first.outcome.evident_mistake
    actual = first.outcome.value
    if not same_form(actual, first.expected):
        return first, mistakes.WRONG_FORM
    if all(not result.outcome.error and matches(result.outcome.value, actual) for result in run):
        return first, mistakes.CONSTANT
    return first, None


def _diagnose_undefined_result(result: TestCaseResult) -> Mistake | None:
    """Name the mistake of a function that is right wherever the result is defined."""
    actual = result.outcome.value
    if result.outcome.error or result.review_mistake:
        return result.outcome.evident_mistake or result.review_mistake
    if actual is None or isinstance(actual, str):
        return mistakes.NOT_NAN
    expected = result.expected
    if not same_form(actual, expected) or len(leaves(actual)) != len(leaves(expected)):
        return mistakes.WRONG_FORM
    return mistakes.UNDEFINED_AS_NUMBER if is_defined(actual) else mistakes.DIVISION_BY_ZERO
