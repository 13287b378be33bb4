# %% [markdown] tags=["en"]
# # 07 · Comparing classifiers
#
# You have two models and can ship only one. Three colleagues each compute a sensible number to settle it, and reach three different conclusions. Whom should you believe?
#
# By the end you will be able to:
#
# - see from two PR curves whether there is a clear winner;
# - compare models by F1, by the area under the curve, and by precision at K;
# - pick the metric that fits the job.

# %% [markdown] tags=["ko"]
# # 07 · 분류기 비교
#
# 모델은 둘인데 서비스에는 하나만 올릴 수 있습니다. 동료 세 사람이 저마다 타당한 지표를 계산해 왔는데 결론이 모두 다릅니다. 누구 말을 들어야 할까요?
#
# 이번 강의의 목표는 다음과 같습니다.
#
# - 두 PR 곡선을 보고 어느 한쪽이 분명히 나은지 판단합니다.
# - F1 점수, 곡선 아래 면적, 상위 K개 정밀도로 모델을 비교합니다.
# - 용도에 맞는 지표를 고릅니다.

# %% [markdown] tags=["en"]
# ## Two cases
#
# Three real models have scored the digits for "is it an 8?": logistic regression, naive Bayes, and a random forest that we weakened on purpose, with trees of depth 2. (A default forest would beat all three.)
#
# **Predict.** We draw the forest (A) against each of the others (B). In each plot, would you take A or B?

# %% [markdown] tags=["ko"]
# ## 두 곡선 겹쳐 보기
#
# 세 모델이 손글씨 이미지마다 숫자 8일 가능성을 점수로 매겼습니다. 로지스틱 회귀, 나이브 베이즈(naive Bayes), 그리고 트리 깊이를 2로 제한해 일부러 약하게 만든 랜덤 포레스트(random forest)입니다. (기본 설정의 랜덤 포레스트는 이 셋보다 낫습니다.)
#
# **예상해 봅시다.** 랜덤 포레스트(A)의 곡선을 나머지 두 모델(B)의 곡선과 각각 겹쳐 그립니다. 각 그림에서 A와 B 중 무엇을 고르겠습니까?

# %%
from course_lib.datasets import eights

is_eight, logistic = eights("logistic")
is_eight, forest = eights("forest")
is_eight, bayes = eights("bayes")
rivals = {"forest": forest, "bayes": bayes}

# %% tags=["slide"]
from course_lib.plots.reading_curves import plot_two_cases

plot_two_cases(is_eight, {"forest": forest, "logistic": logistic}, rivals);

# %% [markdown] tags=["en", "answer", "same-slide"]
# On the left, take B. At every recall it has at least A's precision: we say that B **dominates** A. On the right the curves cross, so it depends on the job.

# %% [markdown] tags=["ko", "answer", "same-slide"]
# 왼쪽에서는 B입니다. 어느 재현율에서나 B의 정밀도가 A 이상이며, 이럴 때 B가 A보다 **우월하다**(dominate)고 합니다. 오른쪽은 곡선이 교차하므로 용도에 따라 다릅니다.

# %% [markdown] tags=["en"]
# From here on we compare the pair on the right. If you know how much recall you need, take the curve that is higher there.
#
# **Predict.** One customer needs a recall of 0.25, and another 0.70. Which model would you give to each?

# %% [markdown] tags=["ko"]
# 이제부터 오른쪽의 두 모델을 비교하겠습니다. 필요한 재현율을 안다면 그 지점에서 더 높은 곡선을 고르면 됩니다.
#
# **예상해 봅시다.** 한 고객은 재현율 0.25면 충분하고, 다른 고객은 0.70이 필요합니다. 각각 어느 모델을 권하겠습니까?

# %% tags=["slide"]
from course_lib.explorers import explore_needed_recall

explore_needed_recall()

# %% [markdown] tags=["en", "answer"]
# At recall 0.25, naive Bayes makes 3 false positives and the forest 12. At 0.70, naive Bayes makes 109 and the forest 68. The lead changes between 0.40 and 0.45. From 0.90 on, both are poor.

# %% [markdown] tags=["ko", "answer"]
# 재현율 0.25에서 거짓양성은 나이브 베이즈가 3장, 랜덤 포레스트가 12장입니다. 0.70에서는 거꾸로 나이브 베이즈가 109장, 랜덤 포레스트가 68장입니다. 우열은 재현율 0.40과 0.45 사이에서 바뀌고, 0.90부터는 둘 다 정밀도가 낮습니다.

# %% [markdown] tags=["en"]
# ## First way: F1
#
# Often nobody can name the recall in advance, so we want one number for each model. F1 judges *one point* on the curve, so it needs a threshold.
#
# The usual 0.5 would be unfair: the forest's highest score is 0.28, so it would flag nothing. Instead, compute F1 at every threshold, and keep the highest. `pr_curve` gives the counts at all of them, as the arrays `tp` and `fp`.

# %% [markdown] tags=["ko"]
# ## 첫 번째 방법: F1 점수
#
# 필요한 재현율을 미리 알 수 없을 때는 모델의 성능을 숫자 하나로 요약해 비교합니다. F1 점수는 곡선 위의 한 점을 평가하므로 임곗값부터 정해야 합니다.
#
# 늘 쓰던 0.5로는 공평하지 않습니다. 랜덤 포레스트는 최고 점수가 0.28이어서 양성 판정이 하나도 나오지 않기 때문입니다. 대신 모든 임곗값에서 F1을 계산해 모델마다 가장 큰 값을 고릅시다. 임곗값별 개수는 `pr_curve`가 배열 `tp`와 `fp`에 담아 줍니다.

# %%
from course_lib import pr_curve

for name, scores in rivals.items():
    curve = pr_curve(is_eight, scores)
    fn = is_eight.sum() - curve.tp
    f1_scores = 2 * curve.tp / (2 * curve.tp + curve.fp + fn)
    print(f"{name}: {f1_scores.max():.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The forest scores higher, 0.68 to 0.63, though a gap this small could be luck. Both numbers are a little too high, because we picked each threshold on the data that we then measured.

# %% [markdown] tags=["ko", "same-slide"]
# 0.68 대 0.63으로 랜덤 포레스트가 높지만 이 정도 차이는 우연일 수 있습니다. 또 임곗값을 고를 때 쓴 데이터로 평가까지 했으므로 두 값 모두 조금 부풀려져 있습니다.

# %% [markdown] tags=["en"]
# ## Second way: the area under the curve
#
# If higher is better, why not measure how high the *whole* curve is? That is the **area under the curve**, or **AUC**, also written **PR-AUC** or **AUPRC**. It needs no threshold. A perfect ranking gets 1, and chance gets about the prevalence.
#
# Our curves are staircases, so the area is a sum of rectangles. Here are the ten emails.

# %% [markdown] tags=["ko"]
# ## 두 번째 방법: 곡선 아래 면적
#
# 곡선이 높을수록 좋다면 곡선 전체의 높이를 재면 되지 않을까요? 그것이 **곡선 아래 면적**(area under the curve, AUC)이며, PR-AUC나 AUPRC라고도 씁니다. 임곗값을 정할 필요가 없습니다. 순위 목록이 완벽하면 1이고, 무작위로 찍으면 실제 양성 비율 정도입니다.
#
# 곡선이 계단 모양이므로 면적은 직사각형들의 합입니다. 메일 열 통의 예로 봅시다.

# %% tags=["slide"]
from course_lib.datasets.rankings import ten_emails
from course_lib.plots.reading_curves import plot_rectangles

spam, spam_scores = ten_emails()
plot_rectangles(spam, spam_scores);

# %% [markdown] tags=["en", "same-slide"]
# Each of the four spam emails adds a rectangle 1/4 wide, as high as the precision when it is found. So the area is the average of four precisions: (1 + 2/3 + 3/4 + 4/7) / 4 = 0.747. Hence its name, **average precision** (AP).

# %% [markdown] tags=["ko", "same-slide"]
# 스팸 한 통마다 직사각형이 하나씩 생깁니다. 폭은 그때 늘어난 재현율인 1/4이고, 높이는 그 스팸을 찾았을 때의 정밀도입니다. 따라서 면적은 네 정밀도의 평균인 (1 + 2/3 + 3/4 + 4/7) / 4 = 0.747입니다. 그래서 이 면적을 **평균 정밀도**(average precision, AP)라고 부릅니다.

# %% [markdown] tags=["en"]
# Now our two models, with scikit-learn's function for it.

# %% [markdown] tags=["ko"]
# scikit-learn의 함수로 두 모델의 평균 정밀도를 구해 봅시다.

# %%
from sklearn.metrics import average_precision_score

for name, scores in rivals.items():
    print(f"{name}: {average_precision_score(is_eight, scores):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# 0.68 against 0.69 is too close to call. With only 174 positives, another sample of digits could easily reverse it.
#
# **Trap: which AUC?** Elsewhere, a bare "AUC" usually means the area under a different curve, the ROC curve of [lesson 08](08_prevalence.ipynb). Say "average precision" when you mean this one.

# %% [markdown] tags=["ko", "same-slide"]
# 0.68 대 0.69로는 우열을 가릴 수 없습니다. 양성이 174장뿐이어서, 다른 이미지로 평가하면 이 정도 차이는 쉽게 뒤집힙니다.
#
# **함정: 어느 곡선의 AUC일까요?** 논문이나 보고서에서 그냥 "AUC"라고 하면 대개 [08강](08_prevalence.ipynb)에서 배울 ROC 곡선의 면적입니다. PR 곡선의 면적은 '평균 정밀도'라고 분명히 적으십시오.

# %% [markdown] tags=["en"]
# ## Third way: precision at K
#
# A fraud team can check twenty cases a day. **Precision at K** (precision@K, P@K) is the share of positives among the K highest scores. The share of all positives found there is **recall@K**. Sort as in lesson 06, keep the first K labels, and take their mean.

# %% [markdown] tags=["ko"]
# ## 세 번째 방법: 상위 K개 정밀도
#
# 사기 결제 조사팀은 하루에 스무 건만 살펴볼 수 있습니다. **상위 K개 정밀도**(Precision@K, P@K)는 점수가 가장 높은 K개 중 양성의 비율입니다. 전체 양성 중 그 안에 든 비율은 Recall@K입니다. 06강에서처럼 점수순으로 정렬한 뒤, 맨 앞 K개의 실제 레이블로 평균을 내면 됩니다.

# %%
import numpy as np

for name, scores in rivals.items():
    order = np.argsort(-scores)
    top = is_eight[order[:20]]
    print(f"{name}: {top.mean():.2f} {top}")

# %% [markdown] tags=["en", "same-slide"]
# At K = 20 naive Bayes scores higher: its top 20 are all 8s, and the forest's hold three other digits. Three images could be luck too.
#
# **Predict.** Will naive Bayes still lead at K = 100?

# %% [markdown] tags=["ko", "same-slide"]
# K = 20에서는 나이브 베이즈가 높습니다. 상위 20장이 모두 숫자 8인데, 랜덤 포레스트는 다른 숫자가 세 장 섞였습니다. 세 장 차이도 우연일 수 있습니다.
#
# **예상해 봅시다.** K = 100에서도 나이브 베이즈가 앞설까요?

# %% tags=["slide"]
from course_lib.explorers import explore_top_k

explore_top_k()

# %% [markdown] tags=["en", "answer"]
# No. The forest pulls ahead at K = 92, and at 100 it leads by 0.81 to 0.77. So take K from how the list will be used, before you look at the results.

# %% [markdown] tags=["ko", "answer"]
# 아닙니다. K = 92부터 랜덤 포레스트가 앞서고, 100에서는 0.81 대 0.77입니다. 그러므로 K는 결과를 보기 전에 용도에 맞춰 정해야 합니다.

# %% [markdown] tags=["en"]
# ## So which is better?
#
# |Metric|Forest|Naive Bayes|Use it when|
# |---|---|---|---|
# |Best F1|0.68|0.63|you will use one threshold|
# |Average precision|0.68|0.69|the threshold is not known yet|
# |Precision at 20|0.85|1.00|only a short list gets looked at|
#
# One metric favours the forest, one sees a tie, and one favours naive Bayes. All three colleagues computed correctly. When curves cross, **first decide what the model is for, then choose the metric**.

# %% [markdown] tags=["ko"]
# ## 어느 모델을 골라야 할까요?
#
# | 지표 | 랜덤 포레스트 | 나이브 베이즈 | 이럴 때 씁니다 |
# |---|---|---|---|
# | 최고 F1 점수 | 0.68 | 0.63 | 임곗값 하나로 운영할 때 |
# | 평균 정밀도 | 0.68 | 0.69 | 임곗값이 아직 정해지지 않았을 때 |
# | 상위 20개 정밀도 | 0.85 | 1.00 | 상위 몇 개만 살펴볼 때 |
#
# F1으로는 랜덤 포레스트가, 상위 20개 정밀도로는 나이브 베이즈가 앞서고, 평균 정밀도로는 비슷합니다. 세 동료의 계산이 모두 맞았던 것입니다. 곡선이 교차할 때는 **용도에 맞는 지표부터 정해야 합니다.**

# %% [markdown] tags=["en"]
# ## In scikit-learn: how steady is the number?
#
# Our scores came from **k-fold cross-validation**. Split the images into five **folds**, and hold out each in turn while a model trains on the other four. So far we have pooled these **out-of-fold** scores. `cross_val_score` measures each fold separately. (`var_smoothing` keeps naive Bayes from over-trusting pixels that hardly vary.)

# %% [markdown] tags=["ko"]
# ## scikit-learn으로 교차 검증하기
#
# 지금까지 쓴 점수는 **5-겹 교차 검증**(k-fold cross-validation)으로 얻었습니다. 이미지를 다섯 **폴드**(fold)로 나누어 돌아가며 하나를 떼어 두고, 나머지로 훈련한 모델이 매긴 점수(out-of-fold score)를 모은 것입니다. `cross_val_score`는 폴드마다 따로 평가합니다. (`var_smoothing`은 나이브 베이즈가 거의 변하지 않는 픽셀을 과신하지 않게 합니다.)

# %% tags=["slide"]
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import GaussianNB

X = load_digits().data
models = {
    "forest": RandomForestClassifier(max_depth=2, random_state=0),
    "bayes": GaussianNB(var_smoothing=0.05),
}
for name, model in models.items():
    folds = cross_val_score(model, X, is_eight, cv=5, scoring="average_precision")
    print(folds.round(2), name)

# %% [markdown] tags=["en"]
# Both models range from about 0.5 to 0.9, and they rise and fall together: some folds are simply harder. (`cv=5` does not shuffle the images. Shuffled folds differ much less.)
#
# So compare the models fold by fold. Each clearly wins one, and three are about level. [Lesson 10](10_uncertainty.ipynb) tests all three gaps in our table, and cannot rule out luck for any.

# %% [markdown] tags=["ko"]
# 두 모델 모두 약 0.5부터 0.9까지 함께 오르내립니다. 유난히 어려운 폴드가 있기 때문입니다. (`cv=5`는 이미지를 섞지 않습니다. 섞으면 폴드 간 차이가 훨씬 줄어듭니다.)
#
# 그러므로 같은 폴드끼리 비교해야 합니다. 한 폴드씩 뚜렷이 이겼고 나머지 셋은 비슷합니다. [10강](10_uncertainty.ipynb)에서 따져 보면 앞의 표의 세 차이 모두 우연일 가능성을 배제할 수 없습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** On the same data, model X has average precision 0.72 and model Y has 0.65. You need a recall of 0.9. Which is more precise there?
#
# - [ ] X, because a larger area means a higher curve
#   Higher on average, not everywhere. Our two models had almost the same area, yet were far apart at recall 0.7.
# - [ ] Neither, because all curves meet at high recall
#   They share only their last point, where everything is flagged.
# - [x] You can't tell, because the curves may cross
#   Look at both at recall 0.9.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 같은 데이터에서 평균 정밀도가 모델 X는 0.72, 모델 Y는 0.65입니다. 필요한 재현율이 0.9라면 그 지점에서 어느 쪽의 정밀도가 더 높습니까?
#
# - [ ] 면적이 크면 곡선도 높으므로 X입니다.
#   평균적으로 높을 뿐 어디서나 높은 것은 아닙니다. 앞의 두 모델은 면적이 거의 같았는데도 재현율 0.7에서는 차이가 컸습니다.
# - [ ] 재현율이 높으면 곡선이 모두 만나므로 같습니다.
#   곡선들이 반드시 만나는 곳은 전부 양성으로 판정한 마지막 점뿐입니다.
# - [x] 곡선이 교차할 수 있으므로 알 수 없습니다.
#   재현율 0.9에서 두 곡선을 직접 보아야 합니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** A ranking of five items goes positive, negative, negative, positive, negative. What is its average precision?
#
# - [ ] 0.4
#   That is the precision with all five flagged. Average precision uses the precision at each positive.
# - [x] 0.75
#   The positives are found at precisions of 1/1 and 2/4, so there are two rectangles, each half the width.
# - [ ] About 0.55
#   That averages the precision at all five places. A negative adds no recall, so its rectangle has no width.
# - [ ] You can't tell without the scores
#   Only their order matters.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 항목 다섯 개의 순위가 양성, 음성, 음성, 양성, 음성 순입니다. 평균 정밀도는 얼마입니까?
#
# - [ ] 0.4
#   다섯 개를 모두 양성으로 판정했을 때의 정밀도입니다. 평균 정밀도는 양성을 찾은 자리의 정밀도만 평균한 값입니다.
# - [x] 0.75
#   양성을 찾았을 때의 정밀도가 1/1과 2/4입니다. 폭이 절반씩인 직사각형 두 개의 면적을 더하면 됩니다.
# - [ ] 약 0.55
#   다섯 자리의 정밀도를 모두 평균한 값입니다. 음성에서는 재현율이 늘지 않으므로 직사각형이 생기지 않습니다.
# - [ ] 점수를 모르면 알 수 없습니다.
#   점수의 순서만 알면 됩니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** A factory's inspectors can open 50 of the day's 10,000 boxes, and want as many of those as possible to be faulty. How should they compare two models?
#
# - [ ] By average precision, since it uses the whole curve
#   Most of that curve describes boxes that nobody will open.
# - [ ] By F1 at 0.5, since it balances both mistakes
#   That threshold might flag 5 boxes or 500. The limit here is a number of boxes.
# - [ ] By accuracy, since it counts all the boxes
#   If faults are rare, a model that flags nothing has excellent accuracy.
# - [x] By precision at K, since only the top is opened
#   With K = 50, it is exactly the share of opened boxes that turn out to be faulty.

# %% [markdown] tags=["ko", "quiz"]
# **3.** 어느 공장의 검사원들은 하루에 나오는 상자 10,000개 중 50개만 열어 볼 수 있고, 그 안에서 불량을 최대한 많이 찾고 싶습니다. 두 모델을 무엇으로 비교해야 할까요?
#
# - [ ] 곡선 전체를 반영하므로 평균 정밀도
#   곡선의 대부분은 아무도 열어 보지 않을 상자에 해당하는 구간입니다.
# - [ ] 두 실수를 모두 반영하므로 임곗값 0.5에서의 F1
#   그 임곗값으로는 상자가 5개 걸릴 수도, 500개 걸릴 수도 있습니다. 여기서 정해진 것은 상자의 개수입니다.
# - [ ] 모든 상자를 반영하므로 정확도
#   불량이 드물면 아무것도 골라내지 않는 모델도 정확도가 아주 높습니다.
# - [x] 맨 위만 열어 보므로 상위 K개 정밀도
#   K = 50이면 열어 본 상자 중 불량의 비율이 바로 이 값입니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - If one curve is on top everywhere, take that model. If the curves cross, the job decides.
# - F1 judges one point, the area judges the whole curve, and precision at K judges the top of the list. They can disagree.
# - Choose the metric before you see the results, and do not read much into a small gap.
#
# Practise in [exercise 07](../exercises/07_comparing_classifiers.ipynb), where the traps below will help. That completes the core of the course, lessons 01–07. The optional lessons begin with [08 · Prevalence](08_prevalence.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 한 곡선이 모든 구간에서 위에 있으면 그 모델을 고릅니다. 곡선이 교차하면 용도에 따라 정합니다.
# - F1 점수는 한 점을, 면적은 곡선 전체를, 상위 K개 정밀도는 목록의 맨 위를 평가합니다. 셋의 결론은 서로 다를 수 있습니다.
# - 지표는 결과를 보기 전에 정하고, 작은 차이에는 의미를 두지 않습니다.
#
# [연습 문제 07](../exercises/07_comparing_classifiers.ipynb)을 풀어 보십시오. 아래 '더 알아보기'도 읽어 두면 좋습니다. 01–07강의 기본 과정은 여기까지입니다. 선택 과정은 [08 · 유병률](08_prevalence.ipynb)에서 시작합니다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Trap: joining the dots with straight lines
#
# Why steps? Straight lines look more natural, and the area under them is easy too: each piece is a trapezoid. Test that on a model that gives every item the same score, at 10% prevalence.
#
# It has one measured point: recall 1, precision 0.10. scikit-learn's `auc` draws a straight line to it from the conventional start, recall 0 and precision 1.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 함정: 점을 직선으로 이으면 면적이 부풀려집니다
#
# 왜 하필 계단일까요? 직선으로 잇는 편이 자연스러워 보이고, 조각마다 사다리꼴이니 면적도 쉽게 구할 수 있는데 말입니다. 모든 항목에 똑같은 점수를 주는 모델을 실제 양성 비율이 10%인 데이터에서 시험해 봅시다.
#
# 측정된 점은 재현율 1, 정밀도 0.10 하나뿐입니다. scikit-learn의 `auc`는 관례상의 시작점인 재현율 0, 정밀도 1에서 이 점까지 직선을 긋습니다.

# %% tags=["slide"]
from sklearn.metrics import auc, precision_recall_curve

one_in_ten = [1] * 10 + [0] * 90
constant = [0.5] * 100

precision, recall, thresholds = precision_recall_curve(one_in_ten, constant)
print(f"trapezoid         {auc(recall, precision):.2f}")
print(f"average precision {average_precision_score(one_in_ten, constant):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The trapezoid awards 0.55 to a model that knows nothing. Average precision gives it 0.10, which is chance, as it should.

# %% [markdown] tags=["ko", "same-slide"]
# 아무것도 구별하지 못하는 모델인데 사다리꼴 면적은 0.55나 됩니다. 평균 정밀도는 무작위 수준인 0.10으로 제대로 나옵니다.

# %% [markdown] tags=["en"]
# Davis and Goadrich (2006) give a starker example: 433 positives and 56,164 negatives, with 9 positives ranked first and the rest tied. Between two points, TP and FP grow along straight lines, but their ratio does not. `course_lib`'s `pr_auc` interpolates TP and FP.

# %% [markdown] tags=["ko"]
# Davis와 Goadrich(2006)의 예는 더 극적입니다. 양성 433개와 음성 56,164개 중 양성 9개만 맨 위에 있고 나머지는 동점입니다. 두 점 사이에서 TP와 FP는 직선으로 늘지만 그 비율은 그렇지 않습니다. `course_lib`의 `pr_auc`는 TP와 FP를 보간합니다.

# %% tags=["slide"]
from course_lib.plots.reading_curves import plot_three_areas

rare = [1] * 433 + [0] * 56_164
nine_first = [1] * 9 + [0] * (len(rare) - 9)
plot_three_areas(rare, nine_first);

# %% [markdown] tags=["en", "same-slide"]
# Straight lines give an area of 0.514. Interpolating TP and FP gives 0.030, and average precision 0.028. Use either of those two.

# %% [markdown] tags=["ko", "same-slide"]
# 직선으로 이은 면적은 0.514이지만 TP와 FP를 보간하면 0.030, 계단식 면적(평균 정밀도)은 0.028입니다. 뒤의 두 방법 중 하나를 쓰십시오.

# %% [markdown] tags=["en"]
# ### Trap: ties at the cut
#
# Below, K = 2, and three items tie for second place. One of the three is positive. Sorting would pick one of them arbitrarily, giving 1 or 0.5 by luck.

# %% [markdown] tags=["ko"]
# ### 함정: K번째 자리에 동점이 있을 때
#
# 아래에서는 K = 2인데 공동 2위가 셋이고, 그중 하나만 양성입니다. 그냥 정렬하면 셋 중 아무것이나 뽑혀서 결과가 1이 되기도 하고 0.5가 되기도 합니다.

# %%
from course_lib import precision_at_k

print(f"{precision_at_k([1, 1, 0, 0], [0.9, 0.6, 0.6, 0.6], k=2):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# `precision_at_k` lets the tied items share the place that is left. It counts as 1/3 of a positive, so we get (1 + 1/3) / 2 = 0.667: the average over all the ways to break the tie. scikit-learn has no such function: its `top_k_accuracy_score` is about ranking the *classes* for each item.

# %% [markdown] tags=["ko", "same-slide"]
# `precision_at_k`에서는 동점인 항목들이 남은 한 자리를 나눠 갖습니다. 그 자리를 양성 1/3개로 치므로 (1 + 1/3) / 2 = 0.667입니다. 셋을 번갈아 그 자리에 넣어 본 결과의 평균과 같습니다. scikit-learn에는 이 함수가 없습니다. 이름이 비슷한 `top_k_accuracy_score`는 항목마다 정답 클래스가 상위에 드는지를 보는 다른 지표입니다.

# %% [markdown] tags=["en"]
# ### Trap: precision at K has a ceiling
#
# What does a *perfect* model get? Use the true labels as the scores, which puts every 8 first.

# %% [markdown] tags=["ko"]
# ### 함정: 상위 K개 정밀도에는 상한이 있습니다
#
# 완벽한 모델이라면 늘 1이 나올까요? 실제 레이블을 그대로 점수로 쓰면 숫자 8이 모두 맨 앞에 옵니다.

# %%
for k in [100, 174, 500]:
    print(f"K = {k}: {precision_at_k(is_eight, is_eight, k):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# At K = 500, a perfect model scores 0.348. Only 174 images are 8s, and the other places must go to other digits. Precision at K can never exceed **min(1, positives / K)**, so compare it with that ceiling rather than with 1.

# %% [markdown] tags=["ko", "same-slide"]
# K = 500에서는 완벽한 모델도 0.348입니다. 숫자 8은 174장뿐이어서 나머지 자리는 다른 숫자로 채울 수밖에 없습니다. 상위 K개 정밀도는 **min(1, 양성 수 / K)** 값을 넘지 못하므로, 1이 아니라 이 상한과 견주어야 합니다.

# %% [markdown] tags=["en", "quiz"]
# **4.** Only 3 documents in a collection are relevant to a search. An engine ranks them first, second and third. What is its precision at 10?
#
# - [x] 0.3, and no engine could do any better
#   Three of the ten places hold a relevant document, and the ceiling is min(1, 3/10).
# - [ ] 1, with all three found
#   That is the recall in the top ten. Precision at K divides by K.
# - [ ] 0.3, and a better engine could beat it
#   The number is right, but no engine can beat it. There is nothing relevant left for the other seven places.

# %% [markdown] tags=["ko", "quiz"]
# **4.** 어떤 검색어와 관련 있는 문서가 전체에서 3건뿐인데, 검색 엔진이 이들을 1, 2, 3위에 올렸습니다. 상위 10개 정밀도는 얼마입니까?
#
# - [x] 0.3이며, 이보다 높을 수는 없습니다.
#   열 자리 중 세 자리가 관련 문서이고, 상한이 min(1, 3/10)입니다.
# - [ ] 1이며, 세 건을 모두 찾은 결과입니다.
#   그것은 상위 10개에서의 재현율입니다. 상위 K개 정밀도는 K로 나눕니다.
# - [ ] 0.3이며, 더 좋은 엔진이라면 훨씬 높일 수 있습니다.
#   값은 맞지만 어떤 엔진도 이보다 잘할 수 없습니다. 나머지 일곱 자리에 넣을 관련 문서가 없습니다.
