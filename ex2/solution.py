"""Exercise 2 in plain NumPy, line for line with the Octave in octave/."""

import numpy as np

from common.arrays import Array, Labels


def sigmoid(z: Array) -> Array:
    return 1 / (1 + np.exp(-z))


def cost_function(theta: Array, X: Array, y: Array) -> tuple[float, Array]:
    m = len(y)
    z = X @ theta
    h = sigmoid(z)
    # log(h) and log(1 - h), from z: h itself
    # rounds to exactly 1 when z is large.
    log_h = np.minimum(z, 0) - np.log1p(np.exp(-np.abs(z)))
    log_not_h = log_h - z
    J = -np.sum(y * log_h + (1 - y) * log_not_h) / m
    grad = X.T @ (h - y) / m
    return J, grad


def predict(theta: Array, X: Array) -> Labels:
    return (sigmoid(X @ theta) >= 0.5).astype(int)


def cost_function_reg(theta: Array, X: Array, y: Array, lam: float) -> tuple[float, Array]:
    m = len(y)
    J, grad = cost_function(theta, X, y)
    J += lam / (2 * m) * np.sum(theta[1:] ** 2)
    grad[1:] += lam / m * theta[1:]
    return J, grad


def train_logistic(X: Array, y: Array, lam: float) -> tuple[Array, float]:
    from scipy.optimize import minimize  # slow to load, so only here

    result = minimize(
        cost_function_reg,
        np.zeros(X.shape[1]),  # the θ to start from
        args=(X, y, lam),  # the cost's other arguments
        jac=True,  # the cost returns the gradient too
        method="BFGS",
        tol=1e-10,
    )
    return result.x, result.fun


def map_feature(x1: Array, x2: Array, degree: int = 6) -> Array:
    powers = [(i - j, j) for i in range(degree + 1) for j in range(i + 1)]
    return np.column_stack([x1**a * x2**b for a, b in powers])
