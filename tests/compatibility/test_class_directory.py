"""A class directory written by release 0.2 keeps its grades, its own exercise and its exam."""

import shutil

import pytest

from tests.compatibility.helpers import (
    EXPECTED_DIRECTORY,
    assert_tables_match,
    copy_fixture,
    read_files,
    read_table,
    run_grade,
)


@pytest.fixture
def class_directory(tmp_path):
    return copy_fixture("0.2/class", tmp_path / "class")


def test_grade_without_inputs_writes_golden_tables_and_modifies_no_stored_file(class_directory):
    shutil.rmtree(class_directory / "downloads")
    stored_files = read_files(class_directory)

    output_directory = run_grade(cwd=class_directory)

    assert_tables_match(output_directory, EXPECTED_DIRECTORY / "class")
    current_files = read_files(class_directory)
    assert [path for path in stored_files if current_files.get(path) != stored_files[path]] == []


@pytest.mark.parametrize("lms", ["canvas", "moodle"])
def test_grade_without_inputs_fills_lms_gradebook(lms, class_directory):
    output_directory = run_grade("--gradebook", f"downloads/{lms}.csv", cwd=class_directory)

    assert_tables_match(output_directory, EXPECTED_DIRECTORY / f"class_{lms}")


def test_regrading_stored_submissions_changes_no_grade(class_directory):
    # This download has the class's own exercise, and notebooks that a second attempt superseded.
    run_grade("downloads/week3.zip", "--layout", "folders", cwd=class_directory)

    output_directory = run_grade(cwd=class_directory)

    # One answer of Bo Park's imports a package that the grader lacks, so it now waits.
    assert_tables_match(output_directory, EXPECTED_DIRECTORY / "class", except_student="Bo Park")
    header, rows = read_table(output_directory / "term.csv")
    assert [row[header.index("waiting")] for row in rows if row[0] == "Bo Park"] == ["week3"]


def test_frozen_exam_grades_its_papers(class_directory):
    shutil.rmtree(class_directory / "marks")
    (class_directory / "adjustments.csv").unlink()

    output_directory = run_grade("downloads/midterm.zip", cwd=class_directory)

    assert_tables_match(output_directory, EXPECTED_DIRECTORY / "exam")
