# %% [markdown]
# # Damaged parcels
#
# A scanner flags parcels that look damaged. A damaged parcel is positive.

# %%
import numpy as np

damaged, flagged = np.loadtxt("data/parcels.csv", delimiter=",", skiprows=1, unpack=True)

# %% [markdown] tags=["question"]
# ## Monday's parcels
#
# The arrays `damaged` and `flagged` hold 1 for yes and 0 for no. Put the scanner's precision in
# `monday_precision`.

# %% tags=["key"]
import numpy as np

damaged, flagged = np.loadtxt("data/parcels.csv", delimiter=",", skiprows=1, unpack=True)
hits = (damaged * flagged).sum()
Number(
    id="20.1",
    variable="monday_precision",
    points=1,
    answer=hits / flagged.sum(),
    wrong={
        hits / damaged.sum(): mistakes.RECALL_FOR_PRECISION,
        hits: Mistake("비율 대신 개수를 답함", "정밀도는 개수가 아니라 비율입니다."),
    },
    hints=["Look only at the parcels that were flagged."],
)

# %%
### BEGIN SOLUTION
monday_precision = damaged[flagged == 1].mean()
### END SOLUTION

# %% [markdown] tags=["question"]
# ## Tuesday's parcels
#
# The scanner flagged {{ caught }} damaged parcels and missed {{ missed }}. Put its recall in
# `tuesday_recall`.

# %% tags=["numbers"]
caught, missed = 18, 6

# %% tags=["new-numbers"]
caught, missed = random.randint(15, 60), random.randint(3, 12)

# %% tags=["key"]
MISSES = Mistake(
    Text("Gave the share that was missed", ko="놓친 비율을 답함"),
    Text("Recall counts the parcels that were caught.", ko="재현율은 찾아낸 소포를 셉니다."),
)
Number(
    id="20.2",
    variable="tuesday_recall",
    points=1,
    answer=caught / (caught + missed),
    wrong={missed / (caught + missed): MISSES},
)

# %%
### BEGIN SOLUTION
tuesday_recall = {{caught}} / ({{caught}} + {{missed}})
### END SOLUTION

# %% [markdown] tags=["explanation"]
# There were {{ caught + missed }} damaged parcels, and {{ caught }} of them were caught.

# %% [markdown] tags=["question"]
# ## Wasted inspections
#
# Write `wasted_inspections(y_true, y_pred)`, which counts the false positives.

# %% tags=["key"]
from course_lib.questions.inputs import count_cells, random_labels

Function(
    id="20.3",
    variable="wasted_inspections",
    points=2,
    reference=lambda y_true, y_pred: count_cells(y_true, y_pred).fp,
    inputs=[([0], [1]), ([1], [0]), ([1, 0, 0], [1, 1, 1])],
    random_input=random_labels,
)


# %%
def wasted_inspections(y_true, y_pred):
    ### BEGIN SOLUTION
    return sum(true == 0 and predicted == 1 for true, predicted in zip(y_true, y_pred))
    ### END SOLUTION


# %% [markdown] tags=["question"]
# ## Which matters more?
#
# Should the depot care more about precision or recall? Say why in `depot_advice`.

# %% tags=["key"]
Written(id="20.4", variable="depot_advice")

# %% [markdown] tags=["model-answer"]
# Recall: an inspection takes a minute, but a damaged parcel that is sent out must be replaced.
