"""The exercises' models behind one interface, for a search over degree and λ."""

import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

import ex2
import ex3
import ex4
import ex5
from common.arrays import Array
from common.errors import ConvergenceWarning
from common.fast.blas import one_blas_thread
from common.fast.chunks import map_chunks
from common.least_squares import compress, compressed_cost, qr_factor, solve
from ex5.solution import LAMBDAS
from mlclass.fitting.features import Features, highest_degree

Examples = tuple[Array, Array]
BLOCK = 2**20  # numbers at a time, so that the polynomial terms never all exist at once
HIDDEN_UNITS = 25
MOST_HELD = 50_000_000  # a classifier needs all its terms in memory


@dataclass(frozen=True)
class Model:
    degree: int
    lam: float
    m: int  # trained on this many of the training rows
    weights: Any


class Regression:
    """Every fit comes from one pass over the rows, as ex1's compressed examples."""

    lambdas = (100, 30, *LAMBDAS[::-1])  # largest first, so that a tie goes to the simpler model

    def __init__(self, train: Examples, val: Examples, numeric: int, sizes: list[int]) -> None:
        self.features = Features(train[0], numeric, highest_degree(numeric, len(train[1]) // 2))
        self.val = self._compress(*val)
        self.m_val = len(val[1])
        self.train_sets: dict[int, Array] = {}
        for seen, m in zip([0, *sizes], sizes, strict=False):
            R = self._compress(train[0][seen:m], train[1][seen:m])
            self.train_sets[m] = qr_factor(self.train_sets[seen], [R]) if seen else R

    def train(self, degree: int, lam: float, m: int) -> Model:
        return Model(
            degree, lam, m, solve(self._up_to(degree, self.train_sets[m])[None], m, lam)[0]
        )

    def errors(self, model: Model) -> tuple[float, float]:
        train, val = (self._up_to(model.degree, R) for R in (self.train_sets[model.m], self.val))
        theta = model.weights
        return float(compressed_cost(train, model.m, theta)), float(
            compressed_cost(val, self.m_val, theta)
        )

    def predict(self, model: Model, X: Array) -> Array:
        blocks = _blocks(len(X), self.features.width(model.degree))
        return np.concatenate(
            [self.features(X[rows], model.degree) @ model.weights for rows in blocks]
        )

    def _up_to(self, degree: int, R: Array) -> Array:
        return R[:, [*range(self.features.width(degree)), -1]]

    def _compress(self, X: Array, y: Array) -> Array:
        degree = self.features.degree

        def chunk(part: slice) -> Any:
            R = None
            for rows in _blocks(len(y[part]), self.features.width(degree)):
                # Six digits of the error are plenty here, which lets more data take the quick way.
                R = compress(
                    self.features(X[part][rows], degree), y[part][rows], R, worst_condition=1e5
                )
            return R

        with one_blas_thread():
            first, *others = map_chunks(chunk, len(y), min(50, self.features.width(degree)))
            return qr_factor(first, others)


class Classification:
    def __init__(
        self, train: Examples, val: Examples, numeric: int, kind: str, classes: int, seed: int
    ) -> None:
        self.kind = kind
        self.classes = classes
        self.seed = seed
        # λ = 0 is left out: separable classes would have no best θ.
        self.lambdas = (
            (30, 10, 3, 1, 0.3, 0.1, 0.01) if kind == "network" else Regression.lambdas[:-1]
        )
        most_terms = 0 if kind == "network" else min(len(train[1]) // 2, MOST_HELD // len(train[1]))
        self.features = Features(train[0], numeric, highest_degree(numeric, most_terms))
        self.y, self.yval = train[1], val[1]
        self.sets = lru_cache(1)(lambda degree: [self.features(X, degree) for X, _ in (train, val)])
        self.latest: dict[int, Array] = {}  # a nearby minimum is a good place to start from

    def train(self, degree: int, lam: float, m: int) -> Model:
        X, y = self.sets(degree)[0][:m], self.y[:m]
        start = self.latest.get(degree) if m == len(self.y) else None
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # a few rows may lack some class
            if self.kind == "network":
                thetas = ex4.train_network(
                    X[:, 1:], y, HIDDEN_UNITS, self.classes, lam, rng=self.seed
                )
                return Model(degree, lam, m, thetas)
            if self.kind == "logistic":
                weights = ex2.fit_logistic(X, y - 1, lam, initial_theta=start).theta
            else:
                weights = ex3.one_vs_all(X[:, 1:], y, self.classes, lam, initial_theta=start)
        self.latest[degree] = weights
        return Model(degree, lam, m, weights)

    def errors(self, model: Model) -> tuple[float, float]:
        X, Xval = self.sets(model.degree)
        return (
            ex5.misclassification_error(self._labels(model, X[: model.m]), self.y[: model.m]),
            ex5.misclassification_error(self._labels(model, Xval), self.yval),
        )

    def predict(self, model: Model, X: Array) -> Array:
        blocks = _blocks(len(X), self.features.width(model.degree))
        return np.concatenate(
            [self._labels(model, self.features(X[rows], model.degree)) for rows in blocks]
        )

    def validation_cost(self, model: Model) -> float:
        X = self.sets(model.degree)[1]
        y = self.yval
        weights = model.weights
        if self.kind == "network":
            sizes = X.shape[1] - 1, HIDDEN_UNITS, self.classes
            return ex4.nn_cost_function(ex4.unroll(weights), *sizes, X[:, 1:], y, 0)[0]
        if self.kind == "logistic":
            return ex2.cost_function(weights, X, y - 1)[0]
        return sum(ex2.cost_function(theta, X, y == k)[0] for k, theta in enumerate(weights, 1))

    def _labels(self, model: Model, X: Array) -> Any:
        if self.kind == "logistic":
            return ex2.predict(model.weights, X) + 1
        predict: Any = ex4.predict if self.kind == "network" else ex3.predict_one_vs_all
        return predict(model.weights, X[:, 1:])


def _blocks(m: int, width: int) -> list[slice]:
    rows = max(BLOCK // width, 4 * width)
    return [slice(start, start + rows) for start in range(0, m, rows)]
