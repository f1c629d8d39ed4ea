"""Experiments from the lectures on linear regression."""

import warnings
from collections.abc import Callable

import numpy as np

import ex1
from common.arrays import Array, add_bias
from common.lesson import ALL, LAST, Items, Load, Note, Shared, Slider, Value, picture
from common.plots import history_lines, labelled, plot, span
from ex1 import figures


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
            f"slope-{slope:g}", alt, figures.line_and_cost, x, y, slopes, J, slope, cost, panels=2
        )
    yield Slider("slope", "θ₁", steps, start=1)


def descent_path(load: Load, *, alpha: float = 0.01) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    stops = 0, 1, 10, 100, 300, 700, 1500, 5000
    descents = [ex1.gradient_descent(X, y, [0, 0], alpha, steps) for steps in stops]
    path = np.array([theta for theta, _ in descents])
    costs = [ex1.compute_cost(X, y, [0, 0]), *(J[-1] for _, J in descents[1:])]
    yield Value("J", costs, [f"step {steps}" for steps in stops])
    J = figures.cost_grid(ex1.compute_cost, X, y)
    frames = {}
    for i, steps in enumerate(stops):
        alt = f"The line, and the path of θ across the contours, after {steps} steps."
        frames[str(steps)] = picture(
            f"path-{steps}",
            alt,
            figures.line_and_path,
            x[:, 0],
            y,
            J,
            path[: i + 1],
            steps,
            panels=2,
        )
    yield Slider("path", "Step", frames, start=3)
    if figures.is_outside(path[-1]):
        yield Note(figures.OUTSIDE)


def simultaneous(load: Load, *, alpha: float = 0.01) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    together, _ = ex1.gradient_descent(X, y, [0, 0], alpha, 1)
    yield Value("θ after one step, together", together, ["θ₀", "θ₁"], lead=LAST)
    one_by_one = np.zeros(2)
    for j in range(2):  # the second gradient already sees the new θ₀
        one_by_one[j] -= alpha * ex1.squared_error(X, y, one_by_one)[1][j]
    yield Value("θ after one step, one by one", one_by_one, ["θ₀", "θ₁"], lead=LAST)


def local_minima() -> Items:
    def J(theta: Array) -> Array:
        return theta**4 / 4 - theta**2 + 0.3 * theta + 2  # made up, to have two dips

    paths = {}
    for start in 0, 0.4:
        path = [start]
        for _ in range(100):
            slope = path[-1] ** 3 - 2 * path[-1] + 0.3
            path.append(path[-1] - 0.1 * slope)
        paths[f"from θ = {start:g}"] = np.array(path)
    yield Value("J at the end", [J(path)[-1] for path in paths.values()], [*paths], lead=ALL)

    theta = np.linspace(-2.2, 2.2, 200)
    steps = {f"Steps {name}": (path, J(path)) for name, path in paths.items()}
    alt = "A cost with two dips. Two descents start close together, and end in different dips."
    words = "Two starts, two ends", "θ", "J(θ)"
    yield picture("local-minima", alt, plot, words, {"J(θ)": (theta, J(theta))}, steps)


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
    lowest = _best_cost(add_bias(X), y)
    yield Value("J at the minimum", lowest)
    lines = {**history_lines(histories), "the minimum": ([1, 300], [lowest, lowest])}
    alt = "J against steps, with and without scaling, above a line for the lowest possible J."
    words = "Descent with and without scaling", "Step", "J(θ)"
    yield picture("scaling", alt, plot, words, lines, xscale="log")


def choosing_alpha(load: Load) -> Items:
    X, y = load("ex1data2")
    X = add_bias(ex1.feature_normalize(X)[0])
    rates = 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3
    # A warning would stay under every figure, so the one that diverges says so itself.
    with warnings.catch_warnings(action="ignore"):
        histories = [ex1.gradient_descent(X, y, np.zeros(3), alpha, 50)[1] for alpha in rates]
    last = [J[-1] for J in histories]
    yield Value("J after 50 steps", last[:-1], labelled("α", rates[:-1]))
    yield Value("J after 50 steps, α = 3", last[-1])
    yield Value("Largest α that converges", 2 * len(y) / np.linalg.norm(X, 2) ** 2, lead=ALL)
    start = ex1.compute_cost(X, y, np.zeros(3))
    limits = _best_cost(X, y) / 3 + 1e-9, 100 * start
    frames = {}
    for alpha, J in zip(rates, histories, strict=True):
        fall = 1 - J[-1] / start if start else 0
        outcome = "rises, and descent diverges" if J[-1] > J[0] else f"falls by {fall:.0%}"
        title = f"α = {alpha:g}: J {outcome}"
        words = title, "Step", "J(θ)"
        lines = history_lines({"J": J})
        alt = f"J over 50 steps, with {title}."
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


def singular(load: Load) -> Items:
    X, y = load("ex1data2")
    once, twice = add_bias(X[:, 0]), add_bias(np.c_[X[:, 0], X[:, 0] * 0.3048**2])
    yield Value("Rank of [1, ft², m²]", np.linalg.matrix_rank(twice))
    yield Value("θ", ex1.normal_eqn(twice, y), ["bias", "ft²", "m²"])
    costs = [_best_cost(once, y), _best_cost(twice, y)]
    yield Value("J", costs, ["one unit", "both units"], lead=ALL)

    few = add_bias(X[:2])
    y = y[:2]
    theta = ex1.normal_eqn(few, y)
    yield Value("Rank with m = 2, n = 2", np.linalg.matrix_rank(few))
    yield Value("Shortest θ that fits them", theta)
    miss = np.abs(few @ theta - y).max()
    yield Note(
        "A second trial has only two houses for three parameters. "
        f"θ misses their prices by at most ${miss:.2f}."
    )


def _best_cost(X: Array, y: Array) -> float:
    return ex1.compute_cost(X, y, ex1.normal_eqn(X, y))
