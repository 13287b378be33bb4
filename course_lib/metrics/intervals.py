"""How sure is a number? The Wilson interval for a share, the bootstrap for the rest."""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import N_, _
from course_lib.metrics.inputs.arguments import as_count, as_proportion
from course_lib.metrics.resampling import call_metric, resample
from course_lib.metrics.undefined import undefined, warn_undefined

NO_SHARE = N_("The share and its interval are undefined (0/0) because there are no trials.")
UNDEFINED_RESAMPLES = N_(
    "The metric is undefined in {count} of {total} resamples, and an interval leaves those out. "
    "The data has too few positive, negative or flagged items for a reliable bootstrap."
)


class Interval(NamedTuple):
    """A measured value, and the ends of its confidence interval."""

    estimate: float
    low: float
    high: float


def wilson_interval(successes: int, trials: int, confidence: float = 0.95) -> Interval:
    """The Wilson interval for a share, such as precision (TP of TP + FP) or recall.

    >>> [round(value, 3) for value in wilson_interval(6, 8)]
    [0.75, 0.409, 0.929]
    """
    trials = as_count(trials, "trials")
    successes = as_count(successes, "successes", high=trials)
    z = get_z_score(confidence)
    if trials == 0:
        return Interval(undefined(NO_SHARE), math.nan, math.nan)
    centre = (successes + z**2 / 2) / (trials + z**2)
    margin = z * math.sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    low = centre - margin if successes > 0 else 0.0
    high = centre + margin if successes < trials else 1.0
    return Interval(successes / trials, low, high)


def bootstrap_samples(
    metric: Callable[..., float],
    y_true: ArrayLike,
    values: ArrayLike,
    values_b: ArrayLike | None = None,
    *,
    groups: ArrayLike | None = None,
    resamples: int = 1000,
    seed: int | None = 0,
    pos_label: Any = None,
) -> np.ndarray:
    """The metric on each resample of the items, nan where it is undefined.

    `values` are what the metric takes: predictions, or scores. With `values_b`, each entry is
    the second model's metric minus the first's, on the same resample.

    >>> from course_lib import accuracy
    >>> bootstrap_samples(accuracy, [1, 1, 0, 0], [1, 0, 0, 0], resamples=200).shape
    (200,)
    """
    models = {"values": values} if values_b is None else {"values": values, "values_b": values_b}
    samples = resample(metric, y_true, models, groups, resamples, seed, pos_label)
    _warn_undefined_resamples(samples)
    return samples


def bootstrap_interval(
    metric: Callable[..., float],
    y_true: ArrayLike,
    values: ArrayLike,
    *,
    groups: ArrayLike | None = None,
    resamples: int = 1000,
    confidence: float = 0.95,
    seed: int | None = 0,
    pos_label: Any = None,
) -> Interval:
    """The metric, and the middle `confidence` share of its values over resamples of the items.

    `metric` is any function of `(y_true, values)` that returns a number, scikit-learn's included.
    Resamples on which the metric is undefined are left out, with a warning that counts them.
    If items are correlated, as one patient's are, give each item's group in `groups`: whole groups
    are then resampled.

    >>> from course_lib import f1
    >>> interval = bootstrap_interval(f1, [1, 1, 0, 0] * 50, [1, 1, 1, 0] * 50)
    >>> [round(value, 1) for value in interval]
    [0.8, 0.7, 0.9]
    """
    tail = _get_tail_probability(confidence)
    samples = resample(metric, y_true, {"values": values}, groups, resamples, seed, pos_label)
    estimate = call_metric(metric, y_true, values, pos_label)
    return _compute_percentile_interval(estimate, samples, tail)


def paired_bootstrap(
    metric: Callable[..., float],
    y_true: ArrayLike,
    values_a: ArrayLike,
    values_b: ArrayLike,
    *,
    groups: ArrayLike | None = None,
    resamples: int = 1000,
    confidence: float = 0.95,
    seed: int | None = 0,
    pos_label: Any = None,
) -> Interval:
    """An interval for B's metric minus A's, with both measured on the same resamples.

    >>> from course_lib import recall
    >>> gain = paired_bootstrap(recall, [1, 1, 0] * 50, [1, 0, 0] * 50, [1, 1, 0] * 50)
    >>> gain.estimate, gain.low > 0
    (0.5, True)
    """
    tail = _get_tail_probability(confidence)
    models = {"values_a": values_a, "values_b": values_b}
    samples = resample(metric, y_true, models, groups, resamples, seed, pos_label)
    a, b = (call_metric(metric, y_true, values, pos_label) for values in models.values())
    return _compute_percentile_interval(b - a, samples, tail)


def get_z_score(confidence: float) -> float:
    """Return the half-width of a normal interval in standard errors: 1.96 for 0.95."""
    return -NormalDist().inv_cdf(_get_tail_probability(confidence))


def _get_tail_probability(confidence: float) -> float:
    """Return the probability that an interval excludes in each tail."""
    confidence = as_proportion(confidence, "confidence")
    if confidence in (0, 1):
        raise ValueError(_("confidence must be above 0 and below 1, such as 0.95."))
    return (1 - confidence) / 2


def _compute_percentile_interval(estimate: float, samples: np.ndarray, tail: float) -> Interval:
    if not math.isnan(estimate):
        _warn_undefined_resamples(samples)
    defined = samples[~np.isnan(samples)]
    if len(defined) == 0:
        return Interval(estimate, math.nan, math.nan)
    low, high = np.quantile(defined, [tail, 1 - tail], overwrite_input=True).tolist()
    return Interval(estimate, low, high)


def _warn_undefined_resamples(samples: np.ndarray) -> None:
    if undefined_count := np.count_nonzero(np.isnan(samples)):
        warn_undefined(UNDEFINED_RESAMPLES, count=undefined_count, total=len(samples))
