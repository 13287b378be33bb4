"""`course release --exam`."""

import re
import shutil
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import replace
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from secrets import token_hex
from typing import Any

import nbformat

from course_lib.i18n import SOURCE_LANGUAGE, _, using_language
from course_lib.material import get_question_unit, get_unit_number
from course_lib.questions import Question
from course_tools.catalog.exam import EXAMS_DIRECTORY, RECORD_FILENAME, Exam, Paper, read_exam
from course_tools.catalog.packed_key import read_packed_key
from course_tools.lab.materials import Materials
from course_tools.lms.readers import read_roster
from course_tools.release import colab
from course_tools.release.exam.bundle import create_exam_project, read_exam_library
from course_tools.release.exam.paper import create_paper_notebook, draw_paper, encode_notebook
from course_tools.release.exam.secret import IGNORE_ALL, load_secret
from course_tools.release.exam.selection import parse_questions, select_questions
from course_tools.release.selection import parse_lessons, validate_keys
from course_tools.roster import Roster
from course_tools.sandbox.launcher import start_reaper
from course_tools.syllabus import MODEL_ANSWERS, OPENING_LESSON
from course_tools.utils.data_files import find_named_files
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files, to_safe_filename, write_files, write_if_changed
from course_tools.utils.names import normalize_name

PAPERS, FOR_EVERYONE = PurePosixPath("papers"), PurePosixPath("for-everyone")
Notebooks = dict[PurePosixPath, dict[str, Any]]


@dataclass(frozen=True)
class ExamOptions:
    """From the command line. For an exam that exists, what is omitted stays as it is."""

    name: str
    lessons: str | None = None
    questions: str | None = None
    language: str | None = None
    roster: Path | None = None
    for_colab: bool = False
    url: str | None = None


def parse_exam_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text).casefold()
    if not re.fullmatch(r"[^\W\d_][\w-]{1,39}", name):
        raise CourseError(
            _("Name the exam with a letter, then 1 to 39 letters, digits or hyphens: midterm-2.")
        )
    return name


def release_exam(materials: Materials, options: ExamOptions, output_path: Path) -> list[str]:
    """Write a paper for each student on the roster, and return the lines to print."""
    config = materials.config
    if not (config.is_class_folder and (roster_path := options.roster or config.roster)):
        raise CourseError(
            _(
                "An exam needs a class folder. Put a file course.toml here with the line "
                'roster = "roster.csv", and beside it that file, with the columns id and name.'
            )
        )
    private_directory = config.directory / EXAMS_DIRECTORY
    directory = private_directory / options.name
    if output_path.resolve().is_relative_to(private_directory.resolve()):
        problem = _("{folder} holds the answers. Choose an --out elsewhere.")
        raise CourseError(problem.format(folder=private_directory))
    roster, is_new = read_roster(roster_path), not directory.exists()
    exam = _create_exam(materials, options) if is_new else read_exam(directory)
    if not is_new:
        _validate_same_exam(exam, materials, options)
    secret, earlier_count = load_secret(private_directory), len(exam.papers)
    for staging in private_directory.glob(".*.tmp"):  # What a power failure left.
        shutil.rmtree(staging, ignore_errors=True)
    with using_language(exam.language):
        notebooks = {
            _get_paper_path(exam, paper): create_paper_notebook(exam, paper, questions)
            for paper, questions in _assign_papers(exam, secret, roster)
        }
        data = _read_data(notebooks, [directory, *dict.fromkeys(materials.values())])
        files = _bundle_papers(notebooks, data, exam.language, options, config.packages)
    # The record goes first: no paper may exist that cannot be graded.
    stored = data | {PurePosixPath(RECORD_FILENAME): exam.encode_record()}
    if is_new:
        write_files(stored | _read_key_files(exam, materials), directory)
    for path, content in stored.items():
        write_if_changed(directory / path, content)
    staging = private_directory / f".{token_hex(4)}.tmp"
    with start_reaper(staging):
        write_files({PurePosixPath(".gitignore"): IGNORE_ALL} | files, output_path, staging)
    return list(
        _summarize_release(exam, output_path, len(notebooks), len(exam.papers) - earlier_count)
    )


def _create_exam(materials: Materials, options: ExamOptions) -> Exam:
    if bool(options.lessons) == bool(options.questions):
        raise CourseError(_("Give an exam either --lessons, such as 1-7, or --questions."))
    named_ids = parse_questions(options.questions) if options.questions else []
    lessons = options.lessons or ",".join(get_question_unit(each) for each in named_ids)
    packed_keys = {}
    for unit in parse_lessons(lessons, materials):
        validate_keys(materials[unit], [unit])
        if unit != OPENING_LESSON:
            path = materials[unit] / "keys" / f"{unit}.json"
            packed_keys[get_unit_number(unit)] = read_packed_key(path)
    points = select_questions(materials, options.name, packed_keys, named_ids)
    numbers = {get_question_unit(question_id) for question_id in points}
    config = materials.config
    return Exam(
        config.directory / EXAMS_DIRECTORY / options.name,
        options.language or config.language or SOURCE_LANGUAGE,
        points,
        {number: packed for number, packed in packed_keys.items() if number in numbers},
    )


def _validate_same_exam(exam: Exam, materials: Materials, options: ExamOptions) -> None:
    differs = options.language not in (None, exam.language)
    if options.questions:
        differs |= set(parse_questions(options.questions)) != set(exam.points)
    if options.lessons:
        numbers = set(map(get_unit_number, parse_lessons(options.lessons, materials)))
        # A set may have given no question, and an upgrade may have given a set more.
        differs |= (
            numbers != set(exam.packed_keys) != set(_create_exam(materials, options).packed_keys)
        )
    if differs:
        problem = _(
            'The exam "{name}" exists, with other questions or in another language. Give this one '
            "another --name. If nobody has been given a paper yet, you can remove {folder} instead."
        )
        raise CourseError(problem.format(name=exam.name, folder=exam.directory))


def _assign_papers(
    exam: Exam, secret: bytes, roster: Roster
) -> Iterator[tuple[Paper, list[Question]]]:
    """Yield each student's paper, which follows them through roster edits. Add new ones."""
    successors = roster.find_successors(exam.create_roster()).values()
    papers = {
        successor.student: paper for successor, paper in zip(successors, exam.papers, strict=True)
    }
    id_counts = Counter(normalize_name(student.id) for student in roster.students)
    for student in roster.students:
        if not normalize_name(student.id) or id_counts[normalize_name(student.id)] > 1:
            problem = _("{name} needs an id of their own on the roster.")
            raise CourseError(problem.format(name=student.name))
        if paper := papers.get(student):
            questions = exam.create_questions(paper.seeds)
            if exam.hash_parameters(questions) != paper.parameters_digest:
                problem = _("The keys in {folder} now give other numbers or texts. Restore them.")
                raise CourseError(problem.format(folder=exam.directory))
            yield replace(paper, student_id=student.id, student_name=student.name), questions
        else:
            paper, questions = draw_paper(exam, secret, student)
            exam.papers.append(paper)
            yield paper, questions


def _get_paper_path(exam: Exam, paper: Paper) -> PurePosixPath:
    stem = to_safe_filename(f"{paper.student_id} {paper.student_name}", "student")
    return PAPERS / f"{exam.name}_{stem}.ipynb"


def _read_data(notebooks: Notebooks, roots: Sequence[Path]) -> Files:
    """Read the files of `data/` that the papers name, each from the first root that has it."""
    text = "\n".join({cell["source"] for each in notebooks.values() for cell in each["cells"]})
    return {
        path: (root / path).read_bytes()
        for root in reversed(roots)
        for path in find_named_files(text, root).values()
        if path.is_relative_to("data")
    }


def _read_key_files(exam: Exam, materials: Materials) -> Files:
    files = {}
    for name in (packed["name"] for packed in exam.packed_keys.values()):
        for directory in ("keys", f"keys/{MODEL_ANSWERS}"):
            if (materials[name] / (path := PurePosixPath(directory, f"{name}.json"))).is_file():
                files[path] = (materials[name] / path).read_bytes()
    return files


def _bundle_papers(
    notebooks: Notebooks, data: Files, language: str, options: ExamOptions, packages: Sequence[str]
) -> Files:
    """Return the papers, and what every student needs to open one."""
    if options.for_colab:
        wheel, content = colab.build_notebook_wheel(
            data | read_exam_library(language), language, packages
        )
        shared = {PurePosixPath(wheel): content}
        setup_code = colab.format_setup_code(wheel, options.url, list(map(str, data)), ".")
        notebooks = {
            path: colab.adapt_for_colab(nbformat.from_dict(notebook), setup_code, is_handed_in=True)
            for path, notebook in notebooks.items()
        }
    else:
        shared = create_exam_project(data, language, packages)
    papers = {path: encode_notebook(notebook) for path, notebook in notebooks.items()}
    return papers | {FOR_EVERYONE / path: content for path, content in shared.items()}


def _summarize_release(
    exam: Exam, output_path: Path, paper_count: int, new_count: int
) -> Iterator[str]:
    yield _(
        "Papers: {count}, with {questions} questions for {points} points. Give each student their "
        "own from {papers}, and all of them {shared}."
    ).format(
        count=paper_count,
        questions=len(exam.points),
        points=f"{sum(exam.points.values()):g}",
        papers=output_path / PAPERS,
        shared=output_path / FOR_EVERYONE,
    )
    if new_count < paper_count:
        yield _(
            "{count} of them are the same as when this exam was last released. For a second exam "
            "or a resit with other numbers, give it another --name."
        ).format(count=paper_count - new_count)
    if fixed := [q.id for q in exam.source_questions if not exam.keys[q.unit].varies(q)]:
        yield _("The same on every paper: {questions}").format(questions=", ".join(fixed))
    question_ids = (question.id for key in exam.keys.values() for question in key.at().questions)
    if omitted := [question_id for question_id in question_ids if question_id not in exam.points]:
        yield _("Not on the papers: {questions}").format(questions=", ".join(omitted))
    advice = _("Grading needs {folder}. Keep it private, and back it up: git ignores it.")
    yield advice.format(folder=exam.directory)
