"""Lesson 16's explorer: the share that a judge flags, and the corrected estimate."""

from course_lib.datasets import from_counts
from course_lib.explorers.live import Explorer, Handle, across, hidden_grip, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import estimate_prevalence, wilson_interval
from course_lib.plots import style

LABELS_PER_CLASS, VERDICT_COUNT = 200, 1000


@style.styled
def explore_judge() -> Explorer:
    """Set a judge's two rates and the true share, and compare the raw and corrected estimates."""
    alt = _("The true share of spam, beside the raw and corrected estimates from a judge.")
    figure = live_figure(alt, (9, 3.1))
    ax = figure.add_subplot(xlim=(-0.02, 1.02), ylim=(2.5, -0.8), xlabel=_("Share of all messages"))
    ax.set_yticks([0, 1, 2], [_("Flagged"), _("Raw"), _("Corrected")])
    ax.xaxis.set_major_formatter("{x:.0%}")
    (tp_bar,) = ax.barh(0, 0, 0.4, color=style.TP)
    (fp_bar,) = ax.barh(0, 0, 0.4, facecolor=(style.FP, 0.25), edgecolor=style.FP)
    truth = ax.axvline(0, color=style.THRESHOLD, linestyle="--", lw=1.5)
    grip = hidden_grip(ax)
    colours = [style.INK, style.VERMILION, style.GREEN]
    labels = [
        ax.text(
            0,
            row - (0.2 if row else 0.3),
            "",
            color=colour,
            path_effects=style.HALO,
            in_layout=False,
        )
        for row, colour in enumerate(colours)
    ]
    intervals = [ax.plot([], [], "o-", color=c, lw=3, ms=9, markevery=[1])[0] for c in colours[1:]]
    ax.set_title(_("The dashed line is the true share"))

    def update(sensitivity: float, specificity: float, prevalence: float) -> str:
        tp, fp = sensitivity * prevalence, (1 - specificity) * (1 - prevalence)
        tp_bar.set_width(tp)
        fp_bar.set(x=tp, width=fp)
        truth.set_xdata([prevalence, prevalence])
        grip.set_data([prevalence], [0.5])
        labels[0].set_text(_("{tp:.1%} spam + {fp:.1%} ham").format(tp=tp, fp=fp))
        # Every count is its expected value, so the figure shows bias without sampling noise.
        found, passed = (round(rate * LABELS_PER_CLASS) for rate in (sensitivity, specificity))
        labelled = from_counts(
            tp=found, fn=LABELS_PER_CLASS - found, fp=LABELS_PER_CLASS - passed, tn=passed
        )
        flagged_count = round((tp + fp) * VERDICT_COUNT)
        verdicts = [True] * flagged_count + [False] * (VERDICT_COUNT - flagged_count)
        raw = wilson_interval(flagged_count, VERDICT_COUNT)
        corrected = estimate_prevalence(*labelled, verdicts)
        for row, interval in enumerate([raw, corrected], start=1):
            intervals[row - 1].set_data([interval.low, interval.estimate, interval.high], [row] * 3)
            labels[row].set_text("{:.0%}  ({:.0%}–{:.0%})".format(*interval))
            # On the side of the dashed line that has more room.
            if prevalence <= 0.5:
                labels[row].set(x=min(max(interval.estimate, prevalence + 0.03), 0.55), ha="left")
            else:
                labels[row].set(x=max(min(interval.estimate, prevalence - 0.03), 0.45), ha="right")
        return _(
            "The true share is {truth:.0%}. The judge flags {raw.estimate:.0%}. Corrected: "
            "{corrected.estimate:.0%}, from {corrected.low:.0%} to {corrected.high:.0%}."
        ).format(truth=prevalence, raw=raw, corrected=corrected)

    return Explorer(
        figure,
        controls={
            "sensitivity": slider(_("Sensitivity"), 0.9, 0.6, 1, 0.01, between=False),
            "specificity": slider(_("Specificity"), 0.9, 0.6, 1, 0.01, between=False),
            "prevalence": slider(_("True spam share"), 0.5, 0, 1, 0.01, ".0%"),
        },
        moving=[tp_bar, fp_bar, truth, *intervals, *labels],
        update=update,
        handles=[Handle(grip, {"prevalence": across})],
    )
