"""Experiments from the lectures on classification."""

import numpy as np
from scipy.optimize import minimize

import ex1
import ex2
from common.arrays import Array, add_bias
from common.lesson import ALL, Items, Load, Table, Value, picture
from common.optimize import Cost
from common.plots import grid, history_lines, labelled, plot
from ex2 import figures


def threshold() -> Items:
    size = np.array([1.0, 2, 3, 4, 5, 6, 7, 8, 40])
    X = add_bias(size)
    y = 1.0 * (size > 4)
    names = ["8 examples", "with a far one"]
    lines = [ex1.normal_eqn(X[:m], y[:m]) for m in (8, 9)]
    curves = [ex2.train_logistic(X[:m], y[:m], 0.1) for m in (8, 9)]
    yield Value("Line reaches 0.5 at", [(0.5 - a) / b for a, b in lines], names, lead=ALL)
    crossings = [-a / b for a, b in curves]
    yield Value("Sigmoid reaches 0.5 at", crossings, names)

    x = np.linspace(0, 42, 200)
    fits = {f"Line, {name}": (x, add_bias(x) @ t) for name, t in zip(names, lines, strict=True)}
    fits["Sigmoid, with a far one"] = x, ex2.sigmoid(add_bias(x) @ curves[1])
    fits["Threshold"] = x, np.full(200, 0.5)
    alt = "One far example flattens the straight line and moves its threshold; the sigmoid stays."
    examples = {"Examples": (size, y)}
    yield picture("threshold", alt, figures.far_and_near, fits, examples, panels=2)


def convexity() -> Items:
    x = np.array([1, 1, 1, 0.3, 8])
    y = np.array([1.0, 1, 1, 0, 0])
    thetas = np.linspace(-2, 5, 141)
    costs = {
        "Squared error": np.array([np.mean((ex2.sigmoid(t * x) - y) ** 2) / 2 for t in thetas]),
        "Log loss": np.array([ex2.cost_function([t], x, y)[0] for t in thetas]),
    }
    dips = [np.sum((J[1:-1] < J[:-2]) & (J[1:-1] < J[2:])) for J in costs.values()]
    yield Value("Dips", dips, [name.lower() for name in costs], lead=ALL)
    alt = "Two costs against one parameter. Squared error has two dips, and the log loss has one."
    yield picture("convexity", alt, figures.two_costs, thetas, costs, panels=2)


def line_search() -> Items:
    X, y = add_bias([1, 2, 3]), np.array([0, 0, 1])
    theta = np.array([-2.0, 1])
    _, grad = ex2.cost_function(theta, X, y)

    def after(alpha: float) -> float:
        return ex2.cost_function(theta - alpha * grad, X, y)[0]

    tried = 0.25, 0.5, 1, 2, 4
    costs = [after(alpha) for alpha in tried]
    yield Value("J after the step", costs, labelled("α", tried))
    yield Value("The best α tried", tried[np.argmin(costs)], lead=ALL)
    alphas = np.linspace(0, 4.2, 100)
    line = {"J(θ − α∇J)": (alphas, [after(alpha) for alpha in alphas])}
    alt = "The cost after one step, against the step's length. It falls, and then rises again."
    words = "How far to go downhill", "α", "J after the step"
    yield picture("line-search", alt, plot, words, line, {"Tried": (tried, costs)})


def log_loss() -> Items:
    def loss(h: float, y: int) -> float:
        return ex2.cost_function([np.log(h / (1 - h))], [[1]], [y])[0]

    some = 0.01, 0.5, 0.99
    yield Value("Cost if y = 1", [loss(h, 1) for h in some], labelled("h", some))
    yield Value("Cost if y = 0", [loss(h, 0) for h in some], labelled("h", some))
    h = ex2.sigmoid(np.linspace(-6, 6, 200))
    curves = {f"y = {y}": (h, [loss(each, y) for each in h]) for y in (1, 0)}
    alt = "Two mirrored curves: the cost is 0 when h equals y, and soars at the other end."
    yield picture("log-loss", alt, plot, ("The cost of one example", "h(x)", "Cost"), curves)


def boundaries() -> Items:
    points = np.array([[0, 0], [0.5, 0.5], [1, 1], [2, 2]])
    names = [f"({a:g}, {b:g})" for a, b in points]
    line, circle = np.array([-3.0, 1, 1]), np.array([-1.0, 0, 0, 1, 1])
    yield Value("Line predicts", ex2.predict(line, add_bias(points)), names)
    p = ex2.predict(circle, add_bias(np.c_[points, points**2]))
    yield Value("Circle predicts", p, names)

    u = np.linspace(0, 4, 80)
    scores = u, u, add_bias(grid(u, u)) @ line
    alt = "The line x₁ + x₂ = 3, with the side above it shaded."
    yield picture("line", alt, figures.given_boundary, "−3 + x₁ + x₂ ≥ 0", scores)
    u = np.linspace(-2, 2, 80)
    scores = u, u, add_bias(np.c_[grid(u, u), grid(u, u) ** 2]) @ circle
    alt = "The unit circle, with its outside shaded."
    yield picture("circle", alt, figures.given_boundary, "−1 + x₁² + x₂² ≥ 0", scores)


def plain_descent(load: Load) -> Items:
    names = labelled("λ", (0, 1))
    thetas, histories = zip(
        *(_descend(_chips_cost(load, lam), 2000) for lam in (0, 1)), strict=True
    )
    yield Value("J after 2000 steps", [J[-1] for J in histories], names)
    yield Value("Length of θ₁…θₙ", [np.linalg.norm(t[1:]) for t in thetas], names, lead=ALL)
    lines = history_lines(dict(zip(names, histories, strict=True)))
    alt = "J against the steps of plain descent, with and without a penalty."
    yield picture("descent", alt, plot, ("Plain descent, α = 1", "Step", "J(θ)"), lines)


def optimisers(load: Load) -> Items:
    cost = _chips_cost(load, 1)
    histories = {"Descent": _descend(cost, 2000)[1]}
    for method in "CG", "BFGS", "L-BFGS-B":
        histories[method] = _record(cost, method)
    lowest = min(J.min() for J in histories.values())
    yield Value("The highest J of the four", max(J.min() for J in histories.values()))
    rows: list[list[str | float]] = [
        [name, J.min(), 1 + int(np.argmax(J < lowest + 1e-8))] for name, J in histories.items()
    ]
    yield Table(
        "Where each one ends, and how soon it is within 1e-8 of there",
        ["Method", "J", "Calls of the cost"],
        rows,
    )
    gaps = {name: np.minimum.accumulate(J) - lowest + 1e-13 for name, J in histories.items()}
    alt = "The distance from the minimum against calls of the cost, for each optimiser."
    words = "Four optimisers", "Calls of the cost", "J − minimum"
    yield picture(
        "optimisers",
        alt,
        plot,
        words,
        history_lines(gaps),
        xscale="log",
        yscale="log",
        ylim=(1e-10, 1),
    )


def _chips_cost(load: Load, lam: float) -> Cost:
    tests, y = load("ex2data2")
    X = ex2.map_feature(*tests.T)
    return lambda theta: ex2.cost_function_reg(theta, X, y, lam)


def _descend(cost: Cost, steps: int, alpha: float = 1.0) -> tuple[Array, Array]:
    theta = np.zeros(28)
    J_history = np.zeros(steps)
    _, grad = cost(theta)
    for step in range(steps):
        theta = theta - alpha * grad
        J_history[step], grad = cost(theta)
    return theta, J_history


def _record(cost: Cost, method: str) -> Array:
    """J at every call that one of SciPy's optimisers makes."""
    history = []

    def noting(theta: Array) -> tuple[float, Array]:
        J, grad = cost(theta)
        history.append(J)
        return J, grad

    minimize(noting, np.zeros(28), jac=True, method=method, tol=1e-10)
    return np.array(history)
