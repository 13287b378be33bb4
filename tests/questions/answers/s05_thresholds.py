def counting(flagged="score >= threshold", passed="score < threshold", end="return fp, fn"):
    return f"""
def count_filter_errors(y_true, scores, threshold):
    fp = fn = 0
    for label, score in zip(y_true, scores):
        if {flagged} and label == 0:
            fp += 1
        if {passed} and label == 1:
            fn += 1
    {end}
"""


def hiding(rule, result):
    return f"""
def hidden_comment_precision(y_true, scores, threshold):
    hidden = [label for label, score in zip(y_true, scores) if score {rule} threshold]
    return {result}
"""


SHARE = "sum(hidden) / len(hidden)"

RIGHT = {
    "05.1": ["blocked_payment_cells = dict(TP=4, FP=2, FN=1, TN=3)"],
    "05.2": [
        counting(),
        """
def count_filter_errors(y_true, scores, threshold):
    difference = (scores >= threshold) - y_true
    return np.array([np.count_nonzero(difference == 1), np.count_nonzero(difference == -1)])
""",
    ],
    "05.3": ["leak_detector_readings = dict(prevalence=1 / 5, precision=0.64)"],
    "05.4": [
        hiding(">=", f"{SHARE} if hidden else float('nan')"),
        "hidden_comment_precision = lambda y, s, t: y[s >= t].mean()",
    ],
    "05.5": ['certain_when_stricter = ["e", "b", "d"]'],
    "05.6": ['eye_screening_plan = "E"'],
}

WRONG = {
    "05.1": [
        ("blocked_payment_cells = dict(tp=3, fn=2, fp=1, tn=4)", "Used > instead of >="),
        ("blocked_payment_cells = dict(tp=4, fn=2, fp=1, tn=3)", "FP and FN swapped"),
        ("blocked_payment_cells = dict(tp=4, fn=1, fp=3, tn=2)", "Used the default threshold"),
    ],
    "05.2": [
        (
            "count_filter_errors = lambda t, s, c: (np.sum((np.array(s) >= c) & (t == 0)), "
            "np.sum((np.array(s) < c) & (t == 1)))",
            "Treated a list as an array",
        ),
        (
            "count_filter_errors = lambda t, s, c: (sum(x >= c for x in s), sum(x < c for x in s))",
            "",
        ),
        (counting(end="return fn, fp"), "FP and FN swapped"),
        (counting("score > threshold", "score <= threshold"), "Used > instead of >="),
        (counting(flagged="score > threshold"), "Used > instead of >="),
        (counting(passed="score <= threshold"), "Used > instead of >="),
        (counting("score < threshold", "score >= threshold"), "Flagged the low scores"),
        (counting("score >= 0.5", "score < 0.5"), "Used the default threshold"),
        (counting(end="print(fp, fn)"), "Printed instead of returned"),
        (counting(end="return fp + fn"), "Wrong form of answer"),
    ],
    "05.3": [
        (
            "leak_detector_readings = dict(prevalence=1.0, precision=0.8)",
            "Precision and recall swapped",
        ),
        (
            "leak_detector_readings = dict(prevalence=0.2, precision=0.8)",
            "Computed recall instead of precision",
        ),
        ("leak_detector_readings = dict(prevalence=0.2, precision=0.82)", "Missed the requirement"),
        (
            "leak_detector_readings = dict(prevalence=0.2, precision=0.5)",
            "Threshold lower than needed",
        ),
        (
            "leak_detector_readings = dict(prevalence=20, precision=64)",
            "Gave a percentage instead of a fraction",
        ),
    ],
    "05.4": [
        (
            "hidden_comment_precision = lambda t, s, c: np.mean([a for a, x in zip(t, s) if x"
            " >= c - 1e-6] or [np.nan])",
            "",
        ),
        (hiding(">", f"{SHARE} if hidden else float('nan')"), "Used > instead of >="),
        (hiding(">=", SHARE), "Division by zero"),
        (
            hiding(">=", f"{SHARE} if hidden else 0"),
            "Returned a number where the result is undefined",
        ),
        (hiding(">=", "sum(hidden) / sum(y_true)"), "Computed recall instead of precision"),
        (
            hiding(">=", f"100 * {SHARE} if hidden else np.nan"),
            "Gave a percentage instead of a fraction",
        ),
    ],
    "05.5": [
        (
            'certain_when_stricter = ["a", "b", "d"]',
            "Assumed that a higher threshold is always better",
        ),
        ('certain_when_stricter = ["b", "d"]', "Left out a statement that is always true"),
        ('certain_when_stricter = ["b", "d", "e", "f"]', "Division by zero"),
    ],
    "05.6": [
        ('eye_screening_plan = "a"', "Missed the requirement"),
        ('eye_screening_plan = "c"', "Expected more found with fewer flagged"),
        ('eye_screening_plan = "d"', "Assumed that rescaling the scores changes the ranking"),
    ],
}
