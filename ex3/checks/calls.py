"""The calls on which exercise 3's functions are compared with Octave's."""

from collections.abc import Iterator

import numpy as np

import ex3
from common.arrays import Array, add_bias
from common.checking import OPTIMUM, Call
from common.lesson import Load


def on_data(load: Load) -> Iterator[Call]:
    X, y = load("digits")
    Theta1, Theta2 = load("weights")
    yield from _calls(X, y, Theta1, Theta2)  # the lesson compares one-vs-all on the digits


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    X = rng.normal(size=(m, n))
    y = 1 + np.arange(m, dtype=float) % 3
    yield from _calls(X, y, rng.normal(size=(5, n + 1)), rng.normal(size=(4, 6)))

    def costs_and_predictions(all_theta: Array) -> Array:
        costs = [
            ex3.lr_cost_function(all_theta[k], add_bias(X), y == k + 1, 0.5)[0] for k in range(3)
        ]
        return np.r_[costs, ex3.predict_one_vs_all(all_theta, X)]

    if m >= 3:
        yield Call(
            "oneVsAll",
            ex3.one_vs_all,
            (X, y, 3, 0.5),
            "J,p",
            tolerance=OPTIMUM,
            judge=costs_and_predictions,
        )


def _calls(X: Array, y: Array, Theta1: Array, Theta2: Array) -> Iterator[Call]:
    yield Call(
        "lrCostFunction", ex3.lr_cost_function, (Theta1[0], add_bias(X), y == 1, 0.1), "J grad"
    )
    yield Call("predictOneVsAll", ex3.predict_one_vs_all, (Theta1, X), "p")
    yield Call("predict", ex3.predict, (Theta1, Theta2, X), "p")
