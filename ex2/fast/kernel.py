"""Prediction, as loops for Numba to compile. The cost's kernel is in common/fast/logistic.py."""

from common.fast.blocks import block_rows, scratch
from common.fast.compiler import Integers, Matrix, Vector, kernel
from common.fast.products import add_matvec


@kernel
def predict_kernel(X: Matrix, theta: Vector, p: Integers) -> bool:
    """Write 1 into p where Xθ ≥ 0, and otherwise 0. Say if all scores were finite."""
    rows = block_rows(X)
    buffer = scratch(rows)
    check = 0.0  # 0·z is NaN unless z is finite
    for start in range(0, len(p), rows):
        p_block = p[start : start + rows]
        z = buffer[: len(p_block)]
        for i in range(len(z)):
            z[i] = 0
        add_matvec(z, X[start : start + rows], theta)
        for i in range(len(z)):
            p_block[i] = z[i] >= 0
            check += 0 * z[i]
    return check == 0
