"""nbval sees an exception only if something moves the control. This moves them all."""

import re
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import PIL.Image
import pytest

from course_lib import explorers
from course_lib.datasets import digit_images, eights
from course_lib.i18n import LANGUAGES, using_language

# matplotlib reports a missing glyph, and a layout with no room, as warnings.
pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")


def create_explorer(name):
    if name == "explore_threshold":
        return explorers.explore_threshold(*eights(), images=digit_images())
    return getattr(explorers, name)()


def sample_positions(control):
    """The ends, a few stops between them, and a typed number."""
    last = len(control.stops) - 1
    typed = [str(sum(control.stops[-2:]) / 2)] if control.between else []
    return [*sorted({*range(0, last, max(1, last // 4)), last}), *typed]


def replace_position(position, number, control_position):
    return [*position[:number], control_position, *position[number + 1 :]]


def validate_frame(frame, language):
    layer = ElementTree.fromstring(f"<div xmlns:xlink='xlink'>{frame['svg']}</div>")
    assert not re.search(r"\b(nan|inf)\b", " ".join([*layer.itertext(), frame["reading"]]), re.I)
    assert layer.find(".//style") is None
    assert bool(re.search("[가-힣]", frame["reading"])) == (language == "ko")
    return re.sub(r"\b(p|m|image)[0-9a-f]{10}", "", frame["svg"])


def assert_grips_lie_on_their_tracks(explorer, layout):
    background = explorer.render_background(layout)
    for number in range(len(explorer.controls)):
        position = replace_position(explorer.position, number, 1)
        frame = explorer.render_frame(position, layout)
        for handle, shifted, box in zip(
            background["handles"], frame["shiftedHandles"], frame["grips"], strict=True
        ):
            centre = np.reshape(box, (2, 2)).mean(axis=0)
            assert (centre > 0).all() and (centre < background["size"]).all()
            for track in (shifted or handle)["tracks"]:
                point = np.array(track["points"][position[track["control"]]], dtype=float)
                assert np.nanmax(np.abs(point - centre)) < 0.2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", dir(explorers))
def test_every_control_moves_the_picture(name, language):
    with using_language(language):
        explorer = create_explorer(name)
    assert explorer.figure.alt
    assert PIL.Image.open(BytesIO(explorer.picture())).width == 1800
    initial_svg = validate_frame(explorer.render_frame(), language)
    for number, control in enumerate(explorer.controls.values()):
        frames = [
            explorer.render_frame(replace_position(explorer.position, number, p))
            for p in sample_positions(control)
        ]
        assert len({validate_frame(frame, language) for frame in frames}) > 1, control.label
    for end in (0, -1):
        validate_frame(explorer.render_frame([end] * len(explorer.controls)), language)
    for layout in ("wide", "narrow"):
        assert_grips_lie_on_their_tracks(explorer, layout)
    # The browser keeps frames, so none may depend on those drawn before it.
    assert validate_frame(explorer.render_frame(), language) == initial_svg


def test_control_rejects_an_out_of_range_value():
    explorer = create_explorer("explore_warm_up")
    with pytest.raises(ValueError, match="Threshold cannot be set to 2"):
        explorer.controls["threshold"].value = 2
    assert explorer.controls["threshold"].value == 0.5


def test_standalone_html_requires_exactly_one_control():
    assert create_explorer("explore_plane").standalone_html() is None
    explorer = create_explorer("explore_warm_up")
    explorer.figure.alt = "</script><!--"
    html = explorer.standalone_html()
    assert html.count("</script>") == 1
    assert "<!--" not in html
