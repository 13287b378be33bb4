"""The downloads of Canvas, Moodle, Blackboard, Brightspace and nbgrader."""

from datetime import UTC, datetime

import pytest

from course_tools.lms.readers import read_roster
from course_tools.utils.errors import CourseError
from tests.submission_factory import (
    collect_paths,
    create_exercise,
    create_roster,
    create_zip,
    format_notes,
)

# For each file, its student and the platform's id.
DOWNLOADS = {
    "canvas": {
        "leeanna_71_905_hw.ipynb": ("leeanna", "71"),
        "김민수_LATE_72_906_01_confusion_matrix-1.ipynb": ("김민수", "72"),
        "park_73_907_20271234_park.ipynb": ("park", "73"),
        "20275555_74_908_10_uncertainty.ipynb": ("20275555", "74"),
    },
    "canvas namesakes": {
        "kim_71_905_hw1.ipynb": ("kim (71)", "71"),
        "kim_72_906_hw2.ipynb": ("kim (72)", "72"),
    },
    "canvas, two files each": {
        "kim_71_905_hw.ipynb": ("kim", "71"),
        "kim_71_990_hw-1.ipynb": ("kim", "71"),
        "lee_72_906_hw1.ipynb": ("lee", "72"),
        "lee_72_907_hw2.ipynb": ("lee", "72"),
    },
    "canvas groups": {
        "group_1_71_905_hw.ipynb": ("group_1", "71"),
        "group_12_LATE_74_906_hw.ipynb": ("group_12", "74"),
        "lab_1_78_907_hw.ipynb": ("lab_1", "78"),
    },
    "canvas, anonymous": {
        "anon_x7Yq2_908_hw.ipynb": ("anon_x7Yq2", "anon_x7Yq2"),
        "LATE_anon_12345_910_2_hw.ipynb": ("anon_12345", "anon_12345"),
    },
    "moodle": {
        "Anna Lee_11_assignsubmission_file/hw.ipynb": ("Anna Lee", "11"),
        "김 민수_12_assignsubmission_file_/sub/hw.ipynb": ("김 민수", "12"),
        "Bo Park_13_assignsubmission_file_hw.ipynb": ("Bo Park", "13"),
        "Cy Oh_14_assignsubmission_file/leeanna_71_905_hw.ipynb": ("Cy Oh", "14"),
    },
    "moodle, anonymous": {
        "Participant_11_assignsubmission_file/hw1.ipynb": ("Participant (11)", "11"),
        "Participant_12_assignsubmission_file/hw2.ipynb": ("Participant (12)", "12"),
    },
    "moodle renumbers for each assignment": {
        "hw1/Kim_11_assignsubmission_file/a.ipynb": ("Kim", "11"),
        "hw2/Kim_57_assignsubmission_file/a.ipynb": ("Kim", "57"),
    },
    "moodle namesakes in two sections": {
        "A/Kim_11_assignsubmission_file/a.ipynb": ("Kim (11)", "11"),
        "B/Kim_57_assignsubmission_file/a.ipynb": ("Kim (57)", "57"),
    },
    "blackboard": {
        "HW_2_kim_attempt_2027-03-01-10-00-00_hw.ipynb": ("kim", "kim"),
        "HW_2_kim_attempt_2027-03-02-10-00-00_mine.ipynb": ("kim", "kim"),
        "HW_2_a_kim_attempt_2027-03-01-10-00-00_hw.ipynb": ("a_kim", "a_kim"),
    },
    "brightspace": {
        "101-555 - Anna Lee - Mar 1, 2027 902 PM/hw.ipynb": ("Anna Lee (101)", "101"),
        "101-555 - Anna Lee - Mar 2, 2027 1102 AM/hw.ipynb": ("Anna Lee (101)", "101"),
        "102-555 - Anna Lee - 1 mars 2027 21 h 02/hw.ipynb": ("Anna Lee (102)", "102"),
        "103-555 - Mary-Ann Oh - Mar 1, 2027 902 PM - my - hw.ipynb": ("Mary-Ann Oh", "103"),
    },
}
CANVAS = 'Student,ID,SIS User ID,SIS Login ID\n"Lee, Anna",71,2701,alee\n"Oh, Cy",1,2702,coh\n'
MOODLE = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission)
Participant 11,Anna Lee,Submitted - 2 hours late,Team A,,10,"Monday, 1 March 2027, 9:02 PM"
Participant 12,Bo Park,Submitted,Team A,,10,-
Participant 13,Cy Oh,No submission,Team B,,10,-
"""


def read_sheet(directory, text):
    (directory / "sheet.csv").write_text(text, "utf-8")
    return read_roster(directory / "sheet.csv")


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("name", DOWNLOADS)
def test_download_needs_no_layout_option(tmp_path, name, as_zip):
    collected = collect_paths(tmp_path, list(DOWNLOADS[name]), as_zip=as_zip)
    assert [(each.match.label, each.match.upload.user_id) for each in collected] == list(
        DOWNLOADS[name].values()
    )
    assert {each.match.platform for each in collected} == {name.split()[0].strip(",")}
    assert [bool(each.match.upload.is_late) for each in collected] == [
        "LATE" in path for path in DOWNLOADS[name]
    ]


def test_lms_names_inside_students_zip_are_ignored(tmp_path):
    inner = create_zip({"Lee_12_assignsubmission_file/hw.ipynb": create_exercise()})
    [each] = collect_paths(tmp_path, [], others={"kim_LATE_71_905_hw.zip": inner})
    assert (
        each.match.label,
        each.match.platform,
        each.match.upload.user_id,
        each.match.upload.is_late,
    ) == ("kim", "canvas", "71", True)


def test_blackboard_receipt_gives_user_and_name(tmp_path):
    attempt = "Week_2_a_lee_Versuch_2027-03-01-21-02-00"
    receipt = {f"{attempt}.txt": b"Name: Anna Lee (a_lee)\r\nAssignment: Week_2\r\n"}
    roster = create_roster(tmp_path, "1,Anna Lee")
    [each] = collect_paths(tmp_path, [f"{attempt}_hw.ipynb"], others=receipt, roster=roster)
    assert (each.match.label, each.match.upload.user_id) == ("Anna Lee", "a_lee")
    assert each.match.upload.timestamp == datetime(2027, 3, 1, 21, 2)


def test_brightspace_gives_timestamp_and_index_is_skipped(tmp_path):
    path = "101-555 - Anna Lee - Mar 1, 2027 102 PM/hw.ipynb"
    [each] = collect_paths(tmp_path, [path], others={"index.html": b"<html>"})
    assert each.match.upload.timestamp == datetime(2027, 3, 1, 13, 2)


def test_nbgrader_is_detected_by_timestamps_or_layout(tmp_path):
    paths = ["submitted/kim/ps1/a.ipynb", "submitted/kim/ps1/b.ipynb", "submitted/hw1/ps1/c.ipynb"]
    timestamp = {"submitted/kim/ps1/timestamp.txt": b"2027-03-01 12:02:00.000000 UTC\n"}
    collected = collect_paths(tmp_path, paths, others=timestamp)
    assert [each.match.label for each in collected] == ["kim", "kim", "hw1"]
    assert collected[0].match.upload.timestamp == datetime(2027, 3, 1, 12, 2, tzinfo=UTC)
    with pytest.raises(CourseError, match="--layout"):
        collect_paths(tmp_path, paths)
    assert [each.match.label for each in collect_paths(tmp_path, paths, layout="nbgrader")] == [
        each.match.label for each in collected
    ]


def test_moodle_group_matches_members_not_participant_with_its_id(tmp_path):
    path = "Team A_13_assignsubmission_file/hw.ipynb"
    anna, bo = collect_paths(tmp_path, [path], roster=read_sheet(tmp_path, MOODLE))
    assert [
        (each.match.label, each.match.upload.user_id, each.match.group) for each in (anna, bo)
    ] == [
        ("Anna Lee", "11", "Team A"),
        ("Bo Park", "12", "Team A"),
    ]
    assert (
        anna.match.upload.is_late,
        anna.match.upload.timestamp,
        bool(bo.match.upload.is_late),
    ) == (True, datetime(2027, 3, 1, 21, 2), False)


def test_moodle_id_under_other_name_is_unmatched(tmp_path):
    path = "Team Z_13_assignsubmission_file/hw.ipynb"
    [each] = collect_paths(tmp_path, [path], roster=read_sheet(tmp_path, MOODLE))
    assert (each.match.label, each.match.student) == ("Team Z", None)


def test_canvas_group_matches_uploader_or_roster_group(tmp_path):
    paths = ["group_1_71_905_hw.ipynb", "group_2_99_906_hw.ipynb"]
    first, second = collect_paths(tmp_path, paths, roster=read_sheet(tmp_path, CANVAS))
    assert (first.match.student.name, second.match.student) == ("Lee, Anna", None)
    assert "group column" in format_notes(first)
    roster = create_roster(tmp_path, "1,Anna,Group 1", "2,Bo,Group 1", header="id,name,group")
    collected = collect_paths(tmp_path, paths, roster=roster)
    assert [each.match.label for each in collected] == ["Anna", "Bo", "group_2"]


def test_canvas_lookalike_with_other_students_id_is_ambiguous(tmp_path):
    with pytest.raises(CourseError, match="--layout canvas"):
        collect_paths(tmp_path, ["stat_71_2027_hw.ipynb"], roster=read_sheet(tmp_path, CANVAS))


def test_namesakes_do_not_share_one_roster_row(tmp_path):
    paths = ["leeanna_71_905_hw.ipynb", "leeanna_72_906_hw.ipynb"]
    collected = collect_paths(tmp_path, paths, roster=create_roster(tmp_path, "1,Anna Lee"))
    assert [(each.match.label, each.match.student) for each in collected] == [
        ("leeanna (71)", None),
        ("leeanna (72)", None),
    ]


def test_cell_never_identifies_anonymous_notebook(tmp_path):
    path = "anon_x7Yq2_908_hw.ipynb"
    [each] = collect_paths(
        tmp_path, [path], typed={path: ("Anna Lee", "2701")}, roster=read_sheet(tmp_path, CANVAS)
    )
    assert (each.match.label, each.match.student, each.match.typed_id) == ("anon_x7Yq2", None, "")
    assert "Anna" not in format_notes(each)


def test_student_id_in_lms_name_matches_roster(tmp_path):
    roster = create_roster(tmp_path, "20271021,김민수", "20271023,김민수")
    path = "김민수(20271023)_31_assignsubmission_file/hw.ipynb"
    assert [each.match.student.id for each in collect_paths(tmp_path, [path], roster=roster)] == [
        "20271023"
    ]


def test_three_sections_are_not_three_canvas_students(tmp_path):
    paths = ["a_1_2711_hw.ipynb", "a_1_2712_hw.ipynb", "b_2_2713_hw.ipynb", "c_3_2714_hw.ipynb"]
    with pytest.raises(CourseError, match="(?s)--layout canvas.*--layout files"):
        collect_paths(tmp_path, paths)
