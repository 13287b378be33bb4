"""One confusion matrix per group of items."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import _
from course_lib.metrics.confusion import ConfusionMatrix
from course_lib.metrics.inputs.labels import as_groups
from course_lib.metrics.inputs.paired import read_predictions
from course_lib.metrics.intervals import wilson_interval
from course_lib.metrics.tables import MAX_TABLE_ROWS, render_table


class GroupMatrices(dict[Any, ConfusionMatrix]):
    """A dict from group to `ConfusionMatrix`, which a notebook shows as a table."""

    def _repr_html_(self) -> str:
        header = [_("Group"), _("Items"), "TP", "FN", "FP", "TN"]
        header += [_("Precision"), _("Recall"), _("False positive rate")]
        rows = [
            [group, *(f"{count:,}" for count in (m.total, m.tp, m.fn, m.fp, m.tn))]
            + [_format_rate(m.tp, m.fp), _format_rate(m.tp, m.fn), _format_rate(m.fp, m.tn)]
            for group, m in list(self.items())[:MAX_TABLE_ROWS]
        ]
        caption = _("Groups shown: {shown} of {total}. In parentheses: 95% Wilson intervals.")
        return render_table(header, rows, caption.format(shown=len(rows), total=len(self)))


def evaluate_by_group(
    y_true: ArrayLike, y_pred: ArrayLike, groups: ArrayLike, *, pos_label: Any = None
) -> GroupMatrices:
    """Return each group's confusion matrix, in sorted order. `groups` has one value per item.

    >>> evaluate_by_group([1, 0, 1, 0], [1, 1, 0, 0], ["new", "new", "old", "old"])["new"]
    ConfusionMatrix(tp=1, fn=0, fp=1, tn=0)
    """
    positive, flagged = read_predictions(y_true, y_pred, pos_label)
    names, group_indices = as_groups(groups, y_true=y_true, y_pred=y_pred)
    cells = 2 * ~positive + ~flagged  # 0 is TP, 1 is FN, 2 is FP and 3 is TN.
    counts = np.bincount(4 * group_indices + cells, minlength=4 * len(names)).reshape(-1, 4)
    matrices = [ConfusionMatrix(*row) for row in counts.tolist()]
    return GroupMatrices(zip(names, matrices, strict=True))


def _format_rate(successes: int, failures: int) -> str:
    if successes + failures == 0:
        return _("undefined")
    return "{:.3f} ({:.3f}–{:.3f})".format(*wilson_interval(successes, successes + failures))
