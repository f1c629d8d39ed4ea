"""The reservoir data with polynomial features, as several parts of the lesson need it."""

import numpy as np

import ex1
import ex5
from common.arrays import Array
from common.lesson import Function, Load
from common.plots import Series
from ex5.figures import wider


def prepare(poly_features: Function, x: Array, p: int, training: Array) -> Array:
    """The powers of x up to p, scaled by the training set's μ and σ, after a column of ones."""
    _, mu, sigma = ex1.feature_normalize(poly_features(training.ravel(), p))
    return np.column_stack([np.ones(len(x)), (poly_features(x.ravel(), p) - mu) / sigma])


class Reservoir:
    """All three sets, prepared for one degree with our own functions."""

    def __init__(self, load: Load, p: int) -> None:
        self.x, self.y, self.xval, self.yval, xtest, self.ytest = load("ex5data1")
        self.p = p
        self.X, self.Xval, self.Xtest = map(self._prepare, (self.x, self.xval, xtest))
        self.sets = self.X, self.y, self.Xval, self.yval

    def curve(self, theta: Array) -> Series:
        levels = wider(self.x)
        return {"h(x)": (levels, self._prepare(levels) @ theta)}

    def _prepare(self, x: Array) -> Array:
        return prepare(ex5.poly_features, x, self.p, training=self.x)
