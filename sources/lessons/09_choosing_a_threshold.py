# %% [markdown] tags=["en"]
# # 09 · Choosing a threshold
#
# *Optional: the core of the course is lessons 01–07.*
#
# A bank's model gives every card payment a fraud score. It goes live on Monday, and someone has to type in one number: the score at which a payment is held for checking. Should it be the usual 0.5?
#
# You will learn to turn a goal into a threshold, to check whether a score really is a probability, and to measure the result without bias.

# %% [markdown] tags=["ko"]
# # 09 · 임곗값 고르기
#
# *선택 과정입니다. 기본 과정은 01–07강이므로 건너뛰어도 됩니다.*
#
# 어느 은행의 모델이 카드 결제마다 사기 점수를 매깁니다. 월요일에 서비스를 시작하려면 몇 점부터 양성으로 판정해 결제를 보류할지 정해야 합니다. 필요한 것은 곡선이 아니라 숫자 하나입니다. 흔히 쓰는 0.5는 관례일 뿐인데, 그렇다면 얼마로 정해야 할까요?
#
# 이번 강의에서는 목표에 맞는 임곗값을 고르고, 점수를 확률로 믿어도 되는지 확인합니다. 고른 임곗값의 성능을 부풀림 없이 재는 방법도 배웁니다.

# %% [markdown] tags=["en"]
# ## Training, validation and test sets
#
# Choosing a threshold is a kind of learning, so it needs data of its own.
#
# - The **training set** fits the model.
# - The **validation set** makes our choices, such as the threshold.
# - The **test set** is used once, at the end, to measure the result. Letting it influence training or any choice is called **leakage**.
#
# Our model is already trained. We simulate its scores on the other two sets: 2,000 payments each, of which 10% are fraud.

# %% [markdown] tags=["ko"]
# ## 데이터를 셋으로 나누기
#
# 임곗값을 고르는 일도 일종의 학습이므로 데이터가 따로 필요합니다.
#
# - **훈련 데이터**(training set)로 모델을 훈련합니다.
# - **검증 데이터**(validation set)로 임곗값 등의 설정을 고릅니다.
# - **테스트 데이터**(test set)는 맨 마지막에 한 번만 꺼내 성능을 측정하는 데 씁니다. 테스트 데이터가 훈련이나 선택에 영향을 주는 것을 **데이터 누수**(leakage)라고 합니다.
#
# 훈련은 이미 끝났다고 하고, 검증 데이터와 테스트 데이터의 점수를 시뮬레이션으로 만듭니다. 각각 결제 2,000건이며 그중 10%가 사기입니다.

# %%
from course_lib.datasets import simulated

fraud_valid, scores_valid = simulated(2000, seed=1)
fraud_test, scores_test = simulated(2000, seed=2)

# %% [markdown] tags=["en"]
# ## Goal 1: the best F1
#
# If nobody can tell you which error is worse, F1 is a common place to start. Try many thresholds, and keep the best. `np.argmax` gives the position of the largest value.

# %% [markdown] tags=["ko"]
# ## 목표 1: F1 최대화
#
# 어느 실수가 더 심각한지 모를 때는 우선 F1을 기준으로 삼는 것이 무난합니다. 여러 임곗값을 써 보고 가장 좋은 것을 고르면 됩니다. `np.argmax`는 가장 큰 값의 위치를 돌려줍니다.

# %%
import numpy as np

from course_lib import f1

thresholds = np.arange(1, 100) / 100
f1_scores = [f1(fraud_valid, scores_valid >= t) for t in thresholds]
best = np.argmax(f1_scores)
print(f"threshold {thresholds[best]}, F1 {f1_scores[best]:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# Of these, 0.42 is best, with an F1 of 0.62. `threshold_for_f_beta` tries every score as the threshold, and also returns the best one's matrix.

# %% [markdown] tags=["ko", "same-slide"]
# 이 중에서는 임곗값이 0.42일 때 F1이 0.62로 가장 높습니다. `threshold_for_f_beta`는 모든 점수를 임곗값으로 써 보고, 가장 좋은 임곗값과 그때의 혼동 행렬을 돌려줍니다.

# %% tags=["slide"]
from course_lib import threshold_for_f_beta


def show(point):
    m = point.matrix
    print(f"threshold {point.threshold:.3f}, FP {m.fp}, FN {m.fn}")
    print(f"precision {m.precision:.2f}, recall {m.recall:.2f}")


show(threshold_for_f_beta(fraud_valid, scores_valid, beta=1))

# %% [markdown] tags=["en", "same-slide"]
# It finds 0.414. But look at what "best" means here: 87 of the 200 frauds get through. The bank may not accept that.

# %% [markdown] tags=["ko", "same-slide"]
# 0.414가 나왔습니다. 그런데 F1이 가장 높다는 이 임곗값에서도 사기 200건 중 87건을 놓칩니다. 은행으로서는 받아들이기 어려울 수 있습니다.

# %% [markdown] tags=["en"]
# ## Goal 2: reach a required recall
#
# "We must catch 90% of fraud." Now recall is a requirement. Of the thresholds that meet it, take the one with the best precision.

# %% [markdown] tags=["ko"]
# ## 목표 2: 필요한 재현율 맞추기
#
# 은행이 "사기의 90%는 반드시 잡아야 한다"고 요구하면 재현율은 꼭 지켜야 할 조건이 됩니다. 이 조건을 만족하는 임곗값 중에서 정밀도가 가장 높은 것을 고릅니다.

# %%
from course_lib import threshold_for_recall

chosen = threshold_for_recall(fraud_valid, scores_valid, recall=0.9)
show(chosen)

# %% [markdown] tags=["en", "same-slide"]
# The threshold drops to 0.067. Only 20 frauds get through, but 396 honest payments are held, and precision is 0.31. For the opposite requirement, "most of our alarms must be real", there is `threshold_for_precision`.

# %% [markdown] tags=["ko", "same-slide"]
# 임곗값이 0.067까지 내려갑니다. 놓치는 사기는 20건뿐이지만 정상 결제 396건이 보류되고 정밀도는 0.31이 됩니다. 반대로 "경보는 대부분 진짜여야 한다"는 조건이라면 `threshold_for_precision`을 씁니다.

# %% [markdown] tags=["en"]
# ## Goal 3: the least cost
#
# Better still, ask what the errors cost. Say a false alarm costs 1 unit (a phone call and an annoyed customer) and a miss costs 5. Right decisions cost nothing.
#
# Take one payment whose probability of fraud is $p$. Flagging it is wrong with probability $1 - p$; letting it pass is wrong with probability $p$. Multiply each by its price to get the **expected cost**, the average over many such payments.

# %% [markdown] tags=["ko"]
# ## 목표 3: 비용 최소화
#
# 더 좋은 방법은 실수의 비용을 따져 보는 것입니다. 거짓양성의 비용(확인 전화와 고객의 불편)을 1, 거짓음성의 비용을 5라고 합시다. 맞게 판정하면 비용이 없습니다.
#
# 사기일 확률이 $p$인 결제가 있습니다. 보류하면 $1 - p$의 확률로, 통과시키면 $p$의 확률로 틀립니다. 틀릴 확률에 그때의 비용을 곱한 값을 **기대 비용**(expected cost)이라고 합니다. 이런 결제를 많이 처리할 때 건당 평균적으로 드는 비용입니다.

# %%
for p in [0.10, 0.18, 0.50]:
    cost_to_flag, cost_to_pass = (1 - p) * 1, p * 5
    print(f"p = {p:.2f}: flag {cost_to_flag:.2f}, pass {cost_to_pass:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# At 0.10 it is cheaper to let the payment pass. At 0.18 it is already cheaper to flag it.

# %% [markdown] tags=["ko", "same-slide"]
# 확률이 0.10이면 통과(pass)시키는 쪽이 비용이 적게 듭니다. 그런데 0.18만 되어도 보류(flag)하는 쪽이 유리해집니다.

# %% [markdown] tags=["en"]
# Somewhere in between, the two decisions cost the same, and that is the threshold. The explorer draws both expected costs in one panel. In the other it tries every threshold on 20,000 simulated payments and adds up the costs.
#
# **Predict.** When you set the costs to 1 and 5, where exactly will the lines cross? Where will they cross if you double both costs, to 2 and 10? And which costs would make 0.5 the right threshold?

# %% [markdown] tags=["ko"]
# 그 사이 어딘가에서 두 결정의 비용이 같아지고, 그때의 확률이 우리가 찾는 임곗값입니다. 아래 그림의 첫째 그래프는 두 기대 비용을 나타낸 직선이고, 둘째 그래프는 시뮬레이션으로 만든 결제 20,000건에 임곗값을 바꾸어 가며 적용했을 때의 총비용입니다.
#
# **예상해 봅시다.** 거짓양성의 비용을 1, 거짓음성의 비용을 5로 맞추면 두 직선은 정확히 어디에서 만날까요? 비용을 2와 10으로 두 배씩 올리면 어떻게 될까요? 임곗값 0.5가 정답이 되는 것은 어떤 경우일까요?

# %% tags=["slide"]
from course_lib.explorers import explore_costs

explore_costs()

# %% [markdown] tags=["en", "answer"]
# They cross at 0.167, and doubling both costs changes nothing: only the ratio matters. The usual 0.5 is right when the two errors cost the same. With costs of 1 and 5, the threshold 0.5 costs 1.34 times as much as the best threshold.

# %% [markdown] tags=["ko", "answer"]
# 두 직선은 0.167에서 만납니다. 비용을 모두 두 배로 올려도 그대로이니, 중요한 것은 두 비용의 비뿐입니다. 0.5는 두 실수의 비용이 같을 때의 답입니다. 비용이 1과 5인데 0.5를 쓰면 최소 비용의 1.34배가 듭니다.

# %% [markdown] tags=["en"]
# Call the two costs $C_{FP}$ and $C_{FN}$, set the expected costs equal, and solve:
#
# $$(1 - p)\,C_{FP} = p\,C_{FN} \quad\Longrightarrow\quad p = \frac{C_{FP}}{C_{FP} + C_{FN}}$$
#
# `threshold_for_cost` needs no formula: it tries every threshold on the data that you give it.

# %% [markdown] tags=["ko"]
# 거짓양성과 거짓음성의 비용을 $C_{FP}$, $C_{FN}$이라 하고 두 기대 비용을 같게 놓으면 공식이 나옵니다.
#
# $$(1 - p)\,C_{FP} = p\,C_{FN} \quad\Longrightarrow\quad p = \frac{C_{FP}}{C_{FP} + C_{FN}}$$
#
# `threshold_for_cost`는 이 공식 대신, 주어진 데이터에서 모든 임곗값을 직접 시험합니다.

# %%
from course_lib import threshold_for_cost

show(threshold_for_cost(fraud_valid, scores_valid, fp_cost=1, fn_cost=5))

# %% [markdown] tags=["en", "same-slide"]
# It finds 0.181, near the formula's 1/6. They differ because 2,000 payments are only a sample. One model has now given us three thresholds: 0.414, 0.067 and 0.181. None is best until you name the goal.

# %% [markdown] tags=["ko", "same-slide"]
# 0.181이 나왔습니다. 공식으로 구한 1/6에 가깝지만 똑같지는 않은데, 2,000건짜리 표본이라 우연한 오차가 있기 때문입니다. 모델 하나에서 임곗값이 0.414, 0.067, 0.181로 세 개나 나왔습니다. 목표를 정하기 전에는 어느 것도 최선이라고 할 수 없습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# A spam filter's scores are true probabilities. Losing a real email to the spam folder is 9 times as bad as seeing one spam. Spam is the positive class. Which threshold costs least?
#
# - [ ] 0.1
#   That is for a miss that costs 9. Here the costly error is the false positive, so the filter should be slow to flag.
# - [x] 0.9
#   A false positive costs 9 and a miss costs 1, so the threshold is 9 / (9 + 1).
# - [ ] 1/9
#   That is a ratio of costs, not a probability, and it leans the wrong way. Divide the cost of a false positive by the sum of both costs.
# - [ ] You can't tell without the prevalence
#   True probabilities already allow for it. Only the costs matter.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 어느 스팸 필터의 점수는 실제 확률과 일치합니다. 정상 메일 한 통을 스팸함으로 보낼 때의 손해는 스팸 한 통을 놓칠 때의 9배입니다. 스팸이 양성일 때 비용이 가장 낮은 임곗값은 얼마일까요?
#
# - [ ] 0.1
#   거짓음성의 비용이 9일 때의 답입니다. 여기서는 거짓양성의 비용이 더 크므로 양성 판정에 신중해야 합니다.
# - [x] 0.9
#   거짓양성의 비용이 9, 거짓음성의 비용이 1이므로 임곗값은 9 / (9 + 1)입니다.
# - [ ] 1/9
#   확률이 아니라 비용의 비이고, 방향도 반대입니다. 거짓양성의 비용을 두 비용의 합으로 나누어야 합니다.
# - [ ] 실제 양성 비율을 모르면 알 수 없습니다.
#   실제 확률과 일치하는 점수에는 그 비율이 이미 반영되어 있습니다. 비용만 알면 됩니다.

# %% [markdown] tags=["en"]
# ## Is the score really a probability?
#
# The formula assumed that of the payments scored 0.2, about 20% are fraud. Scores for which this holds are **calibrated**. Our simulated scores are, by construction. Are real ones? Take the digits that lesson 07's naive Bayes scores above 0.8.

# %% [markdown] tags=["ko"]
# ## 점수를 확률로 믿어도 될까요?
#
# 앞의 공식에는 점수가 0.2인 결제 중 약 20%가 실제로 사기라는 가정이 깔려 있습니다. 이렇게 점수와 실제 비율이 맞으면 **보정**(calibration)이 잘 되었다고 합니다. 시뮬레이션 점수는 애초에 그렇게 만들었습니다. 실제 모델은 어떨까요? 07강의 나이브 베이즈 모델이 0.8보다 높은 점수를 준 이미지를 살펴봅시다.

# %%
from course_lib.datasets import eights

is_eight, bayes = eights("bayes")
sure = bayes > 0.8
print(f"mean score {bayes[sure].mean():.2f}, share of 8s {is_eight[sure].mean():.2f}")

# %% [markdown] tags=["en", "same-slide"]
# On average it claims 0.98, and only 44% of those digits are 8s. It is badly overconfident.

# %% [markdown] tags=["ko", "same-slide"]
# 점수는 평균 0.98이나 되지만 실제로 숫자 8인 것은 44%뿐입니다. 모델이 지나치게 확신하고 있습니다.

# %% [markdown] tags=["en"]
# Do that for each range of scores, or *bin*, and you have a **reliability diagram**.

# %% [markdown] tags=["ko"]
# 점수를 몇 개의 구간(bin)으로 나누고, 구간마다 평균 점수와 실제 양성 비율을 비교한 그림이 **보정 곡선**(reliability diagram)입니다.

# %%
from course_lib.plots.reliability import plot_reliability

plot_reliability(is_eight, bayes);

# %% [markdown] tags=["en", "same-slide"]
# Calibrated scores follow the diagonal; these lie far below. Trust a point less when n, the number of items in its bin, is small.

# %% [markdown] tags=["ko", "same-slide"]
# 보정이 잘 되었다면 점들이 대각선을 따라 놓일 텐데, 이 모델은 한참 아래에 있습니다. 다만 데이터 수(n)가 적은 구간은 오차가 크니 감안해서 보십시오.

# %% [markdown] tags=["en"]
# What does miscalibration break? The next explorer takes the calibrated payment scores and distorts them. One slider pushes them all up or down. The other exaggerates them towards 0 and 1. Neither ever changes which of two payments scores higher.
#
# **Predict.** You push the scores all the way up. Does the PR curve rise, sink or stay? Is 1/6 still the cheapest threshold?

# %% [markdown] tags=["ko"]
# 보정이 어긋나면 무엇이 문제일까요? 아래 그림에서는 보정이 잘 된 결제 점수를 일부러 왜곡합니다. '점수 올리기'는 점수를 모두 올리거나 내리고, '점수 과장하기'는 점수를 양 끝인 0과 1 쪽으로 밀어냅니다. 어느 쪽을 움직여도 점수의 순서는 그대로입니다.
#
# **예상해 봅시다.** '점수 올리기' 슬라이더를 끝까지 올리면 PR 곡선은 올라갈까요, 내려갈까요, 그대로일까요? 비용이 가장 낮은 임곗값은 여전히 1/6일까요?

# %% tags=["slide"]
from course_lib.explorers import explore_calibration

explore_calibration()

# %% [markdown] tags=["en", "answer"]
# The PR curve stays put, with AP 0.668, because it depends only on the order of the scores. But the cheapest threshold moves from 0.167 to 0.596, and trusting the formula now costs 1.78 times as much as the best threshold.

# %% [markdown] tags=["ko", "answer"]
# PR 곡선은 점수의 순서만으로 정해지므로 그대로이고, AP도 여전히 0.668입니다. 그러나 비용이 가장 낮은 임곗값은 0.167에서 0.596으로 옮겨 가고, 공식만 믿으면 최소 비용의 1.78배가 듭니다.

# %% [markdown] tags=["en"]
# Use the cost formula only after looking at a reliability diagram. If the scores are not calibrated, search on validation data, which works for any scores. Or first *recalibrate*: learn from held-out data how to turn each score into a probability, with an S-shaped curve (**Platt scaling**) or a rising staircase (**isotonic regression**).

# %% [markdown] tags=["ko"]
# 비용 공식은 보정 곡선을 확인한 뒤에만 쓰십시오. 보정이 어긋났다면 검증 데이터에서 임곗값을 직접 찾으면 됩니다. 별도의 데이터로 점수를 다시 보정해 실제 확률에 맞추는 방법도 있습니다. S자 곡선을 쓰는 **플랫 스케일링**(Platt scaling)과 계단 함수를 쓰는 **등위 회귀**(isotonic regression)가 대표적입니다.

# %% [markdown] tags=["en"]
# ## Measure on the test set
#
# The bank settles on its goal of 90% recall. The threshold is now fixed, so we may measure it on the test set.

# %% [markdown] tags=["ko"]
# ## 테스트 데이터로 측정하기
#
# 은행은 재현율 90%라는 목표를 택했습니다. 임곗값이 정해졌으니 이제 테스트 데이터에서 측정해도 됩니다.

# %%
from course_lib import confusion_matrix

result = confusion_matrix(fraud_test, scores_test >= chosen.threshold)
print(f"precision {result.precision:.2f}, recall {result.recall:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# Recall is 0.85, not 0.90. A threshold that only just meets a target on one sample will often miss it on the next, so if the target is firm, aim higher on the validation set.
#
# It is tempting to nudge the threshold until the test result looks right. Let us measure what that does.

# %% [markdown] tags=["ko", "same-slide"]
# 재현율이 0.90이 아니라 0.85입니다. 한 표본에서 목표를 간신히 맞춘 임곗값은 다음 표본에서 목표에 못 미치기 쉽습니다. 꼭 지켜야 할 조건이라면 검증 데이터에서 목표를 여유 있게 높여 잡아야 합니다.
#
# 이쯤 되면 테스트 결과가 좋아질 때까지 임곗값을 슬쩍 고치고 싶어집니다. 그러면 어떻게 되는지 측정해 봅시다.

# %% [markdown] tags=["en"]
# ## Trap: tuning on the test set
#
# Let's make that mistake 200 times. Each time we take a test set of 200 payments, find its best threshold, and report that F1. Then we try the same threshold on 200 fresh payments.

# %% [markdown] tags=["ko"]
# ## 함정: 테스트 데이터로 임곗값 고르기
#
# 이 잘못을 일부러 200번 되풀이해 봅시다. 매번 결제 200건짜리 테스트 데이터에서 가장 좋은 임곗값을 찾아 그 F1을 보고합니다. 그런 다음 같은 임곗값을 새로운 결제 200건에 적용합니다.

# %%
reported, fresh = [], []
for seed in range(200):
    y_own, scores_own = simulated(200, seed=seed)
    y_new, scores_new = simulated(200, seed=500 + seed)
    tuned = threshold_for_f_beta(y_own, scores_own)
    reported.append(tuned.matrix.f1)
    fresh.append(f1(y_new, scores_new >= tuned.threshold))

# %% tags=["slide"]
from course_lib.plots.samples import plot_optimism

plot_optimism(reported, fresh);

# %% [markdown] tags=["en", "same-slide"]
# The reports average 0.66, and the same thresholds deliver 0.59. The search picks a threshold that happens to suit those payments, and it suits new ones less well. Larger test sets narrow the gap, but on average the report is still too high. Choosing on a validation set and measuring on a separate test set gives the honest 0.59.
#
# The same goes for models: **the best of twenty models on the test set looks better than it is.** [Lesson 13](13_spam_filter.ipynb) measures that.

# %% [markdown] tags=["ko", "same-slide"]
# 보고한 F1은 평균 0.66인데 실제 성능은 0.59입니다. 그 데이터에 우연히 잘 맞은 임곗값이 뽑히는데, 새 데이터에서는 그런 운이 따르지 않기 때문입니다. 데이터가 많으면 차이는 줄지만 평균적으로 부풀려진다는 점은 같습니다. 검증 데이터와 테스트 데이터를 따로 두어야 부풀려지지 않은 0.59를 얻습니다.
#
# 모델을 고를 때도 마찬가지입니다. **스무 개 중 테스트 데이터에서 1등을 한 모델은 실제보다 좋아 보입니다.** [13강](13_spam_filter.ipynb)에서 직접 재 봅니다.

# %% [markdown] tags=["en"]
# ## In scikit-learn
#
# `TunedThresholdClassifierCV` chooses the threshold by cross-validation: parts of the training set take turns as the validation set, so the test set plays no part. Here it is on the 8s of lesson 06.

# %% [markdown] tags=["ko"]
# ## scikit-learn으로 임곗값 고르기
#
# `TunedThresholdClassifierCV`는 교차 검증으로 임곗값을 고릅니다. 훈련 데이터의 일부를 돌아가며 검증 데이터로 쓰므로 테스트 데이터는 건드리지 않습니다. 숫자 8을 찾는 06강의 모델에 적용해 봅시다.

# %%
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

digits = load_digits()
X, y = digits.data, (digits.target == 8).astype(int)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
pipeline = make_pipeline(StandardScaler(), LogisticRegression())

# %% tags=["slide"]
from sklearn.metrics import f1_score
from sklearn.model_selection import TunedThresholdClassifierCV

model = TunedThresholdClassifierCV(pipeline, scoring="f1", thresholds=20, cv=3)
model.fit(X_train, y_train)
print(f"threshold {model.best_threshold_:.2f}")
print(f"F1 {f1_score(y_test, model.predict(X_test)):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# It tries 20 thresholds and picks 0.53, which its `predict` then applies, for an F1 of 0.82 on the test set. So for this model and goal, 0.5 was about right. Always name your goal in `scoring`: the default is balanced accuracy.
#
# See also `FixedThresholdClassifier` for a threshold of your own, `calibration_curve` for the reliability diagram, and `CalibratedClassifierCV` to recalibrate.

# %% [markdown] tags=["ko", "same-slide"]
# 임곗값 20개를 시험해 0.53을 골랐고, `predict`가 이 임곗값을 적용한 결과 테스트 데이터의 F1은 0.82입니다. 이 모델에서 F1이 목표라면 0.5도 괜찮은 선택이었던 셈입니다. `scoring`을 생략하면 균형 정확도(04강)를 기준으로 고르므로 목표를 꼭 지정하십시오.
#
# 임곗값을 직접 지정하려면 `FixedThresholdClassifier`, 보정 곡선을 구하려면 `calibration_curve`, 다시 보정하려면 `CalibratedClassifierCV`를 씁니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** You square every score of a calibrated model, so that 0.5 becomes 0.25. What changes?
#
# - [x] The cheapest threshold, since each score has moved
#   The same items should be flagged as before, so the threshold has to be squared too. The cost formula no longer applies.
# - [ ] Average precision falls, since every score is lower
#   Squaring keeps the order of the scores, and the curve and its area depend on nothing else.
# - [ ] Nothing, since the order of the scores is the same
#   The curve is the same, but each point on it now belongs to a different threshold.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 보정이 잘 된 모델의 점수를 모두 제곱했습니다. 0.5는 0.25가 됩니다. 무엇이 달라질까요?
#
# - [x] 점수의 값이 바뀌었으므로 최적 임곗값이 달라집니다.
#   전과 같은 대상을 양성으로 판정하려면 임곗값도 제곱해야 합니다. 비용 공식은 더 이상 맞지 않습니다.
# - [ ] 점수가 모두 낮아졌으므로 평균 정밀도가 떨어집니다.
#   제곱해도 점수의 순서는 그대로입니다. 곡선과 그 면적은 순서만으로 정해집니다.
# - [ ] 점수의 순서가 같으므로 아무것도 달라지지 않습니다.
#   곡선은 같지만, 곡선 위의 각 점에 해당하는 임곗값이 달라집니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** A colleague tries 50 thresholds on the test set and reports the best F1. "The model was never trained on that data, so it is fair." Is it?
#
# - [x] No, because the choice itself used the test labels
#   The threshold was fitted to the test set, so the report is likely to be too high. Choose on validation data; measure on test data.
# - [ ] Yes, because the model's weights never saw the test set
#   Any choice that is made by looking at the test labels leaks them, whether it is a weight or a threshold.
# - [ ] Yes, because one number is too little to overfit with
#   One number was enough to add about 0.07 to F1 in our experiment.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 동료가 테스트 데이터에서 임곗값 50개를 시험해 가장 높은 F1을 보고하면서 "이 데이터로 훈련한 적은 없으니 문제없다"고 합니다. 맞는 말일까요?
#
# - [x] 아닙니다. 임곗값을 고를 때 테스트 데이터의 정답을 보았기 때문입니다.
#   임곗값을 테스트 데이터에 맞추었으니 실제보다 높게 나왔을 가능성이 큽니다. 선택은 검증 데이터로, 측정은 테스트 데이터로 해야 합니다.
# - [ ] 맞습니다. 모델의 가중치는 테스트 데이터를 본 적이 없기 때문입니다.
#   가중치든 임곗값이든 테스트 데이터의 정답을 보고 정했다면 정답이 새어 들어간 것입니다.
# - [ ] 맞습니다. 숫자 하나로는 과적합이 생기지 않기 때문입니다.
#   앞의 실험에서는 임곗값 하나만 조정했는데도 F1이 약 0.07 부풀려졌습니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - Name the goal first: the best F1, the best precision at a required recall, or the least cost.
# - With calibrated scores the cheapest threshold is $C_{FP} / (C_{FP} + C_{FN})$. A PR curve cannot show whether they are calibrated.
# - Split first. Fit on the training set, choose on the validation set, and measure once on the test set.
#
# Practise in [exercise 09](../exercises/09_choosing_a_threshold.ipynb), where the traps below will help. Then go on to [10 · Uncertainty](10_uncertainty.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 목표부터 정합니다. F1을 높일지, 필요한 재현율을 지키면서 정밀도를 높일지, 비용을 낮출지에 따라 임곗값이 달라집니다.
# - 보정이 잘 된 점수라면 최적 임곗값은 $C_{FP} / (C_{FP} + C_{FN})$입니다. 보정이 잘 되었는지는 PR 곡선으로 알 수 없습니다.
# - 데이터부터 나눕니다. 훈련은 훈련 데이터로, 선택은 검증 데이터로, 측정은 테스트 데이터로 한 번만 합니다.
#
# [연습 문제 09](../exercises/09_choosing_a_threshold.ipynb)를 풀어 보십시오. 아래 '더 알아보기'도 읽어 두면 좋습니다. 그다음에는 [10 · 불확실성](10_uncertainty.ipynb)으로 넘어가십시오.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Trap: costs of 1 to 5 give 1/6, not 1/5
#
# It is tempting to divide one cost by the other. But think of a group of payments for which flagging and passing cost the same. Passing 1 fraud costs 1 × 5, and flagging 5 honest payments costs 5 × 1. So the group holds one fraud for every five honest payments, and that is one in *six*.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 함정: 비용이 1 대 5이면 임곗값은 1/5이 아니라 1/6입니다
#
# 한 비용을 다른 비용으로 나누면 될 것 같지만 그렇지 않습니다. 사기 1건을 통과시키는 비용은 1 × 5, 정상 결제 5건을 보류하는 비용은 5 × 1로 같습니다. 곧 사기 한 건에 정상 결제가 다섯 건일 때 두 결정의 비용이 같고, 이때 사기는 **여섯** 건 중 한 건입니다.

# %% [markdown] tags=["en"]
# ### Trap: resampling before splitting
#
# When positives are rare, people often **oversample** them: they copy each positive until the classes are level. It is one way of *resampling*, or changing the mix of classes; **SMOTE** is another, which invents positives between real ones. To see what can go wrong, we make data in which there is *nothing to learn*: five features of pure noise, and 10% positives. `oversample` repeats each positive row nine times, and each negative row once.

# %% [markdown] tags=["ko"]
# ### 함정: 데이터를 나누기 전에 리샘플링하기
#
# 양성이 드물면 두 클래스의 수가 같아질 때까지 양성을 복제하는 **오버샘플링**(oversampling)을 흔히 씁니다. 이렇게 클래스의 비율을 바꾸는 일을 통틀어 리샘플링(resampling)이라고 하며, 양성들 사이에 새 양성을 만들어 넣는 **SMOTE**도 그중 하나입니다. 어떤 문제가 생기는지 보려고 **배울 것이 전혀 없는** 데이터를 만듭니다. 특성 다섯 개는 모두 잡음이고, 양성은 10%입니다. `oversample`은 양성인 행만 복제해 아홉 배로 늘립니다.

# %% tags=["slide"]
rng = np.random.default_rng(0)
noise = rng.standard_normal((2000, 5))
labels = rng.permutation([1] * 200 + [0] * 1800)


def oversample(X, y):
    copies = np.where(y == 1, 9, 1)
    return X.repeat(copies, axis=0), y.repeat(copies)


def split(X, y):
    return train_test_split(X, y, test_size=0.5, stratify=y, random_state=1)

# %% [markdown] tags=["en"]
# The model gives each test item the label of the most similar training item, its nearest neighbour. First the wrong order: oversample, then split.

# %% [markdown] tags=["ko"]
# 모델은 훈련 데이터에서 가장 비슷한 것, 즉 최근접 이웃 하나를 찾아 그 레이블로 답합니다. 먼저 잘못된 순서로, 오버샘플링한 뒤에 나누어 봅시다.

# %%
from sklearn.neighbors import KNeighborsClassifier

X_over, y_over = oversample(noise, labels)
X_fit, X_held, y_fit, y_held = split(X_over, y_over)
nearest = KNeighborsClassifier(1).fit(X_fit, y_fit)
print(f"F1 {f1_score(y_held, nearest.predict(X_held)):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# An F1 of 0.91, **on pure noise**.

# %% [markdown] tags=["ko", "same-slide"]
# **잡음뿐인 데이터에서** F1이 0.91이나 나옵니다.

# %% [markdown] tags=["en"]
# Now the right order: split, then oversample only the training half.

# %% [markdown] tags=["ko"]
# 이번에는 올바른 순서로, 먼저 나눈 뒤 훈련 데이터만 오버샘플링합니다.

# %%
X_fit, X_held, y_fit, y_held = split(noise, labels)
X_over, y_over = oversample(X_fit, y_fit)
nearest = KNeighborsClassifier(1).fit(X_over, y_over)
print(f"F1 {f1_score(y_held, nearest.predict(X_held)):.2f}")

# %% [markdown] tags=["en"]
# That gives 0.08, no better than chance. In the wrong order, two things went wrong at once:
#
# - Copies of the same positive landed in both halves, so the model had seen the answers. That is leakage.
# - The test set became half positive, which inflates precision, as in lesson 08. Throwing away negatives (*undersampling*) before the split does this too.
#
# Split first, and resample only the training set. Even then most models' scores get pushed up, so choose the threshold on untouched validation data. scikit-learn's `class_weight="balanced"` has a similar effect without copying rows.

# %% [markdown] tags=["ko"]
# 이번에는 0.08로, 무작위로 찍는 것보다 나을 것이 없습니다. 잘못된 순서에서는 두 가지 문제가 겹쳤습니다.
#
# - 같은 양성의 복제본이 훈련 데이터와 테스트 데이터에 모두 들어가 모델이 정답을 미리 보았습니다. 데이터 누수입니다.
# - 테스트 데이터의 절반이 양성이 되어, 08강에서 본 대로 정밀도가 부풀려졌습니다. 나누기 전에 음성을 버리는 언더샘플링(undersampling)도 같은 문제를 일으킵니다.
#
# 먼저 나누고 훈련 데이터만 리샘플링하십시오. 그렇게 해도 모델이 매기는 점수는 대개 올라가므로, 임곗값은 손대지 않은 검증 데이터에서 골라야 합니다. scikit-learn의 `class_weight="balanced"`를 쓰면 행을 복제하지 않고도 비슷한 효과를 냅니다.
