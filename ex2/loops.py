"""Exercise 2 as the formulas' own sums, one number at a time. Numba compiles the loops."""

import numpy as np
from numba import njit

from common.arrays import Array
from ex1.loops import weighted_sum

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "common/fast/logistic.py"


@njit
def cost_function(theta: Array, X: Array, y: Array) -> tuple[float, Array]:
    m = len(y)
    J = 0.0
    grad = np.zeros(len(theta))
    for i in range(m):
        z = weighted_sum(theta, X[i])
        h = 1 / (1 + np.exp(-z))
        J += log_loss(z, y[i]) / m
        for j in range(len(theta)):
            grad[j] += (h - y[i]) * X[i, j] / m
    return J, grad


@njit
def cost_function_reg(theta: Array, X: Array, y: Array, lam: float) -> tuple[float, Array]:
    m = len(y)
    J, grad = cost_function(theta, X, y)
    for j in range(1, len(theta)):  # from 1, to leave out the bias
        J += lam / (2 * m) * theta[j] ** 2
        grad[j] += lam / m * theta[j]
    return J, grad


@njit
def log_loss(z: float, y: float) -> float:
    # log(h) and log(1 - h), from z: h itself
    # rounds to exactly 1 when z is large.
    log_h = min(z, 0) - np.log1p(np.exp(-abs(z)))
    log_not_h = log_h - z
    return -(y * log_h + (1 - y) * log_not_h)
