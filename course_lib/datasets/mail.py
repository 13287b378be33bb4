"""Subject lines of the SpamAssassin public mail corpus, and models' stored outputs on it.

The corpus's makers collected and labelled the messages. docs/data.md describes each file.
"""

import json
from typing import TYPE_CHECKING, Any

import numpy as np

from course_lib.datasets.real import DATA_DIR
from course_lib.i18n import _

if TYPE_CHECKING:
    from pandas import DataFrame

MAIL_CSV = DATA_DIR / "mail.csv"
JUDGE_CSV = DATA_DIR / "judge.csv"


def _validate_option(name: str, value: str, options: tuple[str, ...]) -> None:
    if value not in options:
        raise ValueError(
            _("{name} must be one of {options}, not {value!r}.").format(
                name=name, options=", ".join(map(repr, options)), value=value
            )
        )


def load_mail() -> "DataFrame":
    """Return `MAIL_CSV` indexed by message ID, with a Boolean `is_spam` column added.

    >>> mail = load_mail()
    >>> len(mail), int(mail["is_spam"].sum())
    (5646, 1637)
    """
    import pandas as pd

    mail = pd.read_csv(MAIL_CSV, index_col="id")
    return mail.assign(is_spam=mail["label"] == "spam")


def load_scored_mail(split: str) -> "DataFrame":
    """Return rows of `load_mail()` with the spam filter's stored `score`.

    `split` is "validation" for lesson 13's validation set, or "by_sender" for every message,
    scored out-of-fold with each sender kept in one fold.
    """
    _validate_option("split", split, ("validation", "by_sender"))
    with np.load(DATA_DIR / "mail_scores.npz") as scores:
        return load_mail().assign(score=scores[split]).dropna(subset="score")


def _load_search_results(name: str) -> dict[str, Any]:
    return json.loads((DATA_DIR / "search.json").read_bytes())[name]


def load_threads() -> dict[str, set[int]]:
    """Return the IDs of each thread's messages by its subject: the relevant set of each query."""
    return {query: set(ids) for query, ids in _load_search_results("relevant").items()}


def load_search_scores(system: str) -> dict[str, dict[int, float]]:
    """Return each query's top 20 as `{id: score}`, best first, from "keyword" or "embedding"."""
    _validate_option("system", system, ("keyword", "embedding"))
    return {query: dict(pairs) for query, pairs in _load_search_results(system).items()}


def load_rankings(system: str) -> dict[str, list[int]]:
    """Return each query's top 20 message IDs, best first, from "keyword" or "embedding"."""
    return {query: list(scores) for query, scores in load_search_scores(system).items()}
