"""What a notebook receives for a figure, and how often it is drawn."""

from base64 import b64decode
from io import BytesIO

import PIL.Image
from matplotlib import pyplot

from course_lib.plots.figure import create_figure


def test_a_figure_is_drawn_once_at_twice_its_width_and_carries_its_alt_text(monkeypatch):
    displayed, draw_events = [], []
    monkeypatch.setattr(
        "IPython.display.display", lambda data, **kwargs: displayed.append((data, kwargs))
    )
    figure = create_figure("One line", size=(3, 2))
    figure.add_subplot().plot([0, 1])
    figure.canvas.mpl_connect("draw_event", draw_events.append)
    pyplot.draw_all(force=True)
    figure._ipython_display_()
    pyplot.close(figure)
    ((data, kwargs),) = displayed
    assert len(draw_events) == 1
    assert PIL.Image.open(BytesIO(b64decode(data["image/png"]))).size == (600, 400)
    assert kwargs["metadata"]["image/png"] == {"width": 300, "alt": "One line"}
