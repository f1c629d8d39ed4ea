"""Training and validation error, against the number of examples and against λ.

The errors never include the penalty. Each X includes its column of ones.
"""

from math import isfinite
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import (
    Array,
    Labels,
    as_count,
    as_examples,
    as_non_negative,
    as_vector,
    explain_non_finite,
)
from common.least_squares import compress, compressed_cost, find_offset, remove_offset, solve
from ex5.solution import LAMBDAS

BATCH = 16  # points of a learning curve that are solved at once


def learning_curve(
    X: ArrayLike, y: ArrayLike, Xval: ArrayLike, yval: ArrayLike, lam: float
) -> tuple[Array, Array]:
    """Train on the first i examples, for each i from 1 to m.

    X is m×(n+1), with its column of ones, and y has m entries. Xval has the same columns. Return
    two vectors of m errors: on those i examples, and on the whole validation set.

    >>> X, y = [[1, 0], [1, 1], [1, 2]], [0, 1, 4]
    >>> error_train, error_val = learning_curve(X, y, [[1, 3]], [9], lam=0)
    >>> error_train.round(2), error_val.round(2)
    (array([0.  , 0.  , 0.11]), array([40.5 , 18.  ,  5.56]))
    """
    X, y, Xval, yval, offset = _as_sets(X, y, Xval, yval)
    lam = as_non_negative("lam", lam)
    validation = compress(Xval, yval)
    error_train, error_val = np.empty(len(y)), np.empty(len(y))
    # Earlier examples are kept in compressed form, so that the time grows with m and not m².
    earlier = np.empty((0, X.shape[1] + 1))
    for start in range(0, len(y), BATCH):
        rows = np.concatenate(
            [earlier, np.column_stack([X[start : start + BATCH], y[start : start + BATCH]])]
        )
        # One training set for each i, with zeros in place of the rows after the i-th.
        training = np.tri(len(rows))[len(earlier) :, :, None] * rows
        i = start + 1 + np.arange(len(training))
        thetas = solve(training, i, lam, offset)
        error_train[i - 1] = compressed_cost(training, i, thetas)
        error_val[i - 1] = compressed_cost(validation, len(yval), thetas)
        earlier = compress(rows[:, :-1], rows[:, -1])
    return error_train, error_val


def random_learning_curve(
    X: ArrayLike,
    y: ArrayLike,
    Xval: ArrayLike,
    yval: ArrayLike,
    lam: float,
    draws: int = 50,
    rng: np.random.Generator | int | None = 0,
) -> tuple[Array, Array]:
    """Errors for i random training and i random validation examples, averaged over many draws.

    X is m×(n+1), with its column of ones, and y has m entries. Xval has the same columns. Return
    the training and the validation errors, for i from 1 to the size of the smaller set.
    """
    X, y, Xval, yval, offset = _as_sets(X, y, Xval, yval)
    lam = as_non_negative("lam", lam)
    rows, val_rows = draw_orders(len(y), len(yval), as_count("draws", draws), rng)
    training, validation = np.column_stack([X, y]), np.column_stack([Xval, yval])
    errors = np.empty((2, min(len(y), len(yval))))
    R: Any = np.empty((len(rows), 0, training.shape[1]))
    Rval: Any = R
    for i in range(errors.shape[1]):  # all draws at once, each compressed as in `compress`
        R = np.linalg.qr(np.hstack([R, training[rows[:, i], None]]), mode="r")
        Rval = np.linalg.qr(np.hstack([Rval, validation[val_rows[:, i], None]]), mode="r")
        thetas = solve(R, i + 1, lam, offset)
        errors[:, i] = compressed_cost(np.array([R, Rval]), i + 1, thetas).mean(axis=1)
    return errors[0], errors[1]


def draw_orders(
    m: int, m_val: int, draws: int, rng: np.random.Generator | int | None
) -> list[Labels]:
    """For each of the two sets, a shuffled order of its rows for each draw."""
    rng = np.random.default_rng(rng)
    return [rng.permuted(np.tile(np.arange(size), (draws, 1)), axis=1) for size in (m, m_val)]


def validation_curve(
    X: ArrayLike, y: ArrayLike, Xval: ArrayLike, yval: ArrayLike, *, lambdas: ArrayLike = LAMBDAS
) -> tuple[Array, Array, Array]:
    """Train with each λ. Return the λ values, the training errors and the validation errors.

    X is m×(n+1), with its column of ones, and y has m entries. Xval has the same columns. Each
    result has an entry for each of `lambdas`, which by default are the course's ten.
    """
    X, y, Xval, yval, offset = _as_sets(X, y, Xval, yval)
    lambda_vec = np.array(
        [as_non_negative("lambdas", lam) for lam in as_vector("lambdas", lambdas).tolist()]
    )
    if not len(lambda_vec):
        raise ValueError("lambdas is empty; expected at least one value")
    training, validation = compress(X, y), compress(Xval, yval)
    thetas = solve(training[None].repeat(len(lambda_vec), 0), len(y), lambda_vec, offset)
    error_train = compressed_cost(training, len(y), thetas)
    return lambda_vec, error_train, compressed_cost(validation, len(yval), thetas)


def _as_sets(
    X: ArrayLike, y: ArrayLike, Xval: ArrayLike, yval: ArrayLike
) -> tuple[Array, Array, Array, Array, Array]:
    """Both sets, checked and with the same offset removed, and that offset."""
    X, y = as_examples(X, y)
    Xval, yval = as_examples(Xval, yval, "val")
    if X.shape[1] != Xval.shape[1]:
        raise ValueError(
            f"X has {X.shape[1]} columns but Xval has {Xval.shape[1]}; expected the same features"
        )
    if not isfinite(sum(np.vdot(A.ravel("K"), A.ravel("K")) for A in (X, y, Xval, yval))):
        explain_non_finite(X=X, y=y, Xval=Xval, yval=yval)
    offset = find_offset(X)
    return remove_offset(X, offset), y, remove_offset(Xval, offset), yval, offset
