"""Running a notebook in a directory that contains only what students get."""

import re
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from traitlets.config import Config

from course_lib.explorers.live.page import FALLBACK_KEY
from course_lib.i18n import _
from course_tools.authoring.sources import FIELD, SourceError, get_line, get_tags, read_source
from course_tools.authoring.structure import find_answer_cells
from course_tools.utils.files import Files, write_if_changed

_WIDGET_MIME_TYPE = "application/vnd.jupyter.widget-view+json"
_RIGHT_SIGN = "✓"


def execute_notebook(
    notebook: NotebookNode, source: Path, files: Files, working_directory: PurePosixPath
) -> None:
    """Run `notebook` among `files`. Raise `SourceError` if a cell or a solution's check fails."""
    metadata = notebook.metadata.copy()
    with TemporaryDirectory(ignore_cleanup_errors=True) as root:
        Path(root, working_directory).mkdir(parents=True)
        for path, content in files.items():
            write_if_changed(Path(root, path), content)
        client = NotebookClient(
            notebook,
            config=Config({"KernelManager": {"transport_encryption": "auto"}}),
            allow_errors=True,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            resources={"metadata": {"path": str(Path(root, working_directory))}},
            on_cell_executed=lambda cell, **_details: _validate_outputs(cell, notebook, source),
        )
        try:
            client.execute()
        except DeadKernelError:
            raise SourceError(f"{source}: " + _("The kernel crashed while it ran.")) from None
    notebook.metadata = metadata
    for cell in notebook.cells:
        if cell.cell_type == "code":
            # The hidden image that follows an explorer's widget duplicates the widget's own.
            cell.outputs = [
                out for out in cell.outputs if FALLBACK_KEY not in out.get("metadata", {})
            ]
            for data in (out.data for out in cell.outputs if "image/png" in out.get("data", {})):
                data.pop(_WIDGET_MIME_TYPE, None)  # Without its kernel, it would show an error.
                data.pop("text/html", None)  # The same image again; GitHub shows the PNG.


def _validate_outputs(cell: NotebookNode, notebook: NotebookNode, source: Path) -> None:
    errors = [output for output in cell.outputs if output.output_type == "error"]
    texts = [output.get("data", {}).get("text/plain", "") for output in cell.outputs]
    is_graded_check = cell.id.startswith("check-") and cell.metadata["nbgrader"]["grade"]
    if errors and "raises-exception" not in get_tags(cell):
        problem = f"{errors[0].ename}: {errors[0].evalue}"
        if errors[0].ename == "FileNotFoundError":
            problem += " " + _('Students get only the files that a notebook names, as "data/NAME".')
    elif is_graded_check and not any(text.startswith(_RIGHT_SIGN) for text in texts):
        problem = "\n".join([_("This solution does not pass its own check:"), *texts])
    else:
        return
    raise SourceError.at_line(source, _find_line(cell, notebook, source), problem)


def _find_line(cell: NotebookNode, notebook: NotebookNode, source: Path) -> int:
    """Return the line of the source cell from which `cell` was generated."""
    prefix, _separator, _question = cell.id.partition("-")
    if prefix in ("answer", "check"):
        ids = [other.id for other in notebook.cells if other.id.startswith(f"{prefix}-")]
        return get_line(find_answer_cells(source)[ids.index(cell.id)])
    for candidate in read_source(source):
        pattern = ".*".join(map(re.escape, FIELD.split(candidate.source)))
        if re.fullmatch(pattern, cell.source, re.DOTALL):
            return get_line(candidate)
    return 1
