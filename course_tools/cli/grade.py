"""`course grade`. Its large dependencies are imported only when it runs."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer
lazy from rich.console import Console
lazy from rich.progress import MofNCompleteColumn, Progress

from course_lib.i18n import LANGUAGES, SOURCE_LANGUAGE, _, using_language
from course_tools.config.course import load_config
from course_tools.config.lock import lock_class_folder
from course_tools.utils.errors import CourseError
from course_tools.utils.limits import DEFAULT_TIMEOUT
lazy from course_tools.autograding.runner import autograde, start_preloading
lazy from course_tools.catalog.catalog import Catalog
lazy from course_tools.grading.pipeline import GradeOptions, run_pipeline
lazy from course_tools.models import Attempt, Submission
lazy from course_tools.sandbox import confinement
lazy from course_tools.sandbox.launcher import Launcher


def grade(
    inputs: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Notebooks, folders or zips, as they were downloaded. In a class folder, give "
            "none to bring the whole term's scores up to date.",
            show_default=False,
        ),
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder for grades and reports.")] = Path("graded"),
    roster: Annotated[
        Path | None,
        typer.Option(help="The class: a CSV file with id and name, or a Canvas or Moodle sheet."),
    ] = None,
    layout: Annotated[
        str | None,
        typer.Option(
            help="Whose each file is: folders, files, names, typed, one, a platform such as "
            'canvas, or a pattern such as "*/{student}/*".'
        ),
    ] = None,
    gradebook: Annotated[
        Path | None, typer.Option(help="A Canvas or Moodle sheet, of which a copy is filled in.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            help='The sheet\'s column to fill in: "Week 1", or for each of several "01,02=Week 1".'
        ),
    ] = None,
    replace_marks: Annotated[
        bool,
        typer.Option("--replace-marks", help="Also replace scores that the sheet already has."),
    ] = False,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, help="Submissions to run at once.", show_default="one per processor"),
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, help="Seconds for one statement or one answer's checks.")
    ] = DEFAULT_TIMEOUT,
    lang: Annotated[
        str | None,
        typer.Option(
            help="The language of the class report and of notes: en or ko.",
            show_default="that of course.toml, else en",
        ),
    ] = None,
    allow_unconfined: Annotated[
        bool,
        typer.Option(
            "--allow-unconfined",
            help="Where students' code cannot be confined, run it with your rights without asking.",
        ),
    ] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", help="Log each matching and scoring decision.")
    ] = False,
) -> None:
    """Grade a class: scores, a feedback page for each student and a class report."""
    if lang and lang not in LANGUAGES:
        raise typer.BadParameter(f"Choose one of: {', '.join(LANGUAGES)}.", param_hint="--lang")
    with using_language(lang or SOURCE_LANGUAGE):
        config = load_config()
    if not (inputs or config.is_class_folder):
        problem = "Give notebooks, folders or zips. Only beside a course.toml may there be none."
        raise typer.BadParameter(problem, param_hint="INPUTS")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # More would spin beside the notebooks.
    with ExitStack() as stack:
        stack.enter_context(using_language(lang or config.language or SOURCE_LANGUAGE))
        stack.enter_context(_handle_interrupts())
        stack.enter_context(_log_decisions(verbose))
        stack.enter_context(lock_class_folder(config))
        gc.disable()  # Imports and the gradebook create many objects, and few cycles.
        stack.callback(_resume_garbage_collection)
        launcher, temporary_directory = None, Path()
        if inputs:  # The fork server loads its libraries while this process loads its own.
            private = [*inputs, out, Path.cwd(), *filter(None, (roster, gradebook, config.roster))]
            launcher = Launcher(
                confined=not confinement.get_sandbox_unavailable_reason(), private=private
            )
            stack.enter_context(closing(launcher))
            temporary_directory = launcher.create_directory()
        options = GradeOptions(
            inputs or (), out, roster, layout, gradebook, column or (), replace_marks
        )
        autograder = partial(_run_notebooks, launcher, jobs, timeout, allow_unconfined)
        lines = run_pipeline(config, options, autograder, temporary_directory)
    typer.echo("\n".join(lines))


@contextmanager
def _handle_interrupts() -> Iterator[None]:
    """Clean up after SIGTERM as after Ctrl-C, and exit with status 130."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        typer.echo(_("Grading was interrupted."), err=True)
        raise typer.Exit(130) from None
    finally:
        signal.signal(signal.SIGTERM, previous)


@contextmanager
def _log_decisions(is_verbose: bool) -> Iterator[None]:
    logger, handler = logging.getLogger("course_tools"), logging.StreamHandler()
    logger.setLevel(logging.INFO if is_verbose else logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def _resume_garbage_collection() -> None:
    gc.freeze()  # What exists by now stays until the process exits, so scanning it is wasted time.
    gc.enable()


def _run_notebooks(
    launcher: Launcher | None,
    jobs: int | None,
    timeout: float,
    allow_unconfined: bool,
    submissions: Sequence[Submission],
    catalog: Catalog,
) -> list[Attempt]:
    assert launcher
    _resume_garbage_collection()
    if reason := confinement.get_sandbox_unavailable_reason():
        _confirm_unconfined(reason, allow_unconfined)
    start_preloading(submissions, launcher)
    import_module("course_tools.reports.writer")  # Now, while the fork server imports too.
    results = autograde(
        submissions, catalog, launcher, jobs=jobs or os.process_cpu_count() or 1, timeout=timeout
    )
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress, closing(results):
        attempts = list(progress.track(results, total=len(submissions), description=_("Grading")))
    launcher.unload_libraries()
    return attempts


def _confirm_unconfined(reason: str, is_allowed: bool) -> None:
    warning = _(
        "Students' code cannot be confined here. It could read, change or send anything that "
        "you can."
    )
    typer.echo(f"{warning} {reason}", err=True)
    if not (is_allowed or (_is_interactive() and typer.confirm(_("Run it anyway?"), err=True))):
        problem = _("Nothing was run. Grade on Linux, or accept the risk with --allow-unconfined.")
        raise CourseError(problem)


def _is_interactive() -> bool:
    return sys.stdin.isatty()
