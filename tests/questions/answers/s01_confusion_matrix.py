def _tally(tp, fn, fp, tn):
    """An answer that counts these pairs of a true and a predicted label under each name."""
    return f"""
def tally_four_cells(y_true, y_pred):
    count = list(zip(y_true, y_pred)).count
    return dict(tp=count({tp}), fn=count({fn}), fp=count({fp}), tn=count({tn}))
"""


RIGHT = {
    "01.1": ['stranger_unlocks_cell = "(c)"'],
    "01.2": ["baggage_scanner_cells = dict(TN=165, FP=21, FN=5.0, TP=np.int8(9))"],
    "01.3": [
        _tally(tp=(1, 1), fn=(1, 0), fp=(0, 1), tn=(0, 0)),
        """
def tally_four_cells(y_true, y_pred):
    tn, fp, fn, tp = np.bincount(2 * np.array(y_true) + y_pred, minlength=4)
    return {"tp": tp, "fn": fn, "fp": fp, "tn": tn}
""",
    ],
    "01.4": ['weld_report_reading = {"missed": 14, "accuracy": 0.896}'],
    "01.5": [
        "to_course_layout = lambda matrix: np.flip(matrix)",
        """
def to_course_layout(matrix):
    tn, fp, fn, tp = matrix.ravel()
    return (tp, fn), (fp, tn)
""",
    ],
    "01.6": [
        "best_lazy_accuracy = lambda y: np.bincount(y).max() / len(y)",
        """
from collections import Counter
from fractions import Fraction

def best_lazy_accuracy(y_true):
    return Fraction(Counter(y_true).most_common(1)[0][1], len(y_true))
""",
    ],
    "01.7": ['cheapest_fraud_screen = "d"'],
}

WRONG = {
    "01.1": [
        ('stranger_unlocks_cell = "b"', "FP and FN swapped"),
        ('stranger_unlocks_cell = "d"', "Read true and false as the class"),
        ('stranger_unlocks_cell = "false positive"', "Wrong form of answer"),
    ],
    "01.2": [
        ("baggage_scanner_cells = dict(tp=9, fn=21, fp=5, tn=165)", "FP and FN swapped"),
        (
            "baggage_scanner_cells = dict(tp=9, fn=5, fp=21, tn=170)",
            "Gave a row or column total instead of one cell",
        ),
        (
            "baggage_scanner_cells = dict(tp=165, fn=21, fp=5, tn=9)",
            "Positive and negative swapped",
        ),
        (
            "baggage_scanner_cells = dict(tp=9, fn=5, fp=21, tn=156)",
            "Subtracted the true positives twice",
        ),
    ],
    "01.3": [
        ("tally_four_cells = lambda t, p: dict(tp=sum(t), fn=0, fp=0, tn=len(t) - sum(t))", ""),
        (
            "from collections import Counter\ntally_four_cells = lambda t, p: Counter('ft'[a "
            "== b] + 'np'[b] for a, b in zip(t, p))",
            "Wrong form of answer",
        ),
        (_tally(tp=(1, 1), fn=(0, 1), fp=(1, 0), tn=(0, 0)), "FP and FN swapped"),
        (_tally(tp=(0, 0), fn=(0, 1), fp=(1, 0), tn=(1, 1)), "Positive and negative swapped"),
        (_tally(tp=(1, 1), fn=(0, 0), fp=(0, 1), tn=(1, 0)), "Read true and false as the class"),
        (
            """
def tally_four_cells(y_true, y_pred):
    counts = dict(tp=0, fn=0, fp=0, tn=0)
    for t, p in zip(y_true, y_pred):
        counts["ft"[int(t == p)] + "np"[p]] += 1
        return counts
""",
            "Counted only the first item",
        ),
        ("tally_four_cells = lambda t, p: (sum(t), 0, 0, 0)", "Wrong form of answer"),
    ],
    "01.4": [
        ("weld_report_reading = dict(missed=38, accuracy=0.896)", "Misread which cell is where"),
        (
            "weld_report_reading = dict(missed=14, accuracy=89.6)",
            "Gave a percentage instead of a fraction",
        ),
        (
            "weld_report_reading = dict(missed=14, accuracy=0.72)",
            "Counted the right decisions of one class only",
        ),
    ],
    "01.5": [
        ("to_course_layout = lambda m: [m[1][1], m[1][0], m[0][1], m[0][0]]", ""),
        ("to_course_layout = lambda m: np.rot90(m)", ""),
        ("to_course_layout = lambda m: [sorted(row) for row in m]", ""),
        ("to_course_layout = lambda m: np.flip(m).T", "FP and FN swapped"),
        ("to_course_layout = lambda m: m[::-1]", "Misread which cell is where"),
        (
            """
def to_course_layout(matrix):
    tp, fn = matrix[0]
    fp, tn = matrix[1]
    return [[tp, fn], [fp, tn]]
""",
            "Misread which cell is where",
        ),
    ],
    "01.6": [
        ("best_lazy_accuracy = lambda t: max(np.mean(t), 0.5)", ""),
        ("best_lazy_accuracy = lambda t: np.bincount(t)[[0, 1]].max() / len(t)", "Raised an error"),
        (
            "best_lazy_accuracy = lambda t: round(max(np.mean(t), 1 - np.mean(t)), 1)",
            "Rounded too far",
        ),
        ("best_lazy_accuracy = lambda y: 1 - np.mean(y)", "Assumed which class is larger"),
        (
            "best_lazy_accuracy = lambda y: max(sum(y), len(y) - sum(y))",
            "Gave a count instead of a share",
        ),
        (
            "best_lazy_accuracy = lambda y: min(np.mean(y), 1 - np.mean(y))",
            "Counted the wrong cases instead of the right ones",
        ),
        ("best_lazy_accuracy = lambda y: 0.5", "Returned the same result for every input"),
    ],
    "01.7": [
        ('cheapest_fraud_screen = "b"', "Trusted accuracy alone"),
        ('cheapest_fraud_screen = "c"', "Counted only one kind of error"),
    ],
}
