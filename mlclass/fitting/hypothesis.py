"""The model that was chosen, with all that it needs to predict."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from common.arrays import Array
from mlclass.fitting.far_out import FarOut, held_back
from mlclass.fitting.features import Features
from mlclass.fitting.trials import blocks


class Corridor(NamedTuple):
    """How far below and above the best straight line a polynomial's predictions may lie."""

    line: Array  # θ at degree 1
    below: float  # negative
    above: float


@dataclass(frozen=True)
class Hypothesis:
    features: Features
    degree: int
    lam: float
    weights: Any  # θ, or a row of θ for each classifier, or a network's Θ matrices
    formula: Callable[[Any, Array], Array]  # (weights, features) → a quantity, or probabilities
    slips: list[FarOut]  # columns that had them in training, and so may in new rows
    corridor: Corridor | None = None
    limits: Array | None = None  # the lowest and the highest that each column is taken to be

    def outputs(self, X: Array) -> Array:
        """For each row, the quantity or else the probability of each class."""
        results = []
        for rows in blocks(len(X), self.features.width(self.degree)):
            block = held_back(X[rows], self.slips)
            block = block if self.limits is None else np.clip(block, *self.limits)
            features = self.features(block, self.degree)
            h = self.formula(self.weights, features)
            if self.corridor:
                line, below, above = self.corridor
                straight = features[:, : len(line)] @ line
                h = np.clip(h, straight + below, straight + above)
            results.append(h)
        return np.concatenate(results)

    def near_to(self, line: Array, X: Array) -> "Hypothesis":
        """Away from its training rows X, a polynomial shoots off. This one follows the line there.

        It may stray from the line as far as it does on those rows, and a quarter further.
        """
        strays = self.outputs(X) - self.features(X, 1) @ line
        margin = np.ptp(strays) / 4
        corridor = Corridor(line, float(strays.min() - margin), float(strays.max() + margin))
        return replace(self, corridor=corridor)

    def within(self, X: Array) -> "Hypothesis":
        """Beyond its training rows X, a curved boundary turns back. This one does not."""
        limits = np.tile([[-np.inf], [np.inf]], X.shape[1])
        for j in self.features.numbers:
            limits[:, j] = np.fmin.reduce(X[:, j]), np.fmax.reduce(X[:, j])
        return replace(self, limits=limits)


def predictions_from(outputs: Array) -> np.ndarray:
    """The quantity, or the likeliest class, from 1."""
    return outputs if outputs.ndim == 1 else outputs.argmax(axis=1) + 1
