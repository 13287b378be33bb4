"""Do the scores mean what they say? The numbers behind a reliability diagram."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics.inputs.arguments import as_count
from course_lib.metrics.inputs.paired import read_scores

MAX_BINS = 1_000_000


class Reliability(NamedTuple):
    """One entry per bin that holds any item, lowest scores first."""

    mean_score: np.ndarray
    positive_rate: np.ndarray
    count: np.ndarray  # type: ignore[assignment]


def reliability(
    y_true: ArrayLike, probabilities: ArrayLike, bins: int = 10, *, pos_label: Any = None
) -> Reliability:
    """Compare predicted probability with the share of positives, in bins of equal width.

    A score on an edge goes in the lower bin, as in scikit-learn.

    >>> table = reliability([0, 0, 1, 0], [0.1, 0.3, 0.7, 0.9], bins=2)
    >>> table.mean_score, table.positive_rate, table.count
    (array([0.2, 0.8]), array([0. , 0.5]), array([2, 2]))
    """
    positive, scores = read_scores(y_true, probabilities, pos_label, name="probabilities")
    if scores.min() < 0 or scores.max() > 1:
        raise ValueError(
            _(
                "Probabilities lie between 0 and 1, but these run from {low} to {high}. "
                "Use predict_proba rather than decision_function."
            ).format(low=scores.min(), high=scores.max())
        )
    inner_edges = np.linspace(0, 1, as_count(bins, "bins", 1, MAX_BINS) + 1)[1:-1]
    bin_of_item = inner_edges.searchsorted(scores)
    count = np.bincount(bin_of_item)
    used = count > 0
    score_sum = np.bincount(bin_of_item, weights=scores.astype(float, copy=False))
    positives = np.bincount(bin_of_item, weights=positive)
    return Reliability(score_sum[used] / count[used], positives[used] / count[used], count[used])
