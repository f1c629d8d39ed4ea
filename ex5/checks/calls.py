"""The calls on which exercise 5's functions are compared with Octave's."""

from collections.abc import Iterator

import numpy as np

import ex5
from common.arrays import Array, add_bias
from common.checking import Call
from common.lesson import Load
from ex5.data.reservoir import Reservoir


def on_data(load: Load) -> Iterator[Call]:
    data = Reservoir(load, 8)
    yield Call("polyFeatures", ex5.poly_features, (data.x, 8), "X_poly")
    yield from _calls(*data.sets)


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    yield Call("polyFeatures", ex5.poly_features, (rng.normal(size=m), n), "X_poly")
    X, Xval = add_bias(rng.normal(size=(m, n))), add_bias(rng.normal(size=(m + 4, n)))
    yield from _calls(X, rng.normal(size=m), Xval, rng.normal(size=m + 4))


def _calls(X: Array, y: Array, Xval: Array, yval: Array) -> Iterator[Call]:
    for lam in 0.0, 0.7:
        arguments = X, y, np.cos(np.arange(X.shape[1])), lam
        yield Call("linearRegCostFunction", ex5.linear_reg_cost_function, arguments, "J grad")
        yield Call("trainLinearReg", ex5.train_linear_reg, (X, y, lam), "theta")
        yield Call(
            "learningCurve", ex5.learning_curve, (X, y, Xval, yval, lam), "error_train error_val"
        )
    outputs = "lambda_vec error_train error_val"
    yield Call("validationCurve", ex5.validation_curve, (X, y, Xval, yval), outputs)
