"""The helper library of the course. Each part loads when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from course_lib.i18n import set_language as set_language

if TYPE_CHECKING:
    from course_lib.explorers.threshold import explore_threshold as explore_threshold
    from course_lib.metrics import *  # noqa: F403
    from course_lib.plots.curves import plot_pr_curves as plot_pr_curves
    from course_lib.plots.many_classes import plot_class_matrix as plot_class_matrix
    from course_lib.plots.many_classes import plot_class_scores as plot_class_scores
    from course_lib.plots.matrix import plot_confusion_matrix as plot_confusion_matrix
    from course_lib.plots.reliability import plot_reliability as plot_reliability
    from course_lib.plots.roc import plot_roc_curve as plot_roc_curve
    from course_lib.plots.thresholds import plot_metrics_by_threshold as plot_metrics_by_threshold
    from course_lib.questions import check as check
    from course_lib.questions import hint as hint
    from course_lib.questions import practice as practice
    from course_lib.questions import progress as progress

_LAZY_IMPORTS = {
    "check": "course_lib.questions",
    "hint": "course_lib.questions",
    "practice": "course_lib.questions",
    "progress": "course_lib.questions",
    "explore_threshold": "course_lib.explorers.threshold",
    "plot_class_matrix": "course_lib.plots.many_classes",
    "plot_class_scores": "course_lib.plots.many_classes",
    "plot_confusion_matrix": "course_lib.plots.matrix",
    "plot_metrics_by_threshold": "course_lib.plots.thresholds",
    "plot_pr_curves": "course_lib.plots.curves",
    "plot_reliability": "course_lib.plots.reliability",
    "plot_roc_curve": "course_lib.plots.roc",
}


def __getattr__(name: str) -> Any:
    module = import_module(_LAZY_IMPORTS.get(name, "course_lib.metrics"))
    if name == "__all__":
        return ["set_language", *module.__all__]
    if name in _LAZY_IMPORTS or name in module.__all__:
        globals()[name] = getattr(module, name)
    if name not in globals():  # Importing a subpackage, such as `metrics`, has defined it.
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return globals()[name]


def __dir__() -> list[str]:
    return [*__getattr__("__all__"), *_LAZY_IMPORTS]
