from datetime import datetime

import pytest

from course_tools.config.course import load_config
from course_tools.utils.errors import CourseError

EXAMPLE = """\
name = "기계학습 1"
language = "ko"
roster = "roster.csv"

[[assignment]]
name = "week1"
sets = ["01", "02"]
due = 2027-03-08T23:59:00
column = "Week 1 homework"
late_penalty = 0.2
points = { "02.6" = 0 }

[[assignment]]
name = "week2"
sets = [
    3,
]
due = 2027-03-15
"""


def read(folder, text, encoding="utf-8"):
    (folder / "roster.csv").touch()
    (folder / "course.toml").write_bytes(text.encode(encoding))
    return load_config(folder)


@pytest.mark.parametrize(("encoding", "line_ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_load_config_parses_every_key(tmp_path, encoding, line_ending):
    config = read(tmp_path, EXAMPLE.replace("\n", line_ending), encoding)
    assert (config.name, config.language) == ("기계학습 1", "ko")
    assert config.roster == tmp_path / "roster.csv"
    first, second = config.assignments
    assert (first.name, first.exercises, first.column) == ("week1", ("01", "02"), "Week 1 homework")
    assert (first.late_penalty, first.points) == (0.2, {"02.6": 0})
    assert (second.exercises, second.due) == (("03",), datetime(2027, 3, 15, 23, 59))


def test_own_material_requires_course_toml(tmp_path):
    assert load_config(tmp_path).own_material is None
    assert read(tmp_path, "").own_material == tmp_path


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("language", "langauge", 2, "Choose from: language."),
        ('"ko"', '"kr"', 2, "en, ko"),
        ('"roster.csv"', '"rooster.csv"', 3, "no file"),
        ("late_penalty", "late-penalty", 10, "Choose from: late_penalty."),
        ("0.2", "20", 10, "from 0 to 1"),
        ("0.2", '"20%"', 10, "from 0 to 1"),
        ("0.2", "nan", 10, "from 0 to 1"),
        ("0.2", "20%", 10, "not valid TOML"),
        ('"week1"', "“week1”", 6, "straight quotes"),
        ('"02.6" = 0', "02.6 = 0", 11, "in quotes"),
        ('"02.6" = 0', '"02.6" = -1', 11, "from 0 to"),
        ("2027-03-15", '"15/3/2027"', 18, "2027-03-08"),
        ("due = 2027-03-15", "deu = 2027-03-15", 18, "due"),
        ("    3,", "    3.5,", 15, "which sets"),
        ('sets = ["01", "02"]', "", 5, "which sets"),
        ('"week2"', '"Week1"', 14, "already"),
        ("[[assignment]]", "[[assignments]]", 5, "Choose from: assignment."),
    ],
)
def test_invalid_value_names_its_line(tmp_path, right, wrong, line, message):
    with pytest.raises(CourseError, match=rf"course\.toml, line {line}: ") as refusal:
        read(tmp_path, EXAMPLE.replace(right, wrong))
    assert message in str(refusal.value)


def test_non_utf8_file_names_encoding_as_cause(tmp_path):
    with pytest.raises(CourseError, match="UTF-8"):
        read(tmp_path, EXAMPLE, "cp949")
