"""Lesson 08's second explorer: one simulated model's ROC and PR curves as positives get rare."""

from statistics import NormalDist

import numpy as np

from course_lib.explorers.live import Explorer, Handle, across, live_figure, slider, steps, upright
from course_lib.explorers.screening import PREVALENCES, make_percent_options
from course_lib.i18n import _
from course_lib.metrics import precision_from_rates
from course_lib.plots import style
from course_lib.plots.curves import set_up_pr_axes
from course_lib.plots.roc import set_up_roc_axes

# The model of `datasets.simulated`, worked out exactly so that no sampling noise moves a curve.
NEGATIVES, POSITIVES = NormalDist(0), NormalDist(2)
ITEMS = 10_000


@style.styled
def explore_roc_and_pr() -> Explorer:
    """Make positives rarer, and follow one threshold on both curves."""
    figure = live_figure(_("The ROC curve and the PR curve of one simulated model."), (9, 3.8))
    roc, pr = figure.subplots(1, 2)
    set_up_roc_axes(roc)
    set_up_pr_axes(pr).set_title(" ")
    cuts = np.linspace(6.5, -3.5, 101)
    fpr, tpr = (1 - np.vectorize(signal.cdf)(cuts) for signal in (NEGATIVES, POSITIVES))
    roc.plot(fpr, tpr, color=style.BLUE)
    area = 1 - (POSITIVES - NEGATIVES).cdf(0)
    roc.set_title(_("ROC curve: area {area:.2f}").format(area=area))
    (curve,) = pr.plot([], [], color=style.ORANGE)
    (chance,) = pr.plot([], [], ":", color=style.CHANCE, lw=1.5)
    chance_label = pr.text(
        0.01, 0, _("chance"), color=style.CHANCE, size=11, path_effects=style.HALO
    )
    dots = [ax.plot([], [], "o", color=style.THRESHOLD, markersize=9)[0] for ax in (roc, pr)]

    def update(prevalence: float, recall: float) -> str:
        precisions = tpr * prevalence / (tpr * prevalence + fpr * (1 - prevalence))
        curve.set_data(tpr, precisions)
        chance.set_data([0, 1], [prevalence] * 2)
        chance_label.set_y(prevalence + 0.025)
        average = np.sum(np.diff(tpr) * (precisions[1:] + precisions[:-1]) / 2)
        pr.title.set_text(_("PR curve: AP {area:.2f}").format(area=average))
        rate = 1 - NEGATIVES.cdf(POSITIVES.inv_cdf(1 - recall))
        precision = precision_from_rates(recall, 1 - rate, prevalence)
        dots[0].set_data([rate], [recall])
        dots[1].set_data([recall], [precision])
        return _(
            "At the dot the false positive rate is {rate}. Among {items:,} items that means "
            "about TP = {tp:,.0f} and FP = {fp:,.0f}. "
            "Without rounding, the precision is {precision:.1%}."
        ).format(
            rate=f"{rate:.2%}" if rate < 0.01 else f"{rate:.1%}",
            items=ITEMS,
            tp=ITEMS * prevalence * recall,
            fp=ITEMS * (1 - prevalence) * rate,
            precision=precision,
        )

    return Explorer(
        figure,
        controls={
            "prevalence": steps(_("Share of positives"), 0.5, make_percent_options(PREVALENCES)),
            "recall": slider(_("Recall at the dot"), 0.8, 0.1, 0.95, 0.05),
        },
        moving=[curve, chance, chance_label, *dots, pr.title],
        update=update,
        handles=[
            Handle(dots[0], {"recall": upright}),
            Handle(dots[1], {"recall": across}),
            Handle(chance, {"prevalence": upright}),
        ],
    )
