"""The glossary's editions agree, and each term is in the lesson that its entry names."""

import re

import pytest

from course_lib.i18n import LANGUAGES
from course_lib.material import material_dir
from course_tools.authoring.sources import read_edition

LESSON_DIRECTORY = material_dir() / "sources" / "lessons"
ENTRY = re.compile(r"(?m)^\| \*\*(.+?)\*\*(.*?)<br>(.+?) \| .* \((\d\d)\) \|$")


def read_text(path, language):
    return "\n".join(cell.source for cell in read_edition(path, language).cells)


def read_entries(language):
    """Return each entry's term, synonyms, translation and lesson number."""
    return ENTRY.findall(read_text(LESSON_DIRECTORY / "glossary.py", language))


def test_editions_pair_the_same_terms():
    english = [(term + rest, korean, lesson) for term, rest, korean, lesson in read_entries("en")]
    korean = [(english, term + rest, lesson) for term, rest, english, lesson in read_entries("ko")]
    assert len(english) > 50
    assert english == korean


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_term_occurs_in_its_lesson(language):
    lessons = {
        path.stem[:2]: read_text(path, language).casefold()
        for path in LESSON_DIRECTORY.glob("[0-9]*.py")
    }
    missing = [
        (term, number)
        for term, _synonyms, _translation, number in read_entries(language)
        if term.casefold() not in lessons[number]
    ]
    assert not missing
