"""Apply a threshold, and choose one for a goal."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics.confusion import ConfusionMatrix, f_beta_fraction
from course_lib.metrics.curves import count_at_thresholds
from course_lib.metrics.inputs.arguments import as_number, as_proportion, as_threshold
from course_lib.metrics.inputs.columns import copy_index
from course_lib.metrics.inputs.numbers import as_scores
from course_lib.metrics.inputs.paired import read_ranking
from course_lib.metrics.inputs.scalars import to_python

# Values this close, relatively, are tied: 3 × 0.1 costs the same as 0.3.
TIE_TOLERANCE = 1e-14


@dataclass(frozen=True)
class OperatingPoint:
    """A threshold, and the matrix that `predict(scores, threshold)` gives."""

    threshold: float
    matrix: ConfusionMatrix


def predict(
    scores: ArrayLike, threshold: float | None = None, *, strict: bool = False
) -> np.ndarray:
    """Flag the items with `scores >= threshold`, or with `scores > threshold` if `strict`.

    Without `threshold`, the scores must be probabilities, and are cut at 0.5.
    A pandas Series gives a Series with the same index.

    >>> predict([0.2, 0.7, 0.9], 0.7)
    array([False,  True,  True])
    >>> predict([0.2, 0.7, 0.9], 0.7, strict=True)
    array([False, False,  True])
    """
    numbers = as_scores(scores)
    if threshold is None and (numbers.min() < 0 or numbers.max() > 1):
        raise ValueError(
            _(
                "The default threshold of 0.5 is for probabilities, but scores run from {low:g} "
                "to {high:g}. Give a threshold: for logits, predict(scores, threshold=0)."
            ).format(low=numbers.min(), high=numbers.max())
        )
    threshold = 0.5 if threshold is None else as_threshold(threshold)
    if numbers.dtype.kind != "f" and math.isfinite(threshold):
        # Compare integers with an integer, since floats round the large ones.
        threshold = math.floor(to_python(threshold)) if strict else math.ceil(to_python(threshold))
    with np.errstate(over="ignore"):
        return copy_index(scores, numbers > threshold if strict else numbers >= threshold)


def threshold_for_f_beta(
    y_true: ArrayLike,
    scores: ArrayLike,
    beta: float = 1,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> OperatingPoint:
    """The threshold with the best F-beta; of equally good ones, the highest.

    >>> threshold_for_f_beta([1, 0, 1, 0], [0.9, 0.8, 0.4, 0.1])
    OperatingPoint(threshold=0.4, matrix=ConfusionMatrix(tp=2, fn=0, fp=1, tn=1))
    """
    thresholds, tp, fp = _count_candidates(y_true, scores, pos_label, sample_weight)
    f_scores = np.divide(*f_beta_fraction(tp, tp[-1] - tp, fp, beta))
    return _create_point(thresholds, tp, fp, _find_maxima(f_scores)[0])


def threshold_for_recall(
    y_true: ArrayLike,
    scores: ArrayLike,
    recall: float,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> OperatingPoint:
    """The best precision with at least this recall; of equally precise points, the most recall.

    >>> threshold_for_recall([1, 0, 1, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.1], recall=0.6).threshold
    0.4
    """
    thresholds, tp, fp = _count_candidates(y_true, scores, pos_label, sample_weight)
    is_feasible = tp / tp[-1] >= as_proportion(recall, "recall")
    precisions = np.where(is_feasible, tp / (tp + fp), -1)
    return _create_point(thresholds, tp, fp, _find_maxima(precisions)[-1])


def threshold_for_precision(
    y_true: ArrayLike,
    scores: ArrayLike,
    precision: float,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> OperatingPoint:
    """The best recall with at least this precision; of points with that recall, the most precise.

    >>> threshold_for_precision([1, 0, 1, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.1], precision=0.8).threshold
    0.9
    """
    thresholds, tp, fp = _count_candidates(y_true, scores, pos_label, sample_weight)
    precisions = tp / (tp + fp)
    is_feasible = precisions >= as_proportion(precision, "precision")
    if not is_feasible.any():
        raise ValueError(
            _("No threshold reaches a precision of {target}. The best possible is {best}.").format(
                target=precision, best=precisions.max()
            )
        )
    return _create_point(thresholds, tp, fp, np.where(is_feasible, tp, -1).argmax())


def threshold_for_cost(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    fp_cost: float,
    fn_cost: float,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> OperatingPoint:
    """The threshold with the least total cost; of equally cheap ones, the highest.

    It is infinite when flagging nobody is cheapest.

    >>> threshold_for_cost([0, 1, 0], [0.9, 0.6, 0.1], fp_cost=1, fn_cost=5).threshold
    0.6
    >>> threshold_for_cost([0, 1, 0], [0.9, 0.6, 0.1], fp_cost=5, fn_cost=1).threshold
    inf
    """
    fp_cost, fn_cost = _normalize_costs(fp_cost, fn_cost)
    ranking = read_ranking(y_true, scores, pos_label, sample_weight)
    thresholds, tp, fp = count_at_thresholds(*ranking)
    all_negative_cost = fn_cost * tp[-1]
    costs = np.append(all_negative_cost, fp_cost * fp + fn_cost * (tp[-1] - tp))
    cheapest = _find_maxima(-costs)[0]
    if cheapest == 0:
        return OperatingPoint(math.inf, ConfusionMatrix(tp=0, fn=tp[-1], fp=0, tn=fp[-1]))
    return _create_point(thresholds, tp, fp, cheapest - 1)


def _count_candidates(
    y_true: ArrayLike, scores: ArrayLike, pos_label: Any, sample_weight: ArrayLike | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    positive, scores, weights = read_ranking(y_true, scores, pos_label, sample_weight)
    if not positive.any():
        raise ValueError(_("No threshold can be chosen because no item is actually positive."))
    return count_at_thresholds(positive, scores, weights)


def _normalize_costs(fp_cost: float, fn_cost: float) -> tuple[float, float]:
    fp_cost, fn_cost = as_number(fp_cost, "fp_cost", low=0), as_number(fn_cost, "fn_cost", low=0)
    larger = max(fp_cost, fn_cost)
    if not 0 < larger < math.inf:
        raise ValueError(_("fp_cost and fn_cost must be finite, and at least one must be above 0."))
    return fp_cost / larger, fn_cost / larger


def _find_maxima(values: np.ndarray) -> np.ndarray:
    """Return the positions of all values tied for the largest."""
    best = values.max()
    return np.flatnonzero(values >= best - TIE_TOLERANCE * abs(best))


def _create_point(
    thresholds: np.ndarray, tp: np.ndarray, fp: np.ndarray, index: Any
) -> OperatingPoint:
    matrix = ConfusionMatrix(
        tp=tp[index], fn=tp[-1] - tp[index], fp=fp[index], tn=fp[-1] - fp[index]
    )
    return OperatingPoint(thresholds[index].item(), matrix)
