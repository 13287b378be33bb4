"""The ROC curve: recall against the share of negatives that are flagged."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics import allow_undefined, roc_auc, roc_curve
from course_lib.plots import style
from course_lib.plots.curves import downsample_curve, set_up_pr_axes
from course_lib.plots.figure import prepare_axes


def set_up_roc_axes(ax: Axes) -> Axes:
    """Fix and label the axes, and draw the diagonal that random scores follow."""
    set_up_pr_axes(ax).set(xlabel=_("False positive rate"), ylabel=_("Recall"))
    ax.plot([0, 1], [0, 1], ":", color=style.CHANCE, lw=1.5)
    ax.text(0.62, 0.58, _("chance"), color=style.CHANCE, size=11, va="top")
    return ax


@style.styled
def plot_roc_curve(
    y_true: ArrayLike,
    scores: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot the ROC curve from the corner (0, 0), with the area under it shaded."""
    with allow_undefined():
        area = roc_auc(y_true, scores, pos_label=pos_label, sample_weight=sample_weight)
    if np.isnan(area):
        raise ValueError(_("A ROC curve needs both positive and negative items."))
    curve = roc_curve(y_true, scores, pos_label=pos_label, sample_weight=sample_weight)
    fpr, tpr = downsample_curve(np.append([0], curve.fpr), np.append([0], curve.tpr), 2000)
    title = _("The area under the ROC curve is {area:.2f}").format(area=area)
    ax = set_up_roc_axes(prepare_axes((5.5, 3.7), title, ax=ax))
    ax.fill_between(fpr, tpr, color=style.BLUE, alpha=0.08, linewidth=0)
    ax.plot(fpr, tpr, color=style.BLUE)
    return ax
