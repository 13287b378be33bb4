"""The explorers of lessons 13 to 16 show the numbers that those lessons quote."""

from itertools import product

import pytest

from course_lib import explorers
from course_lib.datasets import load_rankings, load_scored_mail
from course_lib.explorers.inbox import ROW_COUNT, shorten_subject
from course_lib.explorers.search import MAX_K, QUERIES
from tests.explorers.explorer_driver import move, texts


def test_inbox_reports_the_lesson_operating_points():
    explorer = explorers.explore_inbox()
    assert "Precision 0.941" in move(explorer, threshold=0.57)
    assert "11 ham. Precision 0.955, recall 0.571" in move(explorer, threshold=0.58)
    assert " 1 ham" in move(explorer, threshold=0.8)
    assert " 0 ham. Precision 1.000, recall 0.212" in move(explorer, threshold=0.81)


@pytest.mark.parametrize("threshold", [0.05, 0.58, 0.9])
def test_inbox_lists_the_subjects_nearest_the_threshold(threshold):
    explorer, mail = explorers.explore_inbox(), load_scored_mail("validation")
    move(explorer, threshold=threshold)
    passed = mail[mail["score"] < threshold].nlargest(ROW_COUNT, "score", keep="last")
    blocked = mail[mail["score"] >= threshold].nsmallest(ROW_COUNT, "score")
    for ax, rows, error in zip(
        explorer.figure.axes[1:], [passed, blocked], ["spam", "ham"], strict=True
    ):
        actual = [text.get_text() for text in ax.texts]
        assert actual[::2] == [f"× {label}" if label == error else label for label in rows["label"]]
        assert actual[1::2] == [shorten_subject(subject) for subject in rows["subject"]]


def test_subgroups_match_in_precision_but_not_in_other_rates():
    assert move(explorers.explore_subgroups(), threshold=0.4) == (
        "Replies: recall 0.66, false positive rate 0.005, precision 0.81. "
        "New messages: recall 0.81, false positive rate 0.168, precision 0.81."
    )


def test_search_opens_on_the_worked_example():
    expected = "Precision 0.40, recall 0.29\nRR 0.50, AP 0.13, nDCG 0.35"
    assert {expected, "1", "✓ 2", "✓ 5"} <= texts(explorers.explore_search())


def test_search_has_a_query_that_each_system_wins():
    explorer = explorers.explore_search()
    assert "0 by keywords and 6 by" in move(explorer, query="Asteroids anyone ?", k=10)
    assert "3 by keywords and 0 by" in move(explorer, query="Recommended Viewing")


@pytest.mark.parametrize("system", ["keyword", "embedding"])
def test_search_queries_fill_every_row(system):
    rankings = load_rankings(system)
    assert min(len(rankings[query]) for query in QUERIES) >= MAX_K


def test_judge_overstates_a_rare_class():
    reading = move(explorers.explore_judge(), prevalence=0.02)
    assert "The judge flags 12%. Corrected: 2%" in reading


@pytest.mark.filterwarnings("error")
def test_judge_recovers_the_true_share_at_every_extreme():
    explorer = explorers.explore_judge()
    for sensitivity, specificity, share in product([0.6, 1.0], [0.6, 1.0], [0.0, 0.3, 1.0]):
        reading = move(explorer, sensitivity=sensitivity, specificity=specificity, prevalence=share)
        assert f"Corrected: {share:.0%}," in reading
