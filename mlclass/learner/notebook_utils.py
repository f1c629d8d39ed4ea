"""Stands in for the notebooks' utils.py, when a learner has the notebook without it."""

from collections.abc import Callable
from typing import Any

import numpy as np


def sigmoid(z: Any) -> Any:
    return 1 / (1 + np.exp(-np.asarray(z)))


def trainLinearReg(
    linearRegCostFunction: Callable[..., Any],
    X: Any,
    y: Any,
    lambda_: float = 0,
    maxiter: int = 200,
) -> Any:
    from scipy.optimize import minimize

    def cost(theta: Any) -> Any:
        return linearRegCostFunction(X, y, theta, lambda_)

    return minimize(cost, np.zeros(X.shape[1]), jac=True, tol=1e-9, options={"maxiter": maxiter}).x
