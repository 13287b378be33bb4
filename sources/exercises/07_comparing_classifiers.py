# %% [markdown] tags=["en"]
# Each way of summing up a ranking answers a different question. Here you compute them, ties and all, and pick the one that fits the job. Some questions use the lesson's "Going further". The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# 순위 목록(랭킹)을 숫자 하나로 요약하는 방법은 여러 가지이고, 저마다 답하는 질문이 다릅니다. 동점이 있는 경우까지 직접 계산해 보고, 용도에 맞는 지표를 골라 봅시다. 강의의 "더 알아보기" 내용이 필요한 문제도 있습니다. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.comparing_classifiers import plot_three_models

# %% tags=["key"]
from itertools import combinations, pairwise
from math import floor
from random import Random

from course_lib.questions.inputs import Labels, random_scores, share
from course_lib.questions.scores import (
    UNSORTED,
    UNUSUAL_RANKINGS,
    Point,
    Scores,
    curve,
    negated,
    point_at,
    points_by_item,
    with_ties_split,
)

UNWEIGHTED = Mistake(
    Text("Precisions not weighted by recall", ko="정밀도에 늘어난 재현율을 곱하지 않음"),
    Text(
        "That is the plain mean of the precisions. Weight each by the recall that its point adds.",
        ko="정밀도를 그냥 평균했습니다. 정밀도마다 그 점에서 늘어난 재현율을 곱해서 더하십시오.",
    ),
)
EARLIER_PRECISION = Mistake(
    Text("Used the precision of the previous point", ko="앞 점의 정밀도를 사용함"),
    Text(
        "Each gain in recall takes the precision at the end of its step, not at the start.",
        ko="늘어난 재현율에는 계단이 시작하는 점이 아니라 끝나는 점의 정밀도를 곱합니다.",
    ),
)
TIE_AT_CUT = mistakes.TIES_SPLIT.saying(
    Text(
        "You picked some of the items tied at the cut. They must share the places left equally.",
        ko="경계에 걸린 동점 항목 중 일부만 골랐습니다. 남은 자리는 동점 항목 모두가 똑같이 나눠 가져야 합니다.",
    )
)
NOT_K_PLACES = Mistake(
    Text("Counted more or fewer than K items", ko="자리 수가 K와 다름"),
    Text(
        "You took all the tied items or none. There are K places: share out the ones left.",
        ko="동점 항목을 전부 넣었거나 전부 뺐습니다. 자리는 정확히 K개이니, 남은 자리를 나눠 주십시오.",
    ),
)
CROSSING_IGNORED = Mistake(
    Text("Ignored where the curves cross", ko="곡선의 교차를 놓침"),
    Text(
        "Two of the curves cross. For each claim, compare them at the recall that it is about.",
        ko="두 곡선은 도중에 위아래가 바뀝니다. 각 보기에 나온 재현율에서 둘을 비교하십시오.",
    ),
)
FIXED_THRESHOLDS = Mistake(
    Text("Tried a fixed list of thresholds", ko="미리 정한 임곗값만 시험함"),
    Text(
        "Fixed thresholds miss scores that are close together, or outside 0 to 1. Use the scores themselves as thresholds.",
        ko="임곗값을 미리 정해 두면 아주 가까운 점수나 0과 1 사이를 벗어난 점수를 구별하지 못합니다. 점수 자체를 임곗값으로 쓰십시오.",
    ),
)
ANOTHER_QUANTITY = Text("Worked out another quantity", ko="묻지 않은 값을 구함")
WRONG_SUMMARY = Mistake(
    Text("Metric does not fit the job", ko="용도에 맞지 않는 지표"),
    Text(
        "The analysts see a fixed number of payments. Which column judges exactly those?",
        ko="조사팀이 보는 결제의 수는 정해져 있습니다. 정확히 그만큼만 평가하는 열은 어느 것입니까?",
    ),
)


def area(points: list[Point], earlier_share: float = 0) -> float:
    """The area from recall 0. A step's height takes `earlier_share` from the point before."""
    return sum(
        (recall - last_recall) * (precision + earlier_share * (last_precision - precision))
        for (last_recall, last_precision), (recall, precision) in pairwise([(0.0, 1.0), *points])
    )


def trapezoids_between(points: list[Point]) -> float:
    return area(points, 0.5) - area(points[:1], 0.5)


def mean_precision(points: list[Point]) -> float:
    return sum(precision for _recall, precision in points) / len(points)


def average_precision(y_true: Labels, scores: Scores) -> float:
    return area(curve(y_true, scores))


def area_on_grid(y_true: Labels, scores: Scores, steps: int) -> float:
    """What thresholds at equal steps from 1 down to 0 give. No negative score is ever flagged."""
    levels = [floor(min(score, 1) * steps + 1e-6) for score in scores]
    cuts = sorted({level for level in levels if level >= 0}, reverse=True)
    return area([point_at(y_true, levels, cut) for cut in cuts])


def ranked_average_precision(ranked: Labels) -> float:
    return area(points_by_item(ranked))


def hits_at_cut(y_true: Labels, scores: Scores, k: int, cut: float, shared: bool = True) -> float:
    above = [label for label, score in zip(y_true, scores, strict=True) if score > cut]
    tied = [label for label, score in zip(y_true, scores, strict=True) if score == cut]
    places = k - len(above)
    return sum(above) + (places * sum(tied) / len(tied) if shared else sum(tied[:places]))


def precision_at_k(y_true: Labels, scores: Scores, k: int) -> float:
    return hits_at_cut(y_true, scores, k, sorted(scores)[-k]) / k


def ranked_precision_at_k(ranked: Labels, k: int) -> float:
    return sum(ranked[:k]) / k


def random_shortlist(random: Random) -> tuple[Labels, Scores, int]:
    y_true, scores = random_scores(random)
    return y_true, scores, random.randint(1, len(scores))


# %% [markdown] tags=["en", "question"]
# ## An area by hand
#
# A patent search gives every document one, two or three stars, so its curve has just three measured points.
#
# | Documents shown | Recall | Precision |
# |---|---|---|
# | Three stars | {{ row(points[0], ".2f") }} |
# | Two stars or more | {{ row(points[1], ".2f") }} |
# | All | {{ row(points[2], ".2f") }} |
#
# Work out the **average precision** by hand and put it in `patent_search_ap`.

# %% [markdown] tags=["ko", "question"]
# ## 면적을 손으로 구하기
#
# 문서마다 별점을 한 개에서 세 개까지 매기는 특허 검색 엔진이 있습니다. 그래서 곡선에서 측정되는 점이 세 개뿐입니다.
#
# | 보여 주는 문서 | 재현율 | 정밀도 |
# |---|---|---|
# | 별 셋 | {{ row(points[0], ".2f") }} |
# | 별 둘 이상 | {{ row(points[1], ".2f") }} |
# | 전체 | {{ row(points[2], ".2f") }} |
#
# **평균 정밀도**를 손으로 구해 `patent_search_ap`에 넣으십시오.

# %% tags=["numbers"]
points = [(0.25, 1.0), (0.75, 0.6), (1.0, 0.4)]  # Recall, then precision.

# %% tags=["new-numbers"]
points = [
    (random.randint(2, 7) / 20, random.randint(8, 10) / 10),
    (random.randint(11, 17) / 20, random.randint(5, 7) / 10),
    (1.0, random.randint(1, 4) / 10),
]

# %% tags=["key"]
heights = [precision for _recall, precision in points]
widths = [round(high - low, 6) for low, high in pairwise([0, *(recall for recall, _ in points)])]
Number(
    id="07.1",
    variable="patent_search_ap",
    points=1,
    answer=area(points),
    wrong={
        area(points, 0.5): mistakes.TRAPEZOID_AREA,
        trapezoids_between(points): mistakes.TRAPEZOID_AREA,
        mean_precision(points): UNWEIGHTED,
        area(points, 1): EARLIER_PRECISION,
        sum(recall * precision for recall, precision in points): Mistake(
            Text("Weighted by the recall instead of its increase", ko="재현율의 증가분 대신 재현율을 곱함"),
            Text(
                "Each step is only as wide as the recall that it adds to the point before.",
                ko="계단의 폭은 앞 점보다 늘어난 재현율만큼입니다.",
            ),
        ),
    },
    hints=[
        Text(
            "Sketch the points as a staircase that starts at recall zero. You want its area.",
            ko="재현율 0에서 시작하는 계단으로 점들을 그려 보십시오. 그 아래 면적을 구하면 됩니다.",
        ),
        Text(
            "Multiply each precision by the recall gained since the row before, and add up.",
            ko="정밀도마다 앞 행보다 늘어난 재현율을 곱해서 모두 더하십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
patent_search_ap = {{widths[0]}} * {{heights[0]}} + {{widths[1]}} * {{heights[1]}} + {{widths[2]}} * {{heights[2]}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Each point is a rectangle, as wide as the recall it adds and as high as its own precision. The areas add up to {{ area(points):.3g }}. The widths are {{ widths[0] }}, {{ widths[1] }} and {{ widths[2] }}, so the plain mean of the three precisions, {{ mean_precision(points):.3g }}, is not the answer. Straight lines from the conventional start at (0, 1) would give {{ area(points, 0.5):.3g }}.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 점마다 직사각형이 하나씩 생깁니다. 폭은 그 점에서 늘어난 재현율이고 높이는 그 점의 정밀도이며, 면적을 모두 더하면 {{ area(points):.3g }}입니다. 세 정밀도를 그냥 평균하면 {{ mean_precision(points):.3g }}이지만, 폭이 차례로 {{ widths[0] }}, {{ widths[1] }}, {{ widths[2] }}이므로 이것은 답이 아닙니다. 관례상의 시작점 (0, 1)부터 직선으로 이었다면 면적이 {{ area(points, 0.5):.3g }}까지 부풀려졌을 것입니다.

# %% [markdown] tags=["en", "question"]
# ## The front page
#
# A news app scores all {{ len(scores) }} of today's articles for one reader.
#
# | Score | {{ row(scores) }} |
# |---|{{ "---|" * len(scores) }}
# | **Wanted?** | {{ row(["no", "yes"][label] for label in wanted) }} |
#
# Put two numbers in the dictionary `front_page_precision`:
#
# - `"at_5"`: the precision at 5 (P@5). Articles tied at the cut share the places that are left: each such place counts as the share of those articles that are wanted.
# - `"best_at_8"`: the highest precision at 8 that **any** ranking of these articles could reach.

# %% [markdown] tags=["ko", "question"]
# ## 첫 화면에 올릴 기사
#
# 뉴스 앱이 한 독자에게 추천할 기사를 고르려고 오늘의 기사 {{ len(scores) }}건에 모두 점수를 매겼습니다.
#
# | 점수 | {{ row(scores) }} |
# |---|{{ "---|" * len(scores) }}
# | **독자의 관심** | {{ row(["없음", "있음"][label] for label in wanted) }} |
#
# 다음 두 값을 `front_page_precision` 딕셔너리에 넣으십시오.
#
# - `"at_5"`: 상위 5개 정밀도(Precision@5). 경계에 걸린 동점 기사들은 남은 자리를 똑같이 나눠 갖습니다. 곧 남은 자리 하나를 동점 기사 가운데 관심 기사의 비율만큼으로 셉니다.
# - `"best_at_8"`: 이 기사들의 순위를 **가장 잘 매겼을 때** 얻을 수 있는 상위 8개 정밀도

# %% tags=["numbers"]
scores = [0.9, 0.8, 0.7, 0.5, 0.5, 0.5, 0.5, 0.3, 0.1]
wanted = [1, 0, 1, 1, 1, 0, 1, 0, 1]

# %% tags=["new-numbers"]
levels = sorted(random.sample(range(1, 10), random.randint(6, 7)), reverse=True)
place = random.randint(2, 3)
scores = [level / 10 for level in sorted(levels + [levels[place]] * random.randint(3, 4), reverse=True)]
wanted = [int(random.random() < 0.6) for _score in scores]

# %% tags=["key"]
cut = sorted(scores)[-5]
above = [label for label, score in zip(wanted, scores) if score > cut]
tied = [label for label, score in zip(wanted, scores) if score == cut]
places, at_5 = 5 - len(above), precision_at_k(wanted, scores, 5)
require(above and places < len(tied) and 0 < sum(tied) < len(tied), "a mixed tie crosses the cut")
require(sum(wanted) < 8, "too few articles are wanted to fill eight places")
by_luck = sorted({(sum(above) + sum(picked)) / 5 for picked in combinations(tied, places)})
all_or_none = [sum(taken) / size for taken in (above, above + tied) for size in (len(taken), 5)]
Numbers(
    id="07.2",
    variable="front_page_precision",
    points=2,
    answer={"at_5": at_5, "best_at_8": sum(wanted) / 8},
    wrong=[
        *(({"at_5": value}, TIE_AT_CUT) for value in by_luck),
        *(({"at_5": value}, NOT_K_PLACES) for value in all_or_none),
        ({"at_5": 5 * at_5 / sum(wanted)}, mistakes.RECALL_FOR_PRECISION),
        *(
            (
                {"best_at_8": value},
                Mistake(
                    Text("Misjudged the highest possible precision at K", ko="상위 K개 정밀도의 최댓값을 잘못 구함"),
                    Text(
                        "Imagine a perfect ranking. Are there enough positives for every place?",
                        ko="완벽한 순위를 떠올려 보십시오. 모든 자리를 채울 만큼 양성이 있습니까?",
                    ),
                ),
            )
            for value in (8 / 8, precision_at_k(wanted, scores, 8))
        ),
    ],
    hints=[
        Text(
            "How many places are taken for certain, and how many articles tie for the rest?",
            ko="확정된 자리는 몇 개이고, 남은 자리를 놓고 다투는 동점 기사는 몇 건입니까?",
        ),
        Text(
            "Each place left is worth the share of positives among the tied articles.",
            ko="남은 자리 하나마다 동점 기사 가운데 양성의 비율을 더합니다.",
        ),
        Text(
            "For the best case, put all the articles that the reader wants first.",
            ko="가장 좋은 경우를 구하려면 독자가 관심 있는 기사를 모두 맨 앞에 놓으십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
front_page_precision = {
    "at_5": ({{sum(above)}} + {{places}} * {{sum(tied)}} / {{len(tied)}}) / 5,
    "best_at_8": {{sum(wanted)}} / 8,
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The first {{ len(above) }} places are certain, and the reader wants {{ sum(above) }} of those articles. For the other {{ places }} places, {{ len(tied) }} articles tie, of which {{ sum(tied) }} are wanted, so each place is worth {{ sum(tied) }}/{{ len(tied) }}. That gives {{ 5 * at_5:.3g }}/5 = {{ at_5:.3g }}, where picking some of the tied articles would give from {{ by_luck[0] }} to {{ by_luck[-1] }} by luck. Only {{ sum(wanted) }} articles are wanted in all, so even a perfect ranking gets {{ sum(wanted) }}/8 = {{ sum(wanted) / 8 }} at K = 8.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 앞의 {{ len(above) }}자리는 확정이고 그중 관심 기사는 {{ sum(above) }}건입니다. 남은 {{ places }}자리를 놓고 기사 {{ len(tied) }}건이 동점인데 그중 {{ sum(tied) }}건이 관심 기사이므로, 한 자리를 {{ sum(tied) }}/{{ len(tied) }}건으로 칩니다. 따라서 {{ 5 * at_5:.3g }}/5 = {{ at_5:.3g }}입니다. 동점 기사 중 일부를 그냥 골랐다면 운에 따라 {{ by_luck[0] }}도 되고 {{ by_luck[-1] }}도 됩니다. 한편 관심 기사는 모두 {{ sum(wanted) }}건뿐이므로 K = 8에서의 최댓값은 {{ sum(wanted) }}/8 = {{ sum(wanted) / 8 }}입니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# Three screening models, X, Y and Z, have scored the same patients. Which statements are true?
#
# - **a.** {{ early }} dominates {{ late }}, because its curve is nowhere lower.
# - **b.** {{ late }} dominates {{ weak }}, because its curve is nowhere lower.
# - **c.** At a recall of {{ high }}, {{ late }} is more precise than {{ early }}, so it has fewer false positives.
# - **d.** If a recall of {{ low }} is enough, {{ late }} is the most precise choice.
# - **e.** The curves end at the same point, so the three have the same average precision.
#
# Set `true_of_three_curves` to a list of the letters of all the true statements, each in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 선별 검사 모델 X, Y, Z가 같은 사람들에게 점수를 매겼습니다. 다음 중 옳은 것은 무엇입니까?
#
# - **a.** {{ early }}는 {{ late }}보다 우월합니다(곡선이 어느 재현율에서나 같거나 더 높습니다).
# - **b.** {{ late }}는 {{ weak }}보다 우월합니다(곡선이 어느 재현율에서나 같거나 더 높습니다).
# - **c.** 재현율 {{ high }}에서는 {{ late }}의 정밀도가 {{ early }}보다 높으므로 거짓양성도 더 적습니다.
# - **d.** 재현율이 {{ low }}이면 충분할 때 정밀도가 가장 높은 모델은 {{ late }}입니다.
# - **e.** 세 곡선이 같은 점에서 끝나므로 평균 정밀도도 모두 같습니다.
#
# 옳은 보기의 기호를 모두 골라, 각각 따옴표로 감싼 리스트로 `true_of_three_curves`에 넣으십시오.

# %% tags=["numbers"]
early, late, weak = "X", "Y", "Z"
low, high, negatives = 0.3, 0.9, 80
# For each positive, how many negatives the model ranks above it.
rankings = [
    [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 5, 8, 12, 17, 23, 30, 39, 49, 60, 80],
    [0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 12, 30, 80],
    [1, 2, 3, 5, 7, 9, 12, 15, 18, 22, 26, 30, 35, 40, 46, 52, 58, 64, 72, 80],
]

# %% tags=["new-numbers"]
early, late, weak = random.sample("XYZ", 3)
low, high = random.choice([0.2, 0.3, 0.4]), random.choice([0.7, 0.8, 0.9])

# %% tags=["key"]
negatives_above = dict(sorted(zip((early, late, weak), rankings)))
of_early, of_late, of_weak = rankings
at_low, at_high = (round(recall * len(of_late)) - 1 for recall in (low, high))
require(of_early[at_low] < of_late[at_low], "the first model leads at the low recall")
require(of_late[at_high] < of_early[at_high], "the second model leads at the high recall")
require(all(fp <= more for fp, more in zip(of_late, of_weak)), "the second dominates the third")
Choices(
    id="07.3",
    variable="true_of_three_curves",
    points=1,
    answer="bc",
    shuffle=True,
    wrong={
        "a": CROSSING_IGNORED,
        "b": Mistake(
            Text("Missed that one curve is never below another", ko="우열이 분명한 두 모델을 놓침"),
            Text(
                f"Compare {late} with {weak} as well. Is there any recall at which {weak} is above?",
                ko=f"{late}와 {weak}도 비교해 보십시오. {weak}의 곡선이 {late}보다 위에 있는 구간이 있습니까?",
            ),
        ),
        "c": CROSSING_IGNORED.saying(
            Text(
                "At equal recall TP is equal. What does a higher precision then say about FP?",
                ko="재현율이 같으면 TP도 같습니다. 이때 정밀도가 더 높다면 FP는 어떻겠습니까?",
            )
        ),
        "d": CROSSING_IGNORED,
        "e": Mistake(
            Text("Judged the models by where their curves end", ko="곡선의 끝점으로 모델을 평가함"),
            Text(
                "At the last point everything is flagged. Does the model matter there?",
                ko="마지막 점에서는 모두를 양성으로 판정합니다. 그때도 모델에 따라 차이가 날까요?",
            ),
        ),
    },
    hints=[
        Text(
            "Draw a vertical line at the recall in question. The highest curve there wins.",
            ko="보기에 나온 재현율에 세로선을 그어 보십시오. 거기서 곡선이 가장 높은 모델이 가장 낫습니다.",
        ),
        Text(
            "A claim about every recall fails if there is one place where it does not hold.",
            ko="모든 재현율에서 성립해야 하는 주장은 한 군데만 어긋나도 틀립니다.",
        ),
    ],
)

# %%
plot_three_models();

# %%
### BEGIN SOLUTION
true_of_three_curves = ["b", "c"]
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** {{ weak }} is never above {{ late }}, so it can be dropped whatever the job (b). {{ early }} and {{ late }} cross, so neither dominates. At recall {{ low }}, {{ early }} is the more precise. At {{ high }}, both have the same TP, so the higher precision of {{ late }} means fewer false positives (c). Every curve on the same data ends at the prevalence, where everyone is flagged, so that point says nothing about a model.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** {{ weak }}의 곡선은 어디에서도 {{ late }}보다 높지 않으므로 용도가 무엇이든 후보에서 빼도 됩니다(b). {{ early }}와 {{ late }}는 교차하므로 어느 쪽도 우월하지 않습니다. 재현율 {{ low }}에서는 {{ early }}의 정밀도가 더 높습니다. 재현율 {{ high }}에서는 두 모델의 TP가 같으므로, 정밀도가 높은 {{ late }}의 거짓양성이 더 적습니다(c). 같은 데이터에서 그린 곡선은 모두를 양성으로 판정하는 점, 곧 실제 양성 비율 높이에서 끝나게 마련이므로 끝점으로는 모델을 비교할 수 없습니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A drug lab can test only the `k` compounds with the highest scores. Its code for precision at K gives absurd values, some above 1. The values also change when the rows are shuffled.
#
# Repair `shortlist_precision`. Compounds tied at the cut must **share the places that are left** equally: each such place counts as the share of those compounds that are active. `y_true` holds 1 for an active compound and 0 for any other, `scores` is as long as `y_true` and holds any numbers in no particular order, and `k` is a whole number from 1 to that length. More than one line may be wrong.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 신약 연구실에서 점수가 가장 높은 화합물 `k`개만 실험할 수 있습니다. 그런데 상위 K개 정밀도를 구하는 코드에서 1을 넘는 등 터무니없는 값이 나오고, 행의 순서를 섞으면 값이 달라지기까지 합니다.
#
# `shortlist_precision` 함수를 고치십시오. 경계에 걸린 동점 화합물들은 **남은 자리를 똑같이 나눠 가져야** 합니다. 곧 남은 자리 하나를 동점 화합물 가운데 약효가 있는 것의 비율만큼으로 셉니다. `y_true`에는 약효가 있으면 1, 없으면 0이 들어 있습니다. `scores`는 `y_true`와 길이가 같고 정렬되어 있지 않으며, 점수의 범위에는 제한이 없습니다. `k`는 1부터 화합물 수까지의 정수입니다. 틀린 줄이 하나가 아닐 수도 있습니다.


# %% tags=["key"]
Function(
    id="07.4",
    variable="shortlist_precision",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def shortlist_precision(y_true, scores, k):
    cut = sorted(scores)[k - 1]
    above = [label for label, score in zip(y_true, scores) if score > cut]
    tied = [label for label, score in zip(y_true, scores) if score == cut]
    places_left = k - len(above)
    return (sum(above) + sum(tied[:places_left])) / k
""",
    reference=precision_at_k,
    inputs=[
        ([1], [0.9], 1),
        ([0, 1], [0.9, 0.4], 1),
        ([1, 0], [0.9, 0.4], 1),
        ([1, 0], [0.9, 0.4], 2),
        ([1, 0], [0.5, 0.5], 1),
        ([0, 1], [0.5, 0.5], 1),
        ([0, 1, 1], [0.2, 0.6, 0.9], 1),
        ([1, 0, 1], [0.5, 0.5, 0.5], 1),
        ([0, 1, 1, 0], [0.5, 0.9, 0.5, 0.5], 2),
        *((y_true, scores, k) for y_true, scores in UNUSUAL_RANKINGS for k in (1, 2)),
        ([1, 0, 1, 1, 0, 1, 0], [0.6, 0.6, 0.9, 0.6, 0.8, 0.1, 0.3], 4),
    ],
    random_input=random_shortlist,
    wrong=[
        *with_ties_split(ranked_precision_at_k, TIE_AT_CUT),
        *with_ties_split(ranked_precision_at_k, mistakes.ASCENDING_SORT, ascending=True),
        (lambda t, s, k: precision_at_k(t, negated(s), k), mistakes.ASCENDING_SORT),
        (lambda t, s, k: hits_at_cut(t, s, k, sorted(s)[k - 1]) / k, mistakes.ASCENDING_SORT),
        (
            lambda t, s, k: hits_at_cut(t, s, k, sorted(s)[k - 1], shared=False) / k,
            mistakes.ASCENDING_SORT,
        ),
        (lambda t, s, k: point_at(t, s, sorted(s)[-k])[1], NOT_K_PLACES),
        (lambda t, s, k: point_at(t, s, sorted(s)[-k])[0] * sum(t) / k, NOT_K_PLACES),
        (
            lambda t, s, k: share(precision_at_k(t, s, k) * k, sum(t)),
            mistakes.RECALL_FOR_PRECISION,
        ),
    ],
    hints=[
        Text(
            "With k = 1, which score should cut be? Which is it now?",
            ko="k = 1일 때 cut은 어느 점수여야 합니까? 지금은 어느 점수입니까?",
        ),
        Text(
            "Swap two tied compounds in the input. The result must stay the same.",
            ko="입력에서 동점인 화합물 둘의 자리를 바꿔 보십시오. 결과는 그대로여야 합니다.",
        ),
        Text(
            "Each place left should add the mean of the tied labels.",
            ko="남은 자리 하나마다 동점 항목들의 레이블 평균을 더하면 됩니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def shortlist_precision(y_true, scores, k):
    cut = sorted(scores, reverse=True)[k - 1]
    above = [label for label, score in zip(y_true, scores) if score > cut]
    tied = [label for label, score in zip(y_true, scores) if score == cut]
    places_left = k - len(above)
    return (sum(above) + places_left * sum(tied) / len(tied)) / k


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** `sorted` goes upwards, so the cut was the k-th *lowest* score, and far more than `k` compounds could lie above it. Then `tied[:places_left]` gave the last places to whichever tied compounds came first in the list. Now each of those places counts as the share of active compounds in the tie. `tied` is never empty, because the cut is one of the scores.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** `sorted`는 오름차순이어서 k번째로 낮은 점수가 경계가 되었고, 그보다 높은 화합물이 `k`개를 훨씬 넘을 수 있었습니다. 또 `tied[:places_left]`는 동점 가운데 목록에 먼저 적힌 화합물에 남은 자리를 주었습니다. 고친 코드는 남은 자리 하나마다 동점 화합물 중 약효가 있는 것의 비율을 더합니다. 경계는 점수들 가운데 하나이므로 `tied`가 비는 일은 없습니다.

# %% [markdown] tags=["en", "question"]
# ## Average precision from scratch
#
# For one search query, `y_true` holds 1 for a relevant page and 0 for any other. `scores` has the same length, at least 1, is in no particular order, and **may have ties**. A score can be any number, and two may differ only slightly.
#
# Write `query_average_precision(y_true, scores)`, which returns the area under the staircase: over the distinct scores from the highest down, add up the recall gained times the precision there. Tied pages come in together. If no page is relevant, return `float("nan")`.

# %% [markdown] tags=["ko", "question"]
# ## 평균 정밀도 직접 구현하기
#
# 검색어 하나의 결과를 평가합니다. `y_true`에는 관련 페이지이면 1, 아니면 0이 들어 있습니다. 두 입력은 길이가 같고 비어 있지 않습니다. `scores`는 정렬되어 있지 않고 **동점이 있을 수 있습니다**. 점수는 0과 1 사이가 아닐 수도 있고, 두 점수의 차이가 아주 작을 수도 있습니다.
#
# 계단 아래 면적을 반환하는 함수 `query_average_precision(y_true, scores)`를 작성하십시오. 서로 다른 점수를 높은 것부터 임곗값으로 삼아, 늘어난 재현율에 그 점의 정밀도를 곱해 모두 더하면 됩니다. 동점인 페이지는 한꺼번에 들어옵니다. 관련 페이지가 하나도 없으면 `float("nan")`을 반환합니다.


# %% tags=["key"]
Function(
    id="07.5",
    variable="query_average_precision",
    points=3,
    before={2: {"arrays_suffice": True}},
    reference=average_precision,
    inputs=[
        ([1], [0.9]),
        ([0], [0.9]),
        ([1, 0], [0.9, 0.4]),
        ([0, 1], [0.9, 0.4]),
        ([0, 1], [0.4, 0.9]),
        ([1, 0], [0.5, 0.5]),
        ([0, 1], [0.5, 0.5]),
        ([1, 0, 1], [0.2, 0.5, 0.8]),
        ([1, 1, 0], [0.5, 0.5, 0.9]),
        ([1, 0, 1, 1], [0.5, 0.5, 0.9, 0.5]),
        *UNUSUAL_RANKINGS,
        ([0, 1, 1, 0, 1, 0, 0, 1], [0.6, 0.9, 0.6, 0.7, 0.2, 0.1, 0.6, 0.9]),
    ],
    random_input=random_scores,
    wrong=[
        *with_ties_split(ranked_average_precision, mistakes.TIES_SPLIT),
        *with_ties_split(ranked_average_precision, mistakes.ASCENDING_SORT, ascending=True),
        (lambda t, s: average_precision(t, negated(s)), mistakes.ASCENDING_SORT),
        (lambda t, s: ranked_average_precision(t), UNSORTED),
        *(
            (lambda t, s, steps=steps: area_on_grid(t, s, steps), FIXED_THRESHOLDS)
            for steps in (10, 100)
        ),
        (lambda t, s: area(curve(t, s), 0.5), mistakes.TRAPEZOID_AREA),
        (lambda t, s: trapezoids_between(curve(t, s)), mistakes.TRAPEZOID_AREA),
        *with_ties_split(lambda t: area(points_by_item(t), 0.5), mistakes.TRAPEZOID_AREA),
        *with_ties_split(lambda t: trapezoids_between(points_by_item(t)), mistakes.TRAPEZOID_AREA),
        (lambda t, s: area(curve(t, s), 1), EARLIER_PRECISION),
        (lambda t, s: mean_precision(curve(t, s)), UNWEIGHTED),
        *with_ties_split(lambda t: mean_precision(points_by_item(t)), UNWEIGHTED),
        (lambda t, s: average_precision(t, s) * sum(t) / len(t), mistakes.WRONG_DENOMINATOR),
    ],
    hints=[
        Text(
            "Every relevant page adds the same amount of recall. What precision goes with it?",
            ko="관련 페이지를 하나 찾을 때마다 재현율은 같은 폭으로 늘어납니다. 거기에 곱할 정밀도는 무엇일까요?",
        ),
        Text(
            "Use a relevant page's own score as the threshold, with >=. That handles ties.",
            ko="관련 페이지의 점수를 임곗값으로 삼아 >=로 비교하십시오. 그러면 동점도 함께 처리됩니다.",
        ),
        Text(
            "Collect that precision for every relevant page, and return their mean.",
            ko="관련 페이지마다 그 정밀도를 구해 평균을 반환하십시오.",
        ),
    ],
)

# %%
def query_average_precision(y_true, scores):
    ### BEGIN SOLUTION
    y_true, scores = np.array(y_true), np.array(scores)
    if y_true.sum() == 0:
        return float("nan")
    heights = [y_true[scores >= score].mean() for score in scores[y_true == 1]]
    return np.mean(heights)
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** Every relevant page adds the same amount of recall, so the area is the mean of one height per relevant page. That height is the precision with the page's own score as the threshold. `>=` takes in everything tied with it, so nothing needs sorting and the order of the rows cannot matter. A loop over the distinct scores gives the same number. For millions of pages you would sort once and keep running totals instead.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 관련 페이지를 하나 찾을 때마다 재현율은 같은 폭으로 늘어납니다. 그러므로 면적은 관련 페이지마다 높이를 하나씩 구해 평균한 값이고, 그 높이는 해당 페이지의 점수를 임곗값으로 삼았을 때의 정밀도입니다. `>=`로 비교하면 동점인 페이지가 함께 들어오므로 정렬할 필요가 없고, 행의 순서가 결과를 바꿀 수도 없습니다. 서로 다른 점수를 차례로 도는 반복문으로 구해도 값은 같습니다. 페이지가 수백만 개라면 한 번 정렬한 뒤 누적합을 쓰는 편이 좋습니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# A bank's analysts examine the **{{ k }} payments with the highest fraud scores** each day, and no others. Today they use model a, which was chosen for its average precision. These are their daily results, averaged over a year.
#
# | Model | Average precision | Best F1 | Precision at {{ few }} | Precision at {{ k }} |
# |---|---|---|---|---|
# | **a** | {{ row(models["a"], ".2f") }} |
# | **b** | {{ row(models["b"], ".2f") }} |
# | **c** | {{ row(models["c"], ".2f") }} |
# | **d** | {{ row(models["d"], ".2f") }} |
#
# Choose the model that catches the most fraud. How many **more** frauds a day does it catch than model a? Put the count in `extra_frauds_caught`, or 0 if the bank should keep a.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 은행의 조사팀은 매일 **사기 점수가 가장 높은 결제 {{ k }}건**만 조사합니다. 지금은 평균 정밀도를 보고 고른 모델 a를 쓰고 있습니다. 다음은 날마다 잰 결과를 1년 동안 평균한 값입니다.
#
# | 모델 | 평균 정밀도 | 최고 F1 | 상위 {{ few }}개 정밀도 | 상위 {{ k }}개 정밀도 |
# |---|---|---|---|---|
# | **a** | {{ row(models["a"], ".2f") }} |
# | **b** | {{ row(models["b"], ".2f") }} |
# | **c** | {{ row(models["c"], ".2f") }} |
# | **d** | {{ row(models["d"], ".2f") }} |
#
# 사기를 가장 많이 잡아낼 모델을 고르십시오. 그 모델은 a보다 하루에 몇 건을 **더** 잡습니까? 건수를 `extra_frauds_caught`에 넣으십시오. a를 그대로 써야 한다면 0을 넣습니다.

# %% tags=["numbers"]
k, few = 200, 20
# Average precision, best F1, precision at `few` and precision at `k`.
models = {
    "a": (0.52, 0.54, 0.80, 0.55),
    "b": (0.49, 0.56, 0.75, 0.58),
    "c": (0.47, 0.52, 0.85, 0.64),
    "d": (0.43, 0.44, 0.95, 0.51),
}

# %% tags=["new-numbers"]
k, level = 100 * random.randint(2, 5), random.randint(45, 58)
rivals = [
    (level - 3, level + 4, 75, level + random.randint(4, 7)),
    (level - 5, level, 85, level + random.randint(9, 16)),
    (level - 9, level - 8, 95, level - random.randint(1, 4)),
]
percents = [(level, level + 2, 80, level + 3), *random.sample(rivals, 3)]
models = {key: [percent / 100 for percent in each] for key, each in zip("abcd", percents)}

# %% tags=["key"]
winners = [max(models, key=lambda key: models[key][column]) for column in range(4)]
require(winners[0] == "a" and len(set(winners)) == 4, "each model wins one column, and a the first")
caught, best = {key: round(k * each[3]) for key, each in models.items()}, winners[3]
gain_at_few = models[winners[2]][2] - models["a"][2]
by_other_columns = [caught[key] - caught["a"] for key in winners[:3]]
by_other_columns += [round(gain_at_few * few), round(gain_at_few * k)]
Number(
    id="07.6",
    variable="extra_frauds_caught",
    points=2,
    answer=caught[best] - caught["a"],
    wrong={
        **dict.fromkeys(by_other_columns, WRONG_SUMMARY),
        caught[best]: Mistake(
            ANOTHER_QUANTITY,
            Text(
                "That is all that the new model catches. How many more is it than today?",
                ko="그 수는 새 모델이 잡는 사기 전체입니다. 지금보다 몇 건이 많습니까?",
            ),
        ),
        models[best][3] - models["a"][3]: Mistake(
            ANOTHER_QUANTITY,
            Text(
                "That is the gain in precision. How many payments does it amount to?",
                ko="그 값은 정밀도의 차이입니다. 건수로는 얼마입니까?",
            ),
        ),
    },
    hints=[
        Text(
            "How many payments are examined in a day, and which ones?",
            ko="하루에 조사하는 결제는 몇 건이고, 어떤 결제입니까?",
        ),
        Text(
            "One column, multiplied by that number, gives the frauds caught in a day.",
            ko="표에서 알맞은 열을 골라 그 건수를 곱하면 하루에 잡는 사기 건수가 나옵니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
extra_frauds_caught = round({{k}} * {{models[best][3]}} - {{k}} * {{models["a"][3]}})
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Each model wins one column, so you have to pick the column that fits the job. The analysts see exactly the top {{ k }}, and precision at {{ k }} is the share of those that are fraud. Model {{ best }} gives them {{ caught[best] }} frauds and model a {{ caught["a"] }}, which is {{ caught[best] - caught["a"] }} more a day. Average precision also rewards what happens further down the ranking, where nobody looks, the best F1 may belong to quite another number of payments, and precision at {{ few }} judges only {{ few / k:.0%}} of the day's work.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 열마다 1등인 모델이 다르므로 용도에 맞는 열을 골라야 합니다. 조사팀이 보는 것은 정확히 상위 {{ k }}건이고, 그중 사기의 비율이 상위 {{ k }}개 정밀도입니다. 모델 {{ best }}는 {{ caught[best] }}건, 모델 a는 {{ caught["a"] }}건을 잡으므로 하루에 {{ caught[best] - caught["a"] }}건 차이가 납니다. 평균 정밀도에는 아무도 보지 않는 아래쪽 순위까지 반영되고, 최고 F1은 조사 건수가 전혀 다를 때의 값일 수 있으며, 상위 {{ few }}개 정밀도는 하루 업무의 {{ few / k:.0%}}만 평가합니다.

# %% [markdown] tags=["en", "question"]
# ## In your own words
#
# A shopping site shows ten products for each search, and hardly anyone looks further. The precision–recall curves of two ranking models cross. Model A has the higher average precision, and model B the higher precision at 10.
#
# Which model would you recommend, and why? Describe a job for which you might choose the other.
#
# Answer in two to four sentences, between the triple quotes of `which_summary_fits`.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 어느 모델을 추천할까요?
#
# 한 쇼핑몰은 검색할 때마다 상품을 열 개 보여 주는데, 그 뒤까지 보는 사람은 거의 없습니다. 두 순위 모델의 정밀도-재현율 곡선은 서로 교차합니다. 평균 정밀도는 모델 A가, 상위 10개 정밀도는 모델 B가 더 높습니다.
#
# 어느 모델을 추천하겠습니까? 그 이유와 함께, 다른 모델이 더 알맞을 만한 용도도 하나 쓰십시오.
#
# `which_summary_fits`의 따옴표 안에 2~4문장으로 답하십시오.

# %% tags=["key"]
Written(
    id="07.7",
    variable="which_summary_fits",
    added=2,
    hints=[
        Text(
            "Which part of the ranking does each of the two numbers judge?",
            ko="두 지표는 각각 순위의 어느 부분을 평가합니까?",
        ),
        Text(
            "Think of a search in which somebody must find nearly every relevant item.",
            ko="관련 항목을 거의 빠짐없이 찾아야 하는 검색을 떠올려 보십시오.",
        ),
    ],
)

# %% [markdown] tags=["en", "model-answer"]
# I would recommend B. Shoppers see only the top ten, and precision at 10 measures exactly those, while average precision also rewards the order of products that nobody sees. A may be better when the whole ranking matters, as in a search for all the documents relevant to a lawsuit. There I would compare the curves at the recall that is needed.

# %% [markdown] tags=["ko", "model-answer"]
# 모델 B를 추천합니다. 고객은 상위 열 개만 보는데, 상위 10개 정밀도는 바로 그 부분을 평가하고 평균 정밀도에는 아무도 보지 않는 상품의 순위까지 반영되기 때문입니다. 소송과 관련된 문서를 빠짐없이 찾는 일처럼 순위 전체가 중요할 때는 모델 A가 나을 수 있습니다. 그때는 필요한 재현율에서 두 곡선을 비교해 보겠습니다.
