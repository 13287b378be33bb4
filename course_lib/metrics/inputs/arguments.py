"""Arguments that are one value, such as a threshold, a share or a count."""

import math
import sys
from typing import Any

import numpy as np

from course_lib.i18n import _
from course_lib.metrics.inputs.columns import to_array
from course_lib.metrics.inputs.scalars import as_float, format_value, is_number_type, to_python


def as_number(value: Any, name: str, low: float = -math.inf, high: float = math.inf) -> float:
    """Return one number from `low` to `high`, both included."""
    value = to_python(to_array(value)[()] if getattr(value, "ndim", None) == 0 else value)
    if not is_number_type(type(value)) or isinstance(value, bool) or value != value:
        raise ValueError(
            _("{name} must be a single number, but it is {value}.").format(
                name=name, value=format_value(value)
            )
        )
    if not low <= value <= high:
        message = (
            _("{name} must be at least {low}, but it is {value}.")
            if high >= sys.float_info.max and value < low
            else _("{name} must be between {low} and {high}, but it is {value}.")
        )
        raise ValueError(message.format(name=name, low=low, high=high, value=format_value(value)))
    return as_float(value)


def as_proportion(value: Any, name: str) -> float:
    """Return a number from 0 to 1, with advice for one that looks like a percentage."""
    number = as_number(value, name)
    if 1 < number <= 100:
        raise ValueError(
            _("{name} must be between 0 and 1. For {percent:g}%, write {share:g}.").format(
                name=name, percent=number, share=number / 100
            )
        )
    return as_number(value, name, 0, 1)


def as_count(value: Any, name: str, low: int = 0, high: float = math.inf) -> int:
    """Return a whole number from `low` to `high`, both included."""
    if type(value) is int and low <= value <= high:
        return value
    if not as_number(value, name, low, high).is_integer():
        raise ValueError(
            _("{name} must be a whole number, but it is {value}.").format(
                name=name, value=format_value(value)
            )
        )
    return int(value)


def as_weighted_count(value: Any, name: str) -> Any:
    """Return a count of items, which is a whole number unless the items have weights."""
    if type(value) is int and value >= 0:
        return value
    count = as_number(value, name, 0, sys.float_info.max)
    return int(value) if count.is_integer() else count


def as_threshold(value: Any) -> Any:
    """Check a threshold, but keep its type: a float cannot hold every large integer."""
    number = as_number(value, "threshold")
    return value if isinstance(value, int | np.number) and math.isfinite(number) else number


def validate_choice(value: Any, name: str, choices: tuple[str, ...]) -> None:
    """Reject anything but one of the named options."""
    if not isinstance(value, str) or value not in choices:
        raise ValueError(
            _("{name} must be one of {choices}, but it is {value}.").format(
                name=name, choices=", ".join(map(repr, choices)), value=format_value(value)
            )
        )
