# /// script
# requires-python = ">=3.14"
# dependencies = ["pandas>=3.1", "scikit-learn>=1.10"]
# ///
"""Score mail.csv as lessons 13 and 14 do, and write mail_scores.npz.

Usage: uv run scripts/make_mail_scores.py
"""

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GroupKFold, cross_val_predict, train_test_split
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from spam_corpus import DATA_DIRECTORY


def main() -> None:
    mail = pd.read_csv(DATA_DIRECTORY / "mail.csv")
    model = make_pipeline(TfidfVectorizer(), MultinomialNB())

    rest, _test = train_test_split(mail, test_size=0.25, stratify=mail["label"], random_state=0)
    train, valid = train_test_split(rest, test_size=1 / 3, stratify=rest["label"], random_state=0)
    model.fit(train["subject"], train["label"])
    validation = np.full(len(mail), np.nan)
    validation[valid.index] = model.predict_proba(valid["subject"])[:, 1]

    by_sender = cross_val_predict(
        model,
        mail["subject"],
        mail["label"],
        cv=GroupKFold(5, shuffle=True, random_state=0),
        groups=mail["sender"],
        method="predict_proba",
    )[:, 1]
    path = DATA_DIRECTORY / "mail_scores.npz"
    np.savez_compressed(path, validation=validation, by_sender=by_sender)


if __name__ == "__main__":
    main()
