"""Which notebooks count, and which answer a manual score is for."""

from copy import replace

import pytest

from course_lib.material import material_dir
from course_tools.catalog.catalog import Catalog
from course_tools.catalog.packed_key import fingerprint_key
from tests.gradebook.course_factory import HEADER, ClassFolder, create_work, grade_as_declared
from tests.submission_factory import SECOND, create_notebook

WEEKS = (
    '[[assignment]]\nname = "week1"\nsets = ["01"]\n[[assignment]]\nname = "week2"\nsets = ["02"]\n'
)
NAMES = "Anna Lee", "Bo Park", "김민수"
BLANK = (material_dir() / f"exercises/{SECOND}.ipynb").read_bytes()
SOLUTION = (material_dir() / f"solutions/{SECOND}.ipynb").read_bytes()
WITH_ATTEMPT = f"{HEADER},attempt"


@pytest.fixture
def course(tmp_path):
    return ClassFolder(tmp_path, WEEKS)


def get_attempt_codes(course):
    return {row["file"].partition("/")[2]: row["attempt"] for row in course.read_rows("grades.csv")}


@pytest.mark.parametrize("path", [f"solutions/{SECOND}.ipynb", "mine.ipynb"])
def test_solution_copy_does_not_replace_own_notebook(course, path):
    files = {"Anna Lee/hw.ipynb": BLANK, f"Anna Lee/{path}": SOLUTION, "Bo Park/a.ipynb": SOLUTION}
    scores = course.grade_column("week2", files)
    assert (scores["Anna Lee"], scores["Bo Park"]) == ("0", "10")
    decisions = course.read_text("report.html", "#decisions")
    assert "unchanged copy" in decisions and "Bo Park" in decisions and "Anna" not in decisions


@pytest.mark.parametrize(
    "early", [BLANK, create_work("02", blank=range(2, 9))], ids=["blank", "begun"]
)
def test_later_exercise_in_work_folder_is_not_in_total(course, early):
    files = {f"{name}/01.ipynb": create_work("01") for name in NAMES}
    term = course.grade(files | {f"{name}/02.ipynb": early for name in NAMES})
    assert {(row["week2"], row["percent"]) for row in term.values()} == {("", "100")}
    week2 = {"Anna Lee/a.ipynb": create_work("02"), "Bo Park/a.pdf": b"%PDF"}
    scores = course.grade_column("week2", week2)
    assert [*scores.values()] == ["10", "not graded", "missing" if early is BLANK else "1"]


def test_collected_setting_overrides_inference(course):
    course.configure(WEEKS + "collected = false")
    assert course.grade_column("week2", {"Anna Lee.ipynb": create_work()})["Bo Park"] == ""
    course.configure(WEEKS.replace('["01"]', '["01"]\ncollected = true'))
    assert course.grade_column("missing")["Bo Park"] == "week1; week2"


def test_one_early_file_does_not_make_class_missing(course):
    course.grade({f"{name}.ipynb": create_work("01") for name in NAMES})
    early = course.write("mail/Anna Lee.ipynb", create_work().decode())
    assert course.grade_column("week2", inputs=[early])["Bo Park"] == ""


def test_both_sets_of_one_notebook_are_graded(tmp_path):
    course = ClassFolder(tmp_path, '[[assignment]]\nname = "both"\nsets = ["01", "02"]')
    files = {"Anna Lee.ipynb": create_work("01+02", [1])}
    assert course.grade_column("both", files)["Anna Lee"] == "18"
    course.grade(files, name="again.zip")
    assert len(course.read_rows("grades.csv")) == 2


@pytest.mark.parametrize(
    "first", [create_work(wrong=[2]), create_work(blank=[2])], ids=["wrong", "blank"]
)
def test_line_waits_after_resubmission_until_it_names_its_attempt(course, first):
    course.adjust("Anna Lee,Q02.2,1,Half")
    assert course.grade_column("week2", {"Anna Lee/a.ipynb": first})["Anna Lee"] == "9"
    assert (
        course.grade_column("week2", {"Anna Lee/b.ipynb": create_work()})["Anna Lee"] == "waiting"
    )
    code = get_attempt_codes(course)["Anna Lee/a.ipynb"]
    assert code in course.read_text("report.html", "#decisions")
    for attempt, expected in (code, "10"), ("a.ipynb", "10"), ("b.ipynb", "9"), ("c", "waiting"):
        course.adjust(f"Anna Lee,Q02.2,1,Half,{attempt}", header=WITH_ATTEMPT)
        assert course.grade_column("week2")["Anna Lee"] == expected


def test_line_applies_to_every_attempt_with_the_same_answer(course):
    course.adjust("Anna Lee,Q02.2,1,")
    files = {
        "Anna Lee/a.ipynb": create_work(wrong=[1, 2]),
        "Anna Lee/b.ipynb": create_work(wrong=[2]),
    }
    assert course.grade_column("week2", files)["Anna Lee"] == "9"


def test_new_written_answer_is_shown_and_does_not_inherit_score(course):
    course.configure(WEEKS + 'points = { "02.8" = 4 }')
    course.grade({"Anna Lee/a.ipynb": create_work(text="First thought")})
    course.adjust(f"Anna Lee,Q02.8,1,,{get_attempt_codes(course)['Anna Lee/a.ipynb']}")
    second = {"Anna Lee/b.ipynb": create_work(text="Second thought")}
    assert course.grade_column("week2", second)["Anna Lee"] == "waiting"
    assert "Second thought" in (course.output_directory / "written_answers/Q02.8.html").read_text()


def test_graders_files_merge_or_leave_answer_waiting(course):
    course.configure(WEEKS + 'points = { "02.8" = 4 }')
    course.grade({"Anna Lee.ipynb": create_work(text="Recall")})
    course.adjust("Anna Lee,Q02.8,3,Good", name="adjustments/one.csv")
    course.adjust("Anna Lee,Q02.8,3,Clear", name="adjustments/two.csv")
    assert course.grade_column("week2")["Anna Lee"] == "13"
    course.adjust("Anna Lee,Q02.8,2,", name="adjustments/two.csv")
    assert course.grade_column("week2")["Anna Lee"] == "waiting"
    assert "3 (adjustments/one.csv), 2 (adjustments/two.csv)" in course.read_text(
        "report.html", "#decisions"
    )


def test_environment_failure_waits_until_it_has_points(course):
    def grade_without_package(submission, catalog):
        first, *rest = (graded := grade_as_declared(submission, catalog)).grades
        return replace(graded, grades=(replace(first, is_environment_failure=True), *rest))

    files = {"Anna Lee.ipynb": create_work(wrong=[1])}
    assert (
        course.grade_column("week2", files, grader=grade_without_package)["Anna Lee"] == "waiting"
    )
    assert "the grader lacks" in course.read_text("report.html", "#decisions")
    course.adjust("Anna Lee,Q02.1,1,")
    assert course.grade_column("week2")["Anna Lee"] == "10"
    assert "Nothing needs" in course.read_text("report.html", "#decisions")


def test_scores_wait_after_key_change_until_regraded_or_kept(course, monkeypatch):
    anna, bo = {"Anna Lee.ipynb": create_work()}, {"Bo Park.ipynb": create_work()}
    course.grade(anna, name="monday.zip")

    def get_fingerprint(catalog, name, revision):
        return "corrected"

    monkeypatch.setattr(Catalog, "get_fingerprint", get_fingerprint)
    scores = course.grade_column("week2", bo)
    assert (scores["Anna Lee"], scores["Bo Park"]) == ("waiting", "10")
    assert "Grade monday.zip (marks/001_monday.json) again" in course.printed
    course.configure(WEEKS + "keep_scores = true")
    assert course.grade_column("week2")["Anna Lee"] == "10"
    course.configure(WEEKS)
    assert course.grade_column("week2", anna)["Anna Lee"] == "10"


def test_key_fingerprint_ignores_wording_but_not_answers_or_points():
    def fingerprint(code):
        return fingerprint_key({"shared": ""}, [{"numbers": "", "key": code}])

    key = 'Number(answer=1, points=2, hints=["a"], wrong={3: Mistake("a", Text("b", ko="c"))})'
    assert fingerprint(key) == fingerprint(key.replace('"a"', '"x"').replace('"c"', '"y"') + " # z")
    assert len({fingerprint(key), *(fingerprint(key.replace(n, "9")) for n in "12")}) == 3


@pytest.mark.parametrize(("time", "expected"), [("04:59", "10"), ("05:00", "8")])
def test_extension_ends_at_local_midnight_after_clock_change(course, time, expected):
    rules = "due = 2027-11-05T23:59:00-04:00\nlate_penalty = 0.2"
    course.configure(f'timezone = "America/New_York"\n{WEEKS}{rules}')
    course.adjust("Anna Lee,week2,until 2027-11-08,")
    upload = {"hw.ipynb": create_work(), "timestamp.txt": f"2027-11-09 {time}:00 UTC"}
    files = {f"submitted/020271/ps/{name}": content for name, content in upload.items()}
    assert course.grade_column("week2", files)["Anna Lee"] == expected


def test_solution_of_later_set_in_work_folder_does_not_count(course):
    files = {"Anna Lee/01.ipynb": create_work("01"), "Anna Lee/solutions/02.ipynb": SOLUTION}
    assert course.grade_column("week2", files)["Anna Lee"] == ""
    week2 = {"Bo Park.ipynb": create_work()}
    assert course.grade_column("week2", week2)["Anna Lee"] == "missing"


@pytest.mark.parametrize(
    ("readable", "other", "expected"),
    [
        (BLANK, create_work()[:200], "not graded"),
        (SOLUTION, create_work()[:200], "not graded"),
        (BLANK, create_notebook("lesson = 1"), "0"),
        (create_work(wrong=[1]), create_work()[:200], "9"),
    ],
    ids=["blank", "solution", "lesson", "answered"],
)
def test_rejected_file_holds_score_unless_answers_arrived(course, readable, other, expected):
    files = {"Anna Lee/a.ipynb": readable, "Anna Lee/b.ipynb": other}
    assert course.grade_column("week2", files)["Anna Lee"] == expected


def test_loose_rejected_file_may_be_for_any_assignment(course):
    course.grade(inputs=[course.write("mail/Anna Lee.ipynb", create_work("01").decode())])
    course.grade({"Bo Park.ipynb": create_work()})
    term = course.grade(inputs=[course.write("mail/Anna Lee.pdf", "%PDF")])
    assert (term["Anna Lee"]["week1"], term["Anna Lee"]["week2"]) == ("10", "not graded")


def test_removed_set_keeps_its_points_for_students_who_missed_it(tmp_path):
    course = ClassFolder(tmp_path)
    course.grade({"Anna Lee.ipynb": create_work()})
    [path] = tmp_path.glob("marks/*.json")
    path.write_text(path.read_text().replace(SECOND, "20_removed"))
    assert set(course.grade_column("max_total").values()) == {"10"}


def test_solution_copy_is_reviewed_if_it_is_the_only_file_for_a_due_set(tmp_path):
    course = ClassFolder(tmp_path, '[[assignment]]\nname = "both"\nsets = ["01", "02"]')
    files = {"Anna Lee/01.ipynb": create_work("01"), "Anna Lee/02.ipynb": SOLUTION}
    assert course.grade_column("both", files)["Anna Lee"] == "20"
    assert "unchanged copy" in course.read_text("report.html", "#decisions")
