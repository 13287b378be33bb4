"""The figures of lessons 01 and 02, which draw items one by one."""

import numpy as np
import pytest
from matplotlib.lines import Line2D
from matplotlib.patches import Circle

from course_lib import ConfusionMatrix
from course_lib.explorers import explore_crowd, explore_kit, explore_lazy, explore_sets
from course_lib.plots import style
from course_lib.plots.people import plot_people
from tests.explorers.explorer_driver import move, texts


def get_marker_positions(ax, cell):
    """Return the positions of the markers of `cell` in `ax`."""
    lines = [line for line in ax.lines if line.get_color() == style.CELL_COLOURS[cell]]
    return lines[-1].get_xydata()


def count_markers(ax):
    return [len(get_marker_positions(ax, cell)) for cell in ("tp", "fn", "fp", "tn")]


def test_the_brackets_span_the_flagged_and_the_infected():
    ax = plot_people(ConfusionMatrix(tp=6, fn=1, fp=2, tn=11))
    assert [text.get_text() for text in ax.texts] == ["flagged: 8", "infected: 7"]
    false_alarms, hits, misses, above, below = (list(line.get_xdata()) for line in ax.lines)
    people = false_alarms + hits + misses
    assert [x for x in people if min(above) < x < max(above)] == false_alarms + hits
    assert [x for x in people if min(below) < x < max(below)] == hits + misses


def test_the_crowd_and_the_matrix_hold_the_same_people():
    explorer = explore_crowd()
    crowd, matrix = explorer.figure.axes
    infected = np.vstack([get_marker_positions(crowd, "tp"), get_marker_positions(crowd, "fn")])
    assert "80%" in move(explorer, caught=10, false_alarms=10)
    assert count_markers(crowd) == count_markers(matrix) == [10, 0, 10, 30]
    assert np.array_equal(get_marker_positions(crowd, "tp"), infected)
    assert "80%" in move(explorer, caught=0, false_alarms=0)
    assert count_markers(crowd) == count_markers(matrix) == [0, 10, 0, 40]


def test_the_always_negative_classifier_scores_one_minus_the_prevalence():
    explorer = explore_lazy()
    for infected in (0, 1, 29, 100):
        reading = move(explorer, prevalence=infected / 100)
        assert f" {100 - infected}% accurate" in reading
        assert len(get_marker_positions(explorer.figure.axes[0], "fn")) == infected


def test_true_negatives_move_accuracy_alone():
    explorer = explore_kit()
    move(explorer, tn=0)
    assert {"0.750", "0.857", "0.667"} <= texts(explorer)
    move(explorer, tn=991)
    assert {"0.750", "0.857", "0.997", "and 961 more"} <= texts(explorer)
    assert count_markers(explorer.figure.axes[0]) == [6, 1, 2, 991 - 961]


@pytest.mark.parametrize(
    ("metric", "denominator", "columns_and_rows"),
    [
        ("precision", "TP+FP = 8", (1, 2)),
        ("recall", "TP+FN = 7", (2, 1)),
        ("accuracy", "TP+FN+FP+TN = 20", (2, 2)),
    ],
)
def test_the_dashed_frame_holds_the_denominator(metric, denominator, columns_and_rows):
    explorer = explore_kit()
    move(explorer, metric=metric)
    (frame,) = [a for a in explorer.moving if isinstance(a, Line2D) and a.get_linestyle() == "--"]
    assert np.nanmax(frame.get_xydata(), axis=0) == pytest.approx(columns_and_rows, abs=0.01)
    assert denominator in texts(explorer)


def test_the_sets_reach_each_case_that_the_lesson_describes():
    explorer = explore_sets()
    assert move(explorer, aim=0, size=19) == "Precision = 19/19 (1.000). Recall = 19/19 (1.000)."
    assert move(explorer, size=1) == "Precision = 1/1 (1.000). Recall = 1/19 (0.053)."
    assert move(explorer, size=0) == "Precision = 0/0 (undefined). Recall = 0/19 (0.000)."
    assert move(explorer, aim=1, size=84) == "Precision = 19/84 (0.226). Recall = 19/19 (1.000)."


def test_the_circle_holds_as_many_documents_as_the_slider_says():
    explorer = explore_sets()
    ax = explorer.figure.axes[0]
    (circle,) = [artist for artist in explorer.moving if isinstance(artist, Circle)]
    for aim, size in zip(np.linspace(0, 1, 21), range(3, 84, 4), strict=True):
        move(explorer, aim=aim, size=size)
        retrieved = np.vstack([get_marker_positions(ax, "tp"), get_marker_positions(ax, "fp")])
        assert len(retrieved) == size
        assert np.hypot(*(retrieved - circle.center).T).max() < circle.radius
