"""Seeded coverage simulations, which the tests and benchmarks/coverage.py share."""

import numpy as np

import course_lib as cl


def simulate_patients(rng, patient_count=60, rows_per_patient=15):
    """Return labels, scores and groups. A patient's rows share a label and most of their noise."""
    groups = np.arange(patient_count).repeat(rows_per_patient)
    y_true = (rng.random(patient_count) < 0.4)[groups]
    noise = rng.normal(size=patient_count)[groups] + 0.5 * rng.normal(size=len(groups))
    return y_true, noise + 1.5 * y_true - 0.75, groups


def measure_grouped_coverage(metric, trial_count, *, use_groups):
    """Return the share of 95% intervals that hold the value of `metric` on 200,000 patients."""
    rng = np.random.default_rng(0)

    def draw_sample(*size):
        y_true, scores, groups = simulate_patients(rng, *size)
        takes_scores = metric in (cl.average_precision, cl.roc_auc)
        return y_true, scores if takes_scores else scores > 0, groups if use_groups else None

    truth, hit_count = metric(*draw_sample(200_000, 1)[:2]), 0
    for seed in range(trial_count):
        y_true, values, groups = draw_sample()
        interval = cl.bootstrap_interval(metric, y_true, values, groups=groups, seed=seed)
        hit_count += interval.low <= truth <= interval.high
    return hit_count / trial_count


def measure_prevalence_coverage(
    trial_count, unlabeled_count, labeled_prevalence, estimate=cl.estimate_prevalence
):
    """Return the coverage of a prevalence of 0.7, with 200 labels and a judge of 0.9 and 0.8."""
    rng, hit_count = np.random.default_rng(0), 0

    def draw_sample(count, prevalence):
        y_true = rng.random(count) < prevalence
        return y_true, rng.random(count) < np.where(y_true, 0.9, 0.2)

    for _trial in range(trial_count):
        labeled, unlabeled = draw_sample(200, labeled_prevalence), draw_sample(unlabeled_count, 0.7)
        _estimate, low, high = estimate(*labeled, unlabeled[1])
        hit_count += low <= 0.7 <= high
    return hit_count / trial_count
