# %% [markdown] tags=["en"]
# # 10 · Uncertainty
#
# *Optional: the core of the course is lessons 01–07.*
#
# The kit of lesson 02 flagged eight people, and six were infected: a precision of 0.75. A rival kit's maker reports 600 out of 800, also 0.75. You trust the second number more. How much more?
#
# A test set is a sample, and another sample would give another number. You will learn to put an interval around a metric, and to tell whether model B really beats model A.

# %% [markdown] tags=["ko"]
# # 10 · 불확실성
#
# *선택 과정입니다. 기본 과정은 01–07강이므로 건너뛰어도 됩니다.*
#
# 02강의 키트는 여덟 명을 양성으로 판정했고 그중 여섯 명이 감염자였습니다. 정밀도는 0.75입니다. 경쟁사의 키트는 양성으로 판정한 800명 중 600명이 감염자여서 역시 0.75입니다. 경쟁사의 수치에 더 믿음이 가는데, 얼마나 더 믿을 만할까요?
#
# 테스트 데이터는 표본이므로 다시 뽑으면 다른 값이 나옵니다. 이번 강의에서는 지표의 오차 범위를 구간으로 나타내고, 모델 B가 정말 A보다 나은지 판단합니다.

# %% [markdown] tags=["en"]
# ## How sure is 6 out of 8?
#
# Imagine the kit's *true* precision: what we would measure on millions of people. Suppose it is only 0.5, so that each flagged person is a coin toss. How often would eight tosses give six or more? `rng` is numpy's random number generator. `rng.binomial` simulates 10,000 such studies, and gives the number infected in each.

# %% [markdown] tags=["ko"]
# ## 8명 중 6명, 얼마나 확실할까요?
#
# 수백만 명을 검사해야 알 수 있는 정밀도의 **참값**을 생각해 봅시다. 참값이 겨우 0.5라면 양성 판정이 맞을 확률은 동전의 앞면이 나올 확률과 같습니다. 동전을 여덟 번 던져 앞면이 여섯 번 이상 나오는 일은 얼마나 흔할까요? numpy의 난수 생성기 `rng`의 `binomial`로 이런 실험을 10,000번 시뮬레이션해, 여덟 명 중 감염자가 여섯 명 이상인 경우를 세어 봅시다.

# %%
import numpy as np

rng = np.random.default_rng(0)
for truth in [0.5, 0.2]:
    infected = rng.binomial(8, truth, size=10_000)
    print(f"true precision {truth}: {np.mean(infected >= 6):.1%}")

# %% [markdown] tags=["en", "same-slide"]
# A coin-toss kit gets six or more right in about one study of seven, so we cannot rule out 0.5. A kit with a true precision of 0.2 almost never does, so we can rule that out.
#
# Each printed share is a **p-value**: the chance of a result at least this extreme, *if* the supposed value is true. It is not the chance that the supposed value is true.

# %% [markdown] tags=["ko", "same-slide"]
# 동전 던지기 수준의 키트도 일곱 번에 한 번꼴로 여섯 명 이상을 맞힙니다. 따라서 참값이 0.5일 가능성을 배제할 수 없습니다. 참값이 0.2라면 이런 일이 거의 없으므로 0.2는 배제해도 됩니다.
#
# 이처럼 가정한 참값이 맞을 때 관측한 것 이상으로 극단적인 결과가 나올 확률을 **p값**(p-value)이라고 합니다. 그 가정이 맞을 확률이 아닙니다.

# %% [markdown] tags=["en"]
# The true values that we cannot rule out form a **confidence interval**. For a share of $k$ in $n$, the **Wilson interval** finds them with a formula.
#
# A measured share varies from study to study, by a typical amount called its **standard error**. The formula keeps each true value that is within $z$ standard errors of our result. We take $z = 1.96$, because 95% of a bell curve lies within 1.96 standard errors of its centre.
#
# $$\frac{k + z^2/2}{n + z^2} \;\pm\; \frac{z}{n + z^2}\sqrt{\frac{k\,(n - k)}{n} + \frac{z^2}{4}}$$

# %% [markdown] tags=["ko"]
# 이렇게 따져 보았을 때 참값의 후보로 남는 값의 범위가 **신뢰구간**(confidence interval)입니다. '$n$개 중 $k$개' 꼴의 비율에는 **윌슨 구간**(Wilson interval) 공식을 씁니다.
#
# 측정한 비율은 실험마다 달라지는데, 그 흔들림의 전형적인 크기를 **표준오차**(standard error)라고 합니다. 이 공식은 측정값과의 거리가 표준오차의 $z$배 이내인 참값을 남깁니다. 정규분포에서는 값의 95%가 중심에서 표준오차의 1.96배 이내에 있으므로 $z = 1.96$으로 둡니다.
#
# $$\frac{k + z^2/2}{n + z^2} \;\pm\; \frac{z}{n + z^2}\sqrt{\frac{k\,(n - k)}{n} + \frac{z^2}{4}}$$

# %%
k, n, z = 6, 8, 1.96
centre = (k + z**2 / 2) / (n + z**2)
margin = z / (n + z**2) * np.sqrt(k * (n - k) / n + z**2 / 4)
print(f"[{centre - margin:.2f}, {centre + margin:.2f}]")

# %% [markdown] tags=["en", "same-slide"]
# The kit's precision could plausibly be anywhere from 0.41 to 0.93. The centre is pulled towards 0.5, as if we had added about two right flags and two wrong ones.

# %% [markdown] tags=["ko", "same-slide"]
# 이 키트의 정밀도는 0.41일 수도, 0.93일 수도 있다는 뜻입니다. 구간의 중심은 측정값에서 0.5 쪽으로 조금 치우치는데, 맞힌 경우와 틀린 경우를 약 두 건씩 보태어 계산하는 셈이기 때문입니다.

# %% [markdown] tags=["en"]
# `wilson_interval` does this for any share. For precision, $n$ is the number flagged; for recall, the number of actual positives. It is **not** the size of the whole test set.

# %% [markdown] tags=["ko"]
# 이 계산은 `wilson_interval`로 할 수 있습니다. $n$은 정밀도라면 양성 판정의 수, 재현율이라면 실제 양성의 수입니다. 테스트 데이터 전체의 크기가 **아닙니다**.

# %%
from course_lib import wilson_interval


def show(interval):
    print(f"{interval.estimate:.2f}  [{interval.low:.2f}, {interval.high:.2f}]")


for k, n in [(6, 8), (60, 80), (600, 800), (8, 8)]:
    show(wilson_interval(k, n))

# %% [markdown] tags=["en", "same-slide"]
# The rival's 600 of 800 gives an interval from 0.72 to 0.78. And a perfect 8 of 8 shows only "probably above 0.68". The textbook **Wald interval** $\hat p \pm 1.96\sqrt{\hat p(1 - \hat p)/n}$, with $\hat p = k/n$, would give it a margin of zero: that is why we use Wilson's.

# %% [markdown] tags=["ko", "same-slide"]
# 800명 중 600명을 맞힌 경쟁사의 구간은 0.72–0.78로 좁습니다. 반면 8명뿐이면 모두 맞혀도 '아마 0.68은 넘는다'고만 말할 수 있습니다. 교과서에 흔히 나오는 **왈드 구간**(Wald interval) $\hat p \pm 1.96\sqrt{\hat p(1 - \hat p)/n}$(단, $\hat p = k/n$)으로는 이때 오차가 0으로 계산됩니다. 그래서 윌슨 구간을 씁니다.

# %% [markdown] tags=["en"]
# ## What 95% means
#
# It describes the method: over many studies, about 95% of the intervals will hold the true value. That share is called the **coverage**. In a simulation we know the truth, so we can check. Give a kit a true precision of 0.75, and run 1,000 studies of 40 flagged people each.

# %% [markdown] tags=["ko"]
# ## 신뢰수준 95%의 뜻
#
# 95%는 구간 하나가 아니라 구간을 구하는 방법이 얼마나 믿을 만한지를 나타냅니다. 실험을 여러 번 되풀이하면 그렇게 구한 구간의 약 95%가 참값을 포함한다는 뜻입니다. 이 비율을 **포함 확률**(coverage)이라고 합니다. 시뮬레이션에서는 참값을 알고 있으니 직접 확인할 수 있습니다. 정밀도의 참값을 0.75로 두고, 양성 판정을 받은 40명을 확인하는 실험을 1,000번 해 봅시다.

# %%
def coverage(intervals, truth):
    return np.mean([interval.low <= truth <= interval.high for interval in intervals])


hits = rng.binomial(40, 0.75, size=1000)
intervals = [wilson_interval(k, 40) for k in hits]
print(f"coverage {coverage(intervals, 0.75):.0%}")

# %% [markdown] tags=["en", "same-slide"]
# The coverage is 96%, close to the intended 95%. Here are the first 100 studies.

# %% [markdown] tags=["ko", "same-slide"]
# 포함 확률은 96%로 신뢰수준 95%에 가깝습니다. 처음 100번의 실험 결과를 그려 봅시다.

# %% tags=["slide"]
from course_lib.plots.coverage import plot_intervals

plot_intervals(intervals[:100], truth=0.75);

# %% [markdown] tags=["en", "same-slide"]
# The true value is fixed, and each study gives a different interval. Those marked with a cross miss it, though nobody made a mistake. In real life you get one interval, and you cannot know whether it is one of those.

# %% [markdown] tags=["ko", "same-slide"]
# 참값은 고정되어 있고, 실험할 때마다 달라지는 것은 구간입니다. ×로 표시한 구간은 계산에 잘못이 없는데도 참값을 포함하지 못했습니다. 현실에서는 구간을 하나만 얻으며, 그것이 빗나간 구간인지는 알 수 없습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# A test set has 100,000 items, of which 20 are positive. The model finds 16 of them. Which interval belongs to its recall?
#
# - [ ] `wilson_interval(80_000, 100_000)`, since the test set is large
#   The negatives play no part in recall, so they cannot make it any surer.
# - [x] `wilson_interval(16, 20)`, since only the positives count
#   Recall rests on 20 items, however large the test set is. The interval runs from 0.58 to 0.92.
# - [ ] None is needed, since 16/20 is an exact count
#   It is exact for these 20. We want to know about the positives still to come, and another 20 would give another count.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 테스트 데이터 100,000개 중 양성이 20개이고, 모델은 그중 16개를 찾았습니다. 재현율의 신뢰구간으로 알맞은 것은 무엇일까요?
#
# - [ ] 데이터가 많으므로 `wilson_interval(80_000, 100_000)`
#   음성은 재현율 계산에 들어가지 않으므로 아무리 많아도 구간이 좁아지지 않습니다.
# - [x] 양성만 세므로 `wilson_interval(16, 20)`
#   테스트 데이터가 아무리 커도 재현율의 근거는 20개뿐입니다. 구간은 0.58부터 0.92까지입니다.
# - [ ] 16/20은 정확히 센 값이므로 구간이 필요 없습니다.
#   이 20개에 대해서만 정확합니다. 궁금한 것은 앞으로 만날 양성이고, 다른 20개에서는 다른 값이 나옵니다.

# %% [markdown] tags=["en"]
# ## The whole curve depends on the sample
#
# The explorer measures one simulated model on many test sets, each 10% positive. The model never changes; only the sample does. The dashed lines are the truth. On the right, a bar shows the range of average precision (AP) over those test sets.
#
# **Predict.** With 100 items, could luck alone move AP by 0.1? How many times more items does it take to halve the spread?

# %% [markdown] tags=["ko"]
# ## 곡선도 표본에 따라 달라집니다
#
# 아래 그림은 가상의 모델 하나를 양성이 10%인 테스트 데이터 여러 벌에서 측정한 결과입니다. 모델은 그대로이고 표본만 바뀝니다. 긴 점선이 참값이고, 오른쪽 그림의 막대는 표본에 따라 평균 정밀도(AP)가 달라지는 범위입니다.
#
# **예상해 봅시다.** 데이터가 100개일 때 AP가 순전히 운으로 0.1만큼 달라질 수 있을까요? 흔들리는 폭을 절반으로 줄이려면 데이터가 몇 배 필요할까요?

# %% tags=["slide"]
from course_lib.explorers import explore_sample_size

explore_sample_size()

# %% [markdown] tags=["en", "answer"]
# With 100 items, a model whose true AP is 0.66 usually scores anywhere from 0.43 to 0.91. You could take two of those curves for a poor model and an excellent one.
#
# From 500 items to 2,000 the spread goes from 0.53–0.78 to 0.60–0.73. **Four times the data halves the spread.** The curves are most erratic when positives are few, so check how many positives your test set has.

# %% [markdown] tags=["ko", "answer"]
# 데이터가 100개이면 AP의 참값이 0.66인 모델도 측정값이 대개 0.43과 0.91 사이에서 크게 흔들립니다. 곡선 두 개만 골라 놓고 보면 같은 모델인데도 형편없는 모델과 훌륭한 모델이라고 착각할 정도입니다.
#
# 데이터를 500개에서 2,000개로 늘리면 범위가 0.53–0.78에서 0.60–0.73으로 줄어듭니다. **폭을 절반으로 줄이려면 데이터가 네 배 필요합니다.** 곡선은 양성이 적을 때 특히 심하게 흔들리므로 양성의 개수부터 확인하십시오.

# %% [markdown] tags=["en"]
# ## The bootstrap
#
# F1 and AP are not a simple "$k$ of $n$", so Wilson's formula does not fit them. And unlike the explorer, we have only one test set.
#
# The **bootstrap** treats that set as if it were the whole population. Draw a new set of the same size from it *with replacement*, so that some items come twice and others not at all. Measure the metric on this **resample**, and repeat. This assumes that the items are independent, as these 1,000 simulated ones are.

# %% [markdown] tags=["ko"]
# ## 부트스트랩
#
# F1과 AP는 '$n$개 중 $k$개' 꼴이 아니어서 윌슨 공식을 그대로 쓸 수 없습니다. 게다가 현실에서는 테스트 데이터가 한 벌뿐입니다.
#
# **부트스트랩**(bootstrap)은 가지고 있는 테스트 데이터를 모집단(표본을 뽑는 전체 집단)처럼 취급하는 방법입니다. 뽑은 것을 도로 넣어 가며 원래 개수만큼 **복원 추출**(sampling with replacement)을 하면 어떤 것은 두 번 뽑히고 어떤 것은 빠집니다. 이렇게 만든 **재표본**(resample)에서 지표를 구하는 일을 되풀이합니다. 항목들이 서로 독립이어야 쓸 수 있는 방법이므로, 이 조건에 맞게 만든 시뮬레이션 데이터 1,000개로 해 봅시다.

# %% tags=["slide"]
from course_lib import f1
from course_lib.datasets import simulated

y_true, scores = simulated(1000)
y_pred = scores >= 0.5
samples = []
for _ in range(500):
    rows = rng.integers(1000, size=1000)
    samples.append(f1(y_true[rows], y_pred[rows]))

# %% [markdown] tags=["en", "same-slide"]
# `rows` holds 1,000 random positions, with repeats. The same `rows` pick the labels and the predictions, so that each label stays with its prediction.

# %% [markdown] tags=["ko", "same-slide"]
# `rows`는 중복을 허용해 무작위로 뽑은 위치 1,000개입니다. 레이블과 예측을 같은 `rows`로 뽑아야 둘의 짝이 유지됩니다.

# %% tags=["slide"]
from course_lib.plots.samples import plot_bootstrap

plot_bootstrap(samples);

# %% [markdown] tags=["en", "same-slide"]
# These 500 values show how much F1 varies from one sample to the next. Cut off 2.5% at each end, and what is left is the **percentile bootstrap** interval.

# %% [markdown] tags=["ko", "same-slide"]
# 이 값 500개의 분포를 보면 표본에 따라 F1이 얼마나 달라지는지 알 수 있습니다. 양 끝에서 2.5%씩 잘라 내고 남은 범위가 **백분위수 부트스트랩**(percentile bootstrap) 신뢰구간입니다.

# %% [markdown] tags=["en"]
# `bootstrap_interval` does the same with 1,000 resamples. Give it the metric, and whatever that metric takes: predictions for F1, scores for AP.

# %% [markdown] tags=["ko"]
# `bootstrap_interval`은 재표본 1,000개로 같은 계산을 해 줍니다. 지표 함수와 그 함수에 넣을 값을 넘기면 됩니다. F1에는 예측 레이블을, AP에는 점수를 넣습니다.

# %%
from course_lib import average_precision, bootstrap_interval

show(bootstrap_interval(f1, y_true, y_pred))
show(bootstrap_interval(average_precision, y_true, scores))

# %% [markdown] tags=["en", "same-slide"]
# F1 is 0.59 and AP is 0.68, each give or take nearly 0.1, although we have 1,000 items. Only 100 of them are positive. The limits can differ a little from ours, because the resamples are random. More resamples make the interval's limits less random; only more *data* narrows the interval.

# %% [markdown] tags=["ko", "same-slide"]
# F1은 0.59, AP는 0.68이고 오차는 둘 다 0.1에 가깝습니다. 데이터가 1,000개여도 양성은 100개뿐이기 때문입니다. 재표본을 무작위로 뽑으므로 구간의 양 끝은 직접 구한 값과 조금 다를 수 있습니다. 재표본을 늘리면 이 우연한 차이가 줄어들 뿐이고, 구간을 좁히려면 **데이터**를 늘려야 합니다.

# %% [markdown] tags=["en"]
# ## Is B really better?
#
# Call that model B. To get a model A that we know is worse, add random noise to B's scores. Can the test set tell them apart?

# %% [markdown] tags=["ko"]
# ## B가 정말 더 나을까요?
#
# 방금 본 모델을 B라고 합시다. B의 점수에 잡음을 섞으면 B보다 못한 것이 분명한 모델 A를 만들 수 있습니다. 테스트 데이터만 보고도 이 차이를 알아낼 수 있을까요?

# %%
b = scores
a = scores + np.random.default_rng(1).normal(0, 0.12, size=1000)

show(bootstrap_interval(average_precision, y_true, a))
show(bootstrap_interval(average_precision, y_true, b))

# %% [markdown] tags=["en", "same-slide"]
# B leads by 0.68 to 0.62, but the intervals overlap.
#
# **Trap: overlap does not mean a tie.** Both models are measured on the same items. A resample with many hard positives lowers both models' AP together. That widens each interval, but says little about the gap between them.

# %% [markdown] tags=["ko", "same-slide"]
# B가 0.68 대 0.62로 앞서지만 두 구간이 겹칩니다.
#
# **함정: 구간이 겹친다고 성능이 같은 것은 아닙니다.** 두 모델은 같은 데이터로 평가했습니다. 찾기 어려운 양성이 많이 뽑힌 재표본에서는 둘 다 성능이 떨어집니다. 그래서 각 모델의 구간은 넓어도 둘의 차이는 그만큼 흔들리지 않습니다.

# %% [markdown] tags=["en"]
# So measure both on the *same* resample, and keep B minus A. This is the **paired bootstrap**. Given two models, `bootstrap_samples` returns that difference for each resample.

# %% [markdown] tags=["ko"]
# 그러므로 **같은** 재표본에서 두 모델을 측정해 B에서 A를 뺀 값을 모읍니다. 이것이 **대응 부트스트랩**(paired bootstrap)입니다. `bootstrap_samples`에 두 모델의 점수를 넘기면 재표본마다 이 차이를 구해 줍니다.

# %%
from course_lib import bootstrap_samples

gaps = bootstrap_samples(average_precision, y_true, a, b)
plot_bootstrap(gaps, difference=True);

# %% [markdown] tags=["en", "same-slide"]
# The middle 95% lies well clear of zero. B's lead is hard to put down to luck: it is **statistically significant**. `paired_bootstrap` takes the same arguments and gives this interval directly. (For two accuracies, the classic paired test is **McNemar's**.)

# %% [markdown] tags=["ko", "same-slide"]
# 가운데 95%의 범위가 모두 0보다 뚜렷이 큽니다. B가 앞선 것을 우연으로 보기 어려우며, 이럴 때 **통계적으로 유의하다**(statistically significant)고 합니다. `paired_bootstrap`에 같은 인자를 넘기면 이 구간을 바로 얻습니다. (두 정확도를 비교할 때는 **맥니마 검정**(McNemar's test)도 흔히 씁니다.)

# %% [markdown] tags=["en"]
# Compare many pairs of equally good models, and expect about one in twenty to look significant by luck alone. That is the problem of **multiple comparisons**.

# %% [markdown] tags=["ko"]
# 성능이 같은 모델끼리도 여러 쌍을 비교하면 스무 번에 한 번꼴로 우연히 유의하게 나옵니다. 이것이 **다중 비교**(multiple comparisons) 문제입니다.

# %% [markdown] tags=["en"]
# ## In scikit-learn and SciPy
#
# scikit-learn's metrics come without intervals. SciPy, which is installed with it, has both kinds. `paired=True` keeps each label with its prediction. In place of our `f1` you can pass any metric, such as scikit-learn's `f1_score`.

# %% [markdown] tags=["ko"]
# ## scikit-learn과 SciPy에서는
#
# scikit-learn의 지표 함수는 신뢰구간을 구해 주지 않습니다. 함께 설치되는 SciPy에는 윌슨 구간과 부트스트랩이 모두 있습니다. `paired=True`는 레이블과 예측을 짝지어 뽑으라는 옵션입니다. `f1` 자리에는 scikit-learn의 `f1_score` 등 어떤 지표 함수든 넣을 수 있습니다.

# %%
from scipy.stats import binomtest, bootstrap

low, high = binomtest(6, 8).proportion_ci(method="wilson")
print(f"[{low:.2f}, {high:.2f}]")

result = bootstrap(
    (y_true, y_pred), f1, paired=True,
    method="percentile", n_resamples=500, random_state=0,
)
low, high = result.confidence_interval
print(f"[{low:.2f}, {high:.2f}]")

# %% [markdown] tags=["en", "same-slide"]
# The Wilson interval is ours exactly, and the bootstrap's is close. We used only 500 resamples to save time; for a report, use 1,000 or more.

# %% [markdown] tags=["ko", "same-slide"]
# 윌슨 구간은 앞의 결과와 똑같고 부트스트랩 구간도 비슷합니다. 시간을 아끼려고 재표본을 500개만 썼습니다. 보고서에는 1,000개 이상을 쓰십시오.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** On one test set, A's F1 has the interval 0.70–0.80 and B's has 0.74–0.84. What do you do?
#
# - [ ] Call it a tie, since the intervals overlap
#   Two intervals can overlap while B wins on nearly every resample, because both models rise and fall together.
# - [x] Test B minus A, since both met the same items
#   A paired bootstrap measures the gap itself. If its interval leaves out zero, the lead is hard to put down to luck.
# - [ ] Choose B, since both ends of its interval are higher
#   That only repeats that B scored higher on this sample. It does not say whether the gap is luck.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 같은 테스트 데이터에서 F1의 신뢰구간이 A는 0.70–0.80, B는 0.74–0.84입니다. 어떻게 해야 할까요?
#
# - [ ] 구간이 겹치므로 성능이 같다고 봅니다.
#   두 모델의 성적은 함께 오르내리므로, 구간이 겹쳐도 거의 모든 재표본에서 B가 이길 수 있습니다.
# - [x] 같은 데이터로 평가했으므로 B − A의 구간을 구합니다.
#   대응 부트스트랩은 차이 자체를 측정합니다. 그 구간에 0이 없다면 우연으로 보기 어렵습니다.
# - [ ] 구간의 양 끝이 모두 더 높으므로 B를 고릅니다.
#   이 표본에서 B의 F1이 높았다는 말을 되풀이한 것입니다. 그 차이가 우연인지는 알 수 없습니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** Your bootstrap interval for AP is twice as wide as you would like. What will halve it?
#
# - [ ] Twice as many test items
#   That takes off only about 30% of the width.
# - [ ] Four times as many resamples
#   Resamples hold no new information. They only locate the ends of the same interval more exactly.
# - [ ] Four copies of every test item
#   The printed interval would halve, but it would no longer cover 95%: copies are not independent items.
# - [x] Four times as many test items
#   The width shrinks with the square root of the amount of data.

# %% [markdown] tags=["ko", "quiz"]
# **2.** AP의 부트스트랩 구간이 너무 넓습니다. 폭을 절반으로 줄이려면 어떻게 해야 할까요?
#
# - [ ] 테스트 데이터를 더 모아 두 배로 늘립니다.
#   그러면 폭이 약 30%만 줄어듭니다.
# - [ ] 재표본의 수를 네 배로 늘립니다.
#   재표본에는 새로운 정보가 없습니다. 같은 구간의 양 끝을 더 정확히 찾을 뿐입니다.
# - [ ] 지금의 테스트 데이터를 복제해 네 배로 늘립니다.
#   출력되는 구간은 절반이 되지만 포함 확률이 95%에 한참 못 미칩니다. 복제본은 서로 독립이 아닙니다.
# - [x] 테스트 데이터를 더 모아 네 배로 늘립니다.
#   구간의 폭은 데이터 양의 제곱근에 반비례합니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - Report every metric with an interval: Wilson for precision or recall, the bootstrap for F1 or AP.
# - To compare two models, bootstrap their difference on the same resamples, and look for zero.
# - An interval needs enough positives, and independent items like those that the model will meet.
#
# Practise in [exercise 10](../exercises/10_uncertainty.ipynb), then go on to [11 · Many classes](11_many_classes.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 지표는 구간과 함께 보고합니다. 정밀도와 재현율에는 윌슨 구간을, F1과 AP에는 부트스트랩을 씁니다.
# - 두 모델을 비교할 때는 같은 재표본에서 차이를 구하고, 그 구간에 0이 들어 있는지 봅니다.
# - 구간을 믿으려면 양성이 충분해야 하고, 데이터가 서로 독립이며 실제로 만날 데이터와 비슷해야 합니다.
#
# [연습 문제 10](../exercises/10_uncertainty.ipynb)을 풀어 본 뒤 [11 · 다중 클래스](11_many_classes.ipynb)로 넘어가십시오.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### When coverage falls short of 95%
#
# Let's measure the bootstrap's coverage. We simulate a population of 50,000 items, whose F1 is the truth. Then we draw 200 test sets from it, and bootstrap each one. With only 200, each coverage below is itself uncertain by a few points.
#
# Tiny test sets can leave F1 undefined. `allow_undefined` turns off those warnings here; in your own work, heed them.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 포함 확률이 95%에 못 미치는 경우
#
# 부트스트랩 구간의 포함 확률을 재 봅시다. 시뮬레이션으로 50,000개짜리 모집단을 만들고 그 F1을 참값으로 삼습니다. 여기서 테스트 데이터를 200번 뽑아 각각 구간을 구합니다. 200번뿐이므로 아래의 포함 확률에도 몇 퍼센트포인트의 오차가 있습니다.
#
# 표본이 아주 작으면 F1이 정의되지 않기도 합니다. 여기서는 `allow_undefined`로 그 경고를 끄지만, 실제 분석에서는 무시하면 안 됩니다.

# %% tags=["slide"]
from course_lib import allow_undefined

y_all, scores_all = simulated(50_000)
flagged = scores_all >= 0.3


def bootstrap_coverage(size, copies=1):
    intervals = []
    for rows in np.random.default_rng(0).integers(50_000, size=(200, size)):
        rows = rows.repeat(copies)
        with allow_undefined():
            interval = bootstrap_interval(f1, y_all[rows], flagged[rows], resamples=300)
        intervals.append(interval)
    return coverage(intervals, f1(y_all, flagged))

# %% [markdown] tags=["en"]
# **1. Few positives.** Compare test sets of 1,000 items with sets of 30, which hold about three positives.

# %% [markdown] tags=["ko"]
# **1. 양성이 적을 때.** 테스트 데이터의 크기가 1,000개일 때와 30개일 때를 비교합니다. 30개 중 양성은 세 개쯤입니다.

# %%
print(f"{bootstrap_coverage(1000):.0%}")
print(f"{bootstrap_coverage(30):.0%}")

# %% [markdown] tags=["en", "same-slide"]
# With about 100 positives the coverage is 94%. With about three it is 76%. A resample can only repeat what the sample holds: if the model happened to miss all three, no resample has a true positive.

# %% [markdown] tags=["ko", "same-slide"]
# 양성이 100개쯤이면 포함 확률은 94%이지만, 세 개쯤이면 76%로 떨어집니다. 재표본은 원래 표본에서만 뽑으므로, 모델이 우연히 셋을 다 놓쳤다면 어느 재표본에서도 참양성이 나오지 않습니다.

# %% [markdown] tags=["en"]
# **2. Items that are not independent.** Ten scans of one patient are not ten patients. Take the extreme case: 1,000 rows that are really 100 items, each repeated ten times.

# %% [markdown] tags=["ko"]
# **2. 데이터가 서로 독립이 아닐 때.** 환자 한 명을 열 번 촬영했다고 환자가 열 명이 되지는 않습니다. 극단적으로, 100개를 열 번씩 복제해 1,000개를 만들어 봅시다.

# %%
print(f"{bootstrap_coverage(100, copies=10):.0%}")

# %% [markdown] tags=["en", "same-slide"]
# Coverage collapses to 50%. The interval is as narrow as if there were 1,000 separate items, and Wilson's would be too. Resample whole patients instead of rows: that is the **cluster bootstrap**, which [lesson 14](14_groups.ipynb) uses.

# %% [markdown] tags=["ko", "same-slide"]
# 포함 확률이 50%까지 떨어집니다. 서로 다른 데이터가 1,000개 있는 것처럼 구간이 좁아지기 때문이며, 윌슨 구간도 마찬가지입니다. 이럴 때는 영상 한 장씩이 아니라 환자 단위로 다시 뽑는 **군집 부트스트랩**(cluster bootstrap)을 씁니다([14강](14_groups.ipynb)).

# %% [markdown] tags=["en"]
# Our digits have this problem: all 1,797 come from 13 writers, and one writer's 8s are likely to look alike. The data does not say who wrote which, so we can only resample images, and the interval is probably too narrow. With that in mind, here are lesson 07's three gaps, as naive Bayes minus the forest.

# %% [markdown] tags=["ko"]
# 손글씨 데이터에도 이 문제가 있습니다. 1,797장을 13명이 썼고, 같은 사람이 쓴 숫자는 서로 닮기 쉽습니다. 누가 쓴 숫자인지는 데이터에 없어서 이미지 단위로 뽑을 수밖에 없고, 그러면 구간이 실제보다 좁게 나오기 쉽습니다. 이 점을 감안하고, 07강의 세 지표를 다시 봅시다. 차이는 나이브 베이즈의 값에서 랜덤 포레스트의 값을 뺀 것입니다.

# %% tags=["slide"]
from course_lib import paired_bootstrap, precision_at_k, threshold_for_f_beta
from course_lib.datasets import eights


def best_f1(y_true, scores):
    return threshold_for_f_beta(y_true, scores).matrix.f1


def precision_at_20(y_true, scores):
    return precision_at_k(y_true, scores, 20)


is_eight, forest = eights("forest")
is_eight, bayes = eights("bayes")
for metric in [best_f1, average_precision, precision_at_20]:
    show(paired_bootstrap(metric, is_eight, forest, bayes))

# %% [markdown] tags=["en"]
# The gaps are −0.05 in the best F1, 0.01 in AP and 0.15 in precision at 20. Even these intervals all reach zero, though two only just. The data cannot settle which model is better. That is not proof that they are equal.

# %% [markdown] tags=["ko"]
# 차이는 최고 F1이 −0.05, AP가 0.01, 상위 20개 정밀도가 0.15입니다. 실제보다 좁을 수 있는데도 세 구간이 모두 0에 닿고, 그중 둘은 간신히 닿습니다. 이 데이터로는 어느 쪽이 나은지 가릴 수 없습니다. 그렇다고 두 모델이 같다는 증거도 아닙니다.

# %% [markdown] tags=["en"]
# **3. The wrong sample.** An interval measures only the luck of the draw. It does not allow for a different prevalence (lesson 08), a threshold tuned on the test set (lesson 09), or how the model would change if it were trained again.

# %% [markdown] tags=["ko"]
# **3. 표본 자체가 잘못되었을 때.** 구간에는 표본을 뽑을 때의 우연만 반영됩니다. 실제 양성 비율이 달라서 생기는 차이(08강), 테스트 데이터로 임곗값을 골라 부풀려진 성능(09강), 모델을 다시 훈련할 때의 변동은 구간을 보아도 알 수 없습니다.
