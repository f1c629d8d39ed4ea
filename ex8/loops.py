"""Exercise 8's cost as the formula's own sums, one number at a time. Numba compiles the loops."""

import numpy as np
from numba import njit

from common.arrays import Array

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "ex8/fast/kernel.py"


@njit
def cofi_cost_func(
    params: Array,
    Y: Array,
    R: Array,
    num_users: int,
    num_movies: int,
    num_features: int,
    lam: float,
) -> tuple[float, Array]:
    # Unrolled by columns, each matrix reads as its transpose.
    cut = num_movies * num_features
    X = params[:cut].copy().reshape(num_features, num_movies).T
    Theta = params[cut:].copy().reshape(num_features, num_users).T

    J = lam / 2 * np.sum(params**2)
    X_grad = lam * X
    Theta_grad = lam * Theta
    for i in range(num_movies):
        for j in range(num_users):
            if R[i, j] == 1:
                error = -float(Y[i, j])
                for k in range(num_features):
                    error += Theta[j, k] * X[i, k]
                J += error**2 / 2
                for k in range(num_features):
                    X_grad[i, k] += error * Theta[j, k]
                    Theta_grad[j, k] += error * X[i, k]
    return J, np.concatenate((X_grad.T.ravel(), Theta_grad.T.ravel()))
