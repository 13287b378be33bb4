"""Draw the bootstrap's resamples. `_resample_rows` is the definition; the rest optimizes it.

The course's metrics only need to know how many items fall in each of a few cells. So items are
sorted into cells once, and each resample is a new set of counts: nothing is ranked again.
"""

from __future__ import annotations  # numpy.random then loads on first use, not on import

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from operator import call
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics import confusion
from course_lib.metrics.confusion import ConfusionMatrix
from course_lib.metrics.inputs.arguments import as_count
from course_lib.metrics.inputs.columns import as_rows, validate_alignment
from course_lib.metrics.inputs.labels import as_groups
from course_lib.metrics.inputs.paired import default_to_either_class, read_predictions, read_scores
from course_lib.metrics.inputs.scalars import format_value, is_number_type
from course_lib.metrics.ranking import average_precision, roc_auc
from course_lib.metrics.undefined import allow_undefined

Metric = Callable[..., Any]
Columns = list[tuple[np.ndarray, np.ndarray]]
# Each item's group, numbered from 0, or None if the items are independent.
GroupIndices = np.ndarray | None
# An infinite iterator of arrays, with a row for each resample and a column for each model.
Batches = Iterator[ArrayLike]

SYMMETRIC_METRICS = (confusion.accuracy, confusion.balanced_accuracy, confusion.mcc)
MATRIX_METRICS = (confusion.precision, confusion.recall, confusion.f1, *SYMMETRIC_METRICS)
RANKING_METRICS = (average_precision, roc_auc)
MAX_RESAMPLES = 1_000_000
MATRIX_BATCH_SIZE = 1000
# Drawing one count is roughly as much work as drawing this many items.
MIN_BATCHED_CELL_SIZE = 16
MIN_ITEMS_FOR_BATCHING = 8000


def call_metric(metric: Metric, y_true: ArrayLike, values: ArrayLike, pos_label: Any) -> float:
    """Call a metric, which need not know of `pos_label` unless one is given."""
    options = {} if pos_label is None else {"pos_label": pos_label}
    result = metric(y_true, values, **options)
    if not is_number_type(type(np.asarray(result)[()])):
        raise ValueError(
            _("metric must return one number, but it returned {value}.").format(
                value=format_value(result)
            )
        )
    return float(result)


def resample(
    metric: Metric,
    y_true: ArrayLike,
    models: dict[str, ArrayLike],
    groups: ArrayLike | None,
    resamples: int,
    seed: int | None,
    pos_label: Any,
) -> np.ndarray:
    """Return the metric per resample for one model, or the second's minus the first's for two."""
    samples = np.empty(as_count(resamples, "resamples", 1, MAX_RESAMPLES))
    rng = np.random.default_rng(None if seed is None else as_count(seed, "seed"))
    if not callable(metric):
        raise ValueError(
            _("metric must be a function of (y_true, values), such as f1 without quotes.")
        )
    named = default_to_either_class(pos_label) if metric in SYMMETRIC_METRICS else pos_label
    read: Callable[..., tuple[np.ndarray, np.ndarray]]
    draw: Callable[[Metric, Columns, GroupIndices, np.random.Generator], Batches]
    if metric in MATRIX_METRICS:
        read = partial(read_predictions, pos_label=named)
        draw = partial(_resample_matrices, batch_size=min(len(samples), MATRIX_BATCH_SIZE))
    elif metric in RANKING_METRICS:
        read, draw = partial(read_scores, pos_label=named), _resample_rankings
    else:
        read, draw = _read_rows, _resample_rows
        metric = partial(call_metric, metric, pos_label=pos_label)
    columns = [read(y_true, values, name=name) for name, values in models.items()]
    validate_alignment(y_true=y_true, **models)
    group_indices = None
    if groups is not None:
        names, group_indices = as_groups(groups, y_true=y_true, **models)
        if len(names) < 2:
            raise ValueError(_("groups holds only one group, so every resample would be the same."))

    batches, done = draw(metric, columns, group_indices, rng), 0
    while done < len(samples):
        batch = np.asarray(next(batches))[: len(samples) - done]
        new = batch[:, 0] if len(models) == 1 else batch[:, 1] - batch[:, 0]
        samples[done : done + len(new)] = new
        done += len(new)
    return samples


def _read_rows(y_true: ArrayLike, values: ArrayLike, name: str) -> tuple[np.ndarray, np.ndarray]:
    return as_rows(y_true, "y_true"), as_rows(values, name)


def _resample_rows(
    metric: Metric, columns: Columns, group_indices: GroupIndices, rng: np.random.Generator
) -> Batches:
    item_count = len(columns[0][0])
    while True:
        if group_indices is None:
            rows = rng.integers(item_count, size=item_count)
        else:
            copies = next(_draw_groups(group_indices, rng))
            rows = np.arange(item_count).repeat(copies[group_indices])
        with allow_undefined():
            results = [metric(y_true[rows], values[rows]) for y_true, values in columns]
        yield [results]


def _resample_matrices(
    metric: Metric,
    columns: Columns,
    group_indices: GroupIndices,
    rng: np.random.Generator,
    batch_size: int,
) -> Batches:
    """Resample the counts of the cells: drawing independent items is one multinomial draw."""
    shape = (4,) * len(columns)  # one axis of TP, FN, FP, TN per model
    cells = np.ravel_multi_index([2 * ~positive + ~flagged for positive, flagged in columns], shape)
    counts = np.bincount(cells, minlength=math.prod(shape))
    used = np.flatnonzero(counts)
    drawn = np.zeros((batch_size, len(counts)))
    if group_indices is not None:
        count_cells = _count_grouped_cells(cells, len(counts), group_indices)
        group_draws = map(count_cells, _draw_groups(group_indices, rng))
    while True:
        if group_indices is None:
            drawn[:, used] = rng.multinomial(len(cells), counts[used] / len(cells), batch_size)
        else:
            drawn[:] = list(islice(group_draws, batch_size))
        joint = drawn.reshape(-1, *shape)
        matrices = [joint] if len(columns) == 1 else [joint.sum(axis=2), joint.sum(axis=1)]
        yield np.transpose([getattr(_MatrixBatch(*each.T), metric.__name__) for each in matrices])


class _MatrixBatch(ConfusionMatrix):
    """Many resamples' matrices at once: each cell is an array of counts, and so is each metric."""

    def __post_init__(self) -> None:
        pass


def _resample_rankings(
    metric: Metric, columns: Columns, group_indices: GroupIndices, rng: np.random.Generator
) -> Batches:
    rankings = [_Ranking(positive, scores) for positive, scores in columns]
    measures = [getattr(each, metric.__name__) for each in rankings]
    if group_indices is None:
        draws = _draw_counts(rankings, rng)
    else:
        counters = [_count_grouped_cells(each.cells, each.size, group_indices) for each in rankings]
        draws = (
            [count(copies) for count in counters] for copies in _draw_groups(group_indices, rng)
        )
    return ([list(map(call, measures, counts))] for counts in draws)


def _draw_counts(rankings: list[_Ranking], rng: np.random.Generator) -> Iterator[list[np.ndarray]]:
    """Yield each ranking's items per cell, for one resample after another.

    Large sets of items with the same cells are drawn as one multinomial count, others singly.
    """
    shape = [ranking.size for ranking in rankings]
    cells = np.array([ranking.cells for ranking in rankings])
    distinct, inverse, sizes = _find_distinct_columns(cells)
    item_count = len(inverse)
    is_batched = (sizes >= MIN_BATCHED_CELL_SIZE) & (item_count >= MIN_ITEMS_FOR_BATCHING)
    singles = cells.compress(~is_batched[inverse], axis=1)
    batches = distinct[:, is_batched]
    shares = np.append([singles.shape[1]], sizes[is_batched]) / item_count
    while True:
        drawn = rng.multinomial(item_count, shares)
        rows = rng.integers(singles.shape[1], size=int(drawn[0]), dtype=np.intp)
        counts = []
        for size, single_cells, batched_cells in zip(shape, singles, batches, strict=True):
            counts.append(
                np.bincount(single_cells.take(rows), minlength=size).astype(np.int64, copy=False)
            )
            np.add.at(counts[-1], batched_cells, drawn[1:])
        yield counts


def _count_grouped_cells(
    cells: np.ndarray, cell_count: int, group_indices: np.ndarray
) -> Callable[[np.ndarray], np.ndarray]:
    """Return a function from the number of copies of each group to the items in each cell."""
    (groups, cells), _inverse, sizes = _find_distinct_columns(np.array([group_indices, cells]))
    weights = sizes.astype(float)
    return lambda copies: np.bincount(cells, copies.take(groups) * weights, cell_count)


def _draw_groups(group_indices: np.ndarray, rng: np.random.Generator) -> Iterator[np.ndarray]:
    """Yield the number of copies of each group, for one resample after another."""
    group_count = int(group_indices.max()) + 1
    while True:
        drawn = rng.integers(group_count, size=group_count, dtype=np.intp)
        yield np.bincount(drawn, minlength=group_count)


def _find_distinct_columns(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Do np.unique(axis=1) on one or two rows of indices, many times as fast."""
    keys = rows[0].astype(np.int64) * (int(rows[-1].max()) + 1) + rows[-1]
    _keys, first, inverse, sizes = np.unique(keys, True, True, True)
    return rows.take(first, axis=1), inverse, sizes


class _Ranking:
    """Items in cells, highest scores first, around the distinct scores of the positives.

    Negatives alternate between the gaps (even cells) and the ties with those scores (odd cells).
    The positives' own cells follow.
    """

    def __init__(self, positive: np.ndarray, scores: np.ndarray) -> None:
        levels = np.unique(scores[positive])
        self.negative_cells = 2 * len(levels) + 1
        self.size = self.negative_cells + len(levels)
        higher = len(levels) - levels.searchsorted(scores, "right")
        higher_or_tied = len(levels) - levels.searchsorted(scores, "left")
        self.cells = np.where(positive, self.negative_cells + higher, higher + higher_or_tied)

    def average_precision(self, counts: np.ndarray) -> float:
        negatives, positives = counts[: self.negative_cells], counts[self.negative_cells :]
        tp, fp = positives.cumsum(), negatives.cumsum()[1::2]
        precisions = tp / np.maximum(tp + fp, 1)
        return (positives * precisions).sum() / (positives.sum() or math.nan)

    def roc_auc(self, counts: np.ndarray) -> float:
        negatives, positives = counts[: self.negative_cells], counts[self.negative_cells :]
        outscored_negatives = negatives.sum() - negatives.cumsum()[1::2] + negatives[1::2] / 2
        pair_count = positives.sum() * negatives.sum()
        return (positives * outscored_negatives).sum() / (pair_count or math.nan)
