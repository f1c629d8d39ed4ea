"""The numbers in chapter 5."""

import numpy as np

import ex1
import ex5
from common.arrays import add_bias
from tests.chapters.worked import setting
from tests.support import run_part


def worked():
    X, y = add_bias([1, 3]), [2, 5]
    line = ex5.train_linear_reg(X, y, 0)
    Xval, yval = add_bias([2, 4]), [3, 8]
    lambdas, _, errors = ex5.validation_curve(X, y, Xval, yval)

    pairs, theta = (add_bias([1, 2]), [5, 4]), [1, 3]
    h = pairs[0] @ theta
    table = np.array([[0.1, 0.5, 7.6, 4.1], [1, 2.1, 4.3, 4.8], [10, 16.1, 9.9, 11.2]])
    assert table[table[:, 2].argmin(), [0, 3]].tolist() == [1, 4.8]
    questions = [
        [9, 10, 0.5, 12],
        [pairs, theta, h, h - pairs[1], ex1.compute_cost(*pairs, theta)],
        [ex5.linear_reg_cost_function(*pairs, theta, 10), table],
        [5, 200, 10 * 5, [len(rows) for rows in ex5.split_rows(200, (1 / 5, 4 / 5))]],
    ]
    wrong = ex5.misclassification_error([1] * 6 + [0] * 34, [0] * 40)
    return {
        "Splitting the data": [[len(rows) for rows in ex5.split_rows(100)], 70, 100 - 70],
        "Misclassification error": [6, 40, wrong],
        "Regularised cost and gradient": [
            [X, y, X @ [1, 2]],
            ex5.linear_reg_cost_function(X, y, [1, 2], 3),
        ],
        "Learning curves": [
            X,
            y,
            line,
            Xval,
            yval,
            Xval @ line,
            ex1.compute_cost(Xval, yval, line),
        ],
        "Polynomial features": [40, len(str(40**8))],
        "A polynomial fit": [setting("ex5", "polynomial-fit", "p")],
        "Averaging over random draws": [setting("ex5", "random-curve", "lam")],
        "Choosing the degree": [len(run_part("ex5", "degree")["Training error"])],
        "Varying λ": [100],
        "Choosing λ, and the test error": [lambdas, len(errors)],
        "Cross-validation": [4],
        "Questions": questions,
    }
