"""The numbers in chapter 4."""

import numpy as np

import ex4
import mlclass
from common import tiny_network as tiny
from ex2 import sigmoid as g
from mlclass.exercises import catalogue
from tests.chapters.worked import setting
from tests.support import run_part


def worked():
    X, _ = mlclass.load("digits")
    weights = mlclass.load("weights")
    hidden, count = len(weights[0]), len(ex4.unroll(weights))
    sizes = [X.shape[1], [Theta.shape for Theta in weights]]
    backward = run_part("ex4", "tiny-backward")
    slope = ex4.sigmoid_gradient(tiny.z2)
    epsilon = np.abs(ex4.solution.rand_initialize_weights(400, 400, rng=0)).max()
    points = [step.points for step in catalogue("ex4").tasks[0].steps]
    nudges = []
    ex4.compute_numerical_gradient(lambda theta: nudges.append(theta[0]) or 0, [0])

    small = ex4.rand_initialize_weights(4, 3), ex4.rand_initialize_weights(3, 2)
    h, y, outgoing = np.array([0.2, 0.1, 0.7]), np.array([0, 0, 1]), np.array([1, -2, 3])
    # A network whose one hidden unit gives 0.8 on an input of 0.5, and whose outputs are h
    Theta2 = np.c_[np.log(h / (1 - h)) - 0.8 * outgoing, outgoing]
    nn_params = ex4.unroll([[[np.log(0.8 / 0.2), 0]], Theta2])
    J, grad = ex4.nn_cost_function(nn_params, 1, 1, 3, [[0.5]], [3], 0)
    questions = [
        [4, [(T.shape, T.size) for T in small], len(ex4.unroll(small))],
        [sum(Theta[:, 1:].size for Theta in small)],
        [h, h - y, 1 - h[:2], J],
        [0.8, outgoing, 0.5, outgoing @ (h - y), 0.8 * (1 - 0.8), grad[:2]],
        [10, 4 / 10],
        [sizes[1], count, 2 * count],
    ]
    return {
        "The digits": [len(X), sizes],
        "The cost of one example": [tiny.h, run_part("ex4", "tiny-cost")["J"]],
        "Unrolling and reshaping": [run_part("ex4", "unrolling")["Unrolled"][1]],
        "The network's cost": [points[:2], sum(points[:2])],
        "The sigmoid's slope": [g(tiny.z2), 1 - g(tiny.z2), slope],
        "Passing the error back": [
            [tiny.h, backward["δ⁽³⁾"], tiny.Theta2[:, 1:], slope, backward["δ⁽²⁾"]],
            [tiny.x, backward["Gradient"][2]],
        ],
        "Measuring a slope": [
            [3, 1 - 0.5, 1 + 0.5, max(nudges)],
            run_part("ex4", "numerical-slope")["Measured slope"][0],
        ],
        "Backpropagation and its check": [points[2:]],
        "Training": [setting("ex4", "train", "max_iter")],
        "Catching a bug": [run_part("ex4", "planted-bug")["Entries that differ"]],
        "Why not start from zero": [X.shape[1], hidden],
        "Random initial weights": [6, X.shape[1], hidden, epsilon, -epsilon],
        "Choosing an architecture": [hidden],
        "Digits it has not seen": [30],
        "Questions": questions,
    }
