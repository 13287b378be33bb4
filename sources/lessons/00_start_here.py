# %% [markdown] tags=["en"]
# # 00 · Start here
#
# A test says you are ill. A filter says an email is spam. How far can you trust either? This course teaches you to answer that with numbers, and then to evaluate a classifier of your own.
#
# You need basic Python and nothing more. This page takes two minutes.
#
# A notebook is made of **cells**, of text or of code. Click the first code cell and press **Shift + Enter**: that runs it and moves on. Do the same with every code cell, from top to bottom.

# %% [markdown] tags=["ko"]
# # 00 · 시작하기
#
# 검사 결과가 양성으로 나오거나 메일이 스팸으로 분류되었을 때, 그 판정을 어디까지 믿어도 될까요? 이 강좌에서는 그 물음에 숫자로 답하는 법을 배우고, 이런 판정을 내리는 프로그램인 분류기를 직접 만들어 평가해 봅니다.
#
# 파이썬 기초만 알면 충분합니다. 이 노트북은 2분이면 다 볼 수 있습니다.
#
# 노트북은 설명이나 코드를 담은 **셀**(cell)로 이루어져 있습니다. 첫 번째 코드 셀을 클릭하고 **Shift + Enter**를 눌러 보십시오. 셀이 실행되고 다음 셀로 넘어갑니다. 나머지 코드 셀도 위에서부터 빠짐없이 실행하면 됩니다.

# %% [markdown] tags=["en"]
# ## Move a slider
#
# A spam filter gave each of ten made-up emails a score. It blocks every email whose score reaches a certain value, the **threshold**.
#
# **Predict.** Can some threshold block all five spam emails and none of the real mail?
#
# Run the cell; until you do, its figure is only a picture. Then drag the blue ring or the slider, or click the slider and use the arrow keys. When you have an answer, open the fold below the figure to compare.

# %% [markdown] tags=["ko"]
# ## 슬라이더 움직여 보기
#
# 가상의 메일 열 통에 스팸 필터가 점수를 매겼습니다. 점수가 정해 둔 값 이상이면 메일을 차단하는데, 이 값을 **임곗값**(threshold)이라고 합니다.
#
# **예상해 봅시다.** 정상 메일은 하나도 막지 않으면서 스팸 다섯 통을 모두 막는 임곗값이 있을까요?
#
# 아래 셀을 실행해야 그림이 움직입니다. 파란 고리나 슬라이더를 끌어 보거나, 슬라이더를 클릭한 뒤 방향키를 눌러 보십시오. 답을 찾았으면 그림 아래에 접혀 있는 해설을 펼쳐 확인하십시오.

# %% tags=["slide"]
from course_lib.explorers import explore_warm_up

explore_warm_up()

# %% [markdown] tags=["en", "answer"]
# No threshold can. Move it left and you lose real mail; move it right and spam gets through. The whole course is about measuring these two kinds of mistake, and choosing between them.

# %% [markdown] tags=["ko", "answer"]
# 없습니다. 임곗값을 낮추면(왼쪽) 정상 메일까지 차단되고, 높이면(오른쪽) 스팸을 놓칩니다. 이 두 가지 실수를 어떻게 재고 어느 쪽을 얼마나 감수할지가 이 강좌의 주제입니다.

# %% [markdown] tags=["en"]
# ## Pass a check
#
# At a threshold of 0.5 the filter blocks five emails, and four of them are spam. What share of the blocked emails is spam? Replace `...` with your answer, and run the cell.

# %% [markdown] tags=["ko"]
# ## 답 채점해 보기
#
# 임곗값이 0.5일 때 차단되는 메일은 다섯 통이고, 그중 네 통이 스팸입니다. 차단된 메일 가운데 스팸의 비율은 얼마입니까? `...` 자리에 소수나 분수로 답을 적고 셀을 실행해 보십시오.

# %%
from course_lib import check, hint

blocked_spam_share = ...

check("00.1", blocked_spam_share)

# %% tags=["key"]
from course_lib.i18n import Text
from course_lib.questions import Number, mistakes

Number(
    id="00.1",
    variable="blocked_spam_share",
    points=1,
    answer=4 / 5,
    wrong={
        1 / 5: mistakes.COMPLEMENT.saying(
            Text(
                "That is the share of the blocked emails that are not spam.",
                ko="그 값은 차단된 메일 가운데 스팸이 아닌 메일의 비율입니다.",
            )
        ),
        5 / 4: mistakes.WRONG_DENOMINATOR,
        4: mistakes.WRONG_DENOMINATOR,
    },
    hints=[
        Text("A share is a part divided by a whole.", ko="비율은 부분을 전체로 나눈 값입니다."),
        Text(
            "The whole is the blocked emails, and the part is the spam among them.",
            ko="전체는 차단된 메일이고, 부분은 그중의 스팸입니다.",
        ),
    ],
)

# %% [markdown] tags=["en", "same-slide"]
# Try a wrong answer too, such as `80` or `1 / 5`. Every exercise has a `check` like this one, which tells you what mistake you made. You can try as often as you like.

# %% [markdown] tags=["ko", "same-slide"]
# `80`이나 `1 / 5` 같은 오답도 일부러 넣어 보십시오. 연습 문제마다 이런 `check`가 있어서 어디서 틀렸는지 알려 줍니다. 몇 번이든 다시 풀어도 됩니다.

# %% [markdown] tags=["en"]
# If you are stuck, ask for a hint. Each time you run this cell, it adds the next one.

# %% [markdown] tags=["ko"]
# 막히면 힌트를 보십시오. 아래 셀은 실행할 때마다 힌트를 하나씩 더 보여 줍니다.

# %%
hint("00.1")

# %% [markdown] tags=["en", "same-slide"]
# Hints cost no points. The exercises can also be repeated with new numbers: run `practice("02")` in exercise 02, for example.

# %% [markdown] tags=["ko", "same-slide"]
# 힌트를 보아도 감점은 없습니다. 연습 문제는 숫자를 바꾸어 더 풀어 볼 수도 있습니다. 예를 들어 연습 문제 02의 노트북에서 `practice("02")`를 실행하면 매번 새 문제가 나옵니다.

# %% [markdown] tags=["en"]
# ## The map
#
# Each lesson takes 20–30 minutes and ends with a link to its exercises. If your instructor hands out one week at a time, you may not have them all yet.
#
# | Lesson | The question it answers |
# |:--|:--|
# | [01 The confusion matrix](01_confusion_matrix.ipynb) | Can a classifier be accurate and useless? |
# | [02 Precision and recall](02_precision_recall.ipynb) | The kit says positive. How worried should I be? |
# | [03 The harmonic mean](03_harmonic_mean.ipynb) | What is a fair average of two rates? |
# | [04 The F1 score](04_f1_score.ipynb) | How do two numbers become one? |
# | [05 Thresholds](05_thresholds.ipynb) | What does it cost to find more positives? |
# | [06 Precision–recall curves](06_pr_curves.ipynb) | How do I see my model at every threshold at once? |
# | [07 Comparing classifiers](07_comparing_classifiers.ipynb) | Which model is better? |

# %% [markdown] tags=["ko"]
# ## 강좌 구성
#
# 강의 하나에 20–30분쯤 걸리고, 끝에는 연습 문제로 가는 링크가 있습니다. 주차별로 자료를 받는 수업이라면 아직 없는 노트북도 있습니다.
#
# | 강의 | 핵심 질문 |
# |:--|:--|
# | [01 혼동 행렬](01_confusion_matrix.ipynb) | 정확도가 높은데도 쓸모없는 분류기가 있을까요? |
# | [02 정밀도와 재현율](02_precision_recall.ipynb) | 검사 키트에서 양성이 나오면 얼마나 걱정해야 할까요? |
# | [03 조화평균](03_harmonic_mean.ipynb) | 두 비율의 평균은 어떻게 구해야 할까요? |
# | [04 F1 점수](04_f1_score.ipynb) | 두 숫자를 어떻게 하나로 합칠까요? |
# | [05 임곗값](05_thresholds.ipynb) | 양성을 더 찾으려면 무엇을 감수해야 할까요? |
# | [06 정밀도-재현율 곡선](06_pr_curves.ipynb) | 모든 임곗값에서의 성능을 한눈에 볼 수 있을까요? |
# | [07 분류기 비교](07_comparing_classifiers.ipynb) | 어느 모델이 더 나을까요? |

# %% [markdown] tags=["en"]
# Those seven are the core of the course. The rest is optional, and helps when you have to report on a model of your own.
#
# | Optional | The question it answers |
# |:--|:--|
# | [08 Prevalence](08_prevalence.ipynb) | Why does a good test raise so many false alarms? |
# | [09 Choosing a threshold](09_choosing_a_threshold.ipynb) | Where should the threshold go? |
# | [10 Uncertainty](10_uncertainty.ipynb) | How sure is 6 out of 8? |
# | [11 Many classes](11_many_classes.ipynb) | What if there are ten answers, not two? |
# | [12 Capstone](../exercises/12_capstone.ipynb) | Can I evaluate a model from start to finish? |

# %% [markdown] tags=["ko"]
# 여기까지가 기본 과정입니다. 나머지는 선택 과정으로, 직접 만든 모델을 평가하고 그 근거를 설명해야 할 때 도움이 됩니다.
#
# | 선택 과정 | 핵심 질문 |
# |:--|:--|
# | [08 유병률](08_prevalence.ipynb) | 좋은 검사인데 왜 거짓양성이 많을까요? |
# | [09 임곗값 고르기](09_choosing_a_threshold.ipynb) | 임곗값은 어디에 두어야 할까요? |
# | [10 불확실성](10_uncertainty.ipynb) | 8명 중 6명이라는 결과는 얼마나 믿을 만할까요? |
# | [11 다중 클래스](11_many_classes.ipynb) | 답이 두 가지가 아니라 열 가지라면 어떻게 할까요? |
# | [12 종합 과제](../exercises/12_capstone.ipynb) | 모델 평가를 처음부터 끝까지 해낼 수 있을까요? |

# %% [markdown] tags=["en"]
# Four more optional lessons apply all this to real email.
#
# | Real text | The question it answers |
# |:--|:--|
# | [13 A spam filter](13_spam_filter.ipynb) | How do I get from a CSV file to a result that I can report? |
# | [14 Groups](14_groups.ipynb) | Does it work for new senders, and for every kind of mail? |
# | [15 Retrieval](15_retrieval.ipynb) | How good is my search, or my RAG system? |
# | [16 An LLM as judge](16_llm_judge.ipynb) | Can I trust a language model's verdicts? |
#
# The [cheat sheet](cheat_sheet.ipynb) has the formulas on one page. The [glossary](glossary.ipynb) has the terms, their synonyms and their Korean names.

# %% [markdown] tags=["ko"]
# 다음 네 강의도 선택 과정이며, 배운 내용을 실제 메일에 적용합니다.
#
# | 실제 텍스트 | 핵심 질문 |
# |:--|:--|
# | [13 스팸 필터](13_spam_filter.ipynb) | CSV 파일에서 보고할 결과까지 어떻게 갈까요? |
# | [14 그룹](14_groups.ipynb) | 처음 보는 발신자와 모든 종류의 메일에서도 잘 맞을까요? |
# | [15 검색 평가](15_retrieval.ipynb) | 내 검색 엔진이나 RAG 시스템은 얼마나 좋을까요? |
# | [16 LLM 평가자](16_llm_judge.ipynb) | 언어 모델의 판정을 믿어도 될까요? |
#
# 공식은 [한 장 요약](cheat_sheet.ipynb)에, 용어와 그 영어 이름은 [용어집](glossary.ipynb)에 모아 두었습니다.

# %% [markdown] tags=["en"]
# ## Where your work is saved
#
# **Ctrl + S** (**⌘ S** on a Mac) saves.
#
# - **If you started with `course lab`**, you are working in your own copy, in `my-course` or the folder that you named. An update never overwrites your work. To start a notebook afresh, rename it and start `course lab` again.
# - **If you opened a handout yourself**, your work stays in the file that you opened.
# - **On Colab**, first choose **File → Save a copy in Drive**, and work in that copy.
#
# If a slider stops answering, or Python says that a name is not defined, choose **Run → Run All Cells** (on Colab, **Runtime → Run all**). Do that too each time you come back to a notebook.
#
# Next: [01 · The confusion matrix](01_confusion_matrix.ipynb).

# %% [markdown] tags=["ko"]
# ## 저장하기
#
# **Ctrl + S**(Mac에서는 **⌘ S**)를 누르면 저장됩니다.
#
# - **`course lab`으로 시작했다면** `my-course` 폴더(따로 지정했다면 그 폴더)의 개인용 사본에 저장됩니다. 자료가 업데이트되어도 작업한 내용은 남습니다. 처음부터 다시 하려면 노트북 이름을 바꾼 뒤 `course lab`을 다시 실행하십시오.
# - **받은 파일을 직접 열었다면** 그 파일에 저장됩니다.
# - **Colab에서는** 먼저 **파일** 메뉴에서 Drive에 사본을 저장하고, 그 사본에서 작업하십시오.
#
# 슬라이더가 반응하지 않거나 이름이 정의되지 않았다는 오류가 나면 **실행** 메뉴(Colab에서는 **런타임** 메뉴)에서 모든 셀을 실행하십시오. 노트북을 다시 열었을 때도 마찬가지입니다.
#
# 다음 강의: [01 · 혼동 행렬](01_confusion_matrix.ipynb)
