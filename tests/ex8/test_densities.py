"""Gaussians and thresholds, against SciPy and scikit-learn, and where floats run out."""

import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn.metrics import f1_score, precision_recall_curve

import ex8
from ex8 import solution


@pytest.fixture
def rng():
    return np.random.default_rng(8)


@pytest.mark.parametrize("n", [1, 2, 11])
@pytest.mark.parametrize("estimate", [ex8.estimate_gaussian, ex8.estimate_covariance])
def test_each_density_matches_scipy_and_the_solution(n, estimate, rng):
    X = rng.normal(size=(200, n)) @ (np.eye(n) + 0.2 * rng.normal(size=(n, n))) + 5
    mu, Sigma2 = estimate(X)
    p = ex8.multivariate_gaussian(X, mu, Sigma2)
    np.testing.assert_allclose(p, multivariate_normal(mu, Sigma2).pdf(X), rtol=1e-11)
    np.testing.assert_allclose(p, solution.multivariate_gaussian(X, mu, Sigma2), rtol=1e-12)
    np.testing.assert_allclose(ex8.estimate_covariance(X)[1], np.cov(X.T, ddof=0), rtol=1e-11)


def test_variances_may_be_a_row_a_column_or_a_diagonal(rng):
    X, sigma2 = rng.normal(size=(5, 3)), np.array([1.0, 2, 3])
    expected = ex8.multivariate_gaussian(X, np.zeros(3), sigma2)
    for form in sigma2[None], sigma2[:, None], np.diag(sigma2):
        assert ex8.multivariate_gaussian(X, np.zeros((3, 1)), form) == pytest.approx(expected)


def test_features_on_very_different_scales_are_not_taken_for_singular(rng):
    X = rng.normal(size=(100, 3)) @ rng.normal(size=(3, 3))
    scales = np.array([1e-12, 1, 1e12])
    plain, scaled = (
        ex8.log_multivariate_gaussian(A, *ex8.estimate_covariance(A)) for A in (X, X * scales)
    )
    np.testing.assert_allclose(scaled, plain, rtol=1e-9)


@pytest.mark.parametrize("extra", [lambda X: X[:, 0], lambda X: X @ [2, -3], lambda X: 0.1])
def test_a_singular_covariance_gives_a_density_on_its_own_plane_and_0_off_it(extra, rng):
    X = rng.normal(size=(60, 2)) * [1, 7]
    X = np.column_stack([X, np.broadcast_to(extra(X), 60)])
    mu, Sigma2 = ex8.estimate_covariance(X)
    expected = multivariate_normal(mu, Sigma2, allow_singular=True).pdf(X)
    np.testing.assert_allclose(ex8.multivariate_gaussian(X, mu, Sigma2), expected, rtol=1e-9)
    assert not ex8.multivariate_gaussian(X + np.array([0, 0, 0.01]), mu, Sigma2).any()


def test_a_constant_feature_that_changes_is_an_anomaly(rng):
    X = np.column_stack([rng.normal(size=30), np.full(30, 0.1)])
    mu, sigma2 = ex8.estimate_gaussian(X)
    log_p = ex8.log_multivariate_gaussian([[0, 0.1], [0, 0.2], [1, 0.1]], mu, sigma2)
    log_epsilon, F1 = ex8.select_log_threshold([0, 1, 0], log_p)
    assert (sigma2[1], F1, (log_p < log_epsilon).tolist()) == (0, 1, [False, True, False])


@pytest.mark.parametrize("scale", [10, 0.001])
def test_hundreds_of_features_still_detect_and_plain_densities_say_why_not(scale, rng):
    X, Xval = scale * rng.normal(size=(2, 400, 600))
    yval = np.arange(400) < 20
    Xval[yval] *= 1.4
    model = ex8.estimate_gaussian(X)
    log_p = ex8.log_multivariate_gaussian(Xval, *model)
    log_epsilon, F1 = ex8.select_log_threshold(yval, log_p)
    assert F1 == 1 and np.array_equal(log_p < log_epsilon, yval)
    with pytest.warns(RuntimeWarning, match="log_multivariate_gaussian"):
        ex8.multivariate_gaussian(Xval, *model)


def test_a_determinant_that_overflows_does_not_spoil_a_density_that_fits():
    sigma2 = np.repeat([1e9, 1e-9], 50)
    for Sigma2 in sigma2, np.diag(sigma2):
        p = ex8.multivariate_gaussian(np.zeros(100), np.zeros(100), Sigma2)
        assert p == pytest.approx((2 * np.pi) ** -50, rel=1e-12, abs=0)


@pytest.mark.parametrize("scale", [1, 1e-18, 1e-300])
def test_the_threshold_is_the_solutions_on_any_scale(scale, rng):
    for _ in range(10):
        yval = rng.permutation(40) < 8
        pval = scale * (rng.random(40) ** (1 + 3 * yval)).round(2)
        epsilon, F1 = ex8.select_threshold(yval.astype(np.uint8)[:, None], pval)
        assert (epsilon, F1) == solution.select_threshold(yval, pval)
        assert F1 == pytest.approx(f1_score(yval, pval < epsilon))
        assert F1 == ex8.f1_score(yval, pval < epsilon)


def test_the_log_threshold_finds_the_best_f1_of_all(rng):
    yval = rng.permutation(300) < 30
    log_p = (rng.normal(size=300) - 2 * yval).round(1) - 5000
    precision, recall, _ = precision_recall_curve(yval, -log_p)
    log_epsilon, F1 = ex8.select_log_threshold(yval, log_p)
    assert F1 == pytest.approx(np.max(2 * precision * recall / (precision + recall + 1e-300)))
    assert F1 == ex8.f1_score(yval, log_p < log_epsilon)


@pytest.mark.parametrize(("yval", "pval"), [([0, 0], [0.1, 0.2]), ([1, 0], [0.3, 0.3])])
def test_a_search_that_finds_nothing_says_so_and_flags_nothing(yval, pval):
    with pytest.warns(RuntimeWarning, match="no threshold finds an anomaly"):
        assert ex8.select_threshold(yval, pval) == (0, 0)
    with pytest.warns(RuntimeWarning, match="no threshold finds an anomaly"):
        assert ex8.select_log_threshold(yval, np.log(pval)) == (-np.inf, 0)


def test_bytes_and_a_large_offset_lose_nothing():
    X = np.array([[250], [10], [130]], np.uint8)
    assert np.concatenate(ex8.estimate_gaussian(X)).tolist() == [130, 9600]
    assert ex8.estimate_gaussian(X + 1e12)[1] == 9600
