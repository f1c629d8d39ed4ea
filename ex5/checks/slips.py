"""What the known mistakes in the two curves make of the right answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading.case import Case
from ex5 import solution as s


def learning(slip: Callable[[Case, int, Any], tuple[Any, Any]]) -> Callable[[Case], Any]:
    """Both curves, when the errors for i examples and their θ come from `slip`."""

    def gives(c: Case) -> Any:
        errors = [
            slip(c, i, s.train_linear_reg(c.X[:i], c.y[:i], c.lam)) for i in range(1, c.m + 1)
        ]
        return tuple(None if column[0] is None else column for column in zip(*errors, strict=True))

    return gives


def penalised(X: Any, y: Any, theta: Any, lam: float) -> float:
    return s.linear_reg_cost_function(X, y, theta, lam)[0]


def validation(slip: Callable[[Case, float], tuple[Any, Any]]) -> Callable[[Case], Any]:
    return lambda c: (None, *np.transpose([slip(c, lam) for lam in s.LAMBDAS]))


def both_errors(c: Case, trained_with: float, scored_with: float) -> tuple[float, float]:
    theta = s.train_linear_reg(c.X, c.y, trained_with)
    return penalised(c.X, c.y, theta, scored_with), penalised(c.Xval, c.yval, theta, scored_with)
