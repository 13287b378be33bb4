"""What the name-and-ID cell may decide, given that it can be a classmate's."""

import pytest

from course_tools.utils.errors import CourseError
from tests.submission_factory import (
    collect_labels,
    collect_paths,
    create_roster,
    format_notes,
)

KIM, LEE = ("Minsu Kim", "20271011"), ("Anna Lee", "20271012")
MINSU, OTHER_MINSU = ("김민수", "20271021"), ("김민수", "20271023")
STUDENTS = KIM, LEE, ("Jiwon Kim", "20271014"), MINSU, OTHER_MINSU


@pytest.fixture
def roster(tmp_path):
    return create_roster(tmp_path, *(f"{number},{name}" for name, number in STUDENTS))


def collect_ids(directory, typed, **options):
    collected = collect_paths(directory, list(typed), typed=typed, **options)
    return [each.match.student and each.match.student.id for each in collected]


@pytest.mark.parametrize(
    "paths",
    [
        ["kim_hw1.ipynb", "lee_hw2.ipynb"],
        ["kim/a.ipynb", "lee/b.ipynb"],
        ["kimminsu_72_906_hw.ipynb", "lee emailed.ipynb"],
    ],
)
def test_copied_cell_does_not_override_family_name(tmp_path, roster, paths):
    kim, lee = collect_paths(tmp_path, paths, typed=dict.fromkeys(paths, KIM), roster=roster)
    assert (kim.match.label, lee.match.student) == ("Minsu Kim", None)
    assert "fits another student" in format_notes(lee)


def test_family_name_and_cell_need_confirmation_only_if_name_is_shared(tmp_path, roster):
    typed = {"kim/a.ipynb": KIM, "lee/b.ipynb": LEE, "lee/c.ipynb": None}
    collected = collect_paths(tmp_path, list(typed), typed=typed, roster=roster)
    assert [each.match.label for each in collected] == ["Minsu Kim", "Anna Lee", "Anna Lee"]
    assert ["Please confirm" in format_notes(each) for each in collected] == [True, False, False]


def test_empty_cell_under_shared_family_name_is_unmatched(tmp_path, roster):
    typed = {"hw1/kim.ipynb": KIM, "hw2/kim.ipynb": None}
    assert collect_ids(tmp_path, typed, roster=roster) == [KIM[1], None]


def test_cells_match_roster_under_explicit_layout(tmp_path, roster):
    typed = {"kim/a.ipynb": KIM, "kim/b.ipynb": None, "lee/c.ipynb": KIM}
    assert collect_ids(tmp_path, typed, roster=roster, layout="folders") == [KIM[1], KIM[1], None]


def test_typed_layout_does_not_override_roster(tmp_path, roster):
    typed = {"Anna Lee.ipynb": KIM, "mine.ipynb": KIM}
    assert collect_ids(tmp_path, typed, roster=roster, layout="typed") == [LEE[1], KIM[1]]


@pytest.mark.parametrize("has_roster", [False, True])
@pytest.mark.parametrize(
    "paths",
    [
        ["A/kim.ipynb", "B/kim.ipynb"],
        ["kim_draft.ipynb", "kim_final.ipynb"],
        ["kim.ipynb", "hw1.ipynb"],
    ],
)
def test_same_cell_in_two_paths_is_ambiguous(tmp_path, roster, paths, has_roster):
    typed = dict.fromkeys(paths, KIM) | {"lee.ipynb": LEE}
    options = {"typed": typed, "roster": roster if has_roster else None}
    with pytest.raises(CourseError, match="--layout (typed|names)"):
        collect_paths(tmp_path, list(typed), **options)
    collected = collect_labels(tmp_path, list(typed), layout="typed", **options)
    assert collected == ["Minsu Kim", "Minsu Kim", "Anna Lee"]


def test_id_in_path_and_cell_merges_spellings(tmp_path):
    typed = {"20271011_kim.ipynb": KIM, "final kim 20271011.ipynb": KIM, "lee.ipynb": LEE}
    assert collect_labels(tmp_path, list(typed), typed=typed) == ["20271011_kim"] * 2 + ["lee"]


def test_section_directory_is_not_a_student(tmp_path):
    typed = {"A/kim/hw.ipynb": KIM, "A/oh/hw.ipynb": None, "B/lee/hw.ipynb": LEE}
    assert collect_labels(tmp_path, list(typed), typed=typed) == ["kim", "oh", "lee"]


@pytest.mark.parametrize(
    "paths",
    [
        ["1분반/김민수.ipynb", "2분반/김민수.ipynb"],
        ["hw1/김민수.ipynb", "hw2/김민수.ipynb"],
        ["김민수_31_assignsubmission_file/a.ipynb", "김민수_32_assignsubmission_file/a.ipynb"],
    ],
)
def test_only_cells_distinguish_roster_namesakes(tmp_path, roster, paths):
    first, second = collect_paths(tmp_path, paths, roster=roster)
    assert first.match.label != second.match.label
    assert all(
        each.match.label.startswith("김민수 (") and not each.match.student
        for each in (first, second)
    )
    typed = dict(zip(paths, (MINSU, OTHER_MINSU), strict=True))
    assert collect_ids(tmp_path, typed, roster=roster) == [MINSU[1], OTHER_MINSU[1]]


def test_same_cell_under_two_lms_ids_is_unmatched(tmp_path, roster):
    paths = [f"김민수_{n}_assignsubmission_file/hw{n}.ipynb" for n in (1, 2)]
    assert collect_ids(tmp_path, dict.fromkeys(paths, MINSU), roster=roster) == [None, None]


def test_short_id_contradicted_by_cell_is_ambiguous(tmp_path):
    roster = create_roster(tmp_path, "1,Anna Lee", "2,Minsu Kim")
    typed = {"1.ipynb": ("Minsu Kim", ""), "2.ipynb": ("Anna Lee", "")}
    with pytest.raises(CourseError, match="(?s)--layout files.*--layout typed"):
        collect_ids(tmp_path, typed, roster=roster)
    assert collect_ids(tmp_path, typed, roster=roster, layout="files") == ["1", "2"]
    assert collect_ids(tmp_path, typed, roster=roster, layout="typed") == ["2", "1"]


def test_support_file_follows_roster_match(tmp_path, roster):
    typed, helper = {"lee/a.ipynb": LEE, "kim/a.ipynb": KIM}, {"lee/helpers.py": b"x = 1"}
    lee, _kim = collect_paths(tmp_path, list(typed), typed=typed, others=helper, roster=roster)
    assert (lee.match.label, [name for name, _path in lee.file.support_files]) == (
        "Anna Lee",
        ["helpers.py"],
    )
