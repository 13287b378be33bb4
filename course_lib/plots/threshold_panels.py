"""The panels of the threshold explorer.

Each draws its static artists, lists its `moving` artists, and updates those in `show`.
Nothing in `show` depends on the number of items.
"""

from collections.abc import Sequence
from math import floor, isnan, log10, nan

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Polygon
from matplotlib.ticker import EngFormatter, MaxNLocator

from course_lib.i18n import _
from course_lib.metrics import ConfusionMatrix, PRCurve
from course_lib.plots import style
from course_lib.plots.curves import compute_steps, set_up_pr_axes
from course_lib.plots.gallery import make_thumbnails, show_tiles, tile_images
from course_lib.plots.gauges import Gauges
from course_lib.plots.matrix import CORNERS, draw_cells
from course_lib.plots.score_scale import ScoreScale, format_threshold

# About as many digits as fit along the score axis.
_AXIS_DIGITS = 34


def format_rate(rate: float) -> str:
    """Write a rate with two decimals, or with more where it would pass for 0 or 1.

    >>> [format_rate(rate) for rate in (0, 0.00421, 0.75, 0.99893, 1)]
    ['0.00', '0.0042', '0.75', '0.9989', '1.00']
    """
    gap = min(rate, 1 - rate)
    return style.format_metric(rate, f".{1 - floor(log10(gap)) if 0 < gap < 0.01 else 2}f")


class Histograms:
    """Positives above the axis and negatives below, coloured by their cell of the matrix."""

    def __init__(self, ax: Axes, scale: ScoreScale, matrices: Sequence[ConfusionMatrix]) -> None:
        flagged = np.array([[matrix.tp, matrix.fp] for matrix in matrices])
        counts = -np.diff(flagged, axis=0, append=0).T
        self._bars = len(matrices) - (not counts[:, -1].any())
        counts = counts[:, : self._bars]
        # Logarithms keep a handful of mistakes visible beside a bar of thousands. Both classes
        # share the scale, or false positives would look fewer than as many false negatives.
        max_count = max(int(counts.max()), 1)
        self._heights = np.log1p(counts) / np.log1p(max_count) * [[1], [-1]]
        self._draw_axes(ax, scale, max_count)
        for heights, colour in zip(self._heights, (style.FN, style.TN), strict=True):
            ax.add_patch(Polygon(_compute_outline(heights, 0), fc=colour, alpha=0.55, lw=0))
        self._flagged = [Polygon([(0, 0)], fc=colour, lw=0) for colour in (style.TP, style.FP)]
        for polygon in self._flagged:
            ax.add_patch(polygon)
        (self.line,) = ax.plot([0, 0], [-1.28, 1.28], color=style.THRESHOLD)
        self._labels = []
        for cell, (column, row) in CORNERS.items():
            text, side = ("{} ←\xa0", "right") if column else ("\xa0→ {}", "left")
            label = ax.text(0, -1.16 if row else 1.16, text.format(cell.upper()), ha=side)
            label.set(va="center", color=style.CELL_COLOURS[cell], weight="bold")
            self._labels.append(label)
        self.moving: list[Artist] = [*self._flagged, self.line, *self._labels]

    def _draw_axes(self, ax: Axes, scale: ScoreScale, max_count: int) -> None:
        ax.set(xlim=(-0.3 * self._bars, 1.16 * self._bars), ylim=(-1.32, 1.32))
        ax.set_xlabel(_("Score") if scale.even else _("Score (uneven steps)"))
        ticks = _select_ticks(scale)
        ax.set_xticks(list(ticks), list(ticks.values()))
        count = EngFormatter(sep="", places=0)
        powers = 10 ** np.arange(int(np.log10(max_count)), 0, -1 if max_count < 10_000 else -2)
        heights = {0.0: "0"} | {
            sign * np.log1p(items) / np.log1p(max_count): count(int(items))
            for items in (powers if len(powers) else [max_count])
            for sign in (1, -1)
        }
        ax.set_yticks(list(heights), list(heights.values()))
        ax.set_ylabel(_("Items (log scale)"))
        ax.axhline(0, color=style.MUTED, lw=0.8, zorder=0)
        for y, name in ((0.45, _("actually positive")), (-0.45, _("actually negative"))):
            ax.text(-0.285 * self._bars, y, name.replace(" ", "\n"), size=11, va="center")

    def show(self, position: float) -> None:
        for polygon, heights in zip(self._flagged, self._heights, strict=True):
            polygon.set_xy(_compute_outline(heights, position))
        self.line.set_xdata([position, position])
        for label in self._labels:
            label.set_x(position)


def _compute_outline(heights: np.ndarray, start: float) -> np.ndarray:
    """Return the corners of the bars from `start` on; bars of one height share theirs."""
    levels = np.concatenate(([0], heights[int(start) :], [0]))
    edges = np.flatnonzero(np.diff(levels))
    x = np.maximum(int(start) + edges.repeat(2), start)
    corners = np.column_stack([x, levels[np.add.outer(edges, [0, 1]).flat]])
    return corners if len(edges) else np.zeros((1, 2))


def _select_ticks(scale: ScoreScale) -> dict[int, str]:
    """Label as many of the scale's ticks as fit; or, if it has only its ends, any stops that do."""
    indices = {stop: index for index, stop in enumerate(scale.stops)}
    candidates = [stop for stop in scale.ticks if stop in indices]
    if not scale.even or len(candidates) < 3:
        candidates += sorted(scale.stops, key=lambda stop: len(format_threshold(stop)))
    stops_per_digit = len(indices) / _AXIS_DIGITS
    ticks: dict[int, str] = {}
    for stop in candidates:
        index, text = indices[stop], format_threshold(stop)
        if all(
            abs(index - other) >= stops_per_digit * (len(text + label) / 2 + 1)
            for other, label in ticks.items()
        ):
            ticks[index] = text
    return ticks


class CurvePoint:
    """The PR curve, with the point that the threshold gives."""

    def __init__(self, ax: Axes, curve: PRCurve) -> None:
        set_up_pr_axes(ax).set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
        if curve.positives:
            ax.plot(*compute_steps(curve, 400), color=style.REALISTIC)
        if 0 < (highest := curve.precision.max()) < 0.5:
            # A rare event's curve would lie flat on the floor.
            ticks = MaxNLocator(2).tick_values(0, highest)
            ax.set_yticks(ticks, [f"{tick:g}" for tick in ticks])
            ax.set_ylim(-0.02 * ticks[-1], 1.06 * ticks[-1])
        (self.dot,) = ax.plot([], [], "o", color=style.THRESHOLD, markersize=9)
        self.moving: list[Artist] = [self.dot]

    @staticmethod
    def get_point(matrix: ConfusionMatrix) -> tuple[float, float]:
        """Return the recall and the precision, or two nans if either is undefined."""
        defined = matrix.tp + matrix.fp and matrix.tp + matrix.fn
        return (matrix.recall, matrix.precision) if defined else (nan, nan)

    def show(self, matrix: ConfusionMatrix) -> None:
        recall, precision = self.get_point(matrix)
        self.dot.set_data(([], []) if isnan(recall) else ([recall], [precision]))


class Counts:
    """The confusion matrix."""

    def __init__(self, ax: Axes, items: int) -> None:
        draw_cells(ax)
        size = 14 if items < 100_000 else 11
        self._texts = {}
        for cell, (x, y) in CORNERS.items():
            text_style = {"ha": "center", "va": "center", "color": style.CELL_COLOURS[cell]}
            ax.text(x + 0.5, y + 0.28, cell.upper(), text_style, size=11)
            self._texts[cell] = ax.text(x + 0.5, y + 0.7, "", text_style, size=size, weight="bold")
        self.moving: list[Artist] = [*self._texts.values()]

    def show(self, matrix: ConfusionMatrix) -> None:
        for cell, text in self._texts.items():
            text.set_text(f"{getattr(matrix, cell):,}")


class MetricBars:
    """One bar for each metric, with its name and value above it."""

    def __init__(self, ax: Axes) -> None:
        names = _("Precision"), _("Recall"), _("F1"), _("Accuracy")
        colours = style.PRECISION, style.RECALL, style.F1, style.ACCURACY
        self._gauges = Gauges(ax, list(zip(names, colours, strict=True)), format_rate, thickness=6)
        self.moving: list[Artist] = [*self._gauges.artists]

    def show(self, matrix: ConfusionMatrix) -> None:
        self._gauges.show(matrix.precision, matrix.recall, matrix.f1, matrix.accuracy)


class Mistakes:
    """A row of the false negatives nearest the threshold, and one of the false positives."""

    IMAGES_PER_ROW = 9

    def __init__(
        self, ax: Axes, positive: np.ndarray, scores: np.ndarray, images: np.ndarray
    ) -> None:
        order = np.argsort(scores, kind="stable")
        self._positives, self._negatives = order[positive[order]], order[~positive[order]]
        self._images = images
        # The middle row of the sheet stays empty, for the second caption.
        self._sheet = show_tiles(ax, np.zeros((1, 1, 3)), 3, self.IMAGES_PER_ROW)
        ax.set(xlim=(-0.5, self.IMAGES_PER_ROW), ylim=(3, -0.8))
        self._captions = [
            ax.text(0.1, row - 0.15, "", color=colour, size=11)
            for row, colour in ((0, style.FN), (2, style.FP))
        ]
        self.moving: list[Artist] = [self._sheet, *self._captions]

    def show(self, matrix: ConfusionMatrix) -> None:
        columns = self.IMAGES_PER_ROW
        fn_rows = self._positives[: matrix.fn][::-1][:columns]
        fp_rows = self._negatives[matrix.tn :][:columns]
        indices = [*range(len(fn_rows)), *range(2 * columns, 2 * columns + len(fp_rows))]
        tiles = make_thumbnails(self._images, np.append(fn_rows, fp_rows))
        self._sheet.set_data(tile_images(tiles, indices, rows=3, columns=columns))
        more = " " + _("({shown} shown)").format(shown=columns)
        templates = _("False negatives: {count:,}"), _("False positives: {count:,}")
        counts = matrix.fn, matrix.fp
        for caption, template, count in zip(self._captions, templates, counts, strict=True):
            caption.set_text(template.format(count=count) + (more if count > columns else ""))
