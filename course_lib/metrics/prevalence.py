"""The true share of positives, estimated from the verdicts of an imperfect classifier."""

import math
import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import N_, _
from course_lib.metrics.confusion import confusion_matrix
from course_lib.metrics.inputs.paired import read_predictions
from course_lib.metrics.intervals import Interval, get_z_score

NEEDS_BOTH_CLASSES = N_(
    "y_true holds only one class. Both are needed to measure sensitivity and specificity."
)
NO_BETTER_THAN_CHANCE = N_(
    "The labeled items do not show that y_pred is better than chance: it flags {m.tp} of "
    "{positives} positives and {m.fp} of {negatives} negatives. Use a better classifier, or label "
    "more items."
)
RATE_OUT_OF_RANGE = N_(
    "No prevalence from 0 to 1 explains why {rate:.1%} of y_pred_unlabeled is flagged. The "
    "sensitivity or specificity probably differs between the labeled and the unlabeled items."
)


def estimate_prevalence(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    y_pred_unlabeled: ArrayLike,
    *,
    confidence: float = 0.95,
    pos_label: Any = None,
) -> Interval:
    """Estimate the share of actual positives in the population of the unlabeled items.

    `y_true` and `y_pred` measure sensitivity and specificity, which correct the share flagged in
    `y_pred_unlabeled` (Rogan and Gladen). The interval counts the sampling error of all three.

    >>> y_true, y_pred = [1] * 100 + [0] * 100, [1] * 90 + [0] * 10 + [1] * 20 + [0] * 80
    >>> [round(value, 2) for value in estimate_prevalence(y_true, y_pred, [1] * 410 + [0] * 590)]
    [0.3, 0.2, 0.39]
    """
    z = get_z_score(confidence)
    m = confusion_matrix(y_true, y_pred, pos_label=pos_label)
    _positive, flagged = read_predictions(
        y_true, y_pred_unlabeled, pos_label, name="y_pred_unlabeled", paired=False
    )
    positives, negatives = m.tp + m.fn, m.fp + m.tn
    if not positives or not negatives:
        raise ValueError(_(NEEDS_BOTH_CLASSES))

    rate, rate_variance = _smooth_rate(int(flagged.sum()), len(flagged))
    tpr, tpr_variance = _smooth_rate(m.tp, positives)
    fpr, fpr_variance = _smooth_rate(m.fp, negatives)
    # Fieller's interval: each p at which rate - (p tpr + (1 - p) fpr) is within z standard errors
    # of 0. That is a p² - 2 b p + c <= 0, which is bounded only if tpr clearly differs from fpr.
    a = (tpr - fpr) ** 2 - z**2 * (tpr_variance + fpr_variance)
    b = (tpr - fpr) * (rate - fpr) - z**2 * fpr_variance
    c = (rate - fpr) ** 2 - z**2 * (rate_variance + fpr_variance)
    if a <= 0 or tpr <= fpr or m.tp * m.tn <= m.fp * m.fn:
        message = _(NO_BETTER_THAN_CHANCE)
        raise ValueError(message.format(m=m, positives=positives, negatives=negatives))
    margin = math.sqrt(b**2 - a * c)
    low, high = (b - margin) / a, (b + margin) / a
    if high < 0 or low > 1:
        warnings.warn(_(RATE_OUT_OF_RANGE).format(rate=flagged.mean()), stacklevel=2)

    estimate = (flagged.mean() + m.specificity - 1) / (m.recall + m.specificity - 1)
    return Interval(*np.clip([estimate, min(low, estimate), max(high, estimate)], 0, 1).tolist())


def _smooth_rate(successes: int, trials: int) -> tuple[float, float]:
    """Return a rate and its variance. Pseudo-counts keep the variance of 0% or 100% above 0."""
    rate = (successes + 0.5) / (trials + 1)
    return rate, rate * (1 - rate) / (trials + 1)
