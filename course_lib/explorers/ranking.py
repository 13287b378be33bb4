"""Lesson 06's first explorer: step down a ranked list and watch the curve grow."""

from math import nan

import numpy as np

from course_lib.datasets.rankings import ten_emails
from course_lib.explorers.live import Explorer, Handle, live_figure, slider, upright
from course_lib.i18n import _
from course_lib.metrics import pr_curve
from course_lib.plots import style
from course_lib.plots.curves import compute_steps, set_up_pr_axes


@style.styled
def explore_ranking() -> Explorer:
    """Flag ten made-up emails one at a time, highest score first."""
    y_true, scores = ten_emails()
    curve, ranks = pr_curve(y_true, scores), np.arange(1, len(scores) + 1)
    corners = np.array(compute_steps(curve))
    figure = live_figure(_("Ten ranked emails, and the curve drawn by flagging them in turn."))
    figure.suptitle(_("From a ranked list to a curve"))
    list_ax, ax = figure.subplots(1, 2, width_ratios=[1, 1.9], gridspec_kw={"wspace": 0.06})

    list_ax.set(xlim=(0, 1), ylim=(len(ranks) + 0.7, -0.6))
    list_ax.set_axis_off()
    for x, heading in [(0.1, _("Rank")), (0.32, _("Score")), (0.78, _("Actual"))]:
        list_ax.text(x, 0, heading, ha="center", va="center", weight="bold")
    for rank, score, spam in zip(ranks, scores, y_true, strict=True):
        name, color, marker = (
            (_("spam"), style.POSITIVE, style.POSITIVE_MARKER)
            if spam
            else (_("real mail"), style.MUTED, style.NEGATIVE_MARKER)
        )
        list_ax.text(0.1, rank, str(rank), ha="center", va="center")
        list_ax.text(0.32, rank, f"{score:.2f}", ha="center", va="center")
        list_ax.plot(0.62, rank, marker, color=color, ms=9)
        list_ax.text(0.68, rank, name, color=color, va="center")
    band = list_ax.axhspan(0.5, 1.5, color=style.ORANGE, alpha=0.15, lw=0)
    cut = list_ax.axhline(1.5, color=style.THRESHOLD)

    set_up_pr_axes(ax)
    (line,) = ax.plot([], [], color=style.REALISTIC)
    (points,) = ax.plot([], [], "o", color=style.REALISTIC)
    (current_point,) = ax.plot([], [], "o", color=style.THRESHOLD, ms=10, clip_on=False)
    recall_text = ax.text(0.02, 0.04, "", color=style.RECALL, weight="bold")
    precision_text = ax.text(0.02, 0.14, "", color=style.PRECISION, weight="bold")

    def get_point(flagged: int) -> tuple[float, float]:
        return (curve.recall[flagged - 1], curve.precision[flagged - 1]) if flagged else (nan, nan)

    def update(flagged: int) -> str:
        band.set_height(flagged)
        cut.set_ydata([flagged + 0.5] * 2)
        line.set_data(*corners[:, : 2 * flagged])
        points.set_data(curve.recall[:flagged], curve.precision[:flagged])
        current_point.set_data(curve.recall[:flagged][-1:], curve.precision[:flagged][-1:])
        tp = y_true[:flagged].sum()
        precision = style.format_metric(tp / flagged if flagged else nan)
        precision_text.set_text(_("Precision") + f" {tp}/{flagged} = {precision}")
        recall_text.set_text(_("Recall") + f" {tp}/{curve.positives} = {tp / curve.positives:.2f}")
        if not flagged:
            return _("Nothing is flagged, so precision is undefined and there is no point to draw.")
        return _("Threshold {score:.2f}. Emails flagged: {flagged}. Spam among them: {tp}.").format(
            score=scores[flagged - 1], flagged=flagged, tp=tp
        )

    return Explorer(
        figure,
        controls={"flagged": slider(_("Emails flagged"), 4, 0, len(scores))},
        moving=[band, cut, line, points, current_point, recall_text, precision_text],
        update=update,
        handles=[
            Handle(cut, {"flagged": lambda flagged: upright(flagged + 0.5)}),
            Handle(current_point, {"flagged": get_point}),
        ],
        stacked={list_ax: 3.1, ax: 2.6},
    )
