"""The steps of exercise 1, in the assignment's order. They are also the workbook's cells."""

import numpy as np

import ex1
from common.lesson import (
    ALL,
    LAST,
    Function,
    Items,
    Lesson,
    Load,
    Note,
    Part,
    Table,
    Value,
    picture,
)
from common.plots import labelled
from ex1 import experiments, figures, timings
from ex1.figures import draw_cities, draw_convergence, draw_fit, draw_rates


def warm_up(warm_up_exercise: Function) -> Items:
    A = warm_up_exercise()
    yield Value("Identity matrix", A)
    yield Table("A", ["1", "2", "3", "4", "5"], A)


def data(load: Load) -> Items:
    x, y = load("ex1data1")  # each city's population and profit

    alt = "A scatter plot of profit against a city's population."
    yield picture("data", alt, draw_cities, x, y)


def cost(load: Load, compute_cost: Function) -> Items:
    x, y = load("ex1data1")
    X = np.column_stack([np.ones(len(x)), x])

    yield Value("J(0, 0)", compute_cost(X, y, np.zeros(2)), lead=ALL)
    yield Value("J(−1, 2)", compute_cost(X, y, np.array([-1.0, 2.0])))


def descent(
    load: Load, gradient_descent: Function, *, alpha: float = 0.01, num_iters: int = 1500
) -> Items:
    x, y = load("ex1data1")
    X = np.column_stack([np.ones(len(x)), x])

    theta, J_history = gradient_descent(X, y, np.zeros(2), alpha, num_iters)
    yield Value("θ", theta)
    yield Value("J after the last step", J_history[-1], lead=ALL)
    yield Value("θ at the true minimum", np.linalg.lstsq(X, y)[0])

    # Both populations and profits are in units of 10,000.
    profits = 10_000 * np.array([[1, 3.5], [1, 7]]) @ theta
    yield Value("Profit ($)", profits, ["35,000 people", "70,000 people"], lead=LAST)

    alt = "The learned straight line drawn over the cities."
    yield picture("fit", alt, draw_fit, x, y, theta)


def surface(
    load: Load,
    compute_cost: Function,
    gradient_descent: Function,
    *,
    alpha: float = 0.01,
    num_iters: int = 1500,
) -> Items:
    x, y = load("ex1data1")
    X = np.column_stack([np.ones(len(x)), x])

    # J for 100 × 100 lines, with θ₀ across and θ₁ down
    J = np.zeros((100, 100))
    for i, theta1 in enumerate(figures.THETA1):
        for j, theta0 in enumerate(figures.THETA0):
            J[i, j] = compute_cost(X, y, np.array([theta0, theta1]))
    yield Value("J on the grid", [J.min(), J.max()], ["lowest", "highest"])
    yield picture("surface", "J over θ₀ and θ₁: a long, narrow bowl.", figures.surface, J)

    theta, _ = gradient_descent(X, y, np.zeros(2), alpha, num_iters)
    alt = "Elliptical contours of J, with a cross at the learned θ if it lies among them."
    yield picture("contours", alt, figures.contours, J, theta)
    if figures.is_outside(theta):
        yield Note(figures.OUTSIDE)


def normalize(load: Load, feature_normalize: Function) -> Items:
    houses, y = load("ex1data2")  # each house's area and bedrooms, and its price

    X_norm, mu, sigma = feature_normalize(houses)
    yield Value("μ", mu, ["area", "bedrooms"])
    yield Value("σ", sigma, ["area", "bedrooms"])
    yield Value("Scaled X", X_norm)
    columns = ["Area", "Bedrooms", "Price", "Scaled area", "Scaled bedrooms"]
    rows = np.column_stack([houses, y, X_norm]).round(4)
    yield Table("The first houses", columns, rows[:5])


def descent_multi(
    load: Load,
    feature_normalize: Function,
    gradient_descent_multi: Function,
    compute_cost_multi: Function,
    *,
    alpha: float = 0.01,
    num_iters: int = 400,
) -> Items:
    houses, y = load("ex1data2")

    X_norm, mu, sigma = feature_normalize(houses)
    X = np.column_stack([np.ones(len(y)), X_norm])
    theta, J_history = gradient_descent_multi(X, y, np.zeros(3), alpha, num_iters)
    yield Value("θ", theta)
    if not np.isinf(J_history[-1]):  # after a divergence, J would overflow
        yield Value("J", compute_cost_multi(X, y, theta))

    # A new house must be scaled with the same μ and σ.
    house = (np.array([1650, 3]) - mu) / sigma
    yield Value("Price of 1650 ft², 3 bedrooms ($)", np.append(1, house) @ theta, lead=ALL)

    yield Value("J after the last step", J_history[-1])
    alt = "J after each step of descent."
    yield picture("convergence", alt, draw_convergence, J_history, alpha)


def learning_rates(
    load: Load, feature_normalize: Function, gradient_descent_multi: Function
) -> Items:
    houses, y = load("ex1data2")

    X_norm, _, _ = feature_normalize(houses)
    X = np.column_stack([np.ones(len(y)), X_norm])
    rates = [0.3, 0.1, 0.03, 0.01]
    histories = []
    for alpha in rates:
        _, J_history = gradient_descent_multi(X, y, np.zeros(3), alpha, 50)
        histories.append(J_history)
    yield Value("J after 50 steps", [J[-1] for J in histories], labelled("α", rates))

    alt = "J over 50 steps for each of four learning rates."
    yield picture("learning-rates", alt, draw_rates, rates, histories)


def normal_equation(
    load: Load, normal_eqn: Function, feature_normalize: Function, gradient_descent_multi: Function
) -> Items:
    houses, y = load("ex1data2")
    X = np.column_stack([np.ones(len(y)), houses])

    theta = normal_eqn(X, y)
    yield Value("θ, on unscaled features", theta)
    yield Value("Price by the normal equation ($)", np.array([1, 1650, 3]) @ theta, lead=ALL)

    X_norm, mu, sigma = feature_normalize(houses)
    X = np.column_stack([np.ones(len(y)), X_norm])
    theta, _ = gradient_descent_multi(X, y, np.zeros(3), 0.3, 400)
    house = (np.array([1650, 3]) - mu) / sigma
    yield Value("Price by descent with α = 0.3 ($)", np.append(1, house) @ theta, lead=ALL)


LESSON = Lesson(
    "ex1",
    "Linear regression",
    parts=[  # in the chapter's order
        Part("warm-up", "Warm-up", warm_up),
        Part("data", "The data", data),
        Part("one-parameter", "A line and its cost", experiments.one_parameter, lecture=True),
        Part("cost", "The cost function", cost),
        Part("vectorising", "Loops, vectors and compiled code", timings.vectorising, lecture=True),
        Part("descent", "Gradient descent", descent),
        Part("simultaneous", "Simultaneous updates", experiments.simultaneous, lecture=True),
        Part("surface", "The shape of J", surface),
        Part("descent-path", "The path of descent", experiments.descent_path, lecture=True),
        Part("local-minima", "Local minima", experiments.local_minima, lecture=True),
        Part("scaling", "Why scale features", experiments.scaling, lecture=True),
        Part("normalize", "Feature normalisation", normalize),
        Part("descent-multi", "Descent with several features", descent_multi),
        Part("learning-rates", "Comparing learning rates", learning_rates),
        Part("alpha", "Choosing α", experiments.choosing_alpha, lecture=True),
        Part("features", "Inventing features", experiments.new_features, lecture=True),
        Part("normal-equation", "The normal equation", normal_equation),
        Part("singular", "When XᵀX has no inverse", experiments.singular, lecture=True),
        Part(
            "descent-or-normal",
            "Descent or the normal equation",
            timings.descent_or_normal,
            lecture=True,
        ),
    ],
    functions={
        "warm_up_exercise": ex1.warm_up_exercise,
        "compute_cost": ex1.compute_cost,
        "gradient_descent": ex1.gradient_descent,
        "feature_normalize": ex1.feature_normalize,
        "compute_cost_multi": ex1.compute_cost,
        "gradient_descent_multi": ex1.gradient_descent,
        "normal_eqn": ex1.normal_eqn,
    },
    limits={"num_iters": 10**6},
)
