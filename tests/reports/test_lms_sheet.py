"""Filling in Canvas and Moodle sheets."""

import csv
import io
import re

import pytest

from course_tools.lms.readers import read_gradebook
from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import ClassFolder, create_work
from tests.reports.report_factory import grade_three_quarters
from tests.submission_factory import FIRST, SECOND, create_exercises, create_zip, read_rows

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Exercise 1 (501),Precision and recall (502),Final Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,20.00,(read only)
"Lee, Anna",71,0020271,alee,A,,,88.50
"김, 민수",72,0020272,mkim,A,,,
"김, 민수",73,0020273,mkim2,B,,EX,
"Park, Bo",74,0020274,bpark,B,,4.00,
"""
MOODLE = """\
Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 11,Anna Lee,20271,alee@example.org,Submitted,,10.00,Yes,"Friday, 1 January",-,
Participant 12,김 민수,20272,mkim@example.org,Submitted,,10.00,Yes,-,-,"Two
lines"
"""
GERMAN = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert
Teilnehmer/in11;Jörg Müller;Zur Bewertung abgegeben;;10;Ja;-
"""


ANNA, BO = "leeanna_71_905_", "parkbo_74_906_"
ANNAS_WEEK = [f"{ANNA}hw1.ipynb", "leeanna_71_907_hw2.ipynb"]


def parse_csv(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def create_canvas_sheet(*columns):
    """Create a sheet in which Anna has the score that follows a column's title and a "|"."""
    titles, _bars, scores = zip(*(title.partition("|") for title in columns), strict=True)
    rows = [
        ["Student", "ID", "Section", *(f"{title} ({n})" for n, title in enumerate(titles, 501))],
        ["Points Possible", "", "", *["10"] * len(titles)],
        ["Lee, Anna", "71", "A", *scores],
        ["Park, Bo", "74", "A", *[""] * len(titles)],
    ]
    csv.writer(buffer := io.StringIO()).writerows(rows)
    return buffer.getvalue()


@pytest.fixture
def fill_sheet(tmp_path):
    """Give every notebook 75%. Return the sheet to upload, and what was printed."""

    def run(text, paths, *columns, encoding="utf-8", name="sheet.csv", delimiter=",", **options):
        course = ClassFolder(tmp_path, settings=None)
        sheet = course.write(name, text, encoding)
        options |= {"gradebook": sheet, "columns": columns, "grader": grade_three_quarters}
        course.grade(create_exercises(paths) | options.pop("others", {}), **options)
        assert sheet.read_bytes() == text.encode(encoding)
        filled = (tmp_path / "graded/gradebook_filled.csv").read_bytes().decode("utf-8-sig")
        return parse_csv(filled, delimiter), course.printed

    return run


def get_column(rows, title):
    return [row[rows[0].index(title)] for row in rows[1:]]


def test_canvas_upload_has_only_filled_column_and_keeps_entered_scores(fill_sheet, tmp_path):
    paths = [
        f"{ANNA}hw2.ipynb",
        f"{BO}hw2.ipynb",
        "김민수_73_907_hw2.ipynb",
        "ohcy_99_908_hw2.ipynb",
    ]
    rows, output = fill_sheet(CANVAS, paths, "precision and recall")
    assert rows == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Precision and recall (502)"],
        ["    Points Possible", "", "", "", "", "20.00"],
        ["Lee, Anna", "71", "0020271", "alee", "A", "15"],
        ["김, 민수", "72", "0020272", "mkim", "A", ""],
        ["김, 민수", "73", "0020273", "mkim2", "B", "EX"],
        ["Park, Bo", "74", "0020274", "bpark", "B", "4.00"],
    ]
    assert "one row of the sheet (1): ohcy" in output
    assert "other than points (1): 김, 민수 (0020273)" in output
    assert "--replace-marks replaces it (1): Park, Bo" in output
    entries = {
        entry["student"]: entry for entry in read_rows(tmp_path / "graded/gradebook_unmatched.csv")
    }
    assert (entries["Park, Bo"]["in_sheet"], entries["Park, Bo"]["computed"]) == ("4.00", "15")
    assert "no graded submission" in entries["김, 민수 (0020272)"]["note"]


@pytest.mark.parametrize(("before", "after"), [("-", "7.5"), ("0", "0"), ("-7.5", "-7.5")])
def test_only_empty_cell_is_filled_by_default(fill_sheet, before, after):
    assert (
        fill_sheet(create_canvas_sheet(f"Week|{before}"), [f"{ANNA}hw1.ipynb"], "Week")[0][2][3]
        == after
    )


def test_replace_option_replaces_scores_but_not_excuses(fill_sheet):
    paths = [f"{BO}hw2.ipynb", "김민수_73_907_hw2.ipynb"]
    rows, output = fill_sheet(CANVAS, paths, "Precision and recall (502)", replaces_scores=True)
    assert get_column(rows, "Precision and recall (502)")[-2:] == ["EX", "15"]
    assert "was replaced (1): Park, Bo" in output


@pytest.mark.parametrize("name", ["Anna Lee", "lee_anna", "ALEE", "20271", "0020271_anna"])
def test_typed_name_finds_its_row(fill_sheet, name):
    assert get_column(fill_sheet(CANVAS, [f"{name}.ipynb"])[0], "Exercise 1 (501)")[1:] == [
        "7.5",
        "",
        "",
        "",
    ]


def test_name_matching_two_rows_is_listed_as_unmatched(fill_sheet):
    rows, output = fill_sheet(CANVAS, ["김민수.ipynb"])
    assert get_column(rows, "Exercise 1 (501)")[1:] == [""] * 4
    assert "(1): 김민수" in output


def test_roster_links_file_to_sheet_row(fill_sheet, tmp_path):
    (tmp_path / "class.csv").write_text("id,name\n20273,Minsu Kim\n", "utf-8")
    rows, _output = fill_sheet(CANVAS, ["Minsu Kim.ipynb"], roster=tmp_path / "class.csv")
    assert get_column(rows, "Exercise 1 (501)")[1:] == ["", "", "7.5", ""]


@pytest.mark.parametrize(
    ("columns", "chosen"),
    [
        (["Quiz: Precision and recall|4", "HW 02_precision_recall"], 502),
        (["Precision and Recall", "Midterm"], 501),
        (["Exercise 1", "Exercises 02: Precision and recall"], 502),
        (["정밀도와 재현율", "Precision–recall curves"], 501),
        (["Quiz: Precision and recall|4", "Notebook"], None),
        (["Quiz: Precision and recall", "Notebook"], None),
        (["Precision and recall|4", "Notebook"], None),
        (["Precision and recall", "Exercise 2"], None),
        (["Exercise 1"], None),
        (["Midterm"], None),
    ],
)
def test_column_is_inferred_only_if_unambiguous(fill_sheet, tmp_path, columns, chosen):
    if chosen:
        rows, _output = fill_sheet(create_canvas_sheet(*columns), [f"{ANNA}hw2.ipynb"])
        assert rows[0][3:] == [f"{columns[chosen - 501]} ({chosen})"]
        assert rows[2][3:] == ["7.5"]
    else:
        with pytest.raises(CourseError, match="--column") as error:
            fill_sheet(create_canvas_sheet(*columns), [f"{ANNA}hw2.ipynb"])
        assert all(title.partition("|")[0] in str(error.value) for title in columns)
        assert not (tmp_path / "graded").exists()


def test_several_sets_fill_their_sum_or_a_column_each(fill_sheet):
    sheet, paths = create_canvas_sheet("Week 1", "Extra"), [*ANNAS_WEEK, f"{BO}hw1.ipynb"]
    rows, output = fill_sheet(sheet, paths, "Week 1")
    assert get_column(rows, "Week 1 (501)")[1:] == ["7.5", "3.75"]
    assert "Entered with 0 for an exercise that has no graded submission (1): Park, Bo" in output
    rows, _output = fill_sheet(sheet, paths, "1=Week 1", f"{SECOND}=Extra")
    assert [row[3:] for row in rows[2:]] == [["7.5", "7.5"], ["7.5", ""]]
    rows, output = fill_sheet(sheet, paths, "01=Week 1")
    assert get_column(rows, "Week 1 (501)")[1:] == ["7.5", "7.5"]
    assert f"{SECOND} was not entered" in output


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        (["Week 2"], 'no column "Week 2".*"Week 1 \\(501\\)"'),
        (["01=Extra"], "Several columns"),
        (["Week 1", "Extra (502)"], "give each its exercises"),
        ([], '--column "01=NAME" --column "02=NAME"'),
    ],
)
def test_ambiguous_column_raises(fill_sheet, columns, message):
    paths = [*ANNAS_WEEK, f"{BO}hw1.ipynb"]
    with pytest.raises(CourseError, match=message):
        fill_sheet(create_canvas_sheet("Week 1", "Extra", "Extra"), paths, *columns)


def test_stray_notebook_of_uncollected_set_is_left_out(fill_sheet):
    paths = [*ANNAS_WEEK, f"{BO}hw1.ipynb", "ohcy_99_908_hw1.ipynb"]
    rows, output = fill_sheet(create_canvas_sheet("Week 1"), paths, "Week 1")
    assert get_column(rows, "Week 1 (501)")[1:] == ["7.5", "7.5"]
    assert f"{FIRST}: 2 entered" in output
    assert f"{SECOND} was not entered" in output


def test_pdf_in_place_of_one_set_leaves_cell_blank(fill_sheet):
    paths, others = [*ANNAS_WEEK, f"{BO}hw1.ipynb"], {"parkbo_74_909_hw2.pdf": b"%PDF"}
    rows, output = fill_sheet(create_canvas_sheet("Week 1"), paths, "01,02=Week 1", others=others)
    assert get_column(rows, "Week 1 (501)")[1:] == ["7.5", ""]
    assert "not final (1): Park, Bo" in output


def test_sets_of_disjoint_students_are_not_summed(fill_sheet):
    with pytest.raises(CourseError, match='(?s)"01,02=Week 1".*"01=Week 1".*"02=Week 1"'):
        fill_sheet(create_canvas_sheet("Week 1"), [f"{ANNA}hw1.ipynb", f"{BO}hw2.ipynb"], "Week 1")


def format_moodle_path(name, number, file="hw1.ipynb"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def test_moodle_upload_has_three_columns_and_skips_locked_rows(fill_sheet):
    sheet = MOODLE.replace("10.00,Yes,-", "10.00,No,-")
    rows, output = fill_sheet(
        sheet, [format_moodle_path("Anna Lee", 11), format_moodle_path("김 민수", 12)]
    )
    assert rows == [
        ["Identifier", "Grade", "Last modified (grade)"],
        ["Participant 11", "7.5", "-"],
        ["Participant 12", "", "-"],
    ]
    assert "locked (1): 김 민수" in output
    assert "For a regrade, download it again" in output


def test_moodle_worksheet_takes_sets_of_its_download(fill_sheet):
    week = [f"w1/{format_moodle_path('Anna Lee', 11, file)}" for file in ("hw1.ipynb", "hw2.ipynb")]
    assert f"{FIRST} + {SECOND}: 1 entered" in fill_sheet(MOODLE, week)[1]
    output = fill_sheet(MOODLE, [week[0], f"w2/{format_moodle_path('Anna Lee', 57, 'hw2.ipynb')}"])[
        1
    ]
    assert f"{FIRST}: 1 entered" in output
    assert f"{SECOND} was not entered" in output


@pytest.mark.parametrize(
    ("paths", "name", "message"),
    [
        ([format_moodle_path("Anna Lee", 12)], "sheet.csv", "another assignment's worksheet"),
        (["alee_hw2.ipynb"], "Grades-Stats-Exercise 1-9.csv", '--column "02=Grade"'),
        (["alee_hw1.ipynb", "mkim_hw1.ipynb", "mkim_hw2.ipynb"], "sheet.csv", '"01,02=Grade"'),
    ],
)
def test_moodle_worksheet_of_other_work_raises(fill_sheet, paths, name, message):
    with pytest.raises(CourseError, match=message):
        fill_sheet(MOODLE, paths, name=name)


def test_worksheet_named_for_exercise_takes_only_that(fill_sheet):
    paths = ["alee_hw1.ipynb", "alee_hw2.ipynb"]
    assert f"{FIRST} was not entered" in fill_sheet(MOODLE, paths, name=f"{SECOND}.csv")[1]


def test_anonymous_moodle_worksheet_is_filled(fill_sheet):
    sheet = "Identifier,Status,Grade,Maximum Grade,Last modified\nParticipant 11,Submitted,,10,-\n"
    assert get_column(fill_sheet(sheet, [format_moodle_path("Participant", 11)])[0], "Grade") == [
        "7.5"
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(("sheet", "row"), [(CANVAS, 3), (MOODLE, 2)], ids=["canvas", "moodle"])
def test_sheet_saved_by_excel_is_filled(fill_sheet, sheet, row, delimiter, encoding):
    rows = [[text.replace(".00", "") for text in line] for line in parse_csv(sheet)]
    if delimiter == ";":
        rows = [[text.replace("88.50", "88,5") for text in line] for line in rows]
    csv.writer(buffer := io.StringIO(), delimiter=delimiter).writerows([*rows, [""] * len(rows[0])])
    upload_delimiter = "," if (sheet, delimiter) == (CANVAS, "\t") else delimiter
    filled, output = fill_sheet(
        buffer.getvalue(), ["mkim.ipynb"], encoding=encoding, delimiter=upload_delimiter
    )
    assert filled[row][5 if sheet == CANVAS else 1] == ("7,5" if delimiter == ";" else "7.5")
    assert ("choose the separator" in output) == (sheet == MOODLE and delimiter != ",")


@pytest.mark.parametrize("above", ["", "sep=;\n", "Noten;;;\n;;;\n"])
def test_german_worksheet_is_filled(fill_sheet, above):
    rows, _output = fill_sheet(
        above + GERMAN, ["Müller Jörg.ipynb"], encoding="cp1252", delimiter=";"
    )
    assert get_column(rows, "Bewertung") == ["7,5"]


def test_korean_columns_and_group_are_found_by_position(fill_sheet):
    sheet = (
        "식별자,이름,학번,상태,모둠,성적,최고 성적,변경 가능\n"
        "참가자 11,김민수,20271,제출,1조,,10,예\n참가자 12,박지원,20272,제출,2조,,10,예\n"
    )
    rows, _output = fill_sheet(sheet, [format_moodle_path("1조", 12)], encoding="cp949")
    assert get_column(rows, "성적") == ["7.5", ""]


def test_reordered_columns_are_restored_for_canvas(fill_sheet):
    csv.writer(buffer := io.StringIO()).writerows(row[::-1] for row in parse_csv(CANVAS))
    assert fill_sheet(buffer.getvalue(), ["alee.ipynb"])[0] == fill_sheet(CANVAS, ["alee.ipynb"])[0]


def test_id_from_other_platform_is_ignored(fill_sheet):
    assert get_column(fill_sheet(MOODLE, ["leeanna_12_905_hw.ipynb"])[0], "Grade") == ["7.5", ""]


def test_unreadable_points_raise_only_in_filled_column(fill_sheet):
    sheet = CANVAS.replace("10.00", "1.000")
    fill_sheet(sheet, ["alee_hw2.ipynb"], "Precision and recall")
    with pytest.raises(
        CourseError, match="line 3: The points of Exercise 1 are not a plain number"
    ):
        fill_sheet(sheet, ["alee.ipynb"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "neither"),
        (b"name,mail,grade\nkim,k,3\n", "neither"),
        (create_zip({"xl/workbook.xml": b"<workbook/>"}), "CSV UTF-8"),
        (CANVAS.replace(",72,", ",71,").encode(), "same id: 71"),
        (CANVAS.replace(",72,", ",1.2E+16,").encode(), "not a whole number"),
        (b"Student,ID,SIS Login ID\nKim,1,kim\n", "no assignment"),
        (MOODLE.replace("Maximum Grade", "Scale").replace("10.00", "A B").encode(), "to points"),
        (MOODLE.replace("10.00", "20", 1).encode(), "one maximum"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_invalid_sheet_raises(tmp_path, content, message):
    (tmp_path / "sheet.csv").write_bytes(content)
    with pytest.raises(CourseError, match=message):
        read_gradebook(tmp_path / "sheet.csv")


@pytest.mark.parametrize("name", ['"Student, Test"', "Test Student", '"학생, 테스트"'])
@pytest.mark.parametrize("has_submitted", [False, True])
def test_canvas_test_student_is_never_missing(tmp_path, name, has_submitted):
    sheet = create_canvas_sheet("Week 1") + f"{name},99,A,\n"
    course = ClassFolder(tmp_path, roster=sheet)
    trial = {"studenttest_99_901_hw.ipynb": create_work("01")} if has_submitted else {}
    course.grade({f"{prefix}hw.ipynb": create_work("01") for prefix in (ANNA, BO)} | trial)
    files = {f"{prefix}hw.ipynb": create_work() for prefix in (ANNA, BO)}
    course.grade(files, gradebook=tmp_path / "roster.csv", columns=["Week 1"])
    assert "Missing work: 0" in course.printed
    assert course.read_rows("gradebook_unmatched.csv") == []


@pytest.mark.parametrize(
    ("sheet", "paths", "expected_steps"),
    [
        (
            create_canvas_sheet("Week 1"),
            [f"{ANNA}hw.ipynb", f"{BO}hw.ipynb"],
            ["Import: .*gradebook_filled.csv", "Re-Upload Submissions.*canvas_week1.zip"],
        ),
        (
            MOODLE,
            [format_moodle_path("Anna Lee", 11), format_moodle_path("김 민수", 12)],
            ["grading worksheet.*gradebook_filled.csv", "feedback files.*moodle_week1.zip"],
        ),
    ],
    ids=["canvas", "moodle"],
)
@pytest.mark.parametrize("is_late", [False, True])
def test_upload_steps_are_printed_in_order(tmp_path, sheet, paths, expected_steps, is_late):
    settings = (
        '[[assignment]]\nname = "week1"\nsets = ["02"]\ncolumn = "Week 1"\nlate_penalty = 0.5'
    )
    course = ClassFolder(tmp_path, settings, roster=sheet)
    course.adjust(*["Anna Lee,week1,late,"] * is_late)
    course.grade(dict.fromkeys(paths, create_work()), gradebook=tmp_path / "roster.csv")
    steps = re.findall(r"(?m)^  \d.*", course.printed.partition("To upload, in this order:")[2])
    expected_steps = ["late penalty: 1. Turn off"] * is_late + expected_steps
    for number, (step, expected) in enumerate(zip(steps, expected_steps, strict=True), 1):
        assert re.match(rf"  {number}\. .*{expected}", step)
