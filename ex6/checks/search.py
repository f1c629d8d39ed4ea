"""Which C and σ count as the best for a case, and the cases on which that is clear."""

from typing import Any

import numpy as np

from common.arrays import Array
from common.grading.case import Case
from ex6 import solution as s

# The three that tie on the course's own third set. It lets a function simply state its answer.
COURSE_PAIRS = (1, 0.1), (1, 0.3), (3, 0.1)
SLACK = 1  # errors; the course's trainer is random, and stops short of the optimum

_known: dict[bytes, dict[str, Array]] = {}


def wavy(seed: int, size: float, m: int = 24, m_val: int = 40) -> tuple[Any, ...]:
    """Two classes, in a square of this size. Two training labels are wrong."""
    X = np.random.default_rng(seed).uniform(0, 1, (m + m_val, 2)).round(2)
    y = 1.0 * (X[:, 1] > 0.6 + 0.3 * np.sin(7 * X[:, 0]))
    y[:2] = 1 - y[:2]
    X = (size * X).round(3)
    return X[:m], y[:m], X[m:], y[m:]


def errors(c: Case) -> dict[str, Array]:
    """How many examples each model gets wrong, with a row for each C and a column for each σ."""
    key = b"".join(np.asarray(each, float).tobytes() for each in c.arguments)
    if key not in _known:
        _known[key] = _counted(c)
    return _known[key]


def _counted(c: Case) -> dict[str, Array]:
    squared = np.sum((np.vstack([c.X, c.Xval])[:, None] - c.X) ** 2, axis=2)
    tables = {name: np.zeros((8, 8)) for name in ("training", "validation", "without b")}
    for j, sigma in enumerate(s.VALUES):
        K, K_val = np.split(np.exp(-squared / (2 * sigma**2)), [c.m])
        for i, C in enumerate(s.VALUES):
            a, b = s.smo(K, 2.0 * c.y - 1, C, 1e-3)
            tables["training"][i, j] = np.sum((K @ a + b >= 0) != c.y)
            tables["validation"][i, j] = np.sum((K_val @ a + b >= 0) != c.yval)
            tables["without b"][i, j] = np.sum((K_val @ a >= 0) != c.yval)
    return tables


def pairs(chosen: Any) -> list[tuple[float, float]]:
    """Those at which a table holds True."""
    return [(s.VALUES[i], s.VALUES[j]) for i, j in np.argwhere(chosen)]


def best_pairs(c: Case) -> list[tuple[float, float]]:
    """The course's svmPredict leaves b out, so the best pairs of that model are right too."""
    tables = errors(c)["validation"], errors(c)["without b"]
    return [pair for table in tables for pair in pairs(table <= table.min() + SLACK)]


def is_among(some: Any, C: Any, sigma: Any) -> bool:
    is_a_pair = np.size(C) == np.size(sigma) == 1
    return is_a_pair and any(np.allclose(np.append(C, sigma), pair) for pair in some)


def first_best(X: Array, y: Array, Xval: Array, yval: Array) -> tuple[float, float]:
    """What the solution returns, but sooner."""
    table = errors(Case(X=X, y=y, Xval=Xval, yval=yval))["validation"]
    return pairs(table == table.min())[0]
