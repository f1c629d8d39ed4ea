"""Two experiments from the lectures that time code on the reader's own computer."""

from collections.abc import Callable
from functools import partial
from timeit import repeat
from typing import Any

import numpy as np

import ex1
from common.arrays import Array
from common.fast.blas import one_blas_thread
from common.lesson import Items, Table, picture
from common.plots import plot
from ex1 import solution


def vectorising() -> Items:
    rng = np.random.default_rng(0)
    X = rng.standard_normal((2000, 10))
    y = rng.standard_normal(2000)
    theta = np.ones(10)

    def python_loop(X: Array, y: Array, theta: Array) -> float:
        m, n = X.shape
        errors = (sum(theta[j] * X[i, j] for j in range(n)) - y[i] for i in range(m))
        return sum(error**2 for error in errors) / (2 * m)

    ways: dict[str, Callable[..., float]] = {
        "Python loop": python_loop,
        "Vectorised NumPy": solution.compute_cost,
        "Compiled loop (with the gradient too)": ex1.compute_cost,
    }
    rows: list[list[str | float]] = [
        [name, way(X, y, theta), _milliseconds(partial(way, X, y, theta), 4)]
        for name, way in ways.items()
    ]
    yield Table("The cost of 2000 examples, on this computer", ["Way", "J", "Milliseconds"], rows)


def by_formula(X: Array, y: Array) -> Array:
    """The normal equation as it is written. normal_eqn's pinv(X) is safer, but slower."""
    return np.linalg.inv(X.T @ X) @ (X.T @ y)


def one_step(X: Array, y: Array, theta: Array) -> Array:
    return theta - 0.5 / len(y) * (X.T @ (X @ theta - y))


def descent_or_normal() -> Items:
    rng = np.random.default_rng(0)
    widths = 10, 30, 100, 300, 1000
    times = []
    with one_blas_thread():  # figures are being drawn on the other cores
        for n in widths:
            X, y = rng.standard_normal((2000, n)), rng.standard_normal(2000)
            step = _milliseconds(partial(one_step, X, y, np.zeros(n)), 10)
            times.append([step, _milliseconds(partial(by_formula, X, y), 2 + 300 // n)])
    names = ["One step of descent", "The formula"]
    rows = [
        [n, step, whole, round(whole / step)]
        for n, (step, whole) in zip(widths, times, strict=True)
    ]
    columns = ["n", *names, "Steps in that time"]
    yield Table("Milliseconds on this computer, for m = 2000", columns, rows)
    lines = {
        name: (widths, column) for name, column in zip(names, np.transpose(times), strict=True)
    }
    alt = "Time against the number of features. The normal equation's rises more steeply."
    words = "Time as n grows", "Features, n", "Milliseconds"
    yield picture("timing", alt, plot, words, lines, marker="o", xscale="log", yscale="log")


def _milliseconds(work: Callable[[], Any], repeats: int) -> float:
    return float(f"{1000 * min(repeat(work, number=1, repeat=repeats)):.2g}")
