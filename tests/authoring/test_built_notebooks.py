"""The committed notebooks are what the sources give, and read well without a kernel."""

import re

import nbformat
import pytest
from markdown_it import MarkdownIt

from course_lib.material import material_dir
from course_tools.authoring.build import list_targets
from course_tools.authoring.imports import validate_imports
from course_tools.authoring.keys import render_key_files
from course_tools.authoring.layout import find_layout_errors, list_sources
from course_tools.authoring.validation import validate_exercise, validate_lesson
from course_tools.config.course import CourseConfig
from course_tools.syllabus import TITLES, is_lesson

TARGETS = list(list_targets(material_dir()))
LESSONS = [t for t in TARGETS if t.kind == "notebooks" and t.source.stem in list(TITLES)[1:]]


def parametrize_targets(targets):
    return pytest.mark.parametrize(
        "target", targets, ids=lambda t: f"{t.kind}/{t.language}/{t.source.stem}"
    )


def read_cells(target, kind):
    return [cell for cell in nbformat.read(target.path, 4).cells if cell.cell_type == kind]


@parametrize_targets(TARGETS)
def test_notebook_is_not_stale(target):
    def get_content(notebook):
        return [(cell.id, cell.source, cell.metadata) for cell in notebook.cells]

    built = nbformat.read(target.path, 4)
    nbformat.validate(built)
    assert get_content(built) == get_content(target.render()), "run `course build`"


@parametrize_targets(TARGETS)
def test_outputs_are_clean_and_need_no_kernel(target):
    for cell in read_cells(target, "code"):
        assert (cell.execution_count is None) == (target.kind == "exercises")
        for output in cell.outputs:
            assert output.get("name") != "stderr" and output.output_type != "error", output
            if output.get("data", {}).get("text/plain", "").startswith("<Figure size"):
                continue  # Plain matplotlib, for students to copy. The markdown below describes it.
            assert not output.get("data", {}).get("text/plain", "").startswith("<"), "a bare repr"
            assert not any("widget" in mime for mime in output.get("data", {}))
            if "image/png" in output.get("data", {}):
                assert output.metadata["image/png"]["alt"]
        if cell.execution_count and re.search(r"^(explore|plot)_\w+\(", cell.source, re.MULTILINE):
            assert "image/png" in cell.outputs[-1].data


@parametrize_targets(TARGETS)
def test_links_resolve_and_emphasis_is_closed(target):
    for cell in read_cells(target, "markdown"):
        for link in re.findall(r"\]\(([^):#]+)[)#]", cell.source):
            assert (target.path.parent / link).exists(), link
        html = re.sub(r"<code.*?</code>", "", MarkdownIt().render(cell.source), flags=re.DOTALL)
        assert "**" not in html, cell.source


@parametrize_targets(LESSONS)
def test_lesson_has_quizzes_explorer_reference_code_and_exercise_link(target):
    markdown = [cell.source for cell in read_cells(target, "markdown")]
    code = "\n".join(cell.source for cell in read_cells(target, "code"))
    assert sum("<details><summary><b>A." in source for source in markdown) >= 3
    assert "explore_" in code
    assert "sklearn" in code or "scipy" in code
    assert re.search(rf"exercises/(\w+/)?{target.source.stem}\.ipynb", "\n".join(markdown))


def test_keys_are_not_stale():
    paths = (material_dir() / "keys").rglob("*")
    built = {path: path.read_bytes() for path in paths if path.is_file()}
    expected = {**render_key_files(path, material_dir()) for path in list_sources(material_dir())}
    assert built == expected, "run `course build`"


def test_every_source_file_is_built():
    assert find_layout_errors(CourseConfig()) == {}


@pytest.mark.parametrize("source", list_sources(material_dir()), ids=lambda path: path.stem)
def test_course_source_passes_validation(source):
    validate_imports(source, packages=())
    if is_lesson(source):
        validate_lesson(source)
    else:
        validate_exercise(source, material_dir())
