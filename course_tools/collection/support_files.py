"""The files that a student submitted beside a notebook, such as helpers.py or a data file."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path, PurePosixPath

from course_tools.collection.matching.evidence import AllMatches
from course_tools.lms.base import InputFile
from course_tools.models import LmsUpload, PathParts, StudentMatch
from course_tools.utils.grouping import group_by
from course_tools.utils.notebooks import InvalidFileError, read_notebook

SupportFiles = tuple[tuple[str, Path], ...]
_NO_UPLOAD = LmsUpload("")


def assign_referenced_files(matches: AllMatches) -> AllMatches:
    """In a directory with only one student's notebooks, give them the files that those name."""
    notebooks = [file for file in matches if file.exercise and not matches[file][0].upload]
    by_directory = {
        directory: files
        for directory, files in group_by(notebooks, lambda file: file.parts[:-1]).items()
        if len({matches[file][0].key for file in files}) == 1
    }

    @cache
    def get_code_words(directory: PathParts) -> set[str]:
        return {*_read_code_words(file) for file in by_directory[directory]}

    assigned = {}
    for file, (match, *_members) in matches.items():
        depths = [n for n in range(len(file.parts)) if file.parts[:n] in by_directory]
        if depths and match.key[0] in ("other", "nameless") and not file.exercise:
            directory, name = file.parts[: depths[-1]], PurePosixPath(file.parts[depths[-1]])
            name_words = set(re.findall(r"\w+", name.stem if name.suffix == ".py" else name.name))
            if name.suffix != ".ipynb" and name_words <= get_code_words(directory):
                assigned[file] = matches[by_directory[directory][0]]
    return matches | assigned


def find_support_files(matches: AllMatches) -> dict[InputFile, SupportFiles]:
    """Map each notebook to its student's other files, by their paths from its directory."""
    files_below: dict[tuple[PathParts, str, PathParts], list[InputFile]] = defaultdict(list)
    for file, (match, *_members) in matches.items():
        if file.path and not file.exercise:
            path = _get_original_path(file, match)
            for depth in range(len(path)):
                files_below[match.key, _get_upload(match).export_name, path[:depth]].append(file)

    @cache
    def select_files(location: tuple[PathParts, str, PathParts], attempt_id: str) -> SupportFiles:
        """Of two files with one name, take the one from `attempt_id`, or else the later."""

        def rank_file(file: InputFile) -> tuple[bool, str, int, str]:
            upload, name = _get_upload(matches[file][0]), file.parts[-1]
            return upload.attempt_id == attempt_id, str(upload.timestamp), len(name), name

        by_path, by_original_name = {}, {}
        for file in sorted(files_below[location], key=rank_file):
            match = matches[file][0]
            if file.path:
                by_path["/".join(_get_original_path(file, match)[len(location[2]) :])] = file.path
                by_original_name[_get_upload(match).original_filename] = file.path
        return tuple(sorted(i for i in (by_original_name | by_path).items() if i[0].strip(".")))

    return {
        file: select_files(
            (match.key, _get_upload(match).export_name, _get_original_path(file, match)[:-1]),
            _get_upload(match).attempt_id,
        )
        for file, (match, *_members) in matches.items()
        if file.exercise
    }


def _get_upload(match: StudentMatch) -> LmsUpload:
    return match.upload or _NO_UPLOAD


def _get_original_path(file: InputFile, match: StudentMatch) -> PathParts:
    return match.upload.original_path if match.upload else file.parts


def _read_code_words(file: InputFile) -> set[str]:
    try:
        code = read_notebook(file.path).join_sources("code") if file.path else ""
    except InvalidFileError:
        return set()
    return set(re.findall(r"\w+", code))
