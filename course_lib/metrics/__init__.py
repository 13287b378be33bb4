"""The course's metrics, in numpy alone.

Read confusion.py first, then rates.py, thresholds.py, curves.py and ranking.py. After the lecture
come calibration.py, intervals.py, many_classes.py, groups.py, retrieval.py and prevalence.py.
inputs/ checks what is passed in, resampling.py makes the bootstrap fast, and tables.py is display.
"""
# ruff: noqa: F401

from course_lib.metrics.calibration import Reliability, reliability
from course_lib.metrics.confusion import (
    ConfusionMatrix,
    accuracy,
    balanced_accuracy,
    confusion_matrix,
    f1,
    f_beta,
    mcc,
    precision,
    recall,
)
from course_lib.metrics.curves import PRCurve, ROCCurve, pr_curve, roc_curve
from course_lib.metrics.groups import GroupMatrices, evaluate_by_group
from course_lib.metrics.intervals import (
    Interval,
    bootstrap_interval,
    bootstrap_samples,
    paired_bootstrap,
    wilson_interval,
)
from course_lib.metrics.many_classes import ClassMatrix, class_matrix
from course_lib.metrics.prevalence import estimate_prevalence
from course_lib.metrics.ranking import average_precision, pr_auc, precision_at_k, roc_auc
from course_lib.metrics.rates import harmonic_mean, precision_from_rates
from course_lib.metrics.retrieval import RetrievalResult, evaluate_retrieval
from course_lib.metrics.thresholds import (
    OperatingPoint,
    predict,
    threshold_for_cost,
    threshold_for_f_beta,
    threshold_for_precision,
    threshold_for_recall,
)
from course_lib.metrics.undefined import UndefinedMetricWarning, allow_undefined

__all__ = [name for name, value in globals().items() if callable(value)]
