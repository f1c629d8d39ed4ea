"""The NumPy peer: quicker than solution.py, with no checks and no care for extreme inputs."""

from itertools import pairwise
from typing import Any

import numpy as np

from ex5.solution import LAMBDAS


def g(z: Any) -> Any:
    return 1 / (1 + np.exp(-z))


def linear(X: Any, y: Any, theta: Any) -> Any:
    error, rest = X.dot(theta) - y, theta[1:]
    grad = error.dot(X)
    grad[1:] += rest
    return (error.dot(error) + rest.dot(rest)) / (2 * len(y)), grad / len(y)


def logistic(X: Any, y: Any, theta: Any) -> Any:
    z, rest = X.dot(theta), theta[1:]
    t = 1 + np.exp(-z)
    grad = (1 / t - y).dot(X)
    grad[1:] += rest
    return (np.log(t).sum() + z.dot(1 - y) + rest.dot(rest) / 2) / len(y), grad / len(y)


def ten_costs(w: Any, X: Any, Y: Any) -> Any:
    W = w.reshape(-1, 10)
    z = X @ W[1:] + W[0]
    t = 1 + np.exp(-z)
    error = 1 / t - Y
    J = np.log(t).sum() + np.vdot(z, 1 - Y) + 0.05 * np.vdot(W[1:], W[1:])
    return J / len(Y), np.vstack([error.sum(0), (error.T @ X).T + 0.1 * W[1:]]).ravel() / len(Y)


def network(X: Any, y: Any, w: Any, sizes: Any) -> Any:
    a, weights, J, grads = [X], [], 0.0, []
    for n, units in pairwise(sizes):
        W, w = w[: (n + 1) * units].reshape(n + 1, units), w[(n + 1) * units :]
        z = a[-1] @ W[1:] + W[0]
        a.append(g(z))
        weights.append(W[1:])
    Y = y[:, None] == np.arange(1, sizes[-1] + 1)
    J, delta = np.vdot(z, ~Y) - np.log(a[-1]).sum(), a.pop() - Y
    for W in reversed(weights):
        inputs = a.pop()
        grads += [((delta.T @ inputs).T + W).ravel(), delta.sum(0)]
        J += np.vdot(W, W) / 2
        if a:
            delta = delta @ W.T * inputs * (1 - inputs)
    return J / len(y), np.concatenate(grads[::-1]) / len(y)


def descent(X: Any, y: Any, theta: Any) -> Any:
    history, error, step = np.empty(1500), X.dot(theta) - y, 0.01 / len(y) * X
    for i in range(1500):
        theta = theta - error.dot(step)
        error = X.dot(theta) - y
        history[i] = error.dot(error)
    return theta, history / (2 * len(y))


def predict(X: Any, theta: Any) -> Any:
    return (X @ theta >= 0).astype(int)


def normalize(X: Any) -> Any:
    mu, sigma = X.mean(0), X.std(0, ddof=1)
    return (X - mu) / sigma, mu, sigma


def classify(X: Any, Theta1: Any, Theta2: Any) -> Any:
    return (g(X @ Theta1[:, 1:].T + Theta1[:, 0]) @ Theta2[:, 1:].T + Theta2[:, 0]).argmax(1) + 1


def powers(x: Any) -> Any:
    return np.vander(x, 9, increasing=True)[:, 1:]


def mapping(x1: Any, x2: Any) -> Any:
    i, j = _PAIRS
    return np.vander(x1, 7, increasing=True)[:, i - j] * np.vander(x2, 7, increasing=True)[:, j]


_PAIRS = np.tril_indices(7)


def learning(X: Any, y: Any, Xval: Any, yval: Any) -> Any:
    """From running sums of XᵀX, all sizes at once."""
    products, targets = np.cumsum(X[:, :, None] * X[:, None], 0), np.cumsum(X * y[:, None], 0)
    thetas = np.vecdot(np.linalg.pinv(products, rtol=1e-12, hermitian=True), targets[:, None])
    train = (np.cumsum(y * y) - np.vecdot(thetas, targets)) / np.arange(2, 2 * len(y) + 1, 2)
    return train, _errors(thetas, Xval, yval)


def validation(X: Any, y: Any, Xval: Any, yval: Any) -> Any:
    """XᵀX once, and all ten systems in one call. It fails if XᵀX is singular."""
    lambdas, L = np.array(LAMBDAS), np.diag(np.arange(X.shape[1]) > 0)
    thetas = np.linalg.solve(X.T @ X + lambdas[:, None, None] * L, y @ X)
    return lambdas, _errors(thetas, X, y), _errors(thetas, Xval, yval)


def _errors(thetas: Any, X: Any, y: Any) -> Any:
    error = thetas @ X.T - y
    return np.vecdot(error, error) / (2 * len(y))
