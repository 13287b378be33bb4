"""The static site of `course release --html` and `--browser`: a directory for each language."""

import os
from collections.abc import Collection, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from course_lib.i18n import LANGUAGES, _, using_language
from course_lib.material import material_dir
from course_tools.release.running import run_notebook
from course_tools.rendering.notebook import Link, RenderedCell, render_notebook_page
from course_tools.rendering.templating import TEMPLATES, get_unit_title
from course_tools.utils.errors import CourseError
from course_tools.utils.files import Files, write_files, write_if_changed

INDEX = "index.html"
BROWSER_DIRECTORY = "run"
MAX_PROCESSES = 4
_GENERATOR_TAG = b'<meta name="generator" content="course release">'


def write_site(
    output_path: Path,
    language: str,
    notebooks: Sequence[PurePosixPath],
    material: Path | None = None,
    browser_files: Files | None = None,
) -> Path:
    """Write a page for each notebook of `material`, by default ours, and return what to open.

    `output_path` is a new zip, or a directory that may hold the other language already.
    With `browser_files`, the browser edition, each page that has code links to its notebook.
    """
    is_zip = output_path.suffix.lower() == ".zip"
    target = output_path if is_zip else output_path / language
    if os.path.lexists(target):
        raise CourseError(
            _("{out} exists already. Remove it, or choose another --out.").format(out=target)
        )
    if not is_zip:
        output_path.mkdir(parents=True, exist_ok=True)  # Fails early for an invalid --out.
    with using_language(language):
        pages = _render_pages(notebooks, material or material_dir(), bool(browser_files))
    files = {BROWSER_DIRECTORY / path: content for path, content in (browser_files or {}).items()}
    write_files(files | {PurePosixPath(name): page for name, page in pages.items()}, target)
    if is_zip:
        return output_path
    front = output_path / INDEX
    if not os.path.lexists(front) or _GENERATOR_TAG in front.read_bytes():
        present = [code for code in LANGUAGES if (output_path / code / INDEX).is_file()]
        write_if_changed(front, _render_front_page(present))
    return target / INDEX


def _is_exercise(path: PurePosixPath) -> bool:
    return path.parts[0] == "exercises"


def get_page_filename(path: PurePosixPath) -> str:
    return f"{path.stem}_exercises.html" if _is_exercise(path) else f"{path.stem}.html"


def _create_link(path: PurePosixPath) -> Link:
    title = get_unit_title(path.stem)
    if _is_exercise(path):
        title += " · " + _("Exercises")
    return Link(quote(get_page_filename(path)), title)


def _run_notebooks(notebooks: Sequence[Path]) -> list[dict[int, RenderedCell]]:
    processes = min(os.cpu_count() or 1, MAX_PROCESSES)
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        return list(pool.map(run_notebook, notebooks))


def _render_pages(
    notebooks: Collection[PurePosixPath], material: Path, can_run: bool
) -> dict[str, bytes]:
    order = sorted(notebooks, key=lambda path: (path.stem, _is_exercise(path)))
    links = [_create_link(path) for path in order]
    page_urls = {path: link.url for path, link in zip(order, links, strict=True)}
    pages = {}
    units: dict[str, list[Link]] = {}
    runs = _run_notebooks([material / path for path in order])
    for index, (path, rendered) in enumerate(zip(order, runs, strict=True)):
        navigation = {"prev": links[index - 1]} if index else {}
        navigation["index"] = Link(INDEX, _("Contents"))
        if index + 1 < len(order):
            navigation["next"] = links[index + 1]
        pages[get_page_filename(path)] = render_notebook_page(
            path,
            page_urls,
            material=material,
            rendered=rendered,
            navigation=navigation,
            browser_url=BROWSER_DIRECTORY if can_run else "",
        )
        units.setdefault(path.stem, []).append(links[index])
    return pages | {INDEX: TEMPLATES.render_page("contents.html", units=units, can_run=can_run)}


def _render_front_page(languages: Sequence[str]) -> bytes:
    editions = {}
    for language in languages:
        with using_language(language):
            editions[language] = _("Evaluating classifiers"), _("English edition")
    with using_language(languages[0]):
        return TEMPLATES.render_page("editions.html", editions=editions)
