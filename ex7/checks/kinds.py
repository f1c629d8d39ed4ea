"""The kinds of value that only exercise 7's functions return."""

from collections.abc import Sequence
from itertools import product
from typing import Any, ClassVar

import numpy as np

from common.arrays import Array
from common.grading.case import Case
from common.grading.kinds import NP_MATRIX, Convention, Habit, Matrix

S_AS_VECTOR = "a vector for the diagonal of S"


def any_signs(U: Any) -> list[Any]:
    """U with each choice of signs for its columns, apart from its own."""
    return [np.multiply(U, signs) for signs in product([1, -1], repeat=U.shape[1])][1:]


class Centroids(Matrix):
    """A cluster with no members may have any centroid, but it must be numbers."""

    def agrees(self, got: Array, expected: Any, tolerance: float) -> bool:
        return bool(np.isfinite(got).all()) and super().agrees(got, expected, tolerance)


class Directions(Matrix):
    """A unit vector in each column. Its opposite is just as right."""

    def agrees(self, got: Array, expected: Any, tolerance: float) -> bool:
        return super().agrees(self.facing(got, expected), expected, tolerance)

    def equivalents(self, value: Any) -> list[Any]:
        return any_signs(value)

    @staticmethod
    def facing(got: Array, expected: Any) -> Array:
        """With the sign of each column chosen to match the expected one."""
        if got.ndim != 2 or got.shape != np.shape(expected):
            return got
        return np.where(np.sum(got * expected, axis=0) < 0, -got, got)


class Diagonal(Matrix):
    """A diagonal matrix. NumPy's svd gives only the diagonal, and most ports pass that on."""

    habits: ClassVar[Sequence[Habit]] = [(NP_MATRIX,), (S_AS_VECTOR,)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        if S_AS_VECTOR in convention:
            return np.diag(value)
        return super().encode(value, convention, case)

    def decode(self, value: Array, convention: Convention, case: Case) -> Array:
        is_vector = value.size in value.shape
        return np.diag(value.ravel()) if S_AS_VECTOR in convention and is_vector else value
