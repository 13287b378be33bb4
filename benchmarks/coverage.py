"""How often the 95% intervals hold the true value, in seeded simulations.

uv run python -m benchmarks.coverage
uv run --with judgy python -m benchmarks.coverage --judgy-trials 100
"""

from itertools import product
from typing import Any

import numpy as np
import typer
from rich.console import Console
from rich.table import Table

import course_lib
from tests.metrics.simulations import measure_grouped_coverage, measure_prevalence_coverage


def estimate_with_judgy(*columns: np.ndarray) -> Any:
    """Return judgy's interval, after checking that its point estimate equals ours."""
    import judgy

    arguments = (column.astype(int) for column in columns)
    interval = judgy.estimate_success_rate(*arguments, bootstrap_iterations=1000)
    np.testing.assert_allclose(interval[0], course_lib.estimate_prevalence(*columns).estimate)
    return interval


def main(trials: int = 1000, judgy_trials: int = 0) -> None:
    """Print the coverage of the grouped bootstrap, and of `estimate_prevalence`."""
    grouped = Table("metric", "groups=", "rows", title="60 patients of 15 rows")
    for metric in (course_lib.accuracy, course_lib.f1, course_lib.average_precision):
        shares = (measure_grouped_coverage(metric, trials, use_groups=use) for use in (True, False))
        grouped.add_row(metric.__name__, *(f"{share:.1%}" for share in shares))
    prevalence = Table(
        *("unlabeled items", "labeled prevalence", "estimate_prevalence", "judgy"),
        title="Prevalence 0.7; 200 labels; sensitivity 0.9, specificity 0.8",
    )
    for setting in product([300, 5000], [0.25, 0.5, 0.7]):
        shares = [measure_prevalence_coverage(5 * trials, *setting)]
        if judgy_trials:
            shares.append(measure_prevalence_coverage(judgy_trials, *setting, estimate_with_judgy))
        prevalence.add_row(*map(str, setting), *(f"{share:.1%}" for share in shares))
    Console().print(grouped, prevalence)


if __name__ == "__main__":
    typer.run(main)
