"""Run k-means through a learner's own two steps."""

from collections.abc import Callable

import numpy as np

from common.arrays import Array, Labels
from ex7.helpers import as_clusters


def running_through(
    find_closest_centroids: Callable[..., Labels], compute_centroids: Callable[..., Array]
) -> Callable[[Array, Array, int], tuple[Array, Labels]]:
    """A `run_k_means` that calls these. What they give for an empty cluster is never used."""

    def run_k_means(X: Array, initial_centroids: Array, max_iters: int) -> tuple[Array, Labels]:
        centroids = np.array(initial_centroids, dtype=float)
        K = len(centroids)
        idx = np.zeros(len(X), np.intp)
        for _ in range(max_iters):
            before = idx
            idx = as_clusters(find_closest_centroids(X, centroids), K)
            if np.array_equal(idx, before):  # nothing will change now, and their loops may be slow
                break
            used = np.unique(idx) - 1
            centroids[used] = np.reshape(compute_centroids(X, idx, K), centroids.shape)[used]
        return centroids, idx

    return run_k_means
