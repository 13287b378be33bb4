"""The rules by which each kind of question accepts an answer."""

from math import nan

import pytest

from course_lib.probe import observe
from course_lib.questions import NOT_ATTEMPTED, NOT_YET, RIGHT, Function, Mistake, Number, Reviewed
from course_lib.questions.comparing import matches

COMMON = {"id": "99.1", "variable": "the_answer", "points": 2, "hints": []}
TOO_LOW = Mistake("Too low", "Go higher.")


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (6 / 7, [0.857, 0.86, 0.8571, [6 / 7]], [0.85, 0.9, 0.859, 85.7, "6/7", nan]),
        (2 / 3, [0.67, 0.667, 0.666], [0.66, 0.7]),
        (0.125, [0.12, 0.13], [0.1]),
        (2 * 0.01 / 1.01, [0.0198, 0.02], [0.019, 0]),
        (47.62, [47.6], [48, 47]),
        (1000, [1000.0, 999.9999999], [999, 1000.4]),
        (1, [1.0], [True]),
        (0.0, [0], [0.004]),
        (nan, [nan], [0, 1, None]),
    ],
)
def test_number_accepts_rounded_values(expected, right, wrong):
    question = Number(answer=expected, **COMMON)
    assert [value for value in right + wrong if question.mark(value).status == RIGHT] == right


@pytest.mark.parametrize(
    ("actual", "expected", "is_match"),
    [
        ([1, 0], [True, False], True),
        ([0.67, nan], [2 / 3, nan], True),
        ({"TP": 1}, {"tp": 1}, True),
        ([2, 1], {1, 2}, True),
        ([1, 1], {1, 2}, False),
        ([2, 1], [1, 2], False),
        ([1], [1, 1], False),
        (0.7, 2 / 3, False),
        ({"tp": 1, "fp": 0}, {"tp": 1}, False),
        (None, nan, False),
    ],
)
def test_matches_compares_function_results(actual, expected, is_match):
    assert matches(actual, expected) is is_match


def test_reviewed_value_is_judged_by_its_review():
    question = Reviewed(
        keys=["recall"],
        review=lambda actual: None if actual["recall"] >= 0.9 else TOO_LOW,
        **COMMON,
    )
    exec(question.placeholder, namespace := {})
    assert question.mark(namespace["the_answer"]).status == NOT_ATTEMPTED
    assert question.mark({"recall": 0.95}).points == 2
    assert question.mark({"recall": 0.5}).mistake == "Too low"
    assert question.mark({"other": 1}).message.startswith("Still missing: recall")
    assert question.mark({"recall": "high"}).mistake == "Unreadable answer"


def test_function_with_review_accepts_any_valid_result():
    question = Function(
        reference=lambda values: max(values),
        inputs=[([1, 2],)],
        random_input=lambda random: ([random.random()],),
        review=lambda actual, values: None if actual >= max(values) else TOO_LOW,
        own_work=False,
        **COMMON,
    )
    observation = observe(lambda values: sum(values), question.request(hidden=True))
    assert question.judge(observation | {"libraries": ["sklearn"]}, hidden=True).status == RIGHT
    verdict = question.mark(min)
    assert (verdict.status, verdict.mistake) == (NOT_YET, "Too low")
    assert "Expected" not in verdict.message
    assert question.mark(str).mistake == "Wrong form of answer"
