"""Lesson 09's first explorer: the two costs decide the threshold."""

from course_lib.datasets import simulated
from course_lib.explorers.live import Explorer, Handle, hidden_grip, live_figure, slider, upright
from course_lib.i18n import _
from course_lib.plots import style
from course_lib.plots.costs import CostPanel, compute_break_even

PAYMENTS, MAX_COST = 20_000, 10


@style.styled
def explore_costs() -> Explorer:
    """Price a false alarm and a miss, and compare the formula with a search over thresholds."""
    y_true, scores = simulated(PAYMENTS)
    alt = _("The expected cost of each decision, beside the total cost of each threshold.")
    figure = live_figure(alt, (9, 3.8))
    decision_ax, total_ax = figure.subplots(1, 2)
    decision_ax.set(
        xlim=(0, 1), ylim=(0, MAX_COST * 1.15), title=_("One payment: what each decision costs")
    )
    decision_ax.set(xlabel=_("Probability of fraud"), ylabel=_("Expected cost"))
    (flagging,) = decision_ax.plot([], [], color=style.FP)
    (passing,) = decision_ax.plot([], [], "-.", color=style.FN)
    properties = {"va": "bottom", "path_effects": style.HALO}
    flag_label = decision_ax.text(0.05, 0, _("flag it"), properties, color=style.FP)
    pass_label = decision_ax.text(0.95, 0, _("let it pass"), properties, color=style.FN, ha="right")
    crossing = decision_ax.axvline(0, color=style.THRESHOLD, linestyle="--", lw=1.5, ymax=0.78)
    formula = decision_ax.text(
        0, MAX_COST * 0.92, "", properties, ha="center", weight="bold", size=11
    )
    ends = [hidden_grip(decision_ax), hidden_grip(decision_ax)]
    total_ax.set_title(_("{count:,} payments: every threshold tried").format(count=PAYMENTS))
    panel = CostPanel(total_ax)

    def update(fp_cost: int, fn_cost: int) -> str:
        threshold = compute_break_even(fp_cost, fn_cost)
        flagging.set_data([0, 1], [fp_cost, 0])
        passing.set_data([0, 1], [0, fn_cost])
        ends[0].set_data([0], [fp_cost])
        ends[1].set_data([1], [fn_cost])
        flag_label.set_y(fp_cost + 0.1)
        pass_label.set_y(fn_cost + 0.1)
        crossing.set_xdata([threshold] * 2)
        formula.set(x=min(max(threshold, 0.3), 0.62))
        formula.set_text(f"{threshold:.3f}")
        return _(
            "The lines cross at {formula:.3f}, and the search finds {found:.3f}. "
            "A threshold of 0.5 costs {times:.2f} times the least."
        ).format(
            formula=threshold,
            found=panel.show(y_true, scores, fp_cost, fn_cost),
            times=panel.compute_relative_cost(0.5),
        )

    return Explorer(
        figure,
        controls={
            "fp_cost": slider(_("Cost of a false alarm"), 3, 1, MAX_COST),
            "fn_cost": slider(_("Cost of a miss"), 4, 1, MAX_COST),
        },
        moving=[flagging, passing, flag_label, pass_label, crossing, formula, *panel.moving],
        update=update,
        handles=[Handle(ends[0], {"fp_cost": upright}), Handle(ends[1], {"fn_cost": upright})],
    )
