"""Backpropagation at any depth, as loops for Numba to compile.

It takes a block of examples at a time, so that their a and δ stay in the CPU's cache. `sizes` lists
the units in each layer, and Θ⁽ˡ⁾ begins at `starts[l]` in `nn_params`.
"""

from common.arrays import Array, Labels
from common.fast.compiler import Integers, Matrix, Output, Table, Vector, inlined, kernel
from common.fast.elementary import log_loss
from common.fast.forward import next_layer
from common.fast.penalty import average, start_with_penalty
from common.fast.products import add_product

BLOCK = 72  # examples at a time: few enough to stay in the cache, and a whole number of tiles
if BLOCK < 1:
    raise ValueError(f"BLOCK is {BLOCK}; expected at least one example")


@kernel
def backpropagate(
    X: Matrix,
    y: Vector,
    nn_params: Vector,
    lam: float,
    grad: Output,
    sizes: Integers,
    starts: Integers,
    by_rows: Output,
    a: Table,
    delta: Table,
) -> float:
    """Return J and write its gradient into `grad`.

    The last three are buffers: for a second copy of the weights, and for a and δ, with a row for
    each layer after the input.
    """
    last = len(sizes) - 1
    total = 0.0
    for l in range(last):
        layer = slice(starts[l], starts[l + 1])
        total += start_with_penalty(nn_params[layer], lam, grad[layer], sizes[l + 1])
        if l:  # the backward pass reads each later Θ by rows
            copy_by_rows(nn_params[layer], sizes[l + 1], sizes[l], by_rows[layer])

    for start in range(0, len(y), BLOCK):
        X_block, y_block = X[start : start + BLOCK], y[start : start + BLOCK]
        m = len(y_block)

        # Forward: a⁽ˡ⁺¹⁾ = g(Θ⁽ˡ⁾a⁽ˡ⁾), but the output layer is left as its scores z.
        a_l = X_block
        for l in range(last):
            a_next = matrix(a[l], m, sizes[l + 1])
            next_layer(a_l, transposed(nn_params, sizes, starts, l), a_next, l + 1 < last)
            a_l = a_next
        total += output_error(a[last - 1], y_block, sizes[last], delta[last - 1])

        for l in range(last - 1, -1, -1):
            # Δ⁽ˡ⁾ += δ⁽ˡ⁺¹⁾·a⁽ˡ⁾ᵀ, where the bias unit's a is 1
            a_l = matrix(a[l - 1], m, sizes[l]) if l else X_block
            delta_next = matrix(delta[l], m, sizes[l + 1])
            Delta_T = transposed(grad, sizes, starts, l)
            for i in range(m):
                for j in range(sizes[l + 1]):
                    Delta_T[0, j] += delta_next[i, j]
            add_product(Delta_T[1:], a_l.T, delta_next)
            if l:
                Theta = matrix(by_rows[starts[l] :], sizes[l + 1], sizes[l])
                hidden_error(Theta, delta_next, a[l - 1], delta[l - 1])
    return average(total, grad, len(y))


@inlined
def output_error(z: Array, y: Array, K: int, delta: Array) -> float:
    """δ = h − Y, where Y has a 1 at each example's label. Return the summed log loss."""
    for i in range(len(y)):
        for k in range(K):
            delta[i * K + k] = y[i] == k + 1
    total = 0.0
    for k in range(len(y) * K):
        loss, delta[k] = log_loss(z[k], delta[k])
        total += loss
    return total


@inlined
def hidden_error(Theta: Array, delta_next: Array, a: Array, delta: Array) -> None:
    """δ⁽ˡ⁾ = Θ⁽ˡ⁾ᵀδ⁽ˡ⁺¹⁾ ⊙ g′(z⁽ˡ⁾), where g′(z) = a(1 − a). Θ has no bias column here."""
    m, units = len(delta_next), Theta.shape[1]
    for k in range(m * units):
        delta[k] = 0
    add_product(matrix(delta, m, units), delta_next, Theta)
    for k in range(m * units):
        delta[k] *= a[k] * (1 - a[k])


@inlined
def copy_by_rows(unrolled: Array, rows: int, columns: int, copy: Array) -> None:
    """Copy an unrolled Θ row by row, without its bias column."""
    for j in range(rows):
        for k in range(columns):
            copy[j * columns + k] = unrolled[(k + 1) * rows + j]


@inlined
def transposed(unrolled: Array, sizes: Labels, starts: Labels, l: int) -> Array:
    """Θ⁽ˡ⁾ᵀ, which is how Octave's unrolling leaves it. Row 0 holds the biases."""
    return matrix(unrolled[starts[l] :], sizes[l] + 1, sizes[l + 1])


@inlined
def matrix(buffer: Array, rows: int, columns: int) -> Array:
    """The first numbers of a buffer, as a matrix."""
    if len(buffer) < rows * columns:
        raise ValueError("a buffer is too short; has a block more than BLOCK examples?")
    return buffer[: rows * columns].reshape((rows, columns))
