"""The normal equation and the curves reach the minimum, however X is scaled."""

import mpmath
import numpy as np
import pytest

import ex1
import ex5
from common.arrays import add_bias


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


AWKWARD = {
    "ordinary": lambda X: X,
    "a column twice": lambda X: np.c_[X, X[:, 0]],
    "a row twice": lambda X: np.r_[X[:1], X[:-1]],
    "an indicator that starts late": lambda X: np.c_[X, np.arange(len(X)) > 15],
    "powers": lambda X: ex5.poly_features(X[:, 0], 6),
    "unlike sizes": lambda X: X * [1e-3, 1, 1e3, 1],
}


@pytest.mark.parametrize("lam", [0, 2])
@pytest.mark.parametrize("m_val", [30, 9000])  # the second is too many for the kernel
@pytest.mark.parametrize("kind", AWKWARD)
def test_each_point_of_a_curve_is_the_normal_equation(rng, kind, m_val, lam):
    X, Xval = (add_bias(AWKWARD[kind](rng.normal(size=(m, 4)))) for m in (30, m_val))
    y, yval = rng.normal(size=30), rng.normal(size=m_val)

    def errors(m):
        theta = ex1.normal_eqn(X[:m], y[:m], lam)
        return ex1.compute_cost(X[:m], y[:m], theta), ex1.compute_cost(Xval, yval, theta)

    expected = np.array([errors(m) for m in range(1, 31)])
    learning = np.transpose(ex5.learning_curve(X, y, Xval, yval, lam))
    assert learning == pytest.approx(expected, rel=1e-7, abs=1e-14)
    _, *validation = ex5.validation_curve(X, y, Xval, yval, lambdas=[5, lam, lam, 0.1])
    assert np.transpose(validation)[1:3] == pytest.approx(expected[[-1, -1]], rel=1e-7)


@pytest.mark.parametrize("p", [6, 8])
def test_few_examples_are_fitted_exactly_by_unscaled_powers(rng, p):
    x = rng.permutation(np.linspace(-45, 40, 12))
    X, y = add_bias(ex5.poly_features(x, p)), 10 * rng.normal(size=12)
    for curve in ex5.learning_curve, ex5.random_learning_curve:
        error_train, _ = curve(X, y, X, y, 0)
        assert error_train[: p + 1].max() < 1e-9
