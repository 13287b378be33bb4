"""Extracting the key from a source, and packing it for `check` and the grader."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from course_lib.i18n import SOURCE_LANGUAGE
from course_lib.questions.keys import Key, fill
from course_tools.authoring.sources import (
    MODEL_ANSWER,
    SourceError,
    get_cell_language,
    get_line,
    get_tags,
    is_answer,
    is_for_key,
    read_source,
)
from course_tools.authoring.structure import get_role, strip_solution
from course_tools.syllabus import MODEL_ANSWERS, OPENING_LESSON, UNITS, is_lesson

Cells = list[NotebookNode]
Join = Callable[[Cells], str]

FORMAT = 1
PLACEHOLDER = "<placeholder>"  # Where the solution was, in a question's "blank".
_DATA_PATH = re.compile(r"""(?<!\w)(["'])(data/[^"'\n]{1,200})\1""")


def split_sections(source: Path) -> list[list[NotebookNode]]:
    """Return a source's opening cells, then those of each question."""
    sections: list[list[NotebookNode]] = [[]]
    previous: list[str] = []
    for cell in read_source(source):
        if "question" in get_tags(cell) and "question" not in previous:
            sections.append([])
        sections[-1].append(cell)
        previous = get_tags(cell)
    return sections


def pack_key(source: Path, *, preserve_lines: bool = False) -> dict[str, Any]:
    """Pack a source's key cells, in the form that `course_lib.questions.keys` describes.

    `preserve_lines` pads them with empty lines, so that an error's line is that of the source.
    """
    opening, *questions = split_sections(source)
    if not questions and _filter_by_tag(opening, "key"):  # A lesson, with one question of its own.
        opening, questions = [], [[cell for cell in opening if is_for_key(cell)]]
    files = _embed_data_files(source, [*opening, *chain(*questions)])
    join = join_at_source_lines if preserve_lines else _join_sources
    packed = {
        "format": FORMAT,
        "name": source.stem,
        "shared": join(_filter_by_tag(opening, "key")),
        "setup": _join_sources(_filter_given_code(opening)),
        "questions": [_pack_question(cells, join) for cells in questions],
    }
    # The course's introductions give advice, which an exam must not. A class's may describe data.
    lead_in = (
        {}
        if source.stem in UNITS
        else _join_by_language(_filter_plain_markdown(opening), _join_sources)
    )
    return packed | {name: part for name, part in [("files", files), ("lead_in", lead_in)] if part}


def _embed_data_files(source: Path, cells: Cells) -> dict[str, str]:
    """Pack each file of `data/` that key cells name, and make them read the packed copy."""
    roots = (path.parent for path in source.parents if path.name == "sources")
    root = next(roots, source.parent)
    files = {}

    def embed_file(path: re.Match[str]) -> str:
        if not (root / path[2]).is_file():
            return path[0]
        files[path[2]] = b64encode(zlib.compress((root / path[2]).read_bytes())).decode()
        return f"data_files[{path[0]}]"

    for cell in cells:
        if is_for_key(cell):
            cell.source = _DATA_PATH.sub(embed_file, cell.source)
    return files


def _filter_by_tag(cells: Cells, tag: str) -> Cells:
    return [cell for cell in cells if tag in get_tags(cell)]


def _join_sources(cells: Cells) -> str:
    return "\n\n".join(cell.source for cell in cells)


def join_at_source_lines(cells: Cells) -> str:
    """Join cells so that each starts at the line that it has in its source."""
    text = ""
    for cell in cells:
        text += "\n" * (get_line(cell) - 1 - text.count("\n")) + cell.source.strip()
    return text


def _filter_given_code(cells: Cells) -> Cells:
    code = [cell for cell in cells if cell.cell_type == "code" and not is_answer(cell)]
    return [cell for cell in code if not is_for_key(cell)]


def _filter_plain_markdown(cells: Cells) -> Cells:
    return [cell for cell in cells if cell.cell_type == "markdown" and get_role(cell) == "other"]


def _join_by_language(cells: Cells, join: Join) -> dict[str, str]:
    """Return the text by language. A cell without a language tag is in the source language."""
    cells_by_language = defaultdict(list)
    for cell in cells:
        cells_by_language[get_cell_language(cell) or SOURCE_LANGUAGE].append(cell)
    return {language: join(group) for language, group in cells_by_language.items()}


def _pack_question(cells: Cells, join: Join) -> dict[str, Any]:
    statement = _filter_by_tag(cells, "question")
    below = [
        cell for cell in _filter_plain_markdown(cells) if get_line(cell) > get_line(statement[0])
    ]
    return {
        "text": _join_by_language([*statement, *below], join),
        "given": [join(given)] if (given := _filter_given_code(cells)) else [],
        "numbers": join(_filter_by_tag(cells, "numbers")),
        "new_numbers": join(_filter_by_tag(cells, "new-numbers")),
        "key": join(_filter_by_tag(cells, "key")),
        # The answer cell as students get it, for exam papers.
        "blank": strip_solution(_join_sources(list(filter(is_answer, cells))), PLACEHOLDER),
    }


def pack_model_answers(source: Path) -> dict[str, dict[str, str]]:
    """Return the model answer of each written question, by question ID and then by language."""
    answers = [
        _join_by_language(_filter_by_tag(cells, MODEL_ANSWER), _join_sources)
        for cells in split_sections(source)[1:]
    ]
    if not any(answers):
        return {}
    return {
        question.id: {key: fill(text, dict(question.names)) for key, text in texts.items()}
        for question, texts in zip(read_key(source).at().questions, answers, strict=True)
        if texts
    }


def read_key(source: Path) -> Key:
    """Return the key of the current `source`, regardless of what was last built."""
    packed = pack_key(source)
    try:
        key = Key(packed)
        key.questions  # noqa: B018
    except Exception as error:  # An author's code may raise anything.
        raise SourceError(f"{source.name}: its key raised {error!r}") from error
    return key


def render_key_files(source: Path, root: Path) -> dict[Path, bytes]:
    """Return what a source's files in `keys/` should hold."""
    if not (key := pack_key(source))["questions"]:
        return {}
    contents = {root / "keys": key, root / "keys" / MODEL_ANSWERS: pack_model_answers(source)}
    texts = {
        directory: json.dumps(part, indent=1, ensure_ascii=False) + "\n"
        for directory, part in contents.items()
        if part
    }
    return {directory / f"{source.stem}.json": text.encode() for directory, text in texts.items()}


def can_have_key(source: Path) -> bool:
    """Return whether `source` is an exercise set, or the opening lesson with its question."""
    return not is_lesson(source) or source.stem == OPENING_LESSON


def is_stale(source: Path, root: Path) -> bool:
    """Return whether the key in `root` differs from `source`, without running either."""
    packed = pack_key(source)
    try:
        built = json.loads((root / "keys" / f"{source.stem}.json").read_bytes())
        return not isinstance(built, dict) or _decompress_files(built) != _decompress_files(packed)
    except FileNotFoundError, ValueError, zlib.error:  # Missing, or invalid JSON, Base64 or zlib.
        return bool(packed["questions"])


def _decompress_files(packed: dict[str, Any]) -> dict[str, Any]:
    """Make keys comparable: another version of zlib may compress the same data differently."""
    files = packed.get("files", {})
    return packed | {"files": {name: zlib.decompress(b64decode(files[name])) for name in files}}
