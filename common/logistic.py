"""Find the θ that minimises the logistic cost, however the features are scaled."""

import warnings
from math import isfinite, log
from typing import Any

import numpy as np

from common.arrays import Array
from common.curvature import largest_score, round_basis, scores
from common.errors import ConvergenceWarning
from common.fast.chunks import cost_in_chunks
from common.fast.compiler import compiled
from common.fast.logistic import logistic_kernel
from common.optimize import Cost, Optimum, minimize_in_basis

TOLERANCE = 1e-13  # how far J may be above its minimum before the last, Newton, step
MOST_ROUNDS = 100
STOPPED = "training stopped before it reached the minimum of J."


def descend_in_rounds(
    X: Array,
    y: Array,
    lam: float,
    theta: Array,
    own_cost: Cost | None = None,
    *,
    name: str = "y",
    basis: Any = None,
) -> Optimum:
    """Measure the curvature of J at θ, run the optimiser a while in a basis that suits it, repeat.

    If θ has one entry more than X has columns, X's column of ones is implied. `basis` is the one
    for the first θ, if that is known already.
    """

    def our_cost(theta: Array) -> tuple[float, Array]:
        return cost_in_chunks(compiled(logistic_kernel), X, y, theta, lam)

    cost = own_cost or our_cost
    has_minimum = lam > 0 and y.min() < y.max()  # otherwise we have to find out
    problem = STOPPED
    directions = 0
    previous_J = np.inf
    for _ in range(MOST_ROUNDS):
        J, grad = cost(theta)
        if not (isfinite(J) and np.isfinite(grad).all()):  # which only an own cost can give
            break
        # One wrong example alone would cost ln 2. But an own cost may be wrong, so look too.
        if lam == 0 and 0 <= len(y) * J < log(2) / 2 and _margins(X, y, theta).min() > 0:
            problem = _no_minimum(X, y, theta, name)
            break
        basis = round_basis(X, theta, lam) if basis is None else basis
        directions = max(directions, basis.shape[1])
        step = -(basis @ (basis.T @ grad))  # Newton's step, which would lower J by −grad·step/2
        if -grad @ step < 2 * TOLERANCE:
            in_doubt = not has_minimum and _may_slope_for_ever(X, step, basis, directions)
            problem = _why_flat(X, y, theta, name) if in_doubt else ""
            if not in_doubt and cost(theta + step)[0] <= J + TOLERANCE:
                theta = theta + step
            break
        if not J < previous_J:
            break
        # Measuring the curvature costs about n/12 evaluations, so wide X gets longer rounds.
        best = minimize_in_basis(cost, theta, basis, max_iter=6 + len(theta) // 12)
        if best.converged and has_minimum and X.size > 10**5:
            return best  # a last Newton step would add only digits that J cannot show
        theta = best.theta
        basis = None
        previous_J = J
    if problem:
        warnings.warn(problem, ConvergenceWarning, stacklevel=4)
    return Optimum(theta, cost(theta)[0], not problem)


def _may_slope_for_ever(X: Array, step: Array, basis: Any, directions: int) -> bool:
    """J is flat here. At a minimum, the next step is tiny and J still curves in every direction."""
    flattened = basis.shape[1] < directions or largest_score(X, basis.sum(axis=1)) > 1e7
    return flattened or largest_score(X, step) > 0.1


def _why_flat(X: Array, y: Array, theta: Array, name: str) -> str:
    """Tell an endless slope from a minimum that has far-out examples, for which this is ""."""
    # An example adds about e^−margin / m to J. Call it certain if that is too little to matter.
    uncertain = _margins(X, y, theta) < -log(10 * TOLERANCE * len(y))
    if y.min() == y.max() or not uncertain.any():
        return _no_minimum(X, y, theta, name)
    # Only the uncertain examples hold θ back. Is there a direction that none of them feels?
    X_rest = X[uncertain]
    y_rest = y[uncertain]
    zeros = np.zeros(len(theta))
    if round_basis(X_rest, zeros, 0).shape[1] < round_basis(X, zeros, 0).shape[1]:
        return _no_minimum(X, y, theta, name)
    # If not, J has a minimum, and at it the uncertain examples gain nothing from a Newton step.
    _, grad = cost_in_chunks(compiled(logistic_kernel), X_rest, y_rest, theta, 0.0)
    slopes = round_basis(X_rest, theta, 0).T @ grad
    return "" if slopes @ slopes < 1e-8 else STOPPED


def _no_minimum(X: Array, y: Array, theta: Array, name: str) -> str:
    all_right = _margins(X, y, theta).min() > 0
    if y.min() == y.max():
        ending = "; these weights predict it." if all_right else "."
        return f"{name} is the same for every example, so J has no minimum{ending}"
    if all_right:
        return (
            f"the classes of {name} are separable, so J has no minimum: larger weights always "
            "lower it. These finite weights separate them; use lam > 0 to get a true optimum."
        )
    return (
        f"the features predict {name} perfectly for some of the examples, as when an indicator is "
        "seen in one class only. So J has no minimum: some weights could grow for ever, and their "
        "sizes here mean nothing. Use lam > 0 to get a true optimum."
    )


def _margins(X: Array, y: Array, theta: Array) -> Array:
    """Each example's score, with the sign that makes it positive if the example is right."""
    z = scores(X, theta)
    return np.negative(z, out=z, where=y == 0)
