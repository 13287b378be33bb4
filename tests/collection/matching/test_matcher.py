"""Matching files to students in layouts that no LMS made."""

import re
import shlex
import unicodedata

import pytest

from course_tools.utils.errors import CourseError
from tests.gradebook.course_factory import ClassFolder, create_work
from tests.submission_factory import (
    SECOND,
    collect_inputs,
    collect_labels,
    collect_paths,
    create_exercise,
    create_roster,
    create_zip,
    format_notes,
    write_tree,
)

UNAMBIGUOUS = {
    "flat": {"kim.ipynb": "kim", "Anna Lee.ipynb": "Anna Lee", "20271234.ipynb": "20271234"},
    "flat, one family name": {"Anna Lee.ipynb": "Anna Lee", "Bo Lee.ipynb": "Bo Lee"},
    "flat, with the assignment in the name": {
        "kim_hw1 (1).ipynb": "kim",
        "kim_02_precision_recall.ipynb": "kim",
        "lee-Copy1.ipynb": "lee",
        "Copy of park.ipynb": "park",
    },
    "flat, with words that all share": {
        "과제1_박지원_최종.ipynb": "박지원",
        "과제1_김민수_최종.ipynb": "김민수",
    },
    "flat, downloaded from Colab": {
        "Copy_of_02_precision_recall_kim.ipynb": "kim",
        "lee_02_precision_recall_ipynb의_사본.ipynb": "lee",
        "oh - 02_precision_recall의 사본.ipynb": "oh",
        "park - Copy of 02_precision_recall.ipynb": "park",
    },
    "flat, numbered": {"student_1.ipynb": "student_1", "student_2.ipynb": "student_2"},
    "flat, with no names": {"hw1.ipynb": "hw1", "hw1 (1).ipynb": "hw1 (1)"},
    "typed names that look like canvas": {
        "stat_101_20271011_hw2.ipynb": "20271011",
        "stat_101_20271012_hw2.ipynb": "20271012",
    },
    "the same, in two sections": {
        "stat_101_20271011_hw2.ipynb": "101_20271011",
        "stat_101_20271012_hw2.ipynb": "101_20271012",
        "stat_102_20271013_hw2.ipynb": "102_20271013",
    },
    "the same, in folders": {
        "kim/stat_101_2027_a.ipynb": "kim",
        "lee/stat_101_2027_a.ipynb": "lee",
    },
    "one number under two names": {"kim_1_27_a.ipynb": "kim", "lee_1_27_a.ipynb": "lee"},
    "nbgrader's folders": {"submitted/kim/ps1/a.ipynb": "kim", "submitted/bo/ps1/a.ipynb": "bo"},
    "nbgrader's, of one": {"submitted/alee/ps1/hw.ipynb": "alee"},
    "not nbgrader's": {"submitted/hw2/kim/hw.ipynb": "kim", "submitted/hw2/lee/hw.ipynb": "lee"},
    "folder each": {"kim/hw1.ipynb": "kim", "kim/hw2.ipynb": "kim", "lee/mine.ipynb": "lee"},
    "folder each, two of one name": {
        "kim/work.ipynb": "kim",
        "lee/work.ipynb": "lee",
        "park/mine.ipynb": "park",
    },
    "folder each, named twice": {"kim/kim_final.ipynb": "kim", "lee/mine.ipynb": "lee"},
    "folder each, another exercise each": {"kim/a.ipynb": "kim", "lee/a_hw2.ipynb": "lee"},
    "either name may be the person": {
        "on time/kim.ipynb": "on time/kim",
        "late/lee.ipynb": "late/lee",
        "excused/park.ipynb": "excused/park",
    },
    "zip each": {"kim.zip/a.ipynb": "kim", "lee.zip/b.ipynb": "lee"},
    "numbered folders": {"1/hw.ipynb": "1", "2/hw.ipynb": "2"},
    "a class of one": {"hw1/kim/mine.ipynb": "kim"},
    "wrapper": {"stats/kim.ipynb": "kim", "stats/lee.ipynb": "lee", "stats/oh_hw2.ipynb": "oh"},
    "wrapper of folders": {"stats/kim/hw1.ipynb": "kim", "stats/lee/hw1.ipynb": "lee"},
    "folder per assignment": {"hw1/kim.ipynb": "kim", "hw2/kim.ipynb": "kim"},
    "folder per assignment, freely named": {
        "matrix/kim.ipynb": "kim",
        "matrix/lee.ipynb": "lee",
        "rates/kim_hw2.ipynb": "kim",
        "rates/lee_hw2.ipynb": "lee",
    },
    "assignment, then student": {"hw1/kim/a.ipynb": "kim", "hw2/kim/a.ipynb": "kim"},
    "whole course folders": {
        "kim/my-course/exercises/ko/01_confusion_matrix.ipynb": "kim",
        "lee/exercises/01_confusion_matrix.ipynb": "lee",
    },
    "folders beside files": {"kim/hw1.ipynb": "kim", "lee.ipynb": "lee"},
}
# The paths, and the students that each option then makes of them.
AMBIGUOUS = {
    "groups": (
        ["Group A/kim.ipynb", "Group A/lee.ipynb", "Group B/park.ipynb"],
        {"folders": ["Group A", "Group A", "Group B"], "files": ["kim", "lee", "park"]},
    ),
    "attempts": (
        ["kim/first try.ipynb", "kim/second try.ipynb", "lee/mine.ipynb"],
        {"folders": ["kim", "kim", "lee"], "files": ["first try", "second try", "mine"]},
    ),
    "attempts of a class of one": (
        ["kim/hw1.ipynb", "kim/hw1 (1).ipynb"],
        {"folders": ["kim", "kim"], "files": ["kim (kim/hw1.ipynb)", "kim (kim/hw1 (1).ipynb)"]},
    ),
    "another exercise each": (
        ["A/kim.ipynb", "A/lee_hw2.ipynb"],
        {"folders": ["A", "A"], "files": ["kim", "lee"]},
    ),
    "sections": (
        ["A/kim.ipynb", "A/lee.ipynb", "B/kim.ipynb"],
        {
            "folders": ["A", "A", "B"],
            "files": ["kim (A)", "lee", "kim (B)"],
            "names": ["kim", "lee", "kim"],
        },
    ),
    "sections of folders": (
        ["A/kim/a.ipynb", "A/kim/b.ipynb", "A/lee/c.ipynb", "B/oh/d.ipynb"],
        {
            "folders": ["A", "A", "A", "B"],
            "files": ["a", "b", "c", "d"],
            "*/{student}/*": ["kim", "kim", "lee", "oh"],
        },
    ),
    "a copy or a namesake": (
        ["kim.ipynb", "kim (1).ipynb", "lee.ipynb"],
        {
            "files": ["kim (kim.ipynb)", "kim (kim (1).ipynb)", "lee"],
            "names": ["kim", "kim", "lee"],
        },
    ),
    "a longer name": (
        ["kim.ipynb", "kim_final.ipynb", "lee.ipynb"],
        {"files": ["kim", "kim_final", "lee"], "names": ["kim", "kim", "lee"]},
    ),
    "numbered attempts": (
        ["kim_v1.ipynb", "kim_v2.ipynb", "lee.ipynb"],
        {"files": ["kim_v1", "kim_v2", "lee"], "names": ["kim", "kim", "lee"]},
    ),
    **{
        f"attempt words: {first}, {second}": (
            [f"kim{first}.ipynb", f"kim{second}.ipynb", "lee.ipynb"],
            {"files": [f"kim{first}", f"kim{second}", "lee"], "names": ["kim", "kim", "lee"]},
        )
        for first, second in [
            ("_draft", "_final"),
            (" old", " new"),
            ("-try1", "-try2"),
            ("_v1", "_redo"),
            ("_초안", "_최종"),
            ("Draft", "Final"),
        ]
    },
    "one student number": (
        ["27011_a.ipynb", "27011_b.ipynb", "27012.ipynb"],
        {"files": ["27011_a", "27011_b", "27012"], "names": ["27011", "27011", "27012"]},
    ),
    "canvas or not": (
        ["stat_101_20271011_kim.ipynb", "stat_101_20271012_lee.ipynb"],
        {"canvas": ["stat", "stat"], "files": ["20271011_kim", "20271012_lee"]},
    ),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", UNAMBIGUOUS)
def test_unambiguous_layout_needs_no_option(tmp_path, layout, as_zip):
    assert collect_labels(tmp_path, list(UNAMBIGUOUS[layout]), as_zip=as_zip) == list(
        UNAMBIGUOUS[layout].values()
    )


@pytest.mark.parametrize("layout", AMBIGUOUS)
def test_ambiguous_layout_lists_each_interpretation(tmp_path, layout):
    paths, interpretations = AMBIGUOUS[layout]
    with pytest.raises(CourseError) as error:
        collect_paths(tmp_path, paths)
    message = str(error.value)
    offered = [shlex.split(text)[0] for text in re.findall(r"(?m)^--layout (\S+):", message)]
    assert offered == list(interpretations)
    for option, students in interpretations.items():
        assert collect_labels(tmp_path, paths, layout=option) == students
        assert all(f"    {student} <- " in message for student in students)


def test_pattern_matches_part_of_filename(tmp_path):
    paths = ["x_kim_draft.ipynb", "y_kim_final.ipynb", "x_lee_final.ipynb"]
    assert collect_labels(tmp_path, paths, layout="*_{student}_*") == ["kim", "kim", "lee"]


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("folder", "must be one of"),
        ("{student}/*", r"do not fit.*kim\.ipynb"),
        ("moodle", "No file"),
    ],
)
def test_unmatched_layout_raises(tmp_path, layout, message):
    with pytest.raises(CourseError, match=message):
        collect_paths(tmp_path, ["kim.ipynb", "lee/hw.ipynb"], layout=layout)


ROSTER_ROWS = "20271011,Minsu Kim", "20271012,Anna Lee", "lee,Bo Lee", "7,박지원", "8,박지원"


@pytest.mark.parametrize(
    ("paths", "students"),
    [
        (["A/Kim Minsu.ipynb", "A/lee.ipynb"], ["Minsu Kim", "Bo Lee"]),
        (["on time/20271011.ipynb", "late/anna_lee.ipynb"], ["Minsu Kim", "Anna Lee"]),
        (["lee/first try.ipynb", "lee/second try.ipynb"], ["Bo Lee", "Bo Lee"]),
        (["s_101_20271011_a.ipynb", "s_101_20271012_b.ipynb"], ["Minsu Kim", "Anna Lee"]),
        (["Homework Anna Lee.ipynb", "Homework Minsu Kim.ipynb"], ["Anna Lee", "Minsu Kim"]),
        (["박지원/7.ipynb", "박지원/8.ipynb"], ["박지원 (7)", "박지원 (8)"]),
    ],
)
def test_roster_resolves_ambiguity(tmp_path, paths, students):
    assert collect_labels(tmp_path, paths, roster=create_roster(tmp_path, *ROSTER_ROWS)) == students


@pytest.mark.parametrize(
    "name", ["mary_lee", "Anna Lee-Park", "Anna Leeson", "202710111", "try_7", "박지원"]
)
def test_similar_name_is_not_matched_to_roster(tmp_path, name):
    [each] = collect_paths(
        tmp_path, [f"{name}.ipynb"], roster=create_roster(tmp_path, *ROSTER_ROWS)
    )
    assert (each.match.label, each.match.student) == (name, None)
    course = ClassFolder(tmp_path / "class", roster="\n".join(["id,name", *ROSTER_ROWS]))
    course.grade({f"{name}.ipynb": create_work()})
    [row] = course.read_rows("grades.csv")
    assert (row["student"], row["student_id"]) == (name, "")
    assert "not on the roster" in row["note"]


def test_path_naming_two_students_is_ambiguous(tmp_path):
    with pytest.raises(CourseError, match="(?s)Anna Lee <- .*Minsu Kim <- "):
        collect_paths(
            tmp_path, ["Anna Lee/Minsu Kim.ipynb"], roster=create_roster(tmp_path, *ROSTER_ROWS)
        )


def test_short_id_beside_other_name_is_ambiguous(tmp_path):
    with pytest.raises(CourseError, match="--layout files"):
        collect_paths(
            tmp_path, ["7/oh.ipynb", "8/cho.ipynb"], roster=create_roster(tmp_path, *ROSTER_ROWS)
        )


def test_group_directory_matches_members_without_own_notebook(tmp_path):
    rows = "1,Anna Lee,A", "2,Bo Oh,A", "3,Cy Cho,B", "4,Di Han,B"
    roster = create_roster(tmp_path, *rows, header="id,name,group")
    paths = ["A/hw.ipynb", "B/hw.ipynb", "B/Cy Cho.ipynb"]
    assert collect_labels(tmp_path, paths, roster=roster) == ["Anna Lee", "Bo Oh", "B", "Cy Cho"]


KIM, LEE = ("Minsu Kim", "20271011"), ("Anna Lee", "20271012")


@pytest.mark.parametrize(
    ("typed", "students"),
    [
        ({"A/kim.ipynb": KIM, "A/lee.ipynb": LEE, "B/oh.ipynb": ("Oh", "")}, ["kim", "lee", "oh"]),
        ({"on time/kim.ipynb": KIM, "late/lee.ipynb": LEE}, ["kim", "lee"]),
        ({"kim/a.ipynb": KIM, "kim/b.ipynb": None, "lee/c.ipynb": LEE}, ["kim", "kim", "lee"]),
        ({"kim.ipynb": KIM, "kim (1).ipynb": KIM, "lee.ipynb": LEE}, ["kim", "kim", "lee"]),
        ({"kim.ipynb": KIM, "kim (1).ipynb": ("Kim", "5")}, ["kim (20271011)", "kim (5)"]),
        ({"hw1.ipynb": KIM, "hw1 (1).ipynb": LEE}, ["Minsu Kim", "Anna Lee"]),
    ],
)
def test_identity_cell_resolves_ambiguity(tmp_path, typed, students):
    assert collect_labels(tmp_path, list(typed), typed=typed) == students


@pytest.mark.parametrize("has_roster", [False, True])
def test_copied_cell_keeps_match_and_adds_note(tmp_path, has_roster):
    typed = {"Minsu Kim.ipynb": KIM, "Anna Lee.ipynb": KIM}
    roster = create_roster(tmp_path, *ROSTER_ROWS) if has_roster else None
    kim, lee = collect_paths(tmp_path, list(typed), typed=typed, roster=roster)
    assert (kim.match.label, format_notes(kim), lee.match.label) == ("Minsu Kim", "", "Anna Lee")
    assert "Minsu Kim 20271011" in format_notes(lee)
    assert "20271011" not in (lee.match.typed_id, lee.match.student and lee.match.student.id)


@pytest.mark.parametrize("has_roster", [False, True])
def test_cell_alone_needs_confirmation_and_never_merges_attempts(tmp_path, has_roster):
    roster = create_roster(tmp_path, *ROSTER_ROWS) if has_roster else None
    typed = {"hw1.ipynb": KIM, "hw1 (1).ipynb": LEE}
    collected = collect_paths(tmp_path, list(typed), typed=typed, roster=roster)
    assert all("Please confirm" in format_notes(each) for each in collected)
    typed["hw1 (1).ipynb"] = KIM
    with pytest.raises(CourseError, match="--layout typed"):
        collect_paths(tmp_path, list(typed), typed=typed, roster=roster)
    options = {"typed": typed, "roster": roster, "layout": "typed"}
    assert collect_labels(tmp_path, list(typed), **options) == ["Minsu Kim"] * 2


@pytest.mark.parametrize(
    ("inputs", "students"),
    [
        (["kim", "lee"], ["kim", "lee"]),
        (["lee/hw.ipynb", "kim/hw.ipynb"], ["kim", "lee"]),
        (["kim"], ["kim"]),
        (["oh.zip"], ["oh"]),
        (["park.ipynb"], ["park"]),
        (["park.ipynb", "oh.zip"], ["oh", "park"]),
        (["kim", "kim", "kim/hw.ipynb"], ["kim"]),
    ],
)
def test_several_inputs(tmp_path, inputs, students):
    files = dict.fromkeys(["kim/hw.ipynb", "lee/hw.ipynb", "park.ipynb"], create_exercise())
    write_tree(tmp_path, files | {"oh.zip": create_zip({"hw.ipynb": create_exercise()})})
    collected = collect_inputs([tmp_path / name for name in inputs], tmp_path)
    assert [each.match.label for each in collected] == students


DECOMPOSED = unicodedata.normalize("NFD", "김똠수")


def create_zip_without_utf8_flag(*raw_names):
    placeholders = [letter * len(raw) for letter, raw in zip("xyz", raw_names, strict=False)]
    content = create_zip({f"{name}/hw.ipynb": create_exercise() for name in placeholders})
    for name, raw in zip(placeholders, raw_names, strict=True):
        content = content.replace(name.encode() + b"/", raw + b"\\")
    return content


@pytest.mark.parametrize(
    ("raw", "students"),
    [
        ([DECOMPOSED.encode()], ["김똠수"]),
        (["김똠수".encode()], ["김똠수"]),
        (["김똠수".encode("cp949"), "홍철".encode("cp949")], ["김똠수", "홍철"]),
        (["José".encode("cp437"), "Jörg Müller".encode("cp437")], ["José", "Jörg Müller"]),
    ],
)
def test_zip_names_without_utf8_flag_are_decoded(tmp_path, raw, students):
    write_tree(tmp_path, {"all.zip": create_zip_without_utf8_flag(*raw)})
    collected = collect_inputs([tmp_path / "all.zip"], tmp_path)
    assert [(each.match.label, each.file.display_path) for each in collected] == [
        (student, f"all.zip/{student}/hw.ipynb") for student in students
    ]


def test_decomposed_and_composed_names_are_one_student(tmp_path):
    files = {
        f"hw1/{DECOMPOSED}.ipynb": create_exercise(),
        "hw2/김똠수.ipynb": create_exercise(SECOND),
    }
    collected = collect_inputs([write_tree(tmp_path / "all", files)], tmp_path)
    assert [each.match.label for each in collected] == ["김똠수", "김똠수"]


@pytest.mark.parametrize(
    "path",
    [
        *("Anna Lee redo.ipynb", "Anna Lee homework.ipynb", "Final Anna Lee.ipynb"),
        *("anna_lee_v2.ipynb", "Anna Lee hw 2 resubmission.ipynb", "Anna Lee/redo.ipynb"),
        *("Lee, Anna (corrected).ipynb", "AnnaLeeFinal.ipynb", "Anna Lee 최종.ipynb"),
    ],
)
def test_full_name_with_attempt_word_matches_roster(tmp_path, path):
    roster = create_roster(tmp_path, *ROSTER_ROWS)
    labels = collect_labels(tmp_path, [path, "Minsu Kim.ipynb"], roster=roster)
    assert labels == ["Anna Lee", "Minsu Kim"]


def test_korean_attempt_word_needs_no_separator(tmp_path):
    paths = ["김수정최종.ipynb", "박수정.ipynb"]
    roster = create_roster(tmp_path, "20271,김수정", "20272,박수정")
    assert collect_labels(tmp_path, paths, roster=roster) == ["김수정", "박수정"]
    with pytest.raises(CourseError, match="--layout names"):
        collect_paths(tmp_path, [*paths, "김수정초안.ipynb"])


@pytest.mark.parametrize("stem", ["Anna Lee notebook", "Anna Lee precision", "Ana Lee", "mine"])
def test_score_waits_while_unmatched_file_may_be_students(tmp_path, stem):
    files = {f"{stem}.ipynb": create_work(), "Bo Park.ipynb": create_work()}
    totals = ClassFolder(tmp_path).grade_column("total", files)
    assert (totals["Anna Lee"], totals["Bo Park"]) == ("waiting", "10")


@pytest.mark.parametrize("suffix", ["tar.gz", "tar.bz2", "tar.xz", "tgz", "7z", "rar", "ipynb.gz"])
def test_unsupported_archive_is_not_graded_and_not_missing(tmp_path, suffix):
    files = {f"Anna Lee.{suffix}": b"\x1f\x8b\x08", "Bo Park.ipynb": create_work()}
    assert ClassFolder(tmp_path).grade_column(SECOND, files)["Anna Lee"] == "not graded"
