"""The simulated patients of the capstone."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from course_lib.i18n import _

PILES = {"train": slice(0, 1000), "valid": slice(1000, 1800), "test": slice(1800, 2600)}
DECIMALS = 3
# With this seed, a threshold tuned on the test pile visibly misses the goal on the validation pile.
_SEED = 7
_HEALTHY_MEANS = np.array([1.0, 15.0, 95.0, 13.5, 4.2, 120.0])
_SPREADS = np.array([0.15, 3.0, 12.0, 1.2, 0.35, 11.0])
_SHIFTS_WHEN_ILL = np.array([1.5, 1.3, 0.2, -0.9, 0.0, 0.5])  # In units of the spread.


@cache
def all_patients() -> tuple[NDArray, NDArray]:
    """Six measurements and a label for everyone, read-only. A tenth of each pile is ill."""
    random = np.random.RandomState(_SEED)  # Its stream is the same in every NumPy version.
    sizes = [pile.stop - pile.start for pile in PILES.values()]
    ill = np.concatenate([random.permutation(size) < size // 10 for size in sizes]).astype(int)
    noise = 0.8 * random.standard_normal((len(ill), 6)) + 0.6 * random.standard_normal(
        (len(ill), 1)
    )
    noise[ill == 1, 4] *= 2  # Ill at both extremes, which a straight line cannot use.
    measurements = _HEALTHY_MEANS + _SPREADS * (noise + np.outer(ill, _SHIFTS_WHEN_ILL))
    measurements = measurements.round(DECIMALS)
    measurements.flags.writeable = ill.flags.writeable = False
    return measurements, ill


def patients(pile: str) -> tuple[NDArray, NDArray]:
    """Return `X, y` for "train", "valid" or "test". A label of 1 means ill.

    >>> X, y = patients("valid")
    >>> X.shape, int(y.sum())
    ((800, 6), 80)
    """
    if pile not in PILES:
        raise ValueError(
            _("Choose one of these parts of the data: {choices}.").format(choices=", ".join(PILES))
        )
    measurements, ill = all_patients()
    return measurements[PILES[pile]].copy(), ill[PILES[pile]].copy()
