"""Limits on the files that are collected and read, and the default time limit."""

from typing import NamedTuple

MB = 1_000_000


class ArchiveLimit(NamedTuple):
    file_count: int
    megabytes: int


FILE_MB = 50
INNER_ZIP_MB = 200
ZIP_DEPTH = 4
# For each directory or zip on the command line. Exceeding it stops the run.
INPUT = ArchiveLimit(file_count=100_000, megabytes=10_000)
# For each zip inside an input, with its contents. Exceeding it rejects only that zip.
INNER_ZIP = ArchiveLimit(file_count=20_000, megabytes=1_000)
DEFAULT_TIMEOUT = 30.0  # Seconds for one statement of a notebook, or one answer's checks.
