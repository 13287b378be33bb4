"""Grades submissions in parallel, each in its own process."""

import contextlib
import contextvars
import math
from collections import defaultdict, deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from course_lib.i18n import using_language
from course_tools.autograding.answers import Answer
from course_tools.autograding.grades import create_grades, create_notes
from course_tools.autograding.saved_output import parse_saved_output
from course_tools.autograding.session import list_preloads, run_notebook
from course_tools.autograding.state import ExecutionState
from course_tools.catalog.catalog import Catalog
from course_tools.models import Attempt, ExerciseRef, Submission
from course_tools.sandbox.launcher import Launcher
from course_tools.utils.notebooks import InvalidFileError, read_notebook

# Bounds the results that are buffered behind a slow submission.
MAX_PENDING_PER_JOB = 32


def autograde(
    submissions: Iterable[Submission],
    catalog: Catalog,
    launcher: Launcher,
    *,
    jobs: int,
    timeout: float,
    deadline: float = math.inf,
) -> Generator[Attempt]:
    """Yield a result for each submission, in their order. Closing this early ends every run.

    After `deadline`, by `time.monotonic`, no further statement is started.
    """

    def grade_submission(submission: Submission) -> Attempt:
        assert submission.file.local_path
        try:
            cells = read_notebook(submission.file.local_path).cells
        except InvalidFileError as error:  # The file changed after it was recognised.
            return submission.reject(error.reason)
        exercise = submission.exercise
        is_exam = bool(exercise.exam_paper_code)
        saved = parse_saved_output([] if is_exam else cells)
        questions = catalog.get_questions(exercise)
        other_sets = sets_by_path[submission.file.local_path] - {exercise}
        notebook_questions = [*questions, *(*catalog.get_questions(each) for each in other_sets)]
        answers = list(map(Answer, questions))
        state = ExecutionState(cells, answers, notebook_questions, saved.right, deadline, is_exam)
        run_notebook(state, submission, launcher, timeout)
        with using_language(exercise.language):
            grades = create_grades(state, saved, exercise.exam_paper_code)
        return submission.add_grades(grades, *create_notes(state, saved))

    submissions = list(submissions)
    sets_by_path: dict[Path | None, set[ExerciseRef]] = defaultdict(set)
    for each in submissions:
        if not each.exercise.exam_paper_code:
            sets_by_path[each.file.local_path].add(each.exercise)
    pending: deque[Future[Attempt]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for submission in submissions:
                # The context carries the instructor's language into the thread.
                pending.append(
                    pool.submit(contextvars.copy_context().run, grade_submission, submission)
                )
                if len(pending) > MAX_PENDING_PER_JOB * jobs:
                    yield _wait_for_result(pending.popleft())
            while pending:
                yield _wait_for_result(pending.popleft())
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            launcher.interrupt()
            raise


def _wait_for_result(future: Future[Attempt]) -> Attempt:
    """Poll `future`, since on Windows Ctrl-C cannot interrupt a wait."""
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


def start_preloading(submissions: Sequence[Submission], launcher: Launcher) -> None:
    """Start importing the libraries of one sample notebook per exercise in the fork server."""
    samples = {each.exercise.name: each.file.local_path for each in submissions}
    for path in filter(None, samples.values()):
        with contextlib.suppress(InvalidFileError):
            launcher.preload(list_preloads(read_notebook(path).cells))
