"""Marks that can be dragged. The browser gets only positions, in points from the top left."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import nan
from typing import Any, cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from course_lib.explorers.live.controls import Control

# Where a control's value puts a mark, in data coordinates. A nan leaves that direction free.
Track = Callable[[Any], tuple[float, float]]


def across(value: float) -> tuple[float, float]:
    """The track of a control whose value is the mark's x."""
    return value, nan


def upright(value: float) -> tuple[float, float]:
    """The track of a control whose value is the mark's y."""
    return nan, value


def hidden_grip(ax: Axes) -> Line2D:
    """Add a point for `update` to move, where what is dragged is neither a point nor a line."""
    return ax.add_line(Line2D([], [], color="none", visible=False))


@dataclass(frozen=True)
class Handle:
    """A point or a straight line, the `grip`, that sets controls when it is dragged.

    Each control named in `tracks` goes to the stop that its track puts nearest the pointer.
    Tracks that depend on other controls are `shifting`, and are sent again with every frame.
    """

    grip: Line2D
    tracks: Mapping[str, Track]
    shifting: bool = False

    @property
    def _axes(self) -> Axes:
        return cast(Axes, self.grip.axes)

    def serialize(self, controls: Mapping[str, Control]) -> dict[str, Any]:
        """Return the area that takes a click, and where each stop of each control lies."""
        tracks = [
            {
                "control": list(controls).index(name),
                "points": self._get_track_points(track, controls[name]),
            }
            for name, track in self.tracks.items()
        ]
        return {"area": self._get_bounds(self._axes.bbox.get_points()), "tracks": tracks}

    def get_grip_box(self) -> list[float] | None:
        """Return the grip's left, top, right and bottom, unless it is not drawn just now."""
        points = np.asarray(self.grip.get_xydata())
        return (
            self._get_bounds(self.grip.get_transform().transform(points)) if len(points) else None
        )

    def _get_track_points(self, track: Track, control: Control) -> list[list[float | None]]:
        points = np.array([track(stop) for stop in control.stops], dtype=float)
        free = np.isnan(points)
        # A nan in one direction would spread to the other.
        page_points = self._to_page_coordinates(
            self._axes.transData.transform(np.where(free, 1, points))
        )
        return np.where(free, np.array(None), page_points).tolist()

    def _get_bounds(self, points: np.ndarray) -> list[float]:
        page_points = self._to_page_coordinates(points)
        return [*page_points.min(axis=0).tolist(), *page_points.max(axis=0).tolist()]

    def _to_page_coordinates(self, points: np.ndarray) -> np.ndarray:
        return (points * [1, -1] + [0, self._axes.figure.bbox.height]).round(1)
