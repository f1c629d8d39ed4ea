"""Matrix products for blocks that are small enough to stay in the CPU's cache.

BLAS is built for large matrices. On a block of 50 rows, its packing and its call cost as much as
the arithmetic, so compiled code covers the result with register tiles instead.
"""

from collections.abc import Callable
from typing import Any

import numba
from numba.extending import overload

from common.arrays import Array
from common.fast.assembly import LANES
from common.fast.blocks import MOST_ROWS, scratch
from common.fast.compiler import OPTIONS
from common.fast.tiles import columns_times_vector, matrix_times_matrix, rows_times_vector

CHECKED = bool(numba.config.BOUNDSCHECK)  # Numba's own bounds checks cannot see inside a tile


def add_product(C: Array, A: Array, B: Array) -> None:
    """C += A @ B. The rows of B and C must have no gaps."""
    C += A @ B


def add_matvec(out: Array, A: Array, v: Array) -> None:
    """out += A @ v. Either A's rows or its columns must have no gaps."""
    out += A @ v


@overload(add_product, jit_options=OPTIONS, strict=False)
def _add_product(C: Any, A: Any, B: Any) -> Callable[..., None]:
    def run(C: Array, A: Array, B: Array) -> None:
        if CHECKED:
            assert C.shape == (len(A), B.shape[1]) and A.shape[1] == len(B)
        # One or two columns past the last full register would use a single lane of each.
        left_over = B.shape[1] % LANES
        if left_over > LANES // 4 or not 64 <= len(B) <= MOST_ROWS or len(A) > MOST_ROWS:
            left_over = 0
        tiled = B.shape[1] - left_over
        matrix_times_matrix(C[:, :tiled], A, B[:, :tiled])
        column, result = scratch()[: len(B)], scratch()[: len(A)]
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
        if CHECKED:
            assert A.shape == (len(out), len(v))
        if A.strides[0] == 8:
            columns_times_vector(out, A, v)
        else:
            rows_times_vector(out, A, v)

    return run
