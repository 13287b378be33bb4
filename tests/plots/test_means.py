"""The figures of lessons 03 and 04."""

import numpy as np
import pytest

from course_lib.explorers import explore_ladders, explore_plane, explore_trip
from course_lib.explorers.plane import BETAS, compute_iso_f_line
from course_lib.plots.means import plot_four_steps, plot_two_means
from tests.explorers.explorer_driver import move, texts


def test_four_steps_show_the_harmonic_mean():
    ax = plot_four_steps(40, 60)
    assert {"48", "1/48", "halfway: 50"} <= {text.get_text() for text in ax.texts}
    assert ax.lines[2].get_xdata() == pytest.approx([(48 - 40) / (60 - 40), 0.5])


@pytest.mark.parametrize("numbers", [(0, 60), (40, 40), (-1, 2)])
def test_four_steps_reject_equal_or_non_positive_numbers(numbers):
    with pytest.raises(ValueError, match="two different numbers above 0"):
        plot_four_steps(*numbers)


def test_the_two_means_at_a_precision_of_one_percent():
    arithmetic, harmonic = plot_two_means().lines
    assert arithmetic.get_xydata()[1] == pytest.approx([0.01, 0.505])
    assert harmonic.get_xydata()[1] == pytest.approx([0.01, 0.0198], abs=1e-5)


def test_equal_distances_give_48_and_equal_times_50():
    explorer = explore_trip()
    bars = explorer.figure.axes[0].patches
    assert explorer.reading == "240 km in 5 hours: the average speed is 48.0 km/h."
    assert [bar.get_width() for bar in bars] == pytest.approx([0.5, 0.5, 0.6, 0.4])
    assert move(explorer, equal="times") == "200 km in 4 hours: the average speed is 50.0 km/h."
    assert [bar.get_width() for bar in bars] == pytest.approx([0.4, 0.6, 0.5, 0.5])
    assert "18.5 km/h" in move(explorer, equal="distances", first=10, second=120)


def interpolate_height(line, x):
    return np.interp(x, *np.array(sorted(map(tuple, line.get_xydata()))).T)


@pytest.mark.parametrize(("a", "b", "gap"), [(40, 60, 100), (100, 1, 30)])
def test_the_drawn_ladders_cross_halfway_up_the_harmonic_mean(a, b, gap):
    explorer = explore_ladders()
    move(explorer, a=a, b=b, gap=gap)
    rope, down, up, *_others, segment, crossing = (
        line for line in explorer.figure.axes[0].lines if line.get_visible()
    )
    ((x, y),) = crossing.get_xydata()
    assert [y, interpolate_height(down, x), interpolate_height(up, x)] == pytest.approx(
        [a * b / (a + b)] * 3
    )
    assert segment.get_xydata().ravel() == pytest.approx([x, 0, x, interpolate_height(rope, x)])
    assert interpolate_height(rope, x) == pytest.approx(2 * y)


@pytest.mark.parametrize("beta", BETAS)
def test_every_point_of_an_equal_f_line_has_that_f(beta):
    recall, precision = compute_iso_f_line(0.4, beta)
    assert (1 + beta**2) * precision * recall / (beta**2 * precision + recall) == pytest.approx(0.4)
    assert (precision[0], recall[-1]) == pytest.approx((1, 1))


def test_the_plane_shows_both_means_and_beta_favours_recall():
    explorer = explore_plane()
    move(explorer, precision=0.01, recall=1)
    assert {"0.505", "0.0198"} <= texts(explorer)
    move(explorer, precision=0.6, recall=0.9, beta=2)
    assert {"0.750", "0.720", "0.818"} <= texts(explorer)
