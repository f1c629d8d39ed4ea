"""Minimise ex2's regularised cost from a θ that is already close, such as that of the last λ."""

import numpy as np

import ex2
from common.arrays import Array
from common.curvature import round_basis

MOST_STEPS = 200


def newton(X: Array, y: Array, lam: float, theta: Array, tolerance: float) -> Array:
    """Newton's method, until J is within `tolerance` of its minimum. λ must be above 0.

    Measuring the curvature costs far more than a step. So it is measured on some of the rows, and
    afresh, on more of them, only when the steps slow down.
    """
    m, n = X.shape
    rows = 2000 + 20 * n
    J, grad = ex2.cost_function_reg(theta, X, y, lam)
    basis = None
    last_gain = np.inf
    for _ in range(MOST_STEPS):
        if basis is None:
            basis = round_basis(X[:rows], theta, lam * min(1, rows / m))
            rows *= 2
        step = -basis @ (grad @ basis)
        gain = -grad @ step / 2  # how far J would fall, if it were a perfect bowl
        if gain < tolerance:
            return theta + step
        for _ in range(50):
            new_J, new_grad = ex2.cost_function_reg(theta + step, X, y, lam)
            if new_J <= J + tolerance / 10:
                break
            step /= 2
        theta, J, grad = theta + step, new_J, new_grad
        if gain > last_gain / 4:
            basis = None
        last_gain = gain if basis is not None else np.inf
    return theta
