"""From a table's columns to filled, scaled polynomial features, by what the training rows show."""

from typing import NamedTuple

import numpy as np

import ex1
from common.arrays import Array
from common.fast.chunks import map_chunks
from common.powers import count_terms, polynomial_terms
from mlclass.fitting.columns import Column

MOST_DEGREE = 8
MOST_TERMS = 250
MOST_INDICATORS = 1000
FEWEST_GAPS = 5  # in a column of numbers, to learn what a gap there says
MOST_VALUES = 100_000_000  # in the indicators of all the training rows
SAMPLE = 10_000  # enough rows to measure μ and σ; they are shuffled already


class Indicator(NamedTuple):
    """A feature that is 1 where column j holds this value, and otherwise 0."""

    j: int
    value: float  # a position in a category's levels, or NaN for a gap among numbers
    rows: int  # how many of the training rows have it


class Features:
    """The features are the bias, the indicators, and then the terms by rising degree.

    So the features of a lower degree are just the first ones.
    """

    def __init__(self, columns: list[Column], X: Array, most_terms: int) -> None:
        self.numbers = [j for j, column in enumerate(columns) if column.levels is None]
        self.commonest: dict[int, int] = {}  # each category's, which the bias stands for
        self.indicators = self._choose_indicators(columns, X)
        # These keep a filled-in row from bending a line. But so few rows say nothing of other gaps,
        # so the line's weights for them end as 0.
        self.rare_gaps = [
            k
            for k, each in enumerate(self.indicators, 1)
            if np.isnan(each.value) and each.rows < FEWEST_GAPS
        ]
        self.degree = _highest_degree(len(self.numbers), most_terms)

        self.fill = np.array([_median(X[:, j]) for j in self.numbers])
        self.mu = self.sigma = self.term_spread = np.empty(0)
        if self.numbers:
            # Scale before taking powers, or the powers of a year would be nearly alike.
            sample, self.mu, self.sigma = ex1.feature_normalize(self._filled(X[:SAMPLE]))
            # A power can be far larger than its number, so shrink it again. Never enlarge one: the
            # square of a column of ±1 holds nothing but rounding.
            _, _, spread = ex1.feature_normalize(self._terms(sample, self.degree))
            self.term_spread = np.maximum(spread, 1)
            self.term_spread[: len(self.numbers)] = 1

    def width(self, degree: int) -> int:
        return 1 + len(self.indicators) + count_terms(len(self.numbers), degree)

    def __call__(self, X: Array, degree: int) -> Array:
        width = self.width(degree)
        features = np.empty((len(X), width))
        first_term = 1 + len(self.indicators)
        columns = [each.j for each in self.indicators]
        values = np.array([each.value for each in self.indicators])
        for_gaps = np.isnan(values)
        shrink = 1 / self.term_spread[: width - first_term]
        rows = 100 + 50_000 // width  # few enough to stay in the cache

        def fill(part: slice) -> None:
            for start in range(part.start, part.stop, rows):
                block = slice(start, min(start + rows, part.stop))
                cells = X[block][:, columns]
                features[block, 0] = 1
                features[block, 1:first_term] = np.where(for_gaps, np.isnan(cells), cells == values)
                terms = self._terms((self._filled(X[block]) - self.mu) / self.sigma, degree)
                np.multiply(terms, shrink, out=features[block, first_term:])

        map_chunks(fill, len(X), width)
        return features

    def _filled(self, X: Array) -> Array:
        numbers = X[:, self.numbers]
        np.copyto(numbers, self.fill, where=np.isnan(numbers))
        return numbers

    def _terms(self, scaled: Array, degree: int) -> Array:
        if degree == 1:
            return scaled
        return polynomial_terms(scaled.clip(-1e30, 1e30), degree)  # no power overflows

    def _choose_indicators(self, columns: list[Column], X: Array) -> list[Indicator]:
        found = []
        for j, column in enumerate(columns):
            is_gap = np.isnan(X[:, j])
            if column.levels is None:  # that a number is missing can say something, too
                if is_gap.any():
                    found.append(Indicator(j, np.nan, is_gap.sum()))
                continue
            counts = np.bincount(X[~is_gap, j].astype(int), minlength=1)
            self.commonest[j] = int(counts.argmax())
            counts[self.commonest[j]] = 0
            found += [Indicator(j, k, rows) for k, rows in enumerate(counts.tolist()) if rows]
        most = min(MOST_INDICATORS, MOST_VALUES // len(X))
        commonest = sorted(range(len(found)), key=lambda k: -found[k].rows)[:most]
        return [found[k] for k in sorted(commonest)]


def _median(values: Array) -> float:
    filled = values[~np.isnan(values)][:SAMPLE]
    return float(np.median(filled)) if len(filled) else 0.0


def _highest_degree(numbers: int, most_terms: int) -> int:
    degrees = range(2, MOST_DEGREE + 1) if numbers else []
    fitting = (d for d in degrees if count_terms(numbers, d) <= min(MOST_TERMS, most_terms))
    return max(fitting, default=1)
