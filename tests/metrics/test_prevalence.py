"""estimate_prevalence corrects for the classifier's errors, and its 95% interval covers 95%."""

import numpy as np
import pytest

import course_lib as cl
from tests.metrics.simulations import measure_prevalence_coverage

# Sensitivity 0.9 and specificity 0.8.
Y_TRUE, Y_PRED = np.repeat([1, 0], 100), np.repeat([1, 0, 1, 0], [90, 10, 20, 80])


@pytest.mark.parametrize("unlabeled_count", [300, 5000])
@pytest.mark.parametrize("labeled_prevalence", [0.25, 0.7])
def test_coverage_is_near_95_percent(unlabeled_count, labeled_prevalence):
    assert 0.93 <= measure_prevalence_coverage(1500, unlabeled_count, labeled_prevalence) <= 0.97


@pytest.mark.parametrize("prevalence", [0, 0.1, 0.7, 1])
def test_estimate_inverts_the_expected_flag_rate(prevalence):
    flagged = np.arange(1000) < round(900 * prevalence + 200 * (1 - prevalence))
    estimate, low, high = cl.estimate_prevalence(Y_TRUE, Y_PRED, flagged)
    assert estimate == pytest.approx(prevalence)
    assert 0 <= low <= estimate <= high <= 1 and low < high


def test_string_labels_and_boolean_predictions_give_the_same_interval():
    names, unlabeled = np.array(["pass", "fail"]), np.repeat([1, 0], [40, 60])
    expected = cl.estimate_prevalence(Y_TRUE, Y_PRED, unlabeled)
    for predictions in (names[unlabeled], unlabeled == 1):
        actual = cl.estimate_prevalence(names[Y_TRUE], names[Y_PRED], predictions, pos_label="fail")
        assert actual == expected


def test_lower_confidence_narrows_the_interval():
    wide, narrow = (
        cl.estimate_prevalence(Y_TRUE, Y_PRED, [0, 1] * 50, confidence=level)
        for level in (0.95, 0.5)
    )
    assert wide.low < narrow.low < narrow.high < wide.high


@pytest.mark.parametrize(
    ("y_true", "y_pred", "unlabeled", "message"),
    [
        (Y_TRUE, 1 - Y_PRED, [0, 1], "better than chance: it flags 10 of 100 positives and 80"),
        (Y_TRUE, [1] * 200, [0, 1], "better than chance"),
        (Y_TRUE, np.repeat([1, 0, 1, 0], [53, 47, 48, 52]), [0, 1], "better than chance"),
        ([1, 1], [1, 0], [0, 1], "only one class"),
        (Y_TRUE, Y_PRED, [0.2, 0.9], "y_pred_unlabeled must hold labels"),
        (Y_TRUE, Y_PRED, ["yes", "no"], "y_pred_unlabeled name the classes differently"),
        (Y_TRUE, Y_PRED, [], "y_pred_unlabeled is empty"),
    ],
)
def test_invalid_input_raises_an_error_that_names_the_cause(y_true, y_pred, unlabeled, message):
    with pytest.raises(ValueError, match=message):
        cl.estimate_prevalence(y_true, y_pred, unlabeled)


def test_flag_rate_far_below_the_false_positive_rate_warns():
    with pytest.warns(UserWarning, match="why 1.0% of y_pred_unlabeled"):
        assert cl.estimate_prevalence(Y_TRUE, Y_PRED, np.arange(1000) < 10).estimate == 0
