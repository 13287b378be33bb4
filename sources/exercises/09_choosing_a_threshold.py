# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# Before you choose any threshold below, ask two things: what is the goal, and which data may I look at? An item
# is flagged when its score is at or above the threshold. Question 09.4 uses the lesson's "Going further". The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# *09강과 마찬가지로 선택 과정입니다.*
#
# 임곗값을 고르기 전에는 목표가 무엇인지, 어느 데이터를 보고 골라도 되는지부터 확인하십시오. 아래에서는 점수가 임곗값 이상이면 양성으로 판정합니다. 09.4번은 강의의 '더 알아보기'를 읽고 푸십시오. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.choosing_a_threshold import plot_frost_reliability

# %% tags=["key"]
from collections import Counter
from operator import ge, gt, le
from random import Random
from typing import Any

from course_lib.questions import method_mistakes as method
from course_lib.questions.inputs import Labels, random_labels, random_scores
from course_lib.questions.scores import UNUSUAL_RANKINGS, WRONG_SIDE, Rule, Scores, cells_at

COSTS_SWAPPED = mistakes.FP_FN_SWAPPED.saying(
    Text(
        "The two costs are swapped. The more a miss costs, the lower the threshold should go.",
        ko="두 비용이 서로 바뀌었습니다. 놓치는 비용이 클수록 임곗값은 낮아져야 합니다.",
    )
)
COSTS_IGNORED = Mistake(
    Text("Ignored the costs", ko="비용을 고려하지 않음"),
    Text(
        "That would be right if both errors cost the same. Multiply each kind of error by its cost.",
        ko="FP와 FN의 비용이 같을 때에만 맞는 답입니다. 각각의 개수에 그 비용을 곱하십시오.",
    ),
)
ODDS_FOR_PROBABILITY = Mistake(
    Text("Divided one cost by the other", ko="한 비용을 다른 비용으로 나눔"),
    Text(
        "That is one cost divided by the other. A threshold is a probability: a part divided by the whole.",
        ko="한 비용을 다른 비용으로 나눈 값입니다. 임곗값은 확률이므로 부분을 전체로 나누어야 합니다.",
    ),
)
ASSUMED_CALIBRATION = Mistake(
    Text("Assumed that the scores are calibrated", ko="점수가 보정되어 있다고 가정함"),
    Text(
        "That works only for calibrated scores. Go by what actually happened at each score.",
        ko="보정된 점수에서만 통하는 방법입니다. 점수가 아니라 점수별 실제 양성 비율을 기준으로 삼으십시오.",
    ),
)
WRONG_TIE = Mistake(
    Text("Chose a lower threshold of equal cost", ko="비용이 같은 임곗값 중 낮은 것을 고름"),
    Text(
        "Your threshold has the least cost, but a higher one costs the same.",
        ko="비용은 가장 낮지만, 같은 비용이 나오는 더 높은 임곗값이 있습니다.",
    ),
)
LEAKAGE = Mistake(
    Text("Resampled before splitting", ko="나누기 전에 리샘플링함"),
    Text(
        "The same row is in both parts, so the model would be tested on what it has seen. Split first.",
        ko="같은 행이 양쪽에 들어 있어서, 모델이 이미 본 데이터로 평가하게 됩니다. 먼저 나누십시오.",
    ),
)
TEST_RESAMPLED = Mistake(
    Text("Resampled the test data", ko="테스트 데이터를 리샘플링함"),
    Text(
        "Copies in the test data change its prevalence and inflate precision. Leave it as it is.",
        ko="테스트 데이터에 복제본이 들어가면 실제 양성 비율이 달라져 정밀도가 부풀려집니다. 테스트 데이터는 그대로 두십시오.",
    ),
)
WRONG_SPLIT = Mistake(
    Text("Wrong rows in the training or test data", ko="행을 잘못 나눔"),
    Text(
        "Return row numbers, not labels: first a list of all the even ones, then a list of all the odd ones.",
        ko="레이블이 아니라 행 번호를 반환합니다. 첫째 리스트에는 짝수 번호를, 둘째 리스트에는 홀수 번호를 빠짐없이 담으십시오.",
    ),
)
WRONG_COPIES = Mistake(
    Text("Wrong number of copies", ko="복제한 횟수가 틀림"),
    Text(
        "In the training part, each positive row should appear copies times in all, and each negative row once.",
        ko="훈련 데이터에서 양성 행은 모두 합쳐 copies번, 음성 행은 한 번씩 나와야 합니다.",
    ),
)


def bills(
    y_true: Labels, scores: Scores, fp_cost: int, fn_cost: int, *, rule: Rule = ge
) -> dict[float, int]:
    """The total cost at each distinct score."""
    cells = {cut: cells_at(y_true, scores, cut, rule) for cut in set(scores)}
    return {cut: fp_cost * at.fp + fn_cost * at.fn for cut, at in cells.items()}


def equally_cheap(*given: Any, rule: Rule = ge) -> list[float]:
    costs = bills(*given, rule=rule)
    return [cut for cut, cost in costs.items() if cost == min(costs.values())]


def cheapest(y_true: Labels, scores: Scores, fp_cost: int, fn_cost: int) -> float:
    return max(equally_cheap(y_true, scores, fp_cost, fn_cost))


def random_costs(random: Random) -> tuple[Labels, Scores, int, int]:
    return *random_scores(random), random.randint(1, 6), random.randint(1, 6)


def split_rows(labels: Labels, copies: int) -> tuple[list[int], list[int]]:
    rows = range(len(labels))
    train = [row for row in rows[0::2] for _copy in range(copies if labels[row] else 1)]
    return train, list(rows[1::2])


def review_split(result: Any, labels: Labels, copies: int) -> Mistake | None:
    train, test = (Counter[int](rows) for rows in result)
    wanted_train, wanted_test = map(Counter, split_rows(labels, copies))
    all_copied = Counter({row: copies if label else 1 for row, label in enumerate(labels)})
    if train.keys() & test.keys() and train + test == all_copied:
        return LEAKAGE
    if train.keys() != wanted_train.keys() or test.keys() != wanted_test.keys():
        return WRONG_SPLIT
    if test != wanted_test:
        return TEST_RESAMPLED
    return None if train == wanted_train else WRONG_COPIES


# %% [markdown] tags=["en", "question"]
# ## When to send the crew
#
# A model gives each wind turbine a calibrated probability of having a fault. Sending a crew to a healthy
# turbine wastes {{ fp_cost:,}} euros. Leaving a faulty one alone costs {{ fn_cost:,}} euros. Right decisions cost nothing.
#
# Above what probability is the expected cost lower if you send the crew? Put it in `turbine_threshold`.

# %% [markdown] tags=["ko", "question"]
# ## 정비팀을 언제 보낼까요?
#
# 어느 모델이 풍력 발전기마다 고장 확률을 알려 줍니다. 이 확률은 잘 보정되어 있습니다. 멀쩡한 발전기에 정비팀을 보내면 {{ fp_cost:,}}유로를 낭비하고, 고장 난 발전기를 내버려 두면 {{ fn_cost:,}}유로를 잃습니다. 옳은 결정에는 비용이 들지 않습니다.
#
# 고장 확률이 얼마일 때부터 정비팀을 보내는 쪽의 기대 비용이 더 낮아집니까? 그 확률을 `turbine_threshold`에 넣으십시오.

# %% tags=["numbers"]
fp_cost, fn_cost = 300, 2100

# %% tags=["new-numbers"]
fp_cost = 50 * random.randint(2, 12)
fn_cost = fp_cost * random.choice([3, 4, 6, 7, 9])

# %% tags=["key"]
threshold = fp_cost / (fp_cost + fn_cost)
Number(
    id="09.1",
    variable="turbine_threshold",
    points=1,
    answer=threshold,
    wrong={
        fp_cost / fn_cost: ODDS_FOR_PROBABILITY,
        fn_cost / fp_cost: ODDS_FOR_PROBABILITY,
        1 - threshold: COSTS_SWAPPED,
        0.5: COSTS_IGNORED,
    },
    hints=[
        Text(
            "For a turbine with probability p of a fault, write the expected cost of each decision.",
            ko="고장 확률이 p인 발전기 한 대를 놓고 두 결정의 기대 비용을 각각 써 보십시오.",
        ),
        Text(
            "Sending the crew is wrong with probability 1 − p, and not sending it with probability p. Where do the two cost the same?",
            ko="정비팀을 보내면 1 − p의 확률로, 보내지 않으면 p의 확률로 틀립니다. 두 기대 비용은 p가 얼마일 때 같아집니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
turbine_threshold = {{fp_cost}} / ({{fp_cost}} + {{fn_cost}})
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The expected cost of sending the crew is (1 − p) × {{ fp_cost:,}}, and that of not sending it is p × {{ fn_cost:,}}. They are equal at p = {{ fp_cost:,}}/{{ fp_cost + fn_cost:,}} = {{ threshold:.3g }}. The costs are 1 to {{ fn_cost / fp_cost:g }}, so one fault left alone costs as much as {{ fn_cost / fp_cost:g }} wasted visits. They balance when one turbine in {{ 1 / threshold:g }} is faulty.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 정비팀을 보낼 때의 기대 비용은 (1 − p) × {{ fp_cost:,}}, 보내지 않을 때는 p × {{ fn_cost:,}}입니다. 둘은 p = {{ fp_cost:,}}/{{ fp_cost + fn_cost:,}} = {{ threshold:.3g }}에서 같아집니다. 비용이 1 대 {{ fn_cost / fp_cost:g }}이므로 고장 1대에 정상 {{ fn_cost / fp_cost:g }}대, 곧 {{ 1 / threshold:g }}대 중 1대가 고장일 때가 손익분기점입니다.

# %% [markdown] tags=["en", "question"]
# ## Search for the cheapest threshold
#
# A parcel scanner's scores are not probabilities, so the cost formula does not apply. `y_true` holds 1 for a damaged parcel
# and 0 for a sound one, and `scores` holds their scores, which can be any numbers and may be tied. There is at least one parcel. Both costs are positive
# whole numbers.
#
# Write `cheapest_threshold(y_true, scores, fp_cost, fn_cost)`. Try each value in `scores` as the threshold, and
# no others. Return the one with the least total cost, FP × `fp_cost` + FN × `fn_cost`. If several are equally
# cheap, return the **highest**.

# %% [markdown] tags=["ko", "question"]
# ## 비용이 가장 낮은 임곗값 찾기
#
# 택배 스캐너의 점수는 확률이 아니어서 공식을 쓸 수 없습니다. `y_true`에는 파손된 택배면 1, 아니면 0이 들어 있고 `scores`에는 각각의 점수가 들어 있습니다. 점수는 0과 1 사이가 아닐 수도 있고 동점도 있습니다. 택배는 한 개 이상이고, 두 비용은 모두 양의 정수입니다.
#
# 함수 `cheapest_threshold(y_true, scores, fp_cost, fn_cost)`를 작성하십시오. `scores`에 있는 값만 하나씩 임곗값으로 써 보고, 총비용 FP × `fp_cost` + FN × `fn_cost`가 가장 낮은 임곗값을 반환합니다. 비용이 같은 임곗값이 여럿이면 **가장 높은** 것을 반환합니다.


# %% tags=["key"]
Function(
    id="09.2",
    variable="cheapest_threshold",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=cheapest,
    inputs=[
        ([1, 0], [0.8, 0.3], 1, 1),
        ([1, 1], [0.8, 0.3], 1, 1),
        ([0, 0], [0.8, 0.3], 1, 1),
        ([1, 0, 1], [0.9, 0.6, 0.2], 1, 3),
        ([1, 0, 1], [0.9, 0.6, 0.2], 3, 1),
        ([1, 0, 1], [0.9, 0.6, 0.2], 2, 2),
        ([1, 0, 1], [0.2, 0.6, 0.9], 2, 2),
        *((*ranking, 3, 1) for ranking in UNUSUAL_RANKINGS),
        ([0, 1, 1], [0.43211, 0.43213, 0.43212], 1, 1),
        ([1, 0, 1], [0.2, 0.6, 0.9], 1000, 3000),
        ([1, 1, 0, 0], [0.7, 0.4, 0.4, 0.4], 2, 3),
        ([0, 1, 0, 1, 0, 1, 0], [0.1, 0.35, 0.6, 0.85, 0.2, 0.55, 0.45], 2, 5),
    ],
    random_input=random_costs,
    wrong=[
        (lambda y, s, fp, fn: cheapest(y, s, fn, fp), COSTS_SWAPPED),
        (lambda y, s, fp, fn: cheapest(y, s, 1, 1), COSTS_IGNORED),
        (lambda y, s, fp, fn: fp / (fp + fn), ASSUMED_CALIBRATION),
        (
            lambda y, s, fp, fn: max(equally_cheap(y, s, fp, fn, rule=gt)),
            mistakes.STRICT_THRESHOLD,
        ),
        (lambda y, s, fp, fn: min(equally_cheap(y, s, fp, fn)), WRONG_TIE),
        (lambda y, s, fp, fn: min(equally_cheap(y, s, fp, fn), key=s.index), WRONG_TIE),
        (lambda y, s, fp, fn: min(equally_cheap(y, s, fp, fn), key=s[::-1].index), WRONG_TIE),
        (lambda y, s, fp, fn: max(equally_cheap(y, s, fp, fn, rule=le)), WRONG_SIDE),
        (
            lambda y, s, fp, fn: cheapest(y, s, -fp, -fn),
            Mistake(
                Text("Chose the highest cost", ko="비용이 가장 높은 임곗값을 고름"),
                Text(
                    "That threshold costs the most. Keep a threshold when its cost is lower than the best so far.",
                    ko="비용이 가장 높은 임곗값입니다. 지금까지의 최솟값보다 비용이 낮을 때 답을 바꾸십시오.",
                ),
            ),
        ),
        (
            lambda y, s, fp, fn: min(bills(y, s, fp, fn).values()),
            Mistake(
                Text("Returned the cost instead of the threshold", ko="임곗값 대신 비용을 반환함"),
                Text(
                    "That is the least cost. Return the threshold at which it is reached.",
                    ko="그 값은 최소 비용입니다. 그 비용이 나오는 임곗값을 반환하십시오.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "For one threshold, count FP and FN and work out the total cost. Then loop over the scores.",
            ko="임곗값 하나에서 FP와 FN을 세어 총비용을 구해 보십시오. 그다음 점수마다 같은 계산을 되풀이합니다.",
        ),
        Text(
            "Go from the highest score down, and replace your best only when the cost is strictly lower.",
            ko="가장 높은 점수부터 내려가면서, 비용이 더 작아질 때에만 답을 바꾸십시오. 같을 때는 바꾸지 않습니다.",
        ),
    ],
)

# %%
def cheapest_threshold(y_true, scores, fp_cost, fn_cost):
    ### BEGIN SOLUTION
    damaged, scores = np.array(y_true) == 1, np.array(scores)

    def cost(threshold):
        flagged = scores >= threshold
        return fp_cost * np.sum(flagged & ~damaged) + fn_cost * np.sum(~flagged & damaged)

    return min(sorted(scores, reverse=True), key=cost)
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** The decisions change only when the threshold passes a score, so there is no need to try values in
# between. `min` keeps the first of equally cheap candidates, and the sorting puts the highest first. The search
# uses only the order of the scores, which is why it needs no calibration. In real work, run it on validation
# data, and consider flagging nobody as well, as `threshold_for_cost` does.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 판정은 임곗값이 어떤 점수를 지날 때에만 바뀌므로 점수 사이의 값은 시험할 필요가 없습니다. `min`은 비용이 같은 후보 중 첫 번째를 돌려주는데, 내림차순으로 정렬했으므로 그것이 가장 높은 임곗값입니다. 이 탐색은 점수의 순서만 쓰기 때문에 보정이 필요 없습니다. 실무에서는 검증 데이터로 탐색하고, `threshold_for_cost`처럼 아무것도 양성으로 판정하지 않는 경우까지 따져 봅니다.

# %% [markdown] tags=["en", "question"]
# ## Read the reliability diagram
#
# An orchard runs its frost fans whenever the **real** chance of frost is {{ limit:.0%}} or more. The forecast gives each
# night a score of 0.1, 0.2, and so on up to 0.9. The diagram shows what followed each score over many past
# nights.
#
# What is the lowest score at which the fans should run? Put it in `frost_warning_score`.

# %% [markdown] tags=["ko", "question"]
# ## 보정 곡선 읽기
#
# 어느 과수 농가는 서리가 내릴 **실제** 확률이 {{ limit:.0%}} 이상이면 서리 방지 팬을 가동합니다. 서리 예보는 밤마다 0.1, 0.2, …, 0.9 중 하나의 점수로 나옵니다. 그림은 지난 기록에서 점수별로 실제 서리가 내린 비율입니다.
#
# 예보 점수가 얼마일 때부터 팬을 가동해야 합니까? 그 점수를 `frost_warning_score`에 넣으십시오.

# %% tags=["numbers"]
limit = 0.2
frosty = (0.02, 0.05, 0.08, 0.11, 0.15, 0.2, 0.3, 0.45, 0.65)  # At the scores 0.1, 0.2, … 0.9.

# %% tags=["new-numbers"]
limit, reached, rise = random.choice([0.2, 0.3, 0.4]), random.randint(4, 8), random.uniform(0.08, 0.13)
frosty = tuple(
    round(limit * (tenths / reached) ** 1.6 if tenths < reached else limit + rise * (tenths - reached), 2)
    for tenths in range(1, 10)
)

# %% tags=["key"]
require(limit in frosty[1:-1] and list(frosty) == sorted(set(frosty)), "the curve rises through the limit at a dot")
require(all(real < tenths / 10 for tenths, real in enumerate(frosty, 1)), "the forecast overstates the risk")
step, at_limit = frosty.index(limit) + 1, frosty[round(10 * limit) - 1]
Number(
    id="09.3",
    variable="frost_warning_score",
    points=1,
    answer=step / 10,
    wrong={
        limit: ASSUMED_CALIBRATION,
        at_limit: Mistake(
            Text("Read the axes the wrong way round", ko="두 축을 바꿔 읽음"),
            Text(
                "You started from a score and read off a share. Start from the share that you need.",
                ko="가로축의 점수를 보고 비율을 읽었습니다. 거꾸로, 세로축에서 기준이 되는 비율을 찾아 점수를 읽으십시오.",
            ),
        ),
        (step + 1) / 10: mistakes.STRICT_THRESHOLD.saying(
            Text(
                "A chance exactly equal to the orchard's limit is already enough.",
                ko="확률이 농가의 기준과 정확히 같을 때도 가동합니다.",
            )
        ),
    },
    hints=[
        Text(
            "Which axis shows the real chance of frost?",
            ko="서리가 내릴 실제 확률은 어느 축에 있습니까?",
        ),
        Text(
            "Find the orchard's limit on the vertical axis, go across to the curve, and then down.",
            ko="세로축에서 농가의 기준을 찾아 곡선까지 옆으로 간 다음, 아래로 내려가십시오.",
        ),
    ],
)

# %%
plot_frost_reliability();

# %%
### BEGIN SOLUTION
frost_warning_score = {{step / 10}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The curve lies below the diagonal, so the forecast overstates the risk: only {{ at_limit:.0%}} of the nights scored {{ limit }} had frost. The real chance reaches {{ limit:.0%}} at a score of {{ step / 10 }}. Using the diagram to turn scores into real chances is recalibration by hand.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 곡선이 대각선 아래에 있으므로 이 예보는 위험을 과장합니다. 점수가 {{ limit }}인 밤에 실제로 서리가 내린 비율은 {{ at_limit:.0%}}뿐입니다. 실제 확률이 {{ limit:.0%}}에 이르는 점수는 {{ step / 10 }}입니다. 이렇게 보정 곡선으로 점수를 실제 확률로 바꾸어 읽는 것은 점수를 손으로 다시 보정하는 것과 같습니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A team's model looks superb in testing and fails in use. This is how they prepare its data.
#
# `labels` holds a 0 or 1 for each of at least two rows, and `copies` is at least 1. Rows 0, 2, 4, … are meant
# for training and rows 1, 3, 5, … for testing. Only one of these two parts may be oversampled: decide which.
# In that part, each positive row should appear `copies` times in all. Every other row appears once.
#
# Repair `split_and_oversample` so that it returns two lists of row numbers: training first, then test. The
# order within a list does not matter.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 어느 팀의 모델이 테스트에서는 훌륭했는데 실제로 써 보니 형편없었습니다. 이 팀은 데이터를 아래 코드로 준비했습니다.
#
# `labels`에는 행마다 0 또는 1이 들어 있고 행은 두 개 이상입니다. `copies`는 1 이상입니다. 0, 2, 4, …번 행은 훈련용, 1, 3, 5, …번 행은 테스트용입니다. 둘 중 오버샘플링을 해도 되는 쪽에서는 양성 행이 원본을 포함해 `copies`번씩 나와야 합니다. 그 밖의 행은 모두 한 번씩만 나와야 합니다.
#
# `split_and_oversample` 함수가 훈련용과 테스트용 행 번호 리스트를 이 순서로 반환하도록 고치십시오. 리스트 안의 순서는 상관없습니다.


# %% tags=["key"]
Function(
    id="09.4",
    variable="split_and_oversample",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def split_and_oversample(labels, copies):
    rows = []
    for row in range(len(labels)):
        rows += [row] * (copies if labels[row] == 1 else 1)
    return rows[0::2], rows[1::2]
""",
    reference=split_rows,
    review=review_split,
    inputs=[
        ([0, 0], 2),
        ([1, 0], 2),
        ([0, 1], 2),
        ([1, 1], 1),
        ([0, 0, 1], 3),
        ([1, 0, 0, 1, 1, 0, 0], 4),
    ],
    random_input=lambda random: (random_labels(random)[0], random.randint(1, 5)),
    hints=[
        Text(
            "Try labels [1, 0] with 2 copies. Where does row 0 end up?",
            ko="레이블이 [1, 0]이고 copies가 2일 때를 따라가 보십시오. 0번 행은 어디로 갑니까?",
        ),
        Text(
            "Decide each row's part from its row number first. Make copies only of the training rows.",
            ko="행 번호를 보고 어느 쪽에 넣을지부터 정하십시오. 복제는 훈련용 행만 합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def split_and_oversample(labels, copies):
    train = []
    for row in range(0, len(labels), 2):
        train += [row] * (copies if labels[row] == 1 else 1)
    return train, list(range(1, len(labels), 2))


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The code copied first and split afterwards, so copies of one positive landed on both sides and the
# model was tested on rows that it had memorised. That is called data leakage, and splitting first stops it. Copying only the training
# rows matters too: the test data must keep the real prevalence, or the precision measured on it
# is too high.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 주어진 코드는 복제한 뒤에 나누었습니다. 그래서 같은 양성의 복제본이 양쪽에 들어갔고, 모델이 이미 외운 행으로 성능을 쟀습니다. 먼저 나누면 이런 데이터 누수가 사라집니다. 훈련용 행만 복제하는 것도 중요합니다. 테스트 데이터의 실제 양성 비율이 실제보다 높아지면 정밀도가 부풀려집니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# A forum's filter should catch **at least {{ needed:.0%}}** of abusive posts, with the best precision possible. A
# colleague has already tried four thresholds on both the validation set and the test set.
#
# | Threshold | Validation recall | Validation precision | Test recall | Test precision |
# |---|---|---|---|---|
# | {{ row(table[0], ".2f") }} |
# | {{ row(table[1], ".2f") }} |
# | {{ row(table[2], ".2f") }} |
# | {{ row(table[3], ".2f") }} |
#
# Which of the four do you choose, and what precision do you report for it? Put them in `moderation_decision`,
# as `"threshold"` and `"precision"`.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 어느 게시판의 필터는 악성 게시물을 **{{ needed:.0%}} 이상** 잡아내면서 정밀도는 되도록 높아야 합니다. 동료가 임곗값 네 개를 검증 데이터와 테스트 데이터에 모두 적용해 보았습니다.
#
# | 임곗값 | 검증 재현율 | 검증 정밀도 | 테스트 재현율 | 테스트 정밀도 |
# |---|---|---|---|---|
# | {{ row(table[0], ".2f") }} |
# | {{ row(table[1], ".2f") }} |
# | {{ row(table[2], ".2f") }} |
# | {{ row(table[3], ".2f") }} |
#
# 넷 중 어느 임곗값을 고르고, 정밀도는 얼마라고 보고하겠습니까? `moderation_decision` 딕셔너리의 `"threshold"`와 `"precision"`에 각각 넣으십시오.

# %% tags=["numbers"]
needed = 0.8
table = [  # Threshold; recall and precision on the validation set; the same on the test set.
    (0.2, 0.95, 0.31, 0.96, 0.30),
    (0.3, 0.88, 0.42, 0.90, 0.40),
    (0.4, 0.82, 0.55, 0.86, 0.51),
    (0.5, 0.71, 0.66, 0.81, 0.63),
]

# %% tags=["new-numbers"]
goal, first, lowest = random.choice([70, 75, 80]), random.randint(1, 5), random.randint(20, 45)
needed, table = goal / 100, []
for place, (on_valid, on_test) in enumerate([(14, 15), (8, 10), (2, 5), (-8, 1)]):
    precise = lowest + 11 * place + random.randint(0, 3)
    percents = goal + on_valid + random.randint(0, 2), precise, goal + on_test, precise - random.randint(2, 5)
    table.append(((first + place) / 10, *(percent / 100 for percent in percents)))

# %% tags=["key"]
cuts, valid_recall, valid_precision, test_recall, test_precision = zip(*table)
require(valid_recall[3] < needed <= valid_recall[2], "on the validation set, the third row is the last to meet the goal")
require(valid_precision[2] > max(valid_precision[:2]), "the third row is more precise than those above it")
require(test_recall[3] >= needed, "on the test set, the fourth row meets the goal too")
Numbers(
    id="09.5",
    variable="moderation_decision",
    points=2,
    answer={"threshold": cuts[2], "precision": test_precision[2]},
    wrong=[
        ({"threshold": cuts[3]}, method.TUNED_ON_TEST),
        ({"threshold": cuts[2], "precision": valid_precision[2]}, method.REPORTED_ON_VALIDATION),
        *(
            (
                {"threshold": threshold},
                Mistake(
                    Text("Chose a lower threshold than the recall requires", ko="필요 이상으로 낮은 임곗값을 고름"),
                    Text(
                        "That meets the required recall, but another threshold meets it with better precision.",
                        ko="재현율 조건은 만족하지만, 조건을 만족하면서 정밀도가 더 높은 임곗값이 있습니다.",
                    ),
                ),
            )
            for threshold in cuts[:2]
        ),
    ],
    hints=[
        Text(
            "One set is for choosing and the other for measuring. Which is which?",
            ko="두 데이터 중 하나는 임곗값을 고르는 데, 다른 하나는 성능을 재는 데 씁니다. 고를 때 써도 되는 것은 어느 쪽입니까?",
        ),
        Text(
            "Cover the test columns and choose a row. Then uncover them, and stay in that row.",
            ko="테스트 결과가 적힌 두 열을 가린 채 행을 고르십시오. 그런 다음 그 행의 테스트 결과를 읽습니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
moderation_decision = {"threshold": {{cuts[2]}}, "precision": {{test_precision[2]}}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** On the validation set, {{ cuts[2] }} has the best precision of the thresholds that reach {{ needed:.0%}}. Report its test precision, {{ test_precision[2]:.2f }}, because the {{ valid_precision[2]:.2f }} was used to make the choice. The last row meets the goal only on the test set. If you chose it for that reason, no unused data would be left to tell whether its recall of {{ test_recall[3]:.2f }} was luck.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 검증 데이터에서 재현율이 {{ needed:.0%}} 이상인 임곗값 가운데 정밀도가 가장 높은 것은 {{ cuts[2] }}입니다. 검증 정밀도는 선택에 쓴 값이므로, 보고할 값은 테스트 정밀도인 {{ test_precision[2]:.2f }}입니다. 마지막 행은 테스트 데이터에서만 조건을 만족합니다. 그것을 보고 고르면 그 재현율({{ test_recall[3]:.2f }})이 우연이었는지 확인할 데이터가 남지 않습니다.
