# %% [markdown] tags=["en"]
# # 01 · The confusion matrix
#
# Someone offers you a test for a rare infection. "It is right 99% of the time," they say, and they are not lying. Should you trust it?
#
# By the end of this lesson you will be able to:
#
# - say when a high accuracy means nothing;
# - name the four ways in which a prediction can turn out;
# - read a confusion matrix, here and in scikit-learn.

# %% [markdown] tags=["ko"]
# # 01 · 혼동 행렬
#
# 어떤 회사가 희귀 감염병 검사를 내놓으며 "99% 맞힙니다"라고 말합니다. 거짓말은 아닙니다. 이 검사를 믿어도 될까요?
#
# 이번 강의의 목표는 다음과 같습니다.
#
# - 정확도가 높아도 의미가 없는 경우를 설명합니다.
# - 예측 결과를 네 가지로 나누고, 외우지 않고도 각각의 이름을 말합니다.
# - 칸의 순서가 달라도 혼동 행렬을 바르게 읽습니다.

# %% [markdown] tags=["en"]
# ## A 99% accurate test
#
# Anything that sorts items into classes is a **classifier**. With two classes, its task is **binary classification**. Imagine a town of 1,000 people, of whom 10 are infected. The class that we are looking for, infected, is called **positive** and written 1. Healthy is **negative**, 0.
#
# `y_true` holds each person's real state, the **ground truth**. `y_pred` holds our test's answers: 0 every time. Both are numpy **arrays**: like lists, but `==` and arithmetic work item by item.

# %% [markdown] tags=["ko"]
# ## 정확도 99%짜리 검사 만들기
#
# 대상이 어느 쪽에 속하는지 판정하는 도구를 **분류기**(classifier), 답이 둘뿐인 문제를 **이진 분류**(binary classification)라고 합니다. 주민 1,000명 중 10명이 감염된 마을이 있다고 합시다. 우리가 찾으려는 쪽인 감염을 **양성**(positive)이라 하고 1로 적습니다. 비감염은 **음성**(negative), 0입니다.
#
# `y_true`에는 각 사람의 실제 상태인 **정답**(ground truth)을, `y_pred`에는 검사 결과를 담습니다. 우리 검사는 무조건 0이라고 답합니다. `y_true`와 `y_pred`는 numpy **배열**(array)입니다. 리스트와 비슷하지만 `==`나 사칙연산이 원소마다 적용됩니다.

# %%
import numpy as np

y_true = np.array([1] * 10 + [0] * 990)
y_pred = np.zeros(1000, dtype=int)

print(np.mean(y_pred == y_true))

# %% [markdown] tags=["en", "same-slide"]
# `y_pred == y_true` is `True` wherever the test is right, and its mean is the share of right answers. That share is the **accuracy**: 0.99, as advertised.

# %% [markdown] tags=["ko", "same-slide"]
# `y_pred == y_true`는 검사가 맞힌 자리에서 `True`이므로, 그 평균은 맞힌 비율입니다. 이 비율을 **정확도**(accuracy)라고 합니다. 장담한 대로 0.99입니다.

# %% [markdown] tags=["en"]
# But a test is for finding the infected. `y_true == 1` is an array of `True` and `False`, called a **mask**. Put a mask in square brackets, and numpy keeps only the places where it is `True`: here, the test's answers for the infected.

# %% [markdown] tags=["ko"]
# 그런데 검사의 목적은 감염자를 찾는 것입니다. `y_true == 1`은 감염자 자리만 `True`이고 나머지는 `False`인 배열입니다. 이런 배열을 **마스크**(mask)라고 하며, 대괄호 안에 넣으면 `True`인 자리의 값만 골라낼 수 있습니다. 감염자의 검사 결과만 골라 봅시다.

# %%
infected = y_true == 1
print(y_pred[infected])

# %% [markdown] tags=["en", "same-slide"]
# It sends all ten home. Our **always-negative classifier** is 99% accurate and finds nobody, because only 1% of the town is infected. The share of items that are truly positive is the **prevalence**, or **base rate**.

# %% [markdown] tags=["ko", "same-slide"]
# 열 명 모두 음성입니다. **무조건 음성이라고 답하는 분류기**는 감염자를 한 명도 찾지 못하지만, 감염자가 주민의 1%뿐이어서 정확도는 99%입니다. 전체 중 실제 양성의 비율이 **실제 양성 비율**(prevalence) 또는 **기저율**(base rate)이고, 질병에서는 **유병률**이라고 합니다.

# %% [markdown] tags=["en"]
# **Predict.** A real kit is right 9 times in 10, about the infected and the healthy alike. How rare must the infection be before "always negative" beats that kit on accuracy? Decide, then move the slider.

# %% [markdown] tags=["ko"]
# **예상해 봅시다.** 감염자든 비감염자든 열 번에 아홉 번 맞히는 키트가 있습니다. 유병률이 얼마나 낮아지면 무조건 음성이라고 답하는 쪽의 정확도가 이 키트보다 높아질까요? 답을 정한 뒤 슬라이더를 움직여 보십시오.

# %% tags=["slide"]
from course_lib.explorers import explore_lazy

explore_lazy()

# %% [markdown] tags=["en", "answer"]
# Below 10%. "Always negative" is right about every healthy person, so its accuracy is 1 − prevalence.
#
# Fraud, tumours and faulty parts are all rare. Whenever you hear an accuracy, ask: what would you score by always answering with the commonest class, the **majority class**?

# %% [markdown] tags=["ko", "answer"]
# 유병률이 10%보다 낮을 때입니다. 무조건 음성이라고 답하면 비감염자만 전부 맞히므로 정확도는 1 − 유병률입니다.
#
# 사기 거래도, 종양도, 불량품도 모두 드뭅니다. 그러니 정확도가 높다는 말을 들으면 가장 흔한 답인 **다수 클래스**(majority class)로만 찍었을 때의 정확도부터 따져 보십시오.

# %% [markdown] tags=["en"]
# ## Two ways to be right, two ways to be wrong
#
# Sending an infected person home is very different from isolating a healthy one, so let's count those mistakes apart. Here are ten other people and a better kit. When it says positive, the person is **predicted positive**, or **flagged** for short.
#
# To combine masks, `&` means "and" and `~` means "not". `np.sum` counts the `True`s.

# %% [markdown] tags=["ko"]
# ## 판정 결과는 네 가지
#
# 감염자를 돌려보내는 실수와 건강한 사람을 격리하는 실수는 전혀 다르니 따로 세어 봅시다. 이번에는 좀 더 나은 키트로 다른 10명을 검사했습니다. 키트가 1이라고 답하는 것을 **양성 판정**(predicted positive)이라고 합니다. 양성 판정을 받았다고 꼭 감염자인 것은 아닙니다.
#
# 마스크끼리 계산할 때 `&`는 '그리고'(and), `~`는 '아니다'(not)를 뜻합니다. `np.sum`은 `True`의 개수를 셉니다.

# %%
y_true = np.array([1, 0, 0, 1, 0, 1, 0, 0, 1, 0])
y_pred = np.array([1, 0, 1, 1, 0, 0, 0, 1, 1, 0])
infected = y_true == 1
flagged = y_pred == 1

tp = np.sum(infected & flagged)
fn = np.sum(infected & ~flagged)
fp = np.sum(~infected & flagged)
tn = np.sum(~infected & ~flagged)
print(tp, fn, fp, tn)

# %% [markdown] tags=["en", "same-slide"]
# The kit catches 3 infected people and misses 1. It raises 2 false alarms, and rightly clears 4 people.

# %% [markdown] tags=["ko", "same-slide"]
# 감염자는 3명을 찾고 1명을 놓쳤습니다. 비감염자는 2명을 잘못 양성으로 판정하고 4명을 제대로 돌려보냈습니다.

# %% [markdown] tags=["en"]
# ## Read the name, don't memorise it
#
# The second word, **positive or negative, is what was predicted**. The first, **true or false, is whether that was right**.
#
# |Name|The kit said|It was|The person is|
# |---|---|---|---|
# |true positive, TP|positive|right|infected|
# |false negative, FN (a miss)|negative|wrong|infected|
# |false positive, FP (a false alarm)|positive|wrong|healthy|
# |true negative, TN|negative|right|healthy|
#
# Statisticians call a false positive a **type I error**, and a false negative a **type II error**.

# %% [markdown] tags=["ko"]
# ## 이름에 뜻이 담겨 있습니다
#
# 네 경우에는 '거짓음성' 같은 이름이 있습니다. 이름 뒷부분의 **양성·음성은 무엇이라고 예측했는지**, 앞부분의 **참·거짓은 그 예측이 맞았는지**를 나타냅니다.
#
# | 이름 | 키트의 판정 | 맞았는가 | 실제 상태 |
# |---|---|---|---|
# | 참양성(true positive, TP) | 양성 | 맞음 | 감염 |
# | 거짓음성(false negative, FN) | 음성 | 틀림 | 감염 |
# | 거짓양성(false positive, FP) | 양성 | 틀림 | 비감염 |
# | 참음성(true negative, TN) | 음성 | 맞음 | 비감염 |
#
# 의학에서는 위에서부터 진양성, 위음성, 위양성, 진음성이라고도 합니다. 통계학에서는 거짓양성을 **제1종 오류**(type I error), 거짓음성을 **제2종 오류**(type II error)라고 합니다.

# %% [markdown] tags=["en"]
# ## The four counts, in a table
#
# Put the counts in a 2×2 table and you have the **confusion matrix**. `course_lib`, this course's library, does the counting that we just did. The truth always goes in first.

# %% [markdown] tags=["ko"]
# ## 혼동 행렬
#
# 네 숫자를 2×2 표에 넣은 것이 **혼동 행렬**(confusion matrix)입니다. 오차 행렬이라고도 합니다. 이 강좌의 라이브러리 `course_lib`으로 구해 봅시다. 인자는 항상 실제 값을 먼저, 예측값을 나중에 넣습니다.

# %%
from course_lib import confusion_matrix

matrix = confusion_matrix(y_true, y_pred)
matrix

# %% [markdown] tags=["en", "same-slide"]
# The same four counts. Throughout this course, **rows are actual, columns are predicted, and positive comes first**: `[[TP, FN], [FP, TN]]`. A search engine would ask "relevant?" for the row and "retrieved?" for the column.

# %% [markdown] tags=["ko", "same-slide"]
# 직접 센 3, 1, 2, 4가 그대로 나왔습니다. 이 강좌에서는 언제나 **행(가로줄)이 실제, 열(세로줄)이 예측이고 양성이 먼저**입니다. 즉 `[[TP, FN], [FP, TN]]`입니다. 검색 엔진이라면 행은 "관련 있는가(relevant)?", 열은 "검색되었는가(retrieved)?"에 해당합니다.

# %% [markdown] tags=["en"]
# Now choose the kit's answers yourself. There are 50 people, of whom 10 are infected.
#
# **Predict.**
#
# 1. When you flag one more healthy person, which cell do they move to?
# 2. Can you move anyone to the other row?
# 3. Which is more accurate: flagging nobody, or flagging all 10 infected people and 10 healthy ones?

# %% [markdown] tags=["ko"]
# 이제 직접 판정을 내려 봅시다. 50명 중 10명이 감염자이고, 감염자와 비감염자를 각각 몇 명이나 양성으로 판정할지 정할 수 있습니다.
#
# **예상해 봅시다.**
#
# 1. 비감염자 한 명을 더 양성으로 판정하면 그 사람은 어느 칸으로 옮겨 갈까요?
# 2. 판정을 바꿔서 누군가를 다른 행으로 보낼 수 있을까요?
# 3. 모두 음성으로 판정할 때와 감염자 10명, 비감염자 10명을 양성으로 판정할 때, 정확도는 어느 쪽이 높을까요?

# %% tags=["slide"]
from course_lib.explorers import explore_crowd

explore_crowd()

# %% [markdown] tags=["en", "answer"]
# 1. From TN to FP, along the bottom row.
# 2. No. A prediction cannot infect or cure anyone. It only decides the column.
# 3. It is a tie, at 80%. One kit misses everybody and the other misses nobody, and accuracy cannot tell them apart. The matrix can.

# %% [markdown] tags=["ko", "answer"]
# 1. 같은 둘째 행의 TN 칸에서 FP 칸으로 옮겨 갑니다.
# 2. 없습니다. 판정이 사람을 감염시키거나 낫게 하지는 못하므로 두 행의 합은 언제나 10과 40입니다. 판정으로는 어느 열에 들어갈지만 정해집니다.
# 3. 둘 다 80%로 같습니다. 한쪽은 감염자를 전부 놓치고 다른 쪽은 한 명도 놓치지 않는데, 정확도는 둘을 구별하지 못합니다. 혼동 행렬에서는 차이가 바로 보입니다.

# %% [markdown] tags=["en"]
# ## Three ways to read one matrix
#
# Back to our ten people. The right answers lie on the **diagonal**. The **first column** is everyone flagged, and the **first row** is everyone infected. Each gives a fraction.

# %% [markdown] tags=["ko"]
# ## 혼동 행렬에서 구하는 세 가지 비율
#
# 앞에서 검사한 10명으로 돌아갑시다. **대각선**(TP와 TN)은 판정이 맞은 사람, **첫째 열**은 양성 판정을 받은 사람, **첫째 행**은 감염자입니다. 여기서 비율을 하나씩 구할 수 있습니다.

# %%
print("accuracy ", (tp + tn) / (tp + fn + fp + tn))
print("precision", tp / (tp + fp))
print("recall   ", tp / (tp + fn))

# %% [markdown] tags=["en", "same-slide"]
# Accuracy is the diagonal over the total. Of those flagged, 0.6 are infected: that is **precision**. Of the infected, 0.75 are flagged: that is **recall**. The next lesson is about these two.

# %% [markdown] tags=["ko", "same-slide"]
# 정확도는 대각선의 합을 전체로 나눈 값입니다. 양성 판정을 받은 사람 중 감염자의 비율 0.6은 **정밀도**(precision), 감염자 중 양성 판정을 받은 사람의 비율 0.75는 **재현율**(recall)이라고 합니다. 이 둘이 다음 강의의 주제입니다.

# %% [markdown] tags=["en"]
# ## Two kinds of regret
#
# You classify things every day. Apply for that job? Speak to that stranger? Let "positive" mean *do it*, and each cell becomes something you have said to yourself.
#
# | | You did it | You didn't |
# |---|---|---|
# | **It was worth doing** | TP: "Glad I did." | FN: "I should have." |
# | **It wasn't** | FP: "I shouldn't have." | TN: "Glad I didn't." |
#
# In life, the regret to avoid is the FN: try things. For a classifier, which mistake hurts more depends on its job.

# %% [markdown] tags=["ko"]
# ## 두 가지 후회
#
# 우리도 날마다 분류를 합니다. 저 회사에 지원할까, 저 사람에게 말을 걸까? '한다'를 양성으로 놓으면 네 칸에는 누구나 한 번쯤 해 본 혼잣말이 들어갑니다.
#
# | | 했다 | 안 했다 |
# |---|---|---|
# | **할 만한 일이었다** | TP: "하기 잘했다" | FN: "할걸" |
# | **할 만한 일이 아니었다** | FP: "하지 말걸" | TN: "안 하기 잘했다" |
#
# 살면서 정말 피해야 할 후회는 "할걸", 곧 FN입니다. 망설여진다면 일단 도전해 보라는 뜻입니다. 다만 분류기에서는 어느 실수가 더 뼈아픈지가 용도에 따라 다릅니다.

# %% [markdown] tags=["en"]
# ## Trap: scikit-learn's corners are different
#
# scikit-learn, Python's usual library for machine learning, has a function of the same name. Our ten people had TP = 3. Look at the top left corner.

# %% [markdown] tags=["ko"]
# ## 함정: scikit-learn은 배치가 다릅니다
#
# 파이썬에서 가장 널리 쓰는 머신러닝 라이브러리인 scikit-learn에도 이름이 같은 함수가 있습니다. TP = 3이었던 10명의 데이터를 넣고 왼쪽 위 칸을 보십시오.

# %%
from sklearn import metrics

print(metrics.confusion_matrix(y_true, y_pred))

# %% [markdown] tags=["en", "same-slide"]
# That 4 is TN, not TP. scikit-learn sorts the **labels**, our 0 and 1, so negative comes first and it prints **`[[TN, FP], [FN, TP]]`**, with no headings to warn you.

# %% [markdown] tags=["ko", "same-slide"]
# 왼쪽 위의 4는 TP가 아니라 TN입니다. 0, 1처럼 어느 쪽인지를 나타내는 값을 **레이블**(label)이라고 하는데, scikit-learn은 레이블을 정렬해 0을 앞에 둡니다. 그래서 결과가 `[[TN, FP], [FN, TP]]` 순서로 나옵니다. 행과 열에 이름도 붙어 있지 않아 잘못 읽기 쉽습니다. 두 배치를 나란히 놓고 봅시다.

# %% tags=["slide"]
from course_lib.plots.matrix import plot_both_layouts

plot_both_layouts(matrix);

# %% [markdown] tags=["en", "same-slide"]
# Every cell has moved to the opposite corner. To get our order, pass `labels=[1, 0]`. (A `;` after a plot only stops the notebook from printing a line of text as well.)

# %% [markdown] tags=["ko", "same-slide"]
# 행이 실제, 열이 예측인 것은 같지만 TP와 TN이, FP와 FN이 서로 자리를 바꾸었습니다. `labels=[1, 0]`을 넘기면 이 강좌와 같은 순서로 나옵니다. (코드 끝의 `;`는 불필요한 글자 출력을 막습니다.)

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# Choose an answer, then click it to see why.
#
# **1.** A spam filter treats spam as positive. It moves your real job offer to the spam folder. Which cell is that?
#
# - [ ] A false negative
#   The email really is negative, but the second word names the prediction, not the truth. The filter said "spam".
# - [x] A false positive
#   The filter said positive, and that was false. "I shouldn't have."
# - [ ] A true positive
#   The filter did say positive, but "true" would mean that it was right.
# - [ ] A true negative
#   That is a real email which stays in the inbox. "True" judges the prediction, not the email.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# 답이라고 생각하는 보기를 누르면 해설이 나옵니다.
#
# **1.** 스팸을 양성으로 보는 스팸 필터가 진짜 합격 통지 메일을 스팸함으로 보냈습니다. 어느 칸에 해당합니까?
#
# - [ ] 거짓음성
#   이 메일이 실제로 음성인 것은 맞지만, 이름의 뒷부분은 실제가 아니라 예측을 가리킵니다. 필터는 스팸이라고 예측했습니다.
# - [x] 거짓양성
#   양성(스팸)이라고 예측했는데 틀렸습니다. "하지 말걸"에 해당합니다.
# - [ ] 참양성
#   양성이라고 예측한 것은 맞지만, '참'이 붙으려면 그 예측이 맞아야 합니다.
# - [ ] 참음성
#   참음성은 받은편지함에 그대로 남은 정상 메일입니다. '참'은 메일이 진짜라는 뜻이 아니라 예측이 맞았다는 뜻입니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** One card payment in 1,000 is fraud. A detector is 99.5% accurate. What can you conclude?
#
# - [ ] It catches about 99.5% of the fraud.
#   Accuracy is over all payments, and nearly all of those are honest. This detector could be catching all of the fraud or none.
# - [ ] It is useless, since doing nothing scores higher.
#   That is accuracy's fault. A detector that catches every fraud, with 5 false alarms per 1,000 payments, is 99.5% accurate and very useful.
# - [x] You can't tell how good it is.
#   Never flagging anything scores 99.9%. You need to know whether the mistakes are misses or false alarms.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 카드 결제 1,000건 중 1건이 사기입니다. 어떤 탐지기의 정확도가 99.5%라면 무엇을 알 수 있습니까?
#
# - [ ] 사기의 99.5% 정도를 잡아냅니다.
#   정확도는 전체 결제를 놓고 계산하는데, 그 대부분은 정상 결제입니다. 이 탐지기는 사기를 전부 잡을 수도 있고 하나도 못 잡을 수도 있습니다.
# - [ ] 아무것도 안 할 때보다 정확도가 낮으므로 쓸모가 없습니다.
#   정확도만으로 쓸모를 판단할 수는 없습니다. 사기를 모두 잡으면서 1,000건에 5건꼴로 거짓양성을 내는 탐지기도 정확도는 99.5%인데, 이 정도면 아주 쓸 만합니다.
# - [x] 좋은 탐지기인지 알 수 없습니다.
#   무조건 정상이라고만 해도 99.9%가 나옵니다. 틀린 것이 거짓음성인지 거짓양성인지 알아야 합니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** With 1 for infected and no other options, scikit-learn prints `[[50, 8], [3, 20]]`. How many infected people were missed?
#
# - [x] 3
#   The second row is the infected, and its first entry is those predicted 0. The layout is `[[TN, FP], [FN, TP]]`.
# - [ ] 8
#   The top right is FN in this course's layout. In scikit-learn's it is FP, the false alarms.
# - [ ] 11
#   That is all the mistakes, 8 + 3. Only one of the two kinds is a miss.
# - [ ] You can't tell without headings
#   The layout is fixed: rows are actual, and 0 comes first.

# %% [markdown] tags=["ko", "quiz"]
# **3.** 감염을 1로 적은 데이터를 다른 옵션 없이 scikit-learn에 넣었더니 `[[50, 8], [3, 20]]`이 나왔습니다. 놓친 감염자는 몇 명입니까?
#
# - [x] 3명
#   둘째 행이 감염자이고, 그중 첫째 칸이 0으로 예측된 사람입니다. 배치는 `[[TN, FP], [FN, TP]]`입니다.
# - [ ] 8명
#   이 강좌의 배치라면 오른쪽 위가 FN입니다. scikit-learn에서는 그 자리가 FP입니다.
# - [ ] 11명
#   8 + 3은 판정이 틀린 사람 전부입니다. 두 가지 실수 중 하나만 감염자를 놓친 경우입니다.
# - [ ] 행과 열의 이름 없이는 알 수 없습니다.
#   배치는 정해져 있습니다. 행이 실제이고 0이 먼저입니다.

# %% [markdown] tags=["en", "quiz"]
# **4.** You test the same people again with a better kit. Which sum cannot change?
#
# - [ ] TP + FP
#   Both names end in P, so this is the number *predicted* positive. That is up to the kit.
# - [ ] TP + TN
#   This is the number of right answers, which a better kit can raise.
# - [x] TP + FN
#   This is the first row: everyone infected, whether caught or missed. No kit changes who is infected.

# %% [markdown] tags=["ko", "quiz"]
# **4.** 같은 사람들을 더 좋은 키트로 다시 검사합니다. 절대 달라지지 않는 합은 무엇입니까?
#
# - [ ] TP + FP
#   TP와 FP는 모두 양성 예측이므로, 그 합은 양성 판정을 받은 사람 수입니다. 키트에 따라 달라집니다.
# - [ ] TP + TN
#   판정이 맞은 사람 수입니다. 키트가 좋아지면 늘어날 수 있습니다.
# - [x] TP + FN
#   첫째 행의 합으로, 찾았든 놓쳤든 감염자 전부입니다. 키트를 바꾼다고 감염자가 바뀌지는 않습니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - When positives are rare, a classifier that finds none of them is still highly accurate.
# - Positive or negative is what was predicted; true or false is whether it was right.
# - This course writes `[[TP, FN], [FP, TN]]`, and scikit-learn prints `[[TN, FP], [FN, TP]]`.
#
# Practise in [exercise 01](../exercises/01_confusion_matrix.ipynb), then go on to [02 · Precision and recall](02_precision_recall.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 양성이 드물면 양성을 하나도 찾지 못하는 분류기도 정확도가 높습니다.
# - 양성·음성은 무엇이라고 예측했는지를, 참·거짓은 그 예측이 맞았는지를 나타냅니다.
# - 이 강좌의 배치는 `[[TP, FN], [FP, TN]]`, scikit-learn의 배치는 `[[TN, FP], [FN, TP]]`입니다.
#
# [연습 문제 01](../exercises/01_confusion_matrix.ipynb)을 풀어 본 뒤 [02 · 정밀도와 재현율](02_precision_recall.ipynb)로 넘어가십시오.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### The matrix of a real classifier
#
# Here are 1,797 handwritten digits (collected by Alpaydin and Kaynak, and included in scikit-learn), and one question: *is it an 8?* A model has scored each image with its estimated chance of being an 8. We flag scores of 0.5 or more.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 실제 분류기에 적용하기
#
# 손글씨 숫자 1,797장(Alpaydin과 Kaynak이 모은 자료로, scikit-learn에 들어 있습니다)에서 숫자 8을 찾는 문제입니다. 훈련을 마친 모델이 이미지마다 숫자 8일 확률을 점수로 매겨 두었습니다. 점수가 0.5 이상이면 양성으로 판정합니다.

# %% tags=["slide"]
from course_lib import accuracy
from course_lib.datasets import eights

is_eight, scores = eights()
says_eight = scores >= 0.5
never_eight = np.zeros(len(scores), dtype=int)
print(round(accuracy(is_eight, says_eight), 3))
print(round(accuracy(is_eight, never_eight), 3))

# %% [markdown] tags=["en", "same-slide"]
# An accuracy of 0.945 sounds fine, but never saying "8" scores 0.903.

# %% [markdown] tags=["ko", "same-slide"]
# 정확도 0.945는 훌륭해 보이지만, 무조건 '8'이 아니라고만 해도 0.903이 나옵니다.

# %% tags=["slide"]
from course_lib.plots.matrix import plot_confusion_matrix

plot_confusion_matrix(confusion_matrix(is_eight, says_eight));

# %% [markdown] tags=["en", "same-slide"]
# Read the first row: of 174 real 8s it finds 115 and misses 59, about one in three.
#
# Some books and programs swap the rows and columns. Always read a matrix's headings before its numbers.

# %% [markdown] tags=["ko", "same-slide"]
# 첫째 행을 읽어 봅시다. 숫자 8 이미지는 174장인데 115장을 찾고 59장을 놓쳤습니다. 셋 중 하나꼴로 놓친 셈입니다.
#
# 책이나 프로그램에 따라서는 행과 열을 바꿔 쓰기도 합니다. 혼동 행렬을 볼 때는 숫자보다 행과 열의 이름을 먼저 확인하십시오.
