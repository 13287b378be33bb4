"""Lesson 04's explorer: the precision–recall plane, with lines of equal F."""

import numpy as np
from numpy.typing import NDArray

from course_lib.explorers.live import Explorer, Handle, across, live_figure, slider, steps, upright
from course_lib.i18n import _
from course_lib.metrics import harmonic_mean
from course_lib.metrics.confusion import f_beta_fraction
from course_lib.plots import style
from course_lib.plots.gauges import Gauges
from course_lib.plots.means import ARITHMETIC, HARMONIC

LEVELS = (0.2, 0.4, 0.6, 0.8)
BETAS = (0.1, 0.25, 0.5, 1, 2, 4, 10)
F_BETA = style.BLUE
# Added before rounding, so that a tie rounds up both here and in live/static/browser-update.js.
EPSILON = 1e-12


def _compute_f_beta(precision: float, recall: float, beta: float) -> float:
    # These two rates fix the number of errors of each kind per true positive.
    hits, total = f_beta_fraction(1, fn=1 / recall - 1, fp=1 / precision - 1, beta=beta)
    return float(hits / total)


def compute_iso_f_line(level: float, beta: float) -> tuple[NDArray, NDArray]:
    """Return the recalls and precisions at which F-beta is `level`, from left to right."""
    weight = beta**2 / (1 + beta**2)
    # 1/F = weight/recall + (1 - weight)/precision. The two arms meet at (level, level).
    arm = np.geomspace(level, 1, 20)
    upper_recalls = weight / (1 / level - (1 - weight) / arm)
    lower_precisions = (1 - weight) / (1 / level - weight / arm)
    return np.append(upper_recalls[::-1], arm), np.append(arm[::-1], lower_precisions)


@style.styled
def explore_plane() -> Explorer:
    """Place a classifier by its precision and recall, and compare ways to combine the two."""
    figure = live_figure(_("The precision–recall plane, with lines that join points of equal F."))
    figure.suptitle(_("The precision–recall plane"))
    ax, gauges_ax = figure.subplots(1, 2, width_ratios=[5, 4], gridspec_kw={"wspace": 0.08})
    ax.set(xlim=(0, 1.02), ylim=(0, 1.02), xlabel=_("Recall"), ylabel=_("Precision"))
    contours = [ax.plot([], [], color=style.SKY, linewidth=1.2)[0] for _level in LEVELS]
    properties = {"color": F_BETA, "size": 11, "ha": "center", "va": "center"}
    labels = [ax.text(f, f, f"{f}", properties, path_effects=style.HALO) for f in LEVELS]
    (same_mean,) = ax.plot([], [], "--", color=ARITHMETIC, linewidth=1.8)
    (same_f,) = ax.plot([], [], color=F_BETA, linewidth=3)
    (point,) = ax.plot([], [], "o", color=style.INK, markersize=11, clip_on=False)
    gauges = Gauges(
        gauges_ax,
        [
            (_("Arithmetic mean (dashed line)"), ARITHMETIC),
            (_("Harmonic mean, F1"), HARMONIC),
            (_("Fβ (solid lines)"), F_BETA),
        ],
        "{:#.3g}".format,
    )

    reading = _(
        "The arithmetic mean is {arithmetic:#.3g} and F1 is {f1:#.3g}. "
        "With β = {beta:g}, Fβ is {f_beta:#.3g}."
    )
    named = {"point": point, "same_mean": same_mean, "same_f": same_f}
    for gid, artist in [*named.items(), *((f"gauge{i}", a) for i, a in enumerate(gauges.artists))]:
        artist.set_gid(gid)

    def update(precision: float, recall: float, beta: float) -> str:
        arithmetic, f1 = (precision + recall) / 2, harmonic_mean([precision, recall])
        f_beta = _compute_f_beta(precision, recall, beta)
        for line, level in zip([*contours, same_f], [*LEVELS, f_beta], strict=True):
            line.set_data(*compute_iso_f_line(level, beta))
        ends = [max(0, 2 * arithmetic - 1), min(1, 2 * arithmetic)]
        same_mean.set_data(ends, ends[::-1])
        point.set_data([recall], [precision])
        arithmetic, f1, f_beta = arithmetic + EPSILON, f1 + EPSILON, f_beta + EPSILON
        gauges.show(arithmetic, f1, f_beta)
        return reading.format(arithmetic=arithmetic, f1=f1, beta=beta, f_beta=f_beta)

    return Explorer(
        figure,
        controls={
            "precision": slider(_("Precision"), 0.3, 0.01, 1, 0.01),
            "recall": slider(_("Recall"), 0.9, 0.01, 1, 0.01),
            "beta": steps("β", 1, [(f"{beta:g}", beta) for beta in BETAS]),
        },
        moving=[*contours, *labels, same_mean, same_f, point, *gauges.artists],
        update=update,
        handles=[Handle(point, {"precision": upright, "recall": across})],
        browser_update={"name": "plane", "controls": [0, 1], "reading": reading},
        stacked={ax: 3.4, gauges_ax: 1.8},
    )
