def recalls(rows="rows", among="y_true", empty='float("nan")'):
    return f"""
def resampled_recalls(y_true, y_pred, resamples):
    results = []
    for rows in resamples:
        tp = total = 0
        for i in {rows}:
            tp += y_true[i] * y_pred[i]
            total += {among}[i]
        results.append(tp / total if total > 0 else {empty})
    return results
"""


GAPS = """
def accuracy_gaps(right_a, right_b, resamples):
    accuracy_a, accuracy_b = [], []
    for rows in resamples:
        accuracy_a.append(sum(right_a[row] for row in rows) / len(rows))
        accuracy_b.append(sum(right_b[row] for row in rows) / len(rows))
    return """

RIGHT = {
    "10.1": ["leak_recall_interval = dict(low=0.65 - 0.15, high=0.8)"],
    "10.2": [
        recalls(),
        """
def resampled_recalls(y_true, y_pred, resamples):
    return (y_true & y_pred)[resamples].sum(axis=1) / y_true[resamples].sum(axis=1)
""",
    ],
    "10.3": ['clearly_better_models = ["d", "b"]'],
    "10.4": [
        GAPS + "np.array(accuracy_b) - np.array(accuracy_a)",
        "accuracy_gaps = lambda a, b, resamples: [(b - a)[rows].mean() for rows in resamples]",
    ],
    "10.5": ["parts_to_label = 3000 * (0.12 / 0.04) ** 2"],
    "10.6": ['snoring_interval_method = "c"'],
}

WRONG = {
    "10.1": [
        (
            "leak_recall_interval = dict(low=0.51, high=0.824)",
            "Used the Wald interval instead of Wilson's",
        ),
        (
            "leak_recall_interval = dict(low=0.517, high=0.817)",
            "Centred the Wilson interval on k/n",
        ),
        (
            "leak_recall_interval = dict(low=0.623, high=0.906)",
            "Computed precision instead of recall",
        ),
    ],
    "10.2": [
        (
            "resampled_recalls = lambda t, p, d: [np.mean([p[r] for r in rows if t[r]]) for "
            "rows in d if any(t[r] for r in rows)]",
            "Wrong form of answer",
        ),
        (
            recalls().replace("    return results", "        return results"),
            "Used only one resample",
        ),
        (recalls().replace("results.append", "total and results.append"), "Wrong form of answer"),
        (recalls(rows="set(rows)"), "Counted a repeated row only once"),
        (recalls(rows="range(len(rows))"), "Did not resample"),
        (recalls(among="y_pred"), "Computed precision instead of recall"),
        (recalls(empty="0"), "Returned a number where the result is undefined"),
        (
            """
def resampled_recalls(y_true, y_pred, resamples):
    return [y_pred[y_true[rows] == 1].mean() for rows in resamples]
""",
            "Took labels and predictions from different rows",
        ),
    ],
    "10.3": [
        (
            'clearly_better_models = ["a", "b", "d"]',
            "Called a model better though the interval includes zero",
        ),
        ('clearly_better_models = ["d"]', "Missed a gap whose interval leaves out zero"),
    ],
    "10.4": [
        ("accuracy_gaps = lambda a, b, d: [np.mean(b) - np.mean(a) for rows in d]", ""),
        (
            "accuracy_gaps = lambda a, b, d: np.mean([np.mean([b[r] - a[r] for r in rows]) "
            "for rows in d])",
            "Wrong form of answer",
        ),
        (
            "accuracy_gaps = lambda a, b, d: [np.mean([b[r] != a[r] for r in rows]) for rows in d]",
            "",
        ),
        (
            GAPS + "[a - b for a, b in zip(accuracy_a, accuracy_b)]",
            "Reversed the sign of the gap between the models",
        ),
        (
            GAPS + "[b - a for a, b in zip(sorted(accuracy_a), sorted(accuracy_b))]",
            "Did not compare the models on the same resample",
        ),
        (
            GAPS + "[abs(a - b) for a, b in zip(accuracy_a, accuracy_b)]",
            "Dropped the sign of the gap",
        ),
    ],
    "10.5": [
        ("parts_to_label = 9000", "Assumed that twice the data halves the width"),
        ("parts_to_label = 540", "Counted only the positives"),
    ],
    "10.6": [
        ('snoring_interval_method = "a"', "Treated dependent items as independent"),
        ('snoring_interval_method = "b"', "Treated dependent items as independent"),
        ('snoring_interval_method = "d"', "Resampled the clips but kept the same people"),
    ],
}
