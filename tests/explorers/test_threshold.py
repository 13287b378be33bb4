import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from course_lib import confusion_matrix, explore_threshold, predict, threshold_for_f_beta
from course_lib.datasets import digit_images, eights, simulated
from course_lib.plots.gallery import as_images, make_thumbnails
from course_lib.plots.matrix import CORNERS
from course_lib.plots.score_scale import choose_score_scale, format_threshold
from course_lib.plots.threshold_panels import Mistakes
from tests.explorers.explorer_driver import move, svg, texts

RANDOM = np.random.RandomState(0)
LABELS = RANDOM.rand(300) < 0.3
SIGNAL = RANDOM.randn(300) + 2 * LABELS
SPREAD_OUT = {
    "margins": SIGNAL,
    "huge": SIGNAL * 1e300,
    "tiny": np.abs(SIGNAL) * 1e-30,
    "narrow": 0.5 + SIGNAL * 1e-9,
    "outliers": np.concatenate([[-1e15, 1e12], SIGNAL[2:]]),
    "heavy tail": np.exp(6 * SIGNAL),
    "piled at the ends": 1 / (1 + np.exp(-12 * (SIGNAL - 1))),
    "large integers": 2**62 + (SIGNAL * 10).astype(int),
}
AWKWARD = {
    "float32 ties": (LABELS, (RANDOM.randint(0, 11, 300) / 10).astype(np.float32)),
    "constant": (LABELS, np.full(300, 7.0)),
    "stars": (LABELS, RANDOM.randint(1, 6, 300).astype(np.uint8)),
    "large integers": (LABELS, SPREAD_OUT["large integers"]),
    "widest floats": ([0, 1], [-1.79e308, 1.797e308]),
    "no positives": (np.zeros(300, int), SIGNAL),
    "one item": ([1], [0.5]),
}


def get_displayed_counts(explorer):
    counts = re.findall(r">([\d,]+)</text>", svg(explorer))
    return {cell: int(count.replace(",", "")) for cell, count in zip(CORNERS, counts, strict=True)}


def parse_displayed_threshold(text):
    return int(text) if text.lstrip("-").isdigit() else float(text)


@pytest.fixture(scope="module")
def digits_explorer():
    return explore_threshold(*eights(), images=digit_images())


@pytest.mark.parametrize("case", AWKWARD)
def test_every_stop_shows_the_matrix_of_the_threshold_shown(case):
    y_true, scores = AWKWARD[case]
    explorer = explore_threshold(y_true, scores)
    slider = explorer.controls["threshold"]
    for label, value in slider.options:
        slider.value = value
        expected = confusion_matrix(y_true, predict(scores, parse_displayed_threshold(label)))
        assert get_displayed_counts(explorer) == vars(expected)
        assert label in explorer.reading


def test_the_presets_give_the_lectures_three_results(digits_explorer):
    flagged = {}
    for values in digits_explorer.presets.values():
        move(digits_explorer, **values)
        counts = get_displayed_counts(digits_explorer)
        flagged[digits_explorer.controls["threshold"].value] = counts["tp"] + counts["fp"]
    assert flagged == {0.001: 877, 0.5: 155, 0.999: 10}


def simulate_rare_event(highest):
    y_true, scores = simulated(50_000, prevalence=0.002, separation=1)
    scores = scores / scores.max() * 0.045
    scores[0] = highest
    return y_true, scores


UNLIKE_THE_LECTURE = {
    "margins": (LABELS, SIGNAL),
    "a rare event": simulate_rare_event(0.045),
    "a rare event with one high score": simulate_rare_event(0.95),
    "all above 0.95": (LABELS, 0.97 + SIGNAL / 300),
    "all near 0.5": (LABELS, 0.5 + SIGNAL / 100),
}


@pytest.mark.parametrize("case", UNLIKE_THE_LECTURE)
def test_other_scores_open_near_the_best_f1_with_presets_on_either_side(case):
    y_true, scores = UNLIKE_THE_LECTURE[case]
    explorer = explore_threshold(y_true, scores)
    optimist, opening, pessimist = (
        confusion_matrix(y_true, predict(scores, values["threshold"]))
        for values in explorer.presets.values()
    )
    assert get_displayed_counts(explorer) == vars(opening)
    assert opening.f1 > 0.7 * threshold_for_f_beta(y_true, scores).matrix.f1
    assert optimist.recall >= 0.99 > opening.recall >= pessimist.recall


def test_rare_event_axis_fits_the_scores_and_no_rate_rounds_to_0_or_1():
    explorer = explore_threshold(*simulate_rare_event(0.045))
    assert explorer.controls["threshold"].stops[-1] <= 0.06
    assert "1.00" not in texts(explorer)
    assert "Precision is 100/50,000 = 0.0020." in move(explorer, threshold=0)


def test_named_classes_give_the_same_counts():
    named = explore_threshold(pd.Series(np.where(LABELS, "a", "b")), SIGNAL, pos_label="a")
    assert named.reading == explore_threshold(LABELS, SIGNAL).reading


def test_a_threshold_between_two_stops_moves_the_counts_and_the_point(digits_explorer):
    y_true, scores = eights()
    expected = confusion_matrix(y_true, predict(scores, 0.37))
    move(digits_explorer, threshold=0.37)
    assert get_displayed_counts(digits_explorer) == vars(expected)
    dot = digits_explorer.figure.axes[1].lines[-1]
    assert dot.get_xydata().tolist() == [[expected.recall, expected.precision]]


def test_nothing_flagged_reads_undefined(digits_explorer):
    digits_explorer.controls["threshold"].value = 1
    assert ">undefined<" in svg(digits_explorer)
    assert "nan" not in digits_explorer.reading


def test_the_images_are_the_mistakes_nearest_the_threshold(digits_explorer):
    y_true, scores = eights()
    digits_explorer.controls["threshold"].value = 0.95
    missed = sorted(np.flatnonzero((y_true == 1) & (scores < 0.95)), key=scores.item)
    alarms = sorted(np.flatnonzero((y_true == 0) & (scores >= 0.95)), key=scores.item)
    sheet = np.asarray(digits_explorer.figure.axes[-1].images[0].get_array())
    tiles = np.array(
        [t for row in np.vsplit(sheet, 3) for t in np.hsplit(row, Mistakes.IMAGES_PER_ROW)]
    )
    tiles = tiles[:, 1:-1, 1:-1]
    drawn = tiles[tiles.min(axis=(1, 2, 3)) < 255]
    expected = make_thumbnails(
        as_images(digit_images(), 1797), missed[::-1][: Mistakes.IMAGES_PER_ROW] + alarms
    )
    assert len(alarms) == 3
    np.testing.assert_array_equal(drawn, expected)


def test_update_does_not_scan_the_items():
    y_true, scores = simulated(100_000)
    expected = confusion_matrix(y_true, predict(scores, 0.999))
    explorer = explore_threshold(y_true, scores)
    scores[:] = np.nan
    explorer.controls["threshold"].value = 0.999
    assert f"{expected.tp:,}/{expected.tp + expected.fp:,}" in explorer.reading
    assert len(svg(explorer)) < 8000


@pytest.mark.parametrize("case", SPREAD_OUT)
def test_no_step_jumps_over_a_quarter_of_the_items(case):
    scores = SPREAD_OUT[case]
    flagged = [predict(scores, stop).mean() for stop in choose_score_scale(LABELS, scores).stops]
    assert -np.diff(flagged, append=0).min() < 0.25
    assert len(flagged) < 75


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@given(
    st.sampled_from(["f2", "f4", "f8", "i1", "i8", "u8"]).flatmap(
        lambda dtype: arrays(
            dtype, st.integers(1, 8), elements={"allow_nan": False, "allow_infinity": False}
        )
    )
)
def test_the_stops_run_from_everything_flagged_to_nothing(scores):
    scale = choose_score_scale(np.arange(len(scores)) % 2 == 0, scores)
    assert predict(scores, scale.stops[0]).all()
    if scale.probabilities:
        assert {0.001, 0.5, 0.999, 1} <= set(scale.stops)
    else:
        assert not predict(scores, scale.stops[-1]).any()
    for stop in scale.stops:
        typed = parse_displayed_threshold(format_threshold(stop))
        np.testing.assert_array_equal(predict(scores, typed), predict(scores, stop))


@pytest.mark.parametrize(
    ("images", "message"),
    [
        (np.zeros((2, 64)), "reshape"),
        (np.zeros((3, 8, 8)), "one image per item"),
        ([np.zeros((8, 8)), np.zeros((4, 4))], "differ in size"),
        (np.full((2, 8, 8), "x"), "as numbers"),
    ],
)
def test_invalid_images_are_rejected(images, message):
    with pytest.raises(ValueError, match=message):
        explore_threshold([0, 1], [0.2, 0.7], images=images)


def test_large_colour_images_become_small_squares():
    photos = as_images(RANDOM.rand(3, 200, 120, 4), 3)
    assert make_thumbnails(photos, [0, 2]).shape == (2, 29, 29, 3)
    assert len(make_thumbnails(photos, [])) == 0
