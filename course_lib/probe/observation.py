"""Turn an answer and a request into an observation."""

import zlib
from collections.abc import Callable
from types import CodeType
from typing import Any

import numpy as np

from course_lib.probe.serialization import MAX_SIZE, MAX_TEXT, Encoder, decode
from course_lib.probe.tracing import TIMED_OUT, ExecutionTracer


def observe(answer: Any, request: dict[str, Any]) -> dict[str, Any]:
    """Read a value, or call a function on fresh copies of the request's inputs.

    >>> observe(3 / 4, {})["value"]
    0.75
    >>> observe(lambda a, b: a + b, {"calls": [[1, 2]]})["runs"]
    [[{'value': 3, 'printed': ''}]]
    """
    tracer = ExecutionTracer(request.get("watch", ()), request.get("seconds"))
    if "calls" not in request or not callable(answer):
        with tracer.monitor_calls({}):
            return tracer.run(Encoder(request.get("text", MAX_TEXT)).encode, answer)

    calls = request["calls"]
    has_sequences = any(isinstance(argument, list) for call in calls for argument in call)
    forms = request.get("forms", ["lists", "arrays"])[: None if has_sequences else 1]
    # Decoded first, so that the tracer does not take its library calls for the student's.
    calls_by_form = [
        [[_decode_argument(argument, form == "arrays") for argument in call] for call in calls]
        for form in forms
    ]
    runs = []
    with tracer.monitor_calls(getattr(answer, "__globals__", {})):
        for decoded_calls in calls_by_form:
            encoder = Encoder(max_size=request.get("size", MAX_SIZE))
            runs.append(_run_calls(answer, decoded_calls, tracer, encoder))
            if _has_timed_out(runs[-1][-1]):
                break
    code = getattr(answer, "__code__", None)
    return {
        "runs": runs,
        "libraries": sorted(tracer.libraries),
        "fingerprint": fingerprint(code) if isinstance(code, CodeType) else "",
    }


def fingerprint(code: CodeType) -> str:
    """Identify a function's code, whatever its comments, spacing and position in the notebook."""
    constants = [fingerprint(c) if isinstance(c, CodeType) else c for c in code.co_consts]
    parts = (code.co_code, code.co_names, code.co_varnames, constants)
    return f"{zlib.crc32(ascii(parts).encode()):08x}"


def _decode_argument(data: Any, as_array: bool) -> Any:
    value = decode(data, to_pandas=True)
    return np.array(value) if as_array and isinstance(value, list) else value


def _has_timed_out(outcome: dict[str, Any]) -> bool:
    return outcome.get("error", {}).get("type") == TIMED_OUT


def _run_calls(
    function: Callable, calls: list[list[Any]], tracer: ExecutionTracer, encoder: Encoder
) -> list[dict[str, Any]]:
    def call(arguments: list[Any]) -> Any:
        # Encoding is traced too, because it runs a generator's code.
        return encoder.encode(function(*arguments))

    outcomes = []
    for arguments in calls:
        outcomes.append(tracer.run(call, arguments))
        if _has_timed_out(outcomes[-1]):
            break
    return outcomes
