# %% [markdown] tags=["en"]
# F1, also called the F-measure, turns precision and recall into one number. Here you compute it, give one of the two more weight, and test what it depends on. Some questions use the lesson's "Going further". The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# F1(F-measure)은 정밀도와 재현율을 숫자 하나로 합칩니다. 직접 계산해 보고, 한쪽에 무게를 실어 보고, 무엇에 따라 값이 달라지는지 확인해 봅시다. 강의의 "더 알아보기" 내용이 필요한 문제도 있습니다. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.f1_score import plot_weed_detectors

# %% tags=["key"]
from collections.abc import Callable
from math import nan, sqrt
from random import Random

from course_lib.questions.inputs import Labels, count_cells, random_labels, share

SMALLER_VALUE = Mistake(
    Text("Gave the smaller value instead of F1", ko="F1 대신 작은 쪽 값을 구함"),
    Text(
        "F1 is pulled towards the smaller of precision and recall, but the larger counts too.",
        ko="F1은 정밀도와 재현율 중 작은 쪽으로 끌려가지만, 큰 쪽도 반영합니다.",
    ),
)
ONE_METRIC = Mistake(
    Text("Maximised one metric alone", ko="한 지표만 보고 고름"),
    Text(
        "That one has the best precision. Look at how much it misses in return.",
        ko="정밀도만 보면 그것이 가장 좋습니다. 그 대신 얼마나 많이 놓치는지도 보십시오.",
    ),
)
NAN_FOR_ZERO = Mistake(
    Text("Returned nan where the result is 0", ko="0인데 정의되지 않는다고 답함"),
    Text(
        "There were errors and no hits, so F1 has a value. Use the formula with the counts.",
        ko="참양성이 없어도 FP나 FN이 있으면 F1은 정의됩니다. TP, FP, FN의 개수에서 바로 구하십시오.",
    ),
)
TP_ONCE = Mistake(
    Text("TP not doubled", ko="TP에 2를 곱하지 않음"),
    Text(
        "In the formula for F1, TP is doubled both above and below the line.",
        ko="F1의 공식에서는 분자와 분모 모두 TP에 2를 곱합니다.",
    ),
)
BETA_NOT_SQUARED = Mistake(
    Text("Beta not squared", ko="β를 제곱하지 않음"),
    Text(
        "The weight is on the right kind of error, but is it β itself? Check both places.",
        ko="가중치를 곱한 대상은 맞습니다. 그런데 가중치가 β 그대로일까요? 가중치가 쓰이는 두 곳을 모두 확인하십시오.",
    ),
)
BETA_IGNORED = Mistake(
    Text("Computed F1 instead of F-beta", ko="F-베타 대신 F1을 구함"),
    Text(
        "That is what F1 gives. Here precision and recall are not equally important.",
        ko="그것은 F1으로 계산한 결과입니다. 여기서는 정밀도와 재현율의 중요도가 다릅니다.",
    ),
)
WEIGHT_ON_FP = mistakes.FP_FN_SWAPPED.saying(
    Text(
        "A large β makes recall count more. Which of your two error counts does it multiply?",
        ko="β가 크면 재현율이 더 중요해집니다. 가중치가 지금은 FP와 FN 중 어느 쪽에 곱해져 있습니까?",
    )
)
SWAP_IGNORED = Mistake(
    Text("Assumed that F1 is symmetric", ko="클래스를 맞바꿔도 F1이 같다고 가정함"),
    Text(
        "When the classes swap, another cell becomes TP. Relabel all four cells first.",
        ko="클래스를 맞바꾸면 다른 칸이 TP가 됩니다. 먼저 네 칸의 이름을 새로 붙이십시오.",
    ),
)
PREVALENCE_IGNORED = Mistake(
    Text("Assumed that F1 ignores prevalence", ko="F1이 실제 양성 비율과 무관하다고 가정함"),
    Text(
        "F1 ignores TN, but not all the extra honest claims become TN. Where do the others go?",
        ko="F1이 TN을 보지 않는 것은 맞지만, 늘어난 정상 청구가 모두 TN이 되지는 않습니다. 나머지는 어느 칸으로 갈까요?",
    ),
)


def f_beta(tp: int, fn: int, fp: int, beta: float) -> float:
    hits = (1 + beta**2) * tp
    return share(hits, hits + beta**2 * fn + fp)


def on_cells(formula: Callable[..., float]) -> Callable[[Labels, Labels], float]:
    return lambda y_true, y_pred: formula(*count_cells(y_true, y_pred))


def on_rates(formula: Callable[[float, float], float]) -> Callable[[Labels, Labels], float]:
    return on_cells(lambda tp, fn, fp, tn: formula(share(tp, tp + fp), share(tp, tp + fn)))


def random_counts(random: Random) -> tuple[int, int, int, float]:
    tp, fn, fp = random.randint(0, 40), random.randint(1, 40), random.randint(0, 40)
    return tp, fn, fp, random.choice([0.25, 0.5, 1, 1.5, 2, 3])


# %% [markdown] tags=["en", "question"]
# ## A cautious plagiarism checker
#
# Of the essays that a plagiarism checker flags, {{ precision:.0%}} really are copied. Of all the copied essays, it flags {{ recall:.0%}}.
#
# Work out its F1 score by hand and put it in `plagiarism_f1`.

# %% [markdown] tags=["ko", "question"]
# ## 신중한 표절 검사기
#
# 표절 검사기가 표절이라고 판정한 보고서 가운데 {{ precision:.0%}}는 실제 표절입니다. 한편 실제 표절 보고서 가운데 이 검사기가 잡아내는 것은 {{ recall:.0%}}입니다.
#
# 이 검사기의 F1 점수를 손으로 구해 `plagiarism_f1`에 넣으십시오.

# %% tags=["numbers"]
precision, recall = 0.96, 0.24

# %% tags=["new-numbers"]
precision, recall = random.randint(80, 98) / 100, random.randint(12, 40) / 100

# %% tags=["key"]
f1 = 2 * precision * recall / (precision + recall)
Number(
    id="04.1",
    variable="plagiarism_f1",
    points=1,
    answer=f1,
    wrong={
        (precision + recall) / 2: mistakes.ARITHMETIC_MEAN,
        sqrt(precision * recall): mistakes.GEOMETRIC_MEAN,
        f1 / 2: mistakes.HALF_HARMONIC_MEAN,
        2 * precision * recall / precision + recall: mistakes.MISSING_BRACKETS,
        min(precision, recall): SMALLER_VALUE,
    },
    hints=[
        Text(
            "One of the two shares is the precision, and the other is the recall.",
            ko="두 비율 중 하나는 정밀도이고 다른 하나는 재현율입니다.",
        ),
        Text(
            "F1 is their harmonic mean: twice their product, divided by their sum.",
            ko="F1은 둘의 조화평균입니다. 곱의 두 배를 합으로 나누십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
plagiarism_f1 = 2 * {{precision}} * {{recall}} / ({{precision}} + {{recall}})
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Precision is {{ precision }} and recall is {{ recall }}, and their harmonic mean is {{ f1:.3g }}. The arithmetic mean, {{ (precision + recall) / 2:.3g }}, would flatter a checker that misses {{ 1 - recall:.0%}} of the copies. As a check, F1 always lies between the smaller number and twice that number.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 정밀도는 {{ precision }}, 재현율은 {{ recall }}이고 둘의 조화평균은 {{ f1:.3g }}입니다. 산술평균은 {{ (precision + recall) / 2:.3g }}인데, 표절의 {{ 1 - recall:.0%}}를 놓치는 검사기에는 지나치게 후한 점수입니다. F1은 언제나 작은 쪽 값과 그 두 배 사이에 있으므로 검산에 쓸 수 있습니다.

# %% [markdown] tags=["en", "question"]
# ## F1 for any batch
#
# A camera inspects welds. For each weld, `y_true` holds 1 if it is faulty and 0 if not, and `y_pred` holds 1 if the camera flagged it and 0 if not. The two have the same length, at least 1.
#
# Write `inspection_f1(y_true, y_pred)`, which returns the F1 score. Return `float("nan")` if no weld is faulty **and** none is flagged. Every other batch has a score, even one in which the camera flagged nothing.

# %% [markdown] tags=["ko", "question"]
# ## 어떤 입력에도 맞는 F1 함수
#
# 카메라로 용접 부위를 검사합니다. `y_true`에는 실제 불량이면 1, 아니면 0이 들어 있고, `y_pred`에는 카메라가 불량으로 판정했으면 1, 아니면 0이 들어 있습니다. 두 입력은 길이가 같고 비어 있지 않습니다.
#
# F1 점수를 반환하는 함수 `inspection_f1(y_true, y_pred)`를 작성하십시오. 실제 불량도 없고 불량 판정도 없을 **때에만** `float("nan")`을 반환합니다. 그 밖에는 불량 판정이 하나도 없더라도 점수가 나와야 합니다.


# %% tags=["key"]
Function(
    id="04.2",
    variable="inspection_f1",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=on_cells(lambda tp, fn, fp, tn: f_beta(tp, fn, fp, 1)),
    inputs=[
        ([1], [1]),
        ([1], [0]),
        ([0], [1]),
        ([0], [0]),
        ([1, 0], [1, 1]),
        ([1, 1], [1, 0]),
        ([1, 0], [0, 1]),
        ([1, 1, 0, 0, 0], [1, 0, 1, 1, 0]),
        ([0, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0], [0, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0]),
    ],
    random_input=random_labels,
    wrong=[
        (on_rates(lambda p, r: (p + r) / 2), mistakes.ARITHMETIC_MEAN),
        (on_rates(lambda p, r: sqrt(p * r)), mistakes.GEOMETRIC_MEAN),
        (on_rates(lambda p, r: share(p * r, p + r)), mistakes.HALF_HARMONIC_MEAN),
        (on_rates(lambda p, r: 2 * p * r / (p + r) if p + r else nan), NAN_FOR_ZERO),
        (on_rates(lambda p, r: 2 * p * r / p + r), mistakes.MISSING_BRACKETS),
        (on_cells(lambda tp, fn, fp, tn: 2 * tp / 2 * tp + fp + fn), mistakes.MISSING_BRACKETS),
        (on_cells(lambda tp, fn, fp, tn: share(tp, tp + fn + fp)), TP_ONCE),
        (on_cells(lambda tp, fn, fp, tn: share(2 * tp, tp + fn + fp)), TP_ONCE),
        (
            on_cells(lambda tp, fn, fp, tn: (tp + tn) / (tp + fn + fp + tn)),
            mistakes.ACCURACY_INSTEAD,
        ),
    ],
    hints=[
        Text(
            "Count TP, FP and FN first. TN is not needed.",
            ko="먼저 TP, FP, FN을 세십시오. TN은 필요 없습니다.",
        ),
        Text(
            "If TP is 0, going through precision and recall divides by 0. Use the counts directly.",
            ko="정밀도와 재현율을 거쳐서 계산하면 도중에 0/0을 만납니다. 개수에서 바로 구하십시오.",
        ),
        Text(
            "The denominator is 2 * tp + fp + fn. Return nan only when that is 0.",
            ko="분모는 2 * tp + fp + fn입니다. 이 값이 0일 때에만 nan을 반환하십시오.",
        ),
    ],
)

# %%
def inspection_f1(y_true, y_pred):
    ### BEGIN SOLUTION
    faulty, flagged = np.array(y_true) == 1, np.array(y_pred) == 1
    both_sizes = faulty.sum() + flagged.sum()
    if both_sizes == 0:
        return float("nan")
    return 2 * (faulty & flagged).sum() / both_sizes
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** The faulty welds number TP + FN and the flagged ones TP + FP, so `both_sizes` is 2TP + FP + FN. It is 0 in exactly the case where F1 is undefined. Going through 2PR / (P + R) fails whenever TP is 0: either a rate is 0/0, or both are 0 and so is their sum. The counts give a plain 0 there.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 실제 불량은 TP + FN개, 불량 판정은 TP + FP개이므로 `both_sizes`는 2TP + FP + FN입니다. 이 값이 0인 경우가 바로 F1이 정의되지 않는 경우입니다. 2PR / (P + R)로는 TP가 0일 때 값을 구할 수 없습니다. 정밀도나 재현율이 0/0이 되거나, 둘 다 0이어서 분모가 0이 되기 때문입니다. 개수에서 바로 구하면 FP나 FN이 한 건이라도 있는 한 그냥 0이 나옵니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# A farm tries four weed detectors on the same field. Each point lies exactly on a crossing of the grid.
#
# Which detector has the **highest F1**? Set `best_weed_detector` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 한 농장에서 같은 밭을 대상으로 잡초 탐지기 네 대를 시험했습니다. 점은 모두 격자선이 만나는 곳에 있습니다.
#
# **F1이 가장 높은** 탐지기는 어느 것입니까? 기호를 따옴표로 감싸 `best_weed_detector`에 넣으십시오.

# %% tags=["numbers"]
# Recall, then precision.
points = {"a": (0.4, 1.0), "b": (0.8, 0.6), "c": (0.6, 0.6), "d": (1.0, 0.5)}

# %% tags=["new-numbers"]
level = random.randint(4, 7)
tenths = [
    (random.randint(2, 5), random.randint(9, 10)),
    (level + random.randint(1, 3), level),
    (level, level),
    (random.randint(9, 10), level - random.randint(1, 2)),
]
points = {key: (r / 10, p / 10) for key, (r, p) in zip("abcd", random.sample(tenths, 4))}

# %% tags=["key"]
f1 = {key: 2 * p * r / (p + r) for key, (r, p) in points.items()}
mean = {key: (p + r) / 2 for key, (r, p) in points.items()}
best, best_sum = max(f1, key=f1.get), max(mean, key=mean.get)
most_precise = max(points, key=lambda key: points[key][1])
balanced = min(points, key=lambda key: abs(points[key][0] - points[key][1]))
require(len({best, best_sum, most_precise, balanced}) == 4, "each shortcut picks another detector")
require(points[best][1] == points[balanced][1], "the best has the precision of the balanced one")
require(f1[best] - sorted(f1.values())[-2] > 0.01, "one F1 is clearly the highest")
require(mean[best_sum] - sorted(mean.values())[-2] > 0.01, "one mean is clearly the highest")
Choice(
    id="04.3",
    variable="best_weed_detector",
    points=1,
    answer=best,
    wrong={
        most_precise: ONE_METRIC,
        balanced: Mistake(
            Text("Chose by equal precision and recall", ko="균형만 따짐"),
            Text(
                "Equal precision and recall is not a goal in itself. Another detector has the same precision and more recall.",
                ko="정밀도와 재현율이 같다는 것 자체가 목표는 아닙니다. 정밀도는 같으면서 재현율이 더 높은 탐지기가 있습니다.",
            ),
        ),
        best_sum: mistakes.ARITHMETIC_MEAN.saying(
            Text(
                "That one wins on the arithmetic mean. F1 depends more on the smaller of the two numbers.",
                ko="산술평균이라면 그것이 1등입니다. F1은 낮은 쪽 값에 더 민감합니다.",
            )
        ),
    },
    hints=[
        Text(
            "Read each point's recall from the bottom axis and its precision from the side.",
            ko="점마다 가로축에서 재현율을, 세로축에서 정밀도를 읽으십시오.",
        ),
        Text(
            "Two of them are too close to judge by eye. Work out 2PR / (P + R) for each.",
            ko="그중 둘은 눈으로 가리기 어려울 만큼 비슷합니다. 각각 2PR / (P + R)을 계산해 보십시오.",
        ),
    ],
)

# %%
plot_weed_detectors();

# %%
### BEGIN SOLUTION
best_weed_detector = "{{best}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The scores are {{ f1["a"]:.3f }} for a, {{ f1["b"]:.3f }} for b, {{ f1["c"]:.3f }} for c and {{ f1["d"]:.3f }} for d. By the arithmetic mean {{ best_sum }} would beat {{ best }}, {{ mean[best_sum]:.2f }} to {{ mean[best]:.2f }}, but in F1 a high value makes up for much less of a low one. Equal precision and recall is no advantage either: {{ best }} has the precision of {{ balanced }} and more recall, so it has to beat {{ balanced }}.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** F1은 a가 {{ f1["a"]:.3f }}, b가 {{ f1["b"]:.3f }}, c가 {{ f1["c"]:.3f }}, d가 {{ f1["d"]:.3f }}입니다. 산술평균은 {{ best_sum }}가 {{ mean[best_sum]:.2f }}, {{ best }}가 {{ mean[best]:.2f }}이지만, F1에서는 한쪽이 높아도 낮은 쪽을 그만큼 메우지 못합니다. 두 값이 같다고 유리한 것도 아닙니다. {{ best }}는 {{ balanced }}와 정밀도가 같고 재현율이 더 높으니 {{ balanced }}보다 나을 수밖에 없습니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A screening team uses F-beta with β = 2, because misses are its greatest worry. Oddly, its code keeps preferring the tests that miss the most patients.
#
# Repair `screening_f_beta` so that it returns the F-beta score. `tp`, `fn` and `fp` are counts, of which at least one is above 0, and `beta` is any positive number. More than one line may be wrong.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 검진팀은 환자를 놓치는 일을 가장 우려해서 β = 2인 F-베타 점수를 씁니다. 그런데 이상하게도 환자를 많이 놓치는 검사가 자꾸 높은 점수를 받습니다.
#
# `screening_f_beta` 함수가 F-베타 점수를 반환하도록 고치십시오. `tp`, `fn`, `fp`는 개수이고 셋 중 적어도 하나는 0보다 큽니다. `beta`에는 어떤 양수든 들어올 수 있습니다. 틀린 줄이 하나가 아닐 수도 있습니다.


# %% tags=["key"]
Function(
    id="04.4",
    variable="screening_f_beta",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def screening_f_beta(tp, fn, fp, beta):
    weight = beta
    hits = (1 + weight) * tp
    return hits / (hits + weight * fp + fn)
""",
    reference=f_beta,
    inputs=[
        (1, 0, 0, 1),
        (1, 1, 0, 1),
        (0, 1, 0, 2),
        (1, 1, 0, 2),
        (1, 0, 1, 2),
        (1, 1, 0, 0.5),
        (8, 2, 12, 3),
        (30, 15, 4, 0.5),
    ],
    random_input=random_counts,
    wrong=[
        (lambda tp, fn, fp, b: f_beta(tp, fp, fn, b), WEIGHT_ON_FP),
        (lambda tp, fn, fp, b: f_beta(tp, fp, fn, sqrt(b)), WEIGHT_ON_FP),
        (lambda tp, fn, fp, b: f_beta(tp, fn, fp, sqrt(b)), BETA_NOT_SQUARED),
        (
            lambda tp, fn, fp, b: (1 + b) * tp / ((1 + b) * tp + b**2 * fn + fp),
            BETA_NOT_SQUARED,
        ),
        (
            lambda tp, fn, fp, b: (1 + b**2) * tp / ((1 + b**2) * tp + b * fn + fp),
            BETA_NOT_SQUARED,
        ),
        (lambda tp, fn, fp, b: f_beta(tp, fn, fp, 1), BETA_IGNORED),
    ],
    hints=[
        Text(
            "With β = 2, try one hit and one miss, then one hit and one false alarm.",
            ko="β = 2로 놓고, 참양성 하나에 거짓음성 하나인 경우와 참양성 하나에 거짓양성 하나인 경우를 비교해 보십시오.",
        ),
        Text(
            "In the formula, TP is multiplied by 1 + β² and FN by β². Compare that with each line.",
            ko="공식에서는 TP에 1 + β²을, FN에 β²을 곱합니다. 코드가 그렇게 되어 있는지 한 줄씩 확인하십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def screening_f_beta(tp, fn, fp, beta):
    weight = beta**2
    hits = (1 + weight) * tp
    return hits / (hits + weight * fn + fp)


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The weight sat on the false positives, so a large β favoured precision instead of recall. It was also β, where it should be β². Both bugs vanish at β = 1, which is why a comparison with F1 would not have found them. Test a formula with inputs that are all different, and not 1.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 가중치가 거짓양성에 곱해져 있어서, β가 클수록 재현율이 아니라 정밀도를 더 중시했습니다. 게다가 가중치는 β가 아니라 β²이어야 합니다. 두 버그 모두 β = 1에서는 드러나지 않으므로 F1과 비교해 보는 것만으로는 찾을 수 없습니다. 식을 시험할 때는 1이 아닌, 서로 다른 값들을 넣어 보십시오.

# %% [markdown] tags=["en", "question"]
# ## One checker, three scores
#
# An insurer tests a fraud checker on {{ claims }} claims. With fraud as the positive class, its F1 is {{ f1:.2f }}.
#
# | | Flagged | Not flagged |
# |---|---|---|
# | **Fraud** | {{ tp }} | {{ fn }} |
# | **Honest** | {{ fp }} | {{ tn }} |
#
# Put two more F1 scores in the dictionary `claim_checker_f1`. Each starts afresh from this table.
#
# - `"swapped"`: a colleague makes **honest** the positive class, and takes "not flagged" as predicting it.
# - `"rarer"`: fraud is positive again. The frauds stay as they are, but there are **{{ times }} times as many honest claims**, and the same share of them is flagged.

# %% [markdown] tags=["ko", "question"]
# ## 같은 탐지기, 서로 다른 F1
#
# 보험사에서 보험금 청구 {{ claims }}건으로 사기 탐지기를 시험했습니다. 사기를 양성으로 보면 F1은 {{ f1:.2f }}입니다.
#
# | | 사기로 판정 | 정상으로 판정 |
# |---|---|---|
# | **실제 사기** | {{ tp }} | {{ fn }} |
# | **실제 정상** | {{ fp }} | {{ tn }} |
#
# 다음 두 경우의 F1을 구해 `claim_checker_f1` 딕셔너리에 넣으십시오. 두 경우 모두 위의 표에서 출발합니다.
#
# - `"swapped"`: 동료가 **정상**을 양성으로 놓고 계산합니다.
# - `"rarer"`: 양성은 그대로 사기입니다. 사기 청구는 변함없고 **정상 청구만 {{ times }}배**로 늘어납니다. 정상 청구를 사기로 잘못 판정하는 비율은 전과 같습니다.

# %% tags=["numbers"]
tp, fn, fp, tn, times = 12, 8, 18, 362, 10

# %% tags=["new-numbers"]
tp, fn, fp = random.randint(10, 24), random.randint(4, 12), random.randint(14, 30)
tn, times = 100 * random.randint(2, 5) - tp - fn - fp, random.choice([5, 10, 20])

# %% tags=["key"]
claims, f1 = tp + fn + fp + tn, f_beta(tp, fn, fp, 1)
swapped, rarer = f_beta(tn, fp, fn, 1), f_beta(tp, fn, times * fp, 1)
Numbers(
    id="04.5",
    variable="claim_checker_f1",
    points=2,
    answer={"swapped": swapped, "rarer": rarer},
    wrong=[
        ({"swapped": f1}, SWAP_IGNORED),
        ({"swapped": 1 - f1}, SWAP_IGNORED),
        ({"swapped": (tp + tn) / claims}, mistakes.ACCURACY_INSTEAD),
        ({"swapped": tn / (tn + fn + fp)}, TP_ONCE),
        ({"rarer": f1}, PREVALENCE_IGNORED),
        ({"rarer": f_beta(tp, times * fn, fp, 1)}, mistakes.FP_FN_SWAPPED),
        ({"rarer": tp / (tp + fn + times * fp)}, TP_ONCE),
        ({"rarer": (tp / (tp + times * fp) + tp / (tp + fn)) / 2}, mistakes.ARITHMETIC_MEAN),
    ],
    hints=[
        Text(
            "Draw a new confusion matrix for each case before you use any formula.",
            ko="식에 넣기 전에 경우마다 혼동 행렬을 새로 그려 보십시오.",
        ),
        Text(
            "If honest claims are positive, a true positive is an honest claim let through.",
            ko="정상이 양성이라면, 정상으로 판정받은 정상 청구가 참양성입니다.",
        ),
        Text(
            f"In the second case, multiply the whole row of honest claims by {times}.",
            ko=f"둘째 경우에는 실제 정상인 행 전체를 {times}배로 늘리십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
claim_checker_f1 = {
    "swapped": 2 * {{tn}} / (2 * {{tn}} + {{fn}} + {{fp}}),
    "rarer": 2 * {{tp}} / (2 * {{tp}} + {{times}} * {{fp}} + {{fn}}),
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** After the swap, the {{ tn }} honest claims let through are the true positives. The two kinds of error exchange names but still add up to {{ fn + fp }}, so F1 is {{ 2 * tn }}/{{ 2 * tn + fn + fp }} = {{ swapped:.3f }}. With {{ times }} times the honest claims, the {{ fp }} false alarms become {{ times * fp }} while TP and FN stay the same: {{ 2 * tp }}/{{ 2 * tp + fn + times * fp }} = {{ rarer:.3f }}. The checker never changed. An F1 score means little unless you know its positive class and its data.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 양성과 음성을 맞바꾸면 제대로 통과시킨 정상 청구 {{ tn }}건이 참양성이 됩니다. FP와 FN은 이름만 서로 바뀔 뿐 합은 그대로 {{ fn + fp }}건이므로 F1은 {{ 2 * tn }}/{{ 2 * tn + fn + fp }} = {{ swapped:.3f }}입니다. 정상 청구가 {{ times }}배가 되면 TP와 FN은 그대로인데 거짓양성만 {{ fp }}건에서 {{ times * fp }}건으로 늘어 F1은 {{ 2 * tp }}/{{ 2 * tp + fn + times * fp }} = {{ rarer:.3f }}입니다. 탐지기는 조금도 바뀌지 않았습니다. 어느 클래스가 양성이고 어떤 데이터에서 쟀는지를 모르면 F1 값만으로는 알 수 있는 것이 거의 없습니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# An office tries four spam filters on the same mail, which holds {{ spam }} spam emails. Spam is the positive class. The staff would rather see some spam than lose a real email. They agree to use the F-beta score, with **precision {{ times }} times as important as recall**.
#
# | Filter | Spam in the junk folder | Spam in the inbox | Real emails in the junk folder |
# |---|---|---|---|
# | **a** | {{ row(counts["a"]) }} |
# | **b** | {{ row(counts["b"]) }} |
# | **c** | {{ row(counts["c"]) }} |
# | **d** | {{ row(counts["d"]) }} |
#
# By convention, β is how many times as important recall is as precision. Choose the β that fits. Which filter has the highest F-beta score? Set `office_spam_filter` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 사무실에서 쓸 스팸 필터 네 개를 같은 메일 묶음으로 시험했습니다. 그중 스팸은 {{ spam }}통입니다. 스팸이 양성입니다. 직원들은 정상 메일을 놓치느니 스팸을 좀 받는 편이 낫다고 생각합니다. 그래서 **정밀도를 재현율보다 {{ times }}배 중시하는** F-베타 점수로 고르기로 했습니다.
#
# | 필터 | 스팸함의 스팸 | 받은편지함의 스팸 | 스팸함의 정상 메일 |
# |---|---|---|---|
# | **a** | {{ row(counts["a"]) }} |
# | **b** | {{ row(counts["b"]) }} |
# | **c** | {{ row(counts["c"]) }} |
# | **d** | {{ row(counts["d"]) }} |
#
# 관례상 β는 재현율을 정밀도보다 몇 배 중시하는지를 나타냅니다. 이 기준에 맞는 β를 정하십시오. F-베타 점수가 가장 높은 필터는 어느 것입니까? 기호를 따옴표로 감싸 `office_spam_filter`에 넣으십시오.

# %% tags=["numbers"]
spam, times = 100, 2
tp_and_fp = {"a": (98, 30), "b": (90, 10), "c": (76, 2), "d": (64, 0)}

# %% tags=["new-numbers"]
tp_and_fp = {
    "a": (random.randint(96, 99), random.randint(24, 40)),
    "b": (random.randint(86, 92), random.randint(9, 14)),
    "c": (random.randint(72, 80), random.randint(2, 4)),
    "d": (random.randint(56, 66), 0),
}

# %% tags=["key"]
counts = {key: (tp, spam - tp, fp) for key, (tp, fp) in tp_and_fp.items()}
beta = 1 / times
best, inverted, plain, squared = winners = [
    max(counts, key=lambda key: f_beta(*counts[key], each)) for each in (beta, 1 / beta, 1, beta**2)
]
score = {key: f_beta(*counts[key], beta) for key in counts}
require(len(set(winners)) == 4, "each wrong β picks another filter")
require(score[best] - sorted(score.values())[-2] > 0.01, "one score is clearly the highest")
Choice(
    id="04.6",
    variable="office_spam_filter",
    points=2,
    answer=best,
    shuffle=True,
    wrong={
        inverted: Mistake(
            Text("Chose a β on the wrong side of 1", ko="β를 역수로 잡음"),
            Text(
                "That filter wins if recall is the more important. Which β favours precision?",
                ko="재현율이 더 중요할 때 1등인 필터입니다. 정밀도를 중시하려면 β는 어떤 값이어야 할까요?",
            )
        ),
        plain: BETA_IGNORED,
        squared: Mistake(
            Text("Chose too small a β", ko="β를 너무 작게 잡음"),
            Text(
                "That filter wins if recall hardly counts. The formula squares β, so do not square it beforehand.",
                ko="재현율을 거의 따지지 않을 때 1등인 필터입니다. β는 공식 안에서 제곱되므로 미리 제곱해서 넣으면 안 됩니다.",
            )
        ),
    },
    hints=[
        Text(
            "Here recall matters less than precision. Is β above 1, or below?",
            ko="여기서는 재현율이 정밀도보다 덜 중요합니다. β는 1보다 커야 할까요, 작아야 할까요?",
        ),
        Text(
            f"Use β = 1/{times}. The table's columns are TP, FN and FP, in that order.",
            ko=f"β = 1/{times}입니다. 표의 열은 차례로 TP, FN, FP입니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
office_spam_filter = "{{best}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** β says how many times as important recall is as precision, so here β = {{ beta:.3g }}. The scores are then {{ score["a"]:.3f }} for a, {{ score["b"]:.3f }} for b, {{ score["c"]:.3f }} for c and {{ score["d"]:.3f }} for d. Each of the others wins for some β: {{ inverted }} at {{ times }}, {{ plain }} at 1 and {{ squared }} at {{ beta**2:.3g }}. That is why β has to come from the job, before you look at the table. β does not say what an error costs. If you know the costs, add them up, as lesson 09 does.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** β는 재현율을 정밀도보다 몇 배 중시하는지를 나타내므로 여기서는 β = {{ beta:.3g }}입니다. 이때 점수는 a가 {{ score["a"]:.3f }}, b가 {{ score["b"]:.3f }}, c가 {{ score["c"]:.3f }}, d가 {{ score["d"]:.3f }}입니다. 다른 필터도 β에 따라서는 1등이 됩니다. β가 {{ times }}이면 {{ inverted }}가, 1이면 {{ plain }}가, {{ beta**2:.3g }}이면 {{ squared }}가 가장 높습니다. 그래서 β는 표를 보기 전에 용도에 맞춰 정해야 합니다. 다만 β는 FN과 FP의 비용 비가 아닙니다. 비용을 안다면 09강에서처럼 비용을 직접 합산하면 됩니다.

# %% [markdown] tags=["en", "question"]
# ## In your own words
#
# Two fraud detectors both have an F1 of 0.6 on the same payments. Your manager concludes that it makes no difference which one the bank uses.
#
# Why might it make a large difference, and what would you look at before choosing?
#
# Answer in two to four sentences, between the triple quotes of `what_f1_hides`.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: F1이 같으면 같은 모델일까요?
#
# 사기 탐지기 두 개를 같은 결제 데이터로 시험했더니 F1이 둘 다 0.6이었습니다. 팀장은 어느 것을 써도 차이가 없다고 결론지었습니다.
#
# 실제로는 차이가 클 수 있는 이유를 쓰고, 고르기 전에 무엇을 확인할지 쓰십시오.
#
# `what_f1_hides`의 따옴표 안에 2~4문장으로 답하십시오.

# %% tags=["key"]
Written(
    id="04.7",
    variable="what_f1_hides",
    added=2,
    hints=[
        Text(
            "What happens to F1 if precision and recall exchange their values?",
            ko="정밀도와 재현율의 값을 맞바꾸면 F1은 어떻게 됩니까?",
        ),
        Text(
            "Think of what the bank and its customers would notice with each detector.",
            ko="탐지기마다 은행과 고객이 어떤 일을 겪을지 생각해 보십시오.",
        ),
    ],
)

# %% [markdown] tags=["en", "model-answer"]
# Very different detectors can have the same F1. One may have precision 0.9 and recall 0.45, and miss over half the fraud, while the other has precision 0.45 and recall 0.9, and blocks many honest payments. I would look at precision and recall separately, or at the confusion matrices, and ask which error is worse for the bank.

# %% [markdown] tags=["ko", "model-answer"]
# 성격이 전혀 다른 탐지기도 F1은 같을 수 있습니다. 정밀도 0.9, 재현율 0.45인 탐지기는 사기를 절반 넘게 놓치고, 정밀도 0.45, 재현율 0.9인 탐지기는 정상 결제를 많이 막습니다. 정밀도와 재현율을 따로 보거나 혼동 행렬을 확인한 뒤, 은행에 어느 쪽 오류가 더 심각한지를 따져 고르겠습니다.
