"""The course's procedure: split, choose on the validation rows, and score the test rows once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

import ex1
import ex5
from common.arrays import Array, Labels
from common.errors import InputError
from mlclass.fitting.models import Classification, Model, Regression
from mlclass.fitting.problem import Problem


@dataclass(frozen=True)
class Fit:
    family: Regression | Classification
    model: Model
    rows: Sequence[Labels]  # training, validation and test
    errors: list[float]  # on those three
    baseline: list[float]  # the same for a constant prediction
    tried: dict[tuple[int, float], tuple[float, float]]  # (degree, λ) → the first two errors
    learning: dict[int, tuple[float, float]]  # the same for each number of training rows

    def predict(self, X: Array) -> Array:
        return self.family.predict(self.model, X)


def split(problem: Problem, seed: int = 0) -> list[Labels]:
    return ex5.split_rows(
        len(problem.y), rng=seed, classes=problem.y if problem.target.levels else None
    )


@np.errstate(over="ignore", invalid="ignore")  # a model that overflows simply loses
def search(
    problem: Problem,
    rows: Sequence[Labels],
    seed: int = 0,
    curve: bool = True,
    progress: Callable[[str], None] | None = None,
) -> Fit:
    train, val, test = ((problem.X.take(each, axis=0), problem.y[each]) for each in rows)
    m = len(rows[0])
    classes = len(problem.target.levels) if problem.target.levels else 0
    sizes = sorted({round(size) for size in np.geomspace(max(2, classes, m / 100), m, 10)} | {m})
    sizes = [size for size in sizes if size <= m]
    family: Regression | Classification
    if classes:
        family = Classification(train, val, problem.numeric, problem.model, classes, seed)
    else:
        family = Regression(train, val, problem.numeric, sizes)

    def train_one(candidate: tuple[int, float]) -> Model:
        degree, lam = candidate
        if progress:
            progress(f"Trying degree {degree}, λ = {lam:g}")
        return family.train(degree, lam, m)

    tried = {}
    noise = 1e-24 * float(train[1] @ train[1]) / m

    def judge(model: Model) -> tuple[float, float]:
        train_error, val_error = tried[model.degree, model.lam] = family.errors(model)
        if len(tried) == 1 and not np.isfinite(val_error):  # even the simplest model overflows
            raise InputError(
                "the table holds numbers so large, or so far from the rest of their column, "
                "that the error overflows; scale them down or remove their rows"
            )
        if isinstance(family, Classification):  # counts of mistakes often tie; J then decides
            return train_error, val_error + 1e-12 * family.validation_cost(model)
        return train_error, max(val_error, noise)  # rounding must not choose among perfect fits

    candidates = product(range(1, family.features.degree + 1), family.lambdas)
    choice = ex5.select_model(candidates, train_one, judge)
    learning = {}
    if curve:
        if progress:
            progress("Drawing the learning curve")
        for size in sizes[:-1]:
            learning[size] = family.errors(family.train(*choice.best, size))
    learning[m] = tried[choice.best]

    score = ex5.misclassification_error if classes else _squared_error
    constant = np.bincount(train[1].astype(int)).argmax() if classes else train[1].mean()
    errors = [*map(float, learning[m]), score(family.predict(choice.model, test[0]), test[1])]
    baseline = [score(np.full(len(y), constant), y) for _, y in (train, val, test)]
    return Fit(family, choice.model, rows, errors, baseline, tried, learning)


def _squared_error(predictions: Any, y: Any) -> float:
    return ex1.compute_cost(predictions[:, None], y, [1])
