# %% [markdown] tags=["en"]
# In binary classification, two questions place any prediction in the confusion matrix: what did the classifier say, and was it right? Here you
# ask them of a phone, a baggage scanner and an online shop. The settings and their numbers are made up.

# %% [markdown] tags=["ko"]
# 이진 분류에서는 분류기가 무엇이라고 판정했는지와 그 판정이 맞았는지만 알면 어떤 예측이든 혼동 행렬(confusion matrix)의 어느 칸에 들어가는지 알 수 있습니다.
# 휴대전화, 수하물 검색기, 온라인 쇼핑몰의 예로 연습해 봅시다. 문제의 상황과 수치는 모두 가상입니다.

# %%
import numpy as np

from course_lib.plots.exercise_figures.confusion_matrix import plot_weld_report

# %% tags=["key"]
from random import Random

from course_lib.questions.inputs import Labels, count_cells, random_labels

Matrix = list[list[int]]

TOTAL_FOR_CELL = Mistake(
    Text("Gave a row or column total instead of one cell", ko="칸의 값 대신 합계를 적음"),
    Text(
        "You used the total of a whole row or column. Each item belongs in exactly one cell.",
        ko="행이나 열 전체의 합을 적었습니다. 항목 하나는 네 칸 중 한 칸에만 들어갑니다.",
    ),
)
CLASSES_SWAPPED = Mistake(
    Text("Positive and negative swapped", ko="양성과 음성을 뒤바꿈"),
    Text(
        "The classes have changed places. Check which one the question calls positive.",
        ko="두 클래스가 서로 바뀌었습니다. 문제에서 어느 쪽을 양성이라고 했는지 확인하십시오.",
    ),
)
TRUE_FOR_POSITIVE = Mistake(
    Text("Read true and false as the class", ko="참과 거짓을 잘못 읽음"),
    Text(
        "True and false say whether the prediction was right, not what the class is.",
        ko="참과 거짓은 예측이 맞았는지를 나타낼 뿐, 실제 클래스를 가리키지 않습니다.",
    ),
)
LAYOUT_MISREAD = Mistake(
    Text("Misread which cell is where", ko="칸의 위치를 잘못 읽음"),
    Text(
        "This course puts the positive class first, and scikit-learn puts it last, on both axes.",
        ko="이 강좌는 행과 열 모두 양성을 먼저 적고, scikit-learn은 음성을 먼저 적습니다.",
    ),
)
HALF_THE_DIAGONAL = Mistake(
    Text("Counted the right decisions of one class only", ko="대각선의 한 칸만 셈"),
    Text(
        "Accuracy counts every right decision, in both classes, out of all.",
        ko="정확도는 두 클래스에서 맞힌 것을 모두 더해 전체로 나눈 값입니다.",
    ),
)
FIXED_CLASS = Mistake(
    Text("Assumed which class is larger", ko="어느 클래스가 많은지 미리 단정함"),
    Text(
        "Your function always picks the same class. Which class is larger depends on y_true.",
        ko="언제나 같은 클래스를 고르고 있습니다. 어느 클래스가 더 많은지는 y_true에 따라 다릅니다.",
    ),
)
ACCURACY_ALONE = Mistake(
    Text("Trusted accuracy alone", ko="정확도만 믿음"),
    Text(
        "When fraud is rare, even doing nothing is accurate, and accuracy treats both kinds of error alike. Add up the costs.",
        ko="사기가 드물면 정확도는 쉽게 높아집니다. 게다가 정확도는 두 가지 오류를 똑같이 취급합니다. 비용을 직접 계산해 보십시오.",
    ),
)


def four_cells(y_true: Labels, y_pred: Labels, order: str = "tp fn fp tn") -> dict[str, int]:
    return dict(zip(order.split(), count_cells(y_true, y_pred), strict=True))


def course_layout(matrix: Matrix) -> Matrix:
    return [row[::-1] for row in matrix[::-1]]


def transposed(matrix: Matrix) -> Matrix:
    return [list(column) for column in zip(*matrix, strict=True)]


def random_matrix(random: Random) -> tuple[Matrix]:
    counts = random.sample(range(500), 4)
    return ([counts[:2], counts[2:]],)


def constant_accuracy(y_true: Labels) -> float:
    return max(y_true.count(0), y_true.count(1)) / len(y_true)


# %% [markdown] tags=["en", "question"]
# ## Read the name
#
# A phone unlocks when it recognises its owner's face, so "this is the owner" is the positive class. {{ "The owner" if is_owner else "A stranger" }} picks it up, and it {{ "stays locked" if is_owner else "unlocks" }}.
# What is that?
#
# - **a.** A true positive
# - **b.** A false negative
# - **c.** A false positive
# - **d.** A true negative
#
# Set `stranger_unlocks_cell` to the letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 어느 칸일까요?
#
# 주인의 얼굴을 알아보면 잠금이 풀리는 휴대전화가 있습니다. 여기서는 "주인이 맞다"를 양성으로 봅니다. 그런데 {{ "주인이 집어 들었는데 잠금이 풀리지 않았습니다" if is_owner else "낯선 사람이 집어 들었더니 잠금이 풀렸습니다" }}.
# 어느 경우에 해당합니까?
#
# - **a.** 참양성
# - **b.** 거짓음성
# - **c.** 거짓양성
# - **d.** 참음성
#
# 정답의 기호를 따옴표로 감싸 `stranger_unlocks_cell`에 넣으십시오.

# %% tags=["numbers"]
is_owner = False

# %% tags=["new-numbers"]
is_owner = random.choice([False, True])

# %% tags=["key"]
letter = "b" if is_owner else "c"
Choice(
    id="01.1",
    variable="stranger_unlocks_cell",
    points=1,
    answer=letter,
    shuffle=True,
    wrong={
        "d" if is_owner else "a": TRUE_FOR_POSITIVE.saying(
            Text(
                "That is what the phone said. But the first word of the name says whether it was right.",
                ko="휴대전화가 그렇게 판정한 것은 맞습니다. 하지만 이름의 앞부분은 그 판정이 맞았는지를 나타냅니다.",
            )
        ),
        "c" if is_owner else "b": mistakes.FP_FN_SWAPPED,
        "a" if is_owner else "d": TRUE_FOR_POSITIVE.saying(
            Text(
                "That is the person's true class, but the name describes the phone's decision.",
                ko="그 사람의 실제 클래스는 맞게 보았습니다. 하지만 이름의 양성·음성은 휴대전화의 판정을 가리킵니다.",
            )
        ),
    },
    hints=[
        Text(
            "Find the second word first: what did the phone say?",
            ko="이름의 뒷부분부터 정하십시오. 휴대전화는 뭐라고 판정했습니까?",
        ),
        Text(
            "Then the first word: was the phone right?",
            ko="다음은 앞부분입니다. 그 판정은 맞았습니까?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
stranger_unlocks_cell = "{{letter}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The phone said "{{ "not the owner" if is_owner else "owner" }}", so the second word is *{{ "negative" if is_owner else "positive" }}*. It was wrong, so the first is *false*.
# "Positive" does not mean good news, and it does not mean "intruder" either: it is whichever class we said we were looking for. Statisticians call a false positive a type I error, and a false negative a type II error.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 휴대전화가 "{{ "주인이 아니다" if is_owner else "주인이 맞다" }}"라고 했으니 **{{ "음성" if is_owner else "양성" }}**이고, 그 판정이 틀렸으니 **거짓**입니다.
# 양성이라는 말에는 좋다거나 나쁘다는 뜻이 없습니다. 찾아내기로 정한 쪽을 양성이라고 부를 뿐입니다. 통계학에서는 거짓양성을 제1종 오류, 거짓음성을 제2종 오류라고 합니다.

# %% [markdown] tags=["en", "question"]
# ## Fill in the matrix
#
# An airport scanner sees {{ bags }} bags, of which {{ banned }} hold a banned item. It stops {{ stopped }} bags for a search, and the officers find a banned item in {{ tp }} of them.
#
# A bag with a banned item is positive. Put the four counts in the dictionary `baggage_scanner_cells`, under `"tp"`, `"fn"`, `"fp"` and `"tn"`.

# %% [markdown] tags=["ko", "question"]
# ## 혼동 행렬 채우기
#
# 공항 검색기를 지나간 가방 {{ bags }}개 가운데 {{ banned }}개에 반입 금지 물품이 들어 있었습니다. 검색기는 가방 {{ stopped }}개를 골라냈고, 직원이 열어 보니 그중 {{ tp }}개에서 금지 물품이 나왔습니다.
#
# 금지 물품이 든 가방을 양성으로 봅니다. 각 칸에 해당하는 가방 수를 `baggage_scanner_cells` 딕셔너리의 `"tp"`, `"fn"`, `"fp"`, `"tn"`에 넣으십시오.

# %% tags=["numbers"]
bags, banned, stopped, tp = 200, 14, 30, 9

# %% tags=["new-numbers"]
bags, banned, stopped = 10 * random.randint(15, 40), random.randint(12, 25), random.randint(28, 45)
tp = random.randint(6, banned - 3)

# %% tags=["key"]
fn, fp = banned - tp, stopped - tp
tn = bags - tp - fn - fp
require(min(tp, fn, fp, tn) >= 0, "no cell is negative")
Numbers(
    id="01.2",
    variable="baggage_scanner_cells",
    points=1,
    answer={"tp": tp, "fn": fn, "fp": fp, "tn": tn},
    wrong=[
        ({"tp": tn, "tn": tp}, CLASSES_SWAPPED),
        ({"fn": fp, "fp": fn}, mistakes.FP_FN_SWAPPED),
        ({"fn": tn, "tn": fn}, TRUE_FOR_POSITIVE),
        ({"tp": banned}, TOTAL_FOR_CELL),
        ({"tp": stopped}, TOTAL_FOR_CELL),
        ({"fn": banned}, TOTAL_FOR_CELL),
        ({"fp": stopped}, TOTAL_FOR_CELL),
        ({"tn": bags - stopped}, TOTAL_FOR_CELL),
        ({"tn": bags - banned}, TOTAL_FOR_CELL),
        (
            {"tn": bags - banned - stopped},
            Mistake(
                Text("Subtracted the true positives twice", ko="참양성을 두 번 뺌"),
                Text(
                    "Some bags were stopped and also held a banned item. Add up your cells.",
                    ko="검색기가 골라낸 가방과 금지 물품이 든 가방은 일부가 겹칩니다. 네 칸을 더해 보십시오.",
                ),
            ),
        ),
    ],
    hints=[
        Text(
            "Only one cell is given directly. The other numbers are totals.",
            ko="바로 알 수 있는 칸은 하나뿐입니다. 나머지 수는 모두 합계입니다.",
        ),
        Text(
            "TP + FN is every bag with a banned item, and TP + FP is every bag stopped.",
            ko="TP + FN은 금지 물품이 든 가방 전체이고, TP + FP는 검색기가 골라낸 가방 전체입니다.",
        ),
        Text(
            "All four cells add up to the number of bags.",
            ko="네 칸을 모두 더하면 전체 가방 수가 됩니다.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
baggage_scanner_cells = {
    "tp": {{tp}},
    "fn": {{banned}} - {{tp}},
    "fp": {{stopped}} - {{tp}},
    "tn": {{bags}} - {{banned}} - ({{stopped}} - {{tp}}),
}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Only the {{ tp }} is a cell. The {{ banned }} is the total of the first row, so FN = {{ fn }}, and the {{ stopped }} is the total of the first column, so FP = {{ fp }}. That leaves TN = {{ tn }}.
# Taking both {{ banned }} and {{ stopped }} from {{ bags }} would remove the {{ tp }} true positives twice. Adding the four cells back up to {{ bags }} catches that slip.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 주어진 수 가운데 칸 하나에 해당하는 것은 {{ tp }}개뿐입니다. {{ banned }}개는 첫째 행의 합이므로 FN = {{ fn }}, {{ stopped }}개는 첫째 열의 합이므로 FP = {{ fp }}이고, 남은 {{ tn }}개가 TN입니다.
# {{ bags }}개에서 {{ banned }}개와 {{ stopped }}개를 모두 빼면 참양성 {{ tp }}개를 두 번 빼게 됩니다. 네 칸의 합이 {{ bags }}개인지 확인하면 이런 실수를 잡을 수 있습니다.

# %% [markdown] tags=["en", "question"]
# ## Let Python count
#
# `y_true` holds the true labels (the ground truth) and `y_pred` the predictions: 1 for positive and 0 for negative. The two have the same length, at least 1.
#
# Write `tally_four_cells(y_true, y_pred)`, which returns a dictionary of counts with the keys `"tp"`, `"fn"`, `"fp"` and `"tn"`.
# All four keys must be there, even when a count is 0.

# %% [markdown] tags=["ko", "question"]
# ## 파이썬으로 세기
#
# `y_true`에는 실제 레이블(정답)이, `y_pred`에는 예측이 들어 있습니다. 양성은 1, 음성은 0입니다. 둘은 길이가 같고, 비어 있지 않습니다.
#
# 각 칸에 해당하는 항목 수를 세어 딕셔너리로 반환하는 함수 `tally_four_cells(y_true, y_pred)`를 작성하십시오. 키는 `"tp"`, `"fn"`, `"fp"`, `"tn"`이며,
# 개수가 0인 칸도 빠뜨리면 안 됩니다.


# %% tags=["key"]
Function(
    id="01.3",
    variable="tally_four_cells",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=lambda y_true, y_pred: four_cells(y_true, y_pred),
    inputs=[
        ([1], [1]),
        ([1], [0]),
        ([0], [1]),
        ([0], [0]),
        ([1, 1, 0], [1, 1, 1]),
        ([1, 0, 0, 1, 0], [0, 0, 0, 0, 0]),
        ([0, 1, 0, 0, 1, 0, 0, 1, 0, 0], [1, 0, 0, 1, 1, 0, 0, 0, 1, 0]),
    ],
    random_input=random_labels,
    wrong=[
        (lambda t, p: four_cells(p, t), mistakes.FP_FN_SWAPPED),
        (lambda t, p: four_cells(t, p, "tn fp fn tp"), CLASSES_SWAPPED),
        (lambda t, p: four_cells(t, p, "tp tn fp fn"), TRUE_FOR_POSITIVE),
        (lambda t, p: four_cells(t, p, "tp fp tn fn"), TRUE_FOR_POSITIVE),
    ],
    hints=[
        Text(
            "Start all four counts at 0, and go through zip(y_true, y_pred).",
            ko="네 칸을 모두 0에서 시작하고, zip(y_true, y_pred)로 반복하면서 해당하는 칸에 1씩 더하십시오.",
        ),
        Text(
            "The second letter is the prediction. The first says whether it was right.",
            ko="키의 둘째 글자(p, n)는 예측을, 첫 글자(t, f)는 그 예측이 맞았는지를 나타냅니다.",
        ),
    ],
)

# %%
def tally_four_cells(y_true, y_pred):
    ### BEGIN SOLUTION
    counts = {"tp": 0, "fn": 0, "fp": 0, "tn": 0}
    for actual, predicted in zip(y_true, y_pred):
        first_letter = "t" if predicted == actual else "f"
        second_letter = "p" if predicted == 1 else "n"
        counts[first_letter + second_letter] += 1
    return counts
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** The code spells each name the way you read it: the first letter says whether the prediction was right, and the second what was predicted.
# Four separate conditions work just as well, but it is easier to swap FP and FN in them.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 칸에 이름을 붙이는 규칙을 그대로 코드로 옮겼습니다. 첫 글자는 예측이 맞았는지를, 둘째 글자는 무엇이라고 예측했는지를 나타냅니다.
# 조건 네 개를 따로 써도 되지만, 그러면 FP와 FN을 뒤바꾸기 쉽습니다.

# %% [markdown] tags=["en", "question"]
# ## Read the plot
#
# A supplier sends you this report on a camera that looks for cracks in welds. In the dictionary `weld_report_reading`, give
#
# - `"missed"`: how many cracked welds the camera passed as sound;
# - `"accuracy"`: the camera's accuracy.

# %% [markdown] tags=["ko", "question"]
# ## 그래프 읽기
#
# 용접부의 균열을 찾는 카메라가 있습니다. 아래 셀을 실행하면 납품 업체가 보내온 성능 보고서가 나옵니다. 보고서를 읽고 `weld_report_reading` 딕셔너리에 다음 두 값을 넣으십시오.
#
# - `"missed"`: 균열이 있는데 카메라가 정상으로 통과시킨 용접부의 수
# - `"accuracy"`: 카메라의 정확도

# %% tags=["numbers"]
counts = [[412, 38], [14, 36]]

# %% tags=["new-numbers"]
errors_and_hits = [random.randint(22, 48), random.randint(8, 20), random.randint(25, 45)]
counts = [
    [random.choice([400, 500, 600, 800]) - sum(errors_and_hits), errors_and_hits[0]],
    errors_and_hits[1:],
]

# %% tags=["key"]
(tn, fp), (fn, tp) = counts
welds = tn + fp + fn + tp
Numbers(
    id="01.4",
    variable="weld_report_reading",
    points=1,
    answer={"missed": fn, "accuracy": (tp + tn) / welds},
    wrong=[
        ({"missed": fp}, LAYOUT_MISREAD),
        ({"missed": tp + fn}, TOTAL_FOR_CELL),
        ({"missed": tp}, TRUE_FOR_POSITIVE),
        ({"accuracy": (fp + fn) / welds}, mistakes.COMPLEMENT),
        ({"accuracy": tp + tn}, mistakes.COUNT_FOR_SHARE),
        ({"accuracy": tp / welds}, HALF_THE_DIAGONAL),
        ({"accuracy": tn / welds}, HALF_THE_DIAGONAL),
        ({"accuracy": tp / (tp + fn)}, HALF_THE_DIAGONAL),
        ({"accuracy": tn / (tn + fp)}, HALF_THE_DIAGONAL),
    ],
    hints=[
        Text(
            "Do not go by position. Find the row of the welds that really are cracked.",
            ko="위치만 보고 판단하지 마십시오. 실제로 균열이 있는 용접부의 행부터 찾습니다.",
        ),
        Text(
            "The right decisions are the cells whose row and column have the same label.",
            ko="행과 열의 레이블이 같은 칸이 맞힌 경우입니다.",
        ),
    ],
)

# %%
plot_weld_report();

# %%
### BEGIN SOLUTION
weld_report_reading = {"missed": {{fn}}, "accuracy": ({{tn}} + {{tp}}) / ({{tn}} + {{fp}} + {{fn}} + {{tp}})}
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The report puts the negative class first, as scikit-learn does, so the false negatives are at the bottom left: truly cracked, predicted sound, {{ fn }}.
# The top right, where this course keeps FN, holds the {{ fp }} false alarms. The diagonal holds the right decisions in either layout, so the accuracy is {{ tp + tn }}/{{ welds }} = {{ (tp + tn) / welds:.3f }}.
# Passing every weld without looking at it would score {{ (tn + fp) / welds:.3f }}.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 이 보고서는 scikit-learn처럼 음성을 먼저 적었습니다. 그래서 거짓음성, 곧 실제로는 균열인데 정상으로 예측한 {{ fn }}개는 왼쪽 아래에 있습니다.
# 이 강좌에서 FN을 적는 오른쪽 위에는 거짓양성 {{ fp }}개가 있습니다. 어느 배치에서든 맞힌 경우는 대각선에 놓이므로 정확도는 {{ tp + tn }}/{{ welds }} = {{ (tp + tn) / welds:.3f }}입니다.
# 검사 없이 모두 통과시켰을 때의 정확도는 {{ (tn + fp) / welds:.3f }}입니다.

# %% [markdown] tags=["en", "question"]
# ## Find the bug
#
# A colleague wrote a function to turn scikit-learn's 2×2 confusion matrix into this course's layout, `[[TP, FN], [FP, TN]]`.
# The accuracy comes out the same before and after, so they trust it.
#
# In `matrix`, rows are the true label and columns the predicted label, both in the order 0, 1, and 1 is positive. Repair `to_course_layout`.

# %% [markdown] tags=["ko", "question"]
# ## 버그 찾기
#
# 동료가 scikit-learn의 2×2 혼동 행렬을 이 강좌의 배치인 `[[TP, FN], [FP, TN]]` 꼴로 바꾸는 함수를 만들었습니다.
# 동료는 바꾸기 전과 후의 정확도가 같으니 문제없다고 합니다.
#
# `matrix`의 행은 실제 레이블, 열은 예측 레이블이고 둘 다 0, 1 순서이며 1이 양성입니다. `to_course_layout` 함수를 고치십시오.


# %% tags=["key"]
Function(
    id="01.5",
    variable="to_course_layout",
    points=2,
    before={2: {"arrays_suffice": True}},
    starter="""
def to_course_layout(matrix):
    tn, fn = matrix[0]
    fp, tp = matrix[1]
    return [[tp, fn], [fp, tn]]
""",
    reference=course_layout,
    inputs=[([[1, 2], [3, 4]],), ([[5, 0], [0, 2]],), ([[90, 7], [0, 3]],)],
    random_input=random_matrix,
    wrong=[
        (lambda m: transposed(course_layout(m)), mistakes.FP_FN_SWAPPED),
        (lambda m: m, LAYOUT_MISREAD),
        (transposed, LAYOUT_MISREAD),
        (lambda m: m[::-1], LAYOUT_MISREAD),
        (lambda m: [row[::-1] for row in m], LAYOUT_MISREAD),
    ],
    hints=[
        Text(
            "In scikit-learn, row 0 holds the items that really are negative.",
            ko="scikit-learn에서 0번 행에는 실제 음성인 항목이 들어 있습니다.",
        ),
        Text(
            "An item that really is negative ends up in one of two cells. Which two?",
            ko="실제 음성인 항목이 들어갈 수 있는 칸은 둘입니다. 어느 칸일까요?",
        ),
    ],
)

# %%
### BEGIN SOLUTION
def to_course_layout(matrix):
    tn, fp = matrix[0]
    fn, tp = matrix[1]
    return [[tp, fn], [fp, tn]]


### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** Row 0 holds the items that really are negative. Each is either left alone (TN) or wrongly flagged (FP), so a false *negative* cannot be in that row.
# Accuracy could never reveal the bug, because it uses only the diagonal and the total. Test such code on four different counts.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 0번 행에는 실제 음성만 있습니다. 실제 음성은 맞게 판정되면 TN, 잘못 판정되면 FP이므로 이 행에 거짓음성이 있을 수 없습니다.
# 정확도는 대각선과 전체 합만으로 계산하므로, 정확도를 비교해서는 이 버그를 찾을 수 없습니다. 이런 코드는 네 칸에 서로 다른 수를 넣어 시험해야 합니다.

# %% [markdown] tags=["en", "question"]
# ## The score to beat
#
# Before you trust an accuracy, ask what you could get without looking at the items. A constant classifier gives every item the same answer.
#
# Write `best_lazy_accuracy(y_true)`, which returns the highest accuracy that a constant classifier can reach. `y_true` holds at least one label,
# each 0 or 1. Either class may be the larger one, or be missing altogether.

# %% [markdown] tags=["ko", "question"]
# ## 찍어도 나오는 정확도
#
# 정확도가 높다고 좋아하기 전에, 그냥 찍어도 얼마가 나오는지부터 따져 봐야 합니다. 입력을 보지도 않고 무조건 같은 답만 내는 분류기를 생각해 봅시다.
#
# 이런 분류기로 얻을 수 있는 가장 높은 정확도를 반환하는 함수 `best_lazy_accuracy(y_true)`를 작성하십시오. `y_true`에는 0 또는 1인 레이블이 하나 이상 들어 있습니다.
# 어느 클래스가 더 많을지는 모르며, 한 클래스가 아예 없을 수도 있습니다.


# %% tags=["key"]
Function(
    id="01.6",
    variable="best_lazy_accuracy",
    points=2,
    before={2: {"arrays_suffice": True}},
    reference=constant_accuracy,
    inputs=[
        ([0],),
        ([1],),
        ([0, 1],),
        ([0, 0, 1],),
        ([1, 0, 1, 1],),
        ([0, 0, 0, 1, 0, 0, 0, 0, 0, 0],),
    ],
    random_input=lambda random: random_labels(random)[:1],
    wrong=[
        (lambda t: t.count(0) / len(t), FIXED_CLASS),
        (lambda t: t.count(1) / len(t), FIXED_CLASS),
        (lambda t: 1 - constant_accuracy(t), mistakes.COMPLEMENT),
        (lambda t: max(t.count(0), t.count(1)), mistakes.COUNT_FOR_SHARE),
    ],
    hints=[
        Text(
            "There are only two constant classifiers: always 0 and always 1.",
            ko="무조건 같은 답을 내는 분류기는 항상 0이라고 답하는 것과 항상 1이라고 답하는 것, 둘뿐입니다.",
        ),
        Text(
            "Always answering 1 is right exactly as often as the label is 1.",
            ko="항상 1이라고 답하면 레이블이 1인 항목만 맞힙니다.",
        ),
    ],
)

# %%
def best_lazy_accuracy(y_true):
    ### BEGIN SOLUTION
    prevalence = np.mean(y_true)
    return max(prevalence, 1 - prevalence)
    ### END SOLUTION


# %% [markdown] tags=["en", "explanation"]
# **Why.** "Always 1" is right on the positives, so its accuracy is the prevalence. "Always 0" is right on all the others. The better of the two never
# falls below 0.5, and it nears 1 as either class becomes rare. It is called the majority-class baseline, and an accuracy is good only if it is clearly higher.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 항상 1이라고 답하면 양성만 맞히므로 정확도는 실제 양성 비율과 같고, 항상 0이라고 답하면 그 나머지를 맞힙니다. 둘 중 나은 쪽은 0.5 아래로 내려가지 않으며,
# 어느 한 클래스가 드물어질수록 1에 가까워집니다. 이 값을 다수 클래스 기준선이라고 하며, 모델의 정확도는 이보다 뚜렷이 높아야 의미가 있습니다.

# %% [markdown] tags=["en", "question"]
# ## Make the decision
#
# An online shop tries four ways of screening {{ orders:,}} orders, of which {{ frauds }} are fraudulent (positive). A fraud that gets through costs {{ miss_cost }} dollars.
# Holding an honest order for review costs {{ hold_cost }} dollars. Right decisions cost nothing.
#
# | Screen | TP | FN | FP | TN | Accuracy |
# |---|---|---|---|---|---|
# | **a** | {{ row(cells["a"], ",") }} | {{ accuracy["a"]:.1%}} |
# | **b** | {{ row(cells["b"], ",") }} | {{ accuracy["b"]:.1%}} |
# | **c** | {{ row(cells["c"], ",") }} | {{ accuracy["c"]:.1%}} |
# | **d** | {{ row(cells["d"], ",") }} | {{ accuracy["d"]:.1%}} |
#
# Which screen costs the shop least? Set `cheapest_fraud_screen` to its letter, in quotes.

# %% [markdown] tags=["ko", "question"]
# ## 결정하기
#
# 온라인 쇼핑몰이 주문 {{ orders:,}}건을 놓고 사기 주문(양성)을 걸러 내는 방법 네 가지를 시험했습니다. 사기 주문은 {{ frauds }}건입니다. 사기 주문을 놓치면 건당 {{ miss_cost }}달러,
# 정상 주문을 사기로 의심해 보류하면 건당 {{ hold_cost }}달러의 비용이 듭니다. 맞게 판정한 주문에는 비용이 들지 않습니다.
#
# | 방법 | TP | FN | FP | TN | 정확도 |
# |---|---|---|---|---|---|
# | **a** | {{ row(cells["a"], ",") }} | {{ accuracy["a"]:.1%}} |
# | **b** | {{ row(cells["b"], ",") }} | {{ accuracy["b"]:.1%}} |
# | **c** | {{ row(cells["c"], ",") }} | {{ accuracy["c"]:.1%}} |
# | **d** | {{ row(cells["d"], ",") }} | {{ accuracy["d"]:.1%}} |
#
# 비용이 가장 적게 드는 방법은 어느 것입니까? 기호를 따옴표로 감싸 `cheapest_fraud_screen`에 넣으십시오.

# %% tags=["numbers"]
orders, frauds, miss_cost, hold_cost = 10_000, 100, 100, 5
tp_and_fp = {"a": (0, 0), "b": (30, 10), "c": (95, 1495), "d": (80, 220)}

# %% tags=["new-numbers"]
orders, miss_cost, hold_cost = random.choice([10_000, 20_000]), random.choice([80, 100, 150]), random.randint(3, 8)
tp_and_fp = {
    "a": (0, 0),
    "b": (random.randint(25, 45), random.randint(5, 15)),
    "c": (random.randint(92, 98), 5 * random.randint(200, 400)),
    "d": (random.randint(70, 85), 10 * random.randint(15, 35)),
}

# %% tags=["key"]
cells = {key: (tp, frauds - tp, fp, orders - frauds - fp) for key, (tp, fp) in tp_and_fp.items()}
accuracy = {key: (tp + tn) / orders for key, (tp, fn, fp, tn) in cells.items()}
cost = {key: miss_cost * fn + hold_cost * fp for key, (tp, fn, fp, tn) in cells.items()}
best, second, *_others = sorted(cost, key=cost.get)
most_accurate, fewest_misses = max(accuracy, key=accuracy.get), max(cells, key=cells.get)
require(cost[best] < cost[second], "one screen is cheapest")
require(best not in (most_accurate, fewest_misses), "neither shortcut finds the cheapest")
Choice(
    id="01.7",
    variable="cheapest_fraud_screen",
    points=1,
    answer=best,
    shuffle=True,
    wrong={
        **{key: ACCURACY_ALONE for key in cells if key != best},
        fewest_misses: Mistake(
            Text("Counted only one kind of error", ko="한 가지 오류만 셈"),
            Text(
                "That screen misses the least fraud, but its false alarms have a price too.",
                ko="그 방법이 사기를 가장 적게 놓치기는 합니다. 하지만 거짓양성에도 비용이 듭니다.",
            ),
        ),
    },
    hints=[
        Text(
            "Which cell is a fraud that gets through, and which an honest order that is held?",
            ko="놓친 사기 주문은 어느 칸이고, 보류된 정상 주문은 어느 칸입니까?",
        ),
        Text(
            "For each screen, multiply each kind of error by its price and add the two.",
            ko="방법마다 FN과 FP의 건수에 각각의 비용을 곱해서 더하십시오.",
        ),
    ],
)

# %%
### BEGIN SOLUTION
cheapest_fraud_screen = "{{best}}"
### END SOLUTION

# %% [markdown] tags=["en", "explanation"]
# **Why.** The cost is {{ miss_cost }} × FN + {{ hold_cost }} × FP: {{ cost["a"]:,}} dollars for a, {{ cost["b"]:,}} for b, {{ cost["c"]:,}} for c and {{ cost["d"]:,}} for d. Screen {{ best }} is cheapest, although {{ most_accurate }} is the most accurate.
# Accuracy treats both kinds of error alike. The matrix counts them separately, so that you can give each its own cost.

# %% [markdown] tags=["ko", "explanation"]
# **풀이.** 비용은 {{ miss_cost }} × FN + {{ hold_cost }} × FP이므로 a는 {{ cost["a"]:,}}달러, b는 {{ cost["b"]:,}}달러, c는 {{ cost["c"]:,}}달러, d는 {{ cost["d"]:,}}달러입니다. 정확도는 {{ most_accurate }}가 가장 높지만 비용은 {{ best }}가 가장 적습니다.
# 정확도는 두 가지 오류를 똑같이 취급하기 때문입니다. 혼동 행렬에서는 둘을 따로 세므로 각각에 맞는 비용을 매길 수 있습니다.

# %% [markdown] tags=["en", "question"]
# ## In your own words
#
# A salesperson says: "Our camera finds faulty parts with 99% accuracy." In your factory, about one part in a hundred is faulty.
#
# Why does that claim tell you almost nothing, and which counts would you ask for instead?
#
# Answer in two to four sentences, between the triple quotes of `why_accuracy_misleads`.

# %% [markdown] tags=["ko", "question"]
# ## 서술형: 정확도 99%
#
# 영업 사원이 "저희 카메라는 불량품을 정확도 99%로 찾아냅니다"라고 말합니다. 여러분의 공장에서는 부품 백 개 가운데 한 개 정도가 불량입니다.
#
# 이 말만으로는 성능을 판단하기 어려운 이유를 쓰고, 대신 어떤 수치를 요구할지 쓰십시오.
#
# `why_accuracy_misleads`의 따옴표 안에 2~4문장으로 답하십시오.

# %% tags=["key"]
Written(
    id="01.8",
    variable="why_accuracy_misleads",
    added=2,
    hints=[
        Text(
            "What accuracy would a camera get if it passed every part?",
            ko="모든 부품을 정상으로 통과시키는 카메라의 정확도는 얼마입니까?",
        ),
        Text(
            "Which cells of the matrix say what happens to the faulty parts?",
            ko="불량품이 어떻게 판정되는지는 혼동 행렬의 어느 칸을 보면 알 수 있습니까?",
        ),
    ],
)

# %% [markdown] tags=["en", "model-answer"]
# A camera that passes every part is also 99% accurate here, because 99% of the parts are good, and it finds no fault at all. So the claim does not show that the camera is better than doing nothing. I would ask for the confusion matrix: how many faulty parts it finds (TP) and misses (FN), and how many good parts it rejects (FP).

# %% [markdown] tags=["ko", "model-answer"]
# 부품의 99%가 정상이므로, 모든 부품을 통과시켜 불량을 하나도 찾지 못하는 카메라도 정확도는 99%입니다. 따라서 이 말만으로는 아무것도 하지 않는 것보다 나은지 알 수 없습니다. 찾아낸 불량품(TP), 놓친 불량품(FN), 불량으로 잘못 판정한 정상 부품(FP)의 수가 담긴 혼동 행렬을 요구하겠습니다.
