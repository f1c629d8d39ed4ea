"""Least squares, solved without the digits that forming XᵀX can lose."""

from collections.abc import Iterable

import numpy as np
import scipy.linalg
from numpy.typing import ArrayLike
from scipy.linalg.lapack import dgeqrf, dpotrf, dtrcon

from common.arrays import Array, explain_non_finite

EPSILON = np.finfo(float).eps


def solve(R: Array, m: ArrayLike, lam: ArrayLike) -> Array:
    """The best θ for m examples, given as R = [X y] or in compressed form. Stacks work too."""
    n, lam = R.shape[-1] - 1, np.asarray(lam)
    if lam.any():  # the penalty is the squared error of invented examples with √λ·θⱼ = 0
        penalty = np.sqrt(lam)[..., None, None] * np.eye(n - 1, n + 1, 1)
        taller = np.empty((*R.shape[:-2], R.shape[-2] + n - 1, n + 1))
        taller[..., : R.shape[-2], :], taller[..., R.shape[-2] :, :] = R, penalty
        R = taller
    X, y = R[..., :-1], R[..., -1]
    pinv = scipy.linalg.pinv if X.ndim == 2 else np.linalg.pinv  # NumPy's takes a stack at once
    cut_off = np.maximum(m, n) * EPSILON  # Octave's

    # pinv drops what is tiny beside the largest column, so make all columns the same size first.
    size = np.abs(X).max(axis=-2, keepdims=True)
    size[size == 0] = 1
    if X.ndim > 2 and (quick := _well_posed(X / size, y)) is not None:
        return quick / size[..., 0, :]
    inverse = pinv(X / size, rtol=cut_off) / size.mT
    theta = np.matvec(inverse, y)

    rank = np.einsum("...ij,...ji", inverse, X)
    singular = np.asarray(rank < n - 0.5)
    if singular.any():
        # Scaling changed which θ is shortest. Start from the unscaled answer, and mend its fit.
        shortest = np.matvec(pinv(X, rtol=cut_off), y)
        shortest = shortest + np.matvec(inverse, y - np.matvec(X, shortest))
        theta = np.where(singular[..., None], shortest, theta)
    return theta


def _well_posed(X: Array, y: Array) -> Array | None:
    """The textbook formula is much quicker than pinv for a stack of fits. None if it is unsafe."""
    try:
        inverse = np.linalg.inv(X.mT @ X)
    except np.linalg.LinAlgError:
        return None
    if not np.abs(inverse).max() * X.shape[-1] * X.shape[-2] < 1e8:
        return None
    inverse = inverse @ X.mT
    theta = np.matvec(inverse, y)
    return theta + np.matvec(inverse, y - np.matvec(X, theta))  # wins back the digits it lost


def compressed_cost(R: Array, m: ArrayLike, theta: Array) -> Array:
    """J without the penalty, for the m examples that R stands for."""
    error = np.matvec(R[..., :-1], theta) - R[..., -1]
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
    rows = max(1000, 8 * n)
    R = qr_factor(
        R, (np.column_stack([X[i : i + rows], y[i : i + rows]]) for i in range(0, m, rows))
    )
    if not np.isfinite(R).all():
        explain_non_finite(X=X, y=y)
    return R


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
