"""Forward propagation through a network of any depth, as loops for Numba to compile.

`sizes` lists the units in each layer. `nn_params` holds the Θ matrices, unrolled as in Octave. The
flat buffer `a` holds a block of examples in every layer after the input.
"""

from common.arrays import Array, Labels
from common.fast.compiler import Integers, Matrix, Output, Vector, kernel, linked, view
from common.fast.elementary import g
from common.fast.products import add_product

BLOCK = 96  # examples at a time: few enough to stay in the cache, and a whole number of tiles
if BLOCK < 1:
    raise ValueError(f"BLOCK is {BLOCK}; expected at least one example")


@linked
def forward(X: Matrix, nn_params: Vector, sizes: Integers, a: Output) -> None:
    """a⁽ˡ⁺¹⁾ = g(Θ⁽ˡ⁾a⁽ˡ⁾) for one block of examples. The output layer is left as scores z."""
    m = len(X)
    inputs = X
    for l in range(len(sizes) - 1):
        Theta_T = weights(nn_params, sizes, l)
        z = units(a, sizes, l + 1, m)
        for i in range(m):
            for j in range(sizes[l + 1]):
                z[i, j] = Theta_T[0, j]  # the bias unit is always 1
        add_product(z, inputs, Theta_T[1:])
        if l < len(sizes) - 2:
            flat = z.reshape(z.size)
            for k in range(len(flat)):
                flat[k] = g(flat[k])
        inputs = z


@kernel
def classify(X: Matrix, nn_params: Vector, sizes: Integers, a: Output, p: Integers) -> bool:
    """Write each example's highest-scoring label, 1..K, into p. Say if all scores were finite."""
    check = 0.0  # 0·z is NaN unless z is finite
    for start in range(0, len(X), BLOCK):
        X_block = X[start : start + BLOCK]
        forward(X_block, nn_params, sizes, a)
        z = units(a, sizes, len(sizes) - 1, len(X_block))
        for i in range(len(z)):
            best, highest = 0, z[i, 0]
            for k in range(z.shape[1]):
                check += 0 * z[i, k]
                if z[i, k] > highest:
                    best, highest = k, z[i, k]
            p[start + i] = best + 1
    return check == 0


@kernel
def first_weight(sizes: Labels, l: int) -> int:
    """Where Θ⁽ˡ⁾ starts in `nn_params`."""
    start = 0
    for earlier in range(l):
        start += (sizes[earlier] + 1) * sizes[earlier + 1]
    return start


@kernel
def first_unit(sizes: Labels, l: int) -> int:
    """Where layer l starts in a buffer."""
    start = 0
    for earlier in range(1, l):
        start += BLOCK * sizes[earlier]
    return start


@view
def weights(nn_params: Array, sizes: Labels, l: int) -> Array:
    """Θ⁽ˡ⁾ transposed, which is how Octave's unrolling leaves it. Row 0 holds the biases."""
    flat = nn_params[first_weight(sizes, l) : first_weight(sizes, l + 1)]
    return flat.reshape((sizes[l] + 1, sizes[l + 1]))


@view
def units(buffer: Array, sizes: Labels, l: int, m: int) -> Array:
    """Layer l's part of a buffer, with a row for each of m examples."""
    if m > BLOCK:
        raise ValueError("a block has more than BLOCK examples; see common/fast/forward.py")
    if len(buffer) < first_unit(sizes, l + 1):
        raise ValueError("a buffer must hold BLOCK numbers for each unit after the input layer")
    start = first_unit(sizes, l)
    return buffer[start : start + m * sizes[l]].reshape((m, sizes[l]))
