"""What a user of 0.1.0 could type or call. record.py notes its answers, and the tests compare."""

from importlib import import_module

import numpy as np

EXERCISES = ["ex1", "ex2", "ex3", "ex4", "ex5"]

# Each prints JSON rows.
RUNS = [
    "run ex1 ex2 ex5",
    "run ex1 --part descent --set alpha=0.02 --set num_iters=50",
    "run ex2 --part reg-train --set lam=100",
    "run ex3 --part cost",
    "run ex4 --part cost",
    "run ex5 --set lam=3 --set p=4 --set draws=3",
    "run ex1 --part descent --data own-data",
    "run ex2 --part cost --mine filled/python",
]
FITS = [
    "fit houses.csv",
    "fit houses.csv --target PRICE --model linear --ignore rooms --seed 2",
    "fit houses.csv --target 2 --model logistic",
    "fit houses.csv --target rooms --model network",
]
# Only the exit status of these is compared.
OTHERS = [
    "explain compute_cost",
    "hint cost_function_reg",
    "grade filled/python/ex2/ex2.py",
    "grade blank/python --ex ex2",
    "start ex2 --lang octave --dir elsewhere",
    "run ex9",
    "run ex1 --part nothing",
    "run ex1 --set num_iters=1000001",
    "run ex4 --set max_iter=100001",
    "run ex4 --set hidden=2501",
    "run ex5 --set p=51",
    "run ex5 --set draws=10001",
    "grade nowhere",
    "hint nothing",
    "data add blank/python",
    "fit new.csv",
    "fit houses.csv --target nothing",
]
CALLS = [
    "ex1.warm_up_exercise()",
    "ex1.compute_cost(X=ones_X, y=y[:, None], theta=theta.tolist())",
    "ex1.squared_error(ones_X, y, theta, lam=2)",
    "ex1.gradient_descent(ones_X, y, theta, alpha=0.1, num_iters=5)",
    "ex1.feature_normalize(ones_X)",
    "ex1.scale_by_range(X)",
    "ex1.normal_eqn(ones_X, y, lam=2)",
    "ex1.normal_eqn(np.c_[ones_X, X], y)",
    "ex2.sigmoid(z=X)",
    "ex2.cost_function(theta, ones_X, passed)",
    "ex2.cost_function_reg(theta, ones_X, passed, lam=2)",
    "ex2.predict(theta, ones_X)",
    "ex2.map_feature(x1=X[:, 0], x2=X[:, 1], degree=3)",
    "ex2.train_logistic(ones_X, passed, lam=2)",
    "ex2.fit_logistic(ones_X, passed, 2, initial_theta=theta)",
    "ex2.fit_logistic(ones_X, passed, cost=lambda t: ex2.cost_function_reg(t, ones_X, passed, 2))",
    "ex3.lr_cost_function(theta, ones_X, passed, lam=2)",
    "ex3.one_vs_all(X, labels, num_labels=3, lam=2)",
    "ex3.one_vs_all(X, labels, 3, 2, cost=ex3.lr_cost_function)",
    "ex3.predict_one_vs_all(all_theta=thetas[0][:3], X=X)",
    "ex3.predict(Theta1=thetas[0], Theta2=thetas[1], X=X)",
    "ex3.feed_forward(thetas, X)",
    "ex4.nn_cost_function(ex4.unroll(thetas), 2, 4, 3, X, labels, lam=2)",
    "ex4.sigmoid_gradient(z=X)",
    "ex4.rand_initialize_weights(l_in=2, l_out=4, rng=0)",
    "ex4.predict(ex4.train_network(X, 1 + (X[:, 0] > 0), 4, 3, 0.01, initial_thetas=thetas), X)",
    "ex4.predict(thetas, X)",
    "ex4.unroll(thetas)",
    "ex4.reshape_weights(nn_params=np.arange(27), layer_sizes=[2, 4, 3])",
    "ex4.check_nn_gradients(lam=2, cost=ex4.nn_cost_function) < 1e-9",
    "ex4.compute_numerical_gradient(J=lambda t: t @ t, theta=theta)",
    "ex5.linear_reg_cost_function(ones_X, y, theta, lam=2)",
    "ex5.train_linear_reg(ones_X, y, lam=2)",
    "ex5.poly_features(y, p=3)",
    "ex5.learning_curve(ones_X[:6], y[:6], Xval=ones_X[6:], yval=y[6:], lam=2)",
    "ex5.random_learning_curve(ones_X[:6], y[:6], ones_X[6:], y[6:], 2, draws=3, rng=0)",
    "ex5.validation_curve(ones_X[:6], y[:6], ones_X[6:], y[6:], lambdas=[0, 1])",
    "ex5.split_rows(m=12, shares=(0.5, 0.5), rng=1, classes=labels)",
    "ex5.misclassification_error(predictions=passed, y=labels)",
    "[*vars(ex5.select_model([1, 2, 3], train=np.sqrt, errors=lambda m: (m, -m))).values()]",
]


def answer(call):
    """What one of CALLS returns, on a small made-up problem, as a list of arrays."""
    X = np.sin(np.arange(24.0) ** 2).reshape(12, 2)
    names = {name: import_module(name) for name in EXERCISES} | {
        "np": np,
        "X": X,
        "ones_X": np.c_[np.ones(12), X],
        "y": np.cos(np.arange(12.0)),
        "passed": np.arange(12) % 2,
        "labels": np.arange(12) % 3 + 1,
        "theta": np.array([0.1, -1, 2]),
        "thetas": [X[:6].reshape(4, 3), X.ravel()[:15].reshape(3, 5)],
    }
    result = eval(call, names)
    return [np.asarray(each) for each in (result if isinstance(result, tuple | list) else [result])]
