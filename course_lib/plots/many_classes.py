"""Pictures of a matrix with more than two classes."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.text import Text

from course_lib.i18n import _
from course_lib.metrics import ClassMatrix, allow_undefined
from course_lib.metrics.tables import format_count
from course_lib.plots import style
from course_lib.plots.figure import prepare_axes
from course_lib.plots.matrix import set_up_matrix_axes

MAX_CLASSES_DRAWN = 20


def _get_class_names(matrix: ClassMatrix) -> list[str]:
    if len(matrix.labels) > MAX_CLASSES_DRAWN:
        raise ValueError(
            _(
                "There are {count} classes, and a figure has room for {limit}. "
                "Read the numbers from .counts instead."
            ).format(count=len(matrix.labels), limit=MAX_CLASSES_DRAWN)
        )
    return [str(label) for label in matrix.labels]


def draw_class_counts(ax: Axes, matrix: ClassMatrix) -> dict[tuple[int, int], Text]:
    """Write each count but zeros at (predicted, actual), and return them by (row, column)."""
    set_up_matrix_axes(ax, _get_class_names(matrix), start=-0.5)
    text_style = {"ha": "center", "va": "center", "size": 11, "in_layout": False}
    return {
        (row, column): ax.text(column, row, format_count(matrix.counts[row, column]), text_style)
        for row, column in np.argwhere(matrix.counts).tolist()
    }


@style.styled
def plot_class_matrix(matrix: ClassMatrix, ax: Axes | None = None) -> Axes:
    """Draw the matrix with its diagonal in bold, and its mistakes the darker the more common."""
    names = _get_class_names(matrix)
    diagonal = np.eye(len(names), dtype=bool)
    mistakes = np.where(diagonal, 0, matrix.counts)
    actual, predicted = np.unravel_index(mistakes.argmax(), mistakes.shape)
    title = _("Every item is on the diagonal")
    if mistakes.any():
        title = _("The most common mistake: {actual} read as {predicted}")
        title = title.format(actual=names[actual], predicted=names[predicted])
    alt = _("A confusion matrix of {count} classes.").format(count=len(names))
    ax = prepare_axes((6.5, 4), title, alt, ax)
    tints = np.where(diagonal[..., None], to_rgba(style.TP), to_rgba(style.FP))
    tints[..., 3] = np.where(diagonal, 0.2, 0.65 * mistakes / (mistakes.max() or 1))
    ax.imshow(tints, aspect="auto", interpolation="nearest")
    for (row, column), text in draw_class_counts(ax, matrix).items():
        text.set_fontweight("bold" if row == column else "normal")
    return ax


@style.styled
def plot_class_scores(matrix: ClassMatrix, ax: Axes | None = None) -> Axes:
    """Plot the precision and recall of each class against the rest."""
    names = _get_class_names(matrix)
    with allow_undefined():
        matrices = map(matrix.one_vs_rest, matrix.labels)
        precision, recall, f1 = np.transpose([(m.precision, m.recall, m.f1) for m in matrices])
    title = _("The class with the lowest F1: {name}").format(name=names[np.nanargmin(f1)])
    ax = prepare_axes((8.5, 3.2), title, _("Precision and recall of each class."), ax)
    ax.set(xlabel=_("Class"), ylabel=_("Against the rest"), ylim=(-0.05, 1.05))
    positions = np.arange(len(names))
    ax.set_xticks(positions, names)
    ax.vlines(positions, precision, recall, color=style.FAINT, lw=4, zorder=1)
    ax.plot(precision, "D", color=style.PRECISION, markersize=8, label=_("Precision"))
    ax.plot(recall, "o", color=style.RECALL, markersize=11, mfc="none", mew=2, label=_("Recall"))
    for position in positions[np.isnan(precision) | np.isnan(recall)]:
        ax.text(position, 0.08, _("undefined"), ha="center", size=11, color=style.MUTED)
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.8))
    return ax
