"""Experiments from the lectures on linear regression."""

from collections.abc import Callable
from functools import partial
from timeit import repeat
from typing import Any

import numpy as np

import ex1
from common.arrays import Array, add_bias
from common.lesson import Items, Load, Note, Part, Shared, Slider, Table, Value, picture
from common.plots import history_lines, labelled, plot, span
from ex1 import figures, solution


def one_parameter() -> Items:
    x = y = np.array([1.0, 2.0, 3.0])
    slopes = np.linspace(-0.2, 2.2, 49)
    tried = 0, 0.5, 1, 1.5, 2
    J = np.array([ex1.compute_cost(x, y, [slope]) for slope in slopes])
    costs = [ex1.compute_cost(x, y, [slope]) for slope in tried]
    yield Value("J", costs, labelled("θ₁", tried))
    steps = {}
    for slope, cost in zip(tried, costs, strict=True):
        alt = f"A line of slope {slope:g} beside its point on the parabola J, at {cost:.2f}."
        steps[f"{slope:g}"] = picture(
            f"slope-{slope:g}", alt, figures.line_and_cost, x, y, slopes, J, slope, cost
        )
    yield Slider("slope", "θ₁", steps, start=1)


def descent_path(load: Load) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    stops = 0, 1, 10, 100, 300, 700, 1500, 5000
    descents = [ex1.gradient_descent(X, y, [0, 0], 0.01, steps) for steps in stops]
    path = np.array([theta for theta, _ in descents])
    costs = [ex1.compute_cost(X, y, [0, 0]), *(J[-1] for _, J in descents[1:])]
    yield Value("J", costs, [f"step {steps}" for steps in stops])
    J = figures.cost_grid(ex1.compute_cost, X, y)
    frames = {}
    for i, steps in enumerate(stops):
        alt = f"The line, and the path of θ across the contours, after {steps} steps."
        frames[str(steps)] = picture(
            f"path-{steps}", alt, figures.line_and_path, x[:, 0], y, J, path[: i + 1], steps
        )
    yield Slider("path", "Step", frames, start=3)


def simultaneous(load: Load) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    yield Value("θ after one step, together", ex1.gradient_descent(X, y, [0, 0], 0.01, 1)[0])
    one_by_one = np.zeros(2)
    for j in range(2):  # the second gradient already sees the new θ₀
        one_by_one[j] -= 0.01 * ex1.squared_error(X, y, one_by_one)[1][j]
    yield Value("θ after one step, one by one", one_by_one)


def scaling(load: Load) -> Items:
    X, y = load("ex1data2")
    versions = {
        "unscaled": add_bias(X),
        "by σ": add_bias(ex1.feature_normalize(X)[0]),
        "by range": add_bias(ex1.scale_by_range(X)[0]),
    }
    # To be fair, each gets half the largest α that it can bear.
    rates = {name: len(y) / np.linalg.norm(A, 2) ** 2 for name, A in versions.items()}
    histories = {
        name: ex1.gradient_descent(A, y, np.zeros(3), rates[name], 300)[1]
        for name, A in versions.items()
    }
    yield Value("α", list(rates.values()), list(rates))
    yield Value("J after 300 steps", [J[-1] for J in histories.values()], list(rates))
    yield Value("J at the minimum", _best_cost(add_bias(X), y))
    alt = "J against steps: with unscaled features it stalls above the minimum."
    words = "Scaling speeds descent up", "Step", "J(θ)"
    yield picture("scaling", alt, plot, words, history_lines(histories), xscale="log")


def choosing_alpha(load: Load) -> Items:
    X, y = load("ex1data2")
    X = add_bias(ex1.feature_normalize(X)[0])
    rates = 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3
    histories = [ex1.gradient_descent(X, y, np.zeros(3), alpha, 50)[1] for alpha in rates]
    last = [J[-1] for J in histories]
    yield Value("J after 50 steps", last[:-1], labelled("α", rates[:-1]))
    yield Value("J after 50 steps, α = 3", last[-1])
    yield Value("Largest α that converges", 2 * len(y) / np.linalg.norm(X, 2) ** 2)
    limits = _best_cost(X, y) / 3 + 1e-9, 100 * ex1.compute_cost(X, y, np.zeros(3))
    frames = {}
    for alpha, J in zip(rates, histories, strict=True):
        words = f"α = {alpha:g}", "Step", "J(θ)"
        lines = history_lines({"J": J})
        alt = f"J {'rises' if J[-1] > J[0] else 'falls'} over 50 steps with α = {alpha:g}."
        frames[f"{alpha:g}"] = picture(
            f"alpha-{alpha:g}", alt, plot, words, lines, yscale="log", ylim=limits, xlim=(0, 50)
        )
    yield Slider("alpha", "α", frames, start=4)


def new_features() -> Items:
    rng = np.random.default_rng(1)
    plots = rng.uniform(2, 40, (40, 2))  # frontage and depth
    noise = rng.standard_normal(40)
    yield Shared("plots", np.column_stack([plots, noise]))
    area = plots[:, 0] * plots[:, 1]
    price = 10 * np.sqrt(area) + 8 * noise
    models: dict[str, Callable[[Array], Array]] = {
        "area": lambda a: add_bias(a),
        "area, area²": lambda a: add_bias(np.c_[a, a**2]),
        "area, area², area³": lambda a: add_bias(np.c_[a, a**2, a**3]),
        "area, √area": lambda a: add_bias(np.c_[a, np.sqrt(a)]),
    }
    costs = [_best_cost(X, price) for X in (add_bias(plots), *(f(area) for f in models.values()))]
    yield Value("J", costs, ["frontage, depth", *models])
    x = np.linspace(0, 1.5 * area.max(), 200)
    lines = {name: (x, f(x) @ ex1.normal_eqn(f(area), price)) for name, f in models.items()}
    alt = "Four fits to price against area. Beyond the data, the quadratic turns downwards."
    words = "One model, different features", "Area = frontage × depth (m²)", "Price ($1000s)"
    yield picture(
        "features", alt, plot, words, lines, {"Plots": (area, price)}, ylim=span(price, 0.5)
    )


def descent_or_normal() -> Items:
    rng = np.random.default_rng(0)
    widths = 3, 10, 30, 100, 300
    times = []
    for n in widths:  # the plain formulas, as the tuned functions take short cuts
        X, y = rng.standard_normal((2000, n)), rng.standard_normal(2000)
        descent = partial(solution.gradient_descent, X, y, np.zeros(n), 0.5, 100)
        times.append(
            [_milliseconds(descent, 1), _milliseconds(partial(solution.normal_eqn, X, y), 1)]
        )
    names = ["100 steps of descent", "Normal equation"]
    rows = [[n, *row] for n, row in zip(widths, times, strict=True)]
    yield Table("Milliseconds on this computer, for m = 2000", ["n", *names], rows)
    lines = {
        name: (widths, column) for name, column in zip(names, np.transpose(times), strict=True)
    }
    alt = "Time against the number of features. The normal equation's rises more steeply."
    words = "Time as n grows", "Features, n", "Milliseconds"
    yield picture("timing", alt, plot, words, lines, marker="o", xscale="log", yscale="log")


def singular(load: Load) -> Items:
    X, y = load("ex1data2")
    once, twice = add_bias(X[:, 0]), add_bias(np.c_[X[:, 0], X[:, 0] * 0.3048**2])
    yield Value("Rank of [1, ft², m²]", np.linalg.matrix_rank(twice))
    yield Value("θ", ex1.normal_eqn(twice, y), ["bias", "ft²", "m²"])
    costs = [_best_cost(once, y), _best_cost(twice, y)]
    yield Value("J", costs, ["one unit", "both units"])

    few = add_bias(X[:2])
    y = y[:2]
    theta = ex1.normal_eqn(few, y)
    yield Value("Rank with m = 2, n = 2", np.linalg.matrix_rank(few))
    yield Value("Shortest θ that fits them", theta)
    yield Note(f"That θ misses the two prices by at most ${np.abs(few @ theta - y).max():.2f}.")


def vectorising() -> Items:
    rng = np.random.default_rng(0)
    X = rng.standard_normal((2000, 10))
    y = rng.standard_normal(2000)
    theta = np.ones(10)

    def python_loop(X: Array, y: Array, theta: Array) -> float:
        m, n = X.shape
        errors = (sum(theta[j] * X[i, j] for j in range(n)) - y[i] for i in range(m))
        return sum(error**2 for error in errors) / (2 * m)

    ways: dict[str, Callable[..., float]] = {
        "Python loop": python_loop,
        "Vectorised NumPy": solution.compute_cost,
        "Compiled loop (with the gradient too)": ex1.compute_cost,
    }
    rows: list[list[str | float]] = [
        [name, way(X, y, theta), _milliseconds(partial(way, X, y, theta), 3)]
        for name, way in ways.items()
    ]
    yield Table("The cost of 2000 examples, on this computer", ["Way", "J", "Milliseconds"], rows)


def _best_cost(X: Array, y: Array) -> float:
    return ex1.compute_cost(X, y, ex1.normal_eqn(X, y))


def _milliseconds(work: Callable[[], Any], repeats: int) -> float:
    return float(f"{1000 * min(repeat(work, number=1, repeat=repeats + 1)):.2g}")


PARTS = [
    Part("one-parameter", "A line and its cost", one_parameter, lecture=True),
    Part("descent-path", "The path of descent", descent_path, lecture=True),
    Part("simultaneous", "Simultaneous updates", simultaneous, lecture=True),
    Part("scaling", "Why scale features", scaling, lecture=True),
    Part("alpha", "Choosing α", choosing_alpha, lecture=True),
    Part("features", "Inventing features", new_features, lecture=True),
    Part("descent-or-normal", "Descent or the normal equation", descent_or_normal, lecture=True),
    Part("singular", "When XᵀX has no inverse", singular, lecture=True),
    Part("vectorising", "Loops, vectors and compiled code", vectorising, lecture=True),
]
