"""The functions that a student calls in an exercise notebook."""

import os
from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from course_lib.i18n import _
from course_lib.questions import display
from course_lib.questions.catalog import (
    NEAR_NOTEBOOK,
    UnavailableQuestionError,
    find_key,
    find_question,
)
from course_lib.questions.drawing import given_code
from course_lib.questions.model import PRACTICE, Question, Verdict
from course_lib.questions.written import Written

_latest_verdicts: dict[str, Verdict] = {}
_hint_counts: Counter[str] = Counter()
_practice_counts: Counter[str] = Counter()
_in_practice: dict[str, Question] = {}


def check(question: str, answer: Any) -> None:
    """Say whether an answer is right and, if it is not, what went wrong.

    `question` is the number in the question's heading, such as "02.3", or "practice". For a
    function, pass its name without calling it.
    """
    # nbgrader sets this while it grades or validates, and deducts points only for an exception.
    is_grading = "NBGRADER_EXECUTION" in os.environ
    if not (found := _resolve_question(question, strict=is_grading)):
        return
    verdict = _latest_verdicts[found.id] = found.mark(answer, hidden=is_grading)
    display.show_verdict(found, verdict)
    if is_grading and verdict.points < found.points and not isinstance(found, Written):
        raise AssertionError(display.format_headline(found, verdict))


def hint(question: str) -> None:
    """Show a hint for a question such as "02.3", or for "practice". Each call adds the next one."""
    if found := _resolve_question(question):
        _hint_counts[found.id] += 1
        display.show_hints(found, _hint_counts[found.id])


def progress(unit: str, revision: int = 1) -> None:
    """Show the latest check of each question in a set such as "02", and the points so far.

    `revision` says which questions the notebook has, since a set may gain some later.
    """
    key = find_key(unit, NEAR_NOTEBOOK)
    revisions = [question.added for question in key.questions if question.id in _latest_verdicts]
    current = key.at(max([revision, *revisions]))
    display.show_progress(current if current.questions else key.at(), _latest_verdicts)


def practice(unit: str, seed: int | None = None, *, version: int | None = None) -> None:
    """Ask a question of a set such as "02", or one such as "02.3", with new numbers.

    Answer it with `check("practice", ...)`. It counts for nothing. A `seed` makes it repeatable.
    The answer cell passes `version`, which restores its question after Run All or a restart.
    """
    unit_number, _dot, question_number = str(unit).partition(".")
    key = find_key(unit_number, NEAR_NOTEBOOK)
    questions = [find_question(unit, NEAR_NOTEBOOK)] if question_number else key.at().questions
    if not (candidates := list(filter(key.varies, questions))):
        raise ValueError(_("{name} has no version with new numbers.").format(name=unit))
    if version is None:
        random = Random(seed)
        random.shuffle(candidates)
        # Without a seed, every question is drawn once before any is repeated.
        original = min(candidates, key=lambda q: _practice_counts[q.id] if seed is None else 0)
        _practice_counts[original.id] += 1
        version, drawn = key.draw_with_seed(original, random)
        redraw_call = f'practice("{original.id}", version={version})'
    elif question_number:
        drawn, redraw_call = key.version(candidates[0], version), ""
    else:
        raise ValueError(_('With version, name one question, as in practice("02.3", version=7).'))

    # A separate variable keeps the practice answer from overwriting the exercise's answer.
    renamed = replace(drawn, id=PRACTICE, variable="practice_answer", points=0)
    _in_practice[PRACTICE] = renamed
    _hint_counts[PRACTICE] = 0
    text = _(drawn.text).replace(f"`{drawn.variable}`", f"`{renamed.variable}`")
    display.show_practice(text, renamed, redraw_call)
    exec(given_code(drawn, NEAR_NOTEBOOK), {"__name__": "__main__"})


def _resolve_question(question_id: str, strict: bool = False) -> Question | None:
    """Return the question. If it is unavailable, show why and return None, or raise if `strict`."""
    if isinstance(question_id, str) and question_id == PRACTICE:
        if PRACTICE in _in_practice:
            return _in_practice[PRACTICE]
        reason = _(
            'No practice question has been asked since the kernel started. Run practice("02") '
            "for a new one, with the number of your set."
        )
    else:
        try:
            return find_question(question_id, NEAR_NOTEBOOK)
        except UnavailableQuestionError as error:
            if strict:
                raise
            reason = str(error)
    display.show_notice(_("Not checked"), reason)
    return None
