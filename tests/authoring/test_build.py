import shutil
import subprocess
import sys

import nbformat
import pytest

from course_lib.material import material_dir
from course_tools.authoring.build import build_sources, list_targets
from course_tools.authoring.sources import SourceError, read_edition
from course_tools.config.course import CourseConfig

ENGLISH = '# %% [markdown] tags=["en"]\n# See [this](../exercises/01_x.ipynb).\n\n'
KOREAN = '# %% [markdown] tags=["ko"]\n# [여기](../exercises/01_x.ipynb)를 보십시오.\n\n'
CODE = "# %%\n6 / 8\n\n"


def run_build(root, *names):
    return list(build_sources(root, CourseConfig(), names))


def write_lesson(root, text):
    path = root / "sources" / "lessons" / "01_x.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (ENGLISH + KOREAN + ENGLISH + CODE, 11),
        (ENGLISH + KOREAN + CODE + ENGLISH, 11),
        (KOREAN + ENGLISH, 2),
        (ENGLISH * 2 + KOREAN, 5),
        (ENGLISH + KOREAN + "# %% [markdown]\n# Hi\n", 8),
    ],
)
def test_read_edition_rejects_markdown_without_translation(tmp_path, text, line):
    with pytest.raises(SourceError, match=f"01_x.py, line {line}: .* once for each"):
        read_edition(write_lesson(tmp_path, text), "en")


def test_read_edition_selects_markdown_and_adjusts_links(tmp_path):
    cells = read_edition(write_lesson(tmp_path, ENGLISH + KOREAN + CODE), "ko").cells
    assert cells[0].source == "[여기](../../exercises/ko/01_x.ipynb)를 보십시오."
    assert 'set_language("ko")' in cells[1].source
    assert cells[2].source == "6 / 8"


def test_cell_ids_are_stable_after_insertion(tmp_path):
    before = read_edition(write_lesson(tmp_path, ENGLISH + KOREAN + CODE), "en").cells
    after = read_edition(
        write_lesson(tmp_path, ENGLISH + KOREAN + "# %%\n1\n\n" + CODE), "en"
    ).cells
    assert {cell.id for cell in before} < {cell.id for cell in after}


def test_build_is_idempotent_and_nbval_detects_changed_output(tmp_path):
    write_lesson(tmp_path, ENGLISH + KOREAN + CODE)
    target, translated = list_targets(tmp_path)
    assert run_build(tmp_path) == [target.path, translated.path]
    assert run_build(tmp_path) == []
    translated.path.unlink()

    changed = target.path.read_bytes().replace(b"0.75", b"0.76")
    target.path.with_stem("changed").write_bytes(changed)
    for name in ("pyproject.toml", "conftest.py"):
        shutil.copy(material_dir() / name, tmp_path)
    command = [sys.executable, "-m", "pytest", "notebooks", "-n0"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "FAILED notebooks/changed.ipynb" in report
    assert "1 failed, 3 passed" in report


def test_build_does_not_overwrite_modified_notebook(tmp_path):
    shutil.copytree(material_dir() / "sources/exercises", tmp_path / "sources/exercises")
    target = next(t for t in list_targets(tmp_path, ["02"]) if t.kind == "exercises")
    target.path.parent.mkdir()
    shutil.copy(material_dir() / target.relative_path, target.path)
    notebook = nbformat.read(target.path, 4)
    notebook.cells[-2].source += "\nmy_answer = 0.75"
    for content in (nbformat.writes(notebook), nbformat.writes(notebook)[:-99]):
        target.path.write_text(content, "utf-8")
        [error] = run_build(tmp_path, "02")
        assert "left alone" in str(error)
        assert target.path.read_text("utf-8") == content
