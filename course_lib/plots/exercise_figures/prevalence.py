"""The figure of exercise set 08."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.curves import draw_fine_grid
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes
from course_lib.plots.roc import set_up_roc_axes


@figure_of("08.3")
def plot_weld_scanner(*, settings: dict[str, tuple[float, float]]) -> Axes:
    """Plot the ROC curve of a made-up scanner with three settings."""
    alt = _("A ROC curve with three settings, as (false positive rate, recall): {points}.")
    points = ", ".join(f"{name} {point}" for name, point in settings.items())
    ax = prepare_axes((6.5, 4.2), _("One scanner, three settings"), alt.format(points=points))
    set_up_roc_axes(ax)
    fpr, recall = np.transpose([(0, 0), *settings.values(), (1, 1)])
    ax.plot(fpr, recall, "o-", color=style.BLUE, markersize=8, markevery=slice(1, -1))
    for name, point in settings.items():
        ax.annotate(name, point, xytext=(7, -15), textcoords="offset points", weight="bold")
    return draw_fine_grid(ax)
