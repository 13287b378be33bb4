"""The browser writes a plain label. Any other is drawn by matplotlib, as outlines."""

import pytest
from matplotlib import patheffects

from course_lib.explorers.live import live_figure
from course_lib.explorers.live.frame import SVG_DPI, render_svg
from course_lib.plots import style


@style.styled
def render_label(text="two\nlines", **look):
    figure = live_figure("A label.")
    figure.set_dpi(SVG_DPI)
    return render_svg(figure, [figure.add_subplot().text(0.5, 0.5, text, **look)])


@pytest.mark.parametrize(
    ("look", "written"),
    [
        ({"alpha": 0.25}, 'opacity="0.25"'),
        ({"color": ("red", 0.5)}, 'opacity="0.5"'),
        ({"style": "italic"}, 'font-style="italic"'),
        ({"weight": "semibold"}, 'font-weight="600"'),
        ({"path_effects": style.HALO}, 'stroke="white"'),
    ],
)
def test_plain_label_keeps_its_style(look, written):
    assert written in render_label(**look)


@pytest.mark.parametrize(
    "look",
    [
        {"family": "monospace"},
        {"rotation": 30},
        {"bbox": {}},
        {"clip_on": True},
        {"parse_math": True},
        {"linespacing": 3},
        {"multialignment": "right"},
        {"path_effects": [patheffects.withStroke(foreground="red")]},
    ],
)
def test_other_labels_are_rendered_by_matplotlib(look):
    frame = render_label(**look)
    assert "<path" in frame
    assert "<text" not in frame


def test_label_text_is_escaped():
    assert "&lt;b&gt;&amp;" in render_label("<b>&")
