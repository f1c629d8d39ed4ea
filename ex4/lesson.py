"""The steps of exercise 4, in the assignment's order."""

import numpy as np

import ex2
import ex4
from common.arrays import Array
from common.images import display_data, sample_rows
from common.lesson import (
    ALL,
    Function,
    Items,
    Lesson,
    Load,
    Part,
    Shared,
    Slider,
    Table,
    Value,
    picture,
)
from common.plots import labelled, plot
from ex4 import experiments, figures
from ex4.experiments import accuracy
from ex4.solution import both_gradients, small_network


def digits(load: Load) -> Items:
    X, _ = load("digits")
    alt = "A grid of small handwritten digits."
    yield picture("digits", alt, display_data, "Some of the digits", X[sample_rows(len(X), 100)])


def cost(load: Load, nn_cost_function: Function) -> Items:
    X, y = load("digits")
    nn_params = ex4.unroll(load("weights"))
    lambdas = 0.0, 1.0, 3.0
    costs = [nn_cost_function(nn_params, 400, 25, 10, X, y, lam)[0] for lam in lambdas]
    yield Value("J", costs, labelled("λ", lambdas), lead=slice(2))


def slope(sigmoid_gradient: Function) -> Items:
    z = -1, -0.5, 0, 0.5, 1
    yield Value("g′(z)", sigmoid_gradient(np.array(z)), labelled("z", z))

    z_range = np.linspace(-6, 6, 200)
    lines = {"g′(z)": (z_range, sigmoid_gradient(z_range)), "g(z)": (z_range, ex2.sigmoid(z_range))}
    alt = "The sigmoid and its slope, against z."
    yield picture("slope", alt, plot, ("The sigmoid and its slope", "z", ""), lines)


def initialise(rand_initialize_weights: Function) -> Items:
    Theta1 = rand_initialize_weights(400, 25)
    rows = [[*Theta1.shape, Theta1.min(), Theta1.max()]]
    yield Table("A random Θ⁽¹⁾", ["Rows", "Columns", "Smallest", "Largest"], rows)


def gradient_check(nn_cost_function: Function) -> Items:
    for lam in 0.0, 3.0:
        J, grad = nn_cost_function(*small_network(), lam)
        yield Value(f"J, λ = {lam:g}", J)
        yield Value(f"Gradient, λ = {lam:g}", grad)
        difference = ex4.check_nn_gradients(lam, cost=nn_cost_function)
        yield Value(f"Relative difference, λ = {lam:g}", difference, lead=ALL if lam else None)

    numeric, analytic = both_gradients(3.0, nn_cost_function)
    rows = np.column_stack([range(len(numeric)), numeric, analytic]).tolist()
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
    start = [rand_initialize_weights(400, hidden), rand_initialize_weights(hidden, 10)]
    thetas = ex4.train_network(
        X, y, hidden, 10, lam, max_iter, initial_thetas=start, cost=nn_cost_function
    )
    yield Shared("start", ex4.unroll(start))
    yield Shared("trained", ex4.unroll(thetas))

    J, _ = nn_cost_function(ex4.unroll(thetas), 400, hidden, 10, X, y, lam)
    yield Value("J", J)
    yield Value("Training accuracy (%)", accuracy(thetas, X, y), lead=ALL)
    yield figures.hidden_units("hidden-units", "What each hidden unit looks for", thetas[0])


def vary(load: Load, nn_cost_function: Function, rand_initialize_weights: Function) -> Items:
    X, y = load("digits")
    start = [rand_initialize_weights(400, 25), rand_initialize_weights(25, 10)]
    networks = {}
    for lam, max_iter in (1, 50), (0.01, 400), (10, 100):
        networks[f"λ = {lam:g}, {max_iter} iterations"] = ex4.train_network(
            X, y, 25, 10, lam, max_iter, initial_thetas=start, cost=nn_cost_function
        )
    scores = {name: accuracy(thetas, X, y) for name, thetas in networks.items()}
    yield Shared("varied", np.transpose([ex4.unroll(thetas) for thetas in networks.values()]))
    yield Value("Accuracy (%)", [*scores.values()], [*scores])

    frames = {}
    for i, (name, (Theta1, _)) in enumerate(networks.items()):
        frames[name] = figures.hidden_units(
            f"vary-{i}", f"{name}: {scores[name]:.1f}% right", Theta1
        )
    yield Slider("vary", "Training", dict(sorted(frames.items())))  # from the least λ to the most


def seeded_weights(l_in: int, l_out: int) -> Array:
    """Random weights that are the same at every run, so that the results repeat."""
    return ex4.rand_initialize_weights(l_in, l_out, rng=l_in)


LESSON = Lesson(
    "ex4",
    "Backpropagation",
    parts=[  # in the chapter's order
        Part("digits", "The digits", digits),
        Part("tiny-cost", "The cost of one example", experiments.tiny_cost, lecture=True),
        Part("unrolling", "Unrolling and reshaping", experiments.unrolling, lecture=True),
        Part("cost", "The network's cost", cost),
        Part("sigmoid-gradient", "The sigmoid's slope", slope),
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
