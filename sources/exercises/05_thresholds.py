# %% [markdown] tags=["en"]
# A threshold turns scores into decisions. Throughout this set, an item is flagged (predicted positive) when **its score is at least the threshold** (`>=`). A score can be any number. The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# 점수에 임곗값(임계값)을 적용하면 판정이 됩니다. 이번 연습 문제에서는 언제나 **점수가 임곗값 이상이면**(`>=`) 양성으로 판정합니다. 점수는 0과 1 사이가 아닐 수도 있습니다. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.thresholds import plot_leak_detector

# %% tags=["key"]
from operator import ge, gt, le, lt
from random import Random

from course_lib.questions.inputs import Labels, random_scores
from course_lib.questions.scores import (
    PAST_TARGET,
    UNUSUAL_RANKINGS,
    WRONG_SIDE,
    Rule,
    Scores,
    cells_at,
    point_at,
)

DEFAULT_THRESHOLD = Mistake(
    Text("Used the default threshold", ko="기본 임곗값을 사용함"),
    Text(
        "That is the result at the usual threshold of one half. Use the threshold you are given.",
        ko="흔히 쓰는 임곗값 0.5에서의 결과입니다. 문제에서 주어진 임곗값을 쓰십시오.",
    ),
)
MISSED_REQUIREMENT = Mistake(
    Text("Missed the requirement", ko="요구 조건을 놓침"),
    Text(
        "Check the recall at the threshold you chose. Does it reach what is required?",
        ko="고른 임곗값에서 재현율을 확인하십시오. 요구한 수준 이상입니까?",
    ),
)
NOT_MONOTONE = Mistake(
    Text("Assumed that a higher threshold is always better", ko="임곗값이 높을수록 항상 낫다고 가정함"),
    Text(
        "Suppose that the only items to lose their flag are true positives. Test your choices.",
        ko="임곗값을 올렸더니 참양성만 양성 판정에서 빠졌다고 해 봅시다. 그래도 고른 보기가 전부 성립합니까?",
    ),
)
OVERLOOKED_GUARANTEE = Mistake(
    Text("Left out a statement that is always true", ko="항상 성립하는 것을 놓침"),
    Text(
        "A higher threshold can only take flags away, so more of these are certain than you chose.",
        ko="임곗값을 올리면 양성 판정은 줄어들기만 합니다. 여기서 확실히 알 수 있는 것이 더 있습니다.",
    ),
)


def errors(y_true: Labels, scores: Scores, threshold: float, rule: Rule = ge) -> tuple[int, int]:
    cells = cells_at(y_true, scores, threshold, rule)
    return cells.fp, cells.fn


def precision(y_true: Labels, scores: Scores, threshold: float, rule: Rule = ge) -> float:
    return point_at(y_true, scores, threshold, rule)[1]


def random_cut(random: Random) -> tuple[Labels, Scores, float]:
    y_true, scores = random_scores(random)
    one, other = random.sample(scores, 2)
    return y_true, scores, random.choice([one, one, round((one + other) / 2, 8), max(scores) + 1])


CUTS = [
    ([1], [0.9], 0.5),
    ([0], [0.9], 0.5),
    ([1], [0.2], 0.5),
    ([1, 0], [0.9, 0.5], 0.5),
    ([0, 1], [0.9, 0.5], 0.5),
    ([1, 0], [0.9, 0.6], 0.7),
    ([1, 1, 0], [0.9, 0.1, 0.4], 0.3),
    ([1, 0, 0], [0.6, 0.0, 0.3], 0.0),
    ([1, 0, 1], [0.6, 0.8, 0.3], 1.0),
    *((y_true, scores, scores[0]) for y_true, scores in UNUSUAL_RANKINGS),
    ([0, 1, 1, 0, 1, 0, 0, 1], [0.4, 0.9, 0.4, 0.7, 0.2, 0.1, 0.6, 0.8], 0.4),
]


# %% [markdown] tags=["en", "question"]
# ## Blocked payments
#
# A bank blocks every payment whose fraud score is **{{ threshold }} or more**. Fraud is the positive class.
#
# | Score | {{ row(scores, ".2f") }} |
# |---|{{ "---|" * len(scores) }}
# | **Fraud?** | {{ row(["no", "yes"][label] for label in fraud) }} |
#
# Count the four cells by hand and put them in the dictionary `blocked_payment_cells`.

# %% [markdown] tags=["ko", "question"]
# ## 차단된 결제
#
# 은행에서 사기 점수가 **{{ threshold }} 이상**인 결제를 모두 차단합니다. 사기가 양성입니다.
#
# | 점수 | {{ row(scores, ".2f") }} |
# |---|{{ "---|" * len(scores) }}
# | **실제** | {{ row(["정상", "사기"][label] for label in fraud) }} |
#
# 혼동 행렬의 네 칸을 손으로 세어 `blocked_payment_cells` 딕셔너리에 넣으십시오.

# %% tags=["numbers"]
threshold = 0.6
scores = [0.20, 0.85, 0.60, 0.95, 0.40, 0.55, 0.70, 0.60, 0.10, 0.80]
fraud = [0, 0, 1, 1, 1, 0, 1, 0, 0, 1]

# %% tags=["new-numbers"]
cut = random.randint(12, 15)  # In twentieths, as the scores are.
payments = [(cut, 0), (cut, 1), (random.randint(10, cut - 1), 0)]
payments += [(high, int(random.random() < 0.7)) for high in random.sample(range(cut + 1, 20), 4)]
payments += [(low, int(random.random() < 0.3)) for low in random.sample(range(1, 10), 3)]
random.shuffle(payments)
threshold, scores, fraud = cut / 20, [s / 20 for s, _ in payments], [label for _, label in payments]
require(min(cells_at(fraud, scores, threshold)) > 0)

# %% tags=["key"]
tp, fn, fp, tn = cells = cells_at(fraud, scores, threshold)
Numbers(
    id="05.1",
    variable="blocked_payment_cells",
    points=1,
    answer=cells._asdict(),
    wrong=[
        (cells_at(fraud, scores, threshold, gt)._asdict(), mistakes.STRICT_THRESHOLD),
        (cells._replace(fn=fp, fp=fn)._asdict(), mistakes.FP_FN_SWAPPED),
        (cells_at(fraud, scores, 0.5)._asdict(), DEFAULT_THRESHOLD),
        (cells_at(fraud, scores, threshold, lt)._asdict(), WRONG_SIDE),
    ],
    hints=[
        Text(
            "Add a row to the table: is each payment blocked or not?",
            ko="표에 한 줄을 추가해 결제마다 차단 여부를 적어 보십시오.",
        ),
        Text(
            "A score equal to the threshold is blocked. The cells must add up to the number of payments.",
            ko="점수가 임곗값과 같아도 차단됩니다. 네 칸을 더하면 전체 결제 건수가 되어야 합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
blocked_payment_cells = {"tp": {{tp}}, "fn": {{fn}}, "fp": {{fp}}, "tn": {{tn}}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The bank blocks {{ tp + fp }} payments, including the {{ scores.count(threshold) }} at exactly {{ threshold:.2f }}. Among them, the frauds give TP = {{ tp }} and the honest payments FP = {{ fp }}. Among the {{ fn + tn }} let through, the frauds give FN = {{ fn }} and the honest payments TN = {{ tn }}. With `>`, the payments at exactly the threshold would pass, and the counts would change.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 점수가 정확히 {{ threshold:.2f }}인 {{ scores.count(threshold) }}건을 포함해 {{ tp + fp }}건이 차단됩니다. 그중 사기 {{ tp }}건이 TP, 정상 결제 {{ fp }}건이 FP입니다. 통과한 {{ fn + tn }}건 중에서는 사기 {{ fn }}건이 FN, 정상 결제 {{ tn }}건이 TN입니다. `>`를 썼다면 점수가 임곗값과 같은 결제가 통과해 결과가 달라졌을 것입니다.

# %% [markdown] tags=["en", "question"]
# ## Count both mistakes
#
# For each email, `y_true` holds 1 if it is spam and 0 if not, and `scores` holds a filter's score. The two have the same length, at least 1. An email is flagged if its score is at least `threshold`.
#
# Write `count_filter_errors(y_true, scores, threshold)`, which returns two counts as a pair: **first the false positives, then the false negatives**. The threshold may flag every email, or none.

# %% [markdown] tags=["ko", "question"]
# ## 거짓양성과 거짓음성 세기
#
# `y_true`에는 메일이 스팸이면 1, 아니면 0이 들어 있고, `scores`에는 필터가 매긴 점수가 들어 있습니다. 두 입력은 길이가 같고 비어 있지 않습니다. 점수가 `threshold` 이상인 메일을 스팸으로 판정합니다.
#
# **거짓양성의 수와 거짓음성의 수를 이 순서대로** 묶어 반환하는 함수 `count_filter_errors(y_true, scores, threshold)`를 작성하십시오. 임곗값에 따라 모든 메일이 걸릴 수도, 하나도 걸리지 않을 수도 있습니다.


# %% tags=["key"]
Function(
    id="05.2",
    variable="count_filter_errors",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=errors,
    inputs=CUTS,
    random_input=random_cut,
    wrong=[
        (lambda t, s, cut: errors(t, s, cut)[::-1], mistakes.FP_FN_SWAPPED),
        (lambda t, s, cut: errors(t, s, cut, gt)[::-1], mistakes.FP_FN_SWAPPED),
        (lambda t, s, cut: errors(t, s, cut, gt), mistakes.STRICT_THRESHOLD),
        (
            lambda t, s, cut: (errors(t, s, cut, gt)[0], errors(t, s, cut)[1]),
            mistakes.STRICT_THRESHOLD,
        ),
        (
            lambda t, s, cut: (errors(t, s, cut)[0], errors(t, s, cut, gt)[1]),
            mistakes.STRICT_THRESHOLD,
        ),
        (lambda t, s, cut: errors(t, s, cut, lt), WRONG_SIDE),
        (lambda t, s, cut: errors(t, s, cut, le), WRONG_SIDE),
        (lambda t, s, cut: errors(t, s, 0.5), DEFAULT_THRESHOLD),
    ],
    hints=[
        Text(
            "First turn each score into a decision, then compare it with the label.",
            ko="먼저 점수를 판정으로 바꾼 다음, 그 판정을 레이블과 비교하십시오.",
        ),
        Text(
            "A false positive has score >= threshold and label 0. What about a false negative?",
            ko="거짓양성은 score >= threshold이면서 레이블이 0인 메일입니다. 거짓음성은 어떨까요?",
        ),
    ],
)

# %%
def count_filter_errors(y_true, scores, threshold):
    ### BEGIN SOLUTION
    spam = np.array(y_true) == 1
    flagged = np.array(scores) >= threshold
    return np.sum(flagged & ~spam), np.sum(~flagged & spam)
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** A false positive is flagged but not spam, and a false negative is spam but not flagged. We compare with the threshold once, and get "not flagged" by negating the result. With two separate comparisons it is easy to write `>` and `<`, and lose the emails whose score equals the threshold.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 거짓양성은 걸렸지만 스팸이 아닌 메일이고, 거짓음성은 스팸인데 걸리지 않은 메일입니다. 임곗값과는 한 번만 비교하고, 걸리지 않은 메일은 그 결과를 뒤집어서 구했습니다. 비교를 두 번 따로 쓰면 `>`와 `<`로 적는 바람에 경계에 놓인 메일을 빠뜨리기 쉽습니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# A water company gives each pipe a leak score between 0 and 1. The plot shows precision and recall at ten thresholds, but nobody noted which line is which.
#
# Put two readings in the dictionary `leak_detector_readings`:
#
# - `"prevalence"`: the share of all the pipes that leak.
# - `"precision"`: the precision at the **highest** of the ten thresholds that still finds at least {{ needed:.0%}} of the leaks.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 수도 회사가 수도관마다 0과 1 사이의 누수 점수를 매겼습니다. 임곗값 열 개에서 정밀도와 재현율을 재어 그렸는데, 어느 선이 무엇인지 적어 두지 않았습니다.
#
# 다음 두 값을 읽어 `leak_detector_readings` 딕셔너리에 넣으십시오.
#
# - `"prevalence"`: 전체 수도관 가운데 실제로 물이 새는 관의 비율
# - `"precision"`: 누수의 {{ needed:.0%}} 이상을 찾아내는 임곗값 가운데 **가장 높은** 임곗값에서의 정밀도(그림에 찍힌 열 개만 봅니다)

# %% tags=["numbers"]
# TP and FP at the thresholds 0, 0.1, … 0.9.
tps = [40, 40, 38, 36, 32, 28, 18, 12, 10, 4]
fps = [160, 120, 62, 36, 18, 6, 5, 2, 1, 0]
needed, precision_line = 0.75, "A"

# %% tags=["new-numbers"]
tps = [50, 50, *(high - random.randint(0, 4) for high in (49, 45, 41, 36, 29, 21, 14, 8))]
fps = [random.choice([75, 150, 200, 350])]
for _step in range(9):
    fps.append(int(fps[-1] * random.uniform(0.45, 0.75)))
needed, precision_line = random.choice([0.6, 0.7, 0.75, 0.8]), random.choice("AB")

# %% tags=["key"]
precisions, recalls = [tp / (tp + fp) for tp, fp in zip(tps, fps)], [tp / tps[0] for tp in tps]
stop = max(step for step, recall in enumerate(recalls) if recall >= needed)
require(0 < stop < 9 and recalls[stop] > needed + 0.01, "the last dot that is high enough is clear")
require(precisions[-1] > recalls[-1] + 0.2, "the precision ends well above the recall")
recall_line = "B" if precision_line == "A" else "A"
lines = {precision_line: precisions, recall_line: recalls}
line_a, line_b = ([round(value, 2) for value in lines[name]] for name in "AB")
Numbers(
    id="05.3",
    variable="leak_detector_readings",
    points=2,
    answer={"prevalence": precisions[0], "precision": precisions[stop]},
    wrong=[
        (
            {"prevalence": 1},
            mistakes.PRECISION_RECALL_SWAPPED.saying(
                Text(
                    "With everything flagged, which metric must be perfect? Read the other one.",
                    ko="모두 양성으로 판정하면 반드시 1이 되는 지표는 무엇입니까? 그 선 말고 다른 선을 읽으십시오.",
                )
            ),
        ),
        (
            {"precision": recalls[stop]},
            mistakes.RECALL_FOR_PRECISION.saying(
                Text(
                    "You read the recall line. Which of the two lines never rises?",
                    ko="재현율 선을 읽었습니다. 두 선 가운데 한 번도 올라가지 않는 것은 어느 쪽입니까?",
                )
            ),
        ),
        ({"precision": precisions[stop + 1]}, MISSED_REQUIREMENT),
        (
            {"precision": stop / 10},
            mistakes.WRONG_FORM.saying(
                Text(
                    "That is a threshold. The question asks for the precision there.",
                    ko="그 값은 임곗값입니다. 문제에서 묻는 것은 그때의 정밀도입니다.",
                )
            ),
        ),
        (
            {"precision": precisions[stop - 1]},
            PAST_TARGET.saying(
                Text(
                    "That threshold finds enough leaks, but so does a higher one.",
                    ko="그 임곗값으로도 누수를 충분히 찾지만, 더 높은 임곗값으로도 찾을 수 있습니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "Only one of the two metrics can never rise as the threshold goes up.",
            ko="임곗값을 올릴 때 절대 오르지 않는 지표는 둘 중 하나뿐입니다.",
        ),
        Text(
            "At the far left every pipe is flagged. What share of those flags is right?",
            ko="맨 왼쪽에서는 모든 관을 누수로 판정합니다. 그 판정 가운데 맞는 것의 비율은 무엇과 같을까요?",
        ),
        Text(
            "Follow the recall to the last dot that is high enough, then read the other line.",
            ko="재현율 선을 따라가다가 조건을 만족하는 마지막 점에서 멈추고, 다른 선의 값을 읽으십시오.",
        ),
    ],
)

# %%
plot_leak_detector();

# %%
### BEGIN SOLUTION
leak_detector_readings = {"prevalence": {{round(precisions[0], 2)}}, "precision": {{round(precisions[stop], 2)}}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Recall starts at 1 and never rises, so it is {{ recall_line }}, and {{ precision_line }} is the precision. At threshold 0 every pipe is flagged, so the precision there is the prevalence, {{ precisions[0]:.2f }}. Recall is {{ recalls[stop]:.2f }} at threshold {{ stop / 10 }} and only {{ recalls[stop + 1]:.2f }} at {{ (stop + 1) / 10 }}, so we stop at {{ stop / 10 }}, where the precision is {{ precisions[stop]:.2f }}.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 재현율은 임곗값을 올릴 때 오르는 일이 없으므로, 1에서 시작해 내려가는 {{ recall_line }}가 재현율이고 {{ precision_line }}가 정밀도입니다. 임곗값이 0이면 모든 관을 누수로 판정하므로 그때의 정밀도가 곧 실제 양성 비율이고, 그 값은 {{ precisions[0]:.2f }}입니다. 재현율은 임곗값 {{ stop / 10 }}에서 {{ recalls[stop]:.2f }}이지만 {{ (stop + 1) / 10 }}에서는 {{ recalls[stop + 1]:.2f }}에 그칩니다. 따라서 {{ stop / 10 }}에서 멈춰야 하고, 그때의 정밀도는 {{ precisions[stop]:.2f }}입니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A forum hides every comment whose abuse score is **at least** `threshold`. Its dashboard should show the precision of that rule. But the number is sometimes a little off, and on quiet days the dashboard crashes.
#
# `y_true` holds 1 for an abusive comment and 0 for any other, and `scores` is as long as `y_true`. Repair `hidden_comment_precision` so that it returns the precision, or `float("nan")` if no comment is hidden.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 한 게시판에서 악성 댓글 점수가 `threshold` **이상인** 댓글을 숨기고, 이 규칙의 정밀도를 관리 화면에 표시합니다. 그런데 값이 가끔 조금씩 어긋나고, 한산한 날에는 화면이 오류로 멈춥니다.
#
# `y_true`에는 악성 댓글이면 1, 아니면 0이 들어 있고, `scores`의 길이는 `y_true`와 같습니다. `hidden_comment_precision` 함수가 정밀도를 반환하도록 고치십시오. 숨긴 댓글이 하나도 없으면 `float("nan")`을 반환해야 합니다.


# %% tags=["key"]
Function(
    id="05.4",
    variable="hidden_comment_precision",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def hidden_comment_precision(y_true, scores, threshold):
    hidden = []
    for label, score in zip(y_true, scores):
        if score > threshold:
            hidden.append(label)
    return sum(hidden) / len(hidden)
""",
    reference=precision,
    inputs=CUTS,
    random_input=random_cut,
    wrong=[
        (lambda t, s, cut: precision(t, s, cut, gt), mistakes.STRICT_THRESHOLD),
        (lambda t, s, cut: point_at(t, s, cut)[0], mistakes.RECALL_FOR_PRECISION),
        (lambda t, s, cut: precision(t, s, cut, lt), WRONG_SIDE),
        (lambda t, s, cut: precision(t, s, cut, le), WRONG_SIDE),
        (lambda t, s, cut: cells_at(t, s, cut).tp / len(t), mistakes.WRONG_DENOMINATOR),
    ],
    hints=[
        Text(
            "Try a threshold equal to one of the scores, then one above them all.",
            ko="점수 중 하나와 똑같은 임곗값을 넣어 보고, 모든 점수보다 높은 임곗값도 넣어 보십시오.",
        ),
        Text(
            "One repair is in the comparison. The other is a test just before the division.",
            ko="한 곳은 비교 연산자를 고쳐야 하고, 다른 한 곳은 나누기 직전에 검사를 넣어야 합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def hidden_comment_precision(y_true, scores, threshold):
    hidden = []
    for label, score in zip(y_true, scores):
        if score >= threshold:
            hidden.append(label)
    if len(hidden) == 0:
        return float("nan")
    return sum(hidden) / len(hidden)


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** With `>`, a comment exactly on the threshold was hidden by the forum but left out by the dashboard. And on a quiet day no score reaches the threshold, so the code divided by zero. With nothing flagged, the precision is undefined. Whenever you write code with a threshold, try one that equals a score and one above them all.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** `>`를 쓴 탓에, 점수가 임곗값과 똑같은 댓글은 게시판에서 숨겨지는데도 계산에서는 빠졌습니다. 또 한산한 날에는 임곗값에 이르는 댓글이 없어 0으로 나누게 됩니다. 양성 판정이 하나도 없어 정밀도가 정의되지 않는 경우입니다. 임곗값을 다루는 코드는 점수 중 하나와 똑같은 임곗값, 그리고 모든 점수보다 높은 임곗값으로 꼭 시험해 보십시오.

# %% [markdown] tags=["en", "question"]
# ## What can you promise?
#
# A shop's model flags reviews as fake. At threshold {{ low }} it flags some fake reviews and some honest ones. Your manager wants to raise the threshold to {{ high }}, for the same reviews and the same scores.
#
# Without seeing the scores, which of these can you **guarantee**?
#
# - **a.** The precision will not fall.
# - **b.** The number of false positives will not rise.
# - **c.** F1 will not fall.
# - **d.** The number of false negatives will not fall.
# - **e.** TP + FN will stay the same.
# - **f.** The precision will still be defined.
#
# Set `certain_when_stricter` to a list of all the letters that apply, in the form `["x", "y", ...]`.

# %% [markdown] tags=["ko", "question"]
# ## 장담할 수 있는 것
#
# 쇼핑몰에서 모델로 가짜 후기를 가려냅니다. 임곗값 {{ low }}에서는 가짜 후기도 걸리고 진짜 후기도 일부 걸립니다. 팀장은 후기와 점수는 그대로 둔 채 임곗값만 {{ high }}까지 올리자고 합니다.
#
# 점수를 보지 않고도 **장담할 수 있는** 것은 무엇입니까?
#
# - **a.** 정밀도가 떨어지지 않습니다.
# - **b.** 거짓양성의 수가 늘지 않습니다.
# - **c.** F1이 떨어지지 않습니다.
# - **d.** 거짓음성의 수가 줄지 않습니다.
# - **e.** TP + FN이 변하지 않습니다.
# - **f.** 정밀도가 여전히 정의됩니다.
#
# 해당하는 기호를 모두 골라 `["x", "y", ...]` 꼴의 리스트로 `certain_when_stricter`에 넣으십시오.

# %% tags=["numbers"]
low, high = 0.4, 0.7

# %% tags=["new-numbers"]
low, high = random.randint(2, 5) / 10, random.randint(6, 9) / 10

# %% tags=["key"]
Choices(
    id="05.5",
    variable="certain_when_stricter",
    points=1,
    answer="bde",
    shuffle=True,
    wrong={
        "a": NOT_MONOTONE,
        "b": OVERLOOKED_GUARANTEE,
        "c": NOT_MONOTONE,
        "d": OVERLOOKED_GUARANTEE,
        "e": OVERLOOKED_GUARANTEE,
        "f": mistakes.DIVISION_BY_ZERO.saying(
            Text(
                "What is the denominator of precision if no score reaches the new threshold?",
                ko="새 임곗값에 이르는 점수가 하나도 없다면 정밀도의 분모는 얼마입니까?",
            )
        ),
    },
    hints=[
        Text(
            "When an item loses its flag, which cell does it leave, and which does it enter?",
            ko="양성 판정이 취소된 항목은 어느 칸에서 나와 어느 칸으로 들어갑니까?",
        ),
        Text(
            "Try to break each claim with three items: one above, one between and one below.",
            ko="점수가 두 임곗값보다 높은 항목, 그 사이인 항목, 더 낮은 항목을 하나씩 놓고 보기마다 반례를 찾아보십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
certain_when_stricter = ["b", "d", "e"]
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Raising the threshold only takes flags away. An honest review then moves from FP to TN (b), and a fake one from TP to FN (d), which leaves the number of fakes, TP + FN, alone (e). The rest depends on the scores. If only fakes lie between {{ low }} and {{ high }}, both precision and F1 fall. If no score reaches {{ high }}, precision is 0/0.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 임곗값을 올리면 양성 판정이 취소될 뿐 새로 생기지는 않습니다. 판정이 취소된 진짜 후기는 FP에서 TN으로(b), 가짜 후기는 TP에서 FN으로(d) 옮겨 가며, 가짜 후기의 총수인 TP + FN은 그대로입니다(e). 나머지는 점수에 달렸습니다. 두 임곗값 사이에 가짜 후기만 있다면 정밀도와 F1이 모두 떨어지고, {{ high }}에 이르는 점수가 없다면 정밀도는 0/0이 됩니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# An eye clinic screens {{ people:,}} people, of whom {{ patients }} have a disease. Everyone flagged is referred to a doctor. The clinic must **find at least {{ needed }}** of the patients, and can take **at most {{ capacity }} referrals**.
#
# | Threshold | TP | FP |
# |---|---|---|
# | {{ row(table[0]) }} |
# | {{ row(table[1]) }} |
# | {{ row(table[2]) }} |
# | {{ row(table[3]) }} |
#
# Which plan has any chance of meeting both conditions?
#
# - **a.** Use the threshold {{ table[1][0] }}.
# - **b.** Use the threshold {{ table[3][0] }}.
# - **c.** Search between the rows of the table for a better threshold.
# - **d.** Halve every person's score, then choose a threshold.
# - **e.** Rank the people in another way, then choose a threshold.
#
# Set `eye_screening_plan` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 안과에서 {{ people:,}}명을 선별 검사합니다. 그중 실제 환자는 {{ patients }}명이고, 양성 판정을 받은 사람은 모두 의사의 진료를 받습니다. 환자는 **{{ needed }}명 이상 찾아야** 하고, 진료는 **{{ capacity }}명까지만** 할 수 있습니다.
#
# | 임곗값 | TP | FP |
# |---|---|---|
# | {{ row(table[0]) }} |
# | {{ row(table[1]) }} |
# | {{ row(table[2]) }} |
# | {{ row(table[3]) }} |
#
# 두 조건을 모두 만족할 가능성이 있는 방안은 어느 것입니까?
#
# - **a.** 임곗값 {{ table[1][0] }}에서 판정합니다.
# - **b.** 임곗값 {{ table[3][0] }}에서 판정합니다.
# - **c.** 표에 나온 값들 사이에서 더 나은 임곗값을 찾습니다.
# - **d.** 모든 점수를 절반으로 줄인 뒤 임곗값을 고릅니다.
# - **e.** 순위를 다른 방식으로 매긴 뒤 임곗값을 고릅니다.
#
# 기호를 따옴표로 감싸 `eye_screening_plan`에 넣으십시오.

# %% tags=["numbers"]
people, patients, needed, capacity = 2000, 100, 90, 300
table = [(0.1, 96, 504), (0.2, 91, 279), (0.3, 86, 234), (0.5, 70, 80)]  # Threshold, TP, FP.

# %% tags=["new-numbers"]
people, needed, capacity = 500 * random.randint(4, 8), random.choice([80, 85, 90]), 50 * random.randint(5, 9)
table = [
    (0.1, needed + random.randint(5, 8), capacity + random.randint(150, 250)),
    (0.2, needed + random.randint(1, 3), capacity - random.randint(10, 35)),
    (0.3, needed - random.randint(2, 6), capacity - random.randint(45, 70)),
    (0.5, needed - random.randint(15, 25), random.randint(60, 110)),
]

# %% tags=["key"]
cut, tp, fp = table[2]
require(tp < needed and tp + fp > capacity, "the third row fails both conditions")
require(table[1][1] >= needed, "the second row finds enough patients")
Choice(
    id="05.6",
    variable="eye_screening_plan",
    points=2,
    answer="e",
    shuffle=True,
    wrong={
        "a": MISSED_REQUIREMENT.saying(
            Text(
                "That finds enough patients. But the clinic sees everyone flagged: TP and FP.",
                ko="환자는 충분히 찾습니다. 하지만 진료 인원은 양성 판정을 받은 사람 전부, 곧 TP + FP입니다.",
            )
        ),
        "b": MISSED_REQUIREMENT,
        "c": Mistake(
            Text("Expected more found with fewer flagged", ko="임곗값만으로 덜 판정하면서 더 찾으려 함"),
            Text(
                "Between two rows, each count lies between theirs. How low can referrals go?",
                ko="두 행 사이의 임곗값에서는 인원수도 두 행의 값 사이에 있습니다. 진료 인원을 어디까지 줄일 수 있을까요?",
            ),
        ),
        "d": Mistake(
            Text("Assumed that rescaling the scores changes the ranking", ko="점수가 바뀌면 순위도 바뀐다고 봄"),
            Text(
                "Halving every score keeps everyone in the same order. Could any threshold then flag a new group of people?",
                ko="모든 점수를 절반으로 줄여도 사람들의 순서는 그대로입니다. 새로 자를 수 있는 자리가 생길까요?",
            ),
        ),
    },
    hints=[
        Text(
            "Add a column for the number referred, and test both conditions on every row.",
            ko="표에 진료 인원을 적는 열을 추가하고, 행마다 두 조건을 확인하십시오.",
        ),
        Text(
            f"Look at the row for {cut}. What gets worse above it, and what gets worse below it?",
            ko=f"임곗값이 {cut}인 행을 보십시오. 여기서 임곗값을 올리면 무엇이, 내리면 무엇이 더 나빠집니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
eye_screening_plan = "e"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The row for {{ cut }} fails both conditions: it finds {{ tp }} patients and refers {{ tp }} + {{ fp }} = {{ tp + fp }} people. A higher threshold cannot find more, and a lower one cannot refer fewer, so that one row rules out every threshold. Halving the scores keeps the order, so any threshold on the new scores flags the same people as one on the old. Only a better ranking can find more patients with fewer referrals.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 임곗값 {{ cut }}에서는 환자를 {{ tp }}명밖에 못 찾으면서 {{ tp }} + {{ fp }} = {{ tp + fp }}명을 진료해야 하므로 두 조건을 모두 어깁니다. 임곗값을 올려서 환자를 더 찾을 수는 없고 내려서 진료 인원을 줄일 수도 없으니, 이 한 줄만으로 어떤 임곗값도 안 된다는 것을 알 수 있습니다. 점수를 절반으로 줄여도 순서는 그대로여서 자를 수 있는 자리도 그대로입니다. 진료 인원을 줄이면서 환자를 더 찾으려면 순위를 더 잘 매기는 모델이 있어야 합니다.

# %% [markdown] tags=["en", "question"]
# ## In your own words
#
# A forum hides comments whose abuse score reaches a threshold. Users complain that harmless comments are being hidden. A moderator says: "Raise the threshold. That fixes it, and we lose nothing."
#
# What does raising the threshold gain, and what does it lose? What could hide fewer harmless comments without leaving more abuse visible?
#
# Answer in two to four sentences, between the triple quotes of `threshold_trade_off`.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 임곗값만 올리면 될까요?
#
# 한 게시판에서 악성 댓글 점수가 임곗값 이상인 댓글을 숨깁니다. 멀쩡한 댓글이 숨겨진다는 불만이 나오자 운영자가 말합니다. "임곗값을 올리면 해결됩니다. 손해 볼 것도 없고요."
#
# 임곗값을 올리면 무엇을 얻고 무엇을 잃습니까? 악성 댓글을 더 놓치지 않으면서 멀쩡한 댓글을 덜 숨기려면 어떻게 해야 합니까?
#
# `threshold_trade_off`의 따옴표 안에 2~4문장으로 답하십시오.

# %% tags=["key"]
Written(
    id="05.7",
    variable="threshold_trade_off",
    added=2,
    hints=[
        Text(
            "Which comments are no longer hidden when the threshold goes up?",
            ko="임곗값을 올리면 어떤 댓글이 더는 숨겨지지 않습니까?",
        ),
        Text(
            "Sort the comments by score. A threshold only chooses how many from the top are hidden. What decides their order?",
            ko="댓글을 점수순으로 늘어놓으면, 임곗값은 위에서 몇 개를 숨길지만 정합니다. 순서 자체는 무엇이 정합니까?",
        ),
    ],
)

# %% [markdown] tags=["en", "model-answer"]
# A higher threshold hides fewer comments, so fewer harmless ones are hidden and the precision usually rises. But abusive comments with scores between the old and the new threshold now stay visible, so the recall falls. That is the trade-off: nothing is lost only if no abusive comment scores in that range. Otherwise the forum needs a model that ranks abusive comments above harmless ones more reliably.

# %% [markdown] tags=["ko", "model-answer"]
# 임곗값을 올리면 숨기는 댓글이 줄어들므로 멀쩡한 댓글이 덜 숨겨지고 정밀도는 대체로 오릅니다. 그 대신 점수가 두 임곗값 사이에 있는 악성 댓글이 그대로 노출되어 재현율이 떨어집니다. 이것이 트레이드오프이며, 잃는 것이 없으려면 그 구간에 악성 댓글이 하나도 없어야 합니다. 그렇지 않다면 악성 댓글에 더 높은 점수를 매기는, 더 나은 모델이 필요합니다.
