"""Exercise 3 in plain NumPy, line for line with the Octave in octave/."""

import numpy as np

from common.arrays import Array, Labels
from ex2.solution import cost_function_reg, sigmoid


def lr_cost_function(theta: Array, X: Array, y: Array, lam: float) -> tuple[float, Array]:
    # Exercise 2's answer has no loops already.
    return cost_function_reg(theta, X, y, lam)


def one_vs_all(X: Array, y: Array, num_labels: int, lam: float) -> Array:
    from scipy.optimize import minimize  # slow to load, so only here

    X = np.column_stack([np.ones(len(X)), X])
    all_theta = np.zeros((num_labels, X.shape[1]))
    for k in range(1, num_labels + 1):
        all_theta[k - 1] = minimize(
            lr_cost_function,
            np.zeros(X.shape[1]),
            args=(X, y == k, lam),
            jac=True,  # the cost function returns the gradient too
            method="L-BFGS-B",
            tol=1e-13,
        ).x
    return all_theta


def predict_one_vs_all(all_theta: Array, X: Array) -> Labels:
    scores = np.column_stack([np.ones(len(X)), X]) @ all_theta.T
    return scores.argmax(axis=1) + 1  # labels start at 1


def predict(Theta1: Array, Theta2: Array, X: Array) -> Labels:
    a1 = np.column_stack([np.ones(len(X)), X])
    a2 = np.column_stack([np.ones(len(X)), sigmoid(a1 @ Theta1.T)])
    h = sigmoid(a2 @ Theta2.T)
    return h.argmax(axis=1) + 1  # labels start at 1


def feed_forward(thetas: list[Array], X: Array) -> Array:
    # The same step, for any number of layers.
    a = X
    for Theta in thetas:
        a = sigmoid(np.column_stack([np.ones(len(a)), a]) @ Theta.T)
    return a
