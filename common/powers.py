"""Polynomial features of any number of variables."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from common.arrays import Array, Labels, explain_non_finite
from common.fast.compiler import Integers, Matrix, Output, compiled, kernel

MOST_TERMS = 100_000


def polynomial_terms(X: Array, degree: int, lowest: int = 1) -> Array:
    """Every product of up to `degree` columns, lowest degree first: x₁, x₂, x₁², x₁x₂, x₂², …

    With lowest=0 the column of ones comes first.
    """
    earlier, column = _recipe(X.shape[1], degree, lowest)
    terms = np.empty((len(X), len(column)))
    if not compiled(_multiply)(X, earlier, column, terms.ravel()):
        explain_non_finite(X=X)
    return terms


def count_terms(n: int, degree: int) -> int:
    return comb(n + degree, degree) - 1


@lru_cache(maxsize=32)
def _recipe(n: int, degree: int, lowest: int) -> tuple[Labels, Labels]:
    """Each term is an earlier term times a column of X. In both lists, −1 stands for 1."""
    if count_terms(n, degree) > MOST_TERMS or degree > 1000:
        raise ValueError(f"degree {degree} is too high; the limits are 1000 and {MOST_TERMS} terms")
    terms = [
        t for d in range(lowest, degree + 1) for t in combinations_with_replacement(range(n), d)
    ]
    position = {term: k for k, term in enumerate(terms) if term}
    earlier = [position.get(term[:-1], -1) for term in terms]
    column = [term[-1] if term else -1 for term in terms]
    return np.array(earlier, np.intp), np.array(column, np.intp)


@kernel
def _multiply(X: Matrix, earlier: Integers, column: Integers, terms: Output) -> bool:
    """Fill `terms` row by row, and say whether they are all finite."""
    finite = True
    width = len(column)
    for i in range(len(X)):
        row = terms[i * width : (i + 1) * width]
        for k in range(width):
            factor = X[i, column[k]] if column[k] >= 0 else 1.0
            row[k] = factor * row[earlier[k]] if earlier[k] >= 0 else factor
            finite &= abs(row[k]) < np.inf
    return finite
