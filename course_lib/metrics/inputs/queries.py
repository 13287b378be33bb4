"""Validation of the relevance judgements and the results that `evaluate_retrieval` takes."""

import math
import struct
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from typing import Any

import numpy as np

from course_lib.i18n import N_, _
from course_lib.metrics.inputs.arguments import as_number
from course_lib.metrics.inputs.columns import to_array
from course_lib.metrics.inputs.scalars import format_value, is_number_type

DUPLICATE_ID = N_("{name} has the ID {value} more than once. Remove the duplicates.")
NOT_A_LIST_OF_IDS = N_(
    "{name} must be a list of IDs, or a dict from ID to number, but it is {value}."
)
MAX_GRADE = 1_000_000
# Checking for dict first is far faster than checking for the abstract class.
MAPPING_TYPES = (dict, Mapping)


def read_queries(
    relevant: Any, retrieved: Any, k: int
) -> Iterator[tuple[Any, dict[Any, float], list[Any]]]:
    """Yield each query, the grades of its relevant IDs, and its top `k` IDs."""
    relevant, retrieved = _as_dict(relevant, "relevant"), _as_dict(retrieved, "retrieved")
    if not relevant:
        raise ValueError(_("{name} is empty. At least one item is needed.").format(name="relevant"))
    if unknown := [query for query in retrieved if query not in relevant]:
        raise ValueError(
            _(
                "retrieved has the query {query}, which is not in relevant (whose first query is "
                "{example}). Use the same query IDs in both, and remove queries with no judgements."
            ).format(query=format_value(unknown[0]), example=format_value(next(iter(relevant))))
        )
    used_ids: list[Any] = []
    for query, judgements in relevant.items():
        grades = _read_grades(judgements, query)
        top_ids = _read_top_ids(retrieved.get(query, []), query, k)
        used_ids += grades
        used_ids += top_ids
        yield query, grades, top_ids
    _validate_id_types(used_ids)


def _as_dict(queries: Any, name: str) -> dict[Any, Any]:
    if not hasattr(queries, "keys") or getattr(queries, "ndim", 1) != 1:
        raise ValueError(
            _(
                "{name} must be a dict from each query to its document IDs, but its type is "
                "{type}. For one list of IDs per query, use dict(enumerate({name}))."
            ).format(name=name, type=type(queries).__name__)
        )
    _as_ids(list(queries.keys()), name)  # A Series may repeat a key.
    return dict(queries.items())


def _read_grades(judgements: Any, query: Any) -> dict[Any, float]:
    if not isinstance(judgements, MAPPING_TYPES):
        ids = (
            judgements if isinstance(judgements, Set) else _as_ids(judgements, "relevant", (query,))
        )
        return dict.fromkeys(ids, 1)
    grades = {}
    for document, grade in judgements.items():
        if type(grade) is not int or grade > MAX_GRADE:
            name = f"relevant[{format_value(query)}][{format_value(document)}]"
            grade = as_number(
                int(grade) if isinstance(grade, bool | np.bool_) else grade, name, high=MAX_GRADE
            )
        if grade > 0:
            grades[document] = grade
    return grades


def _read_top_ids(results: Any, query: Any, k: int) -> list[Any]:
    if type(results) is list or not isinstance(results, MAPPING_TYPES):
        return _as_ids(results, "retrieved", (query,), k)
    try:  # Unlike numpy, struct does not parse strings.
        scores = np.frombuffer(struct.pack(f"{len(results)}d", *results.values()))
    except struct.error:
        scores = np.array([np.nan])
    order = scores.argsort()[::-1][: k + 1]
    ids, top_scores = list(results), scores[order].tolist()
    if top_scores and math.isnan(top_scores[0]):  # nan sorts as the highest score.
        for document, score in results.items():
            limit = sys.float_info.max if type(score) is int else math.inf
            as_number(
                score, f"retrieved[{format_value(query)}][{format_value(document)}]", -limit, limit
            )
    if len(set(top_scores)) == len(top_scores):
        return [ids[index] for index in order.tolist()[:k]]
    # trec_eval breaks ties by ID, compared as text, in descending order.
    candidates = [ids[index] for index in np.flatnonzero(scores >= top_scores[-1]).tolist()]
    return sorted(candidates, key=lambda id_: (results[id_], str(id_)), reverse=True)[:k]


def _as_ids(ids: Any, name: str, keys: tuple[Any, ...] = (), k: int | None = None) -> list[Any]:
    """Return the first `k` of `ids`, which must be distinct. Errors call them `name[keys]`."""
    if type(ids) is not list and not hasattr(ids, "iloc"):  # A Series could be IDs or scores.
        if isinstance(ids, tuple | range):
            ids = list(ids)
        elif hasattr(ids, "__array__"):
            ids = to_array(ids).tolist()
    message = NOT_A_LIST_OF_IDS
    if isinstance(ids, list):
        ids = ids[:k]
        try:
            if len(set(ids)) == len(ids):
                return ids
            message, ids = DUPLICATE_ID, Counter(ids).most_common()[0][0]
        except TypeError:  # An ID is not hashable.
            pass
    name += "".join(f"[{format_value(key)}]" for key in keys)
    raise ValueError(_(message).format(name=name, value=format_value(ids)))


def _validate_id_types(ids: list[Any]) -> None:
    """Reject IDs that can never be equal, such as 7 and "7": every metric would silently be 0."""
    types = set(map(type, ids))
    kinds = {
        int if is_number_type(id_type) else str if issubclass(id_type, str) else id_type: id_type
        for id_type in types
    }
    if any(issubclass(id_type, float | np.floating) for id_type in types):
        for id_ in ids:
            if isinstance(id_, float | np.floating) and not float(id_).is_integer():
                message = _("The document ID {value} looks like a score. Give scores as a dict.")
                raise ValueError(message.format(value=format_value(id_)))
    if len(kinds) > 1:
        examples = [next(id_ for id_ in ids if type(id_) is id_type) for id_type in kinds.values()]
        raise ValueError(
            _(
                "The document IDs in relevant and retrieved have different types, such as "
                "{examples}. Convert them to one type."
            ).format(examples=", ".join(sorted(map(format_value, examples))))
        )
