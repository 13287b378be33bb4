"""The threshold explorer: histograms, PR curve, matrix, metrics and mistakes on one slider."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.explorers.live import Explorer, Handle, across, live_figure, steps
from course_lib.i18n import _
from course_lib.metrics import ConfusionMatrix, allow_undefined, pr_curve, predict
from course_lib.metrics.curves import sort_selected_scores
from course_lib.metrics.inputs.paired import read_scores
from course_lib.plots import style
from course_lib.plots.gallery import as_images
from course_lib.plots.score_scale import PRESETS, ScoreScale, choose_score_scale, format_threshold
from course_lib.plots.threshold_panels import (
    Counts,
    CurvePoint,
    Histograms,
    MetricBars,
    Mistakes,
    format_rate,
)

# The recalls that the optimist and the pessimist keep, where the lecture's thresholds do not fit.
_HIGH_RECALL, _LOW_RECALL = 0.99, 0.05


@style.styled
def explore_threshold(
    y_true: ArrayLike, scores: ArrayLike, *, pos_label: Any = None, images: ArrayLike | None = None
) -> Explorer:
    """Move a threshold along any scores, probabilities or not. Higher must mean more positive.

    The counts are those of `confusion_matrix(y_true, predict(scores, threshold))` for the
    threshold shown. With `images`, one per item, it also shows the mistakes nearest the threshold.
    """
    positive, scores = read_scores(y_true, scores, pos_label)
    pictures = None if images is None else as_images(images, len(scores))
    finite = np.isfinite(scores)  # A score of -inf is counted, but has no position on the axis.
    if not finite.any():
        raise ValueError(_("Every score is -inf, so there is no threshold to choose."))
    scale = choose_score_scale(positive[finite], scores[finite])
    get_matrix = _create_counter(positive, scores)
    matrices = [get_matrix(stop) for stop in scale.stops]
    with allow_undefined():
        curve = pr_curve(positive, scores)

    alt = _("Each class's scores cut by a threshold, with the PR curve, matrix and metrics.")
    figure = live_figure(alt, (9, 4.4))
    rows = figure.add_gridspec(2, 1, height_ratios=[2.7, 1.7])
    widths = [1, 1] if pictures is None else [1.1, 0.7, 1.15]
    upper = rows[0].subgridspec(1, 2, width_ratios=[2, 1])
    lower = rows[1].subgridspec(1, len(widths), width_ratios=widths, wspace=0.05)
    specs = [upper[0], upper[1], *(lower[column] for column in range(len(widths)))]
    # In a grid of its own, a panel does not take on the margins of its neighbours.
    axes = [figure.add_subplot(spec.subgridspec(1, 1)[0]) for spec in specs]
    histograms, point = Histograms(axes[0], scale, matrices), CurvePoint(axes[1], curve)
    panels: list[CurvePoint | Counts | MetricBars | Mistakes] = [
        point,
        Counts(axes[2], len(scores)),
        MetricBars(axes[3]),
    ]
    if pictures is not None:
        panels.append(Mistakes(axes[4], positive, scores, pictures))
    moving = [*histograms.moving, *(artist for panel in panels for artist in panel.moving)]
    for artist in moving:
        # Nothing strays outside its axes, and clip paths would only lengthen every frame.
        artist.set_clip_on(False)

    def update(threshold: float) -> str:
        histograms.show(scale.get_position(threshold))
        for panel in panels:
            panel.show(get_matrix(threshold))
        return _format_reading(threshold, get_matrix(threshold))

    presets = _choose_presets(scale, matrices)
    labels = [_("Optimist: {value}"), _("In between: {value}"), _("Pessimist: {value}")]
    control = steps(
        _("Threshold"), presets[1], [(format_threshold(stop), stop) for stop in scale.stops]
    )
    control.is_integer = False  # Even for integer scores: 7.4 must not flag a score of 7.
    return Explorer(
        figure,
        controls={"threshold": control},
        moving=moving,
        update=update,
        handles=[
            Handle(histograms.line, {"threshold": lambda stop: across(scale.get_position(stop))}),
            Handle(point.dot, {"threshold": lambda stop: point.get_point(get_matrix(stop))}),
        ],
        presets={
            label.format(value=format_threshold(stop)): {"threshold": stop}
            for label, stop in zip(labels, presets, strict=True)
        },
        stacked=dict(zip(axes, [2.7, 2.1, 1.6, 1.6, 1.6], strict=False)),
    )


def _create_counter(positive: np.ndarray, scores: np.ndarray) -> Callable[[float], ConfusionMatrix]:
    """Sort once, so that a threshold costs about the same however many items there are."""
    positives = sort_selected_scores(scores, positive)
    negatives = sort_selected_scores(scores, ~positive)

    @cache
    def get_matrix(threshold: float) -> ConfusionMatrix:
        # `searchsorted` would round float32 scores and large integers differently from `predict`.
        fn, tn = (
            bisect_left(side[:, np.newaxis], True, key=lambda score: predict(score, threshold)[0])
            for side in (positives, negatives)
        )
        return ConfusionMatrix(tp=len(positives) - fn, fn=fn, fp=len(negatives) - tn, tn=tn)

    return get_matrix


def _choose_presets(scale: ScoreScale, matrices: Sequence[ConfusionMatrix]) -> Sequence[float]:
    """Return 0.001, 0.5 and 0.999 where they fit; else high recall, best F1 and low recall."""
    tp, fp = np.array([[matrix.tp, matrix.fp] for matrix in matrices]).T
    f1 = 2 * tp / np.maximum(tp + fp + tp[0], 1)
    if scale.probabilities and f1[scale.stops.index(PRESETS[1])] >= f1.max() / 2:
        return PRESETS
    # With no positives there is no recall, and the share that is flagged stands in for it.
    kept = tp / tp[0] if tp[0] else fp / fp[0]
    optimist, pessimist = (int(np.flatnonzero(kept >= s)[-1]) for s in (_HIGH_RECALL, _LOW_RECALL))
    best = int(f1.argmax()) if tp[0] else (optimist + pessimist) // 2
    # The three stay apart and in order, even for classes that one threshold separates.
    optimist, pessimist = min(optimist, best - 1), max(pessimist, best + 1)
    return [scale.stops[stop] for stop in np.clip([optimist, best, pessimist], 0, len(tp) - 1)]


def _format_reading(threshold: float, matrix: ConfusionMatrix) -> str:
    flagged, positives = matrix.tp + matrix.fp, matrix.tp + matrix.fn
    sentences = [
        _("Threshold {threshold}: {flagged:,} of {total:,} flagged."),
        _("Precision is {tp:,}/{flagged:,} = {precision}.")
        if flagged
        else _("With nothing flagged, precision is undefined."),
        _("Recall is {tp:,}/{positives:,} = {recall}.")
        if positives
        else _("With no actual positives, recall is undefined."),
    ]
    return " ".join(sentences).format(
        threshold=format_threshold(threshold),
        flagged=flagged,
        total=matrix.total,
        tp=matrix.tp,
        positives=positives,
        precision=format_rate(matrix.precision),
        recall=format_rate(matrix.recall),
    )
