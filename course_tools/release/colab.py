"""A release for Google Colab: notebooks that start with a set-up cell, and one light wheel."""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import quote, urlsplit

from nbformat import NotebookNode, v4
from packaging.requirements import Requirement

from course_lib.i18n import _, using_language
from course_lib.material import material_dir
from course_tools.authoring.build import serialize_notebook
from course_tools.lab.materials import Notebooks
from course_tools.release.packages import (
    build_wheel,
    list_requirements,
    read_library_files,
)
from course_tools.release.selection import (
    read_keys_and_data,
    read_student_notebook,
)
from course_tools.syllabus import read_project
from course_tools.utils.data_files import find_references
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files
from course_tools.utils.notebooks import fingerprint_sources

_NOTEBOOK_LINK = re.compile(r"\[([^\]]*)\]\([^):]+\.ipynb(?:#[^)]*)?\)")
# Where the course is installed, as it is in the grader, the cell does nothing.
_SETUP_CELL = """\
#@title {title}
import importlib.util

if not importlib.util.find_spec("course_lib"):
{steps}
    importlib.invalidate_caches()"""
_INSTALL_FROM_URL = "    %pip install --quiet {url}"
# A browser renames a second download to "NAME (1).whl", which pip would refuse.
_INSTALL_FROM_UPLOAD = """\
    from pathlib import Path

    wheel = Path("{wheel}")
    wheel = next(filter(Path.exists, [wheel, ".." / wheel, "../.." / wheel]), wheel)
    if not wheel.exists():
        from google.colab import files

        print({request!r})
        for name, content in files.upload().items():
            if name.startswith(wheel.stem):
                wheel.write_bytes(content)
    assert wheel.exists(), {error_message!r}
    %pip install --quiet {{wheel}}"""
_COPY_FILES = """
    import os, shutil
    from course_lib.material import material_dir

    for name in {names!r}:
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        if not os.path.exists(name):
            shutil.copy(os.path.normpath(material_dir() / {directory!r} / name), name)"""


def create_colab_release(
    root: Path,
    language: str,
    notebooks: Notebooks,
    url: str | None = None,
    packages: Sequence[str] = (),
) -> Files:
    """Return the files for Colab. `url` is where they will be published, if anywhere."""
    wheel_files = read_keys_and_data(root, notebooks) | read_library_files(language)
    wheel, content = build_notebook_wheel(wheel_files, language, packages)
    with using_language(language):
        files = {
            PurePosixPath(wheel): content,
            PurePosixPath("README.md"): _format_readme(wheel, url).encode(),
        }
        for path in notebooks:
            names, is_exercise = list(find_references(root, path)), path.parts[0] == "exercises"
            setup_code = format_setup_code(wheel, url, names, str(path.parent))
            notebook = adapt_for_colab(
                read_student_notebook(root, path), setup_code, is_handed_in=is_exercise
            )
            sources = (cell.source for cell in notebook.cells)
            notebook.metadata["course"]["built"] = fingerprint_sources(sources)
            files[path] = serialize_notebook(notebook)
    return files


def build_notebook_wheel(
    files: Files, language: str, packages: Sequence[str] = ()
) -> tuple[str, bytes]:
    """Build a wheel of `files`, whose version is a hash of its inputs."""
    digest = sha256(repr([*sorted(files.items()), *packages]).encode()).hexdigest()
    course_project = read_project(material_dir())
    project = {
        "version": f"{course_project['project']['version']}.post{int(digest, 16) % 10**6}",
        "requires-python": course_project["tool"]["course"]["notebook-python"],
        "dependencies": [
            *map(_strip_upper_bound, list_requirements(language, "notebook")),
            *packages,
        ],
    }
    return build_wheel(files, project)


def _strip_upper_bound(requirement: Requirement) -> str:
    """Drop the upper bound: once Colab exceeds it, a downgrade would break its runtime."""
    bounds = ",".join(str(bound) for bound in requirement.specifier if bound.operator != "<")
    marker = f"; {requirement.marker}" if requirement.marker else ""
    return f"{requirement.name}{bounds}{marker}"


def adapt_for_colab(notebook: NotebookNode, setup_code: str, *, is_handed_in: bool) -> NotebookNode:
    """Put the set-up in the first code cell. Colab opens one file, so links become plain text."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _NOTEBOOK_LINK.sub(r"\1", cell.source)
    # The first code cell of an edition sets its language.
    first = next((cell for cell in notebook.cells if cell.cell_type == "code"), None)
    if first:
        first.source = f"{setup_code}\n\n{first.source}"
        first.metadata["cellView"] = "form"  # Colab shows only its title.
    if is_handed_in:
        notebook.cells.append(v4.new_markdown_cell(_format_submission_steps(), id="colab-hand-in"))
    return notebook


def _validate_url(url: str) -> None:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        problem = _(
            "{url!r} is not the address of a folder, such as https://example.org/week1. A sharing "
            "link does not work: leave out --url, and students upload the wheel."
        )
        raise CourseError(problem.format(url=url))


def format_setup_code(wheel: str, url: str | None, names: list[str], directory: str) -> str:
    """Return code that installs `wheel`, and copies the files `names` from its `directory`."""
    if url is not None:
        _validate_url(url)
        # Quoting leaves nothing that a shell or IPython would expand.
        steps = _INSTALL_FROM_URL.format(url=quote(f"{url.rstrip('/')}/{wheel}", safe=":/%@"))
    else:
        steps = _INSTALL_FROM_UPLOAD.format(
            wheel=wheel,
            request=_("Choose this file, from your instructor: {wheel}").format(wheel=wheel),
            error_message=_("Run this cell again, and choose {wheel}").format(wheel=wheel),
        )
    title = _("Set-up: run this cell first, each time Colab connects")
    copy_code = _COPY_FILES.format(names=names, directory=directory) if names else ""
    return _SETUP_CELL.format(title=title, steps=steps) + copy_code


def _format_submission_steps() -> str:
    return _(
        "**In Colab**, restart with **Runtime → Restart session and run all**. To hand in, choose "
        "**File → Download → Download .ipynb**, and send that file."
    )


def _format_readme(wheel: str, url: str | None) -> str:
    upload = _("When it asks for a file, choose `{wheel}`.").format(wheel=wheel)
    steps = [
        _("Open https://colab.research.google.com and choose **File → Upload notebook**."),
        _("Choose a lesson from `notebooks`, or its exercises from `exercises`."),
        _("Run the set-up cell at the top.") + ("" if url else f" {upload}"),
        _(
            "Colab saves your notebook in your Google Drive. If you opened it from a link, first "
            "choose **File → Save a copy in Drive**."
        ),
    ]
    numbered = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    title = "# " + _("Evaluating classifiers")
    return f"{title}\n\n{numbered}\n\n{_format_submission_steps()}\n"
