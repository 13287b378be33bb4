"""A matplotlib figure that shows itself in a notebook sharply and with alt text."""

from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any, cast

import PIL.Image
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

PIXELS_PER_INCH = 100
# Twice the displayed size stays sharp on dense screens and projectors.
RENDER_DPI = 2 * PIXELS_PER_INCH


class CourseFigure(Figure):
    """A figure with `alt`, its alternative text for screen readers."""

    alt = ""

    @property
    def display_width(self) -> int:
        return round(self.get_figwidth() * PIXELS_PER_INCH)

    def show_png(self, png: bytes, text: str) -> None:
        """Display a rendering of this figure, with `text` as its alt text."""
        from IPython.display import display

        data, width = b64encode(png).decode(), self.display_width
        # JupyterLab ignores the alt text of a plain image, so it gets the picture as HTML.
        html = f'<img alt="{escape(text)}" width="{width}" src="data:image/png;base64,{data}">'
        display(
            {"image/png": data, "text/html": html, "text/plain": text},
            metadata={"image/png": {"width": width, "alt": text}},
            raw=True,
        )

    def _ipython_display_(self) -> None:
        own_canvas, own_dpi = self.canvas, self.dpi
        canvas = FigureCanvasAgg(self)
        self.set_dpi(RENDER_DPI)
        try:
            canvas.draw()
            self.show_png(encode_png(canvas), self.alt)
        finally:
            self.set_dpi(own_dpi)
            self.set_canvas(own_canvas)


def encode_png(canvas: FigureCanvasAgg) -> bytes:
    """Encode what has been drawn on a canvas so far."""
    image = PIL.Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
    image.convert("RGB").save(buffer := BytesIO(), "png", compress_level=2)
    return buffer.getvalue()


def create_figure(alt: str, size: tuple[float, float]) -> CourseFigure:
    """Make a pyplot figure, which a notebook shows when the cell ends."""
    from matplotlib import pyplot

    figure = pyplot.figure(figsize=size, layout="constrained", FigureClass=CourseFigure)
    cast(CourseFigure, figure).alt = alt
    if type(figure.canvas) is FigureCanvasAgg:
        # pyplot redraws its figures after every cell, on a canvas that nobody sees.
        figure.canvas.draw_idle = lambda: None  # type: ignore[method-assign, misc]
    return cast(CourseFigure, figure)


def prepare_axes(
    size: tuple[float, float], title: str, alt: str = "", ax: Axes | None = None, **properties: Any
) -> Axes:
    """Set `title` and `properties` on `ax`, or on a new figure whose alt text is `alt` + title."""
    ax = ax or create_figure(f"{alt} {title}".lstrip(), size).add_subplot()
    ax.set(title=title, **properties)
    return ax
