"""Reading a source, in jupytext's percent format or as a notebook."""

import json
import re
from collections import Counter
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Self

import jupytext
from nbformat import NotebookNode, from_dict, v4

from course_lib.i18n import LANGUAGES, SOURCE_LANGUAGE, _
from course_tools.utils.errors import CourseError
from course_tools.utils.notebooks import InvalidFileError, parse_notebook

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
KEY_TAGS = {"numbers", "new-numbers", "key"}  # These cells go into the key, and into no notebook.
MODEL_ANSWER = "model-answer"  # The tag of the Markdown cell that answers a written question.
FIELD = re.compile(r"\{\{.*?\}\}")
CONFLICT_MARKER = re.compile(r"^(# )?(<{7}|>{7}) ", re.MULTILINE)
_SOLUTION_MARKER = re.compile(r"(BEGIN|END)[ _]+SOLUTION", re.IGNORECASE)
_PARENT_LINK = re.compile(r"\]\(\.\./([^)]+)\)")
_DATA_PATH_PREFIX = re.compile(r"""(?<=["'`(])(?:\.\.?/)+(?=data/)""")
_NOTEBOOK_DIRECTORY = re.compile(r"^(notebooks|exercises|solutions)/")


class SourceError(CourseError):
    """A source breaks a rule of the format."""

    @classmethod
    def at_line(cls, path: PathLike[str], line: int, problem: str) -> Self:
        """Create an error that names `path` and `line`, or the cell at `line` of a notebook."""
        if Path(path).suffix != ".ipynb":
            return super().at_line(path, line, problem)
        number = sum(get_line(cell) - 1 <= line for cell in parse_cells(Path(path))) or 1
        message = _("{path}, cell {number}: {problem}")
        return cls(message.format(path=path, number=number, problem=problem))


def get_line(cell: NotebookNode) -> int:
    """Return the line of its source file at which the text of `cell` starts."""
    return int(cell.metadata["line"])


def get_tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def is_for_key(cell: NotebookNode) -> bool:
    return not KEY_TAGS.isdisjoint(get_tags(cell))


def is_answer(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and bool(_SOLUTION_MARKER.search(cell.source))


def get_cell_language(cell: NotebookNode) -> str | None:
    """Return the language tag of `cell`, or None if it belongs to every edition."""
    return next((tag for tag in get_tags(cell) if tag in LANGUAGES), None)


def filter_metadata(cell: NotebookNode, language: str | None = None) -> NotebookNode:
    """Return the tags of `cell`, without `language`, and any slide type set in JupyterLab."""
    metadata = {
        "tags": [tag for tag in get_tags(cell) if tag != language],
        "slideshow": {
            key: value for key, value in cell.metadata.get("slideshow", {}).items() if value
        },
    }
    return from_dict({key: value for key, value in metadata.items() if value})


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise SourceError(f"{path}: " + _("Save this file in the encoding UTF-8.")) from None


def parse_cells(path: Path) -> list[NotebookNode]:
    """Return the cells of `path` as they are written, each with its line number."""
    text = read_text(path)
    if path.suffix == ".ipynb":
        return _parse_notebook_cells(path, text)
    cells: list[NotebookNode] = jupytext.reads(text, fmt="py:percent").cells
    # Jupytext keeps no positions, so search for each cell's first line after the previous cell.
    lines, start = text.split("\n"), 0
    for cell in cells:
        cell_lines = cell.source.strip().split("\n")
        candidates = (n for n in range(start, len(lines)) if not re.match("# ?%%", lines[n]))
        start = next((n for n in candidates if cell_lines[0].strip() in lines[n]), start)
        cell.metadata["line"] = start + 1
        start += len(cell_lines)
    return cells


def _parse_notebook_cells(path: Path, text: str) -> list[NotebookNode]:
    """Drop the outputs, inline pasted images, and number lines as if each cell had a marker."""
    try:
        parsed_cells = parse_notebook(text.encode()).cells
    except InvalidFileError as error:
        raise SourceError(f"{path}: {error.reason.translate()}") from None
    cells, line = [], 2
    for parsed, stored in zip(parsed_cells, json.loads(text)["cells"], strict=True):
        cell = getattr(v4, f"new_{parsed.kind}_cell")(parsed.source)
        cell.metadata = from_dict(stored.get("metadata", {}) | {"line": line})
        for name, bundle in stored.get("attachments", {}).items():
            for mime_type, data in bundle.items():
                uri = f"data:{mime_type};base64,{''.join(''.join(data).split())}"
                cell.source = cell.source.replace(f"attachment:{name}", uri)
        cells.append(cell)
        line += cell.source.count("\n") + 2
    return cells


def read_source(path: Path) -> list[NotebookNode]:
    """Return the non-empty cells of `path`. Its Markdown is in one language or in all of them."""
    cells = parse_cells(path)
    for cell in cells:
        if marker := CONFLICT_MARKER.search(cell.source):
            problem = _(
                "Resolve this merge conflict: keep the text that you want, and delete the lines "
                "with <<<<<<<, ======= and >>>>>>>."
            )
            line = get_line(cell) + cell.source[: marker.start()].lstrip().count("\n")
            raise SourceError.at_line(path, line, problem)
        tags = cell.metadata.get("tags", [])
        if {"incorrectly_encoded_metadata", "tag"} & {*cell.metadata} or not isinstance(tags, list):
            problem = _('Write the tags of a cell like this, in straight quotes: tags=["key"]')
            raise SourceError.at_line(path, get_line(cell) - 1, problem)
        # Data files are copied beside the notebook, whichever directory it is in.
        cell.source = _DATA_PATH_PREFIX.sub("", cell.source)
    cells = [cell for cell in cells if cell.source.strip()]
    if len({*map(get_cell_language, cells)} - {None}) > 1:
        _validate_translations(path, cells)
    else:  # A source in one language is used for every edition.
        for cell in cells:
            cell.metadata["tags"] = [tag for tag in get_tags(cell) if tag not in LANGUAGES]
    return cells


def _validate_translations(path: Path, cells: list[NotebookNode]) -> None:
    order = list(LANGUAGES)
    index = 0
    for cell in [*cells, v4.new_code_cell(metadata={"line": get_line(cells[-1])})]:
        expected = order[index] if index or cell.cell_type == "markdown" else None
        if get_cell_language(cell) != expected:
            problem = _(
                "In a source with several languages, write each Markdown cell once for each, "
                "tagged in the order {order}. Code has no language tag."
            )
            raise SourceError.at_line(path, get_line(cell), problem.format(order=", ".join(order)))
        index = (index + 1) % len(order) if expected else 0


def _adjust_links(markdown: str, language: str) -> str:
    """Adjust relative links for a translated edition, which is one directory deeper."""

    def adjust_link(link: re.Match[str]) -> str:
        return "](../../" + _NOTEBOOK_DIRECTORY.sub(rf"\1/{language}/", link[1]) + ")"

    return markdown if language == SOURCE_LANGUAGE else _PARENT_LINK.sub(adjust_link, markdown)


def format_language_cell(language: str) -> str:
    """Return the code that opens every notebook."""
    return f'from course_lib import set_language\n\nset_language("{language}")'


def read_edition(path: Path, language: str) -> NotebookNode:
    """Return the notebook of `path` in `language`, with the cell that sets that language."""
    cells = [cell for cell in read_source(path) if get_cell_language(cell) in (None, language)]
    cells = [cell for cell in cells if not is_for_key(cell)]
    if any(cell.cell_type == "code" for cell in cells):
        setting = v4.new_code_cell(
            format_language_cell(language), metadata={"tags": ["skip-slide"]}
        )
        cells.insert(int(cells[0].cell_type == "markdown"), setting)
    occurrences: Counter[str] = Counter()
    for cell in cells:
        cell.metadata = filter_metadata(cell, language)
        # An ID derived from the content does not change when a cell is inserted above it.
        occurrences[cell.source] += 1
        cell.id = sha256(f"{occurrences[cell.source]}:{cell.source}".encode()).hexdigest()[:10]
        if cell.cell_type == "markdown":
            cell.source = _adjust_links(cell.source, language)
    return v4.new_notebook(cells=cells, metadata=METADATA)
