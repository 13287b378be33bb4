"""Direct labels for lines, positioned to minimize overlap."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch

from course_lib.plots import style

_SAMPLES, _GRID = 150, 36
# In axes coordinates: a label's padding, and the distance beyond which other lines are ignored.
_MARGIN, _CUTOFF = 0.02, 0.1


def label_lines(ax: Axes, lines: Sequence[Line2D]) -> None:
    """Write each line's label near it and clear of the others. Set the axes' limits first.

    A label that is close to another line gets a leader line to its own.
    """
    traces = [_sample_line(ax, line) for line in lines]
    occupied = np.empty((0, 2))
    for index, line in enumerate(lines):
        text = ax.text(0, 0, str(line.get_label()), transform=ax.transAxes, in_layout=False)
        text.set(color=line.get_color(), ha="center", va="center", size=11, path_effects=style.HALO)
        size = np.divide(text.get_window_extent().size, ax.bbox.size)
        radii = np.minimum(size / 2 + _MARGIN, 0.5)
        others = np.vstack([occupied, *traces[:index], *traces[index + 1 :]])
        centre, anchor = _find_position(radii, traces[index], others)
        text.set_position(tuple(centre))
        if anchor is not None:
            edge = np.clip(anchor, centre - radii + _MARGIN, centre + radii - _MARGIN)
            leader = FancyArrowPatch(tuple(edge), tuple(anchor), arrowstyle="-", shrinkB=0)
            leader.set(transform=ax.transAxes, color=line.get_color(), lw=0.8, in_layout=False)
            ax.add_artist(leader)
        occupied = np.vstack([occupied, _make_grid(centre - radii, centre + radii, 6)])


def _find_position(
    radii: np.ndarray, own: np.ndarray, others: np.ndarray
) -> tuple[np.ndarray, np.ndarray | None]:
    """Return the best centre for a label, and the anchor of its leader line if it needs one."""
    apart = np.minimum(_measure_gap(own, np.zeros(2), others), _CUTOFF)
    distinct = own[apart >= apart.max() / 2]
    centres = _make_grid(radii, 1 - radii, _GRID)
    to_own, to_distinct, to_other = (
        _measure_gap(centres, radii, points) for points in (own, distinct, others)
    )
    overlap = np.minimum(to_own, 0) + 2 * np.minimum(to_other, 0)
    off_centre = np.abs(centres[:, 0] - 0.5)
    score = 20 * overlap - 2 * np.abs(to_distinct) + np.minimum(to_other, _CUTOFF) - off_centre / 50
    best = score.argmax()
    if to_other[best] > max(to_distinct[best], 0) + _MARGIN:
        return centres[best], None
    return centres[best], distinct[np.linalg.norm(distinct - centres[best], axis=1).argmin()]


def _sample_line(ax: Axes, line: Line2D) -> np.ndarray:
    """Return evenly spaced points along a line, in axes coordinates."""
    corners = (ax.transScale + ax.transLimits).transform(line.get_xydata())
    corners = corners[np.isfinite(corners).all(axis=1)]
    along = np.append([0], np.linalg.norm(np.diff(corners, axis=0), axis=1).cumsum())
    even = np.linspace(0, along[-1], _SAMPLES)
    return np.column_stack([np.interp(even, along, values) for values in corners.T])


def _make_grid(low: np.ndarray, high: np.ndarray, count: int) -> np.ndarray:
    return np.stack(np.meshgrid(*np.linspace(low, high, count).T), axis=-1).reshape(-1, 2)


def _measure_gap(centres: np.ndarray, radii: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Return each box's distance to the nearest of `points`; negative if it covers one."""
    dx, dy = (np.abs(centres[:, [axis]] - points[:, axis]) - radii[axis] for axis in (0, 1))
    return np.maximum(dx, dy).min(axis=1, initial=np.inf)
