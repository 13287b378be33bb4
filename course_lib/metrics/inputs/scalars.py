"""Type checks and conversions of scalars, and their format in error messages."""

import math
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

NUMBER_TYPES = (float, int, Real, Decimal, np.bool_)
MAX_VALUE_LENGTH = 40


def is_number_type(kind: type) -> bool:
    """Whether values of this type are real numbers. numpy counts durations as such; we do not."""
    return issubclass(kind, NUMBER_TYPES) and kind is not np.timedelta64


def is_missing(value: Any) -> bool:
    """Recognise None, nan and pandas' NA and NaT, without importing pandas."""
    if value is None or type(value).__name__ in ("NAType", "NaTType", "MaskedConstant"):
        return True
    return is_number_type(type(value)) and value != value


def as_float(number: Any) -> float:
    """Convert to a float; an integer too large for one becomes infinite."""
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def to_python(value: Any) -> Any:
    """Return a numpy scalar as the Python value it stands for."""
    return value.item() if isinstance(value, np.number | np.bool_ | np.character) else value


def format_value(value: Any) -> str:
    """Quote a value briefly for an error message."""
    text = repr(to_python(value))
    return text if len(text) <= MAX_VALUE_LENGTH else text[: MAX_VALUE_LENGTH - 1] + "…"
