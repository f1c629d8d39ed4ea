"""What the known mistakes in the recommender's cost make of the right answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading.case import Case
from ex8 import solution as s


def shapes(c: Case) -> list[tuple[int, int]]:
    return [(c.num_movies, c.num_features), (c.num_users, c.num_features)]


def matrices(c: Case, flat: Any) -> list[Any]:
    """X and Θ, or their gradients."""
    pieces = np.split(flat, [c.num_movies * c.num_features])
    return [piece.reshape(-1, c.num_features, order="F") for piece in pieces]


def by_rows(c: Case, flat: Any) -> Any:
    return np.concatenate([matrix.ravel() for matrix in matrices(c, flat)])


def right(c: Case) -> Any:
    return s.cofi_cost_func(*c.arguments)


def penalised(shares: Callable[[Case], tuple[Any, Any]]) -> Callable[[Case], Any]:
    """The result when X's and Θ's penalties are multiplied by these shares."""

    def gives(c: Case) -> Any:
        J, grad = right(c.but(lam=0))
        pairs = zip(shares(c), matrices(c, c.params), strict=True)
        pull = c.lam * np.concatenate([(share * each).ravel(order="F") for share, each in pairs])
        return J + pull @ c.params / 2, grad + pull

    return gives


def errors_scaled(factor: Callable[[Case], float]) -> Callable[[Case], Any]:
    """The result when the squared errors, but not the penalty, are multiplied by this."""

    def gives(c: Case) -> Any:
        pairs = zip(right(c), right(c.but(lam=0)), strict=True)
        return tuple(whole + (factor(c) - 1) * plain for whole, plain in pairs)

    return gives


def penalties_multiplied(c: Case) -> Any:
    X, Theta = matrices(c, c.params)
    return right(c.but(lam=0))[0] + c.lam / 2 * np.sum(X**2) * np.sum(Theta**2), None


def squared_sums(c: Case) -> Any:
    """The cost when the sum comes before the square."""
    sums = [np.sum(each) ** 2 for each in matrices(c, c.params)]
    return right(c.but(lam=0))[0] + c.lam / 2 * sum(sums), None
