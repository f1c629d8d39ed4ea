"""Exercise 1 as the formulas' own sums, one number at a time. Numba compiles the loops."""

import numpy as np
from numba import njit

from common.arrays import Array

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "ex1/fast/kernel.py"


@njit
def compute_cost(X: Array, y: Array, theta: Array) -> float:
    m = len(y)
    total = 0.0
    for i in range(m):
        total += (weighted_sum(theta, X[i]) - y[i]) ** 2
    return total / (2 * m)


@njit
def gradient_descent(
    X: Array, y: Array, theta: Array, alpha: float, num_iters: int
) -> tuple[Array, Array]:
    m = len(y)
    theta = theta.astype(np.float64)  # a copy, so the caller's stays as it is
    J_history = np.zeros(num_iters)
    for step in range(num_iters):
        grad = np.zeros(len(theta))
        for i in range(m):
            error = weighted_sum(theta, X[i]) - y[i]
            for j in range(len(theta)):
                grad[j] += error * X[i, j] / m
        # Only now, with every slope known, does theta move.
        for j in range(len(theta)):
            theta[j] -= alpha * grad[j]
        J_history[step] = compute_cost(X, y, theta)
    return theta, J_history


@njit
def compute_cost_multi(X: Array, y: Array, theta: Array) -> float:
    # The loops already suit any number of features.
    return compute_cost(X, y, theta)


@njit
def gradient_descent_multi(
    X: Array, y: Array, theta: Array, alpha: float, num_iters: int
) -> tuple[Array, Array]:
    # The loops already suit any number of features.
    return gradient_descent(X, y, theta, alpha, num_iters)


@njit
def weighted_sum(theta: Array, x: Array) -> float:
    total = 0.0
    for j in range(len(theta)):
        total += theta[j] * x[j]
    return total
