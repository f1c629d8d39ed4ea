"""Matrix products for blocks that are small enough to stay in the CPU's cache.

BLAS is built for large matrices. On a block of 50 rows, its packing and its call cost as much as
the arithmetic, so compiled code covers the result with register tiles instead.

A tile reads and writes raw memory, where even Numba's own bounds checks cannot see. So each product
checks its operands first.
"""

from collections.abc import Callable
from typing import Any

from numba.extending import overload

from common.arrays import Array
from common.fast.assembly import LANES
from common.fast.blocks import MOST_ROWS, scratch
from common.fast.compiler import OPTIONS, kernel
from common.fast.tiles import columns_times_vector, matrix_times_matrix, rows_times_vector


def add_product(C: Array, A: Array, B: Array) -> None:
    """C += A @ B. The rows of B and C must have no gaps."""
    C += A @ B


def add_matvec(out: Array, A: Array, v: Array) -> None:
    """out += A @ v. Either A's rows or its columns must have no gaps."""
    out += A @ v


@kernel
def _has_gaps(A: Array, axis: int) -> bool:
    """Whether neighbours along this axis are not neighbours in memory. A number takes 8 bytes."""
    return A.strides[axis] != 8 and A.shape[axis] > 1


@overload(add_product, jit_options=OPTIONS, strict=False)
def _add_product(C: Any, A: Any, B: Any) -> Callable[..., None]:
    def run(C: Array, A: Array, B: Array) -> None:
        if len(C) != len(A) or A.shape[1] != len(B) or C.shape[1] != B.shape[1]:
            raise ValueError("add_product: the shapes do not fit C += A @ B")
        if _has_gaps(B, 1) or _has_gaps(C, 1):
            raise ValueError("add_product: the rows of B and C must have no gaps")
        # One or two columns past the last full register would use a single lane of each.
        left_over = B.shape[1] % LANES
        if left_over > LANES // 4 or not 64 <= len(B) <= MOST_ROWS or len(A) > MOST_ROWS:
            left_over = 0
        tiled = B.shape[1] - left_over
        matrix_times_matrix(C[:, :tiled], A, B[:, :tiled])
        if not left_over:
            return
        column = scratch(len(B))
        result = scratch(len(A))
        for j in range(tiled, B.shape[1]):
            for k in range(len(B)):
                column[k] = B[k, j]
            for i in range(len(A)):
                result[i] = C[i, j]
            add_matvec(result, A, column)
            for i in range(len(A)):
                C[i, j] = result[i]

    return run


@overload(add_matvec, jit_options=OPTIONS, strict=False)
def _add_matvec(out: Any, A: Any, v: Any) -> Callable[..., None]:
    def run(out: Array, A: Array, v: Array) -> None:
        if len(out) != len(A) or A.shape[1] != len(v):
            raise ValueError("add_matvec: the shapes do not fit out += A @ v")
        if _has_gaps(out, 0) or _has_gaps(v, 0) or (A.strides[0] != 8 and _has_gaps(A, 1)):
            raise ValueError("add_matvec: out, v, and A's rows or columns must have no gaps")
        if A.strides[0] == 8:
            columns_times_vector(out, A, v)
        else:
            rows_times_vector(out, A, v)

    return run
