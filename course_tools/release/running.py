"""Executes a notebook for the outputs that it has not saved: explorers and exercise figures.

It changes the working directory and starts IPython, so it must run in a subprocess.
"""

import os
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any
from unittest.mock import patch

import matplotlib
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from matplotlib import pyplot
from matplotlib.figure import Figure
from traitlets.config import Config

from course_lib.explorers.live.explorer import Explorer
from course_lib.i18n import _
from course_lib.plots.figure import PIXELS_PER_INCH, RENDER_DPI, CourseFigure
from course_tools.rendering.notebook import Cell, Image, RenderedCell, get_image, read_cells
from course_tools.utils.errors import CourseError


def run_notebook(path: Path) -> dict[int, RenderedCell]:
    """Return what each code cell drew, by index. Raise `CourseError` if a lesson's cell fails."""
    matplotlib.use("agg")
    os.chdir(path.parent)
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.reset()
    cells = [(n, cell) for n, cell in enumerate(read_cells(path)) if cell["cell_type"] == "code"]
    is_lesson = any(cell.get("outputs") for _index, cell in cells)
    while is_lesson and cells and not _has_image(cells[-1][1]):
        cells.pop()
    rendered = {}
    for index, cell in cells:
        with capture_output(), _collect_explorers() as explorers:
            # Silently: a lesson has its outputs already, and drawing them again takes long.
            result = shell.run_cell("".join(cell["source"]), silent=True)
        figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
        if not is_lesson:  # Its blank answers may well raise errors.
            rendered[index] = RenderedCell(images=[_render_figure(f) for f in figures if f.axes])
        elif not result.success and not any(o["output_type"] == "error" for o in cell["outputs"]):
            error = result.error_before_exec or result.error_in_exec
            raise CourseError(f"Cell {index + 1} of {path.name} raised {error!r}.")
        elif _has_image(cell):
            standalone = [(e.figure.alt, e.standalone_html() or "") for e in explorers]
            alt_texts = [_create_alt_text(f) for f in figures if not isinstance(f, CourseFigure)]
            rendered[index] = RenderedCell(explorers=standalone, alt_texts=alt_texts)
        pyplot.close("all")
    return rendered


def _create_alt_text(figure: Figure) -> str:
    """Create alt text for a plain matplotlib `figure` from its titles and labels."""
    labels = [figure.get_suptitle()]
    for ax in figure.axes:
        labels.append(ax.get_title())
        if ax.get_xlabel() and ax.get_ylabel():
            axes = _("Horizontal axis: {x}. Vertical axis: {y}")
            labels.append(axes.format(x=ax.get_xlabel(), y=ax.get_ylabel()))
        labels.append(", ".join(ax.get_legend_handles_labels()[1]))
    return ". ".join(filter(None, labels))


def _render_figure(figure: Figure) -> Image:
    figure.savefig(png := BytesIO(), format="png", dpi=RENDER_DPI)
    alt = figure.alt if isinstance(figure, CourseFigure) else _create_alt_text(figure)
    width = round(figure.get_figwidth() * PIXELS_PER_INCH)
    return Image(b64encode(png.getvalue()).decode(), alt, width)


def _has_image(cell: Cell) -> bool:
    return any(map(get_image, cell["outputs"]))


@contextmanager
def _collect_explorers() -> Iterator[list[Explorer]]:
    """Collect new explorers. A cell need not name one or return it, so nothing else holds it."""
    explorers: list[Explorer] = []
    original_init = Explorer.__init__

    def init_and_collect(explorer: Explorer, *args: Any, **kwargs: Any) -> None:
        original_init(explorer, *args, **kwargs)
        explorers.append(explorer)

    with patch.object(Explorer, "__init__", init_and_collect):
        yield explorers
