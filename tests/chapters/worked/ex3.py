"""The numbers in chapter 3."""

import numpy as np

import ex3
import ex4
import mlclass
from common import tiny_network as tiny
from common.arrays import add_bias
from ex2 import sigmoid as g
from tests.support import run_part


def worked():
    X, y = mlclass.load("digits")
    shapes = [Theta.shape for Theta in mlclass.load("weights")]
    hidden = shapes[0][0]
    corners = add_bias([[0, 0], [0, 1], [1, 1]])
    thetas = [tiny.Theta1, tiny.Theta2]
    h = ex3.feed_forward(thetas, [tiny.x])
    products = run_part("ex3", "quadratic")["Quadratic features"]
    assert 3e6 < products[2] < 4e6  # "over three million", for 50 by 50 pixels
    assert 400 * 401 * 402 / 6 > 1e7  # "ten million" products of three

    small = ex4.rand_initialize_weights(3, 5), ex4.rand_initialize_weights(5, 4)
    four_classes = ex3.one_vs_all(np.eye(8, 20), [1, 2, 3, 4] * 2, 4, 1)
    a2 = np.r_[1, g(tiny.Theta1 @ [1, 2, 0])]
    assert ex3.predict(*thetas, [[2, 0]]) == 2
    questions = [
        [20, four_classes.shape],
        [-2, -0.5, -1, g(np.array([-2, -0.5, -1]))],
        [3, [Theta.shape for Theta in small], len(ex4.unroll(small))],
        [-20, corners @ [30, -20, -20]],
        [a2, tiny.Theta2 @ a2],
    ]
    return {
        "The digits": [X.shape, X.shape[1] ** 0.5, y.max()],
        "The vectorised cost": [len(y)],
        "One-vs-all": [3],
        "Why quadratic features explode": [products[0], 400, 400 + 1, products[-1], 50],
        "The neuron": [tiny.x, tiny.a2[2]],
        "Networks as logic gates": [20, corners @ [-30, 20, 20]],
        "Layers, and the size of each Θ": [X.shape[1], shapes],
        "A tiny network, by hand": [tiny.x, thetas, tiny.a2, tiny.z3, h],
        "Forward propagation": [hidden],
        "Questions": questions,
    }
