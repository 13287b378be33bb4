"""One self-contained feedback page for each student."""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from markupsafe import Markup, escape

from course_lib.i18n import get_language, using_language
from course_tools.models import (
    AssignmentGrade,
    Attempt,
    ExerciseRef,
    Grade,
    GradedSubmission,
    Status,
)
from course_tools.output_files import FEEDBACK
from course_tools.rendering.fonts import encode_with_fonts
from course_tools.reports.context import TEMPLATES, ReportContext
from course_tools.utils.files import find_unused_name, to_safe_filename

_NAME, _SECTIONS = "\0name", "\0sections"  # Placeholders in the frame of a page.
_get_shown_fields = attrgetter(
    *(name for name in Grade.__struct_fields__ if name != "answer_fingerprint")
)


def assign_page_paths(context: ReportContext) -> dict[str, str]:
    """Map student keys to paths. A student without a file has a page if a line concerns them."""
    adjusted = (grade.student_key for grade in context.grades if grade.adjustment_lines)
    keys = dict.fromkeys([*context.attempts_by_student, *adjusted])
    paths, used = {}, set[str]()
    for key in keys:
        stem = to_safe_filename(_get_name(context, key), "student")
        stem = find_unused_name(stem, lambda candidate: candidate.casefold() in used)
        used.add(stem.casefold())
        paths[key] = f"{FEEDBACK}/{stem}.html"
    return paths


def render_feedback_pages(
    context: ReportContext, paths: dict[str, str]
) -> Iterator[tuple[str, bytes]]:
    for key, path in paths.items():
        attempts = context.attempts_by_student.get(key, [])
        grades = context.grades_by_student.get(key, [])
        yield path, render_feedback_page(context, _get_name(context, key), attempts, grades)


def _get_name(context: ReportContext, student_key: str) -> str:
    """A rejected file that is nobody's has a page, but no student."""
    student = context.gradebook.students.get(student_key)
    return student.name if student else context.attempts_by_student[student_key][0].match.label


def sort_for_feedback(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Put the files that count first, and the rejected ones last."""
    order = {Status.DUPLICATE: 1, Status.NOT_GRADED: 2, Status.NOT_COLLECTED: 3}
    return sorted(attempts, key=lambda attempt: order.get(attempt.status, 0))


def render_feedback_page(
    context: ReportContext,
    name: str,
    attempts: Sequence[Attempt],
    grades: Sequence[AssignmentGrade],
) -> bytes:
    """Render one student's page, in the language of their first file that counts."""
    attempts = sort_for_feedback(attempts)
    languages = (a.exercise.language for a in attempts if isinstance(a, GradedSubmission))
    language = next(languages, get_language())
    # An assignment that is only its one exercise needs no summary, nor does a missing unlisted one.
    grades = [
        grade
        for grade in grades
        if grade.adjustment_lines
        or not grade.is_final
        or [grade.assignment] != [each.name for each in grade.exercises]
    ]
    with using_language(language):
        sections = [
            *map(_get_macros().render_assignment, grades),
            *(_get_section(context, a) for a in attempts if a.status != Status.NOT_COLLECTED),
        ]
        head, tail = _render_frame(language)
    return encode_with_fonts("".join([str(escape(name)).join(head), *sections, tail]))


@cache
def _render_frame(_language: str) -> tuple[list[str], str]:
    """Render what all pages share, once: a term has a page for each student and assignment."""
    frame = str(TEMPLATES.render_fragment("feedback.html", student=_NAME, sections=_SECTIONS))
    head, tail = frame.split(_SECTIONS)
    return head.split(_NAME), tail


@cache
def _get_macros() -> Any:
    return TEMPLATES.load_macros("feedback_sections.html")


def _get_section(context: ReportContext, attempt: Attempt) -> str:
    filename = attempt.file.display_path.rpartition("/")[2]
    if not isinstance(attempt, GradedSubmission):
        return str(_get_macros().render_rejected_file(attempt, filename))
    if attempt not in context.sections:
        with using_language(attempt.exercise.language):
            grades = attempt.grades if attempt.is_counted else ()
            rows = Markup("".join([_get_row(context, attempt.exercise, g) for g in grades]))
            context.sections[attempt] = _get_macros().render_submission(attempt, filename, rows)
    return context.sections[attempt]


def _get_row(context: ReportContext, exercise: ExerciseRef, grade: Grade) -> str:
    """Render each distinct result once, since most students share a few."""
    key = exercise.name, exercise.revision, exercise.language, *_get_shown_fields(grade)
    if key not in context.sections:
        statements = context.get_statements(exercise.name, exercise.revision)
        title = statements.get(grade.question_id, [""])[0]
        mistake = context.translate_mistake(exercise.name, grade.mistake)
        context.sections[key] = _get_macros().render_grade(grade, title, mistake)
    return context.sections[key]
