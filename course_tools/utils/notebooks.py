"""Reading a notebook. Not nbformat: it is slow, and rejects a BOM and missing metadata."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from course_tools.messages import Code, Message, create_message


class InvalidFileError(Exception):
    """One file cannot be used. The caller records `reason` and continues."""

    def __init__(self, reason: Code | Message) -> None:
        self.reason = create_message(reason) if isinstance(reason, Code) else reason
        super().__init__(self.reason)


@dataclass(frozen=True)
class Cell:
    kind: str  # "code", "markdown" or "raw".
    source: str
    execution_count: int | None = None
    # The text of each saved output: "text/plain" of a rich output, "Name: message" of an error.
    outputs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    build_metadata: dict[str, Any]  # What `course build` wrote under metadata.course.

    def join_sources(self, kind: str) -> str:
        return "\n".join(cell.source for cell in self.cells if cell.kind == kind)

    @property
    def is_unmodified(self) -> bool:
        """Whether its cells are still those that `course build` wrote."""
        fingerprint = fingerprint_sources(cell.source for cell in self.cells)
        return self.build_metadata.get("built") == fingerprint


def fingerprint_sources(sources: Iterable[str]) -> str:
    """Hash cell sources. Running a notebook or adding empty cells does not change the result."""
    typed = [source for source in sources if source.strip()]
    return sha256(json.dumps(typed).encode()).hexdigest()[:16]


def read_notebook(path: Path) -> Notebook:
    """Read `path`, raising `InvalidFileError` if it is not a notebook."""
    try:
        return parse_notebook(path.read_bytes())
    except OSError:
        raise InvalidFileError(Code.UNREADABLE_FILE) from None


def parse_notebook(content: bytes) -> Notebook:
    """Parse `content`, raising `InvalidFileError` if it is not a notebook."""
    try:
        document = json.loads(content)
        cells = [_parse_cell(cell) for cell in document["cells"]]
    except ValueError, RecursionError:
        raise InvalidFileError(_classify_non_json(content)) from None
    except KeyError, TypeError:
        raise InvalidFileError(Code.NOT_A_NOTEBOOK) from None
    if any(cell.kind not in ("code", "markdown", "raw") for cell in cells):
        raise InvalidFileError(Code.DAMAGED_NOTEBOOK)  # Skipping the cell could lose an answer.
    match document:
        case {"metadata": {"course": dict(metadata)}}:
            return Notebook(cells, metadata)
    return Notebook(cells, {})


def _parse_cell(cell: dict[str, Any]) -> Cell:
    kind, count, outputs = cell["cell_type"], cell.get("execution_count"), cell.get("outputs")
    return Cell(
        kind,
        "".join(cell.get("source") or ""),
        count if isinstance(count, int) else None,
        tuple(filter(None, map(_get_output_text, outputs))) if isinstance(outputs, list) else (),
    )


def _get_output_text(output: object) -> str:
    """Return "" for an output of unknown shape, which must not invalidate the notebook."""
    match output:
        case {"text": str(text) | list(text)} | {"data": {"text/plain": str(text) | list(text)}}:
            return text if isinstance(text, str) else "".join(map(str, text))
        case {"ename": name, "evalue": message}:
            return f"{name}: {message}"
    return ""


def _classify_non_json(content: bytes) -> Code:
    if not content.strip():
        return Code.EMPTY_FILE
    if content.startswith(b"%PDF"):
        return Code.PDF_FILE
    return Code.DAMAGED_NOTEBOOK if b"{" in content[:4] else Code.NOT_A_NOTEBOOK
