"""Exercise 5's cost as the formula's own sums, one number at a time. Numba compiles the loops."""

import numpy as np
from numba import njit

from common.arrays import Array
from ex1.loops import weighted_sum

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "ex1/fast/kernel.py"


@njit
def linear_reg_cost_function(X: Array, y: Array, theta: Array, lam: float) -> tuple[float, Array]:
    m = len(y)
    J = 0.0
    grad = np.zeros(len(theta))
    for i in range(m):
        error = weighted_sum(theta, X[i]) - y[i]
        J += error**2 / (2 * m)
        for j in range(len(theta)):
            grad[j] += error * X[i, j] / m
    for j in range(1, len(theta)):  # from 1, to leave out the bias
        J += lam / (2 * m) * theta[j] ** 2
        grad[j] += lam / m * theta[j]
    return J, grad
