"""What runs inside a Gradescope container: the stages of grading, with Gradescope's output."""

import json
import os
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from course_lib.i18n import SOURCE_LANGUAGE, _, using_language
from course_tools.autograding.runner import autograde
from course_tools.catalog.catalog import Catalog
from course_tools.collection.collector import collect_submissions
from course_tools.config.course import Assignment, CourseConfig
from course_tools.gradebook.compute import GradebookInputs, compute_gradebook
from course_tools.gradebook.plan import CoursePlan
from course_tools.messages import Code, create_message, translate_messages
from course_tools.models import (
    Attempt,
    Grade,
    GradedSubmission,
    RejectedFile,
    Run,
    Status,
    StudentMatch,
    Submission,
)
from course_tools.roster import Roster
from course_tools.sandbox import confinement
from course_tools.sandbox.launcher import Launcher, LaunchError
from course_tools.sandbox.limits import MIB, MemoryLimit
from course_tools.utils.errors import CourseError, StorageError
from course_tools.utils.files import write_if_changed
from course_tools.utils.limits import DEFAULT_TIMEOUT

NOBODY_UID = 65534
# By default a container is killed, with no result, past 768 MB or 10 minutes. The rest is for the
# grader itself, and for a last statement on half a processor.
MEMORY_LIMIT = MemoryLimit(used=400 * MIB, reserved=450 * MIB)
TIME_LIMIT_SECONDS = 7 * 60


def run_autograder(root: Path) -> None:
    """Grade `root/submission` and write `root/results/results.json`."""
    exercises = json.loads((root / "source" / "assignments.json").read_bytes())
    is_confined = not confinement.get_sandbox_unavailable_reason()
    user = NOBODY_UID if not is_confined and os.geteuid() == 0 else None
    launcher = Launcher(confined=is_confined, private=[root], user=user, memory=MEMORY_LIMIT)
    with closing(launcher):
        try:
            results = _format_results(_grade_submission(root / "submission", exercises, launcher))
        except StorageError, LaunchError:
            raise  # Gradescope then reports a failed run, and not a score of 0.
        except CourseError as error:
            results = _format_results([]) | {"output": str(error)}
    write_if_changed(root / "results" / "results.json", json.dumps(results, indent=1).encode())


def _grade_submission(directory: Path, exercises: list[str], launcher: Launcher) -> list[Attempt]:
    deadline, catalog, roster = time.monotonic() + TIME_LIMIT_SECONDS, Catalog(), Roster()
    accepted: list[Submission] = []
    rejected: list[RejectedFile] = []
    for each in collect_submissions(
        [directory], launcher.temporary_directory / "unpacked", catalog, roster, layout="one"
    ):
        if isinstance(each, RejectedFile):
            rejected.append(each)
        elif each.exercise.name in exercises:
            accepted.append(each)
        else:
            names = {"found": each.exercise.name, "expected": ", ".join(exercises)}
            rejected.append(each.reject(create_message(Code.EXERCISE_NOT_ACCEPTED, **names)))
    graded = autograde(
        accepted, catalog, launcher, jobs=1, timeout=DEFAULT_TIMEOUT, deadline=deadline
    )
    # Gradescope knows the student and the due date, so what the paths say of either is dropped.
    attempts = tuple(replace(each, match=StudentMatch((), "")) for each in (*graded, *rejected))
    config = CourseConfig(assignments=(Assignment("gradescope", tuple(exercises), collected=True),))
    inputs = GradebookInputs(CoursePlan(config, catalog), roster, set())
    return compute_gradebook(inputs, [Run(attempts)]).attempts


def _format_results(attempts: list[Attempt]) -> dict[str, Any]:
    tests: list[dict[str, Any]] = []
    notes = []
    languages = [each.exercise.language for each in attempts if isinstance(each, GradedSubmission)]
    with using_language(next(iter(languages), SOURCE_LANGUAGE)):
        for attempt in attempts:
            reasons = (attempt.reason,) if isinstance(attempt, RejectedFile) else ()
            remarks = [translate_messages((*reasons, *attempt.notes))]
            if attempt.status == Status.DUPLICATE:
                remarks.append(_("Another of your files counts for this exercise."))
            if isinstance(attempt, GradedSubmission) and attempt.is_counted:
                tests += map(_format_test, attempt.grades)
            notes += [f"{attempt.file.display_path}: {remark}" for remark in remarks if remark]
    return {
        "score": sum(test.get("score", 0) for test in tests),
        "output": "\n".join(notes),
        "output_format": "text",
        "tests": tests,
    }


def _format_test(grade: Grade) -> dict[str, Any]:
    test = {"name": grade.question_id, "output_format": "text", "visibility": "visible"}
    if grade.needs_manual_grade:
        waiting = _("This answer is waiting for your instructor to grade it.")
        return {**test, "output": f"{waiting}\n\n{grade.feedback}"}
    return {**test, "score": grade.score, "max_score": grade.max_score, "output": grade.feedback}


if __name__ == "__main__":
    run_autograder(Path(sys.argv[1]))
