"""Small changes to each function's solution: `check` must catch them, and grading agree."""

import ast
from copy import deepcopy
from dataclasses import replace
from inspect import signature

import numpy as np
import pytest

from course_lib.probe import observe, tracing
from course_lib.questions import NOT_YET, RIGHT, Function, find_question
from tests.questions import harness

FUNCTIONS = [q for q in harness.QUESTIONS if isinstance(q, Function) and q.own_work]
ON_SCORES = [q for q in FUNCTIONS if "scores" in signature(q.reference).parameters]
OTHER_OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.Lt: [ast.LtE],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE, ast.NotEq],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.In: [ast.NotIn],
}
OTHER_NAMES = {"sum": "len", "len": "sum", "min": "max", "max": "min", "sorted": "list"}


def list_replacements(node, parameters):
    match node:
        case ast.operator() | ast.cmpop() | ast.boolop():
            return [other() for other in OTHER_OPERATORS.get(type(node), [])]
        case ast.Constant(value=bool(value)):
            return [ast.Constant(not value)]
        case ast.Constant(value=int(value) | float(value)):
            return [ast.Constant(value + 1), ast.Constant(value - 1)]
        case ast.Constant(value="nan"):
            return [ast.Constant("0")]
        case ast.Name(id=name, ctx=ast.Load()) if name in OTHER_NAMES:
            return [ast.Name(OTHER_NAMES[name], ast.Load())]
        case ast.Name(id=name, ctx=ast.Load()) if name in parameters[1:]:
            return [ast.Name(parameters[parameters.index(name) - 1], ast.Load())]
        case ast.If():
            return [ast.Pass()]
    return []


def generate_mutants(source):
    tree = ast.parse(source)
    parameters = [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)]
    for node_index, parent in enumerate(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
                for other in list_replacements(child, parameters):
                    target = list(ast.walk(mutant := deepcopy(tree)))[node_index]
                    if index is None:
                        setattr(target, field, other)
                    else:
                        getattr(target, field)[index] = other
                    yield ast.unparse(mutant)


def check_and_grade(question, function):
    """Both verdicts from one observation, since `check` makes the first of grading's calls."""
    observation = observe(function, question.request(hidden=True))
    calls = len(question.request()["calls"])
    in_check = observation | {"runs": [run[:calls] for run in observation["runs"]]}
    return question.judge(in_check), question.judge(observation, hidden=True)


@pytest.mark.parametrize("question", FUNCTIONS, ids=lambda question: question.id)
def test_surviving_mutants_are_correct_and_grading_agrees(question, monkeypatch):
    thorough = replace(question, id="other draws", draws=150)
    caught = 0
    for source in generate_mutants(harness.answer_source(question, solved=True)):
        function = harness.run_answer(question, source)
        with monkeypatch.context() as patch:
            if "while" in source:
                patch.setattr(tracing, "TIME_LIMIT", 0.3)
            checked, graded = check_and_grade(question, function)
        assert checked == graded, source
        if checked.status == RIGHT:
            verdict = thorough.mark(function)
            assert verdict.status == RIGHT, f"{source}\n{verdict.message}"
        caught += checked.status == NOT_YET
    assert caught >= 2


SCORE_DISTORTIONS = {
    "rounded": lambda score: round(score, 6),
    "whole": int,
    "not negative": lambda score: max(score, 0),
    "at most 1": lambda score: min(score, 1),
    "size only": abs,
}


@pytest.mark.parametrize("question", ON_SCORES, ids=lambda question: question.id)
@pytest.mark.parametrize("distortion", SCORE_DISTORTIONS)
def test_check_tries_every_kind_of_score(question, distortion):
    solution = harness.run_answer(question, harness.answer_source(question, solved=True))

    def distorted(y_true, scores, *rest):
        return solution(y_true, [SCORE_DISTORTIONS[distortion](score) for score in scores], *rest)

    assert question.mark(distorted).status == NOT_YET


@pytest.mark.parametrize("count", [11, 101, 1001])
def test_fixed_thresholds_fail_in_check_as_in_grading(count):
    def on_a_grid(y_true, scores):
        flagged = np.array(scores) >= np.linspace(1, 0, count)[:, None]
        tp = flagged @ y_true
        precision = tp / np.maximum(flagged.sum(axis=1), 1)
        return np.sum(np.diff(tp, prepend=0) * precision) / np.sum(y_true)

    checked, graded = check_and_grade(find_question("07.5"), on_a_grid)
    assert checked == graded and checked.status == NOT_YET
