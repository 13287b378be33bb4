"""Lesson 13's explorer: a threshold over real subject lines."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.text import Text

from course_lib.datasets import load_scored_mail
from course_lib.explorers.live import Explorer, Handle, across, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import confusion_matrix
from course_lib.plots import style

ROW_COUNT, SUBJECT_WIDTH = 7, 38


def shorten_subject(subject: str) -> str:
    """Cut `subject` to the width of half a figure. Capital letters are wider than the rest."""
    widths = np.cumsum([1.25 if letter.isupper() else 1 for letter in subject])
    return subject if widths[-1] <= SUBJECT_WIDTH else subject[: sum(widths < SUBJECT_WIDTH)] + "…"


def add_text_rows(ax: Axes, row_count: int) -> list[tuple[Text, Text]]:
    """Turn `ax` into a list, and return an empty (label, subject) pair of texts for each row."""
    ax.set(xlim=(0, 1), ylim=(row_count + 0.5, 0.5))
    ax.set_axis_off()
    look = {"size": 11, "va": "center", "in_layout": False}
    return [
        (ax.text(0.16, row, "", look, ha="right"), ax.text(0.19, row, "", look))
        for row in range(1, row_count + 1)
    ]


@style.styled
def explore_inbox() -> Explorer:
    """Move the spam filter's threshold, and read the subject lines on either side of it."""
    mail = load_scored_mail("validation").sort_values("score", kind="stable")
    is_spam, scores = mail["is_spam"].to_numpy(), mail["score"].to_numpy()
    subjects = mail["subject"].tolist()
    alt = _("Messages placed by their spam score, and the subject lines nearest the threshold.")
    figure = live_figure(alt, (9, 4.3))
    axes = figure.subplot_mosaic([["scores"] * 2, ["inbox", "blocked"]], height_ratios=[1, 1.5])
    ax = axes["scores"]
    heights = is_spam + np.random.RandomState(0).uniform(-0.35, 0.35, len(mail))
    ax.plot(scores[~is_spam], heights[~is_spam], style.NEGATIVE_MARKER, c=style.NEGATIVE, ms=2.5)
    ax.plot(scores[is_spam], heights[is_spam], style.POSITIVE_MARKER, c=style.POSITIVE, ms=2.5)
    ax.set(xlim=(0, 1), xlabel=_("Spam score"))
    ax.set_yticks([0, 1], [_("ham"), _("spam")])
    line = ax.axvline(0, color=style.THRESHOLD)
    axes["inbox"].set_title(_("Let through: just below the threshold"), loc="left")
    axes["blocked"].set_title(_("Blocked: just above the threshold"), loc="left")
    rows = {side: add_text_rows(axes[side], ROW_COUNT) for side in ("inbox", "blocked")}

    def update(threshold: float) -> str:
        line.set_xdata([threshold, threshold])
        first_blocked = int(scores.searchsorted(threshold))
        for side, start, step, error_colour in [
            ("inbox", first_blocked - 1, -1, style.FN),
            ("blocked", first_blocked, 1, style.FP),
        ]:
            for offset, (label, subject) in enumerate(rows[side]):
                index = start + step * offset
                is_error = is_spam[index] == (side == "inbox")
                colour = error_colour if is_error else style.MUTED
                name = _("spam") if is_spam[index] else _("ham")
                label.set(text=f"× {name}" if is_error else name, color=colour, weight="bold")
                subject.set(text=shorten_subject(subjects[index]), color=colour)
        matrix = confusion_matrix(is_spam, scores >= threshold)
        return _(
            "Blocked: {matrix.tp} spam and {matrix.fp} ham. "
            "Precision {matrix.precision:.3f}, recall {matrix.recall:.3f}."
        ).format(matrix=matrix)

    return Explorer(
        figure,
        controls={"threshold": slider(_("Threshold"), 0.3, 0.05, 0.9, 0.01)},
        moving=[line, *(text for side in rows.values() for row in side for text in row)],
        update=update,
        handles=[Handle(line, {"threshold": across})],
        stacked={ax: 1.9, axes["inbox"]: 2.3, axes["blocked"]: 2.3},
    )
