"""Find which labels an input holds, and which of them is the positive one."""

from typing import Any, NoReturn

import numpy as np

from course_lib.i18n import N_, _
from course_lib.metrics.inputs.columns import ONE_PER_CLASS, as_column, validate_alignment
from course_lib.metrics.inputs.scalars import as_float, format_value, is_number_type, to_python

MAX_LABELS_SHOWN = 6
ONE_GROUP_EACH = N_("Give one group per item. To combine columns, join them into one string.")


class Labels:
    """A checked column of labels, with the set of `distinct` labels in it.

    >>> labels = Labels(["spam", "ham", "spam"], "y_true")
    >>> sorted(labels.distinct), labels.equal_to("spam")
    (['ham', 'spam'], array([ True, False,  True]))
    """

    def __init__(self, values: Any, name: str, shape_advice: str = ONE_PER_CLASS) -> None:
        self.column = as_column(_pack_small_integers(values), name, shape_advice)
        self._is_one: np.ndarray | None = None
        self.distinct = self._detect_binary_labels() or _find_distinct_labels(self.column, name)

    @property
    def boolean(self) -> bool:
        """Whether the labels are True and False."""
        return all(isinstance(label, bool) for label in self.distinct)

    def equal_to(self, label: Any) -> np.ndarray:
        """Return which items carry this label."""
        if label not in self.distinct:
            return np.zeros(len(self.column), dtype=bool)
        if self._is_one is not None:
            return self._is_one if label == 1 else ~self._is_one
        return self.column == label

    def _detect_binary_labels(self) -> set[Any]:
        """Recognise booleans, 0/1 and -1/+1 by counting, which is far faster than sorting."""
        column = self.column
        if column.dtype.kind not in "biuf":
            return set()
        boolean = column.dtype.kind == "b"
        is_one = column if boolean else column == 1
        ones = np.count_nonzero(is_one)
        others = len(column) - ones
        other = column[is_one.argmin()].item()
        if not boolean and others:
            if other not in (0, -1) or np.count_nonzero(column == other) != others:
                return set()
            other = int(other)
        self._is_one = is_one
        return {
            label for label, count in ((True if boolean else 1, ones), (other, others)) if count
        }


def as_groups(groups: Any, **other_inputs: Any) -> tuple[list[Any], np.ndarray]:
    """Return the distinct groups in sorted order, and each item's index into them."""
    column = as_column(groups, "groups", ONE_GROUP_EACH)
    validate_alignment(**other_inputs, groups=groups)
    if column.dtype.kind != "O":
        distinct, indices = np.unique(column, return_inverse=True)
        return list(map(to_python, distinct)), indices
    try:  # Hashing Python objects is far faster than sorting them all.
        index_by_group = {
            to_python(group): index for index, group in enumerate(sorted(set(column)))
        }
    except TypeError:
        message = _("groups must hold values of one type, such as strings, but it holds {types}.")
        types = sorted({type(group).__name__ for group in column})
        raise ValueError(message.format(types=", ".join(types))) from None
    return list(index_by_group), np.array([index_by_group[group] for group in column])


def resolve_pos_label(distinct: set[Any], pos_label: Any) -> Any:
    """Return the label that counts as positive, or say why that is unclear.

    >>> resolve_pos_label({-1, 1}, None), resolve_pos_label({"spam", "ham"}, "spam")
    (1, 'spam')
    """
    if len(distinct) > 2:
        raise ValueError(
            _(
                "This metric is for two classes, but the labels are {labels}. For many classes use "
                "class_matrix, or set one class against the rest with y_true == label. "
                "If these are scores, check the order of the arguments, or use predict."
            ).format(labels=format_labels(distinct))
        )
    if pos_label is None:
        if distinct <= {0, 1} or distinct <= {-1, 1}:
            return 1
        raise ValueError(
            _(
                "The labels are {labels}. Give pos_label= the class that you want to find. "
                "Scores, if any, must be that class's: predict_proba gives a column for each "
                "class, in the order of model.classes_."
            ).format(labels=format_labels(distinct))
        )
    pos_label = to_python(pos_label)
    if not _is_valid_pos_label(pos_label, distinct):
        raise ValueError(
            _("pos_label={pos_label} is not one of the labels, which are {labels}.").format(
                pos_label=format_value(pos_label), labels=format_labels(distinct)
            )
        )
    return pos_label


def merge_labels(actual: Labels, predicted: Labels, name: str, *, binary: bool) -> set[Any]:
    """Return the labels of both inputs together, rejecting two ways of naming the classes."""
    distinct = actual.distinct | predicted.distinct
    each_binary = len(actual.distinct) <= 2 and len(predicted.distinct) <= 2
    if len(set(map(_get_kind, distinct))) > 1 or (binary and each_binary and len(distinct) > 2):
        raise ValueError(
            _(
                "y_true and {name} name the classes differently: {actual} against {predicted}. "
                "Use the same labels in both."
            ).format(
                name=name,
                actual=format_labels(actual.distinct),
                predicted=format_labels(predicted.distinct),
            )
        )
    return distinct


def format_labels(labels: set[Any]) -> str:
    """List the first few labels for an error message."""
    ordered = sorted(labels, key=lambda label: (_get_kind(label), label))
    shown = [format_value(label) for label in ordered[:MAX_LABELS_SHOWN]]
    return "[" + ", ".join(shown + ["…"] * (len(labels) > MAX_LABELS_SHOWN)) + "]"


def _is_valid_pos_label(pos_label: Any, distinct: set[Any]) -> bool:
    """A sample of negatives alone lacks the positive label; a mistyped one is still rejected."""
    if not _is_label(pos_label):
        return False
    if pos_label in distinct or len(distinct) == 2:
        return pos_label in distinct
    (only,) = distinct
    if _get_kind(only) != _get_kind(pos_label):
        return False
    if isinstance(only, str | bytes):
        return only.strip().lower() != pos_label.strip().lower()
    return pos_label in (0, 1) or not isinstance(only, bool)


def _pack_small_integers(values: Any) -> Any:
    """Read a list of small integers as bytes, several times as fast as numpy reads it."""
    if type(values) in (list, tuple) and values and type(values[0]) in (int, bool):
        try:
            packed = np.frombuffer(bytearray(values), dtype=np.uint8)
        except (TypeError, ValueError):
            return values
        return packed.view(bool) if type(values[0]) is bool and packed.max() <= 1 else packed
    return values


def _find_distinct_labels(column: np.ndarray, name: str) -> set[Any]:
    if column.dtype.kind == "f":
        fractional = column != np.floor(column)
        if fractional.any():
            _raise_scores_as_labels(column[fractional.argmax()], name)
    if column.dtype.kind in "iufUS":
        return set(np.unique(column).tolist())
    if column.dtype.kind not in "OT":
        _raise_invalid_label(column, name)
    try:
        distinct = {to_python(label) for label in set(column.tolist())}
    except TypeError:
        _raise_invalid_label(column, name)
    if not all(map(_is_label, distinct)):
        _raise_invalid_label(column, name)
    if len(set(map(_get_kind, distinct))) > 1:
        raise ValueError(
            _("{name} mixes labels of different types: {labels}. Convert them to one type.").format(
                name=name, labels=format_labels(distinct)
            )
        )
    return distinct


def _is_label(value: Any) -> bool:
    if isinstance(value, str | bytes | int):
        return True
    return is_number_type(type(value)) and as_float(value).is_integer()


def _raise_invalid_label(column: np.ndarray, name: str) -> NoReturn:
    position, value = next(item for item in enumerate(column) if not _is_label(item[1]))
    if isinstance(value, float | np.floating):
        _raise_scores_as_labels(value, name)
    raise ValueError(
        _(
            "Labels must be booleans, whole numbers or text, "
            "but position {position} of {name} holds {value}."
        ).format(name=name, position=position, value=format_value(value))
    )


def _raise_scores_as_labels(example: Any, name: str) -> NoReturn:
    problem = _("{name} must hold labels, but it holds scores such as {value}.")
    if name == "y_true":
        advice = _("Are the arguments swapped? The true labels come first.")
    else:
        advice = _("Turn scores into labels with predict(scores, threshold).")
    raise ValueError(f"{problem} {advice}".format(name=name, value=format_value(example)))


def _get_kind(label: Any) -> str:
    return "text" if isinstance(label, str) else "bytes" if isinstance(label, bytes) else "number"
