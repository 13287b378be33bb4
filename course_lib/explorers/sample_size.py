"""Lesson 10's explorer: one model, measured on many test sets of the same size."""

from functools import cache

import numpy as np

from course_lib.datasets import simulated
from course_lib.explorers.live import Explorer, Handle, across, live_figure, steps
from course_lib.i18n import _
from course_lib.metrics import average_precision, pr_curve
from course_lib.plots import style
from course_lib.plots.curves import precision_at_recall, set_up_pr_axes

SIZES = [50, 100, 200, 500, 1000, 2000, 5000]
TEST_SETS, CURVES_DRAWN, PREVALENCE = 200, 12, 0.1
RECALLS = np.linspace(0.05, 1, 20)


def _get_precisions(y_true: np.ndarray, scores: np.ndarray) -> np.ndarray:
    # Just below, so that rounding cannot skip a recall that is reached exactly.
    return precision_at_recall(pr_curve(y_true, scores), RECALLS - 1e-9)


def _split_test_sets(scores_by_class: list[np.ndarray], size: int) -> tuple[np.ndarray, np.ndarray]:
    """Split the negatives' and positives' scores into test sets: shared labels, a row each."""
    positives = round(size * PREVALENCE)
    counts = [size - positives, positives]
    columns = [
        scores.reshape(TEST_SETS, -1)[:, :n]
        for scores, n in zip(scores_by_class, counts, strict=True)
    ]
    return np.repeat([False, True], counts), np.hstack(columns)


@style.styled
def explore_sample_size() -> Explorer:
    """Grow the test set, and watch the measurements of one model draw together."""
    y_all, scores_all = simulated(TEST_SETS * SIZES[-1], prevalence=PREVALENCE)
    true_area = average_precision(y_all, scores_all)
    scores_by_class = [scores_all[y_all == label] for label in (0, 1)]

    @cache
    def measure_test_sets(size: int) -> tuple[np.ndarray, np.ndarray]:
        """Return the middle 95% of the test sets' areas, and the heights of a few curves."""
        y_true, rows = _split_test_sets(scores_by_class, size)
        spread = np.quantile([average_precision(y_true, row) for row in rows], [0.025, 0.975])
        # One line broken by NaN is far cheaper to draw than twelve.
        lines = [np.append(_get_precisions(y_true, row), np.nan) for row in rows[:CURVES_DRAWN]]
        return spread, np.ravel(lines)

    alt = _("PR curves of one model on twelve test sets, beside the spread of average precision.")
    figure = live_figure(alt, (9, 3.8))
    pr, spread_ax = figure.subplots(1, 2)
    set_up_pr_axes(pr).set_title(_("One model, twelve test sets"))
    recalls = np.tile(np.append(RECALLS, np.nan), CURVES_DRAWN)
    (curves,) = pr.plot(recalls, recalls, color=style.BLUE, lw=1.2, alpha=0.6)
    (truth,) = pr.plot(RECALLS, _get_precisions(y_all, scores_all), "--", color=style.INK)
    pr.legend([truth], [_("on {count:,} items").format(count=len(y_all))], loc="lower left")
    spread_ax.set(xscale="log", xlim=(35, 7000), ylim=(-0.02, 1.06))
    spread_ax.set(xlabel=_("Items in the test set"), ylabel=_("Average precision"))
    spread_ax.set_title(_("Spread of average precision"))
    spread_ax.set_xticks(SIZES[::2], [f"{size:,}" for size in SIZES[::2]])
    spread_ax.minorticks_off()
    (larger,) = spread_ax.plot([], [], color=style.NEGATIVE, lw=4, solid_capstyle="butt")
    spread_ax.axhline(true_area, color=style.INK, linestyle="--", lw=1.5)
    note = _("each bar: the middle 95%\nof {count} test sets").format(count=TEST_SETS)
    spread_ax.text(0.97, 0.04, note, transform=spread_ax.transAxes, ha="right", size=11)
    (bar,) = spread_ax.plot([], [], color=style.BLUE, lw=9, solid_capstyle="butt")

    def update(size: int) -> str:
        (low, high), heights = measure_test_sets(size)
        curves.set_ydata(heights)
        # Smaller test sets stay undrawn, so that their spread is left to predict.
        bars = [(n, end) for n in SIZES if n >= size for end in (*measure_test_sets(n)[0], np.nan)]
        larger.set_data(np.transpose(bars))
        bar.set_data([size, size], [low, high])
        return _(
            "With {size:,} items, {positives:,} of them positive, average precision usually comes "
            "out between {low:.2f} and {high:.2f}. The model's true value is {truth:.2f}."
        ).format(size=size, positives=round(size * PREVALENCE), low=low, high=high, truth=true_area)

    options = [(f"{size:,}", size) for size in SIZES]
    return Explorer(
        figure,
        controls={"size": steps(_("Items in the test set"), SIZES[-1], options, between=False)},
        moving=[curves, truth, larger, bar],
        update=update,
        handles=[Handle(bar, {"size": across})],
    )
