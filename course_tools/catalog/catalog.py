"""The exercises that a class can be given: the course's sets, its own sets and its exams."""

import json
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from course_lib.i18n import LANGUAGES, _, get_language
from course_lib.material import get_unit_number, material_dir
from course_lib.questions import Question, QuestionSet
from course_lib.questions.keys import Key
from course_tools.catalog.exam import Exam, list_exam_directories, read_exam
from course_tools.catalog.packed_key import (
    PackedKey,
    find_texts,
    find_variables,
    fingerprint_key,
    read_packed_key,
)
from course_tools.config.course import CourseConfig
from course_tools.models import ExerciseRef
from course_tools.syllabus import (
    MODEL_ANSWERS,
    OPENING_LESSON,
    get_notebook_path,
    list_exercise_sources,
)
from course_tools.utils.data_files import find_data_files
from course_tools.utils.errors import CourseError
from course_tools.utils.notebooks import Notebook, read_notebook
lazy from course_tools.authoring.keys import is_stale


class Catalog:
    """A key is code, and runs only when its questions are needed. `inputs` are students' files."""

    def __init__(self, config: CourseConfig | None = None, inputs: Sequence[Path] = ()) -> None:
        config = config or CourseConfig()
        self._class_directory = directory = config.directory
        sources = list_exercise_sources(directory) if config.own_material else []
        own_keys = {source: directory / "keys" / f"{source.stem}.json" for source in sources}
        own_keys = {source: path for source, path in own_keys.items() if path.exists()}
        exam_directories = list_exam_directories(directory) if config.is_class_folder else []
        if own_keys or exam_directories:
            _validate_inputs_are_separate(directory, inputs)
        self._own_names = {source.stem for source in own_keys}
        # An own set keeps its number if the course takes that number later.
        paths = [*sorted(material_dir().glob("keys/[0-9]*.json")), *own_keys.values()]
        by_number = {get_unit_number(path.stem): path for path in paths}
        by_number.pop(get_unit_number(OPENING_LESSON), None)  # Its question is never graded.
        self._packed_keys = {path.stem: read_packed_key(path) for path in by_number.values()}
        for source in own_keys:
            if is_stale(source, directory):
                problem = _("{path} or its data has changed. Run `course build` first.")
                raise CourseError(problem.format(path=source))
        self.exams: dict[str, Exam] = {exam.name: exam for exam in map(read_exam, exam_directories)}
        self.set_names = list(self._packed_keys)
        # Per instance, so that a cache does not outlive its catalog.
        for method in (
            *(self.get_key, self.get_question_set, self.get_variables, self.get_fingerprint),
            *(self.get_data_files, self.get_built_notebook, self._get_texts),
        ):
            setattr(self, method.__name__, cache(method))

    def find_name(self, text: str) -> str:
        """Return the full name of the exercise that `text` spells, such as "02", or ""."""
        if (exam := unicodedata.normalize("NFC", text).casefold()) in self.exams:
            return exam
        return next((n for n in self.set_names if text.zfill(2) in (n, get_unit_number(n))), "")

    def resolve_name(self, text: str) -> str:
        """Return the result of `find_name`, or raise `CourseError` with the choices."""
        if name := self.find_name(text):
            return name
        choices = (f'"{name}"' for name in (*map(get_unit_number, self.set_names), *self.exams))
        problem = _("There is no exercise set {unit!r}. Choose one of: {choices}.")
        raise CourseError(problem.format(unit=text, choices=", ".join(choices)))

    def has_exercise(self, name: str) -> bool:
        return name in self._packed_keys or name in self.exams

    def get_key(self, name: str) -> Key:
        return Key(self._packed_keys[self.resolve_name(name)])

    def get_variables(self, name: str) -> set[str]:
        """Return the answers' names in every revision of a set, if possible without its key."""
        variables = find_variables(self._packed_keys[name])
        return variables or {question.variable for question in self.get_key(name).questions}

    def get_question_set(self, name: str, revision: int | None = None) -> QuestionSet:
        """Return exercise `name` at `revision`. An exam's questions have default parameters."""
        exam = self.exams.get(name)
        return exam.question_set if exam else self.get_key(name).at(revision)

    def get_questions(self, exercise: ExerciseRef) -> Sequence[Question]:
        """Return what a submission is graded against."""
        if exam := self.exams.get(exercise.name):
            [paper] = (paper for paper in exam.papers if paper.code == exercise.exam_paper_code)
            return exam.create_questions(paper.seeds)
        return self.get_question_set(exercise.name, exercise.revision).questions

    def get_fingerprint(self, name: str, revision: int | None) -> str:
        """Return a hash that changes whenever the key could give another score."""
        if exam := self.exams.get(name):
            return "".join(
                fingerprint_key(packed, [exam.get_entry(q) for q in questions])
                for unit, packed in sorted(exam.packed_keys.items())
                if (questions := [q for q in exam.source_questions if q.unit == unit])
            )
        asked = self.get_question_set(name, revision).questions
        packed = self._packed_keys[name]
        pairs = zip(self.get_key(name).questions, packed["questions"], strict=False)
        return fingerprint_key(packed, [entry for question, entry in pairs if question in asked])

    def translate_mistake(self, name: str, mistake: str) -> str:
        """Translate a stored mistake's name, with the translations of exercise `name`."""
        return _(self._get_texts(name, get_language()).get(mistake, mistake))

    def _get_texts(self, name: str, language: str) -> dict[str, str]:
        exam = self.exams.get(name)
        keys: list[PackedKey] = [*exam.packed_keys.values()] if exam else [self._packed_keys[name]]
        return {str(text): text for packed in keys for text in find_texts(packed, language)}

    def get_model_answers(self, name: str) -> dict[str, dict[str, str]]:
        """Map each question ID to its model answer in every language."""
        directory = self._get_material(name) / "keys" / MODEL_ANSWERS
        return {
            question_id: dict.fromkeys(LANGUAGES, next(iter(texts.values()))) | texts
            for path in directory.glob("*.json" if name in self.exams else f"{name}.json")
            for question_id, texts in json.loads(path.read_bytes()).items()
        }

    def get_built_notebook(self, kind: str, name: str, language: str) -> Notebook | None:
        """Return a notebook of `kind`, "exercises" or "solutions", if this installation has it."""
        path = self._get_material(name) / get_notebook_path(kind, name, language)
        return read_notebook(path) if path.is_file() else None

    def get_data_files(self, name: str, language: str) -> dict[str, Path]:
        """Return the files that came with a notebook, by their paths from its directory."""
        material = self._get_material(name)
        if name in self.exams:
            files = filter(Path.is_file, material.glob("data/**/*"))
            return {path.relative_to(material).as_posix(): path for path in files}
        notebook = get_notebook_path("exercises", name, language)
        targets = find_data_files(material, notebook) if (material / notebook).is_file() else {}
        return {
            str(target.relative_to(notebook.parent)): material / path
            for target, path in targets.items()
            if target.is_relative_to(notebook.parent)
        }

    def _get_material(self, name: str) -> Path:
        if name in self.exams:
            return self.exams[name].directory
        return self._class_directory if name in self._own_names else material_dir()


def _validate_inputs_are_separate(class_directory: Path, inputs: Sequence[Path]) -> None:
    """If students' files lie beside the keys, a student may have put a key there."""
    for path in map(Path.resolve, inputs):
        if class_directory.resolve().is_relative_to(
            path.parent if path.suffix == ".ipynb" else path
        ):
            problem = _(
                "Input {input_path} overlaps the class folder {class_directory}, whose keys are "
                "executed. Move the submissions to a separate folder, such as handed-in."
            )
            raise CourseError(
                problem.format(input_path=path, class_directory=class_directory.resolve())
            )
