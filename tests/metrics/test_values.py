"""Known answers, undefined values and what a notebook shows."""

import itertools
import math
import re
import subprocess
import sys
import warnings

import numpy as np
import pytest
from hypothesis import given

import course_lib as cl
from course_lib.i18n import using_language
from tests.metrics.strategies import approx, rankings_with_positives, seeded

KIT = cl.ConfusionMatrix(tp=6, fn=1, fp=2, tn=11)


def test_the_lectures_numbers():
    assert (KIT.precision, KIT.recall, KIT.f1, KIT.specificity) == (6 / 8, 6 / 7, 0.8, 11 / 13)
    assert cl.harmonic_mean([40, 60]) == 48
    assert round(cl.harmonic_mean([1, 0.01]), 4) == 0.0198
    self_tests = [cl.precision_from_rates(0.9, 0.99, share) for share in (0.01, 0.03, 0.1)]
    assert np.round(self_tests, 3).tolist() == [0.476, 0.736, 0.909]


def test_one_is_the_positive_class():
    assert cl.recall([1, 1, 1, 0, 0], [1, 0, 0, 0, 0]) == 1 / 3


def test_one_class_still_gives_four_cells():
    assert cl.confusion_matrix([0] * 3, [0] * 3) == cl.ConfusionMatrix(tp=0, fn=0, fp=0, tn=3)


def test_f1_is_zero_when_positives_exist_and_none_is_flagged():
    assert cl.f1([1, 0, 0, 1], [0] * 4) == 0


@pytest.mark.parametrize(("beta", "limit"), [(0, 6 / 8), (1e200, 6 / 7), (math.inf, 6 / 7)])
def test_f_beta_runs_from_precision_to_recall(beta, limit):
    assert KIT.f_beta(beta) == limit


def test_tied_scores_share_one_curve_point():
    assert cl.average_precision([1] + [0] * 9, [0.3] * 10) == approx(0.1)
    assert cl.average_precision([0, 1, 0, 0, 1], [0.7] * 4 + [0.1]) == approx(0.325)
    assert cl.precision_at_k([1, 1, 0, 0], [0.9, 0.5, 0.5, 0.5], 2) == approx(2 / 3)


@pytest.mark.parametrize("k", range(1, 7))
def test_precision_at_k_is_the_mean_over_every_way_to_break_ties(k):
    items = list(zip([3, 2, 2, 2, 1, 1], [0, 1, 0, 1, 1, 0], strict=True))
    orders = [sorted(order, key=lambda item: -item[0]) for order in itertools.permutations(items)]
    scores, y_true = zip(*items, strict=True)
    assert cl.precision_at_k(y_true, scores, k) == approx(np.array(orders)[:, :k, 1].mean())


def test_davis_and_goadrichs_example():
    y_true = np.repeat([1, 1, 0], [9, 424, 56_164])
    scores = np.repeat([1, 0], [9, 424 + 56_164])
    assert round(cl.pr_auc(y_true, scores), 3) == 0.030
    assert round(cl.average_precision(y_true, scores), 3) == 0.028


@seeded
@given(rankings_with_positives)
def test_pr_auc_equals_trapezoids_through_the_interpolated_counts(data):
    curve = cl.pr_curve(*data)
    counts = list(zip([0, *curve.tp], [0, *curve.fp], strict=True))
    points = []
    for (tp, fp), (next_tp, next_fp) in itertools.pairwise(counts):
        steps = max(next_tp - tp, 1) + 1
        points += np.linspace([tp, fp], [next_tp, next_fp], steps)[1:].tolist()
    tp, fp = np.transpose(points)
    precision = tp / (tp + fp)
    area = np.trapezoid([precision[0], *precision], [0, *tp / curve.positives])
    assert cl.pr_auc(*data) == approx(area)


UNDEFINED = [
    (lambda: cl.precision([1, 0, 0, 1], [0] * 4), "nothing was predicted positive"),
    (lambda: cl.recall([0, 0], [1, 0]), "no item is actually positive"),
    (lambda: cl.f1([0] * 3, [0] * 3), "actually positive or predicted positive"),
    (lambda: cl.f_beta([0], [0], 2), "actually positive or predicted positive"),
    (lambda: cl.confusion_matrix([1], [1]).specificity, "no item is actually negative"),
    (lambda: cl.ConfusionMatrix(0, 0, 0, 0).accuracy, "no items"),
    (lambda: cl.average_precision([0] * 3, [0.2, 0.5, 0.9]), "no item is actually positive"),
    (lambda: cl.pr_auc([0, 0], [0.2, 0.5]), "no item is actually positive"),
    (lambda: cl.roc_auc([1, 1], [0.2, 0.5]), "one class"),
    (lambda: cl.pr_curve([0, 0], [0.2, 0.5]).recall, "no item is actually positive"),
    (lambda: cl.roc_curve([1, 1], [0.2, 0.5]).fpr, "no item is actually negative"),
    (lambda: cl.precision_from_rates(0.9, 1, 0), "nothing was predicted positive"),
    (lambda: cl.wilson_interval(0, 0), "no trials"),
    (lambda: cl.bootstrap_interval(cl.precision, [1, 0], [0, 0]), "nothing was predicted"),
    (lambda: cl.class_matrix(["a", "b"], ["a", "a"]).average("precision", "macro"), "'b'"),
]


@pytest.mark.parametrize(("compute", "reason"), UNDEFINED)
def test_undefined_is_nan_with_one_warning_at_the_callers_line(compute, reason):
    with pytest.warns(cl.UndefinedMetricWarning, match=reason) as caught:
        assert np.isnan(compute()).all()
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(("compute", "reason"), UNDEFINED)
def test_allow_undefined_is_silent_only_inside_its_block(compute, reason):
    with warnings.catch_warnings(action="error"):
        with cl.allow_undefined():
            assert np.isnan(compute()).all()
        with pytest.raises(cl.UndefinedMetricWarning, match=reason):
            compute()


def extract_table_text(matrix):
    return re.findall(r">([^<]+)<", matrix._repr_html_())


def test_the_table_has_actual_rows_and_the_positive_class_first():
    assert extract_table_text(KIT) == [
        *["Predicted", "Positive", "Negative", "Actual"],
        *["Positive", "TP = 6", "FN = 1"],
        *["Negative", "FP = 2", "TN = 11"],
    ]


def test_tables_warnings_and_errors_are_translated():
    with using_language("ko"):
        assert "양성" in extract_table_text(KIT)
        with pytest.warns(cl.UndefinedMetricWarning, match="정밀도"):
            cl.precision([1], [0])
        with pytest.raises(ValueError, match="결측값"):
            cl.predict([None])


def test_table_escapes_class_names():
    assert "&lt;b&gt;" in extract_table_text(cl.class_matrix(["<b>", "x"], ["x", "x"]))


def test_large_matrix_falls_back_to_plain_text():
    assert cl.class_matrix(range(60), range(60))._repr_html_() is None


def test_labels_set_the_order_and_may_add_an_absent_class():
    matrix = cl.class_matrix(["a", "b", "b"], ["a", "a", "b"], labels=["b", "c", "a"])
    assert matrix.labels == ("b", "c", "a")
    assert matrix.counts.tolist() == [[1, 0, 1], [0, 0, 0], [0, 0, 1]]
    assert matrix.one_vs_rest("b") == cl.ConfusionMatrix(tp=1, fn=1, fp=0, tn=1)
    assert matrix.average("recall", "weighted") == approx(2 / 3)


def test_importing_a_metric_loads_only_numpy():
    script = (
        "import sys; before = set(sys.modules); from course_lib import f1;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    public = {name for name in loaded - sys.stdlib_module_names if not name.startswith("_")}
    assert public == {"course_lib", "numpy"}
