"""The compiled k-means against the plain formulas in solution.py."""

import matplotlib
import numpy as np
import pytest

import ex7
from ex7 import loops, solution
from ex7.fast.through import running_through
from tests.support import python

# m, n and K: on both sides of a block's size, of the two layouts, and of the sharing among threads
SHAPES = [
    (1, 1, 1),
    (2, 9, 5),
    (97, 1, 3),
    (193, 3, 17),
    (400, 40, 1),
    (500, 130, 9),
    (900, 5, 131),
]
SHAPES += [(30_000, 3, 16), (3000, 70, 66)]


def assert_as_plain(X, start, steps=12):
    assert np.array_equal(
        ex7.find_closest_centroids(X, start), solution.find_closest_centroids(X, start)
    )
    (centroids, idx), (plain, plain_idx) = (m.run_k_means(X, start, steps) for m in (ex7, solution))
    assert np.array_equal(idx, plain_idx)
    assert np.abs(centroids - plain).max() <= 1e-12 * np.abs(plain).max()
    means, plain = (m.compute_centroids(X, idx, len(start)) for m in (ex7, solution))
    assert np.abs(means - plain).max() <= 1e-12 * np.abs(plain).max()


@pytest.mark.parametrize(("m", "n", "K"), SHAPES)
def test_the_kernels_match_the_plain_formulas(m, n, K):
    rng = np.random.default_rng(m)
    X = 2 * rng.normal(size=(6, n))[rng.integers(6, size=m)] + rng.normal(size=(m, n))
    assert_as_plain(X, rng.normal(size=(K, n)))


@pytest.mark.parametrize("n", [2, 30])
@pytest.mark.parametrize(("offset", "size"), [(1e9, 1), (-1e14, 1), (0, 1e-120), (0, 1e145)])
def test_far_from_the_origin_and_at_any_scale(n, offset, size):
    X = offset + size * np.random.default_rng(0).normal(size=(300, n))
    assert_as_plain(X, X[:7], steps=1 if offset else 12)


def test_tight_groups_that_are_far_from_each_other():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(600, 3)) + 1e9 * rng.integers(2, size=(600, 1))
    assert_as_plain(X, X[:12], steps=2)


@pytest.mark.parametrize("unit", [1, 255])
def test_ties_go_to_the_lowest_index(unit):
    X = np.random.default_rng(0).integers(6, size=(2000, 3)) / unit
    assert_as_plain(X, X[:20], steps=1)
    assert ex7.find_closest_centroids([[0, 0]], [[9, 9], [0, 1], [1, 0], [0, 1]]).tolist() == [2]


def test_an_empty_cluster_is_never_nan():
    X = np.array([[0.0, 0], [2, 2], [7, 1]])
    for module in ex7, solution, loops:
        assert module.compute_centroids(X, np.array([1, 1, 3]), 3).tolist() == [
            [1, 1],
            [3, 1],
            [7, 1],
        ]

    def with_nan(X, idx, K):
        return np.where(
            np.isin(range(1, K + 1), idx)[:, None], ex7.compute_centroids(X, idx, K), np.nan
        )

    through = running_through(ex7.find_closest_centroids, with_nan)
    for run in ex7.run_k_means, solution.run_k_means, through:
        centroids, idx = run(X, np.array([[0, 0], [50, 50], [7, 0], [7, 0]]), 5)
        assert (centroids.tolist(), idx.tolist()) == ([[1, 1], [50, 50], [7, 1], [7, 0]], [1, 1, 3])


def test_idx_is_from_before_the_last_move():
    centroids, idx = ex7.run_k_means([0, 2, 10, 12], [0, 2], 1)
    assert (centroids.ravel().tolist(), idx.tolist()) == ([0, 8], [1, 2, 2, 2])


@pytest.mark.parametrize(
    "form", [np.uint8, np.float32, np.asfortranarray, np.asmatrix, np.ndarray.tolist]
)
def test_other_forms_of_the_same_numbers_give_the_same(form):
    X = np.random.default_rng(0).integers(256, size=(700, 3)).astype(float)
    start = X[:5].copy()
    centroids, idx = ex7.run_k_means(X, start, 4)
    assert np.array_equal(start, X[:5])
    assert np.array_equal(ex7.run_k_means(form(X), form(start), 4)[0], centroids)
    assert np.array_equal(ex7.compute_centroids(form(X), form(idx[:, None]), 5), centroids)
    assert ex7.pca(form(X))[1] == pytest.approx(ex7.pca(X)[1], rel=1e-12)


def test_the_start_is_random_rows_with_none_twice():
    X = np.arange(40).reshape(20, 2)
    start = ex7.k_means_init_centroids(X, 20, rng=1)
    assert sorted(start.tolist()) == X.tolist() != start.tolist()
    assert np.array_equal(start, ex7.k_means_init_centroids(X, 20, rng=1))
    assert not np.array_equal(*(ex7.k_means_init_centroids(X, 20) for _ in range(2)))


def test_the_courses_fourth_argument_draws_the_paths():
    matplotlib.use("agg")
    import matplotlib.pyplot as plt

    X = np.random.default_rng(0).normal(size=(50, 3))
    quiet = ex7.run_k_means(X, X[:3], 4, False)[0]
    figures = len(plt.get_fignums())
    assert np.array_equal(ex7.run_k_means(X, X[:3], 4, True)[0], quiet)
    assert len(plt.get_fignums()) == figures + 1
    assert np.array_equal(plt.gca().lines[-1].get_xydata(), quiet[:, :2])
    plt.close()


@pytest.mark.parametrize("setting", ["NUMBA_DISABLE_JIT", "NUMBA_BOUNDSCHECK", "NUMBA_NUM_THREADS"])
def test_it_gives_the_same_uncompiled_with_bounds_checks_and_on_one_thread(setting):
    code = """import numpy as np, ex7
for n in 2, 20:
    X = np.random.default_rng(0).normal(size=(210, n))
    print(ex7.run_k_means(X, X[:5], 3)[1].tolist(), ex7.run_k_means(X, X[:1], 2)[1].max())"""
    assert python(code, **{setting: 1}) == python(code)
