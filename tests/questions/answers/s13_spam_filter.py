def measure_filter(positive="spam", arguments="truth, blocked"):
    return f"""
from sklearn.metrics import precision_score, recall_score
from course_lib.datasets import load_scored_mail
valid = load_scored_mail("validation")
truth, blocked = valid.label == "{positive}", valid.score >= 0.4
mail_filter_result = dict(precision=precision_score({arguments}), recall=recall_score({arguments}))
"""


def write_search(order="sorted(scores)", rule=">=", meets=">=", positive="spam", none="'nan'"):
    return f"""
def find_block_threshold(labels, scores, required):
    for threshold in {order}:
        hits = [y == "{positive}" for y, s in zip(labels, scores) if s {rule} threshold]
        if hits and sum(hits) / len(hits) {meets} required:
            return threshold
    return float({none})
"""


def write_ranking(result, reverse=True):
    return f"""
def find_worst_ham(labels, scores, count):
    rows = [row for score, row in sorted(zip(scores, range(len(scores))), reverse={reverse})]
    ham = [row for row in rows if labels[row] != "spam"]
    return {result}
"""


RIGHT = {
    "13.1": [measure_filter()],
    "13.2": [
        write_search(),
        """
import numpy as np
def find_block_threshold(labels, scores, required):
    passing = [t for t in scores if np.mean(labels[scores >= t] == "spam") >= required]
    return min(passing) if passing else np.nan
""",
        """
import pandas as pd
def find_block_threshold(labels, scores, required):
    is_spam, scores = pd.Series(labels) == "spam", pd.Series(scores)
    return scores[scores.map(lambda t: is_spam[scores >= t].mean()) >= required].min()
""",
    ],
    "13.3": ["reported_filter_ap = 0.84"],
    "13.4": [
        write_ranking("tuple(ham[:count])"),
        """
import pandas as pd
def find_worst_ham(labels, scores, count):
    table = pd.DataFrame({"label": labels, "score": scores})
    return table[table["label"] == "ham"].nlargest(count, "score").index
""",
        """
import numpy as np
def find_worst_ham(labels, scores, count):
    order = np.argsort(scores)[::-1]
    return order[labels[order] == "ham"][:count]
""",
    ],
    "13.5": ['biased_filter_steps = "DB"'],
}

WRONG = {
    "13.1": [
        (measure_filter(arguments="blocked, truth"), "Precision and recall swapped"),
        (measure_filter("ham"), "Treated ham as the positive class"),
        (measure_filter("ham", "truth, ~blocked"), "Treated ham as the positive class"),
    ],
    "13.2": [
        (write_search(order="sorted(scores)[::-1]"), "Chose the highest threshold that passes"),
        (write_search(rule=">"), "Used > instead of >="),
        (write_search(meets=">"), "Rejected a precision equal to the requirement"),
        (write_search(positive="ham"), "Treated ham as the positive class"),
        (write_search(order="scores"), "Returned the first threshold that passes, unsorted"),
        (write_search(order="[step / 100 for step in range(101)]"), ""),
        (
            """
def find_block_threshold(labels, scores, required):
    best = float("nan")
    for threshold in sorted(scores, reverse=True):
        blocked = [y for y, s in zip(labels, scores) if s >= threshold]
        if blocked.count("spam") / len(blocked) < required:
            return best
        best = threshold
    return best
""",
            "Stopped at the first threshold that fails",
        ),
    ],
    "13.3": [
        ("reported_filter_ap = 0.89", "Chose the model on the test data"),
        ("reported_filter_ap = 0.87", "Reported the cross-validation result"),
        ("reported_filter_ap = 0.81", "Chose the model by its best fold"),
    ],
    "13.4": [
        (
            write_ranking("[row for row in rows[:count] if row in ham]"),
            "Cut the list before removing the spam",
        ),
        (write_ranking("ham[:count]", reverse=False), "Sorted from the lowest score up"),
        (write_ranking("ham"), "Did not cut the list"),
        (
            write_ranking("[row for row in rows if row not in ham][:count]"),
            "Listed spam instead of ham",
        ),
        (write_ranking("sorted(ham[:count])"), ""),
        (write_ranking("[scores[row] for row in ham[:count]]"), ""),
    ],
    "13.5": [
        ('biased_filter_steps = "abd"', "Rejected a step that does not use the test data"),
        ('biased_filter_steps = "d"', "Missed that the test errors shaped the model"),
        ('biased_filter_steps = "b"', "Missed that the best of many results was kept"),
    ],
}
