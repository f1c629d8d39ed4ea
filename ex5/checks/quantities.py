"""The values that right answers to exercise 5 pass through."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from common.grading import quantities as common
from common.grading.case import Case
from common.grading.quantities import Quantity
from ex5 import solution as s

TRAINED = 5e-3  # room for an optimiser that stops a little early


def cost(c: Case) -> Iterator[Quantity]:
    yield from common.squared_error(c.X, c.y, c.theta)
    yield from common.gradient_sums(c.X, c.X @ c.theta - c.y)
    yield from common.penalty(c, *s.linear_reg_cost_function(c.X, c.y, c.theta, 0), 1e-7)


def learning(c: Case) -> Iterator[Quantity]:
    thetas = [s.train_linear_reg(c.X[:i], c.y[:i], c.lam) for i in range(1, c.m + 1)]
    return _trained(c, "the θ that is trained on the first i examples", thetas)


def validation(c: Case) -> Iterator[Quantity]:
    thetas = [s.train_linear_reg(c.X, c.y, lam) for lam in s.LAMBDAS]
    return _trained(c, "the θ that is trained with each λ in turn", thetas)


def _trained(c: Case, meaning: str, thetas: Sequence[Any]) -> Iterator[Quantity]:
    yield Quantity(meaning, np.array(thetas), tolerance=TRAINED)
    for name, X, y in ("training", c.X, c.y), ("validation", c.Xval, c.yval):
        h = np.array(thetas) @ X.T
        errors = h - y
        yield Quantity(f"the predictions for the {name} set", h, tolerance=TRAINED)
        yield Quantity(f"h − y on the {name} set", errors, also=[-errors], tolerance=TRAINED)
        yield Quantity(f"the squared errors on the {name} set", errors**2, tolerance=TRAINED)
