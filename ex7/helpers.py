"""Small functions that the lesson's steps share. A workbook gets a copy of each."""

import numpy as np

from common.arrays import Array, Labels


def as_clusters(idx: Array | Labels, K: int) -> Labels:
    """idx as integers, so that it can pick rows of an array."""
    numbers = np.rint(np.ravel(idx))
    if not np.all((numbers >= 1) & (numbers <= K)):
        raise ValueError(f"each entry of idx must be from 1 to {K}")
    return numbers.astype(int)


def distortion(X: Array, centroids: Array, idx: Labels) -> float:
    """J: the mean squared distance from an example to its cluster's centroid."""
    return np.sum((X - centroids[idx - 1]) ** 2) / len(X)


def pointing_left(U: Array) -> Array:
    """u and −u are equally right. This picks the one that starts with a minus, to compare it."""
    return np.where(U[0] > 0, -U, U)
