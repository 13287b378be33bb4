"""Time `evaluate_retrieval` against pytrec_eval and ranx, and check that they agree.

    uv run python -m benchmarks.retrieval
    uv run --with ranx python -m benchmarks.retrieval --ranx

Each library starts from the same dicts and ends with the five means.
"""

from functools import partial
from statistics import fmean
from typing import Any

import numpy as np
import pytrec_eval
import typer
from rich.console import Console
from rich.table import Table

import course_lib
from benchmarks.timing import time_median

K, RESULT_COUNT, CANDIDATE_COUNT, RELEVANT_COUNT = 10, 100, 120, 8
TREC_MEASURES = [f"P_{K}", f"recall_{K}", "recip_rank", f"map_cut_{K}", f"ndcg_cut_{K}"]
Queries = dict[str, Any]


def simulate_search(query_count: int) -> tuple[Queries, Queries, Queries]:
    """Return graded judgements, ranked lists, and the same results as unordered scores."""
    rng, relevant, ranked, scored = np.random.default_rng(0), {}, {}, {}
    for query in map(str, range(query_count)):
        ids = [f"doc{number}" for number in rng.choice(10**6, CANDIDATE_COUNT, replace=False)]
        grades = rng.integers(1, 4, RELEVANT_COUNT).tolist()
        relevant[query] = dict(zip(ids, grades, strict=False))
        scores = rng.normal(size=CANDIDATE_COUNT) + (np.arange(CANDIDATE_COUNT) < RELEVANT_COUNT)
        top = np.argsort(-scores)[:RESULT_COUNT]
        ranked[query] = [ids[index] for index in top]
        scored[query] = {ids[index]: scores[index].item() for index in rng.permutation(top)}
    return relevant, ranked, scored


def convert_to_scores(retrieved: Queries) -> Queries:
    """Give the peers the scores that they require."""
    if isinstance(next(iter(retrieved.values())), dict):
        return retrieved
    scores = [float(-rank) for rank in range(RESULT_COUNT)]
    return {query: dict(zip(ids, scores, strict=True)) for query, ids in retrieved.items()}


def run_course_lib(relevant: Queries, retrieved: Queries) -> list[float]:
    result = course_lib.evaluate_retrieval(relevant, retrieved, K)
    return [result.precision, result.recall, result.mrr, result.map, result.ndcg]


def run_pytrec_eval(relevant: Queries, retrieved: Queries) -> list[float]:
    evaluator = pytrec_eval.RelevanceEvaluator(relevant, TREC_MEASURES)
    rows = evaluator.evaluate(convert_to_scores(retrieved)).values()
    for row in rows:
        row["recip_rank"] *= row["recip_rank"] >= 1 / K  # trec_eval has no cutoff for it.
    return [fmean([row[measure] for row in rows]) for measure in TREC_MEASURES]


def run_ranx(relevant: Queries, retrieved: Queries) -> list[float]:
    import ranx

    names = [f"{name}@{K}" for name in ("precision", "recall", "mrr", "map", "ndcg")]
    run = ranx.Run(convert_to_scores(retrieved))
    return list(ranx.evaluate(ranx.Qrels(relevant), run, names).values())


def main(queries: int = 5000, ranx: bool = False) -> None:
    """Print each library's median time. The first call, in which ranx compiles, is left out."""
    libraries = [run_course_lib, run_pytrec_eval, *[run_ranx] * ranx]
    relevant, ranked, scored = simulate_search(queries)
    table = Table("input", "library", "ms", "× course_lib", title=f"{queries:,} queries")
    for input_name, retrieved in {"lists": ranked, "scores": scored}.items():
        calls = [partial(library, relevant, retrieved) for library in libraries]
        for call in calls[1:]:
            np.testing.assert_allclose(call(), calls[0](), rtol=1e-9)
        durations = [time_median(call, budget=1.5) for call in calls]
        for library, duration in zip(libraries, durations, strict=True):
            name = library.__name__.removeprefix("run_")
            table.add_row(
                input_name, name, f"{duration * 1000:.1f}", f"{duration / durations[0]:.1f}"
            )
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
