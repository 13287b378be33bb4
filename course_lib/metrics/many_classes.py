"""More than two classes: the large matrix, one class against the rest, and the averages."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import N_, _
from course_lib.metrics.confusion import NO_ACCURACY, ConfusionMatrix
from course_lib.metrics.inputs.arguments import validate_choice
from course_lib.metrics.inputs.columns import validate_alignment
from course_lib.metrics.inputs.labels import Labels, format_labels, merge_labels
from course_lib.metrics.inputs.numbers import as_weights
from course_lib.metrics.inputs.scalars import format_value, to_python
from course_lib.metrics.tables import MAX_TABLE_ROWS, format_count, render_matrix_table
from course_lib.metrics.undefined import allow_undefined, divide, undefined

MAX_CLASSES = 2000
NO_AVERAGE = N_(
    "The {kind} average of {metric} is undefined because {metric} is 0/0 for the classes {labels}."
)


@dataclass(frozen=True, eq=False)
class ClassMatrix:
    """`counts[i, j]` items are actually `labels[i]` and were predicted as `labels[j]`."""

    labels: tuple[Any, ...]
    counts: np.ndarray

    @property
    def accuracy(self) -> float:
        """The diagonal over the total."""
        return divide(self.counts.trace(), self.counts.sum(), NO_ACCURACY)

    def one_vs_rest(self, label: Any) -> ConfusionMatrix:
        """The 2×2 matrix with this class as positive and all others as negative.

        >>> class_matrix(["a", "b", "c"], ["a", "a", "c"]).one_vs_rest("a")
        ConfusionMatrix(tp=1, fn=0, fp=1, tn=1)
        """
        if np.ndim(label) or to_python(label) not in self.labels:
            raise ValueError(
                _("There is no class {label}. The labels are {labels}.").format(
                    label=format_value(label), labels=format_labels(set(self.labels))
                )
            )
        return ConfusionMatrix(*self._count_cells()[self.labels.index(to_python(label))])

    def average(self, metric: str, kind: str) -> float:
        """Average "precision", "recall" or "f1" over the classes.

        "macro" counts every class alike, "weighted" counts each by its actual items, and "micro"
        adds up the 2×2 matrices first. If a class that counts is undefined, so is the average.

        >>> matrix = class_matrix(["a", "a", "a", "b"], ["a", "a", "a", "a"])
        >>> matrix.average("recall", "macro"), matrix.average("recall", "micro")
        (0.5, 0.75)
        """
        validate_choice(metric, "metric", ("precision", "recall", "f1"))
        validate_choice(kind, "kind", ("macro", "micro", "weighted"))
        cells = self._count_cells()
        if kind == "micro":
            return getattr(ConfusionMatrix(*cells.sum(axis=0)), metric)
        with allow_undefined():
            values = np.array([getattr(ConfusionMatrix(*row), metric) for row in cells.tolist()])
        weights = self.counts.sum(axis=1) if kind == "weighted" else np.ones(len(values))
        counted = weights > 0
        if undefined_labels := {self.labels[i] for i in np.flatnonzero(counted & np.isnan(values))}:
            return undefined(
                NO_AVERAGE, kind=kind, metric=metric, labels=format_labels(undefined_labels)
            )
        return float(np.average(values[counted], weights=weights[counted]))

    def _count_cells(self) -> np.ndarray:
        """Return one row of TP, FN, FP and TN per class."""
        tp = self.counts.diagonal()
        fn, fp = self.counts.sum(axis=1) - tp, self.counts.sum(axis=0) - tp
        tn = np.maximum(self.counts.sum() - tp - fn - fp, 0)  # Sums of weights are rounded.
        return np.column_stack([tp, fn, fp, tn])

    def _repr_html_(self) -> str | None:
        if len(self.labels) > MAX_TABLE_ROWS:
            return None
        return render_matrix_table(
            self.labels, [list(map(format_count, row)) for row in self.counts.tolist()]
        )


def class_matrix(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    labels: ArrayLike | None = None,
    *,
    sample_weight: ArrayLike | None = None,
) -> ClassMatrix:
    """Count every pair of actual and predicted class, in the order of `labels` or else sorted.

    >>> class_matrix(["cat", "dog", "fox", "fox"], ["cat", "dog", "dog", "fox"]).counts
    array([[1, 0, 0],
           [0, 1, 0],
           [0, 1, 1]])
    """
    actual, predicted = Labels(y_true, "y_true"), Labels(y_pred, "y_pred")
    validate_alignment(y_true=y_true, y_pred=y_pred)
    present = merge_labels(actual, predicted, "y_pred", binary=False)
    order = sorted(present) if labels is None else _read_label_order(labels, present)
    size = len(order)
    if size > MAX_CLASSES:
        raise ValueError(
            _(
                "There are {count} different labels, and the limit is {limit}. "
                "Check that these are classes rather than scores or IDs."
            ).format(count=size, limit=MAX_CLASSES)
        )
    cells = _get_class_indices(actual, order) * size + _get_class_indices(predicted, order)
    weights = as_weights(sample_weight, y_true=y_true, y_pred=y_pred)
    return ClassMatrix(tuple(order), np.bincount(cells, weights, size**2).reshape(size, size))


def _read_label_order(labels: ArrayLike, present: set[Any]) -> list[Any]:
    given = Labels(labels, "labels")
    if len(given.distinct) < len(given.column):
        raise ValueError(_("labels must name each class only once."))
    if omitted := present - given.distinct:
        raise ValueError(
            _("labels must name every class in the data, but it leaves out {labels}.").format(
                labels=format_labels(omitted)
            )
        )
    return [to_python(label) for label in given.column]


def _get_class_indices(labels: Labels, order: list[Any]) -> np.ndarray:
    """Return each item's row or column in the matrix."""
    position = {label: index for index, label in enumerate(order)}
    if labels.column.dtype.kind not in "biuf":
        return np.array([position[label] for label in labels.column.tolist()])
    ascending = sorted(labels.distinct)
    ranks = np.array(ascending, dtype=labels.column.dtype).searchsorted(labels.column)
    return np.array([position[label] for label in ascending])[ranks]
