"""A score follows its student through a roster edit, or waits."""

import pytest

from course_lib.i18n import using_language
from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import ClassFolder, create_work

BEFORE = "id,name\n1,Ann Ahn\n2,Ben Bae\n3,Cy Cho\n"
SHIFTED = "id,name\n1,Ann Ahn\n2,Di Doh\n3,Ben Bae\n4,Cy Cho\n"
WEEK = '[[assignment]]\nname = "week1"\nsets = ["01"]\n'
NOTEBOOKS = create_work("01"), create_work("01", [1]), create_work("01", [1, 2])
EXPECTED = {"Ann Ahn": "10", "Ben Bae": "9", "Cy Cho": "8", "Di Doh": "missing"}


def grade_class(directory, stems, roster=BEFORE):
    course = ClassFolder(directory, WEEK, roster)
    course.grade({f"{stem}.ipynb": each for stem, each in zip(stems, NOTEBOOKS, strict=False)})
    return course


def test_scores_follow_names_when_ids_shift(tmp_path):
    course = grade_class(tmp_path, ["Ann Ahn", "Ben Bae", "3_Cy Cho"])
    course.write("roster.csv", SHIFTED)
    assert course.grade_column("week1") == EXPECTED


def test_file_named_by_shifted_id_waits_until_matches_file_names_its_student(tmp_path):
    course = grade_class(tmp_path, ["1", "2", "3"])
    course.write("roster.csv", SHIFTED)
    scores = course.grade_column("week1")
    assert [scores[name] for name in EXPECTED] == ["10", "waiting", "waiting", "waiting"]
    assert "submissions.zip/2.ipynb#A" in course.read_text("report.html", "#decisions")
    course.write("matches.csv", "file,student\nsubmissions.zip/2.ipynb,Ben Bae\n3,Cy Cho")
    assert course.grade_column("week1") == EXPECTED
    assert "Nothing needs" in course.read_text("report.html", "#decisions")


def test_adjustment_by_reassigned_id_is_an_error(tmp_path):
    course = grade_class(tmp_path, ["Ann Ahn"])
    course.adjust("1,week1,5,", "2,week1,excused,")
    course.write("roster.csv", SHIFTED)
    with pytest.raises(CourseError, match='line 3: The id "2" has belonged to more than one'):
        course.grade()


def test_namesakes_wait_when_their_ids_shift(tmp_path):
    roster = "id,name\n20271,Ann Ahn\n20272,Ann Ahn\n20273,Cy Cho\n"
    course = grade_class(tmp_path, ["20271 Ann Ahn", "20272 Ann Ahn", "Cy Cho"], roster)
    course.write("roster.csv", "id,name\n20271,Di Doh\n20272,Ann Ahn\n20273,Ann Ahn\n20274,Cy Cho")
    scores = course.grade_column("week1")
    assert [scores[n] for n in ("Ann Ahn (20272)", "Ann Ahn (20273)", "Cy Cho")] == [
        "waiting",
        "waiting",
        "8",
    ]


@pytest.mark.parametrize(("new_name", "expected"), [("Di Doh", "waiting"), ("Cy Choi", "8")])
def test_new_name_under_row_number_inherits_score_only_if_respelled(tmp_path, new_name, expected):
    course = grade_class(tmp_path, ["Ann Ahn", "Ben Bae", "Cy Cho"])
    course.write("roster.csv", BEFORE.replace("Cy Cho", new_name))
    assert course.grade_column("week1")[new_name] == expected


@pytest.mark.parametrize("stem", ["Ben Bae redo", "ben_bae_homework", "final Bae Ben"])
def test_full_name_with_attempt_word_is_matched(tmp_path, stem):
    assert grade_class(tmp_path, ["Ann Ahn", stem]).grade_column("week1")["Ben Bae"] == "9"


@pytest.mark.parametrize(
    ("stem", "expected"),
    [
        ("Ben Bae matrix", "waiting"),
        ("Benn Bay", "waiting"),
        ("배벤자", "waiting"),
        ("xyz123", "waiting"),
        ("Omar Haddad", "missing"),
    ],
)
def test_missing_student_waits_if_unmatched_file_may_be_theirs(tmp_path, stem, expected):
    course = grade_class(tmp_path, ["Ann Ahn", stem])
    scores = course.grade_column("week1")
    assert (scores["Ann Ahn"], scores["Ben Bae"]) == ("10", expected)
    course.write("matches.csv", f"file,student\n{stem},nobody")
    assert course.grade_column("week1")["Ben Bae"] == "missing"


def test_score_waits_if_unmatched_file_may_be_a_better_attempt(tmp_path):
    course = grade_class(tmp_path, ["Ben Bae matrix", "Ben Bae", "Cy Cho"])
    assert course.grade_column("week1")["Cy Cho"] == "8"
    assert course.grade_column("week1")["Ben Bae"] == "waiting"


def test_roster_note_is_derived_and_not_stored(tmp_path):
    with using_language("ko"):
        course = grade_class(tmp_path, ["Ann Ahn", "Di Doh"])
    assert course.read_rows("grades.csv", student="Di Doh", note="명단에 없는 학생입니다.")
    course.write("roster.csv", BEFORE + "4,Di Doh")
    course.grade()
    assert course.read_rows("grades.csv", student="Di Doh", student_id="4", note="")


@pytest.mark.parametrize(
    ("stem", "rows"),
    [
        ("zeta9", "20271,Ben Bae,zeta9@example.org\n20272,Ann Ahn,qq77@example.org"),
        ("zeta9", "20271,Ann Ahn,qq77@example.org\n20272,Ben Bae,zeta9@example.org"),
        ("20271", "20272,Ann Ahn,zeta9@example.org\n20271,Ben Bae,qq77@example.org"),
    ],
    ids=["names", "emails", "ids"],
)
def test_file_waits_if_swapped_column_gives_its_name_to_another_student(tmp_path, stem, rows):
    before = "id,name,email\n20271,Ann Ahn,zeta9@example.org\n20272,Ben Bae,qq77@example.org"
    course = grade_class(tmp_path, [stem], before)
    course.write("roster.csv", f"id,name,email\n{rows}")
    scores = course.grade_column("week1")
    assert (scores["Ann Ahn"], scores["Ben Bae"]) == ("waiting", "waiting")


@pytest.mark.parametrize("stored_name", ["2", "Ben Bae"], ids=["format 2", "format 1"])
def test_regrade_does_not_give_file_to_new_holder_of_its_id(tmp_path, stored_name):
    course = grade_class(tmp_path, ["1", "2", "3"])
    [path] = tmp_path.glob("marks/*.json")
    path.write_text(path.read_text().replace('{"name": "2"', f'{{"name": "{stored_name}"'))
    course.write("roster.csv", SHIFTED)
    files = {f"{number}.ipynb": each for number, each in enumerate(NOTEBOOKS, 1)}
    scores = course.grade_column("week1", files, name="again.zip")
    assert [scores[name] for name in EXPECTED] == ["10", "waiting", "waiting", "waiting"]


def test_student_waits_if_id_and_spelling_change_together(tmp_path):
    course = grade_class(tmp_path, ["Ann Ahn", "Ben Bae"])
    course.write("roster.csv", BEFORE.replace("2,Ben Bae", "7,Benjamin Bae"))
    assert course.grade_column("week1")["Benjamin Bae"] == "waiting"


def test_regrade_under_other_zip_name_supersedes_after_name_correction(tmp_path):
    course = grade_class(tmp_path, ["3"])
    course.write("roster.csv", BEFORE.replace("Cy Cho", "Cy Choi"))
    course.grade({"3.ipynb": NOTEBOOKS[0]}, name="again.zip")
    course.grade()
    assert [row["file"] for row in course.read_rows("grades.csv") if row["file"]] == [
        "again.zip/3.ipynb"
    ]


def test_identical_notebook_does_not_supersede_that_of_namesake(tmp_path):
    course = grade_class(tmp_path, ["20271"], "id,name\n20271,Ann Ahn\n20272,Ann Ahn")
    scores = course.grade_column("week1", {"20272.ipynb": NOTEBOOKS[0]}, name="late.zip")
    assert scores == {"Ann Ahn (20271)": "10", "Ann Ahn (20272)": "10"}


def test_damaged_notebook_without_name_holds_students_without_file(tmp_path):
    files = {"Ann Ahn.ipynb": NOTEBOOKS[1], "hw1.ipynb": NOTEBOOKS[0][:200]}
    scores = ClassFolder(tmp_path, WEEK, BEFORE).grade_column("week1", files)
    assert [*scores.values()] == ["9", "waiting", "waiting"]
