def write_resample(result):
    return f"""
import numpy as np
import pandas as pd
def select_cluster_rows(senders, drawn):
    rows = range(len(senders))
    return {result}
"""


def write_rates(part="fp", whole="fp + tn", undefined='float("nan")', keep="group == name"):
    return f"""
def compute_group_fpr(y_true, y_pred, groups):
    rates = dict()
    for name in groups:
        pairs = [(y, flag) for y, flag, group in zip(y_true, y_pred, groups) if {keep}]
        tp, fn, fp, tn = (pairs.count(pair) for pair in [(1, 1), (1, 0), (0, 1), (0, 0)])
        rates[name] = {part} / ({whole}) if {whole} else {undefined}
    return rates
"""


RIGHT = {
    "14.1": ["known_speaker_share = 0.875"],
    "14.2": [
        write_resample("np.concatenate([np.flatnonzero(np.equal(senders, s)) for s in drawn])"),
        write_resample("[row for row in rows for sender in drawn if senders[row] == sender]"),
        write_resample("pd.Series(rows, index=senders).loc[drawn]"),
    ],
    "14.3": [
        write_rates(),
        """
import numpy as np
def compute_group_fpr(y_true, y_pred, groups):
    negative = y_true == 0
    return {
        name: y_pred[rows].mean() if (rows := negative & (groups == name)).any() else np.nan
        for name in np.unique(groups)
    }
""",
        """
import pandas as pd
def compute_group_fpr(y_true, y_pred, groups):
    return pd.Series(y_pred).where(pd.Series(y_true) == 0).groupby(groups).mean().to_dict()
""",
    ],
    "14.4": ["dropout_precisions = dict(day=80 / 170, evening=320 / 380)"],
    "14.5": [
        """
from course_lib import evaluate_by_group
from course_lib.datasets import load_scored_mail
mail = load_scored_mail("by_sender")
matrices = evaluate_by_group(mail.is_spam, mail.score >= 0.45, mail.group)
newsletter_block_rate = 1 - matrices["hard-ham-1"].specificity
"""
    ],
}

LOAD_HAM = """
from course_lib.datasets import load_scored_mail
ham = load_scored_mail("by_sender").query("label == 'ham'")
blocked, is_newsletter = ham.score >= 0.45, ham.group == "hard-ham-1"
newsletter_block_rate = """
SPECIFICITY = "Gave the specificity instead of the false positive rate"
REPEATS_DROPPED = "Dropped the repeats of a drawn sender"
WRONG_ROWS = "Returned other rows than the drawn senders'"

WRONG = {
    "14.1": [
        ("known_speaker_share = 3 / 4", "Counted speakers instead of recordings"),
        ("known_speaker_share = 21 / 104", "Wrong denominator"),
        ("known_speaker_share = 3 / 24", "Counted the new speakers' recordings"),
    ],
    "14.2": [
        (write_resample("np.flatnonzero(np.isin(senders, drawn))"), REPEATS_DROPPED),
        (
            write_resample("[row for one in set(drawn) for row in rows if senders[row] == one]"),
            REPEATS_DROPPED,
        ),
        (
            write_resample("[list(senders).index(sender) for sender in drawn]"),
            "Took only some of a sender's rows",
        ),
        (
            write_resample("[one for sender in drawn for one in senders if one == sender]"),
            WRONG_ROWS,
        ),
        (write_resample("[row for row in rows for sender in drawn]"), WRONG_ROWS),
    ],
    "14.3": [
        (write_rates(whole="len(pairs)"), "Wrong denominator"),
        (write_rates(whole="fp + tp"), "Wrong denominator"),
        (write_rates(part="tn"), SPECIFICITY),
        (write_rates(part="fn", whole="fn + tp"), "FP and FN swapped"),
        (write_rates(keep="True"), "Pooled the subgroups"),
        (write_rates(undefined="0"), "Returned a number where the result is undefined"),
    ],
    "14.4": [
        ("dropout_precisions = dict(day=8 / 9, evening=8 / 9)", "Ignored the prevalence"),
        ("dropout_precisions = dict(day=80 / 180, evening=320 / 420)", "Wrong denominator"),
    ],
    "14.5": [
        (LOAD_HAM + "blocked.mean()", "Pooled the subgroups"),
        (LOAD_HAM + "(~blocked[is_newsletter]).mean()", SPECIFICITY),
        (LOAD_HAM + "(blocked & is_newsletter).mean()", "Wrong denominator"),
    ],
}
