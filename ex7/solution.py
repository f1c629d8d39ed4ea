"""Exercise 7 in plain NumPy, line for line with the Octave in octave/."""

import numpy as np

from common.arrays import Array, Labels


def find_closest_centroids(X: Array, centroids: Array) -> Labels:
    K = len(centroids)
    distances = np.zeros((len(X), K))
    for k in range(K):
        distances[:, k] = np.sum((X - centroids[k]) ** 2, axis=1)
    return np.argmin(distances, axis=1) + 1


def compute_centroids(X: Array, idx: Labels, K: int) -> Array:
    # A cluster with no members has no mean, and is left in the middle of the data.
    centroids = np.tile(np.mean(X, axis=0), (K, 1))
    for k in np.unique(idx):
        centroids[k - 1] = np.mean(X[idx == k], axis=0)
    return centroids


def run_k_means(X: Array, initial_centroids: Array, max_iters: int) -> tuple[Array, Labels]:
    centroids = np.array(initial_centroids, dtype=float)
    for _ in range(max_iters):
        idx = find_closest_centroids(X, centroids)
        means = compute_centroids(X, idx, len(centroids))
        used = np.unique(idx) - 1  # a centroid with no members stays where it is
        centroids[used] = means[used]
    return centroids, idx


def k_means_init_centroids(X: Array, K: int) -> Array:
    order = np.random.permutation(len(X))
    return X[order[:K]]


def pca(X: Array) -> tuple[Array, Array]:
    Sigma = X.T @ X / len(X)
    U, variances, _ = np.linalg.svd(Sigma)
    return U, np.diag(variances)


def project_data(X: Array, U: Array, K: int) -> Array:
    return X @ U[:, :K]


def recover_data(Z: Array, U: Array, K: int) -> Array:
    return Z @ U[:, :K].T
