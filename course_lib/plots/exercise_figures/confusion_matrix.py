"""The figure of exercise set 01."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes


@figure_of("01.4")
def plot_weld_report(*, counts: list[list[int]]) -> Axes:
    """Plot a made-up matrix in scikit-learn's layout, without the cells' usual colours."""
    alt = _(
        "A confusion matrix. Rows are the true label and columns the predicted label, both in "
        "the order sound, cracked. The rows hold {first} and {second}."
    ).format(first=counts[0], second=counts[1])
    ax = prepare_axes((5.2, 3.8), _("The supplier's report"), alt)
    largest = max(map(max, counts))
    ax.imshow(counts, cmap="Greys", vmin=-largest / 4, vmax=3 * largest, aspect="auto")
    for (row, column), count in np.ndenumerate(counts):
        ax.text(column, row, str(count), ha="center", va="center", size=20)
    ax.axhline(0.5, color="white")
    ax.axvline(0.5, color="white")
    classes = [_("0 (sound)"), _("1 (cracked)")]
    ax.set_xticks([0, 1], classes)
    ax.set_yticks([0, 1], classes)
    ax.set(xlabel=_("Predicted label"), ylabel=_("True label"))
    ax.spines[:].set_visible(False)
    return ax
