"""Each lesson's Run All against a baseline notebook: `python -m benchmarks.lessons`.

The baseline has the lesson's import statements, and draws a line with pyplot once for each of
the lesson's figures and explorers. The clock runs from the first cell's start to the last one's
end, in a kernel that is already up. "Again" is a second Run All, with nothing left to import.
"""

import ast
from copy import deepcopy
from datetime import datetime

import numpy as np
import typer
from nbclient import NotebookClient
from nbformat import NotebookNode, v4
from rich.console import Console
from rich.table import Table

from course_lib.material import material_dir
from course_tools.authoring.build import list_targets
from course_tools.authoring.sources import METADATA


def _run_twice(sources: list[str]) -> list[list[NotebookNode]]:
    cells = [v4.new_code_cell(source) for source in sources * 2]
    notebook = v4.new_notebook(cells=cells, metadata=deepcopy(METADATA))
    NotebookClient(
        notebook, store_widget_state=False, extra_arguments=["--log-level=ERROR"]
    ).execute()
    return [notebook.cells[: len(sources)], notebook.cells[len(sources) :]]


def _get_duration(cells: list[NotebookNode]) -> float:
    start = datetime.fromisoformat(cells[0].metadata.execution["iopub.status.busy"])
    end = datetime.fromisoformat(cells[-1].metadata.execution["iopub.status.idle"])
    return (end - start).total_seconds()


def _count_figures(cells: list[NotebookNode]) -> int:
    return sum("image/png" in output.get("data", {}) for cell in cells for output in cell.outputs)


def _create_baseline(sources: list[str], figures: int) -> list[str]:
    statements = ast.parse("\n".join(sources)).body
    imports = [ast.unparse(s) for s in statements if isinstance(s, ast.Import | ast.ImportFrom)]
    first_cell = "\n".join([*imports, "import matplotlib.pyplot as plt"])
    return [first_cell, *["plt.plot([0, 1, 4, 9]);"] * figures]


def main(lang: str = "en", repeats: int = 1, only: str = "") -> None:
    table = Table("lesson", "figures", "Run All, s", "× baseline", "again, s", "× baseline")
    for target in list_targets(material_dir(), [f"lessons/{only}"]):
        cells = target.render().cells if target.language == lang else []
        if sources := [cell.source for cell in cells if cell.cell_type == "code"]:
            seconds = []
            for _repeat in range(repeats):
                lesson = _run_twice(sources)
                figures = _count_figures(lesson[0])
                runs = lesson, _run_twice(_create_baseline(sources, figures))
                seconds.append([[_get_duration(cells) for cells in run] for run in runs])
            ours, baseline = np.median(seconds, axis=0)
            columns = [(f"{a:.2f}", f"{a / b:.2f}") for a, b in zip(ours, baseline, strict=True)]
            table.add_row(target.source.stem, str(figures), *columns[0], *columns[1])
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
