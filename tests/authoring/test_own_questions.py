"""The example of docs/own-questions.md, followed as written, and errors in it."""

import json
import re
import shutil
from zipfile import ZipFile

import pytest

from course_tools.sandbox import confinement
from tests.course_driver import (
    FILES,
    OWN_QUESTIONS_PAGE,
    SOURCE,
    invoke_course,
    join_sources,
    read_json,
    replace_answers,
    run_course,
    write_texts,
)
from tests.submission_factory import read_rows

BUILD, RELEASE, GRADE = re.search(r"```sh\n(.*?)```", OWN_QUESTIONS_PAGE, re.DOTALL)[1].splitlines()
RIGHT = {
    "20.1": "monday_precision = damaged[flagged == 1].mean()",
    "20.2": "tuesday_recall = 0.75",
    "20.3": "def wasted_inspections(t, p):\n    return sum(b > a for a, b in zip(t, p))",
}


@pytest.fixture(scope="module")
def built_class(tmp_path_factory):
    directory = write_texts(tmp_path_factory.mktemp("class"), FILES)
    run_course(directory, BUILD)
    return directory


@pytest.fixture
def directory(built_class, tmp_path):
    return shutil.copytree(built_class, tmp_path / "class")


def write_submissions(directory, **students):
    exercise = read_json(directory / "exercises/20_parcels.ipynb")
    for student, answers in students.items():
        write_texts(
            directory,
            {f"handed-in/{student}/hw.ipynb": json.dumps(replace_answers(exercise, answers))},
        )


def test_handout_contains_class_set_and_no_private_files(directory):
    run_course(directory, RELEASE)
    with ZipFile(directory / "week2.zip") as handout:
        names = {name.removeprefix("week2/") for name in handout.namelist()}
        text = join_sources(json.loads(handout.read("week2/exercises/20_parcels.ipynb")))
    own = {"exercises/20_parcels.ipynb", "exercises/data/parcels.csv", "keys/20_parcels.json"}
    assert {name for name in names if "parcels" in name} == own
    assert "exercises/02_precision_recall.ipynb" in names
    assert "Exercises 20: Damaged parcels" in text and "flagged 18 damaged" in text
    assert "SOLUTION" not in text and "inspection takes a minute" not in text


def test_grading_uses_instructor_data(directory):
    write_submissions(directory, anna=RIGHT, bo=RIGHT | {"20.2": "tuesday_recall = 0.25"})
    write_texts(directory, {"handed-in/bo/data/parcels.csv": "damaged,flagged\n0,1\n0,1\n"})
    run_course(directory, GRADE)
    scores = {row["student"]: row["score"] for row in read_rows(directory / "graded/grades.csv")}
    assert scores == {"anna": "4", "bo": "3"}
    assert "Gave the share that was missed" in (directory / "graded/report.html").read_text("utf-8")


@pytest.mark.skipif(bool(confinement.get_sandbox_unavailable_reason()), reason="Needs confinement.")
def test_students_code_cannot_read_the_class_folder(directory):
    private = ["keys/20_parcels.json", SOURCE, "roster.csv", "exams/secret.txt", "marks/a.txt"]
    write_texts(directory, dict.fromkeys(private[2:], "private"))
    code = f"""tuesday_recall = 0.75
for path in {[str(directory / name) for name in private]}:
    try:
        tuesday_recall = open(path).read()
    except PermissionError:
        pass"""
    write_submissions(directory, anna={"20.2": code})
    run_course(directory, GRADE)
    assert read_rows(directory / "graded/grades.csv")[0]["score"] == "1"


def test_key_without_matching_source_is_not_executed(directory):
    key = read_json(directory / "keys/20_parcels.json")
    planted = json.dumps(key | {"shared": f"open({str(directory / 'ran')!r}, 'w')"})
    paths = ["keys/30_x.json", "keys/02_x.json", "handed-in/anna/keys/20_parcels.json"]
    write_texts(directory, dict.fromkeys([*paths, ".course-keys/20_parcels.json"], planted))
    write_submissions(directory, anna=RIGHT)
    run_course(directory, GRADE)
    assert "overlaps the class folder" in invoke_course(directory, "grade .")[1]
    write_texts(directory, {"keys/20_parcels.json": planted})
    assert "course build" in invoke_course(directory, GRADE)[1]
    assert not (directory / "ran").exists()


def test_changed_data_requires_rebuild(directory):
    write_texts(directory, {"data/parcels.csv": FILES["data/parcels.csv"] + "0,1\n"})
    assert "course build" in invoke_course(directory, "release --lessons 20 --gradescope")[1]


def test_korean_source_with_bom_and_crlf_needs_no_tags(tmp_path):
    korean = FILES[SOURCE].replace("Damaged parcels", "파손된 택배").replace('"data/', '"../data/')
    source = "\ufeff" + korean.replace("\n", "\r\n")
    write_texts(tmp_path, FILES | {"course.toml": 'language = "ko"', SOURCE: source})
    run_course(tmp_path, BUILD)
    run_course(tmp_path, "lab work --copy-only")
    assert "20: 파손된 택배" in join_sources(
        read_json(tmp_path / "work/exercises/ko/20_parcels.ipynb")
    )
    assert (tmp_path / "work/exercises/ko/data/parcels.csv").is_file()
    assert (tmp_path / "work/.course-keys/20_parcels.json").is_file()


def test_exam_set_is_excluded_from_handouts(directory):
    (directory / "sources/exams").mkdir()
    (directory / SOURCE).rename(directory / "sources/exams/20_parcels.py")
    assert "only into an --exam" in invoke_course(directory, "release --lessons 20")[1]
    run_course(directory, BUILD)
    run_course(directory, "lab work --copy-only")
    assert not [*directory.glob("work/**/*parcels*"), *directory.glob("exercises/**/*parcels*")]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('variable="tuesday_recall"', 'variable="junk_folder_shares"', "of question 02.1"),
        ('variable="tuesday_recall"', 'variable="monday_precision"', "of question 20.1"),
        ('id="20.2"', 'id="02.9"', 'such as id="20.2"'),
        ('id="20.2"', 'id="20.1"', "an id of its own"),
        ("answer=caught /", "answer=cought /", "NameError"),
        ("hits = (damaged", "hits = = (damaged", "SyntaxError"),
        ("missed {{ missed }}", "missed {{ mised }}", "NameError"),
        ("{{ caught + missed }}", "{{ caught + mised }}", "NameError"),
        ("random.randint(15, 60)", "random.randInt(15, 60)", "AttributeError"),
        ('tags=["new-numbers"]', 'tags=["new_numbers"]', "Choose from: new-numbers"),
        ('tags=["numbers"]', "tags=[“numbers”]", "straight quotes"),
        ("## Tuesday's parcels", "Tuesday's parcels", '"## Title"'),
        ("wrong={missed /", "wrong={caught /", "gives the right answer"),
        ("points=2", 'points="2"', "whole number of points"),
    ],
)
def test_source_error_reports_line(tmp_path, old, new, expected):
    line = FILES[SOURCE].partition(old)[0].count("\n") + 1
    write_texts(tmp_path, FILES | {SOURCE: FILES[SOURCE].replace(old, new, 1)})
    code, output = invoke_course(tmp_path, BUILD)
    assert code == 1 and f"20_parcels.py, line {line}: " in output and expected in output
    assert not (tmp_path / "keys").exists()


def test_failing_solution_leaves_built_files_unchanged(directory):
    before = (directory / "keys/20_parcels.json").read_bytes()
    write_texts(
        directory, {SOURCE: FILES[SOURCE].replace("answer=caught /", "answer=2 * caught /")}
    )
    code, output = invoke_course(directory, BUILD)
    assert code == 1 and "does not pass its own check" in output
    assert (directory / "keys/20_parcels.json").read_bytes() == before


@pytest.mark.parametrize(
    ("name", "expected"), [("02_mine", "belongs to 02_precision_recall"), ("mine", "two digits")]
)
def test_invalid_source_name_is_rejected(tmp_path, name, expected):
    write_texts(tmp_path, {"course.toml": "", f"sources/{name}.py": FILES[SOURCE]})
    assert expected in invoke_course(tmp_path, BUILD)[1]


def test_documented_table_question_builds(tmp_path):
    question = re.search(
        r"## Questions on tables.*?```python\n(.*?)```", OWN_QUESTIONS_PAGE, re.DOTALL
    )[1]
    write_texts(tmp_path, FILES | {SOURCE: f"{FILES[SOURCE]}\n{question}"})
    run_course(tmp_path, BUILD)
    assert "20.5 · Pass rates" in join_sources(read_json(tmp_path / "exercises/20_parcels.ipynb"))
