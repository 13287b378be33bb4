"""The threshold explorer's own figure, driven by ipympl and by `interact` instead."""

from collections.abc import Callable
from typing import Any
from unittest.mock import patch

import ipywidgets as widgets
from matplotlib import pyplot
from matplotlib.figure import Figure

from course_lib.explorers import threshold
from course_lib.explorers.live.controls import Control


def _create_plain_figure(*data: Any) -> tuple[Figure, Control, Callable[[float], str]]:
    def create_pyplot_figure(alt: str, size: tuple[float, float]) -> Figure:
        return pyplot.figure(figsize=size, layout="constrained")

    def capture_arguments(figure: Figure, controls: dict, update: Callable, **_rest: Any) -> tuple:
        return figure, controls["threshold"], update

    with (
        patch.multiple(threshold, live_figure=create_pyplot_figure, Explorer=capture_arguments),
        pyplot.ioff(),
    ):
        return threshold.explore_threshold(*data)


def _create_slider(control: Control) -> widgets.SelectionSlider:
    return widgets.SelectionSlider(options=control.options, value=control.value)


def with_ipympl(*data: Any) -> widgets.Widget:
    """ipympl at its best: artists are updated in place, and the layout is worked out once."""
    figure, control, update = _create_plain_figure(*data)
    update(control.value)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    slider = _create_slider(control)
    slider.observe(lambda change: (update(change.new), figure.canvas.draw_idle()), "value")
    return widgets.VBox([slider, figure.canvas])


def with_interact(*data: Any) -> None:
    """The usual recipe: a new figure for every value."""
    first, control, _update = _create_plain_figure(*data)
    pyplot.close(first)

    def draw(value: float) -> None:
        _figure, _control, update = _create_plain_figure(*data)
        update(value)
        pyplot.show()

    widgets.interact(draw, value=_create_slider(control))
