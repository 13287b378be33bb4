"""A class folder's lessons, points and packages, through `build`, `lab` and `release`."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from io import BytesIO
from zipfile import ZipFile

import nbformat
import pytest
from nbformat import v4

from course_lib.questions.keys import Key
from course_tools.syllabus import read_title
from course_tools.utils.notebooks import read_notebook
from tests.compatibility.helpers import copy_fixture
from tests.course_driver import (
    DOCS,
    FILES,
    SOURCE,
    invoke_course,
    join_sources,
    read_json,
    run_course,
    write_texts,
)

PAGE = (DOCS / "authoring.md").read_text()
DOCUMENTED = dict(re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
NEW_LESSON = "sources/lessons/21_fairness.py"
CONFIG = """packages = ["openpyxl>=3"]
[[assignment]]
sets = ["02"]
points = { "02.8" = 2, "02.1" = 0.5 }
"""
TITLE = "# %% [markdown]\n# # Title\n\n"


@pytest.fixture(scope="module")
def built_class(tmp_path_factory):
    files = DOCUMENTED | {"course.toml": CONFIG, "sources/lessons/02_precision_recall.py": TITLE}
    root = write_texts(tmp_path_factory.mktemp("class"), files)
    run_course(root, "build")
    return root


@pytest.fixture
def root(built_class, tmp_path):
    return shutil.copytree(built_class, tmp_path / "class")


def read_wheel(content):
    """Return the requirements of a wheel, and its material by path."""
    with ZipFile(BytesIO(content)) as wheel:
        files = {
            name.removeprefix("course_material/"): wheel.read(name) for name in wheel.namelist()
        }
    metadata = next(value for name, value in files.items() if name.endswith("METADATA"))
    return re.findall(r"Requires-Dist: (.*)", metadata.decode()), files


def assert_class_points(notebook, key):
    questions = Key(key).at()
    points = {question.id: question.points for question in questions.questions}
    assert (points["02.1"], points["02.8"]) == (0.5, 2)
    text = join_sources(notebook)
    headings = re.findall(r"^## (02\.\d+) · .*\(([\d.]+) ?(?:points?|점)\)$", text, re.MULTILINE)
    assert {question_id: float(value) for question_id, value in headings} == points
    assert re.search(rf", {questions.points:g}( points|점)", text)
    metadata = [cell["metadata"].get("nbgrader", {}) for cell in notebook["cells"]]
    assert sum(entry.get("points", 0) for entry in metadata) == questions.points


@pytest.mark.parametrize(("language", "edition"), [("en", ""), ("ko", "ko")])
@pytest.mark.parametrize(
    ("command", "keys"),
    [("lab out --copy-only", ".course-keys"), ("release --lessons 2,21 --out out", "keys")],
)
def test_students_get_class_lessons_and_points(root, command, keys, language, edition):
    assert "course build" not in run_course(root, f"{command} --lang {language}")
    lessons, exercises = root / "out/notebooks" / edition, root / "out/exercises" / edition
    assert join_sources(read_json(lessons / "02_precision_recall.ipynb")) == "# Title"
    assert "<details>" in join_sources(read_json(lessons / "21_fairness.ipynb"))
    assert (lessons / "data/loans.csv").read_text() == DOCUMENTED["data/loans.csv"]
    assert "[21 Fairness](21_fairness.ipynb)" in join_sources(
        read_json(lessons / "00_start_here.ipynb")
    )
    exercise = exercises / "02_precision_recall.ipynb"
    assert_class_points(
        read_json(exercise), read_json(root / "out" / keys / "02_precision_recall.json")
    )
    for path in (exercise, lessons / "00_start_here.ipynb"):
        nbformat.validate(nbformat.read(path, 4))
        assert read_notebook(path).is_unmodified
    assert not [*root.glob("out/**/sources"), *root.glob("out/**/solutions")]


def test_progress_shows_class_points(root):
    run_course(root, "lab out --copy-only")
    total = Key(read_json(root / "out/.course-keys/02_precision_recall.json")).at().points
    program = "from course_lib import check, progress; check('02.1', 0); progress('02', revision=9)"
    command = [sys.executable, "-c", program]
    assert f"0/{total:g}" in subprocess.check_output(command, cwd=root / "out/exercises", text=True)


def test_handout_installs_packages_and_opens_new_lesson(root, monkeypatch):
    run_course(root, "release --lessons 21 --out out")
    project = tomllib.loads((root / "out/pyproject.toml").read_text())["project"]
    assert "openpyxl>=3" in project["dependencies"] and project["requires-python"] == ">=3.15"
    program = "from course_tools.cli.lab import app; app()"
    command = [sys.executable, "-c", program, "lab", "../work", "--copy-only"]
    subprocess.run(command, cwd=root / "out", check=True)
    assert (root / "work/notebooks/21_fairness.ipynb").is_file()
    assert not (root / "work/exercises").exists()


def test_colab_release_has_packages_points_and_data(root):
    run_course(root, "release --colab --lessons 2,21 --out out")
    requirements, files = read_wheel(next(root.glob("out/*.whl")).read_bytes())
    assert "openpyxl>=3" in requirements and "notebooks/data/loans.csv" in files
    exercise = read_json(root / "out/exercises/02_precision_recall.ipynb")
    assert_class_points(exercise, json.loads(files["keys/02_precision_recall.json"]))


def test_autograder_has_packages_and_points(root):
    run_course(root, "release --gradescope --lessons 2,21")
    with ZipFile(root / "autograder.zip") as archive:
        assert json.loads(archive.read("assignments.json")) == ["02_precision_recall"]
        assert b"--python '>=3.15'" in archive.read("setup.sh")
        wheel = archive.read(next(name for name in archive.namelist() if name.endswith(".whl")))
    requirements, files = read_wheel(wheel)
    assert "openpyxl>=3" in requirements
    paths = "exercises/02_precision_recall.ipynb", "keys/02_precision_recall.json"
    assert_class_points(*(json.loads(files[path]) for path in paths))


def test_unbuilt_change_stops_release_and_warns_in_lab(root):
    write_texts(root, {NEW_LESSON: TITLE, "sources/lessons/05_thresholds.py": TITLE})
    for number in (5, 21):
        exit_code, output = invoke_course(root, f"release --lessons {number}")
        assert exit_code == 1 and "Run `course build` first" in output
    assert run_course(root, "lab out --copy-only").count("Run `course build` first") == 2


def test_deleting_copy_restores_course_lesson(root):
    run_course(root, "lab out --copy-only")
    (root / "sources/lessons/02_precision_recall.py").unlink()
    run_course(root, "lab out --copy-only")
    assert read_title(root / "out/notebooks/02_precision_recall.ipynb") == "02 Precision and recall"


def test_notebook_source_keeps_slides_images_and_neighboring_files(tmp_path):
    image = v4.new_markdown_cell("![dot](attachment:dot.png)")
    image.attachments = {"dot.png": {"image/png": "AAAA"}}
    image.metadata["slideshow"] = {"slide_type": "notes"}
    code = v4.new_code_cell("print(open('words.txt').read())")
    code.outputs = [v4.new_output("stream", text="old output")]
    notebook = nbformat.writes(v4.new_notebook(cells=[image, code]))
    files = {"sources/lessons/22_x.ipynb": notebook, "sources/lessons/words.txt": "new output"}
    write_texts(tmp_path, files | {"course.toml": ""})
    run_course(tmp_path, "build")
    run_course(tmp_path, "lab out --copy-only")
    image, _language, code = nbformat.read(tmp_path / "out/notebooks/22_x.ipynb", 4).cells
    assert image.source == "![dot](data:image/png;base64,AAAA)"
    assert image.metadata.slideshow.slide_type == "notes"
    assert [output.text for output in code.outputs] == ["new output\n"]
    assert (tmp_path / "out/notebooks/words.txt").is_file()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (TITLE + "# %%\nimport numpy\nimport bs4.element", 'line 6: .* bs4.*= ."beautifulsoup4".'),
        (TITLE + "# %%\n%time 1\nfrom course_tools import x", "line 6: .* not have course_tools"),
        (TITLE + "# %%\ndef f():\n    import no_such_module", 'packages = ."no_such_module".'),
        (TITLE + "# %%\n1\n\n# %%\n1 / 0", "line 8: ZeroDivisionError"),
        (TITLE + "# %%\nopen('data/' + 'a.csv')", "line 5: FileNotFoundError.*only the files"),
        (TITLE + "# %%\nopen('roster.csv')", "line 5: roster.csv is not for students"),
        (TITLE + '# %% [markdown] tags=["quizz"]\n# Which?', "line 4: .* Choose from: quiz"),
        (TITLE + '# %% [markdown] tags=["quiz"]\n# - [x] a\n#   b', "line 5: A quiz needs 2"),
        (FILES[SOURCE], "go in an exercise set"),
        ("", "is empty"),
    ],
    ids=lambda value: value[-20:],
)
def test_lesson_error_reports_line_and_writes_nothing(tmp_path, source, expected):
    write_texts(
        tmp_path, {"course.toml": "", NEW_LESSON: source, "data/a.csv": "", "roster.csv": ""}
    )
    exit_code, output = invoke_course(tmp_path, "build")
    assert exit_code == 1 and re.search(expected, output), output
    assert not (tmp_path / "notebooks").exists()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            nbformat.writes(
                v4.new_notebook(cells=[*map(v4.new_code_cell, ["1\n2", "import bs4"])])
            ),
            "22_x.ipynb, cell 2: Students will not have bs4",
        ),
        ('{"cells": [', "22_x.ipynb: The notebook is cut short"),
    ],
    ids=["import", "truncated"],
)
def test_error_in_notebook_source_names_file_and_cell(tmp_path, content, expected):
    write_texts(tmp_path, {"course.toml": "", "sources/lessons/22_x.ipynb": content})
    assert expected in invoke_course(tmp_path, "build")[1]


def test_import_needs_listed_package_until_release(tmp_path):
    optional = "try:\n    import google.colab\nexcept ImportError:\n    pass\n"
    source = f"{TITLE}# %%\nimport json, joblib, openpyxl, et_xmlfile\n{optional}"
    write_texts(tmp_path, {"course.toml": 'packages = ["openpyxl"]', NEW_LESSON: source})
    run_course(tmp_path, "build")
    write_texts(tmp_path, {"course.toml": 'packages = ["polars"]'})
    assert 'packages = ["polars", "openpyxl"' in invoke_course(tmp_path, "release --lessons 21")[1]


@pytest.mark.parametrize("package", ["no-such-package", "openpyxl<1"])
def test_listed_package_must_be_installed(tmp_path, package):
    write_texts(tmp_path, {"course.toml": f'packages = ["{package}"]', NEW_LESSON: TITLE})
    assert f"{package} in packages, but it is not installed" in invoke_course(tmp_path, "build")[1]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("sources/lesson/05_thresholds.py", "is not built"),
        ("sources/lessons/week1/22_x.ipynb", "is not built"),
        ("sources/lessons/22_x.py.txt", "is not built"),
        ("sources/lessons/22_x.md", "is not built"),
        ("sources/lessons/21_fairness.ipynb", "has the same name"),
        ("sources/lessons/21_other.py", "belongs to"),
        ("sources/lessons/05_mine.py", "course edit 05"),
        ("sources/lessons/Untitled.ipynb", "two digits"),
        ("sources/exercises/05_thresholds.py", "belongs to 05_thresholds"),
    ],
)
def test_no_source_file_is_silently_ignored(tmp_path, path, expected):
    write_texts(tmp_path, {"course.toml": "", NEW_LESSON: TITLE, path: TITLE})
    for command, expected_code in [("build", 1), ("release", 1), ("lab out --copy-only", 0)]:
        exit_code, output = invoke_course(tmp_path, command)
        assert exit_code == expected_code and f"{path}: " in output and expected in output


def test_draft_is_reported_and_checkpoint_is_not(tmp_path):
    paths = "sources/_old/20_x.py", "sources/lessons/.ipynb_checkpoints/21_fairness-checkpoint.py"
    write_texts(tmp_path, {"course.toml": "", NEW_LESSON: TITLE} | dict.fromkeys(paths, ""))
    output = run_course(tmp_path, "build")
    assert f"Skipped {paths[0]}" in output and "checkpoint" not in output


def test_sources_without_course_toml_stop_release(tmp_path):
    exit_code, output = invoke_course(write_texts(tmp_path, {NEW_LESSON: TITLE}), "release")
    assert exit_code == 1 and "put a file course.toml" in output


def test_class_folder_of_release_0_2_is_not_stale(tmp_path):
    root = copy_fixture("0.2/class", tmp_path / "class")
    assert "course build" not in run_course(root, "lab work --copy-only")
    run_course(root, "release --lessons 20")
    assert not re.search("wrote (exercises|keys)", run_course(root, "build"))


def test_built_set_keeps_number_that_course_uses_later(tmp_path):
    source = FILES[SOURCE].replace('"20.', '"11.')
    files = FILES | {"sources/11_parcels.py": source, "keys/11_parcels.json": "{}"}
    del files[SOURCE]
    run_course(write_texts(tmp_path, files), "build")
    run_course(tmp_path, "release --lessons 11 --out out")
    assert {path.stem for path in tmp_path.glob("out/*/11_*")} == {"11_parcels"}
