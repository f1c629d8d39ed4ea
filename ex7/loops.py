"""The two steps of k-means, one number at a time. Numba compiles the loops."""

import numpy as np
from numba import njit

from common.arrays import Array, Labels

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "ex7/fast/kernel.py"


@njit
def find_closest_centroids(X: Array, centroids: Array) -> Labels:
    m, n = X.shape
    idx = np.zeros(m, np.intp)
    for i in range(m):
        least = np.inf
        for k in range(len(centroids)):
            distance = 0.0
            for j in range(n):
                distance += (X[i, j] - centroids[k, j]) ** 2
            if distance < least:  # not <=, so that the first of equals wins
                least = distance
                idx[i] = k + 1
    return idx


@njit
def compute_centroids(X: Array, idx: Labels, K: int) -> Array:
    m, n = X.shape
    sums = np.zeros((K, n))
    counts = np.zeros(K)
    for i in range(m):
        k = idx[i] - 1
        counts[k] += 1
        for j in range(n):
            sums[k, j] += X[i, j]
    centroids = np.zeros((K, n))
    for k in range(K):
        for j in range(n):
            # A cluster with no members is left in the middle of the data.
            centroids[k, j] = sums[k, j] / counts[k] if counts[k] else sums[:, j].sum() / m
    return centroids
