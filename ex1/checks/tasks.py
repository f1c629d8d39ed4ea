"""What a learner writes in exercise 1."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from common.grading.case import Case, Draw, cases
from common.grading.kinds import Extra, Matrix, Number, Vector
from common.grading.mistakes import (
    BROADCASTING,
    ONLY_TALL,
    all_pairs,
    only_columns,
)
from common.grading.notation import COST, COST_NAMES, LOGISTIC_WORDS, THETA, X_NAMES, X_WITH_ONES, Y
from common.grading.task import Catalogue, Corner, FirstTry, Mistake, Step, Symptom, Task
from ex1 import solution as s
from ex1.checks import quantities
from ex1.checks.descent import DESCENT_MISTAKES

draw = Draw(1)

INTEGERS = (
    "Your function goes wrong on arrays of integers, as whole-number data may be read. Storing in "
    "such an array drops the fraction; convert it with .astype(float) first."
)
HOUSES = np.array([[1850, 3], [2620, 4], [990, 2], [1410, 3], [3300, 5]])
WHOLE_X = np.array([[1, 2], [1, -1], [1, 3], [1, 5]])
WHOLE_Y = np.array([3, -2, 4, 4])
HISTORY = Vector(
    word="history",
    means="the cost after each step",
    called="(j|cost|loss)(s|hist|history|list|vec|vals|values|log|all)?|history",
    if_omitted="The history of J is not written. The course marks θ alone, but you need the "
    "history to see whether descent is working.",
    optional=True,
)
KEEP = "You do not return μ and σ. You will need them to scale new examples in the same way."


def sizes(several: bool) -> list[tuple[int, int]]:
    """The shapes of X. Exercise 1's first functions may assume a single feature."""
    return [(5, 3), (6, 4), (7, 3), (3, 5)] if several else [(5, 2), (6, 2), (7, 2), (8, 2)]


def names(pattern: str, several: bool) -> dict[str, Any]:
    """Learners often keep a function's name for several features, and start a new file."""
    if several:
        return {"near": f"(?=.*multi){pattern}", "near_in_file": (".*multi.*", pattern)}
    return {"near": f"(?!.*multi){pattern}"}


def cost_task(name: str, function: Callable[..., Any], points: int, several: bool) -> Task:
    rows = [(draw.with_bias(m, n), draw.numbers(m), draw.numbers(n)) for m, n in sizes(several)]
    whole = Case(X=WHOLE_X, y=WHOLE_Y, theta=np.array([0.5, 1.25]))
    return Task(
        name=name,
        solution=function,
        inputs={"X": X_WITH_ONES, "y": Y, "theta": THETA},
        outputs={"J": COST},
        about="""The cost of a linear fit: J = (1/2m) Σ (h − y)², where h = Xθ.
        X is m×(n+1), with its column of ones. y has m entries and theta has n+1. J is a number.""",
        steps=[Step(points)],
        quantities=quantities.cost,
        cases=cases(function, *rows, (draw.with_bias(4, 2), draw.numbers(4), np.zeros(2))),
        hints=[
            "Work out one prediction for each example, then ask how far each is from its y.",
            "One matrix-vector product gives all m predictions at once.",
            "Square the differences one by one, add them up, and divide by 2m. Mind the brackets.",
        ],
        mistakes=[
            all_pairs(function),
            *BROADCASTING,
            ONLY_TALL,
            only_columns(2),
            only_columns(3),
        ],
        corners=[Corner(INTEGERS, whole)],
        **names(COST_NAMES, several),
        never_mentions=LOGISTIC_WORDS,
    )


def descent_task(name: str, function: Callable[..., Any], points: int, several: bool) -> Task:
    settings = zip(sizes(several), (0.1, 0.01, 0.3, 0.05), (3, 12, 2, 7), strict=True)
    rows = [
        (draw.with_bias(m, n), draw.numbers(m), draw.numbers(n), alpha, steps)
        for (m, n), alpha, steps in settings
    ]
    # As in the assignment, this descent is still on its way after 1500 steps.
    cities = np.array([[1, 5.5], [1, 8], [1, 6.25], [1, 13]])
    rows.append((cities, np.array([2.5, 7, 1, 11.5]), np.zeros(2), 0.01, 1500))
    whole = Case(X=WHOLE_X, y=WHOLE_Y, theta=np.zeros(2), alpha=0.1, num_iters=3)
    return Task(
        name=name,
        solution=function,
        inputs={
            "X": X_WITH_ONES,
            "y": Y,
            "theta": THETA,
            "alpha": Number(word="α", called="a|learn(ing)?rate|lr|rate|eta"),
            "num_iters": Number(called="(num|n|no|max)?(of)?(iter(ation)?s?|epochs?|steps)"),
        },
        outputs={
            "theta": replace(THETA, stub="theta", means="the updated θ"),
            "J_history": HISTORY,
        },
        about="""Repeat θ ← θ − (α/m) Xᵀ(Xθ − y) num_iters times, starting from the given theta.
        X is m×(n+1), with its column of ones. y has m entries and theta has n+1.
        J_history has num_iters entries: the cost after each step.""",
        steps=[Step(points, outputs=["theta"])],
        cases=cases(function, *rows),
        quantities=quantities.descent,
        simpler_cases=cases(function, (*rows[0][:-1], 1)),
        corners=[Corner(INTEGERS, whole)],
        hints=[
            "Each step moves θ a little way against the gradient of J. With a small α, J falls.",
            "Find the errors h − y once a step. Entry j of the gradient weighs them by "
            "column j of X.",
            "X transposed, times the errors, gives the whole gradient but for 1/m. Update θ, and "
            "only then store the cost.",
        ],
        mistakes=DESCENT_MISTAKES,
        **names("(?!.*(stochastic|mini)).*grad.*des.*", several),
        never_mentions=LOGISTIC_WORDS,
        # The course's 2022 edition hands descent the learner's two other functions.
        extras=[
            Extra(COST_NAMES, helper=COST_NAMES),
            Extra("grad(ient)?(function|fn)", helper="(compute)?gradient"),
        ],
        given=["J_history"],
        stub_calls=["computeCost", "computeCostMulti"],
    )


def scaled_by(spread: Callable[[Any], Any]) -> Callable[[Case], Any]:
    return lambda c: ((c.X - c.X.mean(0)) / spread(c.X), c.X.mean(0), spread(c.X))


BY_M = scaled_by(lambda X: X.std(0))

TASKS = [
    Task(
        name="warmUpExercise",
        solution=s.warm_up_exercise,
        inputs={},
        outputs={"A": Matrix(means="the 5×5 identity matrix")},
        near="warmup.*",
        about="Return the 5×5 identity matrix.",
        steps=[Step(10)],
        cases=[Case()],
        hints=[
            "The identity has ones on its diagonal and zeros elsewhere.",
            "Both Octave and NumPy have a function for it, whose name sounds like the letter I.",
        ],
        mistakes=[
            Symptom(
                "Your identity matrix is not 5×5.", lambda c, A: np.array_equal(A, np.eye(len(A)))
            )
        ],
    ),
    cost_task("computeCost", s.compute_cost, 40, several=False),
    descent_task("gradientDescent", s.gradient_descent, 50, several=False),
    Task(
        name="featureNormalize",
        solution=s.feature_normalize,
        quantities=quantities.scaling,
        inputs={"X": Matrix(called=X_NAMES)},
        outputs={
            "X_norm": Matrix(means="X with each column scaled", called="xn(orm[a-z]*)?", stub="X"),
            "mu": Vector(means="each column's mean", called="x?(mean|mu)s?", if_omitted=KEEP),
            "sigma": Vector(
                means="each column's standard deviation",
                called="x?(std|sigma|sd)(dev)?s?",
                if_omitted=KEEP,
            ),
        },
        about="""
        Scale each column: X_norm = (X − μ)/σ. σ is the standard deviation, dividing by m − 1.
        X and X_norm are m×n, with no column of ones. mu and sigma have n entries.""",
        steps=[Step(0)],
        cases=cases(
            s.feature_normalize,
            *([draw.numbers(m, n) + 3] for m, n in ((4, 2), (5, 3), (6, 2), (3, 4))),
            [HOUSES.astype(float)],
        ),
        hints=[
            "Each column gets its own mean and its own standard deviation.",
            "mean and std can work down the columns of a whole matrix at once.",
            "Subtract first, then divide element by element. NumPy's std needs ddof=1.",
        ],
        mistakes=[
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
        corners=[
            Corner(
                "A constant column would be divided by σ = 0. The course's data has none.",
                Case(X=np.array([[1.0, 5], [2, 5], [4, 5]])),
            ),
            Corner(INTEGERS, Case(X=HOUSES)),
        ],
        also_in_python=Mistake(
            "Your σ divides by m, as np.std does; Octave's divides by m − 1.", BY_M
        ),
        near=".*(normali[sz]|feat.*(norm|scal)|(norm|scal).*feat).*",
        provided_later=True,
    ),
    cost_task("computeCostMulti", s.compute_cost_multi, 0, several=True),
    descent_task("gradientDescentMulti", s.gradient_descent_multi, 0, several=True),
    Task(
        name="normalEqn",
        solution=s.normal_eqn,
        quantities=quantities.normal_equation,
        inputs={"X": X_WITH_ONES, "y": Y},
        outputs={"theta": replace(THETA, means="the θ with the lowest cost")},
        about="""The best θ in one step: θ = (XᵀX)⁻¹Xᵀy.
        X is m×(n+1), with its column of ones. y has m entries and theta has n+1.""",
        steps=[Step(0)],
        cases=cases(
            s.normal_eqn,
            *((draw.with_bias(m, n), draw.numbers(m)) for m, n in ((4, 2), (5, 3), (6, 3), (9, 5))),
            (np.c_[np.ones(5), HOUSES / [10, 1]], np.array([310.0, 455, 170, 265, 520])),
        ),
        corners=[Corner(INTEGERS, Case(X=WHOLE_X, y=WHOLE_Y))],
        hints=[
            "There is no loop and no α: the formula gives the minimum directly.",
            "Every product in the formula is a matrix product, and their order matters.",
            "Use pinv for the inverse. It still works when two features say the same thing.",
        ],
        mistakes=[
            Mistake(
                "You multiply by XᵀX; it must be inverted.", lambda c: c.X.T @ c.X @ c.X.T @ c.y
            ),
            Mistake(
                "You invert XᵀX entry by entry; it needs the matrix inverse, pinv.",
                lambda c: 1 / (c.X.T @ c.X) @ c.X.T @ c.y,
            ),
            only_columns(3),
        ],
        aliases=["normalequation", "normaleqns"],
        near=".*norm(al)?eq.*",
    ),
]

FIRST_TRY = FirstTry(
    [
        "data = load('ex1data1.txt');",
        "X = [ones(rows(data), 1), data(:, 1)];",
        "y = data(:, 2);",
        "J = computeCost(X, y, [0; 0])",
    ],
    gives="J_zero",
)
CATALOGUE = Catalogue(TASKS, FIRST_TRY)
