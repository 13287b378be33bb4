# %% [markdown] tags=["en"]
# A precision–recall curve shows how good a ranking is. Here you build the curve from a ranking, read a ranking from its curve, and then evaluate a real model from start to finish. As in the lesson, each distinct score is a threshold, and an item is flagged (predicted positive) when its score is at least that. So items with tied scores are always flagged together. Some plots also add a starting point at recall 0 and precision 1, which no threshold gives. Apart from the tumour data, the settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# 정밀도-재현율 곡선은 점수순으로 늘어놓은 순위 목록(랭킹)을 그림으로 옮긴 것입니다. 순위 목록에서 곡선을 만들어 보고, 거꾸로 곡선에서 순위 목록을 읽어 본 뒤, 실제 모델을 처음부터 끝까지 직접 평가해 봅시다. 06강에서처럼 서로 다른 점수 하나하나를 임곗값으로 삼고, 점수가 임곗값 이상이면 양성으로 판정합니다. 따라서 동점인 항목은 언제나 함께 양성이 됩니다. 그래프에 따라서는 재현율 0, 정밀도 1인 시작점을 덧붙이기도 하는데, 어떤 임곗값으로도 나오지 않는 점입니다. 종양 데이터를 빼면 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.pr_curves import plot_scan_curve

# %% tags=["key"]
import re
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from itertools import combinations
from math import nan
from operator import ge, gt
from random import Random

from course_lib.questions.inputs import Labels
from course_lib.questions.scores import (
    PAST_TARGET,
    UNSORTED,
    UNUSUAL_RANKINGS,
    Point,
    Rule,
    Scores,
    curve,
    negated,
    point_at,
    points_by_item,
    random_ranking,
    with_ties_split,
)

CONVENTION_AS_DATA = Mistake(
    Text("Took the starting point for a measurement", ko="시작점을 측정값으로 봄"),
    Text(
        "No threshold gives recall 0 with precision 1. That point is only a drawing convention.",
        ko="재현율이 0이면서 정밀도가 1인 임곗값은 없습니다. 그 점은 그래프를 그릴 때의 관례일 뿐입니다.",
    ),
)
MISREAD_STEPS = Mistake(
    Text("Misread the curve's steps", ko="곡선의 계단을 잘못 읽음"),
    Text(
        "Only a positive raises the recall, and each adds the same amount, the first one too.",
        ko="재현율은 양성을 만날 때에만 오르고, 첫 번째 양성을 포함해 매번 같은 폭으로 오릅니다.",
    ),
)
SAME_RANKING = Mistake(
    Text("Overlooked that only the ranking counts", ko="순위만 중요하다는 점을 놓침"),
    Text(
        "You left out a change that keeps the items in the same order. Which?",
        ko="항목의 순위를 바꾸지 않는 보기가 더 있습니다. 어느 것일까요?",
    ),
)
CHANCE_IGNORED = Mistake(
    Text("Ignored the chance level", ko="무작위 수준을 고려하지 않음"),
    Text(
        "What precision would picking at random give in that pilot? Compare with that.",
        ko="그 모델의 데이터에서 무작위로 찍으면 정밀도가 얼마일까요? 그 값과 비교하십시오.",
    ),
)


def first_precision(points: list[Point], target: float, reaches: Rule = ge) -> float:
    return next((precision for recall, precision in points if reaches(recall, target)), nan)


def random_target(random: Random) -> tuple[Labels, Scores, float]:
    # Eighths are exact in binary, so no way of comparing with the target meets a rounding error.
    return *random_ranking(random, ties=False), random.randint(1, 8) / 8


# %% [markdown] tags=["en", "question"]
# ## One point by hand
#
# A recipe search scores all {{ len(scores) }} recipes in a small collection.
#
# | Score | {{ row(scores) }} |
# |---|{{ "---|" * len(scores) }}
# | **Relevant?** | {{ row(["no", "yes"][label] for label in relevant) }} |
#
# Build the curve from the highest threshold down, with one point for each distinct score. What are the `"precision"` and `"recall"` of its **third measured point**? Put them in the dictionary `third_curve_point`.

# %% [markdown] tags=["ko", "question"]
# ## 점 하나를 손으로 구하기
#
# 요리법 {{ len(scores) }}개가 등록된 검색 엔진이 있습니다. 검색어를 하나 넣었더니 요리법마다 다음과 같이 점수를 매겼습니다.
#
# | 점수 | {{ row(scores) }} |
# |---|{{ "---|" * len(scores) }}
# | **검색어와 관련** | {{ row(["없음", "있음"][label] for label in relevant) }} |
#
# 가장 높은 점수부터 내려가며 서로 다른 점수마다 점을 하나씩 찍어 곡선을 만듭니다. **세 번째로 찍는 점**의 정밀도(`"precision"`)와 재현율(`"recall"`)은 얼마입니까? `third_curve_point` 딕셔너리에 넣으십시오.

# %% tags=["numbers"]
scores = [0.6, 0.2, 0.9, 0.4, 0.6, 0.8, 0.3, 0.6]
relevant = [0, 1, 1, 0, 1, 1, 0, 0]

# %% tags=["new-numbers"]
levels = sorted(random.sample(range(1, 10), random.randint(6, 7)), reverse=True)
scores = [level / 10 for level in [*levels, levels[2], levels[2]]]
random.shuffle(scores)
relevant = [int(random.random() < 0.15 + 0.7 * score) for score in scores]
require(any(relevant))

# %% tags=["key"]
first, second, cut = sorted(set(scores), reverse=True)[:3]
above = [label for label, score in zip(relevant, scores) if score > cut]
tied = [label for label, score in zip(relevant, scores) if score == cut]
tp, shown, positives = sum(above + tied), len(above + tied), sum(relevant)
require(0 < sum(tied) < len(tied), "both classes are tied at the third score")


def point(hits: int, flagged: int) -> dict[str, float]:
    return {"precision": hits / flagged, "recall": hits / positives}


parts_of_tie = {part for size in range(1, len(tied)) for part in combinations(sorted(tied), size)}
lowest_recall, lowest_precision = curve(relevant, negated(scores))[2]
Numbers(
    id="06.1",
    variable="third_curve_point",
    points=1,
    answer=point(tp, shown),
    wrong=[
        ({"precision": tp / positives, "recall": tp / shown}, mistakes.PRECISION_RECALL_SWAPPED),
        *(
            (point(sum(above) + sum(part), len(above) + len(part)), mistakes.TIES_SPLIT)
            for part in sorted(parts_of_tie)
        ),
        (point(sum(above), len(above)), mistakes.STRICT_THRESHOLD),
        ({"precision": lowest_precision, "recall": lowest_recall}, mistakes.ASCENDING_SORT),
        ({"precision": tp / len(scores)}, mistakes.WRONG_DENOMINATOR),
        ({"recall": tp / len(scores)}, mistakes.WRONG_DENOMINATOR),
        ({"recall": tp / tp}, mistakes.WRONG_DENOMINATOR),
    ],
    hints=[
        Text(
            "Write the distinct scores from high to low. The third is your threshold.",
            ko="서로 다른 점수를 높은 것부터 적어 보십시오. 그중 세 번째가 임곗값입니다.",
        ),
        Text(
            "Every recipe with that score or more is shown. Recall counts the others too.",
            ko="그 점수 이상인 요리법은 모두 검색됩니다. 재현율의 분모에는 검색되지 않은 관련 요리법도 들어갑니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
third_curve_point = {"precision": {{tp}} / {{shown}}, "recall": {{tp}} / {{positives}}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The thresholds are {{ first }}, {{ second }}, {{ cut }} and so on. At {{ cut }}, {{ len(tied) }} tied recipes come in together, so {{ shown }} are shown, of which {{ tp }} are relevant: precision {{ tp }}/{{ shown }}. The collection holds {{ positives }} relevant recipes, so recall is {{ tp }}/{{ positives }}. The third *point* is not the third *recipe*, because no threshold can separate tied scores.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 임곗값은 차례로 {{ first }}, {{ second }}, {{ cut }}입니다. {{ cut }}에서는 동점인 요리법 {{ len(tied) }}개가 한꺼번에 들어와 모두 {{ shown }}개가 검색되고, 그중 {{ tp }}개가 관련 있으므로 정밀도는 {{ tp }}/{{ shown }}입니다. 관련 있는 요리법은 전부 {{ positives }}개이므로 재현율은 {{ tp }}/{{ positives }}입니다. 세 번째 점이 세 번째 요리법을 뜻하지는 않습니다. 어떤 임곗값으로도 동점인 항목을 가를 수는 없기 때문입니다.

# %% [markdown] tags=["en", "question"]
# ## Precision at a required recall
#
# A researcher reads papers from the highest score down, and stops **as soon as her recall is at least `target`**. What share of her reading was relevant?
#
# Write `precision_at_target(y_true, scores, target)`, which returns the precision at that point. `y_true` holds 1 for a relevant paper and 0 for any other, with at least one 1. `scores` is as long as `y_true`, holds any numbers in no particular order, and has **no ties**. `target` is above 0 and at most 1.

# %% [markdown] tags=["ko", "question"]
# ## 목표 재현율에서의 정밀도
#
# 연구자가 점수가 높은 논문부터 차례로 읽다가 **재현율이 `target` 이상이 되는 순간** 멈춥니다. 그때까지 읽은 논문 가운데 관련 논문의 비율은 얼마일까요?
#
# 그 지점의 정밀도를 반환하는 함수 `precision_at_target(y_true, scores, target)`을 작성하십시오. `y_true`에는 관련 논문이면 1, 아니면 0이 들어 있고 1이 적어도 하나 있습니다. `scores`는 `y_true`와 길이가 같고 정렬되어 있지 않습니다. 점수의 범위에는 제한이 없으며 **동점은 없습니다**. `target`은 0보다 크고 1 이하입니다.


# %% tags=["key"]
Function(
    id="06.2",
    variable="precision_at_target",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=lambda y_true, scores, target: first_precision(curve(y_true, scores), target),
    inputs=[
        ([1], [0.9], 0.5),
        ([1, 0], [0.9, 0.4], 0.5),
        ([0, 1], [0.4, 0.9], 0.5),
        ([0, 1], [0.9, 0.4], 0.5),
        ([1, 0, 1], [0.2, 0.5, 0.8], 0.5),
        ([1, 0], [0.9, 0.4], 1.0),
        ([1, 0, 1], [0.2, 0.9, 0.8], 0.5),
        ([1, 1, 0, 0], [0.6, 0.9, 0.1, 0.7], 0.75),
        *((y_true, scores, 0.75) for y_true, scores in UNUSUAL_RANKINGS),
        ([0, 1, 1, 0, 1, 0, 0, 1], [0.35, 0.9, 0.4, 0.7, 0.2, 0.1, 0.6, 0.8], 0.75),
    ],
    random_input=random_target,
    wrong=[
        (lambda t, s, r: first_precision(curve(t, negated(s)), r), mistakes.ASCENDING_SORT),
        (lambda t, s, r: first_precision(curve(t, s)[::-1], r), PAST_TARGET),
        (lambda t, s, r: first_precision(points_by_item(t), r), UNSORTED),
        (
            lambda t, s, r: first_precision(curve(t, s), r, gt),
            mistakes.STRICT_THRESHOLD.saying(
                Text(
                    "A recall exactly equal to the target is enough, but you went past it.",
                    ko="재현율이 목표와 똑같기만 해도 충분한데, 그 지점을 지나쳤습니다.",
                )
            ),
        ),
        (
            lambda t, s, r: first_precision([(x, x) for x, y in curve(t, s)], r),
            mistakes.RECALL_FOR_PRECISION,
        ),
        (
            lambda t, s, r: max(y for x, y in curve(t, s) if x >= r),
            PAST_TARGET,
        ),
    ],
    hints=[
        Text(
            "Walk down the ranking with two running totals: papers read, and relevant ones.",
            ko="읽은 논문의 수와 그중 관련 논문의 수를 세면서 순위를 따라 내려가십시오.",
        ),
        Text(
            "sorted(zip(scores, y_true), reverse=True) keeps each label with its score.",
            ko="sorted(zip(scores, y_true), reverse=True)로 정렬하면 점수와 레이블의 짝이 유지됩니다.",
        ),
        Text(
            "Return as soon as the relevant papers found, over all relevant ones, >= target.",
            ko="찾은 관련 논문 수를 관련 논문 전체의 수로 나눈 값이 target 이상이 되면 바로 반환하십시오.",
        ),
    ],
)

# %%
def precision_at_target(y_true, scores, target):
    ### BEGIN SOLUTION
    ranked = np.array(y_true)[np.argsort(scores)[::-1]]
    found = read = 0
    while found / ranked.sum() < target:
        found += ranked[read]
        read += 1
    return found / read
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** `np.argsort` sorts upwards, so we reverse it, and then walk down with two running totals. `found` is the numerator of both metrics: over all the relevant papers it says when to stop, and over the papers read it gives the answer. The loop always ends, because recall reaches 1 in the end. This is the height of the curve at the recall you need.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** `np.argsort`는 오름차순이므로 뒤집은 다음, 순위를 따라 내려가면서 읽은 논문(`read`)과 그중 관련 논문(`found`)을 셉니다. `found`는 두 지표에 공통인 분자입니다. 관련 논문 전체의 수로 나누면 멈출 때인지 알 수 있고, 읽은 논문의 수로 나누면 답이 됩니다. 끝까지 가면 재현율이 1이 되므로 반복은 반드시 끝납니다. 이 값이 바로 필요한 재현율에서 잰 곡선의 높이입니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# A model ranks some X-ray scans by how likely they are to show a fracture. No scores are tied, so the curve has one dot for each scan.
#
# Put two counts in the dictionary `scan_curve_counts`:
#
# - `"positives"`: how many of the scans show a fracture.
# - `"false_alarms"`: the number of false positives at the **highest** threshold that finds every fracture.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 모델이 X선 사진에 골절일 가능성이 높은 순서로 순위를 매겼습니다. 동점이 없어서 사진 한 장마다 곡선에 점이 하나씩 찍혀 있습니다.
#
# 그래프에서 다음 두 값을 읽어 `scan_curve_counts` 딕셔너리에 넣으십시오.
#
# - `"positives"`: 실제 골절 사진의 수
# - `"false_alarms"`: 골절을 모두 찾아내는 임곗값 가운데 **가장 높은** 임곗값에서의 거짓양성 수

# %% tags=["numbers"]
ranked = [1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0]  # From the highest score down.

# %% tags=["new-numbers"]
middle = [1] * random.randint(2, 4) + [0] * random.randint(3, 7)
ranked = [1, *random.sample(middle, len(middle)), 1] + [0] * random.randint(1, 3)

# %% tags=["key"]
positives, negatives = sum(ranked), ranked.count(0)
flagged = len(ranked) - ranked[::-1].index(1)
require(ranked[0] == 1 and ranked[-1] == 0, "the ranking starts with a fracture and ends without one")
points = [(round(recall, 3), round(precision, 3)) for recall, precision in points_by_item(ranked)]
Numbers(
    id="06.3",
    variable="scan_curve_counts",
    points=2,
    answer={"positives": positives, "false_alarms": flagged - positives},
    wrong=[
        *(({"positives": count}, MISREAD_STEPS) for count in (positives - 1, positives + 1, negatives, len(ranked))),
        ({"false_alarms": negatives}, PAST_TARGET),
        (
            {"false_alarms": flagged},
            Mistake(
                Text("Counted everything flagged as a false alarm", ko="양성 판정 전체를 거짓양성으로 셈"),
                Text(
                    "That is every scan flagged by then. Some of them do show a fracture.",
                    ko="그 수는 그때까지 양성으로 판정한 사진 전체입니다. 그중에는 실제 골절 사진도 있습니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "A positive puts the next dot to the right, a negative straight below.",
            ko="다음 사진이 양성이면 점이 오른쪽에, 음성이면 바로 아래에 찍힙니다.",
        ),
        Text(
            "Recall rises in equal steps. How many does it take to get all the way from zero?",
            ko="재현율은 일정한 폭으로 오릅니다. 0에서 끝까지 가려면 몇 번 올라야 합니까?",
        ),
        Text(
            "Up to the first dot with full recall, each dot is a positive or a negative.",
            ko="재현율이 처음으로 최대가 되는 점까지 세어 보십시오. 점 하나하나가 양성 아니면 음성입니다.",
        ),
    ],
)

# %%
plot_scan_curve();

# %%
### BEGIN SOLUTION
scan_curve_counts = {"positives": {{positives}}, "false_alarms": {{flagged - positives}}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Recall rises in steps of {{ 1 / positives:.2g }}, one for each fracture, so there are {{ positives }}. Every dot straight below another is a negative, and {{ flagged - positives }} of them come before the first dot with recall 1. That dot's height agrees: {{ positives }}/{{ flagged }} = {{ positives / flagged:.2f }}. Any lower dot at recall 1 is a false alarm that a higher threshold avoids.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 재현율은 골절을 한 건 찾을 때마다 {{ 1 / positives:.2g }}씩 오르므로 골절은 모두 {{ positives }}건입니다. 앞 점의 바로 아래에 찍힌 점은 골절이 아닌 사진, 곧 거짓양성입니다. 재현율이 처음 1이 되기 전까지 그런 점은 모두 {{ flagged - positives }}개입니다. 재현율이 처음 1이 되는 점의 높이가 {{ positives }}/{{ flagged }} = {{ positives / flagged:.2f }}인 것과도 맞습니다. 재현율 1에서 더 아래에 있는 점은 굳이 감수할 필요가 없는 거짓양성입니다.

# %% [markdown] tags=["en", "question"]
# ## What moves the curve?
#
# A spam filter's scores lie between 0 and 1. Which of these are **certain to leave the points of its curve exactly as they are**?
#
# - **a.** Squaring every score
# - **b.** Replacing each score with the filter's prediction, 0 or 1
# - **c.** Shuffling the emails, each keeping its label and its score
# - **d.** Rounding every score to one decimal place
# - **e.** Running the filter at a threshold of {{ new_cut }} instead of {{ old_cut }}
#
# Set `same_curve_changes` to a list of all the letters that apply, in the form `["x", "y", ...]`.

# %% [markdown] tags=["ko", "question"]
# ## 곡선이 달라질까요?
#
# 0과 1 사이의 점수를 매기는 스팸 필터가 있습니다. 다음 중 **곡선의 점들이 조금도 달라지지 않는다고 장담할 수 있는** 것은 무엇입니까?
#
# - **a.** 모든 점수를 제곱합니다.
# - **b.** 점수 대신 필터의 예측 레이블(0 또는 1)을 씁니다.
# - **c.** 메일마다 레이블과 점수는 그대로 둔 채 메일의 순서만 섞습니다.
# - **d.** 모든 점수를 소수 첫째 자리까지 반올림합니다.
# - **e.** 필터를 운영할 때 쓰는 임곗값을 {{ old_cut }}에서 {{ new_cut }}까지 올립니다.
#
# 해당하는 기호를 모두 골라 `["x", "y", ...]` 꼴의 리스트로 `same_curve_changes`에 넣으십시오.

# %% tags=["numbers"]
old_cut, new_cut = 0.5, 0.8

# %% tags=["new-numbers"]
old_cut, new_cut = random.randint(2, 5) / 10, random.randint(6, 9) / 10

# %% tags=["key"]
Choices(
    id="06.4",
    variable="same_curve_changes",
    points=1,
    answer="ace",
    shuffle=True,
    wrong={
        "a": SAME_RANKING,
        "b": Mistake(
            Text("Used predicted labels instead of scores", ko="점수 대신 예측 레이블을 씀"),
            Text(
                "Once every score is 0 or 1, how many places are left to cut the ranking?",
                ko="점수가 모두 0 아니면 1이 되면 순위를 자를 수 있는 자리는 몇 군데 남습니까?",
            ),
        ),
        "c": SAME_RANKING,
        "d": Mistake(
            Text("Overlooked new ties", ko="새로 생기는 동점을 놓침"),
            Text(
                "Rounding can give different items the same score. What happens to their dots?",
                ko="반올림하면 서로 다른 항목의 점수가 같아질 수 있습니다. 그러면 곡선 위의 점은 어떻게 될까요?",
            ),
        ),
        "e": Mistake(
            Text("Confused the curve with a point on it", ko="곡선과 그 위의 한 점을 혼동함"),
            Text(
                "The curve already shows every threshold. What does choosing one change?",
                ko="곡선에는 이미 모든 임곗값이 들어 있습니다. 그중 하나를 고르면 무엇이 달라질까요?",
            ),
        ),
    },
    hints=[
        Text(
            "Think of how the curve is built. Where do the values of the scores come in?",
            ko="곡선을 만드는 과정을 떠올려 보십시오. 점수의 값 자체는 어디에 쓰입니까?",
        ),
        Text(
            "For each change, ask whether it alters the order of the items or creates ties.",
            ko="보기마다 항목의 순위가 바뀌는지, 없던 동점이 생기는지 따져 보십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
same_curve_changes = ["a", "c", "e"]
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The curve depends only on the ranking, ties included. Squaring keeps the order of scores that are not negative (a), and the order of the rows never mattered (c). A threshold picks a point on the curve and leaves the curve alone (e). Rounding can tie scores that differed, which removes points (d), and hard labels do the same in the extreme (b).

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 곡선은 동점 여부까지 포함한 순위만으로 정해집니다. 음수가 아닌 점수는 제곱해도 순서가 그대로이고(a), 행의 순서는 애초에 상관이 없습니다(c). 임곗값은 곡선 위의 한 점을 고를 뿐 곡선을 바꾸지 않습니다(e). 반면 반올림하면 서로 달랐던 점수가 동점이 되어 점이 사라질 수 있고(d), 예측 레이블은 그 극단적인 경우입니다(b).

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A model rates how likely each shop review is to be fake. Its ratings are coarse, so many are tied. A colleague's code draws a curve that is worse than chance, with far more points than there are ratings.
#
# Repair `review_curve_points` so that it returns a list of `(recall, precision)` pairs: **one for each distinct score, from the highest score down**, with no added starting point. `y_true` holds 1 for a fake review and 0 for any other, with at least one 1, and `scores` is as long as `y_true`. A score can be any number, whole or not. There is more than one bug.
#
# In the given code, `zip` pairs each score with its label, `sorted` orders the pairs, and `enumerate(..., start=1)` counts them from 1. You may also throw the code away and write your own.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 모델이 쇼핑몰 후기마다 가짜일 가능성을 점수로 매깁니다. 나올 수 있는 점수가 몇 가지 안 되어 동점이 흔합니다. 그런데 동료의 코드로 그린 곡선은 무작위 수준보다도 낮고, 점의 개수도 점수의 가짓수보다 훨씬 많습니다.
#
# `review_curve_points` 함수가 `(recall, precision)` 쌍의 리스트를 반환하도록 고치십시오. **서로 다른 점수마다 한 쌍씩, 높은 점수부터** 담고 시작점은 따로 덧붙이지 않습니다. `y_true`에는 가짜 후기이면 1, 아니면 0이 들어 있고 1이 적어도 하나 있습니다. `scores`의 길이는 `y_true`와 같고, 점수는 정수가 아닐 수도 있습니다. 버그는 하나가 아닙니다.
#
# 주어진 코드에서 `zip`은 점수와 레이블을 짝짓고, `sorted`는 그 쌍을 정렬하며, `enumerate(..., start=1)`은 쌍에 1부터 번호를 붙입니다. 코드를 지우고 처음부터 새로 써도 됩니다.


# %% tags=["key"]
Function(
    id="06.5",
    variable="review_curve_points",
    points=3,
    before={2: {"arrays_suffice": True}},
    starter="""
def review_curve_points(y_true, scores):
    ranked = sorted(zip(scores, y_true))
    points = []
    found = 0
    for flagged, (score, label) in enumerate(ranked, start=1):
        found += label
        points.append((found / sum(y_true), found / flagged))
    return points
""",
    reference=lambda y_true, scores: curve(y_true, scores),
    inputs=[
        ([1], [5]),
        ([1, 0], [5, 2]),
        ([0, 1], [5, 2]),
        ([1, 0], [3, 3]),
        ([0, 1, 1], [1, 4, 4]),
        ([1, 0, 1], [5, 2, 2]),
        ([0, 1, 0, 1], [4, 4, 1, 2]),
        ([1, 0], [0.7, 0.2]),
        *UNUSUAL_RANKINGS,
        ([0, 1, 1, 0, 1, 0, 0, 1], [3, 5, 3, 4, 2, 1, 3, 5]),
    ],
    random_input=random_ranking,
    wrong=[
        *with_ties_split(points_by_item, mistakes.TIES_SPLIT),
        *with_ties_split(points_by_item, mistakes.ASCENDING_SORT, ascending=True),
        (lambda t, s: curve(t, negated(s)), mistakes.ASCENDING_SORT),
        (
            lambda t, s: curve(t, s)[::-1],
            mistakes.ASCENDING_SORT.saying(
                Text(
                    "The points are right but reversed. Start from the highest threshold.",
                    ko="점은 맞지만 순서가 거꾸로입니다. 가장 높은 임곗값부터 시작하십시오.",
                )
            ),
        ),
        (lambda t, s: curve(t, s, gt), mistakes.STRICT_THRESHOLD),
        (lambda t, s: [(p, r) for r, p in curve(t, s)], mistakes.PRECISION_RECALL_SWAPPED),
        (lambda t, s: [(0.0, 1.0), *curve(t, s)], CONVENTION_AS_DATA),
        (
            lambda t, s: [point_at(t, s, cut) for cut in sorted(s, reverse=True)],
            mistakes.TIES_SPLIT.saying(
                Text(
                    "Tied items repeat the same point. Use each distinct score only once.",
                    ko="동점인 항목마다 같은 점이 되풀이됩니다. 같은 점수는 한 번만 쓰십시오.",
                )
            ),
        ),
    ],
    hints=[
        Text(
            "Print ranked for a small example. Which review comes first?",
            ko="작은 예를 만들어 ranked를 출력해 보십시오. 어느 후기가 맨 앞에 옵니까?",
        ),
        Text(
            "Try two reviews with the same score. How many points should there be?",
            ko="점수가 같은 후기 두 개를 넣어 보십시오. 점이 몇 개 나와야 할까요?",
        ),
        Text(
            "Loop over sorted(set(scores), reverse=True), and at each threshold take the labels whose score is at least that.",
            ko="sorted(set(scores), reverse=True)의 값을 차례로 임곗값으로 삼아, 점수가 그 이상인 후기의 레이블을 모으십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def review_curve_points(y_true, scores):
    points = []
    for threshold in sorted(set(scores), reverse=True):
        flagged = [label for label, score in zip(y_true, scores) if score >= threshold]
        points.append((sum(flagged) / sum(y_true), sum(flagged) / len(flagged)))
    return points


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** `sorted` goes upwards, so the code flagged the least suspicious reviews first. Adding `reverse=True` is not enough, though. The pairs are then sorted by label within a tie, which puts the fakes first: the true labels would decide the ranking. So we loop over the distinct scores instead of the reviews, and `>=` flags a whole tie at once.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** `sorted`는 오름차순이어서, 주어진 코드는 가장 덜 의심스러운 후기부터 가짜로 판정했습니다. 하지만 `reverse=True`만 붙여서는 부족합니다. 동점끼리는 레이블순으로 정렬되어 가짜 후기가 앞에 오므로, 정답을 엿보고 그린 곡선이 됩니다. 그래서 후기가 아니라 서로 다른 점수를 하나씩 돌면서 점을 구합니다. `>=`로 비교하면 동점인 후기가 한꺼번에 들어옵니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# A bank ran four pilots, each with its own fraud model on its own kind of payment. It will keep only a model that is **clearly better than picking payments at random**.
#
# | Pilot | Share of fraud | Highest precision on its plot | Precision at recall 0.25 | At recall 0.50 | At recall 0.75 |
# |---|---|---|---|---|---|
# | **a** | {{ row(pilots["a"], ".2f") }} |
# | **b** | {{ flat:.2f }} | 1, at recall 0 | {{ row([flat] * 3, ".2f") }} |
# | **c** | {{ row(pilots["c"], ".2f") }} |
# | **d** | {{ row(pilots["d"], ".2f") }} |
#
# Which one does it keep? Set `fraud_pilot_to_keep` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 은행에서 결제 유형 네 가지에 서로 다른 사기 탐지 모델을 하나씩 시범 운영했습니다. **무작위로 찍는 것보다 확실히 나은** 모델만 계속 쓰려고 합니다.
#
# | 모델 | 사기 비율 | 그래프의 최고 정밀도 | 정밀도(재현율 0.25) | 정밀도(재현율 0.50) | 정밀도(재현율 0.75) |
# |---|---|---|---|---|---|
# | **a** | {{ row(pilots["a"], ".2f") }} |
# | **b** | {{ flat:.2f }} | 1 (재현율 0에서) | {{ row([flat] * 3, ".2f") }} |
# | **c** | {{ row(pilots["c"], ".2f") }} |
# | **d** | {{ row(pilots["d"], ".2f") }} |
#
# 계속 쓸 모델은 어느 것입니까? 기호를 따옴표로 감싸 `fraud_pilot_to_keep`에 넣으십시오.

# %% tags=["numbers"]
# The share of fraud, the highest precision, and the precisions at the three recalls.
pilots = {
    "a": (0.40, 0.45, 0.41, 0.40, 0.40),
    "c": (0.70, 0.70, 0.62, 0.65, 0.68),
    "d": (0.01, 0.38, 0.30, 0.22, 0.12),
}
flat = 0.05  # Pilot b's share of fraud, and all its precisions.

# %% tags=["new-numbers"]
middling, common, top = random.randint(35, 50), random.randint(60, 80), random.randint(28, 38)
percents = {
    "a": (middling, middling + 5, middling + 1, middling, middling),
    "c": (common, common, common - 8, common - 5, common - 2),
    "d": (random.randint(1, 2), top, top - 6, top - 13, top - random.randint(17, 20)),
}
pilots = {key: [percent / 100 for percent in each] for key, each in percents.items()}
flat = random.randint(4, 12) / 100

# %% tags=["key"]
lift = {key: [precision / each[0] for precision in each[2:]] for key, each in pilots.items()}
best = max(lift, key=lambda key: min(lift[key]))
require(min(lift[best]) >= 2, "one model is clearly better than chance")
require(all(max(lift[key]) < 1.1 for key in lift if key != best), "the others are not")
Choice(
    id="06.6",
    variable="fraud_pilot_to_keep",
    points=1,
    answer=best,
    shuffle=True,
    wrong={
        "b": CONVENTION_AS_DATA,
        **{key: CHANCE_IGNORED for key in pilots if key != best},
    },
    hints=[
        Text(
            "Picking at random also has a precision–recall curve. At what height does it run?",
            ko="무작위로 찍을 때에도 정밀도-재현율 곡선이 생깁니다. 그 높이는 얼마입니까?",
        ),
        Text(
            "Divide each precision by the share of fraud in the same row.",
            ko="각 정밀도를 같은 행의 사기 비율로 나누어 보십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
fraud_pilot_to_keep = "{{best}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Picking at random gives a precision equal to the share of fraud, which is different in every row. Model {{ best }} is {{ min(lift[best]):.0f }} to {{ max(lift[best]):.0f }} times as precise as that. The others are about as precise as chance or less, however high their numbers look. The perfect precision on b's plot says nothing: the point at recall 0 is a convention, which some plots add even for a useless model.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 무작위로 찍을 때의 정밀도는 사기 비율과 같으므로, 넘어야 할 기준이 모델마다 다릅니다. {{ best }}의 정밀도는 무작위 수준의 {{ min(lift[best]):.0f }}배에서 {{ max(lift[best]):.0f }}배에 이릅니다. 나머지 모델은 수치가 높아 보여도 무작위 수준과 비슷하거나 그보다 낮습니다. b의 그래프에 찍힌 정밀도 1에는 아무 정보가 없습니다. 재현율 0의 점은 관례로 찍는 것이어서 쓸모없는 모델에도 붙을 수 있습니다.

# %% [markdown] tags=["en", "question"]
# ## The whole job
#
# Evaluate a real model from start to finish, with scikit-learn and matplotlib. Write the imports yourself. The data, from `sklearn.datasets.load_breast_cancer`, are measurements of 569 breast tumours by Wolberg, Street and Mangasarian.
#
# 1. Load the data, and keep only its **first two columns**, `X[:, :2]`. Make **malignant** the positive class, with the label 1. Mind that scikit-learn codes it as 0.
# 2. Hold out {{ test_share:.0%}} of the tumours, chosen at random, as a test set: give `train_test_split` the argument `test_size={{ test_share }}`. Fix `random_state`, so that every run gives the same result.
# 3. On the other tumours, fit `LogisticRegression()` with its default settings, with or without a scaler. Also fit the baseline `DummyClassifier()`, which always predicts the commonest class.
# 4. Score each test tumour with the model's probability that it is malignant.
# 5. Flag the test tumours whose score is at least **{{ threshold }}**, and measure the precision and the recall.
# 6. Plot the precision–recall curve on the test set. Label both axes, and add a flat line at the chance level with `ax.axhline(height)`.
#
# Then fill in the dictionary `tumour_evaluation`:
#
# | Key | Value |
# |---|---|
# | `"X_test"`, `"y_test"` | the test rows, unscaled, and their labels |
# | `"scores"` | the scores of step 4 |
# | `"dummy_accuracy"` | the dummy's accuracy on the test set |
# | `"precision"`, `"recall"` | the results of step 5 |
# | `"ax"` | the axes that you drew on, as in `fig, ax = plt.subplots()` |

# %% [markdown] tags=["ko", "question"]
# ## 처음부터 끝까지 직접 평가하기
#
# scikit-learn과 matplotlib으로 실제 모델을 처음부터 끝까지 평가해 봅시다. import 문도 직접 작성하십시오. 데이터는 Wolberg, Street, Mangasarian이 만든 유방 종양 569건의 측정값으로, `sklearn.datasets.load_breast_cancer`로 불러옵니다.
#
# 1. 데이터를 불러와 **처음 두 열**(`X[:, :2]`)만 남깁니다. **악성**을 양성 클래스(레이블 1)로 놓으십시오. scikit-learn에서는 악성이 0이므로 주의해야 합니다. 양성 클래스와 헷갈리지 않도록, 악성이 아닌 종양은 비악성이라고 부르겠습니다.
# 2. 종양의 {{ test_share:.0%}}를 무작위로 골라 테스트 데이터로 떼어 둡니다. `train_test_split`에 `test_size={{ test_share }}` 인자를 넘기면 됩니다. 실행할 때마다 결과가 같도록 `random_state`를 고정하십시오.
# 3. 나머지 데이터로 `LogisticRegression()`을 기본 설정 그대로 훈련합니다. 표준화는 해도 되고 하지 않아도 됩니다. 항상 가장 흔한 클래스로 예측하는 기준 모델 `DummyClassifier()`도 훈련합니다.
# 4. 테스트 데이터의 종양마다 악성일 확률을 모델로 추정해 점수로 삼습니다.
# 5. 점수가 **{{ threshold }} 이상**인 종양을 악성으로 판정하고 정밀도와 재현율을 구합니다.
# 6. 테스트 데이터의 정밀도-재현율 곡선을 그립니다. 두 축에 이름을 붙이고, `ax.axhline(높이)`로 무작위 수준을 나타내는 수평선을 그으십시오.
#
# 결과를 `tumour_evaluation` 딕셔너리에 넣으십시오.
#
# | 키 | 값 |
# |---|---|
# | `"X_test"`, `"y_test"` | 표준화하기 전의 테스트 데이터와 그 레이블 |
# | `"scores"` | 4단계의 점수 |
# | `"dummy_accuracy"` | 테스트 데이터에서 구한 기준 모델의 정확도 |
# | `"precision"`, `"recall"` | 5단계의 결과 |
# | `"ax"` | 곡선을 그린 Axes. `fig, ax = plt.subplots()`의 `ax`입니다. |

# %% tags=["numbers"]
test_share, threshold = 0.3, 0.25

# %% tags=["new-numbers"]
test_share, threshold = random.choice([0.25, 0.3, 0.35]), random.choice([0.15, 0.2, 0.25, 0.3, 0.75, 0.8])

# %% tags=["key"]
import numpy as np

from course_lib.questions.comparing import matches, same_by_hand

REFIT_TOLERANCE = 0.006  # In a score. It allows for rounding and the solver's own tolerance.
RECALL_LABEL = r"^r$|\brec|sensitivity|\btpr\b|true.positive.rate|재현|리콜|민감도"
PRECISION_LABEL = r"^p$|\bp(re|er|ri)[cs][ie](?!nt)|\bppv\b|positive.predictive|정밀|프리시전|양성.?예측"

OTHER_ROWS = Mistake(
    Text("X_test is not a set of rows of the data", ko="X_test가 원래 데이터의 행이 아님"),
    Text(
        "Give the two columns of the test rows as the split returned them, before any scaling.",
        ko="데이터를 나눈 직후의 테스트 데이터 두 열을, 표준화하지 않은 채로 넣으십시오.",
    ),
)
NOT_HELD_OUT = Mistake(
    Text("Test set of the wrong size", ko="테스트 데이터의 크기가 틀림"),
    Text(
        f"X_test should hold {test_share:.0%} of the 569 tumours. Give train_test_split test_size={test_share}.",
        ko=f"X_test에는 종양 569건의 {test_share:.0%}가 들어 있어야 합니다. train_test_split에 test_size={test_share} 인자를 넘기십시오.",
    ),
)
NOT_SHUFFLED = Mistake(
    Text("Test rows not chosen at random", ko="테스트 데이터를 무작위로 고르지 않음"),
    Text(
        "Your test rows are one block of the file, and the order of a file is seldom random. train_test_split shuffles the rows first.",
        ko="파일에서 연속된 행을 그대로 떼어 냈습니다. 파일의 행 순서는 무작위가 아닌 경우가 많습니다. train_test_split은 행을 먼저 섞어 줍니다.",
    ),
)
NOT_FROM_TRAINING_ROWS = Mistake(
    Text("Scores cannot be reproduced from the training rows", ko="훈련 데이터로 점수를 재현할 수 없음"),
    Text(
        "A logistic regression fitted on all the other rows gives other scores. Keep the default settings, fit on exactly the training rows, and transform the test rows with the same fitted scaler, if you use one.",
        ko="나머지 행 전체로 훈련한 로지스틱 회귀 모델과 점수가 다릅니다. 기본 설정 그대로 훈련 데이터만 넣어 훈련하십시오. 표준화한다면 테스트 데이터도 훈련 데이터에 맞춘 스케일러로 변환해야 합니다.",
    ),
)
BENIGN_POSITIVE = Mistake(
    Text("Took benign as the positive class", ko="비악성을 양성으로 놓음"),
    Text(
        "In scikit-learn's data, 0 means malignant. Make labels in which malignant is 1, before you split.",
        ko="scikit-learn의 데이터에서는 0이 악성입니다. 데이터를 나누기 전에 악성이 1인 레이블을 만드십시오.",
    ),
)
OTHER_LABELS = Mistake(
    Text("Labels or scores do not belong to the test rows", ko="레이블이나 점수가 테스트 데이터와 맞지 않음"),
    Text(
        "Give one label and one score for each row of X_test, in its order. predict_proba returns two columns, and you need one.",
        ko="X_test의 행마다 레이블과 점수를 하나씩, 같은 순서로 넣으십시오. predict_proba가 반환하는 두 열 가운데 하나만 필요합니다.",
    ),
)
NOT_PROBABILITIES = Mistake(
    Text("Scores are not probabilities", ko="점수가 확률이 아님"),
    Text(
        "Take the scores from predict_proba. predict gives only 0 and 1, which is one point and no curve.",
        ko="점수는 predict_proba로 구하십시오. predict는 0과 1만 반환하므로 곡선이 아니라 점 하나만 나옵니다.",
    ),
)
OTHER_COLUMN = Mistake(
    Text("Took the probability of the negative class", ko="음성 클래스의 확률을 씀"),
    Text(
        "Your scores are high for benign tumours. Which column of predict_proba belongs to the label 1?",
        ko="비악성 종양의 점수가 높게 나왔습니다. predict_proba에서 레이블 1에 해당하는 열은 어느 것입니까?",
    ),
)
FITTED_ON_TEST = Mistake(
    Text("Fitted the model on the test data", ko="테스트 데이터로 모델을 훈련함"),
    Text(
        "These scores come from a model that has seen the test rows. Give fit the training rows only.",
        ko="테스트 데이터를 이미 본 모델의 점수입니다. fit에는 훈련 데이터만 넣으십시오.",
    ),
)
OTHER_MODEL = Mistake(
    Text("Scores are not those of the model asked for", ko="문제에서 요구한 모델의 점수가 아님"),
    Text(
        "These are not the scores of a logistic regression on exactly those two columns. Check the kind of model and the columns that it is given.",
        ko="처음 두 열만으로 훈련한 로지스틱 회귀 모델의 점수가 아닙니다. 모델의 종류와 모델에 넣은 열을 확인하십시오.",
    ),
)
OTHER_BASELINE = Mistake(
    Text("Wrong accuracy for the dummy baseline", ko="기준 모델의 정확도가 틀림"),
    Text(
        "The dummy always predicts the commonest class of the training rows. Score it on the test rows.",
        ko="기준 모델은 언제나 훈련 데이터에서 가장 흔한 클래스로 예측합니다. 그 정확도를 테스트 데이터에서 구하십시오.",
    ),
)
DEFAULT_THRESHOLD = Mistake(
    Text("Used the default threshold", ko="기본 임곗값을 사용함"),
    Text(
        "predict flags at 0.5. Compare the scores with the threshold that you are given.",
        ko="predict는 0.5를 기준으로 판정합니다. 점수를 문제에서 주어진 임곗값과 직접 비교하십시오.",
    ),
)
OTHER_RATES = Mistake(
    Text("Precision or recall does not follow from the scores", ko="정밀도나 재현율이 점수와 맞지 않음"),
    Text(
        "Flag the test rows whose score reaches the threshold, and compare those flags with y_test.",
        ko="점수가 임곗값 이상인 테스트 데이터를 양성으로 판정하고, 그 판정을 y_test와 비교하십시오.",
    ),
)
NO_PLOT = Mistake(
    Text("Handed in no plot", ko="그래프가 비어 있음"),
    Text(
        "Give the axes that you drew on. After plt.show(), plt.gca() makes new, empty ones, so start with fig, ax = plt.subplots().",
        ko="곡선을 그린 Axes를 넣으십시오. plt.show() 뒤에 plt.gca()를 부르면 빈 Axes가 새로 생기므로, fig, ax = plt.subplots()로 시작하는 것이 좋습니다.",
    ),
)
AXES_SWAPPED = Mistake(
    Text("Swapped the axes of the plot", ko="그래프의 두 축을 뒤바꿈"),
    Text(
        "Recall goes along the bottom and precision up the side. precision_recall_curve returns precision first.",
        ko="가로축이 재현율, 세로축이 정밀도입니다. precision_recall_curve는 정밀도를 먼저 반환합니다.",
    ),
)
OTHER_CURVE = Mistake(
    Text("The plot does not show the curve of the scores", ko="그래프의 곡선이 점수와 맞지 않음"),
    Text(
        "Draw the precision–recall curve from y_test and the scores, not from the flags or the training rows.",
        ko="정밀도-재현율 곡선은 판정 결과나 훈련 데이터가 아니라 y_test와 점수로 그려야 합니다.",
    ),
)
NO_CHANCE_LINE = Mistake(
    Text("The plot lacks the chance level", ko="그래프에 무작위 수준이 없음"),
    Text(
        "Add a flat line at the share of malignant tumours among the test rows.",
        ko="높이가 테스트 데이터의 악성 비율과 같은 수평선을 그으십시오.",
    ),
)
NO_AXIS_LABELS = Mistake(
    Text("Axis labels are missing or wrong", ko="축 이름이 없거나 틀림"),
    Text(
        "Label the bottom axis as recall and the side axis as precision.",
        ko="가로축에는 재현율, 세로축에는 정밀도라고 이름을 붙이십시오.",
    ),
)


@cache
def tumours() -> tuple[np.ndarray, np.ndarray]:
    """Read from scikit-learn's file: importing it would cost every grading run a second."""
    file = Path(find_spec("sklearn").origin).parent / "datasets" / "data" / "breast_cancer.csv"
    table = np.loadtxt(file, delimiter=",", skiprows=1)
    return table[:, :2], 1 - table[:, -1].astype(int)


def fit_log_odds(x: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Return the coefficients of the logistic function of `x` that is closest to `scores`."""
    scores = scores.clip(1e-9, 1 - 1e-9)
    slopes = scores * (1 - scores)  # As weights, they make the rounding of a score harmless.
    return np.linalg.lstsq(x * slopes[:, None], np.log(scores / (1 - scores)) * slopes)[0]


def predict_logistic(x: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(x @ coefficients / 2)) / 2


def measure_refit_change(x: np.ndarray, coefficients: np.ndarray, rows: np.ndarray) -> float:
    """Return how far the scores move if the model is refitted on `rows`, by one Newton step.

    It is about 0 if the model was fitted on those rows. The result is the minimum over the usual
    scalers, both class weightings and every strength of the L2 penalty.
    """
    features, labels = (array[rows] for array in tumours())
    scores = predict_logistic(x, coefficients)
    slopes = scores * (1 - scores)
    quartile_range = np.subtract(*np.percentile(features, [75, 25], axis=0))
    scales = [np.ones(2), features.std(axis=0), np.ptp(features, axis=0), features.max(axis=0), quartile_range]
    changes = []
    for weights in (np.ones(len(rows)), len(rows) / (2 * np.bincount(labels)[labels])):
        gradient = x[rows].T @ (weights * (scores[rows] - labels))
        hessian = (x[rows].T * weights * slopes[rows]) @ x[rows]
        for scale in scales:
            penalty = np.diag([*scale**2, 0])  # The intercept has none.
            direction = penalty @ coefficients
            projection = np.linalg.lstsq(hessian, direction)[0]
            strength = max(0, -(projection @ gradient) / (projection @ direction))
            step = np.linalg.lstsq(hessian + strength * penalty, gradient + strength * direction)[0]
            changes.append(np.abs(slopes * (x @ step)).max())
    return min(changes)


def review_split(given: dict, any_settings: bool = False) -> Mistake | None:
    features, labels = tumours()
    x_test = np.array(given["x_test"], float)
    if x_test.ndim != 2 or x_test.shape[1] != 2:
        return OTHER_ROWS
    if abs(len(x_test) / len(labels) - test_share) > 0.02:
        return NOT_HELD_OUT
    distances = np.abs(x_test[:, None] - features).max(axis=2)
    rows = distances.argmin(axis=1)
    if not distances.min(axis=1).max() < 1e-3 or len(set(rows)) < len(rows):
        return OTHER_ROWS
    if np.ptp(rows) < len(rows):
        return NOT_SHUFFLED
    if matches(given["y_test"], (1 - labels[rows]).tolist()):
        return BENIGN_POSITIVE
    scores = np.array(given["scores"], float).squeeze()
    if not matches(given["y_test"], labels[rows].tolist()) or scores.shape != rows.shape:
        return OTHER_LABELS
    return review_scores(scores, rows, any_settings) or review_rates(given, labels[rows].tolist(), scores.tolist())


def review_scores(scores: np.ndarray, test_rows: np.ndarray, any_settings: bool) -> Mistake | None:
    """Recover the model from its scores, and find the rows that it was fitted on."""
    if not 0 <= scores.min() <= scores.max() <= 1 or set(scores) <= {0, 1}:
        return NOT_PROBABILITIES
    features = tumours()[0]
    x = np.column_stack([features, np.ones(len(features))])
    coefficients = fit_log_odds(x[test_rows], scores)
    is_logistic = np.abs(predict_logistic(x[test_rows], coefficients) - scores).max() < 0.01
    if not is_logistic or np.abs(coefficients[:2]).min() < 1e-3:
        return OTHER_MODEL
    if coefficients[0] < 0:
        return OTHER_COLUMN
    all_rows = np.arange(len(features))
    candidates = np.setdiff1d(all_rows, test_rows), all_rows, test_rows
    on_training, *on_test = (measure_refit_change(x, coefficients, rows) for rows in candidates)
    if on_training < REFIT_TOLERANCE and on_training < 10 * min(on_test):
        return None
    if min(on_test) < min(on_training / 3, REFIT_TOLERANCE):
        return FITTED_ON_TEST
    return None if any_settings else NOT_FROM_TRAINING_ROWS


def review_rates(given: dict, y_test: Labels, scores: Scores) -> Mistake | None:
    if not matches(given["dummy_accuracy"], y_test.count(0) / len(y_test), same_by_hand):
        return OTHER_BASELINE
    rates = [given["recall"], given["precision"]]
    recall, precision = point_at(y_test, scores, threshold)
    for expected, mistake in [
        ([recall, precision], review_plot(given["ax"], y_test, scores)),
        ([precision, recall], mistakes.PRECISION_RECALL_SWAPPED),
        ([*point_at(y_test, scores, 0.5)], DEFAULT_THRESHOLD),
        ([100 * recall, 100 * precision], mistakes.PERCENT_FOR_FRACTION),
    ]:
        if matches(rates, expected, same_by_hand):
            return mistake
    return OTHER_RATES


def review_plot(plot: object, y_test: Labels, scores: Scores) -> Mistake | None:
    if not isinstance(plot, dict) or not any(plot["lines"]):
        return NO_PLOT
    lines = [np.array(line, float) for line in plot["lines"] if line]
    # However a curve is drawn or thinned, it has the highest point at each recall.
    corners = np.array(list(dict(curve(y_test, scores)[::-1]).items()))

    def is_curve(line: np.ndarray) -> bool:
        return all(np.abs(line - corner).max(axis=1).min() < 0.006 for corner in corners)

    if not any(map(is_curve, lines)):
        return AXES_SWAPPED if any(is_curve(line[:, ::-1]) for line in lines) else OTHER_CURVE

    labels = tumours()[1]
    in_training = (labels.sum() - sum(y_test)) / (len(labels) - len(y_test))
    low, high = sorted([np.mean(y_test), in_training])

    def is_chance(line: np.ndarray) -> bool:
        # scikit-learn starts a dummy's curve at (0, 1), as it does every curve.
        heights = [y for x, y in line if (x, y) != (0, 1)]
        return np.ptp(line[:, 0]) > 0.5 and all(low - 0.01 < y < high + 0.01 for y in heights)

    if not any(map(is_chance, lines)):
        return NO_CHANCE_LINE
    is_recall = re.search(RECALL_LABEL, plot["xlabel"].strip(" $").lower())
    is_precision = re.search(PRECISION_LABEL, plot["ylabel"].strip(" $").lower())
    return None if is_recall and is_precision else NO_AXIS_LABELS


Reviewed(
    id="06.7",
    variable="tumour_evaluation",
    points=4,
    added=2,
    keys=["X_test", "y_test", "scores", "dummy_accuracy", "precision", "recall", "ax"],
    review=review_split,
    before={3: {"review": partial(review_split, any_settings=True)}},
    hints=[
        Text(
            "You need train_test_split, LogisticRegression, DummyClassifier, precision_score, recall_score and precision_recall_curve.",
            ko="필요한 것은 train_test_split, LogisticRegression, DummyClassifier, precision_score, recall_score, precision_recall_curve입니다.",
        ),
        Text(
            "1 - y makes malignant 1. Fit on the training rows, and take predict_proba(X_test)[:, 1].",
            ko="1 - y로 악성을 1로 바꿉니다. 훈련 데이터로 fit을 한 뒤 predict_proba(X_test)[:, 1]을 점수로 쓰십시오.",
        ),
        Text(
            "Draw the curve with ax.plot(recall, precision), and the chance level with ax.axhline(y_test.mean()).",
            ko="곡선은 ax.plot(recall, precision)으로, 무작위 수준은 ax.axhline(y_test.mean())으로 그립니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
import matplotlib.pyplot as plt
from sklearn.datasets import load_breast_cancer
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve, precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, y = load_breast_cancer(return_X_y=True)
X, y = X[:, :2], 1 - y
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size={{test_share}}, stratify=y, random_state=0
)

model = make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)
dummy = DummyClassifier().fit(X_train, y_train)
scores = model.predict_proba(X_test)[:, 1]
flagged = scores >= {{threshold}}

precisions, recalls, thresholds = precision_recall_curve(y_test, scores)
fig, ax = plt.subplots()
ax.plot(recalls, precisions, drawstyle="steps-post", label="Logistic regression")
ax.axhline(y_test.mean(), color="grey", linestyle="--", label="Chance")
ax.set(xlabel="Recall", ylabel="Precision", ylim=(0, 1.05))
ax.legend()

tumour_evaluation = {
    "X_test": X_test,
    "y_test": y_test,
    "scores": scores,
    "dummy_accuracy": dummy.score(X_test, y_test),
    "precision": precision_score(y_test, flagged),
    "recall": recall_score(y_test, flagged),
    "ax": ax,
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The labels are turned round first, so that every later step treats malignant as positive. `stratify=y` gives both parts the same share of malignant tumours. The model and its scaler see only the training rows, so nothing leaks from the test rows, and they show how it does on new tumours.
# The dummy finds no malignant tumour, and is still right about every benign one: that is the accuracy to beat. The curve uses the scores, so it shows every threshold, and the flags at {{ threshold }} are one point on it. Your numbers may differ a little from these, because they depend on the split.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 레이블부터 뒤집어 두면 이후의 모든 단계에서 악성이 양성 클래스가 됩니다. `stratify=y`를 주면 훈련 데이터와 테스트 데이터의 악성 비율이 같아집니다. 모델도 `StandardScaler`도 훈련 데이터만 보았으므로, 테스트 데이터로 새로운 종양에서의 성능을 가늠할 수 있습니다.
# 기준 모델은 악성 종양을 하나도 찾지 못하지만 비악성 종양은 모두 맞힙니다. 이 정확도가 넘어야 할 기준입니다. 곡선은 점수로 그리므로 모든 임곗값을 보여 주고, 임곗값 {{ threshold }}에서의 판정은 그 위의 한 점입니다. 데이터를 어떻게 나누었는지에 따라 수치는 조금씩 달라질 수 있습니다.

# %% [markdown] tags=["en", "question"]
# ## In your own words
#
# A classmate fits a model on all their data and draws its precision–recall curve on the same data. The curve is nearly perfect.
#
# Why should they not report that curve? What should they do instead, and what should they compare the result with?
#
# Answer in two to four sentences, between the triple quotes of `why_hold_out_data`.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 완벽해 보이는 곡선
#
# 같이 수업을 듣는 친구가 데이터 전체로 모델을 훈련한 뒤, 같은 데이터로 정밀도-재현율 곡선을 그렸습니다. 곡선은 거의 완벽합니다.
#
# 이 곡선을 결과로 보고하면 안 되는 이유는 무엇입니까? 대신 어떻게 평가하고, 그 결과를 무엇과 비교해야 합니까?
#
# `why_hold_out_data`의 따옴표 안에 2~4문장으로 답하십시오.

# %% tags=["key"]
Written(
    id="06.8",
    variable="why_hold_out_data",
    added=2,
    hints=[
        Text(
            "What curve would a model get that only memorised the labels it was given?",
            ko="주어진 레이블을 외우기만 한 모델로 그리면 곡선이 어떻게 나올까요?",
        ),
        Text(
            "What does the curve of a model that knows nothing look like?",
            ko="아무것도 모르는 모델의 곡선은 어떤 모양입니까?",
        ),
    ],
)

# %% [markdown] tags=["en", "model-answer"]
# The model has already seen those labels and may have memorised them (overfitting), so the curve can be much better than it would be on new items. They should hold out a test set before fitting, fit on the rest, and draw the curve from the test scores. They should compare it with a dummy baseline, whose precision is flat at the share of positives.

# %% [markdown] tags=["ko", "model-answer"]
# 모델이 그 데이터의 레이블을 이미 보았고 외웠을 수도 있으므로(과적합), 새로운 데이터에서보다 곡선이 훨씬 좋게 나올 수 있습니다. 먼저 테스트 데이터를 떼어 두고, 나머지로만 훈련한 뒤 테스트 데이터의 점수로 곡선을 그려야 합니다. 그 곡선은 정밀도가 실제 양성 비율로 일정한 기준 모델과 비교합니다.
