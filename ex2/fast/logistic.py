"""The logistic model: its hypothesis, cost and predictions."""

from math import isfinite, isnan

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import (
    Array,
    Labels,
    as_array,
    as_count,
    as_matrix,
    as_non_negative,
    as_problem,
    as_theta,
    as_vector,
    check_finite,
    check_labels,
    explain_non_finite,
)
from common.fast.chunks import WORTH_SHARING, cost_in_chunks, map_chunks
from common.fast.compiler import compiled
from common.fast.logistic import logistic_kernel
from common.powers import polynomial_terms
from ex2 import solution
from ex2.fast.kernel import predict_kernel


def sigmoid(z: ArrayLike) -> Array:
    """g(z) = 1/(1 + e^−z), for a number or for each entry of an array of any shape.

    >>> sigmoid([-1000, 0, 1000])
    array([0. , 0.5, 1. ])
    """
    z = as_array("z", z)
    with np.errstate(over="ignore"):  # e^−z may overflow, and then g is rightly 0
        g = solution.sigmoid(z)
    if isnan(np.vdot(g, g)):
        check_finite(z=np.where(np.isinf(z), 0, z))  # ±∞ is fine
    return g


def cost_function(theta: ArrayLike, X: ArrayLike, y: ArrayLike) -> tuple[float, Array]:
    """J = −mean(y·ln h + (1−y)·ln(1−h)) and its gradient, where h = g(Xθ).

    X is m×(n+1), with its column of ones, and y has m zeros and ones. θ and the gradient have n+1
    entries.

    >>> J, grad = cost_function([0, 0], [[1, 1], [1, 3]], [0, 1])
    >>> round(J, 3), grad
    (0.693, array([ 0. , -0.5]))
    """
    return cost_function_reg(theta, X, y, 0.0)


def cost_function_reg(
    theta: ArrayLike, X: ArrayLike, y: ArrayLike, lam: float
) -> tuple[float, Array]:
    """`cost_function` plus the penalty (λ/2m)·Σθⱼ², which leaves out θ₀.

    X is m×(n+1), with its column of ones, and y has m zeros and ones. θ and the gradient have n+1
    entries.
    """
    X, y, theta = as_problem(X, y, theta)
    J, grad = cost_in_chunks(compiled(logistic_kernel), X, y, theta, as_non_negative("lam", lam))
    if not isfinite(J):
        check_labels(y, 0, 1)
        explain_non_finite(X=X, theta=theta)
    return J, grad


def predict(theta: ArrayLike, X: ArrayLike) -> Labels:
    """1 where h ≥ 0.5, which is where Xθ ≥ 0, and otherwise 0.

    θ has n+1 entries, and X is m×(n+1), with its column of ones. The result has m integers.

    >>> predict([-2, 1], [[1, 1], [1, 2], [1, 3]])
    array([0, 1, 1])
    """
    theta = as_vector("theta", theta)
    X = as_matrix("X", X, len(theta))
    if len(theta) != X.shape[1]:
        as_theta(theta, X)  # raises the error
    p = np.empty(len(X), np.intp)
    label = compiled(predict_kernel)
    if X.size < WORTH_SHARING:
        finite = label(X, theta, p)
    else:
        finite = all(map_chunks(lambda rows: label(X[rows], theta, p[rows]), *X.shape))
    if not finite:
        explain_non_finite(X=X, theta=theta)
    return p


def map_feature(x1: ArrayLike, x2: ArrayLike, degree: int = 6) -> Array:
    """The columns 1, x₁, x₂, x₁², x₁x₂, x₂², … up to `degree`.

    x1 and x2 have m entries. The result has m rows, and at degree 6 it has 28 columns.

    >>> map_feature([2], [3], degree=2)
    array([[1., 2., 3., 4., 6., 9.]])
    """
    x1, x2 = as_vector("x1", x1), as_vector("x2", x2)
    if len(x1) != len(x2) or not len(x1):
        raise ValueError(f"x1 has {len(x1)} entries and x2 has {len(x2)}; expected one an example")
    check_finite(x1=x1, x2=x2)
    return polynomial_terms(np.array([x1, x2]).T, as_count("degree", degree, least=0), lowest=0)
