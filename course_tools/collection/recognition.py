"""Recognizing the exercises in a notebook from its cells, since metadata gets lost."""

import re
import unicodedata
from dataclasses import dataclass

from course_lib.i18n import LANGUAGES, SOURCE_LANGUAGE
from course_lib.material import get_question_unit, get_unit_number
from course_tools.catalog.catalog import Catalog
from course_tools.catalog.paper_matching import CODE_PATTERN, match_papers
from course_tools.messages import Code
from course_tools.models import ExerciseRef
from course_tools.syllabus import EXAM_PREFIX
from course_tools.utils.notebooks import InvalidFileError, Notebook

_CHECK = re.compile(r"""\bcheck\([^"'()]{0,40}["'](\d+\.\d+)["']""")
_DEFINITION = re.compile(r"^(?:def[ \t]+(\w+)|(\w+)[ \t]*(?::[^=\n]*)?=(?!=))", re.MULTILINE)
_REVISION = re.compile(r"""\bprogress\([^()\d]{0,20}(\d+)[^()]{0,40}revision ?= ?(\d{1,3})""")
_SET_LANGUAGE = re.compile(r"""^[\w.]*set_language\([^"'()]{0,40}["'](\w+)["']""", re.MULTILINE)
_IDENTITY = re.compile(
    r"""^student_(name|id) *= *(?:["“]([^"”\n]{0,100})["”]|'([^'\n]{0,100})'|(\d{1,30})\b)""",
    re.MULTILINE,
)
_SOLUTION_MARKER = "BEGIN SOLUTION"


@dataclass(frozen=True)
class Recognition:
    exercises: tuple[ExerciseRef, ...]  # The best match first.
    typed_name: str
    typed_id: str
    is_untouched: bool = False
    is_solution_copy: bool = False


def recognize_notebook(notebook: Notebook, catalog: Catalog) -> Recognition:
    """Find the exercises by their checks and variables. Raise `InvalidFileError` if none is."""
    code = notebook.join_sources("code")
    language = _detect_language(code, notebook.join_sources("markdown"))
    defined = {function or value for function, value in _DEFINITION.findall(code)}
    if exam := _find_exam(notebook, defined, catalog):
        return Recognition((ExerciseRef(exam, 1, language),), *parse_identity_cell(code))
    checked = set(_CHECK.findall(code))
    if not (names := _find_sets(checked, defined, catalog)):
        raise InvalidFileError(Code.NOT_AN_EXERCISE)
    # With two sets in one notebook, the metadata could be either's.
    built_revision = notebook.build_metadata.get("revision") if len(names) == 1 else 1
    revisions = [_detect_revision(n, code, defined, built_revision, catalog) for n in names]
    exercises = tuple(map(ExerciseRef, names, revisions, [language] * len(names), strict=True))
    is_solution = _SOLUTION_MARKER in code
    kind = "solutions" if is_solution else "exercises"
    is_as_built = notebook.is_unmodified or _has_cells_of(
        notebook, catalog.get_built_notebook(kind, names[0], language), is_solution
    )
    return Recognition(
        exercises,
        *parse_identity_cell(code),
        is_untouched=is_as_built and not is_solution,
        is_solution_copy=is_as_built and is_solution,
    )


def parse_identity_cell(code: str) -> tuple[str, str]:
    r"""Return the name and the ID that the student typed.

    >>> parse_identity_cell('student_name = " Anna  Lee"\nstudent_id = 0271\nstudent_name = ""')
    ('Anna Lee', '0271')
    """
    typed = {}
    for field, *spellings in _IDENTITY.findall(code):
        printable = "".join(c if c.isprintable() else " " for c in "".join(spellings))
        if text := " ".join(unicodedata.normalize("NFKC", printable).split()):
            typed[field] = text
    return typed.get("name", ""), typed.get("id", "")


def _has_cells_of(notebook: Notebook, built: Notebook | None, compare_identity: bool) -> bool:
    def list_code(source: Notebook) -> list[str]:
        cells = (cell.source.strip() for cell in source.cells if cell.kind == "code")
        return [code if compare_identity else _IDENTITY.sub("", code) for code in cells if code]

    return built is not None and list_code(notebook) == list_code(built)


def _find_exam(notebook: Notebook, defined: set[str], catalog: Catalog) -> str:
    """Return the exam of which `notebook` is a paper, or "" if it is homework."""
    candidates, _others = match_papers(notebook, catalog.exams.values())
    variables = {*catalog.get_variables(name) for name in catalog.set_names}
    homework_count = len(variables & defined)
    exam_count = sum(EXAM_PREFIX + variable in defined for variable in variables)
    if homework_count > exam_count and not any(m.cell_count for m in candidates if m.has_code):
        return ""  # At most, part of a paper was pasted into an exercise.
    exams = {match.exam.name for match in candidates}
    has_code = any(CODE_PATTERN.search(cell.source) for cell in notebook.cells)
    if len(exams) != 1 and (exams or exam_count or has_code):
        raise InvalidFileError(Code.UNKNOWN_PAPER)
    return next(iter(exams), "")


def _find_sets(checked: set[str], defined: set[str], catalog: Catalog) -> list[str]:
    checked_units = {get_question_unit(question_id) for question_id in checked}
    evidence = {}
    for name in catalog.set_names:
        if (
            get_unit_number(name) not in checked_units
            and len(defined & catalog.get_variables(name)) < 2
        ):
            continue  # Its key need not run.
        variables = {q.id: q.variable for q in catalog.get_question_set(name).questions}
        required_count = max(2, len(variables) / 3)
        variables |= catalog.get_key(name).removed_variables
        answer_count = len(defined.intersection(variables.values()))
        check_count = len(checked.intersection(variables))
        # Any notebook may share a name or two with an exercise, so names alone need more.
        if check_count or answer_count >= required_count:
            evidence[name] = answer_count + check_count
    return sorted(evidence, key=lambda name: (-evidence[name], name))


def _detect_revision(
    name: str, code: str, defined: set[str], built_revision: object, catalog: Catalog
) -> int:
    """Return the newest with any trace, so that deleting a question's cells does not drop it."""
    checked, latest = set(_CHECK.findall(code)), catalog.get_question_set(name)
    revision = max(
        built_revision if isinstance(built_revision, int) else 1,
        *(question.added if question.id in checked else 1 for question in latest.questions),
        *(int(n) for unit, n in _REVISION.findall(code) if unit.zfill(2) == latest.number),
    )
    is_removed = not catalog.get_question_set(name, revision).questions
    has_later_answers = any(q.variable in defined and q.added > revision for q in latest.questions)
    return latest.revision if is_removed and has_later_answers else revision


def _detect_language(code: str, prose: str) -> str:
    if chosen := [language for language in _SET_LANGUAGE.findall(code) if language in LANGUAGES]:
        return chosen[-1]
    # A Korean name at the top of an English notebook is far less than a tenth of it.
    prose = unicodedata.normalize("NFC", prose[:20_000])
    return "ko" if len(re.findall("[가-힣]", prose)) > len(prose) / 10 else SOURCE_LANGUAGE
