"""What a threshold does: to a few scores, and to precision and recall over all thresholds."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics import pr_curve, predict
from course_lib.metrics.inputs.paired import read_scores
from course_lib.plots import style
from course_lib.plots.curves import validate_curve
from course_lib.plots.figure import prepare_axes
from course_lib.plots.line_labels import label_lines
from course_lib.plots.matrix import CORNERS
from course_lib.plots.people import add_cell_markers


@style.styled
def plot_scores(y_true: ArrayLike, scores: ArrayLike, threshold: float) -> Axes:
    """Plot a few items by score, each labelled with its confusion matrix cell at `threshold`."""
    positive, scores = read_scores(y_true, scores, None)
    flagged = predict(scores, threshold)
    title = _("Threshold {threshold:g} flags {flagged} of {total}")
    title = title.format(threshold=threshold, flagged=flagged.sum(), total=len(scores))
    ax = prepare_axes((9, 2.3), title, _("Items placed by their score."), xlabel=_("Score"))
    ax.set_ylim(-0.5, 1.8)
    ax.set_yticks([0, 1], [_("actually negative"), _("actually positive")])
    ax.axvline(threshold, color=style.THRESHOLD)
    for cell, (column, row) in CORNERS.items():
        x, y = scores[(positive != row) & (flagged != column)], 1 - row
        marks = add_cell_markers(ax, cell, 13)
        marks.set_data(x, np.full(len(x), y))
        for score in x:
            label = ax.text(score, y + 0.3, cell.upper(), color=marks.get_color(), ha="center")
            label.set(weight="bold", bbox={"fc": "white", "lw": 0, "pad": 1})
    ax.relim()
    ax.autoscale_view()
    return ax


@style.styled
def plot_metrics_by_threshold(
    y_true: ArrayLike, scores: ArrayLike, *, pos_label: Any = None, ax: Axes | None = None
) -> Axes:
    """Plot precision and recall as the threshold rises. Precision ends at the highest score."""
    curve = validate_curve(pr_curve(y_true, scores, pos_label=pos_label))
    title = _("Recall never rises; here precision never falls")
    if (np.diff(curve.precision) > 0).any():
        title = _("Recall never rises; precision goes up and down")
    ax = prepare_axes((8, 3.3), title, _("Precision and recall at every threshold."), ax)
    ax.set(xlabel=_("Threshold"), ylim=(-0.02, 1.06))
    # Any threshold between two neighbouring scores acts like the higher of them.
    thresholds = curve.thresholds.repeat(2)[1:]
    lines = [
        ax.plot(thresholds, values.repeat(2)[:-1], dashes, color=colour, label=name)[0]
        for values, dashes, colour, name in [
            (curve.precision, "-", style.PRECISION, _("Precision")),
            (curve.recall, "--", style.RECALL, _("Recall")),
        ]
    ]
    ax.set_xlim(ax.get_xlim())
    label_lines(ax, lines)
    return ax
