"""`Grade.answer_fingerprint` identifies an answer across runs, students, languages and keys."""

from copy import replace
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from course_lib.questions import Written
from tests.autograding.helpers import FUNCTION, VALUE, create_submission, grade_submissions
from tests.autograding.scenarios import CHECK_V, HEAD, RIGHT_V, VIA_HELPER, WRONG_F, WRONG_V, V

WRITTEN = Written(id="02.9", variable="essay", points=1)
UNSTABLE_ERROR = f"import os\n{HEAD}    raise ValueError(object(), os.getcwd())"
# Two notebooks, as lists of cells, and the question to compare.
EQUAL = {
    "other answer changed": ([WRONG_V, WRONG_F], [WRONG_V, VIA_HELPER], VALUE),
    "cells added": ([WRONG_V], ["x = 1", f"# A comment\n{WRONG_V}", CHECK_V], VALUE),
    "error with an address": ([UNSTABLE_ERROR], [UNSTABLE_ERROR], FUNCTION),
    "text": (['essay = "It is low."'], ['x = 1\nessay = """\nIt  is\nlow.\n"""'], WRITTEN),
}
DIFFERENT = {
    "value": ([WRONG_V], [RIGHT_V], VALUE),
    "calculation": ([f"{V} = 1 / 2"], [f"{V} = 30 / 60"], VALUE),
    "dependency": (["a = 1", f"{V} = 0 * a"], ["a = 2", f"{V} = 0 * a"], VALUE),
    "argument of check": (['check("02.3", 1 / 2)'], ['check("02.3", 2 / 4)'], VALUE),
    "mutation": ([f"{V} = [1, 2]", f"{V}.sort()"], [f"{V} = [1, 2]", f"{V}.reverse()"], VALUE),
    "helper": ([VIA_HELPER, "helper = lambda: 1"], [VIA_HELPER, "helper = lambda: 2"], FUNCTION),
    "misnamed answer": (["answer = 0.75"], ["answer = 0.5"], VALUE),
    "text": (['essay = "It is low."'], ['essay = "It is high."'], WRITTEN),
    "unclosed text": (['essay = """\nIt is low.'], ['essay = """\nIt is high.'], WRITTEN),
}


def grade_fingerprints(directory, notebooks, value=VALUE, language="en"):
    questions = [FUNCTION, value, WRITTEN]
    catalog = SimpleNamespace(get_questions=lambda _: questions)
    submissions = [
        create_submission(
            directory, name, new_notebook(cells=[*map(new_code_cell, cells)]), language=language
        )
        for name, cells in notebooks.items()
    ]
    return {
        name: {grade.question_id: grade.answer_fingerprint for grade in result.grades}
        for name, result in grade_submissions(submissions, catalog=catalog).items()
    }


CASES = {f"equal {name}": case for name, case in EQUAL.items()} | DIFFERENT
NOTEBOOKS = {f"{name} {index}": case[index] for name, case in CASES.items() for index in (0, 1)}


@pytest.fixture(scope="module")
def fingerprints(tmp_path_factory):
    return grade_fingerprints(tmp_path_factory.mktemp("submissions"), NOTEBOOKS)


@pytest.mark.parametrize("name", CASES)
def test_fingerprints_are_equal_only_for_the_same_answer(name, fingerprints):
    first, second = (fingerprints[f"{name} {index}"][CASES[name][2].id] for index in (0, 1))
    assert (first == second) == (name not in DIFFERENT)


def test_regrade_with_another_key_and_language_keeps_fingerprints(fingerprints, tmp_path):
    corrected = replace(VALUE, answer=0.123, points=3)
    assert grade_fingerprints(tmp_path, NOTEBOOKS, corrected, "ko") == fingerprints
