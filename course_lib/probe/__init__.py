"""Run a student's answer and record what happened, without access to the expected result.

A request and an observation are plain JSON, so the grader can observe in a confined process and
judge in another. Values in both are encoded by `course_lib.probe.serialization`.

    request      {}                                    for a value
                 {"text": 5000}                        for one whose strings may be that long
                 {"calls": [[argument, ...], ...],     for a function
                  "watch": ["scipy.stats.hmean"],      optional: listed in "libraries" if called
                  "forms": ["lists", "arrays"],        optional: how sequences are passed
                  "size": 1000000,                     optional: items in all results together
                  "seconds": 2}                        optional: CPU time for all the calls

    observation  {"value": value}                      a value, or something that is not a function
                 {"error": error}                      a value that could not be read
                 {"runs": [[call, ...], ...], "libraries": ["sklearn"], "fingerprint": "..."}

    call         {"value": value, "printed": "..."} or {"error": error, "printed": "..."}
    error        {"type": "NameError", "text": "...", "line": "the student's line", "number": 3}

There is one run for each form, or only the first if no argument is a sequence.
A run ends early at a call that times out: that call's error has the type `TIMED_OUT`.
"""

from course_lib.probe.observation import fingerprint, observe
from course_lib.probe.tracing import ASKED_FOR_INPUT, TIMED_OUT

__all__ = ["ASKED_FOR_INPUT", "TIMED_OUT", "fingerprint", "observe"]
