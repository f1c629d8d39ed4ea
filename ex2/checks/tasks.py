"""What a learner writes in exercise 2."""

from typing import Any

import numpy as np

from common.grading.case import Case, Draw, cases
from common.grading.kinds import Extra, Kind, Vector
from common.grading.logistic import (
    CONFIDENT,
    LOG_TOLERANCE,
    SATURATED,
    SATURATING,
    SHAPES,
    any_shape,
    cost_mistakes,
    cost_quantities,
    penalised_cost,
    prediction_quantities,
    problem,
)
from common.grading.mistakes import ONLY_NUMBERS, only_columns
from common.grading.notation import (
    COST,
    COST_NAMES,
    GRADIENT,
    LOGISTIC_WORDS,
    NO_PENALTY,
    THETA,
    X_WITH_ONES,
    Y,
)
from common.grading.quantities import sigmoid_steps
from common.grading.task import Catalogue, Corner, FirstTry, Mistake, Step, Task
from ex2 import solution as s

draw = Draw(2)


def scored(m: int, n: int) -> tuple[Any, Any]:
    """θ and X with scores on both sides of 0 and of 0.5, some of them close."""
    theta = np.r_[draw.numbers(n - 1), 2.0]
    X = draw.with_bias(m, n)
    wanted = draw.rng.permutation(np.r_[-0.05, 0.05, 0.3, 0.6, -0.9, draw.numbers(m - 5)])
    X[:, -1] = ((wanted - X[:, :-1] @ theta[:-1]) / 2).round(2)
    return theta, X


TASKS = [
    Task(
        name="sigmoid",
        solution=s.sigmoid,
        quantities=lambda c: sigmoid_steps(c.z),
        inputs={"z": Kind()},
        outputs={"g": Kind(means="the sigmoid of z")},
        near="sigmoid(f|func|function|fn)|logistic(function)?",
        about="""
        g(z) = 1/(1 + e^−z), for each entry of z, which may be a number, a vector or a matrix.""",
        steps=[Step(5)],
        cases=any_shape(s.sigmoid, draw),
        hints=[
            "Check your answer at 0, where g is 0.5. Far to the right it nears 1.",
            "exp works on a whole array, so you need no loop.",
            "The division must be element by element too. In Octave that is ./",
        ],
        mistakes=[
            Mistake("Your exponent has the wrong sign: it is e^−z.", lambda c: s.sigmoid(-c.z)),
            Mistake(
                "You divide by 1 alone; put brackets round 1 + e^−z.", lambda c: 1 + np.exp(-c.z)
            ),
            ONLY_NUMBERS,
        ],
        provided_later=True,
    ),
    Task(
        name="costFunction",
        solution=s.cost_function,
        quantities=cost_quantities,
        inputs={"theta": THETA, "X": X_WITH_ONES, "y": Y},
        outputs={"J": COST, "grad": GRADIENT},
        about=f"""J = −(1/m) Σ [y ln h + (1 − y) ln(1 − h)], where h = g(Xθ).
        grad = (1/m) Xᵀ(h − y). It is shaped like theta.
        {SHAPES}""",
        steps=[Step(30, outputs=["J"]), Step(30, outputs=["grad"])],
        cases=cases(
            s.cost_function,
            problem(draw, 5, 3),
            problem(draw, 7, 4),
            problem(draw, 9, 3),
            problem(draw, 3, 2),
            problem(draw, 3, 6),
            CONFIDENT,
            (np.zeros(3), *problem(draw, 7, 3)[1:]),
        ),
        hints=[
            "Start with h, the sigmoid of each example's score. At θ = 0, J must be ln 2 = 0.693.",
            "For each example only one of the two terms is not zero. Multiply them element by "
            "element, or use dot products.",
            "The gradient has the same form as in linear regression; only h has changed.",
        ],
        mistakes=cost_mistakes(s.cost_function),
        corners=[Corner(SATURATED, SATURATING)],
        tolerance=LOG_TOLERANCE,
        near=f"(?!.*(?<!log)reg(?!ression)){COST_NAMES}",
        mentions=LOGISTIC_WORDS,
        extras=[NO_PENALTY],
    ),
    Task(
        name="predict",
        solution=s.predict,
        quantities=prediction_quantities,
        inputs={"theta": THETA, "X": X_WITH_ONES},
        outputs={"p": Vector(means="each example's prediction, 0 or 1")},
        near="(?!.*prob).*predict.*",
        extras=[Extra("thresh(old)?", lambda c: 0.5, keeps_default=True)],
        about="""p has m entries: 1 where h = g(Xθ) ≥ 0.5, and otherwise 0.
        X is m×(n+1), with its column of ones. theta has n+1 entries.""",
        steps=[Step(5)],
        cases=cases(s.predict, scored(5, 2), scored(6, 3), scored(9, 3), scored(5, 7)),
        hints=[
            "The model gives a probability. A prediction is a yes or a no.",
            "Comparing a whole vector with a number gives a vector of ones and zeros.",
            "The threshold 0.5 is for the sigmoid's output. For the score itself it would be 0.",
        ],
        mistakes=[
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
        corners=[
            Corner(
                "At exactly h = 0.5 you predict 0; the course predicts 1.",
                Case(theta=np.array([1.0, -1]), X=np.array([[1.0, 1], [1, 3], [1, -2]])),
            )
        ],
        provided_later=True,
    ),
    penalised_cost(
        name="costFunctionReg",
        solution=s.cost_function_reg,
        steps=[Step(15, outputs=["J"]), Step(15, outputs=["grad"])],
        hints=[
            "This is costFunction plus one more term in each output. With λ = 0 they must agree.",
            "The bias θ₀ is the first entry of theta, and is never penalised.",
            "Take the slice of theta from its second entry on. If you would rather zero the first "
            "entry, do that in a copy.",
        ],
    ),
]

FIRST_TRY = FirstTry(
    [
        "data = load('ex2data1.txt');",
        "X = [ones(rows(data), 1), data(:, 1:2)];",
        "y = data(:, 3);",
        "J = costFunction([-24; 0.2; 0.2], X, y)",
    ],
    gives="J_test",
)
CATALOGUE = Catalogue(TASKS, FIRST_TRY, octave_helpers=["ex2/octave/mapFeature.m"])
