# %% [markdown] tags=["en"]
# *Optional, like its lesson.*
#
# Ranks start at 1, and the definitions are the lesson's. Question 15.5 uses the lesson's real search results. The other numbers are made up.

# %% [markdown] tags=["ko"]
# *15강과 마찬가지로 선택 과정입니다.*
#
# 순위는 1부터 세고, 지표의 정의는 강의와 같습니다. 15.5번은 강의의 실제 검색 결과를 씁니다. 나머지 문제의 수치는 가상입니다.

# %% tags=["key"]
from math import log2
from random import Random

from course_lib.datasets import load_rankings, load_threads

MISSES_IGNORED = Mistake(
    Text("Ignored the relevant documents that were not retrieved", ko="검색되지 않은 관련 문서를 빠뜨림"),
    Text(
        "The list cannot show what it missed. Use all the relevant documents, not only the hits.",
        ko="놓친 문서는 목록에 없습니다. 찾은 것만이 아니라 관련 문서 전체를 기준으로 삼으십시오.",
    ),
)
CUTOFF_IGNORED = Mistake(
    Text("Did not cut the list at K", ko="목록을 K에서 자르지 않음"),
    Text("Only the first K results count as retrieved.", ko="처음 K개만 검색된 것으로 칩니다."),
)
LAST_HIT = Mistake(
    Text("Used other hits than the first", ko="첫 관련 문서가 아닌 것을 씀"),
    Text(
        "The reciprocal rank looks only at the first relevant result.",
        ko="역순위는 처음 나온 관련 문서만 봅니다.",
    ),
)
RANK_NOT_INVERTED = Mistake(
    Text("Gave the rank instead of its reciprocal", ko="역수 대신 순위를 그대로 씀"),
    Text("Divide one by the rank, so that earlier is better.", ko="앞에 나올수록 값이 커지도록 순위의 역수를 취하십시오."),
)


def find_hit_ranks(relevant, ranking) -> list[int]:
    return [rank for rank, document in enumerate(ranking, 1) if document in relevant]


def sum_precisions(relevant, ranking) -> float:
    return sum(count / rank for count, rank in enumerate(find_hit_ranks(relevant, ranking), 1))


def compute_ap(relevant, ranking, k) -> float:
    return sum_precisions(relevant, ranking[:k]) / len(relevant)


def draw_ranking(random: Random) -> tuple[list[int], list[int], int]:
    documents = range(10, 24)
    return random.sample(documents, random.randint(1, 7)), random.sample(documents, random.randint(3, 10)), random.randint(2, 8)


def build_mrr(score, skip_misses=False):
    """Return a function that averages `score` of each query's hit ranks."""

    def compute(hits):
        ranks = [find_hit_ranks([1], row) for row in hits]
        values = [score(row) if row else 0.0 for row in ranks if row or not skip_misses]
        return sum(values) / len(values)

    return compute


def draw_hits(random: Random) -> tuple[list[list[int]]]:
    length = random.randint(3, 6)
    rows = [[int(random.random() < 0.3) for _rank in range(length)] for _query in range(random.randint(2, 5))]
    random.choice(rows)[random.randrange(length)] = 1
    return (rows,)


def compute_dcg(gains) -> float:
    return sum(gain / log2(rank + 1) for rank, gain in enumerate(gains, 1))

# %% [markdown] tags=["en", "question"]
# ## One list, by hand
#
# A help centre has {{ relevant_count }} articles that are relevant to a query. Its search returns 20 results, with relevant articles at ranks {{ first }}, {{ second }}, {{ third }} and {{ fourth }}.
#
# Find precision@{{ k }}, recall@{{ k }} and the reciprocal rank. Put them in `help_search_metrics`, as `"precision"`, `"recall"` and `"rr"`.

# %% [markdown] tags=["ko", "question"]
# ## 목록 하나를 손으로 계산하기
#
# 어느 고객센터에 한 질의와 관련된 도움말이 {{ relevant_count }}개 있습니다. 검색 결과 20개 중 관련 도움말은 {{ first }}위, {{ second }}위, {{ third }}위, {{ fourth }}위에 나왔습니다.
#
# K = {{ k }}일 때의 Precision@K와 Recall@K, 그리고 역순위를 구하십시오. `help_search_metrics` 딕셔너리의 `"precision"`, `"recall"`, `"rr"`에 각각 넣습니다.

# %% tags=["numbers"]
relevant_count, k = 8, 10
first, second, third, fourth = 4, 5, 9, 16

# %% tags=["new-numbers"]
relevant_count, k = random.randint(5, 9), random.choice([10, 12])
first, second, third = sorted(random.sample(range(2, 10), 3))
fourth = random.randint(13, 20)

# %% tags=["key"]
require(first < second < third <= k < fourth, "three of the four hits are in the top K")
Numbers(
    id="15.1",
    variable="help_search_metrics",
    points=2,
    answer={"precision": 3 / k, "recall": 3 / relevant_count, "rr": 1 / first},
    wrong=[
        ({"precision": 3 / relevant_count, "recall": 3 / k}, mistakes.PRECISION_RECALL_SWAPPED),
        ({"recall": 3 / 4}, MISSES_IGNORED),
        ({"recall": 1.0}, MISSES_IGNORED),
        ({"recall": 4 / relevant_count}, CUTOFF_IGNORED),
        ({"rr": first}, RANK_NOT_INVERTED),
        ({"rr": 1 / third}, LAST_HIT),
    ],
    hints=[
        Text("How many relevant articles are within the top K?", ko="상위 K개 안에 든 관련 도움말은 몇 개입니까?"),
        Text(
            "Precision divides that by K, and recall by all the relevant articles. The reciprocal rank needs only the first hit.",
            ko="정밀도는 그 수를 K로, 재현율은 관련 도움말 전체의 수로 나눕니다. 역순위에는 첫 관련 도움말의 순위만 필요합니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
help_search_metrics = {"precision": 3 / {{k}}, "recall": 3 / {{relevant_count}}, "rr": 1 / {{first}}}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Three hits are in the top {{ k }}, and the one at rank {{ fourth }} is past the cut. Recall divides by all {{ relevant_count }} relevant articles, including those that are nowhere in the list. The first hit is at rank {{ first }}.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 상위 {{ k }}개에 든 관련 도움말은 세 개이고, {{ fourth }}위는 잘려 나갑니다. 재현율의 분모는 목록에 아예 없는 것까지 포함한 {{ relevant_count }}개입니다. 첫 관련 도움말은 {{ first }}위에 있습니다.

# %% [markdown] tags=["en", "question"]
# ## Average precision at K
#
# `relevant` lists the IDs of all the relevant documents, and has at least one. `ranking` lists the retrieved IDs, best first, without repeats. It may be longer or shorter than `k`.
#
# Write `compute_ap_at_k(relevant, ranking, k)`, which returns AP@K as the lesson defines it.

# %% [markdown] tags=["ko", "question"]
# ## 상위 K개의 평균 정밀도
#
# `relevant`는 관련 문서 전체의 ID 리스트이고 비어 있지 않습니다. `ranking`은 검색된 ID를 순위대로 담은 리스트이며 중복은 없습니다. 길이는 `k`보다 길 수도 짧을 수도 있습니다.
#
# 강의의 정의대로 AP@K를 반환하는 함수 `compute_ap_at_k(relevant, ranking, k)`를 작성하십시오.

# %% tags=["key"]
Function(
    id="15.2",
    variable="compute_ap_at_k",
    points=2,
    reference=compute_ap,
    inputs=[
        ([11], [12, 11], 2),
        ([11, 13], [11, 12], 2),
        ([11, 12], [11, 12], 1),
        ([11, 12], [11, 13, 12], 3),
        ([11], [12, 13], 2),
        ([11], [11], 3),
    ],
    random_input=draw_ranking,
    wrong=[
        (lambda rel, ranking, k: sum_precisions(rel, ranking[:k]) / max(len(find_hit_ranks(rel, ranking[:k])), 1), MISSES_IGNORED),
        (lambda rel, ranking, k: sum_precisions(rel, ranking[:k]) / len(find_hit_ranks(rel, ranking[:k])), MISSES_IGNORED),
        (lambda rel, ranking, k: compute_ap(rel, ranking, len(ranking)), CUTOFF_IGNORED),
        *(
            (
                lambda rel, ranking, k, divisor=divisor: sum_precisions(rel, ranking[:k]) / divisor(len(rel), k),
                mistakes.WRONG_DENOMINATOR.saying(
                    Text(
                        "The lesson's AP divides by the number of relevant documents, whatever k is.",
                        ko="강의의 AP는 k와 상관없이 관련 문서의 수로 나눕니다.",
                    )
                ),
            )
            for divisor in (min, lambda count, k: k)
        ),
        (
            lambda rel, ranking, k: sum(1 / rank for rank in find_hit_ranks(rel, ranking[:k])) / len(rel),
            Mistake(
                Text("Added reciprocal ranks instead of precisions", ko="정밀도 대신 순위의 역수를 더함"),
                Text(
                    "The precision at a hit is the number of hits so far, divided by its rank.",
                    ko="그 순위에서의 정밀도는 지금까지 찾은 관련 문서의 수를 순위로 나눈 값입니다.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "Go down the first k results, and count the hits so far. enumerate(..., start=1) gives the ranks.",
            ko="처음 k개를 차례로 보면서 지금까지 찾은 관련 문서를 세십시오. enumerate(..., start=1)로 순위를 얻을 수 있습니다.",
        ),
        Text(
            "At each hit, add the count divided by the rank. What do you divide the sum by?",
            ko="관련 문서가 나올 때마다 그 개수를 순위로 나눈 값을 더합니다. 그 합은 무엇으로 나누어야 합니까?",
        ),
    ],
)

# %%
def compute_ap_at_k(relevant, ranking, k):
    ### BEGIN SOLUTION
    hit_count, total = 0, 0
    for rank, document in enumerate(ranking[:k], start=1):
        if document in relevant:
            hit_count += 1
            total += hit_count / rank
    return total / len(relevant)
    ### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Dividing by `len(relevant)` gives each missed document a precision of 0. If you divided by the hits, a system that puts one relevant document first and misses a hundred would score a perfect 1.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** `len(relevant)`로 나누면 놓친 문서의 정밀도를 0으로 치는 셈입니다. 찾은 개수로 나누면, 관련 문서 하나를 1위에 놓고 백 개를 놓친 시스템도 만점인 1을 받습니다.

# %% [markdown] tags=["en", "question"]
# ## nDCG with grades
#
# Three documents are relevant to a query, with grades {{ top }}, {{ middle }} and 1. A document's gain is its grade. A search returns:
#
# | Rank | 1 | 2 | 3 |
# |---|---|---|---|
# | Grade | {{ row(gains) }} |
#
# What is its nDCG@3? Put it in `graded_search_ndcg`. You can import `log2` from `math`.

# %% [markdown] tags=["ko", "question"]
# ## 등급이 있는 nDCG
#
# 어느 질의의 관련 문서는 세 개이고 등급은 각각 {{ top }}, {{ middle }}, 1입니다. 문서의 등급이 곧 이득입니다. 검색 결과는 다음과 같습니다.
#
# | 순위 | 1 | 2 | 3 |
# |---|---|---|---|
# | 등급 | {{ row(gains) }} |
#
# nDCG@3은 얼마입니까? `graded_search_ndcg`에 넣으십시오. `log2`는 `math`에서 불러올 수 있습니다.

# %% tags=["numbers"]
top, middle = 3, 2
gains = (1, 0, 3)

# %% tags=["new-numbers"]
top = random.randint(3, 5)
middle = random.randint(2, top - 1)
gains = tuple(random.sample([0, random.choice([1, middle]), top], 3))

# %% tags=["key"]
dcg, ideal_dcg = compute_dcg(gains), compute_dcg([top, middle, 1])
Number(
    id="15.3",
    variable="graded_search_ndcg",
    points=1,
    answer=dcg / ideal_dcg,
    wrong={
        dcg / compute_dcg(sorted(gains, reverse=True)): MISSES_IGNORED,
        dcg: Mistake(
            Text("Gave DCG instead of nDCG", ko="nDCG 대신 DCG를 구함"),
            Text("Divide by the DCG of the best possible list.", ko="가장 이상적인 목록의 DCG로 나누십시오."),
        ),
        sum(gains) / (top + middle + 1): Mistake(
            Text("Did not discount the gains", ko="이득을 순위에 따라 깎지 않음"),
            Text("A gain counts for less at a later rank.", ko="뒤에 나온 문서의 이득은 덜 쳐 주어야 합니다."),
        ),
    },
    hints=[
        Text("Divide each grade by log2(rank + 1), and add them up.", ko="각 등급을 log2(순위 + 1)로 나누어 더하십시오."),
        Text(
            "The best list has all the relevant documents, with the highest grade first.",
            ko="이상적인 목록은 관련 문서 전체를 등급이 높은 순서로 놓은 것입니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
from math import log2

dcg = {{gains[0]}} / log2(2) + {{gains[1]}} / log2(3) + {{gains[2]}} / log2(4)
ideal_dcg = {{top}} / log2(2) + {{middle}} / log2(3) + 1 / log2(4)
graded_search_ndcg = dcg / ideal_dcg
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The list's DCG is {{ dcg:.2f }}. The best list also holds the document that the search missed, and its DCG is {{ ideal_dcg:.2f }}. Merely sorting the retrieved documents would give too low an ideal, and so too high an nDCG.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 이 목록의 DCG는 {{ dcg:.2f }}입니다. 이상적인 목록에는 검색이 놓친 문서도 들어가며, 그 DCG는 {{ ideal_dcg:.2f }}입니다. 검색된 문서만 다시 정렬해 기준으로 삼으면 분모가 작아져 nDCG가 부풀려집니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# `hits` has one list for each query, with a 1 for each relevant result and a 0 for each other, best first. At least one query has a hit.
#
# `compute_search_mrr` should return the mean reciprocal rank. But when a change to the search made it fail on the hardest queries, this function's result went *up*. Repair it.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# `hits`에는 질의마다 리스트가 하나씩 들어 있습니다. 검색 결과가 관련 문서이면 1, 아니면 0을 순위대로 적은 것입니다. 관련 문서를 찾은 질의는 하나 이상입니다.
#
# `compute_search_mrr` 함수는 MRR을 반환해야 합니다. 그런데 검색 시스템을 고친 뒤 어려운 질의에서 아무것도 찾지 못하게 되자, 이 함수의 값은 오히려 **올랐습니다**. 고치십시오.

# %% tags=["key"]
Function(
    id="15.4",
    variable="compute_search_mrr",
    points=2,
    starter="""
def compute_search_mrr(hits):
    reciprocals = []
    for results in hits:
        if 1 in results:
            reciprocals.append(1 / (results.index(1) + 1))
    return sum(reciprocals) / len(reciprocals)
""",
    reference=build_mrr(lambda ranks: 1 / ranks[0]),
    inputs=[
        ([[1, 0], [0, 0]],),
        ([[0, 1, 1]],),
        ([[0, 0, 0], [0, 0, 1], [1, 0, 1]],),
    ],
    random_input=draw_hits,
    wrong=[
        (
            build_mrr(lambda ranks: 1 / ranks[0], skip_misses=True),
            Mistake(
                Text("Left out the queries with no hit", ko="관련 문서를 찾지 못한 질의를 뺌"),
                Text(
                    "A query with no hit scores zero, and still counts in the mean.",
                    ko="관련 문서를 찾지 못한 질의도 0점으로 평균에 넣어야 합니다.",
                ),
            ),
        ),
        (build_mrr(lambda ranks: 1 / ranks[-1]), LAST_HIT),
        (build_mrr(lambda ranks: sum(1 / rank for rank in ranks)), LAST_HIT),
        (build_mrr(lambda ranks: ranks[0]), RANK_NOT_INVERTED),
    ],
    hints=[
        Text(
            "Try one query with a hit at the top, and one with no hit. What should their mean be?",
            ko="1위에서 찾은 질의와 아무것도 찾지 못한 질의가 하나씩 있으면 평균은 얼마여야 합니까?",
        ),
        Text("Look at what the sum is divided by.", ko="합을 무엇으로 나누고 있는지 보십시오."),
    ],
)

# %%
### BEGIN SOLUTION
def compute_search_mrr(hits):
    reciprocals = []
    for results in hits:
        if 1 in results:
            reciprocals.append(1 / (results.index(1) + 1))
    return sum(reciprocals) / len(hits)


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The code averaged only over the queries that had a hit. A query that went from a late hit to none dropped out, and the mean rose. `evaluate_retrieval` counts such a query as 0, even if the system returned no results for it.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 주어진 코드는 관련 문서를 찾은 질의만으로 평균을 냈습니다. 뒤쪽에서 겨우 찾던 질의가 아예 못 찾게 되면 계산에서 빠지므로 평균이 오릅니다. `evaluate_retrieval`은 검색 결과가 하나도 없는 질의까지 0으로 칩니다.

# %% [markdown] tags=["en", "question"]
# ## How much reaches the language model?
#
# A RAG system passes the top {{ k }} results of the lesson's {{ system }} search to a language model. This loads the data:
#
# ```python
# from course_lib.datasets import load_rankings, load_threads
# relevant, rankings = load_threads(), load_rankings("{{ system }}")
# ```
#
# What share of a query's relevant messages reaches the model, on average over the queries? Put it in `rag_context_share`. You may use any library.

# %% [markdown] tags=["ko", "question"]
# ## 언어 모델에 얼마나 전달될까요?
#
# 어느 RAG 시스템이 강의의 `{{ system }}` 검색 결과 중 상위 {{ k }}개를 언어 모델에 넘깁니다. 데이터는 아래 코드로 불러옵니다.
#
# ```python
# from course_lib.datasets import load_rankings, load_threads
# relevant, rankings = load_threads(), load_rankings("{{ system }}")
# ```
#
# 한 질의의 관련 메일 중 언어 모델에 전달되는 비율은, 모든 질의에서 평균하면 얼마입니까? `rag_context_share`에 넣으십시오. 어떤 라이브러리를 써도 됩니다.

# %% tags=["numbers"]
system, k = "embedding", 5

# %% tags=["new-numbers"]
system, k = random.choice(["keyword", "embedding"]), random.randint(2, 16)

# %% tags=["key"]
relevant, rankings = load_threads(), load_rankings(system)
counts = [(len(ids.intersection(rankings[query][:k])), len(ids)) for query, ids in relevant.items()]
hit_total = sum(found for found, _total in counts)
mean_recall = sum(found / total for found, total in counts) / len(counts)
Number(
    id="15.5",
    variable="rag_context_share",
    points=1,
    answer=mean_recall,
    wrong={
        hit_total / (k * len(counts)): mistakes.PRECISION_FOR_RECALL,
        hit_total / sum(total for _found, total in counts): Mistake(
            Text("Pooled the queries", ko="질의를 합쳐서 계산함"),
            Text(
                "Adding up the counts gives long threads more weight. Find each query's share, and then average.",
                ko="개수를 모두 더하면 긴 스레드의 비중이 커집니다. 질의마다 비율을 구한 뒤 평균을 내십시오.",
            ),
        ),
        sum(len(ids.intersection(rankings[query])) / len(ids) for query, ids in relevant.items()) / len(counts): CUTOFF_IGNORED,
    },
    hints=[
        Text("Which metric is a share of the relevant documents?", ko="관련 문서 전체를 분모로 하는 지표는 무엇입니까?"),
        Text(
            "course_lib's evaluate_retrieval takes k, and its result has that metric's mean as an attribute.",
            ko="course_lib의 evaluate_retrieval에 k를 넘기면, 결과의 속성으로 그 지표의 평균을 얻을 수 있습니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
from course_lib import evaluate_retrieval
from course_lib.datasets import load_rankings, load_threads

rag_context_share = evaluate_retrieval(load_threads(), load_rankings("{{system}}"), k={{k}}).recall
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** This is the mean recall@{{ k }}, which is {{ mean_recall:.2f }}. The language model cannot use a message that it never receives, so measure the retrieval step by itself before you blame the model for a poor answer.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 구하는 값은 K = {{ k }}일 때 Recall@K의 평균이고, {{ mean_recall:.2f }}입니다. 언어 모델은 전달받지 못한 메일을 참고할 수 없습니다. 답변이 나쁘다고 모델을 탓하기 전에 검색 단계부터 따로 재 보십시오.
