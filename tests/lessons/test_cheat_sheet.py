"""Every name on the cheat sheet exists: scikit-learn's after an arrow, ours elsewhere."""

import re
from pathlib import Path

from sklearn import calibration, metrics, model_selection

import course_lib

SOURCE = Path(__file__).parents[2] / "sources" / "lessons" / "cheat_sheet.py"


def read_names(*, after_arrow):
    spans = re.findall(r"(→ )?`(\w*)[^`]*`", SOURCE.read_text("utf-8"))
    return {name for arrow, name in spans if bool(arrow) == after_arrow}


def test_our_names_exist():
    unknown_names = read_names(after_arrow=False) - set(dir(course_lib))
    assert unknown_names == {"", "course_lib", "pos_label", "y_true"}


def test_scikit_learns_names_exist():
    sklearn_names = read_names(after_arrow=True)
    assert len(sklearn_names) > 10
    assert sklearn_names <= {*dir(metrics), *dir(model_selection), *dir(calibration)}
