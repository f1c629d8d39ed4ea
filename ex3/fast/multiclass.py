"""One logistic classifier for each label."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import (
    Array,
    Labels,
    add_bias,
    as_count,
    as_examples,
    as_matrix,
    as_non_negative,
    check_finite,
    check_labels,
)
from common.curvature import round_basis
from common.fast.blas import one_blas_thread
from common.fast.threads import in_parallel
from common.logistic import descend_in_rounds
from common.network import predict_labels
from common.optimize import Cost
from ex2 import cost_function_reg


def lr_cost_function(
    theta: ArrayLike, X: ArrayLike, y: ArrayLike, lam: float
) -> tuple[float, Array]:
    """The same as ex2's `cost_function_reg`; the course asks for it again, without loops.

    X is m×(n+1), with its column of ones, and y has m zeros and ones. θ and the gradient have n+1
    entries.
    """
    return cost_function_reg(theta, X, y, lam)


def one_vs_all(
    X: ArrayLike,
    y: ArrayLike,
    num_labels: int,
    lam: float,
    *,
    initial_theta: ArrayLike | None = None,
    cost: Callable[..., tuple[float, Array]] | None = None,
) -> Array:
    """A K×(n+1) matrix, whose row k−1 is the θ that tells label k from the rest.

    X is m×n, with no column of ones, and y has m labels from 1 to K = `num_labels`.
    `initial_theta` is K×(n+1). `cost` is your own version of `lr_cost_function`, to train through.

    >>> one_vs_all([[0], [1], [2]], [1, 2, 3], num_labels=3, lam=1).shape
    (3, 2)
    """
    X, y = as_examples(X, y)
    num_labels = as_count("num_labels", num_labels)
    shape = (num_labels, X.shape[1] + 1)
    lam = as_non_negative("lam", lam)
    start = np.zeros(shape) if initial_theta is None else as_matrix("initial_theta", initial_theta)
    if start.shape != shape:
        raise ValueError(f"initial_theta has shape {start.shape}; expected {shape}")
    check_finite(X=X, initial_theta=start)
    check_labels(y, 1, num_labels)

    def train(row: int) -> Array:
        is_k = (y == row + 1).astype(float)
        own = _of_theta(cost, add_bias(X), is_k, lam) if cost else None
        name = f"y == {row + 1}"
        return descend_in_rounds(X, is_k, lam, start[row], own, name=name, basis=basis).theta

    with one_blas_thread():
        # At θ = 0 the curvature does not depend on y, so one measurement serves every label.
        basis = None if start.any() else round_basis(X, start[0], lam)
        if X.shape[1] >= 100 and not cost:  # for narrow X it is better to share out the rows
            return np.array(in_parallel(train, num_labels))
        return np.array([train(row) for row in range(num_labels)])


def _of_theta(cost: Callable[..., tuple[float, Array]], X: Array, y: Array, lam: float) -> Cost:
    return lambda theta: cost(theta, X, y, lam)


def predict_one_vs_all(all_theta: ArrayLike, X: ArrayLike) -> Labels:
    """For each example, the label, 1..K, whose classifier scores highest.

    `all_theta` is K×(n+1), and X is m×n, with no column of ones. The result has m integers.

    >>> predict_one_vs_all([[1, -1], [-1, 1]], [[0], [5]])
    array([1, 2])
    """
    return predict_labels({"all_theta": all_theta}, X)  # a network with no hidden layer
