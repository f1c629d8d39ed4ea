"""The calls on which exercise 1's functions are compared with Octave's."""

from collections.abc import Iterator

import numpy as np

import ex1
from common.arrays import Array, add_bias
from common.checking import Call
from common.lesson import Load


def on_data(load: Load) -> Iterator[Call]:
    yield Call("warmUpExercise", ex1.warm_up_exercise, (), "A")
    for name in "ex1data1", "ex1data2":
        X, y = load(name)
        yield from _calls(X, y, np.ones(X.shape[1] + 1))


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    yield from _calls(rng.normal(size=(m, n)), rng.normal(size=m), rng.normal(size=n + 1))


def _calls(features: Array, y: Array, theta: Array) -> Iterator[Call]:
    yield Call("featureNormalize", ex1.feature_normalize, (features,), "X_norm mu sigma")
    yield Call("scaleByRange", ex1.scale_by_range, (features,), "X_scaled mu span")
    X = add_bias(features)
    alpha = len(y) / np.sum(X**2)  # small enough for any data
    for multi in "", "Multi":
        yield Call("computeCost" + multi, ex1.compute_cost, (X, y, theta), "J")
        arguments = X, y, theta, alpha, 200
        yield Call("gradientDescent" + multi, ex1.gradient_descent, arguments, "theta J_history")
    yield Call("normalEqn", ex1.normal_eqn, (X, y), "theta")
