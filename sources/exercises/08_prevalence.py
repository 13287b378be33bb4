# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# Counts are easier to reason with than rates. Whenever you are unsure, first work out how many items are positive and how many negative, and then apply each rate to its own class. Question 08.4 uses the lesson's "Going further". The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# *08강과 마찬가지로 선택 과정입니다.*
#
# 비율로 생각하면 헷갈리는 문제도 개수로 세면 분명해집니다. 막히면 전체를 실제 양성과 실제 음성으로 나눈 다음, 각각에 비율을 곱해 보십시오. 08.4번은 강의의 '더 알아보기'를 읽고 푸십시오. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.prevalence import plot_weld_scanner

# %% tags=["key"]
from collections.abc import Callable
from operator import add, mul
from random import Random

from course_lib.questions.inputs import Labels, random_scores, share
from course_lib.questions.scores import UNUSUAL_RANKINGS, Scores

PREVALENCE_IGNORED = Mistake(
    Text("Ignored the prevalence", ko="실제 양성 비율(유병률)을 고려하지 않음"),
    Text(
        "You combined the two rates as if both classes were equally large. Turn each rate into a count of its own class first.",
        ko="두 클래스의 크기가 같은 것처럼 두 비율을 합쳤습니다. 먼저 각 비율을 해당 클래스의 개수로 바꾸십시오.",
    ),
)
ROW_FOR_COLUMN = Mistake(
    Text("Gave sensitivity or specificity instead of a predictive value", ko="열이 아닌 행에서 비율을 구함"),
    Text(
        "That rate is a share of one actual class, a row of the matrix. The question asks for a share of those with one test result, a column.",
        ko="그 값은 실제 클래스, 곧 혼동 행렬의 행에서 구한 비율입니다. 문제에서는 같은 판정을 받은 대상, 곧 열에서 구한 비율을 묻습니다.",
    ),
)
RATE_OF_EVERYONE = Mistake(
    Text("Applied the false positive rate to everyone", ko="거짓양성률을 전체 수에 곱함"),
    Text(
        "Only an actual negative can become a false positive. Take the positives out before you apply the rate.",
        ko="거짓양성은 실제 음성에서만 나옵니다. 전체에서 양성을 뺀 뒤에 비율을 곱하십시오.",
    ),
)
RATES_SWAPPED = Mistake(
    Text("Sensitivity and specificity swapped", ko="민감도와 특이도를 바꿔 씀"),
    Text(
        "Sensitivity is about the actual positives, and specificity about the actual negatives.",
        ko="민감도는 실제 양성 중에서, 특이도는 실제 음성 중에서 센 비율입니다.",
    ),
)
WRONG_POINT = Mistake(
    Text("Read the wrong point", ko="다른 점을 읽음"),
    Text(
        "That belongs to another setting. Keep those with enough recall, then take the one furthest left.",
        ko="다른 설정의 값입니다. 재현율이 충분한 점만 남기고, 그중 가장 왼쪽 점을 고르십시오.",
    ),
)
FLOOR_AT_CHANCE = Mistake(
    Text("Assumed that ROC AUC cannot be below 0.5", ko="ROC AUC의 최솟값이 0.5라고 가정함"),
    Text(
        "ROC AUC can be below 0.5. Flipping such a value hides a ranking that is upside down.",
        ko="ROC AUC는 0.5보다 낮을 수 있습니다. 그런 값을 뒤집으면 순위가 거꾸로라는 사실이 가려집니다.",
    ),
)
TIE_NOT_HALF = Mistake(
    Text("Did not count a tie as half a win", ko="동점을 절반으로 세지 않음"),
    Text(
        "When a positive and a negative have the same score, the model has neither won nor lost that pair. Count it as half a win.",
        ko="양성과 음성의 점수가 같으면 순서를 맞힌 것도 틀린 것도 아닙니다. 그런 쌍은 절반으로 치십시오.",
    ),
)


def cleared_share(sensitivity: float, specificity: float, prevalence: float) -> float:
    tn, fn = specificity * (1 - prevalence), (1 - sensitivity) * prevalence
    return share(tn, tn + fn)


def random_rates(random: Random) -> tuple[float, ...]:
    return tuple(random.randint(1, 99) / 100 for _rate in range(3))


def pair_auc(
    tie: float = 0.5, flip: bool = False, out_of: Callable[[int, int], int] = mul
) -> Callable[[Labels, Scores], float]:
    """ROC AUC by counting pairs, or a faulty version of it."""

    def auc(y_true: Labels, scores: Scores) -> float:
        items = list(zip(y_true, scores, strict=True))
        pairs = [(p, n) for is_p, p in items if is_p for is_n, n in items if not is_n]
        whole = out_of(y_true.count(1), y_true.count(0)) if pairs else 0
        area = share(sum(tie if p == n else p > n for p, n in pairs), whole)
        return max(area, 1 - area) if flip else area

    return auc


# %% [markdown] tags=["en", "question"]
# ## The doping test
#
# A league tests {{ athletes:,}} athletes, of whom {{ prevalence:.0%}} dope. The test has a sensitivity of {{ sensitivity:.2f }} and a specificity of {{ specificity:.2f }}.
#
# How many clean athletes would you expect to test positive, and what is the test's precision in this league?
# Put them in the dictionary `doping_test_results`, as `"false_positives"` and `"precision"`.

# %% [markdown] tags=["ko", "question"]
# ## 도핑 검사
#
# 어느 리그에서 선수 {{ athletes:,}}명을 검사합니다. 그중 {{ prevalence:.0%}}가 도핑을 했고, 검사의 민감도는 {{ sensitivity:.2f }}, 특이도는 {{ specificity:.2f }}입니다.
#
# 도핑을 하지 않았는데 양성이 나오는 선수는 몇 명으로 예상됩니까? 이 리그에서 검사의 정밀도는 얼마입니까? `doping_test_results` 딕셔너리의 `"false_positives"`와 `"precision"`에 각각 넣으십시오.

# %% tags=["numbers"]
athletes, prevalence, sensitivity, specificity = 5000, 0.04, 0.95, 0.98

# %% tags=["new-numbers"]
athletes, prevalence = 5000 * random.randint(1, 4), random.choice([0.02, 0.04, 0.06, 0.08])
sensitivity, specificity = random.choice([0.8, 0.85, 0.9, 0.95]), random.randint(96, 99) / 100

# %% tags=["key"]
doping = round(prevalence * athletes)
clean = athletes - doping
tp, fp = round(sensitivity * doping), round((1 - specificity) * clean)
require(abs(tp - sensitivity * doping) + abs(fp - (1 - specificity) * clean) < 1e-6, "counts are whole")
# Two slips share this advice, because they can give nearly the same number.
FROM_RATES_ALONE = PREVALENCE_IGNORED.saying(
    Text(
        "That number comes from the test's rates alone. Precision also depends on how many athletes dope, so count TP and FP first.",
        ko="검사의 민감도나 특이도만으로 나온 값입니다. 정밀도는 도핑한 선수가 얼마나 많은지에 따라서도 달라지므로 TP와 FP부터 세십시오.",
    )
)
Numbers(
    id="08.1",
    variable="doping_test_results",
    points=1,
    answer={"false_positives": fp, "precision": tp / (tp + fp)},
    wrong=[
        ({"false_positives": round((1 - specificity) * athletes)}, RATE_OF_EVERYONE),
        ({"false_positives": doping - tp}, mistakes.FP_FN_SWAPPED),
        ({"false_positives": round((1 - sensitivity) * clean)}, RATES_SWAPPED),
        (
            {"false_positives": clean - fp},
            Mistake(
                Text("Used specificity as the false positive rate", ko="특이도를 거짓양성률로 씀"),
                Text(
                    "Specificity is the share of negatives that are cleared. The false positives are the rest.",
                    ko="특이도는 실제 음성 가운데 음성으로 판정된 비율입니다. 거짓양성은 그 나머지입니다.",
                ),
            ),
        ),
        ({"precision": sensitivity}, ROW_FOR_COLUMN),
        ({"precision": sensitivity / (sensitivity + 1 - specificity)}, FROM_RATES_ALONE),
        ({"precision": specificity}, FROM_RATES_ALONE),
        ({"precision": fp / (tp + fp)}, mistakes.COMPLEMENT),
    ],
    hints=[
        Text(
            "Split the athletes into those who dope and those who do not.",
            ko="선수들을 도핑한 쪽과 하지 않은 쪽으로 먼저 나누십시오.",
        ),
        Text(
            "Multiply the first group by the sensitivity to get TP, and the second by (1 − specificity) to get FP.",
            ko="첫 집단에 민감도를 곱하면 TP가, 둘째 집단에 (1 − 특이도)를 곱하면 FP가 나옵니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
doping_test_results = {"false_positives": {{fp}}, "precision": {{tp}} / ({{tp}} + {{fp}})}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** There are {{ doping:,}} athletes who dope and {{ clean:,}} who do not. The test catches {{ sensitivity:.0%}} of the first group, {{ tp }}, and wrongly flags {{ 1 - specificity:.0%}} of the second, {{ fp }}. So precision is {{ tp }}/{{ tp + fp }} = {{ tp / (tp + fp):.3f }}: even with a test this good, {{ fp / (tp + fp):.0%}} of the athletes who test positive are clean.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 도핑한 선수는 {{ doping:,}}명, 하지 않은 선수는 {{ clean:,}}명입니다. 도핑한 선수의 {{ sensitivity:.0%}}인 {{ tp }}명과, 하지 않은 선수의 {{ 1 - specificity:.0%}}인 {{ fp }}명이 양성 판정을 받습니다. 따라서 정밀도는 {{ tp }}/{{ tp + fp }} = {{ tp / (tp + fp):.3f }}입니다. 이만큼 좋은 검사에서도 양성이 나온 선수의 {{ fp / (tp + fp):.0%}}는 도핑을 하지 않은 선수입니다.

# %% [markdown] tags=["en", "question"]
# ## Can a negative be trusted?
#
# Lesson 08 asked how far a positive result can be trusted. Now ask it of a negative one: of everyone whom the
# test clears, what share is really negative?
#
# Write `trust_in_negative(sensitivity, specificity, prevalence)`, which returns that share. Each argument is a
# number from 0 to 1, ends included. If the test clears nobody, return `float("nan")`.

# %% [markdown] tags=["ko", "question"]
# ## 음성 판정은 믿어도 될까요?
#
# 08강에서는 양성 판정을 얼마나 믿을 수 있는지 따져 보았습니다. 이번에는 음성 판정입니다. 음성 판정을 받은 사람 가운데 실제로 음성인 사람의 비율은 얼마일까요?
#
# 이 비율을 반환하는 함수 `trust_in_negative(sensitivity, specificity, prevalence)`를 작성하십시오. 인자는 차례로 민감도, 특이도, 유병률이며 모두 0 이상 1 이하입니다. 음성 판정을 받는 사람이 아무도 없으면 `float("nan")`을 반환합니다.


# %% tags=["key"]
Function(
    id="08.2",
    variable="trust_in_negative",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=cleared_share,
    inputs=[
        (0.5, 0.5, 0.5),
        (0.6, 0.9, 0.5),
        (0.6, 0.9, 0.2),
        (0.7, 0.8, 0.0),
        (0.7, 0.8, 1.0),
        (1.0, 0.0, 0.5),
        (1.0, 0.8, 1.0),
        (0.35, 0.95, 0.65),
    ],
    random_input=random_rates,
    wrong=[
        (lambda se, sp, p: sp, ROW_FOR_COLUMN),
        (lambda se, sp, p: cleared_share(se, sp, 0.5), PREVALENCE_IGNORED),
        (lambda se, sp, p: cleared_share(sp, se, p), RATES_SWAPPED),
        (lambda se, sp, p: 1 - cleared_share(se, sp, p), mistakes.COMPLEMENT),
        (
            lambda se, sp, p: cleared_share(sp, se, 1 - p),
            Mistake(
                Text("Computed the precision of positive results", ko="음성 판정 대신 양성 판정을 봄"),
                Text(
                    "That is the precision, which is about positive results. Which two cells hold the negative results?",
                    ko="그 값은 양성 판정 중 맞은 비율, 곧 정밀도입니다. 음성 판정이 들어 있는 두 칸은 어디입니까?",
                ),
            ),
        ),
        (lambda se, sp, p: sp * (1 - p), mistakes.WRONG_DENOMINATOR),
        (lambda se, sp, p: share(sp * (1 - p), sp * (1 - p)) + (1 - se) * p, mistakes.MISSING_BRACKETS),
        (
            lambda se, sp, p: cleared_share(1 - se, sp, p),
            Mistake(
                Text("Used TP in place of FN", ko="FN 자리에 TP를 씀"),
                Text(
                    "Sensitivity × prevalence is the positives that the test finds. Those that it clears are the rest.",
                    ko="민감도 × 유병률은 검사가 찾아낸 양성입니다. 실제 양성 중 그 나머지가 음성 판정을 받습니다.",
                ),
            ),
        ),
        (
            lambda se, sp, p: cleared_share(se, sp, 1 - p),
            Mistake(
                Text("Used the prevalence as the share of negatives", ko="유병률을 음성의 비율로 씀"),
                Text(
                    "The prevalence is the share of actual positives. The actual negatives are the rest.",
                    ko="유병률은 실제 양성의 비율입니다. 실제 음성의 비율은 1에서 유병률을 뺀 값입니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "Two kinds of people get a negative result. Who are they?",
            ko="음성 판정을 받는 사람은 두 부류입니다. 누구와 누구입니까?",
        ),
        Text(
            "As shares of everyone, TN is specificity × (1 − prevalence). Write FN in the same way.",
            ko="전체를 1로 놓으면 TN은 특이도 × (1 − 유병률)입니다. FN도 같은 식으로 써 보십시오.",
        ),
    ],
)

# %%
def trust_in_negative(sensitivity, specificity, prevalence):
    ### BEGIN SOLUTION
    tn = specificity * (1 - prevalence)
    fn = (1 - sensitivity) * prevalence
    if tn + fn == 0:
        return np.nan
    return tn / (tn + fn)
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** Those who are cleared make up the second column of the matrix: healthy people rightly cleared (TN) and ill people
# missed (FN). Each cell is the size of its row times a rate. Medicine calls TN / (TN + FN) the *negative
# predictive value*. It moves the opposite way from precision: the rarer the disease, the safer a negative
# result.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 음성 판정을 받은 사람은 혼동 행렬의 둘째 열에 있습니다. 실제로 건강한 사람(TN)과 검사가 놓친 환자(FN)입니다. 각 칸은 그 행의 크기에 비율을 곱해 구합니다. 의학에서는 TN / (TN + FN)을 **음성예측도**(negative predictive value)라고 합니다. 정밀도와는 반대로, 병이 드물수록 음성 판정은 더 믿을 만해집니다.

# %% [markdown] tags=["en", "question"]
# ## Read the ROC curve
#
# A scanner looks for cracks in a pipeline's {{ cracked + sound:,}} welds, of which {{ cracked }} are cracked. Of the settings A, B and C,
# the engineers take the one with the fewest false alarms that has a recall of **at least {{ needed:.2f }}**.
#
# What **precision** will they get? The values that you need lie on grid lines. Put the precision in
# `weld_scanner_precision`.

# %% [markdown] tags=["ko", "question"]
# ## ROC 곡선 읽기
#
# 스캐너로 송유관의 용접부 {{ cracked + sound:,}}곳을 검사합니다. 그중 {{ cracked }}곳에 균열이 있습니다. 기술진은 설정 A, B, C 가운데 재현율이 **{{ needed:.2f }} 이상**이면서 거짓양성이 가장 적은 것을 고릅니다.
#
# 그때의 **정밀도**를 구해 `weld_scanner_precision`에 넣으십시오. 그래프에서 읽어야 할 값은 모두 격자선 위에 있습니다.

# %% tags=["numbers"]
cracked, sound, needed = 100, 2000, 0.75
settings = {"A": (0.05, 0.6), "B": (0.1, 0.8), "C": (0.3, 0.9)}  # False positive rate, recall.

# %% tags=["new-numbers"]
cracked, sound = 50 * random.randint(2, 6), 500 * random.randint(2, 6)
across, up = sorted(random.sample(range(1, 6), 3)), sorted(random.sample(range(5, 10), 3))
settings = {name: (x / 10, y / 10) for name, x, y in zip("ABC", across, up)}
needed = random.choice(up) / 10 - 0.05

# %% tags=["key"]
(fpr, recall), chosen = min((point, name) for name, point in settings.items() if point[1] >= needed)
require(round(fpr, 1) == fpr and round(recall, 1) == recall, "the chosen point lies on grid lines")
others = [point for name, point in settings.items() if name != chosen]
tp, fp = round(recall * cracked), round(fpr * sound)
Number(
    id="08.3",
    variable="weld_scanner_precision",
    points=2,
    answer=tp / (tp + fp),
    wrong={
        recall / (recall + fpr): PREVALENCE_IGNORED,
        recall: mistakes.RECALL_FOR_PRECISION,
        1 - fpr: ROW_FOR_COLUMN,
        tp / (tp + fpr * (cracked + sound)): RATE_OF_EVERYONE,
        **{r * cracked / (r * cracked + f * sound): WRONG_POINT for f, r in others},
        fp / (tp + fp): mistakes.COMPLEMENT,
    },
    hints=[
        Text(
            "Precision is on neither axis. Read both rates of the chosen point.",
            ko="정밀도는 어느 축에도 없습니다. 고른 점의 두 비율을 모두 읽으십시오.",
        ),
        Text(
            "Recall is a share of the cracked welds, and the false positive rate a share of the sound ones. Turn both into counts.",
            ko="재현율의 분모는 균열이 있는 용접부, 거짓양성률의 분모는 정상 용접부입니다. 둘 다 개수로 바꾸십시오.",
        ),
    ],
)

# %%
plot_weld_scanner();

# %%
### BEGIN SOLUTION
weld_scanner_precision = {{recall}} * {{cracked}} / ({{recall}} * {{cracked}} + {{fpr}} * {{sound}})
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Of the settings with enough recall, {{ chosen }} lies furthest left. Its recall of {{ recall }} finds {{ tp }} of the {{ cracked }} cracks, and its false positive rate of {{ fpr }} flags {{ fp }} of the {{ sound:,}} sound welds. Precision is {{ tp }}/{{ tp + fp }} = {{ tp / (tp + fp):.3f }}. The point looks better than that, because a ROC curve does not show that there are {{ sound / cracked:.0f }} sound welds for each cracked one.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 재현율이 충분한 설정 가운데 가장 왼쪽에 있는 것은 {{ chosen }}입니다. 재현율이 {{ recall }}이므로 균열 {{ cracked }}곳 중 {{ tp }}곳을 찾고, 거짓양성률이 {{ fpr }}이므로 정상 용접부 {{ sound:,}}곳 중 {{ fp }}곳을 잘못 지목합니다. 정밀도는 {{ tp }}/{{ tp + fp }} = {{ tp / (tp + fp):.3f }}입니다. 그림에서 이보다 좋아 보이는 것은, 정상 용접부가 균열의 {{ sound / cracked:.0f }}배라는 사실이 ROC 곡선에 드러나지 않기 때문입니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# This function should return the ROC AUC by comparing every positive (label 1) with every negative (label 0).
# Yet it gives a perfect 1 to a model that scores all items alike, and to another whose ranking is upside down.
#
# `y_true` and `scores` have the same length, at least 1. A score can be any number, and scores may be tied.
# Repair `auc_from_pairs`. It should still return `float("nan")` if either class is missing. More than one line
# may be wrong.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 아래 함수는 모든 양성(레이블 1)을 모든 음성(레이블 0)과 비교해 ROC AUC를 반환해야 합니다. 그런데 모든 항목에 같은 점수를 주는 모델에도, 순위가 거꾸로인 모델에도 만점인 1을 줍니다.
#
# `y_true`와 `scores`는 길이가 같고 비어 있지 않습니다. 점수는 0과 1 사이가 아닐 수도 있고 동점도 있습니다. `auc_from_pairs` 함수를 고치십시오. 한 클래스가 아예 없을 때는 지금처럼 `float("nan")`을 반환해야 합니다. 틀린 줄이 하나가 아닐 수도 있습니다.


# %% tags=["key"]
Function(
    id="08.4",
    variable="auc_from_pairs",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def auc_from_pairs(y_true, scores):
    positives = [s for y, s in zip(y_true, scores) if y == 1]
    negatives = [s for y, s in zip(y_true, scores) if y == 0]
    if len(positives) == 0 or len(negatives) == 0:
        return float("nan")
    wins = 0
    for p in positives:
        for n in negatives:
            if p >= n:
                wins += 1
    auc = wins / (len(positives) * len(negatives))
    return max(auc, 1 - auc)
""",
    reference=pair_auc(),
    inputs=[
        ([1, 0], [0.9, 0.1]),
        ([1, 0], [0.5, 0.5]),
        ([1, 0], [0.1, 0.9]),
        ([1], [0.5]),
        ([0], [0.5]),
        ([1, 0, 0], [0.6, 0.6, 0.2]),
        *UNUSUAL_RANKINGS,
        ([0, 1, 0, 1, 0], [0.8, 0.7, 0.7, 0.3, 0.1]),
    ],
    random_input=random_scores,
    wrong=[
        (pair_auc(flip=True), FLOOR_AT_CHANCE),
        (pair_auc(tie=1), TIE_NOT_HALF),
        (pair_auc(tie=0), TIE_NOT_HALF),
        (pair_auc(tie=1, flip=True), TIE_NOT_HALF),
        (pair_auc(tie=0, flip=True), TIE_NOT_HALF),
        (pair_auc(out_of=add), mistakes.WRONG_DENOMINATOR),
        (pair_auc(out_of=lambda positives, negatives: 1), mistakes.COUNT_FOR_SHARE),
        (
            lambda y_true, scores: 1 - pair_auc()(y_true, scores),
            mistakes.COMPLEMENT.saying(
                Text(
                    "You counted the pairs in which the negative scores higher. Count those that the positive wins.",
                    ko="음성의 점수가 더 높은 쌍을 세었습니다. 양성의 점수가 더 높은 쌍을 세십시오.",
                )
            ),
        ),
    ],
    hints=[
        Text(
            "What should a model get if it gives every item the same score? And if it ranks them all upside down?",
            ko="모든 항목에 같은 점수를 주는 모델의 ROC AUC는 얼마여야 합니까? 순위를 완전히 거꾸로 매기는 모델은 어떻습니까?",
        ),
        Text(
            "A pair can be won, lost or tied. Then ask whether the last line needs max at all.",
            ko="쌍마다 양성의 점수가 더 높거나, 더 낮거나, 같습니다. 마지막 줄의 max가 꼭 필요한지도 생각해 보십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def auc_from_pairs(y_true, scores):
    positives = [s for y, s in zip(y_true, scores) if y == 1]
    negatives = [s for y, s in zip(y_true, scores) if y == 0]
    if len(positives) == 0 or len(negatives) == 0:
        return float("nan")
    wins = 0
    for p in positives:
        for n in negatives:
            if p > n:
                wins += 1
            elif p == n:
                wins += 0.5
    return wins / (len(positives) * len(negatives))


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** A tie counts as half a win, so a constant score gets 0.5. The `max` assumed that ROC AUC cannot be below 0.5, but 0.5 is only what chance gets. A value near 0 tells you that the labels or the scores are the wrong way round, and the `max` hid that.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 동점인 쌍은 동전 던지기로 순서를 정하는 것과 같으므로 절반으로 칩니다. 그래야 점수가 모두 같은 모델이 0.5를 받습니다. `max`는 0.5가 최솟값이라고 가정한 코드입니다. 0.5는 무작위 수준일 뿐입니다. 0에 가까운 값은 레이블이나 점수가 뒤집혔다는 신호인데, `max` 때문에 이것이 가려졌습니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# A province screens {{ cows:,}} cows for an infection that {{ prevalence:.0%}} of them carry. Every cow that tests positive is tested
# again in a laboratory, which can take **at most {{ capacity:,}}**.
#
# | Test | Sensitivity | Specificity |
# |---|---|---|
# | **a** | {{ row(tests["a"]) }} |
# | **b** | {{ row(tests["b"]) }} |
# | **c** | {{ row(tests["c"]) }} |
# | **d** | {{ row(tests["d"]) }} |
#
# Which test can be expected to find the most infected cows within that limit? Set `herd_screening_test` to its
# letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 어느 지역에서 소 {{ cows:,}}마리에게 감염병 선별 검사를 합니다. 유병률은 {{ prevalence:.0%}}입니다. 양성이 나온 소는 모두 검사소에서 다시 검사하는데, 검사소는 **최대 {{ capacity:,}}마리**까지만 받을 수 있습니다.
#
# | 검사 | 민감도 | 특이도 |
# |---|---|---|
# | **a** | {{ row(tests["a"]) }} |
# | **b** | {{ row(tests["b"]) }} |
# | **c** | {{ row(tests["c"]) }} |
# | **d** | {{ row(tests["d"]) }} |
#
# 이 한도 안에서 감염된 소를 가장 많이 찾을 것으로 기대되는 검사는 어느 것입니까? 기호를 따옴표로 감싸 `herd_screening_test`에 넣으십시오.

# %% tags=["numbers"]
cows, prevalence, capacity = 20_000, 0.01, 500
tests = {"a": (0.99, 0.95), "b": (0.85, 0.99), "c": (0.7, 0.999), "d": (0.92, 0.98)}

# %% tags=["new-numbers"]
cows, prevalence, capacity = 10_000 * random.randint(1, 4), random.choice([0.01, 0.02]), 50 * random.randint(5, 30)
tests = {
    "a": (random.randint(97, 99) / 100, random.randint(93, 96) / 100),
    "b": (random.randint(81, 88) / 100, 0.99),
    "c": (random.randint(65, 75) / 100, 0.999),
    "d": (random.randint(91, 95) / 100, 0.98),
}

# %% tags=["key"]
infected = round(prevalence * cows)
healthy = cows - infected
tp = {name: round(sensitivity * infected) for name, (sensitivity, _) in tests.items()}
fp = {name: round((1 - specificity) * healthy) for name, (_, specificity) in tests.items()}
require(fp["a"] > capacity, "the false positives of test a alone are over the limit")
require(fp["d"] < capacity < tp["d"] + fp["d"], "test d is over the limit only with its true positives")
require(all(tp[name] + fp[name] < capacity for name in "bc") and tp["b"] > tp["c"], "b and c fit, and b finds more")
sums = ", ".join(f"{name}: {tp[name]} + {fp[name]}" for name in tests)
Choice(
    id="08.5",
    variable="herd_screening_test",
    points=2,
    answer="b",
    shuffle=True,
    wrong={
        "a": PREVALENCE_IGNORED.saying(
            Text(
                "That specificity sounds high, but almost every cow is healthy. How many false positives does it make?",
                ko="특이도가 높아 보이지만 소는 거의 다 건강합니다. 거짓양성이 몇 마리나 나옵니까?",
            )
        ),
        "c": Mistake(
            Text("Chose by precision alone", ko="정밀도만 보고 고름"),
            Text(
                "That test stays far below the laboratory's limit. Could another stay within it too, and find more?",
                ko="그 검사를 쓰면 검사소의 한도에 여유가 많이 남습니다. 한도 안에서 더 많이 찾는 검사는 없습니까?",
            ),
        ),
        "d": Mistake(
            Text("Counted only the false positives", ko="거짓양성만 셈"),
            Text(
                "The laboratory cannot tell true positives from false ones in advance. It has to take both.",
                ko="검사소는 참양성과 거짓양성을 미리 가릴 수 없으므로 둘 다 받아야 합니다.",
            ),
        ),
    },
    hints=[
        Text(
            "How many of the cows are infected, and how many are healthy?",
            ko="감염된 소와 건강한 소는 각각 몇 마리입니까?",
        ),
        Text(
            "Work out TP + FP for each test, and strike out those over the limit.",
            ko="검사마다 TP + FP를 구하고, 한도를 넘는 것을 지우십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
herd_screening_test = "b"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** There are {{ infected }} infected cows and {{ healthy:,}} healthy ones. To the nearest cow, TP + FP is {{ sums }}. Only b and c stay within {{ capacity }}, and b finds more. When positives are rare, one percentage point of specificity changes the result for many cows ({{ healthy // 100 }} here), and one of sensitivity for few ({{ infected // 100 }}).

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 감염된 소는 {{ infected }}마리, 건강한 소는 {{ healthy:,}}마리입니다. 검사별 TP + FP는 반올림하면 {{ sums }}입니다. 한도 안에 드는 것은 b와 c뿐이고, 그중 b가 더 많이 찾습니다. 양성이 드물면 특이도의 영향이 훨씬 큽니다. 특이도가 1퍼센트포인트 달라지면 {{ healthy // 100 }}마리의 판정이 바뀌지만, 민감도가 그만큼 달라지면 {{ infected // 100 }}마리만 바뀝니다.
