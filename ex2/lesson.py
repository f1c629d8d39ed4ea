"""The steps of exercise 2, in the assignment's order."""

import numpy as np

import ex2
from common.arrays import Array, add_bias
from common.lesson import OPTIMUM, Items, Lesson, Part, Picture, Run, Slider, Value, picture
from common.optimize import Optimum
from common.plots import grid, labelled, span
from ex2 import experiments, figures
from ex2.figures import CHIPS, EXAMS


def data(run: Run) -> Items:
    alt = "Applicants by two exam scores. Those admitted lie towards the top right."
    yield picture("exams", alt, figures.classes, "Applicants", EXAMS, *run.load("ex2data1"))


def sigmoid(run: Run) -> Items:
    g = run.use("sigmoid", ex2.sigmoid)(np.array([-5.0, 0.0, 5.0]))
    yield Value("g(z)", g, "sigmoid", labelled("z", (-5, 0, 5)))


def cost(run: Run) -> Items:
    X, y = run.load("ex2data1")
    cost_function = run.use("costFunction", ex2.cost_function)
    J, grad = cost_function(np.zeros(3), add_bias(X), y)
    yield Value("J at θ = 0", J, "J_zero", handout=0.693)
    yield Value("Gradient at θ = 0", grad, "grad_zero", handout=[-0.1, -12.0092, -11.2628])
    J, grad = cost_function(np.array([-24, 0.2, 0.2]), add_bias(X), y)
    yield Value("J at (−24, 0.2, 0.2)", J, "J_test", handout=0.218)
    yield Value("Gradient there", grad, "grad_test", handout=[0.043, 2.566, 2.647])


def train(run: Run) -> Items:
    scores, y = run.load("ex2data1")
    X, cost_function = add_bias(scores), run.use("costFunction", ex2.cost_function)
    theta, J, converged = ex2.fit_logistic(X, y, cost=lambda theta: cost_function(theta, X, y))
    # Separable classes have no optimum, and so nothing that Octave must also find.
    exists = converged or bool(run.mine)
    yield Value("J at the minimum", J, "J_best" * exists, tolerance=OPTIMUM, handout=0.203)
    yield Value("θ", theta, "theta" * exists, tolerance=OPTIMUM, handout=[-25.161, 0.206, 0.201])
    h = run.use("sigmoid", ex2.sigmoid)(np.array([[1.0, 45, 85]]) @ theta)
    yield Value("P(admitted | 45, 85)", h, "probability" * exists, tolerance=OPTIMUM, handout=0.776)
    yield Value("Training accuracy (%)", _accuracy(run, theta, X, y), "accuracy", handout=89)

    u, v = span(scores[:, 0], count=50), span(scores[:, 1], count=50)
    boundary = u, v, add_bias(grid(u, v)) @ theta
    alt = "The applicants, with the straight decision boundary that was learned."
    yield picture("boundary", alt, figures.classes, "The boundary", EXAMS, scores, y, boundary)


def mapping(run: Run) -> Items:
    tests, y = run.load("ex2data2")
    yield Value("Columns after mapping", ex2.map_feature(*tests.T).shape[1], "features", handout=28)
    alt = "Microchips by two test results. The accepted ones are ringed by the rejected ones."
    yield picture("chips", alt, figures.classes, "Microchips", CHIPS, tests, y)


def regularised_cost(run: Run) -> Items:
    tests, y = run.load("ex2data2")
    X, cost_function = ex2.map_feature(*tests.T), run.use("costFunctionReg", ex2.cost_function_reg)
    J, grad = cost_function(np.zeros(28), X, y, 1.0)
    yield Value("J at θ = 0, λ = 1", J, "reg_J_zero", handout=0.693)
    handout = [0.0085, 0.0188, 0.0001, 0.0503, 0.0115]
    yield Value("Gradient at θ = 0", grad[:5], "reg_grad_zero", handout=handout)
    J, grad = cost_function(np.ones(28), X, y, 10.0)
    yield Value("J at θ = 1, λ = 10", J, "reg_J_ones", handout=3.16)
    handout = [0.3460, 0.1614, 0.1948, 0.2269, 0.0922]
    yield Value("Gradient at θ = 1", grad[:5], "reg_grad_ones", handout=handout)


def regularised_train(run: Run, *, lam: float = 1.0) -> Items:
    best, accuracy, figure = _fit_chips(run, lam, "chips-boundary")
    yield Value("J at the minimum", best.cost, "reg_J", tolerance=OPTIMUM)
    yield Value("Training accuracy (%)", accuracy, "reg_accuracy", handout=83.1)
    yield figure


def sweep(run: Run) -> Items:
    lambdas = 0, 0.01, 0.1, 1, 10, 100
    fits = [_fit_chips(run, lam, f"lambda-{lam:g}") for lam in lambdas]
    optima, accuracies, pictures = zip(*fits, strict=True)
    labels, exists = labelled("λ", lambdas), optima[0].converged or bool(run.mine)
    yield Value("J", [o.cost for o in optima], "sweep_J" * exists, labels, OPTIMUM)
    yield Value("Accuracy (%)", accuracies, "sweep_accuracy", labels)
    stray = ex2.predict(optima[0].theta, ex2.map_feature(-0.25, 1.5))
    why = "At λ = 0 the handout's optimiser stops short of the minimum, so its boundary differs."
    yield Value("Accepts (−0.25, 1.5) at λ = 0", stray, "stray" * exists, handout=1, why=why)
    frames = {f"{lam:g}": figure for lam, figure in zip(lambdas, pictures, strict=True)}
    yield Slider("lambda", "λ", frames)


def _fit_chips(run: Run, lam: float, name: str) -> tuple[Optimum, float, Picture]:
    tests, y = run.load("ex2data2")
    X, cost_function = ex2.map_feature(*tests.T), run.use("costFunctionReg", ex2.cost_function_reg)
    best = ex2.fit_logistic(X, y, lam, cost=lambda theta: cost_function(theta, X, y, lam))
    accuracy = _accuracy(run, best.theta, X, y)
    u, v = span(tests[:, 0], 0.2, 150), span(tests[:, 1], 0.2, 150)
    boundary = u, v, ex2.map_feature(*grid(u, v).T) @ best.theta
    title = f"λ = {lam:g}: {accuracy:.1f}% of the training set right"
    alt = f"The microchips with their curved boundary for {title}."
    return best, accuracy, picture(name, alt, figures.classes, title, CHIPS, tests, y, boundary)


def _accuracy(run: Run, theta: Array, X: Array, y: Array) -> float:
    return 100 * float(np.mean(run.use("predict", ex2.predict)(theta, X) == y))


LESSON = Lesson(
    "ex2",
    "Logistic regression",
    [
        Part("data", "The data", data),
        Part("sigmoid", "The sigmoid", sigmoid),
        Part("cost", "Cost and gradient", cost),
        Part("train", "Training and predicting", train),
        Part("mapping", "Feature mapping", mapping),
        Part("reg-cost", "The regularised cost", regularised_cost),
        Part("reg-train", "A curved boundary", regularised_train),
        Part("lambda", "Varying λ", sweep),
        *experiments.PARTS,
    ],
)
