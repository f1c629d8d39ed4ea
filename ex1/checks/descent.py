"""The known mistakes in gradient descent."""

from typing import Any

import numpy as np

from common.grading.case import Case
from common.grading.mistakes import BROADCASTING, ONLY_TALL, fixed, only_columns
from common.grading.task import Edge, Mistake, Symptom
from ex1 import solution as s

SHIFTED = "Your history is shifted by one place: the first step's cost belongs in its first entry."


def one_by_one(c: Case) -> Any:
    theta = c.theta.copy()
    history = []
    for _ in range(c.num_iters):
        for j in range(len(theta)):
            theta[j] -= c.alpha * np.mean((c.X @ theta - c.y) * c.X[:, j])
        history.append(s.compute_cost(c.X, c.y, theta))
    return theta, history


def descend(c: Case, **changes: Any) -> Any:
    return s.gradient_descent(*c.but(**changes).arguments)


def from_the_start(c: Case) -> Any:
    return np.r_[s.compute_cost(c.X, c.y, c.theta), descend(c)[1]]


DESCENT_MISTAKES: list[Mistake | Symptom | Edge] = [
    Mistake(
        "You update the parameters one after another, so the later ones see a θ that has already "
        "changed. Work out the whole gradient first, then update them together.",
        one_by_one,
    ),
    Mistake(
        "Your history holds the cost before each update; record it after.",
        lambda c: (None, from_the_start(c)[:-1]),
    ),
    Mistake(
        "Your history starts with the initial cost; it should have one entry after each step.",
        lambda c: (None, from_the_start(c)),
    ),
    Mistake(SHIFTED, lambda c: (None, np.r_[0, descend(c)[1][:-1]])),
    Mistake(SHIFTED, lambda c: (None, np.r_[0, descend(c)[1]])),
    Mistake(SHIFTED, lambda c: (None, np.roll(descend(c)[1], -1))),
    Mistake("Your step is not divided by m.", lambda c: descend(c, alpha=c.alpha * c.m)),
    Mistake(
        "Your step is half as long as it should be: α/m, with no ½.",
        lambda c: descend(c, alpha=c.alpha / 2),
    ),
    Mistake("Your step goes uphill; subtract the gradient.", lambda c: descend(c, alpha=-c.alpha)),
    Mistake(
        "You take one step too few.", lambda c: (descend(c, num_iters=c.num_iters - 1)[0], None)
    ),
    Mistake(
        "You take only one step; repeat it num_iters times.", lambda c: descend(c, num_iters=1)
    ),
    *fixed(s.gradient_descent, "alpha", 0.01, 0.03, 0.1, 0.3, 1),
    *fixed(s.gradient_descent, "num_iters", 400, 1500),
    *BROADCASTING,
    ONLY_TALL,
    only_columns(2),
    only_columns(3),
]
