"""Redraw a picture in a few colours, which k-means chooses."""

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, Labels, as_array, as_count, check_finite
from ex7.fast.clustering import Seed, find_closest_centroids, run_k_means

MOST_COLOURS = 4096


def compress_picture(
    A: ArrayLike, K: int, max_iters: int = 10, rng: Seed = None
) -> tuple[Array, Labels]:
    """A palette of K colours, and each pixel's number in it. Draw palette[idx - 1].

    A is height×width×channels, or height×width if it is grey. The palette is in A's own units, and
    idx is height×width, from 1. A picture with fewer than K colours gets a shorter palette. `rng`
    is a seed or a NumPy generator, for the random start.

    >>> palette, idx = compress_picture([[0, 10], [200, 210]], K=2)
    >>> palette[idx - 1]
    array([[  5.,   5.],
           [205., 205.]])
    """
    A = as_array("A", A)
    if A.ndim not in (2, 3) or not A.size:
        raise ValueError(f"A has shape {A.shape}; expected height×width×channels, or height×width")
    check_finite(A=A)
    K = as_count("K", K)
    if K > MOST_COLOURS:
        raise ValueError(f"K is {K:,}; the limit is {MOST_COLOURS:,} colours")

    X = A.reshape(A.shape[0] * A.shape[1], -1)
    palette, _ = run_k_means(X, different_colours(X, K, rng), max_iters)
    idx = find_closest_centroids(X, palette)
    return palette.reshape(-1, *A.shape[2:]), idx.reshape(A.shape[:2])


def different_colours(X: Array, K: int, rng: Seed) -> Array:
    """K random rows of X that all differ, or as many as there are. Equal starts would waste one."""
    rng = np.random.default_rng(rng)
    colours = X[:0]
    while len(X):
        drawn = X[rng.integers(len(X), size=4 * K)]
        _, first = np.unique(drawn, axis=0, return_index=True)
        new = drawn[np.sort(first)]
        colours = np.vstack([colours, new])
        if len(colours) >= K:
            break
        is_taken = (X == new[find_closest_centroids(X, new) - 1]).all(axis=1)
        if not is_taken.any():  # the colours are too close for their squares to tell apart
            break
        X = X[~is_taken]
    return colours[:K]
