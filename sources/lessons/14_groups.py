# %% [markdown] tags=["en"]
# # 14 · Groups
#
# *Optional. This lesson continues lesson 13.*
#
# Your filter had a precision of 0.97 on the test set. Yet a user who has just subscribed to a news feed complains that it keeps being blocked. Was the test wrong?
#
# It treated every message as a separate item, and added them all up. This lesson is about two things that such a total misses: rows that belong together, and subgroups that fare differently.

# %% [markdown] tags=["ko"]
# # 14 · 그룹
#
# *선택 과정입니다. 13강에서 이어집니다.*
#
# 필터의 정밀도는 테스트 데이터에서 0.97이었습니다. 그런데 뉴스 피드를 새로 구독한 사용자가 메일이 자꾸 차단된다고 항의합니다. 테스트가 잘못되었을까요?
#
# 그 테스트는 메일 한 통 한 통을 별개로 보고 모두 합산했습니다. 이번 강의에서는 그렇게 합산할 때 놓치는 두 가지를 다룹니다. 한데 묶여 있는 행들, 그리고 성능이 유독 다른 하위 집단입니다.

# %% [markdown] tags=["en"]
# ## Rows that belong together
#
# `load_mail` reads lesson 13's CSV file, and adds `is_spam`. The `sender` column has a number for each sender's domain, the part of the address after the @. Here are four messages of one sender.

# %% [markdown] tags=["ko"]
# ## 한데 묶여 있는 행
#
# `load_mail`은 13강의 CSV 파일을 읽고 `is_spam` 열을 덧붙입니다. `sender` 열은 보낸 주소의 도메인(@ 뒷부분)마다 붙인 번호이며, 앞으로 발신자라고 부르겠습니다. 한 발신자의 메일 네 통을 봅시다.

# %%
from course_lib.datasets import load_mail

mail = load_mail()

# %% tags=["slide"]
mail.loc[mail["sender"] == 569, ["subject", "label", "sender"]].head(4)

# %% [markdown] tags=["en", "same-slide"]
# After one of these, you would recognise the others. So would a model. A random split puts some of them in the training set and the rest in the test set.

# %% [markdown] tags=["ko", "same-slide"]
# 한 통만 봐도 나머지를 알아볼 수 있습니다. 모델도 마찬가지입니다. 그런데 무작위로 나누면 이 중 일부는 훈련 데이터에, 나머지는 테스트 데이터에 들어갑니다.

# %% [markdown] tags=["en"]
# `KFold` makes random folds. `GroupKFold` keeps all of a sender's messages in one fold, so the model is always tested on strangers. `cross_val_predict` scores each message with the model that was trained without its fold.
#
# **Predict.** The model and the data are the same. Will the two kinds of fold give the same precision?

# %% [markdown] tags=["ko"]
# `KFold`는 폴드를 무작위로 나눕니다. `GroupKFold`는 한 발신자의 메일을 모두 같은 폴드에 넣으므로, 모델은 늘 처음 보는 발신자로 평가받습니다. `cross_val_predict`는 메일마다 그 폴드를 빼고 훈련한 모델로 점수를 매깁니다.
#
# **예상해 봅시다.** 모델도 데이터도 같습니다. 두 방법으로 잰 정밀도도 같을까요?

# %%
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

model = make_pipeline(TfidfVectorizer(), MultinomialNB())
subjects, is_spam, senders = mail["subject"], mail["is_spam"], mail["sender"]

# %% tags=["slide"]
from course_lib import average_precision, precision

folds = KFold(5, shuffle=True, random_state=0)
mail["random"] = cross_val_predict(
    model, subjects, is_spam, cv=folds, method="predict_proba"
)[:, 1]

folds = GroupKFold(5, shuffle=True, random_state=0)
mail["by_sender"] = cross_val_predict(
    model, subjects, is_spam, groups=senders, cv=folds, method="predict_proba"
)[:, 1]

threshold = 0.574
for split in ["random", "by_sender"]:
    print(f"{split:9}  AP {average_precision(is_spam, mail[split]):.2f}", end="  ")
    print(f"precision {precision(is_spam, mail[split] >= threshold):.2f}")

# %% [markdown] tags=["en", "answer"]
# No. At lesson 13's threshold, precision falls from 0.96 to 0.90, below our requirement. AP falls from 0.94 to 0.88.

# %% [markdown] tags=["ko", "answer"]
# 다릅니다. 13강의 임곗값에서 정밀도가 0.96에서 0.90으로 떨어져 조건에 미달합니다. AP도 0.94에서 0.88로 떨어집니다.

# %% [markdown] tags=["en"]
# When a test gives the model information that it will not have in use, that is **data leakage**. If the filter must handle new senders, the random split leaks: it lets the model study each sender first.
#
# **Split by whatever will be new in use.** For a hospital that is the patient, and for handwriting the writer. For more mail from senders that the filter already knows, the random split is the closer test.

# %% [markdown] tags=["ko"]
# 실제로 쓸 때는 없을 정보를 평가할 때 모델이 얻는 것을 **데이터 누수**(data leakage)라고 합니다. 새 발신자의 메일을 걸러야 하는 필터라면 무작위 분할에는 누수가 있습니다. 모델이 발신자를 미리 공부한 셈이기 때문입니다.
#
# **실제로 쓸 때 새로 만나는 단위로 나누십시오.** 병원이라면 환자, 손글씨라면 글씨를 쓴 사람입니다. 이미 아는 발신자가 보낼 메일이 궁금하다면 무작위 분할이 실제에 더 가깝습니다.

# %% [markdown] tags=["en"]
# ## Resample senders, not rows
#
# From here on we use the scores by sender. Whose ham is blocked, out of how many?

# %% [markdown] tags=["ko"]
# ## 행이 아니라 발신자를 다시 뽑기
#
# 이제부터는 발신자 단위로 나누어 얻은 점수를 씁니다. 어느 발신자의 정상 메일이 차단될까요?

# %%
mail["blocked"] = mail["by_sender"] >= threshold
ham = mail[~is_spam]
print("false positives:", ham["blocked"].sum())
ham.groupby("sender")["blocked"].agg(blocked="sum", total="size").nlargest(2, "blocked")

# %% [markdown] tags=["en", "same-slide"]
# Of the 117 false positives, 84 come from one sender, which mostly forwards headlines from news sites and blogs. That is the kind of feed that our user complained about, and it causes most of the drop. Our result depends heavily on whether such a sender happens to be in the sample.

# %% [markdown] tags=["ko", "same-slide"]
# 거짓양성 117통 중 84통이 한 발신자에게서 나왔습니다. 주로 뉴스와 블로그의 제목을 전달하는 곳이니, 사용자가 항의한 뉴스 피드가 바로 이런 경우입니다. 정밀도가 떨어진 것도 대부분 이 발신자 때문입니다. 이런 발신자가 표본에 들어가느냐에 따라 결과가 크게 달라집니다.

# %% [markdown] tags=["en"]
# Lesson 10's bootstrap draws rows, so every resample holds about the same number of that sender's messages. The **cluster bootstrap** draws whole senders with replacement, each with all its rows. Pass them as `groups`.

# %% [markdown] tags=["ko"]
# 10강의 부트스트랩은 행을 뽑으므로, 어느 재표본에나 그 발신자의 메일이 비슷한 양만큼 들어갑니다. **군집 부트스트랩**(cluster bootstrap)은 발신자를 복원 추출하고, 뽑힌 발신자의 행을 통째로 가져옵니다. `groups`에 발신자를 넘기면 됩니다.

# %%
from course_lib import bootstrap_interval

for name, groups in [("rows", None), ("senders", senders)]:
    estimate, low, high = bootstrap_interval(precision, is_spam, mail["blocked"], groups=groups)
    print(f"{name:7}  {estimate:.2f}  [{low:.2f}, {high:.2f}]")

# %% [markdown] tags=["en", "same-slide"]
# By rows, precision seems pinned between 0.88 and 0.91. By senders, it could be anywhere from 0.76 to 0.98. The wide interval is the honest one: we have not shown that the filter meets the requirement on new senders, nor that it fails.

# %% [markdown] tags=["ko", "same-slide"]
# 행을 뽑으면 정밀도가 0.88과 0.91 사이로 확실해 보입니다. 발신자를 뽑으면 0.76일 수도, 0.98일 수도 있습니다. 믿어야 할 것은 넓은 쪽입니다. 새 발신자에 대해서는 조건을 만족한다고도, 만족하지 못한다고도 아직 단정할 수 없습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# You have 20 X-rays from each of 50 patients. The model will be used on new patients. How should you split the X-rays, and what should the bootstrap draw?
#
# - [ ] Split by patient, and draw X-rays
#   The split is right. But one patient's X-rays are alike, so drawing them as 1,000 separate items tends to give too narrow an interval.
# - [ ] Split by X-ray, and draw patients
#   The model would be tested on patients that it has seen. No interval repairs that leak.
# - [ ] Split by X-ray, and draw X-rays
#   The estimate would tend to be too high, and its interval too narrow.
# - [x] Split by patient, and draw patients
#   The split keeps the estimate honest, and the resampling keeps its interval honest. You need both.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 환자 50명의 X선 사진이 20장씩 있습니다. 모델은 새 환자에게 쓸 예정입니다. 데이터는 어떤 단위로 나누고, 부트스트랩에서는 무엇을 뽑아야 할까요?
#
# - [ ] 환자 단위로 나누고 사진을 뽑습니다.
#   나누는 방법은 맞습니다. 하지만 한 환자의 사진은 서로 닮아서, 별개의 항목 1,000개처럼 뽑으면 구간이 너무 좁아지기 쉽습니다.
# - [ ] 사진 단위로 나누고 환자를 뽑습니다.
#   이미 본 환자로 모델을 평가하게 됩니다. 구간을 어떻게 구해도 이 누수는 없어지지 않습니다.
# - [ ] 사진 단위로 나누고 사진을 뽑습니다.
#   추정값은 너무 높고 구간은 너무 좁게 나오기 쉽습니다.
# - [x] 환자 단위로 나누고 환자를 뽑습니다.
#   환자 단위로 나누어야 추정값을, 환자를 뽑아야 그 구간을 믿을 수 있습니다. 둘 다 필요합니다.

# %% [markdown] tags=["en"]
# ## What one rate hides
#
# The filter blocks 117 of the 4,009 ham messages: a **false positive rate** of 2.9%. Does every kind of mail run that risk? The corpus marks hard cases as `hard-ham-1` in the `group` column. Most are newsletters, so we call them that. `evaluate_by_group` makes a confusion matrix for each **subgroup**, also called a slice.

# %% [markdown] tags=["ko"]
# ## 전체 비율에 가려진 것
#
# 필터는 정상 메일 4,009통 중 117통을 차단합니다. **거짓양성률**(false positive rate)이 2.9%입니다. 어떤 메일이든 위험이 같을까요? 가려내기 어려운 정상 메일은 `group` 열에 `hard-ham-1`로 표시되어 있습니다. 대부분이 뉴스레터이므로 그렇게 부르겠습니다. `evaluate_by_group`은 **하위 집단**(subgroup, slice)마다 혼동 행렬을 만들어 줍니다.

# %% tags=["slide"]
from course_lib import evaluate_by_group

kind = (mail["group"] == "hard-ham-1").map({True: "newsletter", False: "other"})
evaluate_by_group(is_spam, mail["blocked"], kind)

# %% [markdown] tags=["en", "same-slide"]
# No newsletter is spam, so read the last column. The filter blocks 9.3% of the newsletters and 2.5% of the other ham. Newsletters are so small a part of the ham that the total barely shows it.

# %% [markdown] tags=["ko", "same-slide"]
# 뉴스레터 중에는 스팸이 없으므로 마지막 열을 보십시오. 뉴스레터는 9.3%가, 그 밖의 정상 메일은 2.5%가 차단됩니다. 뉴스레터는 정상 메일 중 일부에 불과해서 전체 비율에는 거의 드러나지 않습니다.

# %% [markdown] tags=["en"]
# The table's Wilson intervals treat the rows as independent, which ours are not. So check the gap between the two rates by resampling senders. `bootstrap_interval` takes any function of two columns. Ours say whether each ham message is a newsletter, and whether it is blocked.

# %% [markdown] tags=["ko"]
# 표의 윌슨 구간은 행이 서로 독립이라고 가정하는데, 이 데이터는 그렇지 않습니다. 그러니 두 비율의 차이를 발신자 단위 부트스트랩으로 확인합시다. `bootstrap_interval`에는 두 개의 열을 받는 함수라면 무엇이든 넣을 수 있습니다. 여기서는 정상 메일마다 뉴스레터인지와 차단되었는지를 넘깁니다.

# %%
def compute_gap(is_newsletter, blocked):
    return blocked[is_newsletter].mean() - blocked[~is_newsletter].mean()


is_newsletter = ham["group"] == "hard-ham-1"
gap = bootstrap_interval(compute_gap, is_newsletter, ham["blocked"], groups=ham["sender"])
print(f"{gap.estimate:.2f}  [{gap.low:.2f}, {gap.high:.2f}]")

# %% [markdown] tags=["en", "same-slide"]
# The interval, 0.02 to 0.13, leaves out zero. The newsletters' higher rate is hard to put down to luck.

# %% [markdown] tags=["ko", "same-slide"]
# 구간이 0.02부터 0.13까지여서 0을 포함하지 않습니다. 뉴스레터가 더 많이 차단되는 것을 우연으로 보기는 어렵습니다.

# %% [markdown] tags=["en"]
# ## Can every subgroup get the same rates?
#
# Now take two subgroups that both contain spam. Of the replies, which have "Re:" in the subject, 3% are spam. Of the new messages, 46% are.
#
# **Predict.** Find a threshold at which both subgroups have the same precision. Will their recall and false positive rate match too?

# %% [markdown] tags=["ko"]
# ## 모든 하위 집단의 지표를 같게 할 수 있을까요?
#
# 이번에는 스팸이 섞여 있는 두 하위 집단을 봅시다. 제목에 `Re:`가 있는 답장은 3%가 스팸이고, 나머지인 새 메일은 46%가 스팸입니다.
#
# **예상해 봅시다.** 두 집단의 정밀도가 같아지는 임곗값을 찾아보십시오. 그때 재현율과 거짓양성률도 같아질까요?

# %% tags=["slide"]
from course_lib.explorers import explore_subgroups

explore_subgroups()

# %% [markdown] tags=["en", "answer"]
# There are several. At 0.40, both have a precision of 0.81. But recall is 0.66 for replies and 0.81 for new messages, and the false positive rates are 0.005 and 0.168. **Making one rate equal does not make the others equal.**

# %% [markdown] tags=["ko", "answer"]
# 그런 임곗값은 여러 개입니다. 0.40에서 정밀도는 둘 다 0.81입니다. 하지만 재현율은 답장이 0.66, 새 메일이 0.81이고 거짓양성률은 각각 0.005와 0.168입니다. **지표 하나를 맞춘다고 나머지까지 같아지지는 않습니다.**

# %% [markdown] tags=["en"]
# When the subgroups are groups of people, as in hiring or lending, these are criteria of **fairness**:
#
# | Criterion | Equal in every subgroup | In words |
# |---|---|---|
# | **equal opportunity** | recall | An actual positive has the same chance of being found. |
# | **equalized odds** | recall and false positive rate | An actual negative also has the same risk of being flagged. |
# | **predictive parity** | precision | A positive prediction is equally trustworthy. |

# %% [markdown] tags=["ko"]
# 채용이나 대출처럼 하위 집단이 사람의 집단일 때는 이것이 **공정성**(fairness)의 기준이 됩니다.
#
# | 기준 | 집단마다 같아야 하는 것 | 뜻 |
# |---|---|---|
# | **기회 균등**(equal opportunity) | 재현율 | 실제 양성이 발견될 확률이 같습니다. |
# | **균등 오즈**(equalized odds) | 재현율과 거짓양성률 | 실제 음성이 잘못 판정될 확률까지 같습니다. |
# | **예측 동등성**(predictive parity) | 정밀도 | 양성 판정을 똑같이 믿을 수 있습니다. |

# %% [markdown] tags=["en"]
# Could a better model meet them all? As in lesson 08, precision follows from recall, the false positive rate and the prevalence. Give both subgroups a recall of 0.8 and a false positive rate of 0.05.

# %% [markdown] tags=["ko"]
# 모델이 더 좋으면 셋을 모두 만족할 수 있을까요? 08강에서 보았듯이 정밀도는 재현율, 거짓양성률, 실제 양성 비율로 정해집니다. 두 집단 모두 재현율이 0.8, 거짓양성률이 0.05라고 해 봅시다.

# %%
for prevalence in [0.03, 0.46]:
    tp = 0.8 * prevalence
    fp = 0.05 * (1 - prevalence)
    print(f"prevalence {prevalence:.0%}: precision {tp / (tp + fp):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The precisions are 0.33 and 0.93. **If the prevalences differ, the three rates cannot all be equal**, unless the model has no false positives or finds nothing. You must choose which to match, by asking whom each error harms.

# %% [markdown] tags=["ko", "same-slide"]
# 정밀도는 0.33과 0.93입니다. **실제 양성 비율이 다르면 세 지표를 모두 같게 할 수 없습니다.** 거짓양성이 전혀 없거나 양성을 하나도 찾지 못하는 모델만 예외입니다. 어느 오류가 누구에게 피해를 주는지 따져서 무엇을 맞출지 골라야 합니다.

# %% [markdown] tags=["en"]
# ## Trap: the worst of many subgroups
#
# It is tempting to slice the data every way, and report the worst slice. Try that on subgroups that mean nothing: deal the ham at random into 40 subgroups of about 100 messages.

# %% [markdown] tags=["ko"]
# ## 함정: 여러 하위 집단 중 최악
#
# 데이터를 온갖 방법으로 쪼개어 가장 나쁜 집단을 보고하고 싶어집니다. 아무 의미 없는 집단으로 그렇게 해 봅시다. 정상 메일을 약 100통씩 40개 집단에 무작위로 나눕니다.

# %%
import numpy as np

rng = np.random.default_rng(0)
random_subgroup = rng.permutation(len(ham)) % 40
rates = ham["blocked"].groupby(random_subgroup).mean()
print(f"best {rates.min():.0%}, worst {rates.max():.0%}")

# %% tags=["slide"]
import matplotlib.pyplot as plt

fig, ax = plt.subplots(figsize=(7, 2.4))
ax.bar(rates.index, rates, color="silver")
ax.axhline(ham["blocked"].mean(), color="black", linestyle="--", label="all ham")
ax.set(xlabel="Random subgroup", ylabel="False positive rate")
ax.legend()
plt.show()

# %% [markdown] tags=["en", "same-slide"]
# **Chance alone spreads the bars from 0% to 6%**, around the overall 2.9%. This is the problem of **multiple comparisons**. Name the subgroups that matter before you look, and give their counts. If you find a bad one by searching, check it on fresh data.

# %% [markdown] tags=["ko", "same-slide"]
# **순전히 우연으로 막대가 0%에서 6%까지 벌어집니다.** 전체 비율은 2.9%인데도 그렇습니다. 이것이 **다중 비교**(multiple comparisons) 문제입니다. 살펴볼 집단은 결과를 보기 전에 정하고, 집단마다 표본의 크기를 함께 적으십시오. 뒤져서 찾아낸 집단은 새 데이터로 다시 확인해야 합니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** A screening model has a recall of 0.9 and a false positive rate of 0.1 in each of two towns. The disease is more common in the northern one. Where is precision higher?
#
# - [x] In the north, since it has more sick people for each healthy one
#   The same rates then give more true positives for each false positive. The model has equalized odds, but not predictive parity.
# - [ ] In the south, since it has fewer sick people to miss
#   Missed cases play no part in precision. Fewer sick people means fewer true positives among the flagged.
# - [ ] In neither, since both rates are the same in the two towns
#   Precision also depends on the prevalence, and that differs.
# - [ ] You can't tell without knowing the size of each town
#   A town's size multiplies TP and FP alike, so it cancels out.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 어느 선별 검사 모델이 두 도시에서 똑같이 재현율 0.9, 거짓양성률 0.1을 보입니다. 병은 북쪽 도시에서 더 흔합니다. 정밀도는 어디가 더 높을까요?
#
# - [x] 건강한 사람 대비 환자가 많으므로 북쪽입니다.
#   두 비율이 같다면 거짓양성 하나당 참양성이 더 많아집니다. 균등 오즈는 만족하지만 예측 동등성은 만족하지 못합니다.
# - [ ] 놓칠 환자가 더 적으므로 남쪽입니다.
#   놓친 환자는 정밀도 계산에 들어가지 않습니다. 환자가 적으면 양성 판정 중 참양성이 줄어듭니다.
# - [ ] 두 비율이 모두 같으므로 정밀도도 같습니다.
#   정밀도는 유병률에 따라서도 달라지는데, 두 도시의 유병률이 다릅니다.
# - [ ] 두 도시의 인구를 모르면 알 수 없습니다.
#   인구는 TP와 FP에 똑같이 곱해지므로 약분됩니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** Overall recall is 0.85. You check 60 regions, and in the worst the model finds 5 of 10 positives. What is the best next step?
#
# - [ ] Report that the model fails in that region
#   If every region had 10 positives and a true recall of 0.85, one of the 60 would do this badly in 45% of such studies.
# - [x] Collect new cases there, and measure again
#   New cases played no part in picking the region, so they can tell a real weakness from bad luck.
# - [ ] Dismiss the result, as ten cases prove nothing
#   Ten cases do not prove that the region is fine, either. The weakness may be real.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 전체 재현율이 0.85입니다. 60개 지역을 살펴보니 가장 나쁜 지역에서는 양성 10건 중 5건만 찾았습니다. 다음에 할 일로 가장 알맞은 것은 무엇일까요?
#
# - [ ] 그 지역에서는 모델이 통하지 않는다고 보고합니다.
#   모든 지역에 양성이 10건씩 있고 재현율의 참값이 0.85여도, 45%의 확률로 60곳 중 한 곳은 이만큼 나쁘게 나옵니다.
# - [x] 그 지역의 사례를 새로 모아 다시 잽니다.
#   새 사례는 그 지역을 고르는 데 쓰지 않았으므로, 진짜 약점인지 운이 나빴던 것인지 가릴 수 있습니다.
# - [ ] 열 건으로는 증명이 안 되므로 무시합니다.
#   열 건으로는 문제가 없다는 것도 증명되지 않습니다. 진짜 약점일 수 있습니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - If rows come in groups and new groups will arrive, split by group and resample groups.
# - Report the subgroups that matter, with counts and intervals. The worst of many small ones is often noise.
# - Subgroups of different prevalence cannot in general have equal precision, recall and false positive rate.
#
# Practise in [exercise 14](../exercises/14_groups.ipynb), then go on to [15 · Retrieval](15_retrieval.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 행이 그룹으로 묶여 있고 앞으로 새 그룹을 만난다면, 그룹 단위로 나누고 그룹 단위로 다시 뽑습니다.
# - 중요한 하위 집단은 표본 크기, 신뢰구간과 함께 따로 보고합니다. 작은 집단 여럿 중 최악은 우연일 때가 많습니다.
# - 실제 양성 비율이 다른 집단끼리는 일반적으로 정밀도, 재현율, 거짓양성률을 모두 같게 할 수 없습니다.
#
# [연습 문제 14](../exercises/14_groups.ipynb)를 풀어 본 뒤 [15 · 검색 평가](15_retrieval.ipynb)로 넘어가십시오.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Train on the past, test on the future
#
# A random split also lets the model see the future. In use, it is trained on old mail and meets new topics and new tricks. Such change over time is called **drift**, or distribution shift. To measure its effect, split by date.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 과거로 훈련하고 미래로 평가하기
#
# 무작위로 나누면 모델이 미래도 엿보게 됩니다. 실제로는 지난 메일로 훈련한 모델이 새로운 화제와 새로운 수법을 만납니다. 이렇게 시간이 지나며 데이터가 달라지는 것을 **드리프트**(drift) 또는 분포 변화라고 합니다. 그 영향을 재려면 날짜로 나눕니다.

# %% tags=["slide"]
earlier = mail[mail["date"] < "2002-09-01"]
later = mail[mail["date"] >= "2002-09-01"]
model.fit(earlier["subject"], earlier["is_spam"])
later = later.assign(by_date=model.predict_proba(later["subject"])[:, 1])

print(f"spam: {earlier['is_spam'].mean():.0%} earlier, {later['is_spam'].mean():.0%} later")
for split in ["random", "by_date"]:
    print(f"{split:7}  AP {average_precision(later['is_spam'], later[split]):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# On the same later messages, AP is 0.83 with random folds, and 0.71 when the model knows only the past. We compare on the same rows because the prevalence fell from 40% to 13%, which by itself lowers AP.

# %% [markdown] tags=["ko", "same-slide"]
# 9월 이후의 같은 메일로 평가했는데도 AP가 무작위 폴드로는 0.83, 과거만 아는 모델로는 0.71입니다. 같은 행으로 비교한 것은 실제 양성 비율이 40%에서 13%로 줄어 그것만으로도 AP가 낮아지기 때문입니다.

# %% [markdown] tags=["en"]
# The corpus was collected in batches, so part of this change comes from how it was collected, and the model trained on the past also has fewer training rows. In your own work, test on the latest data, and keep measuring after launch. scikit-learn's `TimeSeriesSplit` repeats this split at several points of time-ordered rows.

# %% [markdown] tags=["ko"]
# 이 말뭉치는 여러 차례에 나누어 수집했으므로 변화의 일부는 수집 방식에서 온 것이고, 과거로만 훈련한 모델은 훈련 데이터도 더 적습니다. 실무에서는 가장 최근 데이터로 평가하고, 배포한 뒤에도 계속 재십시오. scikit-learn의 `TimeSeriesSplit`은 시간순으로 정렬한 행을 여러 시점에서 이렇게 나눠 줍니다.

# %% [markdown] tags=["en"]
# ### One split separates one kind of group
#
# Rows can belong together in more than one way. Count the messages whose exact subject is also in their model's training rows. `split` gives the row positions of each fold's training and test sets.

# %% [markdown] tags=["ko"]
# ### 발신자로 나누어도 남는 것
#
# 행을 묶는 기준은 하나가 아닐 수 있습니다. 똑같은 제목이 훈련 데이터에도 있는 메일을 세어 봅시다. `split`은 폴드마다 훈련용 행과 테스트용 행의 위치를 돌려줍니다.

# %%
repeat_count = 0
for train_rows, test_rows in folds.split(subjects, groups=senders):
    repeat_count += subjects.iloc[test_rows].isin(subjects.iloc[train_rows]).sum()
print(f"subject seen in training: {repeat_count / len(mail):.0%}")

# %% [markdown] tags=["en", "same-slide"]
# Even with folds by sender, that is about a third of the messages. People reply to each other under one subject, and one spam comes from many domains. To test the filter on new conversations, group by subject instead, ignoring any "Re:".

# %% [markdown] tags=["ko", "same-slide"]
# 발신자 단위로 나누었는데도 약 3분의 1이나 됩니다. 여러 사람이 같은 제목으로 답장을 주고받고, 같은 스팸이 여러 도메인에서 오기 때문입니다. 새로운 대화에서의 성능이 궁금하다면 `Re:`를 뗀 제목을 그룹으로 삼으십시오.
