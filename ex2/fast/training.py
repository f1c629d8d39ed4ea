"""Train a logistic classifier."""

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_examples, as_non_negative, as_theta, check_finite, check_labels
from common.fast.blas import one_blas_thread
from common.logistic import descend_in_rounds
from common.optimize import Cost, Optimum


def train_logistic(X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> Array:
    """The θ that minimises `cost_function_reg`. X includes its column of ones.

    Separable classes have no best θ at λ = 0. They get a finite one, and a ConvergenceWarning.
    """
    return fit_logistic(X, y, lam).theta


def fit_logistic(
    X: ArrayLike,
    y: ArrayLike,
    lam: float = 0.0,
    *,
    initial_theta: ArrayLike | None = None,
    cost: Cost | None = None,
) -> Optimum:
    """Like `train_logistic`, but with all that fminunc returns: θ, J and whether it converged.

    `cost` is your own function of θ, returning J and the gradient, to train through.
    """
    X, y = as_examples(X, y)
    lam = as_non_negative("lam", lam)
    theta = np.zeros(X.shape[1]) if initial_theta is None else as_theta(initial_theta, X).copy()
    check_finite(X=X, initial_theta=theta)
    check_labels(y, 0, 1)
    with one_blas_thread():
        return descend_in_rounds(X, y, lam, theta, cost)
