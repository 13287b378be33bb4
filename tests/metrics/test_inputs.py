"""Every ordinary way to hold labels and scores works; what is unclear is refused by name."""

from decimal import Decimal
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse

import course_lib as cl

pytestmark = pytest.mark.filterwarnings("error")

Y_TRUE, Y_PRED, SCORES = [1, 0, 1, 0], [1, 1, 1, 0], [0.9, 0.8, 0.4, 0.1]
MATRIX = cl.ConfusionMatrix(tp=2, fn=0, fp=1, tn=1)
AVERAGE_PRECISION = pytest.approx(5 / 6)

CONTAINERS = {
    "list": list,
    "tuple": tuple,
    "array": np.array,
    "objects": partial(np.array, dtype=object),
    "numpy scalars": lambda values: list(np.array(values)),
    "nested column": lambda values: [[value] for value in values],
    "strided": lambda values: np.repeat(values, 2)[::2],
    "nothing masked": np.ma.array,
    "pandas": partial(pd.Series, index=[7, 3, 5, 1]),
    "pandas nullable": lambda values: pd.Series(values).convert_dtypes(),
    "pandas category": partial(pd.Series, dtype="category"),
    "pandas frame": pd.DataFrame,
    "polars": pl.Series,
    "polars frame": lambda values: pl.DataFrame({"column": values}),
}
NAMINGS = [
    (0, 1, None),
    (False, True, None),
    (-1, 1, None),
    (0.0, 1.0, None),
    (-1.0, 1.0, None),
    (1, 0, 0),
    (1, -1, -1),
    (1, 2, np.int64(2)),
    (2**60, 2**60 + 1, 2**60 + 1),
    ("ham", "spam", "spam"),
    ("음성", "양성", np.str_("양성")),
]
ON_SCORES = [
    cl.pr_curve,
    cl.roc_curve,
    cl.average_precision,
    cl.pr_auc,
    cl.roc_auc,
    cl.reliability,
    cl.threshold_for_f_beta,
    partial(cl.precision_at_k, k=1),
    partial(cl.threshold_for_recall, recall=0.5),
    partial(cl.threshold_for_precision, precision=0.5),
    partial(cl.threshold_for_cost, fp_cost=1, fn_cost=2),
    partial(cl.bootstrap_interval, cl.roc_auc, resamples=5),
]
ON_PREDICTIONS = [
    cl.confusion_matrix,
    cl.accuracy,
    cl.precision,
    cl.recall,
    cl.f1,
    cl.mcc,
    cl.balanced_accuracy,
    partial(cl.f_beta, beta=2),
    partial(cl.bootstrap_samples, cl.f1, resamples=5),
]


def rename_labels(labels, negative, positive):
    return [positive if label else negative for label in labels]


@pytest.mark.parametrize("hold", CONTAINERS.values(), ids=CONTAINERS)
def test_every_container_with_every_label_encoding(hold):
    for *names, pos_label in NAMINGS:
        y_true, y_pred = hold(rename_labels(Y_TRUE, *names)), hold(rename_labels(Y_PRED, *names))
        assert cl.confusion_matrix(y_true, y_pred, pos_label=pos_label) == MATRIX
        assert cl.average_precision(y_true, hold(SCORES), pos_label=pos_label) == AVERAGE_PRECISION
        assert cl.class_matrix(y_true, y_pred).one_vs_rest(names[1]) == MATRIX


@pytest.mark.parametrize("metric", ON_SCORES + ON_PREDICTIONS)
def test_every_metric_takes_pos_label_and_does_not_mutate_input(metric):
    names = rename_labels(Y_TRUE * 9, "ham", "spam")
    y_true = np.array(Y_TRUE * 9, dtype=bool)
    values = np.array(SCORES * 9) if metric in ON_SCORES else np.array(Y_PRED * 9, dtype=bool)
    y_true.flags.writeable = values.flags.writeable = False
    assert repr(metric(names, values, pos_label="spam")) == repr(metric(y_true, values))
    with pytest.raises(ValueError, match=r"\['ham', 'spam'\].*pos_label"):
        metric(names, values)


@pytest.mark.parametrize("dtype", ["i1", "u1", "u8", ">i4", "f2", "f4", ">f8", np.longdouble])
def test_every_numeric_dtype(dtype):
    y_true, y_pred, scores = np.array([Y_TRUE, Y_PRED, [127, 8, 4, 0]], dtype=dtype)
    assert cl.confusion_matrix(y_true, y_pred) == MATRIX
    assert cl.average_precision(y_true, scores) == AVERAGE_PRECISION
    assert cl.pr_curve(y_true, scores).tp.tolist() == [1, 1, 2, 2]
    assert cl.precision_at_k(y_true, scores, 2) == 0.5
    assert cl.predict(scores, -300).all()


@pytest.mark.parametrize(
    "scores",
    [
        [Fraction(9, 10), Decimal("0.8"), 0.4, 0],
        [2**62 + 3, 2**62 + 2, 2**62 + 1, 2**62],
        [10**30, 10**29, 3, -(10**30)],
        [1e308, 1e300, -1e300, -1e308],
        range(4, 0, -1),
    ],
)
def test_scores_need_not_be_probabilities(scores):
    assert cl.average_precision(Y_TRUE, scores) == AVERAGE_PRECISION


@pytest.mark.parametrize(
    ("negative", "positive", "pos_label"), [(-1, 1, None), (1, 2, 2), (2, 1, 1), ("a", "b", "b")]
)
def test_the_booleans_of_predict_mean_flagged(negative, positive, pos_label):
    y_true = rename_labels(Y_TRUE, negative, positive)
    assert cl.confusion_matrix(y_true, cl.predict(SCORES, 0.4), pos_label=pos_label) == MATRIX


def test_all_negative_sample_may_lack_pos_label():
    assert cl.confusion_matrix(["ham"], ["ham"], pos_label="spam").tn == 1
    assert cl.confusion_matrix([-1], [-1]).tn == 1


NOT_A_COLUMN = [
    ({0, 1}, "type is set"),
    ({0: 1, 1: 0, 2: 1}, "type is dict"),
    ((label for label in Y_TRUE), "type is generator"),
    ("101", "type is str"),
    (1, "type is int"),
    (None, "type is NoneType"),
    (sparse.csr_array([[1], [0], [1]]), "type is csr_array"),
    ([], "empty"),
    ([[1, 0], [1], [0]], "different lengths"),
    ([[1, 0, 1]], r"\(1, 3\).*ravel"),
    (np.ones((3, 1, 1)), r"\(3, 1, 1\)"),
    (np.ones((3, 2)), r"\(3, 2\)"),
    ([1, 0], "differ in length"),
    ([1], "differ in length"),
    ([1, np.inf, 0], "infinite value at position 1"),
    ([1j, 0, 1], "position 0"),
    (np.arange(3).astype("datetime64[ns]"), "position 0"),
    (np.arange(3).astype("timedelta64[ns]"), "position 0"),
    ([1, {}, 0], "position 1"),
]
MISSING = [
    [1, None, 0],
    [1, np.nan, 0],
    [1, pd.NA, 0],
    [1, pd.NaT, 0],
    [True, None, False],
    [1, Decimal("nan"), 0],
    np.array([1, np.nan, 0], dtype=object),
    np.ma.array([1, 1, 0], mask=[0, 1, 0]),
    *(pd.Series([1, None, 0], dtype=dtype) for dtype in ["Int64", "Float64", "category"]),
    pd.Series([True, None, False], dtype="boolean"),
    pl.Series([1, None, 0]),
    pl.Series([1.0, None, 0.0]),
    pl.Series([True, None, False]),
]


@pytest.mark.parametrize(
    ("bad", "cause"), NOT_A_COLUMN + [(bad, "missing value at position 1") for bad in MISSING]
)
def test_every_metric_rejects_an_invalid_column_in_either_argument(bad, cause):
    for metric in [*ON_SCORES, *ON_PREDICTIONS, cl.class_matrix]:
        for arguments in [(bad, [1, 0, 1]), ([1, 0, 1], bad)]:
            with pytest.raises(ValueError, match=cause):
                metric(*arguments)


@pytest.mark.parametrize(
    "labels",
    [
        ["a", None, "a"],
        ["a", np.nan, "a"],
        pd.Series(["a", None, "a"]),
        pd.Series(["a", None, "a"], dtype="string"),
        pl.Series(["a", None, "a"]),
        pl.Series(["a", None, "a"], dtype=pl.Categorical),
        np.array(["a", None, "a"], dtype=np.dtypes.StringDType(na_object=None)),
    ],
)
def test_a_missing_text_label_does_not_become_the_negative_class(labels):
    with pytest.raises(ValueError, match="missing value at position 1"):
        cl.roc_auc(labels, [3, 2, 1], pos_label="a")


@pytest.mark.parametrize(
    ("y_true", "y_pred", "pos_label", "cause"),
    [
        ([1, 0, 1], [0.9, 0.2, 0.6], None, r"predict\(scores"),
        ([1, 0, 1], [1.0, 0.0, 0.5], None, r"predict\(scores"),
        ([0.9, 0.2, 0.6], [1, 0, 1], None, "swapped"),
        ([0, 1, 2], [0, 1, 1], None, "class_matrix"),
        ([0, 1, 1], [0, 1, 2], 1, "class_matrix"),
        ([-1, 0, 1], [True] * 3, None, "class_matrix"),
        ([0, 1], [-1, 1], None, "differently"),
        ([False, True], [-1, 1], None, "differently"),
        (["0", "1"], [0, 1], 1, "differently"),
        (["a", "a"], [b"a", b"a"], "a", "differently"),
        (["spam", "ham"], ["Spam", "ham"], "spam", "differently"),
        ([1, "1"], [1, 1], 1, "different types"),
        (["0", "1"], ["0", "1"], None, r"\['0', '1'\].*pos_label"),
        ([1, 2], [1, 2], None, r"\[1, 2\].*pos_label"),
        ([0, 1], [0, 1], "1", "not one of the labels"),
        ([1, 1], [1, 1], "1", "not one of the labels"),
        ([0, 1], [0, 1], 2, "not one of the labels"),
        ([0, 1], [0, 1], [1], "not one of the labels"),
        ([0, 0], [0, 0], np.nan, "not one of the labels"),
        (["spam", "ham"], ["ham", "ham"], "spma", "not one of the labels"),
        (["spam", "spam"], ["spam", "spam"], "Spam ", "not one of the labels"),
        ([0, 1], [True, False], 0, r"np.equal\(y_true, 0\)"),
        ([False, True], [True, False], False, r"np.equal\(y_true, False\)"),
        (pd.Series([1, 0]), pd.Series([0, 1], index=[1, 0]), None, "indexes"),
        (pd.DataFrame([1, 0], index=[5, 6]), pd.Series([1, 0]), None, "indexes"),
    ],
)
def test_ambiguous_labels_are_rejected(y_true, y_pred, pos_label, cause):
    with pytest.raises(ValueError, match=cause):
        cl.precision(y_true, y_pred, pos_label=pos_label)


THREE_CLASSES = cl.class_matrix([0, 1, 2], [0, 1, 1])


@pytest.mark.parametrize(
    ("compute", "cause"),
    [
        (lambda: cl.pr_curve([0, 1], [[0.8, 0.2], [0.3, 0.7]]), r"\[:, 1\]"),
        (lambda: cl.roc_auc([0, 1], ["0.1", "0.9"]), "must hold numbers"),
        (lambda: cl.roc_auc(SCORES, Y_TRUE), "swapped"),
        (lambda: cl.roc_auc([0, 1, 0], [2**53, 2**53 + 1, 0.5]), "too large"),
        (lambda: cl.roc_auc([0, 1], [10**30, 10**30 + 1]), "too large"),
        (lambda: cl.roc_auc([0, 1], [0, 10**400]), "infinite"),
        (lambda: cl.precision_at_k([1, 1, 0], [0.9, 0.8, 0.1], 5), "between 1 and 3"),
        (lambda: cl.precision_at_k(Y_TRUE, SCORES, 0), "between 1 and 4"),
        (lambda: cl.precision_at_k(Y_TRUE, SCORES, 1.5), "whole number"),
        (lambda: cl.precision_at_k(Y_TRUE, SCORES, True), "single number"),
        (lambda: cl.predict(SCORES, np.nan), "single number"),
        (lambda: cl.predict(SCORES, "0.5"), "single number"),
        (lambda: cl.predict(0.5, SCORES), "type is float"),
        (lambda: cl.f_beta(Y_TRUE, Y_PRED, -1), "at least 0"),
        (lambda: cl.harmonic_mean([1, -1]), "at least 0"),
        (lambda: cl.precision_from_rates(90, 0.99, 0.01), r"For 90%, write 0\.9"),
        (lambda: cl.precision_from_rates(0.9, 0.99, -0.1), "between 0 and 1"),
        (lambda: cl.ConfusionMatrix(tp=-1, fn=0, fp=0, tn=0), "at least 0"),
        (lambda: cl.wilson_interval(8, 6), "between 0 and 6"),
        (lambda: cl.wilson_interval(0.75, 8), "whole number"),
        (lambda: cl.wilson_interval(6, 8, 95), r"write 0\.95"),
        (lambda: cl.wilson_interval(6, 8, 1), "below 1"),
        (lambda: cl.reliability([0, 1], [-2, 3]), "predict_proba"),
        (lambda: cl.reliability(Y_TRUE, SCORES, 10**12), "between 1 and"),
        (lambda: cl.bootstrap_interval("f1", Y_TRUE, Y_PRED), "must be a function"),
        (lambda: cl.bootstrap_interval(cl.confusion_matrix, Y_TRUE, Y_PRED), "one number"),
        (lambda: cl.bootstrap_interval(max, Y_TRUE, [1]), "differ in length"),
        (lambda: cl.f1(Y_TRUE, Y_PRED, sample_weight=[1, -1, 1, 1]), "negative.*position 1"),
        (lambda: cl.f1(Y_TRUE, Y_PRED, sample_weight=[0] * 4), "0 for every item"),
        (lambda: cl.roc_auc(Y_TRUE, SCORES, sample_weight=[1]), "sample_weight differ"),
        (lambda: cl.f1([1], pd.Series([1]), sample_weight=pd.Series({7: 1})), "indexes"),
        (lambda: cl.pr_curve(Y_TRUE, SCORES, sample_weight=[1, None, 1, 1]), "missing"),
        (lambda: cl.bootstrap_interval(cl.f1, Y_TRUE, SCORES), r"predict\(scores"),
        (lambda: cl.bootstrap_interval(cl.f1, Y_TRUE, Y_PRED, resamples=10**12), "between 1 and"),
        (lambda: cl.paired_bootstrap(cl.f1, Y_TRUE, Y_PRED, [1]), "values_b differ"),
        (lambda: cl.paired_bootstrap(cl.f1, [1], pd.Series([1]), pd.Series({7: 1})), "indexes"),
        (lambda: cl.threshold_for_f_beta([0, 0], [1, 2]), "no item is actually positive"),
        (lambda: cl.threshold_for_precision([1, 0], [1, 2], 0.9), r"best possible is 0\.5"),
        (lambda: cl.threshold_for_cost(Y_TRUE, SCORES, fp_cost=0, fn_cost=0), "above 0"),
        (lambda: cl.threshold_for_cost(Y_TRUE, SCORES, fp_cost=1, fn_cost=np.inf), "finite"),
        (lambda: cl.class_matrix([0, 1], ["0", "1"]), "differently"),
        (lambda: cl.class_matrix([0, 1], [0, 2], labels=[0, 1]), r"leaves out \[2\]"),
        (lambda: cl.class_matrix([0, 1], [0, 1], labels=[0, 1, 1]), "only once"),
        (lambda: cl.class_matrix(range(10**4), range(10**4)), "limit"),
        (lambda: THREE_CLASSES.one_vs_rest("1"), "no class '1'"),
        (lambda: THREE_CLASSES.average("macro", "f1"), "'precision', 'recall', 'f1'"),
    ],
)
def test_invalid_arguments_are_rejected(compute, cause):
    with pytest.raises(ValueError, match=cause):
        compute()


@pytest.mark.parametrize("hold", [pd.Series, pd.DataFrame])
def test_predict_keeps_the_pandas_index_so_misalignment_is_detected(hold):
    y_true, scores = pd.Series([1, 1, 0, 0]), hold([0.9, 0.8, 0.2, 0.1]).iloc[::-1]
    with pytest.raises(ValueError, match="indexes"):
        cl.f1(y_true, cl.predict(scores))
    assert cl.f1(y_true, cl.predict(scores).reindex(y_true.index)) == 1


def test_advice_for_ambiguous_boolean_predictions_gives_correct_counts():
    y_true, flagged = [False, False, True, True], cl.predict([0.9, 0.8, 0.2, 0.1])
    assert cl.f1(np.equal(y_true, False), flagged) == 1
    assert cl.f1(np.equal(y_true, False), np.logical_not(y_true)) == 1


@pytest.mark.parametrize(
    ("y_true", "pos_label"), [(["fraud", "ok"], None), (["fraud", "ok"], "fraud"), ([0, 1], 0)]
)
def test_advice_guesses_neither_the_positive_class_nor_its_column(y_true, pos_label):
    with pytest.raises(ValueError, match="model.classes_") as refusal:
        cl.average_precision(y_true, [[0.8, 0.2], [0.3, 0.7]], pos_label=pos_label)
    assert "[:, 1]" not in str(refusal.value) and "pos_label='" not in str(refusal.value)


@pytest.mark.parametrize("metric", [cl.accuracy, cl.balanced_accuracy, cl.mcc])
def test_symmetric_metrics_need_no_pos_label(metric):
    names = rename_labels(Y_TRUE * 9, "ok", "fraud"), rename_labels(Y_PRED * 9, "ok", "fraud")
    assert metric(*names) == metric(Y_TRUE * 9, Y_PRED * 9)
    assert cl.bootstrap_interval(metric, *names, resamples=5).estimate == metric(*names)
