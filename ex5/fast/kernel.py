"""Many least-squares fits in a row, as loops for Numba to compile.

Examples [x y] are kept as a triangle R, whose few rows have the same squared error as all of them,
at any θ. Adding an example only rotates R, and the best θ can be read off from its last row up.
"""

from math import copysign, nan, sqrt

from common.arrays import Array
from common.fast.compiler import (
    Integers,
    Matrix,
    Output,
    Table,
    Tables,
    Vector,
    inlined,
    kernel,
    linked,
)

WORST_CONDITION = 1e7  # beyond this, too many digits are lost, and the fit is left to pinv


@kernel
def score_fits(
    X: Matrix,
    y: Vector,
    Xval: Matrix,
    yval: Vector,
    sizes: Integers,
    val_sizes: Integers,
    lambdas: Vector,
    start: int,
    stop: int,
    buffers: Tables,
    errors: Table,
) -> None:
    """Fit k trains on the first sizes[k] examples, and is tested on the first val_sizes[k].

    Its two errors go in column k of `errors`, or NaN if it is ill-conditioned. The sizes never
    fall. The five `buffers` begin as zeros, and carry the triangles from one call to the next.
    """
    n = X.shape[1]
    R, Rval, penalised, T = buffers[0], buffers[1], buffers[2], buffers[3]
    row, theta = buffers[4, 0], buffers[4, 1]
    for k in range(start, stop):
        m, lam = sizes[k], lambdas[k]
        earlier = sizes[k - 1] if k else 0
        add_examples(R, X, y, earlier, m, row)
        add_examples(Rval, Xval, yval, val_sizes[k - 1] if k else 0, val_sizes[k], row)
        if k and lam == lambdas[k - 1]:
            add_examples(penalised, X, y, earlier, m, row)
        else:
            penalise(penalised, R, lam, row)

        if lam == 0 and m < n:
            trusted = shortest_theta(X, y, m, theta, T, row)
        else:
            for j in range(n):
                theta[j] = penalised[j, n]
            trusted = solve_upwards(penalised, n, theta, row)
        errors[0, k] = squared_error(R, theta) / (2 * m) if trusted else nan
        errors[1, k] = squared_error(Rval, theta) / (2 * val_sizes[k])


@linked
def add_row(R: Table, row: Output, width: int) -> None:
    """Rotate the row against each of R's in turn, until nothing is left of it."""
    for j in range(width):
        if row[j] * row[j] < 1e-290:  # as good as 0, and its square has too few digits
            continue
        length = sqrt(R[j, j] * R[j, j] + row[j] * row[j])
        cos, sin = R[j, j] / length, row[j] / length
        for k in range(j, width):
            R[j, k], row[k] = cos * R[j, k] + sin * row[k], cos * row[k] - sin * R[j, k]


@linked
def add_examples(R: Table, X: Matrix, y: Vector, start: int, stop: int, row: Output) -> None:
    n = X.shape[1]
    for i in range(start, stop):
        for j in range(n):
            row[j] = X[i, j]
        row[n] = y[i]
        add_row(R, row, n + 1)


@inlined
def penalise(penalised: Array, R: Array, lam: float, row: Array) -> None:
    """Copy R, and add invented examples that ask for √λ·θⱼ = 0. Their error is the penalty."""
    width = len(R)
    for i in range(width):
        for j in range(width):
            penalised[i, j] = R[i, j]
    for i in range(1, width - 1):
        for j in range(width):
            row[j] = sqrt(lam) if j == i else 0.0
        add_row(penalised, row, width)


@linked
def solve_upwards(R: Table, n: int, b: Output, probe: Output) -> bool:
    """Replace b by R⁻¹b, for the first n rows and columns. Say whether that can be trusted.

    To find out, it also solves for a `probe` of ±1, with the signs that make the answer grow.
    """
    trusted = True
    for i in range(n - 1, -1, -1):
        rest = probe_rest = column_size = 0.0
        for j in range(i + 1, n):
            rest += R[i, j] * b[j]
            probe_rest += R[i, j] * probe[j]
        b[i] = (b[i] - rest) / R[i, i]
        probe[i] = -(copysign(1.0, probe_rest) + probe_rest) / R[i, i]
        for j in range(i + 1):
            column_size += abs(R[j, i])
        trusted &= column_size > 1e-100 and column_size * abs(probe[i]) < WORST_CONDITION
    return trusted


@inlined
def shortest_theta(X: Array, y: Array, m: int, theta: Array, T: Array, row: Array) -> bool:
    """Many θ fit m < n examples exactly. The shortest is Xᵀa, where XXᵀa = y.

    XXᵀ loses twice the digits that X does, so trust that θ only if it really fits.
    """
    n = X.shape[1]
    for i in range(m):
        for j in range(m):
            T[i, j] = 0
    for j in range(n):  # rotating X's columns into T makes TᵀT = XXᵀ
        for i in range(m):
            row[i] = X[i, j]
        add_row(T, row, m)
    a = T[m]
    for i in range(m):  # undo Tᵀ from the top down, and then T from the bottom up
        a[i] = y[i]
        for j in range(i):
            a[i] -= T[j, i] * a[j]
        a[i] /= T[i, i]
    trusted = solve_upwards(T, m, a, row)
    for j in range(n):
        theta[j] = 0
        for i in range(m):
            theta[j] += X[i, j] * a[i]
    largest_miss = largest_y = 0.0
    for i in range(m):
        miss = -y[i]
        for j in range(n):
            miss += X[i, j] * theta[j]
        largest_miss = max(largest_miss, abs(miss))
        largest_y = max(largest_y, abs(y[i]))
    return trusted and largest_miss <= 1e-11 * largest_y


@kernel
def squared_error(R: Array, theta: Array) -> float:
    """‖Xθ − y‖², for the examples that R stands for."""
    n = len(R) - 1
    total = 0.0
    for i in range(n + 1):
        error = -R[i, n]
        for j in range(i, n):
            error += R[i, j] * theta[j]
        total += error * error
    return total
