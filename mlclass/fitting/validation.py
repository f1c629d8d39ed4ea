"""Choose the degree and λ on rows that the candidates were not trained on."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from common.arrays import Array
from mlclass.fitting.classification import Classification
from mlclass.fitting.regression import Regression
from mlclass.fitting.trials import Trial

ENOUGH_ROWS = 1000  # to validate on. With fewer, every fold takes its turn
FEW_ROWS = 100  # then a round cannot spare a quarter of them

Family = Regression | Classification


@dataclass(frozen=True)
class Choice:
    degree: int
    tried: dict[int, dict[float, Trial]]  # by degree, and then by λ

    def best_lambda(self, degree: int) -> float:
        return _best_lambda(self.tried[degree])

    def best_trial(self, degree: int) -> Trial:
        return self.tried[degree][self.best_lambda(degree)]


def make_folds(train: int, val: int) -> tuple[list[slice], list[slice]]:
    """The folds of the training rows and then the validation rows, and those that validate."""
    m = train + val
    if m < FEW_ROWS:
        count = min(m, 12)
        ends = [m * k // count for k in range(count + 1)]
    else:
        ends = [0, train // 3, 2 * train // 3, train, m]
    folds = [slice(start, stop) for start, stop in pairwise(ends)]
    return folds, folds if val < ENOUGH_ROWS else folds[-1:]


def choose(family: Family, rounding: float, progress: Callable[[str], None]) -> Choice:
    """The lowest degree that the best does not clearly beat. Errors below `rounding` count as 0."""
    tried: dict[int, dict[float, Trial]] = {}
    losses: dict[int, Array] = {}  # on each validation row, at the degree's best λ
    best = 1
    for degree in range(1, family.features.degree + 1):
        progress(f"Trying degree {degree}")
        tried[degree] = _try_lambdas(family, degree)
        lam = _best_lambda(tried[degree])
        losses[degree] = family.validation_losses(degree, lam)
        if losses[degree].mean() < losses[best].mean():
            best = degree
        if tried[degree][lam].val_error <= rounding or degree == best + family.patience:
            break
    return Choice(next(d for d in tried if not _clearly_lower(losses[best], losses[d])), tried)


def _try_lambdas(family: Family, degree: int) -> dict[float, Trial]:
    """From large to small. A classifier's smallest take longest, so it stops after two failures."""
    trials = {}
    lowest = np.inf
    failures = 0
    for lam, trial in family.try_degree(degree):
        trials[lam] = trial
        helps = trial.val_cost < 0.999 * lowest or lam > 30  # above that, θ may still be near 0
        failures = 0 if helps else failures + 1
        lowest = min(lowest, trial.val_cost)
        if failures == 2 and isinstance(family, Classification):
            break
    return trials


def _best_lambda(trials: dict[float, Trial]) -> float:
    return min(trials, key=lambda lam: trials[lam].val_cost)


def _clearly_lower(first: Array, second: Array) -> bool:
    """Whether one model's losses are below another's, row by row, by over two standard errors."""
    gains = second - first
    gains = gains / (np.abs(gains).max() or 1)  # so that squaring them cannot overflow
    return bool(gains.mean() > 2 * gains.std() / len(gains) ** 0.5)
