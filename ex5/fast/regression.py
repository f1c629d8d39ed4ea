"""Regularised linear regression. It is ex1's model, now with λ."""

from numpy.typing import ArrayLike

from common.arrays import Array, as_count, as_matrix, as_vector
from common.powers import polynomial_terms
from ex1 import normal_eqn, squared_error

# (X, y, theta, lam) → J and its gradient, which is just what ex1 computes already.
linear_reg_cost_function = squared_error


def train_linear_reg(X: ArrayLike, y: ArrayLike, lam: float) -> Array:
    """The θ that minimises `linear_reg_cost_function`. X includes its column of ones.

    The course runs an optimiser for 200 iterations. This goes straight to the true minimum.
    """
    return normal_eqn(X, y, lam)


def poly_features(X: ArrayLike, p: int) -> Array:
    """The columns x, x², … xᵖ for a vector of examples. There is no column of ones."""
    return polynomial_terms(as_matrix("X", as_vector("X", X)[:, None]), as_count("p", p))
