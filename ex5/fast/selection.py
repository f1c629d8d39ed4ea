"""Hold examples back, and use them to choose among models."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, Labels, as_count, as_vector, check_finite

Candidate = TypeVar("Candidate")
Model = TypeVar("Model")


@dataclass(frozen=True)
class Selection(Generic[Candidate, Model]):
    best: Candidate
    model: Model
    train_errors: Array  # one for each candidate
    val_errors: Array


def split_rows(
    m: int,
    shares: Sequence[float] = (0.6, 0.2, 0.2),
    rng: np.random.Generator | int | None = 0,
    *,
    classes: ArrayLike | None = None,
) -> list[Labels]:
    """Shuffle the row numbers 0..m−1, and cut them into a vector for each of these shares.

    Given `classes`, with m entries, every set gets its share of every class, and so does any first
    part of a set.

    >>> [len(rows) for rows in split_rows(10)]
    [6, 2, 2]
    """
    m = as_count("m", m)
    parts = as_vector("shares", shares)
    if not (len(parts) and (parts > 0).all() and abs(parts.sum() - 1) < 1e-9):
        raise ValueError(f"shares is {shares}; expected positive numbers that add up to 1")
    ends = np.cumsum(parts)[:-1]
    if not np.diff([0, *np.rint(m * ends), m]).all():
        raise ValueError(f"m is {m}, too few rows to give each of {len(parts)} sets its share")
    order = np.random.default_rng(rng).permutation(m)
    if classes is not None:
        labels = np.ravel(classes)
        if len(labels) != m:
            raise ValueError(f"classes has {len(labels)} entries; expected {m}, one for each row")
        # Spread each class evenly from 0 to 1. Any stretch of that line then has the same mix.
        _, index, counts = np.unique(labels[order], return_inverse=True, return_counts=True)
        place = np.empty(m)
        place[np.argsort(index, kind="stable")] = np.concatenate(
            [(np.arange(count) + 0.5) / count for count in counts]
        )
        order = order[np.argsort(place, kind="stable")]
    return np.split(order, np.rint(m * ends).astype(int))


def misclassification_error(predictions: ArrayLike, y: ArrayLike) -> float:
    """The share of examples whose predicted label is wrong. Both vectors have m entries.

    >>> misclassification_error([1, 2, 2, 3], [1, 2, 3, 3])
    0.25
    """
    predictions, y = as_vector("predictions", predictions), as_vector("y", y)
    if len(predictions) != len(y) or not len(y):
        raise ValueError(
            f"predictions has {len(predictions)} entries and y has {len(y)}; "
            "expected one of each for every example"
        )
    check_finite(predictions=predictions, y=y)
    return float(np.mean(predictions != y))


def select_model(
    candidates: Iterable[Candidate],
    train: Callable[[Candidate], Model],
    errors: Callable[[Model], tuple[float, float]],
) -> Selection[Candidate, Model]:
    """Train each candidate, and keep the one with the lowest validation error.

    `errors` gives a model's training and validation errors. A tie goes to the earlier candidate,
    so list the simplest first. The result has the `best` candidate, its `model`, and vectors of
    `train_errors` and `val_errors` with an entry for each candidate.
    """
    table = []
    lowest = np.inf
    winner = None
    for candidate in candidates:
        model = train(candidate)
        table.append(errors(model))
        if table[-1][1] < lowest:
            lowest = table[-1][1]
            winner = (candidate, model)
    if winner is None:
        raise ValueError("candidates holds no model with a finite validation error")
    train_errors, val_errors = np.array(table, float).T
    return Selection(*winner, train_errors, val_errors)
