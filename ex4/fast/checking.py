"""Check a gradient against the slopes that the cost itself shows."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_vector
from common.network import unroll
from ex4.fast.network import nn_cost_function

NetworkCost = Callable[..., tuple[float, Array]]  # takes nn_cost_function's arguments


def check_nn_gradients(lam: float = 0.0, *, cost: NetworkCost = nn_cost_function) -> float:
    """‖numeric − analytic‖ / ‖numeric + analytic‖ on a 3-5-3 network. Right is below 1e-9.

    `cost` may be your own version of `nn_cost_function`.

    >>> check_nn_gradients(lam=3) < 1e-9
    True
    """
    numeric, analytic = both_gradients(lam, cost)
    return float(np.linalg.norm(numeric - analytic) / np.linalg.norm(numeric + analytic))


def both_gradients(lam: float, cost: NetworkCost = nn_cost_function) -> tuple[Array, Array]:
    nn_params, *problem = small_network()
    numeric = compute_numerical_gradient(lambda params: cost(params, *problem, lam)[0], nn_params)
    return numeric, cost(nn_params, *problem, lam)[1]


def compute_numerical_gradient(J: Callable[[Array], float], theta: ArrayLike) -> Array:
    """(J(θ + ε) − J(θ − ε)) / 2ε along each axis in turn, with ε = 1e-4.

    J takes a vector and returns a number. The result has as many entries as θ.

    >>> compute_numerical_gradient(lambda theta: theta @ theta, [1, 3]).round(6)
    array([2., 6.])
    """
    theta = as_vector("theta", theta)
    epsilon = 1e-4
    slopes = np.empty(len(theta))
    for j in range(len(theta)):
        nudge = np.zeros(len(theta))
        nudge[j] = epsilon
        slopes[j] = (J(theta + nudge) - J(theta - nudge)) / (2 * epsilon)
    return slopes


def small_network() -> tuple[Array, int, int, int, Array, Array]:
    """The course's test problem, as nn_cost_function's arguments up to λ."""
    nn_params = unroll([debug_initialize_weights(5, 3), debug_initialize_weights(3, 5)])
    return nn_params, 3, 5, 3, debug_initialize_weights(5, 2), 1 + np.arange(1, 6, dtype=float) % 3


def debug_initialize_weights(fan_out: int, fan_in: int) -> Array:
    """Weights that look random but are the same in any language: sin(1)/10, sin(2)/10, …"""
    count = fan_out * (fan_in + 1)
    return np.sin(np.arange(1, count + 1)).reshape(fan_out, fan_in + 1, order="F") / 10
