"""Settings for nbval, which reruns every built notebook and compares its text outputs."""

import matplotlib
import pytest
from nbval.kernel import RunningKernel

# Windows and macOS would open windows. MPLBACKEND would also reach the notebooks' kernels.
matplotlib.use("agg")


def _execute_with_history(kernel: RunningKernel, source: str, allow_stdin: bool = False) -> str:
    # IPython looks in its history for the semicolon that hides a cell's value. nbval keeps none.
    return kernel.kc.execute(source, allow_stdin=allow_stdin, stop_on_error=False)


RunningKernel.execute_cell_input = _execute_with_history


def pytest_collectstart(collector: pytest.Collector) -> None:
    # Built notebooks keep one copy of each picture; every HTML output has a plain-text twin.
    if collector.path.suffix == ".ipynb":
        collector.skip_compare += ("text/html",)
