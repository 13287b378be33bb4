"""Questions that are answered in words, and the model answers that go to the marker."""

import json

import pytest

from course_lib.i18n import LANGUAGES
from course_lib.questions import NOT_ATTEMPTED, NOT_YET, WRITTEN, Written, find_question
from course_lib.questions.written import MAX_CHARACTERS
from course_tools.authoring.keys import pack_key, pack_model_answers
from tests.questions import harness

CORE = [name for name in harness.SETS if name < "08"]


def test_verdict_carries_the_students_text_and_no_points():
    question = Written(id="99.1", variable="the_reason", points=3, hints=[])
    text = "재현율이 <b>더</b> 중요합니다.\n\n" + "A miss is worse. " * 100
    verdict = question.mark(f"\n{text}\n")
    assert (verdict.status, verdict.points, verdict.message) == (WRITTEN, 0, text.strip())


@pytest.mark.parametrize(
    ("answer", "status"),
    [(..., NOT_ATTEMPTED), ("\n...\n", NOT_ATTEMPTED), (" ", NOT_ATTEMPTED), (0.5, NOT_YET)],
)
def test_written_rejects_blank_and_non_text_values(answer, status):
    assert find_question("02.8").mark(answer).status == status


def test_written_reports_truncation():
    message = find_question("02.8").mark("a" * 10 * MAX_CHARACTERS).message
    assert message.startswith("a" * MAX_CHARACTERS + "\n[Only the first")


@pytest.mark.parametrize("name", CORE)
@pytest.mark.parametrize("language", LANGUAGES)
def test_core_set_has_written_question_with_unreleased_model_answer(name, language):
    (question,) = (q for q in harness.SETS[name].questions if isinstance(q, Written))
    assert (question.points, question.added) == (0, 2)
    source = harness.SOURCES / f"{name}.py"
    model = pack_model_answers(source)[question.id][language]
    handed_out = [pack_key(source), harness.built(name, solved=False, language=language)]
    assert model[:30] not in json.dumps(handed_out, ensure_ascii=False)
    solved = harness.answer_cell(harness.built(name, solved=True, language=language), question)
    verdict = question.mark(harness.run_answer(question, solved.source))
    assert verdict.message.split() == model.split()
