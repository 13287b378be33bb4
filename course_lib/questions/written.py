"""Questions that a student answers in words, and a person marks."""

from dataclasses import dataclass
from inspect import cleandoc
from typing import Any

from course_lib.i18n import _
from course_lib.probe.serialization import decode
from course_lib.questions import mistakes
from course_lib.questions.model import WRITTEN, Question, Verdict, not_attempted, not_yet

MAX_CHARACTERS = 10_000


@dataclass(frozen=True, kw_only=True, eq=False)
class Written(Question):
    """A few sentences in a string. The verdict's message is that text, and it earns no points.

    The model answer stands in the source's "model-answer" cell, and is no part of the key.
    """

    points: float = 0  # What a marker may give.

    @property
    def placeholder(self) -> str:
        return f'{self.variable} = """\n...\n"""'

    def request(self, hidden: bool = False) -> dict[str, Any]:
        return {"text": MAX_CHARACTERS + 1}

    def _judge(self, observation: Any, hidden: bool) -> Verdict:
        value = decode(observation["value"])
        if value is ... or (isinstance(value, str) and not value.strip(". \t\r\n…")):
            return not_attempted()
        if not isinstance(value, str):
            return not_yet(mistake=mistakes.WRONG_FORM.saying(mistakes.WANTS_TEXT))
        text = cleandoc(value[:MAX_CHARACTERS]).strip()
        if len(value) > MAX_CHARACTERS:
            cut = _("[Only the first {count:,} characters are kept.]")
            text += "\n" + cut.format(count=MAX_CHARACTERS)
        return Verdict(WRITTEN, 0, text)
