# %% [markdown] tags=["en"]
# *Optional: it builds on lessons 08–10.*
#
# A clinic wants to screen for kidney disease with six routine measurements. Everyone who is flagged is referred
# for a costly examination. The goal: **find at least 90% of the ill, and refer as few healthy people as you can.**
#
# After two questions on other people's studies, you do your own: train two models, choose a threshold, report the result and
# compare your models. The points are for method: a modest result, honestly measured, gets them all.
#
# **Every question in the capstone allows scikit-learn and `course_lib`.** You write each step as a function. `check` calls it with
# **another clinic's patients**, so it must work from its arguments. From 12.7 on, those are NumPy arrays.
#
# The patients below are for running your functions yourself. They are simulated, and already split: 1,000 for training, 800 for validation
# and 800 for testing. In each part 10% are ill (label 1).
#
# No question is missing: the numbers start at 12.5 because 12.1 to 12.4 belonged to an earlier edition.

# %% [markdown] tags=["ko"]
# *선택 과정입니다. 08–10강의 내용을 씁니다.*
#
# 어느 보건소에서 여섯 가지 기본 검사 수치로 신장 질환을 선별하려고 합니다. 양성으로 판정된 사람은 모두 비용이 많이 드는 정밀 검사를 받습니다.
# 목표는 **환자의 90% 이상을 찾아내면서, 정밀 검사를 받는 건강한 사람은 최대한 줄이는 것**입니다.
#
# 먼저 다른 사람의 평가를 검토하는 문제 두 개를 풉니다. 그다음 직접 모델 두 개를 훈련하고, 임곗값을 고르고, 결과를 보고하고, 두 모델을 비교합니다.
# 채점할 때는 방법이 올바른지를 봅니다. 성능이 평범해도 제대로 측정했다면 만점입니다.
#
# **종합 과제에서는 모든 문제에 scikit-learn과 `course_lib`을 써도 됩니다.** 각 단계는 함수로 작성합니다. `check`는 **다른 보건소의 데이터**로
# 함수를 실행하므로, 함수는 인자로 받은 데이터만 써야 합니다. 12.7번부터는 데이터가 NumPy 배열로 들어옵니다.
#
# 함수를 직접 실행해 볼 때는 아래 데이터를 쓰십시오. 시뮬레이션으로 만든 데이터이며 훈련용 1,000명, 검증용 800명, 테스트용 800명으로 이미 나뉘어 있습니다.
# 어느 쪽이든 10%가 환자(레이블 1)입니다.
#
# 문제 번호는 12.5부터 시작합니다. 12.1~12.4번은 이전 판에서 쓰던 번호이며, 빠진 문제는 없습니다.

# %%
import numpy as np

from course_lib import (
    average_precision,
    confusion_matrix,
    paired_bootstrap,
    predict,
    threshold_for_recall,
    wilson_interval,
)
from course_lib.capstone import patients
from course_lib.plots.exercise_figures.uncertainty import plot_vendor_claims

X_train, y_train = patients("train")
X_valid, y_valid = patients("valid")
X_test, y_test = patients("test")


# %% tags=["key"]
from collections.abc import Callable, Iterable
from functools import cache, partial
from math import isfinite
from random import Random
from typing import Any

import numpy as np

from course_lib import metrics
from course_lib.datasets.clinic import patients
from course_lib.metrics import Interval, threshold_for_recall, wilson_interval
from course_lib.questions import Choice, Function, Mistake, Procedure, Text, Written, mistakes
from course_lib.questions import method_mistakes as method
from course_lib.questions.comparing import is_number, leaves, with_plain_keys
from course_lib.questions.inputs import Cells, Labels
from course_lib.questions.scores import Scores, cells_at, random_ranking

GOAL, GOAL_WITH_MARGIN = 0.90, 0.95
LEAST_ROC_AUC = 0.55
KEPT = 400  # How many patients stay the same when the others change.
SPARE_REFERRALS = 1.15  # Room for a search over a grid of thresholds.
# Against a reference 95% interval, over several data sets. A 90% interval is 0.84 times as wide.
NARROWEST, WIDEST = 0.92, 1.15

TRAINED_ON_TEST = Mistake(
    Text("Trained on the test data", ko="테스트 데이터로 훈련함"),
    Text(
        "A model saw test patients while it learned, so the test no longer shows how it does on new patients. Fit every step, a scaler too, on the training data alone.",
        ko="훈련에 테스트 데이터가 섞여 들어갔습니다. 이러면 테스트로는 모델이 얼마나 잘 외웠는지만 알 수 있습니다. StandardScaler를 포함한 모든 단계를 훈련 데이터만으로 훈련하십시오.",
    ),
)
CHOSEN_ON_TEST = Mistake(
    Text("Model chosen with the test labels", ko="테스트 레이블을 보고 모델을 고름"),
    Text(
        "When only the test labels change, your function ends up with another model. Picking a model or a setting by its test result makes that result look too good. Compare candidates on the validation data.",
        ko="테스트 레이블만 바꾸었는데 다른 모델이 나옵니다. 테스트 결과를 보고 모델이나 설정을 고르면 그 결과가 실제보다 좋게 나옵니다. 후보는 검증 데이터로 비교하십시오.",
    ),
)
DEPENDS_ON_TEST = Mistake(
    Text("Model depends on the test data", ko="모델이 테스트 데이터에 따라 달라짐"),
    Text(
        "When some test patients change, the scores of other patients change too. So some step, perhaps a scaler, is fitted or chosen with the test data.",
        ko="테스트 데이터의 일부를 바꾸었더니 다른 사람들의 점수까지 달라집니다. 스케일러를 비롯한 어느 단계에선가 테스트 데이터로 훈련하거나 선택하고 있습니다.",
    ),
)
READ_TEST_LABELS = Mistake(
    Text("Used the test labels before the report", ko="보고하기 전에 테스트 레이블을 씀"),
    Text(
        "The function fails when y_test is withheld. Nothing in this step may use it, even to print a result: what you have seen can guide your next choice. The next question measures the result.",
        ko="y_test를 가리면 함수가 실패합니다. 이 단계에서는 결과를 출력하는 데에도 y_test를 쓰면 안 됩니다. 한번 본 결과는 다음 선택에 영향을 주기 때문입니다. 결과는 다음 문제에서 측정합니다.",
    ),
)
TRAINED_ON_VALIDATION = Mistake(
    Text("Trained on the validation data", ko="검증 데이터로 훈련함"),
    Text(
        "A model saw validation patients while it learned. Its scores for them are too good to choose a threshold with.",
        ko="훈련에 검증 데이터가 섞여 들어갔습니다. 이미 본 데이터에서는 점수가 실제보다 좋게 나오므로, 그 점수로는 임곗값을 고를 수 없습니다.",
    ),
)
SAME_MODEL = Mistake(
    Text("Compared a model with itself", ko="같은 모델끼리 비교함"),
    Text(
        "The two models rank the patients in the same order, so there is nothing to compare.",
        ko="두 모델이 매긴 순위가 똑같아서 비교할 것이 없습니다.",
    ),
)
GOAL_MISSED = Mistake(
    Text("Recall below the goal", ko="재현율이 목표에 못 미침"),
    Text(
        "On the validation data this threshold finds too few of the ill. Start from the recall that the clinic requires.",
        ko="이 임곗값으로는 검증 데이터에서 환자를 충분히 찾지 못합니다. 보건소가 요구한 재현율에서 출발하십시오.",
    ),
)
TOO_MANY_REFERRALS = Mistake(
    Text("Needless referrals", ko="불필요한 정밀 검사가 많음"),
    Text(
        "The recall is met, but a higher threshold would meet it too, with far fewer healthy people referred.",
        ko="재현율 목표는 달성했습니다. 하지만 임곗값을 더 높여도 달성할 수 있고, 그러면 정밀 검사를 받는 건강한 사람이 훨씬 줄어듭니다.",
    ),
)
NOT_THE_RESULT = Mistake(
    Text("Not the model's test result", ko="모델의 테스트 결과와 다름"),
    Text(
        "An estimate, the first of the three numbers, differs from the metric that the question asks for, computed on all the test patients.",
        ko="세 수 가운데 첫째인 추정값이, 문제에서 묻는 지표를 테스트 데이터 전체에서 구한 값과 다릅니다.",
    ),
)
NEARLY_THE_RESULT = NOT_THE_RESULT.saying(
    Text(
        "The estimates are close, but not exact. Compute each once on all the test patients. The middle of the interval, or an average over resamples, is slightly different.",
        ko="추정값이 가깝지만 정확하지는 않습니다. 추정값은 테스트 데이터 전체에서 한 번만 구합니다. 구간의 가운데나 재표본의 평균은 그 값과 조금 다릅니다.",
    )
)
ROC_FOR_PR = Mistake(
    Text("Computed ROC AUC instead of average precision", ko="평균 정밀도 대신 ROC AUC를 구함"),
    Text(
        "That is the gap in the area under the ROC curve. The clinic asks about average precision.",
        ko="ROC 곡선 아래 면적의 차이를 구했습니다. 보건소가 묻는 것은 평균 정밀도입니다.",
    ),
)
TOO_NARROW = Mistake(
    Text("Interval too narrow", ko="너무 좁은 구간"),
    Text(
        "An interval is narrower than a 95% interval on these patients. Check its level, and the counts or resamples that it comes from.",
        ko="이 데이터에서 나와야 할 95% 구간보다 좁습니다. 신뢰수준과, 구간을 구할 때 쓴 개수나 재표본을 확인하십시오.",
    ),
)
TOO_WIDE = Mistake(
    Text("Interval too wide", ko="너무 넓은 구간"),
    Text(
        "An interval is wider than a 95% interval on these patients. Check its level, and the counts or resamples that it comes from.",
        ko="이 데이터에서 나와야 할 95% 구간보다 넓습니다. 신뢰수준과, 구간을 구할 때 쓴 개수나 재표본을 확인하십시오.",
    ),
)
OFF_CENTRE = Mistake(
    Text("Interval in the wrong place", ko="구간의 위치가 틀림"),
    Text(
        "An interval has the right width, but lies too far to one side of its estimate. Check how you compute its two ends.",
        ko="구간의 폭은 맞지만 추정값의 한쪽으로 치우쳐 있습니다. 하한과 상한을 구하는 방법을 확인하십시오.",
    ),
)
WRONG_WINNER = Mistake(
    Text("Named the worse model as better", ko="더 나쁜 모델을 낫다고 함"),
    Text(
        "Your interval is for B minus A. If it lies above zero, which model is better?",
        ko="B에서 A를 뺀 값의 구간입니다. 구간이 0보다 큰 쪽에 있으면 어느 모델이 나은 것입니까?",
    ),
)
WANTS_INTERVAL = mistakes.WRONG_FORM.saying(
    Text(
        "Give each result as three numbers: the estimate, then the low and high ends around it.",
        ko="결과마다 추정값, 하한, 상한을 이 순서로 적으십시오. 추정값은 하한과 상한 사이에 있어야 합니다.",
    )
)
WANTS_WINNER = mistakes.WRONG_FORM.saying(
    Text(
        'Set "better" to "a", "b" or "unclear".',
        ko='"better"에는 "a", "b", "unclear" 중 하나를 넣으십시오.',
    )
)
NOT_FROM_ARGUMENTS = Mistake(
    Text("No better than chance", ko="무작위 수준의 모델"),
    Text(
        "On the other clinic's patients, a model ranks the ill hardly higher than the healthy, or lower. Check that it is fitted inside the function, on the arguments, and that you take the scores of class 1.",
        ko="다른 보건소의 데이터에서 모델이 환자에게 뚜렷이 더 높은 점수를 주지 못합니다. 함수 안에서 인자로 받은 데이터로 훈련했는지, 클래스 1의 점수를 썼는지 확인하십시오.",
    ),
)
NOT_FITTED = Mistake(
    Text("Scores not from a model fitted on the training data", ko="훈련 데이터로 만든 모델의 점수가 아님"),
    Text(
        "With other training patients, some of the scores stay exactly the same. Take them all from a model that is fitted on X_train and y_train.",
        ko="훈련 데이터를 바꾸어도 점수가 그대로입니다. 점수는 모두 X_train과 y_train으로 훈련한 모델에서 구하십시오.",
    ),
)
UNREPEATABLE = Mistake(
    Text("Gave different results on the same data", ko="같은 데이터에서 결과가 달라짐"),
    Text(
        "Two runs on the same data gave different scores. Give random_state=0 to each estimator that takes it.",
        ko="같은 데이터로 두 번 실행했더니 점수가 달랐습니다. random_state를 받는 모델에는 모두 random_state=0을 지정하십시오.",
    ),
)
LABELS_FOR_SCORES = Mistake(
    Text("Gave labels where scores were wanted", ko="점수 대신 예측 레이블을 반환함"),
    Text(
        "A model gives only two values, so there is no threshold to choose. Use predict_proba or decision_function, and limit the depth of a single tree.",
        ko="모델이 두 가지 값만 내놓아서 임곗값을 고를 수 없습니다. predict_proba나 decision_function을 쓰고, 결정 트리 하나만 쓴다면 깊이를 제한하십시오.",
    ),
)
WANTS_SCORES = mistakes.WRONG_FORM.saying(
    Text(
        "Each array of scores must hold one number for each patient of the data that it belongs to.",
        ko="점수 배열에는 해당 데이터의 한 사람당 수가 하나씩 들어 있어야 합니다.",
    )
)
WANTS_ONE_COLUMN = mistakes.WRONG_FORM.saying(
    Text(
        "An array of scores has two columns. Of predict_proba, take the column [:, 1].",
        ko="점수 배열에 열이 두 개 있습니다. predict_proba의 결과에서는 [:, 1] 열만 쓰십시오.",
    )
)
WANTS_TWO_ARRAYS = mistakes.WRONG_FORM.saying(
    Text(
        "Return two arrays, as in return scores_a, scores_b.",
        ko="return scores_a, scores_b처럼 배열 두 개를 반환하십시오.",
    )
)
WANTS_THRESHOLD = mistakes.WRONG_FORM.saying(
    Text(
        "The threshold must be one number.",
        ko="임곗값은 수 하나여야 합니다.",
    )
)
WANTS_THRESHOLD_ATTRIBUTE = mistakes.WRONG_FORM.saying(
    Text(
        "That is the whole result of threshold_for_recall. Take its .threshold.",
        ko="threshold_for_recall의 결과를 통째로 넣었습니다. 그 결과의 .threshold를 쓰십시오.",
    )
)


def other_clinic(pile: str) -> tuple[np.ndarray, np.ndarray]:
    """Every measurement is mirrored, so a model fitted to the notebook's own data fails here."""
    X, y = patients(pile)
    return (2 * patients("train")[0].mean(axis=0) - X).round(3), y


def partly_other(X: np.ndarray) -> np.ndarray:
    return np.vstack([X[:KEPT], (1.5 * X[KEPT:]).round(3)])


def take_first_rows(part: tuple) -> tuple:
    return tuple(array[:700] for array in part)


def repeat_rows(part: tuple) -> tuple:
    """Count each patient twice. That changes a model fitted on them, but no metric."""
    return tuple(np.concatenate([array, array]) for array in part)


def differ(a: Any, b: Any) -> bool:
    return not np.allclose(a, b, rtol=1e-6, atol=1e-9)


def find_first(found: Iterable[Mistake | None]) -> Mistake | None:
    return next(filter(None, found), None)


def review_keys(results: list[Any], keys: list[str]) -> Mistake | None:
    for result in results:
        if missing := [key for key in keys if not isinstance(result, dict) or key not in result]:
            names = ", ".join(f'"{key}"' for key in missing)
            return mistakes.WRONG_FORM.saying(
                Text(
                    f"Return a dictionary with the keys spelt as in the question. Missing: {names}.",
                    ko=f"문제에 적힌 키를 철자 그대로 쓴 딕셔너리를 반환하십시오. 빠진 키: {names}",
                )
            )
    return None


def review_scores_form(scores: Any, patient_count: int) -> Mistake | None:
    if not isinstance(scores, list) or len(scores) != patient_count:
        return WANTS_SCORES
    if isinstance(scores[0], list) and len(scores[0]) == 2:
        return WANTS_ONE_COLUMN
    return None if all(isinstance(score, int | float) and isfinite(score) for score in scores) else WANTS_SCORES


def review_ranking(y_true: np.ndarray, scores: list[float]) -> Mistake | None:
    if len(set(scores)) == 2:
        return LABELS_FOR_SCORES
    return NOT_FROM_ARGUMENTS if metrics.roc_auc(y_true, scores) < LEAST_ROC_AUC else None


def review_distinct(scores_a: Any, scores_b: Any) -> Mistake | None:
    ranks = (np.unique(scores, return_inverse=True)[1] for scores in (scores_a, scores_b))
    return None if differ(*ranks) else SAME_MODEL


def review_goal(y_true: np.ndarray, scores: Any, threshold: float) -> Mistake | None:
    actual = metrics.confusion_matrix(y_true, metrics.predict(scores, threshold))
    if actual.recall < GOAL:
        return GOAL_MISSED
    most = threshold_for_recall(y_true, scores, GOAL_WITH_MARGIN).matrix
    if actual.recall <= most.recall < 1 or actual.fp <= SPARE_REFERRALS * most.fp:
        return None
    return TOO_MANY_REFERRALS


def review_intervals(given: list[Any], reference: list[Interval], known: list[tuple[list[float], Mistake]]) -> Mistake | None:
    """Compare intervals on several data sets with `reference`. `known` has wrong estimates."""
    numbers = [[part for part in leaves(interval) if is_number(part)] for interval in given]
    if all(len(interval) == 1 for interval in numbers):
        return method.NO_INTERVAL
    if any(len(interval) != 3 or not interval[1] <= interval[0] <= interval[2] for interval in numbers):
        return WANTS_INTERVAL
    estimates, lows, highs = np.transpose(numbers)
    expected, expected_lows, expected_highs = np.transpose(reference)
    widths = expected_highs - expected_lows
    if not np.allclose(estimates, expected, rtol=0, atol=0.001):
        common = [(expected.round(2), mistakes.COARSE_ROUNDING), (100 * expected, mistakes.PERCENT_FOR_FRACTION)]
        matching = (mistake for values, mistake in known + common if np.allclose(estimates, values, rtol=0, atol=0.001))
        return find_first(matching) or (NEARLY_THE_RESULT if all(np.abs(estimates - expected) < widths / 10) else NOT_THE_RESULT)
    ratios = (highs - lows) / widths
    if not ratios.any():
        return method.NO_INTERVAL
    if ratios.mean() < NARROWEST or ratios.min() < 0.8:
        return TOO_NARROW
    if ratios.mean() > WIDEST or ratios.max() > 1.25:
        return TOO_WIDE
    return OFF_CENTRE if any(np.abs(lows + highs - expected_lows - expected_highs) / 2 > widths / 4) else None


def review_gaps(answers: list[dict], data: list[tuple], reference: list[Interval]) -> Mistake | None:
    """Judge each answer's "gap" and "better". `data` holds its labels and both models' scores."""
    known = [
        ([-gap.estimate for gap in reference], method.GAP_REVERSED),
        ([metrics.roc_auc(y, b) - metrics.roc_auc(y, a) for y, a, b in data], ROC_FOR_PR),
    ]
    mistake = review_intervals([answer["gap"] for answer in answers], reference, known)
    if mistake is TOO_WIDE and all(is_unpaired(leaves(answer["gap"]), *case) for answer, case in zip(answers, data)):
        return method.UNPAIRED
    return mistake or find_first(review_conclusion(answer["better"], *leaves(answer["gap"])[1:]) for answer in answers)


def is_unpaired(gap: list[float], y_true: np.ndarray, *scores: Any) -> bool:
    """Return whether `gap` is as wide as independent resamples, or two separate intervals, make it."""
    intervals = (metrics.bootstrap_interval(metrics.average_precision, y_true, each) for each in scores)
    widths = [interval.high - interval.low for interval in intervals]
    return any(0.85 < (gap[2] - gap[1]) / width < 1.15 for width in (np.hypot(*widths), sum(widths)))


def review_conclusion(better: Any, low: float, high: float) -> Mistake | None:
    said = str(better).strip().lower()
    if said not in ("a", "b", "unclear"):
        return WANTS_WINNER
    shown = "b" if low > 0 else "a" if high < 0 else "unclear"
    if said == shown:
        return None
    if shown == "unclear":
        return method.LUCK_AS_LEAD
    return method.LEAD_OVERLOOKED if said == "unclear" else WRONG_WINNER


def audit(
    tune_on: str = "valid",
    report_on: str = "test",
    trials: Callable[[Cells], int] = lambda cells: cells.tp + cells.fn,
) -> Callable[..., Interval]:
    """The right audit, or one with the given fault."""

    def run(y_valid: Labels, scores_valid: Scores, y_test: Labels, scores_test: Scores) -> Interval:
        piles = {
            "valid": (y_valid, scores_valid),
            "test": (y_test, scores_test),
            "both": (y_valid + y_test, scores_valid + scores_test),
        }
        threshold = threshold_for_recall(*piles[tune_on], GOAL).threshold
        cells = cells_at(*piles[report_on], threshold)
        with metrics.allow_undefined():
            return wilson_interval(cells.tp, trials(cells))

    return run


def random_piles(random: Random) -> tuple[Labels, Scores, Labels, Scores]:
    return *random_ranking(random), *random_ranking(random)


# %% [markdown] tags=["en", "question"]
# ## Review a colleague's code
#
# A colleague's function should choose a threshold with `threshold_for_recall` for a recall of 0.9, and return
# the recall to expect on new patients, with its 95% Wilson interval, as `(estimate, low, high)`.
#
# Repair `audited_recall`. Its arguments are lists. Labels are 0 or 1, and the validation and test sets each have at least one positive. More than one line may be
# wrong.

# %% [markdown] tags=["ko", "question"]
# ## 동료의 코드 검토하기
#
# 동료가 만든 함수는 `threshold_for_recall`로 재현율 0.9에 맞는 임곗값을 고른 뒤, 새 데이터에서 기대할 수 있는 재현율과 95% 윌슨 구간을 `(추정값, 하한, 상한)` 꼴로 반환해야 합니다.
#
# `audited_recall` 함수를 고치십시오. 인자는 모두 리스트입니다. 레이블은 0 또는 1이고, 두 데이터 모두 양성이 하나 이상 있습니다. 틀린 줄이 하나가 아닐 수도 있습니다.


# %% tags=["key"]
Function(
    id="12.5",
    variable="audited_recall",
    points=2,
    own_work=False,
    starter="""
def audited_recall(y_valid, scores_valid, y_test, scores_test):
    point = threshold_for_recall(y_test, scores_test, 0.9)
    m = confusion_matrix(y_test, predict(scores_test, point.threshold))
    return wilson_interval(m.tp, m.total)
""",
    reference=audit(),
    inputs=[
        ([1], [0.6], [1, 1], [0.8, 0.4]),
        ([1], [0.5], [1, 0], [0.5, 0.2]),
        ([1, 0], [0.7, 0.1], [1, 0], [0.3, 0.9]),
        ([1, 0, 1], [0.9, 0.5, 0.4], [1, 1, 0, 1, 0, 0], [0.8, 0.6, 0.5, 0.3, 0.45, 0.1]),
    ],
    random_input=random_piles,
    wrong=[
        (audit(tune_on="test"), method.TUNED_ON_TEST),
        (audit(tune_on="test", trials=sum), method.TUNED_ON_TEST),
        (audit(tune_on="both"), method.TUNED_ON_TEST),
        (audit(report_on="valid"), method.REPORTED_ON_VALIDATION),
        (audit(report_on="valid", trials=sum), method.REPORTED_ON_VALIDATION),
        (audit(trials=sum), method.WRONG_TRIALS),
        (audit(trials=lambda cells: cells.tp + cells.fp), mistakes.PRECISION_FOR_RECALL),
        (lambda *piles: audit()(*piles).estimate, method.NO_INTERVAL),
    ],
    hints=[
        Text(
            "Two of the four arguments are never used. What were they meant for?",
            ko="인자 네 개 중 두 개가 전혀 쓰이지 않습니다. 원래 어디에 써야 했을까요?",
        ),
        Text(
            "Then read the last line aloud: TP out of how many?",
            ko="그다음 마지막 줄을 보십시오. TP를 무엇으로 나누고 있습니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def audited_recall(y_valid, scores_valid, y_test, scores_test):
    point = threshold_for_recall(y_valid, scores_valid, 0.9)
    m = confusion_matrix(y_test, predict(scores_test, point.threshold))
    return wilson_interval(m.tp, m.tp + m.fn)


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** A threshold tuned on the test data reaches a recall of 0.9 there by construction, even for a useless
# model, so the test could never fail. The last line also counted TP out of everybody. Recall is a share of the
# ill, so its n is TP + FN.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 테스트 데이터로 임곗값을 고르면, 쓸모없는 모델이라도 그 데이터에서는 재현율이 반드시 0.9 이상으로 나옵니다. 떨어질 수 없는 시험인 셈입니다. 또 마지막 줄은 TP를 전체 인원으로 나누고 있었습니다. 재현율의 분모는 실제 환자의 수이므로 n은 TP + FN입니다.

# %% [markdown] tags=["en", "question"]
# ## Approve a tool
#
# Four vendors offer the clinic their own tools. All four have a precision that the clinic accepts, so the decision rests on recall.
# The clinic will approve a tool only on sound evidence that its recall is **above {{ required }}**, the dashed line.
#
# The plot shows each vendor's result on its own test patients, whom its model was not trained on. This is how each chose its threshold:
#
# | Vendor | Threshold |
# |---|---|
# | **a** | {{ methods["a"] }} |
# | **b** | {{ methods["b"] }} |
# | **c** | {{ methods["c"] }} |
# | **d** | {{ methods["d"] }} |
#
# Which tool can be approved? Set `approved_screening_tool` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 도구 승인하기
#
# 업체 네 곳이 보건소에 자사의 도구를 제안했습니다. 정밀도는 네 도구 모두 보건소의 기준을 만족하므로 재현율로 결정합니다. 보건소는 재현율이 **{{ required }}**(그림의 점선)보다 높다는 타당한 근거가 있어야만 승인합니다.
#
# 그림은 업체마다 훈련에 쓰지 않은 자체 테스트 데이터로 측정한 결과입니다. 임곗값은 각각 다음과 같이 정했습니다.
#
# | 업체 | 임곗값 |
# |---|---|
# | **a** | {{ methods["a"].translations["ko"] }} |
# | **b** | {{ methods["b"].translations["ko"] }} |
# | **c** | {{ methods["c"].translations["ko"] }} |
# | **d** | {{ methods["d"].translations["ko"] }} |
#
# 승인할 수 있는 도구는 어느 것입니까? 기호를 따옴표로 감싸 `approved_screening_tool`에 넣으십시오.

# %% tags=["numbers"]
required = 0.85
small, sound, tuned, bare = "abcd"  # Which vendor's study is of which kind.
studies = {small: (19, 20), sound: (360, 400), tuned: (93, 100)}  # Patients found, patients ill.
bare_recall = 0.98

# %% tags=["new-numbers"]
percent = random.choice([75, 80, 85])
required, bare_recall = percent / 100, random.randint(96, 98) / 100
small, sound, tuned, bare = random.sample("abcd", 4)
few = random.randint(10, 20)
studies = {small: (few - 1, few), sound: (4 * percent + random.randint(20, 24), 400), tuned: (percent + random.randint(9, 11), 100)}

# %% tags=["key"]
methods = {
    small: Text("The default of 0.5", ko="기본값인 0.5"),
    sound: Text("The best of 200, tried on earlier patients", ko="앞서 모은 다른 데이터로 시험한 200개 중 가장 좋은 값"),
    tuned: Text("The best of 200, tried on the patients in the plot", ko="그림의 결과를 낸 데이터로 시험한 200개 중 가장 좋은 값"),
    bare: Text("The one that a published study of its tool used", ko="이 도구를 다룬 기존 논문에서 사용한 값"),
}
claims = {name: tuple(round(float(value), 3) for value in wilson_interval(*counts)) for name, counts in studies.items()}
claims = dict(sorted((claims | {bare: (bare_recall,) * 3}).items()))
require(min(claims, key=claims.get) == sound, "the sound study has the lowest estimate")
require(claims[small][1] < required - 0.03, "the small study's interval reaches well below the line")
require(min(claims[sound][1], claims[tuned][1]) > required + 0.01, "two intervals are clearly above the line")
Choice(
    id="12.6",
    variable="approved_screening_tool",
    points=1,
    answer=sound,
    wrong={
        small: Mistake(
            Text("Ignored the interval", ko="구간을 보지 않음"),
            Text(
                "That estimate is high enough, but its interval does not rule out a recall below the requirement.",
                ko="추정값은 충분히 높지만, 구간을 보면 재현율이 기준에 못 미칠 가능성을 배제할 수 없습니다.",
            ),
        ),
        tuned: method.TUNED_ON_TEST.saying(
            Text(
                "That interval is above the line, but it allows only for which patients happened to be tested. How was the threshold chosen?",
                ko="구간은 승인 기준을 넘습니다. 하지만 구간에는 표본을 뽑을 때의 우연만 반영됩니다. 이 업체는 임곗값을 어떻게 골랐습니까?",
            )
        ),
        bare: method.NO_INTERVAL.saying(
            Text(
                "That estimate could come from ten patients or from a thousand. Without an interval you cannot tell.",
                ko="그 추정값은 환자 열 명으로 잰 것일 수도, 천 명으로 잰 것일 수도 있습니다. 구간이 없으면 알 수 없습니다.",
            )
        ),
    },
    hints=[
        Text(
            "Look at the left end of each interval, not at its dot.",
            ko="점이 아니라 각 구간의 왼쪽 끝을 보십시오.",
        ),
        Text(
            "An interval can be trusted only if the test data guided no choice. Read how each study was done.",
            ko="구간은 테스트 데이터를 어떤 선택에도 쓰지 않았을 때에만 믿을 수 있습니다. 업체마다 어떻게 측정했는지 읽어 보십시오.",
        ),
    ],
)

# %%
plot_vendor_claims();

# %%
### BEGIN SOLUTION
approved_screening_tool = "{{sound}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Vendor {{ sound }} has the lowest estimate and the only sound evidence: its whole interval is above the line, and its threshold was chosen on other patients, which is what validation data is for. The interval of vendor {{ small }} reaches well below the line. Vendor {{ tuned }} tuned its threshold on the test data, which makes the result too high, and an interval does not allow for that. Vendor {{ bare }} gives no interval, so its result could be luck.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 업체 {{ sound }}는 추정값이 가장 낮지만 유일하게 근거가 타당합니다. 구간 전체가 승인 기준을 넘고, 임곗값도 다른 데이터, 곧 검증 데이터로 미리 정했습니다. {{ small }}의 구간은 기준보다 한참 낮은 곳까지 걸쳐 있습니다. {{ tuned }}의 구간에는 테스트 데이터로 임곗값을 골라 생긴 과대평가가 드러나지 않습니다. {{ bare }}는 구간이 없어서 우연히 나온 값인지 알 수 없습니다.

# %% [markdown] tags=["en", "question"]
# ## Train two models
#
# Write `score_new_patients(X_train, y_train, X_new)`. It fits two different scikit-learn classifiers, and returns two arrays:
# model A's scores for the patients in `X_new`, and model B's. A higher score means more likely to be ill.
#
# Any two classifiers that beat chance will do. The measurements have very different scales, so some classifiers need scaling.
# Give `random_state=0` to any estimator that takes it, so that every run gives the same scores.

# %% [markdown] tags=["ko", "question"]
# ## 모델 두 개 훈련하기
#
# `score_new_patients(X_train, y_train, X_new)` 함수를 작성하십시오. 서로 다른 scikit-learn 분류기 두 개를 훈련한 뒤, `X_new`에 매긴
# 모델 A의 점수 배열과 모델 B의 점수 배열을 차례로 반환합니다. 점수가 높을수록 환자일 가능성이 크다는 뜻입니다.
#
# 무작위로 찍는 것보다 낫기만 하면 어떤 분류기든 좋습니다. 검사 수치마다 단위가 크게 달라서 표준화가 필요한 분류기도 있습니다.
# 실행할 때마다 같은 점수가 나오도록, `random_state`를 받는 모델에는 `random_state=0`을 지정하십시오.

# %% tags=["key"]
def scoring_inputs() -> list[tuple]:
    """The same call twice, then with only the first new patients the same, then with less training data."""
    train, X_new = other_clinic("train"), other_clinic("valid")[0]
    return [(*train, X_new), (*train, X_new), (*train, partly_other(X_new)), (*take_first_rows(train), X_new)]


def review_scoring(results: list[Any], inputs: list[tuple]) -> Mistake | None:
    y_new = other_clinic("valid")[1]
    if not all(isinstance(result, list) and len(result) == 2 for result in results):
        return WANTS_TWO_ARRAYS
    if mistake := find_first(review_scores_form(scores, len(y_new)) for result in results for scores in result):
        return mistake
    first, again, among_others, less_trained = np.array(results, dtype=float)
    if differ(first, again):
        return UNREPEATABLE
    if mistake := find_first(review_ranking(y_new, scores) for scores in first):
        return mistake
    if differ(first[:, :KEPT], among_others[:, :KEPT]):
        return Mistake(
            Text("Fitted a step to the new patients", ko="새 데이터로 전처리 단계를 훈련함"),
            Text(
                "A patient's score changes with who else is in X_new, so some step learns from X_new. A scaler learns too: fit it on X_train alone, as make_pipeline does.",
                ko="X_new에 누가 함께 들어 있느냐에 따라 같은 사람의 점수가 달라집니다. 어느 단계에선가 X_new로 학습하고 있다는 뜻입니다. StandardScaler도 학습을 하므로, make_pipeline으로 묶어 X_train으로만 훈련하십시오.",
            ),
        )
    if not all(map(differ, first, less_trained)):
        return NOT_FITTED
    return review_distinct(*first)


Procedure(
    id="12.7",
    variable="score_new_patients",
    points=2,
    added=2,
    inputs=scoring_inputs,
    review=review_scoring,
    hints=[
        Text(
            "For each model: make it, call .fit(X_train, y_train), then take .predict_proba(X_new)[:, 1].",
            ko="모델마다 .fit(X_train, y_train)을 호출한 뒤 .predict_proba(X_new)[:, 1]을 구하십시오.",
        ),
        Text(
            "GaussianNB() and make_pipeline(StandardScaler(), LogisticRegression()) are two that work.",
            ko="예를 들어 GaussianNB()와 make_pipeline(StandardScaler(), LogisticRegression())을 쓸 수 있습니다.",
        ),
    ],
)


# %%
def score_new_patients(X_train, y_train, X_new):
    ### BEGIN SOLUTION
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import GaussianNB
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    model_a = GaussianNB().fit(X_train, y_train)
    model_b = make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)
    return model_a.predict_proba(X_new)[:, 1], model_b.predict_proba(X_new)[:, 1]
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** Only the training data may shape a model. The scaler learns too (a mean and a spread for each column), and the pipeline
# keeps it to the training data as well. So a patient's score does not depend on who else is screened that day.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 모델은 훈련 데이터로만 만들어야 합니다. `StandardScaler`도 열마다 평균과 표준편차를 학습하는데, 파이프라인에 넣으면 이것도 훈련 데이터로만 학습합니다.
# 그래야 같은 날 누가 함께 검사를 받았느냐에 따라 점수가 달라지지 않습니다.

# %% [markdown] tags=["en", "question"]
# ## Choose a threshold
#
# Write `plan_screening(X_train, y_train, X_valid, y_valid, X_test, y_test)`. It fits one classifier of your choice, and chooses
# its threshold for the clinic's goal. Aim at a recall of 0.90, or at up to 0.95 if you want a safety margin. A patient is referred
# when `score >= threshold`. Which data serves which step is your decision, and you need not use every argument.
# Do not measure the final result yet: that is the next question.
#
# Return a dictionary with the `"threshold"`, not rounded, and the model's `"valid_scores"` and `"test_scores"`.

# %% [markdown] tags=["ko", "question"]
# ## 임곗값 고르기
#
# `plan_screening(X_train, y_train, X_valid, y_valid, X_test, y_test)` 함수를 작성하십시오. 원하는 분류기 하나를 훈련하고, 보건소의 목표에 맞는
# 임곗값을 고릅니다. 재현율은 0.90을 목표로 하되, 여유를 두고 싶다면 0.95까지 높여도 됩니다. `score >= threshold`이면 정밀 검사를 받습니다.
# 어느 단계에 어느 데이터를 쓸지는 직접 판단하십시오. 인자를 모두 쓸 필요는 없습니다. 최종 성능은 다음 문제에서 측정하므로 여기서는 구하지 않습니다.
#
# 반올림하지 않은 임곗값(`"threshold"`), 검증 데이터의 점수(`"valid_scores"`), 테스트 데이터의 점수(`"test_scores"`)를 딕셔너리에 담아 반환합니다.

# %% tags=["key"]
def study_inputs() -> list[tuple]:
    """The same study twice, then with one part of its data changed at a time.

    Flipping the test labels reverses the order of any two models by accuracy or ROC AUC. Labels
    that are easy to predict favour the more confident model. The last call withholds the labels,
    so that any library's metric raises an error.
    """
    train, valid, test = map(other_clinic, ["train", "valid", "test"])
    (X_valid, y_valid), (X_test, y_test) = valid, test
    towards_healthy = X_valid[y_valid == 0].mean(axis=0) - X_valid[y_valid == 1].mean(axis=0)
    harder = (X_valid + 0.6 * np.outer(y_valid, towards_healthy)).round(3), y_valid
    studies = [(train, valid, test)] * 2 + [(train, harder, test), (train, repeat_rows(valid), test), (take_first_rows(train), valid, test)]
    health = X_test @ (towards_healthy / X_valid.var(axis=0))
    other_labels = [1 - y_test, (health < np.quantile(health, 0.05)).astype(int), np.full(len(y_test), np.nan)]
    other_tests = [repeat_rows(test), (partly_other(X_test), y_test[::-1]), *((X_test, y) for y in other_labels)]
    return [sum(study, ()) for study in studies + [(train, valid, other) for other in other_tests]]


def review_plan_form(plan: dict, valid_count: int, test_count: int) -> Mistake | None:
    if not is_number(threshold := plan["threshold"]):
        return WANTS_THRESHOLD_ATTRIBUTE if isinstance(threshold, dict) and "threshold" in threshold else WANTS_THRESHOLD
    return review_scores_form(plan["valid_scores"], valid_count) or review_scores_form(plan["test_scores"], test_count)


def review_study(results: list[Any], inputs: list[tuple], may_read_test_labels: bool = False) -> Mistake | None:
    *_train, _X_valid, y_valid, _X_test, y_test = inputs[0]
    *plans, withheld = map(with_plain_keys, results)
    forms = (review_plan_form(plan, len(study[3]), len(study[5])) for plan, study in zip(plans, inputs))
    if mistake := review_keys(plans, ["threshold", "valid_scores", "test_scores"]) or find_first(forms):
        return mistake
    first, again, harder, doubled_valid, less_trained, doubled_test, other_test, *relabelled = plans

    def changes(plan: dict, *keys: str) -> bool:
        return any(differ(np.ravel(first[key])[:KEPT], np.ravel(plan[key])[:KEPT]) for key in keys)

    scores = "valid_scores", "test_scores"
    is_fitted = all(changes(less_trained, key) for key in scores)
    for is_made, mistake in [
        (changes(again, *scores, "threshold"), UNREPEATABLE),
        (changes(doubled_test, *scores), TRAINED_ON_TEST),
        (is_fitted and any(changes(plan, "valid_scores") for plan in relabelled), CHOSEN_ON_TEST),
        (any(changes(plan, *scores) for plan in relabelled), TRAINED_ON_TEST),
        (changes(other_test, *scores), DEPENDS_ON_TEST),
        (changes(doubled_valid, "test_scores"), TRAINED_ON_VALIDATION),
        (any(changes(plan, "threshold") for plan in [other_test, *relabelled]), method.TUNED_ON_TEST),
        (not may_read_test_labels and withheld is None, READ_TEST_LABELS),
        (isinstance(withheld, dict) and changes(withheld, *scores), CHOSEN_ON_TEST),
    ]:
        if is_made:
            return mistake
    if mistake := review_ranking(y_valid, first["valid_scores"]) or review_ranking(y_test, first["test_scores"]):
        return mistake
    if not is_fitted:
        return NOT_FITTED
    fault, when_harder = (review_goal(y_valid, plan["valid_scores"], plan["threshold"]) for plan in (first, harder))
    if when_harder is not GOAL_MISSED:
        return fault
    if differ(first["threshold"], harder["threshold"]):
        return GOAL_MISSED
    return Mistake(
        Text("Threshold not chosen on the validation data", ko="임곗값을 검증 데이터로 고르지 않음"),
        Text(
            "With other validation patients the threshold stays the same, and misses the goal. A fixed number does that, and so does a choice made on the training data.",
            ko="검증 데이터를 바꾸어도 임곗값이 그대로여서 목표를 달성하지 못합니다. 임곗값을 숫자로 직접 적었거나 훈련 데이터로 고르면 이렇게 됩니다.",
        ),
    )


Procedure(
    id="12.8",
    variable="plan_screening",
    points=3,
    added=2,
    inputs=study_inputs,
    review=review_study,
    may_fail=[9],
    before={3: {"review": partial(review_study, may_read_test_labels=True)}},
    hints=[
        Text(
            "One part of the data fits the model, another chooses the threshold, and the third must guide no choice.",
            ko="세 데이터 중 하나는 모델 훈련에, 하나는 임곗값 선택에 씁니다. 나머지 하나는 어떤 선택에도 쓰면 안 됩니다.",
        ),
        Text(
            "Give threshold_for_recall the validation labels and scores, and take the .threshold of its result.",
            ko="threshold_for_recall에 검증 데이터의 레이블과 점수를 넘기고, 결과의 .threshold를 쓰십시오.",
        ),
    ],
)


# %%
def plan_screening(X_train, y_train, X_valid, y_valid, X_test, y_test):
    ### BEGIN SOLUTION
    from sklearn.naive_bayes import GaussianNB

    model = GaussianNB().fit(X_train, y_train)
    valid_scores = model.predict_proba(X_valid)[:, 1]
    return {
        "threshold": threshold_for_recall(y_valid, valid_scores, recall=0.9).threshold,
        "valid_scores": valid_scores,
        "test_scores": model.predict_proba(X_test)[:, 1],
    }
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** The goal is the best precision at a required recall, which is what `threshold_for_recall` finds. Choosing a threshold
# is learning, so it cannot use the test data. Nor can it use the training data, where the scores are too good. If you try several models, choose among them on the validation data too. `y_test` is not used at all.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 목표는 재현율을 일정 수준 이상으로 지키면서 정밀도를 최대한 높이는 것이고, `threshold_for_recall`이 바로 그런 임곗값을 찾아 줍니다.
# 임곗값을 고르는 것도 학습이므로 테스트 데이터를 쓰면 안 됩니다. 훈련 데이터에서는 점수가 실제보다 좋게 나오므로 이것도 쓸 수 없습니다. 여러 모델을 시험한다면 모델도 검증 데이터로 고릅니다. `y_test`는 전혀 쓰지 않습니다.

# %% [markdown] tags=["en", "question"]
# ## Report the result
#
# Write `report_screening(y_test, scores_test, threshold)`, which tells the clinic what to expect on new patients who are referred
# when `score >= threshold`.
#
# Return a dictionary with `"recall"` and `"precision"`. Each is `(estimate, low, high)`, not rounded, with a 95% interval by any
# sound method. What `wilson_interval` returns already has that form. If you use a bootstrap, take 1,000 resamples.

# %% [markdown] tags=["ko", "question"]
# ## 결과 보고하기
#
# `report_screening(y_test, scores_test, threshold)` 함수를 작성하십시오. `score >= threshold`인 사람을 정밀 검사에 보낼 때, 앞으로 검사받을 사람들에게서
# 어떤 성능을 기대할 수 있는지 보고하는 함수입니다.
#
# `"recall"`과 `"precision"`을 담은 딕셔너리를 반환합니다. 값은 각각 반올림하지 않은 `(추정값, 하한, 상한)`이고, 95% 구간은 타당한 방법이면 무엇으로 구해도 됩니다.
# `wilson_interval`의 결과가 이미 이 형태입니다. 부트스트랩을 쓴다면 재표본을 1,000개 뽑으십시오.

# %% tags=["key"]
def report_inputs() -> list[tuple]:
    random = np.random.RandomState(12)  # Its stream is the same in every NumPy version.
    inputs = []
    for size, ill, threshold in [(500, 100, 0.5), (1200, 400, 1.0), (3000, 250, 0.8)]:
        y_true = (random.permutation(size) < ill).astype(int)
        inputs.append((y_true, (random.standard_normal(size) + 1.6 * y_true).round(1), threshold))
    return inputs


def review_screening_report(results: list[Any], inputs: list[tuple]) -> Mistake | None:
    reports = list(map(with_plain_keys, results))
    if mistake := review_keys(reports, ["recall", "precision"]):
        return mistake
    matrices, strict_matrices = (
        [metrics.confusion_matrix(y, metrics.predict(scores, threshold, strict=strict)) for y, scores, threshold in inputs]
        for strict in (False, True)
    )
    wrong_pairs = [  # What is reported as the recall and the precision.
        (lambda m: (m.precision, m.recall), mistakes.PRECISION_RECALL_SWAPPED),
        (lambda m: (m.recall, m.recall), mistakes.RECALL_FOR_PRECISION),
        (lambda m: (m.precision, m.precision), mistakes.PRECISION_FOR_RECALL),
        (lambda m: (m.recall, m.accuracy), mistakes.ACCURACY_INSTEAD),
        (lambda m: (m.accuracy, m.precision), mistakes.ACCURACY_INSTEAD),
        (lambda m: (m.tp / m.total, m.tp / m.total), method.WRONG_TRIALS),
        (lambda m: (m.recall, m.tp / m.total), method.WRONG_TRIALS),
        (lambda m: (m.tp / m.total, m.precision), method.WRONG_TRIALS),
    ]
    known = [(leaves(list(map(get_pair, matrices))), mistake) for get_pair, mistake in wrong_pairs]
    known.append((leaves([(m.recall, m.precision) for m in strict_matrices]), mistakes.STRICT_THRESHOLD))
    reference = [wilson_interval(m.tp, m.tp + errors) for m in matrices for errors in (m.fn, m.fp)]
    return review_intervals([report[name] for report in reports for name in ("recall", "precision")], reference, known)


Procedure(
    id="12.9",
    variable="report_screening",
    points=2,
    added=2,
    inputs=report_inputs,
    review=review_screening_report,
    hints=[
        Text(
            "Start with the confusion matrix of the test patients at the threshold.",
            ko="먼저 주어진 임곗값에서 테스트 데이터의 혼동 행렬을 구하십시오.",
        ),
        Text(
            "Recall and precision are both TP out of something. wilson_interval takes those two counts and returns all three numbers.",
            ko="재현율과 정밀도는 모두 분자가 TP입니다. wilson_interval에 분자와 분모를 넘기면 세 값을 한꺼번에 얻습니다.",
        ),
    ],
)


# %%
def report_screening(y_test, scores_test, threshold):
    ### BEGIN SOLUTION
    m = confusion_matrix(y_test, predict(scores_test, threshold))
    return {
        "recall": wilson_interval(m.tp, m.tp + m.fn),
        "precision": wilson_interval(m.tp, m.tp + m.fp),
    }
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** The test data has guided no choice, so it stands in for new patients. Each interval rests on its own denominator: recall on
# those who are ill, and precision on those who are referred. Whatever comes out, the threshold now stays as it is. Moving it would turn the test data into validation data.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 테스트 데이터는 어떤 선택에도 쓰이지 않았으므로 앞으로 검사받을 사람들을 대표할 수 있습니다. 구간의 폭은 각 지표의 분모에 달려 있습니다. 재현율은 환자 수,
# 정밀도는 양성 판정 수가 분모입니다. 결과가 어떻든 임곗값은 그대로 둡니다. 여기서 바꾸면 테스트 데이터가 검증 데이터가 되어 버립니다.

# %% [markdown] tags=["en", "question"]
# ## Is one model really better?
#
# The clinic also asks which of two models ranks new patients better, by average precision (AP). Write
# `compare_rankings(y_test, scores_a, scores_b)`, which returns a dictionary:
#
# - `"gap"`: B's AP minus A's, as `(estimate, low, high)`, not rounded, with a 95% interval from 1,000 resamples.
# - `"better"`: `"a"`, `"b"` or `"unclear"`, whichever your interval supports.

# %% [markdown] tags=["ko", "question"]
# ## 정말 한쪽이 더 나을까요?
#
# 보건소는 평균 정밀도(AP)로 볼 때 두 모델 가운데 어느 쪽이 더 나은지도 알고 싶어 합니다. 다음 두 항목을 딕셔너리로 반환하는
# `compare_rankings(y_test, scores_a, scores_b)` 함수를 작성하십시오.
#
# - `"gap"`: B의 AP에서 A의 AP를 뺀 값을 반올림하지 않은 `(추정값, 하한, 상한)`으로 적습니다. 95% 구간은 재표본 1,000개로 구합니다.
# - `"better"`: `"a"`, `"b"`, `"unclear"` 가운데 그 구간이 뒷받침하는 것을 적습니다.

# %% tags=["key"]
@cache
def comparison_inputs() -> list[tuple]:
    """B ahead, A ahead, and too close to tell. The models share most of their errors."""
    random = np.random.RandomState(3)
    inputs = []
    for size, lead in [(400, 0.4), (900, -0.3), (250, 0.03)]:
        y_true = (random.permutation(size) < size // 4).astype(int)
        shared = random.standard_normal(size) + 1.2 * y_true
        a, b = shared + 0.25 * random.standard_normal((2, size))
        inputs.append((y_true, a.round(4), (b + lead * y_true).round(4)))
    return inputs


@cache
def compute_reference_gaps() -> list[Interval]:
    return [metrics.paired_bootstrap(metrics.average_precision, *case, resamples=3000) for case in comparison_inputs()]


def review_comparison(results: list[Any], inputs: list[tuple]) -> Mistake | None:
    answers = list(map(with_plain_keys, results))
    return review_keys(answers, ["gap", "better"]) or review_gaps(answers, inputs, compute_reference_gaps())


Procedure(
    id="12.10",
    variable="compare_rankings",
    points=3,
    added=2,
    inputs=comparison_inputs,
    review=review_comparison,
    hints=[
        Text(
            "Two separate intervals cannot settle this. You need one, for the gap itself.",
            ko="구간을 모델마다 따로 구해서는 판단할 수 없습니다. 차이 자체의 구간이 필요합니다.",
        ),
        Text(
            "Give paired_bootstrap the metric, y_test, A's scores and B's scores. Then see whether the interval includes zero.",
            ko="paired_bootstrap에 지표, y_test, A의 점수, B의 점수를 넘기십시오. 그런 다음 구간에 0이 들어 있는지 보십시오.",
        ),
    ],
)


# %%
def compare_rankings(y_test, scores_a, scores_b):
    ### BEGIN SOLUTION
    gap = paired_bootstrap(average_precision, y_test, scores_a, scores_b)
    return {"gap": gap, "better": "b" if gap.low > 0 else "a" if gap.high < 0 else "unclear"}
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** Both models scored the same patients, so a resample with many hard cases lowers both. Subtracting within each resample
# cancels that. A model wins only if the whole interval lies on its side of zero. "Unclear" is a perfectly good finding, and does not mean "equal".

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 두 모델은 같은 사람들에게 점수를 매겼으므로, 어려운 표본이 걸리면 둘 다 성능이 낮아집니다. 대응 부트스트랩은 이렇게 함께 겪는 우연을 상쇄하고 차이만 남깁니다.
# 구간에 0이 들어 있지 않아야 어느 한쪽이 낫다고 말할 수 있습니다. "알 수 없다"도 훌륭한 결론이며, "같다"는 뜻이 아닙니다.

# %% [markdown] tags=["en", "question"]
# ## Write to the clinic
#
# In a new cell, run `plan_screening` on this notebook's patients, and give its threshold and test scores to `report_screening`.
#
# Then tell the clinic, in three to five sentences between the triple quotes of `letter_to_clinic`: what share of the ill will be found,
# how many referrals will be needless, how sure you are, and when these figures would stop being true.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 보건소에 보고하기
#
# 새 셀에서 이 노트북의 데이터로 `plan_screening`을 실행하고, 그 임곗값과 테스트 데이터의 점수를 `report_screening`에 넘겨 보십시오.
#
# 그런 다음 `letter_to_clinic`의 따옴표 안에 3~5문장으로 보고하십시오. 환자를 얼마나 찾아낼지, 정밀 검사 가운데 불필요한 것은 얼마나 될지,
# 그 수치는 얼마나 확실한지, 어떤 경우에 수치가 더는 맞지 않게 되는지를 담습니다.

# %% tags=["key"]
Written(
    id="12.11",
    variable="letter_to_clinic",
    added=2,
    hints=[
        Text(
            "Say each share in people, with its interval. Does the interval of the recall stay above the goal?",
            ko="비율을 사람 수로 바꾸어 구간과 함께 설명하십시오. 재현율의 구간 전체가 목표보다 높습니까?",
        ),
        Text(
            "Which of the two shares changes if the disease is rarer among the people who come?",
            ko="검사받으러 오는 사람 가운데 환자가 더 드물어지면 두 비율 중 어느 쪽이 달라집니까?",
        ),
    ],
)


# %% [markdown] tags=["en", "model-answer"]
# With naive Bayes, the screen found 78 of the 80 ill test patients, so we expect it to find between 91 and 99 of every 100. It referred 184 people, of whom 106 were healthy: expect between half and two thirds of referrals to be needless. The whole interval of the recall is above the goal, though it rests on only 80 patients. These figures hold for people like those tested, a tenth of whom were ill. If the disease is rarer, more of the referrals will be needless.

# %% [markdown] tags=["ko", "model-answer"]
# 나이브 베이즈 모델은 테스트 데이터의 환자 80명 가운데 78명을 찾았으므로, 앞으로 환자 100명 가운데 91~99명을 찾을 것으로 봅니다. 정밀 검사 대상 184명 가운데 106명은 건강했으니, 정밀 검사의 절반에서 3분의 2 정도는 불필요할 것입니다. 재현율의 구간은 전체가 목표보다 높지만 근거는 환자 80명뿐입니다. 이 수치는 열에 한 명이 환자인 이번 집단과 비슷한 사람들에게만 맞습니다. 환자가 더 드물면 불필요한 정밀 검사의 비율이 높아집니다.

# %% [markdown] tags=["en", "question"]
# ## Compare your own two models
#
# Now put 12.7 and 12.10 together. Write `compare_own_models(X_train, y_train, X_test, y_test)`, which scores the test patients with
# your two models and compares them. It may call your earlier functions. Return a dictionary:
#
# - `"scores_a"` and `"scores_b"`: each model's scores for the test patients.
# - `"gap"` and `"better"`: as in 12.10, for those scores.
# - `"baseline"`: the average precision, on the test patients, of a model that gives everyone the same score.

# %% [markdown] tags=["ko", "question"]
# ## 직접 만든 두 모델 비교하기
#
# 12.7번과 12.10번을 합쳐 봅시다. 직접 고른 두 모델로 테스트 데이터에 점수를 매기고 둘을 비교하는 함수 `compare_own_models(X_train, y_train, X_test, y_test)`를
# 작성하십시오. 앞에서 만든 함수를 호출해도 됩니다. 다음 값을 딕셔너리에 담아 반환합니다.
#
# - `"scores_a"`, `"scores_b"`: 두 모델이 각각 테스트 데이터에 매긴 점수
# - `"gap"`, `"better"`: 그 점수로 12.10번처럼 구한 결과
# - `"baseline"`: 모든 사람에게 같은 점수를 주는 기준 모델을 테스트 데이터로 평가했을 때의 평균 정밀도

# %% tags=["key"]
def own_comparison_inputs() -> list[tuple]:
    """The same call twice, then with other test patients after the first KEPT, then with less training data."""
    train, (X_test, y_test) = other_clinic("train"), other_clinic("test")
    X_other, y_other = (array[:300] for array in other_clinic("valid"))
    other_test = np.vstack([X_test[:KEPT], X_other]), np.concatenate([y_test[:KEPT], y_other])
    return [(*train, X_test, y_test)] * 2 + [(*train, *other_test), (*take_first_rows(train), X_test, y_test)]


def review_own_comparison(results: list[Any], inputs: list[tuple]) -> Mistake | None:
    answers, labels, keys = list(map(with_plain_keys, results)), [call[3] for call in inputs], ["scores_a", "scores_b"]
    forms = (review_scores_form(answer[key], len(y)) for answer, y in zip(answers, labels) for key in keys)
    if mistake := review_keys(answers, [*keys, "gap", "better", "baseline"]) or find_first(forms):
        return mistake
    first, again, other_test, less_trained = (np.array([answer[key] for key in keys], float) for answer in answers)
    if differ(first, again):
        return UNREPEATABLE
    if differ(first[:, :KEPT], other_test[:, :KEPT]):
        return DEPENDS_ON_TEST
    if mistake := find_first(review_ranking(labels[0], scores) for scores in first) or review_distinct(*first):
        return mistake
    if not all(map(differ, first, less_trained)):
        return NOT_FITTED
    if not all(is_number(answer["baseline"]) and abs(answer["baseline"] - y.mean()) < 0.001 for answer, y in zip(answers, labels)):
        return Mistake(
            Text("Wrong baseline", ko="기준 모델의 값이 틀림"),
            Text(
                "With one score for everyone, the only threshold refers them all. What is the precision then? Compute it from y_test.",
                ko="점수가 모두 같으면 전원을 양성으로 판정하는 임곗값 하나뿐입니다. 그때의 정밀도는 얼마입니까? y_test에서 구하십시오.",
            ),
        )
    data = list(zip(labels[1:], *zip(again, other_test, less_trained)))
    return review_gaps(answers[1:], data, [metrics.paired_bootstrap(metrics.average_precision, *case) for case in data])


Procedure(
    id="12.12",
    variable="compare_own_models",
    points=2,
    added=3,
    inputs=own_comparison_inputs,
    review=review_own_comparison,
    hints=[
        Text(
            "score_new_patients gives the two arrays of scores, and compare_rankings takes them.",
            ko="score_new_patients로 점수 배열 두 개를 얻어 compare_rankings에 넘기십시오.",
        ),
        Text(
            "A model that cannot tell patients apart is as precise as the share of patients who are ill.",
            ko="사람을 전혀 구별하지 못하는 모델의 정밀도는 전체에서 환자가 차지하는 비율과 같습니다.",
        ),
    ],
)


# %%
def compare_own_models(X_train, y_train, X_test, y_test):
    ### BEGIN SOLUTION
    scores_a, scores_b = score_new_patients(X_train, y_train, X_test)
    comparison = compare_rankings(y_test, scores_a, scores_b)
    return {"scores_a": scores_a, "scores_b": scores_b, "baseline": y_test.mean(), **comparison}
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** Both models are fixed before the test data is used, so the test can compare them. The baseline is the prevalence: it tells you
# whether an average precision is good at all, and the interval tells you whether one model is better. If you tried many models and kept the
# one with the best test result, that result would be too high. Make such a choice on the validation data.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 테스트 데이터를 쓰기 전에 두 모델을 확정했으므로 테스트 데이터로 둘을 비교할 수 있습니다. 기준 모델의 값은 유병률과 같습니다. 평균 정밀도가 쓸 만한지는
# 이 값과 비교해 판단하고, 어느 모델이 더 나은지는 구간으로 판단합니다. 여러 모델을 시험해 테스트 결과가 가장 좋은 것을 고르면 그 결과는 실제보다 높게 나옵니다. 그런 선택은 검증 데이터로 하십시오.

# %% [markdown] tags=["en", "question"]
# ## Recommend a model
#
# In a new cell, run `compare_own_models` on this notebook's patients. Then draw both precision–recall curves in one plot, with the baseline:
#
# ```python
# import matplotlib.pyplot as plt
# from sklearn.metrics import precision_recall_curve
#
# result = compare_own_models(X_train, y_train, X_test, y_test)
# fig, ax = plt.subplots()
# for name in ["scores_a", "scores_b"]:
#     precisions, recalls, _ = precision_recall_curve(y_test, result[name])
#     ax.plot(recalls, precisions, drawstyle="steps-post", label=name)
# ax.axhline(result["baseline"], color="grey", linestyle="--", label="baseline")
# ax.set(xlabel="Recall", ylabel="Precision")
# ax.legend()
# result["gap"]
# ```
#
# Answer in three to five sentences, between the triple quotes of `model_recommendation`: do your models beat the baseline, is one
# clearly better, and what do the curves show at the recall that the clinic needs?

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 어느 모델을 추천할까요?
#
# 새 셀에서 이 노트북의 데이터로 `compare_own_models`를 실행하고, 두 정밀도-재현율 곡선을 기준선과 함께 한 그래프에 그려 보십시오.
#
# ```python
# import matplotlib.pyplot as plt
# from sklearn.metrics import precision_recall_curve
#
# result = compare_own_models(X_train, y_train, X_test, y_test)
# fig, ax = plt.subplots()
# for name in ["scores_a", "scores_b"]:
#     precisions, recalls, _ = precision_recall_curve(y_test, result[name])
#     ax.plot(recalls, precisions, drawstyle="steps-post", label=name)
# ax.axhline(result["baseline"], color="grey", linestyle="--", label="baseline")
# ax.set(xlabel="Recall", ylabel="Precision")
# ax.legend()
# result["gap"]
# ```
#
# `model_recommendation`의 따옴표 안에 3~5문장으로 답하십시오. 두 모델은 기준 모델보다 낫습니까? 어느 한쪽이 분명히 더 낫습니까? 보건소에 필요한 재현율에서는 두 곡선이 어떻습니까?

# %% tags=["key"]
Written(
    id="12.13",
    variable="model_recommendation",
    added=3,
    hints=[
        Text("Does the interval of the gap include zero?", ko="차이의 구간에 0이 들어 있습니까?"),
        Text(
            "Average precision sums up the whole curve. The clinic works only at a recall of 0.9 or more.",
            ko="평균 정밀도는 곡선 전체를 요약한 값입니다. 보건소가 실제로 쓰는 곳은 재현율이 0.9 이상인 부분뿐입니다.",
        ),
    ],
)


# %% [markdown] tags=["en", "model-answer"]
# Naive Bayes has an average precision of 0.80 and the logistic regression 0.84, both far above the baseline of 0.10. The gap between the unrounded values is 0.03, with a 95% interval from about −0.02 to 0.09, so these 800 patients do not show that either is better. At a recall of 0.9, both curves are at a precision a little above 0.5. So I would keep the model already planned: switching because of a small lead on the test data would make the reported result too good.

# %% [markdown] tags=["ko", "model-answer"]
# 평균 정밀도는 나이브 베이즈가 0.80, 로지스틱 회귀가 0.84로, 둘 다 기준 모델의 0.10보다 훨씬 높습니다. 반올림하기 전 값으로 구한 차이는 0.03이고 95% 구간이 약 −0.02~0.09여서, 이 800명으로는 어느 쪽이 낫다고 말할 수 없습니다. 재현율 0.9에서도 두 곡선의 정밀도는 모두 0.5를 조금 넘습니다. 그러므로 이미 정한 모델을 그대로 쓰겠습니다. 테스트 데이터에서 조금 앞섰다고 모델을 바꾸면 보고하는 성능이 실제보다 좋아지기 때문입니다.
