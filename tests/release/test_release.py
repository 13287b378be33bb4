"""`course release`: what a handout holds, and how handouts work week after week."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from course_lib.material import material_dir
from course_tools.release import packages
from tests.test_layout import list_imported_modules

BUILT_FILES = [
    "pyproject.toml",
    "exercises/02_precision_recall.ipynb",
    "keys/02_precision_recall.json",
]


@pytest.fixture(scope="module")
def weeks(tmp_path_factory, release):
    folder = tmp_path_factory.mktemp("수업 자료")
    for lessons in ("1-4", "5-7"):
        assert release("--lang", "ko", "--lessons", lessons, "--out", folder / lessons)[0] == 0
    return folder / "1-4", folder / "5-7"


def run_python(handout, program, *arguments, cwd=None):
    environment = os.environ | {"PYTHONUTF8": "1", "PYTHONPATH": str(handout)}
    program = f"import course_lib; assert {handout.name!r} in course_lib.__file__; {program}"
    command = [sys.executable, "-B", "-c", program, *arguments]
    return subprocess.check_output(command, cwd=cwd or handout, env=environment, encoding="utf-8")


def read_dependencies(handout):
    project = tomllib.loads((handout / "pyproject.toml").read_text("utf-8"))["project"]
    return {canonicalize_name(Requirement(each).name) for each in project["dependencies"]}


def test_handout_contains_selected_edition_and_no_instructor_files(weeks):
    handout = weeks[1]
    assert {path.name for path in handout.iterdir() if path.is_dir()} == {
        *("course_lib", "course_tools", "keys", "notebooks", "exercises")
    }
    assert sorted(p.stem[:2] for p in handout.glob("exercises/ko/*")) == ["05", "06", "07"]
    assert sorted(p.stem[:2] for p in handout.glob("keys/*")) == ["00", "05", "06", "07"]
    assert all(path.parent.name == "ko" for path in handout.rglob("*.ipynb"))
    tools = {path.name for path in handout.glob("course_tools/*") if path.is_dir()}
    assert tools == {"cli", "config", "lab", "utils"}
    assert not any("BEGIN SOLUTION" in path.read_text("utf-8") for path in handout.rglob("*.ipynb"))


def test_handout_installs_its_imports_and_no_instructor_tools(weeks):
    installed, providers = read_dependencies(weeks[0]), packages_distributions()
    declared = read_dependencies(material_dir())
    for path in weeks[0].rglob("*.py"):
        for module in list_imported_modules(path):
            package = module.partition(".")[0]
            if package == "course_tools":
                assert list(weeks[0].glob(module.replace(".", "/") + "*")), (path, module)
            else:
                needed = {*map(canonicalize_name, providers.get(package, ()))} & declared
                assert needed <= installed, (path, module)
    assert not installed & {"hatchling", "jupytext", "landlockpy", "seccompy", "latex2mathml"}


def test_student_needs_are_declared_and_dependencies_are_commented():
    text = (material_dir() / "pyproject.toml").read_text("utf-8")
    project = tomllib.loads(text)
    needs = {name for names in project["tool"]["course"]["needs"].values() for name in names}
    assert {*map(canonicalize_name, needs)} <= read_dependencies(material_dir())
    for dependency in project["project"]["dependencies"]:
        assert f'"{dependency}", # ' in text


def test_english_handout_omits_korean_font_and_language_pack(release, weeks, tmp_path):
    release("--lessons", "1", "--out", out := tmp_path / "out")
    assert read_dependencies(weeks[0]) - read_dependencies(out) == {
        "jupyterlab-language-pack-ko-kr"
    }
    assert list(weeks[0].rglob("*.otf")) and not list(out.rglob("*.otf"))


def test_two_weeks_share_one_work_folder(weeks, tmp_path):
    def sync_from(handout):
        program = "from course_tools.cli.lab import app; app()"
        run_python(handout, program, "lab", tmp_path, "--copy-only")

    sync_from(weeks[0])
    start = tmp_path / "notebooks/ko/00_start_here.ipynb"
    start.write_bytes(start.read_bytes().replace(b"...", b"4 / 5"))
    for handout in (weeks[1], weeks[0]):
        sync_from(handout)
    assert not list(tmp_path.rglob("*_v2*"))
    links = re.findall(r"\]\((0[1-7]\w+\.ipynb)\)", start.read_text("utf-8"))
    assert len(set(links)) == 7 and all((start.parent / link).exists() for link in links)
    for handout, question in zip(weeks, ["06.1", "02.1"], strict=True):
        program = f"course_lib.check({question!r}, ...)"
        assert question in run_python(handout, program, cwd=tmp_path / "exercises/ko")


def test_key_with_similar_name_is_excluded(release, built, tmp_path):
    material = shutil.copytree(built, tmp_path / "material")
    for name in ("13_exam_on_thresholds", "05_thresholds_exam"):
        (material / "keys" / f"{name}.json").write_bytes(b"{}")
    release("--lessons", "5", "--out", tmp_path / "out", material=material)
    assert {path.stem for path in tmp_path.glob("out/keys/*")} == {"00_start_here", "05_thresholds"}


def test_library_files_include_data_and_exclude_caches(tmp_path, monkeypatch):
    for name in ("data/spam.csv", "__pycache__/a.pyc", ".ipynb_checkpoints/a.py"):
        (path := tmp_path / "course_lib" / name).parent.mkdir(parents=True)
        path.touch()
    monkeypatch.setattr(packages, "PACKAGE_DIR", tmp_path / "course_lib")
    assert [*map(str, packages.read_library_files("en"))] == ["course_lib/data/spam.csv"]


@pytest.mark.parametrize(
    ("change", "stale"),
    [
        (('tags=["en"]\n', 'tags=["en"]\n# New words.\n'), "exercises/02_precision_recall.ipynb"),
        (('tags=["key"]\n', 'tags=["key"]\n_new = 1\n'), "keys/02_precision_recall.json"),
    ],
)
def test_stale_file_stops_release(release, tmp_path, change, stale):
    source = tmp_path / "sources/exercises/02_precision_recall.py"
    for name in (source.relative_to(tmp_path), *BUILT_FILES):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(material_dir() / name, tmp_path / name)
    assert release("--lessons", "2", "--out", tmp_path / "fresh", material=tmp_path)[0] == 0
    source.write_text(source.read_text("utf-8").replace(*change, 1), "utf-8")
    code, output = release("--lessons", "2", "--out", tmp_path / "out", material=tmp_path)
    assert code == 1 and "course build" in output and stale in output
    assert not (tmp_path / "out").exists()


def test_zip_has_one_root_directory_and_is_not_overwritten(release, tmp_path):
    out = tmp_path / "week 1.zip"
    assert release("--lessons", "1", "--out", out)[0] == 0
    with ZipFile(out) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {"week 1"}
    first = out.read_bytes()
    assert release("--lessons", "2", "--out", out)[0] == 1
    assert out.read_bytes() == first


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *((["--lessons", lessons], "no lesson") for lessons in ["19", "7-1", "one", "1-", ""]),
        (["--colab", "--html"], "one of --colab and --html"),
        (["--url", "https://example.org"], "goes with --colab"),
        (["--lessons", "0", "--colab", "--url", "example.org"], "not the address"),
        (["--lessons", "0", "--colab", "--url", "https://example.org/?id=1"], "not the address"),
        (["--lessons", "0", "--gradescope"], "None of these"),
    ],
)
def test_invalid_option_reports_cause(release, tmp_path, arguments, cause):
    assert cause in release(*arguments, "--out", tmp_path / "out")[1]
    assert not list(tmp_path.iterdir())
