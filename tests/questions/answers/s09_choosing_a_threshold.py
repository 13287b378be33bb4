def search(
    order="sorted(scores, reverse=True)",
    flag=">=",
    cost="fp * fp_cost + fn * fn_cost",
    result="best",
):
    return f"""
def cheapest_threshold(y_true, scores, fp_cost, fn_cost):
    best, least = None, float("inf")
    for t in {order}:
        fp = fn = 0
        for y, s in zip(y_true, scores):
            if s {flag} t:
                fp += y == 0
            else:
                fn += y == 1
        if {cost} < least:
            best, least = t, {cost}
    return {result}
"""


def split(returned):
    return f"""
def split_and_oversample(labels, copies):
    def grow(rows):
        return [row for row in rows for i in range(copies if labels[row] == 1 else 1)]
    rows = list(range(len(labels)))
    return {returned}
"""


RIGHT = {
    "09.1": ["turbine_threshold = 1 / 8"],
    "09.2": [
        search(),
        """
def cheapest_threshold(y_true, scores, fp_cost, fn_cost):
    candidates = np.unique(scores)[::-1]
    flagged = scores >= candidates[:, None]
    costs = np.where(np.array(y_true) == 1, ~flagged * fn_cost, flagged * fp_cost).sum(axis=1)
    return candidates[costs.argmin()]
""",
    ],
    "09.3": ["frost_warning_score = 0.60"],
    "09.4": [
        split("grow(rows[::2])[::-1], rows[1::2]"),
        """
def split_and_oversample(labels, copies):
    rows = np.arange(len(labels))
    train = rows[rows % 2 == 0]
    extra = np.tile(train[labels[train] == 1], copies - 1)
    return np.concatenate([train, extra]), rows[rows % 2 == 1]
""",
    ],
    "09.5": ["moderation_decision = dict(precision=0.51, threshold=0.4)"],
}

WRONG = {
    "09.1": [
        ("turbine_threshold = 300 / 2100", "Divided one cost by the other"),
        ("turbine_threshold = 0.875", "FP and FN swapped"),
        ("turbine_threshold = 12.5", "Gave a percentage instead of a fraction"),
    ],
    "09.2": [
        (
            "cheapest_threshold = lambda t, s, fp, fn: min([max(s) + 1, *sorted(s)[::-1]], "
            "key=lambda c: sum(fn * (x < c) if a else fp * (x >= c) for a, x in zip(t, s)))",
            "",
        ),
        (search(cost="-fp * fp_cost - fn * fn_cost"), "Chose the highest cost"),
        (search(order="np.linspace(1, 0, 1001)"), ""),
        (search().replace('float("inf")', "999"), "Nothing returned"),
        (search(order="sorted(scores)"), "Chose a lower threshold of equal cost"),
        (search(order="scores"), "Chose a lower threshold of equal cost"),
        (search(flag=">"), "Used > instead of >="),
        (search(cost="fp + fn"), "Ignored the costs"),
        (search(cost="fn * fp_cost + fp * fn_cost"), "FP and FN swapped"),
        (search(result="least"), "Returned the cost instead of the threshold"),
        (search(result="fp_cost / (fp_cost + fn_cost)"), "Assumed that the scores are calibrated"),
    ],
    "09.3": [
        ("frost_warning_score = 0.2", "Assumed that the scores are calibrated"),
        ("frost_warning_score = 0.05", "Read the axes the wrong way round"),
    ],
    "09.4": [
        (
            "split_and_oversample = lambda t, n: ([r for r in range(0, len(t), 2) for _ in "
            "range(n)], list(range(1, len(t), 2)))",
            "Wrong number of copies",
        ),
        (
            "split_and_oversample = lambda t, n: (list(range(0, len(t), 2)), list(range(1, "
            "len(t), 2)))",
            "Wrong number of copies",
        ),
        (
            split("[labels[row] for row in grow(rows[::2])], labels[1::2]"),
            "Wrong rows in the training or test data",
        ),
        (split("grow(rows)[::2], grow(rows)[1::2]"), "Resampled before splitting"),
        (split("grow(rows[::2]), grow(rows[1::2])"), "Resampled the test data"),
        (split("rows[::2], rows[1::2]"), "Wrong number of copies"),
        (split("rows[1::2], grow(rows[::2])"), "Wrong rows in the training or test data"),
    ],
    "09.5": [
        (
            "moderation_decision = dict(threshold=0.5, precision=0.63)",
            "Threshold tuned on the test data",
        ),
        (
            "moderation_decision = dict(threshold=0.4, precision=0.55)",
            "Reported the result on the validation data",
        ),
        (
            "moderation_decision = dict(threshold=0.2, precision=0.3)",
            "Chose a lower threshold than the recall requires",
        ),
    ],
}
