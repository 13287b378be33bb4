"""Figures about the PR curve itself: its landmarks, its points, its area, and two compared."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics import PRCurve, average_precision, pr_curve
from course_lib.plots import style
from course_lib.plots.curves import (
    compute_steps,
    draw_chance,
    get_model_name,
    plot_pr_curves,
    set_up_pr_axes,
)
from course_lib.plots.figure import create_figure, prepare_axes
from course_lib.plots.line_labels import label_lines


@style.styled
def plot_landmarks(y_true: ArrayLike, scores: ArrayLike) -> Axes:
    """Plot a model's curve between those of a perfect ranking and of chance."""
    curve = pr_curve(y_true, scores)
    alt = _("A real model's curve sags between the ideal, flat at 1, and chance, flat and low.")
    title = _("Higher is better: useful models lie between ideal and chance")
    ax = set_up_pr_axes(prepare_axes((7, 3.6), title, alt))
    prevalence = curve.precision[-1]
    (ideal,) = ax.plot([0, 1, 1], [1, 1, prevalence], color=style.IDEAL, lw=4, label=_("ideal"))
    (real,) = ax.plot(*compute_steps(curve), color=style.REALISTIC, label=_("realistic"))
    label_lines(ax, [ideal, real, draw_chance(ax, prevalence)])
    return ax


@style.styled
def plot_measured_points(y_true: ArrayLike, scores: ArrayLike, y_pred: ArrayLike) -> Figure:
    """Mark the points that a model's scores give, beside the one that its hard labels give."""
    alt = _("Scores give one point for each distinct value. Hard labels give a single point.")
    figure = create_figure(alt, (9, 3.3))
    curve, hard = pr_curve(y_true, scores), pr_curve(y_true, y_pred)
    left, right = map(set_up_pr_axes, figure.subplots(1, 2))
    left.plot(*compute_steps(curve), color=style.BLUE, lw=1, alpha=0.5)
    left.plot(curve.recall, curve.precision, "o", color=style.BLUE)
    left.set_title(_("Scores: one point for each of {count} values").format(count=len(curve.tp)))
    right.plot(hard.recall[0], hard.precision[0], "o", color=style.BLUE, ms=9)
    right.set_title(_("Hard labels: one point"))
    return figure


@style.styled
def plot_two_cases(
    y_true: ArrayLike, clear: Mapping[str, ArrayLike], crossing: Mapping[str, ArrayLike]
) -> Figure:
    """Plot two pairs of models, each as A and B, under titles that do not name the winner."""
    figure = create_figure(_("Two pairs of precision–recall curves, side by side."), (9, 3.5))
    titles = _("First pair"), _("Second pair")
    for ax, pair, title in zip(figure.subplots(1, 2), (clear, crossing), titles, strict=True):
        models = zip("AB", pair, strict=True)
        scores = {f"{letter} ({get_model_name(name)})": pair[name] for letter, name in models}
        plot_pr_curves(y_true, scores, show_ap=False, title=title, ax=ax)
    return figure


@style.styled
def plot_rectangles(y_true: ArrayLike, scores: ArrayLike) -> Axes:
    """Draw a short ranking's average precision as one rectangle for each gain in recall."""
    curve = pr_curve(y_true, scores)
    title = _("The rectangles' areas add up to {area:.3f}")
    alt = _("Rectangles fill the area under a precision–recall curve.")
    ax = prepare_axes((7, 3.3), title.format(area=average_precision(y_true, scores)), alt)
    widths = np.diff(curve.recall, prepend=0)
    gains = widths > 0
    sides = (curve.recall - widths)[gains], curve.precision[gains], widths[gains]
    bars = ax.bar(*sides, align="edge", fc=(style.BLUE, 0.2), ec=style.BLUE, lw=1.5)
    heights = [f"{tp}/{tp + fp}" for tp, fp in zip(curve.tp[gains], curve.fp[gains], strict=True)]
    ax.bar_label(bars, heights, label_type="center", size=15, weight="bold")
    ax.plot(curve.recall[gains], curve.precision[gains], "o", color=style.INK)
    set_up_pr_axes(ax).set_xticks([0, *curve.recall[gains]])
    return ax


def interpolate_counts(curve: PRCurve) -> tuple[np.ndarray, np.ndarray]:
    """Return the curve with TP rising one at a time between points, and FP in proportion."""
    tp, fp = np.append([0], curve.tp), np.append([0], curve.fp)
    flagged = np.union1d(tp + fp, np.interp(np.arange(curve.positives + 1), tp, tp + fp))
    flagged = flagged[flagged > 0]
    found = np.interp(flagged, tp + fp, tp)
    precision = found / flagged
    return np.append([0], found / curve.positives), np.append(precision[0], precision)


@style.styled
def plot_three_areas(y_true: ArrayLike, scores: ArrayLike) -> Figure:
    """Shade the area under the same measured points, joined in three ways."""
    curve = pr_curve(y_true, scores)
    straight = np.append([0], curve.recall), np.append([1], curve.precision)
    outlines = {
        _("Straight lines: {area:.3f}"): straight,
        _("TP, FP interpolated: {area:.3f}"): interpolate_counts(curve),
        _("Steps (AP): {area:.3f}"): compute_steps(curve),
    }
    figure = create_figure(_("The area under the same points, joined in three ways."), (9, 2.8))
    axes, colours = figure.subplots(1, 3, sharey=True), (style.VERMILION, style.BLUE, style.BLUE)
    for ax, (title, (x, y)), colour in zip(axes, outlines.items(), colours, strict=True):
        set_up_pr_axes(ax).set(title=title.format(area=np.trapezoid(y, x)), xticks=[0, 0.5, 1])
        figure.alt += f" {ax.get_title()}."
        ax.fill_between(x, y, color=colour, alpha=0.25, lw=0)
        ax.plot(x, y, color=colour)
        ax.plot(curve.recall, curve.precision, "o", color=style.INK)
        ax.label_outer()
    return figure
