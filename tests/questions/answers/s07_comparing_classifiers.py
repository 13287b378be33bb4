SHARED = "(sum(above) + left * np.mean(tied)) / k"


def shortlist(cut="sorted(scores)[-k]", result=SHARED):
    return f"""
def shortlist_precision(y_true, scores, k):
    cut = {cut}
    above = [label for label, score in zip(y_true, scores) if score > cut]
    tied = [label for label, score in zip(y_true, scores) if score == cut]
    left = k - len(above)
    return {result}
"""


def stepping(height="precision", no_positives="return float('nan')"):
    return f"""
def query_average_precision(y_true, scores):
    positives = y_true.count(1)
    if positives == 0:
        {no_positives}
    area, last_recall, last_precision = 0, 0, 1
    for cut in sorted(set(scores), reverse=True):
        shown = [label for label, score in zip(y_true, scores) if score >= cut]
        recall, precision = sum(shown) / positives, sum(shown) / len(shown)
        area += (recall - last_recall) * {height}
        last_recall, last_precision = recall, precision
    return area
"""


def running(order="np.argsort(-scores)", result="precision[ranked == 1].mean()"):
    return f"""
def query_average_precision(y_true, scores):
    ranked = y_true[{order}]
    precision = np.cumsum(ranked) / np.arange(1, len(ranked) + 1)
    recall = np.cumsum(ranked) / ranked.sum()
    return {result}
"""


RIGHT = {
    "07.1": ["patent_search_ap = 0.65", "patent_search_ap = (1 + 0.6 + 0.6 + 0.4) / 4"],
    "07.2": ["front_page_precision = dict(at_5=0.7, best_at_8=0.75)"],
    "07.3": ['true_of_three_curves = ["c", "b"]'],
    "07.4": [
        shortlist(),
        """
def shortlist_precision(y_true, scores, k):
    worth = np.array([y_true[scores == score].mean() for score in scores])
    return worth[np.argsort(-scores)[:k]].mean()
""",
    ],
    "07.5": [
        stepping(),
        """
def query_average_precision(y_true, scores):
    shown = scores >= np.unique(scores)[::-1, None]
    tp = shown @ y_true
    return np.sum(np.diff(tp, prepend=0) * tp / shown.sum(axis=1)) / y_true.sum()
""",
    ],
    "07.6": ["extra_frauds_caught = (0.64 - 0.55) * 200"],
}

WRONG = {
    "07.1": [
        ("patent_search_ap = 0.775", "Joined the points with straight lines"),
        ("patent_search_ap = 0.525", "Joined the points with straight lines"),
        ("patent_search_ap = 0.667", "Precisions not weighted by recall"),
        ("patent_search_ap = 0.9", "Used the precision of the previous point"),
        ("patent_search_ap = 1.1", "Weighted by the recall instead of its increase"),
        ("patent_search_ap = 65", "Gave a percentage instead of a fraction"),
    ],
    "07.2": [
        ("front_page_precision = dict(at_5=0.8, best_at_8=0.75)", "Took tied scores one at a time"),
        (
            "front_page_precision = dict(at_5=5 / 7, best_at_8=0.75)",
            "Counted more or fewer than K items",
        ),
        (
            "front_page_precision = dict(at_5=0.7, best_at_8=1)",
            "Misjudged the highest possible precision at K",
        ),
    ],
    "07.3": [
        ('true_of_three_curves = ["a", "b"]', "Ignored where the curves cross"),
        ('true_of_three_curves = ["c"]', "Missed that one curve is never below another"),
        ('true_of_three_curves = ["b", "c", "e"]', "Judged the models by where their curves end"),
    ],
    "07.4": [
        (
            "shortlist_precision = lambda t, s, k: np.mean([a for a, x in zip(t, s) if x >= "
            "sorted(s)[-k]])",
            "Counted more or fewer than K items",
        ),
        (shortlist(result="(sum(above) + sum(tied[:left])) / k"), "Took tied scores one at a time"),
        (shortlist(cut="sorted(scores)[k - 1]"), "Sorted from the lowest score up"),
        (shortlist(result="np.mean(above + tied)"), "Counted more or fewer than K items"),
        (shortlist(result="sum(above + tied) / k"), "Counted more or fewer than K items"),
        (shortlist(result=SHARED + " * k / sum(y_true)"), "Computed recall instead of precision"),
        (
            "shortlist_precision = lambda y, s, k: y[s.argsort()[-k:]].mean()",
            "Took tied scores one at a time",
        ),
    ],
    "07.5": [
        (
            "query_average_precision = lambda t, s: np.mean([np.mean([a for a, x in zip(t, s)"
            " if x >= c]) for c in {x for a, x in zip(t, s) if a}])",
            "",
        ),
        (running(), "Took tied scores one at a time"),
        (running("np.argsort(scores)[::-1]"), "Took tied scores one at a time"),
        (running("np.argsort(scores)"), "Sorted from the lowest score up"),
        (running(":"), "Not sorted by score"),
        (running(result="precision.mean()"), "Precisions not weighted by recall"),
        (
            running(result="np.sum(np.diff(recall) * (precision[1:] + precision[:-1]) / 2)"),
            "Joined the points with straight lines",
        ),
        (stepping("(precision + last_precision) / 2"), "Joined the points with straight lines"),
        (stepping("last_precision"), "Used the precision of the previous point"),
        (stepping(no_positives="pass"), "Division by zero"),
        (stepping(no_positives="return 0"), "Returned a number where the result is undefined"),
    ],
    "07.6": [
        ("extra_frauds_caught = 0", "Metric does not fit the job"),
        ("extra_frauds_caught = (0.95 - 0.80) * 200", "Metric does not fit the job"),
        ("extra_frauds_caught = 128", "Worked out another quantity"),
    ],
}
