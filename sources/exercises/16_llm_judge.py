# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# A judge's "yes" is a positive prediction, and people's labels are the ground truth. Question 16.5 uses the lesson's stored, model-labelled answers. The other numbers are made up.

# %% [markdown] tags=["ko"]
# *16강과 마찬가지로 선택 과정입니다.*
#
# 평가자의 '예'가 양성 판정이고, 사람이 붙인 레이블이 정답입니다. 16.5번은 강의에서 본, 모델이 낸 답을 씁니다. 나머지 문제의 수치는 가상입니다.

# %% tags=["key"]
from random import Random

import pandas as pd

from course_lib.datasets import JUDGE_CSV, load_mail
from course_lib.questions.inputs import count_cells, share

RAW_SHARE = Mistake(
    Text("Gave the flagged share without correcting it", ko="양성 판정 비율을 보정하지 않음"),
    Text(
        "That share includes the judge's false positives, and leaves out its misses.",
        ko="그 비율에는 평가자의 거짓양성이 들어 있고, 놓친 것은 빠져 있습니다.",
    ),
)
MISSES_ONLY = Mistake(
    Text("Corrected only for the misses", ko="놓친 것만 보정함"),
    Text(
        "Some of the flags are false positives. The specificity says how many.",
        ko="양성 판정 중 일부는 거짓양성입니다. 그 양은 특이도로 알 수 있습니다.",
    ),
)
NOT_RESCALED = Mistake(
    Text("Subtracted the false positive rate, but did not divide", ko="거짓양성률을 빼기만 하고 나누지 않음"),
    Text(
        "As the true share goes from 0 to 1, the flagged share goes only from the false positive rate to the sensitivity. Divide by that range.",
        ko="실제 비율이 0에서 1로 갈 때 양성 판정 비율은 거짓양성률에서 민감도까지만 움직입니다. 그 폭으로 나누십시오.",
    ),
)
RATES_SWAPPED = Mistake(
    Text("Sensitivity and specificity swapped", ko="민감도와 특이도가 서로 바뀜"),
    Text(
        "Sensitivity is measured on the actual positives, and specificity on the actual negatives.",
        ko="민감도는 실제 양성에서, 특이도는 실제 음성에서 잽니다.",
    ),
)


def apply_correction(flagged: float, sensitivity: float, specificity: float) -> float:
    return share(flagged + specificity - 1, sensitivity + specificity - 1)


def build_estimator(formula, clip=True):
    """Return a function of the three lists that applies `formula` to their three rates."""

    def estimate(y_true, y_pred, y_pred_unlabeled):
        tp, fn, fp, tn = count_cells(y_true, y_pred)
        value = formula(sum(y_pred_unlabeled) / len(y_pred_unlabeled), tp / (tp + fn), tn / (tn + fp))
        return min(max(value, 0.0), 1.0) if clip else value

    return estimate


def draw_samples(random: Random) -> tuple[list[int], list[int], list[int]]:
    tp, fn, fp, tn = random.randint(3, 7), random.randint(0, 2), random.randint(0, 2), random.randint(3, 9)
    rows = random.sample([(1, 1), (1, 0), (0, 1), (0, 0)], tp + fn + fp + tn, counts=[tp, fn, fp, tn])
    rate = random.random()
    unlabeled = [int(random.random() < rate) for _item in range(random.randint(4, 15))]
    return [row[0] for row in rows], [row[1] for row in rows], unlabeled


def build_parser(normalize, classify):
    """Return a function that counts answers by `classify(normalize(answer))`."""

    def count(answers):
        verdicts = [classify(normalize(answer)) for answer in answers]
        return {name: verdicts.count(name) for name in ("yes", "no", "other")}

    return count


def normalize_answer(answer: str) -> str:
    return answer.strip().lower().removesuffix(".")


def match_word(text: str) -> str:
    return text if text in ("yes", "no") else "other"


ANSWERS = ["yes", "Yes", "YES.", " yes", "no", "No.", "no ", "not sure", "eyes", "unknown", "", "yes and no", "Note"]

# %% [markdown] tags=["en", "question"]
# ## Agreement beyond chance
#
# A judge and a person each checked {{ total }} summaries for invented facts.
#
# | | Judge: yes | Judge: no |
# |---|---|---|
# | **Person: yes** | {{ tp }} | {{ fn }} |
# | **Person: no** | {{ fp }} | {{ tn }} |
#
# Work out Cohen's kappa, and put it in `summary_judge_kappa`.

# %% [markdown] tags=["ko", "question"]
# ## 우연을 넘어선 일치
#
# 평가자와 사람이 요약문 {{ total }}개에 지어낸 내용이 있는지 각각 판정했습니다.
#
# | | 평가자: 예 | 평가자: 아니요 |
# |---|---|---|
# | **사람: 예** | {{ tp }} | {{ fn }} |
# | **사람: 아니요** | {{ fp }} | {{ tn }} |
#
# 코언의 카파를 구해 `summary_judge_kappa`에 넣으십시오.

# %% tags=["numbers"]
tp, fn, fp, tn = 15, 5, 15, 65

# %% tags=["new-numbers"]
tp, fn, fp = random.randint(10, 22), random.randint(2, 7), random.randint(10, 18)
tn = 100 - tp - fn - fp

# %% tags=["key"]
total = tp + fn + fp + tn
agreement, person_yes, judge_yes = (tp + tn) / total, (tp + fn) / total, (tp + fp) / total
chance = person_yes * judge_yes + (1 - person_yes) * (1 - judge_yes)
kappa = (agreement - chance) / (1 - chance)
Number(
    id="16.1",
    variable="summary_judge_kappa",
    points=1,
    answer=kappa,
    wrong={
        agreement: Mistake(
            Text("Gave the agreement instead of kappa", ko="카파 대신 일치율을 구함"),
            Text("Part of that agreement would happen by chance.", ko="그 일치율의 일부는 우연으로도 나옵니다."),
        ),
        2 * agreement - 1: Mistake(
            Text("Took chance agreement to be a half", ko="우연한 일치율을 절반으로 가정함"),
            Text(
                "Both say no most of the time, so they agree by chance more often than two coins would.",
                ko="둘 다 주로 '아니요'라고 하므로 동전 두 개보다 더 자주 우연히 일치합니다.",
            ),
        ),
        agreement - chance: Mistake(
            Text("Subtracted chance, but did not divide", ko="우연한 일치율을 빼기만 하고 나누지 않음"),
            Text(
                "Divide by the most that anyone could gain over chance.",
                ko="우연보다 나아질 수 있는 최대 폭으로 나누십시오.",
            ),
        ),
        (agreement - person_yes * judge_yes) / (1 - person_yes * judge_yes): Mistake(
            Text("Left out chance agreement on no", ko="'아니요'에서의 우연한 일치를 빠뜨림"),
            Text("They also agree when both say no.", ko="둘 다 '아니요'라고 할 때도 일치합니다."),
        ),
    },
    hints=[
        Text(
            "What share of the summaries gets a yes from the person? And from the judge?",
            ko="사람이 '예'라고 한 비율과 평가자가 '예'라고 한 비율은 각각 얼마입니까?",
        ),
        Text(
            "Chance agreement is the product of the two yes shares, plus the product of the two no shares.",
            ko="우연한 일치율은 두 '예' 비율의 곱에 두 '아니요' 비율의 곱을 더한 값입니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
agreement = ({{tp}} + {{tn}}) / {{total}}
chance = ({{tp + fn}} * {{tp + fp}} + {{fp + tn}} * {{fn + tn}}) / {{total}} ** 2
summary_judge_kappa = (agreement - chance) / (1 - chance)
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** They agree on {{ agreement:.2f }} of the summaries, but chance alone gives {{ chance:.2f }}. The judge covers {{ kappa:.2f }} of the way from there to full agreement.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 일치율은 {{ agreement:.2f }}이지만 우연만으로도 {{ chance:.2f }}만큼은 일치합니다. 우연보다 나아진 폭을 나아질 수 있는 최대 폭으로 나누면 {{ kappa:.2f }}입니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# `count_verdicts` takes a list of a judge's written answers. It returns a dictionary that counts them as `"yes"`, `"no"` or `"other"`.
#
# An answer is a yes or a no only if it is exactly that word, apart from capital letters, spaces around the answer, and one full stop at its end. This version counts "not sure" as a no, and has other faults too. Repair it.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# `count_verdicts` 함수는 평가자가 쓴 답의 리스트를 받아, `"yes"`, `"no"`, `"other"`가 각각 몇 개인지 센 딕셔너리를 반환합니다.
#
# 대소문자, 답 앞뒤의 공백, 끝의 마침표 하나를 무시했을 때 정확히 `yes` 또는 `no`인 답만 그 판정으로 칩니다. 지금 코드는 `not sure`를 `no`로 세고, 다른 문제도 있습니다. 고치십시오.

# %% tags=["key"]
Function(
    id="16.2",
    variable="count_verdicts",
    points=2,
    starter="""
def count_verdicts(answers):
    counts = {"yes": 0, "no": 0, "other": 0}
    for answer in answers:
        if "yes" in answer:
            counts["yes"] += 1
        elif "no" in answer:
            counts["no"] += 1
        else:
            counts["other"] += 1
    return counts
""",
    reference=build_parser(normalize_answer, match_word),
    inputs=[
        (["not sure"],),
        (["Yes"],),
        (["no."],),
        ([" yes "],),
        (["yes and no"],),
        (["eyes", ""],),
        (["yes", "no", "No. ", "maybe"],),
    ],
    random_input=lambda random: (random.choices(ANSWERS, k=random.randint(3, 12)),),
    wrong=[
        *(
            (
                build_parser(normalize_answer, lambda text, test=test: next((word for word in ("yes", "no") if test(text, word)), "other")),
                Mistake(
                    Text("Matched only a part of the answer", ko="답의 일부만 비교함"),
                    Text(
                        'Both "unknown" and "not sure" contain "no". Compare the whole answer.',
                        ko='"unknown"과 "not sure"에도 "no"가 들어 있습니다. 답 전체를 비교하십시오.',
                    ),
                ),
            )
            for test in (str.__contains__, str.startswith)
        ),
        *(
            (
                build_parser(normalize, match_word),
                Mistake(
                    Text("Did not normalize the answer fully", ko="답의 표기를 끝까지 통일하지 않음"),
                    Text(
                        "Before you compare, remove the outer spaces and the final full stop, and change to lower case.",
                        ko="비교하기 전에 앞뒤 공백과 끝의 마침표를 없애고 소문자로 바꾸십시오.",
                    ),
                ),
            )
            for normalize in (
                str,
                str.lower,
                lambda answer: answer.strip().lower(),
                lambda answer: answer.strip().removesuffix("."),
                lambda answer: answer.lower().removesuffix("."),
                lambda answer: answer.lower().removesuffix(".").strip(),
            )
        ),
        (
            build_parser(normalize_answer, lambda text: "yes" if text == "yes" else "no"),
            Mistake(
                Text("Counted other answers as no", ko="그 밖의 답을 no로 셈"),
                Text(
                    "Count them separately, so that you can report how often the judge gave no verdict.",
                    ko="따로 세어야 평가자가 판정을 내리지 못한 횟수를 보고할 수 있습니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text("in finds a word inside longer words. Use == instead.", ko="in은 더 긴 단어 속의 글자도 찾습니다. ==로 비교하십시오."),
        Text(
            'Clean each answer first, with strip(), lower() and removesuffix(".").',
            ko='먼저 strip(), lower(), removesuffix(".")로 답을 정리하십시오.',
        ),
    ],
)

# %%
### BEGIN SOLUTION
def count_verdicts(answers):
    counts = {"yes": 0, "no": 0, "other": 0}
    for answer in answers:
        word = answer.strip().lower().removesuffix(".")
        counts[word if word in ("yes", "no") else "other"] += 1
    return counts


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** A search inside the text turns "not sure" into a no and "eyes" into a yes, and misses "Yes". No error is raised, so the rates are silently wrong. The rule for reading answers is part of the judge, and needs testing like the rest.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 문자열 안에서 찾으면 `not sure`는 no가, `eyes`는 yes가 되고 `Yes`는 놓칩니다. 오류도 나지 않은 채 지표만 틀리게 됩니다. 답을 읽는 규칙도 평가자의 일부이므로 똑같이 검증해야 합니다.

# %% [markdown] tags=["en", "question"]
# ## How often is the chatbot wrong?
#
# A judge flags {{ flagged:.0%}} of a chatbot's answers as wrong. On answers that people have checked, it flags {{ sensitivity:.0%}} of the wrong ones, and passes {{ specificity:.0%}} of the right ones.
#
# Estimate the share of the answers that are really wrong. Put it in `chatbot_error_share`.

# %% [markdown] tags=["ko", "question"]
# ## 챗봇은 얼마나 자주 틀릴까요?
#
# 어느 평가자가 챗봇 답변의 {{ flagged:.0%}}를 오답으로 판정했습니다. 사람이 확인한 답변으로 재어 보니, 이 평가자는 오답의 {{ sensitivity:.0%}}를 잡아내고 정답의 {{ specificity:.0%}}를 통과시킵니다.
#
# 실제 오답의 비율을 추정해 `chatbot_error_share`에 넣으십시오.

# %% tags=["numbers"]
flagged, sensitivity, specificity = 0.32, 0.95, 0.8

# %% tags=["new-numbers"]
flagged, sensitivity = random.randint(32, 48) / 100, random.choice([0.7, 0.75, 0.95])
specificity = random.choice([0.8, 0.85, 0.9])

# %% tags=["key"]
true_share = apply_correction(flagged, sensitivity, specificity)
require(abs(true_share - flagged) > 0.03, "the correction makes a visible difference")
Number(
    id="16.3",
    variable="chatbot_error_share",
    points=1,
    answer=true_share,
    wrong={
        flagged: RAW_SHARE,
        flagged / sensitivity: MISSES_ONLY,
        flagged + specificity - 1: NOT_RESCALED,
        apply_correction(flagged, specificity, sensitivity): RATES_SWAPPED,
    },
    hints=[
        Text(
            "Call the true share p. What share of all answers is wrong and flagged? Right and flagged?",
            ko="실제 오답 비율을 p라고 합시다. 전체 답변 중 오답이면서 걸린 것과 정답인데 걸린 것은 각각 얼마입니까?",
        ),
        Text("Those two add up to the flagged share. Solve for p.", ko="그 둘의 합이 오답 판정 비율입니다. p에 대해 푸십시오."),
    ],
)

# %%
### BEGIN SOLUTION
false_positive_rate = 1 - {{specificity}}
chatbot_error_share = ({{flagged}} - false_positive_rate) / ({{sensitivity}} - false_positive_rate)
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The judge would flag {{ 1 - specificity:.0%}} of a perfect chatbot's answers, and {{ sensitivity:.0%}} if every answer were wrong. The observed {{ flagged:.0%}} lies {{ true_share:.0%}} of the way from the first to the second, and that is the estimate.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 이 평가자는 챗봇이 완벽해도 {{ 1 - specificity:.0%}}를, 모든 답변이 오답이면 {{ sensitivity:.0%}}를 오답으로 판정합니다. 관측한 {{ flagged:.0%}}는 그 사이의 {{ true_share:.0%}} 지점에 있고, 이것이 추정값입니다.

# %% [markdown] tags=["en", "question"]
# ## Correct a share from raw verdicts
#
# `y_true` holds people's labels for some items, and `y_pred` the judge's verdicts on the same items. `y_pred_unlabeled` holds its verdicts on at least one other item. All are 0 or 1. `y_true` has both classes, and the judge is better than chance.
#
# Write `correct_flagged_share(y_true, y_pred, y_pred_unlabeled)`. Return the Rogan–Gladen estimate of the share of positives among the unlabelled items, clipped to the range from 0 to 1.

# %% [markdown] tags=["ko", "question"]
# ## 판정 결과로 비율 보정하기
#
# `y_true`에는 사람이 붙인 레이블이, `y_pred`에는 같은 항목에 대한 평가자의 판정이 들어 있습니다. `y_pred_unlabeled`는 레이블이 없는 다른 항목(한 개 이상)에 대한 판정입니다. 값은 모두 0 또는 1입니다. `y_true`에는 두 클래스가 모두 있고, 평가자는 무작위보다 낫습니다.
#
# 함수 `correct_flagged_share(y_true, y_pred, y_pred_unlabeled)`를 작성하십시오. 레이블이 없는 항목의 실제 양성 비율을 로건-글레이든 방법으로 추정하고, 0과 1 사이로 잘라서 반환합니다.

# %% tags=["key"]
Function(
    id="16.4",
    variable="correct_flagged_share",
    points=2,
    reference=build_estimator(apply_correction),
    inputs=[
        ([1, 0], [1, 0], [1, 0, 0, 0]),
        ([1, 0, 0], [1, 1, 0], [1, 1, 1, 0]),
        ([1, 1, 0], [1, 0, 0], [1, 0, 0, 0]),
        ([1, 0, 0], [1, 1, 0], [0, 0]),
        ([1, 1, 0], [1, 0, 0], [1, 1]),
        ([1, 1, 1, 1, 0, 0, 0], [1, 1, 1, 0, 1, 0, 0], [1, 0, 1, 0, 1]),
    ],
    random_input=draw_samples,
    wrong=[
        (build_estimator(lambda q, se, sp: q), RAW_SHARE),
        (build_estimator(lambda q, se, sp: q / se), MISSES_ONLY),
        (build_estimator(lambda q, se, sp: q + sp - 1), NOT_RESCALED),
        (build_estimator(lambda q, se, sp: apply_correction(q, sp, se)), RATES_SWAPPED),
        (
            build_estimator(apply_correction, clip=False),
            Mistake(
                Text("Did not clip the estimate", ko="추정값을 0과 1 사이로 자르지 않음"),
                Text("A share cannot be below 0 or above 1.", ko="비율은 0보다 작거나 1보다 클 수 없습니다."),
            ),
        ),
        (
            lambda y_true, y_pred, unlabeled: sum(y_true) / len(y_true),
            Mistake(
                Text("Estimated the share among the labelled items", ko="레이블이 있는 항목의 비율을 구함"),
                Text(
                    "The labelled items give only the two rates. Take the flagged share from y_pred_unlabeled.",
                    ko="레이블이 있는 항목으로는 민감도와 특이도만 구합니다. 양성 판정 비율은 y_pred_unlabeled에서 구하십시오.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "You need three means: of the verdicts on positives, on negatives, and on the unlabelled items.",
            ko="평균 세 개가 필요합니다. 실제 양성, 실제 음성, 레이블이 없는 항목에 대한 판정의 평균입니다.",
        ),
        Text(
            "The second is the false positive rate. Subtract it from each of the others, divide, and clip with min and max.",
            ko="둘째가 거짓양성률입니다. 나머지 둘에서 그것을 빼서 나눈 뒤, min과 max로 자르십시오.",
        ),
    ],
)

# %%
def correct_flagged_share(y_true, y_pred, y_pred_unlabeled):
    ### BEGIN SOLUTION
    on_positives = [verdict for y, verdict in zip(y_true, y_pred) if y == 1]
    on_negatives = [verdict for y, verdict in zip(y_true, y_pred) if y == 0]
    sensitivity = sum(on_positives) / len(on_positives)
    false_positive_rate = sum(on_negatives) / len(on_negatives)
    flagged = sum(y_pred_unlabeled) / len(y_pred_unlabeled)
    estimate = (flagged - false_positive_rate) / (sensitivity - false_positive_rate)
    return min(max(estimate, 0), 1)
    ### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Each rate is measured within one class, so the labelled sample's class balance does not matter. For a judge no better than chance, the denominator is zero or negative, and no correction makes sense. In real work use `estimate_prevalence`, which refuses such a judge and gives an interval.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 두 비율은 각각 한 클래스 안에서 재므로, 레이블이 있는 표본의 클래스 비율은 결과에 영향을 주지 않습니다. 평가자가 무작위보다 낫지 않으면 분모가 0 이하가 되어 보정이 의미가 없습니다. 실무에서는 그런 평가자를 거부하고 구간도 구해 주는 `estimate_prevalence`를 쓰십시오.

# %% [markdown] tags=["en", "question"]
# ## Give the real judge a threshold
#
# This loads all the stored answers, with the people's labels in `is_spam`:
#
# ```python
# import pandas as pd
# from course_lib.datasets import JUDGE_CSV, load_mail
# judged = pd.read_csv(JUDGE_CSV, index_col="id").join(load_mail())
# ```
#
# Count a message as flagged if `advert_p_yes` is at least {{ threshold }}. Over all the rows, find the judge's `"sensitivity"` and `"specificity"`, and put them in `advert_judge_rates`. You may use any library.

# %% [markdown] tags=["ko", "question"]
# ## 실제 평가자에 임곗값 적용하기
#
# 아래 코드는 저장된 답을 모두 불러옵니다. 사람이 붙인 레이블은 `is_spam`에 있습니다.
#
# ```python
# import pandas as pd
# from course_lib.datasets import JUDGE_CSV, load_mail
# judged = pd.read_csv(JUDGE_CSV, index_col="id").join(load_mail())
# ```
#
# `advert_p_yes`가 {{ threshold }} 이상이면 양성 판정으로 칩니다. 모든 행을 써서 민감도와 특이도를 구하고, `advert_judge_rates` 딕셔너리의 `"sensitivity"`와 `"specificity"`에 각각 넣으십시오. 어떤 라이브러리를 써도 됩니다.

# %% tags=["numbers"]
threshold = 0.75

# %% tags=["new-numbers"]
threshold = random.randint(40, 85) / 100

# %% tags=["key"]
judged = pd.read_csv(JUDGE_CSV, index_col="id").join(load_mail())
tp, fn, fp, tn = count_cells(judged["is_spam"], judged["advert_p_yes"] >= threshold)
Numbers(
    id="16.5",
    variable="advert_judge_rates",
    points=2,
    answer={"sensitivity": tp / (tp + fn), "specificity": tn / (tn + fp)},
    wrong=[
        ({"sensitivity": tn / (tn + fp), "specificity": tp / (tp + fn)}, RATES_SWAPPED),
        ({"sensitivity": tp / (tp + fp), "specificity": tn / (tn + fn)}, mistakes.FP_FN_SWAPPED),
        (
            {"specificity": fp / (tn + fp)},
            Mistake(
                Text("Gave the false positive rate instead of the specificity", ko="특이도 대신 거짓양성률을 구함"),
                Text(
                    "Specificity is the share of the ham that is not flagged.",
                    ko="특이도는 정상 메일 중 양성으로 판정되지 않은 것의 비율입니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text("Make a True/False column of the flagged messages.", ko="양성 판정 여부를 나타내는 True/False 열을 만드십시오."),
        Text(
            "Take its mean over the spam rows, and over the ham rows. Which one must you subtract from 1?",
            ko="스팸인 행과 정상인 행에서 그 열의 평균을 각각 구하십시오. 어느 쪽을 1에서 빼야 합니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
import pandas as pd

from course_lib.datasets import JUDGE_CSV, load_mail

judged = pd.read_csv(JUDGE_CSV, index_col="id").join(load_mail())
flagged = judged["advert_p_yes"] >= {{threshold}}
advert_judge_rates = {
    "sensitivity": flagged[judged["is_spam"]].mean(),
    "specificity": 1 - flagged[~judged["is_spam"]].mean(),
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The judge flags {{ tp }} of the {{ tp + fn }} spam messages, and passes {{ tn }} of the {{ tn + fp }} ham. Each threshold makes a different classifier, so a corrected share must use the rates measured at the same threshold.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 평가자는 스팸 {{ tp + fn }}통 중 {{ tp }}통을 잡고, 정상 메일 {{ tn + fp }}통 중 {{ tn }}통을 통과시킵니다. 임곗값이 다르면 다른 분류기이므로, 비율을 보정할 때는 같은 임곗값에서 잰 민감도와 특이도를 써야 합니다.
