"""The figure of exercise set 02."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes

Counts = tuple[int, int, int]


@figure_of("02.3")
def plot_deer_detectors(*, missed: Counts, found: Counts, false_alarms: Counts) -> Axes:
    """Plot what three made-up detectors did with the same wildlife photos."""
    alt = _(
        "Stacked bars for detectors A, B and C. Deer missed: {missed}. Deer flagged: {found}. "
        "Flagged with no deer: {false_alarms}."
    ).format(missed=missed, found=found, false_alarms=false_alarms)
    ax = prepare_axes((8, 3.4), _("Three detectors, the same photos"), alt)
    left = np.zeros(3)
    for counts, label, colour, hatch in [
        (missed, _("Deer, not flagged"), style.FN, "//"),
        (found, _("Deer, flagged"), style.TP, ""),
        (false_alarms, _("No deer, flagged"), style.FP, ".."),
    ]:
        bars = ax.barh(list("ABC"), counts, 0.5, left, label=label, color=colour, hatch=hatch)
        for bar, count in zip(bars, counts, strict=True):
            bar.set_edgecolor("white")
            ax.text(bar.get_center()[0], bar.get_y(), str(count), ha="center", va="bottom")
        left += counts
    ax.set(xlabel=_("Photos"), ylabel=_("Detector"), xlim=(0, left.max() + 2), ylim=(2.45, -0.7))
    ax.set_title(ax.get_title(), pad=30)
    ax.legend(loc="lower center", bbox_to_anchor=(0.5, 0.98), ncols=3)
    return ax
