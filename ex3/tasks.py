"""What a learner writes in exercise 3."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.arrays import add_bias
from common.mistakes import ONE_EXAMPLE
from common.task import (
    Case,
    Catalogue,
    Corner,
    Draw,
    Edge,
    Mistake,
    Step,
    Symptom,
    Task,
    answer,
    cases,
)
from ex2.solution import sigmoid
from ex2.tasks import regularised_task
from ex3 import solution as s

draw = Draw(3)
TIES = "When two labels tie, you do not choose the first. Real scores hardly ever tie."
ONLY_TEN = "Your function works only with 10 labels. Take the number from the arguments."


def clusters(m: int, n: int, K: int, lam: float) -> tuple[Any, ...]:
    """Classes that overlap, so that any sound optimiser soon gets near the minimum."""
    y = draw.labels(m, 1, K)
    return (draw.numbers(K, n, size=1.2)[y - 1] + draw.numbers(m, n, size=1.5)).round(2), y, K, lam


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
    Y = c.y[:, None] == np.arange(1, c.num_labels + 1)
    first = ((0.5 - Y).T @ add_bias(c.X)).ravel()
    return abs(first @ all_theta.ravel()) > (1 - 1e-9) * np.linalg.norm(first) * np.linalg.norm(
        all_theta
    )


def as_if(**changes: Any) -> Callable[[Case, Any], bool]:
    return lambda c, all_theta: near_minimum(c.but(**changes), all_theta)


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


def output_scores(c: Case, g: Callable[[Any], Any] = sigmoid) -> Any:
    return add_bias(g(add_bias(c.X) @ c.Theta1.T)) @ c.Theta2.T


def bias_last(X: Any) -> Any:
    return np.roll(add_bias(X), -1, axis=1)


BIAS_LAST = "You put the column of ones last; the weights expect it first."

TASKS = [
    regularised_task(
        "lrCostFunction",
        s.lr_cost_function,
        [Step(30)],
        [
            "This is exercise 2's regularised cost again. The aim is to write it without loops.",
            "Xθ gives every score at once, and Xᵀ times a vector gives every sum over the examples.",
            "Penalise the slice of theta from its second entry on, in both outputs.",
        ],
    ),
    Task(
        "oneVsAll",
        s.one_vs_all,
        "all_theta",
        """Train one regularised logistic classifier for each label, by minimising lrCostFunction.
        X is m×n, with no column of ones. y holds m labels from 1 to num_labels.
        all_theta is num_labels×(n+1). Its first row tells label 1 from the rest, and so on.""",
        [Step(20)],
        cases(
            s.one_vs_all,
            clusters(18, 2, 3, 0.3),
            clusters(24, 3, 4, 30.0),
            clusters(40, 2, 10, 2.0),
        ),
        [
            "Each classifier sees the same X, with a column of ones added, and its own y of zeros "
            "and ones.",
            "For label k, the targets are y == k. Start each θ from zeros.",
            "Hand the optimiser a function of θ alone that calls your cost: fmincg in Octave, or "
            "scipy.optimize.minimize with jac=True. Store its result as one row.",
        ],
        [
            Symptom(
                "Your all_theta is transposed; give each label a row.",
                lambda c, A: near_minimum(c, A.T),
            ),
            Symptom(
                "You take one gradient step, or keep the gradient; run an optimiser to the minimum.",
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
            Edge(ONLY_TEN, lambda c: c.num_labels == 10),
        ],
        judge=near_minimum,
        seconds=20,
    ),
    Task(
        "predictOneVsAll",
        s.predict_one_vs_all,
        "p",
        """p has m entries: the label, from 1 to K, whose classifier gives the highest score.
        all_theta is K×(n+1), a row for each label. X is m×n, with no column of ones.""",
        [Step(20)],
        cases(
            s.predict_one_vs_all,
            *(
                (draw.numbers(K, n + 1), draw.numbers(m, n))
                for m, n, K in ((6, 2, 4), (9, 4, 3), (25, 5, 10), (14, 3, 10))
            ),
        ),
        [
            "Every classifier scores every example. Each example takes the label that scores best.",
            "Add the column of ones. One matrix product then gives an m×K table of scores.",
            "You want the position of each row's maximum: max's second output in Octave, or argmax "
            "in NumPy, which counts from 0.",
        ],
        [
            *label_mistakes(lambda c: add_bias(c.X) @ c.all_theta.T),
            Mistake(BIAS_LAST, lambda c: (bias_last(c.X) @ c.all_theta.T).argmax(1) + 1),
            Mistake(
                "You leave out the bias weights.",
                lambda c: (c.X @ c.all_theta[:, 1:].T).argmax(1) + 1,
            ),
            Edge(ONLY_TEN, lambda c: len(c.all_theta) == 10),
        ],
        [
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
        "predict",
        s.predict,
        "p",
        """Forward propagation: a₂ = g(Θ₁a₁), then h = g(Θ₂a₂), adding a bias unit to a₁ and to a₂.
        X is m×n, with no column of ones; m may be 1. Theta1 is s×(n+1) and Theta2 is K×(s+1).
        p has m entries: the label, from 1 to K, of the highest output.""",
        [Step(30)],
        cases(
            s.predict,
            network(7, 2, 4, 3),
            network(1, 3, 2, 4),
            network(30, 4, 6, 10),
            network(20, 3, 5, 10),
            network(1, 2, 3, 10),
        ),
        [
            "Each layer is like one-vs-all: add a bias, multiply by the weights, apply the sigmoid.",
            "With an example in each row, a layer's input times Θ transposed gives its scores.",
            "The hidden layer needs its column of ones after the sigmoid, not before. Take the "
            "maximum along each row, even when there is only one.",
        ],
        [
            *label_mistakes(output_scores),
            Mistake(
                "Your hidden layer has no sigmoid.",
                lambda c: output_scores(c, np.asarray).argmax(1) + 1,
            ),
            Mistake(
                "You apply the sigmoid to the hidden layer's bias unit too; add the ones after it.",
                lambda c: (
                    (sigmoid(add_bias(add_bias(c.X) @ c.Theta1.T)) @ c.Theta2.T).argmax(1) + 1
                ),
            ),
            Mistake(
                BIAS_LAST,
                lambda c: (
                    (bias_last(sigmoid(bias_last(c.X) @ c.Theta1.T)) @ c.Theta2.T).argmax(1) + 1
                ),
            ),
            ONE_EXAMPLE,
            Edge(ONLY_TEN, lambda c: len(c.Theta2) == 10),
        ],
        [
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

SIGMOID = '''def sigmoid(z):
    """Given, as you wrote it in exercise 2."""
    return 1 / (1 + np.exp(-z))
'''
CATALOGUE = Catalogue(
    TASKS,
    ["ex2/octave/sigmoid.m", "ex3/octave/fmincg.m"],
    "from scipy.optimize import minimize  # in place of the course's fmincg\n\n\n" + SIGMOID,
)
