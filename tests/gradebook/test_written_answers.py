"""Written answers: their page, their marks, and the wait for those."""

from copy import replace

import pytest

from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import ClassFolder, create_work, grade_as_declared
from tests.submission_factory import read_page

WEEK = '[[assignment]]\nname = "week2"\nsets = ["02"]\ncolumn = "HW"\nlate_penalty = 0.1\n'
SHEET = 'Student,ID,SIS User ID,HW (5)\nPoints Possible,,,14\n"Lee, Anna",71,020271,\nBo Park,73,,'
ANSWER = "Recall: a <b>miss</b> costs more."
FILES = {
    "leeanna_71_901_hw.ipynb": create_work(text=ANSWER),
    "parkbo_73_902_hw.ipynb": create_work(),
}
PAGE = "written_answers/Q02.8.html"


@pytest.fixture
def course(tmp_path):
    return ClassFolder(tmp_path, WEEK + 'points = { "02.8" = 4 }')


def test_question_without_points_lists_answers_and_keeps_totals_final(tmp_path):
    course = ClassFolder(tmp_path, WEEK)
    assert course.grade_column("total", FILES, layout="canvas")["Anna Lee"] == "10"
    assert ANSWER in course.read_text(PAGE, "article")
    assert "A false negative sends infected blood" in course.read_text(PAGE, "#model")
    assert "infected blood to a patient, and" not in course.read_text("feedback/Anna_Lee.html")
    assert (
        read_page(course.output_directory / "report.html").select_one("#written a")["href"] == PAGE
    )


def test_ungraded_answer_waits_in_every_output(course):
    term = course.grade(FILES, gradebook=course.write("sheet.csv", SHEET))
    anna = term["Anna Lee"]
    assert [anna[cell] for cell in ("week2", "total", "percent")] == ["waiting"] * 3
    assert (anna["waiting"], anna["total_so_far"]) == ("week2", "10")
    waiting = {"student": "Anna Lee", "status": "waiting", "score": ""}
    assert course.read_rows("grades.csv", **waiting) and course.read_rows(
        "term_details.csv", **waiting
    )
    assert course.read_rows("questions.csv", question="Q02.8", automatic="", **waiting)
    feedback = course.read_text("feedback/Anna_Lee.html")
    assert "still has to grade" in feedback and "0 / 4" not in feedback and "/ 14" not in feedback
    assert course.read_text("report.html", ".students tbody tr").endswith("Waiting")
    assert [row[-1] for row in course.read_filled_sheet()[2:]] == ["", "10"]  # Bo wrote nothing.
    assert course.read_rows("gradebook_unmatched.csv", student="Anna Lee", computed="waiting")


@pytest.mark.parametrize(("points", "total"), [("3", "13"), ("0", "10"), ("", "waiting")])
def test_manual_score_completes_total(course, points, total):
    course.grade(FILES, layout="canvas")
    [attempt] = course.read_rows("grades.csv", student="Anna Lee")
    course.adjust(f"Anna Lee,Q02.8,{points},Say why.,{attempt['attempt']}")
    assert course.grade_column("total")["Anna Lee"] == total
    assert "Say why." in course.read_text("feedback/Anna_Lee.html")


def test_manual_score_is_not_applied_to_blank_attempt(course):
    course.grade({"leeanna_71_901_hw.ipynb": create_work()}, layout="canvas")
    late = {"leeanna_LATE_71_905_hw.ipynb": create_work(text=ANSWER)}
    assert course.grade_column("total", late)["Anna Lee"] == "waiting"
    for points, total in ("4", "12.6"), ("1", "10"):
        course.adjust(f"Anna Lee,Q02.8,{points},")
        assert course.grade_column("total")["Anna Lee"] == total


def test_unreadable_written_answer_waits(course):
    def grade_as_unreadable(submission, catalog):
        *grades, written = (result := grade_as_declared(submission, catalog)).grades
        return replace(result, grades=(*grades, replace(written, status="not yet")))

    assert (
        course.grade_column("total", FILES, layout="canvas", grader=grade_as_unreadable)["Anna Lee"]
        == "waiting"
    )
    assert "could not be read" in course.read_text(PAGE, "article")


@pytest.mark.parametrize("name", ["Q02.8_Kim (1).csv", "Q02.8_Kim(2).csv"])
def test_second_download_beside_first_is_refused(course, name):
    course.grade(FILES, layout="canvas")
    course.adjust("Anna Lee,Q02.8,3,New", name=f"adjustments/{name}")
    assert course.grade_column("total")["Anna Lee"] == "13"
    course.adjust("Anna Lee,Q02.8,3,Old", name="adjustments/Q02.8_Kim.csv")
    with pytest.raises(CourseError, match="two versions of one file"):
        course.grade()
