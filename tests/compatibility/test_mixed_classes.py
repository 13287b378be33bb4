"""Without course.toml, `course grade` writes the golden tables for each submission layout."""

import pytest

from tests.compatibility.helpers import (
    EXPECTED_DIRECTORY,
    assert_tables_match,
    copy_fixture,
    run_grade,
)

OPTIONS_BY_LAYOUT = {
    "canvas": ["--gradebook", "gradebook.csv", "--column", "01,02=Week 1"],
    "moodle": ["--gradebook", "worksheet.csv"],
    "manual": ["--roster", "roster.csv"],
}


@pytest.mark.parametrize("layout", OPTIONS_BY_LAYOUT)
def test_grade_writes_golden_tables(layout, tmp_path):
    directory = copy_fixture(f"0.2/mixed/{layout}", tmp_path / layout)

    output_directory = run_grade("submissions.zip", *OPTIONS_BY_LAYOUT[layout], cwd=directory)

    assert_tables_match(output_directory, EXPECTED_DIRECTORY / layout)
