"""Round thresholds to step through, for scores of any kind.

The thresholds are drawn evenly spaced, with one histogram bar between each two. So every step
moves the line equally far, and carries exactly one bar across it.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import ceil, floor

import numpy as np

PRESETS = (0.001, 0.5, 0.999)
# Nearly even in log-odds, for probabilities that pile up against 0 and 1.
_TAIL = [Decimal(lead).scaleb(power) for power in (-5, -4, -3) for lead in (10, 15, 20, 30, 50, 70)]
_LOWER_HALF = [Decimal(text) for text in ("0", "0.1", "0.15", "0.2", "0.3", "0.4")] + _TAIL
_LOGIT_STOPS = [*_LOWER_HALF, *(1 - stop for stop in _LOWER_HALF)]
_LOGIT_TICKS = [Decimal(text) for text in ("0.05", "0.95")]
_MAX_STEPS, _QUANTILES, _SAMPLE_SIZE = 64, 24, 1001
# A simpler scale is preferred if its entropy is at least this fraction of the highest.
_MIN_ENTROPY_RATIO = 0.75
_END_MARGIN = Decimal("0.25")


@dataclass(frozen=True)
class ScoreScale:
    """Rising `stops`, the first of which flags everything, and those that make good `ticks`.

    `probabilities` says that the scores use most of 0 to 1, so that `PRESETS` are among the stops.
    """

    stops: Sequence[float]
    ticks: Sequence[float]
    even: bool
    probabilities: bool

    def get_position(self, threshold: float) -> float:
        """Return how many steps along the scale a threshold lies.

        >>> ScoreScale([0, 1, 5], [], False, False).get_position(2)
        1.25
        """
        step = bisect_right(self.stops, threshold) - 1
        if self.stops[step] == threshold:
            return step
        below, above = map(Decimal, self.stops[step : step + 2])
        return step + float((Decimal(threshold) - below) / (above - below))


def format_threshold(stop: float) -> str:
    """Write a threshold in full, so that typing it back in gives the same predictions.

    >>> format_threshold(0.001), format_threshold(2.0), format_threshold(3e-20)
    ('0.001', '2', '3e-20')
    """
    return repr(stop).removesuffix(".0")


def choose_score_scale(positive: np.ndarray, scores: np.ndarray) -> ScoreScale:
    """Choose even steps; or, where those would lump the items together, uneven ones.

    >>> choose_score_scale(np.array([False, True]), np.array([3, 6])).stops
    [3, 4, 5, 6, 7]
    """
    samples = [_sample_quantiles(scores[side]) for side in (positive, ~positive) if side.any()]
    lowest, highest = min(sample[0] for sample in samples), max(sample[-1] for sample in samples)
    probabilities = 0 <= lowest < _END_MARGIN and 1 - _END_MARGIN < highest <= 1
    is_integer = scores.dtype.kind != "f" and not probabilities
    # The outermost half percent of each class may be outliers, and gets one bar at each end.
    trim = _SAMPLE_SIZE // 200
    low = min(sample[trim] for sample in samples)
    high = max(sample[-1 - trim] for sample in samples)
    step = _round_step(((high - low) or abs(high) or Decimal(1)) / _MAX_STEPS)
    step = max(step, Decimal(1)) if is_integer else step
    if probabilities:
        ends = [Decimal(str(stop)) for stop in (*PRESETS, 0, 1)]
    else:
        down, up = (_round_step(max(step, gap / 4)) for gap in (low - lowest, highest - high))
        ends = [floor(lowest / down) * down, (floor(highest / up) + 1) * up]

    def scale(stops: Iterable[Decimal], ticks: Iterable[Decimal], even: bool) -> ScoreScale:
        as_score = int if is_integer else float
        values = {as_score(stop) for stop in (*stops, *ends)}
        if not probabilities:
            values |= _find_upper_stop(values, scores)
        return ScoreScale(sorted(values), [as_score(tick) for tick in ticks], even, probabilities)

    steps = _list_multiples(step, low, high)
    ticks = _list_multiples(max(_round_step(step * len(steps) / 6), step), low, high)
    candidates = [scale(steps, [*ticks, *ends], even=True)]
    if probabilities:
        candidates.append(scale(_LOGIT_STOPS, [*ends, *_LOGIT_TICKS], even=False))
    candidates.append(scale(_round_quantiles(samples), ends, even=False))
    entropies = [_compute_entropy(candidate.stops, samples) for candidate in candidates]
    return candidates[np.argmax(np.array(entropies) >= _MIN_ENTROPY_RATIO * max(entropies))]


def _sample_quantiles(scores: np.ndarray) -> list[Decimal]:
    """Return evenly ranked scores, lowest first. Decimals neither overflow nor lose digits."""
    ranks = np.linspace(0, len(scores) - 1, _SAMPLE_SIZE).round().astype(int)
    return [Decimal(str(score)) for score in np.sort(scores)[ranks]]


def _round_step(minimum: Decimal) -> Decimal:
    """Return the first of 1, 2, 5, 10, 20, 50... (or 0.1, 0.2...) that is at least `minimum`."""
    unit = Decimal(1).scaleb(minimum.adjusted())
    return next(lead * unit for lead in (1, 2, 5, 10) if lead * unit >= minimum)


def _list_multiples(step: Decimal, low: Decimal, high: Decimal) -> list[Decimal]:
    return [count * step for count in range(floor(low / step), ceil(high / step) + 1)]


def _find_upper_stop(stops: set[float], scores: np.ndarray) -> set[float]:
    """Return a stop above all scores, if rounding has made the last one equal to the highest."""
    highest = scores.max()
    with np.errstate(over="ignore"):
        if scores.dtype.kind != "f" or highest < max(stops):
            return set()
        return {float(np.nextafter(highest, np.inf))}


def _round_quantiles(samples: Sequence[Sequence[Decimal]]) -> Iterator[Decimal]:
    """Yield a short number between each two neighbouring quantiles of the classes."""
    ranks = np.linspace(0, _SAMPLE_SIZE - 1, 2 * _QUANTILES // len(samples)).astype(int)
    quantiles = sorted({sample[rank] for sample in samples for rank in ranks})
    for below, above in zip(quantiles, quantiles[1:], strict=False):
        unit = Decimal(1).scaleb(max(abs(below), abs(above)).adjusted() + 1)
        while (stop := floor(above / unit) * unit) <= below:
            unit /= 10
        yield stop


def _compute_entropy(stops: Sequence[float], samples: Sequence[Sequence[Decimal]]) -> float:
    """Return the entropy of the items over the bars, with each class counting equally."""
    bars = np.array(stops, float).searchsorted(np.array(samples, float).ravel(), "right")
    shares = np.unique(bars, return_counts=True)[1] / len(bars)
    return float(-shares @ np.log(shares))
