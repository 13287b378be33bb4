"""The fast bootstrap is the ordinary bootstrap, and 95% intervals cover about 95%."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from scipy import stats
from sklearn import metrics as sk

import course_lib as cl
from course_lib.metrics.resampling import MIN_ITEMS_FOR_BATCHING
from tests.metrics.strategies import approx, ignore_user_warnings, rankings, seeded

PREVALENCE, SEPARATION, THRESHOLD = 0.3, 1.5, 0.75


def simulate_items(items, seed):
    rng = np.random.default_rng(seed)
    y_true = rng.random(items) < PREVALENCE
    return y_true, rng.normal(size=items) + SEPARATION * y_true


def get_metric_input(metric, scores):
    return scores if metric in (cl.average_precision, cl.roc_auc) else scores >= THRESHOLD


@ignore_user_warnings
@pytest.mark.parametrize("metric", [cl.average_precision, cl.roc_auc])
@seeded
@given(rankings)
def test_each_ranking_resample_equals_the_metric_on_the_drawn_rows(metric, data):
    y_true, scores = data
    rng = np.random.default_rng(3)
    draws = [rng.integers(len(y_true), size=len(y_true)) for _draw in range(5)]
    expected = [metric(y_true[rows], scores[rows]) for rows in draws]
    assert cl.bootstrap_samples(metric, *data, resamples=5, seed=3) == approx(expected)


@pytest.mark.parametrize("decimals", [0, 2, 8], ids=["only large cells", "many ties", "no ties"])
def test_multinomial_draws_match_the_distribution_of_row_draws(decimals):
    y_true, scores = simulate_items(MIN_ITEMS_FOR_BATCHING, seed=0)
    a, b = scores.clip(-1, 2).round(decimals), scores.clip(0, 3).round()
    rng, metric = np.random.default_rng(1), cl.average_precision
    draws = (rng.integers(len(y_true), size=len(y_true)) for _draw in range(500))
    slow = np.array([[metric(y_true[rows], model[rows]) for model in (a, b)] for rows in draws])
    for models, expected in [((a,), slow[:, 0]), ((a, b), slow[:, 1] - slow[:, 0])]:
        fast = cl.bootstrap_samples(metric, y_true, *models)
        assert fast.mean() == pytest.approx(expected.mean(), abs=0.2 * expected.std())
        assert fast.std() == pytest.approx(expected.std(), rel=0.12)


@pytest.mark.parametrize(
    "metric", [cl.accuracy, cl.precision, cl.recall, cl.f1, cl.mcc, cl.roc_auc]
)
def test_intervals_agree_with_scipys_bootstrap(metric):
    y_true, scores = simulate_items(300, seed=0)
    a, b = (
        get_metric_input(metric, scores + simulate_items(300, seed=1)[1] / 2),
        get_metric_input(metric, scores),
    )

    def both(y_true, a, b):
        return metric(y_true, a), metric(y_true, b) - metric(y_true, a)

    expected = stats.bootstrap(
        (y_true, a, b), both, paired=True, method="percentile", n_resamples=1500, rng=1
    )
    ours = [cl.bootstrap_interval(metric, y_true, a), cl.paired_bootstrap(metric, y_true, a, b)]
    ends = np.transpose(expected.confidence_interval)
    for interval, estimate, (low, high) in zip(ours, both(y_true, a, b), ends, strict=True):
        assert interval.estimate == estimate
        assert interval[1:] == pytest.approx((low, high), abs=0.1 * (high - low))


@pytest.mark.parametrize("metric", [cl.f1, cl.average_precision])
def test_interval_is_the_percentiles_of_the_seeded_samples(metric):
    y_true, scores = simulate_items(100, seed=0)
    data = (metric, y_true, get_metric_input(metric, scores))
    samples = cl.bootstrap_samples(*data, resamples=50, seed=4)
    interval = cl.bootstrap_interval(*data, resamples=50, confidence=0.8, seed=4)
    assert interval[1:] == approx(tuple(np.quantile(samples, [0.1, 0.9])))
    assert interval != cl.bootstrap_interval(*data, resamples=50, confidence=0.8, seed=5)
    assert cl.paired_bootstrap(*data, data[-1], resamples=50) == (0, 0, 0)


def test_undefined_resamples_are_excluded_and_counted():
    data = (cl.precision, [1, 0, 0, 0, 1], [1, 1, 0, 0, 0])
    with cl.allow_undefined():
        gaps = np.isnan(cl.bootstrap_samples(*data)).sum()
    assert gaps == pytest.approx(1000 * 0.6**5, abs=30)
    with pytest.warns(cl.UndefinedMetricWarning, match=f"{gaps} of 1000"):
        assert cl.bootstrap_interval(*data) == (0.5, 0, 1)


@pytest.mark.parametrize(
    ("metric", "resamples"), [(cl.average_precision, 400), (cl.f1, 100_000), (lambda *_: 0, 400)]
)
def test_each_resample_costs_only_the_memory_of_its_result(metric, resamples):
    y_true, scores = simulate_items(5000, seed=0)
    values = get_metric_input(metric, scores)
    tracemalloc.start()
    cl.paired_bootstrap(metric, y_true, values, values, resamples=resamples)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50 * scores.nbytes + 20 * resamples


def test_custom_metric_gets_the_same_rows_as_a_builtin_metric():
    y_true, a = simulate_items(60, seed=0)
    data, options = (y_true, a, a.round()), {"resamples": 30}
    theirs = cl.paired_bootstrap(sk.average_precision_score, *data, **options)
    assert theirs == approx(cl.paired_bootstrap(cl.average_precision, *data, **options))


def test_a_function_gets_whole_rows_any_labels_and_pos_label():
    y_true, chances = ["a", "b", "c"] * 20, np.tile(np.eye(3) * 0.4 + 0.2, (20, 1))
    loss = cl.bootstrap_interval(sk.log_loss, y_true, chances, resamples=9)
    assert loss == pytest.approx([-np.log(0.6)] * 3)
    names = ["fraud", "ok"] * 20, ["fraud"] * 40
    assert cl.bootstrap_interval(sk.recall_score, *names, resamples=9, pos_label="ok") == (0, 0, 0)


def compute_wilson_coverage(share, trials):
    intervals = [cl.wilson_interval(successes, trials) for successes in range(trials + 1)]
    covered = [interval.low <= share <= interval.high for interval in intervals]
    return stats.binom.pmf(range(trials + 1), trials, share)[covered].sum()


@pytest.mark.parametrize("trials", [8, 30, 200])
def test_wilson_intervals_cover_about_95_percent(trials):
    coverages = [compute_wilson_coverage(share, trials) for share in np.linspace(0.05, 0.95, 19)]
    assert np.mean(coverages) == pytest.approx(0.95, abs=0.01)


def test_wilson_undercovers_near_0_and_1():
    assert compute_wilson_coverage(0.98, trials=8) < 0.86


def measure_coverage(metric, items, trials=200):
    """The share of simulated test sets whose interval holds the value on a huge sample."""
    y_true, scores = simulate_items(500_000, seed=trials)
    truth = metric(y_true, get_metric_input(metric, scores))
    covered = 0
    for seed in range(trials):
        y_true, scores = simulate_items(items, seed)
        values = get_metric_input(metric, scores)
        interval = cl.bootstrap_interval(metric, y_true, values, resamples=200, seed=seed)
        covered += interval.low <= truth <= interval.high
    return covered / trials


@pytest.mark.parametrize("metric", [cl.f1, cl.average_precision])
def test_bootstrap_intervals_cover_about_95_percent(metric):
    assert 0.90 <= measure_coverage(metric, items=400) <= 0.99


@ignore_user_warnings
def test_bootstrap_undercovers_with_few_positives():
    assert measure_coverage(cl.recall, items=10) < 0.75
