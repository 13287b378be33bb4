"""The reference functions of the questions agree with the library."""

from random import Random

import numpy as np
import pytest
from sklearn.metrics import recall_score

import course_lib
from course_lib.questions import find_question


def curve_points(y_true, scores):
    curve = course_lib.pr_curve(y_true, scores)
    return np.column_stack([curve.recall, curve.precision])


LIBRARY = {
    "04.2": course_lib.f1,
    "04.4": lambda tp, fn, fp, beta: course_lib.ConfusionMatrix(tp, fn, fp, 0).f_beta(beta),
    "05.4": lambda y, scores, cut: course_lib.precision(y, course_lib.predict(scores, cut)),
    "06.5": curve_points,
    "07.4": course_lib.precision_at_k,
    "07.5": course_lib.average_precision,
    "08.2": lambda se, sp, p: course_lib.precision_from_rates(sp, se, 1 - p),
    "08.4": course_lib.roc_auc,
    "11.2": lambda y, pred: recall_score(y, pred, labels=list(set(y)), average="macro"),
}


@pytest.mark.parametrize("question_id", LIBRARY)
def test_references_agree_with_the_library(question_id):
    question, random = find_question(question_id), Random(0)
    for arguments in [*question.inputs, *(question.random_input(random) for _draw in range(50))]:
        with course_lib.allow_undefined():
            expected = LIBRARY[question_id](*arguments)
        np.testing.assert_allclose(question.reference(*arguments), expected, atol=1e-12)
