"""Lesson 03's first explorer: a trip in two legs, with a distance bar and a time bar."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from course_lib.explorers.live import Explorer, Handle, across, choice, live_figure, slider
from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.means import ARITHMETIC, HARMONIC, PAIR_COLOURS

LEG_KM, LEG_HOURS = 120, 2
MIN_SPEED, MAX_SPEED = 10, 120


class SplitBar:
    """A bar of fixed length, shared between the two legs in proportion to their amounts."""

    def __init__(self, ax: Axes, y: float, template: str) -> None:
        self.template = template
        self.parts = [
            ax.add_patch(Rectangle((0, y - 0.2), 0, 0.4, fc=color, ec="white", lw=3))
            for color in PAIR_COLOURS
        ]
        self.labels = [
            ax.text(x, y + 0.27, "", color=color, ha=side)
            for x, side, color in zip((0, 1), ("left", "right"), PAIR_COLOURS, strict=True)
        ]
        self.artists = [*self.parts, *self.labels]

    def show(self, amounts: Sequence[float]) -> None:
        shares = np.divide(amounts, sum(amounts))
        self.parts[0].set(width=shares[0])
        self.parts[1].set(x=shares[0], width=shares[1])
        for leg, label in enumerate(self.labels):
            label.set_text(
                self.template.format(leg=leg + 1, amount=amounts[leg], share=shares[leg])
            )


@style.styled
def explore_trip() -> Explorer:
    """Drive two legs at two speeds, and see which leg gets more of the time."""
    figure = live_figure(
        _("A trip's two legs as shares of its distance and of its time."), (9, 3.9)
    )
    figure.suptitle(_("A trip in two legs"))
    bars_ax, speed_ax = figure.subplots(2, height_ratios=[3, 2])
    bars_ax.set(xlim=(0, 1), ylim=(-0.35, 1.6), xticks=[])
    bars_ax.set_yticks([1, 0], [_("Distance"), _("Time")], size=12)
    bars_ax.tick_params(length=0)
    bars_ax.spines[:].set_visible(False)
    distance_bar = SplitBar(bars_ax, 1, _("leg {leg}: {amount:g} km ({share:.0%})"))
    time_bar = SplitBar(bars_ax, 0, _("leg {leg}: {amount:.3g} h ({share:.0%})"))
    speed_ax.set(xlim=(-8, MAX_SPEED + 18), ylim=(-1, 1), yticks=[], xlabel=_("Speed (km/h)"))
    speed_ax.set_xticks(range(0, MAX_SPEED + 1, 20))
    speed_ax.spines["left"].set_visible(False)
    (span,) = speed_ax.plot([], [], color=style.FAINT, linewidth=5)
    legs = [speed_ax.plot([], [], "o", color=color, markersize=12)[0] for color in PAIR_COLOURS]
    (average_mark,) = speed_ax.plot([], [], "v", color=HARMONIC, markersize=11)
    (halfway_mark,) = speed_ax.plot([], [], "^", color=ARITHMETIC, markersize=9)
    average_label = speed_ax.text(0, 0.52, "", color=HARMONIC, ha="center", weight="bold")
    halfway_label = speed_ax.text(0, -0.48, "", color=ARITHMETIC, ha="center", va="top", size=11)

    def update(first: int, second: int, equal: str) -> str:
        speeds = first, second
        hours = [LEG_KM / speed if equal == "distances" else LEG_HOURS for speed in speeds]
        distances = [speed * time for speed, time in zip(speeds, hours, strict=True)]
        average, halfway = sum(distances) / sum(hours), sum(speeds) / 2
        distance_bar.show(distances)
        time_bar.show(hours)
        span.set_data(speeds, [0, 0])
        for mark, speed in zip(legs, speeds, strict=True):
            mark.set_data([speed], [0])
        average_mark.set_data([average], [0.25])
        halfway_mark.set_data([halfway], [-0.22])
        average_label.set(x=average, text=_("average speed: {value:.1f}").format(value=average))
        halfway_label.set(x=halfway, text=_("halfway: {value:.4g}").format(value=halfway))
        return _(
            "{distance:g} km in {hours:.4g} hours: the average speed is {speed:.1f} km/h."
        ).format(distance=sum(distances), hours=sum(hours), speed=average)

    splits = [(_("equal distances"), "distances"), (_("equal times"), "times")]
    return Explorer(
        figure,
        controls={
            "first": slider(_("Leg 1 (km/h)"), 40, MIN_SPEED, MAX_SPEED, 5),
            "second": slider(_("Leg 2 (km/h)"), 60, MIN_SPEED, MAX_SPEED, 5),
            "equal": choice(_("The legs have"), "distances", splits),
        },
        moving=[
            *distance_bar.artists,
            *time_bar.artists,
            span,
            *legs,
            average_mark,
            halfway_mark,
            average_label,
            halfway_label,
        ],
        update=update,
        handles=[Handle(legs[0], {"first": across}), Handle(legs[1], {"second": across})],
        stacked={bars_ax: 2, speed_ax: 1.8},
    )
