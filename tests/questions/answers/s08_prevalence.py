PAIRS = """
def auc_from_pairs(y_true, scores):
    positives = [s for y, s in zip(y_true, scores) if y == 1]
    negatives = [s for y, s in zip(y_true, scores) if y == 0]
    if len(positives) == 0 or len(negatives) == 0:
        return float("nan")
    wins = 0
    for p in positives:
        for n in negatives:
            wins += {win}
    auc = wins / (len(positives) * len(negatives))
    return {result}
"""
CLEARED = "def trust_in_negative(sens, spec, prev):\n    return "

RIGHT = {
    "08.1": [
        'doping_test_results = {"false_positives": (1 - 0.98) * 4800, "precision": 0.664}',
    ],
    "08.2": [
        """
def trust_in_negative(sensitivity, specificity, prevalence):
    ill = 10000 * prevalence
    healthy = 10000 - ill
    missed = ill - ill * sensitivity
    try:
        return healthy * specificity / (healthy * specificity + missed)
    except ZeroDivisionError:
        return np.nan
""",
        """
def trust_in_negative(se, sp, p):
    cleared = np.array([sp * (1 - p), p - se * p])
    return round(cleared[0] / cleared.sum(), 4)
""",
    ],
    "08.3": ["weld_scanner_precision = 0.286", "weld_scanner_precision = 2 / 7"],
    "08.4": [
        PAIRS.format(win="1 if p > n else 0.5 if p == n else 0", result="auc"),
        """
def auc_from_pairs(y_true, scores):
    gaps = scores[y_true == 1][:, None] - scores[y_true == 0]
    return (np.sign(gaps).mean() + 1) / 2
""",
    ],
    "08.5": ['herd_screening_test = "B"'],
}

WRONG = {
    "08.1": [
        (
            "doping_test_results = dict(false_positives=100, precision=190 / 290)",
            "Applied the false positive rate to everyone",
        ),
        (
            "doping_test_results = dict(false_positives=96, precision=0.95)",
            "Gave sensitivity or specificity instead of a predictive value",
        ),
        (
            "doping_test_results = dict(false_positives=96, precision=0.979)",
            "Ignored the prevalence",
        ),
        (
            "doping_test_results = dict(false_positives=96, precision=66.4)",
            "Gave a percentage instead of a fraction",
        ),
    ],
    "08.2": [
        (
            "trust_in_negative = lambda se, sp, p: sp * (1 - p) / (sp * (1 - p) + (1 - se) * "
            "p + 1e-12)",
            "Returned a number where the result is undefined",
        ),
        (
            CLEARED + "spec * (1 - prev) / (spec * (1 - prev) + sens * prev)",
            "Used TP in place of FN",
        ),
        (
            CLEARED + "spec * prev / (spec * prev + (1 - sens) * (1 - prev))",
            "Used the prevalence as the share of negatives",
        ),
        (
            CLEARED + "spec * (1 - prev) / (spec * (1 - prev)) + (1 - sens) * prev",
            "Left out the brackets of the denominator",
        ),
        (CLEARED + "spec", "Gave sensitivity or specificity instead of a predictive value"),
        (CLEARED + "spec / (spec + 1 - sens)", "Ignored the prevalence"),
        (
            CLEARED + "sens * prev / (sens * prev + (1 - spec) * (1 - prev))",
            "Computed the precision of positive results",
        ),
        (
            CLEARED + "spec * (1 - prev) / (spec * (1 - prev) + (1 - sens) * prev)",
            "Division by zero",
        ),
    ],
    "08.3": [
        ("weld_scanner_precision = 0.889", "Ignored the prevalence"),
        ("weld_scanner_precision = 80 / (80 + 210)", "Applied the false positive rate to everyone"),
        ("weld_scanner_precision = 0.375", "Read the wrong point"),
    ],
    "08.4": [
        (
            "auc_from_pairs = lambda t, s: np.mean([(p > n) + 0.5 * np.isclose(p, n) for a, p"
            " in zip(t, s) if a for b, n in zip(t, s) if not b])",
            "",
        ),
        (
            PAIRS.format(win="(p < n) + (p == n) / 2", result="auc"),
            "Counted the wrong cases instead of the right ones",
        ),
        (
            PAIRS.format(win="(p > n) + (p == n) / 2", result="wins / len(scores)"),
            "Wrong denominator",
        ),
        (PAIRS.format(win="p >= n", result="auc"), "Did not count a tie as half a win"),
        (PAIRS.format(win="p > n", result="auc"), "Did not count a tie as half a win"),
        (
            PAIRS.format(win="(p > n) + (p == n) / 2", result="max(auc, 1 - auc)"),
            "Assumed that ROC AUC cannot be below 0.5",
        ),
    ],
    "08.5": [
        ('herd_screening_test = "a"', "Ignored the prevalence"),
        ('herd_screening_test = "c"', "Chose by precision alone"),
        ('herd_screening_test = "d"', "Counted only the false positives"),
    ],
}
