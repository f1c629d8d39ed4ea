"""Every number in the chapters, worked out afresh, by exercise and section.

Each list holds what its section is given, and then what follows from that. 0, 1 and 2 are left
out, as every formula has them. test_numbers.py holds the text to these lists, both ways round.
"""

import numpy as np

import ex1
import ex2
import ex3
import ex4
import ex5
import mlclass
from common import tiny_network as tiny
from common.arrays import add_bias
from ex2 import sigmoid as g
from mlclass.exercises import catalogue, lesson
from tests.support import run_part


def setting(exercise, part, name):
    return next(each for each in lesson(exercise).parts if each.name == part).settings[name]


def linear_regression():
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


def logistic_regression():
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


def forward_propagation():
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


def backpropagation():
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


def bias_and_variance():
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


WORKED = {
    "ex1": linear_regression,
    "ex2": logistic_regression,
    "ex3": forward_propagation,
    "ex4": backpropagation,
    "ex5": bias_and_variance,
}
