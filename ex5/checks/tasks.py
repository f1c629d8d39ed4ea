"""What a learner writes in exercise 5."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.task import Case, Catalogue, Draw, Edge, Mistake, Step, Task, cases
from ex1.solution import compute_cost
from ex5 import solution as s

draw = Draw(5)
TRAINED = 5e-3  # room for an optimiser that stops a little early
SETS = """X and Xval have their columns of ones, and may differ in their numbers of rows.
        Train with trainLinearReg. An error is the cost without the penalty."""


def problem(m: int, n: int, lam: float) -> tuple[Any, ...]:
    return draw.with_bias(m, n), draw.numbers(m), draw.numbers(n), lam


def sets(m: int, m_val: int, n: int) -> tuple[Any, ...]:
    X, theta = draw.with_bias(m + m_val, n), draw.numbers(n) + np.sign(draw.numbers(n)) / 2
    y = (X @ theta + draw.numbers(m + m_val, size=1.5)).round(2)
    return X[:m], y[:m], X[m:], y[m:]


def learning(slip: Callable[[Case, int, Any], tuple[Any, Any]]) -> Callable[[Case], Any]:
    """Both curves, when the errors for i examples and their θ come from `slip`."""

    def gives(c: Case) -> Any:
        errors = [
            slip(c, i, s.train_linear_reg(c.X[:i], c.y[:i], c.lam)) for i in range(1, c.m + 1)
        ]
        return tuple(None if column[0] is None else column for column in zip(*errors, strict=True))

    return gives


def penalised(X: Any, y: Any, theta: Any, lam: float) -> float:
    return s.linear_reg_cost_function(X, y, theta, lam)[0]


def validation(slip: Callable[[Case, float], tuple[Any, Any]]) -> Callable[[Case], Any]:
    return lambda c: (None, *np.transpose([slip(c, lam) for lam in s.LAMBDAS]))


def both_errors(c: Case, trained_with: float, scored_with: float) -> tuple[float, float]:
    theta = s.train_linear_reg(c.X, c.y, trained_with)
    return penalised(c.X, c.y, theta, scored_with), penalised(c.Xval, c.yval, theta, scored_with)


def shifted(c: Case) -> Any:
    return tuple(np.r_[np.nan, curve[:-1]] for curve in s.learning_curve(*c.arguments))


HAS_LAMBDA = "Your {} includes the penalty. Train with λ, but measure the error with λ = 0."
WRONG_SIZE = "Your validation error is divided by the size of the training set; use its own."
EQUAL_SETS = Edge(
    "Your function works only when the two sets have the same size; each has its own m.",
    lambda c: len(c.y) == len(c.yval),
)

TASKS = [
    Task(
        "linearRegCostFunction",
        s.linear_reg_cost_function,
        "J grad",
        """J = (1/2m) Σ (h − y)² + (λ/2m) Σ θⱼ², for j ≥ 1, where h = Xθ.
        grad = (1/m) Xᵀ(h − y), plus (λ/m) θⱼ for j ≥ 1. It is shaped like theta.
        X is m×(n+1), with its column of ones; m may be 1. y has m entries and theta has n+1.""",
        [Step(25, "J"), Step(25, "grad")],
        cases(
            s.linear_reg_cost_function,
            *(
                problem(*row)
                for row in ((4, 2, 2.0), (5, 3, 0.0), (7, 4, 0.5), (6, 2, 10.0), (1, 3, 3.0))
            ),
            (*problem(5, 3, 0)[:2], np.zeros(3), 1.0),
        ),
        [
            "This is exercise 1's cost with exercise 2's penalty.",
            "The bias θ₀ is the first entry of theta, and is left out of both penalty terms.",
            "Use matrix products rather than sums, and it will also work for a single example.",
        ],
        [
            *mistakes.penalty(s.linear_reg_cost_function),
            *mistakes.scaled(s.linear_reg_cost_function),
            mistakes.all_pairs(s.linear_reg_cost_function),
            mistakes.ONE_EXAMPLE,
            mistakes.ONLY_AT_ZERO,
            mistakes.only_columns(2),
        ],
    ),
    Task(
        "learningCurve",
        s.learning_curve,
        "error_train error_val",
        f"""For each i from 1 to m, train on the first i examples. Both results have m entries:
        the error on those i examples, and the error on the whole validation set.
        {SETS}""",
        [Step(20)],
        cases(
            s.learning_curve, (*sets(4, 6, 2), 2.0), (*sets(7, 3, 3), 0.7), (*sets(5, 5, 2), 6.0)
        ),
        [
            "Each point on the curve is a separate model, trained on a little more data.",
            "The training error uses only the i examples. The validation error always uses all.",
            "Pass λ to the training, and 0 to the two calls that measure the errors.",
        ],
        [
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
            Mistake(
                "You train on all m examples every time; train on the first i.",
                learning(
                    lambda c, i, t: (
                        compute_cost(c.X[:i], c.y[:i], s.train_linear_reg(c.X, c.y, c.lam)),
                        both_errors(c, c.lam, 0)[1],
                    )
                ),
            ),
            Mistake(
                "Your curves are off by one: the first entry trains on one example, not none.",
                shifted,
            ),
            *mistakes.fixed(s.learning_curve, "lam", 0, 1),
            *mistakes.scaled(s.learning_curve)[:3],
            EQUAL_SETS,
        ],
        tolerance=TRAINED,
        seconds=20,
    ),
    Task(
        "polyFeatures",
        s.poly_features,
        "X_poly",
        "X is a vector of m numbers. X_poly is m×p, with the columns x, x², … xᵖ and no ones.",
        [Step(10)],
        cases(
            s.poly_features, *((draw.numbers(m), p) for m, p in ((4, 3), (5, 8), (3, 1), (2, 5)))
        ),
        [
            "Each column is the same vector, raised to a different power.",
            "A loop over the p columns is fine. Raise element by element: .^ in Octave.",
            "The first column is the power 1. Python's range starts at 0, and stops before "
            "its end.",
        ],
        [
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
        "validationCurve",
        s.validation_curve,
        "lambda_vec error_train error_val",
        f"""Train with each λ in lambda_vec: 0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10.
        All three results have 10 entries. The errors are on the whole of each set.
        {SETS}""",
        [Step(20)],
        cases(s.validation_curve, sets(5, 7, 2), sets(8, 4, 3), sets(6, 6, 2)),
        [
            "This is like the learning curve, but the data stays the same and λ changes.",
            "Train once for each λ, and measure both errors with that θ.",
            "Pass λ to the training, and 0 to the two calls that measure the errors.",
        ],
        [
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
            *mistakes.scaled(s.validation_curve)[:3],
            EQUAL_SETS,
        ],
        tolerance=TRAINED,
        given="lambda_vec",
        seconds=20,
    ),
]

TRAIN = '''from scipy.optimize import minimize


def train_linear_reg(X, y, lam):
    """Given: the θ that minimises your linear_reg_cost_function."""

    def cost(theta):
        return linear_reg_cost_function(X, y, theta, lam)

    return minimize(cost, np.zeros(X.shape[1]), jac=True, method="BFGS", tol=1e-9).x
'''
CATALOGUE = Catalogue(TASKS, ["ex3/octave/fmincg.m", "ex5/checks/starter/trainLinearReg.m"], TRAIN)
