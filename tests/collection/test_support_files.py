"""The files beside a notebook reach it under their own names, and never another student's."""

import pytest

from tests.submission_factory import (
    collect_inputs,
    create_exercise,
    create_zip,
    write_tree,
)

NOTEBOOK = create_exercise(first_cell="from helpers import rate")
FIRST_ATTEMPT, SECOND_ATTEMPT = (f"HW_kim_attempt_2027-03-0{day}-10-00-00" for day in (1, 2))
RECEIPT = (
    "Name: Kim (kim)\n\nFiles:\n\tOriginal filename: 표.csv\n"
    f"\tFilename: {FIRST_ATTEMPT}_d45c.csv\n"
)
# The files, and the expected support files of each notebook, in path order.
CASES = {
    "canvas": (
        {
            "kim_71_905_hw.ipynb": NOTEBOOK,
            "kim_71_906_helpers-1.py": b"kim",
            "lee_72_907_hw.ipynb": NOTEBOOK,
            "oh_73_908_helpers.py": b"oh",
        },
        [{"helpers.py": b"kim", "helpers-1.py": b"kim"}, {}],
    ),
    "a zip in canvas": (
        {
            "kim_71_905_a.zip": create_zip(
                {"a/hw.ipynb": NOTEBOOK, "a/data/x.csv": b"x", "y.csv": b"y"}
            )
        },
        [{"data/x.csv": b"x"}],
    ),
    "blackboard": (
        {
            f"{FIRST_ATTEMPT}.txt": RECEIPT.encode(),
            f"{FIRST_ATTEMPT}_hw.ipynb": NOTEBOOK,
            f"{FIRST_ATTEMPT}_helpers.py": b"old",
            f"{FIRST_ATTEMPT}_d45c.csv": b"x",
            f"{SECOND_ATTEMPT}_hw.ipynb": NOTEBOOK,
            f"{SECOND_ATTEMPT}_helpers.py": b"new",
        },
        [{"helpers.py": code, "표.csv": b"x", "d45c.csv": b"x"} for code in (b"old", b"new")],
    ),
    "moodle": (
        {
            "Kim_11_assignsubmission_file/hw.ipynb": NOTEBOOK,
            "Kim_11_assignsubmission_file/helpers.py": b"kim",
            "Kim_12_assignsubmission_file_hw.ipynb": NOTEBOOK,
            "Kim_12_assignsubmission_file_helpers.py": b"other",
        },
        [{"helpers.py": b"kim"}, {"helpers.py": b"other"}],
    ),
    "a folder each": (
        {"kim/hw.ipynb": NOTEBOOK, "kim/a.xlsx": b"kim", "lee/hw.ipynb": NOTEBOOK, "b.py": b"?"},
        [{"a.xlsx": b"kim"}, {}],
    ),
    "a folder that may be shared": (
        {
            "kim/mine.ipynb": NOTEBOOK,
            "kim/helpers.py": b"kim",
            "late/lee.ipynb": NOTEBOOK,
            "late/park.py": b"park",
        },
        [{"helpers.py": b"kim"}, {}],
    ),
    "flat": ({"kim.ipynb": NOTEBOOK, "lee.ipynb": NOTEBOOK, "helpers.py": b"?"}, [{}, {}]),
    "one student": ({"kim.ipynb": NOTEBOOK, "helpers.py": b"kim"}, [{"helpers.py": b"kim"}]),
}


@pytest.mark.parametrize("case", CASES)
def test_notebook_gets_only_its_students_support_files(tmp_path, case):
    files, expected = CASES[case]
    collected = collect_inputs(
        [write_tree(tmp_path, {"a.zip": create_zip(files)}) / "a.zip"], tmp_path
    )
    notebooks = sorted(
        (each for each in collected if each.exercise_name), key=lambda each: each.file.display_path
    )
    actual = [
        {name: path.read_bytes() for name, path in each.file.support_files} for each in notebooks
    ]
    assert actual == expected


def test_file_in_possibly_shared_directory_keeps_its_row(tmp_path):
    files = {"on time/kim.ipynb": NOTEBOOK, "late/lee.ipynb": NOTEBOOK, "late/park.py": b"x"}
    collected = collect_inputs([write_tree(tmp_path / "all", files)], tmp_path)
    assert [each.match.label for each in collected if not each.exercise_name] == ["park"]
