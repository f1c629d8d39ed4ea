"""The logistic cost and its gradient, as a loop for Numba to compile."""

from common.fast.blocks import block_rows, scratch
from common.fast.compiler import Matrix, Output, Vector, kernel
from common.fast.elementary import log_loss
from common.fast.penalty import average, start_with_penalty
from common.fast.products import add_matvec


@kernel
def logistic_kernel(X: Matrix, y: Vector, theta: Vector, lam: float, grad: Output) -> float:
    """Return the mean log loss plus the penalty, and write its gradient into `grad`.

    If θ has one entry more than X has columns, X's column of ones is implied. That saves copying X.
    """
    m = len(y)
    rows = block_rows(X)
    buffer = scratch(rows)
    implied = len(theta) - X.shape[1]  # 1 if the column of ones is implied, otherwise 0
    total = start_with_penalty(theta, lam, grad, 1)
    for start in range(0, m, rows):
        X_block, y_block = X[start : start + rows], y[start : start + rows]
        z = error = buffer[: len(y_block)]  # each h − y takes the place of its z
        for i in range(len(z)):
            z[i] = implied * theta[0]
        add_matvec(z, X_block, theta[implied:])  # z = Xθ

        error_sum = 0.0
        for i in range(len(z)):
            loss, error[i] = log_loss(z[i], y_block[i])
            total += loss
            error_sum += error[i]

        grad[0] += implied * error_sum
        add_matvec(grad[implied:], X_block.T, error)  # grad += Xᵀ(h − y)
    return average(total, grad, m)
