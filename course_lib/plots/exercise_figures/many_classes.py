"""The figure of exercise set 11."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes


@figure_of("11.3")
def plot_birdsong_scores(*, scores: tuple[float, ...], supports: tuple[int, ...]) -> Axes:
    """Plot a made-up birdsong recogniser's F1 for each species, with its support."""
    alt = _("Bars for sparrow, magpie and owl. F1: {scores}. Recordings: {supports}.")
    alt = alt.format(scores=scores, supports=supports)
    ax = prepare_axes((7, 3.2), _("The rarer the bird, the lower its F1"), alt)
    names = [
        _("Sparrow ({count} recordings)"),
        _("Magpie ({count} recordings)"),
        _("Owl ({count} recordings)"),
    ]
    labels = [name.format(count=count) for name, count in zip(names, supports, strict=True)]
    ax.barh(labels, scores, 0.55, color=style.F1)
    ax.set(xlabel=_("F1, one class against the rest"), xticks=np.linspace(0, 1, 11), axisbelow=True)
    ax.grid(axis="x", color=style.FAINT)
    ax.invert_yaxis()
    return ax
