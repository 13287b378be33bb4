"""Histograms of a metric over many resamples or repeated experiments."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics.inputs.numbers import as_numbers
from course_lib.plots import style
from course_lib.plots.figure import prepare_axes

_BINS = 30


@style.styled
def plot_bootstrap(samples: ArrayLike, *, difference: bool = False) -> Axes:
    """Plot a metric's bootstrap values and mark their middle 95%, leaving out undefined ones.

    With `difference`, the values are one model's metric minus another's, and zero is marked.
    """
    values = np.asarray(samples, dtype=float)
    values = as_numbers(values[~np.isnan(values)], "samples")
    low, high = np.quantile(values, [0.025, 0.975])
    title = _("The middle 95% runs from {low:.2f} to {high:.2f}").format(low=low, high=high)
    ax = prepare_axes((7, 3), title, _("A histogram of bootstrap values."), ylabel=_("Resamples"))
    ax.set_xlabel(_("Metric of B minus metric of A") if difference else _("Metric on a resample"))
    top = np.max(ax.hist(values, _BINS, color=style.SKY)[0])
    ax.plot([low, high], [top * 1.1] * 2, "|-", color=style.BLUE, markersize=14, mew=2)
    ax.text(high, top * 1.18, "95%", color=style.BLUE, ha="right")
    ax.set_ylim(0, top * 1.35)
    if difference:
        ax.axvline(0, color=style.INK, linestyle="--", lw=1.5)
        ax.text(0, top * 1.22, " " + _("no difference"), size=11)
    return ax


@style.styled
def plot_optimism(reported: ArrayLike, fresh: ArrayLike) -> Axes:
    """Compare F1 on the data that chose each threshold with its F1 on fresh data."""
    reported, fresh = as_numbers(reported, "reported"), as_numbers(fresh, "fresh")
    title = _("Average F1: {reported:.2f} reported, {fresh:.2f} on fresh data")
    title = title.format(reported=reported.mean(), fresh=fresh.mean())
    ax = prepare_axes((8, 3.3), title, _("Two histograms."), xlabel="F1", ylabel=_("Experiments"))
    edges = np.histogram_bin_edges(np.concatenate([reported, fresh]), _BINS // 2)
    for values, colour, ls, label in [
        (fresh, style.BLUE, "-", _("on fresh data")),
        (reported, style.ORANGE, "--", _("on the data that\nchose the threshold")),
    ]:
        step = ax.stairs(np.histogram(values, edges)[0], edges, fill=True, label=label)
        step.set(facecolor=(colour, 0.15), edgecolor=colour, linestyle=ls, linewidth=2)
    ax.legend(loc="upper left")
    return ax
