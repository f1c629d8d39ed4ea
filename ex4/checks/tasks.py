"""What a learner writes in exercise 4."""

from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.case import Case, Draw, cases
from common.grading.kinds import Extra, Kind, Matrix, Number, Targets, Unrolled
from common.grading.logistic import LOG_TOLERANCE, SATURATED, SIGMOID, any_shape
from common.grading.notation import (
    COST,
    COST_NAMES,
    GRADIENT,
    LAMBDA,
    NUM_LABELS,
    THETA_NAMES,
    X_PLAIN,
    Y_NAMES,
)
from common.grading.task import Catalogue, Corner, Edge, FirstTry, Mistake, Step, Symptom, Task
from ex2.solution import sigmoid
from ex4 import solution as s
from ex4.checks import quantities
from ex4.checks.slips import by_rows, slope_of_activations

draw = Draw(4)


def network(m: int, n: int, hidden: int, K: int, lam: float) -> tuple[Any, ...]:
    nn_params = draw.numbers(hidden * (n + 1) + K * (hidden + 1), size=1)
    return nn_params, n, hidden, K, draw.numbers(m, n), draw.labels(m, 1, K), lam


def shapes(c: Case) -> list[tuple[int, int]]:
    return [(c.hidden_layer_size, c.input_layer_size + 1), (c.num_labels, c.hidden_layer_size + 1)]


def is_random(c: Case, W: Any) -> bool:
    varied = len(np.unique(W)) > W.size / 2 and abs(W.mean()) < W.std() / 2
    return W.shape == (c.l_out, c.l_in + 1) and varied and np.abs(W).max() < 1.5 and W.std() < 0.5


ORDER = "Your gradient is unrolled in another order than the weights; both go column by column."
SATURATING = 400.0 * np.array([1.0, 1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1])

TASKS = [
    Task(
        name="nnCostFunction",
        solution=s.nn_cost_function,
        quantities=quantities.network,
        inputs={
            "nn_params": Unrolled(called=THETA_NAMES, shapes=shapes),
            "input_layer_size": Number(called="(n|num)?input(layer)?(size)?"),
            "hidden_layer_size": Number(called="(n|num)?hidden(layer)?(size)?"),
            "num_labels": NUM_LABELS,
            "X": X_PLAIN,
            "y": Targets(called=Y_NAMES, count=lambda c: c.num_labels),
            "lam": LAMBDA,
        },
        outputs={"J": COST, "grad": Unrolled(**vars(GRADIENT), shapes=shapes)},
        near=f"{COST_NAMES}|.*back(ward)?prop.*",
        about="""
        The cost and gradient of a network with one hidden layer. It is graded in four steps:
        J, then J with the penalty, then grad, then grad with the penalty.
        nn_params is Theta1 (hidden×(input+1)) and then Theta2 (labels×(hidden+1)), each unrolled
        column by column. grad has the same layout.
        X is m×input, with no column of ones. y holds m labels from 1 to num_labels.
        J = −(1/m) ΣΣ [Y ln h + (1 − Y) ln(1 − h)] + (λ/2m) Σ Θ², with y as rows Y of 0 and 1.
        With an example in each row, δ₃ = h − Y, and δ₂ = (δ₃ Θ₂ without its first column) ⊙ g′(z₂).
        Layer l's gradient is δₗ₊₁ᵀaₗ / m, plus (λ/m)Θ. No first column is penalised.""",
        steps=[
            Step(30, outputs=["J"], when=lambda c: c.lam == 0),
            Step(15, outputs=["J"], when=lambda c: c.lam > 0),
            Step(40, outputs=["J", "grad"], when=lambda c: c.lam == 0),
            Step(10, outputs=["J", "grad"], when=lambda c: c.lam > 0),
        ],
        cases=cases(
            s.nn_cost_function,
            network(5, 2, 4, 3, 0.0),
            network(7, 3, 2, 4, 1.5),
            network(6, 4, 5, 3, 4.0),
            network(13, 5, 3, 10, 0.0),
            network(12, 2, 4, 10, 0.6),
            network(4, 6, 2, 3, 1.0),
        ),
        hints=[
            "Do one step at a time, and grade after each. The forward pass is exercise 3's "
            "predict.",
            "Turn y into an m×K matrix Y, with a single 1 in each row. J then sums exercise 2's "
            "cost over all K outputs.",
            "Going back, drop the first column of Θ₂ before you multiply, and give g′ the scores "
            "z₂, not the activations.",
            "With an example in each row, δ transposed times the layer's input (with its ones) "
            "sums over all examples at once. Unroll the results as the weights were unrolled.",
        ],
        mistakes=[
            *mistakes.penalty(s.nn_cost_function, "nn_params"),
            *mistakes.logarithm(s.nn_cost_function),
            Mistake(
                "You apply g′ to the activations a₂; it takes the scores z₂.",
                slope_of_activations,
            ),
            Mistake(ORDER, lambda c: (None, by_rows(c, s.nn_cost_function(*c.arguments)[1]))),
            Mistake(
                "You reshape the weights row by row; they are unrolled column by column "
                "(order='F' in NumPy).",
                mistakes.read_by_rows(s.nn_cost_function, "nn_params", by_rows),
            ),
            mistakes.ONLY_TALL,
            Edge(mistakes.ONLY_TEN, lambda c: c.num_labels == 10),
        ],
        corners=[
            Corner(
                "You take the number of labels from y, which fails if a label has no example.",
                cases(s.nn_cost_function, network(5, 2, 3, 4, 0.0))[0].but(
                    y=np.array([1, 2, 3, 1, 2])
                ),
            ),
            Corner(
                SATURATED,
                cases(
                    s.nn_cost_function,
                    (SATURATING, 1, 2, 3, np.ones((4, 1)), np.array([1, 2, 3, 1]), 0.0),
                )[0],
            ),
        ],
        tolerance=LOG_TOLERANCE,
    ),
    Task(
        name="sigmoidGradient",
        solution=s.sigmoid_gradient,
        quantities=quantities.slope,
        inputs={"z": Kind()},
        outputs={"g": Kind(means="the sigmoid's slope at z")},
        near="sig(moid)?(g|d|grad.*|prime|der.*)|(d|grad.*|der.*)sig(moid)?",
        about="""
        g′(z) = g(z)(1 − g(z)), for each entry of z.
        z may be a number, a vector or a matrix.""",
        steps=[Step(5)],
        cases=any_shape(s.sigmoid_gradient, draw),
        hints=[
            "The slope is 0.25 at z = 0, and nears 0 far out on both sides.",
            "Call sigmoid once, and use its result twice.",
            "The product must be element by element. In Octave that is .*",
        ],
        mistakes=[
            Mistake(
                "You compute z(1 − z); apply the sigmoid to z first.", lambda c: c.z * (1 - c.z)
            ),
            Mistake("You return g(z) itself; multiply it by 1 − g(z).", lambda c: sigmoid(c.z)),
            Mistake(
                "You compute g(z)·g(1 − z); the second factor is 1 − g(z).",
                lambda c: sigmoid(c.z) * sigmoid(1 - c.z),
            ),
            mistakes.ONLY_NUMBERS,
        ],
    ),
    Task(
        name="randInitializeWeights",
        solution=s.rand_initialize_weights,
        inputs={"l_in": Number(), "l_out": Number()},
        outputs={"W": Matrix(means="small random weights on both sides of 0")},
        near="rand.*(init|weight).*|init.*(weight|theta).*",
        extras=[Extra("eps(ilon)?(init)?|initeps(ilon)?", lambda c: 0.12, keeps_default=True)],
        about="""
        Random weights for a layer with l_in inputs and l_out units, uniform from −0.12 to 0.12.
        W is l_out×(l_in+1); the extra column is for the bias.""",
        steps=[Step(0)],
        cases=cases(s.rand_initialize_weights, (25, 10), (40, 25)),
        hints=[
            "The weights must differ from each other, or the hidden units would all learn "
            "the same.",
            "The usual random numbers lie between 0 and 1. Stretch them, then shift them.",
            "The interval is 2ε wide and starts at −ε.",
        ],
        mistakes=[
            Symptom(
                "Your W is transposed; give each unit a row.",
                lambda c, W: W.shape == (c.l_in + 1, c.l_out),
            ),
            Symptom(
                "Your W has no column for the bias.", lambda c, W: W.shape == (c.l_out, c.l_in)
            ),
            Symptom(
                "Your weights are all equal; they must be random.", lambda c, W: np.ptp(W) == 0
            ),
            Symptom(
                "Your weights are not centred on 0.", lambda c, W: abs(W.mean()) >= W.std() / 2
            ),
            Symptom(
                "Your weights are too large; keep them within about ±0.12.",
                lambda c, W: W.std() >= 0.5,
            ),
        ],
        judge=is_random,
        aliases=["randinitialization", "randinitialiseweights"],
    ),
]

CHECKING = "checkNNGradients", "computeNumericalGradient", "debugInitializeWeights"
FIRST_TRY = FirstTry(
    [
        "load('ex4data1.mat');  % X and y",
        "load('ex4weights.mat');  % Theta1 and Theta2",
        "J = nnCostFunction([Theta1(:); Theta2(:)], 400, 25, 10, X, y, 0)",
    ],
    gives="J_supplied",
)
CATALOGUE = Catalogue(
    TASKS,
    FIRST_TRY,
    octave_helpers=["ex2/octave/sigmoid.m", *(f"ex4/octave/{name}.m" for name in CHECKING)],
    python_helpers="\n\n" + SIGMOID,
)
