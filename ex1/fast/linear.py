"""The cost of a straight-line fit, and gradient descent on it."""

import warnings
from math import isfinite, sqrt

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_count, as_non_negative, as_problem, explain_non_finite
from common.errors import ConvergenceWarning
from common.fast.chunks import cost_in_chunks
from common.fast.compiler import compiled
from common.least_squares import compress
from ex1.fast.kernel import descend, squared_error_kernel

MOST_STEPS = 10**8


def squared_error(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike, lam: float = 0.0
) -> tuple[float, Array]:
    """J = ‖Xθ − y‖²/2m + (λ/2m)·Σθⱼ² (j ≥ 1), and its gradient.

    X is m×(n+1), with its column of ones, and y has m entries. θ and the gradient have n+1.

    >>> squared_error([[1, 1], [1, 2]], [2, 4], [0, 1])
    (1.25, array([-1.5, -2.5]))
    """
    X, y, theta = as_problem(X, y, theta)
    lam = as_non_negative("lam", lam)
    J, grad = cost_in_chunks(compiled(squared_error_kernel), X, y, theta, lam)
    if not isfinite(J):
        explain_non_finite(X=X, y=y, theta=theta)
    return J, grad


def compute_cost(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> float:
    """J = ‖Xθ − y‖²/2m, for any number of features.

    X is m×(n+1), with its column of ones. y has m entries, and θ has n+1.

    >>> compute_cost([[1, 1], [1, 2]], [2, 4], [0, 1])
    1.25
    """
    return squared_error(X, y, theta)[0]


def gradient_descent(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike, alpha: float, num_iters: int
) -> tuple[Array, Array]:
    """Repeat θ ← θ − (α/m)·Xᵀ(Xθ − y). Return θ, and J after each of the `num_iters` steps.

    X is m×(n+1), with its column of ones. y has m entries, and θ has n+1.

    A diverging descent raises a ConvergenceWarning. If J overflows, the descent stops there and the
    rest of the history is infinite.

    >>> theta, J_history = gradient_descent([[1, 1], [1, 2]], [3, 5], [0, 0], 0.3, 1000)
    >>> theta.round(3), J_history.shape
    (array([1., 2.]), (1000,))
    """
    X, y, theta = as_problem(X, y, theta)
    alpha = as_non_negative("alpha", alpha)
    num_iters = as_count("num_iters", num_iters, least=0)
    if num_iters > MOST_STEPS:
        raise ValueError(f"num_iters is {num_iters}; the limit is {MOST_STEPS}")
    first_J, grad = squared_error(X, y, theta)
    m, n = X.shape
    if m > 4 * n and num_iters > n + 50:
        # n + 1 well-chosen rows have the same J as all m, at every θ, and are quicker to read.
        R = compress(X, y) * sqrt((n + 1) / m)
        X, y = R[:, :-1], R[:, -1].copy()

    theta = theta.copy()
    J_history = np.full(num_iters, np.inf)
    batch = 1 + 10**8 // (X.size + 100)  # compiled code cannot hear Ctrl-C, so come back often
    for start in range(0, num_iters, batch):
        J = J_history[start : start + batch]
        done = compiled(descend)(X, y, theta, alpha, grad, J)
        if done < len(J):
            J[done] = np.inf
            break

    # With a small enough α, J falls at every step, apart from rounding.
    rounding = 1e-10 * (sqrt(first_J) + np.abs(y).max())
    if num_iters and sqrt(J_history[-1]) > sqrt(min(first_J, J_history.min())) + rounding:
        message = (
            f"gradient descent diverged with alpha={alpha:g}: J is rising. "
            "Use a smaller alpha, or scale the features."
        )
        warnings.warn(message, ConvergenceWarning, stacklevel=2)
    return theta, J_history
