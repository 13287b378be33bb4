# %% [markdown] tags=["en"]
# # 02 · Precision and recall
#
# A COVID test kit has flagged eight people, and you are one of them. How worried should you be? A health officer has a different worry: is anyone infected still walking around?
#
# By the end you will be able to:
#
# - answer both questions, with no formula to memorise;
# - say which mistake each answer leaves out;
# - train a classifier in scikit-learn, and measure it on new data.

# %% [markdown] tags=["ko"]
# # 02 · 정밀도와 재현율
#
# 코로나 검사 키트에서 여덟 명이 양성으로 나왔는데, 나도 그중 한 명이라고 합시다. 얼마나 걱정해야 할까요? 한편 방역 담당자의 걱정은 따로 있습니다. 감염된 채 돌아다니는 사람은 없을까요?
#
# 이번 강의의 목표는 다음과 같습니다.
#
# - 공식을 외우지 않고도 두 질문에 숫자로 답합니다.
# - 정밀도와 재현율이 각각 어떤 오류를 반영하지 못하는지 설명합니다.
# - scikit-learn으로 분류기를 훈련하고, 훈련에 쓰지 않은 데이터로 평가합니다.

# %% [markdown] tags=["en"]
# ## The kit
#
# In our made-up example, a laboratory later settles who is really infected. Of the **8 people flagged, 6 are infected**. There are **7 infected people** in all, so one was missed. That makes TP = 6, FP = 2 and FN = 1.
#
# A kit *detects* something that is already there, but we still call its answer a prediction.

# %% [markdown] tags=["ko"]
# ## 검사 키트
#
# 가상의 예를 하나 들겠습니다. 키트로 검사한 사람들의 실제 감염 여부를 나중에 확인해 보니 **양성 판정을 받은 8명 중 6명이 감염자**였습니다. **감염자는 모두 7명**이었으니 한 명은 놓친 것입니다.
#
# 곧 TP = 6, FP = 2, FN = 1입니다. 키트는 이미 있는 바이러스를 검출하지만, 그 답도 '예측'이라고 부르겠습니다.

# %% tags=["slide"]
from course_lib import confusion_matrix
from course_lib.datasets import covid_kit
from course_lib.plots.people import plot_people

y_true, y_pred = covid_kit()
plot_people(confusion_matrix(y_true, y_pred));

# %% [markdown] tags=["en", "same-slide"]
# The two squares on the left are the false alarms. The hollow circle on the right is the miss. The true negatives are not drawn.

# %% [markdown] tags=["ko", "same-slide"]
# 왼쪽의 네모 둘은 양성으로 잘못 판정된 사람이고, 오른쪽의 빈 동그라미는 놓친 감염자입니다. 음성 판정을 받은 비감염자는 그리지 않았습니다.

# %% [markdown] tags=["en"]
# ## Your question: can I believe a flag?
#
# Only the flagged people are in your position. Use a mask to keep just them, and look up the truth about each. The mean of 1s and 0s is the share of 1s.

# %% [markdown] tags=["ko"]
# ## 정밀도: 양성 판정은 얼마나 믿을 만한가
#
# 내가 얼마나 걱정해야 할지 알려면 나처럼 양성 판정을 받은 사람들만 보면 됩니다. 마스크로 이들만 골라 실제 상태를 확인해 봅시다. 감염이 1, 비감염이 0이므로 평균을 내면 감염자의 비율이 됩니다.

# %%
flagged = y_pred == 1
print(y_true[flagged])
print(y_true[flagged].mean())

# %% [markdown] tags=["en", "same-slide"]
# Six of the eight are infected: 6/8 = 0.75. This is **precision**, or **positive predictive value**: *of those flagged, the share who are truly positive.*
#
# $$\text{precision} = \frac{TP}{TP + FP}$$
#
# Why is FN left out? The missed person was never flagged, so they tell you nothing about how far a flag can be trusted.

# %% [markdown] tags=["ko", "same-slide"]
# 여덟 명 중 여섯 명이 감염자이므로 6/8 = 0.75입니다. 이처럼 양성 판정 중 실제 양성의 비율을 **정밀도**(precision) 또는 **양성예측도**(positive predictive value)라고 합니다.
#
# $$\text{정밀도} = \frac{TP}{TP + FP}$$
#
# FN은 왜 빠질까요? 놓친 감염자는 양성 판정을 받은 적이 없으므로, 양성 판정이 얼마나 믿을 만한지와는 상관이 없기 때문입니다.

# %% [markdown] tags=["en"]
# ## The officer's question: did we find them all?
#
# This time keep just the infected, and look up what the kit said about each. In an f-string, `:.3f` prints three decimals.

# %% [markdown] tags=["ko"]
# ## 재현율: 감염자를 얼마나 찾아냈는가
#
# 방역 담당자는 감염자 전체에 관심이 있습니다. 이번에는 감염자만 골라 키트의 판정을 봅시다. f-문자열의 `:.3f`는 소수 셋째 자리까지 출력하라는 뜻입니다.

# %%
infected = y_true == 1
print(y_pred[infected])
print(f"{y_pred[infected].mean():.3f}")

# %% [markdown] tags=["en", "same-slide"]
# The kit caught six of the seven: 6/7 = 0.857. This is **recall**, or **sensitivity**: *of those truly positive, the share who are flagged.*
#
# $$\text{recall} = \frac{TP}{TP + FN}$$
#
# Why is FP left out? The two false alarms are healthy. However many there were, the same seven people would need finding.

# %% [markdown] tags=["ko", "same-slide"]
# 일곱 명 중 여섯 명을 찾았으므로 6/7 = 0.857입니다. 이처럼 실제 양성 중 양성 판정을 받은 비율을 **재현율**(recall) 또는 **민감도**(sensitivity)라고 합니다.
#
# $$\text{재현율} = \frac{TP}{TP + FN}$$
#
# FP는 왜 빠질까요? 양성으로 잘못 판정된 두 명은 감염자가 아닙니다. 그런 사람이 몇 명이든, 찾아야 할 감염자는 여전히 그 일곱 명입니다.

# %% [markdown] tags=["en"]
# The same six people are on top of both fractions. Only the **"of whom?"** differs: of the flagged, or of the infected. `course_lib` has both metrics.

# %% [markdown] tags=["ko"]
# 두 분수의 분자는 똑같은 여섯 명입니다. 차이는 분모, 곧 **누구 중에서** 세느냐에 있습니다. 양성 판정을 받은 사람 중에서 세면 정밀도, 감염자 중에서 세면 재현율입니다. `course_lib`에 두 함수가 모두 있습니다.

# %%
from course_lib import precision, recall

print(f"precision {precision(y_true, y_pred):.3f}")
print(f"recall    {recall(y_true, y_pred):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# False alarms lower precision, and misses lower recall.

# %% [markdown] tags=["ko", "same-slide"]
# 직접 구한 6/8, 6/7과 같습니다. 거짓양성은 정밀도를 떨어뜨리고, 거짓음성은 재현율을 떨어뜨립니다.

# %% [markdown] tags=["en"]
# ## The same idea, with two sets
#
# A search engine faces the same two questions. Some documents are **relevant**: you wanted them. Some are **retrieved**: the engine returned them. With Python sets, `&` keeps what is in both.

# %% [markdown] tags=["ko"]
# ## 집합으로 나타내기
#
# 검색 엔진도 같은 방법으로 평가할 수 있습니다. 사용자가 원하던 문서를 **관련 문서**(relevant), 엔진이 내놓은 문서를 **검색된 문서**(retrieved)라고 합시다. 문서 번호를 파이썬 집합에 담았습니다. `&`는 교집합을 구합니다.

# %%
relevant = {1, 2, 3, 4, 5, 6, 7}
retrieved = {2, 3, 4, 5, 6, 7, 8, 9}
both = relevant & retrieved

print(f"precision {len(both) / len(retrieved):.3f}")
print(f"recall    {len(both) / len(relevant):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# These are the kit's 6/8 and 6/7 again.

# %% [markdown] tags=["ko", "same-slide"]
# 키트와 똑같이 6/8과 6/7입니다.

# %% [markdown] tags=["en"]
# Call the sets *rel* and *ret*. Write ∩ for the overlap, and bars for a set's size:
#
# $$\text{precision} = \frac{|\text{rel} \cap \text{ret}|}{|\text{ret}|}$$
#
# $$\text{recall} = \frac{|\text{rel} \cap \text{ret}|}{|\text{rel}|}$$
#
# **Predict**, then try it with the two circles:
#
# 1. How can a badly aimed search still reach a recall of 1?
# 2. What must the circles look like for both numbers to be 1?

# %% [markdown] tags=["ko"]
# 관련 문서의 집합을 rel, 검색된 문서의 집합을 ret라 하고, 원소의 개수 $n(A)$를 $|A|$로 씁시다.
#
# $$\text{정밀도} = \frac{|\text{rel} \cap \text{ret}|}{|\text{ret}|}$$
#
# $$\text{재현율} = \frac{|\text{rel} \cap \text{ret}|}{|\text{rel}|}$$
#
# **예상해 봅시다.**
#
# 1. 엉뚱한 문서를 찾아 오는 검색 엔진도 재현율을 1로 만들 수 있을까요?
# 2. 두 값이 모두 1이 되려면 두 집합을 나타내는 원이 어떻게 놓여야 할까요?

# %% tags=["slide"]
from course_lib.explorers import explore_sets

explore_sets()

# %% [markdown] tags=["en", "answer"]
# 1. Retrieve all 84 documents. Recall is 1, and precision sinks to 19/84 = 0.226, the prevalence.
# 2. They must coincide, with 19 retrieved. Shrink the circle to a single document, and precision stays at 1 while recall falls to 0.053.
#
# So either number alone is easy to make high: flag everything, or flag only your one surest case. **Always report the two together.**

# %% [markdown] tags=["ko", "answer"]
# 1. 문서 84개를 전부 내놓으면 됩니다. 재현율은 1이 되지만 정밀도는 실제 양성 비율인 19/84 = 0.226에 그칩니다.
# 2. 두 원이 완전히 겹쳐야 합니다. '빗나간 정도'가 0이고 검색된 문서가 19개일 때입니다. 여기서 문서 하나만 남도록 원을 줄이면 정밀도는 1 그대로인데 재현율은 0.053까지 떨어집니다.
#
# 이처럼 둘 중 하나만 높이기는 쉽습니다. 전부 양성이라고 하거나, 가장 확실한 하나만 양성이라고 하면 됩니다. 그래서 **두 값은 언제나 함께 보고해야 합니다.**

# %% [markdown] tags=["en"]
# ## Trap: what is the kit's accuracy?
#
# Try to work it out: 8 flagged, 7 infected, 6 of them both.

# %% [markdown] tags=["ko"]
# ## 함정: 이 키트의 정확도는 얼마일까요?
#
# 양성 판정을 받은 사람은 8명, 감염자는 7명, 양쪽에 모두 속하는 사람은 6명입니다. 이것만으로 정확도를 구해 보십시오.

# %% [markdown] tags=["en", "same-slide"]
# You can't. The story never says how many healthy people were rightly cleared, so **TN is unknown**. `covid_kit()` uses 11, for a round 20 people, but that is our choice.
#
# **Predict.** If TN were 991, which of precision, recall and accuracy would change? Choose each metric in turn: the solid frame is its numerator, and the dashed frame its denominator. Then move the slider.

# %% [markdown] tags=["ko", "same-slide"]
# 구할 수 없습니다. 음성 판정을 받은 비감염자가 몇 명인지, 곧 **TN을 모르기 때문입니다.** `covid_kit()`에서는 전체가 20명이 되도록 TN을 11로 잡았지만, 임의로 정한 값일 뿐입니다.
#
# **예상해 봅시다.** TN이 991이라면 정밀도, 재현율, 정확도 중 무엇이 달라질까요? 세 지표(metric)를 차례로 눌러 분자(실선 테두리)와 분모(긴 점선 테두리)를 확인한 뒤 슬라이더를 움직여 보십시오.

# %% tags=["slide"]
from course_lib.explorers import explore_kit

explore_kit()

# %% [markdown] tags=["en", "answer"]
# Only accuracy, which runs from 0.667 to 0.997 with the same three mistakes. Precision uses the first column and recall the first row. Neither includes TN, so they stay at 0.750 and 0.857. That is why we use them when positives are rare.
#
# (Really testing more healthy people would bring more false alarms too: see [lesson 08](08_prevalence.ipynb).)

# %% [markdown] tags=["ko", "answer"]
# 정확도만 달라집니다. 틀린 판정은 똑같이 세 건인데도 TN이 0이면 0.667, 991이면 0.997입니다. 정밀도는 첫째 열만, 재현율은 첫째 행만 쓰므로 TN과 상관없이 0.750과 0.857 그대로입니다. 그래서 양성이 드문 문제에서는 이 둘을 씁니다.
#
# 물론 실제로 비감염자를 더 많이 검사하면 거짓양성도 함께 늘어납니다. 이 이야기는 [08강](08_prevalence.ipynb)에서 이어 갑니다.

# %% [markdown] tags=["en"]
# ## In scikit-learn: your first classifier
#
# scikit-learn comes with 1,797 handwritten digits, collected by Alpaydin and Kaynak. Let's find the 8s.

# %% [markdown] tags=["ko"]
# ## scikit-learn으로 첫 분류기 만들기
#
# scikit-learn에는 Alpaydin과 Kaynak이 모은 손글씨 숫자 1,797장이 들어 있습니다. 이 중에서 숫자 8을 찾아봅시다.

# %%
import matplotlib.pyplot as plt
from sklearn.datasets import load_digits

digits = load_digits()
fig, axes = plt.subplots(1, 10, figsize=(8, 1.2))
for ax, image, digit in zip(axes, digits.images, digits.target):
    ax.imshow(image, cmap="gray_r")
    ax.set(title=digit, xticks=[], yticks=[])

# %% [markdown] tags=["en"]
# Those are the first ten images. A model's inputs are called **features**: here, 64 pixels. `X` has one row of them for each image. `y` is 1 for an 8; `astype(int)` turns `True` and `False` into 1 and 0.

# %% [markdown] tags=["ko"]
# 처음 열 장입니다. 모델의 입력을 **특성**(feature)이라고 하며, 여기서는 픽셀 64개입니다. `X`의 한 행이 이미지 한 장이고, `y`는 숫자 8이면 1입니다. `astype(int)`는 `True`와 `False`를 1과 0으로 바꿉니다.

# %%
X = digits.data
y = (digits.target == 8).astype(int)
print(X.shape, y[:10])

# %% [markdown] tags=["en"]
# A model can memorise its examples and still fail on new ones. That is **overfitting**; doing well on new ones is **generalisation**. To measure it, we **hold out** a quarter of the images as a **test set**, and learn only from the rest, the **training set**.

# %% [markdown] tags=["ko"]
# 모델은 훈련에 쓴 예만 외우고 새 데이터에서는 틀릴 수 있습니다. 이를 **과적합**(overfitting), 새 데이터에서도 잘 맞히는 것을 **일반화**(generalisation)라고 합니다. 그래서 이미지의 4분의 1은 **테스트 데이터**(test set)로 떼어 두고, 나머지 **훈련 데이터**(training set)로만 훈련합니다.

# %%
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(len(y_train), len(y_test), y_test.sum())

# %% [markdown] tags=["en", "same-slide"]
# We train on 1,347 images and test on 450, of which 44 are 8s. `stratify=y` gives both parts the same prevalence, and `random_state=0` makes the shuffle repeatable.

# %% [markdown] tags=["ko", "same-slide"]
# 훈련 데이터는 1,347장, 테스트 데이터는 450장이고 그중 44장이 숫자 8입니다. `stratify=y`는 양쪽의 실제 양성 비율을 같게 맞추고, `random_state=0`은 매번 똑같이 나뉘게 합니다.

# %% [markdown] tags=["en"]
# Our model is a *pipeline* of two steps. **Standardisation** puts the pixels on a common scale. Then *logistic regression* learns a weight for each pixel. `fit` trains both.

# %% [markdown] tags=["ko"]
# 모델은 두 단계를 이은 파이프라인(pipeline)입니다. 픽셀마다 값의 스케일을 맞추는 **표준화**(standardisation)를 거친 뒤, 로지스틱 회귀(logistic regression)로 픽셀별 가중치를 학습합니다. 훈련은 `fit`으로 합니다.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

model = make_pipeline(StandardScaler(), LogisticRegression())
model.fit(X_train, y_train);

# %% [markdown] tags=["en"]
# `predict` gives its answers for the test set.

# %% [markdown] tags=["ko"]
# `predict`로 테스트 데이터를 판정합니다.

# %%
from sklearn.metrics import precision_score, recall_score

predictions = model.predict(X_test)
print(f"precision {precision_score(y_test, predictions):.2f}")
print(f"recall    {recall_score(y_test, predictions):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# On images that it has never seen, 89% of its flags are right, and it finds 73% of the 8s.

# %% [markdown] tags=["ko", "same-slide"]
# 처음 보는 이미지에서 '8'이라는 판정의 89%가 맞았고, 숫자 8 이미지 중 73%를 찾아냈습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** An inbox gets 100 emails, of which 40 are spam. A filter blocks 25 emails, of which 20 are spam. What is its precision?
#
# - [ ] 20/40
#   That is the share of the spam that was blocked: the recall. Precision starts from what was flagged.
# - [ ] You can't tell without TN
#   Precision looks only at the blocked emails.
# - [x] 20/25
#   Of the 25 flagged, 20 are truly spam.
# - [ ] 25/40
#   That ignores the overlap: five of the 25 are not spam.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 메일 100통 중 40통이 스팸입니다. 필터가 25통을 차단했고 그중 20통이 스팸이었습니다. 정밀도는 얼마입니까?
#
# - [ ] 20/40
#   스팸 중에서 차단된 비율이므로 재현율입니다. 정밀도는 차단한 메일 중에서 셉니다.
# - [ ] TN 없이는 알 수 없습니다.
#   정밀도는 차단한 메일만 봅니다.
# - [x] 20/25
#   양성으로 판정한 25통 중 20통이 실제 스팸입니다.
# - [ ] 25/40
#   교집합은 보지 않고 두 집합의 크기만 비교했습니다. 25통 중 다섯 통은 스팸이 아닙니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** The laboratory finds three more infected people among those whom our kit cleared. What happens to the kit's numbers?
#
# - [x] Only recall falls.
#   Three TNs become FNs, so recall goes from 6/7 to 6/10. The eight flagged people are as before, so precision stays at 6/8.
# - [ ] Only precision falls.
#   In everyday speech the kit seems "less precise". But precision looks only at the flagged, and these three were not flagged.
# - [ ] Both of them fall.
#   Each metric counts only one kind of mistake, and precision leaves out FN.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 앞에서 본 키트가 음성으로 판정한 사람 중 세 명이 뒤늦게 감염자로 밝혀졌습니다. 키트의 지표는 어떻게 됩니까?
#
# - [x] 재현율만 떨어집니다.
#   TN 세 명이 FN이 되므로 재현율은 6/7에서 6/10으로 떨어집니다. 양성 판정을 받은 여덟 명은 그대로이므로 정밀도는 여전히 6/8입니다.
# - [ ] 정밀도만 떨어집니다.
#   일상에서 쓰는 '정밀하다'와는 뜻이 다릅니다. 정밀도는 양성 판정을 받은 사람만 보는데, 이 세 명은 거기에 들지 않습니다.
# - [ ] 두 지표가 모두 떨어집니다.
#   두 지표는 각각 한 종류의 실수만 반영합니다. 거짓음성은 정밀도의 식에 들어가지 않습니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** An advert says: "Our test catches 99% of infections." It flags you. What is the chance that you are infected?
#
# - [ ] About 99%
#   That reads "of the infected, the share flagged" as "of the flagged, the share infected". The advert gives the recall, and you need the precision.
# - [ ] About 1%
#   That is the share of infected people whom the test misses. It says nothing about the people it flags.
# - [x] You can't tell
#   It depends on the false alarms, which recall leaves out. A test that flags everybody catches every infection.

# %% [markdown] tags=["ko", "quiz"]
# **3.** "감염자의 99%를 찾아냅니다"라고 광고하는 검사에서 양성 판정을 받았습니다. 실제로 감염되었을 확률은 얼마입니까?
#
# - [ ] 99% 정도입니다.
#   '감염자 중 양성 판정의 비율'을 '양성 판정 중 감염자의 비율'로 읽은 것입니다. 광고의 숫자는 재현율이고, 지금 필요한 것은 정밀도입니다.
# - [ ] 1% 정도입니다.
#   감염자 중 검사가 놓치는 비율입니다. 양성 판정을 받은 사람에 관한 숫자가 아닙니다.
# - [x] 알 수 없습니다.
#   거짓양성이 얼마나 많은지에 달려 있는데, 재현율에는 그 정보가 없습니다. 모두에게 양성 판정을 내리는 검사도 감염자를 전부 찾아냅니다.

# %% [markdown] tags=["en", "quiz"]
# **4.** A model has a precision and a recall of 1 on its training images. What shows whether it overfits?
#
# - [x] Held-out images, since it never saw them
#   Memorising cannot help on new images.
# - [ ] Its accuracy on the same training images
#   That is 1 too, whether it learned or only memorised.
# - [ ] Nothing more, since perfect scores prove it
#   The task may just be easy.

# %% [markdown] tags=["ko", "quiz"]
# **4.** 어떤 모델을 훈련에 쓴 이미지로 평가했더니 정밀도와 재현율이 모두 1이었습니다. 과적합인지 어떻게 확인합니까?
#
# - [x] 외웠을 수 있으므로 새 이미지로 평가합니다.
#   처음 보는 이미지에서는 외운 답이 소용없습니다.
# - [ ] 같은 훈련 이미지에서 정확도를 구합니다.
#   제대로 배웠든 외우기만 했든 정확도도 1입니다.
# - [ ] 만점이 곧 증거이므로 확인할 필요가 없습니다.
#   문제가 쉬운 것일 수도 있습니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - **Precision** is TP/(TP + FP): of those flagged, the share truly positive. The kit's is 6/8.
# - **Recall** is TP/(TP + FN): of those truly positive, the share flagged. The kit's is 6/7.
# - Neither needs TN. Report both, measured on held-out data.
#
# Practise in [exercise 02](../exercises/02_precision_recall.ipynb), where the traps below will help. Can the two numbers be rolled into one? That takes a special kind of average: [03 · The harmonic mean](03_harmonic_mean.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - **정밀도**는 TP/(TP + FP), 양성 판정 중 실제 양성의 비율입니다. 키트의 정밀도는 6/8입니다.
# - **재현율**은 TP/(TP + FN), 실제 양성 중 양성 판정의 비율입니다. 키트의 재현율은 6/7입니다.
# - 둘 다 TN이 필요 없습니다. 훈련에 쓰지 않은 데이터로 구해서 함께 보고합니다.
#
# [연습 문제 02](../exercises/02_precision_recall.ipynb)를 풀어 보십시오. 아래 '더 알아보기'도 읽어 두면 좋습니다. 두 숫자를 하나로 합칠 수는 없을까요? 그러려면 조금 특별한 평균이 필요합니다. [03 · 조화평균](03_harmonic_mean.ipynb)에서 알아봅니다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Trap: nothing flagged
#
# The always-negative classifier has a recall of 0/7 = 0. Its precision is 0/0, which is neither 0 nor 1. "Of those flagged" describes nobody, so the share is **undefined**.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 함정: 양성 판정이 하나도 없을 때
#
# 무조건 음성이라고 답하면 재현율은 0/7 = 0입니다. 정밀도는 0/0인데, 이것은 0도 1도 아닙니다. 양성 판정을 받은 사람이 없으므로 비율이 **정의되지 않습니다.**

# %%
import numpy as np

nobody = np.zeros(len(y_true), dtype=int)
print("precision", precision_score(y_true, nobody, zero_division=np.nan))
print("recall   ", recall_score(y_true, nobody))

# %% [markdown] tags=["en", "same-slide"]
# `nan`, "not a number", stands for an undefined result. (Plain Python's `0 / 0` raises an error instead.) By default scikit-learn warns and returns 0, which looks like a measurement. `course_lib` warns and returns `nan`. Recall is likewise undefined when nothing is truly positive.

# %% [markdown] tags=["ko", "same-slide"]
# `nan`(not a number)은 정의되지 않는 결과를 나타냅니다. (파이썬에서 그냥 `0 / 0`을 계산하면 오류가 납니다.) scikit-learn은 기본적으로 경고를 내고 0을 돌려주는데, 이 0을 측정값으로 오해하기 쉽습니다. `course_lib`은 경고를 내고 `nan`을 돌려줍니다. 마찬가지로 실제 양성이 하나도 없으면 재현율이 정의되지 않습니다.

# %% [markdown] tags=["en", "quiz"]
# **5.** A fraud detector flags nothing all week, though there were 12 frauds. What are its precision and recall?
#
# - [ ] Precision is 1, and recall is 0.
#   It raised no false alarm, but no true one either. There are no flags to take a share of.
# - [x] Precision is undefined, and recall is 0.
#   Precision is 0/0. Recall is 0/12, which is an ordinary zero.
# - [ ] Precision is 0, and recall is 0.
#   scikit-learn prints this by default, with a warning. A real precision of 0 means that there were flags, and all were wrong.
# - [ ] Precision and recall are both undefined.
#   A zero on top is no problem. Recall's denominator is the 12 frauds.

# %% [markdown] tags=["ko", "quiz"]
# **5.** 일주일 동안 사기가 12건 있었는데 탐지기는 경보를 한 번도 울리지 않았습니다. 정밀도와 재현율은 얼마입니까?
#
# - [ ] 정밀도는 1이고 재현율은 0입니다.
#   틀린 경보는 없지만 맞은 경보도 없습니다. 비율을 따질 경보 자체가 없습니다.
# - [x] 정밀도는 정의되지 않고 재현율은 0입니다.
#   정밀도는 0/0입니다. 재현율은 0/12이므로 그냥 0입니다.
# - [ ] 정밀도와 재현율이 모두 0입니다.
#   scikit-learn은 기본 설정에서 경고와 함께 이렇게 출력합니다. 하지만 정밀도가 정말 0이라는 것은 경보를 울렸는데 전부 틀렸다는 뜻입니다.
# - [ ] 정밀도와 재현율이 모두 정의되지 않습니다.
#   분자가 0인 것은 문제가 되지 않습니다. 재현율의 분모는 사기 12건입니다.

# %% [markdown] tags=["en"]
# ### Trap: the arguments swapped
#
# No function can tell if you pass two arrays of 0s and 1s the wrong way round.

# %% [markdown] tags=["ko"]
# ### 함정: 인자 순서를 바꿨을 때
#
# 두 인자는 모두 0과 1로 된 배열이어서, 순서를 바꿔 넣어도 함수가 알아챌 방법이 없습니다.

# %%
print(f"{precision(y_true, y_pred):.3f}")
print(f"{precision(y_pred, y_true):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# The second line's believable 0.857 is the recall. Swapping the arguments swaps FP with FN, so you get recall in place of precision.
#
# **Truth first**, or use the names: `precision(y_true=..., y_pred=...)`.

# %% [markdown] tags=["ko", "same-slide"]
# 둘째 줄의 그럴듯한 0.857은 사실 재현율입니다. 순서를 바꾸면 FP와 FN이 뒤바뀌므로 정밀도 대신 재현율이 나옵니다.
#
# **실제 값이 먼저**라고 기억하거나, `precision(y_true=..., y_pred=...)`처럼 인자 이름을 적으십시오.
