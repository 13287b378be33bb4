"""`course release --exam`, and `course grade` on the papers."""

import json
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from zipfile import ZipFile

import nbformat
import pytest

from course_lib.i18n import _, using_language
from course_lib.questions import mistakes
from course_lib.questions.keys import Key
from course_tools.catalog.exam import read_exam
from course_tools.catalog.paper_matching import CODE_PATTERN
from tests.course_driver import (
    FILES,
    SOURCE,
    invoke_course,
    join_sources,
    read_json,
    replace_answers,
    run_course,
    write_texts,
)
from tests.exam_factory import solve_papers
from tests.gradebook.course_factory import ClassFolder
from tests.reports.report_factory import grade_three_quarters
from tests.submission_factory import read_rows

NAMES = ["Anna Lee", "김민수", "Bo Park", "Cy Diaz", "Di Wu", "Ed Fox", "Flo Ng", "Gus Roy"]
IDS = [f"202700{n}" for n in range(len(NAMES))]
ROSTER = "id,name\n" + "".join(f"{n},{name}\n" for n, name in zip(IDS, NAMES, strict=True))
CLASS_FILES = {"course.toml": 'roster = "roster.csv"', "roster.csv": ROSTER}


@pytest.fixture
def directory(tmp_path):
    write_texts(tmp_path, CLASS_FILES)
    run_course(tmp_path, "release --exam --lessons 1-2")
    return tmp_path


def read_papers(output_directory):
    return {
        path.name.split("_")[1]: read_json(path) for path in output_directory.glob("papers/*.ipynb")
    }


def grade_papers(directory, notebooks):
    """Grade without metadata or cell IDs, each in a directory named with the student's ID."""
    for student, notebook in notebooks.items():
        cells = [
            {name: cell[name] for name in ("cell_type", "source")} for cell in notebook["cells"]
        ]
        write_texts(directory, {f"handed-in/{student}/work.ipynb": json.dumps({"cells": cells})})
    run_course(directory, "grade handed-in")
    return {row["student_id"]: row for row in read_rows(directory / "graded/grades.csv")}


def substitute_text(notebook, pattern, new):
    return json.loads(re.sub(pattern, new, json.dumps(notebook)))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_papers_have_own_parameters_and_no_key_hint_or_check(tmp_path, language):
    write_texts(tmp_path, CLASS_FILES)
    run_course(tmp_path, f"release --exam --lessons 1-7 --lang {language}")
    output_directory, exam = tmp_path / "exam-papers", read_exam(tmp_path / "exams/exam")
    assert len({paper.parameters_digest for paper in exam.papers}) == len(IDS)
    assert all(exam.keys[question.unit].varies(question) for question in exam.source_questions)
    everything = b"".join(
        path.read_bytes() for path in output_directory.rglob("*") if path.is_file()
    )
    private_texts = [hint for question in exam.source_questions for hint in question.hints]
    private_texts += [mistakes.RECALL_FOR_PRECISION.name, mistakes.RECALL_FOR_PRECISION.advice]
    with using_language(language):
        assert not [text for text in private_texts if _(text).encode() in everything]
    assert (tmp_path / "exams/secret.txt").read_bytes().strip() not in everything
    assert not [*output_directory.rglob("questions"), *output_directory.rglob("keys")]
    for notebook in read_papers(output_directory).values():
        nbformat.validate(notebook)
        assert not re.search(r"\b(check|hint|progress|practice)\(|SOLUTION", join_sources(notebook))

    # Every figure is drawn by the library that comes with the papers.
    code = [cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code"]
    last = "import course_lib; assert 'for-everyone' in course_lib.__file__"
    script = "\n".join(["import matplotlib; matplotlib.use('agg')", *code, last])
    run = {"input": script.encode(), "cwd": output_directory / "for-everyone", "check": True}
    subprocess.run([sys.executable, "-"], **run)


def test_colab_wheel_has_no_key(directory):
    run_course(directory, "release --exam --colab --out colab")
    with ZipFile(next(directory.glob("colab/for-everyone/*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if re.search("/(questions|keys)/", name)]
    assert "%pip install" in join_sources(read_papers(directory / "colab")[IDS[0]])


def test_second_release_keeps_papers_and_resit_changes_them(directory):
    secret, first = (
        (directory / "exams/secret.txt").read_bytes(),
        read_papers(directory / "exam-papers"),
    )
    write_texts(directory, {"roster.csv": ROSTER.replace("name\n", "name\n1999999,Al New\n")})
    assert "8 of them are the same" in run_course(
        directory, "release --exam --lessons 1-2 --out again"
    )
    again = read_papers(directory / "again")
    assert again.pop("1999999") and again == first
    assert "another --name" in invoke_course(directory, "release --exam --lessons 3 --out other")[1]
    run_course(directory, "release --exam --lessons 1-2 --name resit")
    exams = [read_exam(directory / "exams" / name) for name in ("exam", "resit")]
    assert len({paper.parameters_digest for exam in exams for paper in exam.papers}) == 18
    assert (directory / "exams/secret.txt").read_bytes() == secret
    assert (directory / "exams/.gitignore").read_text("utf-8") == "*\n"


def test_another_class_gets_other_parameters(directory):
    other = write_texts(directory / "other", CLASS_FILES)
    run_course(other, "release --exam --lessons 1-2")
    ours, theirs = (read_exam(each / "exams/exam").papers[0] for each in (directory, other))
    assert ours.parameters_digest != theirs.parameters_digest


def test_paper_is_graded_against_own_parameters_only_if_identified(directory, monkeypatch):
    solved = solve_papers(directory, "exam", directory / "exam-papers")
    anna, minsu, bo, cy, di, ed, flo, gus = IDS
    code = {student: CODE_PATTERN.search(join_sources(solved[student]))[0] for student in IDS}
    annas = {f"0{c['id'][8:]}": c["source"] for c in solved[anna]["cells"] if "answer-" in c["id"]}
    pasted = {"cell_type": "code", "source": f"# {code[anna]}"}
    reassignment = {"cell_type": "code", "source": "exam_needless_referrals = -1"}
    only_code = [cell for cell in solved[flo]["cells"] if cell["cell_type"] == "code"]
    # An upgrade may judge other draws to be fit.
    monkeypatch.setattr(Key, "draw_with_seed", None)
    results = grade_papers(
        directory,
        {
            anna: solved[anna],
            minsu: substitute_text(solved[minsu], CODE_PATTERN, ""),
            bo: substitute_text(solved[anna], CODE_PATTERN, code[bo]),
            cy: replace_answers(solved[cy], annas),
            di: {"cells": [*solved[di]["cells"], pasted]},
            ed: {"cells": [*solved[ed]["cells"], reassignment]},
            flo: substitute_text({"cells": only_code}, CODE_PATTERN, ""),
            gus: solved[anna],
        },
    )
    scores = [results[student]["score"] for student in (anna, minsu, bo, di, ed, flo, gus)]
    assert scores == ["10", "10", "", "10", "8", "", ""]
    assert float(results[cy]["score"]) < 10
    for student in (bo, di, gus):
        assert f"Anna Lee ({anna}" in results[student]["note"]
    assert "Anna" not in (directory / "graded" / results[gus]["feedback"]).read_text("utf-8")

    write_texts(directory, {"exams/exam/swaps.csv": f"student,paper\n{gus},{code[anna]}\n"})
    assert grade_papers(directory, {})[gus]["score"] == "10"


def test_paper_outside_class_folder_is_not_graded(directory):
    elsewhere = shutil.copytree(
        directory / "exam-papers/papers", directory / "elsewhere/papers"
    ).parent
    invoke_course(elsewhere, "grade papers")
    assert {row["status"] for row in read_rows(elsewhere / "graded/grades.csv")} == {"not graded"}


def test_own_set_keeps_data_and_key_after_source_is_removed(tmp_path):
    files = FILES | CLASS_FILES
    files["sources/exams/20_parcels.py"] = files.pop(SOURCE)
    write_texts(tmp_path, files)
    run_course(tmp_path, "build")
    assert "every paper: 20.1, 20.3" in run_course(tmp_path, "release --exam --lessons 20")
    assert (tmp_path / "exam-papers/for-everyone/data/parcels.csv").is_file()
    for name in ("sources", "keys", "data"):
        shutil.rmtree(tmp_path / name)
    paper = read_papers(tmp_path / "exam-papers")[IDS[0]]
    caught, missed = re.search(
        r"flagged (\d+) damaged.* missed (\d+)", join_sources(paper)
    ).groups()
    assert "def exam_wasted_inspections(y_true, y_pred):\n    return ..." in join_sources(paper)
    answers = {
        "20.1": "exam_monday_precision = damaged[flagged == 1].mean()",
        "20.2": f"exam_tuesday_recall = {caught} / ({caught} + {missed})",
        "20.3": "exam_wasted_inspections = lambda t, p: sum(b > a for a, b in zip(t, p))",
    }
    assert grade_papers(tmp_path, {IDS[0]: replace_answers(paper, answers)})[IDS[0]]["score"] == "4"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "either --lessons"),
        ("--questions 02.99", "no question '02.99'"),
        ("--lessons 1 --name ../up", "Name the exam"),
        ("--lessons 1 --out exams/papers", "holds the answers"),
    ],
)
def test_invalid_options_write_nothing(tmp_path, options, message):
    write_texts(tmp_path, CLASS_FILES)
    code, output = invoke_course(tmp_path, f"release --exam {options}")
    assert code == 1 and message in output
    assert {path.name for path in tmp_path.iterdir()} - {".course.lock"} == set(CLASS_FILES)


@pytest.mark.parametrize("name", [".gitignore", "secret.txt"])
def test_file_left_empty_by_failed_write_is_restored(tmp_path, name):
    write_texts(tmp_path, CLASS_FILES | {f"exams/{name}": ""})
    run_course(tmp_path, "release --exam --questions 02.1")
    assert (tmp_path / "exams/.gitignore").read_text() == "*\n"
    assert re.fullmatch(r"[0-9a-f]{64}\n", (tmp_path / "exams/secret.txt").read_text())


def test_killed_release_leaves_no_papers(tmp_path):
    write_texts(tmp_path, CLASS_FILES)
    script = """
import hashlib, os, pathlib
from course_tools.cli.main import app
move = pathlib.Path.move
def move_or_exit(source, target):
    if target.name != "exam-papers":
        return move(source, target)
    for path in pathlib.Path().rglob("*.ipynb"):
        print(path.parts[0], hashlib.sha256(path.read_bytes()).hexdigest(), flush=True)
    os._exit(9)
pathlib.Path.move = move_or_exit
app(["release", "--exam", "--questions", "02.1"])
"""
    # The reaper inherits stdout, so the pipe closes only once it has finished.
    killed = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, stdout=subprocess.PIPE)
    assert killed.returncode == 9
    staged = sorted(killed.stdout.decode().splitlines())
    assert len(staged) == len(IDS)
    assert [*tmp_path.rglob("*.ipynb")] == []
    assert (tmp_path / "exams/.gitignore").read_text() == "*\n"
    (tmp_path / "exams/.after-power-failure.tmp").mkdir()
    run_course(tmp_path, "release --exam --questions 02.1")
    papers = tmp_path.glob("exam-papers/papers/*")
    assert sorted(f"exams {sha256(path.read_bytes()).hexdigest()}" for path in papers) == staged
    assert [*tmp_path.glob("exams/**/*.ipynb"), *tmp_path.rglob("*.tmp")] == []


@pytest.mark.parametrize("command", ["release --exam --out again", "grade"])
@pytest.mark.parametrize(
    ("content", "message"),
    [('{"format": 2, "sittings": []}', "needs a newer version"), ('{"format": 1', "is damaged")],
)
def test_newer_or_damaged_record_raises_and_is_kept(directory, command, content, message):
    write_texts(directory, {"exams/exam/exam.json": content})
    exit_code, output = invoke_course(directory, command)
    assert exit_code == 1 and message in output
    assert (directory / "exams/exam/exam.json").read_text() == content


@pytest.mark.parametrize("is_released_again", [False, True])
def test_paper_follows_student_when_roster_ids_shift(tmp_path, is_released_again):
    def read_codes(name):
        paths = (tmp_path / name).glob("papers/*.ipynb")
        return {p.stem.split("_")[2]: CODE_PATTERN.search(p.read_text())[0] for p in paths}

    def grade_and_record(submission, catalog):
        graded_codes[submission.match.student.name.split()[0]] = submission.exercise.exam_paper_code
        return grade_three_quarters(submission, catalog)

    course = ClassFolder(tmp_path, roster="id,name\n1,Anna Lee\n2,Bo Park\n3,Cy Diaz")
    run_course(tmp_path, "release --exam --questions 02.1,02.3")
    codes, graded_codes = read_codes("exam-papers"), {}
    course.write("roster.csv", "id,name\n1,Anna Lee\n2,Al New\n3,Bo Park\n4,Cy Diaz")
    if is_released_again:
        shutil.rmtree(tmp_path / "exam-papers")
        run_course(tmp_path, "release --exam")
        assert codes.items() < read_codes("exam-papers").items()
        codes = read_codes("exam-papers")
        assert len(set(codes.values())) == 4
    paths = (tmp_path / "exam-papers").glob("papers/*")
    files = {" ".join(path.name.split("_")[2:]): path.read_bytes() for path in paths}
    course.grade(files, grader=grade_and_record)
    assert graded_codes == codes


@pytest.mark.parametrize("option", ["", "--colab"])
def test_packages_reach_exam_bundle(tmp_path, option):
    settings = 'roster = "roster.csv"\npackages = ["seaborn>=0.13"]'
    write_texts(tmp_path, CLASS_FILES | {"course.toml": settings})
    run_course(tmp_path, f"release --exam --questions 02.1 {option}")
    bundle = tmp_path / "exam-papers/for-everyone"
    if option:
        with ZipFile(next(bundle.glob("*.whl"))) as wheel:
            [name] = (name for name in wheel.namelist() if name.endswith("/METADATA"))
            assert b"Requires-Dist: seaborn>=0.13" in wheel.read(name)
    else:
        assert '"seaborn>=0.13"' in (bundle / "pyproject.toml").read_text()
