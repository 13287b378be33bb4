# %% [markdown] tags=["en"]
# # 11 · Many classes
#
# *Optional: the core of the course is lessons 01–07.*
#
# So far we have asked "is it an 8?". A machine that reads postcodes must answer "which digit is it?", and now no class is *the* positive one. This is **multiclass classification**. What do precision and recall mean then? And when a paper reports one F1 for ten classes, how was it made?
#
# You will learn to read a large confusion matrix, to reduce it to the 2×2 that you know, and to choose among three averages that can be far apart.

# %% [markdown] tags=["ko"]
# # 11 · 다중 클래스
#
# *선택 과정입니다. 기본 과정은 01–07강이므로 건너뛰어도 됩니다.*
#
# 지금까지는 "이 숫자가 8인가?"만 물었습니다. 우편번호를 읽는 기계는 "어느 숫자인가?"에 답해야 하고, 여기에는 양성이라고 정해진 클래스가 없습니다. 이런 문제를 **다중 클래스 분류**(multiclass classification)라고 합니다. 이때 정밀도와 재현율은 무슨 뜻일까요? 클래스가 10개인데 논문에 F1이 하나만 적혀 있다면 어떻게 구한 값일까요?
#
# 이번 강의에서는 큰 혼동 행렬을 읽고, 이를 익숙한 2×2 행렬로 줄여 봅니다. 결과가 크게 엇갈릴 수 있는 세 가지 평균 중 무엇을 골라야 하는지도 알아봅니다.

# %% [markdown] tags=["en"]
# ## Ten rows, ten columns
#
# A naive Bayes model has read all 1,797 handwritten digits, by cross-validation as in lesson 07. As always, rows are actual and columns are predicted. Each image adds one to a single cell.

# %% [markdown] tags=["ko"]
# ## 10×10 혼동 행렬
#
# 나이브 베이즈 모델이 손글씨 숫자 1,797장을 읽었습니다. 07강에서처럼 교차 검증으로 얻은 예측입니다. 늘 그랬듯이 행은 실제, 열은 예측입니다. 이미지 한 장마다 해당하는 칸에 1을 더합니다.

# %%
import numpy as np

from course_lib.datasets import digits

y_true, y_pred = digits()
counts = np.zeros((10, 10), dtype=int)
for actual, predicted in zip(y_true, y_pred):
    counts[actual, predicted] += 1

print(f"accuracy {counts.trace() / counts.sum():.3f}")

# %% [markdown] tags=["en", "same-slide"]
# The diagonal, which `trace` adds up, holds the right answers, so the accuracy is 0.807. `class_matrix` does the same counting.

# %% [markdown] tags=["ko", "same-slide"]
# `trace`는 대각선의 합, 즉 맞힌 개수입니다. 따라서 정확도는 0.807입니다. `class_matrix`도 같은 방법으로 셉니다.

# %% tags=["slide"]
from course_lib import class_matrix
from course_lib.plots.many_classes import plot_class_matrix, plot_class_scores

matrix = class_matrix(y_true, y_pred)
plot_class_matrix(matrix);

# %% [markdown] tags=["en", "same-slide"]
# The matrix is not symmetric: 45 of the 2s were read as 8, but only 3 of the 8s as 2. (Blank cells are zero.)

# %% [markdown] tags=["ko", "same-slide"]
# 두 숫자를 헷갈리는 횟수는 방향에 따라 다릅니다. '2'를 '8'로 읽은 것은 45장이지만 '8'을 '2'로 읽은 것은 3장뿐입니다. (빈칸은 0입니다.)

# %% [markdown] tags=["en"]
# ## One class against the rest
#
# Call 8 positive and the other nine digits negative, and we are back in lesson 01. The 8s that were missed lie along row 8. The digits wrongly called 8 lie down column 8. In numpy, that row is `counts[8, :]` and that column is `counts[:, 8]`.

# %% [markdown] tags=["ko"]
# ## 한 클래스 대 나머지
#
# 숫자 8을 양성으로, 나머지 아홉 숫자를 음성으로 놓으면 01강에서 본 이진 분류가 됩니다. 놓친 숫자 8은 '8'의 행에 있고, '8'로 잘못 읽은 숫자는 '8'의 열에 있습니다. numpy에서 이 행은 `counts[8, :]`, 열은 `counts[:, 8]`입니다.

# %%
tp = counts[8, 8]
fn = counts[8, :].sum() - tp
fp = counts[:, 8].sum() - tp
tn = counts.sum() - tp - fn - fp
print(f"TP {tp}, FN {fn}, FP {fp}, TN {tn}")

# %% [markdown] tags=["en", "same-slide"]
# The model finds 133 of the 8s, misses 41 and raises 118 false alarms. This view is called **one-vs-rest**.
#
# **Predict.** Off the diagonal of the large matrix, row 7 has few images and column 7 has many. Which is low for 7, precision or recall? And when a 4 is read as a 7, which cell of the 8's matrix does it land in?

# %% [markdown] tags=["ko", "same-slide"]
# 숫자 8을 133장 찾고 41장 놓쳤으며, 거짓양성은 118장입니다. 이렇게 보는 방식을 **일대다**(one-vs-rest)라고 합니다.
#
# **예상해 봅시다.** 10×10 행렬에서 '7'의 행은 대각선 말고는 거의 비어 있고, '7'의 열은 여러 칸이 차 있습니다. 숫자 7은 정밀도와 재현율 중 어느 쪽이 낮을까요? 또 '4'를 '7'로 읽은 이미지는 숫자 8의 2×2 행렬에서 어느 칸에 들어갈까요?

# %% tags=["slide"]
from course_lib.explorers import explore_one_vs_rest

explore_one_vs_rest()

# %% [markdown] tags=["en", "answer"]
# Digit 7 has a recall of 0.97 and a precision of 0.71: the model says "7" too readily. Digit 2 is the reverse, with a precision of 0.84 and a recall of 0.63.
#
# A 4 read as a 7 is a *true negative* for 8. It is wrong, but it is rightly "not an 8". With nine digits on the negative side TN is always huge, so one-vs-rest accuracy looks high for every class. Precision and recall ignore TN, which makes them the ones to read.

# %% [markdown] tags=["ko", "answer"]
# 숫자 7은 재현율이 0.97, 정밀도가 0.71입니다. 모델이 '7'이라는 답을 남발한다는 뜻입니다. 숫자 2는 그 반대여서 정밀도가 0.84, 재현율이 0.63입니다.
#
# '4'를 '7'로 읽은 이미지는 숫자 8을 기준으로 보면 **참음성**입니다. 틀린 답이지만 '8이 아니다'라는 점은 맞았기 때문입니다. 숫자 아홉 개가 음성이니 TN은 늘 크고, 일대다 정확도는 어느 클래스에서나 좋아 보입니다. 그래서 TN을 쓰지 않는 정밀도와 재현율을 보아야 합니다.

# %% [markdown] tags=["en"]
# `matrix.one_vs_rest(8)` returns that 2×2 matrix. Here is what it gives for all ten digits.

# %% [markdown] tags=["ko"]
# 이 2×2 행렬은 `matrix.one_vs_rest(8)`로 얻습니다. 모든 숫자의 정밀도와 재현율을 한꺼번에 그려 봅시다.

# %%
plot_class_scores(matrix);

# %% [markdown] tags=["en", "same-slide"]
# The overall accuracy hid a wide range: 0 is read almost perfectly, while nearly half of the answers "8" are wrong.

# %% [markdown] tags=["ko", "same-slide"]
# 정확도만 볼 때는 가려져 있던 차이가 드러납니다. 숫자 0은 거의 완벽하게 읽지만, '8'이라는 답은 절반 가까이가 틀립니다.

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# The model reads a 3 as a 5. How does that one mistake count?
#
# - [ ] As a false positive for 3 and a false negative for 5
#   It is the other way round. "Positive" names what was predicted, and the model said 5.
# - [ ] As a false negative for 3, and nothing more
#   It also lowers the precision of 5: one of the images called 5 is not a 5.
# - [x] As a false negative for 3 and a false positive for 5
#   It sits in row 3 and column 5, so it lowers the recall of 3 and the precision of 5.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 모델이 숫자 3을 숫자 5로 읽었습니다. 이 실수 하나는 어떻게 집계될까요?
#
# - [ ] 3의 거짓양성이자 5의 거짓음성
#   그 반대입니다. 거짓양성의 '양성'은 모델의 예측을 가리키고, 모델이 내놓은 답은 5입니다.
# - [ ] 3의 거짓음성일 뿐, 다른 클래스와는 무관
#   5의 정밀도도 떨어집니다. 5라고 읽은 이미지 중 하나가 5가 아니기 때문입니다.
# - [x] 3의 거짓음성이자 5의 거짓양성
#   3의 행, 5의 열에 있으므로 3의 재현율과 5의 정밀도를 낮춥니다.

# %% [markdown] tags=["en"]
# ## Three ways to get one number
#
# The digits are about equally common, which hides the differences between averages. So take a made-up forest camera that sorts 100 photos into 90 deer, 8 foxes and 2 lynxes.

# %% [markdown] tags=["ko"]
# ## 숫자 하나로 요약하는 세 가지 방법
#
# 손글씨 숫자는 클래스마다 개수가 비슷해서 평균 내는 방법의 차이가 잘 드러나지 않습니다. 그래서 숲에서 동물을 찍어 분류하는 가상의 카메라를 예로 듭니다. 사진 100장 중 사슴(deer)이 90장, 여우(fox)가 8장, 스라소니(lynx)가 2장입니다.

# %%
animals = ["deer"] * 90 + ["fox"] * 8 + ["lynx"] * 2
guesses = ["deer"] * 85 + ["lynx"] * 5 + ["deer"] * 6 + ["fox"] * 2 + ["deer", "lynx"]

camera = class_matrix(animals, guesses)
print(camera.counts)

# %% [markdown] tags=["en", "same-slide"]
# Rows and columns run deer, fox, lynx. The diagonal holds 88 right answers, nearly all of them deer.

# %% [markdown] tags=["ko", "same-slide"]
# 행과 열은 사슴, 여우, 스라소니 순입니다. 맞힌 사진은 대각선의 합인 88장인데, 거의 모두 사슴입니다.

# %% [markdown] tags=["en"]
# Take each animal against the rest. The number of actual items in a class is called its **support**.

# %% [markdown] tags=["ko"]
# 동물마다 일대다 2×2 행렬을 만들어 봅시다. 각 클래스의 실제 개수는 **서포트**(support)라고 합니다.

# %%
each = [camera.one_vs_rest(name) for name in camera.labels]
for name, m in zip(camera.labels, each):
    print(f"{name}: precision {m.precision:.2f}, recall {m.recall:.2f}, F1 {m.f1:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# F1 is 0.93 for deer, 0.40 for foxes and 0.25 for lynxes. There are three ways to make one number:
#
# - **Macro**: the plain mean of the three. Every *class* counts the same.
# - **Weighted**: their mean, weighted by support. Common classes count more.
# - **Micro**: add up TP, FP and FN over the classes first, then compute F1 once. Every *photo* counts the same.

# %% [markdown] tags=["ko", "same-slide"]
# F1은 사슴이 0.93, 여우가 0.40, 스라소니가 0.25입니다. 이를 하나로 요약하는 방법은 세 가지입니다.
#
# - **매크로 평균**(macro average): 세 값을 그대로 평균합니다. 모든 **클래스**의 비중이 같습니다.
# - **가중 평균**(weighted average): 서포트를 가중치로 삼아 평균합니다. 흔한 클래스의 비중이 큽니다.
# - **마이크로 평균**(micro average): 세 클래스의 TP, FP, FN을 각각 합한 뒤 F1을 한 번 구합니다. 모든 **사진**의 비중이 같습니다.

# %% [markdown] tags=["en"]
# Let's compute all three by hand.

# %% [markdown] tags=["ko"]
# 세 가지 평균을 직접 구해 봅시다.

# %%
f1_scores = [m.f1 for m in each]
tp = sum(m.tp for m in each)
fp = sum(m.fp for m in each)
fn = sum(m.fn for m in each)

print(f"macro    {np.mean(f1_scores):.2f}")
print(f"weighted {np.average(f1_scores, weights=[90, 8, 2]):.2f}")
print(f"micro    {2 * tp / (2 * tp + fp + fn):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The same camera scores 0.53 or 0.88. Weighted and micro mostly report on the deer; only macro shows that it does badly on two animals out of three.
#
# Use macro when rare classes matter as much as common ones, and micro when every item matters equally. Always say which. And remember lesson 10: a third of this macro average rests on two lynxes.

# %% [markdown] tags=["ko", "same-slide"]
# 같은 카메라인데 평균 내는 방법에 따라 0.53이 되기도 하고 0.88이 되기도 합니다. 가중 평균과 마이크로 평균은 사실상 사슴의 성적입니다. 세 동물 중 둘을 제대로 가려내지 못한다는 사실은 매크로 평균에만 드러납니다.
#
# 드문 클래스도 똑같이 중요하면 매크로 평균을, 사진 한 장 한 장이 똑같이 중요하면 마이크로 평균을 쓰고, 어느 것인지 반드시 밝히십시오. 다만 이 예의 매크로 평균은 사진이 두 장뿐인 스라소니의 비중이 3분의 1이나 되므로, 10강에서 본 대로 오차가 큽니다.

# %% [markdown] tags=["en"]
# ## Trap: micro F1 is just accuracy
#
# The matrix's `average` method computes any of these. Look at the three micro averages.

# %% [markdown] tags=["ko"]
# ## 함정: 마이크로 F1은 정확도일 뿐입니다
#
# 세 가지 평균은 모두 `camera.average`로 구할 수 있습니다. 세 지표의 마이크로 평균을 봅시다.

# %%
for metric in ["precision", "recall", "f1"]:
    print(f"{metric}: {camera.average(metric, 'micro'):.2f}")
print(f"accuracy: {camera.accuracy:.2f}, FP {fp}, FN {fn}")

# %% [markdown] tags=["en", "same-slide"]
# All are 0.88, the accuracy. Each of the 12 mistakes is one class's FP and another's FN, so the two totals must be equal. That holds whenever every item has exactly one label and all classes are counted, but not in **multilabel** classification, where an item can have several. Switching from accuracy to micro F1 "because of imbalance" changes nothing.

# %% [markdown] tags=["ko", "same-slide"]
# 모두 정확도와 같은 0.88입니다. 실수 12건은 저마다 한 클래스의 FP이자 다른 클래스의 FN이므로 FP의 합과 FN의 합이 같을 수밖에 없습니다. 항목마다 레이블이 하나이고 모든 클래스를 집계한다면 언제나 그렇습니다. 한 항목에 레이블이 여럿일 수 있는 **다중 레이블**(multilabel) 분류에서는 다릅니다. 클래스가 불균형하다고 정확도를 마이크로 F1으로 바꾸어도 달라지는 것은 없습니다.

# %% [markdown] tags=["en"]
# ## In scikit-learn
#
# `classification_report` prints it all. For one number, use `f1_score(..., average="macro")`.

# %% [markdown] tags=["ko"]
# ## scikit-learn에서는
#
# `classification_report`를 쓰면 지금까지 구한 값을 한 번에 볼 수 있습니다. 값 하나만 필요하면 `f1_score(..., average="macro")`를 씁니다.

# %%
from sklearn.metrics import classification_report

print(classification_report(animals, guesses))

# %% [markdown] tags=["en", "same-slide"]
# These are our numbers. There is no "micro avg" line, and you know why: it is the "accuracy" line.

# %% [markdown] tags=["ko", "same-slide"]
# 앞에서 구한 값과 같습니다. 마이크로 평균 줄이 없는 이유도 이제 알 수 있습니다. 정확도(accuracy) 줄이 바로 그것입니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** A model sorts skin photos into one common, harmless condition and five rare, serious ones. Which single number best shows whether it handles all six?
#
# - [ ] Micro F1, since F1 is made for imbalance
#   With one label per photo, micro F1 is the accuracy, and the common class decides it.
# - [x] Macro F1, since every class counts the same
#   Each condition makes up a sixth of it, however rare it is. Show the six separate results as well.
# - [ ] Weighted F1, since it corrects for class size
#   Its weights favour the large classes. The rare ones hardly affect it.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 피부 사진을 흔하고 가벼운 질환 하나와 드물고 심각한 질환 다섯으로 분류하는 모델이 있습니다. 여섯 질환을 모두 잘 가려내는지 보려면 어느 값이 가장 알맞을까요?
#
# - [ ] 마이크로 F1입니다. F1은 불균형한 데이터에 맞는 지표이기 때문입니다.
#   사진마다 레이블이 하나이면 마이크로 F1은 정확도와 같고, 흔한 클래스가 값을 좌우합니다.
# - [x] 매크로 F1입니다. 모든 클래스의 비중이 같기 때문입니다.
#   아무리 드문 질환도 6분의 1씩 반영됩니다. 질환별 결과도 함께 제시하십시오.
# - [ ] 가중 F1입니다. 클래스의 크기 차이를 바로잡아 주기 때문입니다.
#   오히려 큰 클래스일수록 가중치가 큽니다. 드문 클래스는 거의 반영되지 않습니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - Each class has its own 2×2: TP on the diagonal, FN along its row, FP down its column.
# - Macro counts classes equally, weighted counts them by support, and micro counts items, which makes it the accuracy.
# - Macro F1 is the mean of the classes' F1 scores. Name your average, and show the classes too.
#
# Practise in [exercise 11](../exercises/11_many_classes.ipynb), where the traps below will help. Then, with the [cheat sheet](cheat_sheet.ipynb) beside you, put the whole course to work in the [capstone](../exercises/12_capstone.ipynb): train two models, choose a threshold and defend the result.
#
# Four more lessons work on real text: [13 · A spam filter](13_spam_filter.ipynb), [14 · Groups](14_groups.ipynb), [15 · Retrieval](15_retrieval.ipynb) and [16 · An LLM as judge](16_llm_judge.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 클래스마다 2×2 행렬이 있습니다. 대각선의 칸이 TP이고, 같은 행의 나머지가 FN, 같은 열의 나머지가 FP입니다.
# - 매크로 평균은 모든 클래스를 똑같이 반영하고, 가중 평균은 서포트에 비례해 반영합니다. 마이크로 평균은 모든 항목을 똑같이 반영하므로 정확도와 같습니다.
# - 매크로 F1은 클래스별 F1의 평균입니다. 어떤 평균인지 밝히고 클래스별 결과도 함께 제시하십시오.
#
# [연습 문제 11](../exercises/11_many_classes.ipynb)을 풀어 보십시오. 아래 '더 알아보기'도 읽어 두면 좋습니다. 그다음에는 [한 장 요약](cheat_sheet.ipynb)을 곁에 두고 [종합 과제](../exercises/12_capstone.ipynb)에 도전하십시오. 모델 두 개를 훈련하고, 임곗값을 고르고, 그 결과의 근거를 제시하는 과제입니다.
#
# 실제 텍스트는 [13 · 스팸 필터](13_spam_filter.ipynb), [14 · 그룹](14_groups.ipynb), [15 · 검색 평가](15_retrieval.ipynb), [16 · LLM 평가자](16_llm_judge.ipynb)에서 다룹니다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Trap: two numbers are called macro F1
#
# Here and in scikit-learn, macro F1 takes each class's F1 and then averages. What if you average precision and recall first, and take their harmonic mean afterwards?

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 함정: 매크로 F1이라고 불리는 값은 두 가지입니다
#
# 이 강좌와 scikit-learn의 매크로 F1은 클래스마다 F1을 구한 다음에 평균합니다. 순서를 바꾸어 정밀도와 재현율을 먼저 평균하고, 그 둘의 조화평균을 구하면 어떻게 될까요?

# %%
from course_lib import harmonic_mean

precision = camera.average("precision", "macro")
recall = camera.average("recall", "macro")
print(f"macro precision {precision:.2f}, macro recall {recall:.2f}")
print(f"harmonic mean   {harmonic_mean([precision, recall]):.2f}")
print(f"macro F1        {camera.average('f1', 'macro'):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# You get 0.62 instead of 0.53. Averaging first lets the fox's perfect precision make up for the lynx's poor one, though neither animal is handled well. Macro F1 can even lie below both macro precision and macro recall, as it does here.

# %% [markdown] tags=["ko", "same-slide"]
# 0.53이 아니라 0.62가 나옵니다. 여우도 스라소니도 제대로 가려내지 못하는데, 먼저 평균을 내면 여우의 완벽한 정밀도가 스라소니의 낮은 정밀도를 상쇄하기 때문입니다. 이 예처럼 매크로 F1은 매크로 정밀도보다도, 매크로 재현율보다도 낮을 수 있습니다.

# %% [markdown] tags=["en"]
# Papers use the name for both formulas ([Opitz and Burst, *Macro F1 and Macro F1*](https://arxiv.org/abs/1911.03347)), so check which one before you compare results.

# %% [markdown] tags=["ko"]
# 논문에서는 두 공식을 모두 매크로 F1이라고 부르므로([Opitz와 Burst, *Macro F1 and Macro F1*](https://arxiv.org/abs/1911.03347)), 결과를 비교하기 전에 어느 쪽인지 확인하십시오.

# %% [markdown] tags=["en", "quiz"]
# **2.** A report gives macro precision 0.60, macro recall 0.60 and macro F1 0.45. Must there be a mistake?
#
# - [x] No, precision and recall may be far apart within a class
#   Take two classes with precision and recall of 0.9 and 0.3, and of 0.3 and 0.9. Both means are 0.60, yet each F1 is 0.45.
# - [ ] Yes, the harmonic mean of 0.60 and 0.60 is 0.60
#   True, but the usual macro F1 is not that harmonic mean. It is the mean of the classes' own F1 scores.
# - [ ] Yes, F1 always lies between precision and recall
#   That holds within one class. It need not hold once each of the three has been averaged separately.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 보고서에 매크로 정밀도 0.60, 매크로 재현율 0.60, 매크로 F1 0.45라고 적혀 있습니다. 계산이 틀렸다고 단정할 수 있을까요?
#
# - [x] 아닙니다. 정밀도와 재현율의 차이가 큰 클래스가 있으면 나올 수 있는 값입니다.
#   정밀도와 재현율이 0.9와 0.3인 클래스, 0.3과 0.9인 클래스를 생각해 보십시오. 평균은 둘 다 0.60이지만 F1은 각각 0.45입니다.
# - [ ] 그렇습니다. 0.60과 0.60의 조화평균은 0.60입니다.
#   조화평균은 그렇지만 보통의 매크로 F1은 그 값이 아닙니다. 클래스별 F1의 평균입니다.
# - [ ] 그렇습니다. F1은 언제나 정밀도와 재현율 사이에 있어야 합니다.
#   한 클래스 안에서는 맞는 말입니다. 세 지표를 따로따로 평균한 뒤에는 그렇지 않을 수 있습니다.

# %% [markdown] tags=["en"]
# ### Trap: a class that is never predicted
#
# Another camera says "deer" every time. Its precision for foxes and lynxes is 0/0. We expect a warning about that, so `allow_undefined` turns it off.

# %% [markdown] tags=["ko"]
# ### 함정: 한 번도 예측하지 않은 클래스
#
# 무엇이 찍히든 사슴이라고만 답하는 카메라가 있다고 합시다. 여우와 스라소니의 정밀도는 0/0입니다. 이때 나오는 경고는 `allow_undefined`로 꺼 두겠습니다.

# %% tags=["slide"]
from course_lib import allow_undefined

always_deer = class_matrix(animals, ["deer"] * 100)
with allow_undefined():
    print(f"macro precision {always_deer.average('precision', 'macro'):.2f}")
print(f"micro F1 {always_deer.average('f1', 'micro'):.2f}")
print(f"macro F1 {always_deer.average('f1', 'macro'):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# Macro precision is undefined (`nan`); without `allow_undefined`, a warning names the classes. scikit-learn by default warns and counts them as 0.
#
# F1 is still defined. By micro F1 this camera, at 0.90, *beats* the real one. Its macro F1 is only 0.32.

# %% [markdown] tags=["ko", "same-slide"]
# 매크로 정밀도는 정의되지 않습니다(`nan`). `allow_undefined`를 빼면 어느 클래스 때문인지 경고로 알려 줍니다. scikit-learn은 기본적으로 경고를 내고 그 값을 0으로 칩니다.
#
# F1은 여전히 정의됩니다. 이 카메라의 마이크로 F1은 0.90으로 앞의 카메라보다 **오히려 높습니다**. 반면 매크로 F1은 0.32여서 문제가 바로 드러납니다.
