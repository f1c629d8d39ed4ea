"""Find numbers that lie far from the rest of their column, as a slip of the finger does."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from common.arrays import Array, Labels
from mlclass.fitting.features import SAMPLE, Features
from mlclass.fitting.problem import Problem


class FarOut(NamedTuple):
    """What is far out in column j, and what it is read as."""

    j: int
    fences: tuple[float, float]
    read_as: tuple[float, float]  # below and above them: the nearest ordinary value, or NaN
    rows: Labels  # of the whole table
    in_training: bool


def fences(values: Array) -> tuple[float, float]:
    """A value beyond these is far out. A long tail, such as incomes have, moves its fence away."""
    values = np.sort(values[~np.isnan(values)])
    # Count each end once, since a code for "unknown", such as −999, can recur.
    between = values[(values > values[:1]) & (values < values[-1:])]
    values = np.r_[values[:1], between, values[-1:]]
    if len(values) < 8:
        return -np.inf, np.inf

    def upper(rising: Array) -> float:
        m = len(rising)
        skipped = max(1, m // 20)
        low, middle, quarter, high = rising[[skipped, m // 2, 3 * m // 4, -1 - skipped]].tolist()
        if low == high or middle == quarter < high:  # too little variety to go by
            return np.inf
        tail = (high - middle) / (quarter - middle) if high > middle else 0
        return high + max(3 * (high - low), (high - middle) * tail * tail)

    return -upper(-values[::-1]), upper(values)


def find_far_out(problem: Problem, training: Labels) -> list[FarOut]:
    """The training rows alone set the fences, and show what to do with the values beyond."""
    found = []
    for j, column in enumerate(problem.columns):
        if column.levels is not None:
            continue
        values = problem.X[:, j]
        lowest, highest = fences(values[training[:SAMPLE]])
        if (is_far := (values < lowest) | (values > highest)).any():
            ordinary = values[training[~is_far[training]]]
            ends = float(np.nanmin(ordinary)), float(np.nanmax(ordinary))
            in_training = bool(is_far[training].any())
            found.append(FarOut(j, (lowest, highest), ends, np.flatnonzero(is_far), in_training))
    if not any(each.in_training for each in found):
        return found
    return _slips_among(found, problem, training)


def held_back(X: Array, far_out: Sequence[FarOut]) -> Array:
    """X with each far-out value replaced."""
    X = X.copy(order="K") if far_out else X
    for each in far_out:
        lowest, highest = each.fences
        low, high = each.read_as
        column = X[:, each.j]
        column[column < lowest] = low
        column[column > highest] = high
    return X


def _slips_among(found: list[FarOut], problem: Problem, training: Labels) -> list[FarOut]:
    """An elephant's weight is far out, but so is its brain's. That is no slip, and should stand.

    So fit a straight line with a column's far-out values as they stand, held back, and as gaps.
    The way that fits best is kept.
    """
    far = np.intersect1d(training, np.concatenate([each.rows for each in found]))
    rows = np.union1d(training[:SAMPLE], far[:SAMPLE])
    X, y = problem.X[rows], problem.y[rows]
    targets = np.equal.outer(y, np.unique(y)).astype(float) if problem.classes else y[:, None]
    held = held_back(X, found)
    features = Features(problem.columns, held, most_terms=0)
    table = features(held, 1)
    products = table.T @ table + 0.01 * np.eye(table.shape[1])  # a small λ, for columns that agree

    slips = []
    for each in found:
        if not each.in_training:
            slips.append(each)
            continue
        # Take out all that the other features explain, so that only this one's part is compared.
        place = features.numbers.index(each.j)
        others = np.arange(table.shape[1]) != 1 + len(features.indicators) + place
        as_gap = each._replace(read_as=(np.nan, np.nan))
        ways: list[list[FarOut]] = [[as_gap], [each], []]
        values = np.column_stack([held_back(X, way)[:, each.j] for way in ways])
        values = np.where(np.isnan(values), features.fill[place], values) - features.mu[place]
        both = np.column_stack([values / np.abs(values).max(axis=0).clip(1e-300), targets])
        explained = np.linalg.solve(products[others][:, others], (table.T @ both)[others])
        rest = both - table[:, others] @ explained
        x_rest, y_rest = rest[:, :3], rest[:, 3:]
        gains = ((x_rest.T @ y_rest) ** 2).sum(axis=1) / (x_rest**2).sum(axis=0)
        gains = np.nan_to_num(gains)
        noise = ((y_rest**2).sum() - gains.max()) / len(y)
        gains[2] -= 8 * noise  # letting them stand is risky, so it must win by more than luck
        slips += ways[gains.argmax()]
    return slips
