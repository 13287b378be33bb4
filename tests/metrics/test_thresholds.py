"""A chosen threshold is the best one by exhaustive search, and `predict` reproduces it."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import course_lib as cl
from tests.metrics.strategies import rankings, rankings_with_positives, seeded

tenths = st.integers(1, 10).map(lambda n: Fraction(n, 10))


def get_operating_point(y_true, scores, threshold):
    return cl.OperatingPoint(threshold, cl.confusion_matrix(y_true, cl.predict(scores, threshold)))


def list_points_descending(y_true, scores):
    return [
        get_operating_point(y_true, scores, score) for score in sorted(set(scores), reverse=True)
    ]


def test_a_score_equal_to_the_threshold_is_flagged_unless_strict():
    assert cl.predict([0.2, 0.7, 0.9], 0.7).tolist() == [False, True, True]
    assert cl.predict(np.float32([0.2, 0.7, 0.9]), 0.7).tolist() == [False, True, True]
    assert cl.predict([0.2, 0.7, 0.9], 0.7, strict=True).tolist() == [False, False, True]


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("threshold", [-math.inf, -0.5, 2, 2.5, 2.0**53, 2**53 + 1, 1e30, math.inf])
def test_integer_scores_are_compared_exactly(threshold, strict):
    scores = [-1, 0, 2, 3, 2**53, 2**53 + 1]
    expected = [score > threshold if strict else score >= threshold for score in scores]
    assert cl.predict(scores, threshold, strict=strict).tolist() == expected


@seeded
@given(rankings_with_positives, st.sampled_from([Fraction(1, 2), 1, 2, 3]))
def test_best_f_beta(data, beta):
    def exact(point):
        hits = (1 + beta**2) * point.matrix.tp
        return Fraction(hits) / (hits + beta**2 * point.matrix.fn + point.matrix.fp)

    assert cl.threshold_for_f_beta(*data, beta) == max(list_points_descending(*data), key=exact)


@seeded
@given(rankings_with_positives, tenths.map(float))
def test_required_recall(data, recall):
    enough = [point for point in list_points_descending(*data) if point.matrix.recall >= recall]
    best = max(enough, key=lambda point: (point.matrix.precision, point.matrix.recall))
    assert cl.threshold_for_recall(*data, recall) == best


@seeded
@given(rankings_with_positives, tenths.map(float))
def test_required_precision(data, share_of_best):
    points = list_points_descending(*data)
    precision = share_of_best * max(point.matrix.precision for point in points)
    enough = [point for point in points if point.matrix.precision >= precision]
    best = max(enough, key=lambda point: (point.matrix.recall, point.matrix.precision))
    assert cl.threshold_for_precision(*data, precision) == best


@seeded
@given(rankings, tenths, tenths)
def test_least_cost_includes_flagging_nobody(data, fp_cost, fn_cost):
    points = [get_operating_point(*data, math.inf), *list_points_descending(*data)]
    best = min(points, key=lambda point: fp_cost * point.matrix.fp + fn_cost * point.matrix.fn)
    assert cl.threshold_for_cost(*data, fp_cost=fp_cost, fn_cost=fn_cost) == best


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "scores",
    [
        *(np.array([0.9, 0.7, 0.3, 0.1], dtype) for dtype in ["f2", "f4", "f8", np.longdouble]),
        np.float32(0.7) + np.spacing(np.float32(0.7)) * np.float32([3, 2, 1, 0]),
        np.array([4, 3, 2, 1], dtype=np.int64) + 2**62,
        np.uint64([4, 3, 2, 1]) + 2**63,
        [Fraction(n, 7) for n in (4, 3, 2, 1)],
        [True, True, False, False],
    ],
)
def test_predict_reproduces_the_reported_point_for_any_type_of_score(scores):
    y_true = [0, 1, 0, 0]
    for point in [
        cl.threshold_for_f_beta(y_true, scores),
        cl.threshold_for_recall(y_true, scores, 1),
        cl.threshold_for_precision(y_true, scores, 0.5),
        cl.threshold_for_cost(y_true, scores, fp_cost=1, fn_cost=9),
    ]:
        assert point.matrix == cl.ConfusionMatrix(tp=1, fn=0, fp=1, tn=2)
        assert get_operating_point(y_true, scores, point.threshold) == point
    nobody = cl.threshold_for_cost(y_true, scores, fp_cost=9, fn_cost=1)
    assert nobody == get_operating_point(y_true, scores, math.inf)
