"""The values that right answers to exercise 6 pass through."""

from collections.abc import Iterator

import numpy as np

from common.grading.case import Case
from common.grading.quantities import Quantity, detours
from ex6.checks.search import VALIDATION_TABLES, errors
from ex6.solution import VALUES


def kernel(c: Case) -> Iterator[Quantity]:
    difference = c.x1 - c.x2
    squared = difference @ difference
    exponent = -squared / (2 * c.sigma**2)
    yield Quantity("the differences x1 − x2", difference, "diff(erence)?s?", also=[-difference])
    yield Quantity("the square of each difference", difference**2)
    yield Quantity("the sum of the squared differences", squared, "sq(uared?)?dist(ance)?")
    yield Quantity("the distance between x1 and x2", np.sqrt(squared))
    yield Quantity("2σ²", 2 * c.sigma**2, "denom(inator)?")
    yield Quantity("the exponent", exponent, also=[-exponent])
    yield from detours(c.sigma**2, 1 / (2 * c.sigma**2), np.cumsum(difference**2))
    yield from detours(c.x1 @ c.x1, c.x2 @ c.x2, c.x1 @ c.x2, difference**2 / (2 * c.sigma**2))


def search(c: Case) -> Iterator[Quantity]:
    """A search goes through the pairs one by one, with either C or σ in the outer loop."""
    tables = errors(c)
    wrong = [tables[name] for name in VALIDATION_TABLES]
    shares = [each / len(c.yval) for each in wrong]
    yield Quantity("the eight values to try", VALUES)
    yield Quantity("each value in turn", np.repeat(VALUES, 8), also=[np.tile(VALUES, 8)])
    yield Quantity(
        "the share of the validation examples that the model for each pair gets wrong",
        shares[0],
        "(val|cv|pred(iction)?)?err(or)?s?",
        also=[shares[1], *wrong, *(100 * each for each in shares)],
        tolerance=0.05,
    )
    accuracies = [1 - each for each in shares]
    yield Quantity(
        "each model's accuracy", accuracies[0], "acc(uracy)?", also=accuracies[1:], tolerance=0.05
    )
