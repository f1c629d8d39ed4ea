"""Regularised linear regression. It is ex1's model, now with λ."""

from numpy.typing import ArrayLike

from common.arrays import Array, as_count, as_matrix, as_vector
from common.powers import polynomial_terms
from ex1 import normal_eqn, squared_error

# (X, y, theta, lam) → J and its gradient, which is just what ex1 computes already.
linear_reg_cost_function = squared_error


def train_linear_reg(X: ArrayLike, y: ArrayLike, lam: float) -> Array:
    """The θ that minimises `linear_reg_cost_function`.

    X is m×(n+1), with its column of ones first. y has m entries, and θ has n+1. The course runs an
    optimiser for 200 iterations. This goes straight to the true minimum.

    >>> train_linear_reg([[1, 1], [1, 2], [1, 3]], [3, 5, 7], lam=2).round(3)
    array([3., 1.])
    """
    return normal_eqn(X, y, lam)


def poly_features(X: ArrayLike, p: int) -> Array:
    """The m×p matrix with columns x, x², … xᵖ, for a vector of m examples. It has no ones.

    >>> poly_features([2, 3], 3)
    array([[ 2.,  4.,  8.],
           [ 3.,  9., 27.]])
    """
    return polynomial_terms(as_matrix("X", as_vector("X", X)[:, None]), as_count("p", p))
