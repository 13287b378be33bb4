"""The figure of exercise set 07."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.metrics import PRCurve, pr_curve
from course_lib.plots import style
from course_lib.plots.curves import draw_curves, precision_at_recall, set_up_pr_axes
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes
from course_lib.plots.line_labels import label_lines

_RECALLS = np.arange(1, 10) / 10  # The recalls at which the alt text reads the curves.


def _build_curve(negatives_above: list[int], negatives: int) -> PRCurve:
    ranked = np.insert(np.zeros(negatives, dtype=int), negatives_above, 1)
    return pr_curve(ranked, -np.arange(len(ranked)))


@figure_of("07.3")
def plot_three_models(*, negatives_above: dict[str, list[int]], negatives: int) -> Axes:
    """Plot three made-up models' curves, from how many negatives each ranks above each positive."""
    names = list(negatives_above)
    curves = [_build_curve(counts, negatives) for counts in negatives_above.values()]
    heights = [precision_at_recall(curve, _RECALLS - 1e-9) for curve in curves]
    readings = "; ".join(f"{n} {h.round(2).tolist()}" for n, h in zip(names, heights, strict=True))
    alt = _(
        "Three precision–recall curves that end at the same point. Their precisions at the "
        "recalls 0.1, 0.2 and so on to 0.9: {readings}."
    ).format(readings=readings)
    ax = set_up_pr_axes(prepare_axes((7, 4.2), _("Three models, the same patients"), alt))
    ax.grid(color=style.FAINT)
    label_lines(ax, draw_curves(ax, curves, names))
    return ax
