"""A class folder with an exercise set of its own, and releases from it."""

from unittest.mock import patch

from tests.course_driver import invoke_course, run_course, write_texts

SOURCE = """\
# %% [markdown]
# # Damaged parcels

# %%
import numpy as np

damaged, flagged = np.loadtxt("data/parcels.csv", delimiter=",", skiprows=1, unpack=True)

# %% [markdown] tags=["question"]
# ## Monday's parcels
#
# Put the scanner's precision in `monday_precision`.

# %% tags=["key"]
Number(
    id="20.1",
    variable="monday_precision",
    points=1,
    answer=0.75,
    wrong={0.6: mistakes.RECALL_FOR_PRECISION},
    hints=["Look only at the parcels that were flagged."],
)

# %%
### BEGIN SOLUTION
monday_precision = damaged[flagged == 1].mean()
### END SOLUTION
"""


def release_site(directory, options, expected_exit_code=0):
    """Run `course release` and return its output. Reading pages get no live explorers."""
    with patch("course_tools.release.website._run_notebooks", lambda paths: [{}] * len(paths)):
        exit_code, output = invoke_course(directory, f"release {options}")
    assert exit_code == expected_exit_code, output
    return output


def create_class_folder(directory, packages):
    files = {
        "course.toml": f"packages = {packages}",
        "data/parcels.csv": "damaged,flagged\n1,1\n1,1\n1,1\n1,0\n1,0\n0,1\n",
        "sources/20_parcels.py": SOURCE,
    }
    run_course(write_texts(directory, files), "build")
    return directory
