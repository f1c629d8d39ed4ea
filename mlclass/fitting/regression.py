"""Regularised linear regression, for every degree and λ from one pass over the rows."""

from collections.abc import Iterator
from typing import Any

import numpy as np

import ex1
from common.arrays import Array
from common.fast.chunks import map_chunks
from common.least_squares import compress, compressed_cost, qr_factor
from mlclass.fitting.features import SAMPLE, Features
from mlclass.fitting.trials import LAMBDAS, Trial, blocks, outside


class Regression:
    """Each fold is compressed to a few examples with the same squared error at any θ."""

    patience = 3  # this many degrees that gain nothing end the search

    def __init__(
        self, features: Features, X: Array, y: Array, folds: list[slice], rounds: list[slice]
    ) -> None:
        self.features = features
        self.X = X
        self.y = y
        self.rounds = rounds
        self.compressed = {
            fold.start: self._compress(X[fold], y[fold], features.degree) for fold in folds
        }
        self.thetas: dict[tuple[int, float], list[Array]] = {}  # one for each round

    def try_degree(self, degree: int) -> Iterator[tuple[float, Trial]]:
        sets = []
        for fold in self.rounds:
            others = [R for start, R in self.compressed.items() if start != fold.start]
            train = self._up_to(degree, np.vstack(others))
            val = self._up_to(degree, self.compressed[fold.start])
            sets.append((train, val, fold.stop - fold.start, self._thetas(train)))
        for k, lam in enumerate(LAMBDAS):
            self.thetas[degree, lam] = [thetas[k] for *_, thetas in sets]
            errors = [
                (
                    compressed_cost(train, len(self.y) - m, thetas[k]),
                    compressed_cost(val, m, thetas[k]),
                )
                for train, val, m, thetas in sets
            ]
            train_error, val_error = np.mean(errors, axis=0).tolist()
            yield lam, Trial(train_error, val_error, train_error, val_error)

    def validation_losses(self, degree: int, lam: float) -> Array:
        losses = []
        for fold, theta in zip(self.rounds, self.thetas[degree, lam], strict=True):
            h = self.outputs(theta, self.features(self.X[fold][:SAMPLE], degree))
            losses.append((h - self.y[fold][:SAMPLE]) ** 2 / 2)
        return np.concatenate(losses)

    def errors_with_fewer_rows(self, degree: int, lam: float, m: int) -> tuple[float, float]:
        errors = []
        for fold in self.rounds:
            rows = outside(fold, len(self.y))
            train = self._compress(self.X[rows][:m], self.y[rows][:m], degree)
            theta = self._thetas(train)[LAMBDAS.index(lam)]
            val = self._up_to(degree, self.compressed[fold.start])
            m_val = fold.stop - fold.start
            errors.append((compressed_cost(train, m, theta), compressed_cost(val, m_val, theta)))
        train_error, val_error = np.mean(errors, axis=0).tolist()
        return train_error, val_error

    def train_on_all(self, degree: int, lam: float) -> Array:
        R = self._up_to(degree, np.vstack([*self.compressed.values()]))
        theta = ex1.normal_eqn(R[:, :-1], R[:, -1], lam)
        theta[self.features.rare_gaps] = 0
        return theta

    @staticmethod
    def outputs(theta: Array, features: Array) -> Array:
        return features @ theta

    def _thetas(self, examples: Array) -> Array:
        thetas = _theta_for_each_lambda(examples)
        thetas[:, self.features.rare_gaps] = 0
        return thetas

    def _up_to(self, degree: int, R: Array) -> Array:
        return R[:, [*range(self.features.width(degree)), -1]]

    def _compress(self, X: Array, y: Array, degree: int) -> Array:
        width = self.features.width(degree)
        if len(y) <= 2 * width:  # too few to gain by it
            return np.column_stack([self.features(X, degree), y])

        def chunk(part: slice) -> Any:
            R = None
            for rows in blocks(len(y[part]), width):
                # Six digits of the error are plenty here, which lets more data take the quick way.
                features = self.features(X[part][rows], degree)
                R = compress(features, y[part][rows], R, worst_condition=1e5)
            return R

        first, *others = map_chunks(chunk, len(y), min(50, width))
        return qr_factor(first, others)


def _theta_for_each_lambda(examples: Array) -> Array:
    """The normal equation, θ = (XᵀX + λL)⁻¹Xᵀy, with a row for each λ. `examples` is [X y].

    Along an eigenvector of XᵀX with the value s, the inverse just divides by s + λ. So one
    decomposition serves every λ. θ₀ has no penalty, so the means are taken out first.
    """
    ones, rest = examples[:, 0], examples[:, 1:]
    means = ones @ rest / (ones @ ones)
    centred = rest - np.outer(ones, means)
    X, y = centred[:, :-1], centred[:, -1]
    is_wide = len(X) < X.shape[1]  # then XXᵀ is smaller, and θ = Xᵀ(XXᵀ + λI)⁻¹y is the same
    s, V = np.linalg.eigh(X @ X.T if is_wide else X.T @ X)
    real = s > 1e-13 * s.max(initial=1)  # the rest is rounding, which pinv would drop too
    s, V = s[real], V[:, real]
    solved = ((y if is_wide else y @ X) @ V / np.add.outer(LAMBDAS, s)) @ V.T
    thetas = solved @ X if is_wide else solved
    return np.column_stack([means[-1] - thetas @ means[:-1], thetas])
