"""Runs one notebook, starting a new worker whenever the previous one is stopped."""

import contextlib
from collections.abc import Sequence

from course_lib.i18n import using_language
from course_tools.autograding.executor import NotebookExecutor
from course_tools.autograding.state import ExecutionState, SubmissionTimeoutError
from course_tools.models import Submission
from course_tools.sandbox.launcher import Launcher
from course_tools.sandbox.support_files import copy_support_files
from course_tools.sandbox.worker import WorkerStoppedError
from course_tools.utils.notebooks import Cell

# A question may stop a worker twice, in its cell and in its check. Other cells may too.
RESTARTS_PER_QUESTION = 2
EXTRA_RESTARTS = 10
# Modules to import, outside the timeout, for a notebook whose code contains the key.
PRELOADS = {
    "IPython": ["IPython"],
    "matplotlib": ["matplotlib.pyplot", "matplotlib.backends.backend_agg"],
    "%pylab": ["IPython", "pylab", "matplotlib.backends.backend_agg"],
    "pandas": ["pandas"],
    "load_mail": ["pandas"],
    "load_scored_mail": ["pandas"],
    "sklearn": ["sklearn.linear_model", "sklearn.pipeline"],
    "scipy.stats": ["scipy.stats"],
    "scipy import stats": ["scipy.stats"],
    "feature_extraction": ["sklearn.feature_extraction.text"],
}
PRELOADS |= {
    f"sklearn.{name}": [f"sklearn.{name}"]
    for name in ("calibration", "datasets", "ensemble", "naive_bayes", "neighbors", "svm", "tree")
}


def list_preloads(cells: Sequence[Cell]) -> list[str]:
    code = "".join(cell.source for cell in cells if cell.kind == "code")
    return [name for word in PRELOADS if word in code for name in PRELOADS[word]]


def run_notebook(
    state: ExecutionState, submission: Submission, launcher: Launcher, timeout: float
) -> None:
    """Execute `state.cells` and record the results in `state`. `timeout` is per statement."""
    preload = list_preloads(state.cells)
    max_restarts = RESTARTS_PER_QUESTION * len(state.notebook_questions) + EXTRA_RESTARTS
    state.remaining_seconds = max_restarts * timeout
    with contextlib.suppress(SubmissionTimeoutError):
        for _attempt in range(max_restarts + 1):
            with (
                launcher.start_worker(timeout, preload) as worker,
                using_language(submission.exercise.language),
                contextlib.suppress(WorkerStoppedError),
            ):
                executor = NotebookExecutor(state, worker)
                # Copy after parsing, so that no support file can forge the outlines.
                copy_support_files(worker.directory, submission.file.support_files)
                executor.run()
                return
            state.remaining_seconds -= worker.seconds
    state.is_aborted = True
