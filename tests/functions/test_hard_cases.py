"""Inputs on which the textbook code goes wrong."""

from itertools import pairwise

import mpmath
import numpy as np
import pytest

import ex1
import ex2
import ex3
import ex4
import ex5
from common.arrays import add_bias
from common.data import load
from common.errors import ConvergenceWarning
from common.optimize import minimize_cost


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("m", [40, 700])
@pytest.mark.parametrize("lam", [0, 3])
def test_the_normal_equation_keeps_its_digits_on_raw_powers(rng, m, lam):
    X, y = add_bias(ex5.poly_features(rng.uniform(-50, 50, m), 8)), rng.normal(size=m)
    with mpmath.workdps(80):
        A = mpmath.matrix(X.tolist())
        exact = mpmath.lu_solve(
            A.T * A + mpmath.diag([0] + [lam] * 8), A.T * mpmath.matrix(y.tolist())
        )
    assert ex1.normal_eqn(X, y, lam) == pytest.approx([float(t) for t in exact], rel=1e-9, abs=0)


@pytest.mark.parametrize("m", [3, 30, 3000, 2_000_000])
def test_a_singular_problem_gets_the_shortest_theta(rng, m):
    X = np.c_[np.ones(m), np.eye(3)[np.arange(m) % 3], 100 * rng.normal(size=m)]
    y = rng.normal(size=m)
    assert ex1.normal_eqn(X, y) == pytest.approx(np.linalg.lstsq(X, y)[0], abs=1e-10)


def exact_cost(X, y, theta):
    error = [mpmath.fdot(x, theta) - target for x, target in zip(X.tolist(), y, strict=True)]
    return float(mpmath.fdot(error, error) / (2 * len(y)))


def exact_theta(X, y, lam=0):
    columns = X.T.tolist()
    products = mpmath.matrix([[mpmath.fdot(a, b) for b in columns] for a in columns])
    penalty = mpmath.diag([0] + [lam] * (len(columns) - 1))
    return list(mpmath.lu_solve(products + penalty, [mpmath.fdot(a, y) for a in columns]))


def timestamps(rng, m, seconds=3600, degree=2):
    """Powers of Unix times from a short period, and a y that curves over that period."""
    share = rng.random(m)
    X = add_bias(ex5.poly_features(1.7e9 + seconds * share, degree))
    return X, 6 * (2 * share - 1) ** 2 + share + rng.normal(size=m) / 10


@pytest.mark.parametrize(
    ("m", "seconds", "degree", "lam"),
    [
        (100, 3600, 2, 0),
        (5000, 3600, 2, 0),
        (5000, 3600, 2, 1),
        (50_000, 3600, 2, 0),
        (5000, 14 * 86400, 3, 0),
        (5000, 0.001, 1, 0),
    ],
)
def test_columns_far_from_zero_reach_the_minimum(rng, m, seconds, degree, lam):
    X, y = timestamps(rng, m, seconds, degree)
    theta = ex5.train_linear_reg(X, y, lam)
    with mpmath.workdps(120):
        exact = exact_theta(X, y, lam)
        assert theta == pytest.approx([float(t) for t in exact], rel=1e-5, abs=0)
        # θ₀ is near 1e12, so merely rounding θ moves each prediction by about 1e-3.
        assert exact_cost(X, y, theta) == pytest.approx(exact_cost(X, y, exact), rel=1e-3)


def test_the_curves_reach_the_minimum_with_columns_far_from_zero(rng):
    (X, y), (Xval, yval) = timestamps(rng, 2000), timestamps(rng, 2000)
    with mpmath.workdps(120):
        exact = exact_theta(X, y)
        errors = [exact_cost(X, y, exact), exact_cost(Xval, yval, exact)]
    for curves in (
        np.array(ex5.learning_curve(X, y, Xval, yval, 0))[:, -1],
        np.array(ex5.random_learning_curve(X, y, Xval, yval, 0, draws=2))[:, -1],
        np.array(ex5.validation_curve(X, y, Xval, yval))[1:, 0],
    ):
        assert curves == pytest.approx(errors, rel=1e-6)


def test_more_examples_do_not_make_nearly_alike_columns_count_as_one(rng):
    x, hidden = rng.normal(size=(2, 300_000))
    X = add_bias(np.c_[x, x + 2e-11 * hidden])
    assert ex1.compute_cost(X, hidden, ex1.normal_eqn(X, hidden)) < 1e-6


@pytest.mark.parametrize("m", [2, 40, 5000, 300_000])
def test_one_offset_column_in_two_units_gets_the_shortest_theta(rng, m):
    feet, y = 2000 + rng.random(m), rng.normal(size=m)
    X = add_bias(np.c_[feet, 0.3048 * feet, np.full(m, 0.1)])
    slope, intercept = np.polyfit(feet - 2000, y, 1)
    intercept -= 2000 * slope
    # The shortest θ shares a weight among alike columns in proportion to their sizes.
    intercept_shares, slope_shares = np.array([1, 0, 0, 0.1]), np.array([0, 1, 0.3048, 0])
    shortest = intercept * intercept_shares / 1.01 + slope * slope_shares / (1 + 0.3048**2)
    assert ex1.normal_eqn(X, y) == pytest.approx(shortest, rel=1e-5)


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
    narrow = [ex4.rand_initialize_weights(*pair, rng) for pair in pairwise([400, *[25] * 6, 10])]
    with pytest.warns(ConvergenceWarning, match="no better than a constant"):
        ex4.train_network(X, y, [25] * 6, 10, 1, initial_thetas=narrow)


def test_a_network_that_only_sharpens_the_odds_of_a_rare_label_has_learned(rng):
    x = rng.integers(0, 2, 2000)
    y = 1 + (rng.random(2000) < 0.02 + 0.2 * x)
    assert set(ex4.predict(ex4.train_network(x, y, 3, 2, 0.1, rng=0), x)) == {1}


def test_splits_cover_every_row_and_keep_class_shares():
    classes = np.repeat([0, 1, 2], [70, 25, 5])
    sets = ex5.split_rows(100, classes=classes)
    assert sorted(np.concatenate(sets)) == list(range(100))
    assert [np.bincount(classes[rows]).tolist() for rows in sets] == [
        [42, 15, 3],
        [14, 5, 1],
        [14, 5, 1],
    ]


X, y, theta = np.ones((3, 2)), np.array([0.0, 1, 1]), np.ones(2)
HOLE, FAR = np.array([[1, 1], [1, np.nan], [1, 1]]), np.array([[1, 1], [1, 1], [np.inf, 1]])


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (ex1.compute_cost, (X, y[:2], theta), "X has 3 rows but y has 2"),
        (ex1.compute_cost, (X, y, np.ones(3)), "column of ones"),
        (ex1.compute_cost, (HOLE, y, theta), r"X\[1, 1\] is NaN"),
        (ex1.compute_cost, (X[:0], y[:0], theta), "X is empty"),
        (ex1.compute_cost, (X, ["a", "b", "c"], theta), "y must be an array of real numbers"),
        (ex1.compute_cost, (X * 1e200, y, theta), "overflows"),
        (ex1.compute_cost, (X * 1j, y, theta), "real numbers"),
        (ex1.gradient_descent, (X, y, theta, -1, 5), "alpha is -1"),
        (ex1.gradient_descent, (X, y, theta, 1, 2.5), "num_iters is 2.5"),
        (ex1.feature_normalize, (FAR,), r"X\[2, 0\] is infinite"),
        (ex1.normal_eqn, (HOLE, y), "NaN"),
        (ex1.normal_eqn, (X, y, -1), "lam is -1"),
        (ex2.sigmoid, ([0, np.nan],), r"z\[1\] is NaN"),
        (ex2.cost_function, (theta, X, y + 1), r"y\[1\] is 2; the labels must be 0 or 1"),
        (ex2.cost_function, (theta, FAR, y), "infinite"),
        (ex2.cost_function_reg, (theta, X, y, np.nan), "lam is nan"),
        (ex2.predict, (theta, HOLE), "NaN"),
        (ex2.predict, (np.ones(5), X), "theta has 5 entries"),
        (ex2.map_feature, ([1, 2], [1]), "x1 has 2"),
        (ex2.train_logistic, (X, y / 2), "0 or 1"),
        (ex3.one_vs_all, (X, y, 2, 1), "the course writes 0 as 2"),
        (ex3.predict_one_vs_all, (np.ones((4, 2)), X), "all_theta has 2 columns"),
        (ex3.predict, (np.ones((4, 3)), np.ones((2, 4)), X), "Theta2 has 4 columns"),
        (ex3.predict, (np.ones((4, 3)), np.ones((2, 5)), FAR), "infinite"),
        (ex4.nn_cost_function, (np.ones(5), 2, 1, 2, X, y + 1, 0), "expected 7"),
        (ex4.nn_cost_function, (np.ones(7), 2, 1, 2, X, y + 2, 0), "from 1 to 2"),
        (ex4.nn_cost_function, (np.ones(7), 2, 1, 2, FAR, y + 1, 0), "infinite"),
        (ex4.train_network, (X, y + 1, 0, 2, 1), "hidden_layer_size is 0"),
        (ex4.predict, ([], X), "list of weight matrices"),
        (ex5.learning_curve, (X, y, X[:, :1], y, 0), "Xval has 1"),
        (ex5.validation_curve, (X, y, HOLE, y), r"Xval\[1, 1\] is NaN"),
        (ex5.poly_features, (X, 2), "expected a vector"),
        (ex5.poly_features, (y, 10**9), "too high"),
        (ex5.split_rows, (2,), "too few rows"),
    ],
)
def test_bad_input_names_its_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
