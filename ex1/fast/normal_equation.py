"""The best straight-line fit, in one step."""

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_examples, as_non_negative, check_finite
from common.least_squares import compress, solve


def normal_eqn(X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> Array:
    """θ = (XᵀX + λL)⁻¹Xᵀy, where L is the identity with its first 1 removed.

    X includes its column of ones. If many θ fit equally well, this is the shortest, as in Octave.
    """
    X, y = as_examples(X, y)
    lam = as_non_negative("lam", lam)
    if len(X) > X.shape[1]:
        return solve(compress(X, y), len(y), lam)
    check_finite(X=X, y=y)
    return solve(np.column_stack([X, y]), len(y), lam)
