"""Inputs on which the textbook code goes wrong."""

import numpy as np
import pytest

import ex1
import ex2
import ex4
import ex5
from common.arrays import add_bias
from common.errors import ConvergenceWarning


def test_a_constant_column_becomes_zeros():
    X_norm, mu, sigma = ex1.feature_normalize(np.c_[np.full(7, 0.1), np.arange(7) * 1e-200])
    assert (X_norm[:, 0].tolist(), mu[0], sigma[0]) == ([0] * 7, 0.1, 1)
    assert X_norm[:, 1].std(ddof=1) == pytest.approx(1)
    assert ex1.scale_by_range([[5, 1], [5, 3]])[0].tolist() == [[0, -0.5], [0, 0.5]]


def test_saturated_sigmoids_give_the_true_cost():
    assert ex2.cost_function([1000], [[1], [-1]], [0, 0])[0] == 500
    assert ex4.nn_cost_function([0, 0, 800, -800, 0, 0], 1, 1, 2, [[1]], [2], 0)[0] == 1600
    assert ex2.sigmoid([-np.inf, -800, np.inf]).tolist() == [0, 0, 1]
    assert ex4.sigmoid_gradient(50) == pytest.approx(np.exp(-50), rel=1e-12, abs=0)


@pytest.mark.parametrize("steps", [5, 5000])
def test_divergence_is_reported_with_its_remedy(rng, steps):
    X = add_bias(rng.normal(size=30))
    with pytest.warns(ConvergenceWarning, match="diverged.*smaller alpha"):
        theta, history = ex1.gradient_descent(X, rng.normal(size=30), [0, 0], 5, steps)
    assert np.isfinite(theta).all()
    assert len(history) == steps
    assert history[-1] > history[0]


def test_rounding_at_a_perfect_fit_is_not_divergence(rng):
    X = add_bias(rng.normal(size=30))
    assert ex1.gradient_descent(X, X @ [3, 1e6], [0, 0], 0.5, 3000)[1][-1] < 1e-15


def test_splits_cover_every_row_and_keep_class_shares():
    classes = np.repeat([0, 1, 2], [70, 25, 5])
    sets = ex5.split_rows(100, classes=classes)
    assert sorted(np.concatenate(sets)) == list(range(100))
    assert [np.bincount(classes[rows]).tolist() for rows in sets] == [
        [42, 15, 3],
        [14, 5, 1],
        [14, 5, 1],
    ]
