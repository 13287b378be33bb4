"""Items as marks: the shape says what an item is, the filling whether it was flagged."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from course_lib.i18n import _
from course_lib.metrics import ConfusionMatrix
from course_lib.plots import style
from course_lib.plots.figure import prepare_axes
from course_lib.plots.matrix import CORNERS, draw_cells


def add_cell_markers(ax: Axes, cell: str, size: float) -> Line2D:
    """Add the marks for one cell's items, as yet without positions."""
    colour = style.CELL_COLOURS[cell]
    marker = style.POSITIVE_MARKER if cell in ("tp", "fn") else style.NEGATIVE_MARKER
    fill = colour if cell in ("tp", "fp") else "white"
    return ax.plot([], [], marker, color=colour, mfc=fill, mew=size / 7, ms=size, clip_on=False)[0]


def get_marker_legend() -> str:
    return _("○ infected    □ healthy    filled: the kit says positive")


class SortedPeople:
    """A confusion matrix with one marker per person in each cell, up to PER_ROW × ROWS."""

    PER_ROW, ROWS = 10, 4

    def __init__(self, ax: Axes) -> None:
        draw_cells(ax, [_("infected"), _("healthy")])
        ax.set_xticks([0.5, 1.5], [_("kit says positive"), _("kit says negative")])
        self.marks = {cell: add_cell_markers(ax, cell, 9) for cell in CORNERS}
        self.counts = {
            cell: ax.text(x + 0.08, y + 0.21, "", color=style.CELL_COLOURS[cell], weight="bold")
            for cell, (x, y) in CORNERS.items()
        }
        # Only the true negatives can exceed a cell's capacity.
        self.overflow = ax.text(1.93, 1.84, "", color=style.TN, size=11, ha="right", va="center")
        self.artists = [*self.marks.values(), *self.counts.values(), self.overflow]

    def get_marker_position(self, cell: str, number: Any) -> tuple[Any, Any]:
        """Return the x and y of the marker or markers with index `number` in `cell`."""
        (x, y), (row, column) = CORNERS[cell], np.divmod(number, self.PER_ROW)
        return x + 0.11 + 0.087 * column, y + 0.37 + 0.155 * row

    def show(self, matrix: ConfusionMatrix) -> None:
        capacity = self.PER_ROW * self.ROWS
        if overflows := matrix.tn > capacity:
            capacity -= self.PER_ROW
        more = _("and {count:,} more").format(count=matrix.tn - capacity)
        self.overflow.set_text(more if overflows else "")
        for cell in CORNERS:
            count = getattr(matrix, cell)
            indices = np.arange(min(count, capacity))
            self.marks[cell].set_data(*self.get_marker_position(cell, indices))
            self.counts[cell].set_text(f"{cell.upper()} = {count:,}")


def _draw_bracket(ax: Axes, first: int, last: int, side: int, label: str, colour: str) -> None:
    """Span the people from `first` to `last`, above them (side 1) or below (side -1)."""
    left, right = first - 0.4, last + 0.4
    ax.plot([left, left, right, right], side * np.array([0.4, 0.6, 0.6, 0.4]), color=colour)
    text_style = {"ha": "center", "va": "bottom" if side > 0 else "top"}
    ax.text((left + right) / 2, side * 0.72, label, text_style, color=colour, weight="bold")


@style.styled
def plot_people(matrix: ConfusionMatrix) -> Axes:
    """Line up everyone who is infected or flagged, and bracket those two groups."""
    title = _("Flagged and infected are different groups, with {both} in both")
    ax = prepare_axes((8, 2.4), title.format(both=matrix.tp))
    start = 0
    for cell in ("fp", "tp", "fn"):
        count = getattr(matrix, cell)
        add_cell_markers(ax, cell, 24).set_data(start + np.arange(count), np.zeros(count))
        start += count
    flagged, infected = matrix.tp + matrix.fp, matrix.tp + matrix.fn
    label = _("flagged: {count}").format(count=flagged)
    _draw_bracket(ax, 0, flagged - 1, 1, label, style.PRECISION)
    label = _("infected: {count}").format(count=infected)
    _draw_bracket(ax, matrix.fp, start - 1, -1, label, style.RECALL)
    ax.set(xlabel=get_marker_legend(), xlim=(-1, start), ylim=(-1.4, 1.4))
    hide_frame(ax)
    return ax


def hide_frame(ax: Axes) -> None:
    """Remove ticks and spines. Unlike `set_axis_off`, this keeps the axis labels."""
    ax.set(xticks=[], yticks=[])
    ax.spines[:].set_visible(False)
