"""Classifies a worker's error reports by whether the grader's environment could be the cause."""

import re
from enum import IntEnum
from typing import Any

from course_lib.probe import ASKED_FOR_INPUT, TIMED_OUT
from course_lib.questions.comparing import shortened
from course_tools.sandbox.limits import StopReason

# Both patterns match the result of `format_error`.
_MISSING_RESOURCE = re.compile(
    r"(?:ModuleNotFound|FileNotFound|Permission|URL|\w*Connect\w*)Error|gaierror"
    r"|ImportError: (?!cannot import name)"  # pandas reports a missing optional package this way.
    r"|\w*(?:OS|Operational)Error: .*(?:not permitted|denied|No space left|quota|unable to open)"
    r"|OSError: .*(?:non-existent directory|not found)"  # pandas and numpy, for a missing path.
)
_VERSION_OR_LIMIT = re.compile(
    r"ImportError|AttributeError: (?:module|`np\.)|TypeError: .*unexpected keyword argument"
    rf"|\w*MemoryError|OSError|{ASKED_FOR_INPUT}|{TIMED_OUT}"
)


class ErrorKind(IntEnum):
    STUDENT_BUG = 0
    VERSION_OR_LIMIT = 1  # A bug, unless the same code succeeded in the student's kernel.
    MISSING_RESOURCE = 2  # A package, a file, a permission, the network or disk space.


def get_error_type(report: Any) -> str:
    """Return the name of the exception type in `report`, or "" if there is none."""
    match report:
        case {"error": {"type": str(name)}}:
            return name
    return ""


def format_error(report: Any) -> str:
    """Return a prefix of the "Type: message" that a kernel or `check` shows for `report`."""
    match report:
        case {"error": {"type": str(name), "text": str(text)}}:
            return f"{name}: {shortened(text.partition('\n')[0]).removesuffix('…')}"
    return str(report) if isinstance(report, StopReason) else ""


def classify_error(report: Any) -> ErrorKind:
    """Classify `report`, which is a `StopReason` or an untrusted description of an error.

    >>> classify_error({"error": {"type": "ModuleNotFoundError", "text": "No module named 'x'"}})
    <ErrorKind.MISSING_RESOURCE: 2>
    """
    if _MISSING_RESOURCE.match(error := format_error(report)):
        return ErrorKind.MISSING_RESOURCE
    if isinstance(report, StopReason) or _VERSION_OR_LIMIT.match(error):
        return ErrorKind.VERSION_OR_LIMIT
    return ErrorKind.STUDENT_BUG
