"""Find numbers that lie far from the rest of their column, as a slip of the finger does."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

import ex1
from common.arrays import Array, Labels
from mlclass.fitting.features import SAMPLE, Features
from mlclass.fitting.problem import Problem


class FarOut(NamedTuple):
    """What is far out in column j, and the ordinary values that stand in for it."""

    j: int
    fences: tuple[float, float]
    ordinary: tuple[float, float]  # the least and the greatest in the training rows
    rows: Labels  # of the whole table
    in_training: bool


def fences(values: Array) -> tuple[float, float]:
    """A value beyond these is far out. A long tail, such as incomes have, moves its fence away."""
    values = np.sort(values[~np.isnan(values)])
    if len(values) < 8:
        return -np.inf, np.inf

    def upper(rising: Array) -> float:
        m = len(rising)
        skipped = max(1, m // 20)
        low, middle, quarter, high = rising[[skipped, m // 2, 3 * m // 4, -1 - skipped]].tolist()
        if low == high or middle == quarter < high:  # mostly one value, so nothing to go by
            return np.inf
        tail = (high - middle) / (quarter - middle) if high > middle else 0
        return high + max(3 * (high - low), (high - middle) * tail * tail)

    return -upper(-values[::-1]), upper(values)


def find_far_out(problem: Problem, training: Labels) -> list[FarOut]:
    """The training rows alone set the fences."""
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
    if problem.classes or not any(each.in_training for each in found):
        return found
    return _slips_among(found, problem, training)


def held_back(X: Array, far_out: Sequence[FarOut]) -> Array:
    """X with each far-out value moved to the nearest ordinary one."""
    X = X.copy(order="K") if far_out else X
    for j, (lowest, highest), (low, high), _, _ in far_out:
        X[X[:, j] < lowest, j] = low
        X[X[:, j] > highest, j] = high
    return X


@np.errstate(over="ignore", invalid="ignore")
def _slips_among(found: list[FarOut], problem: Problem, training: Labels) -> list[FarOut]:
    """An elephant's weight is far out, but so is its brain's, so it is no slip.

    A straight line through the ordinary rows tells: does it predict the far-out ones better as
    they stand, or held back?
    """
    ordinary = training[~np.isin(training, np.concatenate([each.rows for each in found]))][:SAMPLE]
    if not len(ordinary):
        return found
    features = Features(problem.columns, problem.X[ordinary], most_terms=0)
    theta = ex1.normal_eqn(features(problem.X[ordinary], 1), problem.y[ordinary], lam=0.1)

    def error(rows: Labels, far_out: list[FarOut]) -> float:
        h = features(held_back(problem.X[rows], far_out), 1) @ theta
        return np.abs(h - problem.y[rows]).sum()

    slips = []
    for each in found:
        rows = each.rows[np.isin(each.rows, training)]
        others = [other for other in found if other is not each]
        if not (
            each.in_training and min(error(rows, others), error(rows, [])) < error(rows, found)
        ):
            slips.append(each)
    return slips
