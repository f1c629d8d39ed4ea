"""The calls on which exercise 4's functions are compared with Octave's."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

import ex4
from common.checking import Call
from common.lesson import Load
from ex4.solution import debug_initialize_weights


def on_data(load: Load) -> Iterator[Call]:
    arguments = ex4.unroll(load("weights")), 400, 25, 10, *load("digits"), 1.0
    yield Call("nnCostFunction", ex4.nn_cost_function, arguments, "J grad")


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    X = rng.normal(size=(m, n))
    y = rng.integers(1, 5, m)
    yield Call("sigmoidGradient", ex4.sigmoid_gradient, (X,), "g")
    yield Call("debugInitializeWeights", debug_initialize_weights, (m, n), "W")
    for name, hidden in ("nnCostFunction", [n + 2]), ("deepCostFunction", [5, 31, 2]):
        nn_params = rng.normal(size=sum((a + 1) * b for a, b in pairwise([n, *hidden, 4])))
        arguments = nn_params, n, hidden, 4, X, y, 1.5
        yield Call(name, ex4.nn_cost_function, arguments, "J grad")
