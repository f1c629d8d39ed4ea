"""Exercise 5 in plain NumPy, line for line with the Octave in octave/."""

import numpy as np

from common.arrays import Array
from ex1.solution import compute_cost, normal_eqn

LAMBDAS = (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)


def linear_reg_cost_function(X: Array, y: Array, theta: Array, lam: float) -> tuple[float, Array]:
    m = len(y)
    error = X @ theta - y
    J = (np.sum(error**2) + lam * np.sum(theta[1:] ** 2)) / (2 * m)
    grad = X.T @ error / m
    grad[1:] += lam / m * theta[1:]
    return J, grad


def train_linear_reg(X: Array, y: Array, lam: float) -> Array:
    # The penalty is the squared error of invented examples
    # that ask for sqrt(lam) * theta[j] = 0.
    invented = np.sqrt(lam) * np.eye(X.shape[1])[1:]
    return normal_eqn(np.vstack([X, invented]), np.append(y, np.zeros(len(invented))))


def learning_curve(X: Array, y: Array, Xval: Array, yval: Array, lam: float) -> tuple[Array, Array]:
    m = len(y)
    error_train, error_val = np.zeros(m), np.zeros(m)
    for i in range(1, m + 1):
        theta = train_linear_reg(X[:i], y[:i], lam)
        error_train[i - 1] = compute_cost(X[:i], y[:i], theta)
        error_val[i - 1] = compute_cost(Xval, yval, theta)
    return error_train, error_val


def poly_features(X: Array, p: int) -> Array:
    return X.reshape(-1, 1) ** np.arange(1, p + 1)


def validation_curve(X: Array, y: Array, Xval: Array, yval: Array) -> tuple[Array, Array, Array]:
    lambda_vec = np.array(LAMBDAS)
    error_train, error_val = np.zeros(10), np.zeros(10)
    for i, lam in enumerate(lambda_vec):
        theta = train_linear_reg(X, y, lam)
        error_train[i] = compute_cost(X, y, theta)
        error_val[i] = compute_cost(Xval, yval, theta)
    return lambda_vec, error_train, error_val
