"""Walk down a ranking, strictest threshold first: the precision-recall and ROC curves."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.metrics.inputs.paired import read_ranking
from course_lib.metrics.undefined import NO_RECALL, NO_SPECIFICITY, undefined


@dataclass(frozen=True, eq=False)
class PRCurve:
    """One measured point per distinct score, with the counts behind it."""

    thresholds: np.ndarray
    precision: np.ndarray
    recall: np.ndarray
    tp: np.ndarray
    fp: np.ndarray
    positives: Any  # Whole numbers, unless the items have weights.
    negatives: Any


@dataclass(frozen=True, eq=False)
class ROCCurve:
    """One measured point per distinct score. The corner (0, 0) is not among them."""

    thresholds: np.ndarray
    fpr: np.ndarray
    tpr: np.ndarray


def pr_curve(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> PRCurve:
    """Precision and recall with each distinct score as the threshold, highest first.

    >>> curve = pr_curve([1, 0, 1, 0], [0.9, 0.5, 0.5, 0.1])
    >>> curve.thresholds, curve.recall
    (array([0.9, 0.5, 0.1]), array([0.5, 1. , 1. ]))
    >>> curve.precision.round(2)
    array([1.  , 0.67, 0.5 ])
    """
    ranking = read_ranking(y_true, scores, pos_label, sample_weight)
    thresholds, tp, fp = count_at_thresholds(*ranking)
    precision = np.add(tp, fp, dtype=float)
    np.divide(tp, precision, out=precision)
    recall = _divide_by_total(tp, NO_RECALL)
    return PRCurve(thresholds, precision, recall, tp, fp, tp[-1].item(), fp[-1].item())


def roc_curve(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> ROCCurve:
    """The false and true positive rates with each distinct score as the threshold, highest first.

    >>> curve = roc_curve([1, 0, 1, 0], [0.9, 0.5, 0.5, 0.1])
    >>> curve.fpr, curve.tpr
    (array([0. , 0.5, 1. ]), array([0.5, 1. , 1. ]))
    """
    ranking = read_ranking(y_true, scores, pos_label, sample_weight)
    thresholds, tp, fp = count_at_thresholds(*ranking)
    fpr, tpr = _divide_by_total(fp, NO_SPECIFICITY), _divide_by_total(tp, NO_RECALL)
    return ROCCurve(thresholds, fpr, tpr)


def count_at_thresholds(
    positive: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the distinct scores, highest first, with TP and FP at each."""
    if weights is not None:
        order = np.argsort(scores)[::-1]
        positive, scores, weights = positive[order], scores[order], weights[order]
        tp, fp = np.cumsum(weights * positive), np.cumsum(weights * ~positive)
        is_last_of_tie = np.append(scores[1:] != scores[:-1], [True])
        return scores[is_last_of_tie], tp[is_last_of_tie], fp[is_last_of_tie]
    # The same without weights. Sorting scores is several times as fast as ranking items.
    levels, flagged = _find_distinct_scores(scores)
    ranks = len(levels) - 1 - levels.searchsorted(sort_selected_scores(scores, positive))
    tp = np.bincount(ranks, minlength=len(levels))
    np.cumsum(tp, out=tp)
    return levels[::-1], tp, np.subtract(flagged, tp, out=flagged)


def sort_selected_scores(scores: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    """Return the scores of the chosen items, lowest first."""
    picked = scores.compress(chosen)
    picked.sort()
    return picked


def _find_distinct_scores(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the distinct scores going up, and the number flagged at each going down."""
    ordered = np.sort(scores)
    is_first_of_tie = np.concatenate(([True], ordered[1:] != ordered[:-1]))
    if is_first_of_tie.all():
        return ordered, np.arange(1, len(ordered) + 1)
    below = np.flatnonzero(is_first_of_tie)
    return ordered[below], len(ordered) - below[::-1]


def _divide_by_total(counts: np.ndarray, reason: str) -> np.ndarray:
    return counts / (counts[-1] or undefined(reason))
