"""Which language is current: in a kernel whose first cell was skipped, and among threads."""

import runpy
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from course_lib import i18n
from course_lib.material import material_dir

EXERCISES = material_dir() / "exercises"


def get_initial_language():
    return runpy.run_path(i18n.__file__)["get_language"]()


@pytest.mark.parametrize(
    ("edition", "directory", "language"), [("ko", "homework", "ko"), ("", "exercises/ko", "en")]
)
def test_notebook_sets_initial_language_in_any_directory(
    tmp_path, monkeypatch, edition, directory, language
):
    (tmp_path / directory).mkdir(parents=True)
    copy = shutil.copy(EXERCISES / edition / "02_precision_recall.ipynb", tmp_path / directory)
    monkeypatch.chdir(tmp_path / directory)
    monkeypatch.setenv("JPY_SESSION_NAME", str(copy))
    assert get_initial_language() == language


@pytest.mark.parametrize(
    ("directory", "language"), [("notebooks/ko", "ko"), ("notebooks", "en"), ("home/ko", "en")]
)
def test_directory_sets_initial_language_without_notebook(
    tmp_path, monkeypatch, directory, language
):
    (tmp_path / directory).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / directory)
    monkeypatch.setenv("JPY_SESSION_NAME", "renamed since.ipynb")
    assert get_initial_language() == language


def test_using_language_does_not_affect_other_threads():
    with ThreadPoolExecutor(1) as executor, i18n.using_language("ko"):
        assert executor.submit(i18n.get_language).result() == "en"
        assert i18n.get_language() == "ko"
    assert i18n.get_language() == "en"
