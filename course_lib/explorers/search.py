"""Lesson 15's explorer: two search systems' results for one query, cut at rank K."""

from math import nan

from course_lib.datasets import load_mail, load_rankings, load_threads
from course_lib.explorers.inbox import add_text_rows, shorten_subject
from course_lib.explorers.live import Explorer, Handle, choice, hidden_grip, live_figure, slider
from course_lib.i18n import _
from course_lib.metrics import evaluate_retrieval
from course_lib.plots import style

QUERIES = ["Backup solutions", "Java is for kiddies", "Asteroids anyone ?", "Recommended Viewing"]
MAX_K = 10


@style.styled
def explore_search() -> Explorer:
    """Pick a query and K, and compare the results of keyword search and embedding search."""
    subjects, relevant = load_mail()["subject"].to_dict(), load_threads()
    titles = {"keyword": _("Keyword search"), "embedding": _("Embedding search")}
    rankings = {system: load_rankings(system) for system in titles}
    alt = _("Two search systems' top ten results, with the relevant ones marked.")
    figure = live_figure(alt, (9, 3.9))
    rows, cuts, grips, summaries = {}, {}, {}, {}
    for ax, (system, title) in zip(figure.subplots(1, 2), titles.items(), strict=True):
        rows[system] = add_text_rows(ax, MAX_K)
        ax.set_ylim(MAX_K + 1.1, -1.4)
        ax.set_title(title, loc="left", weight="bold")
        (cuts[system],) = ax.plot([], [], color=style.THRESHOLD, lw=1.5)
        grips[system] = hidden_grip(ax)
        summaries[system] = ax.text(0, -0.5, "", size=11, va="center", in_layout=False)

    def update(query: str, k: int) -> str:
        hit_counts = {}
        for system, ranking in rankings.items():
            results = zip(rows[system], ranking[query], strict=False)
            for rank, ((label, subject), mail_id) in enumerate(results, start=1):
                is_relevant = mail_id in relevant[query]
                colour = style.TP if is_relevant else style.MUTED
                look = {"color": colour, "alpha": 1 if rank <= k else 0.4}
                label.set(text=f"✓ {rank}" if is_relevant else str(rank), weight="bold", **look)
                subject.set(text=shorten_subject(subjects[mail_id]), **look)
            cuts[system].set_data([0.02, 0.98], [k + 0.5, k + 0.5])
            grips[system].set_data([0.93], [k + 0.5])
            result = evaluate_retrieval({query: relevant[query]}, {query: ranking[query]}, k)
            summary = _("Precision {r.precision:.2f}, recall {r.recall:.2f}")
            summary += "\nRR {r.mrr:.2f}, AP {r.map:.2f}, nDCG {r.ndcg:.2f}"
            summaries[system].set_text(summary.format(r=result))
            hit_counts[system] = round(result.precision * k)
        return _(
            "Of {total} relevant messages, the top {k} has {keyword} by keywords "
            "and {embedding} by embeddings."
        ).format(total=len(relevant[query]), k=k, **hit_counts)

    texts = [text for system in titles for row in rows[system] for text in row]
    return Explorer(
        figure,
        controls={
            "query": choice(_("Query"), QUERIES[0], [(query, query) for query in QUERIES]),
            "k": slider("K", 5, 1, MAX_K),
        },
        moving=[*cuts.values(), *summaries.values(), *texts],
        update=update,
        handles=[Handle(grip, {"k": lambda k: (nan, k + 0.5)}) for grip in grips.values()],
        stacked=dict.fromkeys(figure.axes, 3.7),
    )
