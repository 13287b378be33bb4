"""What a student's plot shows, as plain data."""

import sys
from typing import Any


def get_axes(value: Any) -> Any:
    """Return the Axes of an Axes, a Figure or a scikit-learn display; otherwise None."""
    if "matplotlib.figure" not in sys.modules:
        return None
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    if type(value).__module__.startswith("sklearn."):
        value = getattr(value, "ax_", None)
    if isinstance(value, Figure):
        value = next(iter(value.axes), None)
    return value if isinstance(value, Axes) else None


def describe_axes(ax: Any) -> dict[str, Any]:
    """Return the axis labels, and the (x, y) points of each line or scatter."""
    from matplotlib.collections import LineCollection, PathCollection

    lines = [line.get_xydata() for line in ax.lines]
    for collection in ax.collections:
        if isinstance(collection, LineCollection):
            lines += collection.get_segments()
        elif isinstance(collection, PathCollection):
            lines.append(collection.get_offsets())
    return {"xlabel": ax.get_xlabel(), "ylabel": ax.get_ylabel(), "lines": lines}
