"""The formats of marks/."""

import json
from pathlib import Path

import msgspec
import pytest

from course_lib.i18n import using_language
from course_tools.catalog.catalog import Catalog
from course_tools.gradebook.schema import RunV2
from course_tools.messages import Code
from course_tools.utils.errors import NewerFormatError
from tests.compatibility.helpers import copy_fixture
from tests.gradebook.course_factory import ClassFolder, create_work

FROZEN_SCHEMA = json.loads(Path(__file__).with_name("format2.json").read_text())


@pytest.fixture
def released_class(tmp_path):
    directory = copy_fixture("0.2/class", tmp_path / "class")
    roster = (directory / "roster.csv").read_text()
    return ClassFolder(directory, settings=None, roster=roster)


def test_format_2_keeps_its_fields_and_message_codes():
    definitions = msgspec.json.schema(RunV2)["$defs"]
    assert {name: [*each["properties"]] for name, each in definitions.items()} == FROZEN_SCHEMA[
        "fields"
    ]
    assert set(FROZEN_SCHEMA["codes"]) <= {code.name for code in Code}


def test_run_of_newer_format_is_an_error(tmp_path):
    course = ClassFolder(tmp_path)
    course.write("marks/001_week.json", '{"format": 3, "attempts": 0}')
    with pytest.raises(NewerFormatError, match="001_week.json needs a newer version"):
        course.grade()


def test_reloaded_run_gives_the_same_tables(tmp_path):
    course = ClassFolder(tmp_path)
    files = {
        "leeanna_LATE_71_9_a.ipynb": create_work(text="\ud800 왜"),
        "parkbo_72_8_a.pdf": b"%PDF",
    }
    with using_language("ko"):
        course.grade(files)
    course.grade(files)
    expected = course.read_rows("grades.csv"), course.read_rows("questions.csv")
    course.grade()
    assert (course.read_rows("grades.csv"), course.read_rows("questions.csv")) == expected
    assert len([*(tmp_path / "marks").iterdir()]) == 1


def test_format_1_roster_note_is_dropped_once_student_is_added(released_class):
    with (released_class.directory / "roster.csv").open("a") as roster:
        roster.write("20271017,Noor Aziz,,\n")
    released_class.grade()
    rows = released_class.read_rows("grades.csv", student="Noor Aziz")
    assert {(row["student_id"], row["note"]) for row in rows} == {("20271017", "")}


def test_stored_mistake_names_are_translated_with_their_own_set(released_class):
    with using_language("ko"):
        released_class.grade()
    [name] = {
        row["mistake"] for row in released_class.read_rows("questions.csv", question="Q20.2")
    } - {""}
    assert name.isascii()
    assert name not in released_class.read_text("report.html", '[id="20_parcels"]')


def test_format_1_scores_wait_after_a_later_key_change(released_class, monkeypatch):
    assert released_class.grade_column("week3")["Minsu Kim"] == "15"

    def get_fingerprint(catalog, name, revision):
        return "corrected"

    monkeypatch.setattr(Catalog, "get_fingerprint", get_fingerprint)
    assert released_class.grade_column("week3")["Minsu Kim"] == "waiting"
