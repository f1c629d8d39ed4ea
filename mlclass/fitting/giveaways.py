"""Find columns that give the answer away, as a total does when one of its parts is the target."""

import numpy as np

from common.arrays import Array
from mlclass.fitting.hypothesis import predictions_from
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import EXACT, Fit, losses
from mlclass.fitting.weights import Weight

TOO_GOOD = 0.01  # of a constant's error
FEWEST_ROWS = 30  # in fewer, a column can tell the classes apart by chance


def find_giveaways(problem: Problem, fit: Fit, weights: list[Weight]) -> list[int]:
    """Positions among the problem's columns."""
    X, y = fit.sample
    if problem.classes:
        if len(y) < FEWEST_ROWS or len(problem.columns) == 1:
            return []
        allowed = TOO_GOOD * losses(problem, fit.constant, y).sum()
        return [
            j
            for j, column in enumerate(problem.columns)
            if _mistakes_alone(X[:, j], y, is_category=column.levels is not None) <= allowed
        ]
    if not fit.errors[1] < TOO_GOOD * fit.baseline[1]:
        return []

    # Shuffle every column, and put them back, strongest first, until the fit is as good again.
    def error(X: Array) -> float:
        return losses(problem, predictions_from(fit.hypothesis.outputs(X)), y).mean()

    strongest = list(dict.fromkeys(j for weight in weights for j in weight.columns))
    as_good = 3 * max(error(X), fit.errors[1], EXACT * fit.baseline[1])
    mixed = np.roll(X, 1, axis=0)  # the rows are in random order
    for count, j in enumerate(strongest[: 10 if is_exact(problem, fit) else 4], 1):
        mixed[:, j] = X[:, j]
        if error(mixed) <= as_good:
            return sorted(strongest[:count])
    return []


def is_exact(problem: Problem, fit: Fit) -> bool:
    return not problem.classes and max(fit.errors[1:]) <= EXACT * fit.baseline[1]


def _mistakes_alone(values: Array, y: Array, is_category: bool) -> float:
    """About how many rows a guess from this one column would get wrong."""
    distinct, index = np.unique(values, return_inverse=True)
    if len(distinct) <= len(y) / 5:  # guess each value's commonest class
        counts = np.zeros((len(distinct), int(y.max()) + 1))
        np.add.at(counts, (index, y.astype(int)), 1)
        return len(y) - counts.max(axis=1).sum()
    if is_category:
        return np.inf
    # In order of the numbers, each class should come as one run.
    changes = np.count_nonzero(np.diff(y[np.argsort(index, kind="stable")]))
    return (changes - (len(np.unique(y)) - 1)) / 2
