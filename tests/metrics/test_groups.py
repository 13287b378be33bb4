"""Grouped items: the bootstrap over whole groups, and one confusion matrix per group."""

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from scipy import stats
from sklearn import metrics as sk

import course_lib as cl
from tests.metrics.simulations import measure_grouped_coverage, simulate_patients
from tests.metrics.strategies import approx


@pytest.mark.parametrize("is_paired", [False, True])
@pytest.mark.parametrize(
    ("metric", "reference", "takes_scores"),
    [
        (cl.f1, sk.f1_score, False),
        (cl.mcc, sk.matthews_corrcoef, False),
        (cl.average_precision, sk.average_precision_score, True),
        (cl.roc_auc, sk.roc_auc_score, True),
        (sk.f1_score, sk.f1_score, False),
    ],
)
def test_each_resample_equals_sklearn_on_the_drawn_groups(
    metric, reference, takes_scores, is_paired
):
    rng = np.random.default_rng(0)
    groups, y_true = rng.integers(12, size=150), rng.random(150) < 0.4
    scores = (rng.normal(size=(1 + is_paired, 150)) + y_true).round(1)
    models = scores if takes_scores else scores > 0.5
    expected, rng = [], np.random.default_rng(7)
    for _resample in range(8):
        rows = np.concatenate([np.flatnonzero(groups == g) for g in rng.integers(12, size=12)])
        values = [reference(y_true[rows], model[rows]) for model in models]
        expected.append(values[1] - values[0] if is_paired else values[0])
    names = [f"patient {group:02}" for group in groups]
    actual = cl.bootstrap_samples(metric, y_true, *models, groups=names, resamples=8, seed=7)
    assert actual == approx(expected)


def test_grouped_interval_covers_where_the_row_interval_does_not():
    assert measure_grouped_coverage(cl.accuracy, 300, use_groups=True) >= 0.92
    assert measure_grouped_coverage(cl.accuracy, 300, use_groups=False) < 0.7


def test_paired_bootstrap_is_the_percentiles_of_the_grouped_samples():
    y_true, scores, groups = simulate_patients(np.random.default_rng(0))
    arguments = cl.f1, y_true, scores > 0, scores > 1
    expected = np.quantile(cl.bootstrap_samples(*arguments, groups=groups), [0.025, 0.975])
    assert cl.paired_bootstrap(*arguments, groups=groups)[1:] == approx(expected)


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        (["a", "a", "a"], "only one group"),
        (["a", "b"], "differ in length"),
        (["a", None, "b"], "missing value at position 1"),
        (pd.to_datetime(["2020", None, "2021"]), "missing value at position 1"),
        (["a", 1, "b"], "one type.*int, str"),
        ([["a", "x"], ["b", "x"], ["c", "x"]], "one group per item"),
        (pd.Series(["a", "b", "c"], index=[2, 1, 0]), "different pandas indexes"),
    ],
)
def test_invalid_groups_raise_an_error_that_names_the_cause(groups, message):
    with pytest.raises(ValueError, match=message):
        cl.bootstrap_interval(cl.f1, pd.Series([1, 0, 1]), [1, 0, 0], groups=groups)


def test_evaluate_by_group_matches_pandas_and_sklearn():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {name: rng.choice(["spam", "ham"], 60) for name in ("actual", "predicted")}
    )
    table["sender"] = pd.Categorical(rng.choice(list("abcdefghijklmnopqrst"), 60))
    matrices = cl.evaluate_by_group(table.actual, table.predicted, table.sender, pos_label="spam")
    assert list(matrices) == sorted(set(table.sender))
    for sender, rows in table.groupby("sender", observed=True):
        expected = sk.confusion_matrix(rows.actual, rows.predicted, labels=["spam", "ham"])
        assert matrices[sender] == cl.ConfusionMatrix(*expected.ravel())


def test_group_table_shows_wilson_intervals_and_escapes_group_names():
    matrices = cl.evaluate_by_group([0] * 8, [1] * 6 + [0] * 2, ["<b>news</b>"] * 8)
    row = BeautifulSoup(matrices._repr_html_(), "html.parser").select("tr")[1]
    name, *counts, _precision, recall, false_positive_rate = (cell.text for cell in row)
    low, high = stats.binomtest(6, 8).proportion_ci(method="wilson")
    assert (name, counts, recall) == ("<b>news</b>", ["8", "0", "0", "6", "2"], "undefined")
    assert false_positive_rate == f"0.750 ({low:.3f}–{high:.3f})"


def test_group_table_reports_omitted_groups():
    assert "50 of 80" in cl.evaluate_by_group([1] * 80, [1] * 80, range(80))._repr_html_()
