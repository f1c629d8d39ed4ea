"""The recommender's compiled loops: two find the rated entries, and one visits only those."""

from typing import Annotated

import numpy as np
from numba import types
from numpy.typing import NDArray

from common.fast.compiler import Integers, Table, Vector

Flags = Annotated[NDArray[np.uint8], types.uint8[::1]]
Bits = Annotated[NDArray[np.intp], types.Array(types.intp, 1, "C", readonly=True)]
# Numba must test a signed index, as a negative one counts from the end.
Indices = Annotated[NDArray[np.uintp], types.uintp[::1]]

GROUP = np.dtype(np.intp).itemsize  # as many one-byte flags as can be read as one number


def flag_ones(R: Bits, one: int, flags: Flags) -> bool:
    """Flag each entry that has the bits of a 1, and say whether all the others are 0."""
    others = 0
    for place in range(len(R)):
        flags[place] = R[place] == one
        others |= 0 if R[place] == one else R[place]
    return others == 0


def list_places(flags: Flags, groups: Integers, busy: Indices, places: Indices) -> None:
    """The place of each flag that is 1. `groups` is the same memory, a GROUP to a number.

    The CPU could not foresee an `if` here. So each candidate is written down, and is kept only if
    the count then moves on. For that, `busy` and `places` have one entry to spare.
    """
    busy_count = np.uintp(0)
    for g in range(len(groups)):
        busy[busy_count] = g
        busy_count += np.uintp(groups[g] != 0)
    count = np.uintp(0)
    for group in busy[:busy_count]:
        for offset in range(GROUP):
            place = group * np.uintp(GROUP) + np.uintp(offset)
            places[count] = place
            count += flags[place]


def rated_cost(
    starts: Integers,
    places: Indices,
    y: Vector,
    X: Table,
    Theta: Table,
    X_grad: Table,
    Theta_grad: Table,
) -> float:
    """Half the sum of the squared errors. Its gradients are added to X_grad and Theta_grad.

    Film i's ratings are y[starts[i] : starts[i + 1]]. User j's is at the place i·num_users + j.
    """
    num_users, n = Theta.shape
    J = 0.0
    for i in range(len(X)):
        own = places[starts[i] : starts[i + 1]]
        stars = y[starts[i] : starts[i + 1]]
        first = np.uintp(i * num_users)
        x = X[i]
        x_grad = X_grad[i]

        # A loop over so few features takes as long to start as to run, so four users share each.
        in_fours = len(own) // 4 * 4
        for r in range(0, in_fours, 4):
            a, b, c, d = own[r] - first, own[r + 1] - first, own[r + 2] - first, own[r + 3] - first
            e_a, e_b, e_c, e_d = -stars[r], -stars[r + 1], -stars[r + 2], -stars[r + 3]
            for k in range(n):
                e_a += Theta[a, k] * x[k]
                e_b += Theta[b, k] * x[k]
                e_c += Theta[c, k] * x[k]
                e_d += Theta[d, k] * x[k]
            J += e_a**2 + e_b**2 + e_c**2 + e_d**2
            for k in range(n):
                pair = e_a * Theta[a, k] + e_b * Theta[b, k]
                x_grad[k] += pair + e_c * Theta[c, k] + e_d * Theta[d, k]
            for k in range(n):
                feature = x[k]
                Theta_grad[a, k] += e_a * feature
                Theta_grad[b, k] += e_b * feature
                Theta_grad[c, k] += e_c * feature
                Theta_grad[d, k] += e_d * feature

        for r in range(in_fours, len(own)):
            j = own[r] - first
            error = -stars[r]
            for k in range(n):
                error += Theta[j, k] * x[k]
            J += error**2
            for k in range(n):
                x_grad[k] += error * Theta[j, k]
                Theta_grad[j, k] += error * x[k]
    return J / 2
