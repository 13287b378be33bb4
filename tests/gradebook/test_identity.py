"""Students are followed from week to week only on evidence."""

import zipfile

import pytest

from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import ROSTER, ClassFolder, create_work

WEEKS = """
[[assignment]]
name = "week1"
sets = ["01"]
due = 2027-03-08
late_penalty = 0.5

[[assignment]]
name = "week2"
sets = ["02"]
due = 2027-03-15
late_penalty = 0.5
"""
NAMESAKES = "id,name\n020271,Anna Lee\n020272,김민수\n020274,김민수\n"
ON_TIME, LATE = "Monday, 8 March 2027, 9:00 AM", "Tuesday, 9 March 2027, 9:00 AM"


def create_moodle_files(*uploads):
    return {f"{name}_{n}_assignsubmission_file/hw.ipynb": content for name, n, content in uploads}


def create_worksheet(*rows):
    header = "Identifier,Full name,ID number,Status,Grade,Maximum Grade,Last modified (submission)"
    lines = [
        f'Participant {n},{name},{number},Submitted{" - late" * (time == LATE)},,10,"{time}"'
        for n, name, number, time in rows
    ]
    return "\n".join([header, *lines])


def test_moodle_ids_apply_to_one_assignment_only(tmp_path):
    first = create_worksheet((11, "Anna Lee", "020271", LATE), (12, "Bo Park", "020273", ON_TIME))
    course = ClassFolder(tmp_path, WEEKS, roster=first)
    week1 = create_moodle_files(
        ("Anna Lee", 11, create_work("01")), ("Bo Park", 12, create_work("01"))
    )
    course.grade(week1, gradebook=tmp_path / "roster.csv")
    week2 = create_moodle_files(
        ("Anna Lee", 12, create_work("02", [1])), ("Bo Park", 11, create_work("02"))
    )
    assert set(course.grade_column("week2", week2).values()) == {"waiting"}
    assert "worksheet as --gradebook" in course.read_text("report.html", "#decisions")
    second = create_worksheet(
        (12, "Anna Lee", "020271", ON_TIME), (11, "Bo Park", "020273", ON_TIME)
    )
    totals = course.grade_column("total", week2, gradebook=course.write("second.csv", second))
    assert totals == {"Anna Lee": "14", "Bo Park": "20"}
    # A regrade without the worksheet keeps what that said.
    assert course.grade_column("week1", week1)["Anna Lee"] == "5"
    course.grade()
    uploads = sorted((course.output_directory / "feedback_to_upload").iterdir())
    assert [path.name for path in uploads] == ["moodle_week1.zip", "moodle_week2.zip"]
    assert (
        "Anna Lee_12_assignsubmission_file/feedback.html" in zipfile.ZipFile(uploads[1]).namelist()
    )


def test_worksheet_is_filled_from_stored_grades(tmp_path):
    course = ClassFolder(tmp_path, WEEKS)
    course.grade(create_moodle_files(("Anna Lee", 11, create_work("01"))))
    course.grade(create_moodle_files(("Anna Lee", 21, create_work("02", [1]))))
    course.grade(
        gradebook=course.write("w.csv", create_worksheet((21, "Anna Lee", "020271", ON_TIME)))
    )
    assert course.read_filled_sheet()[1] == ["Participant 21", "9"]
    assert course.grade_column("week2")["Anna Lee"] == "9"  # The worksheet's time is stored.
    with pytest.raises(CourseError, match="another assignment"):
        course.grade(
            gradebook=course.write("w.csv", create_worksheet((31, "Anna Lee", "020271", "")))
        )


def test_two_moodle_downloads_require_roster(tmp_path):
    course = ClassFolder(tmp_path, WEEKS, roster="")
    course.grade(create_moodle_files(("Anna Lee", 11, create_work("01"))))
    with pytest.raises(CourseError, match="roster"):
        course.grade(create_moodle_files(("Anna Lee", 21, create_work("02"))))
    course = ClassFolder(tmp_path, WEEKS.replace("0.5", "0"))
    assert (
        course.grade_column("total", create_moodle_files(("Anna Lee", 21, create_work("02"))))[
            "Anna Lee"
        ]
        == "20"
    )


def test_namesakes_wait_until_worksheet_identifies_them(tmp_path):
    course = ClassFolder(tmp_path, WEEKS, NAMESAKES)
    week1 = create_moodle_files(
        ("김민수", 11, create_work("01", [1])), ("김민수", 12, create_work("01"))
    )
    scores = course.grade_column("week1", week1)
    assert scores["김민수 (020272)"] == scores["김민수 (020274)"] == "waiting"
    sheet = create_worksheet((11, "김민수", "020274", ON_TIME), (12, "김민수", "020272", ON_TIME))
    course.grade(week1, name="again.zip", gradebook=course.write("w.csv", sheet))
    expected = {"Anna Lee": "missing", "김민수 (020272)": "10", "김민수 (020274)": "9"}
    assert course.grade_column("week1") == expected


def test_canvas_id_survives_rename_and_separates_namesakes(tmp_path):
    course = ClassFolder(tmp_path, WEEKS, roster="")
    options = {"layout": "canvas"}
    course.grade(
        {"kim_71_901_a.ipynb": create_work("01"), "lee_73_902_a.ipynb": create_work("01")},
        **options,
    )
    week2 = {"kim_72_903_a.ipynb": create_work("02"), "leepark_73_904_a.ipynb": create_work("02")}
    totals = course.grade_column("total", week2, **options)
    assert totals == {"kim (71)": "10", "kim (72)": "10", "lee": "20"}


def test_two_accounts_do_not_share_one_roster_row(tmp_path):
    course = ClassFolder(tmp_path, WEEKS)
    course.grade({"leeanna_71_901_a.ipynb": create_work("01")}, layout="canvas")
    totals = course.grade_column(
        "total", {"leeanna_75_902_a.ipynb": create_work("02")}, layout="canvas"
    )
    assert totals["Anna Lee"] == "waiting"
    assert "20" not in totals.values()


def test_roster_edit_preserves_every_score(tmp_path):
    course = ClassFolder(tmp_path, WEEKS)
    files = {"Anna Lee/a.ipynb": create_work("01", [1]), "Bo Park/a.ipynb": create_work("01")}
    course.grade(files | {"Cy Han/a.ipynb": create_work("01", [1, 2])})
    renamed = ROSTER.replace("Anna Lee", "Anna Cho").replace("020273,Bo Park", "020275,Cy Han")
    course.write("roster.csv", renamed)
    assert {name: (row["student_id"], row["week1"]) for name, row in course.grade().items()} == {
        "Anna Cho": ("020271", "9"),
        "Bo Park": ("020273", "10"),
        "Cy Han": ("020275", "8"),
        "김민수": ("020272", "missing"),
    }


def test_named_download_supersedes_anonymous_download(tmp_path):
    course = ClassFolder(tmp_path, WEEKS)
    course.grade({"anon_Ab3xZ_901_a.ipynb": create_work("01", [1])})
    scores = course.grade_column(
        "week1", {"leeanna_71_901_a.ipynb": create_work("01", [1])}, layout="canvas"
    )
    assert scores == {"Anna Lee": "9", "Bo Park": "missing", "김민수": "missing"}


def test_member_comment_is_not_uploaded_to_group(tmp_path):
    course = ClassFolder(
        tmp_path, WEEKS.replace("0.5", "0"), "id,name,group\n1,Anna Lee,Red\n2,Bo Park,Red\n"
    )
    course.adjust("Red,Q01.1,1,For both")
    assert set(
        course.grade_column(
            "week1", create_moodle_files(("Red", 5, create_work("01", [1])))
        ).values()
    ) == {"10"}
    upload = course.output_directory / "feedback_to_upload/moodle_week1.zip"
    assert len(zipfile.ZipFile(upload).namelist()) == 1
    course.adjust("Anna Lee,Q01.1,,Only for Anna")
    course.grade()
    assert zipfile.ZipFile(upload).namelist() == []
    assert "different scores or comments" in course.read_text("report.html", "#notes")


def test_worksheet_time_applies_only_to_the_upload_that_it_describes(tmp_path):
    course = ClassFolder(tmp_path, WEEKS)

    def write_worksheet(anna_time, bo_time):
        rows = (11, "Anna Lee", "020271", anna_time), (12, "Bo Park", "020273", bo_time)
        return course.write("worksheet.csv", create_worksheet(*rows))

    first = create_moodle_files(("Anna Lee", 11, b"%PDF"))
    course.grade(first, gradebook=write_worksheet(ON_TIME, "-"))
    second = create_moodle_files(
        ("Anna Lee", 11, create_work("01")), ("Bo Park", 12, create_work("01"))
    )
    assert [*course.grade_column("week1", second).values()][:2] == ["waiting", "waiting"]
    course.grade(gradebook=write_worksheet(LATE, LATE))
    assert [*course.grade_column("week1").values()][:2] == ["5", "5"]


@pytest.mark.parametrize("step", [1, -1], ids=["in order", "reversed"])
def test_late_flag_of_later_download_does_not_apply_to_carried_over_file(tmp_path, step):
    course, solved = ClassFolder(tmp_path, WEEKS), create_work("01")
    week1 = {"leeanna_LATE_71_1_a.ipynb": solved, "parkbo_72_2_a.ipynb": create_work("01", [1])}
    week2 = {"leeanna_71_3_a.ipynb": solved, "parkbo_72_4_a.ipynb": solved}
    week2 |= dict.fromkeys(("leeanna_71_5_b.ipynb", "parkbo_72_6_b.ipynb"), create_work("02"))
    for files in [week1, week2][::step]:
        scores = course.grade_column("week1", files)
    assert (scores["Anna Lee"], scores["Bo Park"]) == ("5", "waiting")
    course.adjust("Bo Park,week1,late,")
    assert course.grade_column("total")["Bo Park"] == "19"


@pytest.mark.parametrize("stem", ["anna_lee", "Lee Anna"])
def test_other_spelling_of_stored_name_requires_roster(tmp_path, stem):
    course = ClassFolder(tmp_path, WEEKS, roster="")
    course.grade({"Anna Lee.ipynb": create_work("01")})
    files = {f"{stem}.ipynb": create_work("02")}
    with pytest.raises(CourseError, match='graded earlier as "Anna Lee"'):
        course.grade(files)
    roster = course.write("class.csv", ROSTER)
    assert course.grade_column("total", files, roster=roster)["Anna Lee"] == "20"
