"""The steps of exercise 2, in the assignment's order. They are also the workbook's cells."""

import numpy as np
from scipy.optimize import OptimizeResult, minimize

import ex2
from common.arrays import Array
from common.lesson import ALL, Function, Items, Lesson, Load, Note, Part, Slider, Value, picture
from common.plots import grid, labelled, span
from ex2 import experiments, figures
from ex2.figures import draw_sigmoid
from ex2.solution import map_feature

SEPARABLE = (
    "Every example is on the right side of the boundary, so J has no minimum: a larger θ would "
    "always lower it. Only a penalty would settle θ."
)


def data(load: Load) -> Items:
    scores, y = load("ex2data1")  # each applicant's two scores, and 1 if they were admitted

    alt = "Applicants by two exam scores, marked as admitted or not."
    yield picture("exams", alt, figures.classes, "Applicants", figures.EXAMS, scores, y)


def the_sigmoid(sigmoid: Function) -> Items:
    z = np.array([-5.0, 0, 5])
    yield Value("g(z)", sigmoid(z), labelled("z", z))

    z = np.linspace(-6, 6, 200)
    heights = sigmoid(z)
    yield picture("sigmoid", "The curve of g(z) against z.", draw_sigmoid, z, heights)


def cost(load: Load, cost_function: Function) -> Items:
    scores, y = load("ex2data1")
    X = np.column_stack([np.ones(len(y)), scores])

    J, grad = cost_function(np.zeros(3), X, y)
    yield Value("J at θ = 0", J, lead=ALL)
    yield Value("Gradient at θ = 0", grad)

    J, grad = cost_function(np.array([-24, 0.2, 0.2]), X, y)
    yield Value("J at (−24, 0.2, 0.2)", J)
    yield Value("Gradient there", grad)


def train(load: Load, cost_function: Function, sigmoid: Function, predict: Function) -> Items:
    scores, y = load("ex2data1")
    X = np.column_stack([np.ones(len(y)), scores])

    # In place of fminunc. jac=True says that the cost function returns the gradient too.
    result = minimize(cost_function, np.zeros(3), args=(X, y), jac=True, method="BFGS", tol=1e-10)
    theta = result.x
    yield Value("J at the minimum", result.fun, converged=is_flat(result, X))
    yield Value("θ", theta)
    yield Value("P(admitted | 45, 85)", sigmoid(np.array([[1.0, 45, 85]]) @ theta), lead=ALL)

    accuracy = 100 * np.mean(predict(theta, X) == y)
    yield Value("Training accuracy (%)", accuracy, lead=ALL)
    if accuracy == 100:
        yield Note(SEPARABLE)

    # The boundary is where the score θᵀx is 0, so work out the score all over the picture.
    u, v = span(scores[:, 0], count=50), span(scores[:, 1], count=50)
    boundary = u, v, theta[0] + grid(u, v) @ theta[1:]
    alt = "The applicants, with the straight decision boundary that was learned."
    yield picture(
        "boundary", alt, figures.classes, "The boundary", figures.EXAMS, scores, y, boundary
    )


def mapping(load: Load) -> Items:
    tests, y = load("ex2data2")  # each chip's two results, and 1 if it was accepted

    X = map_feature(tests[:, 0], tests[:, 1])
    yield Value("Columns after mapping", X.shape[1], lead=ALL)
    alt = "Microchips by two test results, marked as accepted or rejected."
    yield picture("chips", alt, figures.classes, "Microchips", figures.CHIPS, tests, y)


def regularised_cost(load: Load, cost_function_reg: Function) -> Items:
    tests, y = load("ex2data2")
    X = map_feature(tests[:, 0], tests[:, 1])

    J, grad = cost_function_reg(np.zeros(X.shape[1]), X, y, 1.0)
    yield Value("J at θ = 0, λ = 1", J)
    yield Value("Gradient at θ = 0", grad[:5])

    J, grad = cost_function_reg(np.ones(X.shape[1]), X, y, 10.0)
    yield Value("J at θ = 1, λ = 10", J, lead=ALL)
    yield Value("Gradient at θ = 1", grad[:5])


def regularised_train(
    load: Load, cost_function_reg: Function, predict: Function, *, lam: float = 1.0
) -> Items:
    tests, y = load("ex2data2")
    X = map_feature(tests[:, 0], tests[:, 1])

    start = np.zeros(X.shape[1])
    result = minimize(
        cost_function_reg, start, args=(X, y, lam), jac=True, method="BFGS", tol=1e-10
    )
    theta = result.x
    accuracy = 100 * np.mean(predict(theta, X) == y)
    yield Value("J at the minimum", result.fun, converged=is_flat(result, X))
    yield Value("Training accuracy (%)", accuracy, lead=ALL)
    if accuracy == 100 and lam == 0:
        yield Note(SEPARABLE)

    u, v = span(tests[:, 0], 0.2, 150), span(tests[:, 1], 0.2, 150)
    boundary = u, v, map_feature(*grid(u, v).T) @ theta
    title = f"λ = {lam:g}: {accuracy:.1f}% of the training set right"
    alt = f"The microchips with their curved boundary for {title}."
    yield picture("chips-boundary", alt, figures.classes, title, figures.CHIPS, tests, y, boundary)


def sweep(load: Load, cost_function_reg: Function, predict: Function) -> Items:
    tests, y = load("ex2data2")
    X = map_feature(tests[:, 0], tests[:, 1])
    u, v = span(tests[:, 0], 0.2, 150), span(tests[:, 1], 0.2, 150)
    X_grid = map_feature(*grid(u, v).T)  # the features of each point of the picture

    lambdas = [0.0, 0.01, 0.1, 1.0, 10.0, 100.0]
    start = np.zeros(X.shape[1])
    results = []
    accuracies = []
    frames = {}
    for lam in lambdas:
        result = minimize(
            cost_function_reg, start, args=(X, y, lam), jac=True, method="BFGS", tol=1e-10
        )
        accuracy = 100 * np.mean(predict(result.x, X) == y)
        results.append(result)
        accuracies.append(accuracy)
        title = f"λ = {lam:g}: {accuracy:.1f}% of the training set right"
        boundary = u, v, X_grid @ result.x
        alt = f"The microchips with their curved boundary for {title}."
        frames[f"{lam:g}"] = picture(
            f"lambda-{lam:g}", alt, figures.classes, title, figures.CHIPS, tests, y, boundary
        )

    converged = all(is_flat(result, X) for result in results)
    yield Value("J", [each.fun for each in results], labelled("λ", lambdas), converged=converged)
    yield Value("Accuracy (%)", accuracies, labelled("λ", lambdas))
    stray = map_feature(np.array([-0.25]), np.array([1.5]))  # a chip far outside the ring
    yield Value("Accepts (−0.25, 1.5) at λ = 0", predict(results[0].x, stray))
    if accuracies[0] == 100:
        yield Note(SEPARABLE)
    yield Slider("lambda", "λ", frames)


def is_flat(result: OptimizeResult, X: Array) -> bool:
    """Whether the search ended at a minimum. `result.success` can be wrong either way."""
    return bool(np.all(np.abs(result.jac) <= 1e-6 * np.abs(X).max(axis=0)))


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
