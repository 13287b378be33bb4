"""The panel that shows what each threshold costs, for the explorers of lesson 09."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.i18n import _
from course_lib.metrics import threshold_for_cost
from course_lib.metrics.curves import sort_selected_scores
from course_lib.plots import style

_THRESHOLDS = np.linspace(0, 1, 81)


class CostPanel:
    """Total cost against the threshold, as a multiple of the least, so the axes can stay fixed."""

    def __init__(self, ax: Axes) -> None:
        ax.set(xlim=(-0.03, 1.03), ylim=(0.8, 2), xticks=[0, 0.5, 1])
        ax.set(xlabel=_("Threshold"), ylabel=_("Total cost ÷ least cost"))
        ax.set_yticks([1, 1.5, 2], ["1×", "1.5×", "2×"])
        (self.curve,) = ax.plot([], [], color=style.GREEN)
        (self.lowest,) = ax.plot([], [], "o", color=style.GREEN, markersize=9)
        self.formula = ax.axvline(0, color=style.THRESHOLD, linestyle="--", lw=1.5, ymin=0.15)
        self.label = ax.text(0, 0.87, "", color=style.GREEN, weight="bold", size=11)
        self.moving = [self.curve, self.lowest, self.formula, self.label]

    def show(self, y_true: np.ndarray, scores: np.ndarray, fp_cost: float, fn_cost: float) -> float:
        """Draw the costs of these scores, and return their cheapest threshold."""
        best = threshold_for_cost(y_true, scores, fp_cost=fp_cost, fn_cost=fn_cost)
        self._positive = sort_selected_scores(scores, y_true == 1)
        self._negative = sort_selected_scores(scores, y_true == 0)
        self._fp_cost, self._fn_cost = fp_cost, fn_cost
        self._min_cost = fp_cost * best.matrix.fp + fn_cost * best.matrix.fn
        thresholds = np.union1d(_THRESHOLDS, best.threshold)
        self.curve.set_data(thresholds, self.compute_relative_cost(thresholds))
        self.lowest.set_data([best.threshold], [1])
        self.formula.set_xdata([compute_break_even(fp_cost, fn_cost)] * 2)
        self.label.set_text(_("cheapest {threshold:.3f}").format(threshold=best.threshold))
        self.label.set(x=np.clip(best.threshold, 0.35, 0.65), ha="center")
        return best.threshold

    def compute_relative_cost(self, thresholds: np.ndarray | float) -> np.ndarray:
        """Return the cost of the scores last shown, as a multiple of their least cost."""
        fn = self._positive.searchsorted(thresholds)
        fp = len(self._negative) - self._negative.searchsorted(thresholds)
        return np.asarray((self._fp_cost * fp + self._fn_cost * fn) / self._min_cost)


def compute_break_even(fp_cost: float, fn_cost: float) -> float:
    """Return the probability at which flagging an item and passing it cost the same.

    >>> compute_break_even(fp_cost=1, fn_cost=3)
    0.25
    """
    return fp_cost / (fp_cost + fn_cost)
