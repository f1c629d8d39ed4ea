"""Experiments from the lectures on large margins and on kernels."""

from functools import partial
from typing import Any

import numpy as np

import ex6
from common.arrays import Array
from common.lesson import ALL, Items, Load, Note, Slider, Value, picture
from common.plots import labelled, plot
from ex6 import figures
from ex6.solution import VALUES

# The chapter's example: three examples of each class
X_TINY = np.array([[1.0, 1], [0, 1], [1, 0], [3, 3], [4, 3], [3, 5]])
Y_TINY = np.array([0, 0, 0, 1, 1, 1])


def margin() -> Items:
    model = ex6.svm_train(X_TINY, Y_TINY, 1000, ex6.linear_kernel)
    yield Value("w", model.w)
    yield Value("b", model.b)
    yield Value("Width of the margin", 2 / np.linalg.norm(model.w), lead=ALL)
    scores = figures.surface(model, np.array([[-1.5, -0.5], [6.5, 5.5]]))
    alt = "Six examples and the boundary between them. The two on the margin are ringed."
    yield picture("margin", alt, figures.support_vectors, X_TINY, Y_TINY, scores, model.X)


def hinge() -> Items:
    z = np.array([2, 0.5, -1])
    yield Value("cost₁(z)", np.maximum(0, 1 - z), labelled("z", z))
    z = np.linspace(-3, 3, 121)
    costs = {"SVM": (z, np.maximum(0, 1 - z)), "Logistic regression": (z, np.logaddexp(0, -z))}
    alt = "Both costs fall as the score rises. The SVM's is straight, and is 0 from a score of 1."
    yield picture(
        "hinge", alt, plot, ("The cost of an example with y = 1", "Score z", "Cost"), costs
    )


def gaussian_svm(X: Array, y: Array, C: float, sigma: float) -> Any:
    return ex6.svm_train(X, y, C, partial(ex6.gaussian_kernel, sigma=sigma))


def vary_sigma(load: Load) -> Items:
    X, y = load("ex6data2")
    X_train, y_train = X[::4], y[::4]  # so few that a narrow kernel overfits
    if np.ptp(y_train) == 0:
        yield Note("Every fourth example is of the same class, so there is nothing to learn from.")
        return
    is_held_out = np.arange(len(y)) % 4 != 0

    sigmas = [0.01, 0.03, 0.1, 0.3, 1]
    training, validation = [], []
    frames = {}
    for sigma in sigmas:
        model = gaussian_svm(X_train, y_train, 1, sigma)
        is_wrong = ex6.svm_predict(model, X) != y
        training.append(100 * np.mean(is_wrong[~is_held_out]))
        validation.append(100 * np.mean(is_wrong[is_held_out]))
        title = f"σ = {sigma:g}: {validation[-1]:.0f}% of the held-out examples are wrong"
        arguments = title, X_train, y_train, figures.surface(model, X, 160)
        frames[f"{sigma:g}"] = picture(f"sigma-{sigma:g}", f"{title}.", figures.classes, *arguments)
    yield Value("Training error (%)", training, labelled("σ", sigmas))
    yield Value("Held-out error (%)", validation, labelled("σ", sigmas))
    yield Slider("sigma", "σ", frames, start=2)


def all_pairs(load: Load) -> Items:
    X, y, Xval, yval = load("ex6data3")
    errors = np.zeros((len(VALUES), len(VALUES)))
    for i, C in enumerate(VALUES):
        for j, sigma in enumerate(VALUES):
            errors[i, j] = np.sum(ex6.svm_predict(gaussian_svm(X, y, C, sigma), Xval) != yval)
    yield Value("Errors", errors)
    yield Value("Fewest errors", errors.min(), lead=ALL)
    yield Value("Pairs that tie", np.sum(errors == errors.min()), lead=ALL)
    alt = "A table of the validation errors of all 64 pairs, with the lowest marked."
    yield picture("all-pairs", alt, figures.error_table, VALUES, errors)
