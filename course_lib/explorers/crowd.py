"""Lesson 01's first explorer: a crowd of people, sorted into the four cells."""

from functools import partial

import numpy as np

from course_lib.explorers.live import Explorer, Handle, hidden_grip, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import ConfusionMatrix
from course_lib.plots import style
from course_lib.plots.people import SortedPeople, add_cell_markers, get_marker_legend, hide_frame

INFECTED, HEALTHY, PER_ROW = 10, 40, 10


@style.styled
def explore_crowd() -> Explorer:
    """Choose whom a kit flags among 50 made-up people, and see where each of them lands."""
    figure = live_figure(_("A crowd of 50, and the same people sorted into four cells."), (9, 3.9))
    figure.suptitle(_("The same people, before and after sorting"))
    figure.supxlabel(get_marker_legend(), size=11)
    crowd_ax, matrix_ax = figure.subplots(1, 2, width_ratios=[2, 3])
    crowd_ax.set(xlim=(-0.7, PER_ROW - 0.3), ylim=(-1.2, 5.2), xlabel=_("50 people take the test"))
    crowd_ax.xaxis.set_label_position("top")
    hide_frame(crowd_ax)
    sorted_people = SortedPeople(matrix_ax)
    crowd = {cell: add_cell_markers(crowd_ax, cell, 14) for cell in ("tp", "fn", "fp", "tn")}
    grid_indices = np.random.RandomState(4).permutation(INFECTED + HEALTHY)
    grips = {cell: hidden_grip(matrix_ax) for cell in ("tp", "fp")}

    def get_last_position(cell: str, count: int) -> tuple[float, float]:
        x, y = sorted_people.get_marker_position(cell, max(count - 1, 0))
        return (x if count else x - 0.09), y

    def update(caught: int, false_alarms: int) -> str:
        matrix = ConfusionMatrix(
            tp=caught, fn=INFECTED - caught, fp=false_alarms, tn=HEALTHY - false_alarms
        )
        sorted_people.show(matrix)
        for cell, grip in grips.items():
            grip.set_data(np.transpose([get_last_position(cell, getattr(matrix, cell))]))
        groups = np.split(grid_indices, [caught, INFECTED, INFECTED + false_alarms])
        for marks, group in zip(crowd.values(), groups, strict=True):
            marks.set_data(group % PER_ROW, group // PER_ROW)
        return _(
            "Right: {right} of {total}, so accuracy is {accuracy:.0%}. "
            "Misses: {fn}. False alarms: {fp}."
        ).format(
            right=matrix.tp + matrix.tn,
            total=matrix.total,
            accuracy=matrix.accuracy,
            fn=matrix.fn,
            fp=matrix.fp,
        )

    return Explorer(
        figure,
        controls={
            "caught": slider(_("Infected people flagged"), 7, 0, INFECTED),
            "false_alarms": slider(_("Healthy people flagged"), 4, 0, HEALTHY),
        },
        moving=[*crowd.values(), *sorted_people.artists],
        update=update,
        handles=[
            Handle(grips["tp"], {"caught": partial(get_last_position, "tp")}),
            Handle(grips["fp"], {"false_alarms": partial(get_last_position, "fp")}),
        ],
        stacked={matrix_ax: 3, crowd_ax: 2.3},
    )
