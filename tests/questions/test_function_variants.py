"""Variants that are generated from every function's solution, and the rules of older revisions."""

import numpy as np
import pytest

from course_lib.questions import NOT_YET, RIGHT, Function, Procedure, find_question, question_set
from tests.questions import harness
from tests.questions.answers import s06_pr_curves, s12_capstone

FUNCTIONS = [question for question in harness.QUESTIONS if isinstance(question, Function)]
PROCEDURES = [question for question in harness.QUESTIONS if isinstance(question, Procedure)]


def load_solution(question):
    return harness.run_answer(question, harness.answer_source(question, solved=True))


def has_list_argument(arguments):
    return any(isinstance(argument, list) for argument in arguments)


def print_and_clear_arguments(solution, *arguments):
    print(result := solution(*arguments))
    result = list(result) if isinstance(result, list) else result
    for argument in arguments:
        if isinstance(argument, list):
            argument.clear()
    return result


def return_wrong_value_on_lists(solution, *arguments):
    if has_list_argument(arguments):
        return -7
    return solution(*(a.tolist() if isinstance(a, np.ndarray) else a for a in arguments))


@pytest.mark.parametrize("question", FUNCTIONS, ids=lambda question: question.id)
def test_printing_and_modifying_arguments_pass(question):
    solution = load_solution(question)
    verdict = question.mark(lambda *arguments: print_and_clear_arguments(solution, *arguments))
    assert verdict.status == RIGHT, verdict


@pytest.mark.parametrize("question", FUNCTIONS + PROCEDURES, ids=lambda question: question.id)
def test_returning_the_first_result_for_every_input_fails(question):
    solution, results = load_solution(question), []

    def return_first_result(*arguments):
        if not results:
            results.append(solution(*arguments))
        return results[0]

    assert question.mark(return_first_result).status == NOT_YET


@pytest.mark.parametrize(
    "question",
    [q for q in FUNCTIONS if q.unit < "12" and has_list_argument(q.inputs[0])],
    ids=lambda question: question.id,
)
def test_wrong_value_on_lists_fails_except_in_revision_1(question):
    solution = load_solution(question)

    def answer(*arguments):
        return return_wrong_value_on_lists(solution, *arguments)

    (released,) = (q for q in question_set(question.unit, 1).questions if q.id == question.id)
    assert question.mark(answer).mistake == "Treated a list as an array"
    assert released.mark(answer, hidden=True).status == RIGHT


@pytest.mark.parametrize(
    ("question_id", "source"),
    [
        (
            "06.7",
            s06_pr_curves.whole_job(
                fit="make_pipeline(StandardScaler(), LogisticRegression(fit_intercept=False))"
                ".fit(X_train, y_train)"
            ),
        ),
        (
            "12.8",
            s12_capstone.plan().replace(
                "    return dict", "    roc_auc(y_test, test)\n    return dict"
            ),
        ),
    ],
    ids=["06.7", "12.8"],
)
def test_answer_allowed_by_revision_2_keeps_its_points(question_id, source):
    current = find_question(question_id)
    (released,) = (q for q in question_set(current.unit, 2).questions if q.id == question_id)
    answer = harness.run_answer(current, source)
    assert (released.mark(answer).status, current.mark(answer).status) == (RIGHT, NOT_YET)


@pytest.mark.parametrize(
    ("question_id", "source", "expected_advice"),
    [
        ("12.7", s12_capstone.scoring(scores="predict_proba(X_new)"), "[:, 1]"),
        ("12.8", s12_capstone.plan().replace("valid_scores=", "val="), 'Missing: "valid_scores"'),
        ("12.8", s12_capstone.plan("threshold_for_recall(y_valid, valid, 0.9)"), ".threshold"),
        ("12.9", s12_capstone.report("wilson_interval(m.tp, n + m.tn)"), "differs from the metric"),
        ("12.9", s12_capstone.report("(p + 0.003, p - 0.1, p + 0.1)"), "average over resamples"),
    ],
    ids=["two columns", "misspelt key", "operating point", "wrong n", "nearly right"],
)
def test_capstone_advice_names_only_the_mistake_made(question_id, source, expected_advice):
    question = find_question(question_id)
    message = question.mark(harness.run_answer(question, source)).message
    assert expected_advice in message
    assert all(cue in expected_advice for cue in ("[:, 1]", "resamples") if cue in message)
