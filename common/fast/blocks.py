"""Work through X a block of rows at a time, so that it is fetched from memory only once."""

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numba.np.arrayobj import populate_array

from common.arrays import Array
from common.fast.compiler import inlined, kernel

MOST_ROWS = 1024
if not 1 <= MOST_ROWS <= 8192:  # a thread's whole stack may be only 512 kB
    raise ValueError(f"MOST_ROWS is {MOST_ROWS}; expected 1 to 8192, to fit on the stack")


@kernel
def block_rows(X: Array) -> int:
    """How many rows to take at once: about what the CPU's nearest cache holds."""
    if X.strides[1] != 8:  # stored by columns, which are quick to read only in long runs
        return max(128, min(MOST_ROWS, 4096 // X.shape[1] * 8))
    return max(8, min(MOST_ROWS, 192 // X.shape[1] * 8))


@inlined
def scratch(rows: int) -> Array:
    """A buffer with one number for each row of a block."""
    if not 1 <= rows <= MOST_ROWS:
        raise ValueError("a block must have from 1 to MOST_ROWS rows; see common/fast/blocks.py")
    return _stack_buffer()[:rows]


def _stack_buffer() -> Array:
    """Compiled code cannot allocate memory, so it keeps these numbers on the stack."""
    return np.empty(MOST_ROWS)


@type_callable(_stack_buffer)
def _type_stack_buffer(typing: Any) -> Any:
    return lambda: types.float64[::1]


@lower_builtin(_stack_buffer)
def _on_the_stack(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.return_type)(context, builder)
    memory = cgutils.alloca_once(builder, context.get_value_type(types.float64), MOST_ROWS)
    populate_array(
        array,
        data=memory,
        shape=[cgutils.intp_t(MOST_ROWS)],
        strides=[cgutils.intp_t(8)],
        itemsize=8,
        meminfo=None,
    )
    return array._getvalue()
