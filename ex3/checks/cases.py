"""How exercise 3's graded cases are made, judged and diagnosed."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.arrays import add_bias
from common.grading.case import Case, Draw, answer
from common.grading.task import Mistake
from ex2.solution import sigmoid
from ex3 import solution as s

draw = Draw(3)


def clusters(m: int, n: int, K: int, lam: float) -> tuple[Any, ...]:
    """Classes that overlap, so that any sound optimiser soon gets near the minimum."""
    y = draw.labels(m, 1, K)
    return (draw.numbers(K, n, size=1.2)[y - 1] + draw.numbers(m, n, size=1.5)).round(2), y, K, lam


def far_apart() -> tuple[Any, ...]:
    """Classes so clear that only λ holds the weights back, so that a wrong λ shows in the cost."""
    y = draw.labels(12, 1, 3)
    centres = np.array([[2, 0], [-1, 1.75], [-1, -1.75]])
    return (centres[y - 1] + draw.numbers(12, 2, size=0.3)).round(2), y, 3, 3.0


def costs(c: Case, all_theta: Any) -> Any:
    X = add_bias(c.X)
    return np.array(
        [s.lr_cost_function(row, X, c.y == k, c.lam)[0] for k, row in enumerate(all_theta, 1)]
    )


def near_minimum(c: Case, all_theta: Any) -> bool:
    best = answer(s.one_vs_all, c)
    return all_theta.shape == best.shape and bool(
        np.all(costs(c, all_theta) < costs(c, best) + 0.01)
    )


def one_step(c: Case, all_theta: Any) -> bool:
    """Whether it lies along the gradient at θ = 0."""
    Y = c.y[:, None] == np.arange(1, c.num_labels + 1)
    first = ((0.5 - Y).T @ add_bias(c.X)).ravel()
    lengths = np.linalg.norm(first) * np.linalg.norm(all_theta)
    return abs(first @ all_theta.ravel()) > (1 - 1e-9) * lengths


def as_if(**changes: Any) -> Callable[[Case, Any], bool]:
    return lambda c, all_theta: near_minimum(c.but(**changes), all_theta)


def with_lambda_times(factor: float) -> Callable[[Case, Any], bool]:
    return lambda c, all_theta: near_minimum(c.but(lam=factor * c.lam), all_theta)


def off_by_one(c: Case, all_theta: Any) -> bool:
    best = costs(c, answer(s.one_vs_all, c))
    return bool(np.all(costs(c, all_theta[1:]) < best[:-1] + 0.01))


def label_mistakes(scores: Callable[[Case], Any]) -> list[Mistake]:
    not_labels = "You return {}; return the position of the highest one in each row, as a label."
    return [
        Mistake(
            "Your labels are one too low: they run from 1 to K.", lambda c: scores(c).argmax(1)
        ),
        Mistake(
            "Your labels are one too high: they run from 1 to K.", lambda c: scores(c).argmax(1) + 2
        ),
        Mistake(not_labels.format("the highest score"), lambda c: scores(c).max(1)),
        Mistake(not_labels.format("the highest probability"), lambda c: sigmoid(scores(c)).max(1)),
        Mistake(not_labels.format("every score"), scores),
        Mistake(not_labels.format("every probability"), lambda c: sigmoid(scores(c))),
        Mistake(
            "You take the maximum down each column; take it along each row, one for each example.",
            lambda c: scores(c).argmax(0) + 1,
        ),
        Mistake(
            "You choose the lowest score; choose the highest.", lambda c: scores(c).argmin(1) + 1
        ),
    ]


def network(m: int, n: int, hidden: int, K: int) -> tuple[Any, ...]:
    Theta2 = draw.numbers(K, hidden + 1, size=3)
    Theta2[:, 0] = (Theta2[:, 0] / 4 - Theta2[:, 1:].sum(axis=1) / 2).round(2)  # varied winners
    return draw.numbers(hidden, n + 1), Theta2, draw.numbers(m, n)


def output_scores(c: Case) -> Any:
    return add_bias(sigmoid(add_bias(c.X) @ c.Theta1.T)) @ c.Theta2.T
