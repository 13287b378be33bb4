"""Mistakes in the method of an evaluation, which the optional sets share."""

from course_lib.i18n import N_
from course_lib.questions.model import Mistake

TUNED_ON_TEST = Mistake(
    N_("Threshold tuned on the test data"),
    N_(
        "A threshold chosen on the test data looks better there than it is. Choose on the "
        "validation data, and use the test data only to measure."
    ),
)
REPORTED_ON_VALIDATION = Mistake(
    N_("Reported the result on the validation data"),
    N_(
        "That result comes from the validation data, which you have already used to make "
        "choices. Which data has not been used yet?"
    ),
)
NO_INTERVAL = Mistake(
    N_("Estimate without an interval"),
    N_(
        "An estimate alone does not say how sure it is. Give it with a low end and a high end. "
        "If the bootstrap gives a precision or recall two equal ends, use the Wilson interval."
    ),
)
WRONG_TRIALS = Mistake(
    N_("Used the size of the test set as n"),
    N_(
        "In a Wilson interval, n is the denominator of the metric, not the size of the test "
        "set. Which items is this metric a share of?"
    ),
)
UNPAIRED = Mistake(
    N_("Did not compare the models on the same resample"),
    N_(
        "Both models were tested on the same items. Measure both on the same resample and "
        "subtract there, before you sort or summarise anything."
    ),
)
GAP_REVERSED = Mistake(
    N_("Reversed the sign of the gap between the models"),
    N_("Subtract A's result from B's, so that the gap is positive when B is the better model."),
)
LUCK_AS_LEAD = Mistake(
    N_("Called a model better though the interval includes zero"),
    N_(
        "If the interval for a gap includes zero, the data cannot tell which model is better, "
        "however large the estimate is."
    ),
)
LEAD_OVERLOOKED = Mistake(
    N_("Missed a gap whose interval leaves out zero"),
    N_(
        "A gap need not be large to be clear. What matters is whether its whole interval lies "
        "on one side of zero."
    ),
)
