"""A lesson is short, teaches its idea before its one trap, and lets the reader predict."""

import re

import pytest

from course_lib.material import material_dir
from course_tools.authoring.sources import get_tags, read_edition

LESSONS = sorted((material_dir() / "sources" / "lessons").glob("[01]*.py"))
CORE = LESSONS[1:8]
MAX_WORD_COUNT = 1100


def parametrize_paths(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def read_prose(path, language="en"):
    return [cell for cell in read_edition(path, language).cells if cell.cell_type == "markdown"]


def read_main_path(path):
    text = "\n\n".join(cell.source for cell in read_prose(path))
    before, _after = text.split("## Check yourself")
    return before


@parametrize_paths(CORE)
def test_the_main_path_is_short(path):
    # A table's column separators delimit words.
    words = [word for word in re.split(r"[\s|]", read_main_path(path)) if re.search(r"\w", word)]
    assert len(words) <= MAX_WORD_COUNT


@parametrize_paths(LESSONS[1:])
def test_the_main_path_has_at_most_one_trap(path):
    assert len(re.findall(r"(?i)(?:# |\*\*)(?:a )?trap", read_main_path(path))) <= 1


@parametrize_paths(LESSONS)
def test_the_answer_to_a_prediction_is_folded(path):
    cells = read_prose(path)
    prediction_indices = [i for i, cell in enumerate(cells) if "**Predict" in cell.source]
    assert prediction_indices
    assert [i + 1 for i in prediction_indices] == [
        i for i, c in enumerate(cells) if "answer" in get_tags(c)
    ]


@parametrize_paths(LESSONS)
def test_code_avoids_advanced_syntax(path):
    code = "\n".join(c.source for c in read_edition(path, "en").cells if c.cell_type == "code")
    assert not re.findall(r" = (?::[^}]*)?}|catch_warnings|None[],]|\(\*|\*\*[a-z]+\)", code)


@parametrize_paths(LESSONS)
def test_korean_uses_the_standard_terms(path):
    text = "\n".join(cell.source for cell in read_prose(path, "ko"))
    assert not re.findall(
        "게으른|헛경보|확진|파선|이 강의의|(?<!실제 )(?<!참)(?<!거짓)양성 비율", text
    )
    # A synonym may be mentioned once, where the term is introduced.
    assert max(text.count("임계값"), text.count("기준선")) <= 1
