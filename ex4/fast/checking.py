"""Check a gradient against the slopes that the cost itself shows."""

from collections.abc import Callable

from numpy.typing import ArrayLike

from common.arrays import Array, as_vector
from ex4 import solution
from ex4.fast.network import nn_cost_function
from ex4.solution import NetworkCost


def check_nn_gradients(lam: float = 0.0, *, cost: NetworkCost = nn_cost_function) -> float:
    """‖numeric − analytic‖ / ‖numeric + analytic‖ on a 3-5-3 network. Right is below 1e-9.

    `cost` may be your own version of `nn_cost_function`.

    >>> check_nn_gradients(lam=3) < 1e-9
    True
    """
    return solution.check_nn_gradients(lam, cost)


def compute_numerical_gradient(J: Callable[[Array], float], theta: ArrayLike) -> Array:
    """(J(θ + ε) − J(θ − ε)) / 2ε along each axis in turn, with ε = 1e-4.

    J takes a vector and returns a number. The result has as many entries as θ.

    >>> compute_numerical_gradient(lambda theta: theta @ theta, [1, 3]).round(6)
    array([2., 6.])
    """
    return solution.compute_numerical_gradient(J, as_vector("theta", theta))
