"""What a learner writes in exercise 3."""

import numpy as np

from common.arrays import add_bias
from common.grading.case import Case, cases
from common.grading.kinds import Classes, Extra, Matrix, RowPerClass
from common.grading.logistic import SIGMOID, penalised_cost
from common.grading.mistakes import ONE_EXAMPLE, ONLY_TEN
from common.grading.notation import LABELS, LAMBDA, NUM_LABELS, X_PLAIN
from common.grading.task import Catalogue, Corner, Edge, FirstTry, Step, Symptom, Task
from ex3 import solution as s
from ex3.checks import quantities
from ex3.checks.cases import (
    as_if,
    clusters,
    draw,
    far_apart,
    label_mistakes,
    near_minimum,
    network,
    off_by_one,
    one_step,
    output_scores,
    with_lambda_times,
)

TIES = "When two labels tie, you do not choose the first. Real scores hardly ever tie."
ALL_THETA = RowPerClass(
    means="each label's trained θ, one in each row", called="(all|my)?thetas?(all)?"
)
PREDICTED = Classes(means="each example's predicted label")

TASKS = [
    penalised_cost(
        name="lrCostFunction",
        solution=s.lr_cost_function,
        steps=[Step(30)],
        hints=[
            "This is exercise 2's regularised cost again. The aim is to write it without loops.",
            "Xθ gives every score at once, and Xᵀ times a vector gives every sum over the "
            "examples.",
            "Penalise the slice of theta from its second entry on, in both outputs.",
        ],
    ),
    Task(
        name="oneVsAll",
        solution=s.one_vs_all,
        quantities=quantities.training,
        inputs={"X": X_PLAIN, "y": LABELS, "num_labels": NUM_LABELS, "lam": LAMBDA},
        outputs={"all_theta": ALL_THETA},
        near="(?!.*pred).*(one|1)v(er)?s?(us)?(all|rest).*",
        about="""
        Train one regularised logistic classifier for each label, by minimising lrCostFunction.
        X is m×n, with no column of ones. y holds m labels from 1 to num_labels.
        all_theta is num_labels×(n+1). Its first row tells label 1 from the rest, and so on.""",
        steps=[Step(20)],
        cases=cases(
            s.one_vs_all,
            clusters(18, 2, 3, 0.3),
            clusters(24, 3, 4, 30.0),
            clusters(40, 2, 10, 2.0),
            far_apart(),
        ),
        hints=[
            "Each classifier sees the same X, with a column of ones added, and its own y of zeros "
            "and ones.",
            "For label k, the targets are y == k. Start each θ from zeros.",
            "Hand the optimiser a function of θ alone that calls your cost: fmincg in Octave, or "
            "scipy.optimize.minimize with jac=True. Store its result as one row.",
        ],
        mistakes=[
            Symptom(
                "Your all_theta is transposed; give each label a row.",
                lambda c, A: near_minimum(c, A.T),
            ),
            Symptom(
                "You take one gradient step, or keep the gradient; run an optimiser to the "
                "minimum.",
                one_step,
            ),
            Symptom("Your labels are off by one: the first row is for label 1.", off_by_one),
            Symptom(
                "You leave out the column of ones; each row needs a bias.",
                lambda c, A: A.shape == (c.num_labels, c.X.shape[1]),
            ),
            *(
                Symptom(
                    f"Your function ignores its argument λ, and works as if it were about {lam}.",
                    as_if(lam=lam),
                )
                for lam in (0.1, 1, 0)
            ),
            Symptom("You train with twice the λ that you are given.", with_lambda_times(2)),
            Symptom("You train with half the λ that you are given.", with_lambda_times(0.5)),
            Edge(ONLY_TEN, lambda c: c.num_labels == 10),
        ],
        judge=near_minimum,
        trains=True,
    ),
    Task(
        name="predictOneVsAll",
        solution=s.predict_one_vs_all,
        quantities=quantities.prediction,
        inputs={"all_theta": ALL_THETA, "X": X_PLAIN},
        outputs={"p": PREDICTED},
        near=".*pred.*",
        extras=[Extra(f"numlabels|{NUM_LABELS.called}", lambda c: len(c.all_theta))],
        mentions=".*max.*",
        labels_as_in="oneVsAll",
        about="""p has m entries: the label, from 1 to K, whose classifier gives the highest score.
        all_theta is K×(n+1), a row for each label. X is m×n, with no column of ones.""",
        steps=[Step(20)],
        cases=cases(
            s.predict_one_vs_all,
            *(
                (draw.numbers(K, n + 1), draw.numbers(m, n))
                for m, n, K in (
                    (6, 2, 4),
                    (9, 4, 3),
                    (25, 5, 10),
                    (14, 3, 10),
                    (4, 7, 5),
                    (30, 3, 13),
                )
            ),
        ),
        hints=[
            "Every classifier scores every example. Each example takes the label that scores best.",
            "Add the column of ones. One matrix product then gives an m×K table of scores.",
            "You want the position of each row's maximum: max's second output in Octave, or argmax "
            "in NumPy, which counts from 0.",
        ],
        mistakes=[
            *label_mistakes(lambda c: add_bias(c.X) @ c.all_theta.T),
            Edge(ONLY_TEN, lambda c: len(c.all_theta) == 10),
        ],
        corners=[
            Corner(
                TIES,
                Case(
                    all_theta=np.array([[0.0, -1], [1, 1], [1, 1]]),
                    X=np.array([[1.0], [2], [-3], [4]]),
                ),
            )
        ],
    ),
    Task(
        name="predict",
        solution=s.predict,
        quantities=quantities.network,
        inputs={"Theta1": Matrix(called="(w|t)1"), "Theta2": Matrix(called="(w|t)2"), "X": X_PLAIN},
        outputs={"p": PREDICTED},
        near=".*pred.*",
        about="""
        Forward propagation: a₂ = g(Θ₁a₁), then h = g(Θ₂a₂), adding a bias unit to a₁ and to a₂.
        X is m×n, with no column of ones; m may be 1. Theta1 is s×(n+1) and Theta2 is K×(s+1).
        p has m entries: the label, from 1 to K, of the highest output.""",
        steps=[Step(30)],
        cases=cases(
            s.predict,
            network(7, 2, 4, 3),
            network(1, 3, 2, 4),
            network(30, 4, 6, 10),
            network(20, 3, 5, 10),
            network(1, 2, 3, 10),
            network(60, 3, 5, 13),
        ),
        hints=[
            "Each layer is like one-vs-all: add a bias, multiply by the weights, apply the "
            "sigmoid.",
            "With an example in each row, a layer's input times Θ transposed gives its scores.",
            "The hidden layer needs its column of ones after the sigmoid, not before. Take the "
            "maximum along each row, even when there is only one.",
        ],
        mistakes=[
            *label_mistakes(output_scores),
            ONE_EXAMPLE,
            Edge(ONLY_TEN, lambda c: len(c.Theta2) == 10),
        ],
        corners=[
            Corner(
                TIES,
                Case(
                    Theta1=np.ones((2, 2)),
                    Theta2=np.ones((3, 3)),
                    X=np.array([[1.0], [2], [3], [4]]),
                ),
            )
        ],
        aliases=["predictnn"],
        provided_later=True,
    ),
]

FIRST_TRY = FirstTry(
    [
        "load('ex3data1.mat');  % X and y",
        "load('ex3weights.mat');  % Theta1 and Theta2",
        "accuracy = 100 * mean(predict(Theta1, Theta2, X) == y)",
    ],
    gives="network_accuracy",
)
CATALOGUE = Catalogue(
    TASKS,
    FIRST_TRY,
    octave_helpers=["ex2/octave/sigmoid.m", "ex3/octave/fmincg.m"],
    python_helpers="from scipy.optimize import minimize  # in place of the course's fmincg\n\n\n"
    + SIGMOID,
)
