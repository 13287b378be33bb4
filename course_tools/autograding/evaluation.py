"""What the grader keeps of one observation of an answer."""

import json
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from course_lib.questions import Question, Verdict
from course_tools.autograding.errors import classify_error, get_error_type
from course_tools.autograding.verdicts import judge_observation
from course_tools.sandbox.limits import StopReason

# Real error reports are short; thousands of forged ones could exhaust the grader's memory.
MAX_REPORT_LENGTH = 10_000


@dataclass(frozen=True)
class Evaluation:
    verdict: Verdict
    error: Any = None  # The report of an error that the grader's environment could have caused.
    result_digest: str = ""  # Of the value, or of the results of all calls.


def evaluate_observation(question: Question, observation: Any, hidden: bool = True) -> Evaluation:
    """Judge `observation`: an untrusted reply, a `StopReason`, or None for an undefined name."""
    verdict = judge_observation(question, observation, hidden=hidden)
    if isinstance(observation, StopReason):
        return Evaluation(verdict, observation, observation.name)
    outcomes = [outcome for outcome in _list_outcomes(observation) if isinstance(outcome, dict)]
    errors = [each for each in outcomes if "error" in each and classify_error(each)]
    try:
        errors = [each for each in errors if len(ascii(each)) < MAX_REPORT_LENGTH]
        # An error's text is omitted, since it can contain an address or a temporary path.
        results = json.dumps([get_error_type(each) or each.get("value") for each in outcomes])
    except RecursionError:
        return Evaluation(verdict)
    error = max(errors, key=classify_error, default=None)
    return Evaluation(verdict, error, blake2b(results.encode(), digest_size=16).hexdigest())


def _list_outcomes(observation: Any) -> list[Any]:
    match observation:
        case {"runs": list(runs)}:
            return [*run for run in runs if isinstance(run, list)]
    return [observation]
