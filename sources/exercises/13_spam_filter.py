# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# Spam is the positive class, and a message is blocked when its score is at or above the threshold. Question 13.1 uses the lesson's real mail. The other numbers are made up.

# %% [markdown] tags=["ko"]
# *13강과 마찬가지로 선택 과정입니다.*
#
# 스팸이 양성이고, 점수가 임곗값 이상이면 차단합니다. 13.1번은 강의의 실제 메일을 씁니다. 나머지 문제의 수치는 가상입니다.

# %% tags=["key"]
from operator import ge, gt
from random import Random

from course_lib.datasets import load_scored_mail
from course_lib.questions.inputs import count_cells, random_scores
from course_lib.questions.scores import UNUSUAL_RANKINGS

HAM_AS_POSITIVE = Mistake(
    Text("Treated ham as the positive class", ko="정상 메일을 양성으로 취급함"),
    Text(
        'The filter looks for spam, so the positives are the rows whose label is "spam".',
        ko='필터가 찾는 것은 스팸이므로, 레이블이 "spam"인 행이 양성입니다.',
    ),
)
CHOSEN_ON_TEST = Mistake(
    Text("Chose the model on the test data", ko="테스트 데이터로 모델을 고름"),
    Text(
        "The best of several test results is partly luck. Choose by cross-validation, and then test only the winner.",
        ko="여러 테스트 결과 중 가장 좋은 값에는 운이 섞여 있습니다. 교차 검증으로 고른 뒤 그 모델만 테스트하십시오.",
    ),
)


def name_labels(y_true: list[int]) -> list[str]:
    return ["spam" if label else "ham" for label in y_true]


def compute_precisions(labels, scores, rule=ge, positive="spam") -> dict[float, float]:
    """Return the precision at each threshold that blocks something, highest threshold first."""
    blocked = {
        threshold: [label for label, score in zip(labels, scores) if rule(score, threshold)]
        for threshold in sorted(scores, reverse=True)
    }
    return {threshold: rows.count(positive) / len(rows) for threshold, rows in blocked.items() if rows}


def select_threshold(precisions: dict[float, float], required: float, select=min, meets=ge) -> float:
    passing = [threshold for threshold, precision in precisions.items() if meets(precision, required)]
    return select(passing, default=float("nan"))


def find_threshold(labels, scores, required) -> float:
    return select_threshold(compute_precisions(labels, scores), required)


def stop_at_first_failure(labels, scores, required) -> float:
    result = float("nan")
    for threshold, precision in compute_precisions(labels, scores).items():
        if precision < required:
            break
        result = threshold
    return result


def draw_requirement(random: Random) -> tuple[list[str], list[float], float]:
    y_true, scores = random_scores(random)
    return name_labels(y_true), scores, random.choice([0.5, 0.6, 0.75, 0.9])


def rank_rows(labels, scores, count, label="ham", descending=True) -> list[int]:
    rows = [row for row in range(len(labels)) if labels[row] == label]
    return sorted(rows, key=scores.__getitem__, reverse=descending)[:count]


def rank_ham(labels, scores, count) -> list[int]:
    return rank_rows(labels, scores, count)


def draw_review(random: Random) -> tuple[list[str], list[float], int]:
    y_true, scores = random_scores(random, ties=False)
    return name_labels(y_true), scores, random.randint(1, 4)

# %% [markdown] tags=["en", "question"]
# ## Measure the real filter
#
# This loads the lesson's validation set, with the filter's scores:
#
# ```python
# from course_lib.datasets import load_scored_mail
# valid = load_scored_mail("validation")
# ```
#
# Use its `label` and `score` columns to find the precision and recall at a threshold of {{ threshold }}. Put them in `mail_filter_result`, as `"precision"` and `"recall"`. You may use any library.

# %% [markdown] tags=["ko", "question"]
# ## 실제 필터의 성능 재기
#
# 아래 코드는 강의의 검증 데이터를 필터의 점수와 함께 불러옵니다.
#
# ```python
# from course_lib.datasets import load_scored_mail
# valid = load_scored_mail("validation")
# ```
#
# `label` 열과 `score` 열을 써서 임곗값이 {{ threshold }}일 때의 정밀도와 재현율을 구하십시오. `mail_filter_result` 딕셔너리의 `"precision"`과 `"recall"`에 각각 넣습니다. 어떤 라이브러리를 써도 됩니다.

# %% tags=["numbers"]
threshold = 0.4

# %% tags=["new-numbers"]
threshold = random.randint(20, 75) / 100

# %% tags=["key"]
valid = load_scored_mail("validation")
tp, fn, fp, tn = count_cells(valid["is_spam"], valid["score"] >= threshold)
Numbers(
    id="13.1",
    variable="mail_filter_result",
    points=2,
    answer={"precision": tp / (tp + fp), "recall": tp / (tp + fn)},
    wrong=[
        ({"precision": tp / (tp + fn), "recall": tp / (tp + fp)}, mistakes.PRECISION_RECALL_SWAPPED),
        ({"precision": tn / (tn + fn), "recall": tn / (tn + fp)}, HAM_AS_POSITIVE),
        ({"precision": fp / (tp + fp), "recall": fp / (fp + tn)}, HAM_AS_POSITIVE),
    ],
    hints=[
        Text(
            "Make two True/False columns: whether each message is spam, and whether it is blocked.",
            ko="스팸인지, 차단되는지를 나타내는 True/False 열을 하나씩 만드십시오.",
        ),
        Text(
            "(is_spam & blocked).sum() counts the true positives. What is each metric a share of?",
            ko="(is_spam & blocked).sum()은 참양성의 수입니다. 두 지표의 분모는 각각 무엇입니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
from course_lib.datasets import load_scored_mail

valid = load_scored_mail("validation")
is_spam = valid["label"] == "spam"
blocked = valid["score"] >= {{threshold}}
caught = (is_spam & blocked).sum()
mail_filter_result = {"precision": caught / blocked.sum(), "recall": caught / is_spam.sum()}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The filter blocks {{ tp + fp }} messages, and {{ tp }} of them are spam: precision {{ tp / (tp + fp):.2f }}. There are {{ tp + fn }} spam messages in all: recall {{ tp / (tp + fn):.2f }}. Comparing the label with `"spam"` states the positive class, so that no library has to guess it.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 차단한 {{ tp + fp }}통 중 {{ tp }}통이 스팸이므로 정밀도는 {{ tp / (tp + fp):.2f }}입니다. 스팸은 모두 {{ tp + fn }}통이므로 재현율은 {{ tp / (tp + fn):.2f }}입니다. 레이블을 `"spam"`과 비교해 두면 어느 클래스가 양성인지 분명해집니다.

# %% [markdown] tags=["en", "question"]
# ## Meet a required precision
#
# `labels` holds `"spam"` or `"ham"` for each of at least one message. `scores` holds their scores, which can be any numbers and may be tied.
#
# Write `find_block_threshold(labels, scores, required)`. Try each value in `scores` as the threshold, and return the **lowest** one whose precision is at least `required`. If there is none, return `float("nan")`.

# %% [markdown] tags=["ko", "question"]
# ## 정밀도 조건 맞추기
#
# `labels`에는 메일마다 `"spam"` 또는 `"ham"`이 들어 있고 메일은 한 통 이상입니다. `scores`에는 각각의 점수가 들어 있습니다. 점수는 0과 1 사이가 아닐 수도 있고 동점도 있습니다.
#
# 함수 `find_block_threshold(labels, scores, required)`를 작성하십시오. `scores`의 값을 하나씩 임곗값으로 써 보고, 정밀도가 `required` 이상인 것 중 **가장 낮은** 임곗값을 반환합니다. 그런 값이 없으면 `float("nan")`을 반환합니다.

# %% tags=["key"]
Function(
    id="13.2",
    variable="find_block_threshold",
    points=2,
    reference=find_threshold,
    inputs=[
        (["spam", "ham"], [0.8, 0.3], 0.9),
        (["spam", "spam"], [0.8, 0.3], 0.9),
        (["spam", "ham"], [0.8, 0.3], 0.5),
        (["ham", "spam"], [0.8, 0.3], 0.9),
        (["spam", "spam"], [0.3, 0.8], 0.9),
        (["spam", "ham", "spam"], [0.9, 0.6, 0.2], 0.6),
        (["spam", "spam", "ham"], [0.9, 0.6, 0.6], 0.9),
        (["ham", "spam", "spam"], [0.43211, 0.43213, 0.43212], 0.9),
        *((name_labels(y_true), scores, 0.75) for y_true, scores in UNUSUAL_RANKINGS),
    ],
    random_input=draw_requirement,
    wrong=[
        (
            stop_at_first_failure,
            Mistake(
                Text("Stopped at the first threshold that fails", ko="처음 조건에 미달한 임곗값에서 멈춤"),
                Text(
                    "Precision can rise again as the threshold falls. Try every score.",
                    ko="임곗값을 내리다 보면 정밀도가 다시 오르기도 합니다. 모든 점수를 시험하십시오.",
                ),
            ),
        ),
        (
            lambda y, s, r: select_threshold(compute_precisions(y, s), r, select=max),
            Mistake(
                Text("Chose the highest threshold that passes", ko="조건을 만족하는 가장 높은 임곗값을 고름"),
                Text(
                    "A lower threshold also meets the requirement, and blocks at least as much spam.",
                    ko="더 낮은 임곗값도 조건을 만족하며, 그쪽이 스팸을 같거나 더 많이 막습니다.",
                ),
            ),
        ),
        (
            lambda y, s, r: select_threshold(compute_precisions(y, s), r, meets=gt),
            Mistake(
                Text("Rejected a precision equal to the requirement", ko="조건과 같은 정밀도를 탈락시킴"),
                Text(
                    "A precision exactly equal to required is enough.",
                    ko="정밀도가 required와 정확히 같아도 조건을 만족합니다.",
                ),
            ),
        ),
        (
            lambda y, s, r: next((t for t in s if compute_precisions(y, s)[t] >= r), float("nan")),
            Mistake(
                Text("Returned the first threshold that passes, unsorted", ko="정렬하지 않고 처음 조건을 만족한 임곗값을 반환함"),
                Text(
                    "The scores come in any order. Of those that pass, you need the lowest.",
                    ko="점수는 정렬되어 있지 않습니다. 조건을 만족하는 것 중 가장 낮은 값을 찾아야 합니다.",
                ),
            ),
        ),
        (lambda y, s, r: select_threshold(compute_precisions(y, s, rule=gt), r), mistakes.STRICT_THRESHOLD),
        (lambda y, s, r: select_threshold(compute_precisions(y, s, positive="ham"), r), HAM_AS_POSITIVE),
    ],
    hints=[
        Text(
            "For one threshold, list the labels of the blocked messages. What share of them is spam?",
            ko="임곗값 하나에서 차단되는 메일의 레이블을 모아 보십시오. 그중 스팸의 비율은 얼마입니까?",
        ),
        Text(
            "Go through the scores from the lowest up, and return the first one that passes.",
            ko="가장 낮은 점수부터 올라가면서, 처음으로 조건을 만족하는 점수를 반환하십시오.",
        ),
    ],
)

# %%
def find_block_threshold(labels, scores, required):
    ### BEGIN SOLUTION
    for threshold in sorted(scores):
        blocked = [label for label, score in zip(labels, scores) if score >= threshold]
        if blocked.count("spam") / len(blocked) >= required:
            return threshold
    return float("nan")
    ### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Recall never rises with the threshold, so the lowest one that passes has the most recall. Precision goes up and down, so a search from the top that stops at the first failure can miss it. Run the search on validation data. A threshold that only just passes there can easily fall short on new mail.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 임곗값을 올려서 재현율이 오르는 일은 없으므로, 조건을 만족하는 가장 낮은 임곗값에서 재현율이 가장 높습니다. 정밀도는 오르내리므로 위에서부터 내려오다 처음 미달한 곳에서 멈추면 답을 놓칠 수 있습니다. 이 탐색은 검증 데이터로 합니다. 조건을 간신히 넘긴 임곗값은 새 메일에서 미달하기 쉽습니다.

# %% [markdown] tags=["en", "question"]
# ## Choose, then report
#
# A colleague has measured the average precision of three models by cross-validation, and on the test set too.
#
# | Model | Fold 1 | Fold 2 | Fold 3 | Test set |
# |---|---|---|---|---|
# | X | {{ row(table[0], ".2f") }} |
# | Y | {{ row(table[1], ".2f") }} |
# | Z | {{ row(table[2], ".2f") }} |
#
# Choose a model as the lesson does. What average precision do you report for it? Put that in `reported_filter_ap`.

# %% [markdown] tags=["ko", "question"]
# ## 고른 다음 보고하기
#
# 동료가 세 모델의 평균 정밀도를 교차 검증으로 재고, 테스트 데이터에서도 재 보았습니다.
#
# | 모델 | 폴드 1 | 폴드 2 | 폴드 3 | 테스트 데이터 |
# |---|---|---|---|---|
# | X | {{ row(table[0], ".2f") }} |
# | Y | {{ row(table[1], ".2f") }} |
# | Z | {{ row(table[2], ".2f") }} |
#
# 강의에서 한 방법대로 모델을 고르십시오. 그 모델의 평균 정밀도를 얼마라고 보고하겠습니까? `reported_filter_ap`에 넣으십시오.

# %% tags=["numbers"]
table = [(0.91, 0.78, 0.80, 0.81), (0.88, 0.86, 0.87, 0.84), (0.84, 0.83, 0.85, 0.89)]

# %% tags=["new-numbers"]
shift = random.randint(-30, 5)
percentages = random.sample([(91, 78, 80, 81), (88, 86, 87, 84), (84, 83, 85, 89)], 3)
table = [tuple((value + shift) / 100 for value in model) for model in percentages]

# %% tags=["key"]
winner = max(table, key=lambda model: sum(model[:3]))
winner_name, winner_mean = "XYZ"[table.index(winner)], sum(winner[:3]) / 3
best_test = max(model[3] for model in table)
Number(
    id="13.3",
    variable="reported_filter_ap",
    points=1,
    answer=winner[3],
    wrong={
        best_test: CHOSEN_ON_TEST,
        winner_mean: Mistake(
            Text("Reported the cross-validation result", ko="교차 검증 결과를 보고함"),
            Text(
                "That mean was used to choose the model, so it tends to be too high. Which data chose nothing?",
                ko="그 평균은 모델을 고르는 데 쓴 값이어서 부풀려져 있기 쉽습니다. 선택에 쓰지 않은 데이터는 무엇입니까?",
            ),
        ),
        max(table, key=lambda model: max(model[:3]))[3]: Mistake(
            Text("Chose the model by its best fold", ko="가장 좋은 폴드 하나로 모델을 고름"),
            Text(
                "One fold can be lucky. Compare the means over all the folds.",
                ko="폴드 하나는 운이 좋았을 수 있습니다. 모든 폴드의 평균을 비교하십시오.",
            ),
        ),
    },
    hints=[
        Text("Cover the last column while you choose.", ko="모델을 고르는 동안에는 마지막 열을 가리십시오."),
        Text(
            "Take the row with the best mean over the folds. Then uncover the last column, and stay in that row.",
            ko="폴드의 평균이 가장 높은 행을 고른 다음, 그 행의 마지막 열을 읽으십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
reported_filter_ap = {{winner[3]}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** {{ winner_name }} has the best mean, {{ winner_mean:.2f }}, and its test result is {{ winner[3]:.2f }}. Another model reached {{ best_test:.2f }} on the test set. If you switched for that reason, the test set would have made the choice, and no data would be left to say how much of that lead was luck.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 평균이 가장 높은 모델은 {{ winner_name }}(평균 {{ winner_mean:.2f }})이고, 그 테스트 결과는 {{ winner[3]:.2f }}입니다. 테스트 결과가 {{ best_test:.2f }}인 모델도 있습니다. 하지만 그것을 보고 바꾸면 테스트 데이터로 고른 것이 되고, 그 차이가 운이었는지 확인할 데이터가 남지 않습니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# For error analysis, `find_worst_ham` should return the row numbers of the `count` ham messages with the highest scores, highest first. If there are fewer ham messages than that, it should return them all, in the same order.
#
# `labels` holds `"spam"` or `"ham"`, and no two `scores` are equal. But the better the filter is, the shorter this version's list becomes. Repair it.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# `find_worst_ham` 함수는 오류 분석에 씁니다. 정상 메일 중 점수가 가장 높은 `count`통의 행 번호를 점수가 높은 순서로 반환해야 합니다. 정상 메일이 그보다 적으면 전부를 같은 순서로 반환합니다.
#
# `labels`에는 `"spam"` 또는 `"ham"`이 들어 있고 `scores`에 동점은 없습니다. 그런데 필터가 좋을수록 이 함수가 반환하는 리스트가 짧아집니다. 고치십시오.

# %% tags=["key"]
Function(
    id="13.4",
    variable="find_worst_ham",
    points=2,
    starter="""
def find_worst_ham(labels, scores, count):
    rows = sorted(range(len(labels)), key=lambda row: scores[row], reverse=True)
    return [row for row in rows[:count] if labels[row] == "ham"]
""",
    reference=rank_ham,
    inputs=[
        (["spam", "ham"], [0.9, 0.4], 1),
        (["ham", "ham"], [0.2, 0.7], 1),
        (["ham", "spam", "ham"], [0.2, 0.9, 0.7], 2),
        (["ham", "spam", "ham"], [0.2, 0.1, 0.7], 3),
        (["spam", "spam"], [0.2, 0.7], 1),
        (["ham", "ham", "ham"], [-3.0, -0.5, -1.5], 2),
    ],
    random_input=draw_review,
    wrong=[
        (
            lambda y, s, count: [row for row in rank_ham(["ham"] * len(y), s, count) if y[row] == "ham"],
            Mistake(
                Text("Cut the list before removing the spam", ko="스팸을 빼기 전에 리스트를 자름"),
                Text(
                    "Spam fills the top of the list. Keep only the ham first, and cut afterwards.",
                    ko="리스트의 앞쪽은 스팸이 차지합니다. 정상 메일만 남긴 다음에 자르십시오.",
                ),
            ),
        ),
        (lambda y, s, count: rank_rows(y, s, count, descending=False), mistakes.ASCENDING_SORT),
        (
            lambda y, s, count: rank_rows(y, s, count, label="spam"),
            Mistake(
                Text("Listed spam instead of ham", ko="정상 메일 대신 스팸을 고름"),
                Text(
                    "Spam with a high score is no error. Keep the rows whose label is ham.",
                    ko="점수가 높은 스팸은 오류가 아닙니다. 레이블이 ham인 행을 남기십시오.",
                ),
            ),
        ),
        (
            lambda y, s, count: rank_rows(y, s, len(y)),
            Mistake(
                Text("Did not cut the list", ko="리스트를 자르지 않음"),
                Text("Return at most count rows.", ko="행을 count개까지만 반환하십시오."),
            ),
        ),
    ],
    hints=[
        Text(
            "Try one spam with a high score, one ham, and a count of 1. Which row survives the cut?",
            ko="점수가 높은 스팸 한 통과 정상 메일 한 통이 있고 count가 1이면, 자른 뒤에 어느 행이 남습니까?",
        ),
        Text(
            "The function sorts, cuts and filters. Two of those steps are in the wrong order.",
            ko="이 함수는 정렬하고, 자르고, 거릅니다. 그중 두 단계의 순서가 바뀌었습니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def find_worst_ham(labels, scores, count):
    rows = sorted(range(len(labels)), key=lambda row: scores[row], reverse=True)
    return [row for row in rows if labels[row] == "ham"][:count]


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** A good filter puts spam at the top, so cutting first leaves almost no ham to read. Filter first, and then cut, as the lesson's `ham.nlargest(4, "score")` does.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 좋은 필터일수록 맨 위는 스팸이 차지하므로, 먼저 자르면 읽어 볼 정상 메일이 거의 남지 않습니다. 강의의 `ham.nlargest(4, "score")`처럼 먼저 거르고 나서 잘라야 합니다.

# %% [markdown] tags=["en", "question"]
# ## Review a team's method
#
# A team did each of these things, and then reported its filter's result on the test set. Which of them tend to make that result too good?
#
# - **a.** They compared 200 models by cross-validation on the training set.
# - **b.** They added blocking rules for the spam that was missed in the test set.
# - **c.** They read the validation set's worst errors, and added new features.
# - **d.** They tried ten random splits, and kept the one with the best test result.
# - **e.** They trained with class weights, and chose the threshold on validation data.
#
# Put the letters of all that apply in `biased_filter_steps`.

# %% [markdown] tags=["ko", "question"]
# ## 평가 방법 검토하기
#
# 어느 팀이 아래의 일을 모두 한 뒤, 테스트 데이터에서 잰 필터의 성능을 보고했습니다. 이 중 그 성능을 부풀리기 쉬운 것은 무엇입니까?
#
# - **a.** 훈련 데이터에서 교차 검증으로 모델 200개를 비교했습니다.
# - **b.** 테스트 데이터에서 놓친 스팸을 막는 규칙을 추가했습니다.
# - **c.** 검증 데이터에서 크게 틀린 메일을 읽고 특성을 추가했습니다.
# - **d.** 무작위 분할을 10번 해 보고 테스트 결과가 가장 좋은 분할을 골랐습니다.
# - **e.** 클래스 가중치를 주어 훈련하고 검증 데이터로 임곗값을 골랐습니다.
#
# 해당하는 기호를 모두 `biased_filter_steps`에 넣으십시오.

# %% tags=["key"]
SOUND_STEP = Mistake(
    Text("Rejected a step that does not use the test data", ko="테스트 데이터를 쓰지 않는 단계를 문제 삼음"),
    Text(
        "Choices made on training or validation data can inflate the results there. The test result stays honest.",
        ko="훈련 데이터나 검증 데이터로 선택하면 그 데이터에서의 성능은 부풀려질 수 있지만, 테스트 결과는 부풀려지지 않습니다.",
    ),
)
Choices(
    id="13.5",
    variable="biased_filter_steps",
    points=1,
    answer="bd",
    shuffle=True,
    wrong={
        "a": SOUND_STEP,
        "b": Mistake(
            Text("Missed that the test errors shaped the model", ko="테스트 오류를 보고 모델을 고친 것을 놓침"),
            Text(
                "A rule that a person writes after reading test messages has also learned from them.",
                ko="사람이 테스트 데이터를 읽고 만든 규칙도 그 데이터에서 배운 것입니다.",
            ),
        ),
        "c": SOUND_STEP,
        "d": Mistake(
            Text("Missed that the best of many results was kept", ko="여러 결과 중 최고만 남긴 것을 놓침"),
            Text(
                "Keeping the best of several test results selects luck, whether the model or the split differs.",
                ko="바꾼 것이 모델이든 데이터를 나누는 방법이든, 여러 테스트 결과 중 최고를 고르면 운을 고르게 됩니다.",
            ),
        ),
        "e": SOUND_STEP,
    },
    hints=[
        Text("For each step, ask which data the decision was based on.", ko="단계마다 어느 데이터를 보고 결정했는지 따져 보십시오."),
        Text(
            "Would the step have gone the same way if the test labels had been locked away?",
            ko="테스트 데이터의 레이블을 볼 수 없었더라도 똑같이 할 수 있었겠습니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
biased_filter_steps = ["b", "d"]
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The added rules were fitted to the test messages, and the chosen split was the luckiest of ten. The other steps never look at the test set. Even 200 candidates inflate only the winner's cross-validation result.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 추가한 규칙은 테스트 데이터에 맞춘 것이고, 고른 분할은 10번 중 운이 가장 좋았던 것입니다. 나머지 단계는 테스트 데이터를 보지 않습니다. 후보가 200개여도 부풀려지는 것은 1등의 교차 검증 결과뿐입니다.
