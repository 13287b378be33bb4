"""Precision-recall curves, and the parts that other plots and explorers build them from."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from course_lib.i18n import N_, _
from course_lib.metrics import PRCurve, average_precision, pr_curve
from course_lib.plots import style
from course_lib.plots.figure import prepare_axes
from course_lib.plots.line_labels import label_lines

MODEL_NAMES = {
    "logistic": N_("logistic regression"),
    "neighbours": N_("nearest neighbours"),
    "bayes": N_("naive Bayes"),
    "forest": N_("small forest"),
}


def get_model_name(name: Any) -> str:
    """Spell out the name of a model in `course_lib.datasets`; leave any other name as it is."""
    return _(MODEL_NAMES[name]) if name in MODEL_NAMES else str(name)


def set_up_pr_axes(ax: Axes) -> Axes:
    """Set the limits, ticks and labels, with recall on x and precision on y."""
    ticks = np.linspace(0, 1, 6)
    ax.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.06), xticks=ticks, yticks=ticks)
    ax.set(xlabel=_("Recall"), ylabel=_("Precision"))
    return ax


def draw_fine_grid(ax: Axes) -> Axes:
    """Draw grid lines at every 0.1, for reading values off a unit square."""
    ax.set(xticks=np.linspace(0, 1, 11), yticks=np.linspace(0, 1, 11))
    ax.grid(color=style.FAINT)
    return ax


def validate_curve(curve: PRCurve) -> PRCurve:
    """Return `curve`, or raise `ValueError` if it has no positives."""
    if not curve.positives:
        raise ValueError(_("There is no curve to plot, because no item is actually positive."))
    return curve


def draw_chance(ax: Axes, prevalence: float) -> Line2D:
    """Draw the level that random scores reach. The line's label is ready for `label_lines`."""
    label = _("chance {value:.2f}").format(value=prevalence)
    return ax.plot([0, 1], [prevalence] * 2, ":", color=style.CHANCE, lw=1.5, label=label)[0]


def compute_steps(curve: PRCurve, max_points: int | None = None) -> tuple[np.ndarray, np.ndarray]:
    """Return the corners of the curve drawn as steps, whose area is the average precision.

    Straight lines between the points would promise precision that no threshold gives.

    >>> compute_steps(pr_curve([1, 0, 1, 0], [0.9, 0.5, 0.5, 0.5]))
    (array([0. , 0.5, 0.5, 1. ]), array([1. , 1. , 0.5, 0.5]))
    """
    corners = np.append([0], curve.recall).repeat(2)[1:-1], curve.precision.repeat(2)
    return corners if max_points is None else downsample_curve(*corners, max_points)


def downsample_curve(
    x: np.ndarray, y: np.ndarray, points: int = 200
) -> tuple[np.ndarray, np.ndarray]:
    """Downsample a curve with ascending `x` to `points`, keeping its endpoints and extrema.

    >>> len(downsample_curve(np.linspace(0, 1, 10_000), np.sin(np.arange(10_000)))[0]) <= 200
    True
    """
    if len(x) <= points:
        return x, y
    cuts = np.linspace(x[0], x[-1], max(points // 4, 1))
    starts = np.unique(x.searchsorted(cuts))
    kept = {
        start + offset
        for start, strip in zip(starts, np.split(y, starts[1:]), strict=True)
        for offset in (0, strip.argmin(), strip.argmax(), len(strip) - 1)
    }
    return x[sorted(kept)], y[sorted(kept)]


def precision_at_recall(curve: PRCurve, recall: ArrayLike) -> Any:
    """Return the height of the step curve: the precision where `recall` is first reached."""
    return curve.precision[curve.recall.searchsorted(recall)]


def draw_curves(ax: Axes, curves: Sequence[PRCurve], labels: Sequence[str]) -> list[Line2D]:
    """Draw each curve in its own colour and dashes."""
    line_styles = cycle(zip(style.MODEL_COLOURS, style.MODEL_LINES, strict=True))
    return [
        ax.plot(*compute_steps(curve, 2000), color=colour, linestyle=dashes, label=label)[0]
        for curve, label, (colour, dashes) in zip(curves, labels, line_styles, strict=False)
    ]


@style.styled
def plot_pr_curves(
    y_true: ArrayLike,
    scores: ArrayLike | Mapping[str, ArrayLike],
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
    show_ap: bool = True,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot the curve of one set of scores, or of several given as `{name: scores}`.

    Each label gives the average precision (AP), unless `show_ap` is false.
    """
    models = scores if isinstance(scores, Mapping) else {_("model"): scores}
    if not models:
        raise ValueError(_("There are no scores to plot. Give at least one model's."))
    options = {"pos_label": pos_label, "sample_weight": sample_weight}
    curves = [validate_curve(pr_curve(y_true, values, **options)) for values in models.values()]
    labels = names = [str(name) for name in models]
    if show_ap:
        areas = [average_precision(y_true, values, **options) for values in models.values()]
        labels = [f"{name}\nAP {area:.2f}" for name, area in zip(names, areas, strict=True)]
    title = _describe_curves(curves, names) if title is None else title
    alt = _("Precision–recall curves: {names}.").format(names=", ".join(names))
    ax = set_up_pr_axes(prepare_axes((6.5, 3.8), title, alt, ax))
    chance = draw_chance(ax, curves[0].precision[-1])
    label_lines(ax, [*draw_curves(ax, curves, labels), chance])
    return ax


def _describe_curves(curves: Sequence[PRCurve], names: Sequence[str]) -> str:
    if len(curves) == 1:
        title = _("With everything flagged, precision is {value:.2f}")
        return title.format(value=curves[0].precision[-1])
    recalls = np.unique(np.concatenate([curve.recall[curve.tp > 0] for curve in curves]))
    heights = np.array([precision_at_recall(curve, recalls) for curve in curves])
    never_below = (heights == heights.max(axis=0)).all(axis=1)
    if never_below.all():
        return _("The curves coincide")
    if never_below.any():
        return _("On top everywhere: {name}").format(name=names[never_below.argmax()])
    return _("The curves cross")
