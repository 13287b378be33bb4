"""The feedback zips, read by the rules of Canvas and Moodle."""

import io
import zipfile

import nbformat

from tests.gradebook.course_factory import ClassFolder
from tests.submission_factory import FIRST, SECOND, create_exercise, create_exercises, create_zip


def create_uploads(directory, paths, others=None, roster=""):
    """Grade a download, and return the members of each feedback zip."""
    course = ClassFolder(directory, roster=roster)
    course.grade(create_exercises(paths) | (others or {}))
    archives = {
        path.name: zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        for path in course.output_directory.glob("*/*.zip")
    }
    return {name: {n: each.read(n) for n in each.namelist()} for name, each in archives.items()}


def test_canvas_feedback_has_name_and_type_of_upload(tmp_path):
    others = {
        "oh_73_907_work.zip": create_zip({"hw.ipynb": create_exercise()}),
        "bo_74_908_hw.pdf": b"%PDF",
    }
    paths = ["kim_LATE_71_905_hw.ipynb", "lee_72_906_hw.ipynb"]
    files = create_uploads(tmp_path, paths, others=others)[f"canvas_{FIRST}.zip"]
    assert set(files) == {*paths, "oh_73_907_work.zip"}
    nbformat.validate(notebook := nbformat.reads(files[paths[1]].decode(), 4))
    page = (tmp_path / "graded/feedback/lee.html").read_text("utf-8")
    assert notebook.cells[0].outputs[0].data["text/html"].endswith(page[page.index("<body") :])
    inner = zipfile.ZipFile(io.BytesIO(files["oh_73_907_work.zip"]))
    assert b"Feedback for oh" in inner.read("feedback.html")
    assert "Hand it back yourself" in (tmp_path / "graded/report.html").read_text("utf-8")


def test_numeric_name_is_not_left_to_be_parsed_as_user_id(tmp_path):
    [files] = create_uploads(tmp_path, ["20271234_71_905_hw.ipynb"]).values()
    assert [[part for part in name.split("_") if part.isdecimal()] for name in files] == [
        ["71", "905"]
    ]


def test_each_moodle_download_gets_zip_and_group_sees_only_its_work(tmp_path):
    paths = [
        "hw1/Team A_5_assignsubmission_file/hw.ipynb",
        "hw2/Anna Lee_11_assignsubmission_file_hw.ipynb",
    ]
    roster = "id,name,group\n1,Anna Lee,Team A\n2,Bo Oh,Team A"
    zips = create_uploads(tmp_path, paths, roster=roster)
    assert {name: list(files) for name, files in zips.items()} == {
        f"moodle_{FIRST}.zip": ["Team A_5_assignsubmission_file/feedback.html"],
        f"moodle_{SECOND}.zip": ["Anna Lee_11_assignsubmission_file_feedback.html"],
    }
    [page] = zips[f"moodle_{FIRST}.zip"].values()
    assert b"Feedback for Team A" in page
    assert page.count(b"<section") == 1


def test_files_from_no_lms_get_no_zip(tmp_path):
    assert create_uploads(tmp_path, ["kim.ipynb"]) == {}
    assert not (tmp_path / "graded/feedback_to_upload").exists()
