"""Columns of numbers: scores and weights."""

from typing import Any

import numpy as np

from course_lib.i18n import N_, _
from course_lib.metrics.inputs.columns import as_column, validate_alignment, validate_finite
from course_lib.metrics.inputs.scalars import as_float, format_value, is_number_type, to_python

LARGEST_EXACT_INTEGER = 2**53
POSITIVE_COLUMN = N_(
    "predict_proba gives a column for each class, in the order of model.classes_. "
    "Take the column of the positive class."
)
ONE_WEIGHT_EACH = N_("Give one weight per item.")


def as_scores(values: Any, name: str = "scores", shape_advice: str = POSITIVE_COLUMN) -> np.ndarray:
    """Return a column of scores. They may be -inf, the logarithm of a probability of 0."""
    return as_numbers(values, name, shape_advice, allow_minus_inf=True)


def as_numbers(
    values: Any, name: str, shape_advice: str = POSITIVE_COLUMN, *, allow_minus_inf: bool = False
) -> np.ndarray:
    """Return a column of finite numbers. Integers stay integers, so that none is rounded."""
    column = as_column(values, name, shape_advice, allow_minus_inf=allow_minus_inf)
    if column.dtype.kind == "b":
        return column.astype(np.int8)
    if column.dtype.kind not in "iuf":
        return _parse_numbers(column, name, allow_minus_inf)
    if column.dtype.kind == "f" and isinstance(values, list | tuple):
        _validate_precision(values, column, name)
    return column


def as_weights(sample_weight: Any, **other_inputs: Any) -> np.ndarray | None:
    """Return each item's weight, or None if there are none."""
    if sample_weight is None:
        return None
    weights = as_numbers(sample_weight, "sample_weight", ONE_WEIGHT_EACH).astype(float, copy=False)
    validate_alignment(**other_inputs, sample_weight=sample_weight)
    if weights.min() < 0:
        raise ValueError(
            _("sample_weight must not be negative, but position {position} holds {value}.").format(
                position=weights.argmin(), value=format_value(weights.min())
            )
        )
    if not weights.any():
        raise ValueError(_("sample_weight is 0 for every item, so there is nothing to measure."))
    return weights


def _parse_numbers(column: np.ndarray, name: str, allow_minus_inf: bool) -> np.ndarray:
    """Convert a column of Python objects, such as fractions, and reject any other."""
    if invalid_types := {kind for kind in set(map(type, column)) if not is_number_type(kind)}:
        position, value = next(item for item in enumerate(column) if type(item[1]) in invalid_types)
        raise ValueError(
            _(
                "{name} must hold numbers, but position {position} holds {value}. "
                "Convert it to numbers, and check the order of the arguments."
            ).format(name=name, position=position, value=format_value(value))
        )
    numbers = np.array(column.tolist())
    if numbers.dtype.kind in "biu":
        return as_numbers(numbers, name)
    numbers = np.array([as_float(value) for value in column])
    validate_finite(numbers, name, allow_minus_inf)
    _validate_precision(column, numbers, name)
    return numbers


def _validate_precision(values: Any, floats: np.ndarray, name: str) -> None:
    """Reject huge integers that became equal as floats: they would count as a tie."""
    if float(np.abs(floats).max(where=floats > -np.inf, initial=0)) < LARGEST_EXACT_INTEGER:
        return
    exact = {to_python(value) for value in np.array(values, dtype=object).flat}
    if len(exact) > len(np.unique(floats)):
        raise ValueError(
            _(
                "{name} has numbers too large to tell apart as floats. "
                "Subtract a constant from them, or use their ranks."
            ).format(name=name)
        )
