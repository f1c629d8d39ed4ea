"""A kernel function, in a form that works on whole matrices."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from common.arrays import Array, as_array
from common.errors import InputError
from common.fast.chunks import map_chunks
from common.fast.compiler import compiled
from ex6.fast.kernel import exp_of_sums, gaussians

KernelFunction = Callable[[Array, Array], float]
Against = Callable[[Array], Array]  # some examples → a row of similarities for each

BLOCK = 2**17  # similarities at a time, which the CPU's cache can hold
MANY_FEATURES = 12  # from here on, a matrix product finds distances sooner than subtraction does


class Similarity:
    def against(self, B: Array) -> Against:
        """What takes A to the matrix of its rows' similarities to B's. B is prepared only once."""
        raise NotImplementedError

    def is_cheap(self, n: int) -> bool:
        """Whether, with n features, it is quicker to work a score out again than to remember it."""
        return False

    def scores(self, landmarks: Array, weights: Array, X: Array) -> Array:
        """Σ weight · K(landmark, x) for each row x, without ever holding all of K."""
        count = max(64, BLOCK // len(weights))
        blocks = (X[start : start + count] for start in range(0, len(X), count))
        return np.concatenate([weights @ self.against(block)(landmarks) for block in blocks])


@dataclass(frozen=True)
class PairByPair(Similarity):
    """Any kernel at all."""

    function: KernelFunction

    def against(self, B: Array) -> Against:
        return lambda A: np.array([[self.of(a, b) for b in B] for a in A])

    def of(self, a: Array, b: Array) -> float:
        result = self.function(a, b)
        if not isinstance(result, float):
            numbers = as_array("the kernel's result", result)
            if numbers.size != 1:
                raise InputError(f"the kernel returns {numbers.size} numbers; expected one")
            result = numbers.item()
        if not -np.inf < result < np.inf:
            raise InputError(f"the kernel returns {result}; expected a finite number")
        return result


class Linear(Similarity):
    def against(self, B: Array) -> Against:
        return lambda A: A @ B.T

    def is_cheap(self, n: int) -> bool:
        return True

    def scores(self, landmarks: Array, weights: Array, X: Array) -> Array:
        return X @ (weights @ landmarks)


@dataclass(frozen=True)
class Gaussian(Similarity):
    gamma: float  # 1 / 2σ²

    def against(self, B: Array) -> Against:
        return self._by_subtraction(B) if self.is_cheap(B.shape[1]) else self._by_product(B)

    def is_cheap(self, n: int) -> bool:
        return n < MANY_FEATURES

    def scores(self, landmarks: Array, weights: Array, X: Array) -> Array:
        in_blocks = super().scores
        work = len(weights) * (1 + X.shape[1] // 4)
        chunks = map_chunks(lambda rows: in_blocks(landmarks, weights, X[rows]), len(X), work)
        return np.concatenate(chunks)

    def _by_subtraction(self, B: Array) -> Against:
        B_columns = B.T.copy()

        def matrix(A: Array) -> Array:
            K = np.empty((len(A), len(B)))
            compiled(gaussians)(K, A, B_columns, self.gamma)
            return K

        return matrix

    def _by_product(self, B: Array) -> Against:
        """‖a − b‖² is ‖a‖² + ‖b‖² − 2aᵀb, but far from the origin that would lose its digits."""
        B_squares = self.gamma * np.vecdot(B, B)
        if B_squares.max() > 1e4:
            return self._by_subtraction(B)

        def matrix(A: Array) -> Array:
            K = (-2 * self.gamma * A) @ B.T
            compiled(exp_of_sums)(K, self.gamma * np.vecdot(A, A), B_squares)
            return K

        return matrix
