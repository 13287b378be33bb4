"""Render an explorer's moving artists as one small SVG."""

import re
from collections.abc import Iterable
from html import escape
from io import StringIO
from typing import Any
from uuid import uuid4

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_hex, to_rgba
from matplotlib.font_manager import weight_dict
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from course_lib.plots.figure import CourseFigure
from course_lib.plots.style import FONTS, HALO

SVG_DPI = 72
_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
# The renderer's <style> would restyle the whole page on every frame. Its rules go on the root.
_PREAMBLE = re.compile(r"\A.*?</style>\s*</defs>", re.DOTALL)
_ROOT_STYLE = "display:block;width:100%;stroke-linejoin:round;stroke-linecap:butt;white-space:pre"
_HANGUL = re.compile("[가-힣]")
# The renderer writes millionths of a point, and a line for each.
_PATH, _EXCESS_DIGITS = re.compile(r' d="[^"]*"'), re.compile(r"(?<=\.\d\d)\d+|\n")
_MIN_BATCHED_MARKERS = 4
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_ASCENT, _DESCENT, _LINE_HEIGHT = 0.76, 0.22, 1.2
_PLAIN_TEXT = Text()


class _Renderer(RendererSVG):
    """Minimizes the element count: groups only for a gid, and one polyline for many markers."""

    group_ids: list[str | None]

    def open_group(self, s: str, gid: str | None = None) -> None:
        self.group_ids.append(gid)
        if gid:
            self.writer.start("g", id=gid)

    def close_group(self, s: str) -> None:
        if self.group_ids.pop():
            self.writer.end("g")

    def draw_markers(
        self,
        gc: Any,
        marker_path: Any,
        marker_trans: Any,
        path: Any,
        trans: Any,
        rgbFace: Any = None,
    ) -> None:
        if len(path) < _MIN_BATCHED_MARKERS:
            return super().draw_markers(gc, marker_path, marker_trans, path, trans, rgbFace)
        points = trans.transform(path.vertices)
        points = points[np.isfinite(points).all(axis=1)]
        if (clip := gc.get_clip_rectangle()) is not None:
            points = points[((clip.min <= points + 0.5) & (points - 0.5 <= clip.max)).all(axis=1)]
        (unclipped := self.new_gc()).copy_properties(gc)
        unclipped.set_clip_rectangle(None)
        unclipped.set_clip_path(None)
        name = f"m{uuid4().hex[:10]}"
        self.writer.start("marker", id=name, markerUnits="userSpaceOnUse", overflow="visible")
        # `draw_path` counts from the bottom of the page, and a marker from its own centre.
        self.draw_path(
            unclipped, marker_path, marker_trans + Affine2D().translate(0, self.height), rgbFace
        )
        self.writer.end("marker")
        coordinates = " ".join(f"{x:.1f},{self.height - y:.1f}" for x, y in points.tolist())
        self.writer.element("polyline", points=coordinates, style=f"fill:none;marker:url(#{name})")
        return None


def _render_label(text: Text, page_height: float) -> str:
    """Leave a label's layout to the browser: matplotlib's takes longer than all other marks."""
    x, y = text.get_transform().transform(text.get_position())
    y = page_height - y
    size = float(text.get_fontsize())
    lines = text.get_text().split("\n")
    extra = _LINE_HEIGHT * (len(lines) - 1)
    first_baseline = {
        "top": _ASCENT,
        "bottom": -_DESCENT - extra,
        "baseline": -extra,
        "center": (_ASCENT - _DESCENT - extra) / 2,
        "center_baseline": (_ASCENT - extra) / 2,
    }[text.get_verticalalignment()]
    weight, color = text.get_fontweight(), to_rgba(text.get_color(), text.get_alpha())
    attributes = (
        f'font-size="{size:g}" font-weight="{weight_dict.get(str(weight), weight)}" '
        f'fill="{to_hex(color)}" text-anchor="{_ANCHORS[text.get_horizontalalignment()]}"'
    )
    if gid := text.get_gid():
        attributes += f' id="{escape(gid)}"'
    if text.get_fontstyle() != "normal":
        attributes += f' font-style="{text.get_fontstyle()}"'
    if color[3] < 1:
        attributes += f' opacity="{color[3]:g}"'
    if text.get_path_effects():
        attributes += ' stroke="white" stroke-width="3" paint-order="stroke"'
    return "".join(
        f'<text x="{x:.1f}" y="{y + size * (first_baseline + row * _LINE_HEIGHT):.1f}" '
        f"{attributes}>{escape(line)}</text>"
        for row, line in enumerate(lines)
    )


def is_plain_label(artist: Artist) -> bool:
    """Return whether `_render_label` can write this artist as matplotlib would."""
    return (
        type(artist) is Text
        and artist.get_fontfamily() == FONTS
        and (artist.get_path_effects() or HALO) == HALO
        and not (artist.get_rotation() or artist.get_bbox_patch() or artist.get_wrap())
        and not (artist.get_parse_math() or artist.get_usetex())
        and not (artist.get_clip_on() and artist.get_clip_box())
        and ("\n" not in artist.get_text() or _lines_are_plain(artist))
    )


def _lines_are_plain(text: Text) -> bool:
    # matplotlib has no getter for either of these.
    settings, defaults = vars(text), vars(_PLAIN_TEXT)
    return all(settings[name] == defaults[name] for name in ("_linespacing", "_multialignment"))


def get_transforms(figure: CourseFigure, artists: Iterable[Artist]) -> dict[str, Any]:
    """Return, by gid, the affine matrix from each artist's data to the SVG's coordinates."""
    flip = Affine2D().scale(1, -1).translate(0, figure.bbox.height)
    return {
        gid: (artist.get_transform() + flip).get_matrix()[:2].T.ravel().tolist()
        for artist in artists
        if (gid := artist.get_gid())
    }


def render_svg(figure: CourseFigure, artists: Iterable[Artist]) -> str:
    """Draw `artists` alone, labels on top. The figure must be at `SVG_DPI`."""
    width, height = figure.bbox.size
    renderer = _Renderer(width, height, buffer := StringIO(), metadata=_NO_METADATA)
    labels, renderer.group_ids = [], []
    for artist in artists:
        if not (isinstance(artist, Text) and is_plain_label(artist)):
            artist.draw(renderer)
        elif artist.get_visible() and artist.get_text():
            labels.append(_render_label(artist, height))
    renderer.finalize()
    body = _PREAMBLE.sub("", buffer.getvalue()).rpartition("</svg>")[0]
    # With `white-space:pre` for the labels, the renderer's indentation would be kept as well.
    body = re.sub(r">\s+<", "><", body)
    body = _PATH.sub(lambda path: _EXCESS_DIGITS.sub("", path[0]), body)
    label_markup = "".join(labels)
    # Chromium leaves boxes in the first text that needs a web font named only as a fallback.
    fonts = ",".join(map(repr, FONTS[:: -1 if _HANGUL.search(label_markup) else 1]))
    attributes = f"{_ROOT_STYLE};font-family:{fonts},Verdana,sans-serif"
    return (
        f'<svg viewBox="0 0 {width:g} {height:g}" style="{attributes}">{body}{label_markup}</svg>'
    )
