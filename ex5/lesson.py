"""The steps of exercise 5, in the assignment's order."""

import numpy as np

import ex1
import ex5
from common.arrays import Array, add_bias
from common.lesson import DIRECT, OPTIMUM, Items, Lesson, Part, Picture, Run, Slider, Value, picture
from common.optimize import minimize_cost
from common.plots import error_curves, labelled, plot, span
from ex5 import experiments, figures
from ex5.fast.curves import draw_orders
from ex5.figures import LEVEL, OUTFLOW
from ex5.reservoir import Reservoir

EXAMPLES = "Training examples"
STOPPED = "Below λ = 0.03 the handout's curves differ: its optimiser stops short of the minimum."


def data(run: Run) -> Items:
    X, y, *_ = run.load("ex5data1")
    alt = "A few points that curve upwards: outflow against the change in water level."
    yield picture("data", alt, plot, ("The reservoir", LEVEL, OUTFLOW), {}, {"Training": (X, y)})


def cost(run: Run) -> Items:
    X, y, *_ = run.load("ex5data1")
    cost_function = run.use("linearRegCostFunction", ex5.linear_reg_cost_function)
    J, grad = cost_function(add_bias(X), y, np.ones(2), 1.0)
    yield Value("J at θ = (1, 1), λ = 1", J, "J", handout=303.993)
    yield Value("Gradient there", grad, "grad", handout=[-15.30, 598.250])


def line(run: Run, *, lam: float = 0.0) -> Items:
    X, y, *_ = run.load("ex5data1")
    theta = _train(run, add_bias(X), y, lam)
    yield Value("θ", theta, "theta", tolerance=_tolerance(run))
    fit, words = {"h(x)": (span(X), add_bias(span(X)) @ theta)}, ("A line", LEVEL, OUTFLOW)
    alt = "A straight line that misses the curve of the points."
    yield picture("line", alt, plot, words, fit, {"Training": (X, y)})


def line_curve(run: Run, *, lam: float = 0.0) -> Items:
    X, y, Xval, yval, *_ = run.load("ex5data1")
    curve = run.use("learningCurve", ex5.learning_curve)
    train, val = curve(add_bias(X), y, add_bias(Xval), yval, lam)
    yield from _errors("line", train, val, exact="learningCurve" not in run.mine)
    alt = "Both errors level off close together, and high."
    sizes, title = range(1, len(train) + 1), "Learning curve of the line"
    yield picture("line-curve", alt, error_curves, title, EXAMPLES, sizes, train, val)


def polynomial(run: Run, *, p: int = 8) -> Items:
    yield Value("First row, scaled", Reservoir(run, p).X[0], "first_row")


def polynomial_fit(run: Run, *, lam: float = 0.0, p: int = 8) -> Items:
    _, train, val, figure = _fit_and_curve(run, p, lam, "polynomial")
    yield from _errors("poly", train, val, "learningCurve" not in run.mine, STOPPED)
    yield figure


def sweep(run: Run, *, p: int = 8) -> Items:
    lambdas = 0, 0.01, 0.1, 1, 10, 100
    fits = {f"{lam:g}": _fit_and_curve(run, p, lam, f"lambda-{lam:g}") for lam in lambdas}
    errors = [fit[0] for fit in fits.values()]
    yield Value("Validation error", errors, "sweep_val", labelled("λ", lambdas), _tolerance(run))
    yield Slider("lambda", "λ", {name: fit[-1] for name, fit in fits.items()}, start=3)


def validation(run: Run, *, p: int = 8) -> Items:
    data = Reservoir(run, p)
    lambdas, train, val = run.use("validationCurve", ex5.validation_curve)(*data.sets)
    names, exact = labelled("λ", lambdas.tolist()), "validationCurve" not in run.mine
    yield Value("Training error", train, "curve_train" * exact, names)
    yield Value("Validation error", val, "curve_val" * exact, names, why=STOPPED)
    best = lambdas[np.argmin(val)]
    yield Value("Best λ", best, "best_lambda", handout=3)
    error = ex1.compute_cost(data.Xtest, data.ytest, _train(run, data.X, data.y, best))
    yield Value("Test error at that λ", error, "test_error", (), _tolerance(run), handout=3.8599)
    alt = "Training error rises with λ. Validation error falls, then rises."
    title = "Validation curve"
    yield picture("validation", alt, error_curves, title, "λ", lambdas, train, val, xscale="symlog")


def random_curve(run: Run, *, lam: float = 0.01, p: int = 8, draws: int = 50) -> Items:
    data = Reservoir(run, p)
    train, val = ex5.random_learning_curve(*data.sets, lam, draws, rng=0)
    orders, val_orders = draw_orders(len(data.y), len(data.yval), draws, rng=0)
    run.share("orders", orders)
    run.share("val_orders", val_orders)
    yield from _errors("random", train, val)
    alt = "Averaged over many draws, the validation error falls more smoothly."
    sizes, title = range(1, len(train) + 1), f"The mean of {draws} random draws, λ = {lam:g}"
    yield picture("random-curve", alt, error_curves, title, EXAMPLES, sizes, train, val)


def _errors(key: str, train: Array, val: Array, exact: bool = True, why: str = "") -> Items:
    """A learner's own curve trains with an optimiser that may stop early, so it is not `exact`."""
    sizes = labelled("m", range(1, len(train) + 1)) if len(train) <= 20 else []
    train = np.where(np.abs(train) < 1e-18, 0, train)  # a perfect fit, but for rounding
    yield Value("Training error", train, f"{key}_train" * exact, sizes)
    yield Value("Validation error", val, f"{key}_val" * exact, sizes, why=why)


def _fit_and_curve(run: Run, p: int, lam: float, name: str) -> tuple[float, Array, Array, Picture]:
    data = Reservoir(run, p)
    theta = _train(run, data.X, data.y, lam)
    train, val = run.use("learningCurve", ex5.learning_curve)(*data.sets, lam)
    title, errors = f"Degree {p}, λ = {lam:g}", ("Learning curve", EXAMPLES, train, val)
    alt = f"{title}: the fitted curve, beside its training and validation errors."
    arguments = title, data.curve(theta), data.points, errors, 1.1 * np.var(data.yval) + 1
    figure = picture(name, alt, figures.fit_and_errors, *arguments)
    return ex1.compute_cost(data.Xval, data.yval, theta), train, val, figure


def _train(run: Run, X: Array, y: Array, lam: float) -> Array:
    cost = run.use("linearRegCostFunction", ex5.linear_reg_cost_function)
    if "linearRegCostFunction" not in run.mine:
        return ex5.train_linear_reg(X, y, lam)
    # Train through the learner's function, in a basis where a right one converges at once.
    n = X.shape[1]
    basis = np.linalg.pinv(np.linalg.qr(np.r_[X, lam**0.5 * np.eye(n)[1:]], "r"), rtol=1e-13)
    return minimize_cost(lambda theta: cost(X, y, theta, lam), np.zeros(n), basis=basis).theta


def _tolerance(run: Run) -> float:
    return OPTIMUM if "linearRegCostFunction" in run.mine else DIRECT


LESSON = Lesson(
    "ex5",
    "Bias and variance",
    [
        Part("data", "The data", data),
        Part("cost", "Regularised cost and gradient", cost),
        Part("line", "A straight line", line),
        Part("learning-curve", "Learning curves", line_curve),
        Part("polynomial", "Polynomial features", polynomial),
        Part("polynomial-fit", "A polynomial fit", polynomial_fit),
        Part("lambda", "Varying λ", sweep),
        Part("validation", "Choosing λ, and the test error", validation),
        Part("random-curve", "Averaging over random draws", random_curve),
        *experiments.PARTS,
    ],
)
