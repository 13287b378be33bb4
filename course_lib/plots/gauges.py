"""Horizontal bars from 0 to 1, each with its name and value written above it."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes

from course_lib.plots import style


class Gauges:
    """One bar per (name, colour), from the top down. An undefined value leaves its bar empty."""

    def __init__(
        self,
        ax: Axes,
        gauges: Sequence[tuple[str, str]],
        format_value: Callable[[float], str] = lambda value: style.format_metric(value, ".3f"),
        thickness: float = 11,
    ) -> None:
        ax.set(xlim=(0, 1), ylim=(len(gauges) - 0.6, -0.7))
        ax.set_axis_off()
        self.format_value, self.bars, self.values = format_value, [], []
        for row, (name, colour) in enumerate(gauges):
            track, bar = ax.plot([0, 1], [row, row], style.FAINT, [0, 0], [row, row], colour)
            for line in track, bar:
                line.set(linewidth=thickness, solid_capstyle="butt", clip_on=False)
            self.bars.append(bar)
            ax.text(0, row - 0.22, name, color=colour)
            self.values.append(ax.text(1, row - 0.22, "", color=colour, ha="right", weight="bold"))
        self.artists = [*self.bars, *self.values]

    def show(self, *values: float) -> None:
        for bar, label, value in zip(self.bars, self.values, values, strict=True):
            bar.set_xdata([0, np.nan_to_num(value)])
            label.set_text(self.format_value(value))
