"""nbgrader: the directory that `nbgrader collect` fills."""

from contextlib import suppress
from datetime import datetime

from course_tools.lms.base import InputFile, LmsAdapter, Matches
from course_tools.models import LmsUpload, StudentMatch
from course_tools.roster import Roster

SUBMITTED_DIRECTORY = "submitted"
_TIMESTAMP_FILENAME = "timestamp.txt"


class Nbgrader(LmsAdapter):
    name = "nbgrader"

    def parse_paths(
        self, files: list[InputFile], depth: int, roster: Roster, is_explicit: bool
    ) -> Matches:
        """Match submitted/{student}/{assignment}/{file}. With --layout, it may be renamed."""
        if not is_explicit or depth or any(SUBMITTED_DIRECTORY in file.parts for file in files):
            files = [file for file in files if file.parts[depth] == SUBMITTED_DIRECTORY]
        files = [file for file in files if len(file.parts) > depth + 3]
        stamps = {file for file in files if file.parts[depth + 3 :] == (_TIMESTAMP_FILENAME,)}
        timestamps = {file.parts[:-1]: _read_timestamp(file) for file in stamps}
        # Anyone can name a directory "submitted". Only timestamps show that nbgrader made it.
        exports = {file.parts[: depth + 1] for file in (files if is_explicit else stamps)}
        matches = {}
        for file in (file for file in files if file.parts[: depth + 1] in exports):
            user = file.parts[depth + 1]
            upload = LmsUpload(
                self.name,
                user,
                "/".join(file.parts[: depth + 1]),
                attempt_id=file.parts[depth + 2],
                original_path=() if file in stamps else file.parts[depth + 3 :],
                timestamp=timestamps.get(file.parts[: depth + 3]),
            )
            matches[file] = StudentMatch((self.name, user), user, upload=upload)
        return matches


def _read_timestamp(file: InputFile) -> datetime | None:
    with suppress(OSError, ValueError):
        text = file.path.read_text() if file.path else ""
        return datetime.fromisoformat(text.strip().replace(" UTC", "+00:00"))
    return None
