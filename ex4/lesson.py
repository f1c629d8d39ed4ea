"""The steps of exercise 4, in the assignment's order. They are also the workbook's cells."""

import numpy as np
from scipy.optimize import minimize

import ex3
import ex4
from common import images
from common.arrays import Array
from common.lesson import (
    ALL,
    Function,
    Items,
    Lesson,
    Load,
    Note,
    Part,
    Shared,
    Slider,
    Table,
    Value,
    picture,
)
from common.plots import labelled
from ex4 import experiments
from ex4.figures import draw_slope
from ex4.solution import both_gradients, check_nn_gradients, small_network


def digits(load: Load) -> Items:
    X, y = load("digits")  # an image in each row, and its label

    rows = images.sample_rows(len(y), 100)
    alt = "A grid of small handwritten digits."
    yield picture("digits", alt, images.display_data, "Some of the digits", X[rows])


def slope(sigmoid_gradient: Function) -> Items:
    z = np.array([-1, -0.5, 0, 0.5, 1])
    yield Value("g′(z)", sigmoid_gradient(z), labelled("z", z))

    z = np.linspace(-6, 6, 200)
    slopes = sigmoid_gradient(z)
    yield picture("slope", "The sigmoid and its slope, against z.", draw_slope, z, slopes)


def cost(load: Load, nn_cost_function: Function) -> Items:
    X, y = load("digits")
    Theta1, Theta2 = load("weights")  # trained beforehand
    nn_params = np.concatenate([Theta1.ravel(order="F"), Theta2.ravel(order="F")])

    lambdas = [0.0, 1.0, 3.0]
    costs = []
    for lam in lambdas:
        J, _ = nn_cost_function(nn_params, 400, 25, 10, X, y, lam)
        costs.append(J)
    yield Value("J", costs, labelled("λ", lambdas), lead=slice(2))


def initialise(rand_initialize_weights: Function) -> Items:
    Theta1 = np.array(rand_initialize_weights(400, 25))
    rows = [[*Theta1.shape, Theta1.min(), Theta1.max()]]
    yield Table("A random Θ⁽¹⁾", ["Rows", "Columns", "Smallest", "Largest"], rows)


def gradient_check(nn_cost_function: Function) -> Items:
    for lam in 0.0, 3.0:
        J, grad = nn_cost_function(*small_network(), lam)
        yield Value(f"J, λ = {lam:g}", J)
        yield Value(f"Gradient, λ = {lam:g}", grad)
        difference = check_nn_gradients(lam, nn_cost_function)
        yield Value(f"Relative difference, λ = {lam:g}", difference, lead=ALL if lam else None)

    numeric, analytic = both_gradients(3.0, nn_cost_function)
    rows = np.column_stack([range(len(numeric)), numeric, analytic])
    yield Table("The two gradients, λ = 3", ["Entry", "From slopes", "From backpropagation"], rows)


def train(
    load: Load,
    nn_cost_function: Function,
    rand_initialize_weights: Function,
    *,
    lam: float = 1.0,
    max_iter: int = 200,
    hidden: int = 25,
) -> Items:
    X, y = load("digits")

    Theta1, Theta2 = rand_initialize_weights(400, hidden), rand_initialize_weights(hidden, 10)
    start = np.concatenate([np.ravel(Theta1, order="F"), np.ravel(Theta2, order="F")])
    yield Shared("start", start)

    # In place of fmincg. maxcor is how many earlier steps it remembers; few is quick.
    options = {"maxiter": max_iter, "maxfun": 50 * max_iter, "maxcor": 5}
    args = (400, hidden, 10, X, y, lam)
    result = minimize(
        nn_cost_function, start, args, jac=True, method="L-BFGS-B", tol=0, options=options
    )
    trained = result.x
    yield Shared("trained", trained)
    yield Value("J", result.fun)

    Theta1, Theta2 = ex4.reshape_weights(trained, [400, hidden, 10])
    p = ex3.predict(Theta1, Theta2, X)
    yield Value("Training accuracy (%)", 100 * np.mean(p == y), lead=ALL)
    if np.ptp(p) == 0:
        yield Note("Every image gets one label. If the cost is right, lower λ or train longer.")

    # Without its bias, each row of Θ⁽¹⁾ has a weight for each pixel, and so is an image too.
    title = "What each hidden unit looks for"
    alt = "The hidden units' weights as small images, one for each unit."
    yield picture("hidden-units", alt, images.display_data, title, Theta1[:, 1:])


def vary(load: Load, nn_cost_function: Function, rand_initialize_weights: Function) -> Items:
    X, y = load("digits")

    Theta1, Theta2 = rand_initialize_weights(400, 25), rand_initialize_weights(25, 10)
    start = np.concatenate([np.ravel(Theta1, order="F"), np.ravel(Theta2, order="F")])
    networks = []
    accuracies = {}
    frames = {}
    for lam, max_iter in (1, 50), (0.01, 400), (10, 100):
        options = {"maxiter": max_iter, "maxcor": 5}
        args = (400, 25, 10, X, y, lam)
        result = minimize(
            nn_cost_function, start, args, jac=True, method="L-BFGS-B", tol=0, options=options
        )
        networks.append(result.x)
        Theta1, Theta2 = ex4.reshape_weights(result.x, [400, 25, 10])
        name = f"λ = {lam:g}, {max_iter} iterations"
        accuracies[name] = 100 * np.mean(ex3.predict(Theta1, Theta2, X) == y)
        title = f"{name}: {accuracies[name]:.1f}% right"
        alt = f"The hidden units' weights as small images, one for each unit. {title}."
        file = f"vary-{len(networks) - 1}"
        frames[name] = picture(file, alt, images.display_data, title, Theta1[:, 1:])
    yield Shared("varied", np.transpose(networks))
    yield Value("Accuracy (%)", list(accuracies.values()), list(accuracies))
    yield Slider("vary", "Training", dict(sorted(frames.items())))  # from the least λ to the most


def seeded_weights(l_in: int, l_out: int) -> Array:
    """Random weights that are the same at every run, so that the results repeat."""
    return ex4.rand_initialize_weights(l_in, l_out, rng=l_in)


LESSON = Lesson(
    "ex4",
    "Backpropagation",
    parts=[  # in the chapter's order
        Part("digits", "The digits", digits),
        Part("sigmoid-gradient", "The sigmoid's slope", slope),
        Part("tiny-cost", "The cost of one example", experiments.tiny_cost, lecture=True),
        Part("unrolling", "Unrolling and reshaping", experiments.unrolling, lecture=True),
        Part("cost", "The network's cost", cost),
        Part("tiny-backward", "Passing the error back", experiments.tiny_backward, lecture=True),
        Part("numerical-slope", "Measuring a slope", experiments.numerical_slope, lecture=True),
        Part("gradient-check", "Backpropagation and its check", gradient_check),
        Part("planted-bug", "Catching a bug", experiments.planted_bug, lecture=True),
        Part("symmetry", "Why not start from zero", experiments.symmetry, lecture=True),
        Part("initialise", "Random initial weights", initialise),
        Part("train", "Training", train),
        Part("vary", "Varying λ and the iterations", vary),
        Part("deeper", "Choosing an architecture", experiments.deeper, lecture=True),
        Part("held-out", "Digits it has not seen", experiments.held_out, lecture=True),
    ],
    functions={
        "nn_cost_function": ex4.nn_cost_function,
        "sigmoid_gradient": ex4.sigmoid_gradient,
        "rand_initialize_weights": seeded_weights,
    },
    limits={"max_iter": 10**5, "hidden": 2500},
)
