"""The compiled functions against the plain formulas and against calculus, on seeded shapes."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ex1
import ex2
import ex3
import ex4
import ex5
from common.arrays import add_bias
from ex1 import solution as s1
from ex2 import solution as s2
from ex3 import solution as s3
from ex4 import solution as s4
from ex5 import solution as s5

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
rows, columns, lams = st.integers(1, 230), st.integers(1, 75), st.sampled_from([0, 0.3, 7])
LAYOUTS = {
    "C": np.ascontiguousarray,
    "Fortran": np.asfortranarray,
    "every other row": lambda X: np.repeat(X, 2, axis=0)[::2],
    "every other column": lambda X: np.repeat(X, 2, axis=1)[:, ::2],
    "rows backwards": lambda X: X[::-1].copy()[::-1],
    "columns backwards": lambda X: np.asfortranarray(X[:, ::-1])[:, ::-1],
    "lists": lambda X: X.tolist(),
}
layouts = st.sampled_from(list(LAYOUTS))


def assert_same(ours, plain, tolerance=1e-12):
    for value, expected in zip(ours, plain, strict=True):
        assert np.shape(value) == np.shape(expected)
        assert np.abs(value - expected).max() <= tolerance * np.abs(expected).max() + 1e-300


def problem(m, n):
    rng = np.random.default_rng(1000 * m + n)
    return rng.normal(size=(m, n)), rng.integers(0, 2, m) * 1.0, rng.normal(size=n) / n**0.5


def network(m, sizes):
    rng = np.random.default_rng([m, *sizes])
    nn_params = rng.normal(size=sum((a + 1) * b for a, b in pairwise(sizes))) / 3
    X, y = rng.normal(size=(m, sizes[0])), rng.integers(1, sizes[-1] + 1, m)
    return nn_params, sizes[0], sizes[1:-1], sizes[-1], X, y


@seeded
@given(rows, columns, lams, layouts)
def test_costs_match_the_formulas_in_any_layout(m, n, lam, layout):
    X, y, theta = problem(m, n)
    laid = LAYOUTS[layout](X)
    plain = s5.linear_reg_cost_function(X, y, theta, lam)
    assert_same(ex5.linear_reg_cost_function(laid, y, theta, lam), plain)
    assert_same(ex2.cost_function_reg(theta, laid, y, lam), s2.cost_function_reg(theta, X, y, lam))
    assert np.array_equal(ex2.predict(theta, laid), s2.predict(theta, X))


@seeded
@given(rows, st.lists(columns, min_size=3, max_size=5), lams, layouts)
def test_networks_match_the_formulas_in_any_layout(m, sizes, lam, layout):
    *shape, X, y = network(m, sizes)
    laid, thetas = LAYOUTS[layout](X), ex4.reshape_weights(shape[0], sizes)
    assert_same(
        ex4.nn_cost_function(*shape, laid, y, lam), s4.deep_cost_function(*shape, X, y, lam)
    )
    assert np.array_equal(ex4.predict(thetas, laid), s3.feed_forward(thetas, X).argmax(1) + 1)


@seeded
@given(rows, st.integers(1, 9), st.sampled_from([1, 5, 300]), layouts)
def test_descent_and_features_match_the_formulas(m, n, steps, layout):
    X, y, theta = problem(m, n)
    settings, laid = (y, theta, m / np.sum(X**2) / 2, steps), LAYOUTS[layout](X)
    ours, plain = ex1.gradient_descent(laid, *settings), s1.gradient_descent(X, *settings)
    assert_same(ours, plain)
    assert_same([ex5.poly_features(X[:, 0], n)], [s5.poly_features(X[:, 0], n)])
    assert_same([ex2.map_feature(X[:, 0], y, n)], [s2.map_feature(X[:, 0], y, n)])
    if m > 2:
        assert_same(ex1.feature_normalize(laid), s1.feature_normalize(X))


@seeded
@given(st.integers(1, 12), st.integers(1, 5), lams)
def test_gradients_match_finite_differences(m, n, lam):
    X, y, theta = problem(m, n)
    nn_params, *rest = network(m, [n, 3, 2, 4])
    for cost, point in (
        (lambda t: ex5.linear_reg_cost_function(X, y, t, lam), theta),
        (lambda t: ex2.cost_function_reg(t, X, y, lam), theta),
        (lambda t: ex4.nn_cost_function(t, *rest, lam), nn_params),
    ):
        numeric = ex4.compute_numerical_gradient(lambda t, cost=cost: cost(t)[0], point)
        assert cost(point)[1] == pytest.approx(numeric, abs=1e-7)


@seeded
@given(rows, columns)
def test_the_order_of_rows_does_not_matter(m, n):
    (X, y, theta), order = problem(m, n), np.random.default_rng(0).permutation(m)
    assert_same(ex2.cost_function(theta, X[order], y[order]), ex2.cost_function(theta, X, y))
    *shape, X, y = network(m, [n, 9, 3])
    shuffled = ex4.nn_cost_function(*shape, X[order], y[order], 1)
    assert_same(shuffled, ex4.nn_cost_function(*shape, X, y, 1))


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(("m", "n"), [(150_001, 3), (20_003, 171), (301, 3001)])
def test_large_problems_shared_among_threads(m, n, order):
    X, y, theta = problem(m, n)
    X = np.asarray(X, order=order)
    assert_same(ex1.squared_error(X, y, theta, 2), s5.linear_reg_cost_function(X, y, theta, 2))
    assert_same(ex2.cost_function_reg(theta, X, y, 2), s2.cost_function_reg(theta, X, y, 2))
    assert np.array_equal(ex2.predict(theta, X), s2.predict(theta, X))
    nn_params, *sizes, _, labels = network(m, [n, 9, 3])
    arguments = nn_params / n**0.5, *sizes, X, labels, 2
    assert_same(ex4.nn_cost_function(*arguments), s4.deep_cost_function(*arguments))


@pytest.mark.parametrize("lam", [0, 0.5])
def test_curves_match_the_formulas(lam):
    (X, y, _), (Xval, yval, _) = problem(53, 5), problem(21, 5)
    sets = add_bias(X), y, add_bias(Xval), yval
    assert_same(ex5.learning_curve(*sets, lam), s5.learning_curve(*sets, lam))
    assert_same(ex5.validation_curve(*sets), s5.validation_curve(*sets))


def test_vectors_may_be_rows_columns_or_integers_and_are_never_changed():
    X, y, theta = np.array([[1, 2], [1, 3], [1, 5]]), np.array([1, 0, 1]), np.array([0.5, -1])
    expected = s1.gradient_descent(X, y, theta, 0.1, 3)
    for shape in (-1,), (-1, 1), (1, -1):
        given = theta.reshape(shape).copy()
        assert_same(ex1.gradient_descent(X, y.reshape(shape), given, 0.1, 3), expected)
        assert np.array_equal(given.ravel(), theta)
    Theta1, Theta2 = np.ones((2, 3)), np.array([[0, -1, -1], [0, 1, 1]])
    assert ex3.predict(Theta1, Theta2, [1, 2]).tolist() == [2]
