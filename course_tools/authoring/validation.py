"""Validating a source before it is built. Each error names its line."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from keyword import iskeyword
from pathlib import Path, PurePosixPath
from random import Random
from traceback import extract_tb

from nbformat import NotebookNode

from course_lib.i18n import LANGUAGES, _
from course_lib.material import get_unit_number, material_dir
from course_lib.questions import Choice, Choices, Mistake, Question, Written
from course_lib.questions.keys import Key, fill
from course_tools.authoring.keys import can_have_key, join_at_source_lines, pack_key, split_sections
from course_tools.authoring.quiz import render_quiz
from course_tools.authoring.sources import (
    KEY_TAGS,
    MODEL_ANSWER,
    SourceError,
    get_line,
    get_tags,
    is_answer,
    is_for_key,
    read_source,
)
from course_tools.authoring.structure import find_answer_cells, get_role, validate_answer_cell
from course_tools.syllabus import EXAM_PREFIX, is_lesson, list_exercise_sources
from course_tools.utils.data_files import find_references, is_shareable

_MARKDOWN_TAGS = {"question", "explanation", MODEL_ANSWER, *LANGUAGES}
_SLIDE_TAGS = {"slide", "same-slide", "skip-slide"}
_LESSON_TAGS = {"quiz", "answer", *_SLIDE_TAGS}
_RESERVED_NAMES = {"check", "hint", "practice", "progress", "student_name", "student_id"}
_TRIAL_DRAW_COUNT = 20
MAX_EXERCISE_DATA_MB = 32  # Half of the disk space that the grader gives a notebook.


def validate_lesson(source: Path) -> None:
    """Raise `SourceError` for an invalid quiz, a misspelled tag or a question in a lesson."""
    if not (cells := read_source(source)):
        raise SourceError.at_line(source, 1, _("This lesson is empty."))
    for cell in cells:
        tags = get_tags(cell)
        if is_answer(cell) or (is_for_key(cell) and not can_have_key(source)):
            problem = _("Questions with a key or a solution go in an exercise set, in sources/.")
            raise SourceError.at_line(source, get_line(cell), problem)
        # Other tags may belong to other tools.
        similar = {tag for tag in tags if get_close_matches(tag.lower(), _LESSON_TAGS, cutoff=0.8)}
        allowed = _LESSON_TAGS if cell.cell_type == "markdown" else _SLIDE_TAGS
        _validate_tags(source, cell, allowed, similar)
        if "quiz" in tags:
            try:
                render_quiz(cell.source)
            except SourceError as error:
                raise SourceError.at_line(source, get_line(cell), str(error)) from None


def validate_data(source: Path, root: Path, notebook: PurePosixPath, text: str) -> None:
    """Raise `SourceError` if `text`, the content of `notebook`, names a file that cannot ship."""
    references = find_references(root, notebook, text)
    for reference, path in references.items():
        # The grader and exams copy only data/.
        if not (is_shareable(path) and (is_lesson(source) or reference.startswith("data/"))):
            line = next((get_line(c) for c in read_source(source) if reference in c.source), 1)
            problem = _('{name} is not for students. If they need it, put it in "data/".')
            raise SourceError.at_line(source, line, problem.format(name=reference))
    size = sum((root / path).stat().st_size for path in references.values())
    if not is_lesson(source) and size > MAX_EXERCISE_DATA_MB * 2**20:
        problem = _("The files that one set names may have {limit} MB together.")
        raise SourceError(f"{source}: {problem.format(limit=MAX_EXERCISE_DATA_MB)}")


def _load_built_questions(root: Path) -> list[Question]:
    """Return the questions in the keys of the course and of the exercise sources in `root`."""
    paths = [*material_dir().glob("keys/[0-9]*.json")]
    paths += [root / "keys" / f"{source.stem}.json" for source in list_exercise_sources(root)]
    questions = []
    for path in {get_unit_number(path.stem): path for path in paths if path.exists()}.values():
        with suppress(Exception):  # A key is an author's code. Its own build reports its errors.
            questions += Key(json.loads(path.read_bytes())).questions
    return questions


def validate_exercise(source: Path, root: Path) -> None:
    """Raise `SourceError` for the first error in the exercise set `source` of `root`."""
    for cell in read_source(source):
        allowed = KEY_TAGS if cell.cell_type == "code" else _MARKDOWN_TAGS
        _validate_tags(source, cell, allowed, get_tags(cell))
    built = _load_built_questions(root)
    used_variables = {q.variable: q.id for q in built if q.unit != get_unit_number(source.stem)}
    answers = find_answer_cells(source)
    packed = pack_key(source, preserve_lines=True)
    questions: list[Question] = []
    for entry, cells, answer in zip(
        packed["questions"], split_sections(source)[1:], answers, strict=False
    ):
        keys = [cell for cell in cells if "key" in get_tags(cell)]
        if not keys:
            problem = _('This question has no code cell tagged "key".')
            raise SourceError.at_line(source, get_line(cells[0]), problem)
        with _report_errors_at_line(source, get_line(keys[-1])):
            key = Key(packed | {"questions": [entry]})
            [question] = key.questions
            for argument, problem in _find_problems(question, source, questions, used_variables):
                raise SourceError.at_line(source, _find_argument_line(keys[-1], argument), problem)
            _validate_mistakes(source, keys[-1], question, built)
            validate_answer_cell(source, question, answer)
            for cell in cells:
                if get_role(cell) in ("answer", "explanation") or cell.cell_type == "markdown":
                    fill(join_at_source_lines([cell]), dict(question.names))
            for seed in range(_TRIAL_DRAW_COUNT if key.varies(question) else 0):
                key.draw(question, Random(seed))
            question.request(hidden=True)  # Runs a function's reference on every input.
        questions.append(question)
        used_variables[question.variable] = question.id


@contextmanager
def _report_errors_at_line(source: Path, line: int) -> Iterator[None]:
    try:
        yield
    except SourceError:
        raise
    except SyntaxError as error:
        raise SourceError.at_line(
            source, error.lineno or line, f"SyntaxError: {error.msg}"
        ) from error
    except Exception as error:  # An author's code may raise anything.
        lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename == "<key>"]
        line = next(filter(None, reversed(lines)), line)
        raise SourceError.at_line(source, line, f"{type(error).__name__}: {error}") from error


def _validate_tags(
    source: Path, cell: NotebookNode, allowed: Collection[str], tags: Iterable[str]
) -> None:
    for tag in tags:
        if tag not in allowed:
            problem = _(
                'This cell cannot have the tag "{tag}". Choose from: {choices}. Prose starts '
                'with "# %% [markdown]", and code with "# %%".'
            )
            choices = ", ".join(get_close_matches(tag, allowed, n=1) or sorted(allowed))
            raise SourceError.at_line(
                source, get_line(cell) - 1, problem.format(tag=tag, choices=choices)
            )


def _find_argument_line(cell: NotebookNode, argument: str) -> int:
    lines = cell.source.lstrip("\n").split("\n")
    offsets = [n for n, line in enumerate(lines) if re.search(rf"\b{argument}=", line)]
    return get_line(cell) + max(offsets, default=0)


def _find_problems(
    question: Question, source: Path, earlier: list[Question], used_variables: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    """Yield the argument name and the message of each error in `question`."""
    number, name = get_unit_number(source.stem), question.variable
    example = f"{number}.{len(earlier) + 1}"
    is_id = isinstance(question.id, str) and re.fullmatch(rf"{number}\.[1-9]\d*", question.id)
    if not is_id or question.id in [other.id for other in earlier]:
        problem = _('Give each question an id of its own in this set, such as id="{example}".')
        yield "id", problem.format(example=example)
    if not (isinstance(name, str) and name.isidentifier()) or iskeyword(name):
        yield "variable", _('The variable must be a Python name, such as variable="spam_recall".')
    elif name in _RESERVED_NAMES or name.startswith(EXAM_PREFIX):
        yield "variable", _("The course uses the name {name}. Choose another.").format(name=name)
    elif name in used_variables:
        problem = _("{name} is already the variable of question {id}. Choose another.")
        yield "variable", problem.format(name=name, id=used_variables[name])
    minimum = 0 if isinstance(question, Written) else 1
    if type(question.points) is not int or question.points < minimum:
        yield "points", _("Give a whole number of points, at least {least}.").format(least=minimum)
    hints = question.hints
    if not isinstance(hints, list | tuple) or not all(isinstance(hint, str) for hint in hints):
        yield "hints", _('Give the hints as a list, such as hints=["Count the alarms first."].')
    wrong = getattr(question, "wrong", ())
    pairs = wrong.items() if isinstance(wrong, Mapping) else wrong
    if not all(isinstance(mistake, Mistake) for _answer, mistake in pairs):
        yield "wrong", _('Each wrong answer needs a Mistake("its name", "your advice").')
    elif isinstance(question, Choice | Choices) and len(question.options) < 2:
        yield "wrong", _("List every other option in wrong, each with its mistake.")


def _validate_mistakes(
    source: Path, key_cell: NotebookNode, question: Question, built: list[Question]
) -> None:
    """Reject an ambiguous mistake, unless it was released: those numbers can no longer change."""
    was_released = any(q.id == question.id and not q.tells_mistakes_apart() for q in built)
    if not (was_released or question.tells_mistakes_apart()):
        problem = _(
            "With these numbers, one of the mistakes gives the right answer, or the same as "
            "another mistake. Change the numbers, or leave that mistake out."
        )
        raise SourceError.at_line(source, _find_argument_line(key_cell, "wrong"), problem)
