# %% [markdown] tags=["en"]
# # 15 · Retrieval
#
# *Optional. This lesson uses lesson 13's mail, and builds on lessons 07 and 10.*
#
# With the spam gone, your users want to search their mail. You can match the query's words, or use a neural model that matches its meaning. Which search is better?
#
# Finding the documents that answer a query is called **retrieval**. It is also the first step of retrieval-augmented generation (**RAG**), where a language model answers from the top few results. Lesson 02's relevant and retrieved sets come from this field. What is new is that results have an order, and that there are many queries.

# %% [markdown] tags=["ko"]
# # 15 · 검색 평가
#
# *선택 과정입니다. 13강의 메일과 07강, 10강의 내용을 씁니다.*
#
# 스팸을 걸러 주었더니 이제 사용자들이 메일 검색을 원합니다. 검색어와 같은 단어를 찾을 수도 있고, 신경망으로 뜻이 비슷한 메일을 찾을 수도 있습니다. 어느 쪽이 나을까요?
#
# **질의**(query)에 맞는 문서를 찾는 일을 **검색**(retrieval)이라고 합니다. 언어 모델이 상위 몇 개의 검색 결과를 읽고 답하는 검색 증강 생성(**RAG**)의 첫 단계이기도 합니다. 02강의 관련 문서와 검색된 문서도 이 분야에서 온 말입니다. 이번에는 결과에 순서가 있고, 질의가 여러 개라는 점이 새롭습니다.

# %% [markdown] tags=["en"]
# ## Queries, and what counts as relevant
#
# A thread is a conversation whose messages share a subject. Each of our 208 **queries** is the subject of a thread, and its messages are the **relevant** documents. So relevance here is membership of a thread, and nobody's judgement.
#
# Two systems searched 3,763 ham messages. They saw the first 500 characters of each body, and not its subject line. Their results are stored.
#
# - **Keyword search** compares TF-IDF vectors, as made in lesson 13. Search engines often use a refinement called BM25.
# - **Embedding search** compares vectors from a small neural model, `all-MiniLM-L6-v2`, which gives texts of similar meaning similar vectors. It is also called semantic search, or dense retrieval.

# %% [markdown] tags=["ko"]
# ## 질의와 관련 문서
#
# 같은 제목으로 주고받은 메일의 묶음을 스레드라고 합니다. 스레드 208개의 제목을 질의로 삼고, 그 스레드의 메일을 **관련 문서**(relevant document)로 삼습니다. 사람이 읽고 관련성을 판단한 것이 아니라, 스레드에 속하는지만 본 것입니다.
#
# 두 시스템이 정상 메일 3,763통을 검색했습니다. 제목은 가리고 본문의 첫 500자만 보여 주었습니다. 결과는 저장해 두었습니다.
#
# - **키워드 검색**은 13강에서 배운 TF-IDF 벡터를 비교합니다. 검색 엔진에서는 이를 개선한 BM25를 많이 씁니다.
# - **임베딩 검색**은 작은 신경망 `all-MiniLM-L6-v2`가 만든 벡터를 비교합니다. 뜻이 비슷한 글일수록 벡터가 가깝습니다. 의미 검색(semantic search), 밀집 검색(dense retrieval)이라고도 합니다.

# %% [markdown] tags=["en"]
# ## One list, by hand
#
# `relevant` maps each query to a set of message IDs. `keyword` maps it to a list of IDs, best first. People read only the first few results, so we cut the list at rank **K**.

# %% [markdown] tags=["ko"]
# ## 목록 하나를 손으로 계산하기
#
# `relevant`에는 질의마다 관련 메일의 ID 집합이, `keyword`에는 검색된 ID가 순위대로 들어 있습니다. 사람들은 처음 몇 개만 읽으므로 목록을 **K**위에서 자릅니다.

# %%
from course_lib.datasets import load_rankings, load_threads

relevant = load_threads()
keyword, embedding = load_rankings("keyword"), load_rankings("embedding")

query, k = "Backup solutions", 5
hits = [mail_id in relevant[query] for mail_id in keyword[query][:k]]
relevant_count = len(relevant[query])
print(hits, relevant_count)

# %% [markdown] tags=["en", "same-slide"]
# The results at ranks 2 and 5 are relevant: call them hits. The thread has 7 messages in all.

# %% [markdown] tags=["ko", "same-slide"]
# 2위와 5위가 관련 문서입니다. 이렇게 찾아낸 관련 문서를 코드에서는 hit라고 부릅니다. 이 스레드의 메일은 모두 7통입니다.

# %% [markdown] tags=["en"]
# **Precision@K** is the share of the top K that is relevant. **Recall@K** is the share of the relevant documents that is in the top K. Neither cares about the order within the top K.
#
# The **reciprocal rank** (RR) is 1 divided by the rank of the first hit, or 0 if the top K has none. It suits a user who needs just one good result.

# %% [markdown] tags=["ko"]
# **Precision@K**는 상위 K개 중 관련 문서의 비율이고, **Recall@K**는 관련 문서 중 상위 K개에 든 것의 비율입니다. 둘 다 K개 안에서의 순서는 따지지 않습니다.
#
# **역순위**(reciprocal rank, RR)는 첫 관련 문서의 순위의 역수이며, 상위 K개에 관련 문서가 없으면 0입니다. 좋은 결과 하나만 찾으면 되는 사용자에게 맞는 지표입니다.

# %%
hit_ranks = [2, 5]
print(f"precision@5 {len(hit_ranks) / k:.2f}")
print(f"recall@5    {len(hit_ranks) / relevant_count:.2f}")
print(f"RR          {1 / hit_ranks[0]:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# That is 2/5, 2/7 and 1/2.

# %% [markdown] tags=["ko", "same-slide"]
# 각각 2/5, 2/7, 1/2입니다.

# %% [markdown] tags=["en"]
# **Average precision** (AP) rewards every hit for coming early. Take the precision at the rank of each hit: 1/2 at rank 2, and 2/5 at rank 5. The five messages that were missed count as 0. Then average over all seven.

# %% [markdown] tags=["ko"]
# **평균 정밀도**(AP)는 관련 문서 하나하나가 앞에 나올수록 높아집니다. 관련 문서가 나온 순위마다 그때까지의 정밀도를 구하면 2위에서 1/2, 5위에서 2/5입니다. 찾지 못한 다섯 통은 0으로 치고, 일곱 통 전체의 평균을 냅니다.

# %%
print(f"AP@5 {(1 / 2 + 2 / 5) / relevant_count:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The misses pull it down to 0.13. With room for only five of the seven, even a perfect top 5 would get 5/7.

# %% [markdown] tags=["ko", "same-slide"]
# 놓친 문서 때문에 0.13까지 내려갑니다. 일곱 통 중 다섯 통만 들어갈 수 있으므로, 상위 5개가 완벽해도 5/7입니다.

# %% [markdown] tags=["en"]
# **Discounted cumulative gain** (DCG) adds up a gain for each hit, discounted by its rank: $1 / \log_2(\text{rank} + 1)$. That is 1 at rank 1, 0.63 at rank 2 and 0.39 at rank 5. Normalized DCG, or **nDCG**, divides it by the DCG of the best possible list, which here has five hits.

# %% [markdown] tags=["ko"]
# **할인 누적 이득**(discounted cumulative gain, DCG)은 관련 문서마다 이득 1을 주되, 순위가 $r$이면 $1 / \log_2(r + 1)$로 깎아서 더한 값입니다. 1위는 1, 2위는 0.63, 5위는 0.39입니다. **nDCG**(normalized DCG)는 이것을 가장 이상적인 목록의 DCG로 나눈 값입니다. 여기서는 다섯 개가 모두 관련 문서인 목록입니다.

# %%
from math import log2

dcg = sum(1 / log2(rank + 1) for rank in hit_ranks)
ideal_dcg = sum(1 / log2(rank + 1) for rank in [1, 2, 3, 4, 5])
print(f"nDCG@5 {dcg:.2f} / {ideal_dcg:.2f} = {dcg / ideal_dcg:.2f}")

# %% [markdown] tags=["en", "same-slide"]
# A perfect list gets 1. Of these five metrics, only nDCG can use **graded relevance**: give a full answer a gain of 2, say, and a partial one a gain of 1. The best list then has the highest gains first.

# %% [markdown] tags=["ko", "same-slide"]
# 완벽한 목록이면 1입니다. 다섯 지표 중 nDCG만 **관련도 등급**(graded relevance)을 반영할 수 있습니다. 예를 들어 완전한 답에는 이득 2를, 부분적인 답에는 1을 줍니다. 이때 이상적인 목록은 이득이 큰 문서부터 놓은 것입니다.

# %% [markdown] tags=["en"]
# ## Compare the two lists
#
# The explorer shows both systems' results by their subject lines. A ✓ marks a relevant one.
#
# **Predict.** "Java is for kiddies" has 30 relevant messages. What is the best recall@10 that any system could get? And will one system win on all four queries?

# %% [markdown] tags=["ko"]
# ## 두 목록 비교하기
#
# 아래 그림은 두 시스템의 검색 결과를 메일 제목으로 보여 줍니다. ✓는 관련 문서입니다.
#
# **예상해 봅시다.** `Java is for kiddies`의 관련 메일은 30통입니다. Recall@10은 아무리 잘해도 얼마일까요? 또, 한 시스템이 네 질의에서 모두 이길까요?

# %% tags=["slide"]
from course_lib.explorers import explore_search

explore_search()

# %% [markdown] tags=["en", "answer"]
# Ten results can hold only 10 of the 30, so recall@10 is at most 0.33. Both systems get 0.27, with a precision of 0.80.
#
# Neither always wins. At K = 10, embeddings find six messages for "Asteroids anyone ?" and keywords find none. For "Recommended Viewing", keywords find three and embeddings none. **A few queries can make either system look better.**

# %% [markdown] tags=["ko", "answer"]
# 결과 열 개에는 30통 중 10통만 들어가므로 Recall@10은 많아야 0.33입니다. 두 시스템 모두 재현율은 0.27, 정밀도는 0.80입니다.
#
# 늘 이기는 쪽은 없습니다. K = 10일 때 `Asteroids anyone ?`에서는 임베딩만 여섯 통을 찾고, `Recommended Viewing`에서는 키워드만 세 통을 찾습니다. **질의 몇 개만 보면 어느 쪽이든 더 나아 보일 수 있습니다.**

# %% [markdown] tags=["en", "quiz"]
# ## Quick check
#
# A system's only hit in the top 10 moves from rank 8 to rank 2. Which of these metrics improve?
#
# - [ ] Precision@10 and recall@10
#   Both only count the hits in the top 10, and there is still one.
# - [ ] Precision@10 and nDCG@10
#   nDCG does improve, but precision@10 is still 1/10.
# - [x] Reciprocal rank and nDCG@10
#   Both depend on the hit's rank. The reciprocal rank goes from 1/8 to 1/2. AP improves too.
# - [ ] Reciprocal rank and recall@10
#   The reciprocal rank does improve, but no further document was found.

# %% [markdown] tags=["ko", "quiz"]
# ## 중간 확인 문제
#
# 상위 10개 중 하나뿐인 관련 문서가 8위에서 2위로 올라갔습니다. 좋아지는 지표끼리 짝지은 것은 무엇일까요?
#
# - [ ] Precision@10과 Recall@10
#   둘 다 상위 10개에 든 관련 문서의 수만 세는데, 여전히 하나입니다.
# - [ ] Precision@10과 nDCG@10
#   nDCG는 좋아지지만 Precision@10은 그대로 1/10입니다.
# - [x] 역순위와 nDCG@10
#   둘 다 관련 문서의 순위에 따라 달라집니다. 역순위는 1/8에서 1/2이 됩니다. AP도 좋아집니다.
# - [ ] 역순위와 Recall@10
#   역순위는 좋아지지만 새로 찾은 문서는 없습니다.

# %% [markdown] tags=["en"]
# ## Average over the queries
#
# Compute each metric for each query, and take the mean, so that every query counts equally. The mean reciprocal rank is called **MRR**, and the mean average precision **MAP**. `evaluate_retrieval` returns those means, as `.mrr`, `.map` and so on, and each query's values in `.per_query`.

# %% [markdown] tags=["ko"]
# ## 모든 질의의 평균 내기
#
# 질의마다 지표를 구한 뒤 평균을 내면 모든 질의가 똑같이 반영됩니다. 역순위의 평균을 **MRR**(mean reciprocal rank), AP의 평균을 **MAP**(mean average precision)라고 합니다. `evaluate_retrieval`의 결과에는 평균이 `.mrr`, `.map` 등의 속성으로, 질의별 값이 `.per_query`로 들어 있습니다.

# %% tags=["slide"]
import pandas as pd

from course_lib import evaluate_retrieval

by_keyword = pd.DataFrame(evaluate_retrieval(relevant, keyword, k=10).per_query).T
by_embedding = pd.DataFrame(evaluate_retrieval(relevant, embedding, k=10).per_query).T
pd.DataFrame({"keyword": by_keyword.mean(), "embedding": by_embedding.mean()}).T.round(2)

# %% [markdown] tags=["en", "same-slide"]
# `.T` turns a table on its side, so `by_keyword` has one row for each query, with its RR under `mrr` and its AP under `map`. At K = 10, embeddings have the higher mean on all five. But another 208 queries would give other means.

# %% [markdown] tags=["ko", "same-slide"]
# `.T`는 표의 행과 열을 바꿉니다. 그래서 `by_keyword`의 한 행이 질의 하나이고, `mrr` 열에는 그 질의의 역순위가, `map` 열에는 AP가 들어 있습니다. K = 10에서 다섯 지표의 평균은 모두 임베딩이 높습니다. 하지만 질의 208개를 새로 뽑으면 평균도 달라집니다.

# %% [markdown] tags=["en"]
# ## Is the lead real?
#
# Both systems answered the same queries, so subtract their results query by query.

# %% [markdown] tags=["ko"]
# ## 정말 더 나을까요?
#
# 두 시스템이 같은 질의에 답했으므로, 질의마다 두 결과의 차이를 구합니다.

# %%
import matplotlib.pyplot as plt

gaps = by_embedding["ndcg"] - by_keyword["ndcg"]
fig, ax = plt.subplots(figsize=(7, 2))
ax.bar(range(len(gaps)), sorted(gaps), width=1)
ax.set(xlabel="Queries, sorted", ylabel="nDCG@10 gap")
plt.show()

# %% [markdown] tags=["en", "same-slide"]
# **Embeddings win on 102 queries (above zero), and lose on 60.** The rest are ties.

# %% [markdown] tags=["ko", "same-slide"]
# **임베딩이 102개 질의에서 이기고(0보다 위), 60개에서 집니다.** 나머지는 동점입니다.

# %% [markdown] tags=["en"]
# Now bootstrap the mean gap. This is lesson 10's paired bootstrap, and as in lesson 14 we resample whole groups: queries, not documents. `rng.choice` draws with replacement, and each of its 2,000 rows is one resample.

# %% [markdown] tags=["ko"]
# 이제 차이의 평균에 부트스트랩을 적용합니다. 10강의 대응 부트스트랩이며, 14강에서처럼 그룹을 통째로 뽑습니다. 문서가 아니라 질의를 다시 뽑는 것입니다. `rng.choice`는 복원 추출을 하며, 결과의 2,000행이 각각 재표본 하나입니다.

# %%
import numpy as np

rng = np.random.default_rng(0)
for metric in ["ndcg", "mrr"]:
    gaps = by_embedding[metric] - by_keyword[metric]
    resamples = rng.choice(gaps, size=(2000, len(gaps)))
    low, high = np.quantile(resamples.mean(axis=1), [0.025, 0.975])
    print(f"{metric:4}  {gaps.mean():.2f}  [{low:.2f}, {high:.2f}]")

# %% [markdown] tags=["en", "same-slide"]
# For nDCG the interval, 0.03 to 0.09, leaves out zero. For MRR it includes zero: these queries do not show which system gets its *first* hit earlier. So decide what the search is for, and choose the metric before you see the results. RAG usually needs recall@K, at the K that the language model reads.

# %% [markdown] tags=["ko", "same-slide"]
# nDCG의 구간은 0.03부터 0.09까지로 0을 포함하지 않습니다. MRR의 구간은 0을 포함합니다. **첫** 관련 문서를 어느 쪽이 더 앞에 놓는지는 이 질의들로 가릴 수 없습니다. 그러니 지표는 결과를 보기 전에 용도에 맞게 고르십시오. RAG에서는 보통 언어 모델이 읽는 개수를 K로 한 Recall@K가 중요합니다.

# %% [markdown] tags=["en"]
# ## Trap: a list cannot show what it missed
#
# It is tempting to hand the top K to scikit-learn. Here is our five-result list again, with falling scores for its order.

# %% [markdown] tags=["ko"]
# ## 함정: 놓친 문서는 목록에 없습니다
#
# 상위 K개를 그대로 scikit-learn에 넘기고 싶어집니다. 앞에서 본 다섯 개짜리 목록에, 순서를 나타내는 점수를 붙여 넣어 봅시다.

# %%
from sklearn.metrics import average_precision_score, ndcg_score, recall_score

scores = [5, 4, 3, 2, 1]
print(f"recall {recall_score(hits, [True] * 5):.2f}")
print(f"AP     {average_precision_score(hits, scores):.2f}")
print(f"nDCG   {ndcg_score([hits], [scores]):.2f}")

# %% [markdown] tags=["en", "same-slide"]
# By hand we got 0.29, 0.13 and 0.35. scikit-learn sees only these five rows, so it assumes that the two hits are the only relevant documents. **Recall, AP and nDCG need the count of all relevant documents**, retrieved or not. Precision@K and RR do not.

# %% [markdown] tags=["ko", "same-slide"]
# 손으로 구한 값은 0.29, 0.13, 0.35였습니다. scikit-learn은 이 다섯 행만 보므로, 관련 문서가 세상에 두 개뿐인 줄 압니다. **재현율, AP, nDCG를 구하려면 검색되지 않은 것까지 포함한 관련 문서의 수를 알아야 합니다.** Precision@K와 역순위는 목록만으로 구할 수 있습니다.

# %% [markdown] tags=["en", "quiz"]
# ## Check yourself
#
# **1.** People read the top 5 results of each query, and mark 3 of them relevant on average. Nothing else is labelled. What is the mean recall@5?
#
# - [ ] 0.6, as three of five results are relevant
#   That is precision@5. Recall divides by all the relevant documents.
# - [ ] 1.0, as every marked document was retrieved
#   Only retrieved documents could be marked, so this would give 1.0 for any system with a hit.
# - [x] Unknown, as missed documents were not counted
#   A query may have 3 relevant documents or 300. You need labels beyond this system's list.

# %% [markdown] tags=["ko", "quiz"]
# ## 확인 문제
#
# **1.** 질의마다 상위 5개를 사람이 읽어 보니 평균 3개가 관련 문서였습니다. 그 밖의 문서에는 레이블이 없습니다. Recall@5의 평균은 얼마일까요?
#
# - [ ] 다섯 개 중 세 개가 관련 문서이므로 0.6입니다.
#   그것은 Precision@5입니다. 재현율의 분모는 관련 문서 전체입니다.
# - [ ] 확인된 관련 문서를 모두 찾았으므로 1.0입니다.
#   검색된 문서만 확인했으니, 하나라도 찾은 시스템은 모두 1.0이 되어 버립니다.
# - [x] 놓친 문서를 세지 않았으므로 알 수 없습니다.
#   관련 문서가 3개일 수도 300개일 수도 있습니다. 이 목록 밖의 문서에도 레이블이 필요합니다.

# %% [markdown] tags=["en", "quiz"]
# **2.** Every query has exactly one relevant document. A system's mean precision@10 is 0.09. How often is that document in the top 10?
#
# - [ ] For 9% of the queries
#   A query with a hit scores only 1/10, not 1. So 0.09 is close to the best possible.
# - [x] For 90% of the queries
#   Each hit adds 1/10, so recall@10 is 0.9. With few relevant documents, even a perfect system has a low precision@K.
# - [ ] It depends on the ranks
#   Precision@10 ignores the order within the top 10. The ranks would matter for MRR.

# %% [markdown] tags=["ko", "quiz"]
# **2.** 질의마다 관련 문서가 딱 하나씩 있습니다. 어느 시스템의 Precision@10이 평균 0.09입니다. 그 문서가 상위 10개에 드는 질의는 얼마나 될까요?
#
# - [ ] 전체 질의의 9%입니다.
#   관련 문서를 찾은 질의도 1이 아니라 1/10을 받습니다. 0.09는 최댓값에 가깝습니다.
# - [x] 전체 질의의 90%입니다.
#   찾을 때마다 1/10을 받으므로 Recall@10은 0.9입니다. 관련 문서가 적으면 완벽한 시스템도 Precision@K가 낮습니다.
# - [ ] 순위에 따라 다릅니다.
#   Precision@10은 10개 안에서의 순서를 따지지 않습니다. 순위가 영향을 주는 것은 MRR입니다.

# %% [markdown] tags=["en"]
# ## Recap
#
# - Precision@K and recall@K count the hits. RR, AP and nDCG also reward putting them early.
# - Compute each metric for each query, and then average. Compare systems with a paired interval over queries.
# - Recall, AP and nDCG need to know the relevant documents that were not retrieved.
#
# Practise in [exercise 15](../exercises/15_retrieval.ipynb), then go on to [16 · An LLM as judge](16_llm_judge.ipynb).

# %% [markdown] tags=["ko"]
# ## 정리
#
# - Precision@K와 Recall@K는 찾은 개수만 셉니다. 역순위, AP, nDCG는 앞에 놓을수록 높아집니다.
# - 지표는 질의마다 구한 뒤 평균을 냅니다. 두 시스템은 질의 단위의 대응 부트스트랩으로 비교합니다.
# - 재현율, AP, nDCG를 구하려면 검색되지 않은 관련 문서도 알아야 합니다.
#
# [연습 문제 15](../exercises/15_retrieval.ipynb)를 풀어 본 뒤 [16 · LLM 평가자](16_llm_judge.ipynb)로 넘어가십시오.

# %% [markdown] tags=["en"]
# ## Going further
#
# ### Do not pool the queries' scores
#
# Lesson 07's `precision_at_k` takes one ranking. What if you put the results of all the queries in one table, and rank them by score?

# %% [markdown] tags=["ko"]
# ## 더 알아보기
#
# ### 여러 질의의 점수를 한데 섞지 마십시오
#
# 07강의 `precision_at_k`는 순위 목록 하나를 받습니다. 모든 질의의 결과를 한 표에 모아 점수순으로 줄을 세우면 어떻게 될까요?

# %%
from course_lib import precision_at_k
from course_lib.datasets import load_search_scores

pooled_hits, pooled_scores = [], []
for query, results in load_search_scores("embedding").items():
    pooled_hits += [mail_id in relevant[query] for mail_id in results]
    pooled_scores += results.values()

print(f"pooled    {precision_at_k(pooled_hits, pooled_scores, 10):.2f}")
print(f"per query {by_embedding['precision'].mean():.2f}")

# %% [markdown] tags=["en", "same-slide"]
# The pooled 0.40 describes the ten highest scores of all, which can come from ten queries at most. No user sees that list. The 0.20 is what a user gets on average.

# %% [markdown] tags=["ko", "same-slide"]
# 섞어서 구한 0.40은 전체에서 점수가 가장 높은 열 개만 본 값이고, 거기에 반영된 질의는 많아야 열 개입니다. 그런 목록을 보는 사용자는 없습니다. 사용자가 평균적으로 겪는 값은 0.20입니다.

# %% [markdown] tags=["en"]
# ### Unjudged documents
#
# Our metrics count every document that is not listed as relevant as a wrong result. Look at one query's top four.

# %% [markdown] tags=["ko"]
# ### 판정되지 않은 문서
#
# 지금까지는 관련 문서 목록에 없는 문서를 모두 틀린 결과로 쳤습니다. 한 질의의 상위 네 개를 봅시다.

# %% tags=["slide"]
from course_lib.datasets import load_mail

query = "JPEGs patented"
top = load_mail().loc[embedding[query][:4], ["subject"]]
top.assign(relevant=top.index.isin(relevant[query]))

# %% [markdown] tags=["en", "same-slide"]
# Two of them discuss the very same news in another thread, and get no credit. Real test collections have the same gap, since people judge only the top results of the systems at hand. A new system that finds **unjudged** documents is then scored too low. Before you reject it, have those documents judged.

# %% [markdown] tags=["ko", "same-slide"]
# 두 통은 같은 뉴스를 다루는데도 스레드가 달라서 점수를 받지 못합니다. 실제 평가용 데이터에도 같은 빈틈이 있습니다. 당시에 있던 시스템들의 상위 결과만 사람이 판정하기 때문입니다. 새 시스템이 **판정되지 않은**(unjudged) 관련 문서를 찾아내면 실제보다 낮게 평가됩니다. 그 시스템을 버리기 전에 그 문서들부터 판정해 보십시오.

# %% [markdown] tags=["en"]
# ### Other things called MAP
#
# Some libraries divide AP@K by the smaller of K and the relevant count, and some use a gain of $2^{\text{grade}} - 1$ in nDCG. `evaluate_retrieval` follows `trec_eval`, the field's standard tool. Check the definition before you compare numbers.
#
# In object detection, **mAP** is a mean over *classes*, not queries. A predicted box is a hit if it overlaps a true box enough, as measured by intersection over union (IoU), and each true box can be hit only once. All the images' boxes of one class make one ranking. The COCO benchmark also averages over IoU thresholds from 0.50 to 0.95.

# %% [markdown] tags=["ko"]
# ### 이름은 같아도 다른 MAP
#
# AP@K를 구할 때 K와 관련 문서 수 중 작은 값으로 나누는 라이브러리도 있고, nDCG에서 등급 $g$의 이득을 $2^g - 1$로 두는 라이브러리도 있습니다. `evaluate_retrieval`은 이 분야의 표준 도구인 `trec_eval`을 따릅니다. 수치를 비교하기 전에 정의부터 확인하십시오.
#
# 객체 탐지의 **mAP**는 질의가 아니라 **클래스**에 대한 평균입니다. 예측한 상자가 실제 상자와 충분히 겹치면 맞힌 것으로 치는데, 겹친 정도는 IoU(교집합 넓이 / 합집합 넓이)로 재고 실제 상자 하나는 한 번만 인정합니다. 한 클래스의 상자는 모든 이미지에서 모아 순위 목록 하나로 만듭니다. COCO 벤치마크는 IoU 임곗값을 0.50부터 0.95까지 바꿔 가며 한 번 더 평균을 냅니다.
