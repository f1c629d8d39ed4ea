"""What a learner writes in exercise 2."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.mistakes import ONLY_AT_ZERO, ONLY_NUMBERS, only_columns
from common.grading.task import Case, Catalogue, Corner, Draw, Mistake, Step, Task, cases
from ex2 import solution as s

draw = Draw(2)
LOG_TOLERANCE = 3e-4  # room for a small ε inside the logarithm
SATURATED = "Your cost goes wrong if h rounds to exactly 0 or 1. The course accepts that."
SATURATING = Case(
    theta=np.array([0.0, 50]), X=np.array([[1.0, 1], [1, -1], [1, 2]]), y=np.array([0, 0, 1])
)
SHAPES = "X is m×(n+1), with its column of ones. y holds m zeros and ones. theta has n+1 entries."


def any_shape(function: Callable[..., Any]) -> list[Case]:
    shapes = (4,), (2, 3), (3, 3), (1, 3)
    return cases(function, [0.0], [-1.5], *([draw.numbers(*shape, size=4)] for shape in shapes))


def problem(m: int, n: int) -> tuple[Any, Any, Any]:
    return draw.numbers(n, size=1.5 / n**0.5), draw.with_bias(m, n, 1.5), draw.labels(m, 0, 1)


def cost_mistakes(function: Callable[..., Any]) -> list[Any]:
    def without_sigmoid(c: Case) -> Any:
        z = c.X @ c.theta
        return None, function(*c.arguments)[1] + c.X.T @ (z - s.sigmoid(z)) / c.m

    return [
        *mistakes.scaled(function),
        *mistakes.logarithm(function),
        mistakes.all_pairs(function),
        Mistake("Your gradient uses the score Xθ where it needs h = g(Xθ).", without_sigmoid),
        ONLY_AT_ZERO,
        only_columns(3),
        only_columns(28),
    ]


def regularised_task(
    name: str, function: Callable[..., Any], steps: list[Step], hints: list[str]
) -> Task:
    shapes = (5, 3, 2.0), (7, 4, 0.0), (6, 3, 0.5), (9, 5, 10.0), (31, 28, 1.0), (33, 28, 3.0)
    rows = [(*problem(m, n), lam) for m, n, lam in shapes]
    return Task(
        name,
        function,
        "J grad",
        f"""The logistic cost and gradient, with a penalty on every weight but the first:
        J = −(1/m) Σ [y ln h + (1 − y) ln(1 − h)] + (λ/2m) Σ θⱼ², for j ≥ 1, where h = g(Xθ).
        grad = (1/m) Xᵀ(h − y), plus (λ/m) θⱼ for j ≥ 1. It is shaped like theta.
        {SHAPES}""",
        steps,
        cases(function, *rows, (np.zeros(2), *problem(5, 2)[1:], 4.0)),
        hints,
        [*mistakes.penalty(function), *cost_mistakes(function)],
        [
            Corner(
                SATURATED,
                SATURATING.but(lam=0.0),
            )
        ],
        tolerance=LOG_TOLERANCE,
    )


def scored(m: int, n: int) -> tuple[Any, Any]:
    """θ and X with scores on both sides of 0 and of 0.5, some of them close."""
    theta, X = np.r_[draw.numbers(n - 1), 2.0], draw.with_bias(m, n)
    wanted = draw.rng.permutation(np.r_[-0.05, 0.05, 0.3, 1.5, -0.9, draw.numbers(m - 5)])
    X[:, -1] = ((wanted - X[:, :-1] @ theta[:-1]) / 2).round(2)
    return theta, X


TASKS = [
    Task(
        "sigmoid",
        s.sigmoid,
        "g",
        "g(z) = 1/(1 + e^−z), for each entry of z, which may be a number, a vector or a matrix.",
        [Step(5)],
        any_shape(s.sigmoid),
        [
            "Check your answer at 0, where g is 0.5. Far to the right it nears 1.",
            "exp works on a whole array, so you need no loop.",
            "The division must be element by element too. In Octave that is ./",
        ],
        [
            Mistake("Your exponent has the wrong sign: it is e^−z.", lambda c: s.sigmoid(-c.z)),
            Mistake(
                "You divide by 1 alone; put brackets round 1 + e^−z.", lambda c: 1 + np.exp(-c.z)
            ),
            ONLY_NUMBERS,
        ],
        provided_later=True,
    ),
    Task(
        "costFunction",
        s.cost_function,
        "J grad",
        f"""J = −(1/m) Σ [y ln h + (1 − y) ln(1 − h)], where h = g(Xθ).
        grad = (1/m) Xᵀ(h − y). It is shaped like theta.
        {SHAPES}""",
        [Step(30, "J"), Step(30, "grad")],
        cases(
            s.cost_function,
            problem(5, 3),
            problem(7, 4),
            problem(9, 3),
            problem(3, 2),
            (np.zeros(3), *problem(7, 3)[1:]),
        ),
        [
            "Start with h, the sigmoid of each example's score. At θ = 0, J must be ln 2 = 0.693.",
            "For each example only one of the two terms is not zero. Multiply them element by "
            "element, or use dot products.",
            "The gradient has the same form as in linear regression; only h has changed.",
        ],
        cost_mistakes(s.cost_function),
        [
            Corner(
                SATURATED,
                SATURATING,
            )
        ],
        tolerance=LOG_TOLERANCE,
    ),
    Task(
        "predict",
        s.predict,
        "p",
        """p has m entries: 1 where h = g(Xθ) ≥ 0.5, and otherwise 0.
        X is m×(n+1), with its column of ones. theta has n+1 entries.""",
        [Step(5)],
        cases(s.predict, scored(5, 2), scored(6, 3), scored(9, 3), scored(8, 4)),
        [
            "The model gives a probability. A prediction is a yes or a no.",
            "Comparing a whole vector with a number gives a vector of ones and zeros.",
            "The threshold 0.5 is for the sigmoid's output. For the score itself it would be 0.",
        ],
        [
            Mistake(
                "You return the probabilities; turn them into 0 or 1.",
                lambda c: s.sigmoid(c.X @ c.theta),
            ),
            Mistake("You return the scores Xθ; turn them into 0 or 1.", lambda c: c.X @ c.theta),
            Mistake(
                "You compare the score Xθ with 0.5. That threshold is for g(Xθ); the score's is 0.",
                lambda c: c.X @ c.theta >= 0.5,
            ),
            Mistake("Your zeros and ones are the wrong way round.", lambda c: c.X @ c.theta < 0),
            Mistake(
                "You compare g(Xθ) with 0, which it always exceeds; use 0.5.",
                lambda c: np.ones(c.m),
            ),
            only_columns(3),
        ],
        [
            Corner(
                "At exactly h = 0.5 you predict 0; the course predicts 1.",
                Case(theta=np.array([1.0, -1]), X=np.array([[1.0, 1], [1, 3], [1, -2]])),
            )
        ],
        provided_later=True,
    ),
    regularised_task(
        "costFunctionReg",
        s.cost_function_reg,
        [Step(15, "J"), Step(15, "grad")],
        [
            "This is costFunction plus one more term in each output. With λ = 0 they must agree.",
            "The bias θ₀ is the first entry of theta, and is never penalised.",
            "Take the slice of theta from its second entry on. If you would rather zero the first "
            "entry, do that in a copy.",
        ],
    ),
]

CATALOGUE = Catalogue(TASKS, ["ex2/octave/mapFeature.m"])
