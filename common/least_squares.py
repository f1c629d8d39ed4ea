"""Least squares, solved without the digits that forming XᵀX can lose."""

from collections.abc import Iterable

import numpy as np
import scipy.linalg
from numpy.typing import ArrayLike
from scipy.linalg.lapack import dgeqrf, dpotrf, dtrcon

from common.arrays import Array, explain_non_finite

EPSILON = np.finfo(float).eps
# What is smaller than this beside the rest of X may be only the rounding in `compress`.
HIGHEST_CUT_OFF = 1e-12


def find_offset(X: Array) -> Array:
    """For each column that stays far from 0, such as a year, a typical value. For others, 0.

    Such a column is nearly a multiple of the ones, and rounding would drown the rest of it.
    """
    sample = X[:: 1 + len(X) // 50]
    with np.errstate(all="ignore"):
        steady = np.abs(sample - X[0]).max(axis=0) < np.abs(X[0]) / 2
        offset = np.where(steady & steady[0], X[0] / X[0, 0], 0)
    offset[0] = 0
    return offset


def remove_offset(X: Array, offset: Array) -> Array:
    """X with each column's offset taken away. That changes only θ₀, which grows by offset·θ."""
    if not offset.any():
        return X
    X = X.copy()
    for j in np.flatnonzero(offset):
        X[..., j] -= offset[j] * X[..., 0]
    return X


def solve(R: Array, m: ArrayLike, lam: ArrayLike, offset: Array | None = None) -> Array:
    """The best θ for m examples, given as R = [X y] or in compressed form. Stacks work too.

    If an `offset` was removed from X, θ is for what is left.
    """
    n = R.shape[-1] - 1
    offset = np.zeros(n) if offset is None else offset
    R = _with_penalty(R, np.asarray(lam))
    X, y = R[..., :-1], R[..., -1]
    pinv = scipy.linalg.pinv if X.ndim == 2 else np.linalg.pinv  # NumPy's takes a stack at once
    # Octave's cut-off grows with m for ever, so more examples would give a worse fit.
    cut_off = np.minimum(np.maximum(m, n) * EPSILON, HIGHEST_CUT_OFF)

    # pinv drops what is tiny beside the largest column, so make all columns the same size first.
    size = np.abs(X).max(axis=-2, keepdims=True)
    if offset.any():
        # A column was rounded while it had its offset. Keep that rounding below the cut-off.
        rounding = 4 * EPSILON * np.abs(offset) * size[..., :1]
        size += rounding / cut_off[..., None, None]
    size[size == 0] = 1
    inverse = pinv(X / size, rtol=cut_off) / size.mT
    theta = _times(inverse, y)

    rank = np.einsum("...ij,...ji", inverse, X)
    singular = np.asarray(rank < n - 0.5)
    if singular.any():
        # Scaling changed which θ is shortest. Start from the answer for X as it was given.
        shortest = _times(pinv(remove_offset(X, -offset), rtol=cut_off), y)
        shortest[..., 0] += shortest @ offset
        theta = np.where(singular[..., None], shortest, theta)
    return theta + _times(inverse, y - _times(X, theta))  # mends whatever the fit lacks


def _times(A: np.ndarray, v: np.ndarray) -> np.ndarray:
    """Av, or that for each matrix and vector of a stack. Colab's NumPy has no np.matvec."""
    return (A @ v[..., None])[..., 0]


def _with_penalty(R: Array, lam: Array) -> Array:
    """The penalty is the squared error of invented examples that ask for √λ·θⱼ = 0."""
    if not lam.any():
        return R
    *stack, rows, columns = R.shape
    n = columns - 1
    taller = np.empty((*stack, rows + n - 1, columns))
    taller[..., :rows, :] = R
    taller[..., rows:, :] = np.sqrt(lam)[..., None, None] * np.eye(n - 1, columns, 1)
    return taller


def compressed_cost(R: Array, m: ArrayLike, theta: Array) -> Array:
    """J without the penalty, for the m examples that R stands for."""
    error = _times(R[..., :-1], theta) - R[..., -1]
    return np.vecdot(error, error) / m / 2


def compress(
    X: Array, y: Array, earlier: Array | None = None, worst_condition: float = 500
) -> Array:
    """A square R whose rows, read as examples [x y], have the same ‖Xθ − y‖ as the data at any θ.

    `earlier` is the R of other examples, to be included.
    """
    m, n = X.shape
    R = np.zeros((n + 1, n + 1)) if earlier is None else earlier
    if m > 500:
        # Multiplying out is several times quicker, and is safe when the columns are unalike.
        with np.errstate(all="ignore"):
            Xy = y @ X
            products = np.block([[X.T @ X, Xy[:, None]], [Xy, y @ y]]) + R.T @ R
        if (factor := cholesky_factor(products, worst_condition)) is not None:
            return factor
    R = _qr_by_halves(R, X, y)
    if not np.isfinite(R).all():
        explain_non_finite(X=X, y=y)
    return R


def _qr_by_halves(R: Array, X: Array, y: Array) -> Array:
    """Fold the examples into R. Merging halves keeps the rounding from piling up as m grows."""
    m, n = X.shape
    rows = max(1000, 8 * n)
    if m > 8 * rows:
        first = _qr_by_halves(R, X[: m // 2], y[: m // 2])
        second = _qr_by_halves(np.zeros_like(R), X[m // 2 :], y[m // 2 :])
        return qr_factor(first, [second])
    blocks = (np.column_stack([X[i : i + rows], y[i : i + rows]]) for i in range(0, m, rows))
    return qr_factor(R, blocks)


def cholesky_factor(products: Array, worst_condition: float) -> Array | None:
    """The triangular R with RᵀR = products, or None if too many digits would be lost."""
    size = np.sqrt(products.diagonal())
    if not 1e-100 < size.min() <= size.max() < 1e100:
        return None
    R, failed = dpotrf(products.T, clean=True)
    return None if failed or dtrcon(R / size)[0] * worst_condition < 1 else R


def qr_factor(R: Array, blocks: Iterable[Array]) -> Array:
    """Fold blocks of rows into the triangular R, by rotations, which keep every length."""
    upper = np.arange(len(R))[:, None] <= np.arange(len(R))
    for block in blocks:
        R = dgeqrf(np.concatenate([R, block]), lwork=64 * len(R))[0][: len(R)] * upper
    return R
