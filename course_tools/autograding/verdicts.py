"""Converts a worker's untrusted replies to verdicts."""

import threading
from functools import lru_cache
from typing import Any

from course_lib.i18n import N_, _
from course_lib.questions import NOT_ATTEMPTED, Mistake, Question, Verdict, mistakes
from course_lib.questions.model import UNREADABLE, not_yet
from course_lib.questions.outcomes import Outcome
from course_tools.autograding.errors import ErrorKind, classify_error
from course_tools.messages import Code, Message, create_message
from course_tools.sandbox.limits import StopReason

# Keys import packages, and concurrent imports can expose a partially initialized module.
_KEY_LOCK = threading.Lock()
_LIMIT_EXCEEDED = N_("Went over a limit")
MISTAKE_BY_STOP = {
    StopReason.TIME: mistakes.TIMED_OUT.saying(
        N_("Your code timed out and was stopped. Look for a loop or a wait that never ends.")
    ),
    StopReason.MEMORY: Mistake(
        _LIMIT_EXCEEDED, N_("Your code used too much memory and was stopped.")
    ),
    StopReason.DISK: Mistake(
        _LIMIT_EXCEEDED, N_("Your code wrote too much to disk and was stopped.")
    ),
    StopReason.THREADS: Mistake(
        _LIMIT_EXCEEDED, N_("Your code started too many threads and was stopped.")
    ),
    StopReason.OUTPUT: Mistake(
        _LIMIT_EXCEEDED, N_("Your code gave a result that is too large to read.")
    ),
    StopReason.CRASH: Mistake(
        N_("Python stopped"), N_("Python crashed or quit while running your code.")
    ),
}
LINE_FAILED = mistakes.RAISED_ERROR.saying(
    N_("Your answer needs that line. Restart the kernel and run all cells to see the error.")
)
ENVIRONMENT_FAILURE = mistakes.RAISED_ERROR.saying(
    N_(
        "Your answer needs that line. The grader has only the course's packages and the files "
        "that you handed in, and no internet."
    )
)


@lru_cache(maxsize=256)
def get_request(question: Question, hidden: bool) -> dict[str, Any]:
    with _KEY_LOCK:
        return question.request(hidden=hidden)


def judge_observation(question: Question, observation: Any, *, hidden: bool = True) -> Verdict:
    """Judge `observation`, which may be a `StopReason`, or None for an undefined variable."""
    match observation:
        case None:
            missing = _("Your notebook does not define {name}. Keep the name that was given.")
            return Verdict(NOT_ATTEMPTED, 0, missing.format(name=question.variable))
        case StopReason() | {"error": _}:
            return explain_failure(observation)
    try:
        with _KEY_LOCK:
            return question.judge(observation, hidden=hidden)
    except Exception:  # Whatever one submission sends, the others are still graded.
        return not_yet(mistake=UNREADABLE)


def explain_failure(report: Any) -> Verdict:
    """Return the verdict on an answer that depends on the failure in `report`."""
    if isinstance(report, StopReason):
        return not_yet(mistake=MISTAKE_BY_STOP[report])
    if (outcome := _parse_report(report)) is None:
        return not_yet(mistake=UNREADABLE)
    if outcome.is_blank:
        return Verdict(NOT_ATTEMPTED, 0, "\n".join(outcome.describe()))
    mistake = outcome.evident_mistake
    if mistake not in (mistakes.ASKED_FOR_INPUT, mistakes.EXITED):
        is_missing = classify_error(report) is ErrorKind.MISSING_RESOURCE
        mistake = ENVIRONMENT_FAILURE if is_missing else LINE_FAILED
    return not_yet(*outcome.describe(), mistake=mistake)


def summarize_failure(report: Any) -> Message | str:
    """Describe `report` in one line, for both instructor and student."""
    outcome = None if isinstance(report, StopReason) else _parse_report(report)
    if outcome is None:
        return create_message(Code.MISTAKE, prefix="", mistake=explain_failure(report).mistake)
    if outcome.error.startswith("_"):  # Raised by the probe itself.
        return create_message(
            Code.MISTAKE, prefix=f"{outcome.line} → ", mistake=explain_failure(report).mistake
        )
    error = ": ".join(filter(None, (outcome.error, outcome.error_text)))
    return " → ".join(filter(None, (outcome.line, error)))


def _parse_report(report: Any) -> Outcome | None:
    try:
        return Outcome.read(report)
    except ValueError, TypeError, RecursionError:
        return None
