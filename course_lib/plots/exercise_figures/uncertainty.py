"""The figures of exercise sets 10 and 12, which both show rows of intervals."""

from collections.abc import Mapping

from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.exercise_figures import figure_of
from course_lib.plots.figure import prepare_axes

Rows = Mapping[str, tuple[float, float, float]]  # The estimate, low and high of each letter.


@figure_of("10.3")
def plot_challenger_gaps(*, intervals: Rows) -> Axes:
    """Plot five made-up challengers against the model in use."""
    ax = _draw_intervals(_("Five challengers, with paired 95% intervals"), intervals, reference=0)
    ax.set(xlabel=_("Challenger's F1 minus the current model's"), ylabel=_("Challenger"))
    return ax


@figure_of("12.6")
def plot_vendor_claims(*, claims: Rows, required: float) -> Axes:
    """Plot four made-up vendors' recalls. A claim with `low == high` has no interval."""
    ax = _draw_intervals(_("Four reports, with 95% intervals where given"), claims, required)
    ax.set(xlabel=_("Reported recall"), ylabel=_("Vendor"), xlim=(None, 1))
    return ax


def _draw_intervals(title: str, rows: Rows, reference: float) -> Axes:
    described = "; ".join(
        f"{name}: {estimate:.2f}" + (f" [{low:.2f}, {high:.2f}]" if low < high else "")
        for name, (estimate, low, high) in rows.items()
    )
    alt = _("Estimates with their intervals. {rows}.").format(rows=described)
    ax = prepare_axes((7, 3.4), title, alt, ylim=(len(rows) - 0.5, -0.5))
    estimates, lows, highs = zip(*rows.values(), strict=True)
    ax.axvline(reference, color=style.INK, linestyle="--", lw=1.2)
    ax.hlines(range(len(rows)), lows, highs, color=style.BLUE, lw=3)
    ax.plot(estimates, range(len(rows)), "o", color=style.BLUE, markersize=9)
    ax.set_yticks(range(len(rows)), list(rows))
    return ax
