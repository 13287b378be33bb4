"""Lesson 07's second explorer: the images that two models rank highest."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from course_lib.datasets import digit_images, eights
from course_lib.explorers.live import Explorer, Handle, live_figure, slider
from course_lib.explorers.needed_recall import MODELS
from course_lib.i18n import _
from course_lib.metrics import precision_at_k
from course_lib.plots import style
from course_lib.plots.curves import get_model_name
from course_lib.plots.gallery import as_images, make_thumbnails, show_tiles, tile_images

ROWS, COLUMNS = 10, 10


def _draw_ranking(ax: Axes, y_true: np.ndarray, scores: np.ndarray) -> None:
    """Draw the top images in reading order, and box and cross those that are not 8s."""
    top = np.argsort(-scores, kind="stable")[: ROWS * COLUMNS]
    tiles = make_thumbnails(as_images(digit_images(), len(scores)), top)
    show_tiles(ax, tile_images(tiles, range(len(top)), ROWS, COLUMNS), ROWS, COLUMNS)
    rows, columns = np.divmod(np.flatnonzero(y_true[top] == 0), COLUMNS)
    ax.plot(columns + 0.5, rows + 0.5, "s", ms=21, mfc=(style.FP, 0.15), mec=style.FP, mew=2)
    ax.plot(columns + 0.78, rows + 0.22, "X", ms=9, color=style.FP, mec="white", mew=0.6)


def _get_outline_after(k: int) -> list[tuple[int, int]]:
    """Return the outline of the cells after the first `k`."""
    row, column = divmod(k, COLUMNS)
    below = min(row + 1, ROWS)
    return [(column, row), (COLUMNS, row), (COLUMNS, ROWS), (0, ROWS), (0, below), (column, below)]


def _get_cut_position(k: int) -> tuple[float, float]:
    row, column = divmod(k - 1, COLUMNS)
    return column + 1, row + 0.5


@style.styled
def explore_top_k() -> Explorer:
    """Show each model's most confident 8s, and count only the top K."""
    data = {get_model_name(model): eights(model) for model in MODELS}
    alt = _("The images that two models rank highest, with those that are not 8s marked.")
    figure = live_figure(alt, (9, 4.3))
    figure.suptitle(_("The top K images. A crossed box is not an 8"))
    overlays, titles, cuts = [], [], []
    axes = figure.subplots(1, 2)
    for ax, ranking, color in zip(axes, data.values(), style.MODEL_COLOURS, strict=False):
        _draw_ranking(ax, *ranking)
        overlay = Polygon(_get_outline_after(0), fc="white", alpha=0.93, lw=0, zorder=3)
        ax.add_patch(overlay)
        overlays.append(overlay)
        cuts += ax.plot([], [], "|", color=style.THRESHOLD, ms=26, mew=3, zorder=4, clip_on=False)
        titles.append(ax.set_title("", color=color))

    def update(k: int) -> str:
        precisions = {name: precision_at_k(*ranking, k) for name, ranking in data.items()}
        for overlay, title, (name, value) in zip(overlays, titles, precisions.items(), strict=True):
            overlay.set_xy(_get_outline_after(k))
            title.set_text(f"{name}: {value * k:g}/{k} = {value:.2f}")
        for cut in cuts:
            cut.set_data(np.transpose([_get_cut_position(k)]))
        low, high = sorted((value, name) for name, value in precisions.items())
        reading = (
            _("At K = {k} they are level, at precision {high:.2f}.")
            if high[0] == low[0]
            else _("At K = {k}, {name} leads: precision {high:.2f} against {low:.2f}.")
        )
        return reading.format(k=k, name=high[1], high=high[0], low=low[0])

    return Explorer(
        figure,
        controls={"k": slider("K", 20, 1, ROWS * COLUMNS)},
        moving=[*overlays, *cuts, *titles],
        update=update,
        handles=[Handle(cut, {"k": _get_cut_position}) for cut in cuts],
        stacked=dict.fromkeys(figure.axes, 4.1),
    )
