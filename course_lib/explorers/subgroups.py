"""Lesson 14's explorer: one threshold, and the rates of two subgroups."""

from course_lib.datasets import load_scored_mail
from course_lib.explorers.live import Explorer, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import confusion_matrix
from course_lib.plots import style


@style.styled
def explore_subgroups() -> Explorer:
    """Apply one threshold to replies and to new messages, and compare their three rates."""
    mail = load_scored_mail("by_sender")
    is_reply = mail["subject"].str.contains(r"\bre:", case=False)
    subgroups = {
        name: (rows["is_spam"].to_numpy(), rows["score"].to_numpy())
        for name, rows in [(_("Replies"), mail[is_reply]), (_("New messages"), mail[~is_reply])]
    }
    titles = [_("Recall"), _("False positive rate"), _("Precision")]
    alt = _("Bars for the recall, false positive rate and precision of two subgroups of mail.")
    figure = live_figure(alt, (9, 4.1))
    bars, labels = [], []
    for ax, title in zip(figure.subplots(3, 1), titles, strict=True):
        ax.set_title(title, loc="left", weight="bold")
        ax.barh(list(subgroups), 1, color=style.FAINT)
        bars.append(ax.barh(list(subgroups), 0, color=style.MODEL_COLOURS[:2]).patches)
        ax.set(xlim=(0, 1), ylim=(1.5, -0.5), xticks=[])
        ax.spines[:].set_visible(False)
        labels.append([ax.text(0, row, "", va="center", in_layout=False) for row in (0, 1)])

    def update(threshold: float) -> str:
        sentences = []
        for row, (name, (is_spam, scores)) in enumerate(subgroups.items()):
            matrix = confusion_matrix(is_spam, scores >= threshold)
            tp, fn, fp, tn = matrix.tp, matrix.fn, matrix.fp, matrix.tn
            fractions = [(tp, tp + fn), (fp, fp + tn), (tp, tp + fp)]
            rates = [count / total for count, total in fractions]
            for panel, ((count, total), rate) in enumerate(zip(fractions, rates, strict=True)):
                bars[panel][row].set_width(rate)
                is_inside = rate > 0.5
                labels[panel][row].set(
                    text=f"{count:,}/{total:,} = {rate:.3f}",
                    x=rate + (-0.01 if is_inside else 0.01),
                    ha="right" if is_inside else "left",
                    color="white" if is_inside else style.INK,
                    weight="bold",
                )
            sentence = _("{name}: recall {0:.2f}, false positive rate {1:.3f}, precision {2:.2f}.")
            sentences.append(sentence.format(*rates, name=name))
        return " ".join(sentences)

    return Explorer(
        figure,
        controls={"threshold": slider(_("Threshold"), 0.2, 0.05, 0.85, 0.01)},
        moving=[artist for panel in bars + labels for artist in panel],
        update=update,
        stacked=dict.fromkeys(figure.axes, 1.4),
    )
