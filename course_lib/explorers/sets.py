"""Lesson 02's second explorer: the relevant set, the retrieved set and their overlap."""

import numpy as np
from matplotlib.patches import Circle
from numpy.typing import NDArray

from course_lib.explorers.live import Explorer, Handle, across, hidden_grip, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import confusion_matrix
from course_lib.plots import style
from course_lib.plots.gauges import Gauges
from course_lib.plots.people import add_cell_markers, hide_frame

COLUMNS, ROWS, RELEVANT = 12, 7, 19
# Points are complex numbers, x + iy. Off-grid centres keep any two distances from tying.
TARGET, MAX_OFFSET = 2.513 + 3.047j, 6.5


def _select_nearest(points: NDArray, centre: complex, count: int) -> tuple[NDArray, float]:
    """Return which `count` points are nearest `centre`, and a radius that holds just those."""
    distances = np.abs(points - centre)
    ordered = np.sort(distances)
    radius = np.append(ordered, ordered[-1] + 1)[count - 1 : count + 1].mean() if count else 0.0
    return distances < radius, float(radius)


@style.styled
def explore_sets() -> Explorer:
    """Aim and widen a search over made-up documents, and compare the two sets."""
    figure = live_figure(_("Documents in two overlapping circles: relevant and retrieved."))
    figure.suptitle(_("Relevant documents and retrieved documents"))
    axes = figure.subplot_mosaic("SC;SG", width_ratios=[2, 1], height_ratios=[1, 1])
    ax = axes["S"]
    ax.set(xlim=(-0.7, COLUMNS + 0.2), ylim=(-0.6, ROWS - 0.4), aspect="equal")
    ax.set_xlabel(_("○ relevant    □ not relevant    filled: retrieved"), size=11)
    hide_frame(ax)
    row, column = np.divmod(np.arange(COLUMNS * ROWS), COLUMNS)
    points = column + 0.5 * (row % 2) + 1j * row
    relevant, radius = _select_nearest(points, TARGET, RELEVANT)
    tint = style.RECALL, 0.12
    ax.add_patch(Circle((TARGET.real, TARGET.imag), radius, fc=tint, ec=style.RECALL, lw=2))
    for cell, members in [("fn", relevant), ("tn", ~relevant)]:
        add_cell_markers(ax, cell, 9).set_data(points[members].real, points[members].imag)
    hits, false_alarms = add_cell_markers(ax, "tp", 11), add_cell_markers(ax, "fp", 10)
    retrieved_circle = Circle((0, 0), 0, fill=False, ec=style.PRECISION, lw=2.5, ls="--")
    ax.add_patch(retrieved_circle)
    middle, rim = hidden_grip(ax), hidden_grip(ax)

    axes["C"].set_axis_off()
    sizes = [
        axes["C"].text(0, y, "", color=color, weight="bold")
        for y, color in [(0.72, style.RECALL), (0.44, style.PRECISION), (0.16, style.TP)]
    ]
    sizes[0].set_text(_("relevant (shaded): {count}").format(count=RELEVANT))
    gauges = Gauges(axes["G"], [(_("Precision"), style.PRECISION), (_("Recall"), style.RECALL)])

    def get_rim_point(size: int) -> tuple[float, float]:
        # Towards the farthest document, so that the widest circle's grip is still in the picture.
        centre = complex(*np.asarray(retrieved_circle.get_center()))
        direction = points[np.abs(points - centre).argmax()] - centre
        point = centre + direction / abs(direction) * _select_nearest(points, centre, size)[1]
        return point.real, point.imag

    def update(size: int, aim: float) -> str:
        centre = TARGET + aim * MAX_OFFSET
        retrieved, radius = _select_nearest(points, centre, size)
        retrieved_circle.set(center=(centre.real, centre.imag), radius=radius)
        middle.set_data([centre.real], [centre.imag])
        rim.set_data(np.transpose([get_rim_point(size)]))
        for marks, members in [(hits, retrieved & relevant), (false_alarms, retrieved & ~relevant)]:
            marks.set_data(points[members].real, points[members].imag)
        matrix = confusion_matrix(relevant, retrieved)
        sizes[1].set_text(_("retrieved (dashed): {count}").format(count=size))
        sizes[2].set_text(_("in both: {count}").format(count=matrix.tp))
        gauges.show(matrix.precision, matrix.recall)
        return _(
            "Precision = {both}/{retrieved} ({precision}). Recall = {both}/{relevant} ({recall})."
        ).format(
            both=matrix.tp,
            retrieved=size,
            relevant=RELEVANT,
            precision=style.format_metric(matrix.precision, ".3f"),
            recall=style.format_metric(matrix.recall, ".3f"),
        )

    return Explorer(
        figure,
        controls={
            "size": slider(_("Documents retrieved"), 25, 0, len(points)),
            "aim": slider(_("How far off target"), 0.4, 0, 1, 0.05),
        },
        moving=[retrieved_circle, hits, false_alarms, *sizes[1:], *gauges.artists],
        update=update,
        handles=[
            Handle(rim, {"size": get_rim_point}, shifting=True),
            Handle(middle, {"aim": lambda aim: across(TARGET.real + aim * MAX_OFFSET)}),
        ],
        stacked={ax: 2.9, axes["C"]: 1.1, axes["G"]: 1.3},
    )
