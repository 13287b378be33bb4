# %% [markdown] tags=["en"]
# # 04 · The F1 score
#
# You have twenty classifiers and must put them in order. Each has a precision and a recall, but you can only sort by one number. Which?
#
# By the end you will be able to:
#
# - compute F1 from rates, counts or sets;
# - explain why it beats accuracy when positives are rare;
# - give more weight to precision or to recall;
# - check a model against a baseline.

# %% [markdown] tags=["ko"]
# # 04 · F1 점수
#
# 분류기 스무 개의 순위를 매겨야 한다고 합시다. 분류기마다 정밀도와 재현율이 있지만, 줄을 세우려면 숫자가 하나여야 합니다. 무엇을 기준으로 삼아야 할까요?
#
# 이번 강의의 목표는 다음과 같습니다.
#
# - 비율, 개수, 집합 중 무엇이 주어져도 F1을 계산합니다.
# - 양성이 드물 때 F1이 정확도보다 나은 이유를 설명합니다.
# - 정밀도와 재현율 중 한쪽에 더 무게를 두어 평가합니다.
# - 내 모델을 기준 모델과 비교합니다.

# %% [markdown] tags=["en"]
# ## One number from two
#
# The harmonic mean of precision $P$ and recall $R$ is the **F1 score**, or **F-measure**:
#
# $$F_1 = \frac{2PR}{P + R}$$
#
# Here are both means for our COVID kit, and for lesson 03's test that flags everyone in a town.

# %% [markdown] tags=["ko"]
# ## F1 점수의 정의
#
# 정밀도 $P$와 재현율 $R$의 조화평균을 **F1 점수**(F1 score)라고 합니다. F1 measure, F-measure라고도 씁니다.
#
# $$F_1 = \frac{2PR}{P + R}$$
#
# 02강의 키트와, 모두에게 양성 판정을 내리던 03강의 검사를 놓고 산술평균(arithmetic)과 F1을 비교해 봅시다.

# %%
for p, r in [(6 / 8, 6 / 7), (0.01, 1)]:
    print(f"arithmetic {(p + r) / 2:.3f}   F1 {2 * p * r / (p + r):.4f}")

# %% [markdown] tags=["en", "same-slide"]
# The kit's F1 is **0.8**, hardly below its arithmetic mean. Flagging everyone has an arithmetic mean of 0.505, but an F1 of **0.0198**. F1 is high only when precision and recall both are.

# %% [markdown] tags=["ko", "same-slide"]
# 키트의 F1은 **0.8**로 산술평균과 거의 같습니다. 모두에게 양성 판정을 내리는 검사는 산술평균이 0.505인데도 F1은 **0.0198**입니다. F1은 정밀도와 재현율이 모두 높아야만 높아집니다.

# %% tags=["slide"]
from course_lib.plots.means import plot_two_means

plot_two_means();

# %% [markdown] tags=["en", "same-slide"]
# With recall at 1, the arithmetic mean is at least 0.5, however bad precision is. The harmonic mean falls all the way to 0.

# %% [markdown] tags=["ko", "same-slide"]
# 재현율이 1이면 정밀도가 아무리 낮아도 산술평균은 0.5 아래로 내려가지 않습니다. 조화평균은 정밀도를 따라 0까지 내려갑니다.

# %% [markdown] tags=["en"]
# ## Straight from the counts
#
# Precision and recall have the same numerator, like two legs of equal distance. On the trip we divided the total distance by the total time. Do the same here: divide the sum of the numerators by the sum of the denominators. This works only because the numerators are equal.
#
# $$F_1 = \frac{2\,TP}{(TP + FP) + (TP + FN)}$$
#
# The denominators are the sizes of lesson 02's relevant and retrieved sets. In this form, F1 is called the **Dice coefficient**:
#
# $$F_1 = \frac{2\,|\text{rel} \cap \text{ret}|}{|\text{rel}| + |\text{ret}|}$$

# %% [markdown] tags=["ko"]
# ## 개수로 바로 구하기
#
# 정밀도와 재현율은 분자가 TP로 같습니다. 분자가 같은 두 분수의 조화평균은 분자의 합을 분모의 합으로 나눈 값입니다. 평균 속력이 거리의 합을 시간의 합으로 나눈 값인 것과 같습니다.
#
# $$F_1 = \frac{2\,TP}{(TP + FP) + (TP + FN)}$$
#
# 두 분모는 02강에서 본 관련 문서와 검색된 문서의 수입니다. 이렇게 집합으로 쓴 F1을 **다이스 계수**(Dice coefficient)라고도 합니다.
#
# $$F_1 = \frac{2\,|\text{rel} \cap \text{ret}|}{|\text{rel}| + |\text{ret}|}$$

# %% tags=["slide"]
from course_lib import f1
from course_lib.datasets import covid_kit

tp, fp, fn = 6, 2, 1
print(2 * tp / (2 * tp + fp + fn))

y_true, y_pred = covid_kit()
print(f1(y_true, y_pred))

# %% [markdown] tags=["en", "same-slide"]
# For the kit that is 12/15, or 0.8 again, and `f1` from `course_lib` agrees.

# %% [markdown] tags=["ko", "same-slide"]
# 키트의 값을 넣으면 12/15이므로 역시 0.8입니다. `course_lib`의 `f1` 함수로 구해도 같습니다.

# %% [markdown] tags=["en"]
# ## F1 against accuracy
#
# When one class far outnumbers the other, we speak of **class imbalance**. Let's try three tests on the town: flag nobody, flag everyone, and a useful one that finds 8 of the 10 with 12 false alarms. `ConfusionMatrix` takes the four counts and works out each metric.

# %% [markdown] tags=["ko"]
# ## F1과 정확도
#
# 양성, 음성 같은 부류를 **클래스**(class)라고 하고, 한 클래스의 데이터가 훨씬 많은 상황을 **클래스 불균형**(class imbalance)이라고 합니다. 01강의 마을에서 세 가지 검사를 해 봅시다. 항상 음성으로 판정하는 검사, 항상 양성으로 판정하는 검사, 그리고 거짓양성 12건을 내면서 감염자 10명 중 8명을 찾는 쓸 만한 검사입니다. `ConfusionMatrix`는 네 칸의 개수로 각 지표를 계산합니다.

# %%
from course_lib import ConfusionMatrix

flag_nobody = ConfusionMatrix(tp=0, fn=10, fp=0, tn=990)
flag_everyone = ConfusionMatrix(tp=10, fn=0, fp=990, tn=0)
useful = ConfusionMatrix(tp=8, fn=2, fp=12, tn=978)

for test in [flag_nobody, flag_everyone, useful]:
    print(f"accuracy {test.accuracy:.3f}   F1 {test.f1:.3f}")

# %% [markdown] tags=["en", "same-slide"]
# Accuracy prefers flagging nobody (0.990) to the useful test (0.986). F1 puts the useful test far ahead, at 0.533. There is no TN in its formula, so the only way to score is to find positives.

# %% [markdown] tags=["ko", "same-slide"]
# 정확도로는 항상 음성으로 판정하는 검사(0.990)가 쓸 만한 검사(0.986)보다 앞섭니다. F1은 쓸 만한 검사가 0.533으로 훨씬 높습니다. F1에서는 참음성이 아무리 많아도 소용없고, 양성을 찾아야만 값이 오르기 때문입니다.

# %% [markdown] tags=["en"]
# ## Every classifier is a point
#
# Put recall across and precision up. Like contour lines on a map, the solid curves below join points with the same F1. The dashed line joins points with the same arithmetic mean as yours.
#
# **Predict.** You start with precision 0.3 and recall 0.9, and may add 0.1 to one of them. Which helps F1 more? Drag the point to see. Leave β (beta) at 1 until the next section.

# %% [markdown] tags=["ko"]
# ## F1의 등고선
#
# 가로축을 재현율, 세로축을 정밀도로 잡으면 분류기 하나가 점 하나가 됩니다. 아래 그림의 실선은 지도의 등고선처럼 F1이 같은 점들을 이은 것이고, 긴 점선은 현재 점과 산술평균이 같은 점들을 이은 것입니다.
#
# **예상해 봅시다.** 정밀도 0.3, 재현율 0.9에서 둘 중 하나만 0.1 올릴 수 있다면, 어느 쪽을 올려야 F1이 더 많이 오를까요? 다음 절에서 배울 β(베타)는 1로 두고 점을 끌어 확인해 보십시오.

# %% tags=["slide"]
from course_lib.explorers import explore_plane

explore_plane()

# %% [markdown] tags=["en", "answer"]
# Precision. F1 starts at 0.450. More recall lifts it only to 0.462, but more precision lifts it to 0.554. The arithmetic mean goes from 0.60 to 0.65 either way. **F1 gains most when you improve the lower of the two.**

# %% [markdown] tags=["ko", "answer"]
# 정밀도입니다. 0.450이던 F1은 재현율을 올리면 0.462에 그치지만 정밀도를 올리면 0.554가 됩니다. 산술평균은 어느 쪽을 올리든 0.60에서 0.65가 됩니다. **F1은 둘 중 낮은 쪽을 개선할 때 더 많이 오릅니다.**

# %% [markdown] tags=["en"]
# ## When recall or precision matters more
#
# In cancer screening, recall matters more. In a spam filter, precision does. The **F-beta score** is a harmonic mean that gives recall $\beta^2$ times the weight of precision. A small gain in either then helps equally where recall is β times precision. That is what "recall is β times as important" means.
#
# $$F_\beta = \frac{(1 + \beta^2)\,PR}{\beta^2 P + R}$$
#
# $$= \frac{(1 + \beta^2)\,TP}{(1 + \beta^2)\,TP + \beta^2\,FN + FP}$$
#
# **A β above 1 favours recall, and a β below 1 favours precision.** β = 1 gives F1. β does not say what a mistake costs: for real costs, see [lesson 09](09_choosing_a_threshold.ipynb).

# %% [markdown] tags=["ko"]
# ## 한쪽이 더 중요할 때: F-베타 점수
#
# 암 선별 검사에서는 재현율이, 스팸 필터에서는 정밀도가 더 중요합니다. **F-베타 점수**(F-beta score)는 재현율에 정밀도의 $\beta^2$배만큼 가중치를 준 조화평균입니다. 그러면 재현율이 정밀도의 β배인 곳에서 어느 쪽을 조금 올리든 효과가 같아집니다. '재현율을 β배 중시한다'는 말은 이런 뜻입니다.
#
# $$F_\beta = \frac{(1 + \beta^2)\,PR}{\beta^2 P + R}$$
#
# $$= \frac{(1 + \beta^2)\,TP}{(1 + \beta^2)\,TP + \beta^2\,FN + FP}$$
#
# **β가 1보다 크면 재현율을, 1보다 작으면 정밀도를 중시합니다.** β = 1이면 F1입니다. 다만 β는 FN과 FP의 비용 비가 아닙니다. 실제 비용을 따지는 방법은 [09강](09_choosing_a_threshold.ipynb)에서 배웁니다.

# %% [markdown] tags=["en"]
# A careful test has precision 0.9 and recall 0.6. An eager one has them the other way round.

# %% [markdown] tags=["ko"]
# 같은 사람들에게 두 가지 검사를 했습니다. 신중한 검사(`careful`)는 정밀도 0.9에 재현율 0.6이고, 적극적인 검사(`eager`)는 그 반대입니다.

# %%
careful = ConfusionMatrix(tp=18, fn=12, fp=2, tn=68)
eager = ConfusionMatrix(tp=27, fn=3, fp=18, tn=52)

for beta in [0.5, 1.0, 2.0]:
    print(f"{beta}: careful {careful.f_beta(beta):.3f}, eager {eager.f_beta(beta):.3f}")

# %% [markdown] tags=["en", "same-slide"]
# F1 calls it a tie, at 0.720. At β = 0.5 the careful test wins, and at β = 2 the eager one does. So choose β from the job, before you see the scores.
#
# Go back to the figure and move β to 10. The curves stand almost upright, since little but recall counts.

# %% [markdown] tags=["ko", "same-slide"]
# F1은 둘 다 0.720입니다. β = 0.5에서는 신중한 검사가, β = 2에서는 적극적인 검사가 앞섭니다. 그러니 β는 결과를 보기 전에 분류기의 용도에 맞춰 정해야 합니다.
#
# 앞의 그림으로 돌아가 β를 움직여 보십시오. β = 10에서는 사실상 재현율만 따지므로 등고선이 거의 수직이 됩니다.

# %% [markdown] tags=["en"]
# ## Trap: F1 depends on the prevalence
#
# Take lesson 01's kit, which is right 9 times in 10 about the infected and the healthy alike. Send it to three towns of 1,000 people, with 500, 100 and 10 infected.

# %% [markdown] tags=["ko"]
# ## 함정: F1은 실제 양성 비율에 따라 달라집니다
#
# 감염자든 비감염자든 열 번에 아홉 번 맞히던 01강의 키트를 가져옵시다. 주민은 1,000명씩이고 감염자는 각각 500명, 100명, 10명인 세 마을에서 이 키트를 씁니다.

# %%
for infected in [500, 100, 10]:
    healthy = 1000 - infected
    fn, fp = infected // 10, healthy // 10
    kit = ConfusionMatrix(tp=infected - fn, fn=fn, fp=fp, tn=healthy - fp)
    print(f"recall {kit.recall:.3f}, precision {kit.precision:.3f}, F1 {kit.f1:.3f}")

# %% [markdown] tags=["en", "same-slide"]
# The same kit scores 0.900, 0.643 and 0.153. In the last town it has 99 false positives and only 9 true ones. So there is no universal "good F1". **Compare F1 scores only on the same data.**

# %% [markdown] tags=["ko", "same-slide"]
# 같은 키트인데 F1은 0.900, 0.643, 0.153입니다. 재현율은 그대로지만, 마지막 마을에서는 참양성 9건이 나오는 동안 거짓양성이 99건이나 나와 정밀도가 크게 떨어집니다. 따라서 "F1이 얼마 이상이면 좋다"는 기준은 없습니다. **F1은 같은 데이터에서 구한 것끼리만 비교하십시오.**

# %% [markdown] tags=["en"]
# ## In scikit-learn: beat the baseline
#
# So is your own model's F1 any good? Compare it with a **baseline**: a classifier that ignores its input. First, here is lesson 02's model of the 8s again.

# %% [markdown] tags=["ko"]
# ## scikit-learn으로 기준 모델과 비교하기
#
# 그렇다면 내 모델의 F1이 좋은 값인지는 어떻게 알까요? 입력을 보지 않고 찍기만 하는 **기준 모델**(baseline)과 비교하면 됩니다. 먼저 숫자 8을 찾는 02강의 모델을 다시 훈련합니다.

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
# `DummyClassifier` makes baselines. One of ours always says 0, and the other always says 1.

# %% [markdown] tags=["ko"]
# 기준 모델은 `DummyClassifier`로 만듭니다. 하나는 무조건 0, 다른 하나는 무조건 1이라고 답합니다.

# %%
from sklearn.dummy import DummyClassifier
from sklearn.metrics import accuracy_score, f1_score

always_0 = DummyClassifier(strategy="constant", constant=0).fit(X_train, y_train)
always_1 = DummyClassifier(strategy="constant", constant=1).fit(X_train, y_train)

for classifier in [always_0, always_1, model]:
    predictions = classifier.predict(X_test)
    accuracy = accuracy_score(y_test, predictions)
    print(f"accuracy {accuracy:.2f}   F1 {f1_score(y_test, predictions):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The accuracy to beat is 0.90, from flagging nothing. The F1 to beat is 0.18, from flagging everything: at prevalence $p$ that scores $2p/(1 + p)$. Our model's 0.80 is far above it. For F-beta, use `fbeta_score`.

# %% [markdown] tags=["ko", "same-slide"]
# 정확도는 무조건 음성이라고 답할 때의 0.90을, F1은 무조건 양성이라고 답할 때의 0.18을 넘어야 의미가 있습니다. 실제 양성 비율이 $p$이면 무조건 양성이라고 답할 때의 F1은 $2p/(1 + p)$입니다. 우리 모델의 F1은 0.80이니 훨씬 높습니다. F-베타 점수는 `fbeta_score`로 구합니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** A classifier has precision 0.2 and recall 1. What is its F1?
#
# - [ ] 0.6
#   That is the arithmetic mean. F1 is pulled towards the smaller number.
# - [ ] 0.17
#   That is PR/(P + R), where the ladders cross. F1 is twice that.
# - [ ] You can't tell without the counts
#   Precision and recall are all that F1 needs.
# - [x] 0.33
#   It is 2 × 0.2 × 1 / 1.2: near the smaller number, but above it.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 어떤 분류기의 정밀도가 0.2, 재현율이 1입니다. F1은 얼마입니까?
#
# - [ ] 0.6
#   산술평균입니다. F1은 작은 값 쪽으로 끌려갑니다.
# - [ ] 0.17
#   사다리가 만나는 높이인 PR/(P + R)을 구했습니다. F1은 그 두 배입니다.
# - [ ] 네 칸의 개수 없이는 알 수 없습니다.
#   F1은 정밀도와 재현율만으로 구할 수 있습니다.
# - [x] 0.33
#   2 × 0.2 × 1 / 1.2입니다. 작은 값에 가깝지만 그보다는 큽니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** In a first screening for cancer, a miss is far worse than a false alarm. Which score suits it best?
#
# - [x] F-beta with β = 2
#   A miss lowers recall, and a β above 1 favours recall.
# - [ ] F-beta with β = 0.5
#   This is the wrong way round. A β below 1 favours precision, and forgives misses.
# - [ ] F1, since both mistakes matter
#   F1 gives precision and recall the same weight. Here recall matters more.
# - [ ] Recall, and nothing else
#   Then the best test would be the one that flags everyone. False alarms matter less, but they still matter.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 암 1차 선별 검사에서는 환자를 놓치는 것이 거짓양성보다 훨씬 심각합니다. 어느 지표가 가장 알맞습니까?
#
# - [x] β = 2인 F-베타
#   환자를 놓치면 재현율이 떨어지고, β가 1보다 크면 재현율을 중시합니다.
# - [ ] β = 0.5인 F-베타
#   방향이 반대입니다. β가 1보다 작으면 정밀도를 중시하고 거짓음성에는 너그러워집니다.
# - [ ] 두 실수가 모두 중요하므로 F1
#   F1은 정밀도와 재현율에 같은 가중치를 줍니다. 여기서는 재현율이 더 중요합니다.
# - [ ] 재현율 하나만
#   그러면 모두에게 양성 판정을 내리는 검사가 1등이 됩니다. 거짓양성이 덜 중요하다고 해서 무시해도 되는 것은 아닙니다.

# %% [markdown] tags=["en", "quiz"]
# **3.** One team reports an F1 of 0.90 on data that is half positive. Another reports 0.64 on data that is one tenth positive. Whose classifier is better?
#
# - [ ] The first, since its F1 is much higher
#   F1 depends on the data as well as the classifier. Our one kit scored both of these numbers, in two towns.
# - [x] You can't tell, since the data differ
#   They could even be the same classifier. Run both on the same data.
# - [ ] The second, since its task is much harder
#   Rarer positives do tend to lower F1, but that does not show that this classifier would win on equal terms.

# %% [markdown] tags=["ko", "quiz"]
# **3.** 한 팀은 절반이 양성인 데이터에서 F1 0.90을, 다른 팀은 열에 하나가 양성인 데이터에서 F1 0.64를 얻었습니다. 어느 팀의 분류기가 더 좋습니까?
#
# - [ ] F1이 훨씬 높으므로 첫째 팀입니다.
#   F1은 분류기뿐 아니라 데이터에 따라서도 달라집니다. 앞에서 본 키트도 두 마을에서 F1이 바로 이 두 값이었습니다.
# - [x] 데이터가 서로 다르므로 알 수 없습니다.
#   똑같은 분류기일 수도 있습니다. 같은 데이터에서 비교해야 합니다.
# - [ ] 문제가 훨씬 어려웠으므로 둘째 팀입니다.
#   양성이 드물면 F1이 낮아지기 쉬운 것은 맞지만, 그렇다고 같은 조건에서 이 분류기가 더 낫다는 뜻은 아닙니다.

# %% [markdown] tags=["en", "quiz"]
# **4.** You add 10,000 easy negatives to a test set, and your imperfect classifier gets every one of them right. What happens?
#
# - [ ] Accuracy and F1 both rise.
#   There are more right answers, but all of them are true negatives, which F1 never counts.
# - [ ] Accuracy rises and F1 falls.
#   The prevalence did fall. But that hurts F1 only through new false alarms, and here there are none.
# - [x] Accuracy rises and F1 stays.
#   Only TN has grown. TP, FP and FN are as they were.

# %% [markdown] tags=["ko", "quiz"]
# **4.** 완벽하지는 않은 분류기가 있습니다. 테스트 데이터에 맞히기 쉬운 음성 10,000개를 추가했고, 분류기는 이것을 전부 맞혔습니다. 지표는 어떻게 됩니까?
#
# - [ ] 정확도와 F1이 모두 오릅니다.
#   맞힌 개수는 늘었지만 전부 참음성이고, F1은 참음성을 세지 않습니다.
# - [ ] 정확도는 오르고 F1은 떨어집니다.
#   실제 양성 비율이 낮아진 것은 맞습니다. 하지만 그 때문에 F1이 떨어지는 것은 거짓양성이 늘어날 때인데, 여기서는 하나도 늘지 않았습니다.
# - [x] 정확도는 오르고 F1은 그대로입니다.
#   TN만 늘었고 TP, FP, FN은 그대로입니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - **F1** is the harmonic mean of precision and recall, 2TP/(2TP + FP + FN). It is high only when both are.
# - **F-beta** gives more weight to recall (β > 1) or to precision (β < 1).
# - F1 depends on the prevalence, so compare it with a baseline on the same data.
#
# Practise in [exercise 04](../exercises/04_f1_score.ipynb), where the traps below will help. So far each classifier has had one precision and one recall. In [05 · Thresholds](05_thresholds.ipynb) you get to change them.

# %% [markdown] tags=["ko"]
# ## 정리
#
# - **F1**은 정밀도와 재현율의 조화평균으로, 2TP/(2TP + FP + FN)입니다. 두 값이 모두 높아야 F1도 높습니다.
# - **F-베타**로는 재현율(β > 1)이나 정밀도(β < 1)에 더 무게를 둘 수 있습니다.
# - F1은 실제 양성 비율에 따라 달라지므로 같은 데이터에서 기준 모델과 비교합니다.
#
# [연습 문제 04](../exercises/04_f1_score.ipynb)를 풀어 보십시오. 아래 '더 알아보기'도 읽어 두면 좋습니다. 지금까지는 분류기마다 정밀도와 재현율이 하나씩 정해져 있었습니다. [05 · 임곗값](05_thresholds.ipynb)에서는 이 값을 직접 조절해 봅니다.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Two scores that count the true negatives
#
# F1 ignores TN. The kit scores 0.8 whether its two false alarms come from two healthy people or from a million. If clearing negatives is part of the job, add another score.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 참음성까지 반영하는 두 지표
#
# F1에는 TN이 반영되지 않습니다. 거짓양성 두 건이 비감염자 두 명 중에서 나왔든 백만 명 중에서 나왔든 키트의 F1은 0.8입니다. 음성을 가려내는 일도 중요하다면 다른 지표를 함께 보십시오.

# %% [markdown] tags=["en"]
# **Balanced accuracy** is the mean of two recalls: the share of the positives that are flagged, and the share of the negatives that are cleared. **MCC**, the Matthews correlation coefficient, is the correlation between the truth and the predictions, from −1 to 1. Here they are for the two baselines and our model.

# %% [markdown] tags=["ko"]
# **균형 정확도**(balanced accuracy)는 실제 양성을 맞힌 비율과 실제 음성을 맞힌 비율의 평균입니다. **매슈스 상관계수**(Matthews correlation coefficient, MCC)는 실제 값과 예측 사이의 상관계수로, −1부터 1까지의 값입니다. 두 기준 모델과 우리 모델에서 구해 봅시다.

# %%
from sklearn.metrics import balanced_accuracy_score, matthews_corrcoef

for classifier in [always_0, always_1, model]:
    predictions = classifier.predict(X_test)
    balanced = balanced_accuracy_score(y_test, predictions)
    mcc = matthews_corrcoef(y_test, predictions)
    print(f"balanced accuracy {balanced:.2f}   MCC {mcc:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# Both baselines get 0.50 and 0.00, whatever the prevalence. (Their MCC is really 0/0, which scikit-learn reports as 0.) Our model gets 0.86 and 0.79. In `course_lib` the names are `balanced_accuracy` and `mcc`.

# %% [markdown] tags=["ko", "same-slide"]
# 두 기준 모델은 실제 양성 비율과 상관없이 균형 정확도가 0.50, MCC가 0.00입니다. 이때 MCC는 사실 0/0인데 scikit-learn이 0으로 처리한 것입니다. 우리 모델은 0.86과 0.79입니다. `course_lib`에서는 `balanced_accuracy`와 `mcc`로 구합니다.

# %% [markdown] tags=["en"]
# ### Trap: F1 changes when the classes swap
#
# Suppose that a colleague calls *healthy* the positive class. `pos_label` says which label is positive. The people and the predictions stay the same, with our chosen TN of 11.

# %% [markdown] tags=["ko"]
# ### 함정: 양성과 음성을 맞바꾸면 F1이 달라집니다
#
# 동료가 키트의 F1을 구하면서 비감염을 양성으로 놓고 계산했다고 합시다. 어느 레이블이 양성인지는 `pos_label`로 지정합니다. 사람도 예측도 그대로이고, TN은 앞서 임의로 정한 11입니다.

# %%
print(f1(y_true, y_pred, pos_label=1))
print(f1(y_true, y_pred, pos_label=0))

# %% [markdown] tags=["en", "same-slide"]
# 0.8 becomes 0.88, because the 11 true negatives are now the true positives. Swap the classes in the town, and the F1 of always saying "healthy" leaps from 0 to 0.995.
#
# So always say which class is positive. It is normally the rare one that you are looking for.

# %% [markdown] tags=["ko", "same-slide"]
# 참음성 11명이 참양성이 되면서 0.8이 0.88로 바뀌었습니다. 01강의 마을에서 이렇게 맞바꾸면 무조건 비감염이라고 답하는 분류기의 F1은 0에서 0.995로 뛰어오릅니다.
#
# 그러니 어느 클래스가 양성인지 반드시 밝히십시오. 보통은 찾으려는 드문 쪽을 양성으로 둡니다.

# %% [markdown] tags=["en"]
# scikit-learn treats 1 as positive unless you pass `pos_label`, and that can catch you out. It comes with measurements of 569 breast tumours (by Wolberg, Street and Mangasarian), of which 212 are malignant. But it codes **malignant as 0**, and benign as 1. Let's train a simple model, naive Bayes, on them.

# %% [markdown] tags=["ko"]
# scikit-learn은 `pos_label`을 지정하지 않으면 1을 양성으로 보는데, 이 때문에 낭패를 보기도 합니다. scikit-learn에는 유방 종양 569건의 검사 데이터(Wolberg, Street, Mangasarian)가 들어 있고, 그중 212건이 악성입니다. 그런데 **악성이 0**, 악성이 아닌 종양이 1로 적혀 있습니다. 나이브 베이즈(naive Bayes)라는 간단한 모델을 훈련해 봅시다.
#
# 의학에서는 악성이 아닌 종양(benign)을 '양성' 종양이라고 부릅니다. 분류의 양성(positive)과 헷갈리므로 여기서는 **비악성**이라고 쓰겠습니다.

# %% tags=["slide"]
from sklearn.datasets import load_breast_cancer
from sklearn.naive_bayes import GaussianNB

tumours = load_breast_cancer()
m_train, m_test, d_train, d_test = train_test_split(
    tumours.data, tumours.target, stratify=tumours.target, random_state=0
)
answers = GaussianNB().fit(m_train, d_train).predict(m_test)
print(f"{f1_score(d_test, answers):.2f}")
print(f"{f1_score(d_test, answers, pos_label=0):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The default gives 0.94, but that is the F1 for finding *benign* tumours. For finding cancer, which is the job, it is 0.90.

# %% [markdown] tags=["ko", "same-slide"]
# 기본값으로 얻은 0.94는 **비악성** 종양을 얼마나 잘 찾는지 잰 F1입니다. 정작 찾아야 할 암을 기준으로 하면 F1은 0.90입니다.

# %% [markdown] tags=["en"]
# ### Trap: nothing flagged
#
# When nothing is flagged, precision is undefined. Is F1 undefined too? Put the always-negative classifier's counts for the town into the formula.

# %% [markdown] tags=["ko"]
# ### 함정: 양성 판정이 하나도 없을 때
#
# 양성 판정이 없으면 정밀도는 정의되지 않습니다. 그러면 F1도 정의되지 않을까요? 마을 주민 모두를 음성으로 판정했을 때의 개수를 식에 넣어 봅시다.

# %%
tp, fp, fn = 0, 0, 10
print(2 * tp / (2 * tp + fp + fn))

# %% [markdown] tags=["en", "same-slide"]
# It is 0/10, a plain **0**. That makes sense: recall is 0, and that drags the harmonic mean to 0 whatever precision you imagine. So in your own code, compute F1 from the counts.
#
# F1 is undefined only when nothing is flagged *and* nothing is truly positive.

# %% [markdown] tags=["ko", "same-slide"]
# 0/10이므로 그냥 **0**입니다. 재현율이 0이면 정밀도를 얼마로 치든 조화평균이 0으로 끌려 내려가니 자연스러운 결과입니다. 그러므로 F1을 직접 구현할 때는 이렇게 개수에서 바로 구하십시오.
#
# F1이 정의되지 않는 것은 양성 판정도 없고 실제 양성도 없을 때뿐입니다.
