# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# Every number from a test set could have come out differently. For each one below, ask how many independent
# items it is computed from. Question 10.6 looks ahead to lesson 14, but you can reason it out. The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# *10강과 마찬가지로 선택 과정입니다.*
#
# 테스트 데이터에서 얻은 수치는 표본이 달랐다면 다르게 나왔을 값입니다. 문제마다 그 수치의 근거가 되는, 서로 독립인 항목이 몇 개인지 따져 보십시오. 10.6번은 14강에서 다룰 내용이지만 지금도 생각해서 풀 수 있습니다. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.uncertainty import plot_challenger_gaps

# %% tags=["key"]
from collections.abc import Iterable
from math import sqrt
from operator import eq, mul
from random import Random

from course_lib.questions import method_mistakes as method
from course_lib.questions.inputs import Labels, random_labels, share

Resamples = list[list[int]]

REPEATS_DROPPED = Mistake(
    Text("Counted a repeated row only once", ko="여러 번 뽑힌 행을 한 번만 셈"),
    Text(
        "A row that is drawn twice must count twice. That is what drawing with replacement means.",
        ko="두 번 뽑힌 행은 두 번 세어야 합니다. 그것이 복원 추출입니다.",
    ),
)
ONE_RESAMPLE = Mistake(
    Text("Used only one resample", ko="재표본을 하나만 사용함"),
    Text(
        "The list should have one value for each resample. Append inside the loop, and return after it.",
        ko="재표본마다 값이 하나씩 있어야 합니다. append는 반복문 안에, return은 반복문이 끝난 뒤에 두십시오.",
    ),
)
DEPENDENT_ITEMS = Mistake(
    Text("Treated dependent items as independent", ko="독립이 아닌 항목을 독립으로 취급함"),
    Text(
        "That treats the clips as independent. But the app tends to get all of one sleeper's clips right, or all wrong.",
        ko="녹음들이 서로 독립이라고 가정하는 방법입니다. 하지만 같은 사람의 녹음은 다 같이 맞히거나 다 같이 틀리기 쉽습니다.",
    ),
)
WIDTH_AS_RECIPROCAL = Mistake(
    Text("Assumed that twice the data halves the width", ko="폭이 1/n에 비례한다고 봄"),
    Text(
        "An interval narrows more slowly than that. How much more data did it take to halve the spread in the lesson?",
        ko="구간은 그렇게 빨리 좁아지지 않습니다. 10강에서 폭을 절반으로 줄이는 데 데이터가 몇 배 필요했습니까?",
    ),
)


def wilson_by_hand(k: int, n: int, z: float = 2) -> dict[str, float]:
    centre = (k + z**2 / 2) / (n + z**2)
    return around(centre, z / (n + z**2) * sqrt(k * (n - k) / n + z**2 / 4))


def around(centre: float, margin: float) -> dict[str, float]:
    return {"low": round(centre - margin, 12), "high": round(centre + margin, 12)}


def recall_on(rows: Iterable[int], y_true: Labels, y_pred: Labels) -> float:
    found = [y_pred[row] for row in rows if y_true[row]]
    return share(sum(found), len(found))


def recalls(y_true: Labels, y_pred: Labels, resamples: Resamples) -> list[float]:
    return [recall_on(rows, y_true, y_pred) for rows in resamples]


def recalls_misaligned(y_true: Labels, y_pred: Labels, resamples: Resamples) -> list[float]:
    return [
        recall_on(range(len(rows)), [y_true[row] for row in rows], y_pred) for rows in resamples
    ]


def accuracies(right: Labels, resamples: Resamples) -> list[float]:
    return [sum(right[row] for row in rows) / len(rows) for rows in resamples]


def gaps(right_a: Labels, right_b: Labels, resamples: Resamples) -> list[float]:
    pairs = zip(accuracies(right_a, resamples), accuracies(right_b, resamples), strict=True)
    return [b - a for a, b in pairs]


def gaps_unpaired(right_a: Labels, right_b: Labels, resamples: Resamples) -> list[float]:
    each = [sorted(accuracies(right, resamples)) for right in (right_a, right_b)]
    return [b - a for a, b in zip(*each, strict=True)]


def random_resamples(random: Random) -> tuple[Labels, Labels, Resamples]:
    first, second = random_labels(random)
    size = len(first)
    return (
        first,
        second,
        [random.choices(range(size), k=size) for _draw in range(random.randint(1, 4))],
    )


# %% [markdown] tags=["en", "question"]
# ## How sure is the recall?
#
# A listening device is tried on {{ pipes:,}} water pipes. It finds {{ found }} leaks, misses {{ missed }} and raises {{ false_alarms }} false alarms.
#
# Work out the Wilson interval for its **recall** by hand. Its $z$ is the number of standard errors that a 95% interval reaches
# to each side. Use $z = 2$ in place of the exact 1.96. For a share of $k$
# out of $n$, the formula is then
#
# $$\frac{k + 2}{n + 4} \;\pm\; \frac{2}{n + 4}\sqrt{\frac{k\,(n - k)}{n} + 1}$$
#
# Put the two ends in the dictionary `leak_recall_interval`, as `"low"` and `"high"`.

# %% [markdown] tags=["ko", "question"]
# ## 이 재현율은 얼마나 확실할까요?
#
# 소리로 누수를 찾는 장비를 수도관 {{ pipes:,}}곳에서 시험했습니다. 누수 {{ found }}곳을 찾고 {{ missed }}곳을 놓쳤으며, 멀쩡한 {{ false_alarms }}곳에서 경보를 울렸습니다.
#
# **재현율**의 윌슨 구간을 손으로 구하십시오. $z$는 95% 구간이 양쪽으로 표준오차의 몇 배만큼 뻗는지를 나타냅니다. 1.96 대신 $z = 2$를 쓰면, $n$개 중 $k$개라는 비율의 구간은 다음과 같습니다.
#
# $$\frac{k + 2}{n + 4} \;\pm\; \frac{2}{n + 4}\sqrt{\frac{k\,(n - k)}{n} + 1}$$
#
# 하한과 상한을 `leak_recall_interval` 딕셔너리의 `"low"`와 `"high"`에 넣으십시오.

# %% tags=["numbers"]
pipes, found, missed, false_alarms = 2000, 24, 12, 6

# %% tags=["new-numbers"]
pipes, false_alarms = 500 * random.randint(2, 10), random.randint(3, 20)
counts = [(k, rest) for k in range(10, 100) for rest in range(4, 50) if k != rest]
found, missed = random.choice([(k, rest) for k, rest in counts if k * rest / (k + rest) in (3, 8, 15, 24)])

# %% tags=["key"]
leaks = found + missed
root = sqrt(found * missed / leaks + 1)
require(root.is_integer(), "the square root is a whole number")
interval, margin = wilson_by_hand(found, leaks), 2 * root / (leaks + 4)
Numbers(
    id="10.1",
    variable="leak_recall_interval",
    points=1,
    answer=interval,
    wrong=[
        (wilson_by_hand(found, found + false_alarms), mistakes.PRECISION_FOR_RECALL),
        (wilson_by_hand(found, pipes), method.WRONG_TRIALS),
        (
            around(found / leaks, 2 * sqrt(found * missed / leaks**3)),
            Mistake(
                Text("Used the Wald interval instead of Wilson's", ko="윌슨 구간 대신 왈드 구간을 씀"),
                Text(
                    "That is the Wald interval, the usual textbook formula, which fails on small counts. Use the formula in the question.",
                    ko="교과서에 흔히 나오는 왈드 구간인데, 개수가 적을 때는 잘 맞지 않습니다. 문제에 나온 식을 쓰십시오.",
                ),
            ),
        ),
        (
            around(found / leaks, margin),
            Mistake(
                Text("Centred the Wilson interval on k/n", ko="k/n을 구간의 중심으로 삼음"),
                Text(
                    "The margin is right, but Wilson's centre is not k/n. It is pulled towards a half.",
                    ko="폭은 맞습니다. 하지만 윌슨 구간의 중심은 k/n이 아니라 1/2 쪽으로 당겨진 값입니다.",
                ),
            ),
        ),
        (
            wilson_by_hand(found, leaks, z=1.96),
            Mistake(
                Text("Used z = 1.96 instead of 2", ko="z = 2 대신 1.96을 씀"),
                Text(
                    "That is the interval for z = 1.96. This question asks for the version by hand, with z = 2.",
                    ko="z = 1.96으로 구한 구간입니다. 이 문제에서는 z = 2로 놓고 손으로 계산합니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "First find k and n. Recall is a share of what?",
            ko="먼저 k와 n을 찾으십시오. 재현율의 분모는 무엇입니까?",
        ),
        Text(
            "n counts all the real leaks, found or missed. The square root comes out as a whole number.",
            ko="n은 찾았든 놓쳤든 실제 누수의 수입니다. 제곱근은 정수로 떨어집니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
leak_recall_interval = {
    "low": ({{found + 2}} - 2 * {{int(root)}}) / {{leaks + 4}},
    "high": ({{found + 2}} + 2 * {{int(root)}}) / {{leaks + 4}},
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Recall is {{ found }} of the {{ leaks }} real leaks, so k = {{ found }} and n = {{ leaks }}. The centre is {{ found + 2 }}/{{ leaks + 4 }} = {{ (found + 2) / (leaks + 4):.3g }} and the square root is {{ root:g }}, so the margin is {{ margin:.3g }}. The interval runs from {{ interval["low"]:.3g }} to {{ interval["high"]:.3g }}. A study of {{ pipes:,}} pipes sounds large, but the pipes that do not leak say nothing about recall.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 재현율은 실제 누수 {{ leaks }}곳 중 {{ found }}곳이므로 k = {{ found }}, n = {{ leaks }}입니다. 중심은 {{ found + 2 }}/{{ leaks + 4 }} = {{ (found + 2) / (leaks + 4):.3g }}이고, 제곱근이 {{ root:g }}이므로 양쪽으로 {{ margin:.3g }}씩입니다. 구간은 {{ interval["low"]:.3g }}부터 {{ interval["high"]:.3g }}까지입니다. {{ pipes:,}}곳이면 큰 조사 같지만, 멀쩡한 수도관은 아무리 많아도 재현율 계산에 쓰이지 않습니다.

# %% [markdown] tags=["en", "question"]
# ## The recall of each resample
#
# `y_true` and `y_pred` hold a 0 or 1 for each item. The random drawing has been done for you: `resamples` is a
# list of one or more resamples, each a list of row numbers as long as the data. With three items, `[2, 0, 2]`
# means the last item twice and the first once.
#
# Write `resampled_recalls(y_true, y_pred, resamples)`, which returns a list with the recall of each resample,
# in order. A resample that holds no actual positive gets `float("nan")`.

# %% [markdown] tags=["ko", "question"]
# ## 재표본마다 재현율 구하기
#
# `y_true`와 `y_pred`에는 항목마다 0 또는 1이 들어 있습니다. 무작위 추출은 미리 해 두었습니다. `resamples`는 재표본이 하나 이상 든 리스트이고, 각 재표본은 행 번호를 항목 수만큼 담은 리스트입니다. 항목이 세 개일 때 `[2, 0, 2]`는 마지막 항목을 두 번, 첫 항목을 한 번 뽑았다는 뜻입니다.
#
# 재표본마다 재현율을 구해 순서대로 리스트로 반환하는 함수 `resampled_recalls(y_true, y_pred, resamples)`를 작성하십시오. 실제 양성이 하나도 없는 재표본의 값은 `float("nan")`으로 합니다.


# %% tags=["key"]
Function(
    id="10.2",
    variable="resampled_recalls",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=recalls,
    inputs=[
        ([1], [1], [[0]]),
        ([1, 1], [1, 0], [[0, 0], [1, 1]]),
        ([1, 0], [1, 1], [[1, 0]]),
        ([1, 0], [1, 0], [[1, 0]]),
        ([1, 0], [1, 0], [[0, 0], [1, 1]]),
        ([1, 1, 0], [1, 0, 1], [[0, 0, 1]]),
        ([1, 0, 1, 1, 0], [1, 1, 0, 1, 0], [[0, 2, 2, 4, 1], [3, 3, 0, 2, 1], [2, 4, 4, 1, 2]]),
    ],
    random_input=random_resamples,
    wrong=[
        (lambda t, p, draws: recalls(p, t, draws), mistakes.PRECISION_FOR_RECALL),
        (lambda t, p, draws: [recall_on(set(rows), t, p) for rows in draws], REPEATS_DROPPED),
        (lambda t, p, draws: recalls(t, p, draws[:1]), ONE_RESAMPLE),
        (lambda t, p, draws: recalls(t, p, draws[-1:]), ONE_RESAMPLE),
        (lambda t, p, draws: accuracies(list(map(eq, t, p)), draws), mistakes.ACCURACY_INSTEAD),
        (lambda t, p, draws: accuracies(list(map(mul, t, p)), draws), mistakes.WRONG_DENOMINATOR),
        (
            lambda t, p, draws: [recall_on(range(len(t)), t, p)] * len(draws),
            Mistake(
                Text("Did not resample", ko="재표본을 쓰지 않음"),
                Text(
                    "Every value is the recall of the original data. Use only the rows of each resample.",
                    ko="모든 값이 원래 데이터의 재현율입니다. 재표본마다 거기에 든 행만 쓰십시오.",
                ),
            ),
        ),
        (
            recalls_misaligned,
            Mistake(
                Text("Took labels and predictions from different rows", ko="레이블과 예측을 서로 다른 행에서 가져옴"),
                Text(
                    "The same rows must pick both the labels and the predictions, so that each label stays with its prediction.",
                    ko="레이블과 예측을 같은 행 번호로 뽑아야 둘의 짝이 유지됩니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "Solve it for one resample first, then put that in a loop.",
            ko="먼저 재표본 하나의 재현율을 구하고, 그 코드를 반복문에 넣으십시오.",
        ),
        Text(
            "Keep the resample's rows whose label is 1. The recall is the mean of their predictions, if there are any.",
            ko="재표본에서 레이블이 1인 행만 남기십시오. 남은 행이 있다면 그 예측의 평균이 재현율입니다.",
        ),
    ],
)

# %%
def resampled_recalls(y_true, y_pred, resamples):
    ### BEGIN SOLUTION
    recalls = []
    for rows in resamples:
        found = [y_pred[row] for row in rows if y_true[row] == 1]
        recalls.append(np.mean(found) if found else float("nan"))
    return recalls
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** One row number picks both the label and the prediction, so each label stays with its prediction, and a row drawn
# twice counts twice. Those repeats are what make the values differ. A resample without positives says nothing
# about recall, and calling it 0 would make the interval too low. The middle 95% of many such values is the
# bootstrap interval.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 행 번호 하나로 레이블과 예측을 함께 뽑으므로 항목의 짝이 깨지지 않고, 두 번 뽑힌 행은 두 번 셉니다. 재표본마다 값이 달라지는 것은 이 중복 덕분입니다. 양성이 없는 재표본에서는 재현율이 정의되지 않으며, 이를 0으로 처리하면 구간이 실제보다 낮아집니다. 재표본의 재현율을 많이 모아 가운데 95%를 취한 것이 부트스트랩 구간입니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# Five challengers are compared with the spam filter now in use. Each line is a paired bootstrap interval for
# the challenger's F1 minus the current model's. Judge each interval on its own.
#
# For which challengers does the interval show that they are **better** than the current model? Set
# `clearly_better_models` to a list of all the letters that apply, in the form `["x", "y", ...]`.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 현재 쓰는 스팸 필터와 후보 모델 다섯 개를 비교했습니다. 후보의 F1에서 현재 모델의 F1을 뺀 차이를 점으로, 그 대응 부트스트랩 구간을 가로선으로 그렸습니다. 구간은 하나씩 따로 판단하십시오.
#
# 구간으로 볼 때 현재 모델보다 **낫다고** 말할 수 있는 후보는 어느 것입니까? 해당하는 기호를 모두 골라 `["x", "y", ...]` 꼴의 리스트로 `clearly_better_models`에 넣으십시오.

# %% tags=["numbers"]
intervals = {  # Estimate, low, high.
    "a": (0.08, -0.03, 0.19),
    "b": (0.02, 0.01, 0.03),
    "c": (-0.05, -0.08, -0.02),
    "d": (0.06, 0.02, 0.10),
    "e": (0.01, -0.01, 0.03),
}

# %% tags=["new-numbers"]
ends = [  # In hundredths: wide and unclear, narrow and unclear, a small lead, a large one, and worse.
    (-random.randint(2, 4), random.randint(18, 22)),
    (-1, random.randint(3, 4)),
    (1, random.randint(3, 4)),
    (random.randint(2, 3), random.randint(8, 10)),
    (-random.randint(7, 10), -random.randint(1, 3)),
]
random.shuffle(ends)
intervals = {name: ((low + high) / 200, low / 100, high / 100) for name, (low, high) in zip("abcde", ends)}

# %% tags=["key"]
better = [name for name, (_, low, _) in intervals.items() if low > 0]
worse = [name for name, (_, _, high) in intervals.items() if high < 0]
unclear = sorted(intervals.keys() - {*better, *worse}, key=intervals.get, reverse=True)
require((len(better), len(unclear), len(worse)) == (2, 2, 1), "two are better, two unclear and one worse")
require(max(intervals, key=intervals.get) == unclear[0], "the largest estimate is unclear")
slight = min(better, key=intervals.get)
Choices(
    id="10.3",
    variable="clearly_better_models",
    points=1,
    answer="".join(better),
    wrong={
        **dict.fromkeys(better, method.LEAD_OVERLOOKED),
        **dict.fromkeys(unclear, method.LUCK_AS_LEAD),
        worse[0]: Mistake(
            Text("Chose a model that is clearly worse", ko="분명히 더 나쁜 모델을 고름"),
            Text(
                "One of your choices does differ clearly from the current model. But in which direction?",
                ko="고른 것 중 하나는 현재 모델과 분명히 다르기는 합니다. 그런데 어느 방향으로 다릅니까?",
            ),
        ),
    },
    hints=[
        Text("What would a gap of zero mean?", ko="차이가 0이라는 것은 무슨 뜻입니까?"),
        Text(
            "Ignore the dots. Look at where each interval begins.",
            ko="점은 보지 말고, 각 구간이 어디에서 시작하는지 보십시오.",
        ),
    ],
)

# %%
plot_challenger_gaps();

# %%
### BEGIN SOLUTION
clearly_better_models = ["{{better[0]}}", "{{better[1]}}"]
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Only {{ better[0] }} and {{ better[1] }} lie wholly to the right of zero. Challenger {{ unclear[0] }} has the largest estimate, but its interval includes zero, so it needs more data; {{ unclear[1] }} is undecided too, and {{ worse[0] }} is clearly worse. The lead of {{ slight }} is clear but small. Whether {{ intervals[slight][0] }} is worth a change of model is a separate question.
#
# Mind that these are five comparisons (multiple comparisons). If no challenger were really better, each 95% interval would still lie wholly to the right of zero 2.5% of the time, and one of five up to 12.5% of the time. The best of several results also tends to be too high. So confirm the model that you pick on fresh data.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 구간 전체가 0의 오른쪽에 있는 것은 {{ better[0] }}와 {{ better[1] }}뿐입니다. {{ unclear[0] }}는 추정값이 가장 크지만 구간이 0을 포함하므로 데이터가 더 필요합니다. {{ unclear[1] }}도 판단할 수 없고, {{ worse[0] }}는 분명히 더 나쁩니다. {{ slight }}의 차이는 분명하지만 작다는 점도 눈여겨보십시오. {{ intervals[slight][0] }}만큼의 차이로 모델을 바꿀 만한지는 또 다른 문제입니다.
#
# 비교를 다섯 번 했다는 점(다중 비교)에도 주의해야 합니다. 실제로 더 나은 후보가 없어도 95% 구간 하나가 통째로 0의 오른쪽에 놓일 확률은 2.5%이고, 다섯 개 중 하나라도 그럴 확률은 최대 12.5%입니다. 또 여러 결과 가운데 가장 좋은 값은 실제보다 높기 쉽습니다. 그러므로 고른 모델은 새 데이터로 다시 확인하십시오.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# `right_a` holds 1 for each test item that model A got right and 0 for the others; `right_b` does the same for
# B. `resamples` holds one or more lists of row numbers, each as long as the data.
#
# For a paired bootstrap, `accuracy_gaps` should return a list with **B's accuracy minus A's** on each resample,
# in the order of `resamples`. Its intervals come out suspiciously narrow, and favour the wrong model. Repair
# it.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# `right_a`에는 테스트 항목마다 모델 A가 맞혔으면 1, 틀렸으면 0이 들어 있고, `right_b`에는 모델 B의 결과가 같은 식으로 들어 있습니다. `resamples`에는 행 번호를 항목 수만큼 담은 리스트가 하나 이상 있습니다.
#
# `accuracy_gaps` 함수는 대응 부트스트랩에 쓸 수 있도록, 재표본마다 **B의 정확도에서 A의 정확도를 뺀 값**을 `resamples`의 순서대로 리스트에 담아 반환해야 합니다. 그런데 구간이 수상할 만큼 좁고, 엉뚱한 모델이 낫다고 나옵니다. 고쳐 보십시오.


# %% tags=["key"]
Function(
    id="10.4",
    variable="accuracy_gaps",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def accuracy_gaps(right_a, right_b, resamples):
    accuracy_a, accuracy_b = [], []
    for rows in resamples:
        accuracy_a.append(sum(right_a[row] for row in rows) / len(rows))
        accuracy_b.append(sum(right_b[row] for row in rows) / len(rows))
    return [a - b for a, b in zip(sorted(accuracy_a), sorted(accuracy_b))]
""",
    reference=gaps,
    inputs=[
        ([0], [1], [[0]]),
        ([1], [0], [[0]]),
        ([1, 0], [0, 1], [[0, 0], [1, 1]]),
        ([1, 0], [0, 1], [[1, 1], [0, 0]]),
        ([0, 1, 1], [1, 1, 0], [[0, 0, 1]]),
        ([1, 0, 0, 1], [1, 1, 1, 0], [[1, 2, 2, 0], [3, 3, 0, 1], [0, 1, 2, 3]]),
    ],
    random_input=random_resamples,
    wrong=[
        (lambda a, b, draws: gaps(b, a, draws), method.GAP_REVERSED),
        (lambda a, b, draws: gaps(a, b, list(map(set, draws))), REPEATS_DROPPED),
        (lambda a, b, draws: gaps(a, b, draws[:1]), ONE_RESAMPLE),
        (lambda a, b, draws: gaps(a, b, draws[-1:]), ONE_RESAMPLE),
        (lambda a, b, draws: [sum(b[row] - a[row] for row in rows) for rows in draws], mistakes.COUNT_FOR_SHARE),
        (gaps_unpaired, method.UNPAIRED),
        (lambda a, b, draws: gaps_unpaired(b, a, draws), method.UNPAIRED),
        (
            lambda *given: list(map(abs, gaps(*given))),
            Mistake(
                Text("Dropped the sign of the gap", ko="차이의 부호를 없앰"),
                Text(
                    "The gap must be negative where A wins. Without its sign, the interval could never reach below zero.",
                    ko="A가 이긴 재표본에서는 차이가 음수여야 합니다. 부호를 없애면 구간이 0 아래로 내려갈 수 없습니다.",
                ),
            ),
        ),
        (
            lambda *given: sorted(gaps(*given)),
            mistakes.WRONG_FORM.saying(
                Text(
                    "The gaps are right. Return them in the order of the resamples.",
                    ko="차이는 맞게 구했습니다. 재표본의 순서대로 반환하십시오.",
                )
            ),
        ),
    ],
    hints=[
        Text(
            "In the last line, do a and b always come from the same resample?",
            ko="마지막 줄에서 a와 b는 항상 같은 재표본에서 나온 값입니까?",
        ),
        Text(
            "Then try a single item that only B gets right. Which sign should the gap have?",
            ko="그다음 B만 맞힌 항목 하나로 따져 보십시오. 차이의 부호는 무엇이어야 합니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def accuracy_gaps(right_a, right_b, resamples):
    accuracy_a, accuracy_b = [], []
    for rows in resamples:
        accuracy_a.append(sum(right_a[row] for row in rows) / len(rows))
        accuracy_b.append(sum(right_b[row] for row in rows) / len(rows))
    return [b - a for a, b in zip(accuracy_a, accuracy_b)]


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Sorting matched A's worst resample with B's worst, and so on up, although those were different
# resamples. The gaps then hardly vary, and almost any lead looks certain. Subtract within each resample first;
# sort, if you want percentiles, only afterwards. The subtraction was also the wrong way round.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 따로 정렬하면 A의 최저값은 B의 최저값과, 그다음 값은 그다음 값과 짝이 됩니다. 서로 다른 재표본에서 나온 값인데도 그렇습니다. 그러면 차이가 거의 흔들리지 않아 조금만 앞서도 확실히 나은 것처럼 보입니다. 먼저 같은 재표본 안에서 빼고, 백분위수가 필요하면 그 뒤에 정렬해야 합니다. 빼는 순서도 반대였습니다.

# %% [markdown] tags=["en", "question"]
# ## Plan the labelling
#
# A factory labelled {{ parts:,}} randomly chosen parts, and {{ faulty }} were faulty. Measured on those parts, the recall of its
# inspection camera has a 95% interval with a margin of ±{{ margin:.2f }}. The customer wants ±{{ wanted:.2f }}.
#
# Suppose that the recall and the share of faulty parts stay the same. Going by how intervals narrowed in lesson 10, how many
# randomly chosen parts must the test set hold **in all**? Put the count in `parts_to_label`.

# %% [markdown] tags=["ko", "question"]
# ## 레이블링 계획 세우기
#
# 어느 공장에서 부품 {{ parts:,}}개를 무작위로 뽑아 레이블을 붙였더니 {{ faulty }}개가 불량이었습니다. 이 데이터로 잰 검사 카메라의 재현율은 95% 신뢰구간의 오차 범위가 ±{{ margin:.2f }}입니다. 고객이 요구하는 오차 범위는 ±{{ wanted:.2f }}입니다.
#
# 재현율과 불량률은 그대로라고 합시다. 10강에서 본 데이터 양과 구간 폭의 관계에 따르면, 테스트 데이터에는 무작위로 뽑은 부품이 **모두** 몇 개 있어야 합니까? `parts_to_label`에 넣으십시오.

# %% tags=["numbers"]
parts, faulty, margin, wanted = 3000, 60, 0.12, 0.04

# %% tags=["new-numbers"]
parts = 500 * random.randint(2, 10)
faulty, margin = random.choice([(25, 0.18), (30, 0.16), (40, 0.15), (60, 0.12), (90, 0.1)])
wanted = round(margin / random.randint(2, 4), 2)

# %% tags=["key"]
factor = round(margin / wanted)
require(abs(factor * wanted - margin) < 1e-9, "the margin shrinks by a whole factor")
Number(
    id="10.5",
    variable="parts_to_label",
    points=2,
    answer=factor**2 * parts,
    wrong={
        factor * parts: WIDTH_AS_RECIPROCAL,
        factor * faulty: WIDTH_AS_RECIPROCAL,
        factor**2 * faulty: Mistake(
            Text("Counted only the positives", ko="양성만 셈"),
            Text(
                "That many faulty parts are needed. How many parts must be labelled to find that many?",
                ko="필요한 불량품의 수는 맞습니다. 그만큼 모으려면 부품 몇 개에 레이블을 붙여야 합니까?",
            ),
        ),
        (factor**2 - 1) * parts: Mistake(
            Text("Counted only the extra parts", ko="추가할 개수만 셈"),
            Text(
                "That is how many to add. The question asks for the total.",
                ko="그 값은 추가할 개수입니다. 문제에서는 전체 개수를 묻습니다.",
            ),
        ),
    },
    hints=[
        Text(
            "How many times narrower must the interval become?",
            ko="구간의 폭을 몇 분의 1로 줄여야 합니까?",
        ),
        Text(
            "The width shrinks with the square root of the amount of data, so square that factor.",
            ko="폭은 데이터 양의 제곱근에 반비례합니다. 폭을 m분의 1로 줄이려면 데이터는 m의 제곱 배가 필요합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
parts_to_label = {{factor}} ** 2 * {{parts}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The width shrinks with the square root of the amount of data, so an interval {{ factor }} times narrower takes {{ factor**2 }} times as much: {{ factor**2 * faulty }} faulty parts instead of {{ faulty }}. Only {{ faulty / parts:.0%}} of the parts are faulty, so that means {{ factor**2 * parts:,}} parts. Work this out before you promise a margin.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 폭은 데이터 양의 제곱근에 반비례하므로, 폭을 {{ factor }}분의 1로 줄이려면 데이터가 {{ factor**2 }}배 필요합니다. 불량품이 {{ faulty }}개가 아니라 {{ factor**2 * faulty }}개 있어야 합니다. 불량률이 {{ faulty / parts:.0%}}이므로 부품은 모두 {{ factor**2 * parts:,}}개입니다. 오차 범위를 약속하기 전에 이 계산부터 해 보는 것이 좋습니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# An app detects snoring. It was tested on {{ sleepers }} sleepers, with {{ clips }} sound clips from each. It gets nearly every clip
# right for some sleepers, and nearly none for others. You need a 95% interval for its recall on **new
# sleepers**.
#
# - **a.** The Wilson interval, with n the number of clips that hold snoring
# - **b.** A bootstrap that draws from all {{ sleepers * clips:,}} clips, with 100,000 resamples
# - **c.** A bootstrap that draws {{ sleepers }} sleepers with replacement, each with all their clips
# - **d.** A bootstrap that keeps the {{ sleepers }} sleepers, and draws {{ clips }} clips with replacement for each
#
# Which method gives such an interval? Set `snoring_interval_method` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 코골이를 감지하는 앱을 {{ sleepers }}명에게 시험했습니다. 녹음은 한 사람당 {{ clips }}개입니다. 어떤 사람의 녹음은 거의 다 맞히고, 어떤 사람의 녹음은 거의 다 틀립니다. **새로운 사용자**에게 쓸 때의 재현율을 알고 싶어 95% 신뢰구간을 구하려고 합니다.
#
# - **a.** 코골이가 담긴 녹음의 수를 n으로 한 윌슨 구간
# - **b.** 녹음 {{ sleepers * clips:,}}개 전체에서 뽑되 재표본을 100,000개로 늘린 부트스트랩
# - **c.** 사람 {{ sleepers }}명을 복원 추출하고, 뽑힌 사람의 녹음을 모두 쓰는 부트스트랩
# - **d.** {{ sleepers }}명은 그대로 두고, 사람마다 녹음 {{ clips }}개를 복원 추출하는 부트스트랩
#
# 타당한 방법은 어느 것입니까? 기호를 따옴표로 감싸 `snoring_interval_method`에 넣으십시오.

# %% tags=["numbers"]
sleepers, clips = 40, 50

# %% tags=["new-numbers"]
sleepers, clips = 5 * random.randint(6, 12), 10 * random.randint(3, 9)

# %% tags=["key"]
Choice(
    id="10.6",
    variable="snoring_interval_method",
    points=1,
    answer="c",
    shuffle=True,
    wrong={
        "a": DEPENDENT_ITEMS,
        "b": DEPENDENT_ITEMS.saying(
            Text(
                "More resamples only make the same interval's limits less random. Are the clips independent of each other?",
                ko="재표본을 늘려도 같은 구간의 하한과 상한이 덜 흔들릴 뿐입니다. 녹음들은 서로 독립입니까?",
            )
        ),
        "d": Mistake(
            Text("Resampled the clips but kept the same people", ko="사람은 그대로 두고 녹음만 다시 뽑음"),
            Text(
                "Every such resample holds the same sleepers, so it cannot show how much the result depends on who they are.",
                ko="그렇게 뽑으면 모든 재표본에 같은 사람들이 들어갑니다. 누가 뽑히느냐에 따라 결과가 얼마나 달라지는지 알 수 없습니다.",
            ),
        ),
    },
    hints=[
        Text(
            "If the study were run again, what would be drawn afresh?",
            ko="이 시험을 처음부터 다시 한다면 무엇을 새로 뽑게 됩니까?",
        ),
        Text(
            "A bootstrap should draw the same units that the study drew independently.",
            ko="부트스트랩에서도 실제 시험에서 서로 독립으로 뽑았던 단위를 뽑아야 합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
snoring_interval_method = "c"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The result depends mostly on which {{ sleepers }} people took part, so the bootstrap must draw people. That is called a cluster bootstrap. Methods a and b treat the clips as independent, and their intervals are far too narrow. Method d is narrower still, because every resample holds the same people. The right interval is wide. To narrow it you need more sleepers, not more clips.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 이 시험의 결과는 어떤 {{ sleepers }}명이 참여했느냐에 따라 크게 달라집니다. 따라서 부트스트랩도 사람을 다시 뽑아야 하며, 이를 군집 부트스트랩(cluster bootstrap)이라고 합니다. a와 b는 녹음들을 서로 독립으로 취급하므로 구간이 지나치게 좁습니다. d는 결과를 가장 크게 좌우하는 '사람'을 고정해 버려 그보다도 좁습니다. 제대로 구한 구간은 넓고, 좁히려면 녹음이 아니라 사람을 늘려야 합니다.
