"""The schema of a file in marks/, format 2. A field here is never renamed without a new format."""

import json
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import asdict

from course_tools.messages import Code, Message
from course_tools.models import (
    Attempt,
    ExerciseRef,
    Grade,
    GradedSubmission,
    LmsRecord,
    LmsUpload,
    RejectedFile,
    Run,
    Student,
    StudentMatch,
    SubmittedFile,
)

FORMAT = 2


class _Stored(msgspec.Struct, omit_defaults=True, gc=False):
    pass


class _Message(_Stored):
    code: str
    parameters: dict[str, str | int | _Message] = {}
    question_id: str = ""


class _LmsRecord(_Stored):
    platform: str
    user_id: str
    timestamp: datetime | None = None
    due_date: datetime | None = None
    is_late: bool | None = None
    is_draft: bool = False
    is_test_student: bool = False


class _Student(_Stored):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    lms: _LmsRecord | None = None


class _Upload(_Stored):
    platform: str
    user_id: str = ""
    export_name: str = ""
    full_name: str = ""
    timestamp: datetime | None = None
    due_date: datetime | None = None
    is_late: bool | None = None
    is_draft: bool = False
    is_anonymous: bool = False
    feedback_filename: str = ""


class _Match(_Stored):
    name: str
    qualifier: str = ""
    group: str = ""
    typed_name: str = ""
    typed_id: str = ""


class _File(_Stored):
    display_path: str
    digests: tuple[str, ...] = ()
    source: str = ""
    is_batch: bool = True


class _Exercise(_Stored):
    name: str
    revision: int | None = None
    language: str = "en"
    key_fingerprint: str = ""
    exam_paper_code: str = ""


class _Grade(msgspec.Struct, omit_defaults=True, gc=False, frozen=True):
    question_id: str
    status: str
    auto_score: float
    max_score: float
    feedback: str = ""
    mistake: str = ""
    answer_fingerprint: str = ""
    is_environment_failure: bool = False


class _Attempt(_Stored):
    file: _File
    match: _Match
    student: int | None = None  # An index into the run's students.
    upload: _Upload | None = None
    notes: list[_Message] = []
    exercise: _Exercise | None = None
    reason: _Message | None = None  # Set if and only if the file was rejected.
    grades: list[_Grade] = []
    is_untouched: bool = False
    is_solution_copy: bool = False


class RunV2(_Stored):
    format: int
    students: list[_Student]
    attempts: list[_Attempt]

    def to_run(self, name: str) -> Run:
        students = tuple(
            Student(
                f"{name}:{index}",
                each.id,
                each.name,
                each.aliases,
                each.groups,
                LmsRecord(**asdict(each.lms)) if each.lms else None,
            )
            for index, each in enumerate(self.students)
        )
        return Run(tuple(_load_attempt(each, students) for each in self.attempts), students, name)


def encode_run(run: Run) -> bytes:
    """Encode `run` with one student or attempt on each line."""
    indexes = {student: index for index, student in enumerate(run.students)}
    sections: dict[str, list[_Stored]] = {
        "students": [_convert(student, _Student) for student in run.students],
        "attempts": [_store_attempt(attempt, indexes) for attempt in run.attempts],
    }
    text = f'{{"format": {FORMAT}'
    for name, items in sections.items():
        # Not msgspec.json: a student's text can hold a lone surrogate, which it rejects.
        lines = (json.dumps(msgspec.to_builtins(item), ensure_ascii=False) for item in items)
        text += f', "{name}": [\n' + ",\n".join(lines) + "\n]"
    return f"{text}}}\n".encode(errors="replace")


def _convert[Stored](model: Any, schema: type[Stored]) -> Stored:
    return msgspec.convert(model, schema, from_attributes=True)


def _store_message(message: Message) -> _Message:
    assert isinstance(message.code, Code)
    parameters = {
        name: _store_message(value) if isinstance(value, Message) else value
        for name, value in message.parameters.items()
    }
    return _Message(message.code.name, parameters, message.question_id)


def _load_message(stored: _Message) -> Message:
    parameters = {
        name: _load_message(value) if isinstance(value, _Message) else value
        for name, value in stored.parameters.items()
    }
    return Message(Code[stored.code], frozendict(parameters), stored.question_id)


def _store_attempt(attempt: Attempt, indexes: Mapping[Student, int]) -> _Attempt:
    match = attempt.match
    stored = _Attempt(
        _convert(attempt.file, _File),
        _convert(match, _Match),
        indexes[match.student] if match.student else None,
        _convert(match.upload, _Upload) if match.upload else None,
        [*map(_store_message, attempt.notes)],
    )
    if isinstance(attempt, RejectedFile):
        stored.reason = _store_message(attempt.reason)
        stored.exercise = _Exercise(attempt.exercise_name) if attempt.exercise_name else None
    else:
        stored.exercise = _convert(attempt.exercise, _Exercise)
        stored.grades = [_convert(grade, _Grade) for grade in attempt.grades]
        stored.is_untouched, stored.is_solution_copy = (
            attempt.is_untouched,
            attempt.is_solution_copy,
        )
    return stored


@lru_cache(maxsize=4096)  # Most students share a few results.
def _load_grade(stored: _Grade) -> Grade:
    return Grade(**asdict(stored))


def _load_attempt(stored: _Attempt, students: tuple[Student, ...]) -> Attempt:
    match = StudentMatch(
        (),
        **asdict(stored.match),
        student=None if stored.student is None else students[stored.student],
        upload=LmsUpload(**asdict(stored.upload)) if stored.upload else None,
    )
    file, notes = SubmittedFile(**asdict(stored.file)), tuple(map(_load_message, stored.notes))
    exercise = ExerciseRef(**asdict(stored.exercise)) if stored.exercise else ExerciseRef("")
    if stored.reason:
        reason = _load_message(stored.reason)
        return RejectedFile(
            match=match, file=file, notes=notes, reason=reason, exercise_name=exercise.name
        )
    return GradedSubmission(
        match=match,
        file=file,
        notes=notes,
        exercise=exercise,
        is_untouched=stored.is_untouched,
        is_solution_copy=stored.is_solution_copy,
        grades=tuple(map(_load_grade, stored.grades)),
    )
