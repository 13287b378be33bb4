"""The true labels together with scores or predictions: what every metric starts from."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import N_, _
from course_lib.metrics.inputs.columns import ONE_ROW_PER_QUERY, validate_alignment
from course_lib.metrics.inputs.labels import Labels, merge_labels, resolve_pos_label
from course_lib.metrics.inputs.numbers import POSITIVE_COLUMN, as_scores, as_weights

# For a metric that is the same whichever class is positive.
EITHER_CLASS: Any = object()
COLUMN_ONE = N_("If it comes from predict_proba, class 1 is in {name}[:, 1].")


def read_scores(
    y_true: ArrayLike, scores: ArrayLike, pos_label: Any = None, *, name: str = "scores"
) -> tuple[np.ndarray, np.ndarray]:
    """Return which items are positive, and their scores. Either may be the caller's own array.

    >>> read_scores(["spam", "ham"], [0.9, 0.2], pos_label="spam")
    (array([ True, False]), array([0.9, 0.2]))
    """
    actual = Labels(y_true, "y_true", ONE_ROW_PER_QUERY)
    positive = resolve_pos_label(actual.distinct, pos_label)
    # scikit-learn sorts its classes, so the column is certain for 1 against 0 or -1.
    is_second = positive == 1 and actual.distinct <= {-1, 0, 1}
    numbers = as_scores(scores, name, COLUMN_ONE if is_second else POSITIVE_COLUMN)
    validate_alignment(y_true=y_true, **{name: scores})
    return actual.equal_to(positive), numbers


def read_ranking(
    y_true: ArrayLike, scores: ArrayLike, pos_label: Any, sample_weight: ArrayLike | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
    """Like `read_scores`, with the weights. Items of weight 0 are excluded."""
    positive, numbers = read_scores(y_true, scores, pos_label)
    weights = as_weights(sample_weight, y_true=y_true, scores=scores)
    if weights is None or weights.all():
        return positive, numbers, weights
    kept = weights > 0
    return positive[kept], numbers[kept], weights[kept]


def read_predictions(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    pos_label: Any = None,
    *,
    name: str = "y_pred",
    paired: bool = True,
) -> tuple[np.ndarray, np.ndarray]:
    """Return which items are positive, and which are flagged.

    Predictions use the labels of `y_true`, or are the booleans that `predict` gives.
    Unless `paired`, they are for other items than those of `y_true`.

    >>> read_predictions(["spam", "ham"], [True, True], pos_label="spam")
    (array([ True, False]), array([ True,  True]))
    """
    actual, predicted = Labels(y_true, "y_true"), Labels(y_pred, name)
    if paired:
        validate_alignment(y_true=y_true, **{name: y_pred})
    if not predicted.boolean:
        distinct = merge_labels(actual, predicted, name, binary=True)
        named = max(distinct) if pos_label is EITHER_CLASS else pos_label
        positive = resolve_pos_label(distinct, named)
        return actual.equal_to(positive), predicted.equal_to(positive)
    positive = resolve_pos_label(actual.distinct, None if pos_label is EITHER_CLASS else pos_label)
    if positive in (0, -1) and actual.distinct <= {positive, 1}:
        raise ValueError(
            _(
                "With pos_label={label}, True in {name} could mean flagged, or could name the "
                "other class. Leave out pos_label and pass np.equal(y_true, {label}), with {name} "
                "as it is if True means flagged, or with np.logical_not({name}) if not."
            ).format(label=positive, name=name)
        )
    return actual.equal_to(positive), predicted.equal_to(True)


def default_to_either_class(pos_label: Any) -> Any:
    """Ask for no `pos_label` where the result does not depend on it."""
    return EITHER_CLASS if pos_label is None else pos_label
