# %% [markdown] tags=["en"]
# # 08 · Prevalence
#
# *Optional: the core of the course is lessons 01–07.*
#
# You feel fine, but you take a COVID self-test before visiting your grandparents, and it is positive. The box says that the test catches 90% of infections and clears 99% of healthy people. How likely is it that you are infected?
#
# Write down a guess. By the end you will be able to work it out, to say what the box cannot tell you, and to choose between a PR curve and the better-known ROC curve.

# %% [markdown] tags=["ko"]
# # 08 · 유병률
#
# *선택 과정입니다. 기본 과정은 01–07강이므로 건너뛰어도 됩니다.*
#
# 아픈 데는 없지만 할머니 댁에 가기 전에 코로나19 자가검사를 해 보았더니 양성이 나왔습니다. 키트 상자에는 감염자의 90%를 찾아내고, 비감염자의 99%를 음성으로 판정한다고 적혀 있습니다. 정말 감염되었을 확률은 얼마일까요?
#
# 짐작한 값을 적어 두십시오. 이번 강의에서는 이 확률을 직접 계산하고, 상자만 보아서는 알 수 없는 것이 무엇인지 알아봅니다. PR 곡선만큼 널리 쓰이는 ROC 곡선도 배우고, 두 곡선을 각각 언제 쓰는지 살펴봅니다.

# %% [markdown] tags=["en"]
# ## The two numbers on the box
#
# Each comes from one row of the confusion matrix.
#
# - **Sensitivity** is recall: of the infected, the share flagged, TP / (TP + FN).
# - **Specificity** is the same idea for the other row: of the healthy, the share cleared, TN / (TN + FP).
#
# In 2022 Korea's Ministry of Food and Drug Safety required a sensitivity of at least 90% and a specificity of at least 99% of COVID self-tests ([Asia Business Daily, 4 February 2022](https://www.asiae.co.kr/en/article/2022020417290462471)). Our test just meets both. (This lesson is arithmetic, not medical advice.)

# %% [markdown] tags=["ko"]
# ## 민감도와 특이도
#
# 상자에 적힌 두 숫자는 각각 혼동 행렬의 첫째 행과 둘째 행에서 구한 비율입니다.
#
# - **민감도**(sensitivity)는 의학에서 재현율을 부르는 이름입니다. 감염자 중 양성으로 판정된 비율, TP / (TP + FN)입니다.
# - **특이도**(specificity)는 비감염자 중 음성으로 판정된 비율, TN / (TN + FP)입니다.
#
# 2022년 식품의약품안전처의 자가검사키트 허가 기준은 민감도 90% 이상, 특이도 99% 이상이었습니다([아시아경제, 2022년 2월 4일](https://www.asiae.co.kr/article/2022020417290462471)). 이 기준을 딱 맞춘 키트가 있다고 합시다. (계산 연습일 뿐, 의학적 조언은 아닙니다.)

# %% [markdown] tags=["en"]
# ## Count people, not percentages
#
# Your question is about a *column*: of those flagged, how many are infected? That is precision, which medicine calls the **positive predictive value**. (The other column gives the **negative predictive value**, TN / (TN + FN).) A column mixes both rows, so we need to know how big each row is. The share of those tested who are infected is the **prevalence**. Say it is 1%, and picture 10,000 people.

# %% [markdown] tags=["ko"]
# ## 비율 대신 사람 수로 세기
#
# 우리가 궁금한 것은 행이 아니라 **열**입니다. 양성 판정을 받은 사람 중 감염자는 얼마나 될까요? 바로 정밀도이고, 의학에서는 **양성예측도**(positive predictive value)라고 합니다. (둘째 열에서 구한 TN / (TN + FN)은 **음성예측도**(negative predictive value)입니다.) 첫째 열에는 감염자와 비감염자가 섞여 있으므로 두 집단의 크기를 알아야 합니다. 검사받는 사람 중 감염자의 비율을 **유병률**(prevalence)이라고 합니다. 유병률이 1%인 집단에서 10,000명을 검사해 봅시다.

# %%
infected, healthy = 100, 9_900

tp = round(0.90 * infected)
fp = round((1 - 0.99) * healthy)
print(f"TP {tp}, FP {fp}, precision {tp / (tp + fp):.1%}")

# %% [markdown] tags=["en", "same-slide"]
# The test flags 90 infected people and 99 healthy ones, so your chance is 47.6%: less than a coin toss. It errs on only 1% of the healthy, but there are 99 healthy people for each infected one.

# %% [markdown] tags=["ko", "same-slide"]
# 감염자 90명과 비감염자 99명이 양성 판정을 받습니다. 감염되었을 확률은 47.6%로, 절반도 되지 않습니다. 비감염자를 잘못 판정하는 비율은 1%뿐이지만, 비감염자가 감염자의 99배나 되기 때문입니다.

# %% [markdown] tags=["en"]
# Whole-number counts like these are called **natural frequencies**, and many people find them easier than percentages. The explorer draws them for 1,000 people.
#
# **Predict.**
#
# 1. In an outbreak the prevalence rises from 1% to 10%. The kit is unchanged. Where does precision go?
# 2. Back at 1%, the maker can afford one improvement: sensitivity from 90% to 100%, or specificity from 99% to 99.9%. Which does more for precision?

# %% [markdown] tags=["ko"]
# 이렇게 비율을 사람 수로 바꾼 것을 **자연 빈도**(natural frequency)라고 합니다. 확률에 익숙하지 않은 사람도 이렇게 설명하면 쉽게 알아듣습니다. 아래 그림은 1,000명을 검사한 결과입니다.
#
# **예상해 봅시다.** 슬라이더는 답을 정한 뒤에 움직이십시오.
#
# 1. 감염이 크게 번져 유병률이 1%에서 10%로 올랐습니다. 키트는 그대로입니다. 정밀도는 어떻게 될까요?
# 2. 유병률이 다시 1%일 때, 제조사가 민감도(90% → 100%)와 특이도(99% → 99.9%) 중 하나만 개선할 수 있습니다. 정밀도에는 어느 쪽이 더 도움이 될까요?

# %% tags=["slide"]
from course_lib.explorers import explore_screening

explore_screening()

# %% [markdown] tags=["en", "answer"]
# At 10% prevalence precision is 90.9%. The true positives (blue) grew tenfold while the false positives (orange) hardly changed, because false positives come from the healthy, and most people are still healthy.
#
# Back at 1%, perfect sensitivity adds one person to the blue group and lifts precision only to 50.3%. Better specificity removes nine of the ten false positives and lifts it to 90.1%.
#
# **Prevalence alone does not change sensitivity or specificity, but it does change precision.**

# %% [markdown] tags=["ko", "answer"]
# 유병률이 10%이면 정밀도는 90.9%입니다. 참양성(파란 칸)은 열 배로 늘었는데 거짓양성(주황 칸)은 거의 그대로입니다. 거짓양성은 비감염자에게서 나오는데, 여전히 대부분이 비감염자이기 때문입니다.
#
# 유병률이 1%일 때는 민감도가 완벽해져도 파란 칸이 하나 늘 뿐이어서 정밀도가 50.3%에 그칩니다. 반면 특이도를 올리면 거짓양성이 열 명에서 한 명으로 줄어 정밀도가 90.1%가 됩니다.
#
# **유병률만 달라질 때 민감도와 특이도는 그대로이고, 정밀도는 달라집니다.**

# %% [markdown] tags=["en"]
# ## The same count as a formula
#
# Divide our counts by the 10,000 people and only shares remain. With sensitivity $Se$, specificity $Sp$ and prevalence $p$,
#
# $$\text{precision} = \frac{Se \times p}{Se \times p + (1 - Sp)(1 - p)}$$
#
# The top is the true positives; the bottom adds the false positives. This is **Bayes' rule**: it turns "flagged, given infected" into "infected, given flagged".

# %% [markdown] tags=["ko"]
# ## 베이즈 정리로 나타내기
#
# 앞의 사람 수를 전체 10,000명으로 나누면 비율만 남습니다. $Se$는 민감도, $Sp$는 특이도, $p$는 유병률입니다.
#
# $$\text{정밀도} = \frac{Se \times p}{Se \times p + (1 - Sp)(1 - p)}$$
#
# 분자는 참양성, 분모는 참양성과 거짓양성의 합입니다. 이 **베이즈 정리**(Bayes' rule)로 '감염자가 양성 판정을 받을 확률'에서 '양성 판정을 받은 사람이 감염자일 확률'을 구할 수 있습니다.

# %% tags=["slide"]
from course_lib import precision_from_rates

for prevalence in [0.01, 0.03, 0.10]:
    precision = precision_from_rates(0.90, 0.99, prevalence)
    print(f"prevalence {prevalence:.0%}, precision {precision:.1%}")

# %% [markdown] tags=["en", "same-slide"]
# One kit has three precisions: 47.6%, 73.6% and 90.9%. The maker does not know who will use the kit, so cannot print a precision on the box.

# %% [markdown] tags=["ko", "same-slide"]
# 같은 키트인데 정밀도는 47.6%, 73.6%, 90.9%로 제각각입니다. 제조사는 누가 키트를 쓸지 모르므로 상자에 정밀도를 적어 둘 수 없습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# A defect detector has a precision of 0.9 on a test set in which half the parts are faulty. On the factory line, 1 part in 100 is faulty. The parts are otherwise alike. What should you expect there?
#
# - [ ] The same precision, since the model has not changed
#   The model is the same, but there are now 99 good parts for each faulty one, and each is a chance for a false alarm.
# - [x] About the same recall, and much lower precision
#   Recall uses only the faulty parts, so their share does not matter. Precision mixes both rows, and the row of good parts has grown.
# - [ ] About the same precision, and much lower recall
#   It is the other way round. Each faulty part is as easy to catch as before, but there are now many more false alarms for each one caught.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 불량품이 절반인 테스트 데이터에서 정밀도가 0.9인 불량 검출기가 있습니다. 실제 생산 라인에서는 100개 중 1개가 불량이고, 그 밖의 조건은 같습니다. 이 라인에서 쓰면 성능이 어떻게 될까요?
#
# - [ ] 모델이 그대로이므로 정밀도도 그대로입니다.
#   모델은 같지만 이제 불량품 하나에 정상품이 99개입니다. 정상품이 많아지면 거짓양성도 그만큼 늘어납니다.
# - [x] 재현율은 비슷하고 정밀도는 크게 떨어집니다.
#   재현율은 불량품만 놓고 계산하므로 불량률과 무관합니다. 정밀도는 정상품에서 나온 거짓양성까지 세는데, 그 정상품이 훨씬 많아졌습니다.
# - [ ] 정밀도는 비슷하고 재현율은 크게 떨어집니다.
#   그 반대입니다. 불량품이 드물다고 하나하나를 찾기가 더 어려워지지는 않습니다. 찾아낸 불량품보다 거짓양성이 훨씬 많아질 뿐입니다.

# %% [markdown] tags=["en"]
# ## It happens in real life
#
# In 2020 one antigen test was checked against a laboratory PCR test on 1,098 pairs of swabs at two universities in Wisconsin ([Pray et al., MMWR](https://doi.org/10.15585/mmwr.mm695152a3)). Some people had symptoms and most had none. These counts are reconstructed from the published rates.

# %% [markdown] tags=["ko"]
# ## 실제 사례
#
# 2020년 미국 위스콘신주의 두 대학에서 검체 1,098쌍으로 신속항원검사의 결과를 PCR 검사와 대조했습니다([Pray 외, MMWR](https://doi.org/10.15585/mmwr.mm695152a3)). 증상이 있는 사람도 있었지만 대부분은 무증상이었습니다. 아래 건수는 논문에 실린 비율에서 역산했습니다.

# %%
from course_lib import ConfusionMatrix

symptoms = ConfusionMatrix(tp=32, fn=8, fp=2, tn=185)
no_symptoms = ConfusionMatrix(tp=7, fn=10, fp=14, tn=840)

for m in [symptoms, no_symptoms]:
    print(f"prevalence {(m.tp + m.fn) / m.total:.1%}, precision {m.precision:.1%}")
    print(f"    sensitivity {m.recall:.1%}, specificity {m.specificity:.1%}")

# %% [markdown] tags=["en", "same-slide"]
# With symptoms (the first group), a positive result was right 94.1% of the time. Without, 33.3%.

# %% [markdown] tags=["ko", "same-slide"]
# 유증상자(첫째 집단)의 양성 판정은 94.1%가 맞았지만, 무증상자의 양성 판정은 33.3%만 맞았습니다.

# %% [markdown] tags=["en"]
# Prevalence fell from 17.6% to 2.0%. Is that the whole story? Keep the first group's sensitivity and specificity, and change only the prevalence.

# %% [markdown] tags=["ko"]
# 두 집단의 유병률은 17.6%와 2.0%입니다. 유병률만으로 이 차이가 다 설명될까요? 유증상자의 민감도와 특이도는 그대로 두고 유병률만 바꾸어 봅시다.

# %%
precision = precision_from_rates(symptoms.recall, symptoms.specificity, 17 / 871)
print(f"precision {precision:.1%}")

# %% [markdown] tags=["en", "same-slide"]
# Prevalence alone takes precision down to 59.8%, more than half of the way. The rest is because the rates changed too, above all sensitivity: 80.0% with symptoms and 41.2% without.
#
# So sensitivity stays the same only while the infected people are of the same kind. If they are harder to detect, as those without symptoms were here, measure it again. Medicine calls this the **spectrum effect**. In machine learning, any change in the data after testing is **distribution shift**, or **drift**.

# %% [markdown] tags=["ko", "same-slide"]
# 유병률만 바꾸어도 정밀도가 59.8%로 내려가니, 차이의 절반 이상이 설명됩니다. 나머지 차이는 민감도와 특이도까지 달라져서 생겼습니다. 특히 민감도가 유증상자에서는 80.0%, 무증상자에서는 41.2%였습니다.
#
# 민감도가 일정하다는 것은 감염자의 유형이 같을 때의 이야기입니다. 무증상 감염처럼 찾기 어려운 유형을 검사한다면 민감도부터 다시 측정해야 합니다. 의학에서는 이를 **스펙트럼 효과**(spectrum effect)라고 합니다. 머신러닝에서는 평가 뒤에 데이터가 달라지는 것을 통틀어 **분포 변화**(distribution shift) 또는 **드리프트**(drift)라고 합니다.

# %% [markdown] tags=["en"]
# ## A curve that ignores prevalence
#
# Could we judge a classifier by the two rows alone? Take recall from the first. From the second take the **false positive rate**: of the negatives, the share flagged, FP / (FP + TN), which is 1 − specificity. Here are both for our "is it an 8?" model.

# %% [markdown] tags=["ko"]
# ## ROC 곡선
#
# 유병률에 흔들리지 않도록, 혼동 행렬의 각 행 안에서 구한 비율만으로 분류기를 평가할 수는 없을까요? 첫째 행에서는 재현율을, 둘째 행에서는 **거짓양성률**(false positive rate, FPR)을 구합니다. 거짓양성률은 실제 음성 중 양성으로 판정된 비율, FP / (FP + TN)이며 1 − 특이도와 같습니다. 숫자 8을 찾는 모델로 두 값을 구해 봅시다.

# %%
from course_lib.datasets import eights

y_true, scores = eights()
positives = scores[y_true == 1]
negatives = scores[y_true == 0]
for threshold in [0.999, 0.5, 0.001]:
    fpr = (negatives >= threshold).mean()
    recall = (positives >= threshold).mean()
    print(f"{threshold}: false positive rate {fpr:.3f}, recall {recall:.3f}")

# %% [markdown] tags=["en", "same-slide"]
# Lowering the threshold flags more of both classes, so both rates rise.

# %% [markdown] tags=["ko", "same-slide"]
# 임곗값을 낮추면 두 클래스 모두에서 양성 판정이 늘어나므로 두 비율이 함께 올라갑니다.

# %% [markdown] tags=["en"]
# Put the false positive rate across and recall up. One point for each threshold makes the **ROC curve** (receiver operating characteristic; recall is also called the true positive rate). Perfect is the top left corner.

# %% [markdown] tags=["ko"]
# 임곗값마다 거짓양성률을 가로축에, 재현율을 세로축에 찍어 이은 것이 **ROC 곡선**(receiver operating characteristic curve)입니다. 이때 재현율은 참양성률(true positive rate, TPR)이라고도 부릅니다. 곡선이 왼쪽 위 모서리에 가까울수록 좋습니다.

# %%
from course_lib.plots.roc import plot_roc_curve

plot_roc_curve(y_true, scores);

# %% [markdown] tags=["en"]
# Random scores flag both classes at the same rate, so they follow the diagonal, with area 0.5. Our model's area under the curve, its **ROC AUC**, is 0.96.
#
# That number has a plain meaning. Pick one 8 and one other digit at random: how often does the 8 get the higher score? Let's compare each 8 with all the other digits.

# %% [markdown] tags=["ko"]
# 점수를 무작위로 매기면 두 클래스가 같은 비율로 양성 판정을 받으므로 곡선은 대각선이 되고, 그 아래 면적은 0.5입니다. 곡선 아래 면적을 **ROC AUC**(area under the curve)라고 하며, 이 모델에서는 0.96입니다.
#
# 이 값은 확률로도 읽을 수 있습니다. 숫자 8 이미지와 다른 숫자의 이미지를 무작위로 한 장씩 뽑았을 때 숫자 8의 점수가 더 높을 확률입니다. 모든 쌍을 비교해서 확인해 봅시다.

# %%
import numpy as np

from course_lib import roc_auc

wins = [(score > negatives).mean() for score in positives]
print(f"pairs won {np.mean(wins):.3f}")
print(f"ROC AUC   {roc_auc(y_true, scores):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# The 8 wins 95.7% of the pairs, exactly the area. (A tie would count as half a win.)

# %% [markdown] tags=["ko", "same-slide"]
# 전체 쌍의 95.7%에서 숫자 8의 점수가 더 높고, 이 비율은 면적과 정확히 같습니다. (동점인 쌍은 절반으로 칩니다.)

# %% [markdown] tags=["en"]
# ## ROC beside PR
#
# The explorer shows both curves for one simulated model. The black dots are the same threshold. It starts with half of the items positive, where both curves look excellent.
#
# **Predict.** You slide the prevalence, the share of positives, down to 1%, and the model stays as it is. Which curve moves? At the dot, the model catches 80% of the positives: what share of its alarms will be real?

# %% [markdown] tags=["ko"]
# ## ROC 곡선과 PR 곡선 나란히 보기
#
# 아래 그림은 가상의 모델 하나를 두 곡선으로 나타낸 것입니다. 검은 점 두 개는 같은 임곗값을 가리킵니다. 처음에는 절반이 양성이고, 두 곡선 모두 훌륭해 보입니다.
#
# **예상해 봅시다.** 모델은 그대로 두고 실제 양성 비율을 1%로 내리면 어느 곡선이 움직일까요? 검은 점에서 모델은 양성의 80%를 찾아냅니다. 이때 양성 판정 중 실제 양성은 얼마나 될까요?

# %% tags=["slide"]
from course_lib.explorers import explore_roc_and_pr

explore_roc_and_pr()

# %% [markdown] tags=["en", "answer"]
# The ROC curve never moves, while average precision (AP) sinks from 0.92 to 0.27. At the dot, a false positive rate of 12.3% sounds small. Among 10,000 items at 1% prevalence, it means 1,221 false alarms beside 80 real ones, a precision of 6.1%.

# %% [markdown] tags=["ko", "answer"]
# ROC 곡선은 그대로인데 PR 곡선은 내려가, 평균 정밀도(AP)가 0.92에서 0.27로 떨어집니다. 검은 점의 거짓양성률 12.3%는 작아 보입니다. 그러나 실제 양성 비율이 1%이면 10,000건 중 참양성 80건에 거짓양성이 1,221건이라는 뜻이고, 정밀도는 6.1%입니다.

# %% [markdown] tags=["en"]
# Let's try that on real scores. `np.tile` repeats an array, so that every digit that is not an 8 appears ten times. `np.concatenate` joins the 8s to them.

# %% [markdown] tags=["ko"]
# 실제 점수로도 확인해 봅시다. 배열을 되풀이해 이어 붙이는 `np.tile`로 다른 숫자의 이미지만 열 배로 늘리고, `np.concatenate`로 숫자 8 이미지와 합칩니다.

# %%
from course_lib import average_precision

for times in [1, 10]:
    s = np.concatenate([positives, np.tile(negatives, times)])
    y = np.array([1] * len(positives) + [0] * len(negatives) * times)
    areas = f"ROC AUC {roc_auc(y, s):.3f}, AP {average_precision(y, s):.3f}"
    print(f"prevalence {y.mean():.1%}, {areas}")

# %% [markdown] tags=["en", "same-slide"]
# With 8s at 1.1% instead of 9.7%, ROC AUC is still 0.957, and AP drops from 0.802 to 0.541.

# %% [markdown] tags=["ko", "same-slide"]
# 실제 양성 비율이 9.7%에서 1.1%로 줄어도 ROC AUC는 0.957 그대로이고, AP는 0.802에서 0.541로 떨어집니다.

# %% [markdown] tags=["en"]
# The two curves answer different questions.
#
# | | ROC curve | PR curve |
# |---|---|---|
# | It asks | How well are the classes separated? | How many of the alarms are real? |
# | Chance is | the diagonal, area 0.5 | flat, at the prevalence |
# | As positives get rare | it stays put | it sinks |
# | Use it to | compare across different prevalences | see what users will face at this one |
#
# So give the prevalence whenever you report precision, F1 or AP.

# %% [markdown] tags=["ko"]
# 어느 한쪽이 틀린 것이 아닙니다. 두 곡선은 서로 다른 질문에 답합니다.
#
# | | ROC 곡선 | PR 곡선 |
# |---|---|---|
# | 질문 | 두 클래스를 얼마나 잘 가르는가? | 양성 판정 중 실제 양성은 얼마인가? |
# | 무작위 수준 | 대각선, 면적 0.5 | 실제 양성 비율 높이의 수평선 |
# | 양성이 드물어지면 | 그대로 | 내려감 |
# | 쓰임새 | 실제 양성 비율이 다른 데이터끼리 비교 | 실제 양성 비율에서 체감할 성능 확인 |
#
# 그러므로 정밀도, F1, AP를 보고할 때는 실제 양성 비율도 함께 밝혀야 합니다.

# %% [markdown] tags=["en"]
# ## In scikit-learn
#
# Specificity has no function of its own: it is the recall of the negative class. `roc_curve` gives the points, and `roc_auc_score` the area.

# %% [markdown] tags=["ko"]
# ## scikit-learn에서는
#
# 특이도를 구하는 함수는 따로 없습니다. 음성 클래스의 재현율이 곧 특이도입니다. 곡선의 점은 `roc_curve`로, 면적은 `roc_auc_score`로 구합니다.

# %%
from sklearn.metrics import recall_score, roc_auc_score

y_pred = scores >= 0.5
print(f"specificity              {recall_score(y_true, y_pred, pos_label=0):.3f}")
print(f"ROC AUC                  {roc_auc_score(y_true, scores):.3f}")
print(f"ROC AUC from hard labels {roc_auc_score(y_true, y_pred):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# Specificity is 0.975, and the area is our 0.957.
#
# **Trap: hard labels in place of scores.** As with the PR curve, they give a single point, and an area of 0.818, with no warning.

# %% [markdown] tags=["ko", "same-slide"]
# 특이도는 0.975이고 면적은 앞에서 구한 0.957과 같습니다.
#
# **함정: 점수 대신 예측 레이블을 넣으면 안 됩니다.** 마지막 줄처럼 하면 임곗값 하나에서 나온 점만으로 면적을 구하므로 0.818이 나오는데, 경고조차 뜨지 않습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** A fraud model has a ROC AUC of 0.98. One payment in 10,000 is fraud. Which statement is sound?
#
# - [ ] About 98% of its alarms are real fraud
#   That would be precision. ROC AUC is the chance that a fraud outscores an honest payment, and takes no notice of how rare fraud is.
# - [ ] About 2% of honest payments set off an alarm
#   That would be a false positive rate, which needs a threshold. The area sums up all thresholds, and gives the rate at none of them.
# - [x] Most alarms may be false, since fraud is so rare
#   Even a false positive rate of 1% gives about 100 false alarms per fraud. Look at the PR curve at the real prevalence.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 어느 사기 탐지 모델의 ROC AUC가 0.98입니다. 결제 10,000건 중 1건이 사기입니다. 이 모델의 경보를 두고 옳게 말한 것은 무엇입니까?
#
# - [ ] 경보의 약 98%가 진짜 사기입니다.
#   그것은 정밀도입니다. ROC AUC는 사기 결제의 점수가 정상 결제보다 높을 확률이고, 사기가 얼마나 드문지는 반영하지 않습니다.
# - [ ] 정상 결제의 약 2%에서 경보가 울립니다.
#   그것은 거짓양성률이고, 임곗값을 정해야 나오는 값입니다. 면적은 모든 임곗값을 요약할 뿐 특정 임곗값의 성능을 알려 주지 않습니다.
# - [x] 사기가 드물기 때문에 경보 대부분이 거짓양성일 수도 있습니다.
#   거짓양성률이 1%만 되어도 사기 한 건에 거짓양성이 약 100건입니다. 실제 양성 비율에서 PR 곡선을 확인해야 합니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** A model's AP is 0.60 at one hospital, where 20% of patients have the disease, and 0.30 at another, where 2% do. Does it separate sick from healthy less well at the second?
#
# - [x] You can't tell from these numbers
#   AP falls with prevalence even when nothing else changes. Compare the ROC curves, or sensitivity and specificity.
# - [ ] Yes, only half as well
#   Chance is 0.20 at the first hospital and 0.02 at the second, so the two values are not on the same scale.
# - [ ] No, the same model always separates equally well
#   Patients can differ in kind as well as in number. In Wisconsin, one test's sensitivity halved between two groups.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 같은 모델의 AP가 유병률 20%인 병원에서는 0.60, 유병률 2%인 병원에서는 0.30입니다. 둘째 병원에서는 환자와 건강한 사람을 가르는 능력이 더 떨어지는 것일까요?
#
# - [x] 이 숫자만으로는 알 수 없습니다.
#   다른 조건이 같아도 유병률이 낮으면 AP는 내려갑니다. ROC 곡선이나 민감도와 특이도를 비교해야 합니다.
# - [ ] 그렇습니다. 절반으로 떨어집니다.
#   무작위 수준이 첫째 병원에서는 0.20, 둘째 병원에서는 0.02입니다. 기준이 다른 두 값을 그대로 비교할 수는 없습니다.
# - [ ] 아닙니다. 같은 모델이면 그 능력은 어디서나 같습니다.
#   병원마다 환자의 수뿐 아니라 유형도 다를 수 있습니다. 위스콘신 사례에서는 같은 검사의 민감도가 집단에 따라 절반으로 떨어졌습니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** A report says only "AUC = 0.51", on data where 2% of the items are positive. What can you conclude?
#
# - [ ] The model is no better than guessing.
#   True for the ROC area. But an average precision of 0.51 would be about 25 times chance.
# - [x] You can't tell until you know which area it is.
#   As a ROC area it is about chance. As average precision it is far above chance.
# - [ ] The model is far better than guessing, which gets 0.02.
#   True for average precision. But a bare "AUC" usually means ROC, where guessing gets 0.5.

# %% [markdown] tags=["ko", "quiz"]
# **3.** 양성이 2%인 데이터로 모델을 평가한 보고서에 "AUC = 0.51"이라고만 적혀 있습니다. 어떤 결론을 내릴 수 있습니까?
#
# - [ ] 무작위로 찍는 것보다 나을 것이 없는 모델입니다.
#   ROC 곡선의 면적이라면 그렇습니다. 하지만 평균 정밀도가 0.51이라면 무작위 수준의 약 25배입니다.
# - [x] 어느 곡선의 면적인지 모르면 알 수 없습니다.
#   ROC 곡선의 면적이라면 무작위 수준이고, 평균 정밀도라면 그보다 훨씬 높습니다.
# - [ ] 찍을 때의 0.02보다 훨씬 좋은 모델입니다.
#   평균 정밀도라면 그렇습니다. 하지만 그냥 "AUC"라고 하면 대개 ROC 곡선의 면적이고, 그때는 찍어도 0.5입니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - Sensitivity and specificity each use one row. Precision mixes the rows, so it depends on prevalence.
# - To find it, picture 10,000 people and count the true and the false positives.
# - As positives get rare, the ROC curve stays put and the PR curve sinks. Report the prevalence.
#
# Practise in [exercise 08](../exercises/08_prevalence.ipynb), then go on to [09 · Choosing a threshold](09_choosing_a_threshold.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 민감도와 특이도는 각각 한 행 안에서 구합니다. 정밀도는 두 행에 걸쳐 구하므로 유병률에 따라 달라집니다.
# - 정밀도가 궁금하면 10,000명을 떠올리고 참양성과 거짓양성을 세어 보십시오.
# - 양성이 드물어지면 ROC 곡선은 그대로이고 PR 곡선은 내려갑니다. 실제 양성 비율을 함께 보고하십시오.
#
# [연습 문제 08](../exercises/08_prevalence.ipynb)을 풀어 본 뒤 [09 · 임곗값 고르기](09_choosing_a_threshold.ipynb)로 넘어가십시오.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Trap: ROC AUC can be below 0.5
#
# 0.5 is what chance gets, but ROC AUC runs from 0 to 1. Turn the ranking upside down and see.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 함정: ROC AUC는 0.5보다 낮을 수도 있습니다
#
# 0.5는 무작위 수준일 뿐이고, ROC AUC의 범위는 0부터 1까지입니다. 순위를 거꾸로 뒤집어 봅시다.

# %%
print(f"{roc_auc(y_true, 1 - scores):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# Every pair that was won is now lost, which leaves 0.043. A model that has learned nothing gets about 0.5, so a value far below that suggests a bug. Check whether the labels are swapped, or whether you took the wrong class's probability.

# %% [markdown] tags=["ko", "same-slide"]
# 모든 쌍에서 점수의 순서가 뒤집혀 0.043이 됩니다. 아무것도 배우지 못한 모델도 0.5 근처는 나오므로, 그보다 한참 낮다면 실수를 의심해야 합니다. 레이블이 뒤바뀌지 않았는지, 반대쪽 클래스의 확률을 가져오지 않았는지부터 확인하십시오.
