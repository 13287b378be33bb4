"""Reference calculations on scores, and the usual wrong ones, for the sets on rankings."""

from collections.abc import Callable
from functools import partial
from operator import ge
from random import Random
from typing import Any

import numpy as np

from course_lib.i18n import N_
from course_lib.questions.inputs import Cells, Labels, count_cells, random_scores, share
from course_lib.questions.model import Mistake

Scores = list[float]
Rule = Callable[[float, float], bool]  # Whether a score is flagged at a threshold.
Point = tuple[float, float]  # Recall, then precision.
Ranker = Callable[[Labels, Scores], Labels]

# Small rankings whose scores are negative, whole numbers, large and very close.
UNUSUAL_RANKINGS: list[tuple[Labels, Scores]] = [
    ([0, 1, 1], [-1.5, -0.5, -3.0]),
    ([0, 1, 1], [9, 10, 2]),
    ([0, 1, 1], [2500.5, 90000.25, 30.0]),
    ([0, 1, 1], [0.4321002, 0.4321003, 0.4321001]),
]

WRONG_SIDE = Mistake(
    N_("Flagged the low scores"),
    N_("You flagged what lies below the threshold. A high score speaks for the positive class."),
)
PAST_TARGET = Mistake(
    N_("Threshold lower than needed"),
    N_("That point has enough recall, but it is not the first that does. Stop earlier."),
)
UNSORTED = Mistake(
    N_("Not sorted by score"),
    N_("You took the items in the order given. Rank them by score, and let each keep its label."),
)


def cells_at(y_true: Labels, scores: Scores, threshold: float, rule: Rule = ge) -> Cells:
    return count_cells(y_true, [int(rule(score, threshold)) for score in scores])


def point_at(y_true: Labels, scores: Scores, threshold: float, rule: Rule = ge) -> Point:
    tp, fn, fp, tn = cells_at(y_true, scores, threshold, rule)
    return share(tp, tp + fn), share(tp, tp + fp)


def curve(y_true: Labels, scores: Scores, rule: Rule = ge) -> list[Point]:
    """One point per distinct score, highest first."""
    return [
        point_at(y_true, scores, threshold, rule) for threshold in sorted(set(scores), reverse=True)
    ]


def negated(scores: Scores) -> Scores:
    return [-score for score in scores]


def points_by_item(ranked: Labels) -> list[Point]:
    """One point per item of a ranking: the curve, if no scores were tied."""
    return curve(ranked, negated(list(range(len(ranked)))))


def _make_ranker(tie_break: Callable[[int, int], int]) -> Ranker:
    def rank(y_true: Labels, scores: Scores) -> Labels:
        order = sorted(range(len(scores)), key=lambda i: (-scores[i], tie_break(i, y_true[i])))
        return [y_true[i] for i in order]

    return rank


# The orders in which the usual ways of sorting leave tied items.
_RANKERS: list[Ranker] = [
    _make_ranker(lambda index, label: index),  # sorted(key=..., reverse=True)
    _make_ranker(lambda index, label: -index),  # sorted(key=...)[::-1]
    _make_ranker(lambda index, label: -label),  # sorted(zip(scores, y_true), reverse=True)
    _make_ranker(lambda index, label: label),  # sorted(zip(-scores, y_true))
    # NumPy's default sort is not stable: its order of ties depends on the processor.
    lambda y_true, scores: [y_true[i] for i in np.argsort(negated(scores))],
    lambda y_true, scores: [y_true[i] for i in np.argsort(scores)[::-1]],
]


def with_ties_split(
    function: Callable[..., Any], mistake: Mistake, ascending: bool = False
) -> list[tuple[Callable[..., Any], Mistake]]:
    """Known wrong answers that apply `function` to ranked labels, for each order of the ties."""

    def wrong(rank: Ranker, y_true: Labels, scores: Scores, *rest: Any) -> Any:
        return function(rank(y_true, negated(scores) if ascending else scores), *rest)

    return [(partial(wrong, rank), mistake) for rank in _RANKERS]


def random_ranking(random: Random, ties: bool = True) -> tuple[Labels, Scores]:
    """Labels and scores with at least one positive."""
    while True:
        y_true, scores = random_scores(random, ties)
        if any(y_true):
            return y_true, scores
