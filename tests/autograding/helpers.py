"""Creating and grading submissions in tests."""

import math
import os
import subprocess
import sys
import sysconfig
from contextlib import closing

import nbformat
import pytest

from course_lib.questions import NOT_ATTEMPTED, NOT_YET, find_question
from course_tools.autograding.runner import autograde
from course_tools.messages import translate_messages
from course_tools.models import ExerciseRef, StudentMatch, Submission, SubmittedFile
from course_tools.sandbox import confinement
from course_tools.sandbox.launcher import Launcher
from tests.questions.harness import built
from tests.submission_factory import CATALOG

UNIT = "02_precision_recall"
FUNCTION, VALUE = find_question("02.2"), find_question("02.3")
CAN_CONFINE = not confinement.get_sandbox_unavailable_reason()
needs_confinement = pytest.mark.skipif(
    not CAN_CONFINE, reason=confinement.get_sandbox_unavailable_reason()
)
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals or scripts")


def get_cell_id(kind, question):
    return f"{kind}-{question.id.replace('.', '-')}"


def edit_solution(*, unit=UNIT, language="en", replace=(), before=(), after=(), end=()):
    """Return a solution with cells replaced or inserted, by cell ID. None deletes a cell."""
    notebook = built(unit, solved=True, language=language)
    replace, before, after = dict(replace), dict(before), dict(after)
    assert {*replace, *before, *after} <= {cell.id for cell in notebook.cells}
    cells = []
    for cell in notebook.cells:
        cell.source = replace.get(cell.id, cell.source)
        cells += map(nbformat.v4.new_code_cell, before.get(cell.id, ()))
        cells += [] if cell.source is None else [cell]
        cells += map(nbformat.v4.new_code_cell, after.get(cell.id, ()))
    notebook.cells = [*cells, *map(nbformat.v4.new_code_cell, end)]
    return notebook


def save_notebook(notebook, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(nbformat.v4.writes(notebook), encoding="utf-8")
    return path


def create_submission(directory, name, notebook, unit=UNIT, language="en", support_files=()):
    path = save_notebook(notebook, directory / f"{name}.ipynb")
    file = SubmittedFile(path.name, path, tuple(support_files))
    exercise = ExerciseRef(unit, language=language)
    return Submission(match=StudentMatch((name,), name), file=file, exercise=exercise)


def grade_submissions(
    submissions, *, catalog=CATALOG, confined=CAN_CONFINE, timeout=30, deadline=math.inf, **options
):
    """Map each student's name to their result. `options` go to `Launcher`."""
    with closing(Launcher(confined=confined, **options)) as launcher:
        results = autograde(
            submissions, catalog, launcher, jobs=2, timeout=timeout, deadline=deadline
        )
        return {result.match.name: result for result in results}


def regrade_submissions(results, **options):
    submissions = [Submission(match=r.match, file=r.file, exercise=r.exercise) for r in results]
    return grade_submissions(submissions, **options)


def get_grade(result, question):
    return next(each for each in result.grades if each.question_id == question.id)


def get_notes(result):
    return translate_messages(result.notes)


def get_failures(result):
    """Map the ID of each wrong or unattempted question to its feedback."""
    assert result.grades
    return {
        each.question_id: each.feedback
        for each in result.grades
        if each.status in (NOT_ATTEMPTED, NOT_YET)
    }


def find_python_for(user):
    """Return an interpreter of this version that `user` may run."""
    system_python = "/usr/bin/python{}.{}".format(*sys.version_info)
    for python in (sys.executable, os.path.realpath(sys.executable), system_python):
        try:
            subprocess.run(
                [python, "-c", "import numpy.random"],
                user=user,
                check=True,
                cwd="/",
                env={"PYTHONPATH": sysconfig.get_path("purelib")},
            )
        except OSError, subprocess.CalledProcessError:
            continue
        return python
    pytest.skip("no interpreter of this version is open to an ordinary user")
