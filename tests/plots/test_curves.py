import numpy as np
import pytest
from matplotlib.figure import Figure

from course_lib import average_precision, pr_auc, pr_curve, predict
from course_lib.datasets import eights, simulated
from course_lib.datasets.rankings import ten_emails
from course_lib.plots.curves import compute_steps, downsample_curve, plot_pr_curves
from course_lib.plots.reading_curves import (
    interpolate_counts,
    plot_landmarks,
    plot_measured_points,
    plot_rectangles,
    plot_three_areas,
    plot_two_cases,
)
from course_lib.plots.thresholds import plot_metrics_by_threshold, plot_scores

IS_EIGHT = eights()[0]


def load_scores(*models):
    return {model: eights(model)[1] for model in models}


def compute_area(x, y):
    return np.diff(x) @ (y[1:] + y[:-1]) / 2


def get_lines_by_label(ax):
    return {line.get_label(): line for line in ax.lines}


@pytest.mark.parametrize("model", ["logistic", "neighbours"])
def test_the_outlines_enclose_the_areas_that_the_metrics_report(model):
    data = eights(model)
    assert compute_area(*compute_steps(pr_curve(*data))) == pytest.approx(average_precision(*data))
    assert compute_area(*interpolate_counts(pr_curve(*data))) == pytest.approx(pr_auc(*data))


def test_thinning_keeps_the_ends_and_the_area():
    x, y = compute_steps(pr_curve(*simulated(50_000)))
    thin_x, thin_y = downsample_curve(x, y)
    assert len(thin_x) <= 200
    assert (thin_x[0], thin_x[-1], thin_y[-1], thin_y.max()) == (0, 1, y[-1], y.max())
    assert compute_area(thin_x, thin_y) == pytest.approx(compute_area(x, y), abs=0.002)


def test_curve_labels_do_not_overlap(ax):
    plot_pr_curves(IS_EIGHT, load_scores("forest", "bayes"), ax=ax)
    labels = [text.get_text() for text in ax.texts]
    assert labels == ["forest\nAP 0.68", "bayes\nAP 0.69", "chance 0.10"]
    boxes = [text.get_window_extent() for text in ax.texts]
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)


def test_title_distinguishes_dominance_from_crossing():
    axes = Figure().subplots(1, 2)
    plot_pr_curves(IS_EIGHT, load_scores("forest", "logistic"), ax=axes[0])
    plot_pr_curves(IS_EIGHT, load_scores("forest", "bayes"), ax=axes[1])
    assert axes[0].get_title() == "On top everywhere: logistic"
    assert axes[1].get_title() == "The curves cross"


def test_two_cases_have_neutral_titles():
    pairs = load_scores("forest", "logistic"), load_scores("forest", "bayes")
    axes = plot_two_cases(IS_EIGHT, *pairs).axes
    assert [ax.get_title() for ax in axes] == ["First pair", "Second pair"]


@pytest.mark.parametrize("data", [ten_emails(), ([1, 1, 0, 1, 0], [3, 3, 2, 2, 1])])
def test_the_rectangles_add_up_to_the_average_precision(data):
    bars = plot_rectangles(*data).patches
    assert [bar.get_x() + bar.get_width() for bar in bars] == pytest.approx(
        np.unique(pr_curve(*data).recall)
    )
    area = sum(bar.get_width() * bar.get_height() for bar in bars)
    assert area == pytest.approx(average_precision(*data))


def test_no_positives_raises_value_error(ax):
    with pytest.raises(ValueError, match="no item is actually positive"), pytest.warns():
        plot_pr_curves([0, 0], [0.1, 0.2], ax=ax)


def test_chance_and_the_ideal_curve_end_at_the_prevalence():
    lines = get_lines_by_label(plot_landmarks(*eights()))
    assert [line.get_ydata()[-1] for line in lines.values()] == pytest.approx([174 / 1797] * 3)


def test_ties_leave_sixteen_points_and_hard_labels_one():
    votes = eights("neighbours")[1]
    left, right = plot_measured_points(IS_EIGHT, votes, predict(votes)).axes
    assert len(left.lines[-1].get_xdata()) == 16
    assert right.lines[0].get_xydata().tolist() == [[144 / 174, 144 / 157]]


def test_the_three_areas_of_davis_and_goadrichs_example():
    y_true = np.repeat([1, 0], [433, 56_164])
    axes = plot_three_areas(y_true, np.arange(len(y_true)) < 9).axes
    assert [ax.get_title()[-5:] for ax in axes] == ["0.514", "0.030", "0.028"]


def test_a_score_on_the_threshold_is_flagged():
    ax = plot_scores(*ten_emails(), 0.5)
    cells = {text.get_position()[0]: text.get_text() for text in ax.texts}
    assert [cells[score] for score in (0.95, 0.5, 0.4, 0.3)] == ["TP", "FP", "FN", "TN"]
    assert ax.get_xlim()[0] < min(cells) and max(cells) < ax.get_xlim()[1]


def test_metrics_are_constant_between_scores(ax):
    lines = get_lines_by_label(plot_metrics_by_threshold(*ten_emails(), ax=ax))
    x, y = lines["Precision"].get_data()
    assert np.interp([0.65, 0.75, 0.85], x[::-1], y[::-1]) == pytest.approx([3 / 4, 2 / 3, 1 / 2])
    assert "up and down" in ax.get_title()
