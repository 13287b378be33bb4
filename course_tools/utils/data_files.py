"""Finding the data files that a notebook refers to by path."""

import os
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from course_tools.utils.notebooks import InvalidFileError, parse_notebook

# Only files in these directories reach students. Rosters and solutions are elsewhere.
_SHARED_DIRECTORIES = ("data", "notebooks", "exercises", "sources/lessons", "sources/exercises")
# A relative path with a suffix, in quotes or as the target of a link; one in data/ also as `code`.
_FILE_REFERENCE = re.compile(
    r"""(?:["']|\]\(|`(?=data/))([\w.](?:[\w ./+=,&-]|\(\w+\)){0,200}\.\w+)(?=["')#`])"""
)


def list_cell_sources(content: bytes) -> list[str]:
    """Return the source of each cell, or an empty list if `content` is not a notebook."""
    try:
        return [cell.source for cell in parse_notebook(content).cells]
    except InvalidFileError:
        return []


def find_named_files(
    text: str, root: Path, bases: Sequence[PurePosixPath | str] = ("",)
) -> dict[str, PurePosixPath]:
    """Map each path in `text` to its file in `root`, using the first of `bases` that has it."""
    files: dict[str, PurePosixPath] = {}
    for reference in _FILE_REFERENCE.findall(text):
        for base in bases:
            path = _resolve_path(base, reference)
            # Unlike Path.is_file, isfile does not raise for text that is too long to be a name.
            is_file = os.path.isfile(root / path)  # noqa: PTH113
            if is_file and path.parts[0] != ".." and path.suffix != ".ipynb":
                files.setdefault(reference, path)
    return files


def find_references(
    root: Path, notebook: PurePosixPath, text: str | None = None
) -> dict[str, PurePosixPath]:
    """Map each path in `notebook` to its file in `root`. `text` replaces the saved notebook's.

    Editions share their code, so a path may be relative to the notebook, to its English edition,
    to `root` or to the lesson sources.
    """
    if text is None:
        text = "\n".join(list_cell_sources((root / notebook).read_bytes()))
    return find_named_files(text, root, [notebook.parent, notebook.parts[0], "", "sources/lessons"])


def is_shareable(path: PurePosixPath) -> bool:
    """Return whether students may be given the file at `path`."""
    is_source = path.parts[0] == "sources" and path.suffix == ".py"
    return not is_source and any(map(path.is_relative_to, _SHARED_DIRECTORIES))


def find_data_files(
    root: Path, notebook: PurePosixPath, text: str | None = None
) -> dict[PurePosixPath, PurePosixPath]:
    """Map each path that `notebook` opens when it runs to the file in `root` to copy there."""
    return {
        destination: path
        for reference, path in find_references(root, notebook, text).items()
        if is_shareable(path)
        and (destination := _resolve_path(notebook.parent, reference)).parts[0] != ".."
    }


def _resolve_path(base: PurePosixPath | str, reference: str) -> PurePosixPath:
    return PurePosixPath(posixpath.normpath(posixpath.join(base, reference)))
