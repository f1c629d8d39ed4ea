"""Minimise ex2's regularised cost from a θ that is already close, such as that of the last λ."""

import numpy as np
from scipy.sparse import issparse

import ex2
from common.arrays import Array
from common.curvature import round_basis

MOST_ROUNDS = 50


def newton(X: Array, y: Array, lam: float, theta: Array, tolerance: float) -> Array:
    """Newton's method, until J is within `tolerance` of its minimum. λ must be above 0.

    Measuring the curvature costs far more than a step. So it is measured on some of the rows, and
    then corrected by what each step reveals (BFGS). Slow progress has it measured on more rows.
    """
    m, n = X.shape
    rows = 1000 + 10 * n
    J, grad = ex2.cost_function_reg(theta, X, y, lam)
    for _ in range(MOST_ROUNDS):
        basis = round_basis(X[:rows], theta, lam * min(1, rows / m))
        inverse = basis @ basis.T  # of the Hessian
        inverse = inverse.toarray() if issparse(inverse) else inverse  # as it is for very wide X
        # Take as many steps as the next measurement would cost, at about n/12 for all the rows.
        for _ in range(3 + n * min(4 * rows, m) // (12 * m)):
            step = -inverse @ grad
            if -grad @ step / 2 < tolerance:  # how far J would fall, if it were a perfect bowl
                return theta + step
            for _ in range(50):
                new_J, new_grad = ex2.cost_function_reg(theta + step, X, y, lam)
                if new_J <= J + tolerance / 10:
                    break
                step /= 2
            _correct(inverse, step, new_grad - grad)
            theta, J, grad = theta + step, new_J, new_grad
        rows *= 4
    return theta


def _correct(inverse: Array, step: Array, change: Array) -> None:
    """Alter the inverse Hessian just enough to explain how the step changed the gradient."""
    if (bend := step @ change) > 0:
        expected = inverse @ change
        u = ((bend + change @ expected) / (2 * bend) * step - expected) / bend
        inverse += np.array([u, step]).T @ np.array([step, u])
