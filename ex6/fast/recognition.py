"""Tell from its values whether a kernel function is the linear one, or a Gaussian.

The course passes its kernel as a function of two examples. To call that for every pair would take
a thousand times as long as the training. So it is tried on a few pairs: some from the data, and
some made up, both near and far. Only if it fits a formula on them all is the formula used.
"""

from functools import lru_cache
from math import exp, isclose, log

import numpy as np

from common.arrays import Array
from ex6.fast.similarity import Gaussian, KernelFunction, Linear, PairByPair, Similarity

CLOSE = 1e-10


def recognised(function: KernelFunction, X: Array) -> Similarity:
    kernel = PairByPair(function)
    x = X[0]
    others = X[:: max(1, (len(X) - 1) // 4)]
    pairs = [(x, x), *zip(others[1:], others[:-1], strict=True)]
    u, v = _directions(len(x))
    far = x + 1e6 * u

    is_linear = all(
        isclose(kernel.of(a, b), a @ b, abs_tol=CLOSE * ((a @ a) * (b @ b)) ** 0.5)
        for a, b in [*pairs, (x + u, x + v), (far, far), (far, -far)]
    )
    if is_linear:
        return Linear()
    if not isclose(kernel.of(x, x), 1) or not (gamma := _gamma(kernel, x, u)):
        return kernel

    width = gamma**-0.5
    pairs += [(x, x + 0.3 * width * v), (x - 6 * width * v, x)]
    is_gaussian = all(
        isclose(kernel.of(a, b), exp(-gamma * _squared(a - b)), rel_tol=CLOSE, abs_tol=1e-300)
        for a, b in pairs
    )
    return Gaussian(gamma) if is_gaussian else kernel


def _gamma(kernel: PairByPair, x: Array, direction: Array) -> float:
    """The γ in exp(−γ·distance²), read off where that is near neither 0 nor 1; or else 0."""
    distance = 1.0
    for _ in range(30):
        other = x + distance * direction
        similarity = kernel.of(x, other)
        if 1e-200 < similarity < 0.5:
            return -log(similarity) / _squared(x - other)
        distance *= 10 if similarity >= 0.5 else 0.1
    return 0.0


def _squared(difference: Array) -> float:
    return float(difference @ difference)


@lru_cache(maxsize=4)
def _directions(n: int) -> Array:
    """Two of length 1, with no feature left out or treated like another."""
    directions = np.random.default_rng(0).normal(size=(2, n))
    return directions / np.linalg.norm(directions, axis=1, keepdims=True)
