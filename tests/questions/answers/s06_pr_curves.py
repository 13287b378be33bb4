def whole_job(
    data="X, y = X[:, :2], 1 - y",
    split="test_size=0.3, random_state=1",
    fit="LogisticRegression().fit(X_train, y_train)",
    scores="model.predict_proba(X_test)[:, 1]",
    flags="scores >= 0.25",
    curve="ax.plot(recall, precision)",
    chance="ax.axhline(np.mean(y_test))",
    labels="ax.set(xlabel='Recall', ylabel='Precision')",
    then="",
):
    return f"""
import matplotlib.pyplot as plt
from sklearn.datasets import load_breast_cancer
from sklearn.dummy import DummyClassifier
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import *
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, RobustScaler, StandardScaler

X, y = load_breast_cancer(return_X_y=True)
{data}
X_train, X_test, y_train, y_test = train_test_split(X, y, {split})
model, dummy = {fit}, DummyClassifier().fit(X_train, y_train)
scores = {scores}
precision, recall, _ = precision_recall_curve(y_test, scores)
fig, ax = plt.subplots()
{curve}
{chance}
{labels}
plt.close(fig)
tumour_evaluation = dict(
    X_test=X_test,
    y_test=y_test,
    scores=scores,
    dummy_accuracy=dummy.score(X_test, y_test),
    precision=round(precision_score(y_test, {flags}), 3),
    recall=recall_score(y_test, {flags}),
    ax=ax,
)
{then}
"""


DISPLAY = "shown = PrecisionRecallDisplay.from_estimator"
SCALED = "make_pipeline(StandardScaler(), LogisticRegression())"
# Tripling the features is C=9, or alpha=1/9, in every version of scikit-learn.
WEAK_PENALTY = (
    "make_pipeline(MinMaxScaler(), FunctionTransformer(lambda X: 3 * X), LogisticRegression())"
)
FOREST = "RandomForestClassifier(20, min_samples_leaf=10, random_state=0)"
OTHER_MODEL = "Scores are not those of the model asked for"
FITTED_ON_TEST = "Fitted the model on the test data"
NOT_REPRODUCED = "Scores cannot be reproduced from the training rows"
WRONG_LABELS = "Axis labels are missing or wrong"


def fit_on_columns(columns):
    """Return an answer that fits on `columns`, but reports the first two as X_test."""
    return whole_job(
        data="y = 1 - y",
        fit=f"{SCALED}.fit(X_train[:, {columns}], y_train)",
        scores=f"model.predict_proba(X_test[:, {columns}])[:, 1]",
        then="tumour_evaluation['X_test'] = X_test[:, :2]",
    )


DESCENDING = "sorted(zip(scores, y_true), reverse=True)"


def reading(ranked=DESCENDING, rule=">=", end="return found / read"):
    return f"""
def precision_at_target(y_true, scores, target):
    found = read = 0
    for score, label in {ranked}:
        read += 1
        found += label
        if found {rule} target * sum(y_true):
            {end}
"""


def by_item(ranked):
    return f"""
def review_curve_points(y_true, scores):
    points = []
    found = 0
    for flagged, (score, label) in enumerate({ranked}, start=1):
        found += label
        points.append((found / sum(y_true), found / flagged))
    return points
"""


def by_threshold(cuts="np.unique(scores)[::-1]", rule=">=", point="recall, precision", start=""):
    return f"""
def review_curve_points(y_true, scores):
    points = [{start}]
    for cut in {cuts}:
        flagged = y_true[scores {rule} cut]
        recall, precision = flagged.sum() / y_true.sum(), flagged.mean()
        points.append([{point}])
    return np.array(points)
"""


RIGHT = {
    "06.1": ["third_curve_point = dict(precision=0.6, recall=0.75)"],
    "06.2": [
        reading(),
        """
def precision_at_target(y_true, scores, target):
    tp = np.cumsum(y_true[np.argsort(-scores)])
    stop = np.argmax(tp / tp[-1] >= target)
    return tp[stop] / (stop + 1)
""",
    ],
    "06.3": ["scan_curve_counts = dict(positives=5, false_alarms=7)"],
    "06.4": ['same_curve_changes = ["a", "c", "e"]'],
    "06.5": [
        by_threshold(),
        f"""
def review_curve_points(y_true, scores):
    last_point = {{}}
    found = 0
    for flagged, (score, label) in enumerate({DESCENDING}, start=1):
        found += label
        last_point[score] = (found / sum(y_true), found / flagged)
    return list(last_point.values())
""",
    ],
    "06.6": ['fraud_pilot_to_keep = "d"'],
    "06.7": [
        whole_job(),
        whole_job(scores="model.predict_proba(X_test)[:, 1].round(2)"),
        whole_job(fit=SCALED.replace("Standard", "Robust") + ".fit(X_train, y_train)"),
        whole_job(labels="ax.set(xlabel='Sensitivity (recall)', ylabel='PPV')"),
        fit_on_columns([1, 0]),
        whole_job(
            data="X, y = X[:, :2], y == 0", split="train_size=0.7, stratify=y, random_state=7"
        ),
        whole_job(
            fit=WEAK_PENALTY + ".fit(X_train, y_train)",
            curve="ax.step(recall, precision, where='post'); ax.plot([0.9], [0.7], 'o')",
            chance="ax.hlines(y.mean(), 0, 1)",
            labels="ax.set(xlabel='재현율', ylabel='정밀도')",
            then="tumour_evaluation['ax'] = fig",
        ),
        whole_job(
            fit="LogisticRegression(class_weight='balanced').fit(X_train, y_train)",
            curve=DISPLAY + "(model, X_test, y_test, ax=ax, plot_chance_level=True)",
            chance="",
            labels="",
            then="tumour_evaluation['ax'] = shown",
        ),
        whole_job(
            curve=DISPLAY + "(model, X_test, y_test, ax=ax, drop_intermediate=True)",
            chance=DISPLAY + "(dummy, X_test, y_test, ax=ax)",
        ),
    ],
}

WRONG = {
    "06.7": [
        (whole_job(data="X = X[:, :2]"), "Took benign as the positive class"),
        (
            whole_job(data="y = 1 - y", fit=SCALED + ".fit(X_train, y_train)"),
            "X_test is not a set of rows of the data",
        ),
        *(
            (whole_job(split=f"test_size={size}, random_state=1"), "Test set of the wrong size")
            for size in (0.2, 0.25, 0.4, 0.7)
        ),
        (whole_job(split="test_size=0.3, shuffle=False"), "Test rows not chosen at random"),
        (whole_job(fit=FOREST + ".fit(X, y)"), OTHER_MODEL),
        (whole_job(fit=FOREST + ".fit(X_train, y_train)"), OTHER_MODEL),
        *((fit_on_columns(columns), OTHER_MODEL) for columns in ([0], [0, 1, 2], [1, 2])),
        (whole_job(fit=WEAK_PENALTY + ".fit(X, y)"), FITTED_ON_TEST),
        (whole_job(fit="LogisticRegression(class_weight='balanced').fit(X, y)"), FITTED_ON_TEST),
        (whole_job(fit="LinearDiscriminantAnalysis().fit(X, y)"), NOT_REPRODUCED),
        (whole_job(fit="LogisticRegression().fit(X[:400], y[:400])"), NOT_REPRODUCED),
        (
            whole_job(
                fit="LogisticRegression().fit(StandardScaler().fit_transform(X_train), y_train)",
                scores="model.predict_proba(StandardScaler().fit_transform(X_test))[:, 1]",
            ),
            NOT_REPRODUCED,
        ),
        *(
            (whole_job(labels=f"ax.set(xlabel={x!r}, ylabel={y!r})"), WRONG_LABELS)
            for x, y in [
                ("False positive rate", "True positive rate"),
                ("Precision", "Recall"),
                ("Threshold", "Precision"),
                ("x", "y"),
            ]
        ),
        (whole_job(fit="LogisticRegression().fit(X, y)"), "Fitted the model on the test data"),
        (whole_job(fit=SCALED + ".fit(X_test, y_test)"), "Fitted the model on the test data"),
        (whole_job(scores="model.predict(X_test)"), "Scores are not probabilities"),
        (
            whole_job(scores="model.predict_proba(X_test)[:, 0]"),
            "Took the probability of the negative class",
        ),
        (whole_job(scores="0.1 + 0.8 * y_test"), "Scores are not those of the model asked for"),
        (whole_job(flags="model.predict(X_test)"), "Used the default threshold"),
        (
            whole_job(then="tumour_evaluation['dummy_accuracy'] = 0.5"),
            "Wrong accuracy for the dummy baseline",
        ),
        (whole_job(curve="", chance=""), "Handed in no plot"),
        (whole_job(curve="ax.plot(precision, recall)"), "Swapped the axes of the plot"),
        (
            whole_job(curve="ax.plot(*roc_curve(y_test, scores)[:2])"),
            "The plot does not show the curve of the scores",
        ),
        (whole_job(chance="ax.axhline(0.5)"), "The plot lacks the chance level"),
        (whole_job(labels=""), "Axis labels are missing or wrong"),
        (whole_job(then="del tumour_evaluation['ax']"), "Wrong form of answer"),
    ],
    "06.1": [
        ("third_curve_point = dict(precision=0.667, recall=0.5)", "Took tied scores one at a time"),
        ("third_curve_point = dict(precision=1, recall=0.5)", "Used > instead of >="),
        (
            "third_curve_point = dict(precision=1 / 3, recall=0.25)",
            "Sorted from the lowest score up",
        ),
        ("third_curve_point = dict(precision=0.6, recall=1)", "Wrong denominator"),
    ],
    "06.2": [
        (
            "precision_at_target = lambda t, s, r: np.array(t)[np.argsort(s)[::-1]][: "
            "int(np.ceil(r * len(t)))].mean()",
            "",
        ),
        (reading("sorted(zip(scores, y_true))"), "Sorted from the lowest score up"),
        (reading("zip(scores, y_true)"), "Not sorted by score"),
        (reading("zip(sorted(scores, reverse=True), y_true)"), "Not sorted by score"),
        (reading(rule=">"), "Used > instead of >="),
        (reading(end="return found / sum(y_true)"), "Computed recall instead of precision"),
        (reading(end="result = found / read") + "    return result", "Threshold lower than needed"),
        (reading(end="print(found / read)"), "Printed instead of returned"),
    ],
    "06.3": [
        ("scan_curve_counts = dict(positives=4, false_alarms=7)", "Misread the curve's steps"),
        ("scan_curve_counts = dict(positives=5, false_alarms=9)", "Threshold lower than needed"),
        (
            "scan_curve_counts = dict(positives=5, false_alarms=12)",
            "Counted everything flagged as a false alarm",
        ),
    ],
    "06.4": [
        ('same_curve_changes = ["c", "e"]', "Overlooked that only the ranking counts"),
        ('same_curve_changes = ["a", "c"]', "Confused the curve with a point on it"),
        ('same_curve_changes = ["a", "b", "c", "e"]', "Used predicted labels instead of scores"),
        ('same_curve_changes = ["a", "c", "d", "e"]', "Overlooked new ties"),
    ],
    "06.5": [
        (
            "review_curve_points = lambda t, s: [(np.dot(t, f) / sum(t), np.dot(t, f) / "
            "sum(f)) for c in sorted(set(s))[:0:-1] for f in [np.array(s) >= c]]",
            "",
        ),
        (by_item(DESCENDING), "Took tied scores one at a time"),
        (
            by_item("[(scores[i], y_true[i]) for i in np.argsort(scores)[::-1]]"),
            "Took tied scores one at a time",
        ),
        (
            by_item("sorted(zip(scores, y_true), key=lambda pair: -pair[0])"),
            "Took tied scores one at a time",
        ),
        (
            by_item("sorted(zip(scores, y_true), key=lambda pair: pair[0])"),
            "Sorted from the lowest score up",
        ),
        (by_threshold("sorted(scores, reverse=True)"), "Took tied scores one at a time"),
        (by_threshold("np.unique(scores)"), "Sorted from the lowest score up"),
        (by_threshold(rule=">"), "Used > instead of >="),
        (by_threshold(point="precision, recall"), "Precision and recall swapped"),
        (by_threshold(start="[0, 1]"), "Took the starting point for a measurement"),
    ],
    "06.6": [
        ('fraud_pilot_to_keep = "b"', "Took the starting point for a measurement"),
        ('fraud_pilot_to_keep = "c"', "Ignored the chance level"),
    ],
}
