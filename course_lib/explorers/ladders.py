"""Lesson 03's second explorer: the harmonic mean, built from two poles and crossed ladders."""

from course_lib.explorers.live import (
    Explorer,
    Handle,
    across,
    hidden_grip,
    live_figure,
    slider,
    upright,
)
from course_lib.i18n import _
from course_lib.metrics import harmonic_mean
from course_lib.plots import style
from course_lib.plots.means import ARITHMETIC, HARMONIC, PAIR_COLOURS

MAX_HEIGHT, MAX_GAP = 100, 100


@style.styled
def explore_ladders() -> Explorer:
    """Change two poles' heights and the gap between them, and see where the ladders cross."""
    figure = live_figure(_("Two poles with crossed ladders, and the two means of their heights."))
    figure.suptitle(_("Two poles and two ladders"))
    ax, bars_ax = figure.subplots(1, 2, sharey=True, width_ratios=[5, 3])
    ax.set(xlim=(-28, MAX_GAP + 28), ylim=(-14, MAX_HEIGHT + 15), xticks=[], ylabel=_("Height"))
    ax.spines["left"].set_bounds(0, MAX_HEIGHT)
    for each in (ax, bars_ax):
        each.spines["bottom"].set_position("zero")
    (top_line,) = ax.plot([], [], ":", color=style.INK, linewidth=1.5)
    ladders = [ax.plot([], [], color=style.INK, linewidth=1.5)[0] for _colour in PAIR_COLOURS]
    poles = [ax.plot([], [], color=color, lw=7, solid_capstyle="butt")[0] for color in PAIR_COLOURS]
    pole_labels = [
        ax.text(0, 0, "", color=color, ha=side, weight="bold")
        for color, side in zip(PAIR_COLOURS, ("right", "left"), strict=True)
    ]
    (midway,) = ax.plot([], [], "--", color=ARITHMETIC, linewidth=2)
    (segment,) = ax.plot([], [], color=HARMONIC, linewidth=4, solid_capstyle="butt")
    (crossing,) = ax.plot([], [], "o", color=style.INK, markersize=9, clip_on=False)
    tops, feet = ([hidden_grip(ax) for _pole in poles] for _end in range(2))

    names = [_("crossing\n(dot)"), _("harmonic\n(solid)"), _("arithmetic\n(dashed)")]
    colors = [style.INK, HARMONIC, ARITHMETIC]
    bars = bars_ax.bar(names, 0, width=0.5, color=colors)
    values = [
        bars_ax.text(x, 0, "", color=c, ha="center", weight="bold") for x, c in enumerate(colors)
    ]
    bars_ax.spines["left"].set_visible(False)
    bars_ax.tick_params(length=0)

    def update(a: int, b: int, gap: int) -> str:
        left, right = (MAX_GAP - gap) / 2, (MAX_GAP + gap) / 2
        harmonic, arithmetic = harmonic_mean([a, b]), (a + b) / 2
        top_line.set_data([left, right], [a, b])
        for side, (name, height, x, foot) in enumerate(
            [("a", a, left, right), ("b", b, right, left)]
        ):
            poles[side].set_data([x, x], [0, height])
            ladders[side].set_data([foot, x], [0, height])
            tops[side].set_data([x], [height])
            # Below the axis, so that a very short pole's top can still be grabbed.
            feet[side].set_data([x], [-8])
            pole_labels[side].set(x=x, y=height + 7, text=f"{name} = {height}")
        crossing_x = left + gap * a / (a + b)
        crossing.set_data([crossing_x], [harmonic / 2])
        segment.set_data([crossing_x, crossing_x], [0, harmonic])
        midway.set_data([MAX_GAP / 2, MAX_GAP / 2], [0, arithmetic])
        for bar, label, value in zip(
            bars, values, [harmonic / 2, harmonic, arithmetic], strict=True
        ):
            bar.set_height(value)
            label.set(y=value + 3, text=f"{value:.3g}")
        return _(
            "The ladders cross at a height of {crossing:.3g}. "
            "The upright line through the crossing is {harmonic:.3g} long."
        ).format(crossing=harmonic / 2, harmonic=harmonic)

    return Explorer(
        figure,
        controls={
            "a": slider(_("Height a"), 30, 1, MAX_HEIGHT),
            "b": slider(_("Height b"), 90, 1, MAX_HEIGHT),
            "gap": slider(_("Gap between the poles"), MAX_GAP, 30, MAX_GAP, 5),
        },
        moving=[
            top_line,
            *ladders,
            *poles,
            *pole_labels,
            midway,
            segment,
            crossing,
            *bars,
            *values,
        ],
        update=update,
        handles=[
            Handle(tops[0], {"a": upright}),
            Handle(tops[1], {"b": upright}),
            Handle(feet[0], {"gap": lambda gap: across((MAX_GAP - gap) / 2)}),
            Handle(feet[1], {"gap": lambda gap: across((MAX_GAP + gap) / 2)}),
        ],
        stacked={ax: 3, bars_ax: 2.4},
    )
