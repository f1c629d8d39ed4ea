"""Which C and σ count as the best for a case, and the cases on which that is clear."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.arrays import Array
from common.grading.case import Case
from ex6 import solution as s

# The three that tie on the course's own third set. It lets a function simply state its answer.
COURSE_PAIRS = (1, 0.1), (1, 0.3), (3, 0.1)
SLACK = 1  # errors; the course's trainer is random, and stops short of the optimum

# The course's svmPredict leaves b out, so the best pairs of that model are right too.
TABLES = "training", "validation", "validation without b"
VALIDATION_TABLES = TABLES[1:]

_known: dict[bytes, dict[str, Array]] = {}


def wavy(seed: int, size: float, m: int = 24, m_val: int = 40) -> tuple[Any, ...]:
    """Two classes, in a square of this size. Two training labels are wrong."""
    X = np.random.default_rng(seed).uniform(0, 1, (m + m_val, 2)).round(2)
    y = np.where(X[:, 1] > 0.6 + 0.3 * np.sin(7 * X[:, 0]), 1, 0)
    y[:2] = 1 - y[:2]
    X = (size * X).round(3)
    return X[:m], y[:m], X[m:], y[m:]


def errors_at(c: Case, C: float, sigma: float) -> tuple[int, int, int]:
    """How many examples that model gets wrong, in the order of TABLES."""
    squared = np.sum((np.vstack([c.X, c.Xval])[:, None] - c.X) ** 2, axis=2)
    K, K_val = np.split(np.exp(-squared / (2 * sigma**2)), [c.m])
    a, b = s.smo(K, 2.0 * c.y - 1, C, 1e-3)
    return (
        np.sum((K @ a + b >= 0) != c.y),
        np.sum((K_val @ a + b >= 0) != c.yval),
        np.sum((K_val @ a >= 0) != c.yval),
    )


def errors(c: Case) -> dict[str, Array]:
    """Tables with a row for each C and a column for each σ. They take a while, so they are kept."""
    key = b"".join(np.asarray(each, float).tobytes() for each in c.arguments)
    if key not in _known:
        counts = np.array([[errors_at(c, C, sigma) for sigma in s.VALUES] for C in s.VALUES])
        _known[key] = dict(zip(TABLES, np.moveaxis(counts, 2, 0), strict=True))
    return _known[key]


def first_best(X: Array, y: Array, Xval: Array, yval: Array) -> tuple[float, float]:
    """What the solution returns, but sooner."""
    table = errors(Case(X=X, y=y, Xval=Xval, yval=yval))["validation"]
    i, j = np.unravel_index(table.argmin(), table.shape)
    return s.VALUES[i], s.VALUES[j]


def is_as_good_as(extreme: Callable[[Array], int], table: str, c: Case, C: Any, sigma: Any) -> bool:
    """Whether a pair has about the fewest errors, or the most. It need not be one of the 64."""
    pair = np.append(C, sigma)
    if len(pair) != 2 or not np.all((pair > 1e-6) & (pair < 1e4)):
        return False
    return abs(errors_at(c, *pair)[TABLES.index(table)] - extreme(errors(c)[table])) <= SLACK


def is_best(c: Case, C: Any, sigma: Any) -> bool:
    return any(is_as_good_as(np.min, table, c, C, sigma) for table in VALIDATION_TABLES)


def is_right(c: Case, C: Any, sigma: Any) -> bool:
    return tuple(np.append(C, sigma).round(9)) in COURSE_PAIRS or is_best(c, C, sigma)
