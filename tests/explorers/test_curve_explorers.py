import numpy as np
import pytest

from course_lib.explorers import (
    explore_needed_recall,
    explore_ranking,
    explore_separation,
    explore_top_k,
)
from tests.explorers.explorer_driver import svg


def test_real_mail_moves_the_point_straight_down():
    explorer = explore_ranking()
    newest = explorer.figure.axes[1].lines[-1]
    assert newest.get_xydata().tolist() == [[0.75, 0.75]]
    explorer.controls["flagged"].value = 5
    assert newest.get_xydata().tolist() == [[0.75, 0.6]]
    explorer.controls["flagged"].value = 0
    assert not len(newest.get_xydata())
    assert "0/0 = undefined" in svg(explorer)


def test_precision_rises_with_separation_and_prevalence():
    explorer = explore_separation()

    def height(separation, prevalence):
        explorer.controls["separation"].value = separation
        explorer.controls["prevalence"].value = prevalence
        return np.interp(0.5, *explorer.figure.axes[1].lines[-1].get_data())

    assert height(0, 0.2) == pytest.approx(0.2, abs=0.02)
    assert height(2, 0.05) < height(2, 0.2) < height(6, 0.2) == 1


def test_best_model_depends_on_the_required_recall():
    explorer = explore_needed_recall()
    for recall, leader, false_positives in [
        (0.25, "naive Bayes", (12, 3)),
        (0.7, "small forest", (68, 109)),
    ]:
        explorer.controls["recall"].value = recall
        assert f"{leader} leads" in explorer.reading
        assert all(f"false positives: {count}<" in svg(explorer) for count in false_positives)


def test_best_model_depends_on_k_and_matches_the_markers():
    explorer = explore_top_k()
    assert "naive Bayes leads: precision 1.00 against 0.85" in explorer.reading
    explorer.controls["k"].value = 92
    assert "small forest leads" in explorer.reading
    explorer.controls["k"].value = 100
    assert "0.81 against 0.77" in explorer.reading
    assert [len(ax.lines[0].get_xdata()) for ax in explorer.figure.axes] == [19, 23]
