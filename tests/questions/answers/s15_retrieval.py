def write_ap(top="ranking[:k]", term="(index + 1) / rank", divisor="len(relevant)"):
    return f"""
def compute_ap_at_k(relevant, ranking, k):
    ranks = [index + 1 for index, document in enumerate({top}) if document in set(relevant)]
    return sum({term} for index, rank in enumerate(ranks)) / {divisor}
"""


def write_mrr(score="1 / ranks[0]", miss="values.append(0)"):
    return f"""
def compute_search_mrr(hits):
    values = []
    for results in hits:
        ranks = [rank for rank, hit in enumerate(results, 1) if hit]
        if ranks:
            values.append({score})
        else:
            {miss}
    return sum(values) / len(values)
"""


def measure_search(result):
    return f"""
from course_lib import evaluate_retrieval
from course_lib.datasets import load_rankings, load_threads
relevant, rankings = load_threads(), load_rankings("embedding")
found = [len(relevant[query] & set(rankings[query][:5])) for query in relevant]
totals = [len(ids) for ids in relevant.values()]
rag_context_share = {result}
"""


RIGHT = {
    "15.1": ["help_search_metrics = dict(rr=0.25, precision=0.3, recall=0.375)"],
    "15.2": [
        write_ap(),
        """
import numpy as np
def compute_ap_at_k(relevant, ranking, k):
    hits = np.isin(ranking[:k], relevant)
    return (hits * hits.cumsum() / np.arange(1, len(hits) + 1)).sum() / len(relevant)
""",
    ],
    "15.3": ["graded_search_ndcg = 0.525"],
    "15.4": [
        write_mrr(),
        """
import numpy as np
def compute_search_mrr(hits):
    return np.mean(hits.any(axis=1) / (hits.argmax(axis=1) + 1))
""",
    ],
    "15.5": [measure_search("sum(a / b for a, b in zip(found, totals)) / len(found)")],
}

MISSES_IGNORED = "Ignored the relevant documents that were not retrieved"
CUTOFF_IGNORED = "Did not cut the list at K"
RANK_NOT_INVERTED = "Gave the rank instead of its reciprocal"

WRONG = {
    "15.1": [
        ("help_search_metrics = dict(precision=0.3, recall=0.75, rr=0.25)", MISSES_IGNORED),
        ("help_search_metrics = dict(precision=0.2, recall=0.5, rr=0.25)", CUTOFF_IGNORED),
        ("help_search_metrics = dict(precision=0.3, recall=0.375, rr=4)", RANK_NOT_INVERTED),
    ],
    "15.2": [
        (write_ap(divisor="max(len(ranks), 1)"), MISSES_IGNORED),
        (write_ap(divisor="len(ranks)"), MISSES_IGNORED),
        (write_ap(top="ranking"), CUTOFF_IGNORED),
        (write_ap(divisor="k"), "Wrong denominator"),
        (write_ap(divisor="min(k, len(relevant))"), "Wrong denominator"),
        (write_ap(term="1 / rank"), "Added reciprocal ranks instead of precisions"),
        (write_ap(top="ranking[: k + 1]"), ""),
    ],
    "15.3": [
        ("graded_search_ndcg = 0.689", MISSES_IGNORED),
        ("graded_search_ndcg = 2.5", "Gave DCG instead of nDCG"),
        ("graded_search_ndcg = 4 / 6", "Did not discount the gains"),
    ],
    "15.4": [
        (write_mrr(miss="pass"), "Left out the queries with no hit"),
        (write_mrr("1 / ranks[-1]"), "Used other hits than the first"),
        (write_mrr("sum(1 / rank for rank in ranks)"), "Used other hits than the first"),
        (write_mrr("ranks[0]"), RANK_NOT_INVERTED),
        (write_mrr(miss="values.append(1 / (len(results) + 1))"), ""),
    ],
    "15.5": [
        (measure_search("sum(found) / sum(totals)"), "Pooled the queries"),
        (measure_search("evaluate_retrieval(relevant, rankings, k=20).recall"), CUTOFF_IGNORED),
        (
            measure_search("evaluate_retrieval(relevant, rankings, k=5).precision"),
            "Computed precision instead of recall",
        ),
    ],
}
