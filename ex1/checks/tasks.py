"""What a learner writes in exercise 1."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading.mistakes import ONLY_AT_ZERO, all_pairs, fixed, only_columns, scaled
from common.grading.task import (
    Case,
    Catalogue,
    Corner,
    Draw,
    Edge,
    Mistake,
    Step,
    Symptom,
    Task,
    cases,
)
from ex1 import solution as s

draw = Draw(1)


def cost_task(name: str, function: Callable[..., Any], points: int, widths: list[int]) -> Task:
    rows = [
        (draw.with_bias(m, n), draw.numbers(m), draw.numbers(n)) for m, n in enumerate(widths, 5)
    ]
    return Task(
        name,
        function,
        "J",
        """The cost of a linear fit: J = (1/2m) Σ (h − y)², where h = Xθ.
        X is m×(n+1), with its column of ones. y has m entries and theta has n+1. J is a number.""",
        [Step(points)],
        cases(function, *rows, (draw.with_bias(4, 2), draw.numbers(4), np.zeros(2))),
        [
            "Work out one prediction for each example, then ask how far each is from its y.",
            "One matrix-vector product gives all m predictions at once.",
            "Square the differences one by one, add them up, and divide by 2m. Mind the brackets.",
        ],
        [*scaled(function), all_pairs(function), ONLY_AT_ZERO, only_columns(2), only_columns(3)],
    )


def one_by_one(c: Case) -> Any:
    theta, history = c.theta.copy(), []
    for _ in range(c.num_iters):
        for j in range(len(theta)):
            theta[j] -= c.alpha * np.mean((c.X @ theta - c.y) * c.X[:, j])
        history.append(s.compute_cost(c.X, c.y, theta))
    return theta, history


def descend(c: Case, **changes: Any) -> Any:
    return s.gradient_descent(*c.but(**changes).arguments)


def from_the_start(c: Case) -> Any:
    return np.r_[s.compute_cost(c.X, c.y, c.theta), descend(c)[1]]


DESCENT_MISTAKES: list[Mistake | Edge] = [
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
    Mistake(
        "Your history is shifted by one place: the first step's cost belongs in its first entry.",
        lambda c: (None, np.r_[0, descend(c)[1][:-1]]),
    ),
    Mistake(
        "Your history is shifted by one place: the first step's cost belongs in its first entry.",
        lambda c: (None, np.r_[0, descend(c)[1]]),
    ),
    Mistake(
        "Your history is shifted by one place: the first step's cost belongs in its first entry.",
        lambda c: (None, np.roll(descend(c)[1], -1)),
    ),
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
    ONLY_AT_ZERO,
    only_columns(2),
    only_columns(3),
]


def descent_task(name: str, function: Callable[..., Any], points: int, widths: list[int]) -> Task:
    settings = zip(widths, (0.1, 0.01, 0.3, 0.05), (3, 12, 2, 7), strict=True)
    rows = [
        (draw.with_bias(m, n), draw.numbers(m), draw.numbers(n), alpha, steps)
        for m, (n, alpha, steps) in enumerate(settings, 5)
    ]
    return Task(
        name,
        function,
        "theta J_history",
        """Repeat θ ← θ − (α/m) Xᵀ(Xθ − y) num_iters times, starting from the given theta.
        X is m×(n+1), with its column of ones. y has m entries and theta has n+1.
        J_history has num_iters entries: the cost after each step.""",
        [Step(points)],
        cases(function, *rows, (draw.with_bias(4, 2), draw.numbers(4), np.zeros(2), 0.2, 4)),
        [
            "Each step moves θ a little way against the gradient of J. With a small α, J falls.",
            "Find the errors h − y once a step. Entry j of the gradient weighs them by "
            "column j of X.",
            "X transposed, times the errors, gives the whole gradient but for 1/m. Update θ, and "
            "only then store the cost.",
        ],
        DESCENT_MISTAKES,
        given="J_history",
    )


def scaled_by(spread: Callable[[Any], Any]) -> Callable[[Case], Any]:
    return lambda c: ((c.X - c.X.mean(0)) / spread(c.X), c.X.mean(0), spread(c.X))


BY_M = scaled_by(lambda X: X.std(0))

TASKS = [
    Task(
        "warmUpExercise",
        s.warm_up_exercise,
        "A",
        "Return the 5×5 identity matrix.",
        [Step(10)],
        [Case()],
        [
            "The identity has ones on its diagonal and zeros elsewhere.",
            "Both Octave and NumPy have a function for it, whose name sounds like the letter I.",
        ],
        [
            Symptom(
                "Your identity matrix is not 5×5.", lambda c, A: np.array_equal(A, np.eye(len(A)))
            )
        ],
    ),
    cost_task("computeCost", s.compute_cost, 40, [2, 2, 2]),
    descent_task("gradientDescent", s.gradient_descent, 50, [2, 2, 2, 2]),
    Task(
        "featureNormalize",
        s.feature_normalize,
        "X_norm mu sigma",
        """Scale each column: X_norm = (X − μ)/σ. σ is the standard deviation, dividing by m − 1.
        X and X_norm are m×n, with no column of ones. mu and sigma have n entries.""",
        [Step(0)],
        cases(
            s.feature_normalize,
            *([draw.numbers(m, n) + 3] for m, n in ((4, 2), (5, 3), (6, 2), (7, 4))),
        ),
        [
            "Each column gets its own mean and its own standard deviation.",
            "mean and std can work down the columns of a whole matrix at once.",
            "Subtract first, then divide element by element. NumPy's std needs ddof=1.",
        ],
        [
            Mistake(
                "You divide by σ without subtracting the mean first.",
                lambda c: (c.X / c.X.std(0, ddof=1), None, None),
            ),
            Mistake(
                "You subtract μ/σ from X; put brackets round X − μ.",
                lambda c: (c.X - c.X.mean(0) / c.X.std(0, ddof=1), None, None),
            ),
            Mistake(
                "You divide by the range; use the standard deviation.",
                scaled_by(lambda X: np.ptp(X, 0)),
            ),
            Mistake(
                "You divide by the variance; take its square root.",
                scaled_by(lambda X: X.var(0, ddof=1)),
            ),
            Mistake("Your standard deviation divides by m; the course's divides by m − 1.", BY_M),
            Symptom(
                "You take one mean for the whole matrix; each column needs its own.",
                lambda c, out: (
                    np.allclose(out, c.X.mean())
                    or abs(np.corrcoef(out.ravel(), c.X.ravel())[0, 1]) > 1 - 1e-9
                ),
            ),
            only_columns(2),
            only_columns(3),
        ],
        [
            Corner(
                "A constant column would be divided by σ = 0. The course's data has none.",
                Case(X=np.array([[1.0, 5], [2, 5], [4, 5]])),
            )
        ],
        also_in_python=Mistake(
            "Your σ divides by m, as np.std does; Octave's divides by m − 1.", BY_M
        ),
        provided_later=True,
    ),
    cost_task("computeCostMulti", s.compute_cost_multi, 0, [3, 4, 3, 5]),
    descent_task("gradientDescentMulti", s.gradient_descent_multi, 0, [3, 4, 3, 5]),
    Task(
        "normalEqn",
        s.normal_eqn,
        "theta",
        """The best θ in one step: θ = (XᵀX)⁻¹Xᵀy.
        X is m×(n+1), with its column of ones. y has m entries and theta has n+1.""",
        [Step(0)],
        cases(
            s.normal_eqn,
            *((draw.with_bias(m, n), draw.numbers(m)) for m, n in ((4, 2), (5, 3), (6, 3), (9, 5))),
        ),
        [
            "There is no loop and no α: the formula gives the minimum directly.",
            "Every product in the formula is a matrix product, and their order matters.",
            "Use pinv for the inverse. It still works when two features say the same thing.",
        ],
        [
            Mistake(
                "You multiply by XᵀX; it must be inverted.", lambda c: c.X.T @ c.X @ c.X.T @ c.y
            ),
            Mistake(
                "You invert XᵀX entry by entry; it needs the matrix inverse, pinv.",
                lambda c: 1 / (c.X.T @ c.X) @ c.X.T @ c.y,
            ),
            *scaled(s.normal_eqn),
            only_columns(3),
        ],
        aliases=["normalequation", "normaleqns"],
    ),
]

CATALOGUE = Catalogue(TASKS)
