"""Lesson 07's first explorer: two curves that cross, and the recall that you need."""

from course_lib.datasets import eights
from course_lib.explorers.live import Explorer, Handle, across, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import pr_curve
from course_lib.plots import style
from course_lib.plots.curves import draw_curves, get_model_name, set_up_pr_axes
from course_lib.plots.line_labels import label_lines

MODELS = ("forest", "bayes")


@style.styled
def explore_needed_recall() -> Explorer:
    """Ask two models for the same share of the 8s, and compare their false positives."""
    curves = [pr_curve(*eights(model)) for model in MODELS]
    names = [get_model_name(model) for model in MODELS]
    figure = live_figure(
        _("Two curves that cross, with the point where each reaches a chosen recall.")
    )
    figure.suptitle(_("Two models at the same recall"))
    ax, panel = figure.subplots(1, 2, width_ratios=[2.2, 1])
    label_lines(set_up_pr_axes(ax), draw_curves(ax, curves, names))
    recall_line = ax.axvline(0, color=style.THRESHOLD, lw=1.5)
    panel.set_axis_off()
    points, readouts = [], []
    for name, color, marker, top in zip(
        names, style.MODEL_COLOURS, "oD", (0.92, 0.42), strict=False
    ):
        properties = {"color": color, "ms": 11, "mec": "white", "zorder": 3, "clip_on": False}
        points += ax.plot([], [], marker, **properties)
        panel.plot(0.04, top, marker, transform=panel.transAxes, **properties)
        panel.text(0.13, top, name, color=color, weight="bold", va="center")
        readouts.append(panel.text(0.13, top - 0.08, "", va="top"))
    panel.set(xlim=(0, 1), ylim=(0, 1))

    def update(recall: float) -> str:
        recall_line.set_xdata([recall, recall])
        precisions = []
        for point, readout, curve in zip(points, readouts, curves, strict=True):
            index = curve.recall.searchsorted(recall)
            precisions.append(curve.precision[index])
            point.set_data([curve.recall[index]], [precisions[-1]])
            readout.set_text(
                _("precision {precision:.2f}\n8s found: {tp}\nfalse positives: {fp:,}").format(
                    precision=precisions[-1], tp=curve.tp[index], fp=curve.fp[index]
                )
            )
        low, high = sorted(zip(precisions, names, strict=True))
        reading = (
            _("At recall {recall:.2f} they are level, at precision {high:.2f}.")
            if round(high[0], 2) == round(low[0], 2)
            else _("At recall {recall:.2f}, {name} leads: precision {high:.2f} against {low:.2f}.")
        )
        return reading.format(recall=recall, name=high[1], high=high[0], low=low[0])

    return Explorer(
        figure,
        controls={"recall": slider(_("Recall needed"), 0.9, 0.05, 1, 0.05)},
        moving=[recall_line, *points, *readouts],
        update=update,
        handles=[Handle(recall_line, {"recall": across})],
        stacked={ax: 3.2, panel: 2.3},
    )
