"""Feedback as it appears under a cell: HTML, with the same words as plain text."""

import sys
from collections.abc import Mapping, Sequence
from html import escape

from course_lib.i18n import N_, _
from course_lib.questions.model import (
    NOT_ATTEMPTED,
    NOT_YET,
    RIGHT,
    WRITTEN,
    Question,
    QuestionSet,
    Verdict,
)

_NOT_RUN = "not run"
_NEUTRAL = "#3a8fd0"
# Colour only repeats what the sign and the words say. Text keeps the theme's own colour.
_STATUS_STYLES = {
    RIGHT: ("✓", N_("Right"), "#009e73"),
    NOT_YET: ("✗", N_("Not yet"), "#d55e00"),
    NOT_ATTEMPTED: ("○", N_("Not attempted"), "#888888"),
    WRITTEN: ("✎", N_("Written"), _NEUTRAL),
    _NOT_RUN: ("–", N_("Not run"), "#888888"),
}


def _format_status(status: str) -> str:
    sign, words, _colour = _STATUS_STYLES[status]
    return f"{sign} {_(words)}"


def _format_score(earned: float, possible: float) -> str:
    return _("{earned:g}/{possible:g} points").format(earned=earned, possible=possible)


def _format_points(question: Question, verdict: Verdict) -> list[str]:
    """Format the score as a list of one item, or of none if `question` is worth no points."""
    if not question.points:
        return []
    if verdict.status == WRITTEN:
        waiting = _("?/{possible:g} points, waiting for your instructor")
        return [waiting.format(possible=question.points)]
    return [_format_score(verdict.points, question.points)]


def format_headline(question: Question, verdict: Verdict) -> str:
    return " · ".join(
        [_format_status(verdict.status), question.id, *_format_points(question, verdict)]
    )


def show_verdict(question: Question, verdict: Verdict) -> None:
    lines = verdict.message.splitlines()
    if verdict.mistake:
        # The advice is the message's last line.
        lines[-1] = f"{_(verdict.mistake)}: {lines[-1]}"
    if verdict.status == WRITTEN:
        lines.append(_("check cannot judge sentences. Your instructor will see them as above."))
    if verdict.status == NOT_YET and question.hints:
        lines.append(
            _("For a hint, run this in a new cell: {code}").format(code=_format_hint_call(question))
        )
    _show_box(format_headline(question, verdict), lines, _STATUS_STYLES[verdict.status][2])


def _format_hint_call(question: Question) -> str:
    call = f'hint("{question.id}")'
    imported = getattr(vars(sys.modules["__main__"]).get("hint"), "__module__", "")
    return call if imported.startswith("course_lib") else f"from course_lib import hint; {call}"


def show_hints(question: Question, count: int) -> None:
    lines = [f"{number}. {_(text)}" for number, text in enumerate(question.hints[:count], start=1)]
    title = _("Hint {number} of {total} for {id}").format(
        number=len(lines), total=len(question.hints), id=question.id
    )
    if count < len(question.hints):
        lines.append(_("Run this cell again for the next hint."))
    _show_box(title, lines, _NEUTRAL)


def show_progress(questions: QuestionSet, verdicts: Mapping[str, Verdict]) -> None:
    latest = {q: verdicts.get(q.id, Verdict(_NOT_RUN)) for q in questions.questions}
    earned = sum(verdict.points for verdict in latest.values())
    title = _("Your progress: {score}").format(score=_format_score(earned, questions.points))
    if waiting := sum(q.points for q, verdict in latest.items() if verdict.status == WRITTEN):
        title += " · " + _("{points:g} waiting for your instructor").format(points=waiting)
    lines = []
    for question, verdict in latest.items():
        points = [] if verdict.status == _NOT_RUN else _format_points(question, verdict)
        lines.append(" · ".join([question.id, *points, _format_status(verdict.status)]))
    if not_run := [question for question in latest if question.id not in verdicts]:
        if len(not_run) == len(latest):
            title = _("Your progress: the cells have not been run")
        lines.append(
            _(
                "Only checks run since the kernel last started are counted here. Your answers are "
                "still in their cells: run all the cells to count them."
            )
        )
    _show_box(title, lines, _STATUS_STYLES[RIGHT][2] if earned == questions.points else _NEUTRAL)


def show_notice(title: str, message: str) -> None:
    _show_box(title, [message], _NEUTRAL)


def show_practice(statement: str, question: Question, redraw_call: str = "") -> None:
    """Show `statement`, and with `redraw_call` the code of a cell in which to answer it."""
    title, _newline, rest = statement.removeprefix("## ").partition("\n")
    heading = _("Practice: {title}").format(title=title)
    text = f"### {heading}\n{rest}"
    if redraw_call:
        instructions = _(
            "Copy this into a new cell, fill it in and run it. It does not count for your mark."
        )
        comment = _("Keeps this question with your answer.")
        text += (
            f"\n\n{instructions}\n\n```python\nfrom course_lib import check, practice\n\n"
            f"{redraw_call}  # {comment}\n{question.placeholder}\n"
            f'check("{question.id}", {question.variable})\n```'
        )
    _display(text, {"text/markdown": text})


def _display(text: str, rich: Mapping[str, str]) -> None:
    ipython = sys.modules.get("IPython")
    if ipython is None or ipython.get_ipython() is None:
        print(text)
        return
    from IPython.display import display

    display({"text/plain": text, **rich}, raw=True)


def _show_box(title: str, lines: Sequence[str], colour: str) -> None:
    body = "".join(f'<div style="margin-top:.3em">{escape(line)}</div>' for line in lines)
    # The classes keep MathJax from typesetting dollar signs in the student's text.
    html = (
        '<div role="status" class="tex2jax_ignore mathjax_ignore" '
        f'style="border-left:5px solid {colour};background:{colour}1a;padding:.5em .9em;'
        'max-width:52em;overflow-wrap:anywhere;word-break:keep-all">'
        f"<strong>{escape(title)}</strong>{body}</div>"
    )
    _display("\n".join([title, *lines]), {"text/html": html})
