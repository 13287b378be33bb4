"""Moodle: the file names in "Download all submissions", and feedback files."""

import re
from collections import defaultdict
from copy import replace
from pathlib import Path

from course_lib.i18n import _
from course_tools.lms.base import InputFile, LmsAdapter, Matches, Sheet
from course_tools.lms.moodle_sheet import MOODLE, parse_moodle_sheet
from course_tools.models import LmsUpload, StudentMatch
from course_tools.roster import Roster
from course_tools.utils.names import normalize_name
from course_tools.utils.table_reader import Table

# {name}_{participant id}_assignsubmission_file/{file}. For a group, both are the group's.
_UPLOAD = re.compile(
    r"(?P<prefix>(?P<name>.+?)_(?:(?P<id>\d+)_)?assignsubmission_[a-z]+)(?:_(?P<file>.*))?"
)


class Moodle(LmsAdapter):
    name = MOODLE
    has_stable_user_id = False

    def parse_paths(
        self, files: list[InputFile], depth: int, roster: Roster, is_explicit: bool
    ) -> Matches:
        parsed = {file: m for file in files if (m := _UPLOAD.fullmatch(file.parts[depth]))}
        matches = {file: _create_match(file, depth, fields) for file, fields in parsed.items()}
        # Two IDs under one name, in one export or for one exercise, are two students.
        user_ids = defaultdict(set)
        for file, match in matches.items():
            for scope in filter(None, (file.parts[:depth] or "/", file.exercise)):
                user_ids[match.key, scope].add(match.qualifier)
        namesakes = {key for (key, _scope), found in user_ids.items() if len(found) > 1}
        return {
            file: replace(match, key=(*match.key, match.qualifier))
            if match.key in namesakes
            else match
            for file, match in matches.items()
        }

    def parse_sheet(self, table: Table) -> Sheet | None:
        return parse_moodle_sheet(table)

    def describe_feedback_upload(self, path: Path) -> str:
        return _(
            'After the worksheet, choose "Upload multiple feedback files in a zip": {path}. '
            "Moodle skips every row of a worksheet that was downloaded before this upload."
        ).format(path=path)


def _create_match(file: InputFile, depth: int, fields: re.Match[str]) -> StudentMatch:
    user_id, is_flat = fields["id"] or "", bool(fields["file"])
    feedback = f"{fields['prefix']}_feedback.html" if is_flat else f"{fields.string}/feedback.html"
    upload = LmsUpload(
        MOODLE,
        user_id,
        "/".join(file.parts[:depth]),
        original_path=(*[fields["file"]] * is_flat, *file.parts[depth + 1 :]),
        # Moodle drops a feedback file for "Default group", which has no ID.
        feedback_filename=feedback if user_id else "",
    )
    key = MOODLE, normalize_name(fields["name"])
    return StudentMatch(key, fields["name"], user_id, upload=upload)
