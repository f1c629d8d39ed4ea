"""Fit a Gaussian to examples, and find its density at others."""

import warnings

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.arrays import Array, as_array, as_matrix, as_vector, check_finite, explain_non_finite
from common.errors import DataWarning
from ex8 import solution

ROUNDING = 100 * np.finfo(float).eps
LOG_RANGE = 708  # a float holds e to any power within this, and little more


def estimate_gaussian(X: ArrayLike) -> tuple[Array, Array]:
    """(mu, sigma2): the mean and the variance of each column of X. The variance divides by m.

    >>> estimate_gaussian([[1, 10], [3, 10], [8, 10]])[0]
    array([ 4., 10.])
    """
    X = as_matrix("X", X)
    with np.errstate(all="ignore"):
        # Measured from the first example, a column that never changes has a variance of exactly 0.
        shift, sigma2 = solution.estimate_gaussian(X - X[0])
    if not np.isfinite(sigma2).all():
        explain_non_finite(X=X)
    return X[0] + shift, sigma2


def estimate_covariance(X: ArrayLike) -> tuple[Array, Array]:
    """(mu, Sigma2): the means, and the n×n covariance matrix, which divides by m.

    >>> estimate_covariance([[1, 5], [3, 1]])[1]
    array([[ 1., -2.],
           [-2.,  4.]])
    """
    mu, _ = estimate_gaussian(X)
    gaps = as_matrix("X", X) - mu
    return mu, gaps.T @ gaps / len(gaps)


def multivariate_gaussian(X: ArrayLike, mu: ArrayLike, Sigma2: ArrayLike) -> Array:
    """The density p of each row of X. Sigma2 is n variances, or an n×n covariance matrix.

    With hundreds of features p is beyond the range of a float; use `log_multivariate_gaussian`.

    >>> multivariate_gaussian([[0], [1]], [0], [1]).round(4)
    array([0.3989, 0.242 ])
    """
    log_p = log_multivariate_gaussian(X, mu, Sigma2)
    is_lost = np.isfinite(log_p) & (np.abs(log_p) > LOG_RANGE)
    if is_lost.mean() > 0.5 or log_p.max() > LOG_RANGE:
        warnings.warn(
            f"{is_lost.sum()} of {len(log_p)} densities are too small or too large for a float; "
            "use log_multivariate_gaussian and select_log_threshold",
            DataWarning,
            stacklevel=2,
        )
    with np.errstate(over="ignore", under="ignore"):
        return np.exp(log_p)


def log_multivariate_gaussian(X: ArrayLike, mu: ArrayLike, Sigma2: ArrayLike) -> Array:
    """The natural logarithm of `multivariate_gaussian`, for any number of features.

    Sigma2 is singular if a feature is constant, or follows from the others. The density is then
    taken within the space that the examples fill, and is 0 outside it, so its logarithm is −∞.

    >>> log_multivariate_gaussian([[0] * 1000], [0] * 1000, [1] * 1000).round(2)
    array([-918.94])
    """
    mu = as_vector("mu", mu)
    X = as_matrix("X", X, len(mu))
    if X.shape[1] != len(mu):
        raise ValueError(
            f"X has {X.shape[1]} columns but mu has {len(mu)} entries; expected one for each column"
        )
    Sigma2 = _as_spread(Sigma2, len(mu))
    check_finite(X=X, mu=mu, Sigma2=Sigma2)
    variances = Sigma2 if Sigma2.ndim == 1 else np.diag(Sigma2)
    if variances.min() < 0:
        raise ValueError(f"Sigma2 holds the variance {variances.min():g}; none can be negative")

    varies = variances > 0
    fixed = mu[~varies]
    is_outside = np.any(np.abs(X[:, ~varies] - fixed) > ROUNDING * np.abs(fixed), axis=1)
    sigma = np.sqrt(variances[varies])
    with np.errstate(over="ignore", invalid="ignore"):
        # In units of each feature's σ, so that its scale cannot make Sigma2 look singular
        Z = (X[:, varies] - mu[varies]) / sigma
        log_det = 2 * np.sum(np.log(sigma))
        if Sigma2.ndim == 2 and varies.any():
            correlations = Sigma2[np.ix_(varies, varies)] / sigma / sigma[:, None]
            Z, log_det, strays = _uncorrelated(Z, correlations, sigma)
            is_outside |= strays
        log_p = -(np.einsum("ij,ij->i", Z, Z) + Z.shape[1] * np.log(2 * np.pi) + log_det) / 2
    return np.where(is_outside | np.isnan(log_p), -np.inf, log_p)  # NaN is from a vast distance


def _uncorrelated(
    Z: Array, correlations: Array, sigma: Array
) -> tuple[Array, float, NDArray[np.bool_]]:
    """Z along the Gaussian's own axes, log |Sigma2|, and the rows that lie off those axes."""
    if np.abs(correlations - correlations.T).max() > 1e-6:
        raise ValueError("Sigma2 is not symmetric; expected a covariance matrix")
    spreads, axes = np.linalg.eigh(correlations)
    noise = ROUNDING * len(spreads) * spreads[-1]
    if spreads[0] < -noise:
        raise ValueError("Sigma2 has a negative eigenvalue; expected a covariance matrix")
    is_real = spreads > noise
    along = Z @ axes
    strays = np.any(np.abs(along[:, ~is_real]) > 10 * np.sqrt(noise), axis=1)

    # Back in the features' own units, a unit cube on the axes has this volume.
    edges = sigma if is_real.all() else np.diag(np.linalg.qr(sigma[:, None] * axes[:, is_real]).R)
    log_det = np.sum(np.log(spreads[is_real])) + 2 * np.sum(np.log(np.abs(edges)))
    return along[:, is_real] / np.sqrt(spreads[is_real]), log_det, strays


def _as_spread(value: ArrayLike, n: int) -> Array:
    Sigma2 = as_array("Sigma2", value)
    if Sigma2.size == n and n in (*Sigma2.shape, 1):
        return Sigma2.ravel()
    if Sigma2.shape != (n, n):
        raise ValueError(f"Sigma2 has shape {Sigma2.shape}; expected {n} variances, or {n}×{n}")
    return Sigma2
