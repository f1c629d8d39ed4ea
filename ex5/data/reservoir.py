"""The reservoir data with polynomial features, as several parts of the lesson need it."""

import numpy as np

import ex1
from common.arrays import Array, add_bias
from common.lesson import Function, Load
from common.plots import Series


class Reservoir:
    """Powers up to p of all three sets, scaled by the training set's μ and σ, with the bias."""

    def __init__(self, load: Load, poly_features: Function, p: int) -> None:
        self.x, self.y, self.xval, self.yval, xtest, self.ytest = load("ex5data1")
        self.p = p
        self.powers = poly_features
        _, self.mu, self.sigma = ex1.feature_normalize(self.powers(self.x, p))
        self.X, self.Xval, self.Xtest = map(self.prepare, (self.x, self.xval, xtest))
        self.sets = self.X, self.y, self.Xval, self.yval

    def prepare(self, x: Array) -> Array:
        return add_bias((self.powers(x, self.p) - self.mu) / self.sigma)

    def curve(self, theta: Array) -> Series:
        """The fit, drawn some way past the data to show how it behaves there."""
        x = np.linspace(self.x.min() - 15, self.x.max() + 25, 400)[:, None]
        return {"h(x)": (x, self.prepare(x) @ theta)}

    @property
    def points(self) -> Series:
        return {"Training": (self.x, self.y)}
