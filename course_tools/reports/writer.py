"""The last stage of grading: writing every report, and the summary for the terminal."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from course_lib.i18n import _
from course_tools import output_files
from course_tools.catalog.catalog import Catalog
from course_tools.config.course import CourseConfig
from course_tools.models import Gradebook, Status
from course_tools.rendering.templating import get_unit_title
from course_tools.reports.class_report import ClassReport
from course_tools.reports.context import ReportContext
from course_tools.reports.feedback import assign_page_paths, render_feedback_pages
from course_tools.reports.feedback_upload import create_feedback_uploads
from course_tools.reports.lms_sheet import FilledSheet, SheetRequest
from course_tools.reports.output_directory import publish_files
from course_tools.reports.tables import encode_grades, encode_questions
from course_tools.reports.term_tables import (
    TermTotal,
    compute_totals,
    encode_term,
    encode_term_details,
)
from course_tools.utils.table_writer import format_points
from course_tools.utils.text import strip_control_characters


def write_reports(
    gradebook: Gradebook,
    catalog: Catalog,
    config: CourseConfig,
    output_directory: Path,
    sheet_request: SheetRequest | None = None,
) -> list[str]:
    """Write the results into `output_directory`, and return the lines to print."""
    context, totals = ReportContext(gradebook, catalog, config), compute_totals(gradebook)
    sheet = FilledSheet(sheet_request) if sheet_request else None
    uploads, pages = create_feedback_uploads(context, output_directory), assign_page_paths(context)
    report = ClassReport(
        context, [*(sheet.list_review_items() if sheet else ()), *uploads.review_items]
    )

    def generate_files() -> Iterator[tuple[str, bytes]]:
        yield from render_feedback_pages(context, pages)
        yield output_files.GRADES, encode_grades(context, pages)
        yield output_files.QUESTIONS, encode_questions(context)
        yield from uploads.files.items()
        yield from sheet.encode_files() if sheet else ()
        yield from report.render_files(config.name, totals, pages)
        if config.is_class_folder:
            yield output_files.TERM, encode_term(totals, gradebook.counted)
            yield output_files.TERM_DETAILS, encode_term_details(totals)

    directory, notice = publish_files(generate_files(), output_directory)
    lines = [*_summarize_run(context, report), *(sheet.summarize() if sheet else ())]
    labels = {
        output_files.GRADES: _("Grades"),
        output_files.REPORT: _("Class report"),
        output_files.FEEDBACK: _("Feedback pages"),
    }
    if report.written_questions:
        labels[output_files.WRITTEN_ANSWERS] = _("Written answers")
    if config.is_class_folder:
        lines.append(_summarize_term(totals))
        labels[output_files.TERM] = _("Scores of the term")
    lines += _summarize_decisions(report)
    lines += [f"{label}: {directory / name}" for name, label in labels.items()]
    steps = [*sheet.describe_upload(directory)] if sheet else []
    steps += [
        adapter.describe_feedback_upload(directory / path)
        for path, adapter in uploads.adapters.items()
    ]
    if steps and (count := sum(not grade.is_final for grade in context.grades)):
        advice = _("Scores that are not final yet: {count}. You may want to settle them first.")
        lines.append(advice.format(count=count))
    if steps:
        lines += [_("To upload, in this order:"), *(f"  {n}. {s}" for n, s in enumerate(steps, 1))]
    return [*lines, notice] if notice else lines


def _summarize_run(context: ReportContext, report: ClassReport) -> Iterator[str]:
    counts = Counter(attempt.status for attempt in context.attempts)
    yield _("Graded: {graded}. Duplicates: {duplicates}. Could not be graded: {failed}.").format(
        graded=counts[Status.GRADED] + counts[Status.WAITING],
        duplicates=counts[Status.DUPLICATE],
        failed=counts[Status.NOT_GRADED],
    )
    if count := counts[Status.NOT_COLLECTED]:
        yield _("Notebooks left out as untouched exercises or copies of solutions: {count}").format(
            count=count
        )
    caveat = _("without the answers that wait")
    for name, statistics in report.statistics.items():
        for distribution in statistics.distributions:
            line = _("{assignment}: {count} graded, mean {mean} of {max_score}").format(
                assignment=get_unit_title(name),
                count=len(distribution.scores),
                mean=format_points(distribution.mean),
                max_score=format_points(distribution.max_score),
            )
            yield f"{line} ({caveat})" if distribution.pending_points else line
    for question in (each for each in report.written_questions if each.waiting_count):
        line = _("Written answers to {question} that wait for your grade: {count}")
        yield line.format(question=question.name, count=question.waiting_count)


def _summarize_term(totals: list[TermTotal]) -> str:
    return _(
        "The term so far. Students: {count}. Missing work: {missing}. No total yet: {open}."
    ).format(
        count=len(totals),
        missing=sum(bool(total.missing) for total in totals),
        open=sum(bool(total.waiting) for total in totals),
    )


def _summarize_decisions(report: ClassReport, max_printed: int = 20) -> Iterator[str]:
    if report.decisions:
        line = _("Items that need your decision, at the top of the class report: {count}")
        yield line.format(count=len(report.decisions))
    for text, items in [*report.decisions.items()][:max_printed]:
        subject = items[0].path + (f" (+{len(items) - 1})" if items[1:] else "")
        yield "  - " + strip_control_characters(f"{subject}: {text}" if items[0].path else text)
