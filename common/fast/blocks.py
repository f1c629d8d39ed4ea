"""Work through X a block of rows at a time, so that it is fetched from memory only once."""

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numba.np.arrayobj import populate_array

from common.arrays import Array
from common.fast.compiler import kernel

MOST_ROWS = 1024


@kernel
def block_rows(X: Array) -> int:
    """How many rows to take at once: about what the CPU's nearest cache holds."""
    if X.strides[1] != 8:  # stored by columns, which are quick to read only in long runs
        return max(128, min(MOST_ROWS, 4096 // X.shape[1] * 8))
    return max(8, min(MOST_ROWS, 192 // X.shape[1] * 8))


def scratch() -> Array:
    """Room for one number for each row of a block. Compiled code keeps it on the stack."""
    return np.empty(MOST_ROWS)


@type_callable(scratch)
def _type_scratch(typing: Any) -> Any:
    return lambda: types.float64[::1]


@lower_builtin(scratch)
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
