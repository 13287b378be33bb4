"""Imports libraries before any notebook runs, so that forked workers share the work."""

import gc
import importlib
from collections.abc import Callable, Iterable


def _draw_figure() -> None:
    import matplotlib.pyplot as plt

    plt.close(plt.subplots()[0])


def _validate_array() -> None:
    from sklearn.utils import indexable

    indexable([0])


# First calls that fill a library's caches: its backend and fonts, or its list of plugins.
_WARM_UPS: dict[str, Callable[[], None]] = {
    "matplotlib.pyplot": _draw_figure,
    "sklearn.linear_model": _validate_array,
}


def preload_modules(modules: Iterable[str]) -> None:
    gc.disable()  # Imports make many objects and little garbage.
    for module in modules:
        importlib.import_module(module)
        if warm_up := _WARM_UPS.pop(module, None):
            warm_up()
    gc.freeze()  # A forked worker's collector would otherwise copy every page that it visits.
    gc.enable()
