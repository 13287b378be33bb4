"""Lesson 01's second explorer: the classifier that always says negative."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from course_lib.explorers.live import Explorer, Handle, across, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import ConfusionMatrix
from course_lib.plots import style
from course_lib.plots.people import add_cell_markers, hide_frame

PEOPLE, PER_ROW = 100, 10
# The rival is right this often about the infected and the healthy alike.
KIT_ACCURACY = 0.9


def _draw_axes_and_kit(ax: Axes) -> None:
    ax.text(0.8, 0.08, _("always negative"), ha="right")
    ax.axhline(KIT_ACCURACY, color=style.BLUE, linestyle="--")
    rival = _("a kit that is right 9 times in 10")
    ax.text(1, KIT_ACCURACY + 0.03, rival, color=style.BLUE, size=11, ha="right")
    ax.set(xlim=(-0.03, 1.03), ylim=(-0.04, 1.16), xlabel=_("Prevalence"), ylabel=_("Accuracy"))
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_formatter(PercentFormatter(1))


@style.styled
def explore_lazy() -> Explorer:
    """Change how common a disease is, and score a classifier that never flags anyone."""
    figure = live_figure(_("100 people, all called negative, and the accuracy of doing so."))
    figure.suptitle(_("The always-negative baseline"))
    crowd_ax, line_ax = figure.subplots(1, 2, width_ratios=[2, 3])
    crowd_ax.set(xlim=(-1, PER_ROW), ylim=(PER_ROW - 0.4, -0.6))
    crowd_ax.set_xlabel(_("○ infected, and missed    □ healthy"), size=11)
    hide_frame(crowd_ax)
    missed, healthy = add_cell_markers(crowd_ax, "fn", 14), add_cell_markers(crowd_ax, "tn", 9)
    _draw_axes_and_kit(line_ax)
    (line,) = line_ax.plot([], [], color=style.ACCURACY)
    (point,) = line_ax.plot([], [], "o", color=style.ACCURACY, markersize=12)
    label = line_ax.text(0, 0, "", weight="bold", size=14, path_effects=style.HALO)
    rows, columns = np.divmod(np.arange(PEOPLE), PER_ROW)

    def update(prevalence: float) -> str:
        infected = round(prevalence * PEOPLE)
        accuracy = ConfusionMatrix(tp=0, fn=infected, fp=0, tn=PEOPLE - infected).accuracy
        missed.set_data(columns[:infected], rows[:infected])
        healthy.set_data(columns[infected:], rows[infected:])
        # The line ends at the point, so that where it meets the kit's is left to predict.
        line.set_data([prevalence, 1], [accuracy, 0])
        point.set_data([prevalence], [accuracy])
        label.set(x=min(prevalence + 0.03, 0.95), y=accuracy + 0.06, text=f"{accuracy:.0%}")
        return _(
            "Always saying negative is {accuracy:.0%} accurate. "
            "Infected people found: 0 of {infected}."
        ).format(accuracy=accuracy, infected=infected)

    return Explorer(
        figure,
        controls={"prevalence": slider(_("Prevalence"), 0.3, 0, 1, 0.01, ".0%", between=False)},
        moving=[missed, healthy, line, point, label],
        update=update,
        handles=[Handle(point, {"prevalence": across})],
    )
