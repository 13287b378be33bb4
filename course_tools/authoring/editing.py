"""Copying a course lesson into a class folder, and merging later updates into that copy."""

from dataclasses import dataclass
from pathlib import Path

import jupytext
import nbformat
from merge3 import Merge3
from nbformat import NotebookNode, v4

from course_lib.i18n import LANGUAGES, _
from course_lib.material import get_unit_number, material_dir
from course_tools.authoring.sources import (
    CONFLICT_MARKER,
    METADATA,
    filter_metadata,
    get_cell_language,
    parse_cells,
    read_source,
    read_text,
)
from course_tools.syllabus import LESSON_SOURCES, list_lesson_sources
from course_tools.utils.errors import CourseError
from course_tools.utils.files import find_unused_name, write_if_changed

# The merge bases: LANGUAGE/NAME.py is the course's text when the copy was made or last merged.
_BASE_DIRECTORY = "sources/.originals"
_BACKUP_DIRECTORY = "backups"


@dataclass(frozen=True)
class EditResult:
    message: str
    has_conflicts: bool = False


def find_lesson(root: Path, number: str) -> Path:
    """Return the path that the lesson with `number`, or that name, has or would have in `root`."""
    paths = {path.stem: root / LESSON_SOURCES / path.name for path in _list_upstream().values()}
    paths |= {path.stem: path for path in list_lesson_sources(root)}
    for name, path in paths.items():
        if number.zfill(2) in (name, get_unit_number(name)):
            return path
    problem = _(
        "There is no lesson {number!r}. Choose one of: {choices}. To add a lesson, write a file "
        "such as sources/lessons/21_name.py."
    )
    choices = (get_unit_number(name) if name[0].isdecimal() else name for name in paths)
    raise CourseError(problem.format(number=number, choices=", ".join(choices)))


def list_outdated_lessons(root: Path) -> list[Path]:
    """List the lessons in `root` whose upstream version has changed since the last merge."""
    upstream = _list_upstream()
    return [
        source
        for source in list_lesson_sources(root)
        if source.stem in upstream and (base := _find_base(root, source.stem))
        if read_text(base) != _render_upstream(upstream[source.stem], base.parent.name)
    ]


def edit_lesson(root: Path, source: Path, language: str) -> EditResult:
    """Copy the course's lesson to `source` in `language`, or merge its changes if that exists."""
    if not (upstream := _list_upstream().get(source.stem)):
        return EditResult(_("{path} is a lesson of your own.").format(path=source))
    base = _find_base(root, source.stem)
    if base and source.exists():
        return _merge_lesson(root, source, base, _render_upstream(upstream, base.parent.name))
    if base:
        base.unlink()  # Its copy was deleted, and may have been in another language.
    content = _render_upstream(upstream, language).encode()
    write_if_changed(root / _BASE_DIRECTORY / language / upstream.name, content)
    if source.exists():
        message = _("Kept your {path}. Later changes to the course can now be merged into it.")
    else:
        write_if_changed(source, content)
        message = _("Copied the lesson to {path}. Change it, then run `course build`.")
    return EditResult(message.format(path=source))


def _merge_lesson(root: Path, source: Path, base: Path, upstream_text: str) -> EditResult:
    if read_text(base) == upstream_text:
        return EditResult(_("{path} has all of the course's changes.").format(path=source))
    read_source(source)  # Raises an error if an earlier conflict is unresolved.
    is_notebook = source.suffix == ".ipynb"
    own_text = _serialize_cells(parse_cells(source)) if is_notebook else read_text(source)
    texts = read_text(base), own_text.removesuffix("\n") + "\n", upstream_text
    base_lines, own_lines, upstream_lines = (text.splitlines(keepends=True) for text in texts)
    merge = Merge3(base_lines, own_lines, upstream_lines)
    merged = "".join(merge.merge_lines(_("your text"), _("the course's new text"), reprocess=True))

    def get_backup_path(stem: str) -> Path:
        return root / _BACKUP_DIRECTORY / f"{stem}{source.suffix}"

    backup = get_backup_path(find_unused_name(source.stem, lambda s: get_backup_path(s).exists()))
    write_if_changed(backup, source.read_bytes())
    content = merged
    if is_notebook:
        cells = jupytext.reads(merged, fmt="py:percent").cells
        content = nbformat.writes(v4.new_notebook(cells=cells, metadata=METADATA))
    write_if_changed(source, content.encode())
    write_if_changed(base, upstream_text.encode())
    message = _("Merged the course's changes into {path}. Your previous version is {backup}.")
    paragraphs = [message.format(path=source, backup=backup)]
    if markers := [*CONFLICT_MARKER.finditer(merged)]:
        advice = _(
            "You and the course changed the same lines, and the file now has both versions. "
            "Resolve these conflicts, then run `course build`:"
        )
        paragraphs.append(advice)
        for start, end in zip(markers[::2], markers[1::2], strict=True):
            paragraphs.append("\n" + merged[start.start() : merged.index("\n", end.end())])
    return EditResult("\n".join(paragraphs), bool(markers))


def _list_upstream() -> dict[str, Path]:
    return {path.stem: path for path in list_lesson_sources(material_dir())}


def _find_base(root: Path, name: str) -> Path | None:
    paths = (root / _BASE_DIRECTORY / language / f"{name}.py" for language in LANGUAGES)
    return next(filter(Path.exists, paths), None)


def _render_upstream(upstream: Path, language: str) -> str:
    cells = [cell for cell in parse_cells(upstream) if get_cell_language(cell) in (None, language)]
    return _serialize_cells(cells, language)


def _serialize_cells(cells: list[NotebookNode], language: str | None = None) -> str:
    """Return `cells` in the percent format, without the tag `language`."""
    for cell in cells:
        cell.metadata = filter_metadata(cell, language)
    # The header names a kernel, so that JupyterLab does not ask for one, and nothing else.
    metadata = METADATA | {"jupytext": {"notebook_metadata_filter": "kernelspec,-jupytext"}}
    return str(jupytext.writes(v4.new_notebook(cells=cells, metadata=metadata), fmt="py:percent"))
