"""The base class of every error that the user can correct."""

from os import PathLike
from typing import Self

from course_lib.i18n import _


class CourseError(Exception):
    """Stops a command. `cli/` prints the message; any other exception is a bug."""

    @classmethod
    def at_line(cls, path: PathLike[str], line: int, problem: str) -> Self:
        """Create an error that names `path` and `line`."""
        message = _("{path}, line {line}: {problem}")
        return cls(message.format(path=path, line=line, problem=problem))


class StorageError(CourseError):
    """The grader could not write its temporary files. This is never a submission's fault."""


class NewerFormatError(CourseError):
    """A stored file was written by a later release."""

    def __init__(self, path: PathLike[str]) -> None:
        super().__init__(_("{path} needs a newer version of the course.").format(path=path))
