"""Matrix products for blocks that are small enough to stay in the CPU's cache.

BLAS is built for large matrices. On a block of 50 rows, its packing and its call cost as much as
the arithmetic, so compiled code covers the result with register tiles instead.

A tile reads and writes raw memory, where even Numba's own bounds checks cannot see. So each product
checks its operands first.
"""

from typing import Annotated

from numba import types

from common.arrays import Array
from common.fast.assembly import LANES
from common.fast.blocks import MOST_ROWS, scratch
from common.fast.compiler import Matrix, kernel, linked
from common.fast.tiles import columns_times_vector, matrix_times_matrix, rows_times_vector

# The operands are often parts of larger arrays, so their types allow gaps.
MatrixOut = Annotated[Array, types.float64[:, :]]
VectorOut = Annotated[Array, types.float64[:]]
VectorIn = Annotated[Array, types.Array(types.float64, 1, "A", readonly=True)]

DEPTH = 100  # rows of B at a time, so that a strip of them stays in the nearest cache


@linked
def add_product(C: MatrixOut, A: Matrix, B: Matrix) -> None:
    """C += A @ B. C's rows must have no gaps. Nor may B's, unless A's and Bᵀ's have none."""
    if len(C) != len(A) or A.shape[1] != len(B) or C.shape[1] != B.shape[1]:
        raise ValueError("add_product: the shapes do not fit C += A @ B")
    if _has_gaps(C.shape[1], C.strides[1]):
        raise ValueError("add_product: the rows of C must have no gaps")
    if _has_gaps(B.shape[1], B.strides[1]):  # slower than tiles, but a few rows need no copy of B
        for i in range(len(A)):
            add_matvec(C[i], B.T, A[i])
        return
    # One or two columns past the last full register would use a single lane of each.
    left_over = B.shape[1] % LANES
    if left_over > LANES // 4 or not 64 <= len(B) <= MOST_ROWS or len(A) > MOST_ROWS:
        left_over = 0
    tiled = B.shape[1] - left_over
    for k in range(0, len(B), DEPTH):
        matrix_times_matrix(C[:, :tiled], A[:, k : k + DEPTH], B[k : k + DEPTH, :tiled])
    for j in range(tiled, B.shape[1]):
        column = scratch(len(B))
        result = scratch(len(A))
        for k in range(len(B)):
            column[k] = B[k, j]
        for i in range(len(A)):
            result[i] = C[i, j]
        add_matvec(result, A, column)
        for i in range(len(A)):
            C[i, j] = result[i]


@linked
def add_matvec(out: VectorOut, A: Matrix, v: VectorIn) -> None:
    """out += A @ v. Either A's rows or its columns must have no gaps."""
    if len(out) != len(A) or A.shape[1] != len(v):
        raise ValueError("add_matvec: the shapes do not fit out += A @ v")
    A_has_gaps = A.strides[0] != 8 and _has_gaps(A.shape[1], A.strides[1])
    if A_has_gaps or _has_gaps(len(out), out.strides[0]) or _has_gaps(len(v), v.strides[0]):
        raise ValueError("add_matvec: out, v, and A's rows or columns must have no gaps")
    if A.strides[0] == 8:
        columns_times_vector(out, A, v)
    else:
        rows_times_vector(out, A, v)


@kernel
def _has_gaps(length: int, stride: int) -> bool:
    """Whether neighbours along an axis are not neighbours in memory. A number takes 8 bytes."""
    return stride != 8 and length > 1
