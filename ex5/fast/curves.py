"""Training and validation error, against the number of examples and against λ.

The errors never include the penalty. Each X includes its column of ones.
"""

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import (
    Array,
    Labels,
    as_count,
    as_examples,
    as_non_negative,
    as_vector,
    check_finite,
)
from ex5.fast.fits import Sets, fit_errors
from ex5.solution import LAMBDAS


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
    sets = _as_sets(X, y, Xval, yval)
    m, m_val = len(sets[1]), len(sets[3])
    lambdas = np.full(m, as_non_negative("lam", lam))
    errors = fit_errors(sets, np.arange(1, m + 1), np.full(m, m_val), lambdas)
    return errors[0], errors[1]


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
    X, y, Xval, yval = _as_sets(X, y, Xval, yval)
    check_finite(X=X, y=y, Xval=Xval, yval=yval)  # now, while the rows have their own numbers
    m = min(len(y), len(yval))
    sizes = np.arange(1, m + 1)
    lambdas = np.full(m, as_non_negative("lam", lam))
    draws = as_count("draws", draws)
    orders, val_orders = draw_orders(len(y), len(yval), draws, rng)
    errors = np.zeros((2, m))
    for rows, val_rows in zip(orders[:, :m], val_orders[:, :m], strict=True):
        drawn = X[rows], y[rows], Xval[val_rows], yval[val_rows]
        errors += fit_errors(drawn, sizes, sizes, lambdas) / draws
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
    sets = _as_sets(X, y, Xval, yval)
    lambda_vec = as_vector("lambdas", lambdas).copy()
    if not len(lambda_vec):
        raise ValueError("lambdas is empty; expected at least one value")
    for lam in lambda_vec.tolist():
        as_non_negative("lambdas", lam)
    sizes = np.array([len(sets[1])] * len(lambda_vec))
    val_sizes = np.array([len(sets[3])] * len(lambda_vec))
    errors = fit_errors(sets, sizes, val_sizes, lambda_vec)
    return lambda_vec, errors[0], errors[1]


def _as_sets(X: ArrayLike, y: ArrayLike, Xval: ArrayLike, yval: ArrayLike) -> Sets:
    X, y = as_examples(X, y)
    Xval, yval = as_examples(Xval, yval, "val")
    if X.shape[1] != Xval.shape[1]:
        raise ValueError(
            f"X has {X.shape[1]} columns but Xval has {Xval.shape[1]}; expected the same features"
        )
    return X, y, Xval, yval
