"""The steps of exercise 5, in the assignment's order."""

import numpy as np

import ex1
import ex5
from common.arrays import Array, add_bias
from common.lesson import (
    ALL,
    LAST,
    Function,
    Items,
    Lesson,
    Load,
    Part,
    Picture,
    Shared,
    Slider,
    Value,
    picture,
)
from common.plots import labelled, plot, span
from ex5 import experiments, figures
from ex5.data.reservoir import Reservoir
from ex5.fast.curves import draw_orders
from ex5.fast.through import training_through
from ex5.figures import LEVEL, OUTFLOW, Curves

EXAMPLES = "Training examples"


def data(load: Load) -> Items:
    x, y, *_ = load("ex5data1")
    alt = "The training set: outflow against the change in water level."
    yield picture("data", alt, plot, ("The reservoir", LEVEL, OUTFLOW), {}, {"Training": (x, y)})


def cost(load: Load, linear_reg_cost_function: Function) -> Items:
    x, y, *_ = load("ex5data1")
    J, grad = linear_reg_cost_function(add_bias(x), y, np.ones(2), 1.0)
    yield Value("J at θ = (1, 1), λ = 1", J, lead=ALL)
    yield Value("Gradient there", grad)


def line(load: Load, train_linear_reg: Function, *, lam: float = 0.0) -> Items:
    x, y, *_ = load("ex5data1")
    theta = train_linear_reg(add_bias(x), y, lam)
    yield Value("θ", theta)

    fit = {"h(x)": (span(x), add_bias(span(x)) @ theta)}
    alt = "The fitted straight line, over the training examples."
    yield picture("line", alt, plot, ("A line", LEVEL, OUTFLOW), fit, {"Training": (x, y)})


def line_curve(load: Load, learning_curve: Function, *, lam: float = 0.0) -> Items:
    x, y, xval, yval, *_ = load("ex5data1")
    error_train, error_val = learning_curve(add_bias(x), y, add_bias(xval), yval, lam)
    yield from both_errors(error_train, error_val)

    # An error is high only beside a better one.
    parabola = Reservoir(load, ex5.poly_features, 2)
    better = ex1.compute_cost(parabola.Xval, yval, ex1.normal_eqn(parabola.X, y))
    curves = Curves("Learning curve of the line", EXAMPLES, error_train, error_val)
    alt = "Both errors against the number of examples, and a parabola's error to judge them by."
    yield picture("line-curve", alt, figures.errors, curves, better)


def polynomial(load: Load, poly_features: Function, *, p: int = 8) -> Items:
    data = Reservoir(load, poly_features, p)
    yield Value("First row, scaled", data.X[0])


def polynomial_fit(
    load: Load,
    poly_features: Function,
    train_linear_reg: Function,
    learning_curve: Function,
    *,
    lam: float = 0.0,
    p: int = 8,
) -> Items:
    data = Reservoir(load, poly_features, p)
    theta = train_linear_reg(data.X, data.y, lam)
    errors = learning_curve(data.X, data.y, data.Xval, data.yval, lam)
    yield from both_errors(*errors)
    yield fit_and_curve("polynomial", data, theta, lam, errors)


def sweep(
    load: Load,
    poly_features: Function,
    train_linear_reg: Function,
    learning_curve: Function,
    *,
    p: int = 8,
) -> Items:
    data = Reservoir(load, poly_features, p)
    lambdas = 0.0, 0.01, 0.1, 1.0, 10.0, 100.0
    error_val = []
    ends = []
    frames = {}
    for lam in lambdas:
        theta = train_linear_reg(data.X, data.y, lam)
        error_val.append(ex1.compute_cost(data.Xval, data.yval, theta))
        errors = learning_curve(data.X, data.y, data.Xval, data.yval, lam)
        ends.append(errors[1][-1])
        frames[f"{lam:g}"] = fit_and_curve(f"lambda-{lam:g}", data, theta, lam, errors)
    yield Value("Validation error", error_val, labelled("λ", lambdas))
    yield Value("End of the learning curve", ends, labelled("λ", lambdas))
    yield Slider("lambda", "λ", frames, start=3)


def validation(
    load: Load,
    poly_features: Function,
    validation_curve: Function,
    train_linear_reg: Function,
    *,
    p: int = 8,
) -> Items:
    data = Reservoir(load, poly_features, p)
    lambda_vec, error_train, error_val = validation_curve(data.X, data.y, data.Xval, data.yval)
    names = labelled("λ", lambda_vec.tolist())
    yield Value("Training error", error_train, names)
    yield Value("Validation error", error_val, names)

    best = lambda_vec[np.argmin(error_val)]
    yield Value("Best λ", best, lead=ALL)
    theta = train_linear_reg(data.X, data.y, best)
    yield Value("Test error at that λ", ex1.compute_cost(data.Xtest, data.ytest, theta), lead=ALL)

    alt = "The training and validation errors against λ."
    curves = Curves("Validation curve", "λ", error_train, error_val, lambda_vec)
    yield picture("validation", alt, figures.errors, curves)


def random_curve(
    load: Load, poly_features: Function, *, lam: float = 0.01, p: int = 8, draws: int = 50
) -> Items:
    data = Reservoir(load, poly_features, p)
    error_train, error_val = ex5.random_learning_curve(*data.sets, lam, draws, rng=0)
    yield from both_errors(error_train, error_val)
    orders, val_orders = draw_orders(len(data.y), len(data.yval), draws, rng=0)
    yield Shared("orders", orders)
    yield Shared("val_orders", val_orders)

    title = f"The mean of {draws} random draws, λ = {lam:g}"
    alt = "Both errors against the number of examples, averaged over many draws."
    yield picture(
        "random-curve", alt, figures.errors, Curves(title, EXAMPLES, error_train, error_val)
    )


def both_errors(error_train: Array, error_val: Array) -> Items:
    sizes = labelled("m", range(1, len(error_train) + 1)) if len(error_train) <= 20 else []
    # A perfect fit leaves only rounding errors.
    yield Value(
        "Training error", np.where(np.abs(error_train) < 1e-18, 0, error_train), sizes, lead=LAST
    )
    yield Value("Validation error", error_val, sizes, lead=LAST)


def fit_and_curve(
    name: str, data: Reservoir, theta: Array, lam: float, errors: tuple[Array, Array]
) -> Picture:
    title = f"Degree {data.p}, λ = {lam:g}"
    alt = f"{title}: the fitted curve, beside its training and validation errors."
    curves = Curves("Learning curve", EXAMPLES, *errors)
    top = 100 * np.var(data.yval) + 1  # the same at every λ, so that the pictures can be compared
    arguments = title, data.curve(theta), data.points, curves, top
    return picture(name, alt, figures.fit_and_errors, *arguments, panels=2)


LESSON = Lesson(
    "ex5",
    "Bias and variance",
    parts=[  # in the chapter's order
        Part("data", "The data", data),
        Part("splits", "Splitting the data", experiments.splits, lecture=True),
        Part(
            "misclassification",
            "Misclassification error",
            experiments.misclassification,
            lecture=True,
        ),
        Part("cost", "Regularised cost and gradient", cost),
        Part("line", "A straight line", line),
        Part("learning-curve", "Learning curves", line_curve),
        Part("polynomial", "Polynomial features", polynomial),
        Part("polynomial-fit", "A polynomial fit", polynomial_fit),
        Part("random-curve", "Averaging over random draws", random_curve),
        Part("degree", "Choosing the degree", experiments.degree, lecture=True),
        Part("lambda", "Varying λ", sweep),
        Part("normal-equation", "The regularised normal equation", experiments.cured, lecture=True),
        Part("validation", "Choosing λ, and the test error", validation),
        Part("cross-validation", "Cross-validation", experiments.cross_validation, lecture=True),
        Part("remedies", "What to try next", experiments.remedies, lecture=True),
    ],
    functions={
        "linear_reg_cost_function": ex5.linear_reg_cost_function,
        "train_linear_reg": ex5.train_linear_reg,
        "learning_curve": ex5.learning_curve,
        "poly_features": ex5.poly_features,
        "validation_curve": ex5.validation_curve,
    },
    through={"train_linear_reg": training_through},
    limits={"p": 50, "draws": 10_000},
)
