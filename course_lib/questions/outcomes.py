"""What a student's function did on each input, read from an untrusted observation."""

from dataclasses import dataclass
from typing import Any

from course_lib import probe
from course_lib.i18n import _
from course_lib.probe.serialization import decode
from course_lib.questions import mistakes
from course_lib.questions.comparing import shortened, show
from course_lib.questions.model import Mistake

_MISTAKE_BY_ERROR = {
    "ZeroDivisionError": mistakes.DIVISION_BY_ZERO,
    "SystemExit": mistakes.EXITED,
    probe.TIMED_OUT: mistakes.TIMED_OUT,
    probe.ASKED_FOR_INPUT: mistakes.ASKED_FOR_INPUT,
}


@dataclass(frozen=True)
class Outcome:
    """One call. It has an `error` (the name of a type) or a `value`."""

    value: Any = None
    printed: str = ""
    error: str = ""
    error_text: str = ""
    line: str = ""
    line_number: int = 0

    @classmethod
    def read(cls, data: Any) -> "Outcome":
        match data:
            case {"error": {"type": str(t), "text": str(text), "line": str(at), "number": int(n)}}:
                return cls(None, "", shortened(t) or "Exception", shortened(text), shortened(at), n)
            case {"value": value, "printed": str(printed)} if "error" not in data:
                return cls(decode(value), shortened(printed).strip())
        raise ValueError("not the outcome of a call")

    @property
    def is_blank(self) -> bool:
        """Say whether this came from our placeholder, or from nbgrader's."""
        return (self.value is ... and not self.printed) or self.error == "NotImplementedError"

    @property
    def evident_mistake(self) -> Mistake | None:
        """The mistake that shows without knowing the right result."""
        if self.error == "TypeError" and not self.line_number:
            return mistakes.WRONG_PARAMETERS
        if self.error:
            return _MISTAKE_BY_ERROR.get(self.error, mistakes.RAISED_ERROR)
        if self.value is None or self.value is ...:
            return mistakes.PRINTED_NOT_RETURNED if self.printed else mistakes.NOTHING_RETURNED
        return None

    def describe(self) -> list[str]:
        if not self.error:
            lines = [_("You returned: {value}").format(value=show(self.value))]
            if self.printed and self.evident_mistake:
                lines.append(_("You printed: {text}").format(text=self.printed))
            return lines
        lines = []
        if self.error not in (probe.TIMED_OUT, probe.ASKED_FOR_INPUT):
            error = f"{self.error}: {self.error_text}" if self.error_text else self.error
            lines.append(_("It raised: {error}").format(error=error))
        if self.line:
            template = _("Line {number} of your cell: {code}")
            lines.append(template.format(number=self.line_number, code=self.line))
        return lines


def read_run(data: Any, calls: int) -> list[Outcome]:
    """Read one outcome per call. Calls that a time-out cut off count as timed out too."""
    outcomes = [Outcome.read(call) for call in data]
    if outcomes and outcomes[-1].error == probe.TIMED_OUT:
        outcomes += [outcomes[-1]] * (calls - len(outcomes))
    if len(outcomes) != calls:
        raise ValueError("not one outcome per call")
    return outcomes
