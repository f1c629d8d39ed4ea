"""An argument that cannot be used gets a message that names the cause."""

import numpy as np
import pytest

import ex1
import ex2
import ex3
import ex4
import ex5

X, y, theta = np.ones((3, 2)), np.array([0.0, 1, 1]), np.ones(2)
HOLE, FAR = np.array([[1, 1], [1, np.nan], [1, 1]]), np.array([[1, 1], [1, 1], [np.inf, 1]])


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (ex1.compute_cost, (X, y[:2], theta), "X has 3 rows but y has 2"),
        (ex1.compute_cost, (X, y, np.ones(3)), "column of ones"),
        (ex1.compute_cost, (HOLE, y, theta), r"X\[1, 1\] is NaN"),
        (ex1.compute_cost, (X[:0], y[:0], theta), "X is empty"),
        (ex1.compute_cost, (X, ["a", "b", "c"], theta), "y must be an array of real numbers"),
        (ex1.compute_cost, (X * 1e200, y, theta), "overflows"),
        (ex1.compute_cost, (X * 1j, y, theta), "real numbers"),
        (ex1.gradient_descent, (X, y, theta, -1, 5), "alpha is -1"),
        (ex1.gradient_descent, (X, y, theta, 1, 2.5), "num_iters is 2.5"),
        (ex1.feature_normalize, (FAR,), r"X\[2, 0\] is infinite"),
        (ex1.normal_eqn, (HOLE, y), "NaN"),
        (ex1.normal_eqn, (X, y, -1), "lam is -1"),
        (ex2.sigmoid, ([0, np.nan],), r"z\[1\] is NaN"),
        (ex2.cost_function, (theta, X, y + 1), r"y\[1\] is 2; the labels must be 0 or 1"),
        (ex2.cost_function, (theta, FAR, y), "infinite"),
        (ex2.cost_function_reg, (theta, X, y, np.nan), "lam is nan"),
        (ex2.predict, (theta, HOLE), "NaN"),
        (ex2.predict, (np.ones(5), X), "theta has 5 entries"),
        (ex2.map_feature, ([1, 2], [1]), "x1 has 2"),
        (ex2.train_logistic, (X, y / 2), "0 or 1"),
        (ex3.one_vs_all, (X, y, 2, 1), "the course writes 0 as 2"),
        (ex3.predict_one_vs_all, (np.ones((4, 2)), X), "all_theta has 2 columns"),
        (ex3.predict, (np.ones((4, 3)), np.ones((2, 4)), X), "Theta2 has 4 columns"),
        (ex3.predict, (np.ones((4, 3)), np.ones((2, 5)), FAR), "infinite"),
        (ex4.nn_cost_function, (np.ones(5), 2, 1, 2, X, y + 1, 0), "expected 7"),
        (ex4.nn_cost_function, (np.ones(7), 2, 1, 2, X, y + 2, 0), "from 1 to 2"),
        (ex4.nn_cost_function, (np.ones(7), 2, 1, 2, FAR, y + 1, 0), "infinite"),
        (ex4.train_network, (X, y + 1, 0, 2, 1), "hidden_layer_size is 0"),
        (ex4.predict, ([], X), "list of weight matrices"),
        (ex5.learning_curve, (X, y, X[:, :1], y, 0), "Xval has 1"),
        (ex5.validation_curve, (X, y, HOLE, y), r"Xval\[1, 1\] is NaN"),
        (ex5.poly_features, (X, 2), "expected a vector"),
        (ex5.poly_features, (y, 10**9), "too high"),
        (ex5.split_rows, (2,), "too few rows"),
    ],
)
def test_bad_input_names_its_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
