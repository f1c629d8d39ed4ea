"""The rows of the table: a title, a kind of work, and its arguments."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from common.arrays import add_bias
from common.data import load

Workload = tuple[str, str, tuple[Any, ...]]
rng = np.random.default_rng(0)


def problem(m: int, n: int, order: Any = "C") -> tuple[Any, ...]:
    X = np.asarray(add_bias(rng.standard_normal((m, n - 1))), order=order)
    return X, 1.0 * (rng.random(m) < 0.5), rng.standard_normal(n) / n


def network(sizes: list[int], m: int) -> tuple[Any, ...]:
    X, y = rng.random((m, sizes[0])), 1.0 * rng.integers(1, sizes[-1] + 1, m)
    return X, y, start(sizes), np.array(sizes)


def start(sizes: list[int]) -> Any:
    return rng.uniform(-0.12, 0.12, sum((a + 1) * b for a, b in pairwise(sizes)))


def workloads() -> Iterator[Workload]:
    X, y = load("digits").arrays.values()
    sizes = np.array([400, 25, 10])
    yield "Linear cost, 97×2", "linear", problem(97, 2)
    yield "Linear cost, 10⁶×20", "linear", problem(10**6, 20)
    yield "Logistic cost, 118×28", "logistic", problem(118, 28)
    yield "Logistic cost, 5000×401", "logistic", problem(5000, 401)
    yield "Logistic cost, 10⁶×20", "logistic", problem(10**6, 20)
    yield "Network cost, digits", "network", (X, y, start([*sizes]), sizes)
    yield "1500 descent steps, 97×2", "descent", problem(97, 2)
    yield "One-vs-all, digits", "one_vs_all", (X, y)
    training = X, y, start([*sizes]), sizes
    yield "Network training, digits, to J under 0.33", "train", training
    yield "Network training, digits, 200 iterations", "iterate", training

    yield "Linear cost, 431×13", "linear", problem(431, 13)
    yield "Linear cost, 700000×5", "linear", problem(700_000, 5)
    yield "Linear cost, 9000×157", "linear", problem(9000, 157)
    yield "Logistic cost, 60000×37", "logistic", problem(60_000, 37)
    yield "Logistic cost, 7000×2311", "logistic", problem(7000, 2311)
    yield "Network cost, 61-33-17-7, 3000 rows", "network", network([61, 33, 17, 7], 3000)
    yield (
        "Network cost, 784-200-100-10, 4000 rows",
        "network",
        network([784, 200, 100, 10], 4000),
    )
    yield "Network cost, 100-40-5, 20000 rows", "network", network([100, 40, 5], 20_000)
    yield "Network cost, 4-7-3, 150 rows", "network", network([4, 7, 3], 150)

    yield "Fortran order: logistic, 5000×401", "logistic", problem(5000, 401, "F")
    yield "Fortran order: linear, 9000×157", "linear", problem(9000, 157, "F")
    yield "Fortran order: logistic, 10⁶×20", "logistic", problem(10**6, 20, "F")
    yield (
        "Fortran order: network, digits",
        "network",
        (np.asfortranarray(X), y, start([*sizes]), sizes),
    )

    for m, n, name in (100, 3, "100×3"), (10**6, 20, "10⁶×20"):
        yield f"Logistic prediction, {name}", "predict", problem(m, n)[::2]
        yield f"Normalisation, {name}", "normalize", (rng.standard_normal((m, n)),)
    weights = tuple(load("weights").arrays.values())
    yield "Network prediction, 1 digit", "classify", (X[:1], *weights)
    yield "Network prediction, digits", "classify", (X, *weights)
    for m, name in (12, "12"), (10**6, "10⁶"):
        yield f"Powers to 8, {name} rows", "powers", (rng.standard_normal(m),)
    yield "Feature mapping, 118 rows", "mapping", tuple(rng.standard_normal((2, 118)))
    for m in 12, 1000:
        yield f"Learning curve, {m}×9", "learning", (*problem(m, 9)[:2], *problem(2 * m, 9)[:2])
    for m, n, name in (12, 9, "12×9"), (10**5, 20, "10⁵×20"):
        yield f"Validation curve, {name}", "validation", (*problem(m, n)[:2], *problem(m, n)[:2])
