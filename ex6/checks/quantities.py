"""The values that right answers to exercise 6 pass through."""

from collections.abc import Iterator

import numpy as np

from common.grading.case import Case
from common.grading.quantities import Quantity, detours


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
