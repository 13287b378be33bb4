# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# Before each question, ask which rows belong together. Question 14.5 uses the lesson's real mail. The other numbers are made up.

# %% [markdown] tags=["ko"]
# *14강과 마찬가지로 선택 과정입니다.*
#
# 문제마다 어느 행들이 한데 묶여 있는지부터 생각해 보십시오. 14.5번은 강의의 실제 메일을 씁니다. 나머지 문제의 수치는 가상입니다.

# %% tags=["key"]
from collections import Counter
from random import Random
from typing import Any

from course_lib.datasets import load_scored_mail
from course_lib.questions.inputs import count_cells, random_labels, share

ALL_ROWS_AS_DENOMINATOR = mistakes.WRONG_DENOMINATOR.saying(
    Text(
        "The false positive rate is a share of the subgroup's actual negatives, FP + TN.",
        ko="거짓양성률의 분모는 그 집단의 실제 음성, 곧 FP + TN입니다.",
    )
)
SPECIFICITY_INSTEAD = Mistake(
    Text("Gave the specificity instead of the false positive rate", ko="거짓양성률 대신 특이도를 구함"),
    Text(
        "That is the share of negatives that pass. Count those that are flagged.",
        ko="음성 중 통과한 것의 비율입니다. 양성으로 판정된 것을 세십시오.",
    ),
)
SUBGROUPS_POOLED = Mistake(
    Text("Pooled the subgroups", ko="하위 집단을 합쳐서 계산함"),
    Text(
        "That is the result for all the rows together. Use only the subgroup's own rows.",
        ko="모든 행을 합쳐서 구한 값입니다. 그 집단의 행만 쓰십시오.",
    ),
)
REPEATS_DROPPED = Mistake(
    Text("Dropped the repeats of a drawn sender", ko="여러 번 뽑힌 발신자를 한 번만 넣음"),
    Text(
        "The bootstrap draws with replacement. A sender that is drawn twice brings its rows twice.",
        ko="부트스트랩은 복원 추출입니다. 두 번 뽑힌 발신자의 행은 두 번 넣어야 합니다.",
    ),
)
CLUSTER_SPLIT = Mistake(
    Text("Took only some of a sender's rows", ko="발신자의 행 중 일부만 넣음"),
    Text("A drawn sender brings all of its rows.", ko="뽑힌 발신자의 행은 모두 넣어야 합니다."),
)
WRONG_ROWS = Mistake(
    Text("Returned other rows than the drawn senders'", ko="뽑힌 발신자의 행이 아닌 것을 반환함"),
    Text(
        "Return row numbers, counted from 0: those of each drawn sender, once for each time that it is drawn.",
        ko="0부터 세는 행 번호를 반환합니다. 뽑힌 발신자의 행을 뽑힌 횟수만큼 넣으십시오.",
    ),
)


def select_rows(senders, drawn) -> list[int]:
    return [row for sender in drawn for row in range(len(senders)) if senders[row] == sender]


def review_rows(result: Any, senders, drawn) -> Mistake | None:
    actual, expected = Counter(list(result)), Counter(select_rows(senders, drawn))
    if actual == expected:
        return None
    if actual == Counter(set(expected)):
        return REPEATS_DROPPED
    return CLUSTER_SPLIT if actual and actual.keys() < expected.keys() else WRONG_ROWS


def draw_senders(random: Random) -> tuple[list[int], list[int]]:
    senders = random.choices(random.sample(range(100, 200), 5), k=random.randint(4, 15))
    distinct = sorted(set(senders))
    return senders, random.choices(distinct, k=len(distinct))


def count_by_group(y_true, y_pred, groups) -> dict:
    rows = list(zip(y_true, y_pred, groups))
    return {
        group: count_cells(*zip(*[(y, flag) for y, flag, name in rows if name == group]))
        for group in groups
    }


def map_groups(rate):
    """Return a function that applies `rate` to the cells of each group."""
    return lambda y_true, y_pred, groups: {
        group: rate(cells) for group, cells in count_by_group(y_true, y_pred, groups).items()
    }


def compute_rate(cells) -> float:
    return share(cells.fp, cells.fp + cells.tn)


def draw_subgroups(random: Random) -> tuple[list[int], list[int], list[str]]:
    y_true, y_pred = random_labels(random)
    names = random.sample(["web", "app", "shop", "phone", "post"], random.randint(2, 3))
    return y_true, y_pred, random.choices(names, k=len(y_true))

# %% [markdown] tags=["en", "question"]
# ## How much leaks?
#
# A speech model will be used on new speakers. Its recordings were split at random:
#
# | Speaker | A | B | C | D | E |
# |---|---|---|---|---|---|
# | Training recordings | {{ row(training) }} |
# | Test recordings | {{ row(testing) }} |
#
# What share of the test recordings come from a speaker that the model has heard in training? Put it in `known_speaker_share`.

# %% [markdown] tags=["ko", "question"]
# ## 얼마나 새고 있을까요?
#
# 어느 음성 모델을 새로운 화자에게 쓰려고 합니다. 녹음 파일은 무작위로 나누었습니다.
#
# | 화자 | A | B | C | D | E |
# |---|---|---|---|---|---|
# | 훈련용 녹음 | {{ row(training) }} |
# | 테스트용 녹음 | {{ row(testing) }} |
#
# 테스트용 녹음 중, 모델이 훈련할 때 이미 들어 본 화자의 것은 비율이 얼마입니까? `known_speaker_share`에 넣으십시오.

# %% tags=["numbers"]
training, testing = (40, 25, 0, 9, 6), (11, 6, 3, 0, 4)

# %% tags=["new-numbers"]
training = (random.randint(30, 50), random.randint(15, 28), 0, random.randint(5, 9), random.randint(5, 12))
testing = (random.randint(8, 15), random.randint(4, 8), random.randint(2, 5), 0, random.randint(2, 4))

# %% tags=["key"]
known = sum(count for count, trained in zip(testing, training) if trained)
Number(
    id="14.1",
    variable="known_speaker_share",
    points=1,
    answer=known / sum(testing),
    wrong={
        3 / 4: Mistake(
            Text("Counted speakers instead of recordings", ko="녹음 대신 화자를 셈"),
            Text(
                "A speaker with many test recordings weighs more in the result. Add up recordings.",
                ko="테스트용 녹음이 많은 화자일수록 결과에 크게 반영됩니다. 녹음의 수를 더하십시오.",
            ),
        ),
        known / sum(training + testing): mistakes.WRONG_DENOMINATOR.saying(
            Text("Divide by the test recordings only.", ko="테스트용 녹음의 수로만 나누십시오.")
        ),
        1 - known / sum(testing): Mistake(
            Text("Counted the new speakers' recordings", ko="처음 듣는 화자의 녹음을 셈"),
            Text(
                "Those are the recordings that do not leak. Count the others.",
                ko="그것은 누수가 없는 녹음입니다. 나머지를 세십시오.",
            ),
        ),
    },
    hints=[
        Text("Which speakers have any training recordings?", ko="훈련용 녹음이 하나라도 있는 화자는 누구입니까?"),
        Text(
            "Add up those speakers' test recordings, and divide by all the test recordings.",
            ko="그 화자들의 테스트용 녹음을 더한 뒤, 테스트용 녹음 전체의 수로 나누십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
known_speaker_share = {{known}} / {{sum(testing)}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Only speaker C is new, so {{ known }} of the {{ sum(testing) }} test recordings have a familiar voice. This test mostly measures the model on speakers that it knows. With `GroupKFold` by speaker, the share would be 0.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 처음 듣는 화자는 C뿐이므로, 테스트용 녹음 {{ sum(testing) }}개 중 {{ known }}개가 이미 아는 목소리입니다. 이 테스트는 주로 아는 화자에 대한 성능을 재고 있습니다. 화자를 그룹으로 삼아 `GroupKFold`로 나누면 이 비율은 0이 됩니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# `select_cluster_rows` builds one resample of a cluster bootstrap. `senders` holds each row's sender. `drawn` holds the senders that were drawn, with replacement.
#
# It should return the row numbers of the resample, in any order. The intervals that it gives are too narrow. Repair it.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# `select_cluster_rows` 함수는 군집 부트스트랩의 재표본 하나를 만듭니다. `senders`에는 각 행의 발신자가, `drawn`에는 복원 추출로 뽑은 발신자가 들어 있습니다.
#
# 재표본에 들어갈 행 번호를 반환해야 하며 순서는 상관없습니다. 그런데 이 함수로 구한 구간은 너무 좁습니다. 고치십시오.

# %% tags=["key"]
Function(
    id="14.2",
    variable="select_cluster_rows",
    points=2,
    starter="""
def select_cluster_rows(senders, drawn):
    return [row for row in range(len(senders)) if senders[row] in drawn]
""",
    reference=select_rows,
    review=review_rows,
    inputs=[
        ([7, 9], [7, 7]),
        ([7, 9, 7], [9, 7]),
        ([7, 9, 7], [7, 7]),
        ([7, 9, 7, 8, 9, 9], [9, 8, 9]),
    ],
    random_input=draw_senders,
    hints=[
        Text(
            "Try senders [7, 9] with drawn [7, 7]. How often should row 0 appear?",
            ko="senders가 [7, 9]이고 drawn이 [7, 7]이면 0번 행은 몇 번 나와야 합니까?",
        ),
        Text(
            "Loop over drawn, and add all of that sender's rows each time.",
            ko="drawn을 하나씩 돌면서, 그때마다 그 발신자의 행을 모두 추가하십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def select_cluster_rows(senders, drawn):
    rows = []
    for sender in drawn:
        rows += [row for row in range(len(senders)) if senders[row] == sender]
    return rows


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** `in drawn` asks only whether a sender was drawn, and not how often. So no sender ever counts twice, and the resamples vary less than new samples would. pandas's `isin` has the same effect.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** `in drawn`은 발신자가 뽑혔는지만 묻고 몇 번 뽑혔는지는 따지지 않습니다. 그러면 두 번 반영되는 발신자가 없어서, 재표본이 실제 표본보다 덜 흔들립니다. pandas의 `isin`을 써도 같은 문제가 생깁니다.

# %% [markdown] tags=["en", "question"]
# ## A rate for each subgroup
#
# A fraud model handles payments from several channels. `y_true` and `y_pred` hold 0 or 1 for each payment, and `groups` holds the name of its channel.
#
# Write `compute_group_fpr(y_true, y_pred, groups)`. Return a dictionary from each name in `groups` to that subgroup's false positive rate. Where the rate is undefined, use `float("nan")`.

# %% [markdown] tags=["ko", "question"]
# ## 하위 집단별 비율
#
# 어느 사기 탐지 모델이 여러 경로의 결제를 검사합니다. `y_true`와 `y_pred`에는 결제마다 0 또는 1이, `groups`에는 결제 경로의 이름이 들어 있습니다.
#
# 함수 `compute_group_fpr(y_true, y_pred, groups)`를 작성하십시오. `groups`에 나오는 이름을 키로, 그 집단의 거짓양성률을 값으로 하는 딕셔너리를 반환합니다. 정의되지 않는 값은 `float("nan")`으로 둡니다.

# %% tags=["key"]
Function(
    id="14.3",
    variable="compute_group_fpr",
    points=2,
    reference=map_groups(compute_rate),
    inputs=[
        ([0, 0], [1, 0], ["app", "web"]),
        ([0, 0, 0, 1], [1, 0, 0, 1], ["app"] * 4),
        ([0, 1], [1, 1], ["app", "web"]),
        ([0, 0, 1, 0, 0, 0], [1, 0, 0, 0, 1, 0], ["app", "web", "app", "app", "web", "web"]),
    ],
    random_input=draw_subgroups,
    wrong=[
        (map_groups(lambda cells: cells.fp / sum(cells)), ALL_ROWS_AS_DENOMINATOR),
        (map_groups(lambda cells: share(cells.fp, cells.fp + cells.tp)), ALL_ROWS_AS_DENOMINATOR),
        (map_groups(lambda cells: 1 - compute_rate(cells)), SPECIFICITY_INSTEAD),
        (map_groups(lambda cells: share(cells.fn, cells.fn + cells.tp)), mistakes.FP_FN_SWAPPED),
        (lambda y, flags, groups: dict.fromkeys(groups, compute_rate(count_cells(y, flags))), SUBGROUPS_POOLED),
    ],
    hints=[
        Text(
            "For one subgroup, list the predictions of its rows whose true label is 0.",
            ko="집단 하나에서 실제 값이 0인 행의 예측만 모아 보십시오.",
        ),
        Text(
            "The rate is the mean of that list. What if the list is empty?",
            ko="그 리스트의 평균이 거짓양성률입니다. 리스트가 비어 있으면 어떻게 해야 합니까?",
        ),
    ],
)

# %%
def compute_group_fpr(y_true, y_pred, groups):
    ### BEGIN SOLUTION
    rates = {}
    for name in set(groups):
        flags = [flag for y, flag, group in zip(y_true, y_pred, groups) if group == name and y == 0]
        rates[name] = sum(flags) / len(flags) if flags else float("nan")
    return rates
    ### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Each rate is a share of that subgroup's own negatives. Small subgroups may have none, and a rate of 0 would then make them look perfect. In a report, give the counts beside each rate, as `evaluate_by_group` does.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 각 비율의 분모는 그 집단의 실제 음성입니다. 작은 집단에는 음성이 하나도 없을 수 있는데, 이때 0이라고 적으면 완벽한 것처럼 보입니다. 보고할 때는 `evaluate_by_group`처럼 비율 옆에 개수도 적으십시오.

# %% [markdown] tags=["en", "question"]
# ## Equal odds, unequal precision
#
# A model predicts who will leave a course early. Among day students and among evening students alike, its recall is {{ recall:.0%}} and its false positive rate is {{ fpr:.0%}}. Of the day students {{ day:.0%}} leave early, and of the evening students {{ evening:.0%}}.
#
# Find the precision in each subgroup. Put them in `dropout_precisions`, as `"day"` and `"evening"`.

# %% [markdown] tags=["ko", "question"]
# ## 오즈는 균등한데 정밀도는 다를 때
#
# 어느 모델이 중도에 그만둘 수강생을 예측합니다. 주간반과 야간반 모두에서 재현율은 {{ recall:.0%}}, 거짓양성률은 {{ fpr:.0%}}입니다. 실제로 그만두는 비율은 주간반이 {{ day:.0%}}, 야간반이 {{ evening:.0%}}입니다.
#
# 두 집단의 정밀도를 구해 `dropout_precisions` 딕셔너리의 `"day"`(주간반)와 `"evening"`(야간반)에 각각 넣으십시오.

# %% tags=["numbers"]
recall, fpr, day, evening = 0.8, 0.1, 0.1, 0.4

# %% tags=["new-numbers"]
recall, fpr = random.choice([0.6, 0.7, 0.8, 0.9]), random.choice([0.1, 0.15, 0.2])
day, evening = random.choice([0.05, 0.1, 0.15]), random.choice([0.3, 0.35, 0.4])

# %% tags=["key"]
prevalences = {"day": day, "evening": evening}
precisions = {name: recall * p / (recall * p + fpr * (1 - p)) for name, p in prevalences.items()}
Numbers(
    id="14.4",
    variable="dropout_precisions",
    points=2,
    answer=precisions,
    wrong=[
        (dict.fromkeys(prevalences, recall), mistakes.RECALL_FOR_PRECISION),
        (
            dict.fromkeys(prevalences, recall / (recall + fpr)),
            Mistake(
                Text("Ignored the prevalence", ko="실제 양성 비율을 고려하지 않음"),
                Text(
                    "That holds only if half the students leave. Apply each rate to its own share of the students.",
                    ko="수강생의 절반이 그만둘 때에만 맞는 값입니다. 두 비율을 각각 해당하는 수강생의 수에 곱하십시오.",
                ),
            ),
        ),
        ({name: recall * p / (recall * p + fpr) for name, p in prevalences.items()}, ALL_ROWS_AS_DENOMINATOR),
    ],
    hints=[
        Text(
            "Imagine 1,000 students in each subgroup. How many leave, and how many stay?",
            ko="집단마다 수강생이 1,000명이라고 해 보십시오. 몇 명이 그만두고 몇 명이 남습니까?",
        ),
        Text(
            "TP is recall times those who leave. FP is the false positive rate times those who stay.",
            ko="TP는 그만두는 사람 수에 재현율을, FP는 남는 사람 수에 거짓양성률을 곱한 값입니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
dropout_precisions = {}
for name, prevalence in [("day", {{day}}), ("evening", {{evening}})]:
    tp, fp = {{recall}} * prevalence, {{fpr}} * (1 - prevalence)
    dropout_precisions[name] = tp / (tp + fp)
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The precisions are {{ precisions["day"]:.2f }} by day and {{ precisions["evening"]:.2f }} in the evening. The model has equalized odds, yet a warning about a day student is wrong more often. With different prevalences, predictive parity would need unequal recall or unequal false positive rates.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 정밀도는 주간반이 {{ precisions["day"]:.2f }}, 야간반이 {{ precisions["evening"]:.2f }}입니다. 균등 오즈를 만족하는데도 주간반 수강생에 대한 경고가 더 자주 틀립니다. 실제 양성 비율이 다를 때 예측 동등성을 만족하려면 재현율이나 거짓양성률이 달라져야 합니다.

# %% [markdown] tags=["en", "question"]
# ## The real newsletters
#
# This loads all the mail, with the lesson's scores by sender:
#
# ```python
# from course_lib.datasets import load_scored_mail
# mail = load_scored_mail("by_sender")
# ```
#
# Block the messages whose `score` is at least {{ threshold }}. The newsletters are the rows whose `group` is `"hard-ham-1"`. What is their false positive rate? Put it in `newsletter_block_rate`, with three significant digits. You may use any library.

# %% [markdown] tags=["ko", "question"]
# ## 실제 뉴스레터
#
# 아래 코드는 모든 메일을, 강의에서 발신자 단위로 나누어 얻은 점수와 함께 불러옵니다.
#
# ```python
# from course_lib.datasets import load_scored_mail
# mail = load_scored_mail("by_sender")
# ```
#
# `score`가 {{ threshold }} 이상인 메일을 차단합니다. 뉴스레터는 `group`이 `"hard-ham-1"`인 행입니다. 뉴스레터의 거짓양성률은 얼마입니까? 유효숫자 세 자리로 `newsletter_block_rate`에 넣으십시오. 어떤 라이브러리를 써도 됩니다.

# %% tags=["numbers"]
threshold = 0.45

# %% tags=["new-numbers"]
threshold = random.randint(25, 60) / 100

# %% tags=["key"]
ham = load_scored_mail("by_sender").query("label == 'ham'")
blocked = ham["score"] >= threshold
newsletters = blocked[ham["group"] == "hard-ham-1"].tolist()
newsletter_rate, overall_rate = sum(newsletters) / len(newsletters), float(blocked.mean())
Number(
    id="14.5",
    variable="newsletter_block_rate",
    points=1,
    answer=newsletter_rate,
    wrong={
        overall_rate: SUBGROUPS_POOLED,
        1 - newsletter_rate: SPECIFICITY_INSTEAD,
        sum(newsletters) / len(ham): ALL_ROWS_AS_DENOMINATOR,
    },
    hints=[
        Text("Keep only the newsletters' rows. All of them are ham.", ko="뉴스레터의 행만 남기십시오. 모두 정상 메일입니다."),
        Text(
            "Compare their scores with the threshold, and take the mean of that True/False column.",
            ko="그 점수를 임곗값과 비교한 True/False 열의 평균을 구하십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
from course_lib.datasets import load_scored_mail

mail = load_scored_mail("by_sender")
newsletters = mail[mail["group"] == "hard-ham-1"]
newsletter_block_rate = (newsletters["score"] >= {{threshold}}).mean()
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The filter blocks {{ sum(newsletters) }} of the {{ len(newsletters) }} newsletters, or {{ newsletter_rate:.1%}}. Over all the ham, the rate is {{ overall_rate:.1%}}, which is not what a reader of newsletters would experience.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 뉴스레터 {{ len(newsletters) }}통 중 {{ sum(newsletters) }}통, 곧 {{ newsletter_rate:.1%}}가 차단됩니다. 정상 메일 전체로는 {{ overall_rate:.1%}}이지만, 뉴스레터를 받아 보는 사용자가 겪는 비율은 그것과 다릅니다.
