"""The reliability diagram: the observed positive rate against the mean score of each bin."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics import reliability
from course_lib.plots import style
from course_lib.plots.figure import prepare_axes


def draw_reliability_frame(ax: Axes) -> Line2D:
    """Set up the axes and the diagonal of calibrated scores. Return an empty line for the bins."""
    ax.set(xlim=(-0.04, 1.04), ylim=(-0.04, 1.1), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    ax.set(xlabel=_("Average score in the bin"), ylabel=_("Share that is positive"))
    ax.plot([0, 1], [0, 1], ":", color=style.MUTED, lw=1.5)
    return ax.plot([], [], "o-", color=style.BLUE)[0]


@style.styled
def plot_reliability(
    y_true: ArrayLike,
    probabilities: ArrayLike,
    bins: int = 5,
    *,
    pos_label: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot each bin's share of positives against its average score, with its number of items."""
    table = reliability(y_true, probabilities, bins, pos_label=pos_label)
    # Weighting by count keeps a nearly empty bin out of the title.
    worst = np.argmax(np.abs(table.mean_score - table.positive_rate) * table.count)
    title = _("In the bin with mean score {score:.2f}, {share:.0%} are positive")
    title = title.format(score=table.mean_score[worst], share=table.positive_rate[worst])
    ax = prepare_axes((6.5, 3.6), title, _("A reliability diagram."), ax)
    draw_reliability_frame(ax).set_data(table.mean_score, table.positive_rate)
    ax.text(0.8, 0.85, _("calibrated"), color=style.MUTED, size=11, ha="right")
    for score, share, count in zip(*table, strict=True):
        label = ax.text(np.clip(score, 0.05, 0.96), share + 0.06, f"n = {count:,}", ha="center")
        label.set(size=11, color=style.BLUE, path_effects=style.HALO)
    return ax
