"""The values that right answers to exercise 1 pass through."""

from collections.abc import Iterator

import numpy as np

from common.grading.case import Case
from common.grading.quantities import ERROR_NAMES, H_NAMES, Quantity, detours, squared_error
from ex1 import solution as s


def cost(c: Case) -> Iterator[Quantity]:
    return squared_error(c.X, c.y, c.theta)


def descent(c: Case) -> Iterator[Quantity]:
    """Each has a row for each step."""
    path = [c.theta]
    for _ in range(c.num_iters):
        path.append(s.gradient_descent(c.X, c.y, path[-1], c.alpha, 1)[0])
    thetas = np.array(path)
    h = thetas @ c.X.T
    errors = h - c.y
    before = errors[:-1]
    after = errors[1:]
    sums = before @ c.X
    yield Quantity("θ after the step", thetas[1:])
    yield Quantity("θ before the step", thetas[:-1])
    yield Quantity("h, the prediction for each example", h[:-1], H_NAMES, also=[h[1:]])
    yield Quantity(
        "each example's error, h − y", before, ERROR_NAMES, also=[-before, after, -after]
    )
    yield Quantity("each example's error times its features", before[:, :, None] * c.X)
    yield Quantity("the sum over the examples of error times feature", sums)
    yield Quantity("the gradient", sums / c.m)
    yield Quantity("the step, α times the gradient", c.alpha * sums / c.m)
    yield Quantity("the square of each example's error", after**2)
    yield Quantity("the sum of the squared errors", np.sum(after**2, axis=1))
    products = thetas[:, None, :] * c.X
    yield from detours(before**2, np.sum(before**2, axis=1), products, products.cumsum(axis=2))


def scaling(c: Case) -> Iterator[Quantity]:
    centred = c.X - c.X.mean(axis=0)
    yield Quantity("the sum of each column", c.X.sum(axis=0))
    yield Quantity("X with each column's mean taken off", centred)
    yield Quantity("the squared distances from the mean", centred**2)
    yield Quantity("each column's sum of squared distances", np.sum(centred**2, axis=0))
    yield Quantity("each column's variance", c.X.var(axis=0, ddof=1))
    for sigma in c.X.std(axis=0, ddof=1), c.X.std(axis=0):
        yield from detours(sigma, 1 / sigma, centred / sigma)


def normal_equation(c: Case) -> Iterator[Quantity]:
    yield Quantity("XᵀX", c.X.T @ c.X)
    yield Quantity("Xᵀy", c.X.T @ c.y)
    yield Quantity("the inverse of XᵀX", np.linalg.inv(c.X.T @ c.X))
    yield Quantity("the inverse of XᵀX, times Xᵀ", np.linalg.pinv(c.X))
