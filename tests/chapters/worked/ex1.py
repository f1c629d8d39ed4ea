"""The numbers in chapter 1."""

import numpy as np

import ex1
from common.arrays import add_bias
from tests.chapters.worked import setting


def worked():
    X, y = add_bias([1, 2, 3]), np.array([1, 2, 3])
    h = X @ [0, 0.5]
    at_zero, slopes = ex1.squared_error(X, y, [0, 0])
    stepped, history = ex1.gradient_descent(X, y, [0, 0], 0.1, 1)
    areas = [1000, 1500, 2000]
    scaled, mu, sigma = ex1.feature_normalize(areas)
    assert np.allclose(ex1.normal_eqn(X, y), [0, 1])

    pairs, theta = (add_bias([1, 3]), [2, 5]), [1, 2]
    house = (2250 - mu) / sigma
    questions = [
        [pairs, pairs[0] @ theta, ex1.squared_error(*pairs, theta)],
        [0.1, ex1.gradient_descent(*pairs, theta, 0.1, 1)[0]],
        [mu, sigma, 300, 80, 2250, house, add_bias(house) @ [300, 80]],
        [4, add_bias(np.ones((50, 4))).shape],
    ]
    return {
        "Warm-up": [ex1.warm_up_exercise().shape],
        "A line and its cost": [y, h, h - y, (h - y) ** 2, ex1.compute_cost(X, y, [0, 0.5])],
        "The cost function": [X, h],
        "Which way is downhill": [3, 2 * 3, 0.01, 3 + 0.01, 3.01**2 - 3**2],
        "Gradient descent": [
            [len(y), -y, slopes, 0.1, stepped, at_zero, history],
            [setting("ex1", "descent", name) for name in ("alpha", "num_iters")],
        ],
        "Feature normalisation": [areas, mu, sigma, scaled],
        "Descent with several features": [setting("ex1", "descent-multi", "num_iters")],
        "The normal equation": [-1, X.T @ X, X.T @ y],
        "Questions": questions,
    }
