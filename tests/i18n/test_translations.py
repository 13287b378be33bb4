"""Every edition says the same things, with the same code and the same numbers."""

import ast
import re
from string import Formatter

import nbformat
import pytest
from matplotlib.font_manager import findfont
from matplotlib.ft2font import FT2Font

from course_lib.material import HANGUL_FONTS, material_dir
from course_tools.authoring.build import list_targets
from course_tools.authoring.messages import (
    TRANSLATED_LANGUAGES,
    is_translated,
    read_catalogs,
    render_catalog_files,
)
from course_tools.authoring.sources import get_cell_language, read_source
from course_tools.syllabus import get_notebook_path

ROOT = material_dir()
SOURCES = sorted((ROOT / "sources").glob("*/*.py"))
TRANSLATED = [target for target in list_targets(ROOT) if target.language != "en"]
parametrize_languages = pytest.mark.parametrize("language", TRANSLATED_LANGUAGES)


def get_source_id(path):
    return f"{path.parent.name}/{path.stem}"


def list_messages(language):
    for path, catalog in read_catalogs(ROOT, language).items():
        for message in catalog:
            if message.id:
                yield path.name, message


def get_last_form(text):
    return text if isinstance(text, str) else text[-1]


def find_numbers(text):
    """Find decimals and percentages. Small whole numbers may be words in one language only."""
    return set(re.findall(r"\d+(?:\.\d+)+%?|\d+%", text))


@parametrize_languages
def test_catalogs_match_code(language):
    stale = [
        p.name
        for p, content in render_catalog_files(ROOT, language).items()
        if not p.exists() or p.read_bytes() != content
    ]
    assert not stale, "run `course build`"


def test_no_message_is_inside_f_string():
    # Babel finds those on some Python versions only.
    for path in ROOT.glob("course_*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FormattedValue):
                assert not re.search(r"\b_\(['\"]", ast.unparse(node)), (path, node.lineno)


@parametrize_languages
def test_every_message_is_translated_with_the_same_fields(language):
    def fields(text):
        return {(name, spec) for _, name, spec, _ in Formatter().parse(get_last_form(text)) if name}

    for file, message in list_messages(language):
        assert is_translated(message), (file, message.id)
        assert fields(message.id) == fields(message.string), (file, message.id)


@parametrize_languages
def test_a_message_has_one_translation(language):
    first = {}
    for file, message in list_messages(language):
        assert first.setdefault(message.id, message.string) == message.string, (file, message.id)


def test_no_korean_particle_depends_on_an_inserted_value():
    particle = re.compile(r"\}['\"`”’]?(은|는|이|가|을|를|와|과|로|으로)(?![가-힣])")
    assert not [
        m.string for _, m in list_messages("ko") if particle.search(get_last_form(m.string))
    ]


def test_the_figure_fonts_have_every_glyph_of_every_figure_message():
    fonts = FT2Font(findfont("DejaVu Sans")), FT2Font(str(HANGUL_FONTS[400]))
    known = {chr(code) for font in fonts for code in font.get_charmap()} | {"\n"}
    for file, message in list_messages("ko"):
        if file in ("plots.po", "explorers.po"):
            assert set(get_last_form(message.id) + get_last_form(message.string)) <= known, (
                message.id
            )


@pytest.mark.parametrize("source", SOURCES, ids=get_source_id)
def test_translated_cells_have_same_numbers(source):
    assert "ko" in map(get_cell_language, read_source(source))
    for cell in read_source(source):
        if get_cell_language(cell) == "en":
            english = cell
        elif get_cell_language(cell):
            assert find_numbers(cell.source) == find_numbers(english.source), cell.source
            assert cell.source != english.source
            assert set(cell.metadata.tags) ^ set(english.metadata.tags) == {
                "en",
                get_cell_language(cell),
            }


@pytest.mark.parametrize("target", TRANSLATED, ids=lambda t: f"{t.kind}/{t.source.stem}")
def test_editions_share_their_code_and_their_results(target):
    def extract_code_and_numbers(language):
        path = ROOT / get_notebook_path(target.kind, target.source.stem, language)
        for cell in nbformat.read(path, 4).cells:
            if cell.cell_type == "code":
                code = re.sub(r"#.*", "", cell.source).replace(f'set_language("{language}")', "")
                # A model answer to a written question is prose, in the edition's language.
                code = re.sub(r'(?s) = """.*?"""', "", code)
                texts = [out.get("text") or out.data["text/plain"] for out in cell.outputs]
                yield code, find_numbers(" ".join(texts))

    assert list(extract_code_and_numbers(target.language)) == list(extract_code_and_numbers("en"))
