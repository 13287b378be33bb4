import subprocess
import sys

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_digits

from course_lib import ConfusionMatrix, confusion_matrix, datasets, predict


def test_the_shipped_data_lines_up_with_scikit_learn():
    digits = load_digits()
    assert np.array_equal(datasets.digit_images(), digits.images)
    assert np.array_equal(datasets.digits()[0], digits.target)
    assert np.array_equal(datasets.eights()[0], digits.target == 8)
    assert np.array_equal(datasets.cancer()[0], load_breast_cancer().target == 0)


def test_the_lecture_numbers():
    assert confusion_matrix(*datasets.covid_kit()) == ConfusionMatrix(tp=6, fn=1, fp=2, tn=11)
    _, scores = datasets.eights()
    assert [predict(scores, t).sum() for t in (0.001, 0.5, 0.999)] == [877, 155, 10]


def test_simulated_scores_are_seeded_and_calibrated():
    y_true, scores = datasets.simulated(100_000, prevalence=0.2)
    assert np.array_equal(scores, datasets.simulated(100_000, prevalence=0.2)[1])
    assert y_true[abs(scores - 0.3) < 0.05].mean() == pytest.approx(0.3, abs=0.02)


def test_an_unknown_model_lists_the_known_ones():
    with pytest.raises(ValueError, match="logistic, neighbours"):
        datasets.eights("images")


def test_importing_the_library_loads_nothing_heavier_than_numpy():
    program = "import sys, course_lib, course_lib.datasets; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"matplotlib", "sklearn", "scipy", "IPython", "pandas", "babel"} & set(loaded)
