# %% [markdown] tags=["en"]
# # 03 · The harmonic mean
#
# We would like one number that sums up precision and recall. Why not their average? Take a test that flags everyone, in a town where 1 person in 100 is infected. Its recall is 1 and its precision 0.01, so their average is 0.505: half marks for a useless test.
#
# We need an average that stays low when either number is low. By the end you will be able to:
#
# - compute that average, the harmonic mean;
# - tell when it is the right one;
# - see why it stays near the smaller number.

# %% [markdown] tags=["ko"]
# # 03 · 조화평균
#
# 정밀도와 재현율을 숫자 하나로 요약하고 싶습니다. 그냥 평균을 내면 어떨까요? 100명 중 1명이 감염된 마을에서 모두에게 양성 판정을 내리는 검사는 재현율이 1, 정밀도가 0.01입니다. 평균은 0.505이니, 아무 쓸모 없는 검사가 만점의 절반을 받는 셈입니다.
#
# 둘 중 하나라도 낮으면 함께 낮아지는 평균이 필요합니다. 그것이 조화평균입니다. 이번 강의의 목표는 다음과 같습니다.
#
# - 조화평균을 네 단계로 계산합니다.
# - 조화평균을 써야 할 때와 쓰면 안 될 때를 구별합니다.
# - 조화평균이 작은 수 쪽으로 치우치는 이유를 설명합니다.

# %% [markdown] tags=["en"]
# ## A car trip
#
# The idea is easiest to see on the road. You drive half the distance at 40 km/h, and the other half at 60 km/h. What is your average speed? Write down your first answer.

# %% [markdown] tags=["ko"]
# ## 평균 속력 구하기
#
# 익숙한 예에서 시작합시다. 전체 거리의 절반은 40 km/h로, 나머지 절반은 60 km/h로 달렸습니다. 평균 속력은 얼마일까요? 처음 떠오른 답을 적어 두십시오.

# %% [markdown] tags=["en"]
# The tempting answer is (40 + 60)/2 = 50. Adding up and dividing by the count is the everyday average, the **arithmetic mean**.
#
# Let's check it. Average speed means total distance over total time. Say that each half of the trip, each *leg*, is 120 km.

# %% [markdown] tags=["ko"]
# (40 + 60)/2 = 50이라고 답하고 싶어집니다. 이렇게 모두 더해서 개수로 나누는 보통의 평균을 **산술평균**(arithmetic mean)이라고 합니다.
#
# 정말 그런지 따져 봅시다. 평균 속력은 전체 거리를 전체 시간으로 나눈 값입니다. 두 구간이 각각 120 km라면 시간이 얼마씩 걸리는지부터 구합니다.

# %%
import numpy as np

speeds = np.array([40, 60])
distances = np.array([120, 120])
hours = distances / speeds
print(hours)
print(distances.sum() / hours.sum())

# %% [markdown] tags=["en", "same-slide"]
# **48 km/h, not 50.** Both legs are 120 km, but the slow one takes 3 hours and the fast one only 2. You spend longer at 40, so it counts for more.
#
# Change both distances to 600, and run the cell again. It is still 48.

# %% [markdown] tags=["ko", "same-slide"]
# **50이 아니라 48 km/h입니다.** 두 구간의 거리는 같지만 느린 구간은 3시간, 빠른 구간은 2시간이 걸립니다. 느리게 달린 시간이 더 길어서 평균도 느린 쪽에 가까워집니다.
#
# `distances`의 두 값을 모두 600으로 바꾸고 다시 실행해 보십시오. 여전히 48입니다.

# %% [markdown] tags=["en"]
# ## The same calculation in four steps
#
# The distance did not matter, so make each leg 1 km. At 40 km/h, that takes 1/40 of an hour. One divided by a number is its **reciprocal**: it turns kilometres per hour into hours per kilometre.
#
# 1. Take the numbers.
# 2. Take their reciprocals: the hours for each kilometre.
# 3. Take the arithmetic mean of those: the hours for an average kilometre.
# 4. Take the reciprocal of that, to get back to km/h.

# %% [markdown] tags=["ko"]
# ## 조화평균을 구하는 네 단계
#
# 거리는 얼마든 상관없었으니 두 구간을 1 km씩으로 잡읍시다. 40 km/h로 1 km를 가면 1/40시간이 걸립니다. 이렇게 **역수**(reciprocal)를 취하면 '한 시간에 가는 거리'가 '1 km에 걸리는 시간'으로 바뀝니다.
#
# 1. 평균을 구하려는 수들을 적습니다.
# 2. 각각의 역수를 구합니다. 구간마다 1 km에 걸리는 시간입니다.
# 3. 역수들의 산술평균을 구합니다. 1 km에 평균적으로 걸리는 시간입니다.
# 4. 다시 역수를 취해 km/h로 되돌립니다.

# %% tags=["slide"]
speeds = np.array([40, 60])
reciprocals = 1 / speeds
mean_reciprocal = reciprocals.mean()

print(speeds)
print(reciprocals.round(4))
print(f"{mean_reciprocal:.4f}")
print(f"{1 / mean_reciprocal:.1f}")

# %% [markdown] tags=["en", "same-slide"]
# One line for each step, and 48 again. The result is the **harmonic mean**: the reciprocal of the arithmetic mean of the reciprocals.

# %% [markdown] tags=["ko", "same-slide"]
# 출력 한 줄이 한 단계에 해당하고, 결과는 역시 48입니다. 이렇게 구한 '역수의 산술평균의 역수'를 **조화평균**(harmonic mean)이라고 합니다.

# %% tags=["slide"]
from course_lib.plots.means import plot_four_steps

plot_four_steps(40, 60);

# %% [markdown] tags=["en", "same-slide"]
# The lower line shows the reciprocals. 1/40 is larger than 1/60, so this line runs from large to small. Halfway between them is 1/48, and its reciprocal is 48. That is nearer the smaller number, because a small number has a large reciprocal, which weighs heavily in step 3.

# %% [markdown] tags=["ko", "same-slide"]
# 아래쪽 축은 역수이고, 왼쪽일수록 큽니다. 두 역수의 한가운데는 1/48입니다. 다시 역수를 취하면 48로, 작은 수 쪽에 가깝습니다. 작은 수일수록 역수가 커서 3단계에서 큰 몫을 차지하기 때문입니다.

# %% [markdown] tags=["en"]
# For two numbers $a$ and $b$, the four steps make one formula:
#
# $$\text{harmonic mean} = \frac{1}{\frac{1}{2}\left(\frac{1}{a} + \frac{1}{b}\right)} = \frac{2ab}{a + b}$$

# %% [markdown] tags=["ko"]
# 두 수 $a$, $b$의 경우에는 네 단계가 공식 하나로 정리됩니다. 분자와 분모에 $2ab$를 곱하면 됩니다.
#
# $$\text{조화평균} = \frac{1}{\frac{1}{2}\left(\frac{1}{a} + \frac{1}{b}\right)} = \frac{2ab}{a + b}$$

# %%
from course_lib import harmonic_mean

a, b = 40, 60
print(f"{2 * a * b / (a + b):.1f}")
print(f"{harmonic_mean([a, b]):.1f}")
print(f"{harmonic_mean([40, 60, 120]):.1f}")

# %% [markdown] tags=["en", "same-slide"]
# The formula and `course_lib` both give 48. The four steps also work for more numbers: add a third equal leg at 120 km/h, and the average is 60.

# %% [markdown] tags=["ko", "same-slide"]
# 공식으로도, `course_lib`으로도 48입니다. 이 공식은 수가 둘일 때만 통하지만 네 단계 계산은 수가 몇 개든 쓸 수 있습니다. 같은 거리를 120 km/h로 달리는 셋째 구간을 더하면 평균은 60이 됩니다.

# %% [markdown] tags=["en"]
# ## Trap: half of *what*?
#
# Change one word. You drive half the **time** at 40 km/h and the other half at 60, say 2 hours each. Now you cover 80 + 120 km in 4 hours, and the answer really is 50. **Equal distances give 48. Equal times give 50.**
#
# **Predict.** With equal distances, you crawl through the first leg at 10 km/h and race through the second at 120 km/h. Is your average nearer to 60, 40 or 20? Try it, then switch to equal times.

# %% [markdown] tags=["ko"]
# ## 함정: 거리가 같은가, 시간이 같은가
#
# 이번에는 전체 **시간**의 절반을 40 km/h로, 나머지 절반을 60 km/h로 달립니다. 2시간씩이라면 4시간 동안 80 + 120 km를 달린 것이니 평균 속력은 정말로 50입니다. **거리가 같으면 48, 시간이 같으면 50입니다.**
#
# **예상해 봅시다.** 거리가 같은 두 구간을 각각 10 km/h와 120 km/h로 달리면 평균 속력은 60, 40, 20 km/h 중 어디에 가장 가까울까요? 확인한 다음에는 조건을 '같은 시간'으로 바꿔 보십시오.

# %% tags=["slide"]
from course_lib.explorers import explore_trip

explore_trip()

# %% [markdown] tags=["en", "answer"]
# Only 18.5 km/h. The slow leg takes 12 of the 13 hours, so it nearly fills the time bar.
#
# Even if the second leg took no time at all, you would have gone 240 km in 12 hours: 20 km/h, just twice the slow speed.
#
# With equal times the average is the arithmetic mean, 65.

# %% [markdown] tags=["ko", "answer"]
# 겨우 18.5 km/h입니다. 13시간 중 12시간을 느린 구간에서 보내므로 시간 막대를 1구간이 거의 다 차지합니다.
#
# 2구간에서 아무리 빨리 달려도 만회할 수 없습니다. 순간 이동을 한다 해도 240 km에 12시간이니 20 km/h, 느린 속력의 두 배가 한계입니다.
#
# '같은 시간'으로 바꾸면 시간 막대가 반으로 나뉘고, 평균 속력도 산술평균인 65가 됩니다.

# %% [markdown] tags=["en"]
# ## The mean for rates
#
# A **rate** is one amount per another, such as kilometres per hour. To average two rates, look at which amount they share.
#
# |The rates have the same|On the trip|The overall rate is their|
# |---|---|---|
# |numerator (top)|equal kilometres|harmonic mean|
# |denominator (bottom)|equal hours|arithmetic mean|
#
# The kit's precision is 6/8 and its recall 6/7. Precision and recall always have the same numerator, TP, so they belong in the first row.

# %% [markdown] tags=["ko"]
# ## 변화율과 비율의 평균
#
# 속력처럼 단위당 양을 나타낸 값을 **변화율**(rate)이라고 합니다. 변화율이든 정밀도 같은 비율이든, 두 분수의 평균을 낼 때는 분자와 분모 중 어느 쪽이 같은지를 봅니다.
#
# | 두 분수에서 같은 것 | 속력의 예 | 알맞은 평균 |
# |---|---|---|
# | 분자 | 같은 거리 | 조화평균 |
# | 분모 | 같은 시간 | 산술평균 |
#
# 02강의 키트는 정밀도가 6/8, 재현율이 6/7이었습니다. 정밀도와 재현율은 언제나 분자가 TP로 같으므로 조화평균이 어울립니다.

# %% [markdown] tags=["en"]
# ## Two poles and two ladders
#
# You can also draw the harmonic mean. Stand two poles, of heights $a$ and $b$, on level ground. Lean a ladder from the foot of each to the top of the other, and stretch a rope between the tops. Then draw an upright line through the point where the ladders cross, from the ground to the rope.
#
# **Predict**, then drag the tops of the poles.
#
# 1. Can the harmonic mean ever be larger than the arithmetic mean?
# 2. If you move the poles closer together, does the crossing rise?
# 3. With $a$ = 10, how long can the upright line get as $b$ grows?

# %% [markdown] tags=["ko"]
# ## 그림으로 보는 조화평균
#
# 조화평균은 계산 없이 그림으로도 구할 수 있습니다. 평평한 땅에 높이가 $a$, $b$인 기둥을 세웁니다. 각 기둥의 밑에서 맞은편 기둥의 꼭대기로 사다리를 걸치고, 두 꼭대기는 줄로 잇습니다. 그리고 사다리의 교차점을 지나도록 땅에서 줄까지 기둥과 나란한 선분을 긋습니다.
#
# **예상해 봅시다.** 답을 정한 뒤 기둥 꼭대기를 끌어 확인하십시오.
#
# 1. 조화평균이 산술평균보다 커질 수도 있을까요?
# 2. 기둥 사이를 좁히면 교차점이 올라갈까요?
# 3. $a$ = 10으로 두고 $b$를 키우면 선분은 얼마까지 길어질까요?

# %% tags=["slide"]
from course_lib.explorers import explore_ladders

explore_ladders()

# %% [markdown] tags=["en", "answer"]
# 1. No. At most they are equal, as when both poles are 60. **The harmonic mean is the whole green segment**: the ladders cross only halfway up it, at 30.
# 2. No. The gap changes none of the heights.
# 3. With $b$ = 100 it is only 18.2, while the arithmetic mean is 55. It can never reach 20.
#
# Both means are heights of the rope, so both lie between $a$ and $b$. The arithmetic mean is measured midway. The harmonic mean is measured at the crossing, which slides towards the shorter pole.

# %% [markdown] tags=["ko", "answer"]
# 1. 커질 수 없습니다. 두 기둥의 높이가 같을 때만 두 평균이 같습니다. **조화평균은 초록색 선분 전체의 길이**입니다. 기둥이 모두 60이면 사다리는 그 절반인 30에서 만납니다.
# 2. 올라가지 않습니다. 간격을 바꿔도 높이는 모두 그대로입니다.
# 3. $b$ = 100일 때 산술평균은 55인데 선분은 18.2에 그칩니다. $b$를 아무리 키워도 20에는 닿지 못합니다.
#
# 두 평균은 모두 땅에서 줄까지의 높이이므로 $a$와 $b$ 사이에 있습니다. 산술평균은 두 기둥의 한가운데에서 재고, 조화평균은 교차점에서 잽니다. 그런데 교차점은 낮은 기둥 쪽으로 쏠립니다.

# %% [markdown] tags=["en"]
# ## Back to classifiers
#
# Python's `statistics` module has the harmonic mean. Let's try it on the useless test and on the kit. scikit-learn computes the same thing straight from the labels, under another name.

# %% [markdown] tags=["ko"]
# ## 분류기에 적용하기
#
# 조화평균 함수는 파이썬 표준 라이브러리의 `statistics`에도 있습니다. 처음에 본 쓸모없는 검사와 02강의 키트에서 정밀도와 재현율의 조화평균을 구해 봅시다. scikit-learn에는 이 값을 `y_true`와 `y_pred`에서 바로 구하는 `f1_score`가 있습니다.

# %%
import statistics

from sklearn.metrics import f1_score

from course_lib.datasets import covid_kit

y_true, y_pred = covid_kit()
print(f"{statistics.harmonic_mean([0.01, 1]):.2f}")
print(f"{statistics.harmonic_mean([6 / 8, 6 / 7]):.2f}")
print(f"{f1_score(y_true, y_pred):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The useless test drops from 0.505 to 0.02, while the kit gets 0.80. This is the *F1 score*, the subject of the next lesson.

# %% [markdown] tags=["ko", "same-slide"]
# 쓸모없는 검사는 0.505에서 0.02로 떨어지고, 키트는 0.80입니다. 이 값이 바로 다음 강의에서 배울 F1 점수입니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** You cycle up a hill at 10 km/h, and back down the same road at 30 km/h. What is your average speed?
#
# - [ ] 20 km/h
#   That is the arithmetic mean, which needs equal times. The climb takes three times as long as the descent.
# - [x] 15 km/h
#   The distances are equal, so it is the harmonic mean: 2 × 10 × 30 / (10 + 30).
# - [ ] 7.5 km/h
#   That is ab/(a + b), where the ladders cross. An average cannot be slower than both speeds: the 2 is missing.
# - [ ] You can't tell without the road's length
#   A longer road multiplies the distance and the time alike, so its length cancels.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 자전거로 언덕을 10 km/h로 올라갔다가 같은 길을 30 km/h로 내려왔습니다. 평균 속력은 얼마입니까?
#
# - [ ] 20 km/h
#   산술평균은 시간이 같을 때 씁니다. 올라갈 때는 내려올 때보다 시간이 세 배 걸립니다.
# - [x] 15 km/h
#   거리가 같으므로 조화평균인 2 × 10 × 30 / (10 + 30)입니다.
# - [ ] 7.5 km/h
#   공식에서 2를 빠뜨린 ab/(a + b), 곧 사다리가 만나는 높이입니다. 평균이 느린 쪽 속력보다 작을 수는 없습니다.
# - [ ] 언덕길의 거리를 모르면 알 수 없습니다.
#   거리가 늘면 시간도 같은 배율로 늘어나므로 거리는 약분됩니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** A printer runs for an hour at 10 pages a minute, then for an hour at 30 pages a minute. What is its average rate, in pages a minute?
#
# - [ ] 15
#   These are rates, but that alone does not call for the harmonic mean. It would be 15 if the two jobs had equal numbers of pages.
# - [ ] 40
#   Adding the rates describes two printers running at once.
# - [x] 20
#   The times, the denominators, are equal, so it is the arithmetic mean: 600 + 1,800 pages in 120 minutes.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 프린터가 한 시간은 분당 10쪽으로, 다음 한 시간은 분당 30쪽으로 인쇄했습니다. 평균 인쇄 속도는 분당 몇 쪽입니까?
#
# - [ ] 15쪽
#   변화율이라고 해서 무조건 조화평균을 쓰는 것은 아닙니다. 15쪽은 두 작업의 쪽수가 같을 때의 답입니다.
# - [ ] 40쪽
#   두 속도를 더한 값은 프린터 두 대를 동시에 돌릴 때의 속도입니다.
# - [x] 20쪽
#   분모인 시간이 같으므로 산술평균입니다. 120분 동안 600 + 1,800쪽을 인쇄했습니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** Without calculating: roughly what is the harmonic mean of 1 and 1,000?
#
# - [x] About 2
#   The reciprocals are 1 and almost 0. Their mean is about 1/2, and its reciprocal about 2. The result always stays below twice the smaller number.
# - [ ] About 500
#   That is the arithmetic mean, which the large number dominates. Among the reciprocals, the small number dominates.
# - [ ] Just under 1
#   That is where the ladders cross. The mean is twice as high, and is never below the smaller number.
# - [ ] About 0.5
#   That is the mean of the reciprocals, step 3. You still have to take its reciprocal.

# %% [markdown] tags=["ko", "quiz"]
# **3.** 계산하지 말고 어림해 보십시오. 1과 1,000의 조화평균은 대략 얼마입니까?
#
# - [x] 약 2
#   역수는 1과 거의 0이므로 그 평균은 약 1/2이고, 다시 역수를 취하면 약 2입니다. 두 수의 조화평균은 작은 수의 두 배를 넘지 못합니다.
# - [ ] 약 500
#   큰 수에 끌려가는 산술평균입니다. 역수를 취하면 거꾸로 작은 수의 영향이 커집니다.
# - [ ] 1보다 조금 작은 값
#   사다리가 만나는 높이입니다. 조화평균은 그 두 배이며, 작은 수보다 작아지는 일은 없습니다.
# - [ ] 약 0.5
#   3단계에서 구한 역수의 평균입니다. 역수를 한 번 더 취해야 합니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - The **harmonic mean** is the reciprocal of the mean of the reciprocals. For two numbers it is $2ab/(a + b)$.
# - It averages rates with equal numerators: 40 and 60 km/h give 48 over equal distances, but 50 over equal times.
# - It lies between the two numbers, pulled towards the smaller. The ladders cross at half of it.
#
# Practise in [exercise 03](../exercises/03_harmonic_mean.ipynb), then put it to work in [04 · The F1 score](04_f1_score.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - **조화평균**은 역수의 산술평균의 역수이며, 두 수일 때는 $2ab/(a + b)$입니다.
# - 두 비율의 분자가 같을 때 쓰는 평균입니다. 40과 60 km/h의 평균은 거리가 같으면 48, 시간이 같으면 50입니다.
# - 두 수 사이에 있되 작은 쪽으로 치우칩니다. 사다리는 조화평균의 절반 높이에서 만납니다.
#
# [연습 문제 03](../exercises/03_harmonic_mean.ipynb)을 풀어 본 뒤 [04 · F1 점수](04_f1_score.ipynb)에서 조화평균을 실제로 써 봅시다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Trap: the ladders cross at half the mean
#
# The crossing is often drawn as if it were the harmonic mean. But its height is $ab/(a + b)$: our formula without the 2. The rope above it is twice as high.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 함정: 교차점의 높이는 조화평균의 절반입니다
#
# 교차점의 높이를 조화평균으로 착각하기 쉽습니다. 그러나 그 높이는 조화평균 공식에서 2가 빠진 $ab/(a + b)$입니다. 그 위의 줄은 높이가 두 배입니다.

# %%
a, b = 40, 60
crossing = a * b / (a + b)
print(crossing, 2 * crossing)

# %% [markdown] tags=["en", "same-slide"]
# Poles of 40 and 60 have ladders that cross at 24, under a rope at 48: the trip's average speed.

# %% [markdown] tags=["ko", "same-slide"]
# 기둥이 40과 60이면 사다리는 24에서 만나고, 그 위의 줄은 높이가 48입니다. 앞에서 구한 평균 속력과 같습니다.
