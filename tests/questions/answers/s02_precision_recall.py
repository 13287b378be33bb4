def counting(start=0, end="return tp / (tp + fp)"):
    return f"""
def alarm_precision(t, p):
    tp = fp = 0
    for i in range({start}, len(t)):
        tp += t[i] == 1 and p[i] == 1
        fp += t[i] == 0 and p[i] == 1
    {end}
"""


RIGHT = {
    "02.1": [
        'junk_folder_shares = {"recall": 0.68, "precision": 0.85}',
        "from fractions import Fraction as F\n"
        "junk_folder_shares = dict(precision=F(17, 20), recall=np.float32(0.68))",
    ],
    "02.2": [
        """
def alarm_precision(y_true, y_pred):
    if y_pred.count(1) == 0:
        return float("nan")
    return round(list(zip(y_true, y_pred)).count((1, 1)) / y_pred.count(1), 3)
""",
        """
def alarm_precision(y_true, y_pred):
    print("debugging", y_true)
    y_true, y_pred = np.array(y_true), np.array(y_pred)
    return np.sum((y_true == 1) & (y_pred == 1)) / np.sum(y_pred == 1)
""",
    ],
    "02.3": ["trusted_detector_recall = 0.75"],
    "02.4": [
        """
def search_recall(relevant, returned):
    return len(set(relevant) & set(returned)) / len(relevant) if relevant else np.nan
""",
        "search_recall = lambda wanted, shown: np.isin(wanted, shown).mean()",
    ],
    "02.5": ['known_from_alerts = {"D", "A"}', 'known_from_alerts = "a, d"'],
    "02.6": ["needless_referrals = 288", "needless_referrals = np.int64(288)"],
    "02.7": ['document_review_tool = "C"'],
}

WRONG = {
    "02.1": [
        ("junk_folder_shares = dict(precision=0.68, recall=0.85)", "Precision and recall swapped"),
        (
            "junk_folder_shares = dict(precision=85, recall=68)",
            "Gave a percentage instead of a fraction",
        ),
        ("junk_folder_shares = dict(precision=0.85, recall=34 / 500)", "Wrong denominator"),
        ("junk_folder_shares = 0.85", "Wrong form of answer"),
    ],
    "02.2": [
        (
            """
def alarm_precision(y_true, y_pred):
    return sum(t and p for t, p in zip(y_true, y_pred)) / sum(y_true)
""",
            "Computed recall instead of precision",
        ),
        (
            """
def alarm_precision(y_true, y_pred):
    return sum(t and p for t, p in zip(y_true, y_pred)) / y_pred.count(1)
""",
            "Division by zero",
        ),
        (
            """
def alarm_precision(y_true, y_pred):
    return sum(t and p for t, p in zip(y_true, y_pred)) / max(sum(y_pred), 1)
""",
            "Returned a number where the result is undefined",
        ),
        (
            """
def alarm_precision(y_true, y_pred):
    print(np.sum(y_true & y_pred) / np.sum(y_pred))
""",
            "Printed instead of returned",
        ),
        (
            "alarm_precision = lambda t, p: sum(a * b for a, b in zip(t, p)) / sum(p)",
            "Division by zero",
        ),
        (
            counting(end="return tp / (tp + fp) if tp + fp else None"),
            "Returned None or text instead of nan",
        ),
        (counting(end="return tp / tp + fp"), "Left out the brackets of the denominator"),
        (counting(end="return tp // (tp + fp)"), "Dropped the decimals"),
        (counting(end="return round(tp / (tp + fp), 1)"), "Rounded too far"),
        (counting(end="    return tp / (tp + fp)"), "Counted only the first item"),
        (counting(start=1), "Skipped the first or last item"),
        # These miscount, and so divide by zero where there were alarms.
        (counting(end="return tp / (tp - fp)"), ""),
        (counting(end="return tp / (tp * fp)"), ""),
        (counting(end="return tp / p.count(True + 1)"), ""),
        ("alarm_precision = lambda t, p: np.mean(t == p)", "Computed accuracy instead"),
        (
            "alarm_precision = lambda t, p: 100 * t[p == 1].mean()",
            "Gave a percentage instead of a fraction",
        ),
    ],
    "02.3": [
        ("trusted_detector_recall = 0.3", "Compared counts, not shares"),
        ("trusted_detector_recall = 0.9", "Computed precision instead of recall"),
        ("trusted_detector_recall = 0.95", "Computed recall instead of precision"),
        ("trusted_detector_recall = 0.5", ""),
        ("trusted_detector_recall = 0,75", "Wrong form of answer"),
    ],
    "02.4": [
        (
            "search_recall = lambda r, s: len(set(r) & set(s)) / max(len(r), 1)",
            "Returned a number where the result is undefined",
        ),
        ("search_recall = lambda r, s: min(len(s) / len(r), 1) if r else np.nan", ""),
        (
            "search_recall = lambda r, s: sum(a == b for a, b in zip(r, s)) / len(r) if r "
            "else np.nan",
            "",
        ),
        (
            """
def search_recall(relevant, returned):
    if len(returned) == 0:
        return float("nan")
    found = [page for page in returned if page in relevant]
    return len(found) / len(relevant)
""",
            "Returned nan where the result is 0",
        ),
        (
            """
def search_recall(relevant, returned):
    if len(returned) == 0:
        return float("nan")
    found = [page for page in relevant if page in returned]
    return len(found) / len(returned)
""",
            "Computed precision instead of recall",
        ),
        ("search_recall = lambda a, b: len(set(a) & set(b)) / len(a)", "Division by zero"),
    ],
    "02.5": [
        ('known_from_alerts = ["a", "c", "d"]', "Used cases that were never examined"),
        ('known_from_alerts = ["a"]', "Left out something that the alerts do show"),
    ],
    "02.6": [
        ("needless_referrals = 384", "Counted everything flagged as a false alarm"),
        (
            "needless_referrals = 0.8 * 120",
            "Gave the true positives instead of the false positives",
        ),
        ("needless_referrals = 24", "FP and FN swapped"),
        ("needless_referrals = 360", "Assumed that nobody is missed"),
    ],
    "02.7": [
        ('document_review_tool = "a"', "Precision and recall swapped"),
        ('document_review_tool = "b"', "Maximised one metric alone"),
        ('document_review_tool = "d"', "Missed the requirement"),
    ],
}
