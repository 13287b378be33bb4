"""The stages of `course grade`, in order. docs/architecture.md has a diagram."""

import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from copy import replace
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from packaging.requirements import Requirement

from course_lib.i18n import N_, _
from course_tools.catalog.catalog import Catalog
from course_tools.config.course import CourseConfig
from course_tools.gradebook.compute import GradebookInputs, compute_gradebook
from course_tools.gradebook.instructor_files import (
    ADJUSTMENTS_FILENAME,
    read_adjustments,
    read_matches,
)
from course_tools.gradebook.plan import CoursePlan
from course_tools.gradebook.store import GradeStore
from course_tools.lms.base import Sheet
from course_tools.lms.readers import read_gradebook, read_roster, read_term_roster
from course_tools.messages import create_message
from course_tools.models import Attempt, Gradebook, ReviewItem, Run, Submission
from course_tools.reports.lms_columns import plan_lms_columns
from course_tools.reports.lms_sheet import SheetRequest
from course_tools.reports.output_directory import validate_output_directory
from course_tools.roster import Roster
from course_tools.utils.errors import CourseError
lazy from course_tools.collection.collector import collect_submissions
lazy from course_tools.reports.writer import write_reports

# Returns a result for each submission, in order.
Autograder = Callable[[Sequence[Submission], Catalog], Iterable[Attempt]]


@dataclass(frozen=True)
class GradeOptions:
    inputs: Sequence[Path] = ()
    output_directory: Path = Path("graded")
    roster: Path | None = None
    layout: str | None = None
    gradebook: Path | None = None
    columns: Sequence[str] = ()
    replaces_scores: bool = False


def run_pipeline(
    config: CourseConfig, options: GradeOptions, autograde: Autograder, temporary_directory: Path
) -> list[str]:
    """Grade `options.inputs`, if any, and write the reports. Return the lines to print.

    Whatever is invalid or ambiguous raises `CourseError` before any notebook runs.
    """
    if not options.gradebook and (options.columns or options.replaces_scores):
        raise CourseError(
            _("--column and --replace-marks need a sheet. Give it as --gradebook FILE.")
        )
    validate_output_directory(options.output_directory)
    catalog = Catalog(config, options.inputs)
    sheet = read_gradebook(options.gradebook) if options.gradebook else None
    roster, enrolled_keys = _load_roster(config, options.roster, sheet)
    plan = CoursePlan(config, catalog)
    inputs = GradebookInputs(
        plan, roster, enrolled_keys, read_adjustments(config), read_matches(config)
    )
    store = GradeStore(config, catalog)

    def compute_results(run: Run) -> tuple[Gradebook, SheetRequest | None]:
        gradebook = compute_gradebook(inputs, runs := [*store.runs, run])
        if not sheet:
            return gradebook, None
        plans = plan_lms_columns(sheet, gradebook, plan.assignments, catalog, options.columns)
        named = frozenset(*each.exercises for each in plans)
        are_collected = all(gradebook.assignment_names.get(n) in gradebook.collected for n in named)
        source = (
            gradebook
            if are_collected
            else compute_gradebook(replace(inputs, collected=named), runs)
        )
        zoned_sheet = replace(sheet, timezone=config.timezone)
        return gradebook, SheetRequest(zoned_sheet, plans, source, options.replaces_scores)

    run, stored_path = Run((), roster.students), None
    if options.inputs:
        _validate_packages(config)
        collected = collect_submissions(
            options.inputs,
            temporary_directory,
            catalog,
            roster,
            layout=options.layout,
            excluded=options.output_directory,
        )
        submissions = [each for each in collected if isinstance(each, Submission)]
        rejected = [each for each in collected if not isinstance(each, Submission)]
        compute_results(
            replace(run, attempts=(*(s.add_grades(()) for s in submissions), *rejected))
        )
        run = replace(run, attempts=(*autograde(submissions, catalog), *rejected))
        stored_path = store.add_run(run, options.inputs[0].resolve().stem)
    gradebook, sheet_request = compute_results(run)
    if not options.inputs and sheet and sheet.is_single_assignment:
        store.add_run(run, sheet.table.path.stem)  # Its times and extensions hold from now on.
    if not config.is_class_folder and (config.directory / ADJUSTMENTS_FILENAME).exists():
        text = N_(
            "adjustments.csv was not read. It needs a course.toml beside it, which may be empty."
        )
        gradebook.review_items.insert(0, ReviewItem((create_message(text),)))
    lines = write_reports(gradebook, catalog, config, options.output_directory, sheet_request)
    if stored_path:
        lines.append(
            _("This run's automatic grades are stored in {path}.").format(path=stored_path)
        )
    return lines


def _load_roster(
    config: CourseConfig, path: Path | None, sheet: Sheet | None
) -> tuple[Roster, set[str]]:
    """Return everyone whom a file can be matched to, and the keys of those who are enrolled.

    The roster at `path` replaces that of course.toml, unless it is an LMS sheet, which adds to it.
    """
    enrolled = read_roster(path) if path else Roster()
    if config.roster and (not path or enrolled.platforms):
        own = read_term_roster(config.roster)
        enrolled = own.join(enrolled.students) if path else own
    roster = enrolled.join(sheet.students) if sheet else enrolled
    students = enrolled.students or roster.students
    return roster, {each.key for each in students if not each.is_test_student}


def _validate_packages(config: CourseConfig) -> None:
    """Raise `CourseError` unless the grader has every package that course.toml gives students."""

    def is_installed(requirement: Requirement) -> bool:
        try:
            return requirement.specifier.contains(version(requirement.name), prereleases=True)
        except PackageNotFoundError:
            return bool(requirement.marker and not requirement.marker.evaluate())

    if missing := [text for text in config.packages if not is_installed(Requirement(text))]:
        problem = _(
            "Nothing was run. course.toml lists packages that the grader lacks. Install them "
            "beside the course: {command}"
        )
        command = ["uv", "pip", "install", "--python", sys.executable, *missing]
        raise CourseError(problem.format(command=shlex.join(command)))
