"""Forward propagation, a layer at a time, as loops for Numba to compile."""

from common.fast.compiler import Integers, Matrix, Table, kernel, linked
from common.fast.elementary import g
from common.fast.products import add_product


@linked
def next_layer(a: Matrix, Theta_T: Matrix, z: Table, is_hidden: bool) -> None:
    """Write z = Θa for each example's row of a. A hidden layer goes on to g(z).

    Theta_T is Θ transposed, so its row 0 holds the biases.
    """
    for i in range(len(z)):
        for j in range(z.shape[1]):
            z[i, j] = Theta_T[0, j]  # the bias unit is always 1
    add_product(z, a, Theta_T[1:])
    if is_hidden:
        flat = z.reshape(z.size)
        for k in range(len(flat)):
            flat[k] = g(flat[k])


@kernel
def best_labels(z: Table, p: Integers) -> bool:
    """Write each example's highest-scoring label, 1..K, into p. Say if all scores were finite."""
    check = 0.0  # 0·z is NaN unless z is finite
    for i in range(len(z)):
        best, highest = 0, z[i, 0]
        for k in range(z.shape[1]):
            check += 0 * z[i, k]
            if z[i, k] > highest:
                best, highest = k, z[i, k]
        p[i] = best + 1
    return check == 0
