"""Training an SVM, beside scikit-learn's SVC. Both stop at the same tolerance."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import sklearn
from scipy.sparse import csr_matrix
from sklearn.svm import SVC

import ex6
import mlclass

TOLERANCES = 1e-3, 1e-8  # scikit-learn's default, and ours
MOST_PRECOMPUTED = 12_000  # rows; the matrix of more would not fit in a laptop's memory


def kernel_matrix(X: Any, sigma: float) -> Any:
    K = X @ X.T
    if sigma:
        half_squares = K.diagonal() / 2
        K -= half_squares
        K -= half_squares[:, None]
        K /= sigma**2
        np.exp(K, out=K)
    return K


def problems() -> Iterator[tuple[str, Any, Any, float, float]]:
    """With C and σ. A σ of 0 stands for the linear kernel."""
    rng = np.random.default_rng(0)
    yield "set 1, linear", *mlclass.load("ex6data1"), 1, 0
    X, y = mlclass.load("ex6data2")
    yield "set 2", X, y, 1, 0.1
    yield "set 3", *mlclass.load("ex6data3")[:2], 1, 0.1
    yield "spam, linear", *mlclass.load("spamTrain"), 0.1, 0
    tenfold = np.tile(X, (10, 1)) + rng.normal(0, 0.02, (10 * len(X), 2))
    yield "ten times set 2", tenfold, np.tile(y, 10), 1, 0.1
    X, y = mlclass.load("digits")
    yield "odd or even digits", X, y % 2, 3, 5
    X = rng.normal(size=(3000, 60))
    yield "a saddle", X, X[:, 0] * X[:, 1] + X[:, 2] > 0, 10, 7

    # These three played no part in the tuning.
    X = rng.uniform(-1, 1, (20_000, 5))
    yield "a noisy ball", X, np.sum(X**2, axis=1) + rng.normal(0, 0.2, len(X)) < 1.6, 3, 0.8
    X = rng.normal(size=(7000, 12)) @ rng.normal(size=(12, 150))
    yield "a wave", X, np.sin(X[:, 0] / 2) + X[:, 1] / 4 + rng.normal(0, 0.3, len(X)) > 0, 5, 30
    X = rng.normal(size=(8000, 100))
    yield "a noisy plane, linear", X, X[:, :9].sum(axis=1) + rng.normal(size=len(X)) > 0, 0.03, 0


def rows() -> Iterator[tuple[Any, ...]]:
    sklearn.set_config(assume_finite=True, skip_parameter_validation=True)
    for name, X, y, C, sigma in problems():
        for tol in TOLERANCES:
            yield row(name, X, 1 * y, C, sigma, tol)


def row(name: str, X: Any, y: Any, C: float, sigma: float, tol: float) -> tuple[Any, ...]:
    kernel = partial(ex6.gaussian_kernel, sigma=sigma) if sigma else ex6.linear_kernel
    svc = partial(SVC, C=C, tol=tol, cache_size=1000)
    own = (
        partial(svc, kernel="rbf", gamma=0.5 / sigma**2) if sigma else partial(svc, kernel="linear")
    )
    peers = {}
    if len(X) <= MOST_PRECOMPUTED:
        peers["SVC, precomputed"] = lambda: svc(kernel="precomputed").fit(
            kernel_matrix(X, sigma), y
        )
    if X.shape[1] <= 100:  # with more features it takes several times as long as the others
        peers["SVC"] = lambda: own().fit(X, y)
    if np.mean(X != 0) < 0.3:
        peers["SVC, sparse"] = lambda: own().fit(csr_matrix(X), y)

    def dual(vectors: Any, a: Any) -> float:
        return np.abs(a).sum() - a @ kernel_matrix(vectors, sigma) @ a / 2

    def same(ours: Any, theirs: Any) -> bool:
        """Ours is as near the optimum, which is the highest value of the dual."""
        reached = dual(X[theirs.support_], csr_matrix(theirs.dual_coef_).toarray()[0])
        return dual(ours.X, ours.alphas * ours.y) >= reached * (1 - max(tol / 100, 1e-10))

    title = f"SVM: {name}, {len(X)}×{X.shape[1]}, tol {tol:g}"
    return title, lambda: ex6.svm_train(X, y, C, kernel, tol), peers, same
