"""Lesson 09's second explorer: bend the scores without changing their order."""

import numpy as np

from course_lib.datasets import simulated
from course_lib.explorers.costs import PAYMENTS
from course_lib.explorers.live import Explorer, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import average_precision, pr_curve, reliability
from course_lib.plots import style
from course_lib.plots.costs import CostPanel, compute_break_even
from course_lib.plots.curves import compute_steps, set_up_pr_axes
from course_lib.plots.reliability import draw_reliability_frame

FP_COST, FN_COST = 1, 5


def distort_probabilities(scores: np.ndarray, shift: float, boldness: float) -> np.ndarray:
    """Push probabilities up by `shift` and away from 0.5 by `boldness`, keeping their order.

    >>> distort_probabilities(np.array([0.25, 0.5, 0.75]), shift=0, boldness=2).round(2)
    array([0.1, 0.5, 0.9])
    """
    odds = (scores / (1 - scores)) ** boldness * np.exp(shift)
    return odds / (1 + odds)


@style.styled
def explore_calibration() -> Explorer:
    """Miscalibrate a model, and see what moves and what stays."""
    y_true, calibrated = simulated(PAYMENTS)
    alt = _("A reliability diagram, a PR curve and the cost of each threshold, for bent scores.")
    figure = live_figure(alt, (9, 3.6))
    diagram, pr, cost = figure.subplots(1, 3)
    bins = draw_reliability_frame(diagram)
    diagram.set_title(_("Reliability diagram"), size=12)
    set_up_pr_axes(pr).set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    pr.set_title(_("PR curve"), size=12)
    (curve,) = pr.plot([], [], color=style.ORANGE)
    area = pr.text(0.05, 0.08, "", color=style.ORANGE, weight="bold")
    cost.set_title(_("Cost of each threshold"), size=12)
    panel = CostPanel(cost)

    def update(shift: float, boldness: float) -> str:
        scores = distort_probabilities(calibrated, shift, boldness)
        table = reliability(y_true, scores)
        bins.set_data(table.mean_score, table.positive_rate)
        # Measured again on every move, so that staying put is a result and not an assumption.
        curve.set_data(*compute_steps(pr_curve(y_true, scores), 100))
        area.set_text(f"AP {average_precision(y_true, scores):.3f}")
        return _(
            "With costs of 1 and 5, the cheapest threshold is {found:.3f}. "
            "The formula's 1/6 (dashed) costs {times:.2f} times the least."
        ).format(
            found=panel.show(y_true, scores, FP_COST, FN_COST),
            times=panel.compute_relative_cost(compute_break_even(FP_COST, FN_COST)),
        )

    return Explorer(
        figure,
        controls={
            "shift": slider(_("Push scores up"), 0, -2, 2, 0.25, "+.2f"),
            "boldness": slider(_("Exaggerate scores"), 1, 0.5, 2.5, 0.25),
        },
        moving=[bins, curve, area, *panel.moving],
        update=update,
    )
