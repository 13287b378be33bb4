"""Run the `course` command on copies of the frozen files, and compare tables with golden ones."""

import csv
import shutil
import subprocess
import sysconfig
from pathlib import Path

DATA_DIRECTORY = Path(__file__).with_name("data")
EXPECTED_DIRECTORY = DATA_DIRECTORY / "0.2" / "expected"
# A release may reword these, so only whether they are empty is compared.
FREE_TEXT_COLUMNS = {"note", "mistake", "feedback"}


def run_course(*arguments, cwd):
    """Run the installed `course` script in `cwd`, and assert that its exit status is 0."""
    script = shutil.which("course", path=sysconfig.get_path("scripts"))
    process = subprocess.run(
        [script, *arguments],
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    assert process.returncode == 0, process.stdout + process.stderr


def run_grade(*arguments, cwd):
    """Run `course grade` in `cwd`, and return its output directory."""
    run_course("grade", *arguments, "--allow-unconfined", cwd=cwd)
    return cwd / "graded"


def copy_fixture(relative_path, destination):
    """Copy a directory of `DATA_DIRECTORY` to `destination`, and restore its .gitignore files."""
    shutil.copytree(DATA_DIRECTORY / relative_path, destination)
    for path in list(destination.rglob("dot-gitignore")):
        path.rename(path.with_name(".gitignore"))
    return destination


def read_files(directory):
    """Map the relative POSIX path of each file under `directory` to its bytes."""
    paths = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def read_table(path):
    """Return the header and the rows of a CSV file."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    return header, rows


def assert_tables_match(output_directory, expected_directory, except_student=None):
    """Compare each CSV file in `expected_directory` with the output file of the same name."""
    expected_paths = sorted(expected_directory.glob("*.csv"))
    assert expected_paths, f"{expected_directory} has no CSV file"
    for expected_path in expected_paths:
        name = expected_path.name
        expected_header, expected_rows = read_table(expected_path)
        header, rows = read_table(output_directory / name)
        if name == "gradebook_filled.csv":  # The LMS defines its columns and its row order.
            assert (header, rows) == (expected_header, expected_rows), name
            continue
        # A later release may append columns.
        assert header[: len(expected_header)] == expected_header, name
        actual = _normalize_rows(expected_header, [r for r in rows if r[0] != except_student])
        expected = _normalize_rows(
            expected_header, [r for r in expected_rows if r[0] != except_student]
        )
        assert actual == expected, _format_difference(name, actual, expected)


def _normalize_rows(header, rows):
    """Sort `rows`, cut them to the columns of `header`, and mask non-empty free text."""
    return sorted(
        [
            "<text>" if value and column in FREE_TEXT_COLUMNS else value
            for column, value in zip(header, row, strict=False)
        ]
        for row in rows
    )


def _format_difference(name, actual, expected):
    lines = [f"{name}: {len(actual)} rows, expected {len(expected)}"]
    lines += [f"missing:    {','.join(row)}" for row in expected if row not in actual]
    lines += [f"unexpected: {','.join(row)}" for row in actual if row not in expected]
    return "\n".join(lines)
