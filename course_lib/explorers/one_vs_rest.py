"""Lesson 11's explorer: one digit's 2×2 matrix inside the 10×10."""

from matplotlib.patches import Rectangle

from course_lib.datasets import digits
from course_lib.explorers.live import Explorer, Handle, hidden_grip, live_figure, slider, upright
from course_lib.i18n import _
from course_lib.metrics import class_matrix
from course_lib.plots import style
from course_lib.plots.many_classes import draw_class_counts
from course_lib.plots.matrix import CORNERS, draw_cells


@style.styled
def explore_one_vs_rest() -> Explorer:
    """Pick a digit, and see its row and column fold into TP, FN, FP and TN."""
    matrix = class_matrix(*digits())
    size = len(matrix.labels)
    figure = live_figure(_("The matrix of ten digits, beside one digit's 2×2 matrix."), (9, 4))
    large, small = figure.subplots(1, 2, width_ratios=[1.75, 1], gridspec_kw={"wspace": 0.06})
    draw_class_counts(large, matrix)
    large.set_title(_("All ten digits"))
    large.set_facecolor((style.TN, 0.08))
    # The row and the column each come in two parts, so that neither tints the TP cell.
    cells = ["fn", "fn", "fp", "fp", "tp"]
    parts = [
        large.add_patch(Rectangle((0, 0), 0, 0, fc=(color, 0.2), ec=color, lw=1.5))
        for color in map(style.CELL_COLOURS.__getitem__, cells)
    ]
    row_end = hidden_grip(large)
    draw_cells(small, [_("this digit"), _("the rest")])
    small.tick_params(axis="y", labelrotation=90)
    for label in small.get_yticklabels():
        label.set_verticalalignment("center")
    small.set_title(" ")
    properties = {"ha": "center", "va": "center", "size": 15, "weight": "bold"}
    counts = {
        cell: small.text(column + 0.5, row + 0.5, "", properties, color=style.CELL_COLOURS[cell])
        for cell, (column, row) in CORNERS.items()
    }

    def update(digit: int) -> str:
        edge, after = digit - 0.5, size - digit - 1
        parts[0].set_bounds(-0.5, edge, digit, 1)
        parts[1].set_bounds(edge + 1, edge, after, 1)
        parts[2].set_bounds(edge, -0.5, 1, digit)
        parts[3].set_bounds(edge, edge + 1, 1, after)
        parts[4].set_bounds(edge, edge, 1, 1)
        row_end.set_data([size - 0.5], [digit])
        folded = matrix.one_vs_rest(digit)
        for cell, text in counts.items():
            text.set_text(f"{cell.upper()}\n{getattr(folded, cell):,}")
        small.title.set_text(_("{digit} against the rest").format(digit=digit))
        return _(
            "Digit {digit}: precision {tp}/{flagged} = {precision:.2f}, "
            "recall {tp}/{actual} = {recall:.2f}, F1 {f1:.2f}."
        ).format(
            digit=digit,
            tp=folded.tp,
            flagged=folded.tp + folded.fp,
            actual=folded.tp + folded.fn,
            precision=folded.precision,
            recall=folded.recall,
            f1=folded.f1,
        )

    return Explorer(
        figure,
        controls={"digit": slider(_("Digit"), 8, 0, size - 1)},
        moving=[*parts, *counts.values(), small.title],
        update=update,
        handles=[Handle(row_end, {"digit": upright})],
        stacked={large: 3.7, small: 2.4},
    )
