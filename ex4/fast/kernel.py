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
    spare: Output,
) -> float:
    """Return J and write its gradient into `grad`. The last three arguments are room to work in."""
    last, total = len(sizes) - 1, 0.0
    for l in range(last):
        layer = slice(first_weight(sizes, l), first_weight(sizes, l + 1))
        total += start_with_penalty(nn_params[layer], lam, grad[layer], sizes[l + 1])
    turn_weights(nn_params, sizes, spare)

    for start in range(0, len(y), BLOCK):
        X_block, y_block = X[start : start + BLOCK], y[start : start + BLOCK]
        m = len(y_block)
        forward(X_block, nn_params, sizes, a)
        total += output_error(units(a, sizes, last, m), y_block, units(delta, sizes, last, m))

        for l in range(last - 1, -1, -1):
            # Δ⁽ˡ⁾ += δ⁽ˡ⁺¹⁾·a⁽ˡ⁾ᵀ, where the bias unit's a is 1
            Delta_T, delta_next = weights(grad, sizes, l), units(delta, sizes, l + 1, m)
            for i in range(m):
                for j in range(sizes[l + 1]):
                    Delta_T[0, j] += delta_next[i, j]
            a_l = units(a, sizes, l, m) if l else X_block
            add_product(Delta_T[1:], a_l.T, delta_next)
            if l:
                Theta = turned(spare, sizes, l)
                hidden_error(Theta, delta_next, units(a, sizes, l, m), units(delta, sizes, l, m))
    return average(total, grad, len(y))


@kernel
def output_error(z: Array, y: Array, delta: Array) -> float:
    """δ = h − Y, where Y has a 1 at each example's label. Return the summed log loss."""
    for i in range(len(y)):
        for k in range(delta.shape[1]):
            delta[i, k] = y[i] == k + 1
    z_flat, delta_flat, total = z.reshape(z.size), delta.reshape(z.size), 0.0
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
def turn_weights(nn_params: Array, sizes: Labels, spare: Array) -> None:
    """The way back reads each Θ by rows, so copy it that way round, without its bias column."""
    for l in range(1, len(sizes) - 1):
        Theta_T, Theta = weights(nn_params, sizes, l), turned(spare, sizes, l)
        for j in range(sizes[l + 1]):
            for k in range(sizes[l]):
                Theta[j, k] = Theta_T[k + 1, j]


@view
def turned(spare: Array, sizes: Labels, l: int) -> Array:
    start = first_weight(sizes, l) - first_weight(sizes, 1)
    return spare[start : start + sizes[l + 1] * sizes[l]].reshape((sizes[l + 1], sizes[l]))


IMPLEMENTS = {backpropagate: ["nnCostFunction"]}
