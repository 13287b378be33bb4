"""The first step for every input: one flat numpy column, with nothing missing."""

from typing import Any, NoReturn

import numpy as np

from course_lib.i18n import N_, _
from course_lib.metrics.inputs.scalars import is_missing

ONE_PER_CLASS = N_("If it has one column per class, take np.argmax({name}, axis=1).")
ONE_ROW_PER_QUERY = N_(
    "If the rows are queries and the columns are documents, use evaluate_retrieval. "
    "If the columns are classes, evaluate one column at a time."
)


def as_column(
    values: Any, name: str, shape_advice: str = ONE_PER_CLASS, *, allow_minus_inf: bool = False
) -> np.ndarray:
    """Return a flat array of at least one item, not copied if it is one already.

    `shape_advice` is the advice for a table of several columns.

    >>> as_column([[1], [0]], "y_true")
    array([1, 0])
    >>> as_column([0.2, None], "scores")
    Traceback (most recent call last):
    ValueError: scores has a missing value at position 1 (counting from 0). Fill it in, or remove \
that item from every input.
    """
    column = as_rows(values, name)
    if column.shape[1:] not in ((), (1,)):
        if column.ndim != 2 or (len(column) == 1 and column.shape[1] > 2):
            shape_advice = N_("If it only has extra brackets, flatten it with np.ravel({name}).")
        elif name == "y_true" and np.any((column == 1).sum(axis=-1) != 1):
            shape_advice = ONE_ROW_PER_QUERY  # argmax would discard some of a row's true labels.
        problem = _("{name} must be a single column, but its shape is {shape}.")
        raise ValueError(f"{problem} {_(shape_advice)}".format(name=name, shape=column.shape))
    column = column.reshape(-1)
    if hasattr(values, "recordmask") and np.ma.is_masked(values):
        _raise_missing_value(name, int(np.ma.getmaskarray(values).argmax()))
    if column.dtype.kind == "f":
        validate_finite(column, name, allow_minus_inf)
    elif column.dtype.kind in "mM" and np.isnat(column).any():
        _raise_missing_value(name, int(np.isnat(column).argmax()))
    elif column.dtype.kind in "OT" and not set(map(type, column)) <= {str, int, bool}:
        for position in np.flatnonzero(list(map(is_missing, column))).tolist():
            _raise_missing_value(name, position)
    return column


def as_rows(values: Any, name: str) -> np.ndarray:
    """Return an array with a row for each of at least one item."""
    try:
        array = to_array(values)
    except ValueError:
        raise ValueError(
            _("{name} has rows of different lengths. Give one value per item.").format(name=name)
        ) from None
    if array.ndim == 0:
        raise ValueError(
            _(
                "{name} must be a list, an array or a Series with one value per item, "
                "but its type is {type}."
            ).format(name=name, type=type(values).__name__)
        )
    if array.size == 0:
        raise ValueError(_("{name} is empty. At least one item is needed.").format(name=name))
    if array.dtype.kind in "US" and isinstance(values, list | tuple):
        # numpy would turn the 1 and the nan of ["a", 1, nan] into text.
        return np.array(values, dtype=object)
    return array


def to_array(values: Any) -> np.ndarray:
    """Convert to numpy, also from PyTorch tensors on any device and from bfloat16."""
    if isinstance(values, list | tuple) and values and hasattr(values[0], "detach"):
        values = [to_array(value) for value in values]
    elif hasattr(type(values), "detach"):
        values = values.detach().cpu()
        if values.is_floating_point() and values.element_size() < 4:
            values = values.float()
    array = np.asarray(values)
    is_bfloat16 = array.dtype.kind == "V" and array.dtype.name == "bfloat16"
    return array.astype(np.float32) if is_bfloat16 else array


def validate_alignment(**inputs: Any) -> None:
    """Reject inputs whose rows do not pair up, in number or by pandas index."""
    (first, rows), *others = inputs.items()
    for second, other_rows in others:
        if len(rows) != len(other_rows):
            raise ValueError(
                _(
                    "{first} and {second} differ in length: {length} and {other_length}. "
                    "Each needs one value per item, in the same order."
                ).format(first=first, second=second, length=len(rows), other_length=len(other_rows))
            )
    indexes = [(name, values.index) for name, values in inputs.items() if hasattr(values, "iloc")]
    for name, index in indexes[1:]:
        if not index.equals(indexes[0][1]):
            raise ValueError(
                _(
                    "{first} and {second} have different pandas indexes, so their rows may not "
                    "match. Pair them by index with .reindex(), or by position with .to_numpy()."
                ).format(first=indexes[0][0], second=name)
            )


def copy_index(original: Any, column: np.ndarray) -> Any:
    """Keep a pandas input's index on a result, so that `validate_alignment` can still see it."""
    if not hasattr(original, "iloc"):
        return column
    from pandas import Series

    return Series(column, index=original.index)


def validate_finite(column: np.ndarray, name: str, allow_minus_inf: bool = False) -> None:
    """Reject nan and infinity, giving the position of the first."""
    finite = column < np.inf if allow_minus_inf else np.isfinite(column)
    if finite.all():
        return
    position = int(finite.argmin())
    if np.isnan(column[position]):
        _raise_missing_value(name, position)
    raise ValueError(
        _(
            "{name} has an infinite value at position {position} (counting from 0). "
            "Replace it with a finite number."
        ).format(name=name, position=position)
    )


def _raise_missing_value(name: str, position: int) -> NoReturn:
    raise ValueError(
        _(
            "{name} has a missing value at position {position} (counting from 0). "
            "Fill it in, or remove that item from every input."
        ).format(name=name, position=position)
    )
