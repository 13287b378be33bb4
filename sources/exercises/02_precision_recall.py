# %% [markdown] tags=["en"]
# Precision and recall share a numerator, so nearly every slip is in the denominator. In each
# setting below, first say aloud "of all the…", and only then divide. The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# 정밀도(precision)와 재현율(recall)은 분자가 같아서, 틀렸다면 대개 분모를 잘못 잡은 것입니다. 나누기 전에 "무엇 중에서 세는가?"부터
# 따져 보십시오. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.precision_recall import plot_deer_detectors

# %% tags=["key"]
from math import isclose, nan
from random import Random

from course_lib.questions.inputs import Labels, count_cells, random_labels, share

COUNT_FOR_SHARE = Mistake(
    Text("Compared counts, not shares", ko="비율이 아닌 개수를 비교함"),
    Text(
        "The fewest false alarms need not mean the best precision. How many flags are they out of?",
        ko="거짓양성이 가장 적다고 정밀도가 가장 높은 것은 아닙니다. 양성 판정 전체에서 차지하는 비율을 따져 보십시오.",
    ),
)
UNSEEN_CASES = Mistake(
    Text("Used cases that were never examined", ko="조사하지 않은 사례까지 안다고 봄"),
    Text(
        "One of your choices needs to know what happened among the payments that raised no alert.",
        ko="고른 보기 중에는 경보가 울리지 않은 결제의 실제 결과를 알아야 구할 수 있는 것이 있습니다.",
    ),
)
KNOWN_CASES = Mistake(
    Text("Left out something that the alerts do show", ko="조사 결과로 알 수 있는 것을 빠뜨림"),
    Text(
        "Every alert was investigated, so the bank can work out more of these than you chose.",
        ko="경보가 울린 결제는 모두 조사했습니다. 그것으로 알 수 있는 것이 더 있습니다.",
    ),
)
NEGATIVES_COUNTED = Mistake(
    Text("Counted true negatives as true positives", ko="참음성까지 참양성으로 셈"),
    Text(
        "The two labels are also equal when both are 0. A true positive needs both to be 1.",
        ko="실제 값과 예측은 둘 다 0일 때에도 같습니다. 참양성은 둘 다 1인 경우뿐입니다.",
    ),
)
NAN_FOR_ZERO = Mistake(
    Text("Returned nan where the result is 0", ko="0인데 정의되지 않는다고 답함"),
    Text(
        "Finding none of the relevant pages is a real result. Which list makes recall 0/0?",
        ko="관련 페이지를 하나도 찾지 못한 것도 엄연한 결과입니다. 재현율이 0/0이 되는 것은 어느 리스트가 비었을 때일까요?",
    ),
)


def precision(y_true: Labels, y_pred: Labels) -> float:
    tp, fn, fp, tn = count_cells(y_true, y_pred)
    return share(tp, tp + fp)


def accuracy(y_true: Labels, y_pred: Labels) -> float:
    tp, fn, fp, tn = count_cells(y_true, y_pred)
    return share(tp + tn, len(y_true))


def search_recall(relevant: list[int], returned: list[int]) -> float:
    return share(len(set(relevant) & set(returned)), len(relevant))


def random_pages(random: Random) -> tuple[list[int], list[int]]:
    pages = range(1, 30)
    return random.sample(pages, random.randint(0, 12)), random.sample(pages, random.randint(0, 20))


# %% [markdown] tags=["en", "question"]
# ## The junk folder
#
# Last week you received {{ emails }} emails. Your spam filter moved {{ junked }} of them to the junk folder, and {{ tp }} of
# those really were spam. Another {{ fn }} spam emails stayed in your inbox.
#
# Spam is the positive class. Work out the filter's `"precision"` and `"recall"` by hand and put them in
# the dictionary `junk_folder_shares`.

# %% [markdown] tags=["ko", "question"]
# ## 스팸함
#
# 지난주에 메일이 {{ emails }}통 왔습니다. 스팸 필터는 그중 {{ junked }}통을 스팸함으로 보냈고, 열어 보니 {{ tp }}통이 실제 스팸이었습니다.
# 받은편지함에도 스팸 {{ fn }}통이 남아 있었습니다.
#
# 스팸을 양성으로 봅니다. 이 필터의 정밀도(`"precision"`)와 재현율(`"recall"`)을 손으로 구해
# `junk_folder_shares` 딕셔너리에 넣으십시오.

# %% tags=["numbers"]
emails, junked, tp, fn = 500, 40, 34, 16

# %% tags=["new-numbers"]
emails, junked = 50 * random.randint(6, 16), 5 * random.randint(6, 16)
tp, fn = junked - random.randint(3, 12), random.randint(8, 30)

# %% tags=["key"]
fp, spam = junked - tp, tp + fn
require(0 <= fp <= emails - spam, "no cell is negative")
Numbers(
    id="02.1",
    variable="junk_folder_shares",
    points=1,
    answer={"precision": tp / junked, "recall": tp / spam},
    wrong=[
        ({"precision": tp / spam, "recall": tp / junked}, mistakes.PRECISION_RECALL_SWAPPED),
        ({"precision": tp / spam}, mistakes.RECALL_FOR_PRECISION),
        ({"recall": tp / junked}, mistakes.PRECISION_FOR_RECALL),
        ({"precision": 1 - (fp + fn) / emails}, mistakes.ACCURACY_INSTEAD),
        ({"precision": fp / junked}, mistakes.COMPLEMENT),
        ({"recall": fn / spam}, mistakes.COMPLEMENT),
        ({"precision": tp / emails}, mistakes.WRONG_DENOMINATOR),
        ({"precision": tp / (tp + junked)}, mistakes.WRONG_DENOMINATOR),
        ({"recall": tp / emails}, mistakes.WRONG_DENOMINATOR),
        ({"recall": tp / (junked + fn)}, mistakes.WRONG_DENOMINATOR),
        ({"recall": tp / fn}, mistakes.WRONG_DENOMINATOR),
        ({"recall": tp / tp + fn}, mistakes.MISSING_BRACKETS),
    ],
    hints=[
        Text(
            "Both shares have the same numerator: the spam that went to the junk folder.",
            ko="두 비율의 분자는 같습니다. 스팸함에 들어간 실제 스팸의 수입니다.",
        ),
        Text(
            "Precision looks only inside the junk folder. Recall looks at all spam, anywhere.",
            ko="정밀도의 분모는 스팸함에 들어간 메일입니다. 재현율의 분모는 받은편지함에 남은 것까지 합친 스팸 전체입니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
junk_folder_shares = {"precision": {{tp}} / {{junked}}, "recall": {{tp}} / ({{tp}} + {{fn}})}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Of all the emails *in the junk folder*, {{ tp }} of {{ junked }} are spam: precision {{ tp / junked:.2f }}. Of all the *spam*,
# wherever it ended up, {{ tp }} of {{ spam }} were caught: recall {{ tp / spam:.2f }}. The {{ emails }} plays no part. It would only tell us the
# number of true negatives, and neither share uses them.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 스팸함에 들어간 {{ junked }}통 가운데 {{ tp }}통이 스팸이므로 정밀도는 {{ tp / junked:.2f }}입니다. 스팸은 어디에 있든 모두 합쳐 {{ spam }}통이고
# 그중 {{ tp }}통을 잡았으므로 재현율은 {{ tp / spam:.2f }}입니다. {{ emails }}통이라는 숫자는 쓰이지 않습니다. 참음성의 수를 알려 줄 뿐인데,
# 두 지표 모두 참음성을 쓰지 않기 때문입니다.

# %% [markdown] tags=["en", "question"]
# ## Can the alarm be trusted?
#
# A factory monitors its machines. For each machine, `y_true` holds 1 if it really had a fault and 0 if not, and
# `y_pred` holds 1 if the alarm went off and 0 if not. The two have the same length, at least 1.
#
# Write `alarm_precision(y_true, y_pred)`, which returns the alarm's precision. If the alarm never went off, return `float("nan")`.

# %% [markdown] tags=["ko", "question"]
# ## 이 경보를 믿어도 될까요?
#
# 어느 공장에서 기계마다 고장 경보기를 달았습니다. `y_true`에는 실제로 고장이 났으면 1, 아니면 0이 들어 있고,
# `y_pred`에는 경보가 울렸으면 1, 아니면 0이 들어 있습니다. 둘은 길이가 같고, 비어 있지 않습니다.
#
# 경보의 정밀도를 반환하는 함수 `alarm_precision(y_true, y_pred)`를 작성하십시오. 경보가 한 번도 울리지 않았다면 `float("nan")`을 반환합니다.


# %% tags=["key"]
Function(
    id="02.2",
    variable="alarm_precision",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=precision,
    inputs=[
        ([1], [1]),
        ([0], [1]),
        ([1, 0], [1, 1]),
        ([1, 1], [1, 0]),
        ([1, 0], [0, 0]),
        ([0, 0], [0, 0]),
        ([1, 0, 0], [0, 1, 0]),
        ([1, 1, 0, 0, 0], [1, 0, 1, 1, 0]),
        ([0, 1, 1, 0, 1, 1, 0, 1, 0, 0], [0, 1, 0, 1, 1, 0, 0, 1, 0, 0]),
    ],
    random_input=random_labels,
    wrong=[
        (lambda t, p: precision(p, t), mistakes.RECALL_FOR_PRECISION),
        (accuracy, mistakes.ACCURACY_INSTEAD),
        (lambda t, p: 1 - precision(t, p), mistakes.COMPLEMENT),
        (lambda t, p: count_cells(t, p).tp / len(t), mistakes.WRONG_DENOMINATOR),
        (lambda t, p: count_cells(t, p).tp / count_cells(t, p).fp, mistakes.WRONG_DENOMINATOR),
        (lambda t, p: count_cells(t, p).tp, mistakes.COUNT_FOR_SHARE),
        (lambda t, p: 1 + count_cells(t, p).fp if precision(t, p) > 0 else nan, mistakes.MISSING_BRACKETS),
        (lambda t, p: count_cells(t, p).tp / sum(map(max, t, p)), mistakes.WRONG_DENOMINATOR),
        (lambda t, p: (count_cells(t, p).tp + count_cells(t, p).tn) / sum(p), NEGATIVES_COUNTED),
    ],
    hints=[
        Text(
            "You need two counts: all the alarms, and the alarms with a real fault.",
            ko="두 가지를 세면 됩니다. 울린 경보 전체와, 그중 실제로 고장이었던 경보입니다.",
        ),
        Text(
            "zip(y_true, y_pred) gives the two labels of each machine together.",
            ko="zip(y_true, y_pred)를 쓰면 기계마다 실제 값과 예측을 함께 꺼낼 수 있습니다.",
        ),
        Text(
            "Look at the number of alarms before you divide by it.",
            ko="나누기 전에 경보의 수가 0이 아닌지부터 확인하십시오.",
        ),
    ],
)

# %%
def alarm_precision(y_true, y_pred):
    ### BEGIN SOLUTION
    faults_at_alarms = np.array(y_true)[np.array(y_pred) == 1]
    if len(faults_at_alarms) == 0:
        return float("nan")
    return faults_at_alarms.mean()
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** Precision looks only at the machines whose alarm went off, so we keep those and drop the rest. The mean of
# their zeros and ones is the share with a real fault, TP / (TP + FP). With no alarms there is nothing to average: 0 would claim
# that every alarm was false and 1 that every alarm was right, and we have seen neither.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 정밀도를 구할 때는 경보가 울린 기계만 보면 됩니다. 그 기계만 골라 `y_true`의 평균을 내면 실제 고장의 비율, 곧 TP / (TP + FP)입니다.
# 경보가 없었다면 평균을 낼 대상도 없습니다. 0을 반환하면 경보가 모두 틀렸다는 말이 되고 1을 반환하면 모두 맞았다는 말이 되는데,
# 어느 쪽도 근거가 없습니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# A nature reserve tries three deer detectors on the same camera-trap photos. A photo with a deer is positive. The plot leaves out the photos that had no deer and were not flagged.
#
# The rangers choose the detector with the **highest precision**. What is that detector's **recall**? Put it in `trusted_detector_recall`.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 자연보호구역의 무인 카메라에 찍힌 사진을 사슴 탐지기 세 대에 똑같이 넣어 시험했습니다. 사슴이 있는 사진이 양성입니다. 사슴도 없고 탐지기도 반응하지 않은 사진은 그래프에서 뺐습니다.
#
# 관리소는 **정밀도가 가장 높은** 탐지기를 쓰기로 했습니다. 그 탐지기의 **재현율**은 얼마입니까? `trusted_detector_recall`에 넣으십시오.

# %% tags=["numbers"]
missed, found, false_alarms = (3, 15, 42), (57, 45, 18), (38, 5, 3)

# %% tags=["new-numbers"]
photos = random.choice([50, 60, 70, 80])
detectors = [
    (photos - random.randint(3, 6), random.randint(25, 45)),
    (photos - random.randint(12, 22), random.randint(5, 8)),
    (random.randint(12, 22), random.randint(3, 4)),
]
found, false_alarms = zip(*random.sample(detectors, 3))
missed = tuple(photos - tp for tp in found)

# %% tags=["key"]
deer = missed[0] + found[0]
flagged = [tp + fp for tp, fp in zip(found, false_alarms)]
precisions = [tp / flags for tp, flags in zip(found, flagged)]
best = precisions.index(max(precisions))
quietest = false_alarms.index(min(false_alarms))
require({fn + tp for fn, tp in zip(missed, found)} == {deer}, "all saw the same deer")
require(precisions[best] - sorted(precisions)[1] > 0.02, "one precision is clearly the highest")
require(best != quietest, "the fewest false alarms are not the best precision")
Number(
    id="02.3",
    variable="trusted_detector_recall",
    points=1,
    answer=found[best] / deer,
    wrong={
        found[quietest] / deer: COUNT_FOR_SHARE,
        found[best] / flagged[best]: mistakes.PRECISION_FOR_RECALL,
        max(found) / deer: mistakes.RECALL_FOR_PRECISION.saying(
            Text(
                "You chose the detector with the best recall. Choose by precision first.",
                ko="재현율이 가장 높은 탐지기를 골랐습니다. 먼저 정밀도를 기준으로 고르십시오.",
            )
        ),
        found[best] / (deer + false_alarms[best]): mistakes.WRONG_DENOMINATOR,
        missed[best] / deer: mistakes.COMPLEMENT,
    },
    hints=[
        Text(
            "A detector's flags are the middle and right parts of its bar together.",
            ko="탐지기가 반응한 사진은 막대의 가운데 부분과 오른쪽 부분을 합친 것입니다.",
        ),
        Text(
            "Work out all three precisions. For the recall, use the left and middle parts.",
            ko="세 탐지기의 정밀도를 모두 구해 보십시오. 재현율에는 왼쪽 부분과 가운데 부분을 씁니다.",
        ),
    ],
)

# %%
plot_deer_detectors();

# %%
### BEGIN SOLUTION
trusted_detector_recall = {{found[best]}} / ({{found[best]}} + {{missed[best]}})
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The precisions are {{ found[0] }}/{{ flagged[0] }} = {{ precisions[0]:.2f }} for A, {{ found[1] }}/{{ flagged[1] }} = {{ precisions[1]:.2f }} for B and {{ found[2] }}/{{ flagged[2] }} = {{ precisions[2]:.2f }} for C.
# {{ "ABC"[quietest] }} raises the fewest false alarms, but only because it flags so few photos. So the rangers choose {{ "ABC"[best] }}, which finds {{ found[best] }} of the {{ deer }} deer photos: recall {{ found[best] / deer:.2f }}.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 정밀도는 A가 {{ found[0] }}/{{ flagged[0] }} = {{ precisions[0]:.2f }}, B가 {{ found[1] }}/{{ flagged[1] }} = {{ precisions[1]:.2f }}, C가 {{ found[2] }}/{{ flagged[2] }} = {{ precisions[2]:.2f }}입니다.
# {{ "ABC"[quietest] }}는 거짓양성이 가장 적지만, 애초에 반응한 사진이 적어서 그럴 뿐입니다. 따라서 {{ "ABC"[best] }}를 고르게 되고, 이 탐지기는 사슴 사진 {{ deer }}장 가운데 {{ found[best] }}장을 찾았으므로 재현율은 {{ found[best] / deer:.2f }}입니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A search team is proud of its recall, until someone notices that it goes *up* when the engine returns fewer pages.
#
# The list `relevant` holds the numbers of the pages that answer a query, and the list `returned` those that the engine showed. Neither repeats a page, and either may be empty.
# Repair `search_recall` so that it returns the recall, or `float("nan")` exactly when the recall is undefined. More than one line may be wrong.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 어느 검색 엔진 개발팀은 재현율이 높다고 자랑해 왔습니다. 그런데 검색 결과를 적게 보여 줄수록 그 값이 오히려 올라간다는 사실이 드러났습니다.
#
# 리스트 `relevant`에는 검색어와 관련 있는 페이지의 번호가, 리스트 `returned`에는 검색 엔진이 보여 준 페이지의 번호가 들어 있습니다. 한 리스트 안에 같은 번호는 없고, 어느 쪽이든 비어 있을 수 있습니다.
# `search_recall` 함수가 재현율을 반환하도록 고치십시오. 재현율이 정의되지 않으면 `float("nan")`을, 그 밖의 경우에는 언제나 수를 반환해야 합니다. 틀린 곳은 여러 줄일 수도 있습니다.


# %% tags=["key"]
Function(
    id="02.4",
    variable="search_recall",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def search_recall(relevant, returned):
    if len(returned) == 0:
        return float("nan")
    found = [page for page in returned if page in relevant]
    return len(found) / len(returned)
""",
    reference=search_recall,
    inputs=[
        ([1], [1]),
        ([1], [2]),
        ([1, 2], [1]),
        ([1], [1, 2]),
        ([1], []),
        ([], [1]),
        ([], []),
        ([4, 7, 9], [9, 2, 5, 4, 8]),
        ([3, 12, 5, 20, 8, 1, 6], [20, 2, 3, 6]),
    ],
    random_input=random_pages,
    wrong=[
        (lambda rel, ret: search_recall(ret, rel), mistakes.PRECISION_FOR_RECALL),
        (lambda rel, ret: search_recall(rel, ret) if ret else nan, NAN_FOR_ZERO),
        (lambda rel, ret: len({*rel} & {*ret}) / len({*rel, *ret}), mistakes.WRONG_DENOMINATOR),
    ],
    hints=[
        Text(
            "Try two relevant pages, of which the search returns one. What should come out?",
            ko="관련 페이지가 둘인데 그중 하나만 검색된 경우를 넣어 보십시오. 얼마가 나와야 할까요?",
        ),
        Text(
            "The test for an empty list has to match the denominator.",
            ko="분모에 쓰는 리스트가 비어 있는지를 검사해야 합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def search_recall(relevant, returned):
    if len(relevant) == 0:
        return float("nan")
    found = [page for page in returned if page in relevant]
    return len(found) / len(relevant)


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The code divided by the pages returned, which gives the precision. Recall can never rise when pages are taken away.
# The test for 0/0 has to move with the denominator: recall is undefined when nothing is relevant. If relevant pages exist and the
# engine returns nothing, the recall is simply 0.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 주어진 코드는 보여 준 페이지 수로 나누었으니 정밀도를 구한 셈입니다. 재현율은 검색 결과를 줄인다고 올라가지 않습니다.
# 분모를 바꾸면 0/0을 검사하는 조건도 함께 바꿔야 합니다. 재현율은 관련 있는 페이지가 하나도 없을 때 정의되지 않습니다.
# 관련 페이지가 있는데 아무것도 보여 주지 않았다면 재현율은 그냥 0입니다.

# %% [markdown] tags=["en", "question"]
# ## What does the bank know?
#
# Out of {{ payments:,}} card payments, a fraud detector raised {{ alerts }} alerts. The bank investigated every alert and found {{ frauds }} frauds. It looked at no other payment.
#
# Fraud is the positive class. Which of these can the bank work out exactly?
#
# - **a.** The precision
# - **b.** The recall
# - **c.** The accuracy
# - **d.** The number of false positives
# - **e.** The number of true negatives
#
# Set `known_from_alerts` to a list of all the letters that apply, in the form `["x", "y", ...]`.

# %% [markdown] tags=["ko", "question"]
# ## 은행이 알 수 있는 것
#
# 카드 결제 {{ payments:,}}건 가운데 {{ alerts }}건에서 사기 탐지 경보가 울렸습니다. 은행은 경보가 울린 결제를 모두 조사해 사기 {{ frauds }}건을 확인했습니다. 나머지 결제는 조사하지 않았습니다.
#
# 사기를 양성으로 볼 때, 다음 중 은행이 정확히 구할 수 있는 것을 **모두** 고르십시오.
#
# - **a.** 정밀도
# - **b.** 재현율
# - **c.** 정확도
# - **d.** 거짓양성의 수
# - **e.** 참음성의 수
#
# 고른 기호를 `["x", "y", ...]` 꼴의 리스트로 `known_from_alerts`에 넣으십시오.

# %% tags=["numbers"]
payments, alerts, frauds = 80_000, 200, 150

# %% tags=["new-numbers"]
payments, alerts = 10_000 * random.randint(3, 12), 50 * random.randint(3, 10)
frauds = alerts * random.randint(3, 9) // 10

# %% tags=["key"]
Choices(
    id="02.5",
    variable="known_from_alerts",
    points=1,
    answer="ad",
    shuffle=True,
    wrong={
        "a": KNOWN_CASES,
        "b": UNSEEN_CASES,
        "c": UNSEEN_CASES,
        "d": KNOWN_CASES,
        "e": UNSEEN_CASES,
    },
    hints=[
        Text(
            "Draw the confusion matrix and fill in only the cells that the bank knows.",
            ko="혼동 행렬을 그리고 은행이 아는 칸만 채워 보십시오.",
        ),
        Text(
            "For each option, list the cells that it needs. Are they all filled in?",
            ko="보기마다 어느 칸이 필요한지 적어 보십시오. 그 칸이 모두 채워져 있습니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
known_from_alerts = ["a", "d"]
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The investigation fills in one column of the matrix: TP = {{ frauds }} and FP = {{ alerts - frauds }}, so the precision is {{ frauds / alerts:.2f }}. The other {{ payments - alerts:,}} payments are
# FN and TN in unknown proportions. Recall needs FN, and accuracy needs TN. This is common in practice: following up the alerts
# gives you the precision, but the recall means examining cases that nobody flagged.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 조사로 채울 수 있는 것은 혼동 행렬의 한 열뿐입니다. TP = {{ frauds }}, FP = {{ alerts - frauds }}이므로 정밀도는 {{ frauds / alerts:.2f }}입니다. 나머지 {{ payments - alerts:,}}건이
# FN과 TN으로 어떻게 나뉘는지는 모릅니다. 재현율에는 FN이, 정확도에는 TN이 필요합니다. 실무에서도 흔한 일입니다. 정밀도는 경보를 처리하다 보면
# 저절로 알게 되지만, 재현율을 알려면 경보가 울리지 않은 사례까지 따로 조사해야 합니다.

# %% [markdown] tags=["en", "question"]
# ## Work backwards
#
# A school hearing test refers children to a clinic. Its recall is {{ test_recall }} and its precision is {{ test_precision }}. Of the children tested, {{ affected }} really have a hearing problem.
#
# How many children with **normal hearing** are referred? Put the count in `needless_referrals`.

# %% [markdown] tags=["ko", "question"]
# ## 거꾸로 계산하기
#
# 학교 청력 검사에서 양성이 나온 어린이는 병원에 가서 진료를 받습니다. 이 검사의 재현율은 {{ test_recall }}, 정밀도는 {{ test_precision }}입니다. 검사를 받은 어린이 가운데 실제로 청력에 문제가 있는 어린이는 {{ affected }}명입니다.
#
# **청력이 정상인데도** 병원에 가게 되는 어린이는 몇 명입니까? `needless_referrals`에 넣으십시오.

# %% tags=["numbers"]
test_recall, test_precision, affected = 0.8, 0.25, 120

# %% tags=["new-numbers"]
test_recall = random.choice([0.6, 0.7, 0.75, 0.8, 0.85, 0.9])
test_precision, affected = random.choice([0.1, 0.2, 0.25, 0.3, 0.4]), 20 * random.randint(3, 15)

# %% tags=["key"]
tp = round(test_recall * affected)
referred = round(tp / test_precision)
require(isclose(tp / affected, test_recall) and isclose(tp / referred, test_precision), "whole children")
Number(
    id="02.6",
    variable="needless_referrals",
    points=2,
    answer=referred - tp,
    wrong={
        referred: Mistake(
            Text("Counted everything flagged as a false alarm", ko="양성 판정 전체를 거짓양성으로 셈"),
            Text(
                "That is everyone who is referred. Some of them do have a hearing problem.",
                ko="그 수는 병원에 가는 어린이 전체입니다. 그중에는 실제로 청력에 문제가 있는 어린이도 있습니다.",
            ),
        ),
        tp: Mistake(
            Text("Gave the true positives instead of the false positives", ko="거짓양성 대신 참양성을 구함"),
            Text(
                "Those children are referred and do have a problem. Now use the precision.",
                ko="그 수는 실제로 청력에 문제가 있어 병원에 가는 어린이입니다. 여기까지는 맞았으니 이제 정밀도를 이용하십시오.",
            ),
        ),
        affected - tp: mistakes.FP_FN_SWAPPED.saying(
            Text(
                "Those children have a problem and are missed. Who is referred without one?",
                ko="그 수는 청력에 문제가 있는데도 검사에서 놓친 어린이입니다. 구해야 하는 것은 문제가 없는데도 병원에 가는 어린이의 수입니다.",
            )
        ),
        affected * test_precision * (1 / test_recall - 1): mistakes.PRECISION_RECALL_SWAPPED,
        affected * (1 - test_precision): mistakes.WRONG_DENOMINATOR,
        tp * (1 - test_precision): mistakes.WRONG_DENOMINATOR,
        affected / test_precision - affected: Mistake(
            Text("Assumed that nobody is missed", ko="놓치는 사례가 없다고 가정함"),
            Text(
                "The test does not refer all the children with a problem. Use the recall too.",
                ko="문제가 있는 어린이가 모두 검사에 걸리는 것은 아닙니다. 재현율도 이용하십시오.",
            ),
        ),
    },
    hints=[
        Text(
            "Start with recall: how many of the children with a problem are referred?",
            ko="재현율부터 쓰십시오. 청력에 문제가 있는 어린이 가운데 몇 명이 병원에 갑니까?",
        ),
        Text(
            "Precision says what share of all referrals those children are.",
            ko="정밀도는 그 어린이들이 병원에 가는 어린이 전체에서 차지하는 비율입니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
children_found = {{test_recall}} * {{affected}}
children_referred = children_found / {{test_precision}}
needless_referrals = children_referred - children_found
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Recall is a share of the {{ affected }}, so TP = {{ tp }}. Precision says that those {{ tp }} are {{ test_precision:.0%}} of all referrals, so {{ referred }} children are
# referred, and {{ referred - tp }} of them hear normally. Start from TP, because it is the only cell that both metrics use.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 재현율은 {{ affected }}명 가운데 찾아낸 비율이므로 TP = {{ tp }}입니다. 정밀도는 병원에 가는 어린이 가운데 이 {{ tp }}명이 차지하는 비율입니다. 그 비율이 {{ test_precision:.0%}}이므로 병원에 가는 어린이는 {{ referred }}명이고,
# 그중 {{ referred - tp }}명은 청력이 정상입니다. 두 지표에 공통으로 들어가는 칸은 TP뿐이므로 TP부터 구하는 것이 요령입니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# A court orders a company to find **at least {{ required:.0%}}** of the emails relevant to a lawsuit. A search tool flags emails, and lawyers
# then read every flagged one, at great expense.
#
# | Tool | Precision | Recall |
# |---|---|---|
# | **a** | {{ row(tools["a"], ".2f") }} |
# | **b** | {{ row(tools["b"], ".2f") }} |
# | **c** | {{ row(tools["c"], ".2f") }} |
# | **d** | {{ row(tools["d"], ".2f") }} |
#
# Which tool obeys the order with the least reading? Set `document_review_tool` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 법원이 어느 회사에 소송과 관련된 메일을 **{{ required:.0%}} 이상** 찾아 제출하라고 명령했습니다. 검색 도구가 후보를 골라 주면 변호사가
# 그 메일을 하나하나 읽어야 하는데, 비용이 매우 많이 듭니다.
#
# | 도구 | 정밀도 | 재현율 |
# |---|---|---|
# | **a** | {{ row(tools["a"], ".2f") }} |
# | **b** | {{ row(tools["b"], ".2f") }} |
# | **c** | {{ row(tools["c"], ".2f") }} |
# | **d** | {{ row(tools["d"], ".2f") }} |
#
# 명령을 지킬 수 있는 도구 중에서 변호사가 읽을 메일이 가장 적은 것은 어느 것입니까? 기호를 따옴표로 감싸 `document_review_tool`에 넣으십시오.

# %% tags=["numbers"]
required = 0.9
tools = {"a": (0.92, 0.46), "b": (0.20, 0.99), "c": (0.46, 0.92), "d": (0.85, 0.85)}

# %% tags=["new-numbers"]
percent = random.choice([75, 80, 85, 90])
enough, low, short = percent + random.randint(1, 4), random.randint(35, 60), percent - random.randint(3, 8)
pairs = [(enough, low), (random.randint(12, 28), random.randint(97, 99)), (low, enough), (short, short)]
required, tools = percent / 100, {key: (p / 100, r / 100) for key, (p, r) in zip("abcd", pairs)}

# %% tags=["key"]
by_precision = sorted(tools, key=tools.get)
allowed = [key for key in by_precision if tools[key][1] >= required]
require(len(allowed) == 2, "two tools obey the order")
wasteful, best = allowed
balanced, most_precise = (key for key in by_precision if key not in allowed)
read = {key: 200 * tools[key][1] / tools[key][0] for key in allowed}
require(read[best] < read[wasteful], "the more precise tool needs less reading")
Choice(
    id="02.7",
    variable="document_review_tool",
    points=1,
    answer=best,
    shuffle=True,
    wrong={
        most_precise: mistakes.PRECISION_RECALL_SWAPPED.saying(
            Text(
                "The order is about the share of relevant emails found. Which column is that?",
                ko="법원이 요구한 것은 관련 메일 가운데 찾아낸 비율입니다. 표의 어느 열에 해당할까요?",
            )
        ),
        wasteful: Mistake(
            Text("Maximised one metric alone", ko="한 지표만 보고 고름"),
            Text(
                "That tool obeys the order. But how many emails must the lawyers then read?",
                ko="그 도구로도 명령은 지킬 수 있습니다. 하지만 변호사가 읽어야 할 메일은 몇 통이 될까요?",
            ),
        ),
        balanced: Mistake(
            Text("Missed the requirement", ko="요구 조건을 놓침"),
            Text(
                "That tool looks well balanced, but does it find enough to obey the order?",
                ko="두 지표가 고르게 높기는 합니다. 하지만 법원이 요구한 만큼 찾아낼 수 있을까요?",
            ),
        ),
    },
    hints=[
        Text(
            "First strike out the tools that break the order.",
            ko="명령을 지키지 못하는 도구부터 지우십시오.",
        ),
        Text(
            "Suppose 200 emails are relevant. How many does each remaining tool flag in all?",
            ko="관련 메일이 200통이라고 해 봅시다. 남은 도구가 골라내는 메일은 각각 몇 통입니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
document_review_tool = "{{best}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The order sets a minimum recall, which leaves {{ wasteful }} and {{ best }}. Precision then decides how much must be read. If 200 emails are relevant, {{ wasteful }} finds {{ 200 * tools[wasteful][1]:.0f }} and
# flags {{ read[wasteful]:.0f }} in all, while {{ best }} finds {{ 200 * tools[best][1]:.0f }} and flags {{ read[best]:.0f }}: divide the emails found by the precision. Many real decisions are like this: one metric is a requirement,
# and you make the other as high as you can.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 법원의 명령은 재현율이 일정 수준 이상이어야 한다는 뜻이고, 이를 만족하는 도구는 {{ wasteful }}와 {{ best }}뿐입니다. 읽어야 할 메일의 수는 찾아낸 관련 메일의 수를 정밀도로 나눈 값입니다. 관련 메일이 200통이라면 {{ wasteful }}는 {{ 200 * tools[wasteful][1]:.0f }}통을 찾으려고
# {{ read[wasteful]:.0f }}통을 골라내고, {{ best }}는 {{ 200 * tools[best][1]:.0f }}통을 찾으려고 {{ read[best]:.0f }}통을 골라냅니다. 실무에서도 이렇게 결정할 때가 많습니다.
# 한 지표는 반드시 지킬 조건으로 두고, 그 안에서 다른 지표를 최대한 높입니다.

# %% [markdown] tags=["en", "question"]
# ## In your own words
#
# A blood bank screens every donation for a virus. A flagged donation gets a second, slower test. One that is not flagged goes to a patient.
#
# Which matters more for the first screen, precision or recall? Say what each kind of error leads to.
#
# Answer in two to four sentences, between the triple quotes of `blood_bank_reasoning`.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 어느 지표가 더 중요할까요?
#
# 혈액원에서는 헌혈로 모은 혈액마다 바이러스 선별 검사를 합니다. 양성이 나온 혈액은 시간이 더 걸리는 2차 검사로 다시 확인하고, 음성이 나온 혈액은 환자에게 수혈합니다.
#
# 선별 검사에서는 정밀도와 재현율 가운데 어느 쪽이 더 중요합니까? 두 가지 오류가 각각 어떤 결과를 낳는지를 근거로 설명하십시오.
#
# `blood_bank_reasoning`의 따옴표 안에 2~4문장으로 답하십시오.

# %% tags=["key"]
Written(
    id="02.8",
    variable="blood_bank_reasoning",
    added=2,
    hints=[
        Text(
            "What happens after a false positive, and what after a false negative?",
            ko="거짓양성이 나오면 어떻게 되고, 거짓음성이 나오면 어떻게 됩니까?",
        ),
        Text(
            "Which metric has the worse of the two errors in its denominator?",
            ko="둘 중 더 심각한 오류가 분모에 들어가는 지표는 무엇입니까?",
        ),
    ],
)

# %% [markdown] tags=["en", "model-answer"]
# Recall matters more. A false negative sends infected blood to a patient, and nothing later catches it, while a false positive costs only a second test. Recall is the share of infected donations that are flagged, so it measures the dangerous error. Precision still needs to be high enough for the bank to afford the second tests.

# %% [markdown] tags=["ko", "model-answer"]
# 재현율이 더 중요합니다. 거짓음성이 나오면 감염된 혈액이 그대로 환자에게 수혈되지만, 거짓양성이 나오면 검사를 한 번 더 하면 됩니다. 재현율은 감염된 혈액 가운데 걸러 낸 비율이므로 위험한 쪽의 오류를 반영합니다. 다만 2차 검사를 감당할 수 있으려면 정밀도도 어느 정도는 되어야 합니다.
