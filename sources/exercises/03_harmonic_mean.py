# %% [markdown] tags=["en"]
# An average rate is one total divided by another. Whenever you are unsure which mean to use below, make up an amount, work out both totals
# and divide. The last questions apply the same mean to precision and recall. The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# 평균 속도란 결국 처리한 전체 양을 전체 시간으로 나눈 값입니다. 산술평균(arithmetic mean)과 조화평균(harmonic mean) 가운데 무엇을 써야 할지 헷갈리면, 계산하기 편한 수를 넣어 두 합계를 직접 구한 뒤 나누어 보십시오. 뒤쪽 문제에서는 이 두 평균을 정밀도와 재현율에 적용합니다.
# 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.harmonic_mean import plot_poles_in_fog

# %% tags=["key"]
from math import lcm, prod, sqrt
from random import Random
from statistics import fmean, harmonic_mean


LAST_RECIPROCAL = Mistake(
    Text("Left out the last reciprocal", ko="마지막 역수를 빠뜨림"),
    Text(
        "You stopped at a reciprocal. Take the reciprocal once more to get back to the original unit.",
        ko="역수인 채로 계산을 멈췄습니다. 역수를 한 번 더 취해야 원래 단위로 돌아옵니다.",
    ),
)
TWO_VALUES_ONLY = Mistake(
    Text("Works for two values only", ko="값이 두 개일 때만 맞음"),
    Text(
        "The shortcut 2ab/(a+b) holds for two rates. For more, go back to the reciprocals.",
        ko="2ab/(a+b)는 값이 두 개일 때만 쓰는 공식입니다. 더 많을 때는 정의대로 역수를 써서 계산하십시오.",
    ),
)
EQUAL_TIMES = Mistake(
    Text("Used the harmonic mean where the arithmetic mean fits", ko="산술평균 대신 조화평균을 씀"),
    Text(
        'In one of your choices, what is equal both times is the time or the weight, which is the denominator of the rate. Try it with numbers.',
        ko="고른 보기 중에 분모에 해당하는 양(시간이나 무게)이 두 번 모두 같은 경우가 있습니다. 수를 넣어 직접 계산해 보십시오.",
    ),
)
EQUAL_AMOUNTS = Mistake(
    Text("Missed a case that needs the harmonic mean", ko="조화평균인 경우를 놓침"),
    Text(
        'Look for every case in which the size or the money, the numerator of the rate, is equal both times.',
        ko="분자에 해당하는 양(파일 크기나 금액)이 두 번 모두 같은 경우를 빠짐없이 찾아보십시오.",
    ),
)
HALF_REPAIRED = Mistake(
    Text("Distances used in one place only", ko="구간 길이를 분자나 분모에만 반영함"),
    Text(
        "The distances belong both in the total time and in the total distance.",
        ko="구간의 길이는 전체 시간과 전체 거리에 모두 들어가야 합니다.",
    ),
)
SLOW_PART_IGNORED = mistakes.ARITHMETIC_MEAN.saying(
    Text(
        "That would raise the arithmetic mean of the rates more. But which step takes most of the time?",
        ko="두 속도의 산술평균은 그쪽이 더 많이 오릅니다. 하지만 시간을 주로 잡아먹는 단계는 어디일까요?",
    )
)


def mean_of_rates(rates: list[float]) -> float:
    return float(harmonic_mean(rates))


def route_speed(distances: list[float], speeds: list[float]) -> float:
    return harmonic_mean(speeds, weights=distances)


def random_rates(random: Random) -> list[float]:
    unit = random.choice([1, 0.5, 1 / 64, 1000])
    return [random.randint(2, 240) * unit for _rate in range(random.randint(2, 7))]


def random_route(random: Random) -> tuple[list[int], list[float]]:
    speeds = random_rates(random)
    return [random.randint(1, 90) for _leg in speeds], speeds


# %% [markdown] tags=["en", "question"]
# ## Sorting photos
#
# An app sorts a photo library. It classifies the first half of the photos on battery power, at {{ slow }} photos a second. Then you plug the laptop in, and it does the second half at {{ fast }} photos a second.
#
# How many photos a second does it average over the whole job? Put the number in `photo_sorting_rate`.

# %% [markdown] tags=["ko", "question"]
# ## 사진 분류
#
# 노트북 컴퓨터에서 앱으로 사진을 분류했습니다. 처음 절반은 배터리만 쓰면서 초당 {{ slow }}장씩 처리했고, 나머지 절반은 전원을 연결하고 초당 {{ fast }}장씩 처리했습니다.
#
# 작업 전체로 보면 초당 평균 몇 장을 처리한 셈입니까? `photo_sorting_rate`에 넣으십시오.

# %% tags=["numbers"]
slow, fast = 9, 36

# %% tags=["new-numbers"]
slow = random.randint(4, 24)
fast = slow * random.choice([3, 4, 7, 9])

# %% tags=["key"]
mean, half = 2 * slow * fast / (slow + fast), lcm(slow, fast)
seconds = half // slow + half // fast
Number(
    id="03.1",
    variable="photo_sorting_rate",
    points=1,
    answer=mean,
    wrong={
        (slow + fast) / 2: mistakes.ARITHMETIC_MEAN.saying(
            Text(
                "That would be right for equal times. Do the two halves take equally long?",
                ko="두 속도로 처리한 시간이 같다면 맞는 답입니다. 처음 절반과 나머지 절반에 걸린 시간이 같습니까?",
            )
        ),
        mean / 2: mistakes.HALF_HARMONIC_MEAN,
        sqrt(slow * fast): mistakes.GEOMETRIC_MEAN,
        1 / mean: LAST_RECIPROCAL,
    },
    hints=[
        Text(
            f"The number of photos cancels out, so pick a handy one, such as {half} in each half.",
            ko=f"사진 수는 어차피 약분됩니다. {half}장씩 두 번 처리했다고 놓으면 계산이 편합니다.",
        ),
        Text(
            "Divide all the photos by all the seconds.",
            ko="전체 사진 수를 전체 시간으로 나누십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
photo_sorting_rate = 2 / (1 / {{slow}} + 1 / {{fast}})
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** With {{ half }} photos in each half, the first takes {{ half // slow }} seconds and the second {{ half // fast }}. That is {{ 2 * half }} photos in {{ seconds }} seconds: {{ mean:.4g }} a second. Any other number of photos gives the same.
# The arithmetic mean, {{ (slow + fast) / 2:g }}, is too high because the app spends {{ half / slow / seconds:.0%}} of its time at the slow rate.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 절반이 {{ half }}장이라면 앞쪽에 {{ half // slow }}초, 뒤쪽에 {{ half // fast }}초가 걸립니다. {{ 2 * half }}장을 {{ seconds }}초에 처리했으니 초당 {{ mean:.4g }}장이고, 사진 수를 달리 잡아도 결과는 같습니다.
# 전체 시간의 {{ half / slow / seconds:.0%}} 동안 느린 속도로 처리했기 때문에 산술평균인 {{ (slow + fast) / 2:g }}장보다 작습니다.

# %% [markdown] tags=["en", "question"]
# ## Which mean?
#
# In which cases is the overall rate the **harmonic** mean of the two rates?
#
# - **a.** You download two files of the same size, one at {{ slow }} MB per second and then one at {{ fast }}. Overall MB per second?
# - **b.** You download for one minute at {{ slow }} MB per second and then for one minute at {{ fast }}. Overall MB per second?
# - **c.** You buy the same weight of rice twice, at {{ cheap }} dollars per kg and at {{ dear }}. Overall dollars per kg?
# - **d.** You spend the same sum on rice twice, at {{ cheap }} dollars per kg and at {{ dear }}. Overall dollars per kg?
#
# Set `needs_harmonic_mean` to a list of all the letters that apply, in the form `["x", "y", ...]`.

# %% [markdown] tags=["ko", "question"]
# ## 어떤 평균을 쓸까요?
#
# 다음 중 주어진 두 수의 **조화평균**으로 구해야 하는 것을 **모두** 고르십시오.
#
# - **a.** 크기가 같은 파일 두 개를 하나는 초당 {{ slow }} MB로, 이어서 다른 하나는 초당 {{ fast }} MB로 내려받았을 때의 평균 속도
# - **b.** 처음 1분은 초당 {{ slow }} MB로, 다음 1분은 초당 {{ fast }} MB로 내려받았을 때의 평균 속도
# - **c.** 쌀을 한 번은 kg당 {{ cheap }}달러에, 한 번은 {{ dear }}달러에 같은 무게만큼 샀을 때의 kg당 평균 가격
# - **d.** 쌀을 한 번은 kg당 {{ cheap }}달러에, 한 번은 {{ dear }}달러에 같은 금액만큼 샀을 때의 kg당 평균 가격
#
# 고른 기호를 `["x", "y", ...]` 꼴의 리스트로 `needs_harmonic_mean`에 넣으십시오.

# %% tags=["numbers"]
slow, fast, cheap, dear = 20, 80, 2, 3

# %% tags=["new-numbers"]
slow, fast = 5 * random.randint(2, 8), 10 * random.randint(5, 12)
cheap, dear = sorted(random.sample(range(2, 9), 2))

# %% tags=["key"]
Choices(
    id="03.2",
    variable="needs_harmonic_mean",
    points=1,
    answer="ad",
    shuffle=True,
    wrong={"a": EQUAL_AMOUNTS, "b": EQUAL_TIMES, "c": EQUAL_TIMES, "d": EQUAL_AMOUNTS},
    hints=[
        Text(
            "Each average is one total divided by another. Make up amounts and work it out.",
            ko="어느 경우든 합계를 합계로 나눈 값입니다. 양을 적당히 정해서 계산해 보십시오.",
        ),
        Text(
            "Write each rate as a fraction, such as MB / seconds. Is the numerator or the denominator the same both times?",
            ko="단위를 MB/초처럼 분수로 써 보십시오. 두 번 모두 양이 같은 것은 분자 쪽입니까, 분모 쪽입니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
needs_harmonic_mean = ["a", "d"]
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Write the rate as a fraction. When the *numerator* is the same both times (the megabytes in a, the dollars in d), the mean is harmonic. When the *denominator* is
# (the seconds in b, the kilograms in c), it is arithmetic. In d, {{ cheap * dear }} dollars buy {{ dear }} kg and then {{ cheap }} kg: {{ 2 * cheap * dear }} dollars for {{ cheap + dear }} kg is {{ harmonic_mean([cheap, dear]):.3g }}, not {{ (cheap + dear) / 2:g }}.
# Precision and recall also share their numerator, TP, which is why they are combined this way.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 단위를 MB/초, 달러/kg처럼 분수로 써 봅시다. 분자에 해당하는 양이 두 번 모두 같으면(a의 파일 크기, d의 금액) 조화평균이고, 분모에 해당하는 양이 같으면(b의 시간, c의 무게)
# 산술평균입니다. d에서 {{ cheap * dear }}달러씩 썼다면 {{ dear }} kg과 {{ cheap }} kg을 사게 됩니다. {{ cheap + dear }} kg에 {{ 2 * cheap * dear }}달러이니 kg당 {{ (cheap + dear) / 2:g }}달러가 아니라 {{ harmonic_mean([cheap, dear]):.3g }}달러입니다.
# 정밀도와 재현율도 분자가 TP로 같습니다. 그래서 둘을 조화평균으로 합칩니다.

# %% [markdown] tags=["en", "question"]
# ## Any number of rates
#
# A server works through several batches of the same size, one after another, each at its own rate. Write `mean_of_rates(rates)`, which returns the overall rate:
# the harmonic mean.
#
# `rates` holds one or more numbers, none of them negative. If any rate is 0, that batch never ends: return 0.
#
# Write the calculation yourself: `check` refuses ready-made versions, such as `statistics.harmonic_mean` and `scipy.stats.hmean`. An ordinary mean, such as `np.mean` or `statistics.mean`, is fine.

# %% [markdown] tags=["ko", "question"]
# ## 속도가 여러 개일 때
#
# 서버에서 크기가 같은 작업 묶음 여러 개를 차례로 처리하는데, 묶음마다 처리 속도가 다릅니다. 전체 처리 속도, 곧 조화평균을 반환하는 함수 `mean_of_rates(rates)`를 작성하십시오.
#
# `rates`에는 0 이상인 수가 하나 이상 들어 있습니다. 속도가 0인 묶음이 하나라도 있으면 작업이 영영 끝나지 않으므로 0을 반환합니다.
#
# 조화평균은 직접 계산해야 합니다. `statistics.harmonic_mean`, `scipy.stats.hmean`처럼 조화평균을 바로 구해 주는 함수를 쓰면 `check`를 통과하지 못합니다. 산술평균을 구하는 `np.mean`, `statistics.mean`은 써도 됩니다.


# %% tags=["key"]
Function(
    id="03.3",
    variable="mean_of_rates",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=mean_of_rates,
    ready_made=["statistics.harmonic_mean", "scipy.stats.hmean", "scipy.stats.pmean"],
    inputs=[
        ([2, 6],),
        ([5, 5],),
        ([7],),
        ([0, 8],),
        ([0, 0],),
        ([0.25, 0.75],),
        ([1, 2, 4],),
        ([3, 9, 0],),
        ([12.5, 80, 3, 45, 20],),
    ],
    random_input=lambda random: (random_rates(random),),
    wrong=[
        (fmean, mistakes.ARITHMETIC_MEAN),
        (lambda r: prod(r) ** (1 / len(r)), mistakes.GEOMETRIC_MEAN),
        (lambda r: 1 / mean_of_rates(r), LAST_RECIPROCAL),
        (
            lambda r: mean_of_rates(r) / len(r),
            Mistake(
                Text("Added the reciprocals without averaging them", ko="역수를 더하기만 함"),
                Text(
                    "The reciprocals were added up but not averaged. How many are there?",
                    ko="역수를 더하기만 하고 평균을 내지 않았습니다. 값이 모두 몇 개입니까?",
                ),
            ),
        ),
        (lambda r: 2 * mean_of_rates(r) / len(r), TWO_VALUES_ONLY),
        (lambda r: len(r) * prod(r) / sum(r), TWO_VALUES_ONLY),
        (lambda r: 2 * prod(r) / sum(r), TWO_VALUES_ONLY),
        (lambda r: 2 * r[0] * r[1] / (r[0] + r[1]), TWO_VALUES_ONLY),
        (
            lambda r: mean_of_rates([rate for rate in r if rate] or [0]),
            Mistake(
                Text("Skipped the zeros", ko="0을 건너뜀"),
                Text(
                    "A batch at rate 0 never finishes. Leaving it out hides the worst case.",
                    ko="속도가 0인 묶음은 영영 끝나지 않습니다. 그것을 빼고 계산하면 최악의 경우가 가려집니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "Take the reciprocals, average them, and take the reciprocal of that.",
            ko="역수를 취하고, 평균을 내고, 다시 역수를 취하십시오.",
        ),
        Text(
            "Deal with a rate of 0 first, before you take any reciprocal.",
            ko="역수를 취하기 전에 속도가 0인 경우부터 처리하십시오.",
        ),
    ],
)

# %%
def mean_of_rates(rates):
    ### BEGIN SOLUTION
    if min(rates) == 0:
        return 0.0
    time_per_item = 1 / np.array(rates)
    return 1 / time_per_item.mean()
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** The reciprocal of a rate is the time for one item, and times can be averaged in the ordinary way. A last reciprocal turns the result back into a rate.
# The 0 is no arbitrary rule: as one rate shrinks, its time grows without limit, and the mean sinks to 0 however fast the others are.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 속도의 역수는 항목 하나에 걸리는 시간이고, 시간은 그대로 산술평균을 내면 됩니다. 마지막에 역수를 한 번 더 취하면 다시 속도가 됩니다.
# 0을 반환하는 것도 임의로 정한 규칙이 아닙니다. 한 속도가 0에 가까워지면 걸리는 시간이 한없이 늘어나므로, 나머지가 아무리 빨라도 평균은 0으로 내려갑니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# Two poles stand on level ground, with their tops in the fog. A ladder runs from the foot of each pole to the top of the other.
#
# What is the harmonic mean of the poles' heights, in metres? Put it in `foggy_poles_mean`.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 평평한 땅에 기둥 두 개가 서 있는데, 꼭대기는 안개에 가려 보이지 않습니다. 각 기둥의 밑동에서 맞은편 기둥의 꼭대기까지 사다리를 걸쳐 놓았습니다.
#
# 두 기둥 높이의 조화평균은 몇 미터입니까? `foggy_poles_mean`에 넣으십시오.

# %% tags=["numbers"]
crossing, across = 3.5, 1 / 3  # The dot's height, and its share of the way from the left pole.

# %% tags=["new-numbers"]
crossing, across = random.randint(5, 13) / 2, random.choice([0.25, 0.3, 0.35, 0.65, 0.7, 0.75])

# %% tags=["key"]
left, right = crossing / (1 - across), crossing / across
require(min(left, right) > crossing + 1, "both tops are in the fog")
Number(
    id="03.4",
    variable="foggy_poles_mean",
    points=1,
    answer=2.0 * crossing,
    wrong={
        crossing: mistakes.HALF_HARMONIC_MEAN.saying(
            Text(
                "That is where the ladders cross. Can a mean be lower than both poles?",
                ko="그 값은 사다리가 만나는 높이입니다. 평균이 낮은 쪽 기둥보다도 낮을 수 있을까요?",
            )
        ),
        crossing / 2: Mistake(
            Text("Halved instead of doubled", ko="두 배가 아닌 절반을 구함"),
            Text(
                "A mean lies between the two heights, and both poles reach into the fog.",
                ko="평균은 두 높이 사이에 있는데, 두 기둥 모두 안개 속까지 솟아 있습니다.",
            ),
        ),
        (left + right) / 2: mistakes.ARITHMETIC_MEAN,
        sqrt(left * right): mistakes.GEOMETRIC_MEAN,
    },
    hints=[
        Text(
            "You need neither pole's height. Read the height of the dot.",
            ko="기둥의 높이는 몰라도 됩니다. 점의 높이를 읽으십시오.",
        ),
        Text(
            "Ladders between poles of heights a and b cross at ab/(a+b). Compare the formulas.",
            ko="높이가 a, b인 기둥 사이의 사다리는 높이 ab/(a+b)에서 만납니다. 조화평균의 공식과 비교해 보십시오.",
        ),
    ],
)

# %%
plot_poles_in_fog();

# %%
### BEGIN SOLUTION
foggy_poles_mean = 2 * {{crossing}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** For poles of heights a and b, the ladders cross at ab/(a+b), here {{ crossing:g }} m, and the harmonic mean is twice that: {{ 2 * crossing:g }} m. The crossing itself cannot be the mean. A mean lies between
# its two values, and the crossing is lower than both poles.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 두 기둥의 높이를 a, b라고 하면 사다리는 높이 ab/(a+b)에서 만납니다. 그림에서는 {{ crossing:g }} m이고, 조화평균은 그 두 배인 {{ 2 * crossing:g }} m입니다. 교차점의 높이가 그대로 평균일 수는 없습니다.
# 평균은 두 값 사이에 있어야 하는데, 교차점은 두 기둥 어느 쪽보다도 낮기 때문입니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A delivery app reports a van's average speed. It passed its tests, in which all the legs of a route were equally long, but drivers say that it is far off on real routes.
#
# Leg `i` is `distances[i]` km long and is driven at `speeds[i]` km/h. There is at least one leg, and all the numbers are above 0.
# Repair `route_average_speed` so that it returns the average speed of the whole route.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 배송 앱에 차량의 평균 속력을 알려 주는 기능이 있습니다. 구간 길이가 모두 같은 경로로 시험했을 때는 문제가 없었는데, 실제 경로에서는 값이 크게 어긋난다고 합니다.
#
# `i`번 구간의 길이는 `distances[i]` km, 속력은 `speeds[i]` km/h입니다. 구간은 하나 이상이고 모든 수는 0보다 큽니다.
# `route_average_speed` 함수가 경로 전체의 평균 속력을 반환하도록 고치십시오.


# %% tags=["key"]
Function(
    id="03.5",
    variable="route_average_speed",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def route_average_speed(distances, speeds):
    hours = 0
    for distance, speed in zip(distances, speeds):
        hours += 1 / speed
    return len(speeds) / hours
""",
    reference=route_speed,
    inputs=[
        ([1, 1], [20, 30]),
        ([1, 3], [10, 30]),
        ([5], [50]),
        ([90, 10], [90, 10]),
        ([2.5, 40, 7], [15, 100, 35]),
    ],
    random_input=random_route,
    wrong=[
        (
            lambda d, s: harmonic_mean(s),
            Mistake(
                Text("Assumed equal distances", ko="거리가 같다고 가정함"),
                Text(
                    "That is the plain harmonic mean, which treats all legs as equally long.",
                    ko="모든 구간의 길이가 같다고 보는 보통의 조화평균을 구했습니다.",
                ),
            ),
        ),
        (lambda d, s: fmean(s), mistakes.ARITHMETIC_MEAN),
        (
            lambda d, s: fmean(s, weights=d),
            mistakes.ARITHMETIC_MEAN.saying(
                Text(
                    "You weighted the speeds by distance, but slow legs take more of the time.",
                    ko="거리를 가중치로 삼아 속력을 평균했습니다. 하지만 느린 구간일수록 시간을 더 많이 차지합니다.",
                )
            ),
        ),
        (lambda d, s: route_speed(d, s) * len(s) / sum(d), HALF_REPAIRED),
        (lambda d, s: harmonic_mean(s) * sum(d) / len(s), HALF_REPAIRED),
        (lambda d, s: 1 / route_speed(d, s), LAST_RECIPROCAL),
    ],
    hints=[
        Text(
            "The loop names each distance and then never uses it.",
            ko="반복문에서 distance를 꺼내 놓고 한 번도 쓰지 않습니다.",
        ),
        Text(
            "Average speed is total distance over total time. How long does one leg take?",
            ko="평균 속력은 전체 거리를 전체 시간으로 나눈 값입니다. 한 구간에는 시간이 얼마나 걸립니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def route_average_speed(distances, speeds):
    hours = 0
    for distance, speed in zip(distances, speeds):
        hours += distance / speed
    return sum(distances) / hours


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The code pretended that every leg is 1 km long, both in the hours and in the total. That is the plain harmonic mean, and it needs equal distances.
# Total distance over total time is always right. It is called the *weighted* harmonic mean, and you will meet it again as F-beta.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 주어진 코드는 시간을 구할 때도 전체 거리를 구할 때도 모든 구간을 1 km로 쳤습니다. 그것이 보통의 조화평균이고, 거리가 같을 때만 맞습니다.
# 전체 거리를 전체 시간으로 나누면 언제나 맞습니다. 이를 **가중 조화평균**(weighted harmonic mean)이라고 하며, 04강의 F-베타 점수에 다시 나옵니다.

# %% [markdown] tags=["en", "question"]
# ## Catching up
#
# To meet a deadline, an upload must average {{ target }} MB per second. The first half of the file went at only {{ first }} MB per second.
#
# At what rate must the second half go, in MB per second, to finish exactly on time? Put it in `second_half_rate`.

# %% [markdown] tags=["ko", "question"]
# ## 늦어진 만큼 만회하기
#
# 마감에 맞추려면 파일을 초당 평균 {{ target }} MB씩 업로드해야 합니다. 그런데 파일의 앞쪽 절반은 초당 {{ first }} MB씩밖에 올리지 못했습니다.
#
# 마감에 정확히 맞추려면 나머지 절반을 초당 몇 MB씩 올려야 합니까? `second_half_rate`에 넣으십시오.

# %% tags=["numbers"]
target, first = 10, 6

# %% tags=["new-numbers"]
target = random.randint(8, 60)
first = random.randint(target // 2 + 1, target * 4 // 5)
require(target * first % (2 * first - target) == 0)

# %% tags=["key"]
require(target / 2 < first < target, "the upload is behind, but can catch up")
second, size = target * first / (2 * first - target), 4 * lcm(target, first)
allowed, used = size // target, size // 2 // first
Number(
    id="03.6",
    variable="second_half_rate",
    points=2,
    answer=second,
    wrong={
        2.0 * target - first: mistakes.ARITHMETIC_MEAN.saying(
            Text(
                "That makes the arithmetic mean come out right. Try it: is the upload on time?",
                ko="산술평균이 목표 속도가 되도록 계산했습니다. 그 속도로 정말 마감을 지킬 수 있는지 확인해 보십시오.",
            )
        ),
        target**2 / first: mistakes.GEOMETRIC_MEAN,
        1 / (1 / target - 1 / first): mistakes.HALF_HARMONIC_MEAN.saying(
            Text(
                "A rate cannot be negative. Each of the two rates covers only half of the file.",
                ko="속도가 음수일 수는 없습니다. 두 속도는 각각 파일의 절반에만 적용됩니다.",
            )
        ),
        1 / second: LAST_RECIPROCAL,
    },
    hints=[
        Text(
            f"Suppose the file has {size} MB. How many seconds may the whole upload take?",
            ko=f"파일이 {size} MB라고 해 봅시다. 전체를 몇 초 안에 올려야 합니까?",
        ),
        Text(
            "Subtract the seconds that the first half has already used.",
            ko="앞쪽 절반에 이미 쓴 시간을 빼십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
seconds_left = {{size}} / {{target}} - {{size // 2}} / {{first}}
second_half_rate = {{size // 2}} / seconds_left
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** A file of {{ size }} MB may take {{ allowed }} seconds. The first half used {{ used }} of them, which leaves {{ allowed - used }} for {{ size // 2 }} MB: {{ second:.4g }} MB per second. Had the first half gone at {{ target / 2:g }}, no rate would be enough.
# The harmonic mean of two values is always less than twice the smaller one.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 파일이 {{ size }} MB라면 주어진 시간은 {{ allowed }}초입니다. 앞쪽 절반에 {{ used }}초를 썼으니 남은 {{ allowed - used }}초에 {{ size // 2 }} MB, 곧 초당 {{ second:.4g }} MB씩 올려야 합니다. 앞쪽 절반을 초당 {{ target / 2:g }} MB씩 올렸다면 아무리 빨라도 맞출 수 없습니다.
# 두 값의 조화평균은 언제나 작은 값의 두 배보다 작기 때문입니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# A screening lab first scans a whole batch of slides, at {{ scan }} slides a minute. Then a classifier reads them all, at {{ read }} slides a minute. There is money for one upgrade:
#
# - **a.** A much faster classifier: {{ new_read }} slides a minute.
# - **b.** A somewhat faster scanner: {{ new_scan }} slides a minute.
# - **c.** A tune-up of both, to {{ tuned[0] }} and {{ tuned[1] }} slides a minute.
#
# Which finishes a batch soonest? Set `best_lab_upgrade` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 어느 검사실에서는 검체 슬라이드 한 묶음을 먼저 분당 {{ scan }}장씩 모두 스캔하고, 그다음에 분류기가 분당 {{ read }}장씩 판독합니다. 장비를 개선하려는데, 예산이 빠듯해 다음 중 하나만 할 수 있습니다.
#
# - **a.** 분류기를 훨씬 빠른 분당 {{ new_read }}장짜리로 교체
# - **b.** 스캐너를 조금 더 빠른 분당 {{ new_scan }}장짜리로 교체
# - **c.** 둘 다 정비해서 각각 분당 {{ tuned[0] }}장과 {{ tuned[1] }}장으로 개선
#
# 한 묶음을 가장 빨리 끝내는 방법은 어느 것입니까? 기호를 따옴표로 감싸 `best_lab_upgrade`에 넣으십시오.

# %% tags=["numbers"]
scan, read, new_read, new_scan, tuned = 10, 90, 900, 15, (12, 108)

# %% tags=["new-numbers"]
scan = 10 * random.randint(1, 4)
read = scan * random.randint(6, 12)
new_read, new_scan = read * random.choice([5, 10, 20]), scan * random.randint(14, 17) // 10
tuned = (scan * 6 // 5, read * 6 // 5)

# %% tags=["key"]
options, batch = {"a": (scan, new_read), "b": (new_scan, read), "c": tuned}, 2 * read
minutes = {key: sum(batch / rate for rate in rates) for key, rates in options.items()}
best = min(minutes, key=minutes.get)
require(best == min(options, key=lambda key: sum(options[key])), "the smallest gain in rates wins")
Choice(
    id="03.7",
    variable="best_lab_upgrade",
    points=1,
    answer=best,
    shuffle=True,
    wrong={key: SLOW_PART_IGNORED for key in options if key != best},
    hints=[
        Text(
            "Rates do not add up here, but minutes do.",
            ko="여기서 속도는 더할 수 없지만 걸린 시간은 더할 수 있습니다.",
        ),
        Text(
            f"Work out how long each option takes for {batch} slides.",
            ko=f"슬라이드 {batch}장에 걸리는 시간을 방법마다 구해 보십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
best_lab_upgrade = "{{best}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Today {{ batch }} slides take {{ batch / scan:.3g }} + {{ batch / read:.3g }} = {{ batch / scan + batch / read:.3g }} minutes. They would take {{ minutes["a"]:.3g }} with a, {{ minutes["b"]:.3g }} with b and {{ minutes["c"]:.3g }} with c. Both steps handle the same slides, so the harmonic mean of
# the rates decides, and it responds most to the smaller one. Option {{ best }} adds the least to the arithmetic mean and still wins, because it does the most for the slower step.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 지금은 {{ batch }}장에 {{ batch / scan:.3g }} + {{ batch / read:.3g }} = {{ batch / scan + batch / read:.3g }}분이 걸립니다. a는 {{ minutes["a"]:.3g }}분, b는 {{ minutes["b"]:.3g }}분, c는 {{ minutes["c"]:.3g }}분입니다. 두 단계가 같은 수의 슬라이드를 처리하므로 두 속도의 조화평균이 결과를 좌우하고,
# 조화평균은 작은 값에 가장 민감합니다. 산술평균은 {{ best }}에서 가장 적게 오르지만 작업은 {{ best }}가 가장 빨리 끝납니다. 느린 쪽부터 개선해야 하는 것입니다.

# %% [markdown] tags=["en", "question"]
# ## Two means of precision and recall
#
# A wildfire camera raised {{ alarms }} alarms last summer. There were {{ fires }} fires, and {{ tp }} of the alarms were for one of them, each for a different fire. The other alarms were false.
#
# Work out the camera's precision and recall. Put their `"arithmetic"` mean and their `"harmonic"` mean in the dictionary `fire_camera_means`.

# %% [markdown] tags=["ko", "question"]
# ## 정밀도와 재현율의 두 가지 평균
#
# 지난여름 산불 감시 카메라가 경보를 {{ alarms }}번 울렸습니다. 실제 산불은 {{ fires }}건이었고, 그중 {{ tp }}건에서 경보가 한 번씩 울렸습니다. 나머지 경보는 모두 오경보였습니다.
#
# 이 카메라의 정밀도와 재현율을 구한 뒤, 둘의 산술평균(`"arithmetic"`)과 조화평균(`"harmonic"`)을 `fire_camera_means` 딕셔너리에 넣으십시오.

# %% tags=["numbers"]
alarms, fires, tp = 300, 20, 18

# %% tags=["new-numbers"]
alarms, fires = 50 * random.randint(3, 10), random.choice([20, 25, 40, 50])
tp = fires - random.randint(1, 5)

# %% tags=["key"]
precision, recall = tp / alarms, tp / fires
require(precision < recall <= 1, "the camera raises more alarms than there are fires")
arithmetic, harmonic = (precision + recall) / 2, harmonic_mean([precision, recall])
Numbers(
    id="03.8",
    variable="fire_camera_means",
    points=1,
    added=2,
    answer={"arithmetic": arithmetic, "harmonic": harmonic},
    wrong=[
        ({"harmonic": arithmetic}, mistakes.ARITHMETIC_MEAN),
        ({"harmonic": harmonic / 2}, mistakes.HALF_HARMONIC_MEAN),
        ({"harmonic": sqrt(precision * recall)}, mistakes.GEOMETRIC_MEAN),
        ({"harmonic": 1 / harmonic}, LAST_RECIPROCAL),
    ],
    hints=[
        Text(
            "Precision is a share of the alarms, and recall is a share of the fires.",
            ko="정밀도의 분모는 경보의 수이고, 재현율의 분모는 산불의 수입니다.",
        ),
        Text(
            "For the harmonic mean, average the two reciprocals and take the reciprocal of that.",
            ko="조화평균은 두 값의 역수를 평균한 뒤 다시 역수를 취해 구합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
fire_precision, fire_recall = {{tp}} / {{alarms}}, {{tp}} / {{fires}}
fire_camera_means = {
    "arithmetic": (fire_precision + fire_recall) / 2,
    "harmonic": 2 / (1 / fire_precision + 1 / fire_recall),
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The precision is {{ tp }}/{{ alarms }} = {{ precision:.3g }} and the recall is {{ tp }}/{{ fires }} = {{ recall:.3g }}. Their arithmetic mean, {{ arithmetic:.3g }}, sounds passable for a camera whose alarms are {{ 1 - precision:.0%}} false.
# The harmonic mean, {{ harmonic:.3g }}, stays near the weaker number. The two shares have the same numerator, the {{ tp }} fires found, just as the two halves of a trip have the same distance.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 정밀도는 {{ tp }}/{{ alarms }} = {{ precision:.3g }}, 재현율은 {{ tp }}/{{ fires }} = {{ recall:.3g }}입니다. 경보의 {{ 1 - precision:.0%}}가 오경보인데도 산술평균은 {{ arithmetic:.3g }}이어서 그럭저럭 쓸 만해 보입니다.
# 조화평균은 {{ harmonic:.3g }}에 그쳐 낮은 쪽 값에 가깝습니다. 같은 거리를 두 속력으로 달릴 때처럼, 두 비율도 분자(찾아낸 산불 {{ tp }}건)가 같습니다.

# %% [markdown] tags=["en", "question"]
# ## How far can recall take you?
#
# A filter for abusive posts has a precision of {{ precision }} and a recall of {{ recall }}. Its team plans to work on the recall alone, while the precision stays as it is.
#
# What is the **highest** harmonic mean of precision and recall that they could reach this way? Put it in `best_reachable_mean`.

# %% [markdown] tags=["ko", "question"]
# ## 재현율만 높이면 얼마까지 오를까요?
#
# 악성 게시물 필터의 정밀도는 {{ precision }}, 재현율은 {{ recall }}입니다. 개발팀은 정밀도는 그대로 둔 채 재현율만 높이려고 합니다.
#
# 이렇게 해서 얻을 수 있는 정밀도와 재현율의 조화평균은 **최대** 얼마입니까? `best_reachable_mean`에 넣으십시오.

# %% tags=["numbers"]
precision, recall = 0.25, 0.6

# %% tags=["new-numbers"]
precision, recall = random.randint(10, 40) / 100, random.randint(9, 14) / 20

# %% tags=["key"]
today, ceiling = harmonic_mean([precision, recall]), harmonic_mean([precision, 1])
Number(
    id="03.9",
    variable="best_reachable_mean",
    points=1,
    added=2,
    answer=ceiling,
    wrong={
        (precision + 1) / 2: mistakes.ARITHMETIC_MEAN,
        ceiling / 2: mistakes.HALF_HARMONIC_MEAN,
        1 / ceiling: LAST_RECIPROCAL,
        today: Mistake(
            Text("Kept the present recall", ko="지금의 재현율을 그대로 씀"),
            Text(
                "That is the harmonic mean today. How high can the recall go?",
                ko="그 값은 지금의 조화평균입니다. 재현율은 어디까지 높일 수 있습니까?",
            ),
        ),
        2 * precision: Mistake(
            Text("Let the recall grow without limit", ko="재현율이 한없이 커질 수 있다고 봄"),
            Text(
                "A speed can grow without limit, but a recall is a share. How high can it go?",
                ko="속력은 한없이 커질 수 있지만 재현율은 비율입니다. 재현율의 최댓값은 얼마입니까?",
            ),
        ),
    },
    hints=[
        Text(
            "The mean rises with the recall. What is the highest recall that there is?",
            ko="재현율이 오르면 조화평균도 오릅니다. 재현율이 가질 수 있는 가장 큰 값은 얼마입니까?",
        ),
        Text(
            "Take the harmonic mean of the given precision and a perfect recall.",
            ko="재현율이 만점일 때 주어진 정밀도와의 조화평균을 구하십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
best_reachable_mean = 2 / (1 / {{precision}} + 1 / 1)
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Recall cannot exceed 1, so the best case is the harmonic mean of {{ precision }} and 1, which is {{ ceiling:.3g }}. Today it is {{ today:.3g }}.
# The arithmetic mean would promise {{ (precision + 1) / 2:.3g }}. To get a high harmonic mean, the team has to improve the weaker number, which is the precision.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 재현율은 1을 넘을 수 없으므로, 재현율이 1일 때의 조화평균이 최댓값이고 그 값은 {{ ceiling:.3g }}입니다. 지금은 {{ today:.3g }}입니다.
# 산술평균이라면 {{ (precision + 1) / 2:.3g }}까지 오릅니다. 조화평균을 크게 높이려면 낮은 쪽인 정밀도를 개선해야 합니다.

# %% [markdown] tags=["en", "question"]
# ## In your own words
#
# A classmate wants to rank classifiers by the arithmetic mean of their precision and recall.
#
# Describe a useless classifier that would get about 0.5 that way. What does the harmonic mean give it, and why?
#
# Answer in two to four sentences, between the triple quotes of `why_harmonic_mean`.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 왜 조화평균일까요?
#
# 같이 수업을 듣는 친구가 정밀도와 재현율의 산술평균으로 분류기의 순위를 매기자고 합니다.
#
# 쓸모가 없는데도 이 방법으로는 0.5 정도를 받는 분류기를 예로 드십시오. 그 분류기의 조화평균은 얼마쯤이며, 왜 그렇습니까?
#
# `why_harmonic_mean`의 따옴표 안에 2~4문장으로 답하십시오.

# %% tags=["key"]
Written(
    id="03.10",
    variable="why_harmonic_mean",
    added=2,
    hints=[
        Text(
            "Which of the two metrics can you make perfect without looking at the items?",
            ko="항목을 보지 않고도 만점을 받을 수 있는 지표는 둘 중 무엇입니까?",
        ),
        Text(
            "Suppose that the positives are rare. What is the other metric then?",
            ko="양성이 드물다고 해 봅시다. 그때 다른 지표는 얼마가 됩니까?",
        ),
    ],
)

# %% [markdown] tags=["en", "model-answer"]
# Flag everything when 1% of the items are positive. The recall is 1 and the precision 0.01, so the arithmetic mean is 0.505. The harmonic mean is about 0.02, because it averages the reciprocals, and the reciprocal of the small value is by far the larger. It is high only when precision and recall are both high.

# %% [markdown] tags=["ko", "model-answer"]
# 양성이 1%인 데이터에서 무조건 양성이라고 답하는 분류기는 재현율이 1, 정밀도가 0.01이어서 산술평균이 0.505입니다. 조화평균은 약 0.02입니다. 조화평균은 역수를 평균하는데, 작은 값일수록 역수가 커서 결과를 좌우하기 때문입니다. 그래서 정밀도와 재현율이 모두 높아야만 조화평균이 높습니다.
