"""The figure of exercise set 03."""

from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes


@figure_of("03.4")
def plot_poles_in_fog(*, crossing: float, across: float) -> Axes:
    """Plot crossed ladders between two poles whose tops cannot be seen.

    They cross at the height `crossing`, a share `across` of the way from the left pole.
    """
    left, right, fog = crossing / (1 - across), crossing / across, crossing + 1
    alt = _(
        "Two poles rise into fog. A ladder runs from the foot of each to the top of the other, "
        "and the ladders cross at a height of {height:g} m."
    ).format(height=crossing)
    ax = prepare_axes((6.5, 4), _("The tops are hidden, but the crossing is not"), alt)
    ax.vlines([0, 1], 0, [left, right], color=style.INK, linewidth=6, label=_("Poles"))
    ax.plot([0, 1], [left, 0], color=style.BLUE, label=_("Ladders"))
    ax.plot([0, 1], [0, right], color=style.BLUE)
    ax.plot(across, crossing, "o", color=style.VERMILION, markersize=9)
    ax.axhspan(fog, fog + 1, color=style.FAINT, zorder=3)
    ax.text(0.5, fog + 0.5, _("Fog"), ha="center", va="center", color=style.MUTED, zorder=4)
    ax.set(xlim=(-0.08, 1.08), ylim=(0, fog + 1), xticks=[], ylabel=_("Height (m)"), axisbelow=True)
    ax.set_yticks([step / 2 for step in range(int(2 * fog) + 1)])
    ax.grid(axis="y", color=style.FAINT)
    ax.legend(loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2)
    return ax
