"""The one rule for 0/0: the result is nan, with a warning that says why."""

import inspect
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np

from course_lib.i18n import N_, _

NO_PRECISION = N_("Precision is undefined (0/0) because nothing was predicted positive.")
NO_RECALL = N_("Recall is undefined (0/0) because no item is actually positive.")
NO_SPECIFICITY = N_(
    "Specificity and the false positive rate are undefined (0/0) because no item is actually "
    "negative."
)

_allowed = ContextVar("undefined_allowed", default=False)


class UndefinedMetricWarning(UserWarning):
    """A metric came to 0/0, so its value is nan."""


@contextmanager
def allow_undefined() -> Iterator[None]:
    """Let metrics be nan without a warning, for code that shows "undefined" itself.

    >>> from course_lib import precision
    >>> with allow_undefined():
    ...     precision([1, 0], [0, 0])
    nan
    """
    token = _allowed.set(True)
    try:
        yield
    finally:
        _allowed.reset(token)


def warn_undefined(reason: str, **fields: object) -> None:
    """Warn with `reason` translated, pointing at the line that asked for the metric."""
    if _allowed.get():
        return
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(_(reason).format(**fields), UndefinedMetricWarning, stacklevel=level)


def undefined(reason: str, **fields: object) -> float:
    """Warn, and return nan."""
    warn_undefined(reason, **fields)
    return math.nan


def divide(numerator: Any, denominator: Any, reason: str) -> float:
    """Return the quotient. If `denominator` is 0, warn with `reason` and return nan."""
    if isinstance(denominator, np.ndarray):  # The bootstrap reports its nan values itself.
        return numerator / np.where(denominator, denominator, math.nan)
    return float(numerator / denominator) if denominator else undefined(reason)
