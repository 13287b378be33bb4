"""Blackboard: the file names and the receipts in "Assignment File Download"."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import takewhile

from course_tools.lms.base import InputFile, LmsAdapter, Matches
from course_tools.models import LmsUpload, StudentMatch
from course_tools.roster import Roster
from course_tools.utils.grouping import group_by

# {assignment}_{user}_attempt_{time}_{file}. Each attempt has a receipt, with .txt after the time.
_UPLOAD = re.compile(
    r"(?P<attempt>(?P<prefix>.+?_.+?)_(?P<word>[^\W\d_]+)_(?P<time>\d{4}(?:-\d\d){5}))"
    r"(?:_(?P<file>.+)|\.txt)"
)
_STUDENT = re.compile(r"[^:\n]{1,20}: (.{1,200}) \(([^()\n]+)\)\s*$", re.MULTILINE)
# Pairs of lines: the name that the student gave a file, and its name in the download.
_RENAMED = re.compile(r"^\t[^:\n]+: ([^/\\\n]+)\n\t[^:\n]+: (.+)$", re.MULTILINE)


class Blackboard(LmsAdapter):
    name = "blackboard"

    def parse_paths(
        self, files: list[InputFile], depth: int, roster: Roster, is_explicit: bool
    ) -> Matches:
        parsed = {file: m for file in files if (m := _UPLOAD.fullmatch(file.parts[depth]))}
        receipts = {m["attempt"]: _read_receipt(f) for f, m in parsed.items() if not m["file"]}
        # "attempt" is in the site's language. Only a receipt tells another word from a typed one.
        parsed = {
            f: m for f, m in parsed.items() if m["word"] == "attempt" or m["attempt"] in receipts
        }
        users = _extract_users({fields["prefix"] for fields in parsed.values()})
        full_names = {}
        for fields in parsed.values():
            student = _STUDENT.match(receipts.get(fields["attempt"], ""))
            if student and fields["prefix"].endswith(f"_{student[2]}"):
                full_names[fields["prefix"]], users[fields["prefix"]] = student.groups()
        originals = {new: old for text in receipts.values() for old, new in _RENAMED.findall(text)}
        matches = {}
        for file, fields in parsed.items():
            user, timestamp = users[fields["prefix"]], None
            with suppress(ValueError):
                timestamp = datetime.strptime(fields["time"], "%Y-%m-%d-%H-%M-%S")
            inner_parts = file.parts[depth + 1 :]
            upload = LmsUpload(
                self.name,
                user,
                "/".join(file.parts[:depth]),
                attempt_id=fields["attempt"],
                original_path=(fields["file"], *inner_parts) if fields["file"] else (),
                original_filename="" if inner_parts else originals.get(fields.string, ""),
                full_name=full_names.get(fields["prefix"], ""),
                timestamp=timestamp,
            )
            matches[file] = StudentMatch((self.name, user), user, upload=upload)
        return matches


def _read_receipt(file: InputFile) -> str:
    with suppress(OSError):
        return file.path.read_text("utf-8-sig", "replace") if file.path else ""
    return ""


def _extract_users(prefixes: set[str]) -> dict[str, str]:
    """Remove the assignment, which is what `prefixes` share. Both it and a user may have "_".

    >>> sorted(_extract_users({"HW_2_anna_lee", "HW_2_bo_lee"}).values())
    ['anna_lee', 'bo_lee']
    """
    users: dict[str, str] = {}
    for group in group_by(prefixes, lambda prefix: prefix.split("_")[0]).values():
        fields = zip(*(prefix.split("_")[:-1] for prefix in group), strict=False)
        shared_count = len([*takewhile(lambda same: len(set(same)) == 1, fields)])
        start = shared_count if len(group) > 1 else 1
        users |= {prefix: "_".join(prefix.split("_")[start:]) or prefix for prefix in group}
    return users
