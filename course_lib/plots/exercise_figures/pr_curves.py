"""The figure of exercise set 06."""

from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.curves import set_up_pr_axes
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes


@figure_of("06.3")
def plot_scan_curve(*, points: list[tuple[float, float]]) -> Axes:
    """Plot the curve of a short made-up ranking with no ties, one dot for each item."""
    recalls, precisions = zip(*points, strict=True)
    listed = ", ".join(f"({recall:.2f}, {precision:.2f})" for recall, precision in points)
    alt = _("A curve through the points (recall, precision): {points}.").format(points=listed)
    ax = set_up_pr_axes(prepare_axes((6.5, 4.8), _("One dot for each scan in the ranking"), alt))
    ax.step([0, *recalls], [precisions[0], *precisions], color=style.REALISTIC, linewidth=1.5)
    ax.plot(recalls, precisions, "o", color=style.INK, markersize=5)
    ax.grid(color=style.FAINT)
    return ax
