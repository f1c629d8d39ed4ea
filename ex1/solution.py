"""Exercise 1 in plain NumPy, line for line with the Octave in octave/."""

import numpy as np

from common.arrays import Array


def warm_up_exercise() -> Array:
    """The 5×5 identity matrix."""
    return np.eye(5)


def compute_cost(X: Array, y: Array, theta: Array) -> float:
    m = len(y)
    error = X @ theta - y
    return float(error @ error) / (2 * m)


def gradient_descent(
    X: Array, y: Array, theta: Array, alpha: float, num_iters: int
) -> tuple[Array, Array]:
    m = len(y)
    J_history = np.zeros(num_iters)
    for step in range(num_iters):
        # A new array: theta -= ... would change the caller's.
        theta = theta - alpha / m * (X.T @ (X @ theta - y))
        J_history[step] = compute_cost(X, y, theta)
    return theta, J_history


def feature_normalize(X: Array) -> tuple[Array, Array, Array]:
    mu = X.mean(axis=0)
    sigma = X.std(axis=0, ddof=1)  # Octave divides by m - 1
    sigma[np.ptp(X, axis=0) == 0] = 1  # a constant column
    return (X - mu) / sigma, mu, sigma


def compute_cost_multi(X: Array, y: Array, theta: Array) -> float:
    # The vectorised form already suits any number of features.
    return compute_cost(X, y, theta)


def gradient_descent_multi(
    X: Array, y: Array, theta: Array, alpha: float, num_iters: int
) -> tuple[Array, Array]:
    # The vectorised form already suits any number of features.
    return gradient_descent(X, y, theta, alpha, num_iters)


def normal_eqn(X: Array, y: Array) -> Array:
    # The same as inv(X.T @ X) @ X.T @ y, but keeps more digits.
    # rtol is Octave's cut-off; NumPy's own is too small.
    return np.linalg.pinv(X, rtol=max(X.shape) * np.spacing(1)) @ y
