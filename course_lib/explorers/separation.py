"""Lesson 06's second explorer: pull two classes apart and watch the curve rise."""

from statistics import NormalDist

import numpy as np

from course_lib.explorers.live import (
    Explorer,
    Handle,
    across,
    hidden_grip,
    live_figure,
    slider,
    upright,
)
from course_lib.i18n import _
from course_lib.metrics import pr_curve
from course_lib.plots import style
from course_lib.plots.curves import compute_steps, precision_at_recall, set_up_pr_axes

ITEMS, MAX_SEPARATION, REPORTED_RECALL = 2000, 6, 0.8


@style.styled
def explore_separation() -> Explorer:
    """Simulate two bell-shaped classes, and move their centres apart."""
    noise = np.random.RandomState(0).standard_normal(ITEMS)
    alt = _("Two simulated classes' scores, and the precision–recall curve that they give.")
    figure = live_figure(alt, (9, 3.8))
    figure.suptitle(_("Two classes of scores, and their PR curve"))
    density_ax, ax = figure.subplots(1, 2)

    signals = np.linspace(-3.2, 3.2, 33)
    density = np.array([NormalDist().pdf(x) for x in signals])
    density_ax.set(xlim=(-3.5, MAX_SEPARATION + 3.5), ylim=(0, 0.45), yticks=[])
    density_ax.set(xlabel=_("Simulated score"), ylabel=_("Share of all items"))
    (negatives,) = density_ax.fill(signals, density, fc=style.NEGATIVE, alpha=0.5, lw=0)
    (positives,) = density_ax.fill(
        signals, density, fc=(style.POSITIVE, 0.4), ec=style.POSITIVE, lw=2
    )
    negative_label = density_ax.text(
        0, 0, _("Negative"), color=style.MUTED, ha="right", va="bottom"
    )
    positive_label = density_ax.text(0, 0, _("Positive"), color=style.POSITIVE, va="bottom")
    positive_label.set_path_effects(style.HALO)
    peak = hidden_grip(density_ax)

    set_up_pr_axes(ax)
    ax.axhline(1, 0.02, 0.98, color=style.IDEAL, lw=4)
    ax.text(1, 1.03, _("ideal"), color=style.IDEAL, ha="right", size=11)
    (chance,) = ax.plot([0, 1], [0, 0], ":", color=style.CHANCE, lw=1.5)
    chance_label = ax.text(0.02, 0, "", color=style.CHANCE, size=11)
    chance_label.set_path_effects(style.HALO)
    (line,) = ax.plot([], [], color=style.REALISTIC)

    def update(separation: float, prevalence: float) -> str:
        y_true = np.arange(ITEMS) < round(prevalence * ITEMS)
        curve = pr_curve(y_true, noise + separation * y_true)
        line.set_data(*compute_steps(curve, 240))
        negatives.set_xy(np.column_stack([signals, (1 - prevalence) * density]))
        positives.set_xy(np.column_stack([signals + separation, prevalence * density]))
        peak.set_data([separation], [prevalence * density.max()])
        negative_label.set_position((-0.2, (1 - prevalence) * density.max() + 0.005))
        positive_label.set_position((separation + 0.45, prevalence * density.max() + 0.012))
        chance.set_ydata([prevalence] * 2)
        chance_label.set_text(_("chance {value:.2f}").format(value=prevalence))
        chance_label.set_y(prevalence + (0.05 if prevalence < 0.1 else -0.09))
        return _(
            "At recall {recall}, precision is {precision:.2f}. Chance gives {chance:.2f}."
        ).format(
            recall=REPORTED_RECALL,
            precision=precision_at_recall(curve, REPORTED_RECALL),
            chance=prevalence,
        )

    return Explorer(
        figure,
        controls={
            "separation": slider(_("Separation"), 2, 0, MAX_SEPARATION, 0.25),
            "prevalence": slider(_("Share of positives"), 0.2, 0.05, 0.5, 0.05, ".0%"),
        },
        moving=[negatives, positives, chance, line, negative_label, positive_label, chance_label],
        update=update,
        handles=[Handle(peak, {"separation": across}), Handle(chance, {"prevalence": upright})],
    )
