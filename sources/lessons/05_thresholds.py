# %% [markdown] tags=["en"]
# # 05 · Thresholds
#
# Two teams test the same classifier on the same images. One reports that it finds 99% of what it is looking for. The other reports that it finds 6%. Neither has made a mistake. How can that be?
#
# By the end you will be able to:
#
# - turn a classifier's scores into predictions;
# - explain the trade-off between precision and recall;
# - set your own model's threshold in scikit-learn.

# %% [markdown] tags=["ko"]
# # 05 · 임곗값
#
# 두 팀이 같은 분류기를 같은 이미지로 평가했습니다. 한 팀은 찾아야 할 것의 99%를 찾았다고 하고, 다른 팀은 6%밖에 못 찾았다고 합니다. 그런데 어느 팀도 틀리지 않았습니다. 어떻게 된 일일까요?
#
# 이번 강의의 목표는 다음과 같습니다.
#
# - 분류기가 낸 점수를 예측으로 바꿉니다.
# - 정밀도와 재현율의 트레이드오프를 설명합니다.
# - scikit-learn에서 내 모델의 임곗값을 바꿔 봅니다.

# %% [markdown] tags=["en"]
# ## Before yes or no, there is a score
#
# Many classifiers first give each item a **score**: the higher, the more likely it is positive. Often the score estimates $P(y = 1 \mid x)$, the probability of a positive, given the item $x$.
#
# An email cannot go 60% into the spam folder, so somebody has to draw a line: the **decision threshold**, or **cut-off**. We flag every score at or above it. Here are a spam filter's scores for ten made-up emails.

# %% [markdown] tags=["ko"]
# ## 점수와 임곗값
#
# 많은 분류기는 판정에 앞서 항목마다 **점수**(score)를 매깁니다. 점수가 높을수록 양성일 가능성이 큽니다. 흔히 $P(y = 1 \mid x)$, 곧 입력 $x$가 주어졌을 때 양성일 조건부확률의 추정값을 점수로 씁니다.
#
# 메일을 60%만 스팸함에 넣을 수는 없으니 어딘가에 선을 그어야 합니다. 이 선이 **임곗값**(decision threshold, cut-off)이며 '임계값'으로도 적습니다. 점수가 임곗값 이상이면 양성으로 판정합니다. 다음은 스팸 필터가 가상의 메일 열 통에 매긴 점수입니다.

# %% tags=["slide"]
from course_lib.datasets.rankings import ten_emails
from course_lib.plots.thresholds import plot_scores

y_true, scores = ten_emails()
plot_scores(y_true, scores, threshold=0.5);

# %% [markdown] tags=["en", "same-slide"]
# Each mark is an email, with spam in the top row. The six on the line or to its right are flagged. They include three of the four spam emails: precision 3/6, recall 3/4.

# %% [markdown] tags=["ko", "same-slide"]
# 점 하나가 메일 한 통이고 윗줄이 스팸입니다. 선에 걸렸거나 그 오른쪽에 있는 여섯 통이 양성 판정을 받습니다. 스팸 네 통 중 세 통이 여기에 들었으므로 정밀도는 3/6, 재현율은 3/4입니다.

# %% [markdown] tags=["en"]
# Run that cell again with a threshold of 0.35, then 0.93. The first catches all the spam; the second raises no false alarm.
#
# **Precision and recall describe a model together with a threshold.** That combination is called an **operating point**. In code, the rule is one comparison, whose `True` and `False` count as 1 and 0.

# %% [markdown] tags=["ko"]
# 임곗값을 0.35로, 이어서 0.93으로 바꾸어 다시 실행해 보십시오. 앞의 것은 스팸을 모두 잡고, 뒤의 것은 거짓양성이 없습니다.
#
# **같은 모델이라도 임곗값에 따라 정밀도와 재현율이 달라집니다.** 모델과 임곗값의 조합을 **동작점**(operating point)이라고 합니다. 코드로는 비교 한 번이면 되고, `True`와 `False`는 1과 0처럼 쓸 수 있습니다.

# %%
print(scores)
print(scores >= 0.5)

# %% [markdown] tags=["en"]
# ## The optimist and the pessimist
#
# Back to the handwritten digits, and "is it an 8?". `eights()` gives the labels of all 1,797 images, 174 of them 8s, and a score for each. We cut the images, unshuffled, into five blocks. Each block was scored by a logistic regression trained on the other four.
#
# Three people use these scores. One keeps the threshold at 0.5. The **pessimist** says "8" only when almost certain, at 0.999. The **optimist** says "8" at the faintest hope, at 0.001.

# %% [markdown] tags=["ko"]
# ## 낙관론자와 비관론자
#
# 손글씨에서 숫자 8을 찾는 문제로 돌아갑시다. `eights()`는 이미지 1,797장(숫자 8은 174장)의 레이블과 점수를 돌려줍니다. 이미지를 섞지 않고 다섯 묶음으로 나눈 뒤, 묶음마다 나머지 넷으로 훈련한 로지스틱 회귀가 점수를 매겼습니다.
#
# 같은 점수를 세 사람이 씁니다. 한 사람은 임곗값을 0.5로 둡니다. **비관론자**는 거의 확실할 때만 '8'이라고 하려고 0.999로 올리고, **낙관론자**는 가능성이 조금만 보여도 '8'이라고 하려고 0.001로 내립니다. 각각 비관적 모델(pessimistic model), 낙관적 모델(optimistic model)이라고도 합니다. 여기서 '낙관'은 양성이라고 쉽게 말한다는 뜻입니다.

# %% tags=["slide"]
from course_lib import confusion_matrix
from course_lib.datasets import eights


def report(y_true, scores, threshold):
    m = confusion_matrix(y_true, scores >= threshold)
    rates = f"precision {m.precision:.3f}, recall {m.recall:.3f}"
    print(f"threshold {threshold}: flagged {m.tp + m.fp}, {rates}")


is_eight, eight_scores = eights()
for threshold in [0.5, 0.999, 0.001]:
    report(is_eight, eight_scores, threshold)

# %% [markdown] tags=["en"]
# The pessimist flags only 10 images. All are 8s, but 164 other 8s are missed: **high precision, low recall**. The optimist flags 877, and four in five of them are not 8s: **high recall, low precision**. These are our two teams, with recalls of 6% and 99%.
#
# This is the **trade-off between precision and recall**. Moving the threshold to gain one usually loses some of the other.

# %% [markdown] tags=["ko"]
# 비관론자는 10장만 양성으로 판정(flagged)합니다. 10장은 모두 맞지만, 숫자 8 이미지 174장 중 164장을 놓칩니다. **정밀도는 높고 재현율은 낮습니다.** 낙관론자는 877장을 양성으로 판정하는데, 다섯 장 중 네 장은 다른 숫자입니다. **재현율은 높고 정밀도는 낮습니다.** 6%를 찾았다던 팀은 비관론자, 99%를 찾았다던 팀은 낙관론자였던 것입니다.
#
# 이처럼 임곗값을 옮겨 한쪽을 높이면 대개 다른 쪽이 낮아집니다. 이를 **정밀도와 재현율의 트레이드오프**(trade-off)라고 합니다.

# %% [markdown] tags=["en"]
# ## Move the threshold yourself
#
# With 1,797 images, dots would overlap. So the top left panel is a **histogram**: each bar counts the images with similar scores, 8s above the axis and other digits below. Its scales are stretched so that extreme scores and short bars show.
#
# Start there, and drag the line. The other panels follow: the matrix, the metrics, some misjudged images, and a curve that lesson 06 explains.
#
# **Predict.** Going from the optimist to the pessimist, which two cells of the matrix can only shrink? Which of those two people has the higher *accuracy*?

# %% [markdown] tags=["ko"]
# ## 임곗값을 직접 움직여 보기
#
# 1,797장을 점으로 찍으면 서로 겹칩니다. 그래서 왼쪽 위 그림은 점수가 비슷한 이미지의 수를 막대로 나타낸 **히스토그램**(histogram)입니다. 가로축 위는 숫자 8인 이미지, 아래는 나머지 이미지입니다. 양 끝의 점수와 낮은 막대도 보이도록 눈금을 조정했습니다.
#
# 먼저 여기서 선을 끌어 보십시오. 혼동 행렬, 지표, 틀린 이미지, 06강에서 배울 곡선 위의 점이 따라 바뀝니다.
#
# **예상해 봅시다.** 임곗값을 낙관론자의 값에서 비관론자의 값까지 올리는 동안 혼동 행렬에서 줄어들기만 하는 두 칸은 어디일까요? 정확도는 두 사람 중 누가 더 높을까요?

# %% tags=["slide"]
from course_lib import explore_threshold
from course_lib.datasets import digit_images

explore_threshold(is_eight, eight_scores, images=digit_images())

# %% [markdown] tags=["en", "answer"]
# TP and FP. When the threshold rises above an image's score, that image turns from TP into FN if it is an 8, and otherwise from FP into TN. You get fewer false positives and more false negatives.
#
# The pessimist's accuracy is higher, 0.91 against 0.61, although nearly every 8 is missed. F1 is low for both, and about 0.70 in the middle.

# %% [markdown] tags=["ko", "answer"]
# TP와 FP입니다. 임곗값이 어떤 이미지의 점수보다 높아지면, 그 이미지가 숫자 8일 때는 TP에서 FN으로, 아니면 FP에서 TN으로 옮겨 갑니다. 거짓양성이 줄어드는 대신 거짓음성이 늘어납니다.
#
# 정확도는 비관론자가 0.91, 낙관론자가 0.61입니다. 숫자 8을 거의 다 놓친 쪽이 오히려 높습니다. F1 점수는 두 사람 모두 낮고, 그 중간의 임곗값에서는 0.70 정도입니다.

# %% [markdown] tags=["en"]
# Where is the right balance? That depends on which mistake hurts more. A spam filter should lean towards the pessimist, because a lost job offer is worse than one more advert. A first screening for a disease should lean towards the optimist, because a second test can clear a false alarm.

# %% [markdown] tags=["ko"]
# 그렇다면 임곗값은 어디에 두어야 할까요? 어느 쪽 실수가 더 심각한지에 달려 있습니다. 스팸 필터는 비관론자에 가까워야 합니다. 광고 한 통을 더 받는 것보다 합격 통지 메일을 놓치는 것이 훨씬 큰일이기 때문입니다. 질병의 1차 선별 검사는 낙관론자에 가까워야 합니다. 거짓양성은 재검사로 걸러 낼 수 있기 때문입니다.

# %% [markdown] tags=["en"]
# ## Getting more of both
#
# Moving the threshold changes no score, so the two classes overlap as much as before. A different model can pull them apart. This one scores an image by the share of 8s among the 15 training images most like it, its *nearest neighbours*.

# %% [markdown] tags=["ko"]
# ## 둘 다 높이려면
#
# 임곗값을 옮겨도 점수는 그대로여서 두 클래스는 여전히 겹칩니다. 둘을 떼어 놓으려면 모델을 바꿔야 합니다. 이번 모델은 새 이미지와 가장 닮은 훈련 이미지, 즉 최근접 이웃(nearest neighbours)을 15장 찾아 그중 숫자 8의 비율을 점수로 냅니다.

# %%
is_eight, neighbour_scores = eights("neighbours")

report(is_eight, eight_scores, 0.5)
report(is_eight, neighbour_scores, 0.5)

# %% [markdown] tags=["en", "same-slide"]
# Precision rises from 0.742 to 0.917 *and* recall from 0.661 to 0.828. **A better model can improve both.** To see why, add a cell here with the toolbar's **+**, and run `explore_threshold(is_eight, neighbour_scores)`: the two histograms overlap less.

# %% [markdown] tags=["ko", "same-slide"]
# 정밀도는 0.742에서 0.917로, 재현율도 0.661에서 0.828로 올랐습니다. **모델을 개선하면 둘을 함께 높일 수 있습니다.** 도구 모음의 **+** 버튼으로 바로 아래에 새 셀을 만들고 `explore_threshold(is_eight, neighbour_scores)`를 실행해 보십시오. 두 클래스의 점수 분포가 덜 겹칩니다.

# %% [markdown] tags=["en"]
# ## Trap: "a higher threshold always means higher precision"
#
# Let's test that on the ten emails.

# %% [markdown] tags=["ko"]
# ## 함정: 임곗값을 올려도 정밀도가 떨어질 수 있습니다
#
# 임곗값을 올리면 정밀도는 반드시 오를까요? 메일 열 통으로 확인해 봅시다.

# %%
for threshold in [0.7, 0.8, 0.9]:
    report(y_true, scores, threshold)

# %% [markdown] tags=["en", "same-slide"]
# We raised the threshold twice, and precision *fell* twice: from 3/4 to 2/3 to 1/2. Each time the email that we dropped was spam, while the false positive at 0.9 stayed.
#
# Recall is TP over a fixed number of positives, and TP can only shrink. So **recall never rises with the threshold**. In precision, TP / (TP + FP), the top *and* the bottom shrink, and the fraction can go either way.

# %% [markdown] tags=["ko", "same-slide"]
# 임곗값을 두 번 올렸더니 정밀도가 3/4, 2/3, 1/2로 두 번 다 떨어졌습니다. 두 번 모두 양성 판정에서 스팸만 빠지고 0.9점짜리 정상 메일은 남았기 때문입니다.
#
# 임곗값을 올려도 재현율의 분모인 실제 양성의 수는 그대로이고, 분자인 TP는 늘지 않습니다. 그래서 **임곗값을 올릴 때 재현율이 오르는 일은 없습니다.** 정밀도 TP / (TP + FP)는 분자와 분모가 함께 줄어들므로 오를 수도, 내릴 수도 있습니다.

# %% [markdown] tags=["en"]
# ## In scikit-learn
#
# Here is the model that you trained in lessons 02 and 04.

# %% [markdown] tags=["ko"]
# ## scikit-learn에서 임곗값 바꾸기
#
# 02강과 04강에서 쓴 모델을 다시 훈련합니다.

# %%
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

digits = load_digits()
X, y = digits.data, (digits.target == 8).astype(int)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = make_pipeline(StandardScaler(), LogisticRegression())
model.fit(X_train, y_train);

# %% [markdown] tags=["en"]
# Its `predict` has the threshold 0.5 built in. For any other, ask for the scores. `predict_proba` gives one column for each class, and `[:, 1]` takes the column for class 1. Some models have `decision_function` instead, whose scores are not probabilities. Thresholds work on those too.

# %% [markdown] tags=["ko"]
# 이 모델의 `predict`는 임곗값이 0.5로 고정되어 있습니다. 다른 임곗값을 쓰려면 점수를 받아서 직접 비교합니다. `predict_proba`는 클래스마다 한 열씩 확률을 돌려주고, `[:, 1]`은 그중 클래스 1의 열을 꺼냅니다. `decision_function`만 있는 모델도 있습니다. 그 점수는 확률이 아니지만 임곗값은 똑같이 쓸 수 있습니다.

# %%
from sklearn.metrics import precision_score, recall_score

test_scores = model.predict_proba(X_test)[:, 1]
for threshold in [0.2, 0.5, 0.8]:
    predictions = test_scores >= threshold
    precision = precision_score(y_test, predictions)
    recall = recall_score(y_test, predictions)
    print(f"threshold {threshold}: precision {precision:.2f}, recall {recall:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# There is the trade-off again, with lesson 02's result in the middle. To try every threshold, run `explore_threshold(y_test, test_scores)` in a new cell.
#
# Why does 0.5 now give a precision of 0.89, when `eights()` gave 0.742? Mostly because this split shuffles the images. Images that lie together in the file seem to be alike, so shuffling makes the test easier. [Lesson 14](14_groups.ipynb) is about such groups.

# %% [markdown] tags=["ko", "same-slide"]
# 여기서도 트레이드오프가 보입니다. 가운데 줄은 02강에서 얻은 결과와 같습니다. 다른 임곗값도 보고 싶다면 바로 아래에 새 셀을 만들고 `explore_threshold(y_test, test_scores)`를 실행해 보십시오.
#
# 같은 임곗값 0.5인데 정밀도가 `eights()`에서는 0.742, 여기서는 0.89인 것은 주로 이미지를 섞어서 나누었기 때문입니다. 파일에서 가까이 있는 이미지끼리는 닮은 것으로 보여, 섞으면 테스트가 쉬워집니다. 이런 그룹은 [14강](14_groups.ipynb)에서 다룹니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** You raise a threshold from 0.5 to 0.8, with the same model and data. What is certain?
#
# - [ ] Precision does not fall.
#   It usually rises, but it falls if the dropped items were more often right than those kept. On the ten emails it went from 3/4 to 1/2.
# - [x] Recall does not rise.
#   TP can only shrink, and the number of actual positives is fixed.
# - [ ] Accuracy does not fall.
#   Dropping a false positive helps accuracy and dropping a true positive hurts it. Either can win.
# - [ ] F1 does not rise.
#   It rises if the dropped items are all false positives.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 모델과 데이터는 그대로 두고 임곗값을 0.5에서 0.8로 올렸습니다. 반드시 성립하는 것은 무엇입니까?
#
# - [ ] 정밀도는 떨어지지 않습니다.
#   대개는 오르지만, 빠진 항목의 정밀도가 남은 항목의 정밀도보다 높으면 떨어집니다. 메일 열 통에서는 3/4에서 1/2로 떨어졌습니다.
# - [x] 재현율은 오르지 않습니다.
#   TP는 줄기만 하고 실제 양성의 수는 그대로이기 때문입니다.
# - [ ] 정확도는 떨어지지 않습니다.
#   거짓양성이 빠지면 정확도가 오르고 참양성이 빠지면 내립니다. 어느 쪽이 더 많이 빠질지는 알 수 없습니다.
# - [ ] F1 점수는 오르지 않습니다.
#   양성 판정에서 거짓양성만 빠지면 F1 점수가 오릅니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** Of all card payments, 2% are fraud. An optimist lowers the threshold until every payment is flagged. What is the precision?
#
# - [ ] You can't tell without the scores
#   With everything flagged, the scores no longer matter.
# - [ ] 1
#   That is the recall: no fraud is missed. Precision asks how many of the flags are right.
# - [ ] Undefined
#   That happens at the other end, when nothing is flagged. Here the denominator is every payment.
# - [x] 0.02
#   The flagged payments are all the payments, and 2% of those are fraud. Precision equals the prevalence.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 카드 결제의 2%가 사기입니다. 낙관론자가 임곗값을 끝까지 내려 모든 결제를 양성으로 판정했습니다. 정밀도는 얼마입니까?
#
# - [ ] 점수를 모르면 알 수 없습니다.
#   모두 양성으로 판정하면 점수는 상관이 없습니다.
# - [ ] 1
#   그것은 재현율입니다. 놓친 사기가 없기 때문입니다. 정밀도는 양성 판정 중 맞은 비율입니다.
# - [ ] 정의되지 않습니다.
#   임곗값을 끝까지 올려 양성 판정이 하나도 없을 때의 이야기입니다. 여기서는 전체 결제가 분모입니다.
# - [x] 0.02
#   모든 결제가 양성 판정을 받았고 그중 2%가 사기입니다. 정밀도가 실제 양성 비율과 같아집니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** A colleague reports: "I raised recall from 0.66 to 0.99, so the model is much better now." Which finding would support that?
#
# - [ ] It also makes far fewer false negatives.
#   That is the same fact again. Our optimist got this gain with no change to the model.
# - [ ] Its precision is still above the prevalence.
#   That only shows that it beats guessing, as our optimist does.
# - [x] It is more precise than the old one at equal recall.
#   Anyone can raise recall by lowering the threshold. To compare models, give both the same recall.

# %% [markdown] tags=["ko", "quiz"]
# **3.** 동료가 "재현율을 0.66에서 0.99로 올렸으니 모델이 훨씬 좋아졌다"고 합니다. 어떤 결과가 이 말의 근거가 될까요?
#
# - [ ] 거짓음성도 전보다 크게 줄었습니다.
#   같은 말의 되풀이입니다. 낙관론자는 모델을 바꾸지 않고도 재현율을 그만큼 올렸습니다.
# - [ ] 정밀도가 여전히 실제 양성 비율보다 높습니다.
#   찍는 것보다 낫다는 뜻일 뿐이고, 낙관론자도 그렇습니다.
# - [x] 같은 재현율에서 정밀도가 전보다 높습니다.
#   재현율은 임곗값만 내리면 올릴 수 있습니다. 모델은 재현율을 맞춰 놓고 비교해야 합니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - A classifier gives scores, and a threshold turns them into predictions.
# - Moving the threshold is a **trade-off**: the optimist gets high recall, and the pessimist usually high precision. A better model can improve both.
# - Raising the threshold never raises recall. It usually raises precision, but not always.
#
# Practise in [exercise 05](../exercises/05_thresholds.ipynb), where the traps below will help. Next, all thresholds in one picture: [06 · Precision–recall curves](06_pr_curves.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 분류기가 낸 점수를 임곗값과 비교하면 예측이 됩니다.
# - 임곗값을 옮길 때는 **트레이드오프**가 있습니다. 낙관론자는 재현율이 높고, 비관론자는 대개 정밀도가 높습니다. 더 좋은 모델은 둘을 함께 높일 수 있습니다.
# - 임곗값을 올리면 재현율은 그대로이거나 떨어집니다. 정밀도는 대개 오르지만 예외가 있습니다.
#
# [연습 문제 05](../exercises/05_thresholds.ipynb)를 풀어 보십시오. 아래 '더 알아보기'도 읽어 두면 좋습니다. 다음 강의 [06 · 정밀도-재현율 곡선](06_pr_curves.ipynb)에서는 모든 임곗값의 결과를 그림 한 장에 담습니다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Precision dips on real data too
#
# Was the falling precision an accident of ten emails? Here is every threshold on the 8s.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 실제 데이터에서도 정밀도는 오르내립니다
#
# 정밀도가 떨어진 것은 메일이 열 통뿐이어서였을까요? 손글씨 데이터에서 모든 임곗값을 훑어봅시다.

# %% tags=["slide"]
from course_lib.plots.thresholds import plot_metrics_by_threshold

plot_metrics_by_threshold(is_eight, eight_scores);

# %% [markdown] tags=["en", "same-slide"]
# Recall moves in only one direction: it is **monotone**. Precision climbs on the whole, but with small dips along the way.

# %% [markdown] tags=["ko", "same-slide"]
# 재현율은 내려가기만 합니다. 이렇게 한 방향으로만 변하는 성질을 **단조성**(monotonicity)이라고 합니다. 정밀도는 대체로 오르지만 군데군데 조금씩 떨어집니다.

# %% [markdown] tags=["en"]
# ### Trap: the two ends
#
# Does the extreme optimist reach precision 0, and the extreme pessimist precision 1? We expect a warning here, so we turn it off for the lines under `with allow_undefined():`.

# %% [markdown] tags=["ko"]
# ### 함정: 임곗값을 끝까지 내리거나 올렸을 때
#
# 극단적인 낙관론자의 정밀도는 0이 되고, 극단적인 비관론자의 정밀도는 1이 될까요? `with allow_undefined():`는 그 아래 들여 쓴 줄에서 값이 정의되지 않아도 경고를 내지 말라는 뜻입니다.

# %%
from course_lib import allow_undefined

with allow_undefined():
    report(is_eight, eight_scores, 0)
    report(is_eight, eight_scores, 0.9999)

# %% [markdown] tags=["en", "same-slide"]
# Neither. Flag all 1,797 images and 174 of them are right, so precision is 0.097: **the optimist's precision tends to the prevalence**.
#
# No image scores as high as 0.9999. With nothing flagged, precision is 0/0: **the pessimist's precision can be undefined**, printed as `nan`.

# %% [markdown] tags=["ko", "same-slide"]
# 둘 다 아닙니다. 1,797장을 모두 '8'이라고 해도 174장은 맞으므로 정밀도는 0.097입니다. **낙관론자의 정밀도는 실제 양성 비율에 가까워집니다.**
#
# 한편 0.9999점 이상인 이미지는 하나도 없습니다. 양성 판정이 없으면 정밀도는 0/0이어서 `nan`이 찍힙니다. **비관론자의 정밀도는 정의되지 않을 수 있습니다.**

# %% [markdown] tags=["en"]
# ### Trap: a score exactly on the threshold
#
# Textbooks often write the rule with `>`, and the classes as +1 and −1: predict +1 if $P(y = +1 \mid x) > \text{threshold}$, and otherwise −1. A logistic regression's `predict` also uses `>`. Precision–recall curves use our `>=`. The two differ only for a score *equal* to the threshold, like our email at 0.5.

# %% [markdown] tags=["ko"]
# ### 함정: 점수가 임곗값과 똑같을 때
#
# 교과서에서는 흔히 두 클래스를 +1과 −1로 적고, $P(y = +1 \mid x) > \text{임곗값}$이면 +1, 아니면 −1로 예측합니다. 로지스틱 회귀의 `predict`도 `>`를 쓰고, 정밀도-재현율 곡선은 `>=`를 씁니다. 두 규칙은 0.5점짜리 메일처럼 점수가 임곗값과 똑같을 때만 다릅니다.

# %% [markdown] tags=["en", "quiz"]
# **4.** The scores are 0.2, 0.6, 0.6 and 0.9, and the threshold is 0.6. How many items do `>` and `>=` flag?
#
# - [x] 1 and 3
#   Both items at 0.6 sit on the line. `>` leaves both out and `>=` takes both in.
# - [ ] 1 and 2
#   A threshold cannot tell equal scores apart. If one 0.6 is flagged, so is the other.
# - [ ] 3 and 3
#   The rules agree only when no score equals the threshold. Here two do.

# %% [markdown] tags=["ko", "quiz"]
# **4.** 점수가 0.2, 0.6, 0.6, 0.9이고 임곗값은 0.6입니다. `>`와 `>=`는 각각 몇 개를 양성으로 판정합니까?
#
# - [x] 1개와 3개
#   0.6점인 두 개가 선에 걸려 있습니다. `>`는 둘 다 빼고 `>=`는 둘 다 넣습니다.
# - [ ] 1개와 2개
#   점수가 같으면 임곗값으로 가를 수 없습니다. 0.6점 하나가 양성이면 다른 하나도 양성입니다.
# - [ ] 3개와 3개
#   두 규칙은 임곗값과 같은 점수가 없을 때만 일치합니다. 여기에는 두 개가 있습니다.
