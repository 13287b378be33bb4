"""Outputs of neural networks and search systems: logits, log-probabilities, tensors, matrices."""

import numpy as np
import pytest
from matplotlib.figure import Figure

import course_lib as cl

Y_TRUE, PROBABILITIES = [1, 0, 1, 0, 0, 1], [0.75, 0.5, 0.25, 0, 0, 0]
LOG_PROBABILITIES = [np.log(p) if p else -np.inf for p in PROBABILITIES]


class GpuTensorStub:
    """Converts to numpy only when detached, on the CPU and in float32, as a PyTorch tensor does."""

    def __init__(self, values, flags=frozenset({"grad", "cuda", "bfloat16"})):
        self.values, self.flags, self.ndim = values, flags, np.ndim(values)

    def detach(self):
        return GpuTensorStub(self.values, self.flags - {"grad"})

    def cpu(self):
        return GpuTensorStub(self.values, self.flags - {"cuda"})

    def float(self):
        return GpuTensorStub(self.values, self.flags - {"bfloat16"})

    def is_floating_point(self):
        return True

    def element_size(self):
        return 2

    def __len__(self):
        return len(self.values)

    def __array__(self, dtype=None, copy=None):
        if self.flags:
            raise RuntimeError(self.flags)
        return np.array(self.values, np.float32)


@pytest.mark.parametrize("scores", [[-0.1, 0.3], [0.2, 1.5], LOG_PROBABILITIES])
def test_predict_requires_a_threshold_for_scores_outside_0_to_1(scores):
    with pytest.raises(ValueError, match="threshold=0"):
        cl.predict(scores)
    assert cl.predict(scores, 0.5).tolist() == [score >= 0.5 for score in scores]


def test_predict_cuts_probabilities_at_one_half_by_default():
    assert cl.predict([0, 0.49, 0.5, 1]).tolist() == [False, False, True, True]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("dtype", [float, object])
@pytest.mark.parametrize(
    "evaluate",
    [
        cl.average_precision,
        cl.pr_auc,
        cl.roc_auc,
        lambda *data: cl.roc_auc(*data, sample_weight=range(1, 7)),
        lambda *data: cl.precision_at_k(*data, 4),
        lambda *data: cl.pr_curve(*data).precision.tolist(),
        lambda *data: cl.bootstrap_interval(cl.roc_auc, *data, resamples=3),
        lambda y, s: cl.predict(s, cl.threshold_for_recall(y, s, 1).threshold).tolist(),
    ],
)
def test_minus_infinity_ranks_last(evaluate, dtype):
    assert evaluate(Y_TRUE, np.array(LOG_PROBABILITIES, dtype)) == evaluate(Y_TRUE, PROBABILITIES)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_figures_accept_minus_infinity():
    ax = cl.plot_metrics_by_threshold(Y_TRUE, LOG_PROBABILITIES, ax=Figure().subplots())
    ax.figure.draw_without_rendering()
    assert ax.get_xlim()[0] < np.log(0.25)
    explorer = cl.explore_threshold(Y_TRUE, LOG_PROBABILITIES)
    explorer.controls["threshold"].value = -1
    assert "2 of 6 flagged" in explorer.reading and "Recall is 1/3" in explorer.reading


def test_minus_infinity_is_neither_a_label_nor_a_weight():
    with pytest.raises(ValueError, match="infinite value at position 1"):
        cl.f1([1, 0], [1, -np.inf])
    with pytest.raises(ValueError, match="infinite value at position 1"):
        cl.f1([1, 0], [1, 0], sample_weight=[1, -np.inf])


@pytest.mark.parametrize(
    "scores", [GpuTensorStub(PROBABILITIES), [*map(GpuTensorStub, PROBABILITIES)]]
)
def test_tensors_are_converted(scores):
    assert cl.roc_auc(GpuTensorStub(Y_TRUE), scores) == cl.roc_auc(Y_TRUE, PROBABILITIES)
    assert cl.predict(scores, GpuTensorStub(0.5)).sum() == 2


@pytest.mark.parametrize(
    ("metric", "relevance"),
    [(cl.average_precision, np.eye(3)), (cl.precision, [[1, 1, 0], [0, 0, 1], [0, 0, 0]])],
)
def test_query_document_matrix_error_advises_evaluate_retrieval(metric, relevance):
    with pytest.raises(ValueError, match="evaluate_retrieval") as error:
        metric(relevance, np.eye(3))
    assert "argmax" not in str(error.value)
