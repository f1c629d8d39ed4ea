"""Exercise 7 against its peers: ten steps of k-means from the same start, and PCA."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from scipy.cluster.vq import kmeans2
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

import ex7
from common.arrays import Array
from common.data import load

Row = tuple[str, Callable[[], Any], dict[str, Callable[[], Any]], Callable[[Any, Any], bool]]
STEPS = 10
# m, n and K. Noise has no clusters, so few examples settle early: it is our hardest case.
NOISE = (300_000, 3, 16), (50_000, 3, 256), (50_000, 20, 10), (5000, 1000, 10), (10_000, 200, 200)
GROUPS = (40_000, 8, 30), (20_000, 64, 100)
TALL = (50, 2), (5000, 400), (5000, 1024), (200_000, 20)
WIDE = (500, 1024), (200, 2000), (100, 5000)


def rows() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    (points,) = load("ex7data2").arrays.values()
    yield k_means("the points", points, np.array([[3.0, 3], [6, 2], [8, 5]]))

    (A,) = load("bird_small").arrays.values()
    pixels = A.reshape(-1, 3) / 255
    # Many pixels lie exactly between two others, and each peer rounds such ties its own way.
    start = ex7.k_means_init_centroids(pixels, 16, rng) + rng.normal(0, 1e-6, (16, 3))
    yield k_means("the picture", pixels, start)

    for m, n, K in NOISE:
        X = rng.normal(size=(m, n))
        yield k_means("noise", X, ex7.k_means_init_centroids(X, K, rng))
    for m, n, K in GROUPS:
        X = rng.normal(size=(K, n))[rng.integers(K, size=m)] + rng.normal(size=(m, n))
        yield k_means("groups", X, ex7.k_means_init_centroids(X, K, rng))

    for m, n in *TALL, *WIDE:
        X = rng.normal(size=(m, n)) * np.linspace(1, 3, n)
        X -= X.mean(axis=0)
        yield components(X, economy=False)
        if m < n:  # scikit-learn finds only m directions, and the course's U has all n
            yield components(X, economy=True)


def k_means(name: str, X: Array, start: Array) -> Row:
    def scikit_learn(algorithm: str) -> Array:
        model = KMeans(len(start), init=start, max_iter=STEPS, tol=0, algorithm=algorithm)
        return model.fit(X).cluster_centers_

    peers: dict[str, Callable[[], Any]] = {
        "scikit-learn, lloyd": partial(scikit_learn, "lloyd"),
        "scikit-learn, elkan": partial(scikit_learn, "elkan"),
        "SciPy": lambda: kmeans2(X, start, STEPS, minit="matrix", check_finite=False)[0],
        "NumPy": partial(in_numpy, X, start),
    }
    title = f"k-means, {name}, {len(X):,}×{X.shape[1]}, K = {len(start)}"
    return title, lambda: ex7.run_k_means(X, start, STEPS)[0], peers, same


def in_numpy(X: Array, centroids: Array) -> Array:
    K, n = centroids.shape
    for _ in range(STEPS):
        scores = X @ (-2 * centroids.T)
        scores += np.sum(centroids**2, axis=1)
        idx = scores.argmin(axis=1)
        if n < K:
            sums = np.column_stack([np.bincount(idx, feature, K) for feature in X.T])
        else:
            sums = np.eye(K)[idx].T @ X
        counts = np.bincount(idx, minlength=K)[:, None]
        centroids = np.where(counts > 0, sums / np.maximum(counts, 1), centroids)
    return centroids


def components(X: Array, economy: bool) -> Row:
    m, n = X.shape

    def scikit_learn(solver: str) -> Array:
        return PCA(svd_solver=solver).fit(X).explained_variance_ * (m - 1) / m

    solvers = ["full", "covariance_eigh"] if n <= 2000 else ["full"]
    peers: dict[str, Callable[[], Any]] = {
        f"scikit-learn, {solver}": partial(scikit_learn, solver) for solver in solvers
    }
    title = f"PCA, {m:,}×{n:,}{', economy' * economy}"
    return title, lambda: np.diag(ex7.pca(X, economy=economy)[1])[: min(m, n)], peers, same


def same(ours: Array, theirs: Array) -> bool:
    return bool(np.abs(ours - theirs).max() <= 1e-9 * np.abs(theirs).max())
