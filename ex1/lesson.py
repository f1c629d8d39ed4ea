"""The steps of exercise 1, in the assignment's order."""

import numpy as np

import ex1
from common.arrays import Array, add_bias
from common.lesson import Items, Lesson, Part, Run, Table, Value, picture
from common.plots import labelled, plot, span
from ex1 import experiments, figures
from ex1.experiments import HOUSE, cost_grid, history_lines
from ex1.figures import POPULATION, PROFIT


def warm_up(run: Run) -> Items:
    A = run.use("warmUpExercise", ex1.warm_up_exercise)()
    yield Value("Identity matrix", A, "identity")
    yield Table("A", list("12345"), np.atleast_2d(A).tolist())


def data(run: Run) -> Items:
    X, y = run.load("ex1data1")
    words = "Food-truck profit", POPULATION, PROFIT
    alt = "Scatter plot: profit rises with a city's population."
    yield picture("data", alt, plot, words, {}, {"Cities": (X[:, 0], y)})


def cost(run: Run) -> Items:
    X, y = run.load("ex1data1")
    compute_cost = run.use("computeCost", ex1.compute_cost)
    yield Value("J(0, 0)", compute_cost(add_bias(X), y, np.zeros(2)), "J_zero", handout=32.07)
    J = compute_cost(add_bias(X), y, np.array([-1.0, 2.0]))
    yield Value("J(−1, 2)", J, "J_test", handout=54.24)


def descent(run: Run, *, alpha: float = 0.01, num_iters: int = 1500) -> Items:
    X, y = run.load("ex1data1")
    gradient_descent = run.use("gradientDescent", ex1.gradient_descent)
    theta, J_history = gradient_descent(add_bias(X), y, np.zeros(2), alpha, num_iters)
    yield Value("θ", theta, "theta", handout=[-3.6303, 1.1664])
    yield Value("J after the last step", J_history[-1], "J_last")
    yield Value("θ at the true minimum", ex1.normal_eqn(add_bias(X), y), "theta_best")
    profits = 10_000 * add_bias([3.5, 7]) @ theta
    yield Value("Profit ($)", profits, "profits", ["35,000 people", "70,000 people"])

    words = "The fitted line", POPULATION, PROFIT
    line, cities = {"h(x)": (span(X), add_bias(span(X)) @ theta)}, {"Cities": (X[:, 0], y)}
    alt = "The learned straight line drawn over the cities."
    yield picture("fit", alt, plot, words, line, cities, ylim=span(y))


def surface(run: Run, *, alpha: float = 0.01, num_iters: int = 1500) -> Items:
    X, y = run.load("ex1data1")
    J = cost_grid(run.use("computeCost", ex1.compute_cost), add_bias(X), y)
    gradient_descent = run.use("gradientDescent", ex1.gradient_descent)
    theta, _ = gradient_descent(add_bias(X), y, np.zeros(2), alpha, num_iters)
    yield Value("J on the grid", [J.min(), J.max()], "J_grid", ["lowest", "highest"])
    yield picture("surface", "J over θ₀ and θ₁: a long, narrow bowl.", figures.surface, J)
    alt = "Elliptical contours of J, with a cross at the learned θ."
    yield picture("contours", alt, figures.contours, J, theta)


def normalize(run: Run) -> Items:
    X, y = run.load("ex1data2")
    X_norm, mu, sigma = run.use("featureNormalize", ex1.feature_normalize)(X)
    yield Value("μ", mu, "mu", ["area", "bedrooms"])
    yield Value("σ", sigma, "sigma", ["area", "bedrooms"])
    columns = ["Area", "Bedrooms", "Price", "Scaled area", "Scaled bedrooms"]
    yield Table("The first houses", columns, np.column_stack([X, y, X_norm.round(4)])[:10].tolist())


def descent_multi(run: Run, *, alpha: float = 0.01, num_iters: int = 400) -> Items:
    X, y, house = _scaled_houses(run)
    gradient_descent = run.use("gradientDescentMulti", ex1.gradient_descent)
    theta, J_history = gradient_descent(X, y, np.zeros(3), alpha, num_iters)
    yield Value("θ", theta, "theta_multi")
    if np.isfinite(J_history[-1]):  # after a divergence, J would overflow
        yield Value("J", run.use("computeCostMulti", ex1.compute_cost)(X, y, theta), "J_multi")
    yield Value("Price of 1650 ft², 3 bedrooms ($)", house @ theta, "price_descent")
    words, lines = ("Convergence", "Step", "J(θ)"), history_lines({f"α = {alpha:g}": J_history})
    yield picture("convergence", "J after each step of descent.", plot, words, lines)


def learning_rates(run: Run) -> Items:
    X, y, _ = _scaled_houses(run)
    gradient_descent = run.use("gradientDescentMulti", ex1.gradient_descent)
    rates = 0.3, 0.1, 0.03, 0.01
    histories = [gradient_descent(X, y, np.zeros(3), alpha, 50)[1] for alpha in rates]
    yield Value("J after 50 steps", [J[-1] for J in histories], "J_rates", labelled("α", rates))
    lines = history_lines(dict(zip(labelled("α", rates), histories, strict=True)))
    alt = "J over 50 steps for four learning rates. The larger ones fall faster."
    yield picture("learning-rates", alt, plot, ("Four learning rates", "Step", "J(θ)"), lines)


def normal_equation(run: Run) -> Items:
    X, y = run.load("ex1data2")
    theta = run.use("normalEqn", ex1.normal_eqn)(add_bias(X), y)
    yield Value("θ, on unscaled features", theta, "theta_normal")
    yield Value("Price by the normal equation ($)", np.r_[1, HOUSE] @ theta, "price_normal")

    X, y, house = _scaled_houses(run)
    theta, _ = run.use("gradientDescentMulti", ex1.gradient_descent)(X, y, np.zeros(3), 0.3, 400)
    yield Value("Price by descent with α = 0.3 ($)", house @ theta, "price_tuned")


def _scaled_houses(run: Run) -> tuple[Array, Array, Array]:
    """X and y, and the house to price, which must be scaled with the same μ and σ."""
    X, y = run.load("ex1data2")
    X_norm, mu, sigma = run.use("featureNormalize", ex1.feature_normalize)(X)
    return add_bias(X_norm), y, np.r_[1, (HOUSE - mu) / sigma]


LESSON = Lesson(
    "ex1",
    "Linear regression",
    [
        Part("warm-up", "Warm-up", warm_up),
        Part("data", "The data", data),
        Part("cost", "The cost function", cost),
        Part("descent", "Gradient descent", descent),
        Part("surface", "The shape of J", surface),
        Part("normalize", "Feature normalisation", normalize),
        Part("descent-multi", "Descent with several features", descent_multi),
        Part("learning-rates", "Comparing learning rates", learning_rates),
        Part("normal-equation", "The normal equation", normal_equation),
        *experiments.PARTS,
    ],
)
