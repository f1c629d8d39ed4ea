"""The calls on which exercise 6's functions are compared with Octave's."""

from collections.abc import Iterator
from functools import partial

import numpy as np

import ex6
from common.arrays import Array
from common.checking import OPTIMUM, Call
from common.lesson import Load

MOST_FOR_QP = 250  # examples; its time grows with about their fourth power


def on_data(load: Load) -> Iterator[Call]:
    yield from _trainings(*load("ex6data1"), (1.0, 0), (100.0, 0))
    yield from _trainings(*load("ex6data2"), (1.0, 0.1))
    X, y, Xval, yval = load("ex6data3")
    yield from _trainings(X, y, (1.0, 0.1))
    yield Call("dataset3Params", ex6.dataset3_params, (X[:60], y[:60], Xval, yval), "C sigma")

    (vocab_list,) = load("vocab")
    for name in "emailSample1", "spamSample1", "spamSample2":
        arguments = *load(name), vocab_list
        yield Call("processEmail", ex6.process_email, arguments, "word_indices")
        yield Call("emailFeatures", ex6.email_features, (ex6.process_email(*arguments),), "x")


def on_shape(rng: np.random.Generator, m: int, n: int) -> Iterator[Call]:
    x1, x2 = rng.normal(size=(2, n))
    yield Call("linearKernel", ex6.linear_kernel, (x1, x2), "sim")
    yield Call("gaussianKernel", ex6.gaussian_kernel, (x1, x2, 2.5), "sim")
    yield Call("emailFeatures", ex6.email_features, (rng.integers(1, 1900, m),), "x")
    X = rng.normal(size=(m + 1, n))
    yield from _trainings(X, np.resize([0, 1], m + 1), (0.5, 0), (2.0, n**0.5))


def _trainings(X: Array, y: Array, *settings: tuple[float, float]) -> Iterator[Call]:
    """Each setting is C and σ. A σ of 0 stands for the linear kernel."""
    for C, sigma in settings:
        if len(y) <= MOST_FOR_QP:
            yield Call("svmScores", _twice, (X, y, C, sigma), "by_SMO by_qp", tolerance=OPTIMUM)
        else:
            yield Call("svmScores", _scores, (X, y, C, sigma), "by_SMO", tolerance=OPTIMUM)


def _scores(X: Array, y: Array, C: float, sigma: float) -> Array:
    kernel = partial(ex6.gaussian_kernel, sigma=sigma) if sigma else ex6.linear_kernel
    return ex6.svm_scores(ex6.svm_train(X, y, C, kernel), X)


def _twice(X: Array, y: Array, C: float, sigma: float) -> tuple[Array, Array]:
    """Octave finds the scores in two ways, and ours must agree with both."""
    scores = _scores(X, y, C, sigma)
    return scores, scores
