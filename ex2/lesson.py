"""The steps of exercise 2, in the assignment's order."""

import numpy as np
from scipy.optimize import OptimizeResult, minimize

import ex2
from common.arrays import Array, add_bias
from common.lesson import (
    ALL,
    Function,
    Items,
    Lesson,
    Load,
    Note,
    Part,
    Picture,
    Slider,
    Value,
    picture,
)
from common.plots import grid, labelled, plot, span
from ex2 import experiments, figures
from ex2.figures import CHIPS, EXAMS

SEPARABLE = Note(
    "Every example is on the right side of the boundary, so J has no minimum: a larger θ would "
    "always lower it. Only a penalty would settle θ."
)


def data(load: Load) -> Items:
    scores, y = load("ex2data1")
    alt = "Applicants by two exam scores, marked as admitted or not."
    yield picture("exams", alt, figures.classes, "Applicants", EXAMS, scores, y)


def the_sigmoid(sigmoid: Function) -> Items:
    z = -5.0, 0.0, 5.0
    yield Value("g(z)", sigmoid(np.array(z)), labelled("z", z))

    z_range = np.linspace(-6, 6, 200)
    curve = {"g(z)": (z_range, sigmoid(z_range))}
    yield picture(
        "sigmoid", "The curve of g(z) against z.", plot, ("The sigmoid", "z", "g(z)"), curve
    )


def cost(load: Load, cost_function: Function) -> Items:
    scores, y = load("ex2data1")
    X = add_bias(scores)
    J, grad = cost_function(np.zeros(3), X, y)
    yield Value("J at θ = 0", J, lead=ALL)
    yield Value("Gradient at θ = 0", grad)

    J, grad = cost_function(np.array([-24, 0.2, 0.2]), X, y)
    yield Value("J at (−24, 0.2, 0.2)", J)
    yield Value("Gradient there", grad)


def train(load: Load, cost_function: Function, sigmoid: Function, predict: Function) -> Items:
    scores, y = load("ex2data1")
    X = add_bias(scores)

    # In place of fminunc. jac=True says that the cost function returns the gradient too.
    result = minimize(cost_function, np.zeros(3), args=(X, y), jac=True, method="BFGS", tol=1e-10)
    theta = result.x
    yield Value("J at the minimum", result.fun, converged=is_flat(result, X))
    yield Value("θ", theta)
    yield Value("P(admitted | 45, 85)", sigmoid(np.array([[1.0, 45, 85]]) @ theta), lead=ALL)

    accuracy = 100 * np.mean(predict(theta, X) == y)
    yield Value("Training accuracy (%)", accuracy, lead=ALL)
    if accuracy == 100:
        yield SEPARABLE

    u, v = span(scores[:, 0], count=50), span(scores[:, 1], count=50)
    boundary = u, v, add_bias(grid(u, v)) @ theta
    alt = "The applicants, with the straight decision boundary that was learned."
    yield picture("boundary", alt, figures.classes, "The boundary", EXAMS, scores, y, boundary)


def mapping(load: Load) -> Items:
    tests, y = load("ex2data2")
    X = ex2.map_feature(tests[:, 0], tests[:, 1])
    yield Value("Columns after mapping", X.shape[1], lead=ALL)
    alt = "Microchips by two test results, marked as accepted or rejected."
    yield picture("chips", alt, figures.classes, "Microchips", CHIPS, tests, y)


def regularised_cost(load: Load, cost_function_reg: Function) -> Items:
    tests, y = load("ex2data2")
    X = ex2.map_feature(tests[:, 0], tests[:, 1])
    J, grad = cost_function_reg(np.zeros(28), X, y, 1.0)
    yield Value("J at θ = 0, λ = 1", J)
    yield Value("Gradient at θ = 0", grad[:5])

    J, grad = cost_function_reg(np.ones(28), X, y, 10.0)
    yield Value("J at θ = 1, λ = 10", J, lead=ALL)
    yield Value("Gradient at θ = 1", grad[:5])


def regularised_train(
    load: Load, cost_function_reg: Function, predict: Function, *, lam: float = 1.0
) -> Items:
    tests, y = load("ex2data2")
    X = ex2.map_feature(tests[:, 0], tests[:, 1])
    result = minimize(
        cost_function_reg, np.zeros(28), args=(X, y, lam), jac=True, method="BFGS", tol=1e-10
    )
    accuracy = 100 * np.mean(predict(result.x, X) == y)
    yield Value("J at the minimum", result.fun, converged=is_flat(result, X))
    yield Value("Training accuracy (%)", accuracy, lead=ALL)
    if accuracy == 100 and lam == 0:
        yield SEPARABLE
    yield curved_boundary("chips-boundary", tests, y, result.x, lam, accuracy)


def sweep(load: Load, cost_function_reg: Function, predict: Function) -> Items:
    tests, y = load("ex2data2")
    X = ex2.map_feature(tests[:, 0], tests[:, 1])
    lambdas = 0.0, 0.01, 0.1, 1.0, 10.0, 100.0
    results = []
    accuracies = []
    frames = {}
    for lam in lambdas:
        result = minimize(
            cost_function_reg, np.zeros(28), args=(X, y, lam), jac=True, method="BFGS", tol=1e-10
        )
        accuracy = 100 * np.mean(predict(result.x, X) == y)
        results.append(result)
        accuracies.append(accuracy)
        frames[f"{lam:g}"] = curved_boundary(f"lambda-{lam:g}", tests, y, result.x, lam, accuracy)

    converged = all(is_flat(result, X) for result in results)
    yield Value("J", [result.fun for result in results], labelled("λ", lambdas), converged)
    yield Value("Accuracy (%)", accuracies, labelled("λ", lambdas))
    stray = ex2.map_feature(-0.25, 1.5)  # a chip far outside the ring
    yield Value("Accepts (−0.25, 1.5) at λ = 0", predict(results[0].x, stray))
    if accuracies[0] == 100:
        yield SEPARABLE
    yield Slider("lambda", "λ", frames)


def is_flat(result: OptimizeResult, X: Array) -> bool:
    """Whether the search ended at a minimum. `result.success` can be wrong either way."""
    return bool(np.all(np.abs(result.jac) <= 1e-6 * np.abs(X).max(axis=0)))


def curved_boundary(
    name: str, tests: Array, y: Array, theta: Array, lam: float, accuracy: float
) -> Picture:
    u, v = span(tests[:, 0], 0.2, 150), span(tests[:, 1], 0.2, 150)
    boundary = u, v, ex2.map_feature(*grid(u, v).T) @ theta
    title = f"λ = {lam:g}: {accuracy:.1f}% of the training set right"
    alt = f"The microchips with their curved boundary for {title}."
    return picture(name, alt, figures.classes, title, CHIPS, tests, y, boundary)


LESSON = Lesson(
    "ex2",
    "Logistic regression",
    parts=[  # in the chapter's order
        Part("data", "The data", data),
        Part("threshold", "Why not a straight line", experiments.threshold, lecture=True),
        Part("sigmoid", "The sigmoid", the_sigmoid),
        Part("boundaries", "From θ to a boundary", experiments.boundaries, lecture=True),
        Part("convexity", "Why not squared error", experiments.convexity, lecture=True),
        Part("log-loss", "The log loss", experiments.log_loss, lecture=True),
        Part("cost", "Cost and gradient", cost),
        Part("line-search", "Line search", experiments.line_search, lecture=True),
        Part("train", "Training and predicting", train),
        Part("mapping", "Feature mapping", mapping),
        Part("reg-cost", "The regularised cost", regularised_cost),
        Part("reg-train", "A curved boundary", regularised_train),
        Part("lambda", "Varying λ", sweep),
        Part("descent", "Logistic regression by descent", experiments.plain_descent, lecture=True),
        Part("optimisers", "Better optimisers", experiments.optimisers, lecture=True),
    ],
    functions={
        "sigmoid": ex2.sigmoid,
        "cost_function": ex2.cost_function,
        "predict": ex2.predict,
        "cost_function_reg": ex2.cost_function_reg,
    },
)
