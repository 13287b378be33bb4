"""Lesson 00's explorer: one slider that flags some of ten emails."""

import numpy as np

from course_lib.explorers.live import Explorer, Handle, across, live_figure, slider
from course_lib.i18n import _
from course_lib.plots import style

SCORES = np.array([0.05, 0.12, 0.22, 0.31, 0.43, 0.56, 0.64, 0.77, 0.86, 0.94])
IS_SPAM = np.array([0, 0, 0, 1, 0, 1, 0, 1, 1, 1], dtype=bool)


@style.styled
def explore_warm_up() -> Explorer:
    """Move a spam filter's threshold along ten made-up emails."""
    figure = live_figure(_("Ten emails placed by their spam score, and a threshold."), (9, 2.6))
    ax = figure.add_subplot(xlim=(-0.02, 1.02), ylim=(-0.6, 1.75))
    ax.set_title(_("Ten emails and their spam scores"))
    ax.set_xlabel(_("Spam score"))
    ax.set_yticks([0, 1], [_("real mail"), _("spam")])
    for row, color, marker in [
        (0, style.NEGATIVE, style.NEGATIVE_MARKER),
        (1, style.POSITIVE, style.POSITIVE_MARKER),
    ]:
        scores = SCORES[row == IS_SPAM]
        ax.plot(scores, np.full(len(scores), row), marker, color=color, markersize=14)
    blocked_side = ax.axvspan(0, 1, color=style.ORANGE, alpha=0.15, linewidth=0)
    line = ax.axvline(0, color=style.THRESHOLD)
    label = ax.text(0, 1.4, _("blocked →"), weight="bold")

    def update(threshold: float) -> str:
        blocked = threshold <= SCORES
        blocked_side.set_bounds(threshold, 0, 1.02 - threshold, 1)
        line.set_xdata([threshold, threshold])
        has_room = threshold < 0.7
        label.set(x=threshold + (0.01 if has_room else -0.01), ha="left" if has_room else "right")
        return _("Spam blocked: {caught} of 5. Real mail blocked by mistake: {lost} of 5.").format(
            caught=np.sum(blocked & IS_SPAM), lost=np.sum(blocked & ~IS_SPAM)
        )

    return Explorer(
        figure,
        controls={"threshold": slider(_("Threshold"), 0.5, 0, 1, 0.05)},
        moving=[blocked_side, line, label],
        update=update,
        handles=[Handle(line, {"threshold": across})],
    )
