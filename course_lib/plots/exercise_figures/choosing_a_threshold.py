"""The figure of exercise set 09."""

from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.curves import draw_fine_grid
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes
from course_lib.plots.reliability import draw_reliability_frame

_SCORES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


@figure_of("09.3")
def plot_frost_reliability(*, frosty: tuple[float, ...]) -> Axes:
    """Plot the reliability diagram of a made-up frost forecast."""
    alt = _("A reliability diagram. Scores: {scores}. Shares of nights with frost: {shares}.")
    alt = alt.format(scores=_SCORES, shares=frosty)
    ax = prepare_axes((6.5, 4.2), _("What followed each frost score"), alt)
    draw_reliability_frame(ax).set_data(_SCORES, frosty)
    ax.set(xlabel=_("Forecast score"), ylabel=_("Share of nights with frost"))
    ax.text(0.8, 0.85, _("calibrated"), color=style.MUTED, size=11, ha="right")
    return draw_fine_grid(ax)
