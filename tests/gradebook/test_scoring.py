"""Points, lateness and regrades over a term."""

import shutil
from copy import replace
from itertools import batched

import pytest

from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import ClassFolder, create_work, grade_as_declared
from tests.submission_factory import read_tree

# Sets 01 and 02 have 10 points each, and their first questions one each.
WEEKS = """
[[assignment]]
name = "week1"
sets = ["01"]
due = 2027-03-08T23:59:00
late_penalty = 0.2

[[assignment]]
name = "week2"
sets = ["02"]
column = "Homework 2"
"""
ANNA, LATE_ANNA = "leeanna_71_901_hw.ipynb", "leeanna_LATE_71_902_hw.ipynb"
CANVAS = """\
Student,ID,SIS User ID,Section,Homework 1 (501),Homework 2 (502)
Points Possible,,,,10,100
"Lee, Anna",71,020271,A,,
김민수,72,020272,A,,
"Park, Bo",73,020273,A,,
"Student, Test",99,,A,,
"""


@pytest.fixture
def course(tmp_path):
    return ClassFolder(tmp_path, WEEKS)


def create_canvas_files(anna_notebook, name=ANNA, unit="01"):
    others = "김민수_72_903_hw.ipynb", "parkbo_73_904_hw.ipynb"
    return {name: anna_notebook, **dict.fromkeys(others, create_work(unit))}


def create_blackboard_files(time, content):
    return {f"HW_020271_attempt_{time}_hw.ipynb": content}


def test_term_table_sums_assignments_and_lists_missing_work(course):
    course.grade(create_canvas_files(create_work("01", [1]), LATE_ANNA))
    assert course.grade()["Anna Lee"]["week2"] == ""
    term = course.grade(
        {"Anna Lee/hw.ipynb": create_work("02"), "김민수/hw.ipynb": create_work("02", [1, 2])}
    )
    assert [list(row.values()) for row in term.values()] == [
        ["Anna Lee", "020271", "7.2", "10", "17.2", "20", "86", "", "", "17.2"],
        ["Bo Park", "020273", "10", "missing", "10", "20", "50", "week2", "", "10"],
        ["김민수", "020272", "10", "7", "17", "20", "85", "", "", "17"],
    ]
    assert {row["assignment"] for row in course.read_rows("grades.csv")} == {"02_precision_recall"}


@pytest.mark.parametrize("is_reversed", [False, True])
@pytest.mark.parametrize(
    ("wrong", "name", "content", "expected"),
    [
        ([1], "leeanna_71_1001_hw.ipynb", b'{"cells": [', "not graded"),
        ([1], "leeanna_71_1001_hw.7z", b"7z", "not graded"),
        ([1], "leeanna_71_1001_hw.pdf", b"%PDF", "9"),
        ([1], "leeanna_71_900_hw.ipynb", b'{"cells": [', "9"),
        ([], "leeanna_71_1001_hw.ipynb", b'{"cells": [', "10"),
    ],
    ids=["damaged", "archive", "PDF", "damaged first", "full score"],
)
def test_unreadable_resubmission_holds_a_score_that_it_could_raise(
    course, wrong, name, content, expected, is_reversed
):
    downloads = [create_canvas_files(create_work("01", wrong)), create_canvas_files(content, name)]
    for files in downloads[:: -1 if is_reversed else 1]:
        scores = course.grade_column("week1", files)
    assert scores["Anna Lee"] == expected
    emailed = course.write("mail/Anna Lee.ipynb", create_work("01", [1], "new").decode())
    assert course.grade_column("week1", inputs=[emailed])["Anna Lee"] == ("9" if wrong else "10")


def test_unreadable_upload_holds_no_score_of_an_earlier_week(course):
    course.grade(create_canvas_files(create_work("01", [1])))
    files = create_canvas_files(b'{"cells": [', "leeanna_71_1001_hw.ipynb", "02")
    row = course.grade(files)["Anna Lee"]
    assert (row["week1"], row["week2"]) == ("9", "not graded")


@pytest.mark.parametrize("batch_size", [1, 4])
def test_late_flag_of_a_loose_file_applies_in_any_batch(course, batch_size):
    course.grade(create_canvas_files(create_work("01", [1, 2, 3]), "leeanna_71_801_hw.ipynb"))
    files = {LATE_ANNA: create_work("01")} | create_canvas_files(create_work("02"), unit="02")
    paths = [course.write(f"in/{name}", content.decode()) for name, content in files.items()]
    for batch in batched(paths, batch_size, strict=True):
        scores = course.grade_column("week1", inputs=batch)
    assert scores["Anna Lee"] == "8"


def test_canvas_test_student_stays_out_of_the_mean(course):
    files = create_canvas_files(create_work("01"))
    files["studenttest_99_905_hw.ipynb"] = create_work("01", [1, 2, 3])
    course.grade(files, roster=course.write("canvas.csv", CANVAS))
    assert "3 graded, mean 10 of 10" in course.printed


def test_score_splits_into_automatic_adjustment_and_penalty(course):
    course.adjust("020271,Q01.1,0.5,Nearly")
    course.grade(create_canvas_files(create_work("01", [1]), LATE_ANNA))
    parts = {"automatic": "9", "adjustment": "0.5", "penalty": "1.9", "score": "7.6"}
    assert course.read_rows("term_details.csv", student="Anna Lee", adjustment_lines="2", **parts)
    assert course.read_rows("grades.csv", student="Anna Lee", late="yes", **parts)
    assert course.read_rows("questions.csv", question="Q01.1", automatic="0", score="0.5")
    feedback = course.read_text("feedback/Anna_Lee.html")
    assert "from 0 to 0.5" in feedback and "Nearly" in feedback
    assert "loses 20%: 9.5 − 1.9 = 7.6" in feedback


def test_changed_config_applies_without_download(course):
    course.grade(create_canvas_files(create_work("01", [1]), LATE_ANNA))
    course.configure(WEEKS.replace("0.2", '0.5\npoints = { "01.1" = 0, "Q01.2" = 3 }'))
    anna = course.grade()["Anna Lee"]
    assert (anna["week1"], anna["max_total"]) == ("5.5", "11")
    assert "Does not count" in course.read_text("feedback/Anna_Lee.html")


@pytest.mark.parametrize(
    ("time", "extension", "score"),
    [
        ("2027-03-08-23-59-59", "", "10"),
        ("2027-03-09-00-00-00", "", "8"),
        ("2027-03-10-23-59-00", "until 2027-03-10", "10"),
        ("2027-03-11-00-00-00", "until 2027-03-10", "8"),
        ("2027-03-10-09-01-00", "2027-03-10 9:00", "8"),
        ("2027-06-01-00-00-00", "On time", "10"),
        ("2027-03-01-00-00-00", "late", "8"),
    ],
)
def test_timestamp_is_compared_with_due_date_or_extension(course, time, extension, score):
    course.adjust(f"Anna Lee,week1,{extension},Noted")
    assert (
        course.grade_column("week1", create_blackboard_files(time, create_work("01")))["Anna Lee"]
        == score
    )


def test_utc_timestamp_requires_zone_only_when_ambiguous(course):
    def create_nbgrader_files(time):
        folder = "submitted/020271/ps1"
        return {f"{folder}/hw.ipynb": create_work("01"), f"{folder}/timestamp.txt": f"{time} UTC"}

    course.grade(create_nbgrader_files("2027-03-07 12:00:00"))
    shutil.rmtree(course.directory / "marks")
    with pytest.raises(CourseError, match=r"course.toml, line 6: .*time zones"):
        course.grade(create_nbgrader_files("2027-03-08 16:00:00"))
    for offset, score in ("+09:00", "8"), ("-05:00", "10"):
        course.configure(WEEKS.replace("23:59:00", f"23:59:00{offset}"))
        assert (
            course.grade_column("week1", create_nbgrader_files("2027-03-08 16:00:00"))["Anna Lee"]
            == score
        )


def test_extension_with_late_flag_but_no_timestamp_is_an_error(course):
    course.adjust("Bo Park,week1,until 2027-03-10,", "Anna Lee,week1,until 2027-03-10,")
    with pytest.raises(CourseError, match=r'adjustments.csv, line 3: .*"on time" or "late"'):
        course.grade(create_canvas_files(create_work("01"), LATE_ANNA))


def test_file_without_timestamp_gets_no_penalty_and_a_note(course):
    assert (
        course.grade_column("week1", {"Anna Lee/hw.ipynb": create_work("01")})["Anna Lee"] == "10"
    )
    assert "nothing shows when" in course.read_text("report.html", "#notes")


def test_late_flag_of_other_download_is_ignored(course):
    early = {"leeanna_LATE_71_905_more.ipynb": create_work("01")}
    term = course.grade(create_canvas_files(create_work("02"), LATE_ANNA, "02") | early)
    assert (term["Anna Lee"]["week1"], term["Bo Park"]["week1"]) == ("", "")
    assert course.read_rows("grades.csv", assignment="01_confusion_matrix", score="10")
    assert "Few handed in week1" in course.read_text("report.html", "#notes")


@pytest.mark.parametrize(("first", "score"), [([1], "9"), ([1, 2, 3, 4], "8")])
def test_best_attempt_after_penalty_counts_across_downloads(course, first, score):
    course.grade(create_canvas_files(create_work("01", first)))
    assert (
        course.grade_column("week1", create_canvas_files(create_work("01"), LATE_ANNA))["Anna Lee"]
        == score
    )
    assert len(course.read_rows("grades.csv", student="Anna Lee")) == 2
    assert len(course.read_rows("grades.csv", student="Bo Park")) == 1


def test_identical_resubmission_is_not_late(course):
    course.grade(create_canvas_files(create_work("01")))
    assert (
        course.grade_column("week1", create_canvas_files(create_work("01"), LATE_ANNA))["Anna Lee"]
        == "10"
    )


def test_regrade_supersedes_stored_grades_until_its_file_is_deleted(course):
    def grade_strictly(submission, catalog):
        first, *rest = (result := grade_as_declared(submission, catalog)).grades
        return replace(result, grades=(replace(first, status="not yet", auto_score=0), *rest))

    course.adjust("Bo Park,Q01.1,1,Accepted")
    course.grade(create_canvas_files(create_work("01")))
    scores = course.grade_column(
        "week1", create_canvas_files(create_work("01")), name="again.zip", grader=grade_strictly
    )
    assert (scores["Anna Lee"], scores["Bo Park"]) == ("9", "10")
    (course.directory / "marks/002_again.json").unlink()
    assert course.grade_column("week1")["Anna Lee"] == "10"


def test_repeated_run_is_idempotent(course):
    course.grade(create_canvas_files(create_work("01")))
    before = read_tree(course.output_directory), read_tree(course.directory / "marks")
    course.grade(create_canvas_files(create_work("01")))
    assert (read_tree(course.output_directory), read_tree(course.directory / "marks")) == before


def test_rejected_file_blocks_score_until_manual_score(course):
    anna = course.grade(create_canvas_files(b"%PDF-1.4", "leeanna_71_901_hw.pdf"))["Anna Lee"]
    assert (anna["week1"], anna["total"], anna["missing"]) == ("not graded", "waiting", "")
    course.adjust("Anna Lee,week1,6.5,Marked on paper")
    assert course.grade_column("total")["Anna Lee"] == "6.5"
    assert "Marked on paper" in course.read_text("feedback/Anna_Lee.html")


def test_excused_assignment_and_manual_points_without_file(course):
    course.adjust("Bo Park,week1,excused,Get well", "김민수,Q01.1,1,Shown in class")
    term = course.grade({"Anna Lee/hw.ipynb": create_work("01")})
    assert [term["Bo Park"][cell] for cell in ("week1", "max_total")] == ["excused", "0"]
    assert "Get well" in course.read_text("feedback/Bo_Park.html")
    assert term["김민수"]["week1"] == "1"


def test_assignment_with_two_sets_names_missing_set(tmp_path):
    course = ClassFolder(tmp_path, '[[assignment]]\nname = "both"\nsets = ["01", "02"]')
    files = {"Anna Lee/a.ipynb": create_work("01"), "Bo Park/a.ipynb": create_work("01")}
    term = course.grade(
        files | {"Bo Park/b.ipynb": create_work("02"), "Bo Park/c.ipynb": create_work("03")}
    )
    assert (term["Anna Lee"]["both"], term["Anna Lee"]["missing"]) == ("10", "both (02)")
    assert term["Bo Park"]["total"] == "20"
    assert "03_harmonic_mean is in no assignment" in course.read_text("report.html", "#notes")


def test_empty_config_makes_each_set_an_assignment(tmp_path):
    course = ClassFolder(tmp_path, roster="")
    course.grade({"kim/hw.ipynb": create_work("01"), "lee/hw.ipynb": create_work("01")})
    course.adjust("lee,02,excused,")
    term = course.grade({"kim/hw.ipynb": create_work("02")})
    assert (term["kim"]["total"], term["lee"]["02_precision_recall"]) == ("20", "excused")


def test_lms_sheet_gets_final_scores_in_configured_column(course):
    sheet = course.write("canvas.csv", CANVAS)
    course.grade(create_canvas_files(create_work("02", [1]), unit="02"))
    course.adjust("Bo Park,week2,excused,", "김민수,week2,5,")
    term = course.grade(gradebook=sheet)
    assert [row[-1] for row in course.read_filled_sheet()] == [
        "Homework 2 (502)",
        "100",
        "90",
        "50",
        "EX",
        "",
    ]
    assert len(term) == 3


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ('["02"]', '["22"]', 11, "no exercise set"),
        ('["02"]', '["02", "01"]', 11, 'already in the assignment "week1"'),
        ("late_penalty = 0.2", 'points = { "01.99" = 0 }', 7, "no question 01.99"),
        ("late_penalty = 0.2", 'points = { "02.1" = 0 }', 7, "no question 02.1"),
        ("Homework 2", "Homwork 2", 12, "no column"),
    ],
)
def test_config_reference_to_unknown_item_names_its_line(course, right, wrong, line, message):
    course.configure(WEEKS.replace(right, wrong))
    with pytest.raises(CourseError, match=f"course.toml, line {line}: .*{message}"):
        course.grade(
            create_canvas_files(create_work("02"), unit="02"),
            gradebook=course.write("canvas.csv", CANVAS),
        )


def test_damaged_run_file_is_an_error(course):
    course.grade(create_canvas_files(create_work("01")))
    course.write("marks/001_submissions.json", '{"format": 1, "attem')
    with pytest.raises(CourseError, match="001_submissions.json is damaged"):
        course.grade()
