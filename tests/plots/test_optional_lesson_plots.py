"""The static plots of lessons 08 to 11."""

import numpy as np
import pytest
from scipy.stats import binom, binomtest
from sklearn import calibration, metrics

from course_lib import Interval, class_matrix
from course_lib.datasets import digits, eights
from course_lib.plots.coverage import plot_intervals, plot_wilson_coverage
from course_lib.plots.many_classes import plot_class_matrix, plot_class_scores
from course_lib.plots.reliability import plot_reliability
from course_lib.plots.roc import plot_roc_curve
from course_lib.plots.samples import plot_bootstrap, plot_optimism


def test_the_drawn_roc_curve_has_the_area_in_its_title(ax):
    y_true, scores = eights("neighbours")
    x, y = plot_roc_curve(y_true, scores, ax=ax).lines[-1].get_data()
    area = metrics.roc_auc_score(y_true, scores)
    assert (x[0], y[0], x[-1], y[-1]) == (0, 0, 1, 1)
    assert metrics.auc(x, y) == pytest.approx(area)
    assert f"{area:.2f}" in ax.get_title()


def test_a_roc_curve_of_one_class_raises_value_error(ax):
    with pytest.raises(ValueError, match="both positive and negative"):
        plot_roc_curve([1, 1], [0.2, 0.7], ax=ax)


def test_the_reliability_diagram_shows_scikit_learns_bins(ax):
    y_true, scores = eights("bayes")
    shares, means = calibration.calibration_curve(y_true, scores, n_bins=5, strategy="uniform")
    plot_reliability(y_true, scores, ax=ax)
    np.testing.assert_allclose(ax.lines[-1].get_data(), [means, shares])
    assert ax.get_title() == "In the bin with mean score 0.98, 44% are positive"
    assert "n = 305" in [text.get_text() for text in ax.texts]


def test_the_bootstrap_bar_spans_the_middle_of_the_defined_values():
    ax = plot_bootstrap([np.nan, *np.linspace(0, 1, 201)])
    np.testing.assert_allclose(ax.lines[0].get_xdata(), [0.025, 0.975])
    assert sum(bar.get_height() for bar in ax.patches) == 201


def test_a_difference_keeps_zero_in_view():
    ax = plot_bootstrap(np.linspace(0.3, 0.4, 50), difference=True)
    assert ax.get_xlim()[0] < 0


def test_a_bootstrap_with_no_defined_value_raises_value_error():
    with pytest.raises(ValueError, match="samples"):
        plot_bootstrap([np.nan])


def test_optimism_gives_both_means():
    ax = plot_optimism([0.6, 0.8], [0.4, 0.6])
    assert ax.get_title() == "Average F1: 0.70 reported, 0.50 on fresh data"


def test_intervals_that_exclude_the_truth_are_marked():
    intervals = [Interval(0.5, 0.4, 0.6), Interval(0.8, 0.7, 0.9), Interval(0.4, 0.3, 0.5)]
    ax = plot_intervals(intervals, 0.5)
    (crosses,) = [line for line in ax.lines if line.get_marker() == "X"]
    assert crosses.get_xydata().tolist() == [[2, 0.8]]
    assert ax.get_title().startswith("2 of these 3")


def test_wilson_coverage_agrees_with_scipy():
    shares, coverage = plot_wilson_coverage(20).lines[0].get_data()
    intervals = [binomtest(k, 20).proportion_ci(method="wilson") for k in range(21)]
    expected = sum(
        binom.pmf(k, 20, shares) * ((low <= shares) & (shares <= high))
        for k, (low, high) in enumerate(intervals)
    )
    np.testing.assert_allclose(coverage[1:-1], expected[1:-1])


def test_wilson_coverage_dips_on_eight_items_and_has_a_limit():
    assert "averages 95% and dips to 84%" in plot_wilson_coverage(8).get_title()
    with pytest.raises(ValueError, match="trials"):
        plot_wilson_coverage(10**6)


def test_the_large_matrix_has_actual_classes_as_rows(ax):
    plot_class_matrix(class_matrix(*digits()), ax)
    drawn = np.zeros((10, 10), dtype=int)
    for text in ax.texts:
        column, row = text.get_position()
        drawn[row, column] = int(text.get_text())
    np.testing.assert_array_equal(drawn, metrics.confusion_matrix(*digits()))
    assert ax.yaxis_inverted()
    assert ax.get_title().endswith("2 read as 8")


def test_a_perfect_matrix_names_no_mistake(ax):
    plot_class_matrix(class_matrix(["a", "b"], ["a", "b"]), ax)
    assert ax.get_title() == "Every item is on the diagonal"


@pytest.mark.parametrize("plot", [plot_class_matrix, plot_class_scores])
def test_too_many_classes_raise_value_error(plot, ax):
    with pytest.raises(ValueError, match="room for 20"):
        plot(class_matrix(range(21), range(21)), ax)


def test_a_class_that_is_never_predicted_is_shown_as_undefined(ax):
    plot_class_scores(class_matrix(["a", "a", "b"], ["a", "a", "a"]), ax)
    precision, recall = (line.get_ydata() for line in ax.lines)
    np.testing.assert_allclose([precision, recall], [[2 / 3, np.nan], [1, 0]])
    assert [(text.get_text(), text.get_position()[0]) for text in ax.texts] == [("undefined", 1)]


def test_a_weighted_matrix_has_rounded_counts_and_its_largest_mistake_darkest(ax):
    matrix = class_matrix(["a", "a", "b"], ["b", "b", "b"], sample_weight=[0.1, 0.2, 2])
    plot_class_matrix(matrix, ax)
    assert [text.get_text() for text in ax.texts] == ["0.3", "2"]
    assert ax.images[0].get_array()[0, 1, 3] == pytest.approx(0.65)
