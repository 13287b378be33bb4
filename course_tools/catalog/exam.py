"""What a class folder stores of an exam: its frozen keys, and each student's parameters."""

import ast
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from course_lib.i18n import Text, _
from course_lib.material import get_question_unit, get_unit_number
from course_lib.questions import Function, Question, QuestionSet
from course_lib.questions.keys import Key
from course_tools.catalog.packed_key import PackedKey, read_packed_key
from course_tools.models import Student
from course_tools.roster import Roster
from course_tools.syllabus import EXAM_PREFIX
from course_tools.utils.errors import CourseError
from course_tools.utils.schema import decode_versioned

EXAMS_DIRECTORY = "exams"  # In the class folder, with a directory for each exam.
RECORD_FILENAME = "exam.json"


class Paper(msgspec.Struct, frozen=True):
    """One student's paper, as exam.json stores it."""

    code: str  # Printed on the paper.
    student_id: str
    student_name: str
    seeds: tuple[int, ...]  # One for each question.
    parameters_digest: str = msgspec.field(name="numbers")  # Of what the seeds gave.
    cell_digests: tuple[str, ...] = msgspec.field(name="cells")  # Of the cells of its questions.


class _RecordV1(msgspec.Struct):
    format: int
    language: str
    points: dict[str, int | float]
    papers: list[Paper]


@dataclass
class Exam:
    directory: Path
    language: str
    points: dict[str, float]  # By question ID, in the order of the paper.
    packed_keys: dict[str, PackedKey]  # By set number.
    papers: list[Paper] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.directory.name

    @cached_property
    def keys(self) -> dict[str, Key]:
        return {number: Key(packed) for number, packed in self.packed_keys.items()}

    @cached_property
    def source_questions(self) -> list[Question]:
        """The questions with the parameters and variables that they have in their sets."""
        by_id = {q.id: q for key in self.keys.values() for q in key.questions}
        return [by_id[question_id] for question_id in self.points]

    @cached_property
    def question_set(self) -> QuestionSet:
        return QuestionSet(self.name, tuple(map(_add_exam_prefix, self.source_questions)))

    def get_entry(self, question: Question) -> dict[str, Any]:
        """Return the part of the packed key that defines `question`."""
        ids = [each.id for each in self.keys[question.unit].questions]
        return dict(self.packed_keys[question.unit]["questions"][ids.index(question.id)])

    def create_questions(self, seeds: Iterable[int]) -> list[Question]:
        """Return the questions of the paper that has `seeds`."""
        questions = []
        for source, default, seed in zip(
            self.source_questions, self.question_set.questions, seeds, strict=True
        ):
            version = self.keys[source.unit].version(source, seed)
            questions.append(default if version is source else _add_exam_prefix(version))
        return questions

    def hash_parameters(self, questions: Iterable[Question]) -> str:
        """Hash the texts and the drawn parameters, some of which only a figure shows."""
        shown = [
            [q.text, [q.names.get(n) for n in _find_assigned(self.get_entry(q)["new_numbers"])]]
            for q in questions
        ]
        return hash_text(json.dumps(shown, default=_to_plain_data, skipkeys=True))

    def create_roster(self) -> Roster:
        """Return the students as they were named on their papers. A key is a paper's code."""
        return Roster(
            Student(paper.code, paper.student_id, paper.student_name, (paper.student_id,))
            for paper in self.papers
        )

    def encode_record(self) -> bytes:
        record = _RecordV1(1, self.language, self.points, self.papers)
        return msgspec.json.format(msgspec.json.encode(record), indent=1)


def hash_text(text: str) -> str:
    """Hash `text` without its whitespace, which editors change."""
    return sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:12]


def _to_plain_data(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else None


@cache
def _find_assigned(code: str) -> list[str]:
    names = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
    return sorted({name.id for name in names if isinstance(name.ctx, ast.Store)})


def rename_in_code(code: str, variable: str) -> str:
    return re.sub(rf"(?<![\w.\"']){variable}\b", EXAM_PREFIX + variable, code)


def _add_exam_prefix(question: Question) -> Question:
    """Rename the answer's variable, so that a paper and a homework are never confused."""
    old, new = question.variable, EXAM_PREFIX + question.variable

    def rename_in_prose(text: str) -> str:
        # A variable may be an ordinary word too, so only where it is written as code.
        return re.sub(rf"(?<=`){old}\b|(?<![\w.]){old}(?=\(| = )", new, text)

    translations = getattr(question.text, "translations", {})
    renamed = {language: rename_in_prose(text) for language, text in translations.items()}
    if isinstance(question, Function):
        question = replace(question, starter=rename_in_code(question.starter, old))
    return replace(question, variable=new, text=Text(rename_in_prose(question.text), **renamed))


def read_exam(directory: Path) -> Exam:
    """Read an exam without running its keys. Raise `CourseError` if its files are damaged."""
    try:
        record = decode_versioned(directory / RECORD_FILENAME, {1: _RecordV1})
        paths = {get_unit_number(path.stem): path for path in directory.glob("keys/*.json")}
        numbers = {get_question_unit(question_id) for question_id in record.points}
        packed_keys = {number: read_packed_key(paths[number]) for number in numbers}
    except (OSError, ValueError, KeyError) as error:
        problem = _("{folder} is damaged or not whole ({error}). Restore it from your backup.")
        raise CourseError(problem.format(folder=directory, error=repr(error))) from None
    return Exam(directory, record.language, record.points, packed_keys, record.papers)


def list_exam_directories(class_directory: Path) -> list[Path]:
    records = class_directory.glob(f"{EXAMS_DIRECTORY}/[!.]*/{RECORD_FILENAME}")
    return sorted(path.parent for path in records)
