"""How the model does on the test rows, in terms that mean more than J."""

from typing import NamedTuple

import numpy as np

from common.arrays import Array, Labels
from mlclass.fitting.hypothesis import predictions_from
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit

WORST = 5


class Miss(NamedTuple):
    row: int  # of the problem
    actual: float | str
    predicted: float | str
    size: float  # predicted less actual; or for classes, the probability of the predicted one


def actual_and_predicted(problem: Problem, fit: Fit) -> tuple[Array, Array]:
    return problem.y[fit.rows.test], predictions_from(fit.test_outputs)


def typical_misses(actual: Array, predicted: Array | float) -> tuple[float, float]:
    """The root of the mean squared error, and the mean absolute error."""
    misses = np.abs(actual - predicted)
    return float(np.sqrt(np.mean(misses**2))), float(misses.mean())


def confusion_matrix(problem: Problem, fit: Fit) -> Labels:
    """A row for each actual class, and a column for each predicted one."""
    K = len(problem.classes)
    actual, predicted = (each.astype(int) - 1 for each in actual_and_predicted(problem, fit))
    return np.bincount(K * actual + predicted, minlength=K * K).reshape(K, K)


def precision_and_recall(confusion: Labels) -> tuple[list[float | None], list[float | None]]:
    """None where a class was never predicted, or never occurred."""

    def shares(totals: Labels) -> list[float | None]:
        pairs = zip(confusion.diagonal().tolist(), totals.tolist(), strict=True)
        return [right / total if total else None for right, total in pairs]

    return shares(confusion.sum(axis=0)), shares(confusion.sum(axis=1))


def worst_rows(problem: Problem, fit: Fit) -> list[Miss]:
    """The largest misses, or the wrong classes that the model was surest of."""
    actual, predicted = actual_and_predicted(problem, fit)
    rows = fit.rows.test
    if not (levels := problem.target.levels):
        sizes = predicted - actual
        worst = np.argsort(-np.abs(sizes))[:WORST]
        return [
            Miss(rows[i], float(actual[i]), float(predicted[i]), float(sizes[i])) for i in worst
        ]
    wrong = np.flatnonzero(actual != predicted)
    sure = fit.test_outputs.max(axis=1)
    return [
        Miss(rows[i], levels[int(actual[i]) - 1], levels[int(predicted[i]) - 1], float(sure[i]))
        for i in wrong[np.argsort(-sure[wrong])[:WORST]]
    ]
