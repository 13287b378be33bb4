"""Weights give scikit-learn's results, and a whole-number weight is that many copies."""

from functools import partial

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics as sk

import course_lib as cl
from tests.metrics.strategies import approx, ignore_user_warnings, rows, seeded

pytestmark = ignore_user_warnings
LABEL, SCORE = st.integers(0, 1), st.integers(0, 8).map(lambda n: n / 8)
WEIGHT = st.just(0.0) | st.floats(0.01, 100)
RATES = {
    cl.accuracy: sk.accuracy_score,
    cl.precision: partial(sk.precision_score, zero_division=np.nan),
    cl.recall: partial(sk.recall_score, zero_division=np.nan),
    cl.f1: partial(sk.f1_score, zero_division=np.nan),
    partial(cl.f_beta, beta=2): partial(sk.fbeta_score, beta=2, zero_division=np.nan),
}


def has_both_classes(labels, weights):
    return len(set(labels[weights > 0])) == 2


@seeded
@given(rows(LABEL, LABEL, WEIGHT))
def test_the_matrix_and_its_rates(data):
    *labels, weights = data
    assume(weights.any())
    m = cl.confusion_matrix(*labels, sample_weight=weights)
    expected = sk.confusion_matrix(*labels, labels=[1, 0], sample_weight=weights)
    assert [m.tp, m.fn, m.fp, m.tn] == pytest.approx(expected.ravel())
    for ours, theirs in RATES.items():
        assert ours(*labels, sample_weight=weights) == approx(
            theirs(*labels, sample_weight=weights)
        )


@seeded
@given(rows(LABEL, LABEL, WEIGHT), st.booleans())
def test_mcc_and_balanced_accuracy_are_scikit_learn_s_or_undefined(data, weighted):
    y_true, y_pred, weights = data
    assume(weights.any())
    options = {"sample_weight": weights} if weighted else {}
    actual, predicted = (has_both_classes(y, weights + (not weighted)) for y in (y_true, y_pred))
    mcc = sk.matthews_corrcoef(y_true, y_pred, **options) if actual and predicted else np.nan
    balanced = sk.balanced_accuracy_score(y_true, y_pred, **options) if actual else np.nan
    assert cl.mcc(y_true, y_pred, **options) == pytest.approx(mcc, abs=1e-8, nan_ok=True)
    assert cl.balanced_accuracy(y_true, y_pred, **options) == approx(balanced)


@seeded
@given(rows(LABEL, SCORE, WEIGHT))
def test_the_curves_and_their_areas(data):
    *ranking, weights = data
    assume(has_both_classes(ranking[0], weights))
    options = {"sample_weight": weights}
    precision, recall, thresholds = sk.precision_recall_curve(*ranking, **options)
    curve = cl.pr_curve(*ranking, **options)
    assert curve.thresholds.tolist() == thresholds[::-1].tolist()
    assert (curve.precision, curve.recall) == (approx(precision[-2::-1]), approx(recall[-2::-1]))
    fpr, tpr, _thresholds = sk.roc_curve(*ranking, drop_intermediate=False, **options)
    roc = cl.roc_curve(*ranking, **options)
    assert (roc.fpr, roc.tpr) == (approx(fpr[1:]), approx(tpr[1:]))
    average_precision = sk.average_precision_score(*ranking, **options)
    assert cl.average_precision(*ranking, **options) == approx(average_precision)
    assert cl.roc_auc(*ranking, **options) == approx(sk.roc_auc_score(*ranking, **options))


@seeded
@given(rows(st.integers(0, 3), st.integers(0, 3), st.floats(0.01, 100)))
def test_many_classes(data):
    *labels, weights = data
    matrix = cl.class_matrix(*labels, sample_weight=weights)
    assert matrix.counts == pytest.approx(sk.confusion_matrix(*labels, sample_weight=weights))
    expected = sk.f1_score(*labels, average="weighted", sample_weight=weights)
    assert matrix.average("f1", "weighted") == approx(expected)


@seeded
@given(rows(LABEL, SCORE, st.integers(0, 3)))
def test_integer_weights_equal_repeated_rows(data):
    *ranking, weights = data
    assume((ranking[0] * weights).any())
    copies = [column.repeat(weights) for column in ranking]
    assert cl.pr_auc(*ranking, sample_weight=weights) == approx(cl.pr_auc(*copies))
    for choose in [
        cl.threshold_for_f_beta,
        partial(cl.threshold_for_recall, recall=0.5),
        partial(cl.threshold_for_precision, precision=0),
        partial(cl.threshold_for_cost, fp_cost=1, fn_cost=2),
    ]:
        assert choose(*ranking, sample_weight=weights) == choose(*copies)


@pytest.mark.parametrize("weight", [1e-9, 0.1, 1e12])
def test_pr_auc_interpolates_with_extreme_weights(weight):
    y_true, scores = [1] * 5 + [1] * 50 + [0] * 900, [1] * 5 + [0] * 950
    weighted = cl.pr_auc(y_true, scores, sample_weight=[weight] * len(y_true))
    assert weighted == pytest.approx(cl.pr_auc(y_true, scores), abs=0.005)
