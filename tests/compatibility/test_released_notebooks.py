"""Notebooks completed under an earlier release earn the scores that they earned then."""

import pytest

from tests.compatibility.helpers import (
    DATA_DIRECTORY,
    assert_tables_match,
    copy_fixture,
    run_grade,
)


@pytest.mark.parametrize("release", ["0.1", "0.2"])
def test_released_notebooks_earn_their_released_scores(release, tmp_path):
    notebook_directory = copy_fixture(f"{release}/notebooks", tmp_path / "notebooks")
    if release == "0.1":  # Its capstone is retired; test_class_directory.py covers stored scores.
        (notebook_directory / "12_capstone.ipynb").unlink()

    output_directory = run_grade("notebooks", "--layout", "one", cwd=tmp_path)

    assert_tables_match(output_directory, DATA_DIRECTORY / release / "expected" / "notebooks")
