"""Search results over many queries: precision, recall, MRR, MAP and nDCG, all cut at rank k."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum, log2
from typing import Any

from course_lib.metrics.inputs.arguments import as_count
from course_lib.metrics.inputs.queries import read_queries

METRIC_NAMES = ("precision", "recall", "mrr", "map", "ndcg")


@dataclass(frozen=True)
class RetrievalResult:
    """The means over queries. `per_query[query]["ndcg"]` is one query's value, and so on."""

    k: int
    precision: float
    recall: float
    mrr: float
    map: float
    ndcg: float
    per_query: dict[Any, dict[str, float]] = field(repr=False)


def evaluate_retrieval(
    relevant: Mapping[Any, Collection[Any]], retrieved: Mapping[Any, Collection[Any]], k: int = 10
) -> RetrievalResult:
    """Score the top `k` results of each query as trec_eval does, and average over the queries.

    `relevant` maps each query to its relevant IDs, or to `{id: grade}`. `retrieved` maps it to
    a list of IDs, best first, or to `{id: score}`. A query with no results counts 0.

    >>> result = evaluate_retrieval({"q": {"a", "c", "z"}}, {"q": ["b", "a", "d", "c"]}, k=4)
    >>> result.precision, round(result.recall, 2), result.mrr, round(result.map, 2)
    (0.5, 0.67, 0.5, 0.33)
    """
    k = as_count(k, "k", low=1)
    per_query = {
        query: score_query(grades, top_ids, k)
        for query, grades, top_ids in read_queries(relevant, retrieved, k)
    }
    rows = per_query.values()
    means = {name: fsum([row[name] for row in rows]) / len(rows) for name in METRIC_NAMES}
    return RetrievalResult(k=k, **means, per_query=per_query)


def score_query(grades: Mapping[Any, float], top_ids: Sequence[Any], k: int) -> dict[str, float]:
    """Score one query's top `k` IDs. `grades` holds every relevant ID, retrieved or not."""
    hit_count, reciprocal_rank, precision_sum, dcg = 0, 0.0, 0.0, 0.0
    for rank, document in enumerate(top_ids, 1):
        if document in grades:
            hit_count += 1
            reciprocal_rank = reciprocal_rank or 1 / rank
            precision_sum += hit_count / rank
            dcg += grades[document] / log2(rank + 1)
    if hit_count == 0:
        return dict.fromkeys(METRIC_NAMES, 0.0)
    return {
        "precision": hit_count / k,
        "recall": hit_count / len(grades),
        "mrr": reciprocal_rank,
        "map": precision_sum / len(grades),
        "ndcg": dcg / _compute_ideal_dcg(k, *sorted(grades.values())),
    }


@lru_cache(maxsize=4096)  # Many queries have the same grades.
def _compute_ideal_dcg(k: int, *grades: float) -> float:
    best_grades = sorted(grades, reverse=True)[:k]
    return sum(grade / log2(rank + 1) for rank, grade in enumerate(best_grades, 1))
