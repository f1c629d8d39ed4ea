"""What the graded functions that are built on the sigmoid have in common."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from common.grading import mistakes, quantities
from common.grading.case import Case, Draw, cases
from common.grading.mistakes import only_columns
from common.grading.notation import COST, COST_NAMES, GRADIENT, LAMBDA, THETA, X_WITH_ONES, Y
from common.grading.quantities import ERROR_NAMES, H_NAMES, Quantity, sigmoid
from common.grading.task import Corner, Mistake, Step, Task

LOG_TOLERANCE = 3e-4  # room for a small ε inside the logarithm
SATURATED = "Your cost goes wrong if h rounds to exactly 0 or 1. The course accepts that."
SATURATING = Case(
    theta=np.array([0.0, 50]), X=np.array([[1.0, 1], [1, -1], [1, 2]]), y=np.array([0, 0, 1])
)
# Mostly sure and right, which shows up a cost that clips h by more than a small ε
CONFIDENT = (
    np.array([0.0, 3]),
    np.array([[1, 3], [1, -3], [1, -2.5], [1, 0.1]]),
    np.array([1, 0, 0, 0]),
)
SHAPES = "X is m×(n+1), with its column of ones. y holds m zeros and ones. theta has n+1 entries."
SIGMOID = '''def sigmoid(z):
    """Given, as you wrote it in exercise 2."""
    return 1 / (1 + np.exp(-z))
'''


def any_shape(function: Callable[..., Any], draw: Draw) -> list[Case]:
    shapes = (4,), (2, 3), (3, 3), (1, 3)
    return cases(
        function,
        [0.0],
        [-1.5],
        [np.array([-20.0, 9, 20])],
        *([draw.numbers(*shape, size=4)] for shape in shapes),
    )


def problem(draw: Draw, m: int, n: int) -> tuple[Any, Any, Any]:
    return draw.numbers(n, size=1.5 / n**0.5), draw.with_bias(m, n, 1.5), draw.labels(m, 0, 1)


def prediction_quantities(c: Case) -> Iterator[Quantity]:
    z = c.X @ c.theta
    yield Quantity("z, the score of each example", z, "z")
    yield Quantity("h, the sigmoid of each example's score", sigmoid(z), H_NAMES)
    yield from quantities.sigmoid_steps(z)
    yield from quantities.detours(c.X * c.theta, np.cumsum(c.X * c.theta, axis=1))


def cost_quantities(c: Case) -> Iterator[Quantity]:
    h = sigmoid(c.X @ c.theta)
    yield from prediction_quantities(c)
    yield from quantities.cross_entropy(h, c.y, LOG_TOLERANCE)
    yield Quantity("each example's error, h − y", h - c.y, ERROR_NAMES, also=[c.y - h])
    yield from quantities.gradient_sums(c.X, h - c.y)


def cost_mistakes(function: Callable[..., Any]) -> list[Any]:
    def without_sigmoid(c: Case) -> Any:
        z = c.X @ c.theta
        return None, function(*c.arguments)[1] + c.X.T @ (z - sigmoid(z)) / c.m

    return [
        *mistakes.logarithm(function),
        mistakes.all_pairs(function),
        Mistake("Your gradient uses the score Xθ where it needs h = g(Xθ).", without_sigmoid),
        *mistakes.BROADCASTING,
        mistakes.ONLY_TALL,
        only_columns(3),
        only_columns(28),
    ]


def penalised_cost(
    *,
    name: str,
    solution: Callable[..., Any],
    steps: list[Step],
    hints: Sequence[str],
) -> Task:
    def penalised_quantities(c: Case) -> Iterator[Quantity]:
        J, grad = solution(c.theta, c.X, c.y, 0)
        yield from cost_quantities(c)
        yield from quantities.penalty(c, J, grad, LOG_TOLERANCE)

    draw = Draw(6)
    sizes = [(5, 3, 2.0), (7, 4, 0.0), (6, 3, 0.5), (9, 5, 10.0), (31, 28, 1.0), (11, 28, 3.0)]
    rows = [(*problem(draw, m, n), lam) for m, n, lam in sizes]
    at_zero = np.zeros(2), *problem(draw, 5, 2)[1:], 4.0
    return Task(
        name=name,
        solution=solution,
        quantities=penalised_quantities,
        inputs={"theta": THETA, "X": X_WITH_ONES, "y": Y, "lam": LAMBDA},
        outputs={"J": COST, "grad": GRADIENT},
        about=f"""The logistic cost and gradient, with a penalty on every weight but the first:
        J = −(1/m) Σ [y ln h + (1 − y) ln(1 − h)] + (λ/2m) Σ θⱼ², for j ≥ 1, where h = g(Xθ).
        grad = (1/m) Xᵀ(h − y), plus (λ/m) θⱼ for j ≥ 1. It is shaped like theta.
        {SHAPES}""",
        hints=hints,
        steps=steps,
        cases=cases(solution, *rows, at_zero, (*CONFIDENT, 0.0), (*problem(draw, 3, 6), 1.0)),
        corners=[Corner(SATURATED, SATURATING.but(lam=0.0))],
        mistakes=[*mistakes.penalty(solution), *cost_mistakes(solution)],
        tolerance=LOG_TOLERANCE,
        near=COST_NAMES,
    )
