TUNED_ON_TEST = "Threshold tuned on the test data"

IMPORTS = """
from course_lib import bootstrap_interval, bootstrap_samples, precision, recall, roc_auc
from course_lib import threshold_for_f_beta
from scipy.stats import binomtest
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.metrics import log_loss
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier
"""
NEIGHBOURS = "make_pipeline(StandardScaler(), KNeighborsClassifier(40))"
FOREST = "RandomForestClassifier(20, max_depth=5, random_state=0)"
LOGISTIC = "make_pipeline(StandardScaler(), LogisticRegression())"
STUMP = "DecisionTreeClassifier(max_depth=2, random_state=0)"
CHOSEN_ON_TEST = "Model chosen with the test labels"
READ_TEST_LABELS = "Used the test labels before the report"
WRONG_FORM = "Wrong form of answer"
NOT_THE_RESULT = "Not the model's test result"
NOT_FITTED = "Scores not from a model fitted on the training data"
GRID = "max(t for t in np.arange(0, 1, 0.002) if recall(y_{0}, {0} >= t) >= 0.9)"


def choose_model(part, metric="average_precision(y, s)", models=f"GaussianNB(), {LOGISTIC}"):
    """Return an expression for the one of `models` with the highest `metric` on `part`."""
    scores = f"m.fit(X_train, y_train).predict_proba(X_{part})[:, 1]"
    return f"max([{models}], key=lambda m: (lambda y, s: {metric})(y_{part}, {scores}))"


def own_comparison(scores="score_new_patients(X_train, y_train, X_test)", change="pass"):
    return f"""{IMPORTS}
def compare_own_models(X_train, y_train, X_test, y_test):
    a, b = {scores}
    result = dict(compare_rankings(y_test, a, b), scores_a=a, scores_b=b, baseline=y_test.mean())
    {change}
    return result
"""


def scoring(second=FOREST, scores="predict_proba(X_new)[:, 1]", inside="pass", before=""):
    return f"""{IMPORTS}{before}
def score_new_patients(X, y, X_new):
    {inside}
    return [GaussianNB().fit(X, y).predict_proba(X_new)[:, 1], {second}.fit(X, y).{scores}]
"""


def plan(threshold="for_goal(y_valid, valid)", model="GaussianNB()", on="X_train, y_train"):
    return f"""{IMPORTS}
def for_goal(y, scores, goal=0.9):
    return threshold_for_recall(y, scores, goal).threshold

def plan_screening(X_train, y_train, X_valid, y_valid, X_test, y_test):
    model = {model}.fit({on})
    train, valid, test = (model.predict_proba(X)[:, 1] for X in (X_train, X_valid, X_test))
    return dict(threshold={threshold}, valid_scores=valid, test_scores=test)
"""


def report(interval="wilson_interval(m.tp, n)", rule=">="):
    return f"""{IMPORTS}
def report_screening(y, scores, threshold):
    flagged = scores {rule} threshold
    m = confusion_matrix(y, flagged)
    shares = [("recall", recall, m.tp + m.fn), ("precision", precision, m.tp + m.fp)]
    return {{name: {interval} for name, metric, n in shares for p in [m.tp / n]}}
"""


def comparison(
    gap="paired_bootstrap(average_precision, y, a, b, seed=5)",
    better='"b" if gap[1] > 0 else "a" if gap[2] < 0 else "unclear"',
):
    return f"""{IMPORTS}
def alone(y, scores):
    return np.array(bootstrap_interval(average_precision, y, scores, resamples=200))

def compare_rankings(y, a, b):
    d = average_precision(y, b) - average_precision(y, a)
    gap = {gap}
    return dict(gap=gap, better={better})
"""


def audit(tune="valid", measure="test", result="wilson_interval(m.tp, m.tp + m.fn)"):
    return f"""
def audited_recall(y_valid, scores_valid, y_test, scores_test):
    threshold = threshold_for_recall(y_{tune}, scores_{tune}, recall=0.9).threshold
    m = confusion_matrix(y_{measure}, np.array(scores_{measure}) >= threshold)
    return {result}
"""


RIGHT = {
    "12.5": [
        audit(),
        """
def audited_recall(y_valid, scores_valid, y_test, scores_test):
    point = threshold_for_recall(y_valid, scores_valid, 0.9)
    found = [s >= point.threshold for y, s in zip(y_test, scores_test) if y == 1]
    return tuple(wilson_interval(sum(found), len(found)))
""",
    ],
    "12.6": ['approved_screening_tool = "b"'],
    "12.7": [
        scoring(),
        scoring(NEIGHBOURS),
        scoring("RidgeClassifier()", "decision_function(X_new)"),
    ],
    "12.8": [
        plan(model=FOREST),
        plan(model=NEIGHBOURS),
        plan(model=choose_model("valid")),
        plan(model=choose_model("valid", "-log_loss(y, s)")),
        plan("for_goal(y_valid, valid, 0.95)"),
        plan("np.sort(valid[y_valid == 1])[7:9].mean()"),
        plan("np.quantile(valid[y_valid == 1], 0.1)"),
        plan(GRID.format("valid")),
    ],
    "12.9": [
        report("np.round(wilson_interval(m.tp, n), 3)"),
        report("bootstrap_interval(metric, y, flagged, seed=1)"),
        report("(p, binomtest(m.tp, n).proportion_ci())"),
        report("p + np.array([0, -2, 2]) * (p * (1 - p) / n) ** 0.5"),
    ],
    "12.10": [
        comparison(),
        comparison(
            "(d, *np.percentile(bootstrap_samples(average_precision, y, a, b), [2.5, 97.5]))"
        ),
    ],
    "12.12": [
        own_comparison(
            "[m.fit(X_train, y_train).predict_proba(X_test)[:, 1] "
            f"for m in ({FOREST}, {NEIGHBOURS})]"
        ),
        own_comparison(change="result['baseline'] = average_precision(y_test, np.zeros(len(a)))"),
    ],
}

WRONG = {
    "12.5": [
        (
            "audited_recall = lambda yv, sv, yt, st: wilson_interval(int(np.dot(yt, "
            "np.array(st) > threshold_for_recall(yv, sv, 0.9).threshold)), int(sum(yt)))",
            "",
        ),
        (
            "audited_recall = lambda yv, sv, yt, st: wilson_interval(int(np.dot(yt, "
            "np.array(st) >= threshold_for_recall(yv, sv, 0.9).threshold)), int(sum(yt)), "
            "0.9)",
            "",
        ),
        (
            "audited_recall = lambda yv, sv, yt, st: wilson_interval(int(np.dot(yt, "
            "np.array(st) >= threshold_for_recall(yv, sv, 0.95).threshold)), int(sum(yt)))",
            "",
        ),
        (
            "audited_recall = lambda yv, sv, yt, st: wilson_interval(int(np.dot(yt, "
            "np.array(st) >= threshold_for_recall(yv, sv, 0.8).threshold)), int(sum(yt)))",
            "",
        ),
        (audit(tune="test"), TUNED_ON_TEST),
        (audit(measure="valid"), "Reported the result on the validation data"),
        (audit(result="wilson_interval(m.tp, m.total)"), "Used the size of the test set as n"),
        (audit(result="m.recall"), "Estimate without an interval"),
    ],
    "12.6": [
        ('approved_screening_tool = "a"', "Ignored the interval"),
        ('approved_screening_tool = "c"', TUNED_ON_TEST),
        ('approved_screening_tool = "d"', "Estimate without an interval"),
    ],
    "12.7": [
        (scoring(inside="return -X_new[:, 0], -X_new[:, 1]"), NOT_FITTED),
        (scoring("GaussianNB()", "predict_proba(X_new)[:, 1] / 2"), "Compared a model with itself"),
        (scoring("GaussianNB()"), "Compared a model with itself"),
        (scoring("RandomForestClassifier(5)"), "Gave different results on the same data"),
        (scoring(scores="predict(X_new)"), "Gave labels where scores were wanted"),
        (scoring(scores="predict_proba(X_new)"), "Wrong form of answer"),
        (scoring(scores="predict_proba(X_new)[:, 0]"), "No better than chance"),
        (scoring(inside="X, y = X_train, y_train"), "No better than chance"),
        (
            scoring(inside="X, X_new = map(StandardScaler().fit_transform, (X, X_new))"),
            "Fitted a step to the new patients",
        ),
    ],
    "12.8": [
        (
            plan(on="np.vstack([X_train, X_test]), np.r_[y_train, y_test]"),
            "Trained on the test data",
        ),
        (
            plan(on="np.vstack([X_train, X_valid]), np.r_[y_train, y_valid]"),
            "Trained on the validation data",
        ),
        (plan(on="X_valid, y_valid"), NOT_FITTED),
        (plan().replace("=test)", "=test + y_test)"), "Trained on the test data"),
        (
            plan().replace("(X)", "(X - X.mean(0) + X_train.mean(0))"),
            "Model depends on the test data",
        ),
        (plan(on="X_test, y_test"), "Trained on the test data"),
        *(
            (plan(model=choose_model("test", metric, models)), CHOSEN_ON_TEST)
            for metric, models in [
                ("roc_auc(y, s)", f"GaussianNB(), {LOGISTIC}"),
                ("np.mean((s > 0.5) == y)", f"GaussianNB(), {LOGISTIC}"),
                ("average_precision(y, s)", f"{LOGISTIC}, {STUMP}"),
            ]
        ),
        (plan(model=choose_model("test")), "Model depends on the test data"),
        (
            plan().replace("    return dict", "    print(roc_auc(y_test, test))\n    return dict"),
            READ_TEST_LABELS,
        ),
        (plan().replace("valid_scores=", "val_scores="), WRONG_FORM),
        (plan("threshold_for_recall(y_valid, valid, 0.9)"), WRONG_FORM),
        (plan("for_goal(y_test, test)"), TUNED_ON_TEST),
        (plan(GRID.format("test")), TUNED_ON_TEST),
        (plan("min(for_goal(y_valid, valid), for_goal(y_test, test))"), TUNED_ON_TEST),
        (plan("for_goal(y_train, train)"), "Threshold not chosen on the validation data"),
        (plan("0.04"), "Threshold not chosen on the validation data"),
        (plan("threshold_for_f_beta(y_valid, valid).threshold"), "Recall below the goal"),
        (plan("0"), "Needless referrals"),
    ],
    "12.9": [
        (report("p"), "Estimate without an interval"),
        (report("(p, p, p)"), "Estimate without an interval"),
        (report("wilson_interval(m.tp, n, 0.9)"), "Interval too narrow"),
        (report("wilson_interval(m.tp, n, 0.99)"), "Interval too wide"),
        (report("(p, p - 0.05, p + 0.05)"), "Interval too narrow"),
        (report("(p, p - 0.065, p + 0.065)"), "Interval too wide"),
        (report("wilson_interval(m.tp, m.total)"), "Used the size of the test set as n"),
        (report(rule=">"), "Used > instead of >="),
        (report("wilson_interval(m.tp, m.tp + m.fn)"), "Computed recall instead of precision"),
        (report("wilson_interval(m.tp, n + m.tn)"), NOT_THE_RESULT),
        (report("np.round(wilson_interval(m.tp, n), 2)"), "Rounded too far"),
        (report("(p, p, p + np.ptp(wilson_interval(m.tp, n)))"), "Interval in the wrong place"),
        (
            report().replace("m.tp + m.fp", "m.total"),
            "Used the size of the test set as n",
        ),
    ],
    "12.10": [
        (comparison("d", '"b"'), "Estimate without an interval"),
        (
            comparison("paired_bootstrap(average_precision, y, b, a)"),
            "Reversed the sign of the gap between the models",
        ),
        (
            comparison("paired_bootstrap(average_precision, y, a, b, confidence=0.9)"),
            "Interval too narrow",
        ),
        (comparison("(d, d - 0.03, d + 0.03)"), "Interval too narrow"),
        (
            comparison("alone(y, b) - alone(y, a)[[0, 2, 1]]"),
            "Did not compare the models on the same resample",
        ),
        (
            comparison(better='"b" if d > 0 else "a"'),
            "Called a model better though the interval includes zero",
        ),
        (comparison(better='"unclear"'), "Missed a gap whose interval leaves out zero"),
        (
            comparison("paired_bootstrap(roc_auc, y, a, b)"),
            "Computed ROC AUC instead of average precision",
        ),
        (comparison("(d, d - 0.5, d + 0.5)"), "Interval too wide"),
        (
            comparison(better='"a" if gap[1] > 0 else "b" if gap[2] < 0 else "unclear"'),
            "Named the worse model as better",
        ),
    ],
    "12.12": [
        (
            own_comparison("score_new_patients(X_test, y_test, X_test)"),
            "Model depends on the test data",
        ),
        (own_comparison("-X_test[:, 0], -X_test[:, 1]"), NOT_FITTED),
        (
            own_comparison("[score_new_patients(X_train, y_train, X_test)[0]] * 2"),
            "Compared a model with itself",
        ),
        (own_comparison(change="result['baseline'] = 0.5"), "Wrong baseline"),
        (own_comparison(change="result['baseline'] = y_train.mean()"), "Wrong baseline"),
        (
            own_comparison(change="result.update(compare_rankings(y_test, b, a))"),
            "Reversed the sign of the gap between the models",
        ),
        (own_comparison(change="del result['baseline']"), WRONG_FORM),
    ],
}
