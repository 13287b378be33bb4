"""Wall-clock timing of a call, for the benchmarks of the metrics."""

import statistics
import time
from collections.abc import Callable
from typing import Any


def time_call(call: Callable[[], Any]) -> float:
    """Return the duration of one call in seconds."""
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def time_median(call: Callable[[], Any], budget: float) -> float:
    """Return the median of about `budget` seconds of calls, at least three, after a warm-up."""
    repeats = max(3, int(budget / time_call(call)))
    return statistics.median(time_call(call) for _repeat in range(repeats))
