"""Plots of the coverage of 95% confidence intervals."""

from collections.abc import Sequence
from math import comb

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.metrics import Interval, wilson_interval
from course_lib.metrics.inputs.arguments import as_count
from course_lib.plots import style
from course_lib.plots.figure import prepare_axes

# Beyond this the binomial coefficients overflow a float.
MAX_TRIALS = 1000


@style.styled
def plot_intervals(intervals: Sequence[Interval], truth: float) -> Axes:
    """Draw one interval per experiment, and mark those that exclude `truth`."""
    estimate, low, high = np.reshape(intervals, (-1, 3)).T
    covers = (low <= truth) & (truth <= high)
    title = _("{count} of these {total} intervals hold the true value")
    ax = prepare_axes((9, 3.2), title.format(count=covers.sum(), total=len(covers)))
    ax.set(xlabel=_("Study"), ylabel=_("Estimate and interval"), xmargin=0.01)
    study = np.arange(1, len(covers) + 1)
    for mask, colour, marker in [(covers, style.SKY, "."), (~covers, style.VERMILION, "X")]:
        ax.vlines(study[mask], low[mask], high[mask], color=colour, lw=2)
        ax.plot(study[mask], estimate[mask], marker, color=colour, markersize=8)
    ax.axhline(truth, color=style.INK, lw=1.5)
    ax.text(1.01, truth, _("true value"), transform=ax.get_yaxis_transform(), va="center")
    return ax


@style.styled
def plot_wilson_coverage(trials: int) -> Axes:
    """Plot the exact coverage of the 95% Wilson interval against the true proportion."""
    shares = np.linspace(0, 1, 2001)
    coverage = np.zeros(len(shares))
    for successes in range(as_count(trials, "trials", 1, MAX_TRIALS) + 1):
        _estimate, low, high = wilson_interval(successes, trials)
        probability = float(comb(trials, successes)) * shares**successes
        probability *= (1 - shares) ** (trials - successes)
        coverage += probability * ((low <= shares) & (shares <= high))
    title = _("With {trials} items, coverage averages {mean:.0%} and dips to {worst:.0%}")
    title = title.format(trials=trials, mean=coverage.mean(), worst=coverage.min())
    ax = prepare_axes((8, 3.1), title, xlabel=_("True share"), ylabel=_("Coverage"))
    ax.set(xlim=(0, 1), ylim=(0.78, 1), yticks=[0.8, 0.85, 0.9, 0.95, 1])
    ax.yaxis.set_major_formatter("{x:.0%}")
    ax.plot(shares, coverage, color=style.BLUE, lw=1.6)
    ax.axhline(0.95, color=style.INK, linestyle="--", lw=1.2)
    ax.text(1.01, 0.95, _("intended"), va="center")
    return ax
