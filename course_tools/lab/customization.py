"""Applying a class folder's points and new lessons to built notebooks and keys.

This happens when they are copied, so a change to course.toml makes no built file stale.
"""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from course_lib.i18n import _
from course_tools.syllabus import format_points, format_summary, read_title
from course_tools.utils.notebooks import fingerprint_sources

_QUESTION_HEADING = re.compile(r"\A(## (\d+\.\d+) · .*) \([^()\n]*\)$", re.MULTILINE)


def set_key_points(content: bytes, points: Mapping[str, float]) -> bytes:
    """Return the packed key `content` with `points`, by question ID."""
    return _encode_json(json.loads(content) | {"points": dict(points)}) if points else content


def set_notebook_points(content: bytes, points: Mapping[str, float]) -> bytes:
    """Return the exercise notebook `content` with `points` in its headings, total and metadata."""
    notebook = _parse_notebook(content)
    built_points, new_points, question_id = [], [], ""
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown" and (heading := _QUESTION_HEADING.match(cell["source"])):
            question_id = heading[2]
            if question_id in points:
                body = cell["source"][heading.end() :]
                cell["source"] = f"{heading[1]} ({format_points(points[question_id])}){body}"
        elif (grading := cell["metadata"].get("nbgrader", {})).get("grade"):
            built_points.append(grading["points"])
            grading["points"] = points.get(question_id, grading["points"])
            new_points.append(grading["points"])
    old, new = (format_summary(len(values), sum(values)) for values in (built_points, new_points))
    notebook["cells"][0]["source"] = notebook["cells"][0]["source"].replace(old, new)
    return _serialize_notebook(notebook)


def add_contents(content: bytes, lessons: Sequence[Path]) -> bytes:
    """Return the opening lesson `content` with a link to each of `lessons` that it lacks."""
    if not (lessons := [path for path in lessons if f"]({path.name})".encode() not in content]):
        return content
    notebook = _parse_notebook(content)
    cells = notebook["cells"]
    links = [f"- [{read_title(path)}]({path.name})" for path in lessons]
    cell = {
        "cell_type": "markdown",
        "id": "class-lessons",
        "metadata": {"slideshow": {"slide_type": "slide"}},
        "source": "\n".join(["## " + _("Lessons from your instructor"), "", *links]),
    }
    # The contents are the tables whose rows link to notebooks.
    tables = [n for n, old in enumerate(cells) if re.search(r"\|.*\.ipynb\)", old["source"])]
    cells.insert(max(tables, default=len(cells)) + 1, cell)
    return _serialize_notebook(notebook)


def _parse_notebook(content: bytes) -> dict[str, Any]:
    notebook: dict[str, Any] = json.loads(content)
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    return notebook


def _serialize_notebook(notebook: dict[str, Any]) -> bytes:
    """Update the fingerprint too, so that the grader recognizes an unmodified copy."""
    sources = (cell["source"] for cell in notebook["cells"])
    notebook["metadata"].setdefault("course", {})["built"] = fingerprint_sources(sources)
    return _encode_json(notebook)


def _encode_json(document: dict[str, Any]) -> bytes:
    return f"{json.dumps(document, indent=1, ensure_ascii=False)}\n".encode()
