"""The calls on which exercise 2's functions are compared with Octave's."""

from collections.abc import Iterator

import numpy as np

import ex2
from common.arrays import Array, add_bias
from common.checking import OPTIMUM, Call
from common.lesson import Load


def on_data(load: Load) -> Iterator[Call]:
    X, y = load("ex2data1")
    yield from _calls(add_bias(X), y, np.array([-24, 0.2, 0.2]))
    X, y = load("ex2data2")
    yield Call("mapFeature", ex2.map_feature, tuple(X.T), "out")
    yield from _calls(ex2.map_feature(*X.T), y, np.cos(np.arange(28)))


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    yield Call("mapFeature", ex2.map_feature, (*rng.normal(size=(2, m)), min(n, 7)), "out")
    yield from _calls(
        add_bias(rng.normal(size=(m, n))), np.arange(m, dtype=float) % 2, rng.normal(size=n + 1)
    )


def _calls(X: Array, y: Array, theta: Array) -> Iterator[Call]:
    yield Call("sigmoid", ex2.sigmoid, (X,), "g")
    yield Call("costFunction", ex2.cost_function, (theta, X, y), "J grad")
    yield Call("costFunctionReg", ex2.cost_function_reg, (theta, X, y, 2.5), "J grad")
    yield Call("predict", ex2.predict, (theta, X), "p")

    def cost_and_predictions(theta: Array) -> Array:
        return np.r_[ex2.cost_function_reg(theta, X, y, 0.5)[0], ex2.predict(theta, X)]

    if y.min() < y.max():
        yield Call(
            "trainLogistic",
            ex2.train_logistic,
            (X, y, 0.5),
            "J,p",
            tolerance=OPTIMUM,
            judge=cost_and_predictions,
        )
