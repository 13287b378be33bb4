"""Which files are collected, and how one that cannot be graded is rejected."""

import errno
import json
import os
import stat
import zipfile

import pytest

from course_lib.material import material_dir
from course_lib.questions import question_sets
from course_tools.collection.recognition import recognize_notebook
from course_tools.messages import Code
from course_tools.models import RejectedFile
from course_tools.syllabus import get_notebook_path
from course_tools.utils import limits
from course_tools.utils.errors import CourseError
from course_tools.utils.notebooks import InvalidFileError, read_notebook
from tests.compatibility.helpers import DATA_DIRECTORY
from tests.gradebook.course_factory import ClassFolder, create_work
from tests.reports.report_factory import create_graded, write_results
from tests.submission_factory import (
    CATALOG,
    FIRST,
    SECOND,
    collect_inputs,
    create_exercise,
    create_notebook,
    create_zip,
    read_tree,
    write_tree,
)


@pytest.fixture
def collect_files(tmp_path):
    """Collect some files from a zip, beside a good submission that must always get through."""

    def run(files):
        write_tree(tmp_path, {"all.zip": create_zip(files | {"zoe.ipynb": create_exercise()})})
        *others, zoe = collect_inputs([tmp_path / "all.zip"], tmp_path)
        assert (zoe.match.label, zoe.exercise_name) == ("zoe", FIRST)
        assert zoe.file.local_path.read_bytes() == create_exercise()
        return others

    return run


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", question_sets())
def test_built_exercise_is_recognized_without_checks_or_language_cell(tmp_path, name, language):
    path = material_dir() / get_notebook_path("exercises", name, language)
    cells = json.loads(path.read_bytes())["cells"]
    kept = [
        {"cell_type": cell["cell_type"], "source": cell["source"]}
        for cell in cells
        if not any(call in "".join(cell["source"]) for call in ("check(", "set_language("))
    ]
    (tmp_path / "bare").write_text(json.dumps({"cells": kept}))
    for source in (path, tmp_path / "bare"):
        [exercise] = recognize_notebook(read_notebook(source), CATALOG).exercises
        assert (exercise.name, exercise.language) == (name, language)


def test_lesson_is_not_recognized_as_exercise():
    lessons = sorted((material_dir() / "notebooks").glob("*.ipynb"))
    assert lessons
    for path in lessons:
        with pytest.raises(InvalidFileError, match="NOT_AN_EXERCISE"):
            recognize_notebook(read_notebook(path), CATALOG)


def test_content_decides_exercise_not_filename(collect_files):
    collected = collect_files(
        {
            "a_01_confusion_matrix.ipynb": create_exercise(SECOND, checks=False),
            "b.ipynb.txt": b"\xef\xbb\xbf" + create_exercise(),
            "c": create_exercise().decode().encode("utf-16"),
        }
    )
    assert [(each.match.label, each.exercise_name) for each in collected] == [
        ("a", SECOND),
        ("b", FIRST),
        ("c", FIRST),
    ]


def test_single_answer_is_exercise_only_with_check(collect_files):
    question = question_sets()[FIRST].questions[0]
    answer, check = f"{question.variable} = 1", f"check('{question.id}', {question.variable})"
    collected = collect_files(
        {"a.ipynb": create_notebook(answer, check), "b.ipynb": create_notebook(answer)}
    )
    assert [each.exercise_name for each in collected] == [FIRST, ""]


def test_both_exercises_of_one_notebook_are_collected(collect_files):
    cells = (
        json.loads(create_exercise())["cells"]
        + json.loads(create_exercise(SECOND, checks=False))["cells"]
    )
    collected = collect_files({"kim.ipynb": json.dumps({"cells": cells})})
    assert [(each.match.label, each.exercise_name) for each in collected] == [
        ("kim", FIRST),
        ("kim", SECOND),
    ]


def test_language_is_detected(collect_files):
    collected = collect_files(
        {
            "a.ipynb": create_exercise(first_cell="set_language('ko')"),
            "b.ipynb": create_exercise(prose="이름: 김민수\n" + "Count the false positives. " * 9),
            "c.ipynb": create_exercise(first_cell="set_language('xx')"),
        }
    )
    assert [each.exercise.language for each in collected] == ["ko", "en", "en"]


def test_inline_check_is_recognized(collect_files):
    [each] = collect_files(
        {"kim.ipynb": create_notebook("%pip install -q x.whl", 'check("02.3", 45 / 60)')}
    )
    assert each.exercise_name == SECOND


def create_symlink_entry(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def create_nested_zip(depth):
    return create_zip({"in.zip": create_nested_zip(depth - 1)} if depth else {"a.txt": "x"})


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("kim.ipynb", b"", Code.EMPTY_FILE),
        ("kim.ipynb", create_notebook("x = 1")[:-9], Code.DAMAGED_NOTEBOOK),
        ("kim.ipynb", b'{"cells":' * 100_000, Code.DAMAGED_NOTEBOOK),
        ("kim.ipynb", b'{"cells": [{"cell_type": "Code"}]}', Code.DAMAGED_NOTEBOOK),
        ("kim.ipynb", b"%PDF-1.7 \xff", Code.PDF_FILE),
        ("kim.pdf", b"%PDF-1.7", Code.PDF_FILE),
        ("kim.py", b"x = 1", Code.NOT_A_NOTEBOOK),
        ("kim.ipynb", b"[1]", Code.NOT_A_NOTEBOOK),
        ("kim.ipynb", b'{"cells": [3]}', Code.NOT_A_NOTEBOOK),
        ("kim.ipynb", b'{"cells": [{"cell_type": "code", "source": 3}]}', Code.NOT_A_NOTEBOOK),
        ("kim.ipynb", create_notebook("import pandas"), Code.NOT_AN_EXERCISE),
        (create_symlink_entry("kim.ipynb"), b"zoe.ipynb", Code.SPECIAL_FILE),
        ("kim.zip", b"PK not really", Code.BAD_ZIP),
        ("kim.zip", create_zip({".DS_Store": b""}), Code.EMPTY_ZIP),
        ("kim.zip", create_zip({"../lee.ipynb": b""}), Code.ZIP_PATH_TRAVERSAL),
        ("kim.zip", create_nested_zip(5), Code.ZIP_TOO_DEEP),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_invalid_file_is_rejected_with_reason(collect_files, name, content, reason):
    [each] = collect_files({name: content})
    assert (each.match.label, each.exercise_name, each.reason.code) == ("kim", "", reason)


def test_corrupt_zip_member_is_rejected(collect_files):
    content = bytearray(create_zip({"hw.ipynb": create_exercise()}))
    content[60] ^= 0xFF
    assert [each.reason.code for each in collect_files({"kim.zip": bytes(content)})] == [
        Code.BAD_ZIP
    ]


def test_corrupt_inner_zip_never_stops_collection(collect_files):
    content = create_zip({"hw.ipynb": create_notebook("x = 1")})
    damaged = {
        f"s{index}-{byte}.zip": content[:index] + bytes([byte]) + content[index + 1 :]
        for index in range(len(content))
        for byte in (0, 1, 255)
    }
    collected = collect_files(damaged)
    assert {each.file.display_path.split("/")[1] for each in collected} == set(damaged)
    assert all(isinstance(each, RejectedFile) for each in collected)


def test_long_member_names_are_truncated_and_printable(collect_files):
    [each] = collect_files(
        {"kim.zip": create_zip({"hw/" * 5000 + "1_" * 9000 + "\x1b[2J": create_exercise()})}
    )
    assert each.exercise_name == FIRST
    assert len(each.file.display_path) < 400
    assert each.file.display_path.isprintable()


def test_only_exercises_stay_extracted(collect_files, tmp_path):
    collect_files({"kim.pdf": b"%PDF"})
    assert list(read_tree(tmp_path / "unpacked").values()) == [create_exercise()]


def test_oversized_student_file_is_rejected(collect_files, monkeypatch):
    monkeypatch.setattr(limits, "FILE_MB", 1)
    monkeypatch.setattr(limits, "INNER_ZIP", limits.ArchiveLimit(file_count=5, megabytes=1))
    part = create_zip({"part": bytes(600_000)})
    collected = collect_files(
        {
            "a.ipynb": bytes(1_000_001),
            "b.zip": create_zip({f"{number}.ipynb": b"" for number in range(6)}),
            "c.zip": create_zip({"1.zip": part, "2.zip": part}),
        }
    )
    assert [each.reason.code for each in collected] == [
        Code.FILE_TOO_LARGE,
        *[Code.ZIP_TOO_LARGE] * 2,
    ]


@pytest.mark.parametrize("limit", [limits.ArchiveLimit(2, 100), limits.ArchiveLimit(100, 1)])
@pytest.mark.parametrize("source", ["all.zip", "all"])
def test_oversized_input_raises_before_extraction(tmp_path, monkeypatch, limit, source):
    monkeypatch.setattr(limits, "INPUT", limit)
    files = dict.fromkeys("abc", bytes(400_000))
    write_tree(tmp_path, {"all.zip": create_zip(files)})
    write_tree(tmp_path / "all", files)
    with pytest.raises(CourseError, match="past the limit"):
        collect_inputs([tmp_path / source], tmp_path)
    assert read_tree(tmp_path / "unpacked") == {}


@pytest.mark.parametrize("name", ["../a.ipynb", "/a.ipynb", "b\\..\\..\\a.ipynb", "C:\\a.ipynb"])
def test_path_traversal_in_input_raises(collect_files, tmp_path, name):
    with pytest.raises(CourseError, match="points outside") as error:
        collect_files({name: b"x"})
    assert name.replace("\\", "/") in str(error.value)
    assert set(read_tree(tmp_path)) == {"all.zip", "unpacked"}


@pytest.mark.parametrize(
    ("source", "message"),
    [("missing", "no file or folder"), ("empty", "nothing to grade"), ("bad.zip", "damaged")],
)
def test_unusable_input_raises(tmp_path, source, message):
    write_tree(tmp_path, {"empty/.DS_Store": b"", "bad.zip": b"PK"})
    with pytest.raises(CourseError, match=message):
        collect_inputs([tmp_path / source], tmp_path)


def test_ignored_and_support_files_get_no_row(collect_files):
    ignored = [
        *("__MACOSX/kim/._hw.ipynb", "kim/._hw.ipynb", ".DS_Store", "Thumbs.db", "desktop.ini"),
        *("kim/.ipynb_checkpoints/hw-checkpoint.ipynb", "kim/.venv/a.ipynb", "kim/~$notes.docx"),
    ]
    files = dict.fromkeys([*ignored, "kim/hw.ipynb"], create_exercise())
    collected = collect_files(
        files | {"kim/plot.png": b"PNG", "kim/data.json": b"{}", "kim/hw2.pdf": b"%PDF"}
    )
    assert [each.file.display_path for each in collected] == [
        "all.zip/kim/hw.ipynb",
        "all.zip/kim/hw2.pdf",
    ]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_symlinks_and_pipes_are_not_opened(tmp_path):
    directory = write_tree(tmp_path / "all", {"zoe.ipynb": create_exercise()})
    (directory / "a.ipynb").symlink_to("zoe.ipynb")
    (directory / "b").symlink_to(tmp_path)
    os.mkfifo(directory / "c.ipynb")
    collected = collect_inputs([directory], tmp_path)
    assert [each.reason.code for each in collected[:-1]] == [Code.SPECIAL_FILE] * 3
    assert collected[-1].exercise_name == FIRST


def test_earlier_results_are_skipped(tmp_path):
    directory = write_tree(
        tmp_path / "all", {"kim.ipynb": create_exercise(), "out/notes.pdf": b"%PDF"}
    )
    write_results([create_graded("kim")], directory / "last week")
    before = read_tree(directory)
    collected = collect_inputs([directory], tmp_path, excluded=directory / "out")
    assert [each.file.display_path for each in collected] == ["all/kim.ipynb"]
    assert read_tree(directory) == before


def test_output_directory_may_be_input_directory(tmp_path):
    directory = write_tree(tmp_path / "all", {"kim.ipynb": create_exercise()})
    write_results([create_graded("kim")], directory)
    assert [
        each.match.label for each in collect_inputs([directory], tmp_path, excluded=directory)
    ] == ["kim"]


@pytest.mark.parametrize("failing_call", [0, 1, 2], ids=["inner zip", "notebook", "its member"])
def test_failed_write_during_extraction_stops_run(tmp_path, monkeypatch, failing_call):
    course, open_descriptor, calls = ClassFolder(tmp_path), os.fdopen, iter(range(100))

    def open_or_fail(descriptor, *arguments):
        if next(calls) == failing_call:
            os.close(descriptor)
            raise OSError(errno.ENOSPC, "No space left on device")
        return open_descriptor(descriptor, *arguments)

    monkeypatch.setattr(os, "fdopen", open_or_fail)
    files = {"Anna Lee.zip": create_zip({"a.ipynb": create_work()}), "Bo Park.ipynb": create_work()}
    with pytest.raises(CourseError, match="could not be unpacked into .*No space left"):
        course.grade(files)
    assert set(read_tree(tmp_path)) == {"course.toml", "roster.csv"}


def test_capstone_of_release_0_1_is_not_graded_with_reason(tmp_path):
    content = (DATA_DIRECTORY / "0.1/notebooks/12_capstone.ipynb").read_bytes()
    course = ClassFolder(tmp_path)
    totals = course.grade_column("12_capstone", {"Anna Lee.ipynb": content})
    [row] = course.read_rows("grades.csv")
    assert (row["assignment"], row["status"], row["score"]) == ("12_capstone", "not graded", "")
    assert "capstone of version 0.1" in row["note"]
    assert (totals["Anna Lee"], course.graded_count) == ("not graded", 0)
