"""The values that right answers to exercise 2 pass through."""

from collections.abc import Iterator

import numpy as np

from common.grading import quantities as common
from common.grading.case import Case
from common.grading.logistic import LOG_TOLERANCE
from common.grading.quantities import Quantity
from ex2 import solution as s


def sigmoid(c: Case) -> Iterator[Quantity]:
    return common.sigmoid_steps(c.z)


def prediction(c: Case) -> Iterator[Quantity]:
    z = c.X @ c.theta
    yield Quantity("z, the score of each example", z, "z")
    yield Quantity("h, the sigmoid of each example's score", s.sigmoid(z), common.H_NAMES)
    yield from common.sigmoid_steps(z)
    yield from common.detours(c.X * c.theta, np.cumsum(c.X * c.theta, axis=1))


def cost(c: Case) -> Iterator[Quantity]:
    h = s.sigmoid(c.X @ c.theta)
    yield from prediction(c)
    yield from common.cross_entropy(h, c.y, LOG_TOLERANCE)
    yield Quantity("each example's error, h − y", h - c.y, common.ERROR_NAMES, also=[c.y - h])
    yield from common.gradient_sums(c.X, h - c.y)


def penalised_cost(c: Case) -> Iterator[Quantity]:
    yield from cost(c)
    yield from common.penalty(c, *s.cost_function(c.theta, c.X, c.y), LOG_TOLERANCE)
