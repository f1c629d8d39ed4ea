"""Training reaches a minimum, or says why it cannot."""

from itertools import pairwise

import numpy as np
import pytest

import ex2
import ex3
import ex4
from common.arrays import add_bias
from common.data import load
from common.errors import ConvergenceWarning
from common.optimize import minimize_cost


@pytest.mark.parametrize("scales", [(1, 1), (1e6, 1e-6), (1e-3, 1e9)])
@pytest.mark.parametrize("m", [200, 60_000])
def test_logistic_training_ignores_the_units(rng, m, scales):
    x = rng.normal(size=(m, 2))
    y = rng.random(m) < ex2.sigmoid(x @ [1, -2])
    plain, scaled = (
        ex2.fit_logistic(add_bias(x), y),
        ex2.fit_logistic(add_bias((x + 50) * scales), y),
    )
    assert scaled.converged
    assert scaled.cost == pytest.approx(plain.cost, rel=1e-12)
    assert np.abs(ex2.cost_function(plain.theta, add_bias(x), y)[1]).max() < 1e-10


@pytest.mark.parametrize(
    ("m", "n", "lam"), [(80, 3, 0), (30, 60, 1e-6), (2000, 120, 0.01), (60, 2600, 1)]
)
def test_logistic_training_with_repeated_or_many_features(rng, m, n, lam):
    x = rng.normal(size=(m, n))
    X, y = add_bias(np.c_[x, x[:, 0], np.zeros(m)]), rng.integers(0, 2, m)
    assert np.abs(ex2.cost_function_reg(ex2.train_logistic(X, y, lam), X, y, lam)[1]).max() < 1e-6


@pytest.mark.parametrize(
    ("x", "y"),
    [([1, 2, 3, 4], [0, 0, 1, 1]), ([1, 2, 2, 3, 4], [0, 0, 1, 1, 1]), ([1, 2, 3], [1, 1, 1])],
)
def test_separable_data_gives_finite_weights_and_says_so(x, y):
    with pytest.warns(ConvergenceWarning, match="no minimum"):
        theta, _, converged = ex2.fit_logistic(add_bias(x), y)
    assert np.isfinite(theta).all()
    assert not converged
    assert ex2.predict(theta, add_bias(x))[[0, -1]].tolist() == [y[0], y[-1]]


def overlapping(rng, m=200):
    x = rng.normal(size=m)
    return x, 1 * (rng.random(m) < ex2.sigmoid(x))


def test_weights_are_said_to_separate_the_classes_when_they_do(rng):
    X = add_bias(rng.normal(size=(200, 3)))
    y = X @ [0.3, 1, -2, 1] > 0
    with pytest.warns(ConvergenceWarning, match="These finite weights separate them"):
        assert np.array_equal(ex2.predict(ex2.train_logistic(X, y), X), y)


@pytest.mark.parametrize("m", [200, 50_000])
def test_an_indicator_seen_once_does_not_make_the_classes_separable(rng, m):
    x, y = overlapping(rng, m)
    X = np.c_[x, np.arange(m) == 0]
    with pytest.warns(ConvergenceWarning, match="some of the examples.*no minimum") as caught:
        assert not ex2.fit_logistic(add_bias(X), y).converged
        ex3.one_vs_all(X, y + 1, 2, 0)
    assert len(caught) == 3
    assert not any("separa" in str(warning.message) for warning in caught)


@pytest.mark.parametrize("far", [1e3, 1e8, 1e10])
def test_one_far_example_does_not_take_the_minimum_away(rng, far):
    x, y = overlapping(rng)
    best = ex2.fit_logistic(add_bias(np.r_[x, far]), np.r_[y, 1])
    assert best.converged
    assert best.theta == pytest.approx(ex2.train_logistic(add_bias(x), y), abs=1e-5)


def test_a_cost_that_is_wrongly_zero_does_not_make_the_classes_separable(rng):
    x, y = overlapping(rng)
    with pytest.warns(ConvergenceWarning, match="stopped before"):
        ex2.fit_logistic(add_bias(x), y, cost=lambda theta: (0.0, np.ones(2)))


def test_a_label_without_examples_is_named(rng):
    with pytest.warns(ConvergenceWarning, match="y == 3"):
        all_theta = ex3.one_vs_all(X := rng.normal(size=(20, 2)), 1 + np.arange(20) % 2, 3, 1)
    assert 3 not in ex3.predict_one_vs_all(all_theta, X)


def test_the_optimiser_says_whether_it_converged():
    def valley(t):
        return t[0] ** 2 + 1e4 * t[1] ** 4, np.array([2 * t[0], 4e4 * t[1] ** 3])

    assert minimize_cost(valley, np.ones(2)).converged
    assert not minimize_cost(valley, np.ones(2), max_iter=2).converged


def test_a_seed_repeats_a_training_exactly(rng):
    X, y = rng.normal(size=(300, 5)), rng.integers(1, 4, 300)
    first, second, other = (
        ex4.unroll(ex4.train_network(X, y, [4, 3], 3, 1, 20, s)) for s in (1, 1, 2)
    )
    assert np.array_equal(first, second)
    assert not np.array_equal(first, other)


@pytest.fixture(scope="module")
def some_digits():
    X, y = load("digits").arrays.values()
    return X[::5], y[::5]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("hidden", [[25] * 4, [25] * 6, [25] * 8, [60, 12, 40, 12, 30]], ids=str)
def test_a_deep_network_learns_from_the_default_start(some_digits, hidden, seed):
    X, y = some_digits
    thetas = ex4.train_network(X, y, hidden, 10, 0.3, rng=seed)
    assert np.mean(ex4.predict(thetas, X) == y) > 0.95


def test_a_network_that_learned_nothing_says_so(some_digits, rng):
    X, y = some_digits
    with pytest.warns(ConvergenceWarning, match="no better than a constant"):
        ex4.train_network(X, y, 25, 10, 1e4, rng=0)
    zeros = [np.zeros((25, 401)), np.zeros((10, 26))]
    with pytest.warns(ConvergenceWarning, match="another start"):
        ex4.train_network(X, y, 25, 10, 1, initial_thetas=zeros)
    narrow = [ex4.rand_initialize_weights(*pair, rng) for pair in pairwise([400, *[25] * 6, 10])]
    with pytest.warns(ConvergenceWarning, match="no better than a constant"):
        ex4.train_network(X, y, [25] * 6, 10, 1, initial_thetas=narrow)


def test_a_network_that_only_sharpens_the_odds_of_a_rare_label_has_learned(rng):
    x = rng.integers(0, 2, 2000)
    y = 1 + (rng.random(2000) < 0.02 + 0.2 * x)
    assert set(ex4.predict(ex4.train_network(x, y, 3, 2, 0.1, rng=0), x)) == {1}
