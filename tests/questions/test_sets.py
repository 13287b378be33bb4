"""What must hold for every question of every set. Select one set with `-k 02`."""

import json
import re
from collections import Counter

import pytest

from course_lib.i18n import LANGUAGES, using_language
from course_lib.probe import observe
from course_lib.probe.serialization import decode
from course_lib.questions import (
    NOT_ATTEMPTED,
    NOT_YET,
    RIGHT,
    Function,
    Number,
    Numbers,
    Procedure,
    Reviewed,
    Written,
    question_set,
)
from course_lib.questions.catalog import find_key
from course_lib.questions.comparing import leaves, same_by_hand
from course_tools.syllabus import TITLES
from tests.questions import harness
from tests.questions.harness import QUESTIONS, SETS


def parametrize_questions(kind=object):
    chosen = [question for question in QUESTIONS if isinstance(question, kind)]
    chosen = [question for question in chosen if not isinstance(question, Written)]
    return pytest.mark.parametrize("question", chosen, ids=lambda question: question.id)


def check_and_grade(question, source):
    """The verdicts of `check` and of the grader, whose data travels as strict JSON."""
    answer = harness.run_answer(question, source)
    request = json.loads(json.dumps(question.request(hidden=True), allow_nan=False))
    observation = json.loads(json.dumps(observe(answer, request), allow_nan=False))
    return question.mark(answer), question.judge(observation, hidden=True)


@pytest.mark.parametrize("name", SETS)
def test_set_has_five_questions_numbered_in_order(name):
    key = find_key(name)
    ids = [*key.removed_variables, *(question.id for question in key.questions)]
    ids.sort(key=lambda question_id: int(question_id[3:]))
    assert name in TITLES
    assert len(SETS[name].questions) >= 5
    assert ids == [f"{name[:2]}.{number}" for number in range(1, len(ids) + 1)]


RELEASED = {  # The points of each question, as first released.
    "01": [1, 1, 2, 1, 2, 2, 1],
    "02": [1, 2, 1, 2, 1, 2, 1],
    "03": [1, 1, 2, 1, 2, 2, 1],
    "04": [1, 2, 1, 2, 2, 2],
    "05": [1, 2, 2, 2, 1, 2],
    "06": [1, 2, 2, 1, 3, 1],
    "07": [1, 2, 1, 2, 3, 2],
    "08": [1, 2, 2, 2, 2],
    "09": [1, 2, 1, 2, 2],
    "10": [1, 2, 1, 2, 2, 1],
    "11": [1, 2, 1, 2, 1],
}


@pytest.mark.parametrize("unit", RELEASED)
def test_released_notebook_keeps_the_questions_that_it_had(unit):
    assert [question.points for question in question_set(unit, 1).questions] == RELEASED[unit]


def test_variables_are_unique_and_distinctive():
    names = Counter(question.variable for question in QUESTIONS)
    assert [name for name, count in names.items() if count > 1] == []
    assert [name for name in names if "_" not in name or len(name) < 10] == []


@parametrize_questions()
def test_there_are_points_hints_and_enough_samples(question):
    right, wrong = harness.right_answers(question), harness.wrong_answers(question)
    is_code = isinstance(question, Function | Procedure | Reviewed)
    assert question.points > 0
    assert len(question.hints) >= 2
    assert len(right) >= (2 if is_code else 1)
    assert len([source for source, mistake in wrong if mistake]) >= (3 if is_code else 2)


@parametrize_questions()
def test_solution_and_right_samples_get_full_score(question):
    for source in [harness.answer_source(question, solved=True), *harness.right_answers(question)]:
        for verdict in check_and_grade(question, source):
            assert (verdict.status, verdict.points) == (RIGHT, question.points), (source, verdict)


@parametrize_questions()
def test_wrong_answers_get_their_diagnosis(question):
    for source, mistake in harness.wrong_answers(question):
        for verdict in check_and_grade(question, source):
            actual = verdict.status, verdict.points, verdict.mistake
            assert actual == (NOT_YET, 0, mistake), f"{source}\n{verdict.message}"


@parametrize_questions()
def test_untouched_answer_is_not_attempted(question):
    for verdict in check_and_grade(question, harness.answer_source(question, solved=False)):
        assert (verdict.status, verdict.points) == (NOT_ATTEMPTED, 0)


@parametrize_questions()
def test_message_is_translated_and_mistake_name_is_not(question):
    for source, mistake in harness.wrong_answers(question):
        with using_language("ko"):
            verdict = question.mark(harness.run_answer(question, source))
        assert verdict.mistake == mistake
        assert all(re.search("[가-힣]", line) for line in verdict.message.splitlines()), verdict


@parametrize_questions()
@pytest.mark.parametrize("language", LANGUAGES)
def test_question_names_its_variable(question, language):
    cells = harness.built(harness.unit_of(question), solved=False, language=language).cells
    start = next(i for i, cell in enumerate(cells) if cell.source.startswith(f"## {question.id} "))
    assert f"`{question.variable}" in cells[start].source


@parametrize_questions(Function)
def test_every_known_wrong_function_fails_on_a_visible_input(question):
    for function, mistake in question.wrong:
        observation = observe(function, question.request()) | {"libraries": []}
        observation["runs"] = observation["runs"][:1]
        verdict = question.judge(observation)
        assert (verdict.status, verdict.mistake) == (NOT_YET, mistake.name), verdict.message


@parametrize_questions(Function)
def test_constant_and_memorised_results_fail(question):
    def key(arguments):
        return repr([leaves(getattr(a, "tolist", lambda a=a: a)()) for a in arguments])

    seen = map(decode, question.request()["calls"])
    table = {key(arguments): question.reference(*arguments) for arguments in seen}
    first = question.reference(*question.inputs[0])
    assert question.mark(lambda *arguments: first).status == NOT_YET

    def memorised(*arguments):
        return table.get(key(arguments), first)

    for hidden, status in [(False, RIGHT), (True, NOT_YET)]:
        observation = observe(memorised, question.request(hidden)) | {"libraries": []}
        assert question.judge(observation, hidden).status == status


@parametrize_questions(Number | Numbers)
def test_feedback_and_hints_do_not_contain_the_answer(question):
    texts = list(question.hints)
    for source, _mistake in harness.wrong_answers(question):
        # The first line repeats the student's own answer.
        texts += question.mark(harness.run_answer(question, source)).message.splitlines()[1:]
    mentioned = [float(number) for number in re.findall(r"\d+(?:\.\d+)?", " ".join(texts))]
    answers = [expected for expected in leaves(question.answer) if expected not in (0, 1, 2, 3)]
    assert not any(same_by_hand(number, expected) for number in mentioned for expected in answers)


@parametrize_questions()
def test_malformed_observation_is_never_right(question):
    calls = len(question.request().get("calls", []))
    values = [None, True, {}, [], "right", 10**400, {"float": "1"}, {"dict": [1]}, {"set": [[]]}]
    observations = [
        *values,
        *({"value": value} for value in values),
        *({"runs": runs, "libraries": []} for runs in [[], [[]], [[{}] * calls], "ab", None]),
        {"status": RIGHT, "points": 99},
    ]
    for observation in observations:
        verdict = question.judge(observation)
        assert (verdict.status, verdict.points) == (NOT_YET, 0), observation
