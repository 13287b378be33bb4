"""Turning a packed key, which the build takes from an exercise's source, into its questions.

A key is JSON. "shared" is code that every question sees, and "setup" the code that opens the
notebook. Each of its "questions" has code for its "numbers" and "new_numbers", "key" code whose
last expression is the question, its "text" in each language, and the "given" code that stands
between the text and the answer. "files" holds the data that this code reads, if any.
The optional "points" maps question IDs to the points that a class folder gives them.
"""

import ast
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from random import Random
from types import CodeType
from typing import Any

from course_lib.i18n import SOURCE_LANGUAGE, Text, _
from course_lib.questions import mistakes
from course_lib.questions.choices import Choice, Choices
from course_lib.questions.data_files import DataFile
from course_lib.questions.function import Function
from course_lib.questions.model import Mistake, Question, QuestionSet
from course_lib.questions.procedure import Procedure
from course_lib.questions.values import Number, Numbers, Reviewed
from course_lib.questions.written import Written

Names = dict[str, Any]
FORMAT = 1  # The newest "format" of a packed key that this version reads.
MAX_DRAWS = 2000
# The variable of each deleted question, by unit and question ID. Only revision 1 had them.
_REMOVED_QUESTIONS = {
    "12_capstone": {
        "12.1": "screening_models",
        "12.2": "screening_choice",
        "12.3": "screening_report",
        "12.4": "screening_comparison",
    }
}
_FIELD = re.compile(r"\{\{(?!\{)\s*(.+?)\s*\}\}")


class UnsuitableNumbersError(ValueError):
    """A question does not work with these numbers."""


def require(condition: object, what: str = "a condition") -> None:
    """State what a question relies on. New numbers that fail it are drawn again."""
    if not condition:
        raise UnsuitableNumbersError(f"the numbers do not meet this requirement: {what}")


def row(values: Iterable[Any], form: str = "") -> str:
    """Write values as cells of a Markdown table.

    >>> row([0.5, 0.25], ".2f")
    '0.50 | 0.25'
    """
    return " | ".join(format(value, form) for value in values)


# What key cells can use without importing it.
_KINDS = [Choice, Choices, Function, Number, Numbers, Procedure, Reviewed, Written]
_BUILT_IN: Names = {kind.__name__: kind for kind in [*_KINDS, Mistake, Text]}
_BUILT_IN |= {"mistakes": mistakes, "require": require, "row": row}


def fill(template: str, names: Names) -> str:
    """Replace each `{{ field }}` as an f-string would. Single braces are left to formulas.

    >>> fill("{{ tp }} of {{ tp + fp }} is {{ tp / (tp + fp):.0%}}", {"tp": 6, "fp": 2})
    '6 of 8 is 75%'
    """

    def format_field(field: re.Match[str]) -> str:
        padding = "\n" * template.count("\n", 0, field.start())  # So that an error has its line.
        return str(_run_cell(f"{padding}f'''{{{field[1]}}}'''", names))

    return _FIELD.sub(format_field, template)


@cache
def _compile_cell(code: str) -> tuple[CodeType, CodeType]:
    module = ast.parse(code, "<key>")
    last: ast.expr = ast.Constant(None)
    if module.body and isinstance(final := module.body[-1], ast.Expr):
        last, module.body = final.value, module.body[:-1]
    value = ast.fix_missing_locations(ast.Expression(last))
    return compile(module, "<key>", "exec"), compile(value, "<key>", "eval")


def _run_cell(code: str, names: Names) -> Any:
    """Run code as a notebook runs a cell, and return its last expression."""
    statements, last = _compile_cell(code)
    exec(statements, names)
    return eval(last, names)


class Key:
    """The questions of one unit, with the source's numbers or with new ones."""

    def __init__(self, packed: dict[str, Any]) -> None:
        if packed.get("format", FORMAT) > FORMAT:
            message = _(
                "The key of {name} has format {found}, but this version of the course reads only "
                "formats up to {supported}. Update the course."
            )
            name, found = packed.get("name"), packed["format"]
            raise ValueError(message.format(name=name, found=found, supported=FORMAT))
        self.name: str = packed["name"]
        # By question ID. They identify a notebook whose revision can no longer be graded.
        self.removed_variables: dict[str, str] = _REMOVED_QUESTIONS.get(self.name, {})
        self._sets: dict[int, QuestionSet] = {}
        self._points: dict[str, float] = packed.get("points", {})
        self.setup: str = packed.get("setup", "")
        self._entries: list[dict[str, Any]] = packed["questions"]
        files = {name: DataFile(name, data) for name, data in packed.get("files", {}).items()}
        self._shared = _BUILT_IN | {"data_files": files}
        _run_cell(packed["shared"], self._shared)

    @cached_property
    def questions(self) -> list[Question]:
        """The questions of all revisions. A 0.2 key's removed questions, its last, are omitted."""
        questions = (self._fill_text(self._build_question(entry), entry) for entry in self._entries)
        return [question for question in questions if question.id not in self.removed_variables]

    def at(self, revision: int | None = None) -> QuestionSet:
        """Return the set at `revision` (default: latest), empty if it had removed questions."""
        if revision == 1 and self.removed_variables:
            return QuestionSet(self.name, (), revision)
        latest = max(max(q.added, q.retired or 1, *q.before) for q in self.questions)
        revision = min(revision or latest, latest)
        if revision not in self._sets:
            active = [q for q in self.questions if q.added <= revision < (q.retired or latest + 1)]
            questions = tuple(question.at(revision) for question in active)
            self._sets[revision] = QuestionSet(self.name, questions, revision)
        return self._sets[revision]

    def varies(self, question: Question) -> bool:
        """Say whether `draw` gives other versions of one of this key's questions."""
        return bool(self._get_entry(question)["new_numbers"]) or getattr(question, "shuffle", False)

    def draw(self, question: Question, random: Random) -> Question:
        """Return `question` with new numbers, or unchanged if it has none.

        The numbers meet every `require`, and keep each of the question's known mistakes apart
        from the others and from the right answer. So every draw detects the same mistakes.
        """
        return self.draw_with_seed(question, random)[1]

    def draw_with_seed(self, question: Question, random: Random) -> tuple[int, Question]:
        """Also return the seed from which `version` gives that question again."""
        entry = self._get_entry(question)
        for _attempt in range(MAX_DRAWS):
            draw_random = Random(seed := random.getrandbits(48))
            if not entry["new_numbers"]:
                return seed, question.shuffled(draw_random)
            try:
                drawn = self._build_question(entry, draw_random)
            except UnsuitableNumbersError:
                continue
            if drawn.tells_mistakes_apart() and _count_mistakes(drawn) == _count_mistakes(question):
                return seed, self._fill_text(drawn, entry).shuffled(draw_random)
        raise UnsuitableNumbersError(
            f"{question.id}: none of {MAX_DRAWS} draws of new numbers suits it"
        )

    def version(self, question: Question, seed: int) -> Question:
        """Return `question` with the numbers of `seed`, without validating them."""
        entry, random = self._get_entry(question), Random(seed)
        if entry["new_numbers"]:
            question = self._fill_text(self._build_question(entry, random), entry)
        return question.shuffled(random)

    def _get_entry(self, question: Question) -> dict[str, Any]:
        return self._entries[self.questions.index(question)]

    def _build_question(self, entry: dict[str, Any], random: Random | None = None) -> Question:
        names = dict(self._shared)
        _run_cell(entry["numbers"], names)
        if random:
            names["random"] = random
            _run_cell(entry["new_numbers"], names)
        question = _run_cell(entry["key"], names)
        if not isinstance(question, Question):
            raise ValueError(f"{self.name}: a key cell must end with a question, such as Number(…)")
        return replace(question, names=names, points=self._points.get(question.id, question.points))

    def _fill_text(self, question: Question, entry: dict[str, Any]) -> Question:
        names = dict(question.names)
        texts = {language: fill(text, names) for language, text in entry["text"].items()}
        first = texts.get(SOURCE_LANGUAGE) or next(iter(texts.values()), "")
        given = fill("\n\n".join(entry["given"]), names)
        return replace(question, text=Text(first, **texts), given=given)


def _count_mistakes(question: Question) -> int:
    """Count the known mistakes. In a dictionary, two that give the same value become one."""
    return len(getattr(question, "wrong", ()))
