# /// script
# requires-python = ">=3.14"
# dependencies = ["scikit-learn>=1.10"]
# ///
"""Score the digits and the tumours, and write digits.npz and cancer.npz.

Usage: uv run scripts/make_scores.py

Every score is out-of-fold: it comes from a model that never saw that item. They are shipped so
that a scikit-learn upgrade changes no lesson and no answer.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

DATA_DIRECTORY = Path(__file__).parents[1] / "course_lib" / "datasets" / "data"
FOLDS = StratifiedKFold(5)


def _logistic() -> Any:
    return make_pipeline(StandardScaler(), LogisticRegression(max_iter=5000))


def _scores(models: dict[str, Any], features: NDArray, y_true: NDArray) -> dict[str, Any]:
    return {
        name: cross_val_predict(model, features, y_true, cv=FOLDS, method="predict_proba")[:, 1]
        for name, model in models.items()
    }


def main() -> None:
    digits = load_digits()
    models = {
        "logistic": _logistic(),
        "neighbours": KNeighborsClassifier(15),
        "bayes": GaussianNB(var_smoothing=0.05),
        "forest": RandomForestClassifier(max_depth=2, random_state=0),
    }
    np.savez_compressed(
        DATA_DIRECTORY / "digits.npz",
        images=digits.images.astype(np.uint8),
        digit=digits.target.astype(np.uint8),
        guess=cross_val_predict(GaussianNB(), digits.data, digits.target, cv=FOLDS).astype(
            np.uint8
        ),
        **_scores(models, digits.data, digits.target == 8),
    )
    cancer = load_breast_cancer()
    malignant = cancer.target == 0
    models = {"logistic": _logistic(), "bayes": GaussianNB()}
    np.savez_compressed(
        DATA_DIRECTORY / "cancer.npz",
        malignant=malignant,
        **_scores(models, cancer.data, malignant),
    )


if __name__ == "__main__":
    main()
