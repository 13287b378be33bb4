"""Our numbers equal scikit-learn's and SciPy's wherever both define one, ties included."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve

import course_lib as cl
from tests.metrics.strategies import (
    approx,
    ignore_user_warnings,
    predictions,
    rankings,
    rankings_of_both_classes,
    rankings_with_positives,
    rows,
    seeded,
)

pytestmark = ignore_user_warnings


@seeded
@given(predictions, st.sampled_from([0, 1]), st.sampled_from([0.1, 0.5, 1, 2, 7]))
def test_counts_and_their_metrics(data, pos_label, beta):
    matrix = cl.confusion_matrix(*data, pos_label=pos_label)
    expected = sk.confusion_matrix(*data, labels=[pos_label, 1 - pos_label])
    assert [[matrix.tp, matrix.fn], [matrix.fp, matrix.tn]] == expected.tolist()
    options = {"pos_label": pos_label, "zero_division": np.nan}
    assert cl.accuracy(*data) == approx(sk.accuracy_score(*data))
    assert cl.precision(*data, pos_label=pos_label) == approx(sk.precision_score(*data, **options))
    assert cl.recall(*data, pos_label=pos_label) == approx(sk.recall_score(*data, **options))
    assert cl.f1(*data, pos_label=pos_label) == approx(sk.f1_score(*data, **options))
    f_beta = sk.fbeta_score(*data, beta=beta, **options)
    assert cl.f_beta(*data, beta, pos_label=pos_label) == approx(f_beta)


@seeded
@given(predictions)
def test_cohen_kappa(data):
    expected = sk.cohen_kappa_score(*data, labels=[0, 1])
    assert cl.confusion_matrix(*data).cohen_kappa == approx(expected)


@seeded
@given(rankings_with_positives)
def test_pr_curve_and_average_precision(data):
    precision, recall, thresholds = sk.precision_recall_curve(*data)
    curve = cl.pr_curve(*data)
    assert curve.thresholds.tolist() == thresholds[::-1].tolist()
    assert curve.precision == approx(precision[-2::-1])
    assert curve.recall == approx(recall[-2::-1])
    assert cl.average_precision(*data) == approx(sk.average_precision_score(*data))


@seeded
@given(rankings_of_both_classes)
def test_roc_curve_and_area(data):
    fpr, tpr, thresholds = sk.roc_curve(*data, drop_intermediate=False)
    curve = cl.roc_curve(*data)
    assert curve.thresholds.tolist() == thresholds[1:].tolist()
    assert curve.fpr == approx(fpr[1:])
    assert curve.tpr == approx(tpr[1:])
    assert cl.roc_auc(*data) == approx(sk.roc_auc_score(*data))


@seeded
@given(rankings, st.integers(1, 12))
def test_reliability(data, bins):
    positive_rate, mean_score = calibration_curve(*data, n_bins=bins, strategy="uniform")
    table = cl.reliability(*data, bins)
    assert table.positive_rate == approx(positive_rate)
    assert table.mean_score == approx(mean_score)
    assert table.count.sum() == len(data[0])


@seeded
@given(st.lists(st.just(0.0) | st.floats(1e-6, 1e6), min_size=1))
def test_harmonic_mean(values):
    assert cl.harmonic_mean(values) == pytest.approx(stats.hmean(values), rel=1e-12)


@seeded
@given(st.integers(0, 500), st.integers(0, 500), st.floats(0.5, 0.999))
def test_wilson_interval(successes, failures, confidence):
    trials = max(successes + failures, 1)
    expected = stats.binomtest(successes, trials).proportion_ci(confidence, method="wilson")
    interval = cl.wilson_interval(successes, trials, confidence)
    assert interval == approx((successes / trials, expected.low, expected.high))


@seeded
@given(
    rows(st.integers(-1, 3), st.integers(-1, 3)),
    st.sampled_from(["macro", "micro", "weighted"]),
    st.sampled_from([int, float, str, object]),
)
def test_many_classes(data, kind, dtype):
    matrix = cl.class_matrix(*(column.astype(dtype) for column in data))
    assert matrix.counts.tolist() == sk.confusion_matrix(*data).tolist()
    assert matrix.accuracy == approx(sk.accuracy_score(*data))
    # Where the value for 0/0 changes scikit-learn's average, ours is undefined.
    low, high = (
        sk.precision_recall_fscore_support(*data, average=kind, zero_division=zero_division)
        for zero_division in (0, 1)
    )
    for metric, a, b in zip(["precision", "recall", "f1"], low, high, strict=False):
        assert matrix.average(metric, kind) == approx(a if a == b else np.nan)


def test_a_large_ranking_loses_no_accuracy():
    rng = np.random.default_rng(0)
    y_true = rng.random(200_000) < 0.1
    scores = (rng.normal(size=len(y_true)) + y_true).round(4)
    assert cl.average_precision(y_true, scores) == approx(
        sk.average_precision_score(y_true, scores)
    )
    assert cl.roc_auc(y_true, scores) == approx(sk.roc_auc_score(y_true, scores))
