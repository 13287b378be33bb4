"""The four cells of the confusion matrix, and the metrics made from them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.i18n import N_, _
from course_lib.metrics.inputs.arguments import as_number, as_weighted_count
from course_lib.metrics.inputs.numbers import as_weights
from course_lib.metrics.inputs.paired import default_to_either_class, read_predictions
from course_lib.metrics.tables import format_count, render_matrix_table
from course_lib.metrics.undefined import NO_PRECISION, NO_RECALL, NO_SPECIFICITY, divide

NO_F_SCORE = N_(
    "The F-score is undefined (0/0) because no item is actually positive or predicted positive."
)
NO_MCC = N_("MCC is undefined (0/0) because y_true or y_pred holds only one class.")
NO_KAPPA = N_("Cohen's kappa is undefined (0/0) because y_true and y_pred are all one class.")
NO_ACCURACY = N_("Accuracy is undefined (0/0) because there are no items.")


@dataclass(frozen=True)
class ConfusionMatrix:
    """Counts laid out as [[TP, FN], [FP, TN]]: rows are actual, columns predicted.

    With `sample_weight`, each is a sum of weights and need not be whole.

    >>> kit = ConfusionMatrix(tp=6, fn=1, fp=2, tn=11)
    >>> kit.precision, kit.f1, kit.accuracy
    (0.75, 0.8, 0.85)
    """

    tp: int
    fn: int
    fp: int
    tn: int

    def __post_init__(self) -> None:
        for cell in ("tp", "fn", "fp", "tn"):
            object.__setattr__(self, cell, as_weighted_count(getattr(self, cell), cell))

    @property
    def total(self) -> int:
        """The number of items."""
        return self.tp + self.fn + self.fp + self.tn

    @property
    def accuracy(self) -> float:
        """Of all items, the share predicted correctly."""
        return divide(self.tp + self.tn, self.total, NO_ACCURACY)

    @property
    def precision(self) -> float:
        """Of the items flagged, the share that are truly positive."""
        return divide(self.tp, self.tp + self.fp, NO_PRECISION)

    @property
    def recall(self) -> float:
        """Of the items truly positive, the share that are flagged."""
        return divide(self.tp, self.tp + self.fn, NO_RECALL)

    @property
    def specificity(self) -> float:
        """Of the items truly negative, the share that are not flagged."""
        return divide(self.tn, self.tn + self.fp, NO_SPECIFICITY)

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return divide(2 * self.tp, 2 * self.tp + self.fp + self.fn, NO_F_SCORE)

    @property
    def balanced_accuracy(self) -> float:
        """The mean of recall and specificity. Giving everyone the same answer scores 0.5."""
        return (self.recall + self.specificity) / 2

    @property
    def mcc(self) -> float:
        """The correlation between the truth and the prediction, from -1 to 1."""
        tp, fn, fp, tn = self.tp, self.fn, self.fp, self.tn
        margins = (tp + fn) * (fp + tn) * (tp + fp) * (fn + tn)
        return divide(tp * tn - fp * fn, margins**0.5, NO_MCC)

    @property
    def cohen_kappa(self) -> float:
        """Agreement beyond chance: (accuracy - chance) / (1 - chance), multiplied out."""
        tp, fn, fp, tn = self.tp, self.fn, self.fp, self.tn
        chance_disagreement = (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)
        return divide(2 * (tp * tn - fp * fn), chance_disagreement, NO_KAPPA)

    def f_beta(self, beta: float) -> float:
        """A weighted harmonic mean, in which recall has `beta`² times the weight of precision."""
        return divide(*f_beta_fraction(self.tp, self.fn, self.fp, beta), NO_F_SCORE)

    def _repr_html_(self) -> str:
        return render_matrix_table(
            [_("Positive"), _("Negative")],
            [
                [f"TP = {format_count(self.tp)}", f"FN = {format_count(self.fn)}"],
                [f"FP = {format_count(self.fp)}", f"TN = {format_count(self.tn)}"],
            ],
        )


def f_beta_fraction(tp: Any, fn: Any, fp: Any, beta: float) -> tuple[Any, Any]:
    """Return the numerator and denominator of F-beta, for counts or arrays of counts."""
    beta = as_number(beta, "beta", low=0)
    # (1 + β²) TP / ((1 + β²) TP + β² FN + FP). Keeping the larger weight at 1 avoids overflow.
    fn_weight, fp_weight = (beta**2, 1.0) if beta <= 1 else (1.0, beta**-2)
    hits = (fn_weight + fp_weight) * tp
    return hits, hits + fn_weight * fn + fp_weight * fp


def confusion_matrix(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> ConfusionMatrix:
    """Sort every item into one of the four cells.

    >>> confusion_matrix([1, 1, 1, 0, 0], [1, 0, 0, 1, 0])
    ConfusionMatrix(tp=1, fn=2, fp=1, tn=1)
    """
    positive, flagged = read_predictions(y_true, y_pred, pos_label)
    weights = as_weights(sample_weight, y_true=y_true, y_pred=y_pred)
    if weights is not None:
        sums: Any = np.bincount(np.uint8(2) * positive + flagged, weights, minlength=4)
        return ConfusionMatrix(tn=sums[0], fp=sums[1], fn=sums[2], tp=sums[3])
    tp = int(np.count_nonzero(positive & flagged))
    fn = int(np.count_nonzero(positive)) - tp
    fp = int(np.count_nonzero(flagged)) - tp
    return ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=len(positive) - tp - fn - fp)


def accuracy(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """Of all items, the share predicted correctly: (TP + TN) / total.

    >>> accuracy([1, 1, 1, 0, 0], [1, 0, 0, 1, 0])
    0.4
    """
    pos_label = default_to_either_class(pos_label)
    matrix = confusion_matrix(y_true, y_pred, pos_label=pos_label, sample_weight=sample_weight)
    return matrix.accuracy


def precision(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """Of the items flagged, the share truly positive: TP / (TP + FP). nan if none is flagged.

    >>> precision([1, 1, 1, 0, 0], [1, 0, 0, 1, 0])
    0.5
    """
    matrix = confusion_matrix(y_true, y_pred, pos_label=pos_label, sample_weight=sample_weight)
    return matrix.precision


def recall(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """Of the items truly positive, the share flagged: TP / (TP + FN). nan if there are none.

    >>> recall(["spam", "spam", "ham"], ["spam", "ham", "ham"], pos_label="spam")
    0.5
    """
    return confusion_matrix(y_true, y_pred, pos_label=pos_label, sample_weight=sample_weight).recall


def f1(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN).

    >>> f1([1, 1, 1, 0, 0], [1, 0, 0, 1, 0])
    0.4
    """
    return confusion_matrix(y_true, y_pred, pos_label=pos_label, sample_weight=sample_weight).f1


def f_beta(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    beta: float,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """Like F1, but a `beta` above 1 favours recall and one below 1 favours precision.

    >>> round(f_beta([1, 1, 1, 0, 0], [1, 0, 0, 1, 0], beta=2), 3)
    0.357
    """
    matrix = confusion_matrix(y_true, y_pred, pos_label=pos_label, sample_weight=sample_weight)
    return matrix.f_beta(beta)


def balanced_accuracy(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The mean of recall and specificity. nan if `y_true` holds only one class.

    >>> balanced_accuracy([1, 1, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0])
    0.75
    """
    pos_label = default_to_either_class(pos_label)
    matrix = confusion_matrix(y_true, y_pred, pos_label=pos_label, sample_weight=sample_weight)
    return matrix.balanced_accuracy


def mcc(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    pos_label: Any = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The Matthews correlation coefficient. nan if either input holds only one class.

    >>> mcc([1, 1, 1, 1, 0, 0, 0, 0], [1, 1, 1, 0, 1, 0, 0, 0])
    0.5
    """
    pos_label = default_to_either_class(pos_label)
    matrix = confusion_matrix(y_true, y_pred, pos_label=pos_label, sample_weight=sample_weight)
    return matrix.mcc
