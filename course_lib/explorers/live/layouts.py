"""An explorer's figure as it was made, or with its panels stacked for a narrow window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from course_lib.explorers.live.frame import SVG_DPI
from course_lib.plots.figure import RENDER_DPI, CourseFigure, encode_png

WIDE, NARROW = "wide", "narrow"
# In inches. At this width, an 11-point label is still 11 px high in 320 px.
_NARROW_WIDTH, _PANEL_HEIGHT, _CAPTION_HEIGHT = 4.4, 2.8, 0.4


def live_figure(alt: str, size: tuple[float, float] = (9, 4)) -> CourseFigure:
    """Make an explorer's figure. It stays out of pyplot, which would show it a second time."""
    figure = CourseFigure(figsize=size, dpi=RENDER_DPI)
    figure.set_layout_engine("none")
    figure.alt = alt
    return figure


@dataclass(frozen=True)
class _Layout:
    inches: tuple[float, float]
    panels: Mapping[Axes, Bbox]
    captions: Mapping[Text, tuple[float, float]]
    background: bytes


class Layouts:
    """Computes each layout on first use, and switches the figure between them."""

    def __init__(
        self, figure: CourseFigure, moving: Sequence[Artist], stacked: Mapping[Axes, float] | None
    ) -> None:
        self._figure, self._moving = figure, moving
        self._stacked = stacked or dict.fromkeys(figure.axes, _PANEL_HEIGHT)
        self._cache: dict[str, _Layout] = {}
        self._current = ""
        for artist in moving:
            artist.set(animated=True, in_layout=False)

    def activate(self, name: str) -> bytes:
        """Arrange the figure for drawing frames, and return the PNG of its static artists."""
        if WIDE not in self._cache:
            self._compute_layout(WIDE)
        if name not in self._cache:
            self._stack_panels()
            self._compute_layout(name)
        layout = self._cache[name]
        if name != self._current:
            self._figure.set_size_inches(layout.inches)
            self._figure.set_dpi(SVG_DPI)
            for ax, box in layout.panels.items():
                ax.set_position(box)
                ax.apply_aspect()
            for caption, position in layout.captions.items():
                caption.set_position(position)
            self._current = name
        return layout.background

    def render_png(self) -> bytes:
        """Return the whole figure in its wide layout, as a PNG."""
        if WIDE in self._cache:
            self.activate(WIDE)
            canvas = self._create_canvas()
            self._draw_static(canvas)
        else:
            canvas = self._compute_layout(WIDE)
        for artist in self._moving:
            artist.draw(canvas.get_renderer())
        return encode_png(canvas)

    def _stack_panels(self) -> None:
        figure, heights = self._figure, list(self._stacked.values())
        figure.set_size_inches(_NARROW_WIDTH, sum(heights) + _CAPTION_HEIGHT * len(figure.texts))
        rows = figure.add_gridspec(len(heights), 1, height_ratios=heights, hspace=0.04)
        for row, ax in enumerate(self._stacked):
            # In a grid of its own, a panel does not take on the margins of the others.
            ax.set_subplotspec(rows[row].subgridspec(1, 1)[0])
            ax.set_in_layout(True)
        for caption in figure.texts:
            caption.set_wrap(True)

    def _compute_layout(self, name: str) -> FigureCanvasAgg:
        figure, canvas = self._figure, self._create_canvas()
        ConstrainedLayoutEngine().execute(figure)
        self._draw_static(canvas)
        captions = [*figure.texts, *(ax.title for ax in figure.axes)]
        self._cache[name] = _Layout(
            (figure.get_figwidth(), figure.get_figheight()),
            {ax: ax.get_position(original=True) for ax in figure.axes},
            {caption: caption.get_position() for caption in captions},
            encode_png(canvas),
        )
        return canvas

    def _create_canvas(self) -> FigureCanvasAgg:
        self._current = ""
        self._figure.set_dpi(RENDER_DPI)
        return FigureCanvasAgg(self._figure)

    def _draw_static(self, canvas: FigureCanvasAgg) -> None:
        # Axes draw their images even when those are animated.
        images = [image for ax in self._figure.axes for image in ax.images if image.get_animated()]
        shown = [image for image in images if image.get_visible()]
        for image in shown:
            image.set_visible(False)
        canvas.draw()
        for image in shown:
            image.set_visible(True)
