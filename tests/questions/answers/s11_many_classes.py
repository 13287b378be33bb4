def macro_recall(among="y_true", classes="len(set(y_true))"):
    return f"""
def macro_recall(y_true, y_pred):
    total = 0
    for c in set(y_true):
        tp = len([1 for t, p in zip(y_true, y_pred) if t == c and p == c])
        total += tp / {among}.count(c)
    return total / {classes}
"""


def macro_f1(each="2 * p * r / (p + r) if tp else 0", result="np.mean(scores)"):
    return f"""
def macro_f1_from_counts(counts):
    scores, precisions, recalls = [], [], []
    for i in range(len(counts)):
        tp = counts[i][i]
        p = tp / sum(row[i] for row in counts) if tp else 0
        r = tp / sum(counts[i])
        scores.append({each})
    return {result}
"""


RIGHT = {
    "11.1": ["glass_against_rest = dict(TP=20, FP=13, FN=10, TN=120 - 43)"],
    "11.2": [
        macro_recall(),
        """
def macro_recall(y_true, y_pred):
    support = np.bincount(y_true)
    return np.average(y_true == y_pred, weights=1 / support[y_true])
""",
    ],
    "11.3": ["birdsong_averages = dict(macro=0.6, weighted=0.79)"],
    "11.4": [
        macro_f1(),
        "macro_f1_from_counts = lambda m: np.mean(2 * np.diag(m) / (m.sum(0) + m.sum(1)))",
    ],
    "11.5": ['helpline_router = "c"'],
}

WRONG = {
    "11.1": [
        ("glass_against_rest = dict(tp=20, fn=13, fp=10, tn=77)", "FP and FN swapped"),
        (
            "glass_against_rest = dict(tp=20, fn=30, fp=33, tn=37)",
            "Counted the diagonal as an error",
        ),
        (
            "glass_against_rest = dict(tp=20, fn=10, fp=13, tn=66)",
            "Counted only the diagonal as true negatives",
        ),
    ],
    "11.2": [
        (
            "macro_recall = lambda t, p: np.median([np.mean([b == c for a, b in zip(t, p) if "
            "a == c]) for c in set(t)])",
            "",
        ),
        (
            "macro_recall = lambda t, p: np.mean([np.mean([b == c for a, b in zip(t, p) if a "
            "== c]) for c in t])",
            "Used the micro average instead of the macro",
        ),
        (
            "macro_recall = lambda y_true, y_pred: np.mean(y_true == y_pred)",
            "Used the micro average instead of the macro",
        ),
        (macro_recall(among="y_pred"), "Computed precision instead of recall"),
        (
            macro_recall(classes="len(set(y_true + y_pred))"),
            "Divided by the wrong number of classes",
        ),
        (macro_recall(classes="(max(y_true) + 1)"), "Divided by the wrong number of classes"),
    ],
    "11.3": [
        (
            "birdsong_averages = dict(macro=0.79, weighted=0.6)",
            "Used the weighted average instead of the macro",
        ),
        ("birdsong_averages = dict(macro=0.6, weighted=0.263)", "Wrong denominator"),
    ],
    "11.4": [
        (
            "macro_f1_from_counts = lambda m: np.mean([2 * m[i][i] / (sum(m[i]) + sum(r[i] "
            "for r in m)) for i in range(2)])",
            "",
        ),
        (
            macro_f1(result="sum(scores) / max(1, np.count_nonzero(scores))"),
            "Divided by the wrong number of classes",
        ),
        (
            macro_f1(each="2 * tp / (2 * tp + sum(counts[i]) + sum(row[i] for row in counts))"),
            "Counted the diagonal as an error",
        ),
        (macro_f1(each="2 * p * r / (p + r)"), "Undefined where there is a result"),
        (macro_f1(each="(p + r) / 2"), "Used the arithmetic mean"),
        (
            macro_f1(result="np.average(scores, weights=np.sum(counts, axis=1))"),
            "Used the weighted average instead of the macro",
        ),
        (
            """
def macro_f1_from_counts(counts):
    p = np.mean(np.diag(counts) / np.maximum(np.sum(counts, axis=0), 1))
    r = np.mean(np.diag(counts) / np.sum(counts, axis=1))
    return 2 * p * r / (p + r) if p + r else 0
""",
            "Averaged precision and recall before taking F1",
        ),
    ],
    "11.5": [
        ('helpline_router = "a"', "Used the micro average instead of the macro"),
        ('helpline_router = "b"', "Used the weighted average instead of the macro"),
        ('helpline_router = "d"', "Averaged precision and recall before taking F1"),
    ],
}
