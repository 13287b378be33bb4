"""Renders a built notebook as one page, with its images embedded."""

import json
import mimetypes
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from markupsafe import Markup

from course_lib.material import material_dir
from course_tools.rendering.prose import highlight_python, render_markdown, split_title
from course_tools.rendering.templating import TEMPLATES, get_unit_title

Cell = dict[str, Any]
_ANSI_COLOR = re.compile(r"\x1b\[[\d;]*m")
_FIGURE_REPR = re.compile(r"<\w*Figure size")


@dataclass(frozen=True)
class Image:
    png: str  # In base64.
    alt: str
    width: int | None = None
    has_controls: bool = False
    interactive_html: str = ""  # Replaces the image where scripts run.


@dataclass(frozen=True)
class Link:
    url: str
    title: str


@dataclass(frozen=True)
class RenderedCell:
    """What running a cell adds to what the notebook has saved."""

    images: Sequence[Image] = ()
    # For each explorer, the prefix of its image's alt text, and its HTML if it needs no kernel.
    explorers: Sequence[tuple[str, str]] = ()
    alt_texts: Sequence[str] = ()  # For the saved images that have no alt text, in order.


def read_cells(path: Path) -> list[Cell]:
    return list(json.loads(path.read_bytes())["cells"])


def render_notebook_page(
    path: PurePosixPath,
    page_urls: Mapping[PurePosixPath, str],
    *,
    material: Path | None = None,
    rendered: Mapping[int, RenderedCell] | None = None,
    navigation: Mapping[str, Link] | None = None,
    browser_url: str = "",
) -> bytes:
    """Render a notebook of `material`, by default ours, in the current language.

    `page_urls` has the URL of each notebook that may be linked to. `rendered` is keyed by cell
    index, and `navigation` by the link's `rel`. `browser_url` is the browser edition's directory.
    """

    def resolve_link(target: str) -> str:
        return page_urls.get(PurePosixPath(posixpath.normpath(path.parent / target)), "")

    file = (material or material_dir()) / path
    cells = read_cells(file)
    blocks: list[tuple[str, Any]] = []
    for index, cell in enumerate(cells):
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            resolve_image = partial(_to_data_url, file, cell)
            html = render_markdown(source, resolve_link=resolve_link, resolve_image=resolve_image)
            blocks.append(("html", html))
        elif cell["cell_type"] == "code" and source.strip():
            blocks.append(("code", highlight_python(source)))
            blocks += _render_outputs(cell, (rendered or {}).get(index, RenderedCell()))
    title = split_title("".join(cells[0]["source"]))[0] if cells else ""
    return TEMPLATES.render_page(
        "notebook.html",
        title=title or get_unit_title(path.stem),
        notebook=path,
        blocks=blocks,
        has_code=any(kind == "code" for kind, _content in blocks),
        navigation=navigation or {},
        browser_url=browser_url,
    )


def _to_data_url(notebook: Path, cell: Cell, source: str) -> str:
    attached = cell.get("attachments", {}).get(source.removeprefix("attachment:"), {})
    for kind, data in attached.items():
        return f"data:{kind};base64,{''.join(data)}"
    kind = mimetypes.guess_type(source)[0] or ""
    if not kind.startswith("image/") or ":" in source:
        return ""
    file = notebook.parent / source
    return f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}" if file.is_file() else ""


def _render_outputs(cell: Cell, rendered: RenderedCell) -> Iterator[tuple[str, Any]]:
    explorers = list(rendered.explorers)
    alt_texts = iter(rendered.alt_texts)
    for output in cell.get("outputs", []):
        if output.get("metadata", {}).get("course_stand_in"):
            continue  # A duplicate of an explorer's image, for a notebook with no kernel.
        data = output.get("data", {})
        text = "".join(data.get("text/plain") or output.get("text", ""))
        if image := get_image(output):
            if match := next((e for e in explorers if image.alt.startswith(e[0])), None):
                explorers.remove(match)
                image = replace(image, has_controls=True, interactive_html=Markup(match[1]))
            yield "image", replace(image, alt=image.alt or next(alt_texts, ""))
        elif "text/html" in data:
            yield "output", Markup("".join(data["text/html"]))
        elif "text/markdown" in data or "text/latex" in data:
            yield (
                "output",
                render_markdown("".join(data.get("text/markdown") or data["text/latex"])),
            )
        elif output["output_type"] == "error":
            yield "text", f"{output['ename']}: {output['evalue']}"
        elif text.strip():
            yield "text", _ANSI_COLOR.sub("", text)
    yield from (("image", image) for image in rendered.images)


def get_image(output: dict[str, Any]) -> Image | None:
    """Return the image in a cell's output, if there is one."""
    if "image/png" not in output.get("data", {}):
        return None
    text = "".join(output["data"].get("text/plain", ""))
    metadata = output.get("metadata", {}).get("image/png", {})
    alt = metadata.get("alt") or ("" if _FIGURE_REPR.match(text) else text)
    png = "".join(output["data"]["image/png"]).strip()
    return Image(png, alt, metadata.get("width"))
