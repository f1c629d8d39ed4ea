"""Squared error and gradient descent, as loops for Numba to compile."""

from math import isfinite

from common.fast.blocks import block_rows, scratch
from common.fast.compiler import Matrix, Output, Vector, kernel, linked
from common.fast.penalty import average, start_with_penalty
from common.fast.products import add_matvec


@linked
def squared_error_kernel(X: Matrix, y: Vector, theta: Vector, lam: float, grad: Output) -> float:
    """Return J = (‖Xθ − y‖² + λ‖θ₁…‖²) / 2m, and write its gradient into `grad`."""
    m = len(y)
    rows = block_rows(X)
    buffer = scratch(rows)
    total = start_with_penalty(theta, lam, grad, 1)
    for start in range(0, m, rows):
        X_block, y_block = X[start : start + rows], y[start : start + rows]
        error = buffer[: len(y_block)]
        for i in range(len(error)):
            error[i] = -y_block[i]
        add_matvec(error, X_block, theta)  # error = Xθ − y
        for i in range(len(error)):
            total += error[i] * error[i] / 2
        add_matvec(grad, X_block.T, error)  # grad += Xᵀ·error
    return average(total, grad, m)


@kernel
def descend(X: Matrix, y: Vector, theta: Output, alpha: float, grad: Output, J: Output) -> int:
    """Take a step for each entry of J, given the gradient at θ. Stop early if J overflows."""
    for step in range(len(J)):
        for j in range(len(theta)):
            theta[j] -= alpha * grad[j]
        # One pass over X gives the cost after this step and the gradient for the next.
        J[step] = squared_error_kernel(X, y, theta, 0.0, grad)
        if not isfinite(J[step]):
            return step
    return len(J)
