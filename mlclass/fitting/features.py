"""Scaled polynomial features, learned from the training rows alone."""

import numpy as np

import ex1
from common.arrays import Array
from common.fast.chunks import map_chunks
from common.powers import count_terms, polynomial_terms

MOST_DEGREE = 8
MOST_TERMS = 250
SCALING_ROWS = 20_000  # enough to measure μ and σ; the rows are shuffled already


class Features:
    """The columns are the bias, the indicators, and then the terms by rising degree.

    So the features of a lower degree are just the first columns.
    """

    def __init__(self, X: Array, numeric: int, degree: int) -> None:
        self.numeric = numeric
        self.flags = X.shape[1] - numeric
        self.degree = degree
        sample = X[:SCALING_ROWS]
        # Scale before taking powers too, or the powers of a year would be nearly alike.
        _, self.centre, self.spread = ex1.feature_normalize(sample)
        _, mu, sigma = ex1.feature_normalize(self._terms(sample, degree)[:, 1:])
        self.mu, self.sigma = np.r_[0, mu], np.r_[1, sigma]

    def width(self, degree: int) -> int:
        return 1 + self.flags + count_terms(self.numeric, degree)

    def __call__(self, X: Array, degree: int) -> Array:
        width = self.width(degree)
        scaled = np.empty((len(X), width))
        rows = 1 + 50_000 // width

        def fill(part: slice) -> None:
            for start in range(part.start, part.stop, rows):  # few enough to stay in the cache
                block = slice(start, min(start + rows, part.stop))
                terms = self._terms(X[block], degree)
                terms -= self.mu[:width]
                np.divide(terms, self.sigma[:width], out=scaled[block])

        map_chunks(fill, len(X), width)
        return scaled

    def _terms(self, X: Array, degree: int) -> Array:
        X = (X - self.centre) / self.spread
        terms = polynomial_terms(X[:, : self.numeric], degree, lowest=0)
        return (
            np.hstack([terms[:, :1], X[:, self.numeric :], terms[:, 1:]]) if self.flags else terms
        )


def highest_degree(numeric: int, most_terms: int) -> int:
    degrees = range(2, MOST_DEGREE + 1) if numeric else []
    return max(
        (d for d in degrees if count_terms(numeric, d) <= min(MOST_TERMS, most_terms)), default=1
    )
