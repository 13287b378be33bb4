"""Lesson 02's first explorer: which of the kit's people each metric counts."""

from dataclasses import replace
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from course_lib.datasets import covid_kit
from course_lib.explorers.live import Explorer, choice, live_figure, steps
from course_lib.i18n import N_, _
from course_lib.metrics import confusion_matrix
from course_lib.plots import style
from course_lib.plots.gauges import Gauges
from course_lib.plots.matrix import CORNERS
from course_lib.plots.people import SortedPeople


class Metric(NamedTuple):
    name: str
    color: str
    numerator: tuple[str, ...]
    denominator: tuple[str, ...]
    reading: str


METRICS = {
    "precision": Metric(
        N_("Precision"),
        style.PRECISION,
        ("tp",),
        ("tp", "fp"),
        N_("Of the {whole:,} people flagged, {part:,} are infected: precision is {value:.3f}."),
    ),
    "recall": Metric(
        N_("Recall"),
        style.RECALL,
        ("tp",),
        ("tp", "fn"),
        N_("Of the {whole:,} people infected, {part:,} are flagged: recall is {value:.3f}."),
    ),
    "accuracy": Metric(
        N_("Accuracy"),
        style.ACCURACY,
        ("tp", "tn"),
        ("tp", "fn", "fp", "tn"),
        N_("Of all {whole:,} people, {part:,} get the right result: accuracy is {value:.3f}."),
    ),
}
TN_CHOICES = [0, 1, 2, 5, 11, 21, 31, 91, 191, 491, 991]
SOLID, DASHED = "-", "--"


def _add_outline(ax: Axes, linestyle: str) -> Line2D:
    return ax.plot([], [], linestyle, color=style.INK, linewidth=2, clip_on=False, zorder=3)[0]


def _set_boxes(outline: Line2D, boxes: list[tuple[float, float, float, float]]) -> None:
    """Make one line trace every (left, top, right, bottom) box."""
    gap = float("nan")
    outline.set_data(
        [x for left, _top, right, _bottom in boxes for x in (left, right, right, left, left, gap)],
        [y for _left, top, _right, bottom in boxes for y in (top, top, bottom, bottom, top, gap)],
    )


def _get_bounds(cells: tuple[str, ...], inset: float) -> tuple[float, float, float, float]:
    xs, ys = zip(*(CORNERS[cell] for cell in cells), strict=True)
    return min(xs) + inset, min(ys) + inset, max(xs) + 1 - inset, max(ys) + 1 - inset


@style.styled
def explore_kit() -> Explorer:
    """Mark each metric's numerator and denominator, and change the true negatives."""
    figure = live_figure(_("The kit's people in four cells, with one metric's fraction marked."))
    figure.suptitle(_("Whom each metric counts"))
    axes = figure.subplot_mosaic(
        "MF;MG", width_ratios=[5, 2.8], height_ratios=[2, 3], gridspec_kw={"wspace": 0.06}
    )
    people = SortedPeople(axes["M"])
    overlays = {
        cell: axes["M"].add_patch(Rectangle(corner, 1, 1, fc="white", alpha=0.6, zorder=2.5))
        for cell, corner in CORNERS.items()
    }
    outlines = [_add_outline(axes["M"], SOLID), _add_outline(axes["M"], DASHED)]

    # The fraction has the same two outlines, so it is their legend as well.
    axes["F"].set(xlim=(0, 1), ylim=(0, 1))
    axes["F"].set_axis_off()
    axes["F"].axhline(0.5, color=style.INK, linewidth=3)
    _set_boxes(_add_outline(axes["F"], SOLID), [(0.03, 0.97, 0.97, 0.62)])
    _set_boxes(_add_outline(axes["F"], DASHED), [(0.03, 0.38, 0.97, 0.03)])
    sums = [axes["F"].text(0.5, y, "", ha="center", va="center") for y in (0.795, 0.205)]
    gauges = Gauges(axes["G"], [(_(metric.name), metric.color) for metric in METRICS.values()])
    kit = confusion_matrix(*covid_kit())

    def update(metric: str, tn: int) -> str:
        matrix, shown = replace(kit, tn=tn), METRICS[metric]
        people.show(matrix)
        gauges.show(*(getattr(matrix, name) for name in METRICS))
        for cell, overlay in overlays.items():
            overlay.set_visible(cell not in shown.denominator)
        _set_boxes(outlines[0], [_get_bounds((cell,), 0.045) for cell in shown.numerator])
        _set_boxes(outlines[1], [_get_bounds(shown.denominator, 0.005)])
        totals = []
        for label, cells in zip(sums, (shown.numerator, shown.denominator), strict=True):
            totals.append(sum(getattr(matrix, cell) for cell in cells))
            label.set_text(f"{'+'.join(cells).upper()} = {totals[-1]:,}")
        return _(shown.reading).format(
            part=totals[0], whole=totals[1], value=getattr(matrix, metric)
        )

    names = [(_(metric.name), key) for key, metric in METRICS.items()]
    return Explorer(
        figure,
        controls={
            "metric": choice(_("Metric"), "precision", names),
            "tn": steps(_("True negatives"), kit.tn, [(str(tn), tn) for tn in TN_CHOICES]),
        },
        moving=[*people.artists, *overlays.values(), *outlines, *sums, *gauges.artists],
        update=update,
        stacked={axes["M"]: 3, axes["F"]: 1.2, axes["G"]: 1.7},
    )
