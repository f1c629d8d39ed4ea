"""PCA against the plain SVD, on tall and wide data."""

import numpy as np
import pytest

import ex7
from ex7 import solution
from ex7.helpers import pointing_left

SHAPES = [(1, 1), (1, 4), (9, 1), (40, 6), (6, 6), (7, 8), (5, 30), (60, 200)]


def assert_decomposes(X, economy=False):
    U, S = ex7.pca(X, economy=economy)
    m, n = X.shape
    Sigma = X.T @ X / m
    count = min(m, n) if economy else n
    assert (U.shape, S.shape) == ((n, count), (count, count))
    assert np.array_equal(S, np.diag(np.sort(np.abs(np.diag(S)))[::-1]))
    assert np.abs(U.T @ U - np.eye(count)).max() < 1e-12
    assert np.abs(U @ S @ U.T - Sigma).max() <= 1e-12 * np.abs(Sigma).max()


@pytest.mark.parametrize("shape", SHAPES)
def test_it_matches_the_svd_up_to_sign(shape):
    X = np.random.default_rng(0).normal(size=shape) + 1  # the course does not centre it
    (U, S), (plain_U, plain_S) = ex7.pca(X), solution.pca(X)
    assert np.abs(S - plain_S).max() <= 1e-12 * S.max()
    assert np.abs(U - pointing_left(plain_U))[:, : len(X)].max() < 1e-10
    assert_decomposes(X)
    assert_decomposes(X, economy=True)


@pytest.mark.parametrize("shape", [(15, 11), (11, 45)])
def test_data_of_low_rank_still_gets_a_whole_basis(shape):
    X = np.sin(np.arange(1, np.prod(shape) + 1)).reshape(shape, order="F")
    assert np.linalg.matrix_rank(X) == 2
    assert_decomposes(X)
    assert_decomposes(0 * X)
    assert_decomposes(X + 1e-7 * np.random.default_rng(0).normal(size=shape))


def test_all_the_components_recover_the_data_and_fewer_lose_their_variance():
    X = np.random.default_rng(0).normal(size=(30, 5))
    U, S = ex7.pca(X)
    for K in range(1, 6):
        X_rec = ex7.recover_data(ex7.project_data(X, U, K), U, K)
        assert np.sum((X - X_rec) ** 2) / 30 == pytest.approx(np.diag(S)[K:].sum())
