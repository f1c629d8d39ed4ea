"""The steps of exercise 5, in the assignment's order. They are also the workbook's cells."""

import numpy as np

import ex1
import ex5
from common.arrays import Array
from common.lesson import (
    ALL,
    LAST,
    Function,
    Items,
    Lesson,
    Load,
    Part,
    Shared,
    Slider,
    Value,
    picture,
)
from common.plots import labelled
from ex5 import experiments, figures
from ex5.data.reservoir import prepare
from ex5.fast.curves import draw_orders
from ex5.fast.through import training_through
from ex5.figures import draw_line, draw_reservoir


def data(load: Load) -> Items:
    x, y, *_ = load("ex5data1")  # the training set; the validation and test sets follow it

    alt = "The training set: outflow against the change in water level."
    yield picture("data", alt, draw_reservoir, x, y)


def cost(load: Load, linear_reg_cost_function: Function) -> Items:
    x, y, *_ = load("ex5data1")
    X = np.column_stack([np.ones(len(x)), x])

    J, grad = linear_reg_cost_function(X, y, np.ones(2), 1.0)
    yield Value("J at θ = (1, 1), λ = 1", J, lead=ALL)
    yield Value("Gradient there", grad)


def line(load: Load, train_linear_reg: Function, *, lam: float = 0.0) -> Items:
    x, y, *_ = load("ex5data1")
    X = np.column_stack([np.ones(len(x)), x])

    theta = train_linear_reg(X, y, lam)
    yield Value("θ", theta)

    alt = "The fitted straight line, over the training examples."
    yield picture("line", alt, draw_line, x, y, theta)


def line_curve(load: Load, learning_curve: Function, *, lam: float = 0.0) -> Items:
    x, y, xval, yval, *_ = load("ex5data1")
    X = np.column_stack([np.ones(len(x)), x])
    Xval = np.column_stack([np.ones(len(xval)), xval])

    error_train, error_val = learning_curve(X, y, Xval, yval, lam)
    yield Value("Training error", tidy(error_train), sizes(error_val), lead=LAST)
    yield Value("Validation error", error_val, sizes(error_val), lead=LAST)

    # An error is high only beside a better one.
    parabola = np.polyfit(x.ravel(), y, 2)
    better = np.mean((np.polyval(parabola, xval.ravel()) - yval) ** 2) / 2
    title = "Learning curve of the line"
    alt = "Both errors against the number of examples, and a parabola's error to judge them by."
    yield picture("line-curve", alt, figures.learning, title, error_train, error_val, better)


def polynomial(load: Load, poly_features: Function, *, p: int = 8) -> Items:
    x, *_ = load("ex5data1")

    X = prepare(poly_features, x, p, training=x)
    yield Value("First row, scaled", X[0])


def polynomial_fit(
    load: Load,
    poly_features: Function,
    train_linear_reg: Function,
    learning_curve: Function,
    *,
    lam: float = 0.0,
    p: int = 8,
) -> Items:
    x, y, xval, yval, *_ = load("ex5data1")

    X = prepare(poly_features, x, p, training=x)
    Xval = prepare(poly_features, xval, p, training=x)
    theta = train_linear_reg(X, y, lam)
    error_train, error_val = learning_curve(X, y, Xval, yval, lam)
    yield Value("Training error", tidy(error_train), sizes(error_val), lead=LAST)
    yield Value("Validation error", error_val, sizes(error_val), lead=LAST)

    levels = figures.wider(x)  # to show what the curve does beyond the data
    curve = levels, prepare(poly_features, levels, p, training=x) @ theta
    title = f"Degree {p}, λ = {lam:g}"
    alt = f"{title}: the fitted curve, beside its training and validation errors."
    both = error_train, error_val
    yield picture("polynomial", alt, figures.fit_and_learning, title, x, y, curve, both, panels=2)


def sweep(
    load: Load,
    poly_features: Function,
    train_linear_reg: Function,
    learning_curve: Function,
    *,
    p: int = 8,
) -> Items:
    x, y, xval, yval, *_ = load("ex5data1")
    levels = figures.wider(x)

    X = prepare(poly_features, x, p, training=x)
    Xval = prepare(poly_features, xval, p, training=x)
    lambdas = [0.0, 0.01, 0.1, 1.0, 10.0, 100.0]
    error_val = []
    ends = []
    frames = {}
    for lam in lambdas:
        theta = train_linear_reg(X, y, lam)
        error_val.append(ex1.compute_cost(Xval, yval, theta))
        both = learning_curve(X, y, Xval, yval, lam)
        ends.append(both[1][-1])
        curve = levels, prepare(poly_features, levels, p, training=x) @ theta
        title = f"Degree {p}, λ = {lam:g}"
        alt = f"{title}: the fitted curve, beside its training and validation errors."
        frames[f"{lam:g}"] = picture(
            f"lambda-{lam:g}", alt, figures.fit_and_learning, title, x, y, curve, both, panels=2
        )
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
    x, y, xval, yval, xtest, ytest = load("ex5data1")

    X = prepare(poly_features, x, p, training=x)
    Xval = prepare(poly_features, xval, p, training=x)
    lambda_vec, error_train, error_val = validation_curve(X, y, Xval, yval)
    yield Value("Training error", error_train, labelled("λ", lambda_vec))
    yield Value("Validation error", error_val, labelled("λ", lambda_vec))

    best = lambda_vec[np.argmin(error_val)]
    yield Value("Best λ", best, lead=ALL)
    theta = train_linear_reg(X, y, best)
    Xtest = prepare(poly_features, xtest, p, training=x)
    yield Value("Test error at that λ", ex1.compute_cost(Xtest, ytest, theta), lead=ALL)

    alt = "The training and validation errors against λ."
    yield picture("validation", alt, figures.validation, lambda_vec, error_train, error_val)


def random_curve(
    load: Load, poly_features: Function, *, lam: float = 0.01, p: int = 8, draws: int = 50
) -> Items:
    x, y, xval, yval, *_ = load("ex5data1")

    X = prepare(poly_features, x, p, training=x)
    Xval = prepare(poly_features, xval, p, training=x)
    error_train, error_val = ex5.random_learning_curve(X, y, Xval, yval, lam, draws, rng=0)
    yield Value("Training error", tidy(error_train), sizes(error_val), lead=LAST)
    yield Value("Validation error", error_val, sizes(error_val), lead=LAST)
    orders = draw_orders(len(y), len(yval), draws, rng=0)
    yield Shared("orders", orders[0])
    yield Shared("val_orders", orders[1])

    title = f"The mean of {draws} random draws, λ = {lam:g}"
    alt = "Both errors against the number of examples, averaged over many draws."
    yield picture("random-curve", alt, figures.learning, title, error_train, error_val)


def tidy(errors: Array) -> Array:
    """A perfect fit leaves only rounding errors, which are shown as 0."""
    return np.where(np.abs(errors) < 1e-18, 0, errors)


def sizes(curve: Array) -> list[str]:
    """A label for each point of a learning curve, unless there are too many to read."""
    return labelled("m", range(1, len(curve) + 1)) if len(curve) <= 20 else []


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
        Part(
            "normal-equation",
            "The regularised normal equation",
            experiments.singular_until_penalised,
            lecture=True,
        ),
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
    given=["train_linear_reg"],
    limits={"p": 50, "draws": 10_000},
)
