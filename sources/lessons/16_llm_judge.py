# %% [markdown] tags=["en"]
# # 16 · An LLM as judge
#
# *Optional. This lesson uses lesson 13's mail, and builds on lessons 08 and 10.*
#
# A new batch of mail has arrived, and you need to know how much of it is spam. Nobody has time to read it, so you ask a large language model (LLM) about each message. It says yes to 46%. Is 46% of the mail spam?
#
# A model that is asked for verdicts is called an **LLM judge**. Teams use one to grade chatbots' answers too. Whatever it is asked, a judge that says yes or no is a classifier, and you know how to evaluate those.

# %% [markdown] tags=["ko"]
# # 16 · LLM 평가자
#
# *선택 과정입니다. 13강의 메일과 08강, 10강의 내용을 씁니다.*
#
# 새로 들어온 메일 중 스팸이 얼마나 되는지 알아야 합니다. 읽어 볼 사람이 없어서 대규모 언어 모델(LLM)에게 한 통씩 물어보았더니 46%에 그렇다고 답했습니다. 그러면 메일의 46%가 스팸일까요?
#
# 이렇게 판정을 맡긴 모델을 **LLM 평가자**(LLM judge, LLM-as-a-judge)라고 합니다. 챗봇의 답변을 채점할 때도 많이 씁니다. 무엇을 묻든 예 또는 아니요로 답하는 평가자는 분류기이고, 분류기를 평가하는 방법은 이미 배웠습니다.

# %% [markdown] tags=["en"]
# ## Ask the judge
#
# Our judge is `google/flan-t5-base`, a small model that runs on a laptop. A large one will have other error rates, but you measure them in the same way. It read the subject and the first 250 characters of 1,226 randomly chosen messages, with one of two **prompts** after them:
#
# - `spam`: "Is this email spam?"
# - `advert`: "Is this email an advertisement?"
#
# Its answers are stored, so you need no download. They are model-labelled data. Our ground truth is `is_spam`, from the people who made the corpus.

# %% [markdown] tags=["ko"]
# ## 평가자에게 묻기
#
# 평가자는 노트북 컴퓨터에서도 돌아가는 작은 모델 `google/flan-t5-base`입니다. 큰 모델은 오류율이 다르겠지만 재는 방법은 같습니다. 무작위로 뽑은 메일 1,226통의 제목과 본문 첫 250자를 보여 주고, 그 뒤에 두 **프롬프트**(prompt) 중 하나를 붙였습니다.
#
# - `spam`: "Is this email spam?" (이 메일은 스팸입니까?)
# - `advert`: "Is this email an advertisement?" (이 메일은 광고입니까?)
#
# 답은 저장해 두었으므로 모델을 내려받을 필요가 없습니다. 이 답은 모델이 붙인 레이블이고, `is_spam`은 말뭉치를 만든 사람들이 붙인 레이블입니다.

# %% [markdown] tags=["en"]
# Suppose that people have labelled the first 400 messages. The other 826 stand in for the new batch, and we hide their labels until the end.

# %% [markdown] tags=["ko"]
# 처음 400통에는 사람이 레이블을 붙여 두었다고 합시다. 나머지 826통은 새로 들어온 메일로 삼고, 그 레이블은 마지막까지 보지 않겠습니다.

# %%
import pandas as pd

from course_lib.datasets import JUDGE_CSV, load_mail

judged = pd.read_csv(JUDGE_CSV, index_col="id", keep_default_na=False).join(load_mail())
labelled, batch = judged.iloc[:400], judged.iloc[400:]

# %% tags=["slide"]
labelled[["subject", "label", "spam_answer", "advert_answer"]].head(4)

# %% [markdown] tags=["en", "same-slide"]
# Each message has the people's label, and the judge's answer to each prompt.

# %% [markdown] tags=["ko", "same-slide"]
# 메일마다 사람이 붙인 레이블과, 두 프롬프트에 대한 평가자의 답이 있습니다.

# %% [markdown] tags=["en"]
# ## Answers that are neither yes nor no
#
# A language model writes text, not labels. Read what it wrote before you count anything.

# %% [markdown] tags=["ko"]
# ## 예도 아니요도 아닌 답
#
# 언어 모델이 내놓는 것은 레이블이 아니라 글입니다. 개수를 세기 전에 뭐라고 썼는지부터 읽어 봅시다.

# %%
print(labelled["spam_answer"].value_counts().head(4).to_dict())

for prompt in ["spam", "advert"]:
    answers = labelled[f"{prompt}_answer"].str.lower()
    print(f"{prompt}: {(~answers.isin(['yes', 'no'])).sum()} other answers")

# %% [markdown] tags=["en", "same-slide"]
# A test for `== "yes"` would miss every "Yes". And sometimes the judge just copies a piece of the email. Do not drop those rows: they may differ from the rest, and in use you cannot skip them. Report how many there are, and decide on a rule: ask again, pass them to a person, or use a default. **Ours count as "no".**

# %% [markdown] tags=["ko", "same-slide"]
# `== "yes"`로만 비교하면 `Yes`를 모두 놓칩니다. 메일의 일부를 그대로 베껴 쓴 답도 있습니다. 이런 행을 버리면 안 됩니다. 나머지와 성격이 다를 수 있고, 실제로 쓸 때는 건너뛸 수도 없습니다. 몇 건인지 보고하고, 다시 물을지, 사람에게 넘길지, 기본값으로 처리할지 규칙을 정하십시오. **여기서는 '아니요'로 칩니다.**

# %% [markdown] tags=["en"]
# ## The judge's confusion matrix
#
# Now compare the verdicts with the people's labels. As for the test kit of lesson 08, we measure **sensitivity**, the share of spam that gets a yes, and **specificity**, the share of ham that does not.
#
# **Predict.** Which prompt is better at telling spam from ham?

# %% [markdown] tags=["ko"]
# ## 평가자의 혼동 행렬
#
# 이제 판정을 사람이 붙인 레이블과 비교합니다. 08강의 검사 키트에서처럼 스팸 중 '예'를 받은 비율인 **민감도**와, 정상 메일 중 '예'를 받지 않은 비율인 **특이도**를 잽니다.
#
# **예상해 봅시다.** 어느 프롬프트가 스팸과 정상 메일을 더 잘 구별할까요?

# %% tags=["slide"]
from course_lib import confusion_matrix


def get_verdicts(rows, prompt):
    return rows[f"{prompt}_answer"].str.lower() == "yes"


for prompt in ["spam", "advert"]:
    matrix = confusion_matrix(labelled["is_spam"], get_verdicts(labelled, prompt))
    print(f"{prompt:6}  sensitivity {matrix.recall:.2f}, specificity {matrix.specificity:.2f}")

# %% [markdown] tags=["en", "answer"]
# The indirect one. Both find 91% of the spam, but asked "is this spam?", the judge also says yes to three quarters of the ham. **The prompt is part of the classifier**: when you change it, or the model, measure again.

# %% [markdown] tags=["ko", "answer"]
# 돌려서 물은 쪽입니다. 둘 다 스팸의 91%를 찾지만, 스팸이냐고 물으면 정상 메일의 4분의 3에도 그렇다고 답합니다. **프롬프트도 분류기의 일부입니다.** 프롬프트나 모델을 바꾸면 다시 재야 합니다.

# %% [markdown] tags=["en"]
# We keep the `advert` prompt. Picking the best of many prompts on these labels would flatter it (lesson 13), but we tried only two, and they are far apart. Here is its matrix.

# %% [markdown] tags=["ko"]
# 앞으로는 `advert` 프롬프트를 씁니다. 여러 프롬프트 중 1등을 같은 레이블로 평가하면 성능이 부풀려지지만(13강), 여기서는 후보가 둘뿐이고 차이도 큽니다. 혼동 행렬은 다음과 같습니다.

# %%
is_spam, verdicts = labelled["is_spam"], get_verdicts(labelled, "advert")
matrix = confusion_matrix(is_spam, verdicts)
matrix

# %% [markdown] tags=["en", "same-slide"]
# The judge and the people agree on 107 + 211 of the 400 messages, or 79.5%. That sounds good, until you notice that always saying no would agree on 70.5%.

# %% [markdown] tags=["ko", "same-slide"]
# 평가자와 사람의 판정은 400통 중 107 + 211통, 곧 79.5%에서 일치합니다. 괜찮아 보이지만, 무조건 아니라고만 답해도 70.5%는 일치합니다.

# %% [markdown] tags=["en"]
# ## Agreement beyond chance
#
# The people say yes to 29.5% of the messages, and the judge to 44.5%. If the judge said yes that often at random, they would still agree on 0.295 × 0.445 + 0.705 × 0.555 = 0.52 of them. **Cohen's kappa** says how far the judge gets from there towards full agreement:
#
# $$\kappa = \frac{\text{agreement} - \text{chance}}{1 - \text{chance}} = \frac{0.795 - 0.52}{1 - 0.52} = 0.57$$

# %% [markdown] tags=["ko"]
# ## 우연을 넘어선 일치
#
# 사람은 메일의 29.5%에, 평가자는 44.5%에 '예'라고 했습니다. 평가자가 그 비율대로 아무렇게나 답해도 0.295 × 0.445 + 0.705 × 0.555 = 0.52만큼은 우연히 일치합니다. 실제 일치율을 $p_o$, 우연한 일치율을 $p_e$라고 합시다. **코언의 카파**(Cohen's kappa, 코헨의 카파)는 우연보다 나아진 폭을, 나아질 수 있는 최대 폭으로 나눈 값입니다.
#
# $$\kappa = \frac{p_o - p_e}{1 - p_e} = \frac{0.795 - 0.52}{1 - 0.52} = 0.57$$

# %%
from sklearn.metrics import cohen_kappa_score

print(f"advert {cohen_kappa_score(is_spam, verdicts):.2f}")
print(f"spam   {cohen_kappa_score(is_spam, get_verdicts(labelled, 'spam')):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# Kappa is 1 for full agreement and 0 for chance, so the `spam` prompt's 0.10 is little better than guessing. `matrix.cohen_kappa` gives it too. Kappa depends on the prevalence, so report sensitivity and specificity with it.

# %% [markdown] tags=["ko", "same-slide"]
# 카파는 완전히 일치하면 1, 우연 수준이면 0입니다. `spam` 프롬프트의 0.10은 찍는 것보다 조금 나은 정도입니다. `matrix.cohen_kappa`로도 구할 수 있습니다. 카파는 실제 양성 비율에 따라 달라지므로 민감도, 특이도와 함께 보고하십시오.

# %% [markdown] tags=["en"]
# ## A judge has a threshold too
#
# The model gives every possible next word a probability. We stored P(yes) / (P(yes) + P(no)) for the first word of its answer. That is a score, and it exists even when the answer is neither word.

# %% [markdown] tags=["ko"]
# ## 평가자에게도 임곗값이 있습니다
#
# 언어 모델은 다음에 올 수 있는 단어마다 확률을 매깁니다. 답의 첫 단어에서 구한 P(yes) / (P(yes) + P(no))도 저장해 두었습니다. 이것이 곧 점수이며, 답이 둘 중 어느 것도 아닐 때에도 구할 수 있습니다.

# %%
for threshold in [0.5, 0.6, 0.7, 0.8]:
    result = confusion_matrix(is_spam, labelled["advert_p_yes"] >= threshold)
    print(f"{threshold}: sensitivity {result.recall:.2f},", end=" ")
    print(f"specificity {result.specificity:.2f}, kappa {result.cohen_kappa:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# Taking the written answer is roughly a threshold of 0.5. At 0.7, the judge misses more spam and flags far less ham, and kappa rises to 0.75. A threshold picked here would need fresh labels to measure it (lesson 09), so we stay with the written answers.

# %% [markdown] tags=["ko", "same-slide"]
# 글로 쓴 답을 그대로 쓰는 것은 대략 임곗값 0.5에 해당합니다. 0.7로 올리면 스팸은 더 놓치지만 정상 메일을 훨씬 덜 잡아서 카파가 0.75로 오릅니다. 여기서 고른 임곗값의 성능을 재려면 새 레이블이 필요하므로(09강), 이번에는 글로 쓴 답을 계속 쓰겠습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# A judge agrees with people on 95% of a chatbot's answers. The people marked 5% of the answers as wrong. How good is the judge at finding wrong answers?
#
# - [ ] Very good, since it finds 95% of them
#   The 95% is over all the answers, and almost all of those are right ones.
# - [ ] Useless, since passing them all agrees as often
#   It might be. But a judge that finds every wrong answer, and flags as many right ones, also agrees on 95%.
# - [x] Unknown, since agreement mixes both classes
#   Its sensitivity could be anything from 0 to 1. Ask for the confusion matrix.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 어느 평가자의 판정이 챗봇 답변의 95%에서 사람과 일치합니다. 사람이 오답으로 표시한 답변은 5%입니다. 이 평가자는 오답을 얼마나 잘 찾을까요?
#
# - [ ] 오답의 95%를 찾으므로 아주 잘 찾습니다.
#   95%는 전체 답변에 대한 비율이고, 그 대부분은 정답입니다.
# - [ ] 모두 정답이라고 한 것과 같으므로 쓸모없습니다.
#   그럴 수도 있습니다. 하지만 오답을 모두 찾고 정답을 같은 수만큼 잘못 잡는 평가자도 일치율은 95%입니다.
# - [x] 일치율에는 두 클래스가 섞여 있어 알 수 없습니다.
#   민감도는 0일 수도 1일 수도 있습니다. 혼동 행렬을 확인해야 합니다.

# %% [markdown] tags=["en"]
# ## Trap: the flagged share is not the true share
#
# Back to the new batch. The judge's yeses are a mix of the spam that it finds and the ham that it mistakes. The explorer shows that raw share with its Wilson interval, and a corrected estimate that we will derive next. It assumes 1,000 verdicts, and 200 labelled messages of each class.
#
# **Predict.** A judge has a sensitivity and a specificity of 0.90. If 2% of the mail is spam, what share will it flag?

# %% [markdown] tags=["ko"]
# ## 함정: 양성 판정 비율은 실제 비율이 아닙니다
#
# 새로 들어온 메일로 돌아갑시다. 평가자의 '예'에는 제대로 찾은 스팸과 잘못 잡은 정상 메일이 섞여 있습니다. 아래 그림은 이 보정 전 비율과 그 윌슨 구간, 그리고 곧 유도할 보정한 추정값을 보여 줍니다. 판정은 1,000건, 레이블이 있는 메일은 클래스마다 200통이라고 가정했습니다.
#
# **예상해 봅시다.** 민감도와 특이도가 모두 0.90인 평가자가 있습니다. 메일의 2%가 스팸이라면 몇 퍼센트를 스팸으로 판정할까요?

# %% tags=["slide"]
from course_lib.explorers import explore_judge

explore_judge()

# %% [markdown] tags=["en", "answer"]
# About 12%, six times the truth, and most of that is ham. Its narrow interval misses the truth, and more verdicts would only narrow it further. This error is **bias**, not noise. At a true share of 50% this judge's two errors happen to cancel, and above that it flags too few.

# %% [markdown] tags=["ko", "answer"]
# 약 12%로 실제의 여섯 배이고, 대부분은 정상 메일입니다. 좁은 구간은 참값을 벗어나 있으며 판정을 늘려 봐야 더 좁아질 뿐입니다. 이 오차는 잡음이 아니라 **편향**(bias)입니다. 실제 비율이 50%일 때는 이 평가자의 두 오류가 우연히 상쇄되고, 그보다 높으면 오히려 적게 잡습니다.

# %% [markdown] tags=["en"]
# ## Correct the share
#
# If the true share is $p$, the judge flags $q = p \times \text{sensitivity} + (1 - p) \times (1 - \text{specificity})$. Solving for $p$ gives the **Rogan–Gladen** estimate, which epidemiologists use to turn a test kit's positives into a prevalence:
#
# $$p = \frac{q - (1 - \text{specificity})}{\text{sensitivity} - (1 - \text{specificity})}$$

# %% [markdown] tags=["ko"]
# ## 비율 보정하기
#
# 실제 비율이 $p$, 민감도가 $Se$, 특이도가 $Sp$이면 양성 판정 비율은 $q = p \times Se + (1 - p) \times (1 - Sp)$입니다. 이것을 $p$에 대해 풀면 **로건-글레이든**(Rogan–Gladen) 추정값이 됩니다. 역학(epidemiology)에서 검사 키트의 양성률로 유병률을 구할 때 쓰는 식입니다. 여기서 보정(correction)은 09강의 점수 보정(calibration)과 다른 뜻입니다.
#
# $$p = \frac{q - (1 - Sp)}{Se - (1 - Sp)}$$

# %%
batch_verdicts = get_verdicts(batch, "advert")
flagged = batch_verdicts.mean()
false_positive_rate = 1 - matrix.specificity
corrected = (flagged - false_positive_rate) / (matrix.recall - false_positive_rate)
print(f"flagged {flagged:.0%}, corrected {corrected:.0%}")

# %% [markdown] tags=["en", "same-slide"]
# The 46% becomes 31%. Noise can push this formula below 0 or above 1, and then we clip it.

# %% [markdown] tags=["ko", "same-slide"]
# 46%가 31%로 보정되었습니다. 표본 오차 때문에 이 식의 값이 0보다 작거나 1보다 크게 나오면 0이나 1로 자릅니다.

# %% [markdown] tags=["en"]
# Both samples add uncertainty: the batch gave us $q$, and the labelled messages gave us the two rates. `estimate_prevalence` counts both in its interval. Now we can uncover the batch's labels, too.

# %% [markdown] tags=["ko"]
# 불확실성은 두 표본 모두에서 생깁니다. $q$는 새 메일에서, 민감도와 특이도는 레이블이 있는 메일에서 추정했기 때문입니다. `estimate_prevalence`의 구간은 둘 다 반영합니다. 이제 가려 두었던 레이블도 열어 봅시다.

# %%
from course_lib import estimate_prevalence, wilson_interval


def print_interval(name, interval):
    print(f"{name:9}  {interval.estimate:.0%}  [{interval.low:.0%}, {interval.high:.0%}]")


print_interval("raw", wilson_interval(batch_verdicts.sum(), len(batch)))
print_interval("corrected", estimate_prevalence(is_spam, verdicts, batch_verdicts))
print(f"truth      {batch['is_spam'].mean():.0%}")

# %% [markdown] tags=["en", "same-slide"]
# The truth is 28%: far outside the raw interval, and inside the corrected one. The batch need not have the labelled sample's share of spam, but **the judge's two rates must carry over** to it.

# %% [markdown] tags=["ko", "same-slide"]
# 참값은 28%입니다. 보정 전 구간에서는 한참 벗어나고, 보정한 구간에는 들어 있습니다. 새 메일의 스팸 비율은 레이블이 있는 표본과 달라도 되지만, **평가자의 민감도와 특이도는 그대로여야 합니다.**

# %% [markdown] tags=["en"]
# That can fail. Our judge is asked about advertisements, and a wanted newsletter often is one. Split the ham as in lesson 14.

# %% [markdown] tags=["ko"]
# 이 가정은 깨질 수 있습니다. 평가자에게 물은 것은 광고인지인데, 신청해서 받는 뉴스레터도 광고일 때가 많습니다. 14강에서처럼 정상 메일을 나누어 봅시다.

# %%
ham = judged[~judged["is_spam"]]
is_newsletter = ham["group"] == "hard-ham-1"
for name, rows in [("newsletter", ham[is_newsletter]), ("other", ham[~is_newsletter])]:
    print(f"{name:10}  {get_verdicts(rows, 'advert').sum()} of {len(rows)} flagged")

# %% [markdown] tags=["en", "same-slide"]
# The judge flags most newsletters, and under a quarter of the other ham. A batch full of newsletters would lower its specificity, and the corrected share would be too high. When the mail changes, label a fresh sample.

# %% [markdown] tags=["ko", "same-slide"]
# 뉴스레터는 대부분이 걸리고, 그 밖의 정상 메일은 4분의 1도 걸리지 않습니다. 새 메일에 뉴스레터가 많다면 특이도가 낮아져서 보정한 비율도 실제보다 높게 나옵니다. 메일의 성격이 달라지면 표본을 새로 뽑아 레이블을 붙이십시오.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** A judge has a sensitivity of 0.9 and a specificity of 0.8. It flags 20% of a million answers as wrong. What is the best estimate of the share that is wrong?
#
# - [x] About 0%
#   With no wrong answers at all, it would flag 1 − 0.8 = 20%. False positives explain every flag.
# - [ ] About 18%
#   That is 20% × 0.9. Sensitivity is a share of the wrong answers, not of the flags.
# - [ ] About 20%
#   That is the raw share. A million verdicts remove its noise, but not its bias.
# - [ ] About 22%
#   That is 20% / 0.9, which allows for the misses but not for the false positives.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 민감도가 0.9, 특이도가 0.8인 평가자가 답변 백만 건 중 20%를 오답으로 판정했습니다. 실제 오답 비율의 추정값으로 가장 알맞은 것은 무엇일까요?
#
# - [x] 약 0%
#   오답이 하나도 없어도 1 − 0.8 = 20%는 오답으로 판정합니다. 거짓양성만으로 모두 설명됩니다.
# - [ ] 약 18%
#   20% × 0.9입니다. 민감도의 분모는 오답 판정이 아니라 실제 오답입니다.
# - [ ] 약 20%
#   보정 전 비율입니다. 판정이 백만 건이면 잡음은 사라져도 편향은 남습니다.
# - [ ] 약 22%
#   20% / 0.9입니다. 놓친 것만 반영하고 거짓양성은 반영하지 않았습니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** You have 100 labelled items and 50,000 verdicts, and the corrected interval is too wide. What will narrow it most?
#
# - [ ] Judging another 50,000 items
#   The flagged share is already known very precisely. The doubt is in the two rates.
# - [x] Labelling another 300 items
#   Sensitivity and specificity rest on only 100 items. Four times as many roughly halves the interval.
# - [ ] Judging the labelled items twice
#   They are still the same 100 items, so they say little more about the judge's rates on others.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 레이블이 있는 항목이 100개, 평가자의 판정이 50,000건인데 보정한 구간이 너무 넓습니다. 구간을 가장 많이 좁히는 방법은 무엇일까요?
#
# - [ ] 새 항목 50,000개를 더 판정합니다.
#   양성 판정 비율은 이미 아주 정확히 알고 있습니다. 불확실한 것은 민감도와 특이도입니다.
# - [x] 300개에 레이블을 더 붙입니다.
#   민감도와 특이도의 근거가 100개뿐입니다. 네 배로 늘리면 구간이 대략 절반이 됩니다.
# - [ ] 레이블이 있는 항목을 두 번씩 판정합니다.
#   여전히 같은 100개이므로, 다른 항목에서의 성능에 대해 더 알게 되는 것이 거의 없습니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - A judge is a classifier, made of a model, a prompt and a rule for reading its answers. Measure it against people's labels.
# - Report sensitivity and specificity. Agreement alone can look good by chance, which kappa allows for.
# - The share that a judge flags is usually biased. Correct it, with an interval that counts both samples.
#
# Practise in [exercise 16](../exercises/16_llm_judge.ipynb). This is the last lesson: the [cheat sheet](cheat_sheet.ipynb) has the core formulas on one page.

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 평가자는 모델, 프롬프트, 답을 읽는 규칙으로 이루어진 분류기입니다. 사람이 붙인 레이블과 비교해 성능을 잽니다.
# - 민감도와 특이도를 보고합니다. 일치율은 우연만으로도 높게 나올 수 있고, 카파는 이를 감안한 값입니다.
# - 평가자의 양성 판정 비율은 대개 편향되어 있습니다. 보정하고, 두 표본을 모두 반영한 구간을 붙입니다.
#
# [연습 문제 16](../exercises/16_llm_judge.ipynb)을 풀어 보십시오. 이번이 마지막 강의입니다. 핵심 공식은 [한 장 요약](cheat_sheet.ipynb)에 모아 두었습니다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### How many labels?
#
# Repeat the correction with fewer labelled messages.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 레이블은 몇 개나 필요할까요?
#
# 레이블이 있는 메일을 줄여 가며 다시 보정해 봅시다.

# %%
for count in [100, 200, 400]:
    interval = estimate_prevalence(is_spam.iloc[:count], verdicts.iloc[:count], batch_verdicts)
    print_interval(f"{count} labels", interval)

# %% [markdown] tags=["en", "same-slide"]
# With 100 labels the interval is almost twice as wide as with 400. To plan ahead, remember that measuring a rate near 0.8 to within 0.05 takes about 250 items *of that class*. If spam is rare, it is the specificity that must be precise.

# %% [markdown] tags=["ko", "same-slide"]
# 레이블이 100개이면 400개일 때보다 구간이 두 배 가까이 넓습니다. 0.8 안팎의 비율을 오차 0.05 이내로 재려면 **그 클래스의** 항목이 약 250개 필요하다는 것을 기준으로 계획하십시오. 스팸이 드물수록 특이도를 정확히 재는 것이 중요합니다.

# %% [markdown] tags=["en"]
# ### Prediction-powered inference
#
# If the labelled items are a random sample of the very mail that you ask about, as ours are, their own share of spam is already a fair estimate. The judge can sharpen it, by **prediction-powered inference** (PPI). Take the judge's mean score on the batch, and add its mean error on the labelled items: label minus score.

# %% [markdown] tags=["ko"]
# ### 예측 기반 추론
#
# 여기서처럼 레이블이 있는 항목이 알고 싶은 바로 그 메일에서 무작위로 뽑은 표본이라면, 그 표본의 스팸 비율만으로도 편향 없는 추정값이 됩니다. **예측 기반 추론**(prediction-powered inference, PPI)은 평가자를 이용해 그 추정을 더 정밀하게 합니다. 새 메일에서 구한 점수의 평균에, 레이블이 있는 항목에서 구한 오차(레이블 − 점수)의 평균을 더합니다.

# %% tags=["slide"]
from course_lib import Interval

scores = batch["advert_p_yes"]
errors = is_spam - labelled["advert_p_yes"]
estimate = scores.mean() + errors.mean()
margin = 1.96 * (scores.var() / len(scores) + errors.var() / len(errors)) ** 0.5

print_interval("labels", wilson_interval(is_spam.sum(), len(labelled)))
print_interval("PPI", Interval(estimate, estimate - margin, estimate + margin))

# %% [markdown] tags=["en", "same-slide"]
# PPI's interval is a little narrower than that of the labels alone, and both are narrower than Rogan–Gladen's. They pay for it with a stronger assumption. Use them when the labels are a random sample of the same mail, and Rogan–Gladen when the share of spam may have changed since.

# %% [markdown] tags=["ko", "same-slide"]
# PPI의 구간은 레이블만 쓴 구간보다 조금 좁고, 둘 다 로건-글레이든의 구간보다 좁습니다. 그 대신 가정이 더 강합니다. 레이블이 같은 메일의 무작위 표본이면 이 두 방법을, 그사이 스팸 비율이 달라졌을 수 있으면 로건-글레이든을 쓰십시오.

# %% [markdown] tags=["en"]
# ### Run the judge yourself
#
# This is optional, and downloads about 1 GB of weights. Install `transformers` and `torch` in a Python environment of your own, and try other emails and prompts.
#
# ```python
# from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
#
# tokenizer = AutoTokenizer.from_pretrained("google/flan-t5-base")
# judge = AutoModelForSeq2SeqLM.from_pretrained("google/flan-t5-base")
#
# email = "Subject: Low rates\nRefinance today and save thousands!"
# inputs = tokenizer(f"{email}\n\nIs this email an advertisement?", return_tensors="pt")
# answer = judge.generate(**inputs, max_new_tokens=3)
# print(tokenizer.decode(answer[0], skip_special_tokens=True))
# ```
#
# The course's `scripts/make_judge_answers.py` does this for the whole sample, and also reads the probabilities.

# %% [markdown] tags=["ko"]
# ### 평가자를 직접 실행해 보기
#
# 해 보지 않아도 되며, 약 1 GB의 가중치를 내려받습니다. 별도의 파이썬 환경에 `transformers`와 `torch`를 설치하고, 메일과 프롬프트를 바꿔 가며 실행해 보십시오.
#
# ```python
# from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
#
# tokenizer = AutoTokenizer.from_pretrained("google/flan-t5-base")
# judge = AutoModelForSeq2SeqLM.from_pretrained("google/flan-t5-base")
#
# email = "Subject: Low rates\nRefinance today and save thousands!"
# inputs = tokenizer(f"{email}\n\nIs this email an advertisement?", return_tensors="pt")
# answer = judge.generate(**inputs, max_new_tokens=3)
# print(tokenizer.decode(answer[0], skip_special_tokens=True))
# ```
#
# 이 강좌의 `scripts/make_judge_answers.py`는 표본 전체에 같은 일을 하고 확률도 읽어 냅니다.
