"""A file that a lesson names reaches the student, at the path that the lesson opens."""

import shutil
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import nbformat
import pytest
from nbformat import v4

from course_lib.material import material_dir
from course_tools.config.course import CourseConfig
from course_tools.lab.materials import Materials
from course_tools.lab.workspace import sync_workspace
from course_tools.syllabus import get_notebook_path
from course_tools.utils.notebooks import fingerprint_sources

FILES = ["data/스팸 1.csv", "data/exam.csv", "notebooks/ham.csv", "roster.csv", "solutions/a.txt"]


def create_material(root, text, language="en"):
    for name in FILES:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(name, "utf-8")
    shutil.copy(material_dir() / "pyproject.toml", root)
    notebook = v4.new_notebook(cells=[v4.new_code_cell(text)])
    notebook.metadata["course"] = {"built": fingerprint_sources([text])}
    lesson = root / get_notebook_path("notebooks", "00_start_here", language)
    lesson.parent.mkdir(exist_ok=True)
    nbformat.write(notebook, lesson)
    return root


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("name", "file"),
    [("data/스팸 1.csv", FILES[0]), ("../data/스팸 1.csv", FILES[0]), ("ham.csv", FILES[2])],
)
def test_only_referenced_file_is_released(release, tmp_path, language, name, file):
    material = create_material(tmp_path / "course", f"open({name!r})", language)
    assert release("--lang", language, "--out", tmp_path / "out", material=material)[0] == 0
    lesson = get_notebook_path("notebooks", "00_start_here", language)
    for source in (material, tmp_path / "out"):
        work = tmp_path / f"work from {source.name}"
        sync_workspace(Materials(source, CourseConfig()), language, work)
        assert (work / lesson.parent / name).read_text("utf-8") == file
        assert len(list(work.rglob("*.csv"))) == 1
    assert len({*tmp_path.glob("out/**/*.csv")} - {*tmp_path.glob("out/course_lib/**/*.csv")}) == 1


@pytest.mark.parametrize("name", ["roster.csv", "../solutions/a.txt"])
def test_reference_to_private_file_stops_release(release, tmp_path, name):
    material = create_material(tmp_path / "course", f"open({name!r})")
    code, output = release("--out", tmp_path / "out", material=material)
    assert code == 1 and "not for students" in output
    lesson = PurePosixPath("notebooks/00_start_here.ipynb")
    assert sync_workspace(Materials(material, CourseConfig()), "en", tmp_path / "work").added == [
        lesson
    ]


def test_colab_wheel_contains_referenced_file(release, tmp_path):
    material = create_material(tmp_path / "course", "open('data/스팸 1.csv')")
    release("--colab", "--out", tmp_path / "out", material=material)
    with ZipFile(next(tmp_path.glob("out/*.whl"))) as wheel:
        tables = [
            name for name in wheel.namelist() if Path(name).full_match("course_material/**/*.csv")
        ]
    assert tables == ["course_material/notebooks/data/스팸 1.csv"]
    assert "shutil.copy" in (tmp_path / "out/notebooks/00_start_here.ipynb").read_text("utf-8")
