"""The intervals that lessons 14 and 16 quote. If one changes, update that lesson's prose."""

import pandas as pd

from course_lib import bootstrap_interval, datasets, estimate_prevalence, precision


def round_interval(interval):
    return [round(value, 2) for value in interval]


def test_precision_intervals_by_row_and_by_sender():
    mail = datasets.load_scored_mail("by_sender")
    arguments = precision, mail["is_spam"], mail["score"] >= 0.574
    assert round_interval(bootstrap_interval(*arguments)) == [0.9, 0.88, 0.91]
    by_sender = bootstrap_interval(*arguments, groups=mail["sender"])
    assert round_interval(by_sender) == [0.9, 0.76, 0.98]


def test_newsletter_gap_interval():
    def compute_gap(is_newsletter, blocked):
        return blocked[is_newsletter].mean() - blocked[~is_newsletter].mean()

    ham = datasets.load_scored_mail("by_sender").query("label == 'ham'")
    columns = ham["group"] == "hard-ham-1", ham["score"] >= 0.574
    gap = bootstrap_interval(compute_gap, *columns, groups=ham["sender"])
    assert round_interval(gap) == [0.07, 0.02, 0.13]


def test_corrected_spam_share_interval():
    judged = pd.read_csv(datasets.JUDGE_CSV, index_col="id").join(datasets.load_mail())
    is_spam, verdicts = judged["is_spam"], judged["advert_answer"].str.lower() == "yes"
    interval = estimate_prevalence(is_spam.iloc[:400], verdicts.iloc[:400], verdicts.iloc[400:])
    assert round_interval(interval) == [0.31, 0.23, 0.39]
