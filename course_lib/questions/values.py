"""Questions whose answer is a value. Their feedback never gives the right value away."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from json import dumps
from typing import Any

from course_lib.i18n import _
from course_lib.probe.serialization import decode
from course_lib.probe.tables import Table
from course_lib.questions import mistakes
from course_lib.questions.comparing import (
    as_percent,
    is_number,
    is_too_coarse,
    leaves,
    same_by_hand,
    show,
    unwrap_singleton,
    with_plain_keys,
)
from course_lib.questions.diagnosis import to_plain
from course_lib.questions.model import Mistake, Question, Verdict, not_attempted, not_yet


@dataclass(frozen=True, kw_only=True, eq=False)
class ValueQuestion(Question):
    @property
    def placeholder(self) -> str:
        return f"{self.variable} = ..."

    def _judge(self, observation: Any, hidden: bool) -> Verdict:
        value = decode(observation["value"])
        parts = leaves(value)
        if parts and all(part is ... for part in parts):
            return not_attempted()
        return self._judge_value(value)

    @abstractmethod
    def _judge_value(self, value: Any) -> Verdict: ...


def _format_dict_placeholder(variable: str, keys: Sequence[Any]) -> str:
    literals = [dumps(key, ensure_ascii=False) if isinstance(key, str) else key for key in keys]
    return "\n".join([f"{variable} = {{", *(f"    {key}: ...," for key in literals), "}"])


def format_answer(value: Any) -> str:
    return _("Your answer: {value}").format(value=show(value))


def _reject_form(value: Any, advice: str) -> Verdict:
    return not_yet(format_answer(value), mistake=mistakes.WRONG_FORM.saying(advice))


def _reject_keys(line: str, keys: Sequence[Any]) -> Verdict:
    expected = _("Keys wanted: {names}").format(names=", ".join(map(str, keys)))
    mistake = mistakes.WRONG_FORM.saying(mistakes.WANTS_DICTIONARY)
    return not_yet(line, expected, mistake=mistake)


def _diagnose_format(actual: float, expected: float) -> Mistake | None:
    """Recognise the right number in the wrong form."""
    if (
        same_by_hand(actual, as_percent(expected))
        or same_by_hand(actual / 100, expected)
        and expected <= 1
    ):
        return mistakes.PERCENT_FOR_FRACTION
    return mistakes.COARSE_ROUNDING if is_too_coarse(actual, expected) else None


def _get_unique_mistake(matching: Sequence[Mistake]) -> Mistake | None:
    """Return the mistake, or None if several give the same answer."""
    return matching[0] if len({mistake.name for mistake in matching}) == 1 else None


def _is_accepted_as(wrong: float, expected: float) -> bool:
    return same_by_hand(wrong, expected) or same_by_hand(round(wrong, 2), expected)


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(ValueQuestion):
    """A number worked by hand. An `int` answer must be met exactly; a `float` may be rounded."""

    answer: float
    wrong: Mapping[float, Mistake] = field(default_factory=dict)

    def _judge_value(self, value: Any) -> Verdict:
        value = unwrap_singleton(value)
        if not is_number(value):
            comma = isinstance(value, list) and list(map(type, value)) == [int, int]
            return _reject_form(value, mistakes.WANTS_POINT if comma else mistakes.WANTS_NUMBER)
        if same_by_hand(value, self.answer):
            return self._right()
        return not_yet(format_answer(value), mistake=self._diagnose(value))

    def _diagnose(self, value: float) -> Mistake | None:
        matching = [mistake for known, mistake in self.wrong.items() if same_by_hand(value, known)]
        if not matching and (slip := _diagnose_format(value, self.answer)):
            return slip
        in_percent = [
            m for known, m in self.wrong.items() if same_by_hand(value, as_percent(known))
        ]
        return _get_unique_mistake(matching or in_percent)

    def tells_mistakes_apart(self) -> bool:
        return all(
            not _is_accepted_as(known, self.answer) and self._diagnose(known) is not None
            for known in self.wrong
        )


@dataclass(frozen=True, kw_only=True, eq=False)
class Numbers(ValueQuestion):
    """Several numbers in a dictionary, a Series or a DataFrame. Keys may be in any case.

    Each entry of `wrong` gives only the numbers that show its mistake. The first to match counts.
    """

    answer: Mapping[Any, float]
    wrong: Sequence[tuple[Mapping[Any, float], Mistake]] = ()

    @property
    def placeholder(self) -> str:
        if not isinstance(self.answer, Mapping):
            return super().placeholder
        return _format_dict_placeholder(self.variable, list(to_plain(self.answer)))

    @cached_property
    def _known_mistakes(self) -> list[tuple[dict[Any, float], Mistake]]:
        return [(_flatten(to_plain(known)), mistake) for known, mistake in self.wrong]

    def _judge_value(self, value: Any) -> Verdict:
        actual, expected = _flatten(value), _flatten(to_plain(self.answer))
        if actual.keys() != expected.keys():
            keys = expected if getattr(self.answer, "ndim", 1) == 2 else self.answer.keys()
            return _reject_keys(format_answer(value), list(keys))
        if not all(map(is_number, actual.values())):
            return _reject_form(value, mistakes.WANTS_NUMBERS)
        errors = {key: n for key, n in expected.items() if not same_by_hand(actual[key], n)}
        if not errors:
            return self._right()
        line = _("Look again at: {names}").format(names=", ".join(map(str, errors)))
        return not_yet(format_answer(value), line, mistake=self._diagnose(actual, errors))

    def _diagnose(self, actual: dict[Any, float], errors: dict[Any, float]) -> Mistake | None:
        matching = [
            (known.keys(), mistake)
            for known, mistake in self._known_mistakes
            if all(same_by_hand(actual[key], number) for key, number in known.items())
        ]
        if matching:
            return _get_unique_mistake([m for keys, m in matching if keys == matching[0][0]])
        return next(filter(None, (_diagnose_format(actual[k], errors[k]) for k in errors)), None)

    def tells_mistakes_apart(self) -> bool:
        expected = _flatten(to_plain(self.answer))
        return all(
            not all(_is_accepted_as(number, expected[key]) for key, number in known.items())
            and self._judge_value(expected | known).mistake == mistake.name
            for known, mistake in self._known_mistakes
        )


def _flatten(value: Any) -> dict[Any, Any]:
    """Map each key of a dictionary or Series, or (column, row) of a DataFrame, to its value."""
    value = with_plain_keys(value)
    value = dict(enumerate(value)) if isinstance(value, Table) else value
    flat: dict[Any, Any] = {}
    for key, item in value.items() if isinstance(value, dict) else ():
        rows = {(key, row): number for row, number in _flatten(item).items()}
        flat |= rows or {key: unwrap_singleton(item)}
    return flat


@dataclass(frozen=True, kw_only=True, eq=False)
class Reviewed(ValueQuestion):
    """An answer with no single right value, judged on its method.

    `review` gets the answer as plain data and returns its mistake, or None if it is sound. If it
    raises on data of the wrong form, the answer is unreadable. With `keys`, the answer is a
    dictionary with those keys, which `review` gets in lower case.
    """

    review: Callable[[Any], Mistake | None]
    keys: Sequence[str] = ()

    @property
    def placeholder(self) -> str:
        return (
            _format_dict_placeholder(self.variable, self.keys) if self.keys else super().placeholder
        )

    def _judge_value(self, value: Any) -> Verdict:
        value = with_plain_keys(value) if self.keys or isinstance(value, dict) else value
        if self.keys:
            given = value if isinstance(value, dict) else {}
            if missing := [key for key in self.keys if given.get(key.lower(), ...) is ...]:
                line = _("Still missing: {names}").format(names=", ".join(missing))
                return _reject_keys(line, self.keys)
        mistake = self.review(value)
        return self._right() if mistake is None else not_yet(mistake=mistake)
