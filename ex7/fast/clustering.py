"""K-means: its two steps, its random start, and the loop."""

from functools import reduce
from math import isfinite

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import (
    Array,
    Labels,
    as_array,
    as_count,
    as_matrix,
    as_vector,
    check_finite,
    explain_non_finite,
)
from common.fast.chunks import map_chunks
from common.fast.compiler import compiled
from ex7.fast.kernel import add_up, assign, move_to_means
from ex7.fast.scores import working_space

Seed = np.random.Generator | int | None
MOST_NUMBERS = 10**8  # in all the centroids together


def find_closest_centroids(X: ArrayLike, centroids: ArrayLike) -> Labels:
    """For each example, the number of its closest centroid, from 1 to K.

    X is m×n and centroids is K×n. Of centroids that are equally close, the first is taken.

    >>> find_closest_centroids([[0, 0], [5, 4], [1, 1]], [[6, 6], [0, 1]])
    array([2, 1, 2])
    """
    clusters = _Clusters(X, centroids, "centroids")
    clusters.assign(with_sums=False)
    return clusters.idx


def compute_centroids(X: ArrayLike, idx: ArrayLike, K: int) -> Array:
    """The K×n means of the clusters. X is m×n, and idx gives each row's cluster, from 1 to K.

    A cluster with no members gets the mean of all the examples, and never NaN.

    >>> compute_centroids([[0, 0], [5, 4], [1, 1]], [2, 1, 2], K=2)
    array([[5. , 4. ],
           [0.5, 0.5]])
    """
    K = as_count("K", K)
    numbers = as_vector("idx", idx)
    X = np.ascontiguousarray(as_matrix("X", X, np.size(X) if len(numbers) == 1 else 1))
    m, n = X.shape
    if K * n > MOST_NUMBERS:
        raise ValueError(f"K is {K}; with {n} features, the limit is {MOST_NUMBERS // n:,}")
    labels = _as_labels(numbers, m, K)

    def one_chunk(rows: slice) -> Array:
        sums = np.zeros((K, n + 1))
        compiled(add_up)(X[rows], labels[rows], sums)
        return sums

    sums = reduce(np.add, map_chunks(one_chunk, m, n))
    sums[sums[:, n] == 0] = sums.sum(axis=0)
    if not np.isfinite(sums).all():
        explain_non_finite(X=X)
    return sums[:, :n] / sums[:, n:]


def k_means_init_centroids(X: ArrayLike, K: int, rng: Seed = None) -> Array:
    """K of the rows of X, at random, and none twice. `rng` is a seed or a NumPy generator.

    >>> k_means_init_centroids([[0, 0], [5, 4], [1, 1]], K=2).shape
    (2, 2)
    """
    X = as_matrix("X", X)
    K = as_count("K", K)
    if K > len(X):
        raise ValueError(f"K is {K} but X has {len(X)} rows; each centroid needs a row of its own")
    check_finite(X=X)
    return X[np.random.default_rng(rng).choice(len(X), K, replace=False)]


def run_k_means(
    X: ArrayLike, initial_centroids: ArrayLike, max_iters: int, plot_progress: bool = False
) -> tuple[Array, Labels]:
    """Assign and then average, max_iters times. Return the K×n centroids, and idx.

    As in the course, idx is from before the last move. A centroid with no members stays where it
    is. `plot_progress` draws the centroids' paths over the first two features, in a new pyplot
    figure, which a script shows with plt.show().

    >>> run_k_means([[0], [2], [10], [12]], [[0], [2]], max_iters=10)
    (array([[ 1.],
           [11.]]), array([1, 1, 2, 2]))
    """
    clusters = _Clusters(X, initial_centroids, "initial_centroids")
    max_iters = as_count("max_iters", max_iters)
    if plot_progress not in (False, True):
        raise ValueError(f"plot_progress is {plot_progress!r}; expected True or False")
    if plot_progress and clusters.X.shape[1] < 2:
        raise ValueError("plot_progress needs two features to draw, but X has one column")

    history = [clusters.centroids.copy()]
    for _ in range(max_iters):
        has_moved = clusters.move(clusters.assign(with_sums=True))
        if plot_progress:
            history.append(clusters.centroids.copy())
        if not has_moved:  # then every later step would be this one again
            break
    if plot_progress:
        from ex7.figures import progress_on_pyplot

        progress_on_pyplot(clusters.X, clusters.idx, history)
    return clusters.centroids, clusters.idx


class _Clusters:
    """What the kernels keep between one step and the next."""

    def __init__(self, X: ArrayLike, centroids: ArrayLike, name: str) -> None:
        centroids = as_array(name, centroids)
        X = as_matrix("X", X, centroids.shape[1] if centroids.ndim == 2 else 1)
        centroids = as_matrix(name, centroids, X.shape[1])
        if centroids.shape[1] != X.shape[1]:
            raise ValueError(
                f"{name} has {centroids.shape[1]} columns but X has {X.shape[1]}; "
                "expected a centroid in each row, with the same features as X"
            )
        if not np.isfinite(centroids).all():
            check_finite(**{name: centroids})
        self.name = name
        self.X = np.ascontiguousarray(X)
        self.centroids = centroids.copy()
        self.idx = np.ones(len(X), np.intp)
        self.lead = np.zeros(len(X))
        self.moves = np.zeros(len(centroids))

    def assign(self, with_sums: bool) -> Array:
        K, n = self.centroids.shape

        def one_chunk(rows: slice) -> Array:
            X = self.X[rows]
            sums = np.zeros((K if with_sums else 0, n + 1))
            state = self.centroids, self.moves, self.idx[rows], self.lead[rows]
            if not compiled(assign)(X, *state, sums, *working_space(len(X), n, K)):
                explain_non_finite(X=self.X, **{self.name: self.centroids})
            return sums

        return reduce(np.add, map_chunks(one_chunk, len(self.X), (n + 4) * (K + 4)))

    def move(self, sums: Array) -> bool:
        distance = compiled(move_to_means)(sums, self.centroids, self.moves)
        if not isfinite(distance):
            explain_non_finite(X=self.X)
        return distance > 0


def _as_labels(idx: Array, m: int, K: int) -> Labels:
    if len(idx) != m:
        raise ValueError(
            f"X has {m} rows but idx has {len(idx)} entries; expected one for each row"
        )
    good = (idx >= 1) & (idx <= K) & (idx == np.floor(idx))
    if not good.all():
        i = int(good.argmin())
        hint = " (the course counts clusters from 1)" if idx[i] == 0 else ""
        raise ValueError(f"idx[{i}] is {idx[i]:g}; expected whole numbers from 1 to {K}{hint}")
    return idx.astype(np.intp)
