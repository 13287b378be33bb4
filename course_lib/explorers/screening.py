"""Lesson 08's first explorer: one test, given to 1,000 people of whom few or many are infected."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from course_lib.explorers.live import Explorer, Handle, across, live_figure, slider, steps
from course_lib.i18n import N_, _
from course_lib.metrics import ConfusionMatrix, precision_from_rates
from course_lib.plots import style

ROWS, COLUMNS = 20, 50
PEOPLE = ROWS * COLUMNS
PREVALENCES = [0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5]
SPECIFICITIES = [0.9, 0.95, 0.98, 0.99, 0.995, 0.999, 1.0]
# The crowd fills column by column in this order, so that the flagged people stand together.
GROUPS = {
    "tp": N_("■ {count} infected, flagged"),
    "fp": N_("■ {count} healthy, flagged"),
    "fn": N_("□ {count} infected, missed"),
    "tn": N_("□ {count} healthy, cleared"),
}
_OPACITY = {"tp": 1, "fp": 1, "fn": 0.5, "tn": 0.18}


def compute_expected_counts(
    sensitivity: float, specificity: float, prevalence: float
) -> ConfusionMatrix:
    """Return the results to expect of 1,000 people, rounded to whole people.

    >>> compute_expected_counts(0.9, 0.99, 0.01)
    ConfusionMatrix(tp=9, fn=1, fp=10, tn=980)
    """
    infected = round(PEOPLE * prevalence)
    tp, tn = round(infected * sensitivity), round((PEOPLE - infected) * specificity)
    return ConfusionMatrix(tp=tp, fn=infected - tp, fp=PEOPLE - infected - tn, tn=tn)


def make_percent_options(shares: list[float]) -> list[tuple[str, float]]:
    """Label shares as percentages, for a `steps` slider."""
    return [(f"{share * 100:g}%", share) for share in shares]


def _draw_grid_lines(ax: Axes) -> Line2D:
    across = [[(0, row), (COLUMNS, row), (np.nan, np.nan)] for row in range(1, ROWS)]
    down = [[(column, 0), (column, ROWS), (np.nan, np.nan)] for column in range(1, COLUMNS)]
    return ax.plot(*np.reshape(across + down, (-1, 2)).T, color="white", lw=1.2)[0]


def _get_outline(people: int) -> tuple[list[int], list[int]]:
    full, rest = divmod(people, ROWS)
    depth = ROWS if full else rest
    corners = [(0, 0), (full + bool(rest), 0), (full + bool(rest), rest), (full, rest)]
    x, y = zip(*corners, (full, depth), (0, depth), (0, 0), strict=True)
    return list(x), list(y)


@style.styled
def explore_screening() -> Explorer:
    """Change who is tested, or how good the test is, and see what a positive result is worth."""
    alt = _("1,000 people coloured by test result, beside precision against prevalence.")
    figure = live_figure(alt, (9, 3.8))
    crowd, plot = figure.subplots(1, 2, width_ratios=[2, 1])
    picture = crowd.imshow(
        np.ones((ROWS, COLUMNS, 3)), extent=(0, COLUMNS, ROWS, 0), interpolation="none"
    )
    crowd.set(xlim=(-0.3, COLUMNS), ylim=(ROWS + 6, -0.3), aspect="auto")
    crowd.set_title(_("1,000 people; the flagged are outlined"))
    crowd.set_axis_off()
    gaps = _draw_grid_lines(crowd)
    (outline,) = crowd.plot([], [], color=style.INK, lw=1.8)
    captions = {
        cell: crowd.text(25 * (i // 2), ROWS + 2.8 + 2.6 * (i % 2), "", color=color, size=11)
        for i, (cell, color) in enumerate((cell, style.CELL_COLOURS[cell]) for cell in GROUPS)
    }
    tints = [1 - _OPACITY[c] * (1 - np.array(to_rgb(style.CELL_COLOURS[c]))) for c in GROUPS]

    plot.set(xscale="log", xlim=(0.0008, 0.6), ylim=(0, 1.05))
    plot.set(xlabel=_("Prevalence"), ylabel=_("Precision"), title=" ")
    plot.set_xticks([0.001, 0.01, 0.1], ["0.1%", "1%", "10%"])
    plot.minorticks_off()
    plot.yaxis.set_major_formatter(PercentFormatter(1))
    (curve,) = plot.plot([], [], color=style.PRECISION)
    (dot,) = plot.plot([], [], "o", color=style.PRECISION, markersize=10, clip_on=False)
    plot.title.set(color=style.PRECISION, weight="bold")

    def update(prevalence: float, sensitivity: float, specificity: float) -> str:
        matrix = compute_expected_counts(sensitivity, specificity, prevalence)
        counts = [getattr(matrix, cell) for cell in GROUPS]
        picture.set_data(np.repeat(tints, counts, axis=0).reshape(COLUMNS, ROWS, 3).swapaxes(0, 1))
        outline.set_data(*_get_outline(matrix.tp + matrix.fp))
        for (cell, caption), count in zip(GROUPS.items(), counts, strict=True):
            captions[cell].set_text(_(caption).format(count=count))
        # The curve ends at the dot, so that what lies beyond is left to predict.
        shares = np.geomspace(PREVALENCES[0], prevalence, 30)
        curve.set_data(shares, [precision_from_rates(sensitivity, specificity, p) for p in shares])
        precision = precision_from_rates(sensitivity, specificity, prevalence)
        dot.set_data([prevalence], [precision])
        plot.title.set_text(
            _("Precision {value}").format(value=style.format_metric(precision, ".1%"))
        )
        return _(
            "About {flagged} people are flagged, and {tp} of them are infected. "
            "Without rounding, the precision is {precision:.1%}."
        ).format(flagged=matrix.tp + matrix.fp, tp=matrix.tp, precision=precision)

    return Explorer(
        figure,
        controls={
            "prevalence": steps(_("Prevalence"), 0.01, make_percent_options(PREVALENCES)),
            "sensitivity": slider(_("Sensitivity"), 0.9, 0.6, 1, 0.05, ".0%"),
            "specificity": steps(_("Specificity"), 0.99, make_percent_options(SPECIFICITIES)),
        },
        moving=[picture, gaps, outline, *captions.values(), curve, dot, plot.title],
        update=update,
        handles=[Handle(dot, {"prevalence": across})],
    )
