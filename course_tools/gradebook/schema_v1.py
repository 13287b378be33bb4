"""Migrating a file in marks/ from format 1, which release 0.2 wrote. The file is not changed."""

import re
from datetime import datetime
from functools import cache, lru_cache

import msgspec

from course_lib.i18n import LANGUAGES, _, using_language
from course_tools.messages import Code, Message, create_message
from course_tools.models import (
    Attempt,
    ExerciseRef,
    Grade,
    GradedSubmission,
    LmsUpload,
    RejectedFile,
    Run,
    Student,
    StudentMatch,
    SubmittedFile,
    fingerprint_answer,
)

# Format 1 stored notes as translated sentences. The gradebook now derives these from the roster.
_ROSTER_NOTES = re.compile(
    r"This student is not on the roster\.|명단에 없는 학생입니다\."
    r"|The name fits more than one person in the class\."
    r"|이 이름에 해당하는 수강생이 둘 이상입니다\."
)


class _Submission(msgspec.Struct, gc=False):
    student: str
    file: str
    assignment: str
    language: str
    platform: str
    platform_id: str
    problem: str
    reason: str
    note: str
    late: bool
    revision: int | None
    student_id: str
    group: str
    download: str
    reply_as: str
    paper: str


class _Mark(msgspec.Struct, gc=False, frozen=True):
    question: str
    status: str
    points: float
    max_points: float
    feedback: str
    mistake: str


class _Attempt(msgspec.Struct, gc=False):
    submission: _Submission
    person: tuple[str, str, tuple[str, ...]] | None  # The ID, the name and the aliases.
    handed_in: datetime | None
    digest: str
    note: str
    marks: list[_Mark]


class RunV1(msgspec.Struct):
    attempts: list[_Attempt]

    def to_run(self, name: str) -> Run:
        people = dict.fromkeys(attempt.person for attempt in self.attempts if attempt.person)
        students = {person: Student(f"{name}:{n}", *person) for n, person in enumerate(people)}
        attempts = (
            _migrate_attempt(a, students[a.person] if a.person else None) for a in self.attempts
        )
        return Run(tuple(attempts), tuple(students.values()), name)


def _migrate_attempt(stored: _Attempt, student: Student | None) -> Attempt:
    old = stored.submission
    upload = None
    if old.platform:
        # Only these two say that a file was on time: Canvas always, and Moodle in a worksheet.
        has_flag = old.platform == "canvas" or (old.platform == "moodle" and stored.handed_in)
        upload = LmsUpload(
            old.platform,
            old.platform_id,
            old.download,
            timestamp=stored.handed_in,
            is_late=old.late if has_flag or old.late else None,
            is_anonymous=old.platform_id.startswith("anon_"),
            feedback_filename=old.reply_as,
        )
    label = re.fullmatch(r"(.*?) \((\D.*|\d{2,})\)", old.student)
    name, qualifier = label.groups() if label else (old.student, "")
    typed_id = "" if student else old.student_id
    match = StudentMatch((), name, qualifier, student, upload, old.group, typed_id=typed_id)
    file = SubmittedFile(
        old.file, digests=(stored.digest,) if stored.digest else (), source=old.download
    )
    notes = _migrate_note(f"{old.note} {stored.note}")
    if not stored.marks:
        reason = _get_codes().get(old.reason) or create_message(Code.LITERAL, text=old.problem)
        return RejectedFile(
            match=match, file=file, notes=notes, reason=reason, exercise_name=old.assignment
        )
    grades = tuple(map(_migrate_mark, stored.marks))
    exercise = ExerciseRef(old.assignment, old.revision, old.language, exam_paper_code=old.paper)
    return GradedSubmission(match=match, file=file, notes=notes, exercise=exercise, grades=grades)


@lru_cache(maxsize=4096)  # Most students share a few results.
def _migrate_mark(mark: _Mark) -> Grade:
    fingerprint = fingerprint_answer(mark.status, mark.feedback)
    scores = mark.points, mark.max_points
    return Grade(mark.question, mark.status, *scores, mark.feedback, mark.mistake, fingerprint)


@cache
def _get_codes() -> dict[str, Message]:
    """Map each sentence without parameters, in every language, to its message."""
    messages: dict[str, Message] = {}
    for language in LANGUAGES:
        with using_language(language):
            messages |= {_(code.value): Message(code) for code in Code if "{" not in code.value}
    return messages


@cache
def _migrate_note(note: str) -> tuple[Message, ...]:
    codes = _get_codes()
    pieces = re.split(f"({'|'.join(map(re.escape, codes))})", _ROSTER_NOTES.sub("", note))
    texts = filter(None, map(str.strip, pieces))
    return tuple(codes.get(text) or create_message(Code.LITERAL, text=text) for text in texts)
