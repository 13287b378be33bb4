"""The wording of a choice's options must not reveal which are right."""

import re

import pytest

from course_lib.i18n import LANGUAGES
from course_lib.questions import Choice, Choices
from tests.questions import harness

REASON = r"\b(because|since)\b|, (so|as)\b|므로|때문"


def get_options(question, language):
    return dict(re.findall(r"(?m)^- \*\*([a-z])\.\*\* (.*)$", question.text.translations[language]))


QUESTIONS = [
    q for q in harness.QUESTIONS if isinstance(q, Choice | Choices) and get_options(q, "en")
]
pytestmark = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.id)
def test_reasons_are_in_both_right_and_wrong_options_or_in_neither(question, language):
    options = get_options(question, language)
    kinds = {letter in question.answer for letter in options if re.search(REASON, options[letter])}
    assert len(kinds) != 1


def test_right_option_is_longest_in_at_most_half_of_the_questions(language):
    options = {q: get_options(q, language) for q in QUESTIONS if isinstance(q, Choice)}
    revealed = [
        question.id
        for question, texts in options.items()
        if len(texts.pop(question.answer)) > max(map(len, texts.values()))
    ]
    assert len(revealed) <= len(options) / 2, revealed
