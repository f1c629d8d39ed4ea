"""What a learner writes in exercise 5."""

from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.case import Case, Draw, cases
from common.grading.kinds import Design, Extra, Matrix, Number, Vector
from common.grading.notation import (
    COST,
    COST_NAMES,
    GRADIENT,
    HELD_OUT,
    LAMBDA,
    THETA,
    THETA_NAMES,
    X_NAMES,
    X_WITH_ONES,
    Y,
)
from common.grading.task import Catalogue, Corner, Edge, FirstTry, Mistake, Step, Task
from ex1.solution import compute_cost
from ex5 import solution as s
from ex5.checks import quantities
from ex5.checks.quantities import TRAINED
from ex5.checks.slips import both_errors, learning, penalised, validation

draw = Draw(5)
SETS = """X and Xval have their columns of ones, and may differ in their numbers of rows.
        Train with trainLinearReg. An error is the cost without the penalty."""


def problem(m: int, n: int, lam: float) -> tuple[Any, ...]:
    return draw.with_bias(m, n), draw.numbers(m), draw.numbers(n), lam


def sets(m: int, m_val: int, n: int) -> tuple[Any, ...]:
    X = draw.with_bias(m + m_val, n)
    theta = draw.numbers(n) + np.sign(draw.numbers(n)) / 2
    y = (X @ theta + draw.numbers(m + m_val, size=1.5)).round(2)
    return X[:m], y[:m], X[m:], y[m:]


def first_whole(X: Any, *others: Any) -> tuple[Any, ...]:
    """With whole numbers in the first example, its XᵀX is singular whatever the rounding."""
    return np.vstack([np.ceil(np.abs(X[0])), X[1:]]), *others


def settled_curves(X: Any, y: Any, Xval: Any, yval: Any, lam: float) -> Any:
    """Without a penalty, too few examples fit many θ, so any validation error will do there."""
    error_train, error_val = s.learning_curve(X, y, Xval, yval, lam)
    if lam == 0:
        error_val[: X.shape[1] - 1] = np.nan
    return error_train, error_val


BOTH_SETS = {
    "X": X_WITH_ONES,
    "y": Y,
    "Xval": Design(called=f"(my)?x{HELD_OUT}"),
    "yval": Vector(called=f"(my)?y{HELD_OUT}"),
}
ERRORS = {
    "error_train": Vector(word="training error", called=".*train.*"),
    "error_val": Vector(word="validation error", called=f"(?!.*(train|lam)).*{HELD_OUT}.*"),
}
LAMBDA_VEC_NAMES = "lamb?da?(s|vec|list|array|values)"
START = Extra(THETA_NAMES, lambda c: np.zeros(c.X.shape[1]), keeps_default=True)
THROUGH_TRAINING = {"trainLinearReg": "linearRegCostFunction"}
HAS_LAMBDA = "Your {} includes the penalty. Train with λ, but measure the error with λ = 0."
WRONG_SIZE = "Your validation error is divided by the size of the training set; use its own."
EQUAL_SETS = Edge(
    "Your function works only when the two sets have the same size; each has its own m.",
    lambda c: len(c.y) == len(c.yval),
)

TASKS = [
    Task(
        name="linearRegCostFunction",
        solution=s.linear_reg_cost_function,
        quantities=quantities.cost,
        inputs={"X": X_WITH_ONES, "y": Y, "theta": THETA, "lam": LAMBDA},
        outputs={"J": COST, "grad": GRADIENT},
        near=COST_NAMES,
        about="""J = (1/2m) Σ (h − y)² + (λ/2m) Σ θⱼ², for j ≥ 1, where h = Xθ.
        grad = (1/m) Xᵀ(h − y), plus (λ/m) θⱼ for j ≥ 1. It is shaped like theta.
        X is m×(n+1), with its column of ones; m may be 1. y has m entries and theta has n+1.""",
        steps=[Step(25, outputs=["J"]), Step(25, outputs=["grad"])],
        cases=cases(
            s.linear_reg_cost_function,
            *(
                problem(*row)
                for row in (
                    (4, 2, 2.0),
                    (5, 3, 0.0),
                    (7, 4, 0.5),
                    (6, 2, 10.0),
                    (1, 3, 3.0),
                    (3, 9, 0.0),
                )
            ),
            (*problem(5, 3, 0)[:2], np.zeros(3), 1.0),
        ),
        hints=[
            "This is exercise 1's cost with exercise 2's penalty.",
            "The bias θ₀ is the first entry of theta, and is left out of both penalty terms.",
            "Use matrix products rather than sums, and it will also work for a single example.",
        ],
        mistakes=[
            *mistakes.penalty(s.linear_reg_cost_function),
            mistakes.all_pairs(s.linear_reg_cost_function),
            *mistakes.BROADCASTING,
            mistakes.ONE_EXAMPLE,
            mistakes.ONLY_TALL,
            mistakes.only_columns(2),
        ],
    ),
    Task(
        name="learningCurve",
        solution=s.learning_curve,
        quantities=quantities.learning,
        inputs={**BOTH_SETS, "lam": LAMBDA},
        outputs=ERRORS,
        near=".*learn.*curve.*",
        extras=[START],
        relies_on=THROUGH_TRAINING,
        expected=settled_curves,
        about=f"""
        For each i from 1 to m, train on the first i examples. Both results have m entries:
        the error on those i examples, and the error on the whole validation set.
        {SETS}""",
        steps=[Step(20)],
        cases=cases(
            s.learning_curve,
            (*sets(4, 6, 2), 2.0),
            (*sets(7, 3, 3), 0.7),
            (*sets(5, 5, 2), 6.0),
            (*first_whole(*sets(5, 4, 2)), 0.0),
        ),
        hints=[
            "Each point on the curve is a separate model, trained on a little more data.",
            "The training error uses only the i examples. The validation error always uses all.",
            "Pass λ to the training, and 0 to the two calls that measure the errors.",
        ],
        mistakes=[
            Mistake(
                HAS_LAMBDA,
                learning(
                    lambda c, i, t: (
                        penalised(c.X[:i], c.y[:i], t, c.lam),
                        penalised(c.Xval, c.yval, t, c.lam),
                    )
                ),
            ),
            Mistake(
                "Your training error covers all m examples; use only the i that were trained on.",
                learning(lambda c, i, t: (compute_cost(c.X, c.y, t), None)),
            ),
            Mistake(
                "Your training error is divided by m; divide by i, the number of examples used.",
                learning(lambda c, i, t: (compute_cost(c.X[:i], c.y[:i], t) * i / c.m, None)),
            ),
            Mistake(
                "Your validation error covers only the first i examples; use the whole set.",
                learning(lambda c, i, t: (None, compute_cost(c.Xval[:i], c.yval[:i], t))),
            ),
            Mistake(
                WRONG_SIZE,
                learning(
                    lambda c, i, t: (None, compute_cost(c.Xval, c.yval, t) * len(c.yval) / c.m)
                ),
            ),
            Mistake(
                WRONG_SIZE,
                learning(lambda c, i, t: (None, compute_cost(c.Xval, c.yval, t) * len(c.yval) / i)),
            ),
            *mistakes.fixed(s.learning_curve, "lam", 0, 1),
            EQUAL_SETS,
        ],
        tolerance=TRAINED,
        trains=True,
    ),
    Task(
        name="polyFeatures",
        solution=s.poly_features,
        inputs={"X": Vector(called=X_NAMES), "p": Number(called="power|deg(ree)?")},
        outputs={"X_poly": Matrix(means="the powers of x, one in each column")},
        near=".*(poly|map).*feat.*|.*feat.*(poly|map).*",
        corners=[
            Corner(
                "It fails if X is an m×1 column, as the course's data is. Add X = X.ravel().",
                Case(X=np.array([[1.5], [-2], [3]]), p=2),
                in_starters=False,
            )
        ],
        about="""
        X is a vector of m numbers. X_poly is m×p, with the columns x, x², … xᵖ and no ones.""",
        steps=[Step(10)],
        cases=cases(
            s.poly_features, *((draw.numbers(m), p) for m, p in ((4, 3), (5, 8), (3, 1), (2, 5)))
        ),
        hints=[
            "Each column is the same vector, raised to a different power.",
            "A loop over the p columns is fine. Raise element by element: .^ in Octave.",
            "The first column is the power 1. Python's range starts at 0, and stops before "
            "its end.",
        ],
        mistakes=[
            Mistake(
                "Your powers run from 0 to p − 1; they should run from 1 to p.",
                lambda c: c.X[:, None] ** np.arange(c.p),
            ),
            Mistake(
                "You include a column of ones; start with x itself.",
                lambda c: c.X[:, None] ** np.arange(c.p + 1),
            ),
            Mistake(
                "You multiply x by 1, 2, … p; raise it to those powers.",
                lambda c: c.X[:, None] * np.arange(1, c.p + 1),
            ),
            Mistake(
                "Your result is transposed; give each example a row.",
                lambda c: s.poly_features(c.X, c.p).T,
            ),
            *mistakes.fixed(s.poly_features, "p", 8),
        ],
    ),
    Task(
        name="validationCurve",
        solution=s.validation_curve,
        quantities=quantities.validation,
        inputs=BOTH_SETS,
        outputs={
            "lambda_vec": Vector(
                means="the ten values of λ",
                called=LAMBDA_VEC_NAMES,
                tolerance=1e-6,
                if_omitted="You do not return the λ values.",
            ),
            **ERRORS,
        },
        relies_on=THROUGH_TRAINING,
        extras=[Extra(LAMBDA_VEC_NAMES, lambda c: np.array(s.LAMBDAS), keeps_default=True), START],
        near=".*val.*curve.*",
        about=f"""Train with each λ in lambda_vec: 0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10.
        All three results have 10 entries. The errors are on the whole of each set.
        {SETS}""",
        steps=[Step(20)],
        cases=cases(s.validation_curve, sets(5, 7, 2), sets(8, 4, 3), sets(6, 6, 2)),
        hints=[
            "This is like the learning curve, but the data stays the same and λ changes.",
            "Train once for each λ, and measure both errors with that θ.",
            "Pass λ to the training, and 0 to the two calls that measure the errors.",
        ],
        mistakes=[
            Mistake(HAS_LAMBDA, validation(lambda c, lam: both_errors(c, lam, lam))),
            Mistake(
                "You train with λ = 0 every time; use each λ in turn.",
                validation(lambda c, lam: both_errors(c, 0, 0)),
            ),
            Mistake(
                "You train with the loop's counter as λ; use that entry of lambda_vec.",
                validation(lambda c, lam: both_errors(c, s.LAMBDAS.index(lam) + 1, 0)),
            ),
            Mistake(
                WRONG_SIZE,
                lambda c: (None, None, s.validation_curve(*c.arguments)[2] * len(c.yval) / c.m),
            ),
            EQUAL_SETS,
        ],
        tolerance=TRAINED,
        given=["lambda_vec"],
        trains=True,
    ),
]

TRAIN = '''from scipy.optimize import minimize


def train_linear_reg(X, y, lam):
    """Given: the θ that minimises your linear_reg_cost_function."""

    def cost(theta):
        return linear_reg_cost_function(X, y, theta, lam)

    return minimize(cost, np.zeros(X.shape[1]), jac=True, method="BFGS", tol=1e-9).x
'''
FIRST_TRY = FirstTry(
    [
        "load('ex5data1.mat');  % X, y, Xval, yval, Xtest and ytest",
        "J = linearRegCostFunction([ones(rows(X), 1), X], y, [1; 1], 1)",
    ],
    gives="J",
)
CATALOGUE = Catalogue(
    TASKS,
    FIRST_TRY,
    octave_helpers=["ex3/octave/fmincg.m", "ex5/checks/starter/trainLinearReg.m"],
    python_helpers=TRAIN,
)
