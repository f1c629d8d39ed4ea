"""The stand-in for Octave's fminunc and the course's fmincg."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

from common.arrays import Array
from common.fast.blas import one_blas_thread

Cost = Callable[[Array], tuple[float, Array]]  # θ → (J, gradient)


class Optimum(NamedTuple):
    theta: Array
    cost: float
    converged: bool


def minimize_cost(
    cost: Cost,
    initial_theta: Array,
    max_iter: int = 1000,
    *,
    basis: Any = None,
    slope: float = 1e-8,
    memory: int = 20,
) -> Optimum:
    """Minimise `cost` by L-BFGS, until no entry of the gradient is above `slope`.

    With a matrix `basis`, the search is over u in θ = initial_theta + basis·u. A basis that makes
    the cost's contours round does for any optimiser what feature scaling does for descent.
    """
    with one_blas_thread():
        if basis is None:
            return _lbfgs(cost, initial_theta, max_iter, slope, memory)
        return minimize_in_basis(cost, initial_theta, basis, max_iter, slope, memory)


def minimize_in_basis(
    cost: Cost,
    initial_theta: Array,
    basis: Any,
    max_iter: int,
    slope: float = 1e-8,
    memory: int = 20,
) -> Optimum:
    """`minimize_cost` for a caller that looks after BLAS's threads itself.

    A helper thread must leave them alone, because it runs on for a while after Ctrl-C.
    """

    transposed = basis.T  # which takes a while, if it is sparse

    def cost_of_u(u: Array) -> tuple[float, Array]:
        J, grad = cost(initial_theta + basis @ u)
        return J, transposed @ grad

    best = _lbfgs(cost_of_u, np.zeros(basis.shape[1]), max_iter, slope, memory)
    return best._replace(theta=initial_theta + basis @ best.theta)


def _lbfgs(cost: Cost, start: Array, max_iter: int, slope: float, memory: int) -> Optimum:
    options = {
        "maxiter": max_iter,
        "maxfun": 50 * max_iter,
        "maxcor": memory,
        "gtol": slope,
        "ftol": 0,  # by default SciPy stops as soon as J falls slowly, often far from the minimum
    }
    result = minimize(cost, start, jac=True, method="L-BFGS-B", options=options)
    # Its `success` flag can be wrong either way, so judge by the gradient. Rounding in J ends
    # the search near a slope of 1e-8·√J.
    level = max(slope, 1e-6 * abs(result.fun) ** 0.5)
    return Optimum(result.x, float(result.fun), bool(np.abs(result.jac).max() <= level))
