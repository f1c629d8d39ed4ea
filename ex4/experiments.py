"""Experiments from the lectures on training networks."""

from dataclasses import replace
from typing import Any

import numpy as np

import ex4
from common import tiny_network as tiny
from common.arrays import Array
from common.diagrams import Layer, network, number
from common.images import display_data
from common.lesson import ALL, Items, Load, Shared, Value, picture
from common.optimize import minimize_cost
from common.plots import labelled, plot
from ex4.solution import both_gradients


def tiny_cost() -> Items:
    yield Value("J", _tiny_cost_and_gradient()[0], lead=ALL)
    yield tiny.forward_picture()


def tiny_backward() -> Items:
    Delta1, Delta2 = ex4.reshape_weights(_tiny_cost_and_gradient()[1], [2, 2, 2])
    # A bias unit's activation is 1, so the slope of its weight is δ itself.
    delta2, delta3 = Delta1[:, 0], Delta2[:, 0]
    yield Value("δ⁽³⁾", delta3)
    yield Value("δ⁽²⁾", delta2)
    yield Value("Gradient", ex4.unroll([Delta1, Delta2]))

    slopes = [f"g′(z) = {number(slope)}" for slope in ex4.sigmoid_gradient(tiny.z2)]
    misses = [f"{number(h)} − {y}" for h, y in zip(tiny.h, (0, 1), strict=True)]
    errors = [
        Layer("Hidden, δ⁽²⁾", [*map(number, delta2)], slopes),
        Layer("Output, δ⁽³⁾ = h − y", [*map(number, delta3)], misses),
    ]
    alt = "Arrows carry the two output errors back to the hidden units, through the same weights."
    title = "Backward: the same weights carry the errors"
    yield picture("tiny-backward", alt, network, title, errors, [tiny.Theta2[:, 1:]], backward=True)

    notes = [f"δ = {number(delta)}" for delta in (*delta2, *delta3)]
    layers = [
        tiny.INPUT,
        replace(tiny.HIDDEN, notes=["", *notes[:2]]),
        replace(tiny.OUTPUT, notes=notes[2:]),
    ]
    alt = "The tiny network, with the slope of the cost for each weight on its arrow."
    title = "Each weight's slope: a on its left × δ on its right"
    yield picture("tiny-gradient", alt, network, title, layers, [Delta1, Delta2])


def numerical_slope() -> Items:
    nudges = 0.5, 0.01
    estimates = [((1 + e) ** 3 - (1 - e) ** 3) / (2 * e) for e in nudges]
    yield Value("Measured slope", estimates, labelled("ε", nudges), lead=ALL)
    theta, ends = np.linspace(0.2, 1.7, 100), np.array([0.5, 1.5])
    lines = {
        "J(θ) = θ³": (theta, theta**3),
        "Measured, with ε = 0.5": (ends, ends**3),
        "The true slope at θ = 1": (ends, 1 + 3 * (ends - 1)),
    }
    alt = "A line through two nearby points of a curve is almost parallel to the tangent between."
    words = "A slope from two nearby points", "θ", "J(θ)"
    yield picture("numerical-slope", alt, plot, words, lines, {"θ − ε and θ + ε": (ends, ends**3)})


def unrolling() -> Items:
    # Entry (i, j) of layer l is 1000·l + 100·i + j, so each number tells where it came from.
    Theta1 = 1000 + 100 * np.arange(1, 11)[:, None] + np.arange(1, 12)
    nn_params = ex4.unroll([Theta1, Theta1 + 1000, Theta1[:1] + 2000])
    places = [0, 1, 10, 110, 220]
    yield Value("Length", len(nn_params))
    yield Value("Unrolled", nn_params[places], [f"index {i}" for i in places])
    yield Value("Θ⁽²⁾, reshaped", ex4.reshape_weights(nn_params, [10, 10, 10, 1])[1])


def symmetry(load: Load) -> Items:
    X, y = load("digits")
    random = ex4.unroll(
        [ex4.rand_initialize_weights(*pair, rng=0) for pair in ((400, 25), (25, 10))]
    )
    networks = {}
    for name, start in ("from zeros", np.zeros_like(random)), ("from random weights", random):
        best = minimize_cost(
            lambda w: ex4.nn_cost_function(w, 400, 25, 10, X, y, 1), start, 30, memory=5
        )
        networks[name] = ex4.reshape_weights(best.theta, [400, 25, 10])
    yield Shared("symmetry", np.transpose([ex4.unroll(thetas) for thetas in networks.values()]))
    spreads = [np.ptp(thetas[0], axis=0).max().round(6) for thetas in networks.values()]
    yield Value("Largest gap between hidden units", spreads, [*networks])
    accuracies = [accuracy(thetas, X, y) for thetas in networks.values()]
    yield Value("Accuracy (%)", accuracies, [*networks], lead=ALL)
    for name, looks in zip(networks, ("all the same", "all different"), strict=True):
        alt = f"The hidden units, trained {name}: {looks}."
        title = f"Hidden units, {name}"
        yield picture(name.replace(" ", "-"), alt, display_data, title, networks[name][0][:, 1:])


def planted_bug() -> Items:
    def buggy(nn_params: Array, *problem: Any) -> tuple[float, Array]:
        inputs, hidden, labels, X, y, lam = problem
        J, _ = ex4.nn_cost_function(nn_params, *problem)
        _, grad = ex4.nn_cost_function(nn_params, inputs, hidden, labels, X, y, 0)
        return J, grad + lam / len(y) * nn_params  # the bug: this penalises the biases too

    yield Value("Relative difference, right code", ex4.check_nn_gradients(3))
    difference = ex4.check_nn_gradients(3, cost=buggy)
    yield Value("Relative difference, with the bug", difference, lead=ALL)
    numeric, analytic = both_gradients(3, buggy)
    yield Value("Entries that differ", np.sum(np.abs(numeric - analytic) > 1e-6))
    points = {"With the bug": (range(38), analytic), "From slopes": (range(38), numeric)}
    alt = "The two gradients coincide, except at the eight bias weights."
    yield picture("bug", alt, plot, ("Where the gradients differ", "Entry", "∂J/∂θ"), {}, points)


def deeper(load: Load) -> Items:
    X, y = load("digits")
    thetas = ex4.train_network(X, y, [25, 25], 10, lam=1, max_iter=100, rng=0)
    yield Shared("deep", ex4.unroll(thetas))
    J, _ = ex4.nn_cost_function(ex4.unroll(thetas), 400, [25, 25], 10, X, y, 1)
    yield Value("J of 400-25-25-10", J)
    score = accuracy(thetas, X, y)
    yield Value("Training accuracy (%)", score, lead=ALL)


def held_out(load: Load) -> Items:
    X, y = load("digits")
    held, seen = np.split(np.random.default_rng(0).permutation(len(y)), [len(y) * 3 // 10])
    training, unseen = (X[seen], y[seen]), (X[held], y[held])
    lambdas = 0, 0.3, 1, 3, 10, 30
    networks = [ex4.train_network(*training, 25, 10, lam, 75, rng=0) for lam in lambdas]
    yield Shared("held_out", held)
    yield Shared("by_lambda", np.transpose([ex4.unroll(thetas) for thetas in networks]))
    lines = {}
    for name, examples in ("Training", training), ("Held-out", unseen):
        scores = [accuracy(thetas, *examples) for thetas in networks]
        yield Value(f"{name} accuracy (%)", scores, labelled("λ", lambdas))
        lines[name] = range(len(lambdas)), scores
    alt = "Accuracy on the training digits and on the held-out ones, against λ."
    ticks: dict[str, Any] = {"xticks": range(len(lambdas)), "xticklabels": lambdas}
    words = "Accuracy against λ", "λ", "Accuracy (%)"
    yield picture("held-out", alt, plot, words, lines, marker="o", **ticks)


def _tiny_cost_and_gradient() -> tuple[float, Array]:
    """For its one example, whose label is 2."""
    return ex4.nn_cost_function(ex4.unroll([tiny.Theta1, tiny.Theta2]), 2, 2, 2, [tiny.x], [2], 0)


def accuracy(thetas: list[Array], X: Array, y: Array) -> float:
    return 100 * float(np.mean(ex4.predict(thetas, X) == y))
