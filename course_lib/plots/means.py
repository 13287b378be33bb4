"""How the harmonic mean is made, and how it differs from the arithmetic mean."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.metrics import harmonic_mean
from course_lib.plots import style
from course_lib.plots.figure import prepare_axes

HARMONIC, ARITHMETIC = style.F1, style.MUTED
# The first and the second of the two numbers being averaged.
PAIR_COLOURS = (style.BLUE, style.ORANGE)


@style.styled
def plot_four_steps(a: float, b: float) -> Axes:
    """Follow two different positive numbers to their reciprocals, and their mean back again."""
    if min(a, b) <= 0 or a == b:
        raise ValueError(_("This picture needs two different numbers above 0."))
    mean = harmonic_mean([a, b])
    title = _("The harmonic mean of {a:.4g} and {b:.4g} is {mean:.4g}").format(a=a, b=b, mean=mean)
    ax = prepare_axes((8.5, 3.3), title, xlim=(-0.1, 1.1), ylim=(-0.4, 1.4), xticks=[])
    ax.hlines([0, 1], -0.08, 1.08, color=style.FAINT, linewidth=4, zorder=0)
    # Each number line is scaled to run from a at 0 to b at 1.
    stops = [(a, 0, PAIR_COLOURS[0]), (b, 1, PAIR_COLOURS[1]), (mean, 0.5, HARMONIC)]
    for value, below, colour in stops:
        above = (value - a) / (b - a)
        ax.plot([above, below], [1, 0], "o", color=colour, markersize=11)
        ends = (above, 1), (below, 0)
        head, tail = ends if colour == HARMONIC else ends[::-1]
        arrow = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 9, "shrinkB": 9}
        ax.annotate("", head, tail, arrowprops=arrow)
        text_style = {"ha": "center", "color": colour, "weight": "bold"}
        ax.text(above, 1.13, f"{value:.4g}", text_style)
        ax.text(below, -0.13, f"1/{value:.4g}", text_style, va="top")
    ax.plot(0.5, 1, "|", color=ARITHMETIC, markersize=14, markeredgewidth=2)
    ax.text(0.52, 0.92, _("halfway: {value:.4g}").format(value=(a + b) / 2), va="top", size=11)
    ax.set_yticks([1, 0], [_("the numbers"), _("their reciprocals")])
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    return ax


@style.styled
def plot_two_means() -> Axes:
    """Hold recall at 1, and draw both means of it and precision."""
    title = _("With recall at 1, only the harmonic mean can fall below 0.5")
    ax = prepare_axes((7, 3.6), title, xlim=(0, 1), ylim=(0, 1.02))
    precisions = np.linspace(0, 1, 101)
    ax.plot(precisions, (precisions + 1) / 2, "--", color=ARITHMETIC)
    ax.plot(precisions, [harmonic_mean([value, 1]) for value in precisions], color=HARMONIC)
    ax.text(0.3, 0.7, _("Arithmetic mean"), color=ARITHMETIC, ha="right")
    ax.text(0.32, 0.4, _("Harmonic mean"), color=HARMONIC)
    ax.set(xlabel=_("Precision"), ylabel=_("Mean of precision and recall"))
    return ax
