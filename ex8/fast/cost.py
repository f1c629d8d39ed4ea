"""The recommender's cost and gradient, and their check."""

from math import isfinite
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_array, as_count, as_non_negative, as_vector, explain_non_finite
from common.fast.chunks import map_chunks
from ex8 import solution
from ex8.fast.rated import list_rated, penalised_cost
from ex8.fast.ratings import as_tables, checked_ratings
from ex8.solution import RatingsCost


def cofi_cost_func(
    params: ArrayLike,
    Y: ArrayLike,
    R: ArrayLike,
    num_users: int,
    num_movies: int,
    num_features: int,
    lam: float = 0.0,
) -> tuple[float, Array]:
    """(J, grad): half the squared errors of XΘᵀ on the rated entries, plus (λ/2)·Σ params².

    `params` is X (num_movies×num_features) and then Θ (num_users×num_features), each unrolled
    column by column, and so is `grad`. Y and R are num_movies×num_users. R is 1 where Y holds a
    rating; elsewhere Y is ignored, and may be NaN.

    >>> cofi_cost_func([2, 1, 3], [[5, 0]], [[1, 0]], 2, 1, 1, 0)
    (4.5, array([-3., -6.,  0.]))
    """
    Y, R = as_tables(Y, R)
    params = as_vector("params", params)
    num_users = as_size("num_users", num_users)
    num_movies = as_size("num_movies", num_movies)
    num_features = as_size("num_features", num_features)
    lam = as_non_negative("lam", lam)
    _check_sizes(params, Y, num_users, num_movies, num_features)

    X, Theta = reshape_params(params, num_movies, num_features)
    if R.strides[0] < R.strides[1]:  # stored by columns, as by loadmat: let the users be the rows
        J, Theta_grad, X_grad = _cost(Theta, X, Y.T, R.T, lam)
    else:
        J, X_grad, Theta_grad = _cost(X, Theta, Y, R, lam)
    if not isfinite(J):
        explain_non_finite(Y=checked_ratings(Y, R), params=params)
    return J, unroll(X_grad, Theta_grad)


def check_cost_function(lam: float = 0.0, *, cost: RatingsCost = cofi_cost_func) -> float:
    """‖numeric − analytic‖ / ‖numeric + analytic‖ on 4 films and 5 users. Right is below 1e-9.

    `cost` may be your own version of `cofi_cost_func`.

    >>> check_cost_function(lam=1.5) < 1e-9
    True
    """
    return solution.check_cost_function(as_non_negative("lam", lam), cost)


def as_size(name: str, value: Any) -> int:
    """loadmat gives a count as a 1×1 array of 8 or 16 bits, whose products would overflow."""
    if isinstance(value, np.ndarray) and value.size == 1:
        value = as_array(name, value).item()
    return as_count(name, value)


def reshape_params(params: Array, num_movies: int, num_features: int) -> list[Array]:
    """X and Θ."""
    pieces = np.split(params, [num_movies * num_features])
    return [piece.reshape(-1, num_features, order="F") for piece in pieces]


def unroll(X: Array, Theta: Array) -> Array:
    return np.concatenate([X.ravel(order="F"), Theta.ravel(order="F")])


def _cost(
    X: Array, Theta: Array, Y: np.ndarray, R: np.ndarray, lam: float
) -> tuple[float, Array, Array]:
    """J is NaN if R holds anything but 0 and 1."""

    def shares(X: Array, Theta: Array, X_grad: Array) -> list[tuple[float, Array]]:
        def one_chunk(rows: slice) -> tuple[float, Array]:
            rated = list_rated(Y, R, rows)
            J, Theta_grad = rated.cost(X, Theta, X_grad)
            return J if rated.is_sound else np.nan, Theta_grad

        return map_chunks(one_chunk, *R.shape)

    weights = np.concatenate([X, Theta], out=np.empty((len(X) + len(Theta), X.shape[1])))
    with np.errstate(all="ignore"):  # the caller explains a result that is not finite
        J, grad = penalised_cost(weights, len(X), lam, shares)
    return J, grad[: len(X)], grad[len(X) :]


def _check_sizes(
    params: Array, Y: np.ndarray, num_users: int, num_movies: int, num_features: int
) -> None:
    if Y.shape != (num_movies, num_users):
        swapped = " (num_users comes first)" if Y.shape == (num_users, num_movies) else ""
        raise ValueError(
            f"Y has shape {Y.shape}; expected num_movies×num_users, "
            f"which is {num_movies}×{num_users}{swapped}"
        )
    expected = (num_movies + num_users) * num_features
    if len(params) != expected:
        raise ValueError(
            f"params has {len(params)} entries; expected {expected}, "
            "which is (num_movies + num_users)·num_features"
        )
