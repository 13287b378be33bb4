"""Time course_lib's metrics against scikit-learn, rapidstats and scors, with peak memory.

Run it on an idle machine. The two peers have no wheels for Python 3.15.

    uv run --no-project --python 3.13 --with rapidstats,scors,pyarrow,scikit-learn,typer \\
        python -m benchmarks.metrics [--quick]
"""

import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd
import rapidstats.metrics as rapidstats
import scors
import typer
from rich.console import Console
from rich.table import Table
from sklearn import metrics as sklearn

import course_lib
from benchmarks.timing import time_call, time_median

PREVALENCE = 0.1
LIBRARIES = ["course_lib", "scikit-learn", "rapidstats", "scors"]
ON_PREDICTIONS = {
    "counts": [course_lib.confusion_matrix, sklearn.confusion_matrix, rapidstats.confusion_matrix],
    "F1": [course_lib.f1, sklearn.f1_score, lambda *data: rapidstats.confusion_matrix(*data).fbeta],
}
ON_SCORES = {
    "average precision": [
        course_lib.average_precision,
        sklearn.average_precision_score,
        rapidstats.average_precision,
        lambda *data: scors.average_precision(*map(np.asarray, data)),
    ],
    "PR curve": [
        course_lib.pr_curve,
        sklearn.precision_recall_curve,
        partial(rapidstats.confusion_matrix_at_thresholds, metrics=["precision", "tpr"]),
    ],
}
CONTAINERS = {"array": np.asarray, "list": np.ndarray.tolist, "series": pd.Series}


def simulate_items(items: int, dtype: str = "int64") -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return labels, predictions and distinct scores."""
    rng = np.random.default_rng(0)
    y_true = rng.permutation(items) < PREVALENCE * items
    scores = 1 / (1 + np.exp(2 - 2 * y_true - rng.normal(size=items)))
    return y_true.astype(dtype), (scores >= 0.5).astype(dtype), scores


def measure_peak_megabytes(call: Callable[[], Any]) -> str:
    """Measure what Python and numpy allocate. Rust's allocations are invisible to this."""
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:,.3f}"


def compare_metrics(sizes: list[int], dtype: str, container: str, budget: float) -> Table:
    """Compare every library that offers each metric."""
    table = Table(
        "metric",
        "items",
        *(f"{library} ms" for library in LIBRARIES),
        "× scikit-learn",
        "× faster peer",
        *(f"{library} MB" for library in LIBRARIES[:2]),
        title=f"{dtype} labels, {container} input, {PREVALENCE:.0%} positive; medians",
    )
    for items in sizes:
        y_true, y_pred, scores = map(CONTAINERS[container], simulate_items(items, dtype))
        for metrics, values in [(ON_PREDICTIONS, y_pred), (ON_SCORES, scores)]:
            for name, functions in metrics.items():
                if dtype == "float64":
                    functions = functions[:3]  # scors takes no float labels
                calls = [partial(function, y_true, values) for function in functions]
                ours, baseline, *peers = times = [time_median(call, budget) for call in calls]
                table.add_row(
                    name,
                    f"{items:,}",
                    *(f"{duration * 1000:,.3f}" for duration in times),
                    *["–"] * (len(LIBRARIES) - len(times)),
                    f"{baseline / ours:.1f}",
                    f"{min(peers) / ours:.1f}",
                    *map(measure_peak_megabytes, calls[:2]),
                )
        table.add_section()
    return table


def compare_weighted_metrics(items: int, budget: float) -> Table:
    """Compare the forms with `sample_weight`, and the two metrics for unequal classes."""
    table = Table("metric", "course_lib ms", "scikit-learn ms", "×", title=f"{items:,} weighted")
    y_true, y_pred, scores = simulate_items(items)
    weights = np.random.default_rng(1).uniform(0.1, 2, items)
    for values, functions in [
        *((y_pred, functions) for functions in ON_PREDICTIONS.values()),
        (y_pred, [course_lib.mcc, sklearn.matthews_corrcoef]),
        (y_pred, [course_lib.balanced_accuracy, sklearn.balanced_accuracy_score]),
        *((scores, functions) for functions in ON_SCORES.values()),
        (scores, [course_lib.roc_auc, sklearn.roc_auc_score]),
    ]:
        calls = [partial(each, y_true, values, sample_weight=weights) for each in functions[:2]]
        ours, baseline = (time_median(call, budget) for call in calls)
        figures = (f"{figure:,.1f}" for figure in (ours * 1000, baseline * 1000, baseline / ours))
        table.add_row(functions[0].__name__, *figures)
    return table


def bootstrap_with_loop(
    metric: Callable[..., float], y_true: np.ndarray, values: np.ndarray, resamples: int
) -> np.ndarray:
    """Call `metric` on each resample of the rows."""
    rng = np.random.default_rng(0)
    draws = (rng.integers(len(y_true), size=len(y_true)) for _draw in range(resamples))
    return np.quantile([metric(y_true[rows], values[rows]) for rows in draws], [0.025, 0.975])


def compare_bootstraps(sizes: list[int], resamples: int, budget: float) -> Table:
    """Compare `bootstrap_interval` with a loop over scikit-learn, which is run once."""
    table = Table(
        *["metric", "items", "course_lib ms", "loop ms", "× loop", "course_lib MB"],
        title=f"Bootstrap, {resamples:,} resamples",
    )
    for items in sizes:
        y_true, y_pred, scores = simulate_items(items)
        for name, values in [("F1", y_pred), ("average precision", scores)]:
            metric, sklearn_metric, *_peers = (ON_PREDICTIONS | ON_SCORES)[name]
            call = partial(
                course_lib.bootstrap_interval, metric, y_true, values, resamples=resamples
            )
            ours = time_median(call, budget)
            baseline = time_call(
                partial(bootstrap_with_loop, sklearn_metric, y_true, values, resamples)
            )
            figures = (
                f"{figure:,.1f}" for figure in (ours * 1000, baseline * 1000, baseline / ours)
            )
            table.add_row(name, f"{items:,}", *figures, measure_peak_megabytes(call))
    return table


def compare_grouped_bootstraps(item_count: int, resamples: int, budget: float) -> Table:
    """Compare `groups=` with a loop over scikit-learn that gathers the drawn groups' rows."""
    table = Table(
        *["metric", "groups", "course_lib ms", "loop ms", "× loop"],
        title=f"Grouped bootstrap, {item_count:,} items, {resamples:,} resamples",
    )
    y_true, y_pred, scores = simulate_items(item_count)
    rng = np.random.default_rng(0)

    def run_loop(metric: Callable[..., float], values: np.ndarray, groups: np.ndarray) -> None:
        members = list(pd.Series(groups).groupby(groups).indices.values())
        for _resample in range(resamples):
            drawn = rng.integers(len(members), size=len(members))
            rows = np.concatenate([members[group] for group in drawn.tolist()])
            metric(y_true[rows], values[rows])

    for group_count in (60, item_count // 15):
        groups = rng.permutation(item_count) % group_count
        for name, values in [("F1", y_pred), ("average precision", scores)]:
            metric, sklearn_metric, *_peers = (ON_PREDICTIONS | ON_SCORES)[name]
            call = partial(course_lib.bootstrap_interval, metric, y_true, values, groups=groups)
            ours = time_median(partial(call, resamples=resamples), budget)
            baseline = time_call(partial(run_loop, sklearn_metric, values, groups))
            figures = (
                f"{figure:,.1f}" for figure in (ours * 1000, baseline * 1000, baseline / ours)
            )
            table.add_row(name, f"{group_count:,}", *figures)
    return table


def main(
    quick: Annotated[bool, typer.Option(help="Tiny sizes, to check that the script runs.")] = False,
    items: Annotated[list[int] | None, typer.Option(help="Instead of 100 to 10,000,000.")] = None,
    labels: Literal["int64", "bool", "float64"] = "int64",
    container: Literal["array", "list", "series"] = "array",
    bootstrap: bool = True,
    groups: Annotated[bool, typer.Option(help="Time only the grouped bootstrap.")] = False,
) -> None:
    """Print the comparison tables."""
    console, budget = Console(width=160), 0.01 if quick else 0.3
    if groups:
        item_count, resamples = (1000, 20) if quick else (10**5, 1000)
        console.print(compare_grouped_bootstraps(item_count, resamples, budget))
        return
    sizes = items or [10**power for power in range(2, 4 if quick else 8)]
    console.print(compare_metrics(sizes, labels, container, budget))
    console.print(compare_weighted_metrics(1000 if quick else 10**6, budget))
    if bootstrap:
        sizes, resamples = ([1000], 20) if quick else ([10**4, 10**5], 1000)
        console.print(compare_bootstraps(sizes, resamples, budget))


if __name__ == "__main__":
    typer.run(main)
