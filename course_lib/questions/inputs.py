"""Small tools for writing reference functions and drawing inputs."""

from collections import Counter
from collections.abc import Callable
from math import nan
from random import Random
from typing import NamedTuple

Labels = list[int]


class Cells(NamedTuple):
    tp: int
    fn: int
    fp: int
    tn: int


def count_cells(y_true: Labels, y_pred: Labels) -> Cells:
    pairs = Counter(zip(y_true, y_pred, strict=True))
    return Cells(pairs[1, 1], pairs[1, 0], pairs[0, 1], pairs[0, 0])


def share(part: float, whole: float) -> float:
    """Divide, giving nan and no warning when there is nothing to divide by."""
    return part / whole if whole else nan


def random_labels(random: Random) -> tuple[Labels, Labels]:
    """True and predicted labels, 0 or 1, for 3 to 30 items."""
    size = random.randint(3, 30)
    prevalence, flagged = random.uniform(0.1, 0.7), random.uniform(0.1, 0.7)
    return (
        [int(random.random() < prevalence) for _item in range(size)],
        [int(random.random() < flagged) for _item in range(size)],
    )


# Each turns a level, 1 to 19, into a score of one kind. All keep the order and the ties.
SCORE_KINDS: list[Callable[[int], float]] = [
    lambda level: level / 20,
    lambda level: round(0.4321 + level / 10**7, 7),  # Too close for a grid, or for rounding.
    lambda level: (level - 14) / 4,  # Mostly negative, and sometimes 0.
    lambda level: level * 12_500.25,
    lambda level: level,
]


def random_scores(random: Random, ties: bool = True) -> tuple[Labels, list[float]]:
    """True labels and scores for 3 to 19 items. The scores are of one of `SCORE_KINDS`."""
    y_true = random_labels(random)[0][:19]
    if ties:
        levels = [random.randint(1, 14) + 5 * label for label in y_true]
    else:
        levels = random.sample(range(1, 20), len(y_true))
    return y_true, list(map(random.choice(SCORE_KINDS), levels))
