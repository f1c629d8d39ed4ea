"""Logistic regression, one-vs-all and the network, for a search over degree and λ."""

import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

import ex2
import ex3
import ex4
from common.arrays import Array, Labels
from common.errors import ConvergenceWarning
from common.fast.threads import in_parallel
from mlclass.fitting.features import Features
from mlclass.fitting.newton import newton
from mlclass.fitting.trials import LAMBDAS, Trial, outside

HIDDEN_UNITS = 25
ROUGH = 1e-5  # how near to its minimum J must be, to compare models
EXACT = 1e-10  # the same, for the model that is kept
MOST_SCORED = 100_000  # training rows, which show the training error well enough
LEAST_PROBABILITY = 0.001  # so that one mislabelled row cannot outweigh all the others


class Classification:
    """Two classes share one θ. More have a θ each, to tell that class from the rest."""

    lambdas: tuple[float, ...] = LAMBDAS[:-1]  # at λ = 0, separable classes would have no best θ
    patience = 2  # this many degrees that gain nothing end the search

    def __init__(
        self, features: Features, X: Array, y: Array, rounds: list[slice], classes: int, seed: int
    ) -> None:
        self.features = features
        self.y = y.astype(np.intp)
        self.rounds = rounds
        self.classes = classes
        self.seed = seed
        self.all_features = lru_cache(1)(lambda degree: features(X, degree))
        self.weights: dict[tuple[int, float], Any] = {}  # from the last round
        self.losses: dict[tuple[int, float], Array] = {}  # on each validation row

    def try_degree(self, degree: int) -> Iterator[tuple[float, Trial]]:
        X = self.all_features(degree)
        others = [outside(fold, len(X)) for fold in self.rounds]
        sets = [(X[rows], self.y[rows]) for rows in others]
        weights = [None] * len(sets)
        for lam in self.lambdas:
            train, val = [], []
            for k, fold in enumerate(self.rounds):
                # The last λ's minimum is close to this one's, so start there.
                weights[k] = self.train(*sets[k], lam, start=weights[k])
                X_train, y_train = sets[k]
                train.append(self._scores(weights[k], X_train[:MOST_SCORED], y_train[:MOST_SCORED]))
                val.append(self._scores(weights[k], X[fold], self.y[fold]))
            train_error, train_cost = np.hstack(train).mean(axis=1).tolist()
            val_scores = np.hstack(val)
            val_error, val_cost = val_scores.mean(axis=1).tolist()
            self.weights[degree, lam] = weights[-1]
            self.losses[degree, lam] = val_scores[1].copy()
            yield lam, Trial(train_error, val_error, train_cost, val_cost)

    def validation_losses(self, degree: int, lam: float) -> Array:
        return self.losses[degree, lam]

    def errors_with_fewer_rows(self, degree: int, lam: float, m: int) -> tuple[float, float]:
        X = self.all_features(degree)
        errors = []
        for fold in self.rounds:
            rows = outside(fold, len(X))
            train = X[rows][:m], self.y[rows][:m]
            weights = self.train(*train, lam, start=None)
            val = X[fold], self.y[fold]
            errors.append([self._scores(weights, *each)[0].mean() for each in (train, val)])
        train_error, val_error = np.mean(errors, axis=0).tolist()
        return train_error, val_error

    def train_on_all(self, degree: int, lam: float) -> Any:
        return self.train(self.all_features(degree), self.y, lam, self.weights[degree, lam], EXACT)

    def train(self, X: Array, y: Labels, lam: float, start: Any, tolerance: float = ROUGH) -> Any:
        labels = [2] if self.classes == 2 else range(1, self.classes + 1)
        start = np.zeros((len(labels), X.shape[1])) if start is None else start

        def train_one(k: int) -> Array:
            return newton(X, (y == labels[k]).astype(float), lam, start[k], tolerance)

        if X.size > 50_000:
            return np.array(in_parallel(train_one, len(labels)))
        return np.array([train_one(k) for k in range(len(labels))])

    @staticmethod
    def outputs(all_theta: Array, features: Array) -> Array:
        """The probability of each class."""
        z = features @ all_theta.T
        if len(all_theta) == 1:
            return ex2.sigmoid(np.hstack([-z, z]))
        h = _as_shares(ex2.sigmoid(z))
        h[np.arange(len(z)), z.argmax(axis=1)] *= 1 + 1e-15  # two large scores both give h = 1
        return h

    def _scores(self, weights: Any, X: Array, y: Labels) -> Array:
        """Two rows: whether each example is misclassified, and its share of J."""
        h = self.outputs(weights, X)
        right = np.maximum(h[np.arange(len(y)), y - 1], LEAST_PROBABILITY)
        return np.array([h.argmax(axis=1) + 1 != y, -np.log(right)])


class Network(Classification):
    lambdas = (30, 10, 3, 1, 0.3, 0.1, 0.01)

    def train(self, X: Array, y: Labels, lam: float, start: Any, tolerance: float = ROUGH) -> Any:
        """Always from random weights: a larger λ has flattened the hidden units of `start`."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # the report says what it learned
            return ex4.train_network(X[:, 1:], y, HIDDEN_UNITS, self.classes, lam, rng=self.seed)

    @staticmethod
    def outputs(thetas: Any, features: Array) -> Array:
        return _as_shares(ex3.feed_forward(thetas, features[:, 1:]))


def _as_shares(h: Array) -> Array:
    """Each class has a classifier of its own, so their outputs need not add up to 1."""
    h = np.maximum(h, 1e-300)
    return h / h.sum(axis=1, keepdims=True)
