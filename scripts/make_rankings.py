# /// script
# requires-python = ">=3.14"
# dependencies = ["pandas>=3.1", "scikit-learn>=1.10", "sentence-transformers>=6.3"]
# ///
"""Search the message bodies for each thread's subject with two systems, and write search.json.

Usage: uv run scripts/make_rankings.py PACKAGE_DIRECTORY
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from sklearn.feature_extraction.text import TfidfVectorizer
from spam_corpus import DATA_DIRECTORY, read_corpus

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
SUBJECT_PREFIX = r"(?i)^((re(\[\d\])?|fwd?):\s*|\[[^\]]*\]\s*)+"
MIN_THREAD_SIZE = 4
BODY_LENGTH = 500
RANKING_LENGTH = 20


def score_by_keywords(queries: list[str], bodies: list[str]) -> NDArray:
    vectorizer = TfidfVectorizer(sublinear_tf=True).fit(bodies)
    return (vectorizer.transform(queries) @ vectorizer.transform(bodies).T).toarray()


def score_by_embeddings(queries: list[str], bodies: list[str]) -> NDArray:
    model = SentenceTransformer(MODEL)
    return model.similarity(model.encode(queries), model.encode(bodies)).numpy()


def rank_documents(scores: NDArray, ids: list[int]) -> list[tuple[int, float]]:
    """Return the best (ID, score) pairs. A document with no positive score is not a result."""
    best = np.argsort(-scores, kind="stable")[:RANKING_LENGTH]
    return [(ids[index], round(float(scores[index]), 3)) for index in best if scores[index] > 0]


def main() -> None:
    corpus = read_corpus(Path(sys.argv[1]))
    mail = pd.read_csv(DATA_DIRECTORY / "mail.csv", index_col="id")
    subjects = mail.loc[mail["group"].str.startswith("easy-ham"), "subject"]
    threads = subjects.str.replace(SUBJECT_PREFIX, "", regex=True)
    relevant = {
        query: ids.tolist()
        for query, ids in threads.groupby(threads).groups.items()
        # A redacted subject has lost the words to search for.
        if len(ids) >= MIN_THREAD_SIZE and query and "<" not in query
    }
    ids = subjects.index.tolist()
    bodies = [corpus[mail_id].body[:BODY_LENGTH] for mail_id in ids]
    result: dict[str, dict] = {"relevant": relevant}
    for system, score in [("keyword", score_by_keywords), ("embedding", score_by_embeddings)]:
        rows = zip(relevant, score(list(relevant), bodies), strict=True)
        result[system] = {query: rank_documents(scores, ids) for query, scores in rows}
    text = json.dumps(result, separators=(",", ":"))
    (DATA_DIRECTORY / "search.json").write_text(text + "\n", "utf-8")
    print(f"{len(relevant)} queries over {len(ids)} documents")


if __name__ == "__main__":
    main()
