"""What each value in exercise 5 is compared with."""

from typing import Any

import numpy as np

from common.arrays import Array
from common.checking import Check, Checks, Leeway, between
from common.lesson import Load

COST = "linear_reg_cost_function"
POWERS = ["poly_features"]
STOPPED = "Below λ = 0.03 the handout's curves differ: its optimiser stops short of the minimum."


def nearly_fitted(expected: Array, load: Load) -> tuple[Any, Any]:
    """For a training error from an optimiser that may stop early."""
    slack = 0.01 * np.var(load("ex5data1")[1])
    return np.maximum(0.95 * expected - slack, -1e-9), 1.05 * expected + slack


def settled_from(first: int) -> Leeway:
    """For validation errors. Before this entry, they depend on where the optimiser stops."""

    def leeway(expected: Array, load: Load) -> tuple[Any, Any]:
        settled = np.arange(expected.size) >= first
        return np.where(settled, 0.95 * expected, 0), np.where(settled, 1.05 * expected, 1e100)

    return leeway


TRAIN = "learning_curve.error_train"
VAL = "learning_curve.error_val"
CHOICE = ["validation_curve.error_val"]
ANY_ERROR = between(0, 1e100)

CHECKS: Checks = {
    "cost": {
        "J at θ = (1, 1), λ = 1": Check("J", of=[f"{COST}.J"], handout="303.993"),
        "Gradient there": Check("grad", of=[f"{COST}.grad"], handout="-15.30 598.250"),
    },
    "line": {"θ": Check("theta", of=[COST])},
    "learning-curve": {
        "Training error": Check("line_train", of=[TRAIN], leeway=nearly_fitted),
        "Validation error": Check("line_val", of=[VAL], leeway=settled_from(1)),
    },
    "polynomial": {"First row, scaled": Check("first_row", of=POWERS)},
    "polynomial-fit": {
        "Training error": Check("poly_train", of=[TRAIN], using=POWERS, leeway=nearly_fitted),
        "Validation error": Check(
            "poly_val", of=[VAL], using=POWERS, why=STOPPED, leeway=ANY_ERROR
        ),
    },
    "lambda": {
        "Validation error": Check("sweep_val", of=[COST], using=POWERS),
        "End of the learning curve": Check(
            "sweep_val", of=[VAL], using=POWERS, leeway=settled_from(2)
        ),
    },
    "validation": {
        "Training error": Check(
            "curve_train", of=["validation_curve.error_train"], using=POWERS, leeway=nearly_fitted
        ),
        "Validation error": Check(
            "curve_val", of=CHOICE, using=POWERS, why=STOPPED, leeway=settled_from(5)
        ),
        "Best λ": Check("best_lambda", of=CHOICE, using=POWERS, handout="3", leeway=between(0, 10)),
        "Test error at that λ": Check(
            "test_error", of=[*CHOICE, COST], using=POWERS, handout="3.8599", leeway=ANY_ERROR
        ),
    },
    "random-curve": {
        "Training error": Check("random_train", using=POWERS),
        "Validation error": Check("random_val", using=POWERS),
    },
    # The lectures' experiments
    "normal-equation": {
        "Rank of the 9×9 XᵀX + λL": Check("ranks"),
        "θ at λ = 1": Check("theta_cured"),
    },
    "splits": {"Error, 70/30": Check("two_way"), "Error, 60/20/20": Check("three_way")},
    "misclassification": {"Share misclassified": Check("misclassified")},
    "degree": {
        "Training error": Check("degree_train"),
        "Validation error": Check("degree_val"),
        "Chosen degree": Check("best_degree"),
        "Its test error": Check("degree_test"),
    },
    "cross-validation": {"Mean error": Check("fold_means"), "Chosen degree": Check("fold_degree")},
    "remedies": {"High bias": Check("bias_remedies"), "High variance": Check("variance_remedies")},
}
