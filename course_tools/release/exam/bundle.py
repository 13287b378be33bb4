"""What every student needs beside a paper: the library's figures, without its questions."""

import ast
from collections.abc import Container, Sequence
from io import BytesIO
from pathlib import PurePosixPath

from babel.messages.mofile import read_mo, write_mo

from course_lib.i18n import _
from course_tools.release.packages import (
    PROJECT_FILE,
    list_requirements,
    read_code_files,
    read_library_files,
    render_project_file,
)
from course_tools.utils.files import Files

_GRADING_PACKAGES = ("course_lib/questions", "course_lib/probe")


def read_exam_library(language: str) -> Files:
    files = {
        path: content
        for path, content in read_library_files(language).items()
        if not any(map(path.is_relative_to, _GRADING_PACKAGES))
    }
    catalogs = {path: content for path, content in files.items() if path.suffix == ".mo"}
    used = {
        node.value
        for path, content in files.items()
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(content))
        if isinstance(node, ast.Constant)
    }
    return files | {path: _filter_catalog(used, content) for path, content in catalogs.items()}


def _filter_catalog(used: Container[object], compiled: bytes) -> bytes:
    """Keep only the `used` messages: the others include the names of mistakes, and advice."""
    catalog = read_mo(BytesIO(compiled))
    for message in list(catalog):
        if message.id and (message.id[0] if message.pluralizable else message.id) not in used:
            catalog.delete(message.id)
    write_mo(buffer := BytesIO(), catalog)
    return buffer.getvalue()


def create_exam_project(data: Files, language: str, packages: Sequence[str]) -> Files:
    """Return a project that opens JupyterLab with what a paper imports and reads."""
    files = data | read_exam_library(language) | read_code_files("course_tools/lab/extensions")
    requirements = list_requirements(language, "notebook", "lab", packages=packages)
    project = {"dependencies": [*map(str, requirements)]}
    return files | {
        PROJECT_FILE: render_project_file(files, project, for_lab=True),
        PurePosixPath("README.md"): _format_readme().encode(),
    }


def _format_readme() -> str:
    paragraphs = [
        "# " + _("Opening your exam paper"),
        _(
            "Put your paper, the .ipynb file with your name, in this folder. Open a terminal "
            "here, and type these lines. On Windows, type `py` for `python3`."
        ),
        "    python3 -m pip install uv\n    python3 -m uv run jupyter lab",
        _(
            "The first time, this needs the internet, so try it before the exam. In JupyterLab, "
            "double-click your paper. When you have finished, save it and hand in that file."
        ),
    ]
    return "\n\n".join(paragraphs) + "\n"
