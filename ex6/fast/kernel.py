"""The compiled loops of the SVM: Gaussian similarities, and SMO on a working set.

The notation is that of `smo` in solution.py. a = α·y is each example's signed weight, which lies
between `low` and `high`. `residual` is y minus the score without b.
"""

from math import inf

import numpy as np

from common.fast.compiler import Integers, Matrix, Output, Table, Vector, exact, kernel
from common.fast.elementary import exp_minus_abs

FAR = 200.0  # e^−200 is as good as 0, and much tinier numbers slow some CPUs down
FLAT = 1e-12  # stands in for a curvature of 0, as between two equal examples
PLACE = (1 << 16) - 1  # the bits of a key that hold a place in the working set


@kernel
def gaussians(K: Table, A: Matrix, B_columns: Table, gamma: float) -> None:
    """K[i, j] = exp(−γ‖Aᵢ − Bⱼ‖²). B comes with an example in each column."""
    for i in range(len(A)):
        row = K[i]
        for j in range(len(row)):
            row[j] = 0.0
        for k in range(A.shape[1]):
            x = A[i, k]
            feature = B_columns[k]
            for j in range(len(row)):
                row[j] += (x - feature[j]) ** 2
        for j in range(len(row)):
            row[j] = _exp_of_minus(gamma * row[j])


@kernel
def exp_of_sums(K: Table, u: Vector, v: Vector) -> None:
    """K[i, j] becomes exp(−(K[i, j] + u[i] + v[j]))."""
    for i in range(len(u)):
        row = K[i]
        for j in range(len(v)):
            row[j] = _exp_of_minus(row[j] + u[i] + v[j])


@exact
def _exp_of_minus(z: float) -> float:
    return exp_minus_abs(FAR if z > FAR else z)


@kernel
def gather(K: Table, rows: Table, places: Integers, columns: Integers) -> None:
    """K = rows[places][:, columns], without the copy in between."""
    for i in range(len(places)):
        row = rows[places[i]]
        for j in range(len(columns)):
            K[i, j] = row[columns[j]]


@kernel
def add_rows(total: Output, rows: Table, places: Integers, weights: Vector) -> None:
    """total += weights @ rows[places], likewise."""
    for i in range(len(places)):
        row = rows[places[i]]
        weight = weights[i]
        for j in range(len(total)):
            total[j] += weight * row[j]


@kernel
def smo(
    K: Table,
    diagonal: Vector,
    low: Vector,
    high: Vector,
    a: Output,
    residual: Output,
    tol: float,
    most_steps: int,
) -> int:
    """Improve a and its residuals in place, one pair at a time. Return the number of steps."""
    for steps in range(most_steps):
        # i most wants a higher score, and its weight can rise. `other` most wants a lower one.
        up = _key(-inf, 0)
        down = _key(-inf, 0)
        for t in range(len(a)):
            up = max(up, _key(residual[t] if a[t] < high[t] else -inf, t))
            down = max(down, _key(-residual[t] if a[t] > low[t] else -inf, t))
        i = up & PLACE
        other = down & PLACE
        highest = residual[i]
        if a[i] == high[i] or a[other] == low[other] or highest - residual[other] <= tol:
            return steps

        # j is the partner from which moving weight to i would gain most.
        K_i = K[i]
        K_ii = diagonal[i]
        best = _key(-inf, 0)
        for t in range(len(a)):
            gap = highest - residual[t]
            gain = gap * abs(gap) / max(K_ii + diagonal[t] - 2 * K_i[t], FLAT)
            best = max(best, _key(gain if a[t] > low[t] else -inf, t))
        j = best & PLACE

        K_j = K[j]
        step = (highest - residual[j]) / max(K_ii + diagonal[j] - 2 * K_i[j], FLAT)
        to_high = high[i] - a[i]
        to_low = a[j] - low[j]
        step = min(step, to_high, to_low)
        a[i] = high[i] if step == to_high else a[i] + step  # exactly, whatever the rounding
        a[j] = low[j] if step == to_low else a[j] - step
        for t in range(len(a)):
            residual[t] -= step * (K_i[t] - K_j[t])
    return most_steps


@kernel
def _key(value: float, place: int) -> int:
    """A whole number that sorts as the value does, and has the place in its last bits.

    The compiler makes vector instructions of a search for the largest whole number, but not of a
    search for the largest float and its place.
    """
    bits = int(np.float64(value).view(np.int64))
    in_order = bits ^ ((bits >> 63) & 0x7FFF_FFFF_FFFF_FFFF)  # negative floats count backwards
    return (in_order & ~PLACE) | place
