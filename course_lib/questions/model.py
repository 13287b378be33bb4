"""What every kind of question has in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from course_lib.i18n import N_, _
from course_lib.material import get_question_unit, get_unit_number
from course_lib.probe import observe

RIGHT = "right"
NOT_YET = "not yet"
NOT_ATTEMPTED = "not attempted"
WRITTEN = "written"  # An answer in words, which only a person can mark.

PRACTICE = "practice"  # The id of the question that `practice` asked last.
# What code raises on data of an unexpected type or shape.
DATA_ERRORS = (AttributeError, LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class Mistake:
    """A mistake that we can recognise. Both texts are message ids or `Text`s."""

    name: str  # Short, and the same in every question: the class report counts by it.
    advice: str

    def saying(self, advice: str) -> "Mistake":
        """Return this mistake with other `advice`."""
        return replace(self, advice=advice)


UNREADABLE = Mistake(
    N_("Unreadable answer"),
    N_("This answer could not be read. Compare its form with what the question asks for."),
)


@dataclass(frozen=True)
class Verdict:
    status: str
    points: float = 0
    message: str = ""  # Plain text in the current language; if WRITTEN, the student's own.
    mistake: str = ""  # The untranslated name of the mistake, if one was recognised.


def not_yet(*lines: str, mistake: Mistake | None = None) -> Verdict:
    """Return the verdict on a wrong answer: `lines`, then the advice for `mistake`."""
    if mistake is None:
        return Verdict(NOT_YET, 0, "\n".join(lines))
    return Verdict(NOT_YET, 0, "\n".join([*lines, _(mistake.advice)]), mistake.name)


def not_attempted() -> Verdict:
    message = _("Replace ... with your answer, run that cell, then run the check again.")
    return Verdict(NOT_ATTEMPTED, 0, message)


@dataclass(frozen=True, kw_only=True, eq=False)
class Question(ABC):
    """One question. It is marked all or nothing."""

    id: str  # Such as "02.3".
    variable: str  # The name of the answer in the notebook, unique in the whole course.
    points: float
    hints: Sequence[str] = ()  # From gentle to direct.
    # The revisions of its set that added and retired it. Older notebooks keep theirs.
    added: int = 1
    retired: int | None = None
    # Other values of its fields for older notebooks: {2: {...}} applies before revision 2.
    before: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    # These three come from the source around the key.
    text: str = ""  # Markdown that starts with "## Title". `_` gives it in the current language.
    given: str = ""  # The code between the text and the answer, such as the call of a figure.
    names: Mapping[str, Any] = field(default_factory=dict, repr=False)  # Its numbers, by name.

    @property
    def unit(self) -> str:
        """The number of its set, such as "02"."""
        return get_question_unit(self.id)

    @property
    @abstractmethod
    def placeholder(self) -> str:
        """The code that stands in the exercise where the solution is."""

    def request(self, hidden: bool = False) -> dict[str, Any]:
        """Return the request for `course_lib.probe.observe`. It contains no expected result."""
        return {}

    def judge(self, observation: Any, hidden: bool = False) -> Verdict:
        """Judge an untrusted `observation` made for `request(hidden)`."""
        try:
            return self._judge(observation, hidden)
        except (*DATA_ERRORS, ArithmeticError, RecursionError):
            return not_yet(mistake=UNREADABLE)

    def mark(self, answer: Any, hidden: bool = False) -> Verdict:
        """Observe an answer in this process and judge it."""
        return self.judge(observe(answer, self.request(hidden)), hidden)

    def tells_mistakes_apart(self) -> bool:
        """Say whether each known mistake gives an answer that is wrong, and that no other gives."""
        return True

    def at(self, revision: int) -> Self:
        """Return the question as the notebooks of `revision` asked it."""
        later = sorted((number for number in self.before if number > revision), reverse=True)
        changes = {name: value for n in later for name, value in self.before[n].items()}
        return replace(self, **changes) if changes else self

    def shuffled(self, random: Random) -> Self:
        """Return the question with its options, if they may be reordered, in a new order."""
        return self

    @abstractmethod
    def _judge(self, observation: Any, hidden: bool) -> Verdict: ...

    def _right(self) -> Verdict:
        return Verdict(RIGHT, self.points)


@dataclass(frozen=True)
class QuestionSet:
    name: str  # Such as "02_precision_recall".
    questions: tuple[Question, ...]
    revision: int = 1

    @property
    def number(self) -> str:
        """The unit number, such as "02"."""
        return get_unit_number(self.name)

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)
