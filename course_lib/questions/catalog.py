"""Finding the packed keys. A key is code, so it is loaded only when its set is asked for."""

import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from course_lib.capstone import OUTDATED_NOTEBOOK
from course_lib.i18n import _
from course_lib.material import STORED_KEYS_DIRECTORY, get_unit_number, material_dir
from course_lib.questions.keys import Key
from course_lib.questions.model import Question, QuestionSet

Directories = Sequence[Path]

INSTALLED = (material_dir() / "keys",)
# For `check` alone, where a stored key is preferred: it matches the directory's newest notebook.
# A grader, ours or nbgrader, must never run a key that lies among students' files.
_STORED = [directory / STORED_KEYS_DIRECTORY for directory in [Path.cwd(), *Path.cwd().parents][:3]]
NEAR_NOTEBOOK = INSTALLED if "NBGRADER_EXECUTION" in os.environ else (*_STORED, *INSTALLED)
WARM_UP = "00"  # The opening lesson's question is never graded.


class UnavailableQuestionError(ValueError):
    """A valid question ID cannot be checked now. The message says what the student can do."""


def _find_key_paths(directories: Directories) -> dict[str, Path]:
    """Map each unit number to its key file. An earlier directory takes precedence."""
    found = (path for directory in reversed(directories) for path in directory.glob("[0-9]*.json"))
    return dict(sorted({get_unit_number(path.stem): path for path in found}.items()))


@cache
def _load_key(content: bytes) -> Key:
    return Key(json.loads(content))


def find_key(unit: str, directories: Directories = INSTALLED) -> Key:
    """Return the key of a unit, by its number ("02") or its name ("02_precision_recall")."""
    paths = _find_key_paths(directories)
    for number, path in paths.items():
        if str(unit) in (number, number.removeprefix("0"), path.stem):
            return _load_key(path.read_bytes())
    raise ValueError(
        _("There is no exercise set {unit!r}. Choose one of: {choices}.").format(
            unit=unit, choices=", ".join(f'"{number}"' for number in paths if number != WARM_UP)
        )
    )


def question_sets(directories: Directories = INSTALLED) -> dict[str, QuestionSet]:
    """Return the latest revision of every set, by the name of its unit."""
    paths = _find_key_paths(directories).items()
    keys = [_load_key(path.read_bytes()) for number, path in paths if number != WARM_UP]
    return {key.name: key.at() for key in keys}


def question_set(
    unit: str, revision: int | None = None, directories: Directories = INSTALLED
) -> QuestionSet:
    """Return the set `unit` at `revision` (default: latest)."""
    return find_key(unit, directories).at(revision)


def find_question(question_id: str, directories: Directories = INSTALLED) -> Question:
    """Return the question with an ID such as "02.3", in whichever revision."""
    if not isinstance(question_id, str):
        raise ValueError(_('Give the number of the question first, in quotes, such as "02.3".'))
    unit, _dot, number = question_id.partition(".")
    key = find_key(unit, directories)
    if f"{get_unit_number(key.name)}.{number}" in key.removed_variables:
        raise UnavailableQuestionError(_(OUTDATED_NOTEBOOK))
    for question in key.questions:
        if question.id.partition(".")[2] == number:
            return question
    raise ValueError(
        _("There is no question {question!r}. Choose one of: {choices}.").format(
            question=question_id, choices=", ".join(f'"{q.id}"' for q in key.at().questions)
        )
    )
