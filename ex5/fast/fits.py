"""The errors of a series of fits, each with its own number of examples and its own λ."""

from collections.abc import Iterator
from itertools import islice
from math import isfinite

import numpy as np

from common.arrays import Array, Labels, explain_non_finite
from common.fast.compiler import compiled
from common.least_squares import compress, compressed_cost, find_offset, remove_offset, solve
from ex5.fast.kernel import score_fits

Sets = tuple[Array, Array, Array, Array]  # X, y, Xval, yval
MOST_ROWS_PER_FIT = 200  # the kernel adds one row at a time, and BLAS is quicker with many
BATCH = 16  # fits that pinv takes at once


def fit_errors(sets: Sets, sizes: Labels, val_sizes: Labels, lambdas: Array) -> Array:
    """A row of training errors and a row of validation errors, as `score_fits` describes."""
    X, _, Xval, _ = sets
    count, n = len(lambdas), X.shape[1]
    if len(X) + len(Xval) > MOST_ROWS_PER_FIT * count:
        return _by_pinv(sets, sizes, val_sizes, lambdas)
    errors = np.empty((2, count))
    buffers = np.zeros((5, n + 1, n + 1))
    batch = 1 + 10**8 // n**3  # compiled code cannot hear Ctrl-C, so come back often
    for start in range(0, count, batch):
        stop = min(start + batch, count)
        compiled(score_fits)(*sets, sizes, val_sizes, lambdas, start, stop, buffers, errors)
    if not isfinite(errors.sum()):
        hard = ~np.isfinite(errors).all(axis=0)
        errors[:, hard] = _by_pinv(sets, sizes[hard], val_sizes[hard], lambdas[hard])
    return errors


def _by_pinv(sets: Sets, sizes: Labels, val_sizes: Labels, lambdas: Array) -> Array:
    """The slower way, which is right even if X is singular or its columns are far from 0."""
    X, y, Xval, yval = sets
    if not isfinite(sum(np.vdot(A.ravel("K"), A.ravel("K")) for A in sets)):
        explain_non_finite(X=X, y=y, Xval=Xval, yval=yval)
    offset = find_offset(X)
    training = _compressed(remove_offset(X, offset), y, sizes)
    validation = _compressed(remove_offset(Xval, offset), yval, val_sizes)
    errors = np.empty((2, len(lambdas)))
    for start in range(0, len(lambdas), BATCH):
        fits = slice(start, start + BATCH)
        R = np.array([*islice(training, BATCH)])
        Rval = np.array([*islice(validation, BATCH)])
        thetas = solve(R, sizes[fits], lambdas[fits], offset)
        errors[0, fits] = compressed_cost(R, sizes[fits], thetas)
        errors[1, fits] = compressed_cost(Rval, val_sizes[fits], thetas)
    return errors


def _compressed(X: Array, y: Array, sizes: Labels) -> Iterator[Array]:
    """For each size, a square that stands for the first so many examples.

    Each is made from the last, so that the time grows with m and not m².
    """
    R = np.zeros((X.shape[1] + 1, X.shape[1] + 1))
    done = 0
    for size in sizes:
        if size <= len(R):  # they fit as they are, and rounding cannot hide how few they are
            R = R.copy()
            R[:size] = np.column_stack([X[:size], y[:size]])
        elif size > done:
            R = compress(X[done:size], y[done:size], R)
        done = size
        yield R
