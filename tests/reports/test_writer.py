"""The grade tables and the feedback pages."""

from pathlib import Path

import pytest

from course_lib.i18n import using_language
from course_tools.models import LmsUpload
from tests.reports.report_factory import create_graded, create_rejected, write_results
from tests.submission_factory import SECOND, read_page, read_rows, read_tree


def test_csv_formats_are_stable(output_directory):
    write_results(
        [
            create_graded("김민수", 3, mistake="Mistake", upload=LmsUpload("blackboard", "71")),
            create_rejected("lee"),
        ],
        output_directory,
    )
    assert (output_directory / "grades.csv").read_bytes().decode() == (
        "\ufeffstudent,assignment,file,score,max_score,status,note,"
        "platform_id,late,language,feedback,student_id,handed_in,automatic,adjustment,penalty,"
        "waiting,attempt\r\n"
        "김민수,01_confusion_matrix,김민수.ipynb,3,4,graded,,71,no,en,feedback/김민수.html,,"
        ",3,0,0,0,\r\n"
        "lee,,lee.pdf,,,not graded,This is a PDF. The notebook itself (.ipynb) is needed.,"
        ",no,,feedback/lee.html,,,,,,,\r\n"
    )
    lines = (output_directory / "questions.csv").read_bytes().decode().splitlines()
    assert (
        lines[0] == "\ufeffstudent,assignment,file,question,score,max_score,status,mistake,counts,"
        "automatic,comment"
    )
    assert lines[4:] == ["김민수,01_confusion_matrix,김민수.ipynb,Q01.4,0,1,not yet,Mistake,yes,0,"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in "=+-@＝"),
        ("\t=1", "' =1"),
        ("a;=1", "a;'=1"),
        ('Lee, "Anna"\nMary-Jo', 'Lee, "Anna" Mary-Jo'),
    ],
)
def test_text_is_escaped_for_spreadsheets(output_directory, name, cell):
    write_results([create_graded(name, path=name, note=name)], output_directory)
    [row] = read_rows(output_directory / "grades.csv")
    assert row["student"] == row["file"] == row["note"] == cell
    assert read_rows(output_directory / "questions.csv")[0]["student"] == cell


def test_highest_score_counts_and_all_attempts_are_listed(output_directory):
    attempts = [
        create_graded("kim", 3, path="a"),
        create_graded("kim", 0, path="b"),
        create_graded("kim", 1, SECOND),
    ]
    write_results(attempts, output_directory)
    rows = read_rows(output_directory / "grades.csv")
    assert [row["status"] for row in rows] == ["graded", "duplicate", "graded"]
    assert [row["note"].endswith("this one counts: a") for row in rows] == [True, True, False]
    assert "from 3 to 3" in read_page(output_directory / "report.html").text
    assert "does not count" in read_page(output_directory / "feedback/kim.html").text


def test_tie_goes_to_last_on_time_attempt(output_directory):
    uploads = {number: LmsUpload("canvas", "71", is_late=number > 10) for number in (10, 11, 9)}
    write_results(
        [create_graded("kim", path=f"kim_{n}", upload=uploads[n]) for n in uploads],
        output_directory,
    )
    rows = read_rows(output_directory / "grades.csv")
    assert [row["file"] for row in rows if row["status"] == "graded"] == ["kim_10"]


def test_feedback_page_is_escaped_and_self_contained(output_directory):
    markup = '<script src="x"></script><img src=x>'
    write_results(
        [create_graded(markup, feedback=f"You returned {markup}\ud800"), create_graded("lee")],
        output_directory,
    )
    page = read_page(output_directory / read_rows(output_directory / "grades.csv")[0]["feedback"])
    assert f"You returned {markup}" in page.text
    assert "3 / 4" in page.text
    assert "lee" not in page.body.text
    assert page.select("script, img, link, [src], [href]") == []


def test_feedback_uses_language_of_each_submission(output_directory):
    write_results(
        [
            create_graded("kim", language="ko"),
            create_graded("kim", 1, SECOND),
            create_rejected("kim"),
        ],
        output_directory,
    )
    page = read_page(output_directory / "feedback/kim.html")
    assert page.html["lang"] == "ko"
    korean, english, failed = page.select("section")
    assert "혼동 행렬" in korean.text
    assert "Precision and recall" in english.text
    with using_language("ko"):
        assert create_rejected("kim").reason.translate() in failed.text
    assert "This is a PDF" in read_rows(output_directory / "grades.csv")[2]["note"]


def test_feedback_filenames_are_safe_and_unique(output_directory):
    names = ["../kim", "kim", "KIM", "kim-2", "CON", "", "?", "김" * 300]
    uploads = [LmsUpload("blackboard", str(index)) for index in range(len(names))]
    write_results(
        [create_graded(n, upload=u) for n, u in zip(names, uploads, strict=True)], output_directory
    )
    pages = {
        row["file"]: Path(row["feedback"]) for row in read_rows(output_directory / "grades.csv")
    }
    pages = [pages[f"{name}.ipynb"] for name in names]
    assert {path.parent.name for path in pages} == {"feedback"}
    assert len({path.name.casefold() for path in pages} - {"con.html"}) == len(names)
    for name, path in zip(names, pages, strict=True):
        assert read_page(output_directory / path).h1.text.startswith(f"Feedback for {name}")


def test_attempts_are_grouped_by_student_in_any_order(output_directory):
    write_results(
        [
            create_graded("kim", 1, path="a"),
            create_graded("lee"),
            create_graded("kim", 2, path="b"),
        ],
        output_directory,
    )
    assert [row["status"] for row in read_rows(output_directory / "grades.csv")] == [
        "duplicate",
        *["graded"] * 2,
    ]
    assert sorted(read_tree(output_directory / "feedback")) == ["kim.html", "lee.html"]
