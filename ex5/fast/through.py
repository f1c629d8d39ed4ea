"""Train a linear model through a learner's own cost function."""

from collections.abc import Callable

import numpy as np

from common.arrays import Array
from common.optimize import minimize_cost


def training_through(
    linear_reg_cost_function: Callable[..., tuple[float, Array]],
) -> Callable[[Array, Array, float], Array]:
    """A `train_linear_reg` that minimises this cost, as the course's does."""

    def train_linear_reg(X: Array, y: Array, lam: float) -> Array:
        # In this basis the contours of a right cost are round, so the search ends at once.
        n = X.shape[1]
        R = np.linalg.qr(np.vstack([X, lam**0.5 * np.eye(n)[1:]]), mode="r")
        basis = np.linalg.pinv(R, rtol=1e-13)

        def cost(theta: Array) -> tuple[float, Array]:
            return linear_reg_cost_function(X, y, theta, lam)

        return minimize_cost(cost, np.zeros(n), basis=basis).theta

    return train_linear_reg
