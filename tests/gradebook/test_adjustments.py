"""adjustments.csv, as people type it and as Excel saves it."""

import pytest

from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import HEADER, ROSTER, ClassFolder, create_work

WEEK = '[[assignment]]\nname = "week2"\nsets = ["02"]\nlate_penalty = 0.5'
FILES = {"Anna Lee/hw.ipynb": create_work("02", [1])}
COMMENT = "좋아요, but F² <b>is</b> not F1"


@pytest.fixture
def course(tmp_path):
    return ClassFolder(tmp_path, WEEK, ROSTER + "020274,김민수\n")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f'{HEADER}\n020271,Q02.1,0.5,"{COMMENT}"', "utf-8"),
        (f'{HEADER}\r\n20271,2.1,0.50,"{COMMENT}"\r\n,,,\r\n', "utf-8-sig"),
        (f'{HEADER}\r\n"Lee, Anna",Q02.1,.5,"{COMMENT}"\r\n', "cp949"),
        (f"sep=;\nStudent;Question;Points;Comment\nanna lee; q02.1 ;0,5;{COMMENT}", "utf-8"),
        (f"student\tquestion\tpoints\tcomment\n20271.0\tweek2 Q02.1\t0.5\t{COMMENT}", "utf-16"),
        (f"{HEADER}\n020271,Q02.1,0.5,{COMMENT}\n020273,Q02.1,,", "utf-8"),
        (f'{HEADER}\n"020271,Q02.1,0.5,{COMMENT}",,,', "utf-8"),
        (f"{HEADER}\n020271\tQ02.1\t0.5\t{COMMENT}", "utf-8"),
    ],
)
def test_adjustments_parse_equally_in_every_csv_dialect(course, text, encoding):
    course.write("adjustments.csv", text, encoding)
    assert course.grade_column("week2", FILES)["Anna Lee"] == "9.5"
    assert COMMENT in course.read_text("feedback/Anna_Lee.html")
    assert (course.directory / "adjustments.csv").read_bytes() == text.encode(encoding)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Anna Li,Q02.1,1,", 'No student is called "Anna Li"'),
        (",Q02.1,1,", "No student"),
        ("김민수,Q02.1,1,", r"김민수 \(020272\); 김민수 \(020274\)"),
        ("Anna Lee,Q02.99,1,", "no question Q02.99"),
        ("Anna Lee,Q03.1,1,", "in no assignment"),
        ("Anna Lee,1-Feb,1,", "neither a question"),
        ("Anna Lee,week3,excused,", "nor an assignment: week2"),
        ("Anna Lee,Q02.1,2,", "from 0 to 1"),
        ("Anna Lee,Q02.1,-1,", "from 0 to 1"),
        ("Anna Lee,Q02.1,nan,", "from 0 to 1"),
        ("Anna Lee,Q02.1,0,5,Half", "more cells"),
        ("Anna Lee,Q02.8,1,", "give it points in course.toml"),
        ("Anna Lee,week2,11,", "from 0 to 10"),
        ("Anna Lee,week2,3/10/2027,", "until 2027-03-10"),
        ("Anna Lee,week2,until 2027-02-30,", "Write a day"),
        ("020273,Q02.1,0,", "Line 2 already has"),
        ('Anna Lee,Q02.1,1,"Good\nAnna Lee,Q02.2,1,', "never closed"),
    ],
)
def test_invalid_line_stops_run_before_autograding(course, line, message):
    course.adjust("Bo Park,Q02.1,1,", "", line)
    with pytest.raises(CourseError, match=f"adjustments.csv, line 4: .*{message}"):
        course.grade(FILES)
    assert not course.output_directory.exists() and not (course.directory / "marks").exists()


def test_adjustments_file_with_other_extension_is_an_error(course):
    course.write("adjustments.xlsx", "PK")
    with pytest.raises(CourseError, match="adjustments.xlsx is not read"):
        course.grade(FILES)


def test_comment_is_escaped_in_csv_output(course):
    course.adjust("Anna Lee,Q02.1,,=1+1", "Anna Lee,week2,,@home")
    course.grade(FILES)
    assert course.read_rows("questions.csv", question="Q02.1")[0]["comment"] == "'=1+1"
    assert course.read_rows("term_details.csv", student="Anna Lee")[0]["comment"] == "'@home"
