"""The feedback as zips that an LMS accepts: one for each assignment."""

import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from course_lib.i18n import N_
from course_tools.lms.adapters import ADAPTERS
from course_tools.lms.base import LmsAdapter
from course_tools.messages import create_message
from course_tools.models import AssignmentGrade, Attempt, GradedSubmission, ReviewItem
from course_tools.output_files import UPLOADS
from course_tools.reports.context import ReportContext
from course_tools.reports.feedback import render_feedback_page, sort_for_feedback
from course_tools.utils.files import create_zip, find_unused_name, to_safe_filename
from course_tools.utils.grouping import group_by

_NOT_ACCEPTED = N_("The platform would not take this feedback page. Hand it back yourself.")
_MEMBERS_DIFFER = N_(
    "The members of this group have different scores or comments, so no page is uploaded for "
    "it. Hand back their pages from feedback/ yourself."
)


@dataclass
class FeedbackUploads:
    files: dict[str, bytes] = field(default_factory=dict)  # By relative path.
    adapters: dict[str, LmsAdapter] = field(default_factory=dict)  # By the same path.
    review_items: list[ReviewItem] = field(default_factory=list)


def create_feedback_uploads(context: ReportContext, output_directory: Path) -> FeedbackUploads:
    uploads = FeedbackUploads()
    platforms = {
        name for name, adapter in ADAPTERS.items() if adapter.describe_feedback_upload(Path())
    }
    attempts = (attempt for attempt in context.attempts if attempt.match.platform in platforms)
    for (platform, name), own in group_by(
        attempts, lambda a: (a.match.platform, _name_download(context, a))
    ).items():
        pages: dict[str, bytes] = {}
        for files in group_by(own, lambda a: a.match.group or a.student_key).values():
            if problem := _add_page(context, pages, files):
                subject = files[0].student_key, files[0].file.display_path
                item = ReviewItem((create_message(problem),), *subject, needs_decision=False)
                uploads.review_items.append(item)
        stem = f"{UPLOADS}/{platform}_{to_safe_filename(name, 'feedback')}"
        path = find_unused_name(stem, lambda text: f"{text}.zip" in uploads.files) + ".zip"
        uploads.files[path] = _reuse_or_create_zip(pages, output_directory / path)
        uploads.adapters[path] = ADAPTERS[platform]
    return uploads


def _reuse_or_create_zip(pages: dict[str, bytes], existing_path: Path) -> bytes:
    """Compressing is the slowest step, so reuse the zip at `existing_path` if it has `pages`."""
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(existing_path) as existing:
        checksums = [(entry.filename, entry.file_size, entry.CRC) for entry in existing.infolist()]
        if checksums == [(name, len(page), zlib.crc32(page)) for name, page in pages.items()]:
            return existing_path.read_bytes()
    return create_zip(pages, level=1)


def _name_download(context: ReportContext, attempt: Attempt) -> str:
    """Every week's download may be called submissions.zip, and one week may have several."""
    names = context.gradebook.assignment_names
    assignments = {names[name] for name in attempt.source_exercises}
    exercises = {name for name in names if names[name] in assignments}
    is_whole = len(assignments) == 1 and exercises == set(attempt.source_exercises)
    return assignments.pop() if is_whole else "+".join(attempt.source_exercises)


def _add_page(context: ReportContext, pages: dict[str, bytes], files: list[Attempt]) -> str:
    """Add the page for one student's or group's `files`, or return the ID of a message."""
    members = group_by(files, lambda attempt: attempt.student_key)
    names = {attempt.exercise_name for attempt in files}
    grades = {
        key: [
            g
            for g in context.grades_by_student.get(key, ())
            if any(e.name in names for e in g.exercises)
        ]
        for key in members
    }
    if (
        len(members) > 1
        and len({_summarize_scores(members[key], grades[key]) for key in members}) > 1
    ):
        return _MEMBERS_DIFFER
    first = sort_for_feedback(files)[0]
    assert first.match.upload
    name, key = first.match.group or context.gradebook.get_name(first), first.student_key
    filename = first.match.upload.feedback_filename
    page = render_feedback_page(context, name, members[key], grades[key])
    if (content := ADAPTERS[first.match.platform].wrap_feedback(filename, page)) is None:
        return _NOT_ACCEPTED
    pages[filename] = content
    return ""


def _summarize_scores(attempts: list[Attempt], grades: list[AssignmentGrade]) -> tuple[object, ...]:
    """Leave out the feedback text, which may differ between runs of the group's notebook."""
    questions = [*a.grades for a in attempts if isinstance(a, GradedSubmission)]
    return (
        *((grade.question_id, grade.score, grade.comment) for grade in questions),
        *((grade.status, grade.score, grade.comment) for grade in grades),
    )
