"""The recommender's cost and its training, against dense NumPy and SciPy's sparse matrices.

Every contender starts from a dense Y and R. In training, all use the same optimiser and start,
and each peer prepares once whatever it can.
"""

import numpy as np
from scipy import sparse

import ex8
from common.optimize import minimize_cost
from ex8.fast.recommender import MEMORY

LAM = 10.0
# Films, users, ratings and features. The first is MovieLens 100K, and the second MovieLens 1M.
SIZES = [(1682, 943, 100_000, 10), (3700, 6000, 1_000_000, 10)]
SIZES += [(5000, 4000, 200_000, 10), (3000, 2000, 300_000, 30)]


def ratings(films, users, count):
    """Stars from five hidden tastes. A few films and users have most of the ratings."""
    rng = np.random.default_rng(0)
    chances = np.outer(rng.lognormal(0, 1, films), rng.lognormal(0, 0.7, users))
    R = 1.0 * (rng.random((films, users)) < chances * count / chances.sum())
    liking = rng.normal(size=(films, 5)) @ rng.normal(0, 0.4, (5, users))
    return R * np.clip(np.rint(3.5 + liking), 1, 5), R


def dense(Y, R):
    E = np.empty(Y.shape)

    def cost(X, Theta):
        np.matmul(X, Theta.T, out=E)
        np.subtract(E, Y, out=E)
        np.multiply(E, R, out=E)
        return np.vdot(E, E) / 2, E @ Theta, E.T @ X

    return cost


def listed(Y, R):
    """The rated entries, as a sparse matrix and the row of each."""
    places = np.flatnonzero(R != 0)
    starts = np.searchsorted(places, np.arange(len(R) + 1) * R.shape[1])
    films = np.repeat(np.arange(len(R)), np.diff(starts))
    return sparse.csr_array((Y.take(places), places - films * R.shape[1], starts), R.shape), films


def by_sparse(E, films):
    y = E.data.copy()
    users = E.indices.astype(np.intp)
    # In blocks, the gathered rows stay in the CPU's cache.
    blocks = [slice(start, start + 4096) for start in range(0, len(y), 4096)]

    def cost(X, Theta):
        X, Theta = np.ascontiguousarray(X), np.ascontiguousarray(Theta)
        for b in blocks:
            np.einsum("ij,ij->i", X.take(films[b], 0), Theta.take(users[b], 0), out=E.data[b])
        E.data -= y
        return E.data @ E.data / 2, E @ Theta, E.T @ X

    return cost


def penalised(cost, params, films, n, order):
    X, Theta = (piece.reshape(-1, n, order=order) for piece in np.split(params, [films * n]))
    J, X_grad, Theta_grad = cost(X, Theta)
    grad = np.concatenate([X_grad.ravel(order), Theta_grad.ravel(order)])
    return J + LAM / 2 * params @ params, grad + LAM * params


def trained(cost, R, n, steps):
    start = 0.1 * np.random.default_rng(0).standard_normal(sum(R.shape) * n)
    return minimize_cost(lambda p: penalised(cost, p, len(R), n, "C"), start, steps, memory=MEMORY)


def train_dense(Y, R, n, steps):
    Ymean = Y.sum(axis=1) / np.maximum(R.sum(axis=1), 1)
    return trained(dense(Y - Ymean[:, None], R), R, n, steps).cost


def train_sparse(Y, R, n, steps):
    E, films = listed(Y, R)
    E.data -= (np.bincount(films, E.data) / np.maximum(np.bincount(films), 1))[films]
    return trained(by_sparse(E, films), R, n, steps).cost


def same_cost(ours, theirs):
    pairs = zip(ours, theirs, strict=True)
    return all(np.abs(a - b).max() <= 1e-11 * np.abs(b).max() for a, b in pairs)


def as_low(ours, theirs):
    """Rounding sends each training its own way, to a slightly different J."""
    return ours <= 1.002 * theirs


def rows_for(films, users, count, n):
    Y, R = ratings(films, users, count)
    params = np.random.default_rng(1).normal(size=(films + users) * n)
    size = f"{films}×{users}, {R.sum():,.0f} ratings, {n} features"
    reused = dense(Y, R)  # its buffer is made only once
    yield (
        f"cofi_cost_func, {size}",
        lambda: ex8.cofi_cost_func(params, Y, R, users, films, n, LAM),
        {
            "NumPy": lambda: penalised(reused, params, films, n, "F"),
            "SciPy sparse": lambda: penalised(by_sparse(*listed(Y, R)), params, films, n, "F"),
        },
        same_cost,
    )
    steps = 100 if R.size < 2e6 else 40
    yield (
        f"train_recommender, {steps} steps, {size}",
        lambda: ex8.train_recommender(Y, R, n, LAM, steps).J,
        {
            "NumPy": lambda: train_dense(Y, R, n, steps),
            "SciPy sparse": lambda: train_sparse(Y, R, n, steps),
        },
        as_low,
    )


def rows():
    for size in SIZES:
        yield from rows_for(*size)
