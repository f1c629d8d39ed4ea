"""Feature scaling taken to its end: a basis in which the logistic cost has round contours.

Near θ, J is a bowl with the Hessian H = (Xᵀ·diag(h(1−h))·X + λL)/m. Any P with PᵀHP = I turns that
bowl into a round one, where an optimiser needs only a few steps.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import scipy.sparse
from scipy.linalg.lapack import dtrtri

from common.arrays import Array
from common.fast.chunks import map_chunks
from common.least_squares import cholesky_factor, qr_factor

WIDEST = 2500  # beyond this many features H is too costly, and only its diagonal is used


def scores(X: Array, theta: Array) -> Array:
    """Xθ. If θ has one entry more than X has columns, X's column of ones is implied."""
    implied = len(theta) - X.shape[1]
    return X @ theta[implied:] + implied * theta[0]


def largest_score(X: Array, theta: Array) -> float:
    return max(np.abs(scores(X[i : i + 4096], theta)).max() for i in range(0, len(X), 4096))


def round_basis(X: Array, theta: Array, lam: float) -> Any:
    """P, with a column for each direction in which J curves at all."""
    m, n = len(X), len(theta)
    penalty = np.r_[0, np.full(n - 1, lam)]
    if n > WIDEST:
        diagonal = penalty + sum(np.einsum("ij,ij->j", A, A) for A in _weighted_rows(X, theta))
        lengths = np.sqrt(m / np.where(diagonal > 0, diagonal, np.inf))
        return scipy.sparse.diags_array(lengths, format="csc")[:, diagonal > 0]

    def products(rows: slice) -> Array:
        total = np.zeros((n, n))
        with np.errstate(over="ignore", invalid="ignore"):
            for A in _weighted_rows(X[rows], theta):
                total += A.T @ A
        return total

    H = sum(map_chunks(products, m, n // 4), np.diag(penalty))
    if (R := cholesky_factor(H, worst_condition=1e6)) is not None:
        return dtrtri(R, overwrite_c=True)[0] * m**0.5

    # Some columns are nearly alike. Work from the rows themselves, which keeps twice the digits.
    R = qr_factor(np.diag(np.sqrt(penalty)), _weighted_rows(X, theta))
    size = np.abs(R).max(axis=0)
    size[size == 0] = np.inf
    _, lengths, directions = np.linalg.svd(R / size)
    kept = lengths > 1e-11 * lengths[0]
    return directions[kept].T / lengths[kept] / size[:, None] * m**0.5


def _weighted_rows(X: Array, theta: Array) -> Iterator[Array]:
    """The rows of X times √(h(1−h)), a block at a time."""
    implied = len(theta) - X.shape[1]
    rows = max(500, 2**15 // len(theta))
    for start in range(0, len(X), rows):
        block = X[start : start + rows]
        half = np.exp(-np.abs(scores(block, theta)) / 2)
        weight = (half / (1 + half * half))[:, None]
        A = np.empty((len(block), len(theta)))
        A[:, :implied] = weight
        np.multiply(block, weight, out=A[:, implied:])
        yield A
