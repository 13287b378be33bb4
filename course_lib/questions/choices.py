"""Questions whose answer is the letter of an option, or several."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from course_lib.i18n import Text, _
from course_lib.questions import mistakes
from course_lib.questions.comparing import leaves
from course_lib.questions.model import Mistake, Verdict, not_yet
from course_lib.questions.values import ValueQuestion, format_answer

# An option is one line: "- **a.** …" in a list, or "| **a** | …" in a table.
_OPTION = re.compile(r"^([-|] \*\*)([a-z])(\.?\*\*.*)$", re.MULTILINE)


@dataclass(frozen=True, kw_only=True, eq=False)
class _ChoiceQuestion(ValueQuestion):
    answer: str
    wrong: Mapping[str, Mistake]
    # Whether new versions may reorder the options. Nothing else may then refer to a letter.
    shuffle: bool = False

    @property
    def options(self) -> list[str]:
        return sorted({*self.answer, *self.wrong})

    def shuffled(self, random: Random) -> Self:
        if not self.shuffle:
            return self
        order = random.sample(self.options, len(self.options))
        source_letter = dict(zip(self.options, order, strict=True))
        target_letter = {old: new for new, old in source_letter.items()}

        def reorder_options(text: str) -> str:
            wording = {letter: rest for _start, letter, rest in _OPTION.findall(text)}
            if sorted(wording) != self.options:
                raise ValueError(f'{self.id}: to be shuffled, each option is a line "- **a.** …"')
            return _OPTION.sub(
                lambda line: line[1] + line[2] + wording[source_letter[line[2]]], text
            )

        translations = getattr(self.text, "translations", {})
        return replace(
            self,
            text=Text(
                reorder_options(self.text),
                **{k: reorder_options(t) for k, t in translations.items()},
            ),
            answer="".join(sorted(target_letter[letter] for letter in self.answer)),
            wrong={target_letter[letter]: mistake for letter, mistake in self.wrong.items()},
        )

    def _parse_letters(self, value: Any) -> set[str]:
        """Read "A", "(a)", "ac", "a, c" or ["a", "c"]; anything else gives no letters."""
        parts = leaves(value)
        if isinstance(value, dict) or not all(isinstance(part, str) for part in parts):
            return set()
        letters = set(re.findall(r"\w", "".join(parts).lower()))
        return letters if letters.issubset(self.options) else set()

    def _reject_invalid_option(self, value: Any, advice: str) -> Verdict:
        options = _("Options: {letters}").format(letters=", ".join(f'"{o}"' for o in self.options))
        return not_yet(format_answer(value), options, mistake=mistakes.WRONG_FORM.saying(advice))


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(_ChoiceQuestion):
    """One letter. `wrong` has every other option, each with the misconception behind it."""

    def tells_mistakes_apart(self) -> bool:
        return self.answer not in self.wrong

    def _judge_value(self, value: Any) -> Verdict:
        chosen = self._parse_letters(value)
        if len(chosen) != 1:
            return self._reject_invalid_option(value, mistakes.WANTS_LETTER)
        if chosen == {self.answer}:
            return self._right()
        return not_yet(format_answer(value), mistake=self.wrong[chosen.pop()])


@dataclass(frozen=True, kw_only=True, eq=False)
class Choices(_ChoiceQuestion):
    """All the letters that apply, such as "ac".

    `wrong` has every option, with the mistake of choosing it or, if it applies, of leaving it out.
    """

    def _judge_value(self, value: Any) -> Verdict:
        chosen, answer = self._parse_letters(value), set(self.answer)
        if not chosen:
            return self._reject_invalid_option(value, mistakes.WANTS_LETTERS)
        if chosen == answer:
            return self._right()
        first = min(chosen - answer or answer - chosen)
        return not_yet(format_answer(value), mistake=self.wrong[first])
