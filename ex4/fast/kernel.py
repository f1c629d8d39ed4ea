"""Backpropagation at any depth, as loops for Numba to compile. It builds on the forward pass."""

from common.arrays import Array, Labels
from common.fast.compiler import Integers, Matrix, Output, Vector, kernel, view
from common.fast.elementary import log_loss
from common.fast.forward import BLOCK, first_weight, forward, units, weights
from common.fast.penalty import average, start_with_penalty
from common.fast.products import add_product


@kernel
def backpropagate(
    X: Matrix,
    y: Vector,
    nn_params: Vector,
    lam: float,
    grad: Output,
    sizes: Integers,
    a: Output,
    delta: Output,
    Theta_copies: Output,
) -> float:
    """Return J and write its gradient into `grad`.

    The last three arguments are buffers: a and δ for one block of examples, and a copy of each Θ.
    """
    last = len(sizes) - 1
    total = 0.0
    for l in range(last):
        layer = slice(first_weight(sizes, l), first_weight(sizes, l + 1))
        total += start_with_penalty(nn_params[layer], lam, grad[layer], sizes[l + 1])
    copy_by_rows(nn_params, sizes, Theta_copies)

    for start in range(0, len(y), BLOCK):
        X_block, y_block = X[start : start + BLOCK], y[start : start + BLOCK]
        m = len(y_block)
        forward(X_block, nn_params, sizes, a)
        total += output_error(units(a, sizes, last, m), y_block, units(delta, sizes, last, m))

        for l in range(last - 1, -1, -1):
            # Δ⁽ˡ⁾ += δ⁽ˡ⁺¹⁾·a⁽ˡ⁾ᵀ, where the bias unit's a is 1
            Delta_T = weights(grad, sizes, l)
            delta_next = units(delta, sizes, l + 1, m)
            for i in range(m):
                for j in range(sizes[l + 1]):
                    Delta_T[0, j] += delta_next[i, j]
            a_l = units(a, sizes, l, m) if l else X_block
            add_product(Delta_T[1:], a_l.T, delta_next)
            if l:
                Theta = copied_weights(Theta_copies, sizes, l)
                hidden_error(Theta, delta_next, units(a, sizes, l, m), units(delta, sizes, l, m))
    return average(total, grad, len(y))


@kernel
def output_error(z: Array, y: Array, delta: Array) -> float:
    """δ = h − Y, where Y has a 1 at each example's label. Return the summed log loss."""
    for i in range(len(y)):
        for k in range(delta.shape[1]):
            delta[i, k] = y[i] == k + 1
    z_flat, delta_flat = z.reshape(z.size), delta.reshape(z.size)
    total = 0.0
    for k in range(z.size):
        loss, delta_flat[k] = log_loss(z_flat[k], delta_flat[k])
        total += loss
    return total


@kernel
def hidden_error(Theta: Array, delta_next: Array, a: Array, delta: Array) -> None:
    """δ⁽ˡ⁾ = Θ⁽ˡ⁾ᵀδ⁽ˡ⁺¹⁾ ⊙ g′(z⁽ˡ⁾), where g′(z) = a(1 − a). Θ has no bias column here."""
    a_flat, delta_flat = a.reshape(a.size), delta.reshape(a.size)
    for k in range(a.size):
        delta_flat[k] = 0
    add_product(delta, delta_next, Theta)
    for k in range(a.size):
        delta_flat[k] *= a_flat[k] * (1 - a_flat[k])


@kernel
def copy_by_rows(nn_params: Array, sizes: Labels, Theta_copies: Array) -> None:
    """The backward pass reads each Θ by rows, so copy it that way, without its bias column."""
    for l in range(1, len(sizes) - 1):
        Theta_T = weights(nn_params, sizes, l)
        Theta = copied_weights(Theta_copies, sizes, l)
        for j in range(sizes[l + 1]):
            for k in range(sizes[l]):
                Theta[j, k] = Theta_T[k + 1, j]


@view
def copied_weights(Theta_copies: Array, sizes: Labels, l: int) -> Array:
    """The copy of Θ⁽ˡ⁾ that `copy_by_rows` made."""
    start = first_weight(sizes, l) - first_weight(sizes, 1)
    return Theta_copies[start : start + sizes[l + 1] * sizes[l]].reshape((sizes[l + 1], sizes[l]))
