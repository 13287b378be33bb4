COUNTING = """
def inspection_f1(y_true, y_pred):
    tp = fp = fn = 0
    for actual, flagged in zip(y_true, y_pred):
        if actual == 1 and flagged == 1:
            tp += 1
        elif flagged == 1:
            fp += 1
        elif actual == 1:
            fn += 1
"""
RATES = """
def inspection_f1(y_true, y_pred):
    p = np.sum(y_true * y_pred) / np.sum(y_pred)
    r = np.sum(y_true * y_pred) / np.sum(y_true)
"""
F_BETA = "def screening_f_beta(tp, fn, fp, beta):\n    return "

RIGHT = {
    "04.1": ["plagiarism_f1 = 0.384", "plagiarism_f1 = 2 / (1 / 0.96 + 1 / 0.24)"],
    "04.2": [
        COUNTING + "    return 2 * tp / (2 * tp + fp + fn) if tp + fp + fn else float('nan')",
        RATES
        + """
    if not y_true.any() and not y_pred.any():
        return np.nan
    return round(2 / (1 / p + 1 / r), 3) if p > 0 else 0
""",
    ],
    "04.3": ['best_weed_detector = "B"'],
    "04.4": [
        F_BETA + "(1 + beta * beta) * tp / ((1 + beta * beta) * tp + beta * beta * fn + fp)",
        """
def screening_f_beta(tp, fn, fp, beta):
    if tp == 0:
        return 0
    p, r = tp / (tp + fp), tp / (tp + fn)
    return 1 / np.average([1 / p, 1 / r], weights=[1, beta**2])
""",
    ],
    "04.5": ["claim_checker_f1 = dict(swapped=0.965, rarer=0.113)"],
    "04.6": ['office_spam_filter = "c"'],
}

WRONG = {
    "04.1": [
        ("plagiarism_f1 = 0.6", "Used the arithmetic mean"),
        ("plagiarism_f1 = 38.4", "Gave a percentage instead of a fraction"),
        ("plagiarism_f1 = 0.192", "Gave half of the harmonic mean"),
        ("plagiarism_f1 = 0.48", "Used the geometric mean"),
        ("plagiarism_f1 = 0.24", "Gave the smaller value instead of F1"),
    ],
    "04.2": [
        (
            "inspection_f1 = lambda t, p: 2 * np.dot(t, p) / (sum(t) + sum(p)) if sum(p) else"
            " np.nan",
            "Returned nan where the result is 0",
        ),
        (
            "inspection_f1 = lambda t, p: 2 * np.dot(t, p) / (sum(t) + sum(p) + 1e-9)",
            "Returned a number where the result is undefined",
        ),
        (RATES + "    return (p + r) / 2", "Used the arithmetic mean"),
        (COUNTING + "    return (tp / (tp + fp) + tp / (tp + fn)) / 2", "Used the arithmetic mean"),
        (RATES + "    return p * r / (p + r)", "Gave half of the harmonic mean"),
        (RATES + "    return 2 * p * r / (p + r)", "Returned nan where the result is 0"),
        (COUNTING + "    return 2 * tp / (2 * tp + fp + fn)", "Division by zero"),
        (
            COUNTING + "    return 2 * tp / (2 * tp + fp + fn) if tp else 0",
            "Returned a number where the result is undefined",
        ),
        (COUNTING + "    return 2 * tp / (tp + fp + fn)", "TP not doubled"),
        (
            COUNTING + "    return 200 * tp / (2 * tp + fp + fn)",
            "Gave a percentage instead of a fraction",
        ),
        (COUNTING + "    print(2 * tp / (2 * tp + fp + fn))", "Printed instead of returned"),
        ("from course_lib import f1\ninspection_f1 = lambda t, p: f1(t, p)", "Called the library"),
    ],
    "04.3": [
        ('best_weed_detector = "a"', "Maximised one metric alone"),
        ('best_weed_detector = "c"', "Chose by equal precision and recall"),
        ('best_weed_detector = "d"', "Used the arithmetic mean"),
    ],
    "04.4": [
        (
            "screening_f_beta = lambda tp, fn, fp, b: (1 + 2 * b) * tp / ((1 + 2 * b) * tp + "
            "2 * b * fn + fp)",
            "",
        ),
        ("screening_f_beta = lambda tp, fn, fp, b: 5 * tp / (5 * tp + 4 * fn + fp)", ""),
        (
            "screening_f_beta = lambda tp, fn, fp, b: (1 + b**2) / (b**2 * (tp + fn) / tp + "
            "(tp + fp) / tp)",
            "Undefined where there is a result",
        ),
        (
            F_BETA + "(1 + beta**2) * tp / ((1 + beta**2) * tp + beta**2 * fp + fn)",
            "FP and FN swapped",
        ),
        (F_BETA + "(1 + beta) * tp / ((1 + beta) * tp + beta * fn + fp)", "Beta not squared"),
        (F_BETA + "(1 + beta) * tp / ((1 + beta) * tp + beta**2 * fn + fp)", "Beta not squared"),
        (F_BETA + "2 * tp / (2 * tp + fn + fp)", "Computed F1 instead of F-beta"),
    ],
    "04.5": [
        ("claim_checker_f1 = dict(swapped=0.48, rarer=0.113)", "Assumed that F1 is symmetric"),
        ("claim_checker_f1 = dict(swapped=0.935, rarer=0.113)", "Computed accuracy instead"),
        (
            "claim_checker_f1 = dict(swapped=0.965, rarer=0.48)",
            "Assumed that F1 ignores prevalence",
        ),
        ("claim_checker_f1 = dict(swapped=0.965, rarer=0.197)", "FP and FN swapped"),
    ],
    "04.6": [
        ('office_spam_filter = "a"', "Chose a β on the wrong side of 1"),
        ('office_spam_filter = "b"', "Computed F1 instead of F-beta"),
        ('office_spam_filter = "d"', "Chose too small a β"),
    ],
}
