"""The secret from which every paper's parameters come. It never leaves the class folder."""

import hmac
import json
import re
import secrets
from pathlib import Path
from random import Random

from course_lib.i18n import _
from course_tools.utils.errors import CourseError
from course_tools.utils.files import write_if_changed

SECRET_FILENAME = "secret.txt"
IGNORE_ALL = b"*\n"  # The content of a .gitignore.


def load_secret(directory: Path) -> bytes:
    """Read the secret, creating it if needed. The caller holds the class folder's lock."""
    path = directory / SECRET_FILENAME
    # .gitignore goes first. An empty file is what a failed write of release 0.2 left.
    for target, content in (
        (directory / ".gitignore", IGNORE_ALL),
        (path, f"{secrets.token_hex(32)}\n".encode()),
    ):
        if not target.exists() or not target.stat().st_size:
            write_if_changed(target, content, mode=0o600)
    if not (found := re.search(rb"[0-9a-f]{64}", path.read_bytes())):
        problem = _(
            "{path} is damaged. Restore it, or remove it to have a new one made. Papers that "
            "exist keep their numbers either way."
        )
        raise CourseError(problem.format(path=path))
    return found[0]


def create_generator(secret: bytes, *scope: str) -> Random:
    """Return a generator that reveals nothing of `secret`, or of those for any other `scope`."""
    return Random(hmac.digest(secret, json.dumps(scope).encode(), "sha256"))
