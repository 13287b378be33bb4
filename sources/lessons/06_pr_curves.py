# %% [markdown] tags=["en"]
# # 06 · Precision–recall curves
#
# A customer asks how good your spam filter is. "That depends on your threshold" is true, but not helpful. Can you show every threshold in one picture?
#
# By the end you will be able to:
#
# - build that picture by hand;
# - read it against a perfect model and against guessing;
# - go from raw data to that picture in scikit-learn.

# %% [markdown] tags=["ko"]
# # 06 · 정밀도-재현율 곡선
#
# 스팸 필터를 만들었더니 고객이 성능이 어느 정도냐고 묻습니다. "임곗값에 따라 다릅니다"는 맞는 말이지만 고객에게는 도움이 되지 않습니다. 모든 임곗값에서의 성능을 그림 한 장으로 보여 줄 수는 없을까요?
#
# 이번 강의의 목표는 다음과 같습니다.
#
# - 점수순 목록을 보고 그 그림을 손으로 그립니다.
# - 완벽한 모델과 무작위로 찍는 모델을 기준 삼아 그림을 읽습니다.
# - 데이터 준비부터 그래프까지 전 과정을 scikit-learn으로 해 봅니다.

# %% [markdown] tags=["en"]
# ## One point per threshold
#
# Here are the ten emails of lesson 05, sorted from the highest score down. Such a list is called a **ranking**.

# %% [markdown] tags=["ko"]
# ## 임곗값 하나에 점 하나
#
# 05강의 메일 열 통을 다시 가져옵니다. 점수가 높은 것부터 늘어놓은 이런 목록을 **순위 목록**(랭킹, ranking)이라고 합니다.

# %%
import numpy as np

from course_lib.datasets.rankings import ten_emails

y_true, scores = ten_emails()
print(y_true)
print(scores)

# %% [markdown] tags=["en", "same-slide"]
# Thresholds of 0.72 and 0.78 flag the same three emails. Something changes only when the threshold reaches a score, so we need only try the ten scores themselves.

# %% [markdown] tags=["ko", "same-slide"]
# 0.72로 자르든 0.78로 자르든 양성으로 판정되는 메일은 똑같이 세 통입니다. 임곗값이 어느 메일의 점수를 지날 때만 결과가 바뀌므로, 열 개의 점수만 임곗값으로 써 보면 됩니다.

# %% [markdown] tags=["en"]
# Start at the top, and lower the threshold one email at a time. Four emails are spam in all.
#
# |Score|Email|Spam so far|Precision|Recall|
# |---|---|---|---|---|
# |0.95|spam|1 of 1|1/1|1/4|
# |0.9|real mail|1 of 2|1/2|1/4|
# |0.8|spam|2 of 3|2/3|2/4|
#
# Work out the next row yourself: the email at 0.7 is spam.

# %% [markdown] tags=["ko"]
# 맨 위부터 임곗값을 메일 한 통씩 내려 봅시다. 스팸은 모두 네 통입니다.
#
# | 점수 | 메일 | 지금까지 찾은 스팸 | 정밀도 | 재현율 |
# |---|---|---|---|---|
# | 0.95 | 스팸 | 1통 중 1통 | 1/1 | 1/4 |
# | 0.9 | 정상 메일 | 2통 중 1통 | 1/2 | 1/4 |
# | 0.8 | 스팸 | 3통 중 2통 | 2/3 | 2/4 |
#
# 다음 줄은 직접 채워 보십시오. 0.7점짜리 메일은 스팸입니다.

# %% [markdown] tags=["en"]
# "Spam so far" is a running total, which numpy calls `cumsum`. That gives all ten rows at once.

# %% [markdown] tags=["ko"]
# '지금까지 찾은 스팸'의 수는 `y_true`를 앞에서부터 더한 누적합이므로 `np.cumsum`으로 구할 수 있습니다. 표의 10줄을 한꺼번에 계산해 봅시다.

# %%
tp = np.cumsum(y_true)
flagged = np.arange(1, 11)

print("TP       ", tp)
print("precision", (tp / flagged).round(2))
print("recall   ", tp / y_true.sum())

# %% [markdown] tags=["en", "same-slide"]
# Your row is the fourth: precision 0.75, recall 0.75. Each threshold gives a pair of numbers, which we can plot as a point.

# %% [markdown] tags=["ko", "same-slide"]
# 방금 채운 줄은 네 번째 값으로, 정밀도 0.75, 재현율 0.75입니다. 임곗값마다 숫자 한 쌍이 나왔으니 이제 점으로 찍을 수 있습니다.

# %% [markdown] tags=["en"]
# Put recall across and precision up: this is the **precision–recall curve**, or **PR curve**. The threshold is on neither axis; each threshold is one point. The line joins the points with steps. From recall 0, it runs across to the first point. To each later point it goes first up or down, then across.
#
# **Predict.** Where will the curve end, once all ten emails are flagged? Will precision reach 0? Then drag the black line down the list.

# %% [markdown] tags=["ko"]
# 가로축에 재현율, 세로축에 정밀도를 놓고 점을 이은 것이 **정밀도-재현율 곡선**(precision–recall curve), 줄여서 **PR 곡선**입니다. 임곗값은 어느 축에도 없고, 임곗값 하나가 점 하나입니다. 선은 재현율 0에서 첫 점까지 수평으로 간 뒤, 다음 점마다 먼저 위아래로, 이어서 오른쪽으로 가는 계단 모양입니다.
#
# **예상해 봅시다.** 열 통을 모두 양성으로 판정하면 곡선은 어디에서 끝날까요? 정밀도는 0까지 떨어질까요? 예상했으면 목록의 검은 선을 맨 아래까지 끌어 보십시오.

# %% tags=["slide"]
from course_lib.explorers import explore_ranking

explore_ranking()

# %% [markdown] tags=["en", "answer"]
# It ends at recall 1 and precision 4/10, the prevalence. Real mail moves the point straight down, since no new spam is found. Spam moves it right, and up unless precision is already 1. So each dip leaves a downward spike. The left end is the pessimist, and the right end the optimist.

# %% [markdown] tags=["ko", "answer"]
# 재현율 1, 정밀도 4/10에서 끝납니다. 이 정밀도가 곧 실제 양성 비율입니다. 정상 메일을 만나면 새로 찾은 스팸이 없으니 점이 곧장 내려갑니다. 스팸을 만나면 오른쪽으로 가고, 정밀도가 1보다 낮았다면 위로도 갑니다. 그래서 내려갔던 자리가 뾰족하게 남습니다. 곡선의 왼쪽 끝이 비관론자, 오른쪽 끝이 낙관론자에 해당합니다.

# %% [markdown] tags=["en"]
# ## Tied scores move together
#
# No threshold can separate two equal scores. So the curve has **one point per distinct score**, and `set` finds those. Below, `zip` pairs each rating with its label, and `enumerate` numbers the points.

# %% [markdown] tags=["ko"]
# ## 동점은 한꺼번에 판정됩니다
#
# 점수가 같은 두 항목은 어떤 임곗값으로도 가를 수 없습니다. 그래서 곡선의 점은 **서로 다른 점수마다 하나**이고, 이 점수들은 `set`으로 구합니다. `zip`은 점수와 레이블을 짝짓고 `enumerate`는 점에 번호를 붙입니다.

# %%
ratings, labels = [3, 5, 3, 1, 1], [0, 1, 1, 0, 1]
ranked = sorted(zip(ratings, labels), reverse=True)
print(ranked)

for point, threshold in enumerate(sorted(set(ratings), reverse=True), start=1):
    kept = [label for rating, label in ranked if rating >= threshold]
    print(f"{point}: precision {sum(kept)}/{len(kept)}, recall {sum(kept)}/{sum(labels)}")

# %% [markdown] tags=["en", "same-slide"]
# Five items give three points. Both items rated 3 come in at the second.

# %% [markdown] tags=["ko", "same-slide"]
# 항목은 다섯 개인데 점은 세 개입니다. 3점인 두 항목이 둘째 점에서 함께 들어옵니다.

# %% [markdown] tags=["en"]
# scikit-learn does the same, from the lowest threshold up.

# %% [markdown] tags=["ko"]
# scikit-learn은 같은 계산을 낮은 임곗값부터 합니다.

# %%
from sklearn.metrics import precision_recall_curve

precision, recall, thresholds = precision_recall_curve(labels, ratings)
print(thresholds, precision.round(2), recall.round(2))

# %% [markdown] tags=["en", "same-slide"]
# Three thresholds, but *four* points. The last, **precision 1 at recall 0, is a convention**, added for every model. With nothing flagged, precision is really 0/0. Never report it as a result.

# %% [markdown] tags=["ko", "same-slide"]
# 임곗값은 세 개인데 점은 네 개입니다. 마지막의 **정밀도 1, 재현율 0은 어느 모델에나 관례로 덧붙이는 점**입니다. 양성 판정이 없는 경우여서 정밀도는 사실 0/0이므로, 성능으로 보고하면 안 됩니다.

# %% [markdown] tags=["en"]
# ## The same recipe on real scores
#
# The 1,797 digits of lesson 05 do not arrive in order, so we sort them first. `np.argsort` gives the positions that would sort an array from low to high. The minus sign puts the highest scores first.

# %% [markdown] tags=["ko"]
# ## 실제 점수에 적용하기
#
# 05강의 손글씨 숫자 1,797장은 점수순이 아니므로 정렬부터 해야 합니다. `np.argsort`는 값이 작은 것부터 차례로 그 위치(인덱스)를 돌려줍니다. 점수에 마이너스를 붙여 넘기면 높은 점수가 먼저 옵니다.

# %%
from course_lib.datasets import eights

is_eight, eight_scores = eights()
order = np.argsort(-eight_scores)
tp = np.cumsum(is_eight[order])
for k in [50, 150, 500]:
    found = tp[k - 1]
    print(f"top {k}: precision {found / k:.2f}, recall {found / is_eight.sum():.2f}")

# %% [markdown] tags=["en", "same-slide"]
# Further down the ranking we have found more of the 8s, at a lower precision. Those are three of the curve's points. Here are all of them.

# %% [markdown] tags=["ko", "same-slide"]
# 순위를 따라 내려갈수록 숫자 8을 더 많이 찾아내지만 정밀도는 낮아집니다. 방금 구한 것은 곡선 위의 점 세 개입니다. 이제 모든 점을 그려 봅시다.

# %% tags=["slide"]
from course_lib.plots.reading_curves import plot_landmarks

plot_landmarks(is_eight, eight_scores);

# %% [markdown] tags=["en", "same-slide"]
# The **ideal** curve (blue) stays at 1 until it has found every 8. It drops only then, when nothing but other digits is left to flag. Our **realistic** one (orange) loses precision as recall grows. **Higher is better**: at the same recall, it means fewer false positives.

# %% [markdown] tags=["ko", "same-slide"]
# **이상적인** 곡선(파란색)은 숫자 8을 다 찾을 때까지 높이가 1입니다. 그 뒤에는 다른 숫자만 남아 곧장 떨어집니다. 주황색은 실제 모델의 **현실적인** 곡선으로, 재현율을 높일수록 정밀도가 대체로 떨어집니다. **곡선은 높을수록 좋습니다.** 같은 재현율에서 거짓양성이 더 적다는 뜻이기 때문입니다.

# %% [markdown] tags=["en"]
# The dotted line is **chance**, a model with random scores. A random handful of images, large or small, holds about the same share of 8s as the whole set. So **chance is flat at the prevalence**: here 0.10, not 0.5.

# %% [markdown] tags=["ko"]
# 점선은 점수를 아무렇게나 매겼을 때의 기준선인 **무작위 수준**(chance level)입니다. 이미지를 무작위로 고르면 몇 장을 고르든 숫자 8이 섞인 비율이 전체와 비슷합니다. 그래서 **무작위 수준은 높이가 실제 양성 비율과 같은 수평선**이고, 여기서는 0.5가 아니라 0.10입니다.

# %% [markdown] tags=["en"]
# To lift the curve, a model must score the two classes further apart. Below are 2,000 simulated items. *Separation* is the distance between the classes' average scores. These scores are not probabilities, and need not be: a curve uses only their order.
#
# **Predict.** Where will the curve lie at separation 0? At separation 2, will making positives rarer move it?

# %% [markdown] tags=["ko"]
# 곡선을 끌어올리려면 모델이 두 클래스의 점수를 더 멀리 떼어 놓아야 합니다. 아래는 시뮬레이션으로 만든 데이터 2,000개입니다. '분리 정도'(separation)는 두 클래스의 평균 점수 차이입니다. 곡선은 점수의 순서만 쓰므로, 이 점수처럼 확률이 아니어도 됩니다.
#
# **예상해 봅시다.** 분리 정도가 0이면 곡선은 어디에 놓일까요? 분리 정도는 2로 두고 실제 양성 비율만 낮추면 곡선이 움직일까요?

# %% tags=["slide"]
from course_lib.explorers import explore_separation

explore_separation()

# %% [markdown] tags=["en", "answer"]
# At 0 the curve lies along chance, and by 6 it is almost ideal. Rarer positives pull it down, since each positive has more negatives to outscore. So compare curves only on the same data.

# %% [markdown] tags=["ko", "answer"]
# 분리 정도가 0이면 곡선이 무작위 수준에 붙고, 6이면 이상적인 곡선과 거의 같아집니다. 양성이 드물어지면 상위권에 끼어드는 음성이 상대적으로 많아져 곡선이 내려갑니다. 그러므로 곡선은 같은 데이터에서 그린 것끼리만 비교해야 합니다.

# %% [markdown] tags=["en"]
# ## The whole job in scikit-learn
#
# The next four cells need nothing from this course. Paste them into your own project, with your own `X` (one row for each item) and `y` (1 for positive, 0 for negative).
#
# **1. Split.** Hold out a test set before anything is learned; `test_size` is its share. (To use only the first two columns, take `X[:, :2]`.)

# %% [markdown] tags=["ko"]
# ## scikit-learn으로 처음부터 끝까지
#
# 다음 네 셀은 `course_lib` 없이 돌아갑니다. `X`(한 행에 샘플 하나)와 `y`(양성은 1, 음성은 0)만 바꾸면 자신의 프로젝트에 그대로 쓸 수 있습니다.
#
# **1. 데이터를 나눕니다.** 훈련에 앞서 테스트 데이터부터 `test_size`의 비율만큼 떼어 둡니다. (처음 두 열만 쓰려면 `X[:, :2]`라고 합니다.)

# %%
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

digits = load_digits()
X, y = digits.data, (digits.target == 8).astype(int)

X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=0
)

# %% [markdown] tags=["en"]
# **2. Fit** a model and a dummy baseline, on the training set only. The scaler is part of the pipeline, so it too is fitted only there, and nothing leaks from the test set. This dummy always predicts the commonest class.

# %% [markdown] tags=["ko"]
# **2. 모델과 기준 모델을 훈련합니다.** 이때는 훈련 데이터만 씁니다. 파이프라인으로 묶어 두면 표준화 단계에도 테스트 데이터가 섞이지 않습니다. 이 기준 모델은 언제나 가장 흔한 클래스로 답합니다.

# %%
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

model = make_pipeline(StandardScaler(), LogisticRegression())
model.fit(X_train, y_train)
dummy = DummyClassifier(strategy="most_frequent")
dummy.fit(X_train, y_train);

# %% [markdown] tags=["en"]
# **3. Score** the test set, and apply a threshold. Say that misses worry us, so we decided on 0.2.

# %% [markdown] tags=["ko"]
# **3. 테스트 데이터에 점수를 매기고 임곗값을 적용합니다.** 숫자 8을 놓치는 것이 더 걱정이어서 임곗값을 미리 0.2로 정해 두었다고 합시다.

# %%
from sklearn.metrics import accuracy_score, precision_score, recall_score

test_scores = model.predict_proba(X_test)[:, 1]

threshold = 0.2
predictions = test_scores >= threshold
test_precision = precision_score(y_test, predictions)
test_recall = recall_score(y_test, predictions)
print(f"precision {test_precision:.2f}, recall {test_recall:.2f}")
print(f"accuracy {accuracy_score(y_test, predictions):.2f}")
print(f"dummy    {accuracy_score(y_test, dummy.predict(X_test)):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# We find 80% of the 8s, and 76% of our flags are right. The dummy finds none, with an accuracy of 0.90. Picking the threshold that looks best on the test set would overrate the model; [lesson 09](09_choosing_a_threshold.ipynb) shows how to choose one.

# %% [markdown] tags=["ko", "same-slide"]
# 숫자 8 이미지의 80%를 찾았고, 양성 판정의 76%가 맞았습니다. 기준 모델(dummy)은 하나도 못 찾는데도 정확도가 0.90입니다. 테스트 결과를 보고 가장 좋은 임곗값을 고르면 성능이 부풀려집니다. 제대로 고르는 방법은 [09강](09_choosing_a_threshold.ipynb)에서 배웁니다.

# %% [markdown] tags=["en"]
# **4. Plot.** In matplotlib, `drawstyle` joins the points with steps, `axhline` draws a horizontal line for chance, and `"o"` draws our threshold as a dot.

# %% [markdown] tags=["ko"]
# **4. 곡선을 그립니다.** matplotlib의 `drawstyle`은 점을 계단 모양으로 잇고, `axhline`은 무작위 수준의 수평선을, `"o"`는 우리가 정한 임곗값의 점을 그립니다.

# %% tags=["slide"]
import matplotlib.pyplot as plt
from sklearn.metrics import precision_recall_curve

fig, ax = plt.subplots(figsize=(6, 2.8))
precision, recall, thresholds = precision_recall_curve(y_test, test_scores)
ax.plot(recall, precision, drawstyle="steps-post", label="model")
ax.axhline(y_test.mean(), linestyle=":", color="gray", label="chance")
ax.plot(test_recall, test_precision, "o", label=f"threshold {threshold}")
ax.set(xlabel="Recall", ylabel="Precision", ylim=(0, 1.05))
ax.legend()
plt.show()

# %% [markdown] tags=["en"]
# The model finds about two thirds of the 8s with no false alarm, and then precision falls. The orange curve above fell sooner, because its test images were not shuffled (see lesson 05).

# %% [markdown] tags=["ko"]
# 범례의 model은 우리 모델, chance는 무작위 수준입니다. 실제 양성의 3분의 2쯤을 거짓양성 없이 찾은 뒤 정밀도가 떨어집니다. 앞의 주황색 곡선이 더 일찍 떨어진 것은 이미지를 섞지 않고 나누었기 때문입니다(05강).

# %% [markdown] tags=["en"]
# ## Trap: predictions in place of scores
#
# For a quick look, scikit-learn's `PrecisionRecallDisplay` draws a curve in one call. Let's use it twice: with the scores, and by mistake with the model's 0s and 1s, its *hard labels*.

# %% [markdown] tags=["ko"]
# ## 함정: 점수 대신 예측 레이블을 넣었을 때
#
# 간단히 확인만 할 때는 scikit-learn의 `PrecisionRecallDisplay`로 곡선을 한 번에 그릴 수 있습니다. 두 개를 그려 봅시다. 하나에는 점수를 넣고, 다른 하나에는 일부러 0과 1뿐인 예측 레이블(hard label)을 넣습니다.

# %% tags=["slide"]
from sklearn.metrics import PrecisionRecallDisplay

hard_labels = model.predict(X_test)
fig, (left, right) = plt.subplots(1, 2, figsize=(8, 3.2))
PrecisionRecallDisplay.from_predictions(y_test, test_scores, name="scores", ax=left)
PrecisionRecallDisplay.from_predictions(y_test, hard_labels, name="0/1", ax=right)
plt.show()

# %% [markdown] tags=["en", "same-slide"]
# There is no error, but the hard labels (right) have lost the ranking, and show only one threshold. If your curve is a single step, check that you used `predict_proba`. (The legend's AP is lesson 07's subject.)

# %% [markdown] tags=["ko", "same-slide"]
# 오류는 나지 않지만, 예측 레이블(오른쪽)에는 순위 정보가 없어서 임곗값 하나의 결과만 남습니다. 곡선이 계단 한 칸뿐이라면 `predict_proba` 대신 `predict`를 쓰지 않았는지 확인하십시오. 범례의 AP는 07강에서 배웁니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** You step down a ranking, and the next item is a negative. Where does the point go?
#
# - [x] Straight down, since TP is unchanged
#   Recall stays. One more item is flagged, so precision falls (unless it is already 0).
# - [ ] Down and to the left
#   Recall would fall only if you lost a true positive. Flagging more never does that.
# - [ ] Down and to the right
#   Only a newly found positive raises recall.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 순위를 따라 내려가는데 다음 항목이 음성입니다. 점은 어디로 움직입니까?
#
# - [x] TP가 그대로이므로 곧장 아래
#   재현율은 그대로이고, 양성 판정만 하나 늘어 정밀도는 (이미 0이 아니라면) 떨어집니다.
# - [ ] 왼쪽 아래
#   재현율은 참양성이 줄어야 떨어지는데, 양성 판정을 늘려서 그렇게 되지는 않습니다.
# - [ ] 오른쪽 아래
#   재현율은 실제 양성을 새로 찾아야 오릅니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** One item in 100 is positive. A model's curve stays near precision 0.3 over most recalls. How does it compare with guessing?
#
# - [x] Far better, because guessing gives 0.01
#   Chance is flat at the prevalence. Whether 0.3 is good enough depends on the job, but the model has learned a lot.
# - [ ] Worse, because guessing gives 0.5
#   A coin flags half the items, but only 1 in 100 of those is positive. Its precision is 0.01.
# - [ ] The same, because a flat curve means guessing
#   The height matters, not the flatness. The ideal curve is flat too.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 100개 중 1개가 양성인 데이터에서, 어떤 모델의 곡선이 대부분의 재현율 구간에서 정밀도 0.3 근처에 머뭅니다. 무작위로 찍는 것과 비교하면 어떻습니까?
#
# - [x] 찍으면 0.01이므로 훨씬 낫습니다.
#   무작위 수준은 실제 양성 비율입니다. 0.3으로 충분한지는 용도에 달렸지만, 모델이 꽤 잘 학습된 것은 분명합니다.
# - [ ] 찍어도 0.5는 나오므로 더 나쁩니다.
#   동전을 던지면 절반을 양성으로 판정하지만, 그중 실제 양성은 100개에 1개꼴입니다. 정밀도는 0.01입니다.
# - [ ] 곡선이 평평하므로 찍는 것과 같습니다.
#   중요한 것은 평평한지가 아니라 높이입니다. 이상적인 곡선도 평평합니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** You divide every score by 10. What happens to the PR curve?
#
# - [ ] It sinks, because the model is now less confident.
#   The curve never looks at how large a score is, only at which items come before which.
# - [x] It stays put, because the ranking is the same.
#   Only the threshold behind each point is a tenth of what it was.
# - [ ] You can't tell, because it depends on the threshold.
#   The curve tries every score as a threshold.

# %% [markdown] tags=["ko", "quiz"]
# **3.** 모든 점수를 10으로 나누면 PR 곡선은 어떻게 됩니까?
#
# - [ ] 모델의 확신이 약해졌으므로 내려갑니다.
#   곡선은 점수의 크기와 상관없이 순서만으로 정해집니다.
# - [x] 순위가 같으므로 조금도 달라지지 않습니다.
#   각 점에 해당하는 임곗값만 10분의 1이 됩니다.
# - [ ] 임곗값에 따라 다르므로 알 수 없습니다.
#   곡선은 모든 점수를 한 번씩 임곗값으로 삼아 그립니다.

# %% [markdown] tags=["en", "quiz"]
# **4.** A model gives each of 500 films a whole score from 1 to 5, and uses all five. How many measured points does its PR curve have?
#
# - [ ] 500
#   That would split films with equal scores, which no threshold can do.
# - [ ] 6
#   scikit-learn returns six, but the sixth is added by convention.
# - [ ] You can't tell without the labels
#   The labels decide where the points lie, not how many there are.
# - [x] 5
#   Tied films are flagged together, so each distinct score gives one point.

# %% [markdown] tags=["ko", "quiz"]
# **4.** 어떤 모델이 영화 500편에 1부터 5까지의 정수 점수를 매겼고, 다섯 점수가 모두 쓰였습니다. PR 곡선에서 실제로 측정된 점은 몇 개입니까?
#
# - [ ] 500개
#   동점인 영화를 가르는 임곗값은 없습니다.
# - [ ] 6개
#   scikit-learn은 여섯 개를 돌려주지만 여섯 번째는 관례로 덧붙인 점입니다.
# - [ ] 레이블 없이는 알 수 없습니다.
#   레이블은 점의 위치를 정할 뿐 개수와는 상관이 없습니다.
# - [x] 5개
#   동점인 영화는 함께 판정되므로 서로 다른 점수마다 점이 하나입니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - Walk down the ranking: each distinct score is a threshold, and each threshold gives one point of the PR curve.
# - Higher is better. The ideal is flat at 1, and chance is flat at the prevalence.
# - The job: split, fit a model and a baseline, score the test set, and plot from the scores.
#
# In [exercise 06](../exercises/06_pr_curves.ipynb) you do the whole job yourself. Next, two curves on one plot: [07 · Comparing classifiers](07_comparing_classifiers.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 순위를 따라 내려가면 서로 다른 점수 하나하나가 임곗값이 되고, 임곗값마다 PR 곡선의 점이 하나 나옵니다.
# - 곡선은 높을수록 좋습니다. 이상적인 곡선은 높이 1에서, 무작위 수준은 실제 양성 비율 높이에서 평평합니다.
# - 데이터를 나누고, 모델과 기준 모델을 훈련하고, 테스트 데이터의 점수로 곡선을 그립니다.
#
# [연습 문제 06](../exercises/06_pr_curves.ipynb)에서는 이 과정을 혼자 힘으로 해 봅니다. 다음 강의 [07 · 분류기 비교](07_comparing_classifiers.ipynb)에서는 곡선 두 개를 겹쳐 놓습니다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Trap: real curves are jagged
#
# Textbooks sketch a smooth slope, so a curve that goes *up* looks like a bug. But after the first mistake, every positive that is found raises precision. Don't read much into any single rise.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 함정: 실제 곡선은 톱니 모양입니다
#
# 교과서의 매끄러운 곡선만 보다가 도중에 올라가는 곡선을 보면 버그인가 싶습니다. 그러나 거짓양성이 처음 나온 뒤로는 양성을 찾을 때마다 정밀도가 오릅니다. 톱니 하나하나에 의미를 둘 필요는 없습니다.

# %% [markdown] tags=["en"]
# ### Ties in a real model
#
# Ties are common. The nearest-neighbours model of lesson 05 has only a few different scores, and hard labels are the extreme case, with just two.

# %% [markdown] tags=["ko"]
# ### 실제 모델의 동점
#
# 동점은 흔합니다. 05강의 최근접 이웃 모델은 점수가 몇 가지밖에 없습니다. 예측 레이블은 점수가 두 가지뿐인 극단적인 경우입니다.

# %% tags=["slide"]
from course_lib.plots.reading_curves import plot_measured_points

is_eight, votes = eights("neighbours")
plot_measured_points(is_eight, votes, votes >= 0.5);

# %% [markdown] tags=["en", "same-slide"]
# From 0 to 15 neighbours can vote "8", so ties leave just 16 points. Hard labels give two: your threshold, drawn here, and flagging everything.

# %% [markdown] tags=["ko", "same-slide"]
# 이웃 15장 중 숫자 8은 0장부터 15장까지 나올 수 있으므로 점도 16개뿐입니다. 예측 레이블로는 두 점만 나옵니다. 그림에 찍힌 우리 임곗값의 점과, 전부 양성으로 판정한 점입니다.

# %% [markdown] tags=["en"]
# ### When a random split is not enough
#
# Suppose that you have several scans of each patient. A random split puts the same patient on both sides, so the test is easier than new patients will be. That may be why shuffling flatters our model: 13 people wrote all these digits.
#
# Keep each group on one side, with `GroupShuffleSplit` or `GroupKFold`. If items arrive over time, train on the earlier ones and test on the later. [Lesson 14](14_groups.ipynb) does both.

# %% [markdown] tags=["ko"]
# ### 무작위로 나누면 안 되는 경우
#
# 환자마다 영상이 여러 장 있다고 합시다. 무작위로 나누면 같은 환자가 양쪽에 들어가, 테스트가 새 환자를 볼 때보다 쉬워집니다. 손글씨도 13명이 쓴 것이어서, 섞어 나눌 때 성능이 높았던 것은 이 때문일 수 있습니다.
#
# 이럴 때는 `GroupShuffleSplit`이나 `GroupKFold`를 써서 그룹 단위로 나누십시오. 시간 순서가 있다면 앞부분으로 훈련하고 뒷부분으로 평가합니다. [14강](14_groups.ipynb)에서 둘 다 해 봅니다.
