# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# In multiclass classification there are two steps: take each class against the rest, and then average over the classes. Most mistakes come from averaging too early, or with the wrong weights. Questions 11.4 and 11.5 use the lesson's "Going further". The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# *11강과 마찬가지로 선택 과정입니다.*
#
# 다중 클래스 분류에서 할 일은 두 가지입니다. 한 클래스를 기준으로 행렬을 2×2로 줄이는 것, 그리고 클래스별 값을 평균하는 것입니다. 실수는 대개 이 순서를 바꾸거나 가중치를 잘못 줄 때 나옵니다. 11.4번과 11.5번은 강의의 '더 알아보기'를 읽고 푸십시오. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.many_classes import plot_birdsong_scores

# %% tags=["key"]
from random import Random
from statistics import fmean

from course_lib.questions.inputs import Labels, share

Counts = list[list[int]]

MICRO_FOR_MACRO = Mistake(
    Text("Used the micro average instead of the macro", ko="매크로 대신 마이크로 평균을 씀"),
    Text(
        "In that average every item counts the same, so it is the accuracy. In a macro average, every class counts the same.",
        ko="모든 항목의 비중이 같은 평균이므로 정확도와 같습니다. 매크로 평균에서는 모든 클래스의 비중이 같습니다.",
    ),
)
WEIGHTED_FOR_MACRO = Mistake(
    Text("Used the weighted average instead of the macro", ko="매크로 대신 가중 평균을 씀"),
    Text(
        "Weighting by support lets the large classes decide. In a macro average, all classes count the same.",
        ko="서포트를 가중치로 삼으면 큰 클래스가 결과를 좌우합니다. 매크로 평균에서는 모든 클래스의 가중치가 같습니다.",
    ),
)
F1_OF_AVERAGES = Mistake(
    Text("Averaged precision and recall before taking F1", ko="정밀도와 재현율을 먼저 평균한 뒤 F1을 구함"),
    Text(
        "Averaging precision and recall first lets one class's high precision make up for another's low one. Macro F1 takes each class's F1 first.",
        ko="정밀도와 재현율부터 평균하면 한 클래스의 높은 정밀도가 다른 클래스의 낮은 정밀도를 상쇄합니다. 매크로 F1은 클래스별 F1을 먼저 구합니다.",
    ),
)
DIAGONAL_AS_ERROR = Mistake(
    Text("Counted the diagonal as an error", ko="맞힌 칸을 FN이나 FP에 넣음"),
    Text(
        "The class's row and column both include the cell of its right answers. Leave that cell out of FN and FP.",
        ko="그 클래스의 행과 열에는 맞힌 칸도 들어 있습니다. FN과 FP에서는 그 칸을 빼십시오.",
    ),
)
WRONG_CLASS_COUNT = Mistake(
    Text("Divided by the wrong number of classes", ko="클래스의 수가 틀림"),
    Text(
        "Divide by the number of classes that occur in y_true, and count no others.",
        ko="y_true에 나오는 클래스만 세고, 그 수로 나누십시오.",
    ),
)


def recalls(y_true: Labels, y_pred: Labels) -> list[float]:
    pairs = list(zip(y_true, y_pred, strict=True))
    return [pairs.count((label, label)) / y_true.count(label) for label in set(y_true)]


def macro_recall(y_true: Labels, y_pred: Labels) -> float:
    return fmean(recalls(y_true, y_pred))


def precision_over_true_classes(y_true: Labels, y_pred: Labels) -> float:
    pairs = list(zip(y_true, y_pred, strict=True))
    return fmean(share(pairs.count((label, label)), y_pred.count(label)) for label in set(y_true))


def random_classes(random: Random) -> tuple[Labels, Labels]:
    classes = random.sample(range(8), random.randint(2, 5))
    y_true = random.choices(classes, k=random.randint(4, 30))
    return y_true, [label if random.random() < 0.5 else random.choice(classes) for label in y_true]


def per_class(counts: Counts) -> list[tuple[int, int, int]]:
    """Each class's right answers, actual items and predicted items."""
    return [(row[i], sum(row), sum(other[i] for other in counts)) for i, row in enumerate(counts)]


def f1_scores(counts: Counts) -> list[float]:
    return [2 * tp / (actual + predicted) for tp, actual, predicted in per_class(counts)]


def macro_averages(counts: Counts) -> tuple[float, float]:
    classes = per_class(counts)
    precision = fmean(share(tp, predicted) for tp, actual, predicted in classes)
    return precision, fmean(tp / actual for tp, actual, predicted in classes)


def f1_of_averages(counts: Counts) -> float:
    precision, recall = macro_averages(counts)
    return share(2 * precision * recall, precision + recall)


def accuracy(counts: Counts) -> float:
    return sum(row[i] for i, row in enumerate(counts)) / sum(map(sum, counts))


def random_counts(random: Random) -> tuple[Counts]:
    size = random.randint(2, 5)
    return ([[random.randint(column == row, 9) for column in range(size)] for row in range(size)],)


# %% [markdown] tags=["en", "question"]
# ## Glass against the rest
#
# A recycling robot has sorted {{ total }} items.
#
# | | Predicted paper | Predicted glass | Predicted metal |
# |---|---|---|---|
# | **Actual paper** | {{ row(counts[0]) }} |
# | **Actual glass** | {{ row(counts[1]) }} |
# | **Actual metal** | {{ row(counts[2]) }} |
#
# Take glass as the positive class and everything else as negative. Put the four counts in the dictionary
# `glass_against_rest`.

# %% [markdown] tags=["ko", "question"]
# ## 유리 대 나머지
#
# 재활용 로봇이 물건 {{ total }}개를 분류했습니다.
#
# | | 예측: 종이 | 예측: 유리 | 예측: 금속 |
# |---|---|---|---|
# | **실제: 종이** | {{ row(counts[0]) }} |
# | **실제: 유리** | {{ row(counts[1]) }} |
# | **실제: 금속** | {{ row(counts[2]) }} |
#
# 유리를 양성, 나머지를 모두 음성으로 봅니다. TP, FN, FP, TN을 구해 `glass_against_rest` 딕셔너리에 넣으십시오.

# %% tags=["numbers"]
counts = [[50, 4, 6], [3, 20, 7], [5, 9, 16]]

# %% tags=["new-numbers"]
counts = [[random.randint(15, 60) if i == j else random.randint(2, 9) for j in range(3)] for i in range(3)]

# %% tags=["key"]
tp, actual, predicted = per_class(counts)[1]
total, fn, fp = sum(map(sum, counts)), actual - tp, predicted - tp
tn = total - tp - fn - fp
Numbers(
    id="11.1",
    variable="glass_against_rest",
    points=1,
    answer={"tp": tp, "fn": fn, "fp": fp, "tn": tn},
    wrong=[
        ({"fn": fp, "fp": fn}, mistakes.FP_FN_SWAPPED),
        ({"fn": tp + fn}, DIAGONAL_AS_ERROR),
        ({"fp": tp + fp}, DIAGONAL_AS_ERROR),
        (
            {"tn": counts[0][0] + counts[2][2]},
            Mistake(
                Text("Counted only the diagonal as true negatives", ko="대각선만 참음성으로 셈"),
                Text(
                    "Paper taken for metal is a mistake, but is it a mistake about glass?",
                    ko="종이를 금속으로 본 것도 실수이기는 합니다. 하지만 '유리가 아니다'라는 판단도 틀렸습니까?",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "Mark the glass row and the glass column. They cut the table into four kinds of cell.",
            ko="유리의 행과 열에 표시해 보십시오. 표가 네 종류의 칸으로 나뉩니다.",
        ),
        Text(
            "FN is the rest of the row, and FP the rest of the column. All four counts must add up to the whole table.",
            ko="행의 나머지가 FN, 열의 나머지가 FP입니다. 네 값을 더하면 표 전체의 합이 되어야 합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
glass_against_rest = {
    "tp": {{tp}},
    "fn": {{counts[1][0]}} + {{counts[1][2]}},
    "fp": {{counts[0][1]}} + {{counts[2][1]}},
    "tn": {{counts[0][0]}} + {{counts[0][2]}} + {{counts[2][0]}} + {{counts[2][2]}},
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Missed glass lies along the glass row, and false alarms lie down the glass column. Everything outside
# both is a true negative, including the {{ counts[0][2] + counts[2][0] }} mix-ups between paper and metal: they are wrong, but they are
# rightly "not glass".

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 놓친 유리는 유리 행에, 유리로 잘못 본 물건은 유리 열에 있습니다. 그 행과 열 바깥은 모두 참음성입니다. 종이와 금속을 서로 혼동한 {{ counts[0][2] + counts[2][0] }}개도 마찬가지입니다. 틀리기는 했지만 "유리가 아니다"라는 판단은 맞았기 때문입니다.

# %% [markdown] tags=["en", "question"]
# ## Macro recall
#
# A model names the crop in satellite pictures of fields. `y_true` and `y_pred` hold a code for each field's
# crop: a whole number, 0 or more. Codes may be skipped, as in `[3, 250, 3]`. They have the same length, at least 1.
#
# Write `macro_recall(y_true, y_pred)`, which returns the macro average of the recalls of the classes **that
# occur in `y_true`**. A class that occurs only in `y_pred` has no recall and is left out.

# %% [markdown] tags=["ko", "question"]
# ## 매크로 재현율
#
# 위성 사진을 보고 밭의 작물을 맞히는 모델이 있습니다. `y_true`와 `y_pred`에는 작물을 나타내는 0 이상의 정수가 들어 있는데, `[3, 250, 3]`처럼 번호가 띄엄띄엄할 수도 있습니다. 둘은 길이가 같고 비어 있지 않습니다.
#
# **`y_true`에 나오는 클래스**의 재현율을 매크로 평균해 반환하는 함수 `macro_recall(y_true, y_pred)`를 작성하십시오. `y_pred`에만 나오는 클래스는 재현율이 없으므로 평균에서 뺍니다.


# %% tags=["key"]
Function(
    id="11.2",
    variable="macro_recall",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=macro_recall,
    inputs=[
        ([0], [0]),
        ([0, 1], [0, 0]),
        ([0, 0], [0, 1]),
        ([2, 5], [2, 5]),
        ([0, 0, 1], [0, 1, 1]),
        ([3, 250, 3], [3, 250, 250]),
        ([0, 0, 0, 1], [0, 0, 1, 1]),
        ([0, 0, 0, 0, 1, 1, 2], [0, 0, 0, 1, 1, 2, 0]),
        ([3, 1, 3, 7, 3, 1, 3, 3], [3, 1, 1, 7, 4, 3, 3, 7]),
    ],
    random_input=random_classes,
    wrong=[
        (lambda t, p: fmean(a == b for a, b in zip(t, p, strict=True)), MICRO_FOR_MACRO),
        (lambda t, p: macro_recall(p, t), mistakes.PRECISION_FOR_RECALL),
        (precision_over_true_classes, mistakes.PRECISION_FOR_RECALL),
        (lambda t, p: sum(recalls(t, p)) / len({*t, *p}), WRONG_CLASS_COUNT),
        (lambda t, p: sum(recalls(t, p)) / (max(t) + 1), WRONG_CLASS_COUNT),
        (lambda t, p: sum(recalls(t, p)) / len(t), WRONG_CLASS_COUNT),
        (lambda t, p: sum(recalls(t, p)) / len(set(p)), WRONG_CLASS_COUNT),
        (lambda t, p: sum(recalls(t, p)), WRONG_CLASS_COUNT),
    ],
    hints=[
        Text(
            "set(y_true) gives the classes. Work out one recall for each.",
            ko="set(y_true)로 클래스를 얻을 수 있습니다. 클래스마다 재현율을 하나씩 구하십시오.",
        ),
        Text(
            "For one class, keep the items that really belong to it, and see what share was predicted as it.",
            ko="한 클래스에 실제로 속하는 항목만 남기고, 그중 그 클래스로 예측된 비율을 구하십시오.",
        ),
    ],
)

# %%
def macro_recall(y_true, y_pred):
    ### BEGIN SOLUTION
    y_true, y_pred = np.array(y_true), np.array(y_pred)
    return np.mean([np.mean(y_pred[y_true == crop] == crop) for crop in set(y_true)])
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** The inner mean is one crop's recall: of the fields that really grow it, the share named correctly.
# In the outer mean every crop counts the same, however few fields it has. This average is also called *balanced
# accuracy*. Always naming the commonest of k crops scores only 1/k on it.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 안쪽 평균은 작물 하나의 재현율, 곧 실제로 그 작물을 기르는 밭 가운데 맞힌 비율입니다. 바깥쪽 평균은 밭이 많든 적든 모든 작물을 같은 비중으로 반영합니다. 이 값을 **균형 정확도**(balanced accuracy)라고도 합니다. 작물이 k가지일 때, 늘 가장 흔한 작물이라고만 답하는 모델은 1/k밖에 받지 못합니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# An app names the bird in a recording. The plot shows its F1 for each species, and how many test recordings
# each really has. Every bar ends on a grid line.
#
# Work out the macro F1 and the weighted F1. Put them in `birdsong_averages`, as `"macro"` and `"weighted"`.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 녹음을 듣고 새의 종류를 맞히는 앱이 있습니다. 막대는 종별 F1이고, 괄호 안은 테스트 데이터에 실제로 들어 있는 그 종의 녹음 수입니다. 막대는 모두 격자선에서 끝납니다.
#
# 매크로 F1과 가중 F1을 구해 `birdsong_averages` 딕셔너리의 `"macro"`와 `"weighted"`에 넣으십시오.

# %% tags=["numbers"]
scores, supports = (0.9, 0.7, 0.2), (140, 40, 20)  # Sparrow, magpie, owl.

# %% tags=["new-numbers"]
scores = tuple(tenths / 10 for tenths in sorted(random.sample(range(2, 10), 3), reverse=True))
magpies, owls = 10 * random.randint(3, 6), 10 * random.randint(1, 2)
supports = (random.choice([200, 250, 400]) - magpies - owls, magpies, owls)

# %% tags=["key"]
require(scores[0] > scores[1] > scores[2] and supports[0] > supports[1] > supports[2], "the figure's title holds")
require(all(round(score, 1) == score for score in scores), "every bar ends on a grid line")
macro, weighted, total = round(fmean(scores), 12), round(fmean(scores, supports), 12), sum(supports)
Numbers(
    id="11.3",
    variable="birdsong_averages",
    points=1,
    answer={"macro": macro, "weighted": weighted},
    wrong=[
        ({"macro": weighted}, WEIGHTED_FOR_MACRO),
        (
            {"weighted": macro},
            Mistake(
                Text("Used the macro average instead of the weighted", ko="가중 평균 대신 매크로 평균을 씀"),
                Text(
                    "That counts every class the same. In a weighted average, each counts by its support.",
                    ko="모든 클래스를 똑같이 센 값입니다. 가중 평균에서는 서포트가 가중치입니다.",
                ),
            ),
        ),
        *(
            (
                {"weighted": value},
                mistakes.WRONG_DENOMINATOR.saying(
                    Text(
                        "A weighted mean is divided once, by the sum of the weights.",
                        ko="가중 평균은 가중치의 합으로 한 번만 나눕니다.",
                    )
                ),
            )
            for value in (weighted * total / 3, weighted / 3, weighted * total)
        ),
    ],
    hints=[
        Text(
            "One of the two averages needs only the lengths of the bars.",
            ko="두 평균 중 하나는 막대의 길이만 알면 구할 수 있습니다.",
        ),
        Text(
            "For the other, multiply each F1 by its number of recordings, add up, and divide by all the recordings.",
            ko="다른 하나는 F1마다 녹음의 수를 곱해 더한 뒤 전체 녹음의 수로 나눕니다.",
        ),
    ],
)

# %%
plot_birdsong_scores();

# %%
### BEGIN SOLUTION
birdsong_averages = {
    "macro": ({{scores[0]}} + {{scores[1]}} + {{scores[2]}}) / 3,
    "weighted": ({{supports[0]}} * {{scores[0]}} + {{supports[1]}} * {{scores[1]}} + {{supports[2]}} * {{scores[2]}}) / {{total}},
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The owl makes up a third of the macro average, which is {{ macro:.3g }}, but only {{ supports[2] / total:.0%}} of the weighted one, which is {{ weighted:.3g }}. When weighted is well above macro, the small classes are the ones doing badly. Someone surveying owls should look at neither, but at the owl's own F1.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 올빼미의 비중이 3분의 1인 매크로 평균은 {{ macro:.3g }}이고, 올빼미의 비중이 {{ supports[2] / total:.0%}}뿐인 가중 평균은 {{ weighted:.3g }}입니다. 가중 평균이 매크로 평균보다 훨씬 높다면 드문 클래스의 성능이 나쁘다는 뜻입니다. 올빼미를 조사하는 사람이라면 평균이 아니라 올빼미의 F1을 봐야 합니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A team's macro F1 is often a little higher than scikit-learn's, and now and then their code crashes.
#
# `counts` is a square confusion matrix of at least two classes, as a list of rows of whole numbers. Rows are actual and columns predicted. Every
# class has at least one actual item, but it may never be predicted, or never predicted rightly; its F1 is then
# 0. Repair `macro_f1_from_counts` so that it returns the macro F1 as scikit-learn defines it.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 어느 팀이 계산한 매크로 F1은 scikit-learn의 값보다 조금 높을 때가 많고, 가끔은 코드가 오류로 멈춥니다.
#
# `counts`는 클래스가 둘 이상인 정사각형 혼동 행렬을 행의 리스트로 나타낸 것이며, 행은 실제, 열은 예측입니다. 모든 클래스에 실제 항목이 하나 이상 있습니다. 다만 모델이 한 번도 예측하지 않았거나 한 번도 맞히지 못한 클래스가 있을 수 있고, 그 클래스의 F1은 0입니다. `macro_f1_from_counts` 함수가 scikit-learn과 같은 정의의 매크로 F1을 반환하도록 고치십시오.


# %% tags=["key"]
EVERY_CLASS_COUNTS = WRONG_CLASS_COUNT.saying(
    Text(
        "Divide the sum of the F1 scores by the number of all the classes, including those whose F1 is 0.",
        ko="F1의 합을 전체 클래스의 수로 나누십시오. F1이 0인 클래스도 세어야 합니다.",
    )
)
Function(
    id="11.4",
    variable="macro_f1_from_counts",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def macro_f1_from_counts(counts):
    precisions, recalls = [], []
    for i in range(len(counts)):
        tp = counts[i][i]
        precisions.append(tp / sum(row[i] for row in counts))
        recalls.append(tp / sum(counts[i]))
    p, r = sum(precisions) / len(counts), sum(recalls) / len(counts)
    return 2 * p * r / (p + r)
""",
    reference=lambda counts: fmean(f1_scores(counts)),
    inputs=[
        ([[1, 0], [0, 1]],),
        ([[1, 3], [0, 1]],),
        ([[6, 2], [1, 1]],),
        ([[3, 0], [1, 0]],),
        ([[0, 1], [1, 0]],),
        ([[2, 0, 0], [0, 1, 0], [1, 0, 0]],),
        ([[8, 1, 3], [4, 2, 0], [0, 0, 1]],),
    ],
    random_input=random_counts,
    wrong=[
        (f1_of_averages, F1_OF_AVERAGES),
        (accuracy, MICRO_FOR_MACRO),
        (lambda counts: fmean(f1_scores(counts), list(map(sum, counts))), WEIGHTED_FOR_MACRO),
        (lambda counts: fmean(macro_averages(counts)), mistakes.ARITHMETIC_MEAN),
        (lambda counts: fmean(f1_scores(counts)) / 2, mistakes.HALF_HARMONIC_MEAN),
        (lambda counts: fmean(f1 / (1 + f1) for f1 in f1_scores(counts)), DIAGONAL_AS_ERROR),
        (lambda counts: sum(f1_scores(counts)), EVERY_CLASS_COUNTS),
        (lambda counts: fmean([f1 for f1 in f1_scores(counts) if f1] or [0]), EVERY_CLASS_COUNTS),
    ],
    hints=[
        Text(
            "There are two steps, averaging and taking F1. Which should come first?",
            ko="평균을 내는 단계와 F1을 구하는 단계가 있습니다. 어느 쪽이 먼저여야 합니까?",
        ),
        Text(
            "F1 = 2TP / (2TP + FP + FN) works even for a class that is never predicted.",
            ko="F1 = 2TP / (2TP + FP + FN) 식은 한 번도 예측하지 않은 클래스에도 쓸 수 있습니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def macro_f1_from_counts(counts):
    f1_scores = []
    for i in range(len(counts)):
        actual, predicted = sum(counts[i]), sum(row[i] for row in counts)
        f1_scores.append(2 * counts[i][i] / (actual + predicted))
    return sum(f1_scores) / len(counts)


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The code averaged first and took F1 afterwards, so a class with only high precision and another
# with only high recall make up for each other. Some papers do call that formula macro F1, so check which one a report means. scikit-learn and this course take each class's F1 first. Working from counts stops the crash too: a row's sum plus its
# column's sum is 2TP + FN + FP, which is never 0 here, even where precision is 0/0.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 주어진 코드는 평균을 먼저 내고 F1을 나중에 구했습니다. 그러면 정밀도만 높은 클래스와 재현율만 높은 클래스가 서로의 낮은 값을 상쇄합니다. 이 식을 매크로 F1이라고 부르는 논문도 있으므로 어느 쪽인지 확인해야 합니다. scikit-learn과 이 강좌에서는 클래스별 F1부터 구합니다. 개수에서 바로 구하면 0으로 나누는 오류도 사라집니다. 행의 합과 열의 합을 더하면 2TP + FN + FP인데, 이 값은 정밀도가 0/0인 클래스에서도 0이 되지 않습니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# A helpline routes each call to a team that speaks the caller's language. Of its six languages, one makes up
# 85% of the calls. **Every language matters equally**, and each team needs both things: to get its own callers,
# and not to be sent others.
#
# | Model | Micro F1 | Weighted F1 | Macro precision | Macro recall | Macro F1 |
# |---|---|---|---|---|---|
# | **a** | {{ row(models["a"], ".2f") }} |
# | **b** | {{ row(models["b"], ".2f") }} |
# | **c** | {{ row(models["c"], ".2f") }} |
# | **d** | {{ row(models["d"], ".2f") }} |
#
# Which model fits that aim best? Set `helpline_router` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 어느 상담 센터는 전화가 오면 그 언어를 쓰는 팀으로 연결합니다. 언어는 여섯 가지이고, 그중 하나가 전체 전화의 85%를 차지합니다. **모든 언어가 똑같이 중요하며**, 팀마다 자기 언어의 전화는 빠짐없이 받고 다른 언어의 전화는 받지 않아야 합니다.
#
# | 모델 | 마이크로 F1 | 가중 F1 | 매크로 정밀도 | 매크로 재현율 | 매크로 F1 |
# |---|---|---|---|---|---|
# | **a** | {{ row(models["a"], ".2f") }} |
# | **b** | {{ row(models["b"], ".2f") }} |
# | **c** | {{ row(models["c"], ".2f") }} |
# | **d** | {{ row(models["d"], ".2f") }} |
#
# 이 목표에 가장 잘 맞는 모델은 어느 것입니까? 기호를 따옴표로 감싸 `helpline_router`에 넣으십시오.

# %% tags=["numbers"]
models = {  # In the order of the table's columns.
    "a": (0.92, 0.90, 0.74, 0.52, 0.57),
    "b": (0.91, 0.91, 0.66, 0.62, 0.63),
    "c": (0.88, 0.89, 0.68, 0.76, 0.70),
    "d": (0.86, 0.87, 0.70, 0.77, 0.65),
}

# %% tags=["new-numbers"]
shift = random.randint(-4, 4) / 100
models = {name: (*each[:2], *(macro + shift for macro in each[2:])) for name, each in models.items()}

# %% tags=["key"]
leaders = [max(models, key=lambda name: models[name][column]) for column in (0, 1, 4)]
require(leaders == ["a", "b", "c"], "a leads on micro F1, b on weighted F1 and c on macro F1")
require(all(models["d"][column] > models["c"][column] for column in (2, 3)), "d beats c on macro precision and recall")
Choice(
    id="11.5",
    variable="helpline_router",
    points=1,
    answer="c",
    shuffle=True,
    wrong={
        "a": MICRO_FOR_MACRO,
        "b": WEIGHTED_FOR_MACRO,
        "d": F1_OF_AVERAGES,
    },
    hints=[
        Text(
            "Which averages would hardly change if a rare language failed completely?",
            ko="드문 언어 하나를 전혀 처리하지 못해도 거의 달라지지 않는 평균은 어느 것입니까?",
        ),
        Text(
            "Of the columns left, which asks for precision and recall together, within each language?",
            ko="남은 열 가운데, 언어마다 정밀도와 재현율이 함께 높아야 커지는 것은 어느 것입니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
helpline_router = "c"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Micro and weighted F1 mostly report on the one common language, so they are no reason to choose a or b.
# Model d beats c on both macro precision and macro recall, yet its macro F1 is lower: it must have high precision for some
# languages and high recall for others, rather than both for each. Macro F1 asks for both within every class, and c
# has the highest.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 마이크로 F1과 가중 F1은 사실상 가장 흔한 언어 하나의 성적이므로 a나 b를 고를 근거가 되지 못합니다. d는 매크로 정밀도와 매크로 재현율이 모두 c보다 높은데도 매크로 F1은 더 낮습니다. 어떤 언어에서는 정밀도만, 다른 언어에서는 재현율만 높다는 뜻입니다. 클래스마다 둘 다 높아야 커지는 것은 매크로 F1이고, 이 값은 c가 가장 높습니다.
