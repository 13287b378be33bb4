"""The 2×2 confusion matrix as a picture."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from course_lib.i18n import _
from course_lib.metrics import ConfusionMatrix
from course_lib.metrics.tables import format_count
from course_lib.plots import style
from course_lib.plots.figure import create_figure, prepare_axes

# Each cell is a unit square; this is its (column, row), with rows counted downwards.
CORNERS = {"tp": (0, 0), "fn": (1, 0), "fp": (0, 1), "tn": (1, 1)}
_GAP = 0.015


def draw_cells(ax: Axes, class_names: Sequence[str] | None = None) -> None:
    """Draw the four tinted, empty cells at `CORNERS`, and name the rows and columns."""
    for cell, (column, row) in CORNERS.items():
        corner, side = (column + _GAP, row + _GAP), 1 - 2 * _GAP
        ax.add_patch(Rectangle(corner, side, side, fc=style.CELL_COLOURS[cell], alpha=0.1))
    set_up_matrix_axes(ax, class_names or [_("Positive"), _("Negative")], start=0)


def set_up_matrix_axes(ax: Axes, class_names: Sequence[str], start: float) -> None:
    """Label actual classes as rows and predicted ones as columns, in unit cells from `start`."""
    end = start + len(class_names)
    centres = [start + index + 0.5 for index in range(len(class_names))]
    ax.set(xlim=(start, end), ylim=(end, start), xlabel=_("Predicted"), ylabel=_("Actual"))
    ax.set_xticks(centres, class_names)
    ax.set_yticks(centres, class_names)
    ax.xaxis.set_label_position("top")
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)


def _describe_matrix(matrix: ConfusionMatrix) -> str:
    description = _("A confusion matrix with TP = {tp}, FN = {fn}, FP = {fp} and TN = {tn}.")
    return description.format(**{cell: format_count(getattr(matrix, cell)) for cell in CORNERS})


@style.styled
def plot_confusion_matrix(matrix: ConfusionMatrix, ax: Axes | None = None) -> Axes:
    """Draw a matrix as [[TP, FN], [FP, TN]]: rows are actual, columns predicted."""
    right, wrong = format_count(matrix.tp + matrix.tn), format_count(matrix.fn + matrix.fp)
    title = _("{right} right, {wrong} wrong").format(right=right, wrong=wrong)
    ax = prepare_axes((5.6, 3.5), title, _describe_matrix(matrix), ax)
    draw_cells(ax)
    names = _("true positive"), _("false negative"), _("false positive"), _("true negative")
    for (cell, (column, row)), name in zip(CORNERS.items(), names, strict=True):
        centre = column + 0.5, row + 0.5
        font: dict[str, Any] = {"color": style.CELL_COLOURS[cell], "ha": "center"}
        count = f"{cell.upper()} = {format_count(getattr(matrix, cell))}"
        ax.text(*centre, count, size=15, weight="bold", va="bottom", **font)
        ax.annotate(name, centre, (0, -16), textcoords="offset points", size=11, **font)
    return ax


@style.styled
def plot_both_layouts(matrix: ConfusionMatrix) -> Figure:
    """Draw one matrix twice: in the course's layout, and in scikit-learn's."""
    alt = _("It is drawn twice: with TP at the top left, and with TN there.")
    figure = create_figure(f"{_describe_matrix(matrix)} {alt}", (9, 3.3))
    left, right = (plot_confusion_matrix(matrix, ax) for ax in figure.subplots(1, 2))
    left.set_title(_("This course: positive comes first"))
    right.set(title=_("scikit-learn: negative comes first"), xlim=(2, 0), ylim=(0, 2))
    return figure
