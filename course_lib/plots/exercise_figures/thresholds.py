"""The figure of exercise set 05."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes

_THRESHOLDS = np.arange(10) / 10


@figure_of("05.3")
def plot_leak_detector(*, line_a: list[float], line_b: list[float]) -> Axes:
    """Plot a made-up detector's precision and recall by threshold, labelled only A and B."""
    a, b = np.array(line_a), np.array(line_b)
    alt = _("Two lines over the thresholds {thresholds}. Line A: {a}. Line B: {b}.").format(
        thresholds=_THRESHOLDS.tolist(), a=line_a, b=line_b
    )
    ax = prepare_axes((8, 4), _("One line is precision, and the other is recall"), alt)
    # The usual colours of the two metrics would give the answer away.
    for name, line, other, line_format, colour in [
        ("A", a, b, "o-", style.BLUE),
        ("B", b, a, "s--", style.ORANGE),
    ]:
        ax.plot(_THRESHOLDS, line, line_format, color=colour, label=name)
        ax.text(0.93, line[-1], name, color=colour, va="center", size=14, weight="bold")
        on_top = line >= other if name == "A" else line > other
        for threshold, value, above in zip(_THRESHOLDS, line, on_top, strict=True):
            height = value + (0.07 if above else -0.08)
            label = ax.text(threshold, height, style.format_metric(value), ha="center", va="center")
            label.set(size=11, path_effects=style.HALO)
    ax.set(xticks=_THRESHOLDS, xlim=(-0.05, 0.98), ylim=(-0.04, 1.14))
    ax.set(xlabel=_("Threshold"), ylabel=_("Precision or recall"))
    return ax
