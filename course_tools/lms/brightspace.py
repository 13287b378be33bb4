"""Brightspace: the file names in the download of an assignment's submissions."""

import re

from course_tools.lms.base import InputFile, LmsAdapter, Matches
from course_tools.lms.dates import parse_lms_date
from course_tools.models import LmsUpload, StudentMatch
from course_tools.roster import Roster

# {user id}-{assignment id} - {name} - {date and time}, then "/" or " - ", then the file.
_UPLOAD = re.compile(
    r"(?P<attempt>(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<time>(?:(?! - ).)*?\b\d{4}\b(?:(?! - ).)*))(?: - (?P<file>.+))?"
)
# A file name cannot hold a colon, so 1:02 PM is "102 PM" or "1_02 PM".
_CLOCK = re.compile(r"(?<=\d{4} )(\d{1,2})_?(\d\d)(?=\s[AP]M$|$)")


class Brightspace(LmsAdapter):
    name = "brightspace"

    def parse_paths(
        self, files: list[InputFile], depth: int, roster: Roster, is_explicit: bool
    ) -> Matches:
        parsed = {file: m for file in files if (m := _UPLOAD.fullmatch(file.parts[depth]))}
        matches = {}
        for file, fields in parsed.items():
            if original_path := (*filter(None, [fields["file"]]), *file.parts[depth + 1 :]):
                upload = LmsUpload(
                    self.name,
                    fields["id"],
                    "/".join(file.parts[:depth]),
                    attempt_id=fields["attempt"],
                    original_path=original_path,
                    timestamp=parse_lms_date(_CLOCK.sub(r"\1:\2", fields["time"])),
                )
                key = self.name, fields["id"], fields["name"]
                matches[file] = StudentMatch(key, fields["name"], fields["id"], upload=upload)
        index_paths = {(*file.parts[:depth], "index.html") for file in parsed}
        index = StudentMatch((self.name,), "index.html", upload=LmsUpload(self.name))
        return matches | {file: index for file in files if file.parts in index_paths}
