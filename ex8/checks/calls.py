"""The calls on which exercise 8's functions are compared with Octave's."""

from collections.abc import Iterator

import numpy as np

import ex8
from common.arrays import Array
from common.checking import Call
from common.lesson import Load


def on_data(load: Load) -> Iterator[Call]:
    for name in "ex8data1", "ex8data2":
        yield from _detection(*load(name))
    Y, R = load("ex8_movies")
    yield from _recommending(np.random.default_rng(0), Y, R, 10)


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    yield Call("estimateGaussian", ex8.estimate_gaussian, (rng.normal(size=(m, n)),), "mu sigma2")
    yval = np.where(np.arange(m + 3) % 3 == 0, 1.0, 0.0)
    Xval = rng.normal(size=(m + 3, n)) + 2 * yval[:, None]
    yield from _detection(rng.normal(size=(m + 2 * n, n)), Xval, yval)
    R = np.where(rng.random((m, n)) < 0.7, 1.0, 0.0)
    yield from _recommending(rng, R * rng.integers(1, 6, R.shape), R, 3)


def _detection(X: Array, Xval: Array, yval: Array) -> Iterator[Call]:
    yield Call("estimateGaussian", ex8.estimate_gaussian, (X,), "mu sigma2")
    for mu, Sigma2 in ex8.estimate_gaussian(X), ex8.estimate_covariance(X):
        # By their logarithms, so that the smallest densities count as much as the largest
        arguments = Xval, mu, Sigma2
        yield Call("multivariateGaussian", ex8.multivariate_gaussian, arguments, "p", judge=_log)
        pval = ex8.multivariate_gaussian(*arguments)
        yield Call("selectThreshold", ex8.select_threshold, (yval, pval), "epsilon F1", floor=0)


def _recommending(rng: np.random.Generator, Y: Array, R: Array, n: int) -> Iterator[Call]:
    films, users = Y.shape
    yield Call("normalizeRatings", ex8.normalize_ratings, (Y, R), "Ynorm Ymean")
    for lam in 0.0, 1.5:
        arguments = rng.normal(size=(films + users) * n), Y, R, users, films, n, lam
        yield Call("cofiCostFunc", ex8.cofi_cost_func, arguments, "J grad")


def _log(p: Array) -> Array:
    return np.log(np.maximum(p, np.finfo(float).tiny))
