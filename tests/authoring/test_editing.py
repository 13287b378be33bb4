"""`course edit`: copying a lesson, and merging the course's later changes into the copy."""

import jupytext
import pytest

from course_lib.i18n import LANGUAGES
from course_lib.material import material_dir
from course_tools.authoring import editing
from course_tools.authoring.build import Target
from course_tools.syllabus import list_lesson_sources
from tests.course_driver import invoke_course, join_sources, read_json, run_course, write_texts

LESSON = "sources/lessons/05_thresholds.py"
UPSTREAM = "".join(
    f'# %% [markdown] tags=["en"]\n# English {word}\n\n'
    f'# %% [markdown] tags=["ko"]\n# 한국어 {word}\n\n'
    for word in ("first", "second", "third")
)


def replace_text(path, old, new):
    content = path.read_text()
    assert old in content
    path.write_text(content.replace(old, new))


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    root = write_texts(tmp_path / "course", {LESSON: UPSTREAM})
    monkeypatch.setattr(editing, "material_dir", lambda: root)
    return root / LESSON


@pytest.fixture
def root(tmp_path, upstream):
    """Return a class folder whose copy of the lesson has a changed first cell."""
    root = write_texts(tmp_path / "class", {"course.toml": ""})
    run_course(root, "edit 5")
    replace_text(root / LESSON, "English first", "My first")
    return root


@pytest.mark.parametrize("language", LANGUAGES)
def test_unchanged_copies_render_like_course_lessons(tmp_path, language):
    sources = list_lesson_sources(material_dir())
    write_texts(tmp_path, {"course.toml": f'language = "{language}"'})
    run_course(tmp_path, "edit " + " ".join(source.stem for source in sources))
    for source, copy in zip(sources, list_lesson_sources(tmp_path), strict=True):
        expected = Target(material_dir(), "notebooks", source, language).render()
        assert Target(tmp_path, "notebooks", copy, language).render() == expected
        assert 'tags=["en"' not in copy.read_text() and 'tags=["ko"' not in copy.read_text()


def test_edit_without_upstream_change_writes_nothing(root):
    before = (root / LESSON).read_bytes()
    assert "has all of the course's changes" in run_course(root, "edit 05")
    assert "nothing to merge" in run_course(root, "edit")
    assert (root / LESSON).read_bytes() == before and not (root / "backups").exists()


def test_build_reports_upstream_change_in_class_language_only(root, upstream):
    replace_text(upstream, "한국어 third", "새 한국어")
    assert "course edit" not in run_course(root, "build")
    replace_text(upstream, "English third", "New third")
    assert "05_thresholds.py: the course's version" in run_course(root, "build")
    run_course(root, "edit")
    assert "course edit" not in run_course(root, "build")
    built = join_sources(read_json(root / "notebooks/05_thresholds.ipynb"))
    assert built == "My first\nEnglish second\nNew third"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_merge_keeps_both_changes_and_a_backup(root, upstream, newline):
    (root / LESSON).write_text((root / LESSON).read_text(), newline=newline)
    for old, new, backup in [("third", "3rd", ""), ("3rd", "last", "-2")]:
        before = (root / LESSON).read_bytes()
        replace_text(upstream, old, new)
        run_course(root, "edit 05")
        assert (root / f"backups/05_thresholds{backup}.py").read_bytes() == before
        assert (root / LESSON).read_text() == before.decode().replace("\r", "").replace(old, new)


def test_conflict_keeps_both_texts_and_blocks_build_and_next_merge(root, upstream):
    replace_text(upstream, "English first", "New first")
    exit_code, output = invoke_course(root, "edit")
    assert exit_code == 1 and "My first ======= # New first" in output
    conflicted = (root / LESSON).read_text()
    assert "My first" in conflicted and "New first" in conflicted
    line = conflicted.splitlines().index("<<<<<<< your text") + 1
    replace_text(upstream, "English third", "New third")
    for command in ("build", "release --lessons 5", "edit"):
        exit_code, output = invoke_course(root, command)
        assert exit_code == 1 and f"line {line}: Resolve this merge conflict" in output
    assert (root / LESSON).read_text() == conflicted


def test_merge_uses_language_of_copy_after_class_language_changes(root, upstream):
    write_texts(root, {"course.toml": 'language = "ko"'})
    replace_text(upstream, "third", "3rd")
    run_course(root, "edit")
    assert "English 3rd" in (root / LESSON).read_text()
    assert "한국어" not in (root / LESSON).read_text()


def test_copy_converted_to_notebook_is_merged(root, upstream):
    path = (root / LESSON).with_suffix(".ipynb")
    jupytext.write(jupytext.read(root / LESSON), path)
    (root / LESSON).unlink()
    replace_text(upstream, "third", "3rd")
    run_course(root, "edit 05")
    assert join_sources(read_json(path)) == "My first\nEnglish second\nEnglish 3rd"
    assert not (root / LESSON).exists()


def test_existing_file_without_merge_base_is_not_overwritten(tmp_path, upstream):
    root = write_texts(tmp_path / "class", {"course.toml": "", LESSON: "# %% [markdown]\n# Mine\n"})
    assert "Kept your" in run_course(root, "edit 05")
    assert (root / LESSON).read_text() == "# %% [markdown]\n# Mine\n"


@pytest.mark.parametrize(
    ("files", "command", "expected"),
    [
        ({}, "edit 05", "put a file course.toml"),
        ({"course.toml": ""}, "edit 05 77", "There is no lesson '77'"),
        ({"course.toml": ""}, "edit 05 --opne", "--opne"),
        ({"course.toml": ""}, "edit --open", "needs a lesson"),
    ],
)
def test_invalid_command_reports_cause_and_copies_nothing(tmp_path, files, command, expected):
    exit_code, output = invoke_course(write_texts(tmp_path, files), command)
    assert exit_code != 0 and expected in output
    assert not (tmp_path / "sources").exists()
