import re

import pandas as pd
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GroupKFold, cross_val_predict, train_test_split
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from course_lib import datasets


def test_mail_has_documented_columns_and_counts():
    mail = pd.read_csv(datasets.MAIL_CSV)
    assert list(mail) == ["id", "subject", "label", "group", "date", "sender"]
    assert mail["label"].value_counts().to_dict() == {"ham": 4009, "spam": 1637}
    assert mail["id"].is_unique and mail.notna().all(axis=None)
    assert mail["group"].str.startswith("spam").equals(mail["label"] == "spam")


@pytest.mark.parametrize(
    "pattern",
    [r"\w@[a-z]", "https?://", r"\d{3}-\d{2,3}-\d{4}", r"[^ -~]", r"porn|viagra|\bsex\b"],
)
def test_subjects_are_redacted(pattern):
    subjects = datasets.load_mail()["subject"]
    assert [subject for subject in subjects if re.search(pattern, subject, re.IGNORECASE)] == []


def test_stored_validation_scores_match_lesson_13():
    mail = datasets.load_mail()
    rest, _test = train_test_split(mail, test_size=0.25, stratify=mail["label"], random_state=0)
    train, valid = train_test_split(rest, test_size=1 / 3, stratify=rest["label"], random_state=0)
    model = make_pipeline(TfidfVectorizer(), MultinomialNB())
    model.fit(train["subject"], train["is_spam"])
    expected = model.predict_proba(valid.sort_index()["subject"])[:, 1]
    assert datasets.load_scored_mail("validation")["score"].to_numpy() == pytest.approx(expected)


def test_stored_scores_by_sender_match_lesson_14():
    mail = datasets.load_scored_mail("by_sender")
    expected = cross_val_predict(
        make_pipeline(TfidfVectorizer(), MultinomialNB()),
        mail["subject"],
        mail["is_spam"],
        groups=mail["sender"],
        cv=GroupKFold(5, shuffle=True, random_state=0),
        method="predict_proba",
    )[:, 1]
    assert mail["score"].to_numpy() == pytest.approx(expected)


def test_relevant_messages_have_the_query_as_subject():
    subjects, threads = datasets.load_mail()["subject"], datasets.load_threads()
    assert len(threads) == 208
    for query, ids in threads.items():
        assert len(ids) >= 4
        assert all(subjects[mail_id].endswith(query) for mail_id in ids)


@pytest.mark.parametrize("system", ["keyword", "embedding"])
def test_rankings_list_shipped_messages_best_first(system):
    shipped_ids = set(datasets.load_mail().index)
    rankings = datasets.load_rankings(system)
    assert rankings.keys() == datasets.load_threads().keys()
    for query, scores in datasets.load_search_scores(system).items():
        assert rankings[query] == sorted(scores, key=scores.get, reverse=True)
        assert scores.keys() <= shipped_ids


def test_judge_answers_belong_to_shipped_messages_and_agree_with_probabilities():
    judged = pd.read_csv(datasets.JUDGE_CSV, index_col="id", keep_default_na=False)
    assert len(judged) == 1226 and judged.index.isin(datasets.load_mail().index).all()
    for prompt in ["spam", "advert"]:
        means = judged.groupby(f"{prompt}_answer")[f"{prompt}_p_yes"].mean()
        assert 0 < means["no"] < 0.5 < means["yes"] < 1


@pytest.mark.parametrize(
    ("load", "message"),
    [
        (datasets.load_scored_mail, "split must be one of 'validation', 'by_sender'"),
        (datasets.load_rankings, "system must be one of 'keyword', 'embedding'"),
    ],
)
def test_unknown_option_lists_valid_options(load, message):
    with pytest.raises(ValueError, match=message):
        load("relevant")
