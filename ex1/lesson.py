"""The steps of exercise 1, in the assignment's order."""

import numpy as np

import ex1
from common.arrays import add_bias
from common.lesson import ALL, LAST, Function, Items, Lesson, Load, Part, Table, Value, picture
from common.plots import history_lines, labelled, plot, span
from ex1 import experiments, figures, timings
from ex1.figures import POPULATION, PROFIT

HOUSE = np.array([1650.0, 3.0])  # square feet, bedrooms


def warm_up(warm_up_exercise: Function) -> Items:
    A = warm_up_exercise()
    yield Value("Identity matrix", A)
    yield Table("A", list("12345"), A.tolist())


def data(load: Load) -> Items:
    x, y = load("ex1data1")
    words = "Food-truck profit", POPULATION, PROFIT
    alt = "A scatter plot of profit against a city's population."
    yield picture("data", alt, plot, words, {}, {"Cities": (x, y)})


def cost(load: Load, compute_cost: Function) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    yield Value("J(0, 0)", compute_cost(X, y, np.zeros(2)), lead=ALL)
    yield Value("J(−1, 2)", compute_cost(X, y, np.array([-1.0, 2.0])))


def descent(
    load: Load, gradient_descent: Function, *, alpha: float = 0.01, num_iters: int = 1500
) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    theta, J_history = gradient_descent(X, y, np.zeros(2), alpha, num_iters)
    yield Value("θ", theta)
    yield Value("J after the last step", J_history[-1], lead=ALL)
    yield Value("θ at the true minimum", ex1.normal_eqn(X, y))

    # Both populations and profits are in units of 10,000.
    profits = 10_000 * add_bias([3.5, 7]) @ theta
    yield Value("Profit ($)", profits, ["35,000 people", "70,000 people"], lead=LAST)

    words = "The fitted line", POPULATION, PROFIT
    line = {"h(x)": (span(x), add_bias(span(x)) @ theta)}
    alt = "The learned straight line drawn over the cities."
    yield picture("fit", alt, plot, words, line, {"Cities": (x, y)}, ylim=span(y))


def surface(
    load: Load,
    compute_cost: Function,
    gradient_descent: Function,
    *,
    alpha: float = 0.01,
    num_iters: int = 1500,
) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    J = figures.cost_grid(compute_cost, X, y)
    yield Value("J on the grid", [J.min(), J.max()], ["lowest", "highest"])
    yield picture("surface", "J over θ₀ and θ₁: a long, narrow bowl.", figures.surface, J)

    theta, _ = gradient_descent(X, y, np.zeros(2), alpha, num_iters)
    alt = "Elliptical contours of J, with a cross at the learned θ if it lies among them."
    yield picture("contours", alt, figures.contours, J, theta)
    yield from figures.note_if_outside(theta)


def normalize(load: Load, feature_normalize: Function) -> Items:
    X, y = load("ex1data2")
    X_norm, mu, sigma = feature_normalize(X)
    yield Value("μ", mu, ["area", "bedrooms"])
    yield Value("σ", sigma, ["area", "bedrooms"])
    yield Value("Scaled X", X_norm)
    columns = ["Area", "Bedrooms", "Price", "Scaled area", "Scaled bedrooms"]
    yield Table("The first houses", columns, np.column_stack([X, y, X_norm.round(4)])[:5].tolist())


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
    X = add_bias(X_norm)
    theta, J_history = gradient_descent_multi(X, y, np.zeros(3), alpha, num_iters)
    yield Value("θ", theta)
    if not np.isinf(J_history[-1]):  # after a divergence, J would overflow
        yield Value("J", compute_cost_multi(X, y, theta))

    # A new house must be scaled with the same μ and σ.
    house = np.r_[1, (HOUSE - mu) / sigma]
    yield Value("Price of 1650 ft², 3 bedrooms ($)", house @ theta, lead=ALL)

    yield Value("J after the last step", J_history[-1])
    words = "Convergence", "Step", "J(θ)"
    lines = history_lines({f"α = {alpha:g}": J_history})
    yield picture("convergence", "J after each step of descent.", plot, words, lines)


def learning_rates(
    load: Load, feature_normalize: Function, gradient_descent_multi: Function
) -> Items:
    houses, y = load("ex1data2")
    X = add_bias(feature_normalize(houses)[0])
    rates = 0.3, 0.1, 0.03, 0.01
    histories = {}
    for alpha, name in zip(rates, labelled("α", rates), strict=True):
        _, histories[name] = gradient_descent_multi(X, y, np.zeros(3), alpha, 50)
    yield Value("J after 50 steps", [J[-1] for J in histories.values()], [*histories])

    words = "Four learning rates", "Step", "J(θ)"
    alt = "J over 50 steps for each of four learning rates."
    yield picture("learning-rates", alt, plot, words, history_lines(histories))


def normal_equation(
    load: Load, normal_eqn: Function, feature_normalize: Function, gradient_descent_multi: Function
) -> Items:
    houses, y = load("ex1data2")
    theta = normal_eqn(add_bias(houses), y)
    yield Value("θ, on unscaled features", theta)
    yield Value("Price by the normal equation ($)", np.r_[1, HOUSE] @ theta, lead=ALL)

    X_norm, mu, sigma = feature_normalize(houses)
    theta, _ = gradient_descent_multi(add_bias(X_norm), y, np.zeros(3), 0.3, 400)
    yield Value(
        "Price by descent with α = 0.3 ($)", np.r_[1, (HOUSE - mu) / sigma] @ theta, lead=ALL
    )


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
