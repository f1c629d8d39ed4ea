"""The numbers in chapter 2."""

import numpy as np

import ex2
from common.arrays import add_bias
from ex2 import sigmoid as g
from tests.support import run_part


def worked():
    X, y, theta = add_bias([1, 2, 3]), np.array([0, 0, 1]), np.array([-2, 1])
    h = g(X @ theta)
    chances = np.where(y, h, 1 - h)
    J, grad = ex2.cost_function(theta, X, y)
    columns = ex2.map_feature(1, 1).size

    score = np.dot([-6, 1, 2], [1, 2, 3])
    _, first_slopes = ex2.cost_function([0, 0], [[1, 4]], [1])
    ten = [5, 3, -4], np.ones((10, 3)), np.ones(10)
    penalty = [
        b - a for a, b in zip(ex2.cost_function(*ten), ex2.cost_function_reg(*ten, 2), strict=True)
    ]
    questions = [
        [-6, 3, 0.5, g(score), 2 * score, g(2 * score)],
        [0.9, -np.log([0.9, 1 - 0.9])],
        [4, 0.1, g(0), first_slopes, -0.1 * first_slopes],
        [ten[0], 10, 2 / 10, penalty],
    ]
    misjudged = np.floor(run_part("ex2", "threshold")["Line reaches 0.5 at"][1])
    return {
        "Why not a straight line": [0.5, 8, 4, misjudged],
        "The sigmoid": [np.e, g(0), np.exp(-1), g(1)],
        "From θ to a boundary": [g(0), -3],
        "The log loss": [X, theta, X @ theta, h, -np.log(chances), J],
        "Maximum likelihood": [chances, chances.prod(), len(y), J],
        "The gradient, by the chain rule": [h - y, len(y), grad],
        "Training and predicting": [g(0), 45, 85],
        "Feature mapping": [columns],
        "The regularised cost": [6, theta, len(y), J, grad, ex2.cost_function_reg(theta, X, y, 6)],
        "A curved boundary": [columns],
        "Varying λ": [100],
        "Questions": questions,
    }
