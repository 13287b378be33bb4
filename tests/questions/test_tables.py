"""Questions whose inputs or answers are DataFrames and Series."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from course_lib.probe import observe
from course_lib.questions import (
    NOT_ATTEMPTED,
    NOT_YET,
    RIGHT,
    Function,
    Mistake,
    Numbers,
    Procedure,
    Reviewed,
)

COMMON = {"id": "99.1", "variable": "the_answer", "points": 2}
USED_SUM = Mistake("Used the sum", "Take the mean.")
MARKS = pd.DataFrame({"Subject": ["Bio", "Art", "Bio", "Bio"], "passed": [1, 0, 1, 0]})
RATES = pd.Series({"Art": 0.0, "Bio": 2 / 3})


def grade_answer(question, answer):
    """Judge `answer` as the grader does, with the request and the observation as strict JSON."""
    request = json.loads(json.dumps(question.request(hidden=True), allow_nan=False))
    observation = json.loads(json.dumps(observe(answer, request), allow_nan=False))
    return question.judge(observation, hidden=True)


def compute_rates(table):
    return table.groupby("Subject")["passed"].mean()


def make_function(reference, **keywords):
    return Function(reference=reference, inputs=[(MARKS,)], **COMMON, **keywords)


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (compute_rates, RIGHT),
        (lambda table: compute_rates(table)[::-1], RIGHT),
        (lambda table: compute_rates(table).to_dict(), RIGHT),
        (lambda table: compute_rates(table).tolist(), RIGHT),
        (lambda table: compute_rates(table).set_axis(["Bio", "Art"]), NOT_YET),
        (lambda table: compute_rates(table)[:1], NOT_YET),
        (lambda table: table, NOT_YET),
        (lambda table: ..., NOT_ATTEMPTED),
    ],
)
def test_series_result_is_compared_by_label(answer, status):
    assert grade_answer(make_function(compute_rates), answer).status == status


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (lambda table: table.query("passed == 0"), RIGHT),
        (lambda table: table.query("passed == 0").reset_index(drop=True).iloc[:, ::-1], RIGHT),
        (lambda table: table.query("passed == 0").to_dict("list"), RIGHT),
        (lambda table: table.query("passed == 0")[::-1], NOT_YET),
        (lambda table: table.query("passed == 0").rename(columns={"passed": "ok"}), NOT_YET),
        (lambda table: table.query("passed == 1"), NOT_YET),
    ],
)
def test_dataframe_result_is_compared_by_column_name_and_row_order(answer, status):
    assert (
        grade_answer(make_function(lambda table: table[table.passed == 0]), answer).status == status
    )


def test_feedback_shows_tables_and_names_the_mistake():
    def compute_sums(table):
        return table.groupby("Subject")["passed"].sum()

    verdict = grade_answer(
        make_function(compute_rates, wrong=[(compute_sums, USED_SUM)]), compute_sums
    )
    given, returned, expected, _advice = verdict.message.splitlines()
    assert eval(given.removeprefix("Input: table=")).equals(MARKS)
    assert returned == "You returned: {'Art': 0, 'Bio': 2}"
    assert expected == "Expected: {'Art': 0.0, 'Bio': 0.666667}"
    assert verdict.mistake == "Used the sum"


def test_reference_and_answer_may_modify_random_tables():
    def pop_total(table):
        return table.pop("passed").sum()

    question = make_function(
        pop_total, random_input=lambda random: (MARKS[random.randint(0, 3) :],)
    )
    assert grade_answer(question, pop_total).status == RIGHT
    assert grade_answer(question, lambda table: 2).status == NOT_YET


def test_procedure_receives_dataframes_and_can_restore_results():
    def review(results, inputs):
        return None if results[0].to_pandas().equals(compute_rates(*inputs[0])) else USED_SUM

    question = Procedure(inputs=lambda: [(MARKS,)], review=review, **COMMON)
    assert grade_answer(question, compute_rates).status == RIGHT
    assert grade_answer(question, lambda table: compute_rates(table) * 2).status == NOT_YET


@pytest.mark.parametrize(
    ("inputs", "message"),
    [([MARKS], r"Write \(table,\)"), ([(pd.Series(["x" * 10**6]),)], "at most 1,000,000")],
)
def test_unusable_inputs_raise_a_clear_error(inputs, message):
    with pytest.raises(ValueError, match=message):
        Function(reference=len, inputs=inputs, **COMMON).request()


@pytest.mark.parametrize("expected", [RATES, RATES.to_dict()], ids=["Series", "dict"])
def test_numbers_accepts_series_and_dictionaries_with_capitalized_keys(expected):
    question = Numbers(answer=expected, wrong=[({"Bio": 2}, USED_SUM)], **COMMON)
    for answer in (
        compute_rates(MARKS),
        RATES[::-1],
        {"Bio": 0.67, "Art": 0},
        {"BIO": 0.67, "art": 0},
    ):
        assert grade_answer(question, answer).status == RIGHT
    assert grade_answer(question, RATES * 3).mistake == "Used the sum"
    assert "Keys wanted: Art, Bio" in grade_answer(question, RATES.tolist()).message
    assert question.tells_mistakes_apart()
    exec(question.placeholder, namespace := {})
    assert grade_answer(question, namespace["the_answer"]).status == NOT_ATTEMPTED


def test_numbers_compares_a_dataframe_cell_by_cell():
    counts = pd.crosstab(MARKS.Subject, MARKS.passed) * 1000
    question = Numbers(answer=counts, **COMMON)
    assert grade_answer(question, counts.iloc[::-1, ::-1]).status == RIGHT
    assert grade_answer(question, counts.T).mistake == "Wrong form of answer"
    assert "Look again at: (1, 'bio')" in grade_answer(question, counts.replace(2000, 2001)).message


def test_numbers_keeps_keys_that_differ_only_in_case():
    question = Numbers(answer={"a": 1, "A": 2}, **COMMON)
    assert grade_answer(question, {"a": 1, "A": 2}).status == RIGHT
    assert grade_answer(question, {"a": 2, "A": 2}).status == NOT_YET


def test_review_written_for_lists_still_receives_a_series_as_a_list():
    question = Reviewed(review=lambda value: None if value == [0, 2] else USED_SUM, **COMMON)
    assert grade_answer(question, RATES * 3).status == RIGHT


TABLES = {
    "dtypes": pd.DataFrame(
        {
            "float": [0.1 + 0.2, np.inf, np.nan],
            "small": np.array([1, 2, 3], np.int8),
            "nullable": pd.array([1, None, 3], "Int64"),
            "flag": [True, False, True],
            "text": ["긴 글" * 200, "<b>", "x"],
            "grade": pd.Categorical(["low", None, "high"], ["low", "mid", "high"], ordered=True),
            "time": pd.to_datetime(["2027-01-07 09:30", None, "2027-02-01 00:00"], utc=True),
            "duration": pd.to_timedelta([1, 2, 3], "h"),
        }
    ),
    "multi-index": MARKS.groupby(["Subject", "passed"]).size().rename("count").to_frame(),
    "multi-columns": MARKS.groupby("Subject").agg(["sum", "mean"]),
    "empty": MARKS[:0],
    "series": compute_rates(MARKS),
}


@pytest.mark.parametrize("name", TABLES)
def test_function_receives_an_equal_table(name):
    received, table = [], TABLES[name]
    question = Function(reference=len, inputs=[(table,)], **COMMON)
    assert (
        grade_answer(question, lambda table: received.append(table) or len(table)).status == RIGHT
    )
    compare = pd.testing.assert_frame_equal if table.ndim == 2 else pd.testing.assert_series_equal
    compare(received[0], table, check_exact=True)


@pytest.mark.parametrize("fields", [None, [], {"dict": []}, {"dict": [["columns", [1]]]}])
def test_malformed_table_is_unreadable(fields):
    verdict = Numbers(answer=RATES, **COMMON).judge({"value": {"table": fields}})
    assert verdict.mistake == "Unreadable answer"


def test_questions_without_tables_do_not_import_pandas():
    script = (
        "import sys; from course_lib import check; check('02.2', lambda t, p: 1); "
        "check('02.1', {}); assert 'pandas' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
