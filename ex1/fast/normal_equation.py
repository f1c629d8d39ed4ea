"""The best straight-line fit, in one step."""

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_examples, as_non_negative, check_finite
from common.least_squares import compress, find_offset, remove_offset, solve


def normal_eqn(X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> Array:
    """θ = (XᵀX + λL)⁻¹Xᵀy, where L is the identity with its first 1 removed.

    X includes its column of ones. If many θ fit equally well, this is the shortest, as in Octave.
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
