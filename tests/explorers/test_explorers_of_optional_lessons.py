"""The explorers of lessons 08 to 11 show what their lessons say that they show."""

import numpy as np
import pytest
from matplotlib.colors import to_rgb

from course_lib import class_matrix, explorers
from course_lib.datasets import digits
from course_lib.plots import style
from tests.explorers.explorer_driver import move


def test_screening_gives_the_lessons_precisions():
    explorer = explorers.explore_screening()
    for prevalence, precision in [(0.03, "73.6%"), (0.1, "90.9%"), (0.01, "47.6%")]:
        assert precision in move(explorer, prevalence=prevalence)
    assert "50.3%" in move(explorer, sensitivity=1)
    assert "90.1%" in move(explorer, sensitivity=0.9, specificity=0.999)


@pytest.mark.parametrize(("prevalence", "tp", "fp"), [(0.01, 9, 10), (0.1, 90, 9)])
def test_screening_colours_and_outlines_the_flagged(prevalence, tp, fp):
    explorer = explorers.explore_screening()
    move(explorer, prevalence=prevalence)
    crowd = explorer.figure.axes[0]
    people = np.asarray(crowd.images[0].get_array()).reshape(-1, 3)
    coloured = [np.isclose(people, to_rgb(c)).all(axis=1).sum() for c in (style.TP, style.FP)]
    assert coloured == [tp, fp]
    x, y = crowd.lines[-1].get_xydata().T
    assert abs(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2 == tp + fp


def test_low_prevalence_lowers_the_pr_curve_and_not_the_roc_point():
    explorer = explorers.explore_roc_and_pr()
    roc, pr = explorer.figure.axes
    point = roc.lines[-1].get_xydata().copy()
    assert "AP 0.92" in pr.get_title()
    reading = move(explorer, prevalence=0.01)
    assert "TP = 80 and FP = 1,221. Without rounding, the precision is 6.1%" in reading
    assert "AP 0.27" in pr.get_title()
    np.testing.assert_array_equal(roc.lines[-1].get_xydata(), point)
    recall, precision = pr.lines[-1].get_xydata()[0]
    assert np.interp(recall, *pr.lines[0].get_data()) == pytest.approx(precision, abs=0.002)


def test_only_the_ratio_of_costs_matters_and_the_search_agrees_with_the_formula():
    explorer = explorers.explore_costs()
    first = move(explorer, fp_cost=1, fn_cost=5)
    assert "cross at 0.167" in first
    assert "1.34 times" in first
    assert move(explorer, fp_cost=2, fn_cost=10) == first
    move(explorer, fp_cost=9, fn_cost=3)
    thresholds, costs = explorer.figure.axes[1].lines[0].get_data()
    assert costs.min() == pytest.approx(1)
    assert thresholds[costs.argmin()] == pytest.approx(0.75, abs=0.05)


def test_miscalibration_moves_the_threshold_and_not_the_curve():
    explorer = explorers.explore_calibration()
    diagram, pr, _cost = explorer.figure.axes
    curve = pr.lines[0].get_xydata().copy()
    np.testing.assert_allclose(*diagram.lines[-1].get_data(), atol=0.06)
    reading = move(explorer, shift=2)
    assert "0.596" in reading
    assert "1.78 times" in reading
    scores, shares = diagram.lines[-1].get_data()
    assert (shares < scores).all()
    move(explorer, boldness=2.5)
    np.testing.assert_array_equal(pr.lines[0].get_xydata(), curve)
    assert pr.texts[0].get_text() == "AP 0.668"


def test_larger_test_sets_narrow_the_spread():
    explorer = explorers.explore_sample_size()
    assert "between 0.43 and 0.91" in move(explorer, size=100)
    assert "between 0.53 and 0.78" in move(explorer, size=500)
    assert "between 0.60 and 0.73" in move(explorer, size=2000)
    widths = []
    for _label, size in explorer.controls["size"].options:
        move(explorer, size=size)
        widths.append(np.ptp(explorer.figure.axes[1].lines[-1].get_ydata()))
    assert (np.diff(widths) < 0).all()


def test_the_tinted_parts_of_the_large_matrix_add_up_to_the_small_one():
    explorer, matrix = explorers.explore_one_vs_rest(), class_matrix(*digits())
    large, small = explorer.figure.axes
    for digit in range(10):
        move(explorer, digit=digit)
        folded = matrix.one_vs_rest(digit)
        for cell in ("tp", "fn", "fp"):
            colour = to_rgb(style.CELL_COLOURS[cell])
            boxes = [p.get_bbox() for p in large.patches if p.get_edgecolor()[:3] == colour]
            inside = [t for t in large.texts if any(b.contains(*t.get_position()) for b in boxes)]
            assert sum(int(text.get_text()) for text in inside) == getattr(folded, cell)
        assert f"TN\n{folded.tn:,}" in [text.get_text() for text in small.texts]
