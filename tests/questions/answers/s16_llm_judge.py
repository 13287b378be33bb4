def write_parser(clean='.strip().lower().rstrip(".")', test="text == word", default="other"):
    return f"""
def count_verdicts(answers):
    counts = dict(yes=0, no=0, other=0)
    for answer in answers:
        text = answer{clean}
        matches = [word for word in ("yes", "no") if {test}]
        counts[matches[0] if matches else "{default}"] += 1
    return counts
"""


def write_correction(estimate="(q + sp - 1) / (se + sp - 1)", result="max(0, min(1, p))"):
    return f"""
def correct_flagged_share(y_true, y_pred, y_pred_unlabeled):
    pairs = list(zip(y_true, y_pred))
    se = pairs.count((1, 1)) / sum(y_true)
    sp = pairs.count((0, 0)) / (len(y_true) - sum(y_true))
    q = sum(y_pred_unlabeled) / len(y_pred_unlabeled)
    p = {estimate}
    return {result}
"""


def measure_judge(arguments="truth, flagged", rates="m.recall, m.specificity"):
    return f"""
import pandas as pd
from course_lib import confusion_matrix
from course_lib.datasets import JUDGE_CSV, load_mail
judged = pd.read_csv(JUDGE_CSV, index_col="id").join(load_mail())
truth, flagged = judged.is_spam, judged.advert_p_yes >= 0.75
m = confusion_matrix({arguments})
advert_judge_rates = dict(zip(["sensitivity", "specificity"], [{rates}]))
"""


RIGHT = {
    "16.1": [
        "summary_judge_kappa = 0.474",
        "from course_lib import ConfusionMatrix\n"
        "summary_judge_kappa = ConfusionMatrix(tp=15, fn=5, fp=15, tn=65).cohen_kappa",
    ],
    "16.2": [
        write_parser(),
        write_parser(clean='.casefold().strip(" .")'),
        r"""
import re
def count_verdicts(answers):
    yes, no = (
        sum(bool(re.fullmatch(rf"\s*{word}\.?\s*", answer, re.I)) for answer in answers)
        for word in ("yes", "no")
    )
    return {"other": len(answers) - yes - no, "no": no, "yes": yes}
""",
    ],
    "16.3": ["chatbot_error_share = 0.16"],
    "16.4": [
        write_correction(),
        """
import numpy as np
def correct_flagged_share(y_true, y_pred, y_pred_unlabeled):
    tpr, fpr = y_pred[y_true == 1].mean(), y_pred[y_true == 0].mean()
    return np.clip((y_pred_unlabeled.mean() - fpr) / (tpr - fpr), 0, 1)
""",
    ],
    "16.5": [measure_judge()],
}

PARTIAL_MATCH = "Matched only a part of the answer"
NOT_NORMALIZED = "Did not normalize the answer fully"
RAW_SHARE = "Gave the flagged share without correcting it"
NOT_RESCALED = "Subtracted the false positive rate, but did not divide"
RATES_SWAPPED = "Sensitivity and specificity swapped"

WRONG = {
    "16.1": [
        ("summary_judge_kappa = 0.8", "Gave the agreement instead of kappa"),
        ("summary_judge_kappa = 0.6", "Took chance agreement to be a half"),
        ("summary_judge_kappa = 0.18", "Subtracted chance, but did not divide"),
        ("summary_judge_kappa = 0.74 / 0.94", "Left out chance agreement on no"),
    ],
    "16.2": [
        (write_parser(test="word in text"), PARTIAL_MATCH),
        (write_parser(test="text.startswith(word)"), PARTIAL_MATCH),
        (write_parser(clean=""), NOT_NORMALIZED),
        (write_parser(clean=".lower().strip()"), NOT_NORMALIZED),
        (write_parser(clean='.strip(" .")'), NOT_NORMALIZED),
        (write_parser(default="no"), "Counted other answers as no"),
        (write_parser(test="word in text.split()"), ""),
    ],
    "16.3": [
        ("chatbot_error_share = 0.32", RAW_SHARE),
        ("chatbot_error_share = 0.32 / 0.95", "Corrected only for the misses"),
        ("chatbot_error_share = 0.12", NOT_RESCALED),
        ("chatbot_error_share = 0.27 / 0.75", RATES_SWAPPED),
    ],
    "16.4": [
        (write_correction("q"), RAW_SHARE),
        (write_correction("q / se"), "Corrected only for the misses"),
        (write_correction("q - (1 - sp)"), NOT_RESCALED),
        (write_correction("(q + se - 1) / (se + sp - 1)"), RATES_SWAPPED),
        (write_correction(result="p"), "Did not clip the estimate"),
        (
            write_correction("(sum(y_pred) / len(y_pred) + sp - 1) / (se + sp - 1)"),
            "Estimated the share among the labelled items",
        ),
        (write_correction(result="max(p, 0)"), ""),
    ],
    "16.5": [
        (measure_judge(rates="m.specificity, m.recall"), RATES_SWAPPED),
        (measure_judge("flagged, truth"), "FP and FN swapped"),
        (
            measure_judge(rates="m.recall, 1 - m.specificity"),
            "Gave the false positive rate instead of the specificity",
        ),
    ],
}
