"""Train a logistic classifier."""

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_examples, as_non_negative, as_theta, check_finite, check_labels
from common.fast.blas import one_blas_thread
from common.logistic import descend_in_rounds
from common.optimize import Cost, Optimum


def train_logistic(X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> Array:
    """The θ that minimises `cost_function_reg`.

    X is m×(n+1), with its column of ones, and y has m zeros and ones. θ has n+1 entries.

    At λ = 0 there is no best θ if the classes are separable, even in part. You then get a finite
    one, and a ConvergenceWarning.

    >>> train_logistic([[1, 1], [1, 2], [1, 3], [1, 4]], [0, 1, 0, 1]).round(2)
    array([-2.27,  0.91])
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

    X is m×(n+1), with its column of ones, and y has m zeros and ones. θ has n+1 entries, and starts
    from zeros or from `initial_theta`. `cost` is your own function of θ, returning J and the
    gradient, to train through.

    >>> theta, J, converged = fit_logistic([[1, 1], [1, 2], [1, 3], [1, 4]], [0, 1, 0, 1])
    >>> round(J, 3), converged
    (0.587, True)
    """
    X, y = as_examples(X, y)
    lam = as_non_negative("lam", lam)
    theta = np.zeros(X.shape[1]) if initial_theta is None else as_theta(initial_theta, X).copy()
    check_finite(X=X, initial_theta=theta)
    check_labels(y, 0, 1)
    with one_blas_thread():
        return descend_in_rounds(X, y, lam, theta, cost)
