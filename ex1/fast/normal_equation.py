"""The best straight-line fit, in one step."""

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_examples, as_non_negative, check_finite
from common.least_squares import compress, find_offset, remove_offset, solve


def normal_eqn(X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> Array:
    """θ = (XᵀX + λL)⁻¹Xᵀy, where L is the identity with its first 1 removed.

    X is m×(n+1), with its column of ones first. y has m entries, and θ has n+1. If many θ fit
    equally well, this is the shortest, as in Octave.

    >>> normal_eqn([[1, 1], [1, 2], [1, 3]], [3, 5, 7]).round(3)
    array([1., 2.])
    """
    X, y = as_examples(X, y)
    lam = as_non_negative("lam", lam)
    offset = find_offset(X)
    X = remove_offset(X, offset)
    if len(X) > X.shape[1]:
        R = compress(X, y)
    else:
        check_finite(X=X, y=y)
        R = np.column_stack([X, y])
    theta = solve(R, len(y), lam, offset)
    theta[0] -= offset @ theta  # back to X as it was given
    return theta
