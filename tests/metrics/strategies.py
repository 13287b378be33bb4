"""Seeded inputs for the property tests."""

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
ignore_user_warnings = pytest.mark.filterwarnings("ignore::UserWarning")

_label = st.integers(0, 1)
_score = st.one_of(st.integers(0, 4).map(lambda n: n / 4), st.floats(0, 1))


def rows(*columns):
    """Draw columns of equal length, as arrays."""
    table = st.lists(st.tuples(*columns), min_size=1, max_size=30)
    return table.map(lambda items: tuple(map(np.array, zip(*items, strict=True))))


predictions = rows(_label, _label)
rankings = rows(_label, _score)
rankings_with_positives = rankings.filter(lambda data: data[0].any())
rankings_of_both_classes = rankings_with_positives.filter(lambda data: not data[0].all())


def approx(expected):
    return pytest.approx(expected, rel=0, abs=1e-12, nan_ok=True)
