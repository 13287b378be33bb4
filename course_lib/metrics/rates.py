"""Arithmetic on rates: their harmonic mean, and precision by Bayes' rule."""

import numpy as np
from numpy.typing import ArrayLike

from course_lib.metrics.inputs.arguments import as_number, as_proportion
from course_lib.metrics.inputs.numbers import as_numbers
from course_lib.metrics.undefined import NO_PRECISION, divide


def harmonic_mean(values: ArrayLike) -> float:
    """The reciprocal of the mean of the reciprocals. It is 0 if any value is 0.

    >>> harmonic_mean([40, 60])
    48.0
    """
    rates = as_numbers(values, "values").astype(float)
    if as_number(rates.min(), "min(values)", low=0) == 0:
        return 0.0
    # Any unit gives the same mean. This one rounds less: 48.0, not 47.99999999999999.
    unit = rates.max()
    reciprocals = unit / rates
    return float(unit / np.mean(reciprocals))


def precision_from_rates(sensitivity: float, specificity: float, prevalence: float) -> float:
    """The precision of a test when a share `prevalence` of those tested is positive.

    >>> round(precision_from_rates(0.90, 0.99, prevalence=0.01), 3)
    0.476
    """
    prevalence = as_proportion(prevalence, "prevalence")
    true_positives = as_proportion(sensitivity, "sensitivity") * prevalence
    false_positives = (1 - as_proportion(specificity, "specificity")) * (1 - prevalence)
    return divide(true_positives, true_positives + false_positives, NO_PRECISION)
