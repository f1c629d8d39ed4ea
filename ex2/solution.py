"""Exercise 2 in plain NumPy, line for line with the Octave in octave/."""

import numpy as np

from common.arrays import Array, Labels


def sigmoid(z: Array) -> Array:
    return 1 / (1 + np.exp(-z))


def cost_function(theta: Array, X: Array, y: Array) -> tuple[float, Array]:
    m = len(y)
    z = X @ theta
    J = np.sum(log_loss(z, y)) / m
    grad = X.T @ (sigmoid(z) - y) / m
    return J, grad


def log_loss(z: Array, y: Array) -> Array:
    # -y log(h) - (1 - y) log(1 - h), rearranged so that
    # it stays finite when h rounds to 0 or 1.
    return np.maximum(z, 0) - y * z + np.log1p(np.exp(-np.abs(z)))


def predict(theta: Array, X: Array) -> Labels:
    return (sigmoid(X @ theta) >= 0.5).astype(int)


def cost_function_reg(theta: Array, X: Array, y: Array, lam: float) -> tuple[float, Array]:
    m = len(y)
    J, grad = cost_function(theta, X, y)
    J += lam / (2 * m) * np.sum(theta[1:] ** 2)
    grad[1:] += lam / m * theta[1:]
    return J, grad


def map_feature(x1: Array, x2: Array, degree: int = 6) -> Array:
    powers = [(i - j, j) for i in range(degree + 1) for j in range(i + 1)]
    return np.column_stack([x1**a * x2**b for a, b in powers])
