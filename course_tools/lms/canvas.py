"""Canvas: the file names in "Download submissions", and "Re-upload submissions"."""

import re
import zipfile
from copy import replace
from pathlib import Path

import msgspec

from course_lib.i18n import _
from course_tools.lms.base import InputFile, LmsAdapter, Matches, Sheet, repeats_exercise
from course_tools.lms.canvas_sheet import CANVAS, parse_canvas_sheet
from course_tools.models import LmsUpload, PathParts, StudentMatch
from course_tools.roster import Roster
from course_tools.syllabus import TITLES
from course_tools.utils.files import create_zip
from course_tools.utils.grouping import group_by
from course_tools.utils.names import contains_name
from course_tools.utils.table_reader import Table

# {name}[_LATE]_{user id}_{attachment id}_{file}. The name is a student's or a group's.
_FILE = r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>.*\.\w+)|(?:text|link)\.html)"
_IDS = r"(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*)" + _FILE
_UPLOAD = re.compile(r"(?P<name>[^\s.]*?)" + _IDS)
_NUMBERED_GROUP = re.compile(r"(?P<name>[^\s.]*?_\d+)" + _IDS)
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>(?P<id>anon_[^\W_]{5}))" + _FILE)
# Canvas numbers a file whose name the student has uploaded before.
_REUPLOAD_SUFFIX = re.compile(r"-\d+(?=\.\w+$)")
# Two typed naming schemes may both have Canvas's format, but hardly three.
_MIN_DISTINCT_NAMES = 3

Parsed = dict[InputFile, re.Match[str]]


class Canvas(LmsAdapter):
    name = CANVAS

    def parse_paths(
        self, files: list[InputFile], depth: int, roster: Roster, is_explicit: bool
    ) -> Matches:
        """Omit, or flag as lookalikes, the names that a student could have typed."""
        parsed = _parse_names(files, depth, roster)
        matches = {file: _create_match(file, depth, fields) for file, fields in parsed.items()}
        if is_explicit:
            return matches
        certain_ids = set()
        for siblings in group_by(files, lambda file: file.parts[:depth]).values():
            if _is_canvas_export(siblings, parsed, depth, roster):
                certain_ids |= {parsed[file]["id"] for file in siblings if file in parsed}
        uncertain = {f: fields for f, fields in parsed.items() if fields["id"] not in certain_ids}
        return {file: matches[file] for file in matches if file not in uncertain} | {
            file: replace(matches[file], is_ambiguous=is_ambiguous, is_lookalike=True)
            for file, is_ambiguous in _classify_lookalikes(uncertain, depth, roster).items()
        }

    def parse_sheet(self, table: Table) -> Sheet | None:
        return parse_canvas_sheet(table)

    def get_upload_rank(self, upload: LmsUpload) -> str:
        """Canvas gives no times, but its attachment IDs increase."""
        ids = re.search(rf"_{upload.user_id}_(\d+)_", f"_{upload.feedback_filename}")
        return ids[1].zfill(20) if ids else ""

    def describe_feedback_upload(self, path: Path) -> str:
        return _('In the assignment, choose "Re-Upload Submissions": {path}').format(path=path)

    def wrap_feedback(self, filename: str, page: bytes) -> bytes | None:
        """Match the type of the student's own file, whose name Canvas gives the feedback."""
        if filename.lower().endswith(".ipynb"):
            # Jupyter would show the page's title as text.
            before, _tag, rest = page.partition(b"<title>")
            html = (before + rest.partition(b"</title>")[2]).decode()
            output = {"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}
            cell = {"cell_type": "code", "metadata": {}, "source": "", "outputs": [output]}
            notebook = {
                "nbformat": 4,
                "nbformat_minor": 4,
                "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
                "cells": [{**cell, "execution_count": None}],
            }
            return msgspec.json.encode(notebook)
        if filename.lower().endswith(".zip"):
            return create_zip({"feedback.html": page}, zipfile.ZIP_STORED)
        return None


def _parse_names(files: list[InputFile], depth: int, roster: Roster) -> Parsed:
    parsed = {
        file: fields
        for file in files
        if (fields := _ANONYMOUS.fullmatch(name := file.parts[depth]) or _UPLOAD.fullmatch(name))
        # A typed name, such as kim_2041_10_uncertainty.ipynb.
        and not f"{fields['attachment']}_{fields['file']}".startswith(tuple(TITLES))
    }
    numbered_from_one = {fields["name"] for fields in parsed.values() if len(fields["id"]) == 1}
    for file, fields in parsed.items():
        # group_1_71_905_hw.ipynb is "group_1" with ID 71, and kim_71_905_2_hw.ipynb is "kim".
        group = _NUMBERED_GROUP.fullmatch(fields.string)
        if (
            group
            and group["name"] == f"{fields['name']}_{fields['id']}"
            and not _is_confirmed(fields, roster)
            and (roster.find_by_account(CANVAS, group["id"]) or fields["name"] in numbered_from_one)
        ):
            parsed[file] = group
    return parsed


def _get_original_path(file: InputFile, depth: int, fields: re.Match[str]) -> PathParts:
    return fields["file"] or fields.string, *file.parts[depth + 1 :]


def _get_original_filename(file: InputFile, depth: int, fields: re.Match[str]) -> str:
    filename, *inner_parts = _get_original_path(file, depth, fields)
    return "" if inner_parts else _REUPLOAD_SUFFIX.sub("", filename)


def _create_match(file: InputFile, depth: int, fields: re.Match[str]) -> StudentMatch:
    # On upload, Canvas takes the first two numbers of a name for the IDs.
    feedback_filename = f"s{fields.string}" if fields["name"].isdecimal() else fields.string
    upload = LmsUpload(
        CANVAS,
        fields["id"],
        "/".join(file.parts[:depth]),
        original_path=_get_original_path(file, depth, fields),
        original_filename=_get_original_filename(file, depth, fields),
        is_late=bool(fields["late"]),
        is_anonymous=fields.re is _ANONYMOUS,
        feedback_filename=feedback_filename if fields["file"] else "",
    )
    user_id = upload.user_id
    return StudentMatch((CANVAS, user_id), fields["name"] or user_id, user_id, upload=upload)


def _is_confirmed(fields: re.Match[str], roster: Roster) -> bool:
    student = roster.find_by_account(CANVAS, fields["id"])
    is_in_sheet = student is not None and contains_name(fields["name"], student.name)
    return is_in_sheet or "_LATE_" in fields.string or fields.re is _ANONYMOUS


def _is_canvas_export(files: list[InputFile], parsed: Parsed, depth: int, roster: Roster) -> bool:
    names = [parsed[file] for file in files if file in parsed]
    notebooks = [file for file in files if file.exercise]
    has_only_uploads = all(file in parsed for file in notebooks) and not any(
        _repeats_filename(own, parsed, depth)
        for own in group_by(notebooks, lambda file: parsed[file]["id"]).values()
    )
    has_one_name_per_id = len({(n["name"], n["id"]) for n in names}) == len(
        {n["id"] for n in names}
    )
    has_many_names = (
        len({fields["name"] or fields["id"] for fields in names}) >= _MIN_DISTINCT_NAMES
    )
    return has_one_name_per_id and (
        (has_only_uploads and has_many_names) or any(_is_confirmed(n, roster) for n in names)
    )


def _classify_lookalikes(parsed: Parsed, depth: int, roster: Roster) -> dict[InputFile, bool]:
    """Map each file that Canvas could have named to whether that interpretation is ambiguous.

    In stat_101_20271011_hw2.ipynb, what looks like one student is the whole class.
    """
    files_by_id = group_by(parsed, lambda file: parsed[file]["id"])
    has_single_name = len({fields["name"] for fields in parsed.values()}) == 1
    impossible_names = set()
    for files in files_by_id.values():
        names = {parsed[file]["name"] for file in files}
        # One user has one name, and Canvas would have numbered a second file of the same name.
        if len(names) > 1 or (has_single_name and _repeats_filename(files, parsed, depth)):
            impossible_names |= names
    classified: dict[InputFile, bool] = {}
    for user_id, files in files_by_id.items():
        notebooks = [file for file in files if file.exercise]
        filenames = {_get_original_filename(file, depth, parsed[file]) for file in notebooks}
        are_reuploads = len(filenames) == 1 and not _repeats_filename(notebooks, parsed, depth)
        has_several = len(notebooks) > 1 if has_single_name else repeats_exercise(notebooks)
        has_other_name = has_single_name and bool(roster.find_by_account(CANVAS, user_id))
        if parsed[files[0]]["name"] not in impossible_names:
            classified |= dict.fromkeys(
                files, (has_several and not are_reuploads) or has_other_name
            )
    return classified


def _repeats_filename(files: list[InputFile], parsed: Parsed, depth: int) -> bool:
    uploads = [(_get_original_path(file, depth, parsed[file]), file.exercise) for file in files]
    return len(set(uploads)) < len(uploads)
