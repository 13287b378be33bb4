# %% [markdown] tags=["en"]
# # 13 · A spam filter
#
# *Optional: lessons 13–16 apply the course to real text. This one builds on lessons 09 and 10.*
#
# You run a mail service, and your users want the spam gone. But a lost message upsets them far more than spam in the inbox. So you set a requirement: **at least 95% of what is blocked must be spam.**
#
# How much spam can you stop, from the subject line alone? We will do the whole job, from a CSV file to a result that you could report.

# %% [markdown] tags=["ko"]
# # 13 · 스팸 필터
#
# *선택 과정입니다. 13–16강에서는 배운 내용을 실제 텍스트에 적용합니다. 이번 강의는 09강과 10강의 내용을 씁니다.*
#
# 여러분이 메일 서비스를 운영한다고 합시다. 사용자는 스팸이 들어오는 것보다 받아야 할 메일이 사라지는 것을 훨씬 싫어합니다. 그래서 조건을 정했습니다. **차단한 메일의 95% 이상은 스팸이어야 합니다.**
#
# 제목만 보고 스팸을 얼마나 막을 수 있을까요? CSV 파일을 읽는 것부터 결과를 보고하는 것까지 전 과정을 해 봅시다.

# %% [markdown] tags=["en"]
# ## Look at the data
#
# These are real messages from 2001–02, collected and labelled by the makers of the SpamAssassin public mail corpus. **pandas** reads the file into a table, called a DataFrame.

# %% [markdown] tags=["ko"]
# ## 데이터 살펴보기
#
# SpamAssassin 공개 메일 말뭉치의 제작진이 모아서 레이블을 붙인 2001–02년의 실제 메일입니다. **pandas**로 파일을 읽으면 데이터프레임(DataFrame)이라는 표가 됩니다.

# %%
import pandas as pd

from course_lib.datasets import MAIL_CSV

mail = pd.read_csv(MAIL_CSV, index_col="id")

# %% tags=["slide"]
mail[["subject", "label"]].sample(5, random_state=1)

# %% [markdown] tags=["en", "same-slide"]
# Each row is one message. Wanted mail is called **ham**.

# %% [markdown] tags=["ko", "same-slide"]
# 한 행이 메일 한 통입니다. 받아야 할 정상 메일은 **햄**(ham)이라고 부릅니다.

# %% [markdown] tags=["en"]
# Of the corpus's 6,046 messages, we left out 400 whose subject was empty, had non-ASCII characters or was unfit for a classroom. Marks such as `<name>` replace personal details.
#
# The labels are strings, so we must say which class is positive. The mean of a True/False column is its share of True.

# %% [markdown] tags=["ko"]
# 원래의 6,046통 중 제목이 비었거나, ASCII가 아닌 문자가 있거나, 수업에 부적절한 400통은 뺐습니다. 개인 정보는 `<name>` 같은 표시로 바꾸었습니다.
#
# 레이블이 문자열이므로 어느 클래스가 양성인지 직접 정해야 합니다. True/False 열의 평균은 True의 비율입니다.

# %%
mail["is_spam"] = mail["label"] == "spam"
print(f"{len(mail)} messages, {mail['is_spam'].mean():.0%} spam")

# %% [markdown] tags=["en", "same-slide"]
# The prevalence is 29%, so a filter that blocks nothing is already 71% accurate.

# %% [markdown] tags=["ko", "same-slide"]
# 실제 양성 비율이 29%이므로, 아무것도 차단하지 않는 필터도 정확도는 71%입니다.

# %% [markdown] tags=["en"]
# ## Split first, then set a baseline
#
# The **training set** fits the model, the **validation set** chooses the threshold, and the **test set** is used once, at the end. `stratify` gives each the same share of spam.

# %% [markdown] tags=["ko"]
# ## 먼저 나누고, 기준 모델 세우기
#
# **훈련 데이터**로 모델을 훈련하고, **검증 데이터**로 임곗값을 고르고, **테스트 데이터**는 마지막에 한 번만 씁니다. `stratify`는 세 데이터의 스팸 비율을 같게 맞춥니다.

# %%
from sklearn.model_selection import train_test_split

rest, test = train_test_split(mail, test_size=0.25, stratify=mail["label"], random_state=0)
train, valid = train_test_split(rest, test_size=1 / 3, stratify=rest["label"], random_state=0)
print(len(train), len(valid), len(test))

# %% [markdown] tags=["en"]
# Before any model, try a rule that takes a minute to write: block every subject that has "free", "$" or "!" in it. (`free|[$!]` is a regular expression for that.) A model has to beat this **baseline** to be worth its trouble.

# %% [markdown] tags=["ko"]
# 모델을 만들기 전에 1분이면 짜는 규칙부터 써 봅시다. 제목에 `free`, `$`, `!` 중 하나가 있으면 차단합니다(정규 표현식으로는 `free|[$!]`). 이 **기준 모델**(baseline)보다 낫지 않다면 모델을 훈련할 이유가 없습니다.

# %%
from sklearn.metrics import precision_score, recall_score


def print_result(y_true, blocked):
    precision = precision_score(y_true, blocked)
    recall = recall_score(y_true, blocked)
    print(f"precision {precision:.2f}, recall {recall:.2f}")


print_result(valid["is_spam"], valid["subject"].str.contains("free|[$!]", case=False))

# %% [markdown] tags=["en", "same-slide"]
# The rule stops 34% of the spam, but its precision of 0.80 is far below the requirement.

# %% [markdown] tags=["ko", "same-slide"]
# 이 규칙은 스팸의 34%를 막지만 정밀도가 0.80이어서 조건에 한참 못 미칩니다.

# %% [markdown] tags=["en"]
# ## From words to numbers
#
# A model needs numbers, called **features**. **TF-IDF** makes one feature of each word. It multiplies the word's count in this subject (term frequency) by a weight that is larger for rare words (inverse document frequency).

# %% [markdown] tags=["ko"]
# ## 단어를 숫자로 바꾸기
#
# 모델에는 **특성**(feature)이라고 부르는 숫자를 넣어야 합니다. **TF-IDF**는 단어마다 특성을 하나씩 만듭니다. 그 단어가 제목에 나온 횟수(단어 빈도)에, 드문 단어일수록 커지는 가중치(역문서 빈도)를 곱한 값입니다.

# %% tags=["slide"]
from sklearn.feature_extraction.text import TfidfVectorizer

examples = ["free money", "free software", "free software bug"]
vectorizer = TfidfVectorizer()
features = vectorizer.fit_transform(examples).toarray()
pd.DataFrame(features, examples, vectorizer.get_feature_names_out()).round(2)

# %% [markdown] tags=["en", "same-slide"]
# "Free" is in every subject, so it gets less weight than "money" does. Each row of numbers, called a **vector**, is then scaled so that its squares add up to 1.

# %% [markdown] tags=["ko", "same-slide"]
# `free`는 모든 제목에 나오므로 `money`보다 값이 작습니다. 한 행의 숫자들을 **벡터**(vector)라고 하며, 제곱의 합이 1이 되도록 조정되어 있습니다.

# %% [markdown] tags=["en"]
# ## Choose a model by cross-validation
#
# Here are three candidates. Each is a pipeline, so TF-IDF learns its vocabulary only from the rows that the model is trained on. The second also uses pairs of neighbouring words. The third, **naive Bayes**, counts how much each word occurs in spam and in ham.

# %% [markdown] tags=["ko"]
# ## 교차 검증으로 모델 고르기
#
# 후보는 셋입니다. 모두 파이프라인이므로 TF-IDF의 어휘도 훈련에 쓰는 행만 보고 만듭니다. 둘째 후보는 이웃한 두 단어의 쌍도 특성으로 씁니다. 셋째 후보인 **나이브 베이즈**(naive Bayes)는 각 단어가 스팸과 정상 메일에 얼마나 나오는지를 셉니다.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

candidates = {
    "logistic": make_pipeline(TfidfVectorizer(), LogisticRegression()),
    "pairs": make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression()),
    "bayes": make_pipeline(TfidfVectorizer(), MultinomialNB()),
}

# %% [markdown] tags=["en"]
# **Cross-validation** cuts the training set into five **folds**. It trains on four, measures on the fifth, and repeats until each fold has been measured. We have no threshold yet, so we compare average precision (AP).

# %% [markdown] tags=["ko"]
# **교차 검증**(cross-validation)은 훈련 데이터를 다섯 **폴드**(fold)로 나눕니다. 넷으로 훈련하고 남은 하나로 평가하는 일을 폴드를 바꿔 가며 다섯 번 합니다. 아직 임곗값이 없으므로 평균 정밀도(AP)로 비교합니다.

# %%
from sklearn.model_selection import StratifiedKFold, cross_val_score

folds = StratifiedKFold(5, shuffle=True, random_state=0)
for name, candidate in candidates.items():
    results = cross_val_score(
        candidate, train["subject"], train["is_spam"], cv=folds, scoring="average_precision"
    )
    print(f"{name:8}  {results.round(2)}  mean {results.mean():.2f}")

# %% [markdown] tags=["en", "same-slide"]
# All three are far above chance, which is 0.29, and close to each other. Naive Bayes has the best mean, though it does not win every fold. Such a small lead may be luck. If it is, the models are about equal and we lose little, so we take naive Bayes.

# %% [markdown] tags=["ko", "same-slide"]
# 셋 다 무작위 수준인 0.29보다 훨씬 높고 서로 비슷합니다. 평균은 나이브 베이즈가 가장 높지만 모든 폴드에서 이기지는 못합니다. 이 정도 차이는 우연일 수 있습니다. 그렇더라도 잃을 것이 거의 없으니 이 모델을 고릅시다.

# %% [markdown] tags=["en"]
# ## Choose the threshold
#
# Fit the chosen model on the whole training set, and score the validation set. `assign` adds the scores as a new column.

# %% [markdown] tags=["ko"]
# ## 임곗값 고르기
#
# 고른 모델을 훈련 데이터 전체로 훈련하고, 검증 데이터에 점수를 매깁니다. `assign`은 그 점수를 새 열로 덧붙입니다.

# %%
model = candidates["bayes"].fit(train["subject"], train["is_spam"])
valid = valid.assign(score=model.predict_proba(valid["subject"])[:, 1])

# %% [markdown] tags=["en", "same-slide"]
# The explorer shows these scores, and the subject lines nearest the threshold. A × marks an error.
#
# **Predict.** How much of the spam can you block at a precision of 0.95? How much if you may not lose a single ham?

# %% [markdown] tags=["ko", "same-slide"]
# 아래 그림은 이 점수와, 점수가 임곗값에 가장 가까운 메일의 제목을 보여 줍니다. ×는 틀린 판정입니다.
#
# **예상해 봅시다.** 정밀도 0.95를 지키면서 스팸을 얼마나 막을 수 있을까요? 정상 메일을 한 통도 잃으면 안 된다면 어떨까요?

# %% tags=["slide"]
from course_lib.explorers import explore_inbox

explore_inbox()

# %% [markdown] tags=["en", "answer"]
# Precision first reaches 0.95 at a threshold of 0.58, where the filter blocks 57% of the spam, and 11 ham messages. To lose none you must go up to 0.81, and recall falls to 21%. **Avoiding the last few false positives costs most of the recall.**

# %% [markdown] tags=["ko", "answer"]
# 정밀도는 임곗값 0.58에서 처음 0.95에 이릅니다. 이때 스팸의 57%를 막고 정상 메일 11통을 잃습니다. 한 통도 잃지 않으려면 0.81까지 올려야 하고, 재현율은 21%로 떨어집니다. **마지막 거짓양성 몇 개를 없애는 데 재현율의 대부분을 내주어야 합니다.**

# %% [markdown] tags=["en"]
# In code, take the lowest threshold whose precision meets the requirement, since it has the most recall. `precision_recall_curve` returns one more precision than thresholds, so `[:-1]` drops the last.

# %% [markdown] tags=["ko"]
# 코드로는 정밀도 조건을 만족하는 임곗값 중 가장 낮은 것을 고릅니다. 그래야 재현율이 가장 높습니다. `precision_recall_curve`는 정밀도를 임곗값보다 하나 더 반환하므로 `[:-1]`로 마지막 값을 뺍니다.

# %%
from sklearn.metrics import precision_recall_curve

precisions, recalls, thresholds = precision_recall_curve(valid["is_spam"], valid["score"])
threshold = thresholds[precisions[:-1] >= 0.95].min()
print(f"threshold {threshold:.3f}")
print_result(valid["is_spam"], valid["score"] >= threshold)

# %% [markdown] tags=["en", "same-slide"]
# The code tries every score, so it finds 0.574, between two of the slider's steps. This is our **operating point**. It beats the baseline on both precision and recall. `threshold_for_precision` in `course_lib` does the same search.

# %% [markdown] tags=["ko", "same-slide"]
# 코드는 모든 점수를 시험하므로 슬라이더의 눈금 사이에 있는 0.574를 찾습니다. 이것이 필터의 **동작점**(operating point)입니다. 정밀도와 재현율 모두 기준 모델보다 높습니다. `course_lib`의 `threshold_for_precision`도 같은 탐색을 합니다.

# %% [markdown] tags=["en"]
# ## Read the worst errors
#
# To learn why a model fails, do an **error analysis**. First, the lowest-scoring spam.

# %% [markdown] tags=["ko"]
# ## 가장 크게 틀린 메일 읽어 보기
#
# 왜 틀렸는지 알려면 **오류 분석**(error analysis)을 합니다. 점수가 가장 낮은 스팸부터 봅시다.

# %%
spam = valid[valid["is_spam"]]
spam.nsmallest(4, "score")[["subject", "label", "score"]].round(2)

# %% [markdown] tags=["en", "same-slide"]
# Like a lot of ham, these have "Re:" or a mailing list's tag, "[ILUG]". Two also have a "!", which even our baseline catches. But `TfidfVectorizer` drops punctuation, so that is a feature to try. The other two subjects give little away, and call for better input, such as the body.

# %% [markdown] tags=["ko", "same-slide"]
# 정상 메일에 흔한 `Re:`나 메일링 리스트의 말머리 `[ILUG]`가 붙은 스팸입니다. 두 통에는 `!`가 있어서 기준 모델도 잡아냅니다. `TfidfVectorizer`는 문장 부호를 버리므로, 이것을 특성으로 추가해 볼 만합니다. 나머지 두 통은 제목에 단서가 거의 없어서 본문 같은 다른 입력이 필요합니다.

# %% [markdown] tags=["en"]
# Now the ham that got the highest scores (`~` swaps True and False). Would you have labelled all of these ham?

# %% [markdown] tags=["ko"]
# 이번에는 점수가 가장 높은 정상 메일입니다(`~`는 True와 False를 뒤집습니다). 여러분이라면 모두 정상이라고 했을까요?

# %%
ham = valid[~valid["is_spam"]]
ham.nlargest(4, "score")[["subject", "label", "score"]].round(2)

# %% [markdown] tags=["en", "same-slide"]
# Two are news headlines. The other two are advertisements, and their labels look wrong. But in the full corpus, both come from an airline's newsletter, and mail that you signed up for is not spam. Confident errors are a good place to look for **label noise**. Check the source before you change a label: the model's opinion is not **ground truth**.

# %% [markdown] tags=["ko", "same-slide"]
# 둘은 뉴스 제목입니다. 나머지 둘은 광고여서 레이블이 틀린 것처럼 보입니다. 그런데 원본을 확인하면 둘 다 항공사의 뉴스레터이고, 신청해서 받는 메일은 스팸이 아닙니다. 모델이 자신 있게 틀린 항목은 **레이블 오류**(label noise)를 찾기에 좋은 곳입니다. 다만 레이블을 고치기 전에 원본을 확인하십시오. 모델의 의견은 **정답**(ground truth)이 아닙니다.

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# You review only the test items that your model got wrong, and correct each label that turns out to be mistaken. What happens to the measured accuracy?
#
# - [ ] It becomes exact, since the mistaken labels are gone
#   Only some are gone. Where the model and the label make the same mistake, you never looked.
# - [x] It tends to be too high, since every change favours the model
#   Each correction turns an error into a success. Corrections that would do the opposite are among the items that you skipped. Review a random sample of those too.
# - [ ] It stays the same, since the model's predictions have not changed
#   Accuracy compares predictions with labels, so it moves when either one does.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 테스트 데이터에서 모델이 틀린 항목만 다시 살펴보고, 레이블이 잘못된 것을 모두 고쳤습니다. 측정한 정확도는 어떻게 될까요?
#
# - [ ] 잘못된 레이블이 없어졌으므로 정확한 값이 됩니다.
#   일부만 없어졌습니다. 모델과 레이블이 똑같이 틀린 항목은 살펴보지도 않았습니다.
# - [x] 모델에 유리한 수정만 했으므로 높게 나오기 쉽습니다.
#   고칠 때마다 오답이 정답으로 바뀝니다. 반대로 바뀔 항목은 건너뛴 쪽에 있습니다. 그쪽에서도 무작위로 뽑아 살펴봐야 합니다.
# - [ ] 모델의 예측은 바뀌지 않았으므로 그대로 유지됩니다.
#   정확도는 예측과 레이블을 비교한 값이므로 어느 쪽이 바뀌어도 달라집니다.

# %% [markdown] tags=["en"]
# ## Test once, and report
#
# Every choice is made, so now we open the test set. Lesson 10's Wilson interval says how sure each number is.

# %% [markdown] tags=["ko"]
# ## 한 번만 테스트하고 보고하기
#
# 선택을 모두 마쳤으니 이제 테스트 데이터를 엽니다. 각 수치가 얼마나 확실한지는 10강의 윌슨 구간으로 나타냅니다.

# %%
from course_lib import confusion_matrix, wilson_interval

blocked = model.predict_proba(test["subject"])[:, 1] >= threshold
matrix = confusion_matrix(test["is_spam"], blocked)
for name, total in [("precision", matrix.tp + matrix.fp), ("recall", matrix.tp + matrix.fn)]:
    estimate, low, high = wilson_interval(matrix.tp, total)
    print(f"{name} {matrix.tp}/{total} = {estimate:.2f}  [{low:.2f}, {high:.2f}]")

# %% [markdown] tags=["en", "same-slide"]
# The filter blocks 61% of the spam at a precision of 0.97. The interval reaches down to 0.94, so the requirement is probably met, but not proven. And this holds only for mail like ours, which lesson 14 will question.

# %% [markdown] tags=["ko", "same-slide"]
# 이 필터는 정밀도 0.97로 스팸의 61%를 막습니다. 구간의 하한이 0.94이므로 조건을 만족할 가능성이 크지만 입증된 것은 아닙니다. 또 이 데이터와 비슷한 메일에서만 통하는 결과입니다. 이 점은 14강에서 따져 봅니다.

# %% [markdown] tags=["en"]
# ## Trap: the best of many on the test set
#
# Why not try every model on the test set, and report the best? Let's measure what that does. We train 30 models of about equal quality, each on a random half of the training set, and record which validation messages each gets right.

# %% [markdown] tags=["ko"]
# ## 함정: 테스트 데이터에서 1등 고르기
#
# 모든 모델을 테스트 데이터로 평가해 가장 좋은 결과를 보고하면 안 될까요? 직접 재 봅시다. 훈련 데이터를 무작위로 절반씩 뽑아 실력이 비슷한 모델 30개를 만들고, 모델마다 검증 데이터의 어느 메일을 맞혔는지 기록합니다.

# %%
import numpy as np

rows = []
for seed in range(30):
    half = train.sample(frac=0.5, random_state=seed)
    rival = make_pipeline(TfidfVectorizer(), MultinomialNB())
    rival.fit(half["subject"], half["is_spam"])
    rows.append(rival.predict(valid["subject"]) == valid["is_spam"])
is_right = np.array(rows)

# %% [markdown] tags=["en"]
# `is_right` has a row for each model and a column for each message. Shuffle the columns, treat the first 200 as a small test set, and pick the most accurate model on them. Then measure that winner on all the other messages. Repeat 500 times.

# %% [markdown] tags=["ko"]
# `is_right`의 행은 모델, 열은 메일입니다. 열을 섞은 뒤 앞의 200통을 작은 테스트 데이터로 삼아 정확도가 가장 높은 모델을 고릅니다. 그 모델을 나머지 메일로 다시 평가합니다. 이것을 500번 되풀이합니다.

# %%
rng = np.random.default_rng(0)
reported, delivered = [], []
for _ in range(500):
    shuffled = rng.permutation(is_right, axis=1)
    small_test, others = shuffled[:, :200], shuffled[:, 200:]
    winner = small_test.mean(axis=1).argmax()
    reported.append(small_test[winner].mean())
    delivered.append(others[winner].mean())
print(f"reported {np.mean(reported):.2f}, delivered {np.mean(delivered):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The winner reports 0.89 and delivers 0.87 on average. It won partly by luck, and that luck does not repeat on new mail. This is **selection bias**, or overfitting to the test set. It grows with more candidates and fewer test items.

# %% [markdown] tags=["ko", "same-slide"]
# 1등 모델의 정확도는 평균 0.89로 보고되지만 실제로는 0.87입니다. 1등을 한 데에는 운도 작용했는데, 그 운은 새 메일에서 되풀이되지 않습니다. 이것을 **선택 편향**(selection bias) 또는 테스트 데이터에 대한 과적합이라고 합니다. 후보가 많고 테스트 데이터가 적을수록 심해집니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** You compare 40 models by cross-validation, and test the winner once. Its AP is 0.93 in cross-validation and 0.90 on the test set. Which do you report as its performance?
#
# - [ ] 0.93, which averages five folds
#   Five folds reduce the noise, but this number was picked for being the highest of 40, so it tends to be too high.
# - [ ] 0.915, which uses all the data
#   Averaging with a number that is too high keeps part of the bias.
# - [x] 0.90, which is from unused data
#   The test set played no part in the choice, so its result has no selection bias. Report it with an interval.
# - [ ] Neither, until the two agree
#   Some gap is expected. Trying again until they agree would be choosing on the test set.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 모델 40개를 교차 검증으로 비교하고, 1등을 한 번 테스트했습니다. AP가 교차 검증에서는 0.93, 테스트 데이터에서는 0.90입니다. 성능을 얼마라고 보고해야 할까요?
#
# - [ ] 다섯 폴드를 평균한 0.93
#   폴드를 평균하면 잡음은 줄지만, 40개 중 가장 높아서 뽑힌 값이므로 부풀려져 있기 쉽습니다.
# - [ ] 모든 데이터를 반영한 0.915
#   부풀려진 값과 평균을 내면 편향의 일부가 그대로 남습니다.
# - [x] 새 데이터에서 잰 0.90
#   테스트 데이터는 모델을 고르는 데 쓰지 않았으므로 선택 편향이 없습니다. 신뢰구간과 함께 보고하십시오.
# - [ ] 두 값이 같아질 때까지 보류
#   어느 정도의 차이는 당연합니다. 같아질 때까지 다시 시도하면 테스트 데이터로 모델을 고르는 셈입니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** The filter goes to a user who gets the same kinds of spam and ham, but only 3% of whose mail is spam. What happens at the same threshold?
#
# - [x] Precision falls, and recall stays about the same
#   The same share of each class is blocked, but there is now far more ham for each spam. With our test rates, precision falls from 0.97 to 0.70 (lesson 08).
# - [ ] Recall falls, and precision stays about the same
#   Recall looks only at the spam, which is of the same kind as before.
# - [ ] Precision and recall both stay about the same
#   Precision mixes the two classes, so it depends on their sizes.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 받는 스팸과 정상 메일의 종류는 같지만 스팸이 3%뿐인 사용자가 이 필터를 씁니다. 임곗값이 같다면 어떻게 될까요?
#
# - [x] 정밀도는 떨어지고 재현율은 거의 그대로입니다.
#   클래스마다 차단되는 비율은 같은데, 스팸 한 통당 정상 메일이 훨씬 많아졌습니다. 테스트 결과로 계산하면 정밀도는 0.97에서 0.70으로 떨어집니다(08강).
# - [ ] 재현율은 떨어지고 정밀도는 거의 그대로입니다.
#   재현율은 스팸만 보고 계산하는데, 스팸의 종류는 전과 같습니다.
# - [ ] 정밀도와 재현율이 둘 다 거의 그대로입니다.
#   정밀도에는 두 클래스가 함께 들어가므로 두 클래스의 크기에 따라 달라집니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - Look at the data, name the positive class, split, and set a baseline before you train.
# - Choose the model by cross-validation and the threshold on validation data. Use the test set once.
# - Read the worst errors. They show what the input lacks, and which labels to check.
#
# Practise in [exercise 13](../exercises/13_spam_filter.ipynb), then go on to [14 · Groups](14_groups.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - 훈련하기 전에 데이터를 살펴보고, 양성 클래스를 정하고, 데이터를 나누고, 기준 모델을 세웁니다.
# - 모델은 교차 검증으로, 임곗값은 검증 데이터로 고릅니다. 테스트 데이터는 한 번만 씁니다.
# - 가장 크게 틀린 항목을 읽어 보면 입력에 무엇이 부족한지, 어느 레이블을 확인해야 하는지 알 수 있습니다.
#
# [연습 문제 13](../exercises/13_spam_filter.ipynb)을 풀어 본 뒤 [14 · 그룹](14_groups.ipynb)으로 넘어가십시오.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Class weights, or just a lower threshold?
#
# For imbalanced classes, a common tip is `class_weight="balanced"`, which makes errors on the rarer class count more in training. Compare it with leaving the logistic regression alone, and lowering its threshold.

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 클래스 가중치와 임곗값 낮추기
#
# 클래스가 불균형하면 `class_weight="balanced"`를 쓰라는 조언을 흔히 듣습니다. 훈련할 때 적은 쪽 클래스의 오류에 더 큰 가중치를 주는 옵션입니다. 로지스틱 회귀는 그대로 두고 임곗값만 낮춘 결과와 비교해 봅시다.

# %% tags=["slide"]
scores = {}
for name, weights in [("plain", None), ("balanced", "balanced")]:
    logistic = make_pipeline(TfidfVectorizer(), LogisticRegression(class_weight=weights))
    logistic.fit(train["subject"], train["is_spam"])
    scores[name] = logistic.predict_proba(valid["subject"])[:, 1]

for name, cutoff in [("plain", 0.5), ("balanced", 0.5), ("plain", 0.36)]:
    print(f"{name:8} at {cutoff:.2f}:", end=" ")
    print_result(valid["is_spam"], scores[name] >= cutoff)

# %% [markdown] tags=["en", "same-slide"]
# The weights raise recall from 0.67 to 0.86, and cost precision. Lowering the plain model's threshold to 0.36 makes almost the same trade.

# %% [markdown] tags=["ko", "same-slide"]
# 가중치를 주면 재현율이 0.67에서 0.86으로 오르고 정밀도는 떨어집니다. 가중치 없이 임곗값만 0.36으로 낮춰도 결과는 거의 같습니다.

# %% tags=["slide"]
import matplotlib.pyplot as plt

fig, ax = plt.subplots(figsize=(6, 2.6))
for name, line_style in [("plain", "-"), ("balanced", "--")]:
    precisions, recalls, thresholds = precision_recall_curve(valid["is_spam"], scores[name])
    ax.plot(recalls, precisions, line_style, drawstyle="steps-post", label=name)
ax.set(xlabel="Recall", ylabel="Precision", ylim=(0, 1.05))
ax.legend()
plt.show()

# %% [markdown] tags=["en", "same-slide"]
# **The two precision–recall curves almost coincide.** Here the weights moved the operating point, and did not improve the ranking. That can differ for other models, so compare curves, not results at 0.5.

# %% [markdown] tags=["ko", "same-slide"]
# **두 정밀도-재현율 곡선이 거의 겹칩니다.** 여기서 가중치는 동작점을 옮겼을 뿐 순위를 개선하지는 못했습니다. 모델에 따라 다를 수 있으니, 0.5에서의 결과가 아니라 곡선을 비교하십시오.
