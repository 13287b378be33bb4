"""From the click to a result, against stock JupyterLite: `python -m benchmarks.browser_edition`.

Both sites have the same notebook, extensions and Pyodide, on a local server that compresses and
caches like GitHub Pages. The baseline starts with a `%pip install` cell, which leaves out SciPy,
scikit-learn and pandas. Cells are run as soon as the page accepts them.
"""

import subprocess
import sys
from collections.abc import Generator
from pathlib import Path, PurePosixPath
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Annotated, Literal

import typer
from jupyterlite_pyodide_kernel.addons.piplite import write_wheel_index
from nbformat import v4
from playwright.sync_api import BrowserContext, Page, sync_playwright
from rich.console import Console
from rich.table import Table

from course_lib.material import material_dir
from course_tools.authoring.build import serialize_notebook
from course_tools.release.browser.edition import create_browser_edition
from course_tools.release.browser.jupyterlite import build_jupyterlite, read_directory
from course_tools.release.packages import build_wheel, read_library_files
from course_tools.release.selection import (
    read_keys_and_data,
    read_student_notebook,
)
from course_tools.release.website import get_page_filename, write_site
from course_tools.utils.files import write_files
from tests.release.browser.site_driver import CHROMIUM_OPTIONS, NotebookPage, StaticServer

# The notebook, text in the last cell to run, and the element that this cell shows.
TARGETS = {
    "figure": ("notebooks/02_precision_recall.ipynb", "explore_", ".course-explorer"),
    "check": ("exercises/02_precision_recall.ipynb", 'check("02.1"', "[role=status]"),
}
WIDGET_PACKAGES = "anywidget", "comm", "ipywidgets", "psygnal"
SLIDER_STEPS = 10


def write_baseline(directory: Path, path: PurePosixPath, pyodide: Path) -> None:
    material = material_dir()
    library = read_library_files("en") | read_keys_and_data(material, [path])
    wheel_name, wheel = build_wheel(library, {"dependencies": [], "requires-python": ">=3.13"})
    options = "--quiet --no-deps --only-binary :all: --python-version 3.14 --platform any --dest"
    wheels = directory.with_name("wheels")
    subprocess.run(
        [sys.executable, "-m", "pip", "download", *options.split(), wheels, *WIDGET_PACKAGES],
        check=True,
    )
    (wheels / wheel_name).write_bytes(wheel)
    write_wheel_index(wheels)
    names = " ".join([*WIDGET_PACKAGES, "classifier-course"])
    notebook = read_student_notebook(material, path)
    install = f"%pip install -q matplotlib typing-extensions\n%pip install -q --no-deps {names}"
    notebook.cells.insert(1, v4.new_code_cell(install))
    settings = {
        "pyodideUrl": "./pyodide/pyodide.mjs",
        "pipliteUrls": ["/wheels/all.json"],
        "disablePyPIFallback": True,
    }
    site = build_jupyterlite({path: serialize_notebook(notebook)}, "en", settings)
    site |= {"pyodide" / name: content for name, content in read_directory(pyodide).items()}
    write_files(
        {name: content for name, content in site.items() if name.suffix != ".otf"}, directory
    )


def measure_click(page: Page, server: StaticServer, url: str, target: str) -> tuple[str, str]:
    """Return the seconds and megabytes from opening `url` to the result of `target`."""
    _path, cell_text, selector = TARGETS[target]
    server.sent_bytes, start = 0, perf_counter()
    page.goto(url, wait_until="commit")
    NotebookPage(page).wait_until_open().run_through(cell_text).locator(selector).wait_for()
    return f"{perf_counter() - start:.1f}", f"{server.sent_bytes / 1e6:.1f}"


def measure_slider_ms(page: Page) -> float:
    """Return the median time from a key press to its painted frame, for frames already seen."""
    page.evaluate(Path(__file__).with_name("stopwatch.js").read_text())
    page.locator(".course-explorer").get_by_role("slider").first.focus()
    durations = []
    for key in ["ArrowRight"] * SLIDER_STEPS + ["ArrowLeft"] * SLIDER_STEPS:
        page.evaluate("stopwatch.arm()")
        page.wait_for_timeout(70)
        page.keyboard.press(key)
        durations.append(page.evaluate("stopwatch.step"))
    return median(durations[SLIDER_STEPS:])


def create_profiles(directory: Path) -> Generator[BrowserContext]:
    """Yield new browser profiles with a disk cache, closing each when the next is asked for."""
    with sync_playwright() as playwright:
        for index in range(3):
            profile = directory / str(index)
            with playwright.chromium.launch_persistent_context(profile, **CHROMIUM_OPTIONS) as each:
                yield each


def main(
    pyodide: Annotated[Path, typer.Argument(envvar="COURSE_TEST_PYODIDE")],
    target: Literal["figure", "check"] = "figure",
    megabits_per_second: float = 20,
) -> None:
    path = PurePosixPath(TARGETS[target][0])
    table = Table("site", "cache", "seconds", "MB", title=f"From the click to the first {target}")
    with TemporaryDirectory() as name, StaticServer(name, is_like_github_pages=True) as server:
        directory = Path(name)
        write_baseline(directory / "stock", path, pyodide)
        edition = create_browser_edition(material_dir(), "en", [path], (), pyodide)
        write_site(directory / "course", "en", [path], None, edition.files)
        server.compress_files()
        server.bits_per_second = megabits_per_second * 1e6
        roots = {"stock": f"{server.url}/stock", "course": f"{server.url}/course/en/run"}

        def add_row(page: Page, site: str, cache: str) -> None:
            url = f"{roots[site]}/notebooks/index.html?path={path}"
            table.add_row(site, cache, *measure_click(page, server, url, target))

        profiles = create_profiles(directory / "profiles")
        for site in roots:
            page = next(profiles).new_page()
            add_row(page, site, "cold")
            page.wait_for_timeout(3000)  # Lets the browser write its caches.
            page.goto("about:blank")
            add_row(page, site, "warm")
        if target == "figure":
            table.caption = f"Slider, cached frames: {measure_slider_ms(page):.1f} ms"
        page = next(profiles).new_page()
        page.goto(f"{server.url}/course/en/{get_page_filename(path)}")
        page.wait_for_load_state("networkidle", timeout=0)
        add_row(page, "course", "cold, after reading the page")
        profiles.close()
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
