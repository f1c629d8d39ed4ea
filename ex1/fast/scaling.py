"""Bring features to similar sizes, which makes the contours of J round."""

from math import isfinite, sqrt

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_matrix, explain_non_finite


def feature_normalize(X: ArrayLike) -> tuple[Array, Array, Array]:
    """Return (X − μ)/σ, μ and σ, where σ divides by m − 1 as Octave's `std` does.

    X is m×n, with no column of ones. μ and σ have n entries. A constant column becomes zeros, with
    σ = 1.

    >>> X_norm, mu, sigma = feature_normalize([[1, 10], [2, 30], [3, 50]])
    >>> X_norm[0], mu, sigma
    (array([-1., -1.]), array([ 2., 30.]), array([ 1., 20.]))
    """
    X = as_matrix("X", X)
    m = len(X)
    mu = np.einsum("ij->j", X) / m  # einsum is quicker than sum, and needs no array of squares
    if not isfinite(sum(mu.tolist())):
        explain_non_finite(X=X)
    X_norm = X - mu
    sigma = np.sqrt(np.einsum("ij,ij->j", X_norm, X_norm) / max(m - 1, 1))

    for j, (centre, spread) in enumerate(zip(mu.tolist(), sigma.tolist(), strict=True)):
        # Rounding in μ gives a constant column a tiny σ, and squares can overflow or vanish.
        if not 1e-150 + 1e-6 * abs(centre) < spread < 1e150:
            if X[:, j].min() == X[:, j].max():
                X_norm[:, j] = 0
                mu[j] = X[0, j]
                sigma[j] = 1
            else:
                sigma[j] = np.hypot.reduce(X_norm[:, j]) / sqrt(m - 1)
    X_norm /= sigma
    return X_norm, mu, sigma


def scale_by_range(X: ArrayLike) -> tuple[Array, Array, Array]:
    """Return (X − μ)/s, μ and s, where s is each column's maximum less its minimum, or else 1.

    X is m×n, with no column of ones. μ and s have n entries.

    >>> X_scaled, mu, s = scale_by_range([[1, 10], [2, 30], [3, 50]])
    >>> X_scaled[0], s
    (array([-0.5, -0.5]), array([ 2., 40.]))
    """
    X = as_matrix("X", X)
    mu = feature_normalize(X)[1]
    span = np.ptp(X, axis=0)
    span[span == 0] = 1
    return (X - mu) / span, mu, span
