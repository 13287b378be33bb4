"""One number for a whole ranking: areas under the curves, and precision at K."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import N_
from course_lib.metrics.curves import count_at_thresholds, sort_selected_scores
from course_lib.metrics.inputs.arguments import as_count
from course_lib.metrics.inputs.paired import read_ranking, read_scores
from course_lib.metrics.undefined import divide, undefined

NO_PR_AREA = N_(
    "Average precision and the area under the PR curve are undefined because no item is "
    "actually positive."
)
# Finer steps than this change no digit that matters, however large the weights.
MAX_INTERPOLATION_STEPS = 1_000_000
NO_ROC_AREA = N_("ROC AUC is undefined because y_true holds only one class.")


def average_precision(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The mean, over the positives, of the precision at the threshold that just flags each.

    >>> average_precision([1, 0, 0, 1], [0.9, 0.8, 0.4, 0.1])
    0.75
    """
    positive, scores, weights = read_ranking(y_true, scores, pos_label, sample_weight)
    if weights is not None:
        _thresholds, tp, fp = count_at_thresholds(positive, scores, weights)
        return divide((np.diff(tp, prepend=0) * (tp / (tp + fp))).sum(), tp[-1], NO_PR_AREA)
    thresholds = sort_selected_scores(scores, positive)
    tp = len(thresholds) - thresholds.searchsorted(thresholds)
    flagged = len(scores) - np.sort(scores).searchsorted(thresholds)
    return divide((tp / flagged).sum(), len(thresholds), NO_PR_AREA)


def pr_auc(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The area under the PR curve, interpolated in counts (Davis & Goadrich, 2006).

    Between two measured points TP rises one at a time, and FP rises in proportion.
    A constant scorer gets the prevalence, where a straight line would give it over a half:

    >>> pr_auc([1, 0, 0, 0], [0.3, 0.3, 0.3, 0.3])
    0.25
    """
    positive, scores, weights = read_ranking(y_true, scores, pos_label, sample_weight)
    if not positive.any():
        return undefined(NO_PR_AREA)
    _thresholds, tp, fp = count_at_thresholds(positive, scores, weights)
    step = 1
    if weights is not None:
        step = max(min(1, weights[positive].min()), tp[-1] / MAX_INTERPOLATION_STEPS)
    # Each segment that gains positives is cut into steps, and each step is a trapezoid.
    tp_gain, fp_gain = np.diff(tp, prepend=0), np.diff(fp, prepend=0)
    steps = np.ceil(tp_gain / step).astype(int)
    segment = np.repeat(np.arange(len(steps)), steps)
    remaining_steps = steps.cumsum()[segment] - 1 - np.arange(len(segment))
    tp_step, fp_step = tp_gain[segment] / steps[segment], fp_gain[segment] / steps[segment]
    tp, fp = tp[segment] - remaining_steps * tp_step, fp[segment] - remaining_steps * fp_step
    after = tp / (tp + fp)
    # Before anything is flagged there is no precision, so the curve starts level.
    before, started = after.copy(), slice(int(segment[0] == 0), None)
    before[started] = (tp - tp_step)[started] / (tp - tp_step + fp - fp_step)[started]
    return float(np.average((before + after) / 2, weights=tp_step))


def roc_auc(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The chance that a random positive outscores a random negative; a tie counts half.

    >>> roc_auc([1, 0, 1, 0], [0.9, 0.8, 0.4, 0.1])
    0.75
    """
    positive, scores, weights = read_ranking(y_true, scores, pos_label, sample_weight)
    if weights is not None:
        _thresholds, tp, fp = count_at_thresholds(positive, scores, weights)
        area = np.trapezoid(np.append([0], tp), np.append([0], fp))
        return divide(area, tp[-1] * fp[-1], NO_ROC_AREA)
    positives = sort_selected_scores(scores, positive)
    negatives = sort_selected_scores(scores, ~positive)
    wins = negatives.searchsorted(positives, "left").sum(dtype=np.int64)
    wins_and_ties = negatives.searchsorted(positives, "right").sum(dtype=np.int64)
    return divide((wins + wins_and_ties) / 2, len(positives) * len(negatives), NO_ROC_AREA)


def precision_at_k(y_true: ArrayLike, scores: ArrayLike, k: int, *, pos_label: Any = None) -> float:
    """The share of positives in the top `k`. Items tied at the cut share the places left.

    >>> precision_at_k([1, 1, 0, 0], [0.9, 0.5, 0.5, 0.1], k=2)
    0.75
    """
    positive, scores = read_scores(y_true, scores, pos_label)
    k = as_count(k, "k", low=1, high=len(scores))
    cut = np.partition(scores, -k)[-k]
    above, tied = positive[scores > cut], positive[scores == cut]
    remaining_count = k - len(above)
    return float((above.sum() + remaining_count * tied.mean()) / k)
