"""When a student's value counts as the expected one, and how values are shown."""

import math
from collections.abc import Callable
from numbers import Integral
from typing import Any

from course_lib.probe.tables import Table

MAX_SHOWN = 240
_FLOAT_ERROR = 1e-6  # Wide enough for float32.
_ROUNDED_STEPS = 1e-3  # Relative error from rounding intermediate results by hand.
_DECIMALS = range(1, 7)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_equal(actual: float, expected: float) -> bool:
    if math.isnan(expected):
        return math.isnan(actual)
    return math.isclose(actual, expected, rel_tol=_FLOAT_ERROR, abs_tol=1e-9)


def _is_rounded(actual: float, expected: float, decimals: int) -> bool:
    """Halves may go either way: people round 0.125 up and Python rounds it down."""
    return (
        abs(actual - round(actual, decimals)) < 1e-9
        and abs(actual - expected) <= 0.5 / 10**decimals + 1e-9
    )


def _is_truncated(actual: float, expected: float, decimals: int) -> bool:
    return abs(actual - math.trunc(expected * 10**decimals) / 10**decimals) < 1e-9


def same_result(actual: float, expected: float) -> bool:
    """Compare a function's result, which may be rounded to two or more decimal places."""
    return _is_equal(actual, expected) or any(
        _is_rounded(actual, expected, decimals) for decimals in _DECIMALS[1:]
    )


def same_by_hand(actual: float, expected: float) -> bool:
    """Compare a number worked by hand. A count (an `int`) must be exact.

    >>> [same_by_hand(actual, 6 / 7) for actual in (0.857, 0.86, 0.85, 0.9)]
    [True, True, False, False]
    >>> [same_by_hand(actual, 0.0198) for actual in (0.02, 0.019)]
    [True, False]
    """
    if isinstance(expected, Integral) or expected == 0 or not math.isfinite(expected):
        return _is_equal(actual, expected)
    if math.isclose(actual, expected, rel_tol=_ROUNDED_STEPS):
        return True
    for decimals in range(1, 12):
        digits = decimals + math.floor(math.log10(abs(expected))) + 1
        if (digits >= 3 or (digits == 2 and decimals >= 2)) and _is_rounded(
            actual, expected, decimals
        ):
            return True
        if digits >= 3 and _is_truncated(actual, expected, decimals):
            return True
    return False


def is_too_coarse(actual: float, expected: float) -> bool:
    """Say whether `actual` is `expected` with digits missing, and near enough to be no accident."""
    return (
        isinstance(expected, float)
        and math.isfinite(expected)
        and math.isclose(actual, expected, rel_tol=0.06)
        and any(
            _is_rounded(actual, expected, decimals) or _is_truncated(actual, expected, decimals)
            for decimals in range(7)
        )
    )


def matches(actual: Any, expected: Any, same: Callable[[float, float], bool] = same_result) -> bool:
    """Compare decoded values item by item. True equals 1, and [3] equals 3.

    A table is compared by label with a table or dictionary, and by position with a list.

    >>> matches([" Spam", "ham "], ["spam", "ham "]), matches("spam", "ham ")
    (True, False)
    """
    if isinstance(expected, Table) and isinstance(actual, Table | dict):
        expected = expected.to_dict()
    if isinstance(expected, dict):
        actual = with_plain_keys(actual)
        return (
            isinstance(actual, dict)
            and actual.keys() == (expected := with_plain_keys(expected)).keys()
            and all(matches(actual[key], expected[key], same) for key in expected)
        )
    if isinstance(expected, set):
        return (
            isinstance(actual, set | list)
            and len(actual) == len(expected)
            and all(w in actual for w in expected)
        )
    if isinstance(expected, list):
        return (
            isinstance(actual, list)
            and len(actual) == len(expected)
            and all(matches(g, w, same) for g, w in zip(actual, expected, strict=True))
        )
    actual = unwrap_singleton(actual)
    if isinstance(expected, int | float):
        return isinstance(actual, int | float) and same(actual, expected)
    if isinstance(expected, str):
        return isinstance(actual, str) and actual.strip().lower() == expected.strip().lower()
    return actual is expected


def same_form(actual: Any, expected: Any) -> bool:
    """Say whether `actual` has the type and keys of `expected`."""
    if isinstance(expected, dict | Table) and isinstance(
        labeled := with_plain_keys(expected), dict
    ):
        actual = with_plain_keys(actual)
        return isinstance(actual, dict) and actual.keys() == labeled.keys()
    if isinstance(expected, list | set):
        return isinstance(actual, list | type(expected))
    if isinstance(expected, int | float):
        return isinstance(unwrap_singleton(actual), int | float)
    return expected is None or isinstance(actual, type(expected))


def unwrap_singleton(value: Any) -> Any:
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def with_plain_keys(value: Any) -> Any:
    """Lower-case the keys of a dictionary or labeled table, unless two would become equal."""
    value = value.to_dict() if isinstance(value, Table) else value
    if not isinstance(value, dict):
        return value
    lowered = {k.strip().lower() if isinstance(k, str) else k: item for k, item in value.items()}
    return lowered if len(lowered) == len(value) else value


def leaves(value: Any) -> list[Any]:
    """List the scalars inside nested lists, sets and dictionaries."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple | set):
        return [leaf for item in value for leaf in leaves(item)]
    return [value]


def is_defined(value: Any) -> bool:
    return all(math.isfinite(leaf) for leaf in leaves(value) if isinstance(leaf, float))


def map_floats(value: Any, change: Callable[[float], float]) -> Any:
    """Apply `change` to every finite float inside nested lists and dictionaries."""
    if isinstance(value, dict):
        return {key: map_floats(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_floats(item, change) for item in value]
    return change(value) if isinstance(value, float) and math.isfinite(value) else value


def as_percent(value: Any) -> Any:
    """Multiply every fraction in `value` by 100."""
    return map_floats(value, lambda number: 100 * number if 0 <= number <= 1 else number)


def shortened(text: str) -> str:
    """Return `text` as one printable line of at most MAX_SHOWN characters and an ellipsis."""
    text = "".join(c if c.isprintable() else " " for c in text[: MAX_SHOWN + 1])
    return text if len(text) <= MAX_SHOWN else text[:MAX_SHOWN] + "…"


def show(value: Any) -> str:
    """Write a value as a student would type it.

    >>> show({"precision": 6 / 7, "flags": [1, 0]})
    "{'precision': 0.857143, 'flags': [1, 0]}"
    """
    return shortened(_format_value(value))


def _format_value(value: Any) -> str:
    value = value.to_dict() if isinstance(value, Table) else value
    if isinstance(value, float):
        return repr(float(f"{value:.6g}"))
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{key!r}: {_format_value(item)}" for key, item in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(_format_value, value)) + "]"
    if isinstance(value, set) and value:
        return "{" + ", ".join(sorted(map(_format_value, value))) + "}"
    return "..." if value is ... else repr(value)
