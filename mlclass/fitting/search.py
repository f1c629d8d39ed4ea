"""The course's procedure: split, choose on the validation rows, and score the test rows once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np

import ex5
from common.arrays import Array, Labels
from common.fast.blas import one_blas_thread
from common.fast.threads import in_parallel
from mlclass.fitting.classification import Classification, Network
from mlclass.fitting.far_out import FarOut, find_far_out, held_back
from mlclass.fitting.features import SAMPLE, Features
from mlclass.fitting.hypothesis import Hypothesis, predictions_from
from mlclass.fitting.problem import Problem
from mlclass.fitting.regression import Regression
from mlclass.fitting.validation import Choice, Family, choose, make_folds

MOST_HELD = 50_000_000  # a classifier needs all its terms in memory
EXACT = 1e-14  # of a constant's error; the rest is rounding


T = TypeVar("T")


class BySet(NamedTuple, Generic[T]):
    """One each for the training, the validation and the test rows."""

    train: T
    val: T
    test: T


@dataclass(frozen=True)
class Fit:
    hypothesis: Hypothesis
    choice: Choice
    rows: BySet[Labels]
    rounds: int  # of validation
    errors: BySet[float]
    baseline: BySet[float]  # the same for a constant prediction
    constant: float
    test_outputs: Array
    learning: dict[int, tuple[float, float]]  # the first two errors, by the number of training rows
    far_out: list[FarOut]
    sample: tuple[Array, Array]  # X and y of some of the rows that it learned from


def split(problem: Problem, seed: int = 0) -> list[Labels]:
    return ex5.split_rows(len(problem.y), rng=seed, classes=problem.y if problem.classes else None)


@np.errstate(over="ignore", invalid="ignore")  # a model that overflows simply loses
@one_blas_thread()
def search(
    problem: Problem,
    rows: Sequence[Labels],
    seed: int = 0,
    curve: bool = True,
    progress: Callable[[str], None] = lambda text: None,
) -> Fit:
    train, val, test = rows
    known = np.concatenate([train, val])  # all that the model may learn from
    far_out = find_far_out(problem, known)
    table = held_back(problem.X, far_out)
    X, y = _take_rows(table, known), problem.y[known]
    folds, rounds = make_folds(len(train), len(val))

    family = _family(problem, X, y, folds, rounds, seed)
    rounding = 0 if problem.classes else EXACT * y.var() / 2
    choice = choose(family, rounding, progress)
    degree = choice.degree
    lam = choice.best_lambda(degree)
    trial = choice.best_trial(degree)

    m = len(y) - (rounds[-1].stop - rounds[-1].start)  # training rows in a round
    learning = {}
    if curve:
        progress("Drawing the learning curve")
        sizes = np.geomspace(min(m, max(2, len(problem.classes), m / 30)), m, 8)
        for size in sorted({*map(round, sizes)} - {m}):
            learning[size] = family.errors_with_fewer_rows(degree, lam, size)
    learning[m] = trial.train_error, trial.val_error

    progress("Training the chosen model")
    slips = [each for each in far_out if each.in_training]
    weights = family.train_on_all(degree, lam)
    hypothesis = Hypothesis(family.features, degree, lam, weights, family.outputs, slips)
    if degree > 1 and problem.classes:
        hypothesis = hypothesis.within(X)
    elif degree > 1 and trial.val_error > rounding:  # but an exact formula holds anywhere
        hypothesis = hypothesis.near_to(family.train_on_all(1, choice.best_lambda(1)), X[:SAMPLE])

    outputs = hypothesis.outputs(_take_rows(table, test))
    test_error = losses(problem, predictions_from(outputs), problem.y[test]).mean()
    constant = float(np.bincount(y.astype(int)).argmax() if problem.classes else y.mean())
    y_train = y if len(rounds) > 1 else y[:m]  # in several rounds, every row has its turn
    targets = y_train, y[rounds[0].start :], problem.y[test]
    return Fit(
        hypothesis=hypothesis,
        choice=choice,
        rows=BySet(train, val, test),
        rounds=len(rounds),
        errors=BySet(trial.train_error, trial.val_error, float(test_error)),
        baseline=BySet(*(float(losses(problem, constant, each).mean()) for each in targets)),
        constant=constant,
        test_outputs=outputs,
        learning=learning,
        far_out=far_out,
        sample=(X[:2000].copy(), y[:2000]),
    )


def losses(problem: Problem, predictions: Array | float, y: Array) -> Array:
    """Each row's part in the error, which is their mean."""
    return (y != predictions).astype(float) if problem.classes else (y - predictions) ** 2 / 2


def _take_rows(X: Array, rows: Labels) -> Array:
    """X[rows], a column at a time. X is stored by columns, and one of them fits in the cache."""
    taken = np.empty((len(rows), X.shape[1]), order="F")
    in_parallel(lambda j: X[:, j].take(rows, out=taken[:, j], mode="clip"), X.shape[1])
    return taken


def _family(
    problem: Problem, X: Array, y: Array, folds: list[slice], rounds: list[slice], seed: int
) -> Family:
    most_terms = len(problem.y) * 3 // 10  # half of the training rows
    if problem.model == "linear":
        return Regression(Features(problem.columns, X, most_terms), X, y, folds, rounds)
    if problem.model == "network":  # which makes its own features
        return Network(Features(problem.columns, X, 0), X, y, rounds, len(problem.classes), seed)
    features = Features(problem.columns, X, min(most_terms, MOST_HELD // folds[-1].start))
    return Classification(features, X, y, rounds, len(problem.classes), seed)
