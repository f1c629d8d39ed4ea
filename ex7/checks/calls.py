"""The calls on which exercise 7's functions are compared with Octave's."""

from collections.abc import Iterator

import numpy as np

import ex1
import ex7
from common.arrays import Array
from common.checking import Call
from common.lesson import Load
from ex7.helpers import pointing_left


def on_data(load: Load) -> Iterator[Call]:
    (X,) = load("ex7data2")
    yield from _clustering(X, np.array([[3.0, 3], [6, 2], [8, 5]]))
    (A,) = load("bird_small")
    pixels = A.reshape(-1, 3) / 255
    yield from _clustering(pixels, ex7.k_means_init_centroids(pixels, 16, rng=1))
    yield from _components(ex1.feature_normalize(*load("ex7data1"))[0])


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    X = rng.normal(size=(m, n))
    yield from _clustering(X, rng.normal(size=(4, n)))  # few examples leave some clusters empty
    yield from _components(X)
    # Whatever the draw, all m rows are the same rows.
    arguments = X, m
    yield Call("kMeansInitCentroids", ex7.k_means_init_centroids, arguments, "rows", judge=_sorted)


def _clustering(X: Array, centroids: Array) -> Iterator[Call]:
    idx = ex7.find_closest_centroids(X, centroids)
    yield Call("findClosestCentroids", ex7.find_closest_centroids, (X, centroids), "idx")
    yield Call("computeCentroids", ex7.compute_centroids, (X, idx, len(centroids)), "centroids")
    yield Call("runkMeans", ex7.run_k_means, (X, centroids, 10), "centroids idx")


def _components(X: Array) -> Iterator[Call]:
    m, n = X.shape

    def settled(matrix: Array) -> Array:
        """Signs are arbitrary, and so is every direction after the first m. S is in these too."""
        return pointing_left(np.reshape(matrix, (n, n))[:, :m])

    yield Call("pca", ex7.pca, (X,), "U S", judge=settled)
    U, _ = ex7.pca(X)
    K = (n + 1) // 2
    yield Call("projectData", ex7.project_data, (X, U, K), "Z")
    yield Call("recoverData", ex7.recover_data, (X[:, :K], U, K), "X_rec")


def _sorted(rows: Array) -> Array:
    return np.sort(rows, axis=None)
