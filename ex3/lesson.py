"""The steps of exercise 3, in the assignment's order."""

import numpy as np

import ex3
from common.arrays import Labels, add_bias
from common.lesson import OPTIMUM, Items, Lesson, Part, Run, Value, picture
from ex3 import experiments, figures


def digits(run: Run) -> Items:
    X, _ = run.load("digits")
    alt = "A grid of small handwritten digits."
    yield picture(
        "digits", alt, figures.display_data, "Some of the digits", X[_sample(len(X), 100)]
    )


def cost(run: Run) -> Items:
    X = add_bias(np.arange(1, 16).reshape(5, 3, order="F") / 10)
    theta, y = np.array([-2.0, -1, 1, 2]), np.array([1.0, 0, 1, 0, 1])
    J, grad = run.use("lrCostFunction", ex3.lr_cost_function)(theta, X, y, 3.0)
    yield Value("J", J, "J_test", handout=2.534819)
    yield Value("Gradient", grad, "grad_test", handout=[0.146561, -0.548558, 0.724722, 1.398003])


def one_vs_all(run: Run, *, lam: float = 0.1) -> Items:
    X, y = run.load("digits")
    mine = run.use("lrCostFunction", ex3.lr_cost_function)
    train = run.use("oneVsAll", ex3.one_vs_all)
    if "oneVsAll" not in run.mine and "lrCostFunction" in run.mine:
        all_theta = ex3.one_vs_all(X, y, 10, lam, cost=mine)
    else:
        all_theta = train(X, y, 10, lam)
    p = run.use("predictOneVsAll", ex3.predict_one_vs_all)(all_theta, X)
    X_bias = add_bias(X)
    costs = sum(ex3.lr_cost_function(all_theta[k], X_bias, y == k + 1, lam)[0] for k in range(10))

    # A learner's own optimiser may rightly stop early, so it is held to a range instead.
    exact, accuracy = "oneVsAll" not in run.mine, 100 * np.mean(p == y)
    yield Value("The ten costs, summed", costs, "costs" * exact, tolerance=OPTIMUM)
    why = "The handout stops its optimiser after 50 iterations; ours goes on to the minimum."
    yield Value(
        "Training accuracy (%)",
        accuracy,
        "accuracy" * exact,
        handout=94.9,
        why=why,
        bounds=None if exact else (90, 100),
    )
    rows, title = _sample(len(X), 16), "One-vs-all's predictions"
    alt = "Sample digits, each over the label that one-vs-all gives it."
    yield picture("one-vs-all", alt, figures.predictions, title, X[rows], y[rows], p[rows])


def network(run: Run) -> Items:
    X, y = run.load("digits")
    p = run.use("predict", ex3.predict)(*run.load("weights"), X)
    yield Value("Training accuracy (%)", 100 * np.mean(p == y), "network_accuracy", handout=97.5)
    rows, title = _sample(len(X), 16), "The network's predictions (label 10 is shown as 0)"
    alt = "Sample digits, each over the label that the network gives it."
    yield picture("network", alt, figures.predictions, title, X[rows], y[rows], p[rows])


def _sample(m: int, count: int) -> Labels:
    return np.random.default_rng(0).permutation(m)[:count]


LESSON = Lesson(
    "ex3",
    "One-vs-all and forward propagation",
    [
        Part("digits", "The digits", digits),
        Part("cost", "The vectorised cost", cost),
        Part("one-vs-all", "One-vs-all", one_vs_all),
        Part("network", "Forward propagation", network),
        *experiments.PARTS,
    ],
)
