"""evaluate_retrieval equals trec_eval, and rejects input that would give a silently wrong value."""

import numpy as np
import pandas as pd
import pytest
import pytrec_eval
from hypothesis import given
from hypothesis import strategies as st

import course_lib as cl
from tests.metrics.strategies import approx, seeded

document_ids = st.integers(0, 14)
judgements = st.dictionaries(document_ids, st.integers(0, 3), min_size=1)
scored_results = st.dictionaries(document_ids, st.integers(-2, 3).map(lambda n: n / 2), min_size=1)


def evaluate_with_trec_eval(grades, scores, k):
    qrel, run = ({"q": {str(id_): value for id_, value in d.items()}} for d in (grades, scores))
    names = {"precision": "P", "recall": "recall", "map": "map_cut", "ndcg": "ndcg_cut"}
    measures = {"recip_rank", *(f"{name}.{k}" for name in names.values())}
    result = pytrec_eval.RelevanceEvaluator(qrel, measures).evaluate(run)["q"]
    # trec_eval has no cutoff for the reciprocal rank.
    mrr = result["recip_rank"] if result["recip_rank"] >= 1 / k else 0
    return {name: result[f"{measure}_{k}"] for name, measure in names.items()} | {"mrr": mrr}


@pytest.mark.parametrize("id_type", [int, str])
@seeded
@given(st.lists(st.tuples(judgements, scored_results), min_size=1, max_size=5), st.integers(1, 20))
def test_tied_scores_and_graded_relevance_match_trec_eval(id_type, queries, k):
    relevant, retrieved = (
        {
            query: {id_type(id_): value for id_, value in row.items()}
            for query, row in enumerate(rows)
        }
        for rows in zip(*queries, strict=True)
    )
    result = cl.evaluate_retrieval(relevant, retrieved, k)
    expected = [evaluate_with_trec_eval(*query, k) for query in queries]
    assert list(result.per_query.values()) == [approx(row) for row in expected]
    for name in expected[0]:
        assert getattr(result, name) == approx(np.mean([row[name] for row in expected]))


@seeded
@given(st.sets(document_ids, min_size=1), st.permutations(range(12)), st.integers(1, 20))
def test_ranked_lists_match_trec_eval(relevant_ids, ranking, k):
    scores = {id_: -float(rank) for rank, id_ in enumerate(ranking)}
    expected = evaluate_with_trec_eval(dict.fromkeys(relevant_ids, 1), scores, k)
    assert cl.evaluate_retrieval({0: relevant_ids}, {0: ranking}, k).per_query[0] == approx(
        expected
    )


@pytest.mark.parametrize(
    ("relevant", "retrieved"),
    [
        ({"q": [2, 9]}, {"q": (1, 2, 3)}),
        ({"q": frozenset({2, 9})}, {"q": range(1, 4)}),
        ({"q": np.array([2, 9])}, {"q": np.array([1, 2, 3], dtype=np.uint16)}),
        ({"q": {2: True, 9: np.int64(1), 1: False, 3: -1}}, {"q": [np.int64(1), 2, 3]}),
        ({"q": {2: 0.5, 9: 0.5}}, {"q": {3: -np.inf, 2: np.float32(0.5), 1: np.inf}}),
        ({"q": {2: "", 9: ""}.keys()}, {"q": pd.Index([1, 2, 3])}),
        (pd.Series({"q": {2, 9}}), pd.Series({"q": [1, 2, 3]})),
    ],
)
def test_containers_give_equal_results(relevant, retrieved):
    expected = cl.evaluate_retrieval({"q": {2, 9}}, {"q": [1, 2, 3]})
    assert cl.evaluate_retrieval(relevant, retrieved) == expected


def test_queries_without_results_or_relevant_documents_count_zero():
    relevant = {"found": {1}, "absent": {1}, "empty": {1}, "none relevant": {1: 0}}
    result = cl.evaluate_retrieval(relevant, {"found": [1], "empty": {}, "none relevant": [1]})
    assert (result.recall, result.mrr, result.map, result.ndcg) == (0.25,) * 4


@pytest.mark.parametrize(
    ("relevant", "retrieved", "message"),
    [
        ({"q": {1}}, {"q": [1, 2, 1]}, r"retrieved\['q'\] has the ID 1 more than once"),
        ({"q": [1, 1]}, {"q": [1]}, r"relevant\['q'\] has the ID 1 more than once"),
        (pd.Series([{1}, {2}], ["q", "q"]), {}, "relevant has the ID 'q' more than once"),
        ({1: {1}}, {"1": [1]}, "query '1', which is not in relevant"),
        ({"q": {7}}, {"q": ["7"]}, "different types, such as '7', 7"),
        ({"q": {7}}, {"q": [(7, 0.9)]}, "different types"),
        ({"q": {7}}, {"q": [7, None]}, "different types"),
        ({"q": "doc"}, {"q": ["doc"]}, r"relevant\['q'\] must be a list"),
        ({"q": {1}}, {"q": {1, 2}}, r"retrieved\['q'\] must be a list"),
        ({"q": {1}}, {"q": [{"id": 1}]}, "must be a list"),
        ({"q": {1}}, {"q": pd.Series({1: 0.9})}, "must be a list"),
        ({"q": {1}}, {"q": np.array([0.9, 0.2])}, "ID 0.9"),
        ({"q": {1}}, {"q": {1: np.nan, 2: 0.5}}, r"retrieved\['q'\]\[1\] must be a single number"),
        ({"q": {1}}, {"q": {1: 10**400, 2: 0}}, "must be between"),
        ({"q": {1}}, {"q": {1: "9", 2: "10"}}, "must be a single number"),
        ({"q": {1: "high"}}, {"q": [1]}, r"relevant\['q'\]\[1\] must be a single number"),
        ({"q": {1: np.inf}}, {"q": [1]}, "must be between"),
        ([{1}], [[1]], "relevant must be a dict"),
        ({"q": {1}}, pd.DataFrame({"q": [1]}), "retrieved must be a dict"),
        ({}, {}, "relevant is empty"),
    ],
)
def test_invalid_input_raises_an_error_that_names_the_cause(relevant, retrieved, message):
    with pytest.raises(ValueError, match=message):
        cl.evaluate_retrieval(relevant, retrieved)
