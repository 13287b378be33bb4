"""The figure of exercise set 04."""

from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.curves import draw_fine_grid, set_up_pr_axes
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes


@figure_of("04.3")
def plot_weed_detectors(*, points: dict[str, tuple[float, float]]) -> Axes:
    """Plot four made-up detectors as points in the precision-recall plane."""
    listed = ", ".join(f"{name} {point}" for name, point in points.items())
    alt = _("Four detectors as points (recall, precision): {points}.").format(points=listed)
    ax = set_up_pr_axes(prepare_axes((5.6, 4.6), _("Four detectors, the same field"), alt))
    for name, point in points.items():
        ax.plot(*point, "o", color=style.F1, markersize=10, clip_on=False)
        ax.annotate(name, point, (8, 5), textcoords="offset points", size=14, weight="bold")
    ax.set_ylim(-0.02, 1.1)
    return draw_fine_grid(ax)
