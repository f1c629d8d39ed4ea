"""Experiments from the lectures on training networks."""

from typing import Any

import numpy as np

import ex4
from common.arrays import Array
from common.images import display_data
from common.lesson import Items, Load, Part, Shared, Value, picture
from common.plots import labelled, plot
from ex4.fast.checking import both_gradients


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
    zeros = [np.zeros((25, 401)), np.zeros((10, 26))]
    networks = {
        "from zeros": ex4.train_network(X, y, 25, 10, 1, 30, initial_thetas=zeros),
        "from random weights": ex4.train_network(X, y, 25, 10, 1, 30, rng=0),
    }
    yield Shared("symmetry", np.transpose([ex4.unroll(thetas) for thetas in networks.values()]))
    spreads = [np.ptp(thetas[0], axis=0).max().round(6) for thetas in networks.values()]
    yield Value("Largest gap between hidden units", spreads, [*networks])
    accuracies = [accuracy(thetas, X, y) for thetas in networks.values()]
    yield Value("Accuracy (%)", accuracies, [*networks])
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
    yield Value("Relative difference, with the bug", difference)
    numeric, analytic = both_gradients(3, buggy)
    yield Value("Entries that differ", np.sum(np.abs(numeric - analytic) > 1e-6))
    points = {"With the bug": (range(38), analytic), "From slopes": (range(38), numeric)}
    alt = "The two gradients coincide, except at the eight bias weights."
    yield picture("bug", alt, plot, ("Where the gradients differ", "Entry", "∂J/∂θ"), {}, points)


def deeper(load: Load) -> Items:
    X, y = load("digits")
    thetas = ex4.train_network(X, y, [25, 25], 10, 1, rng=0)
    yield Shared("deep", ex4.unroll(thetas))
    J, _ = ex4.nn_cost_function(ex4.unroll(thetas), 400, [25, 25], 10, X, y, 1)
    yield Value("J of 400-25-25-10", J)
    score = accuracy(thetas, X, y)
    yield Value("Training accuracy (%)", score)


def held_out(load: Load) -> Items:
    X, y = load("digits")
    held, seen = np.split(np.random.default_rng(0).permutation(len(y)), [len(y) * 3 // 10])
    training, unseen = (X[seen], y[seen]), (X[held], y[held])
    lambdas = 0, 0.3, 1, 3, 10, 30
    networks = [ex4.train_network(*training, 25, 10, lam, 150, rng=0) for lam in lambdas]
    yield Shared("held_out", held)
    yield Shared("by_lambda", np.transpose([ex4.unroll(thetas) for thetas in networks]))
    lines = {}
    for name, examples in ("Training", training), ("Held-out", unseen):
        scores = [accuracy(thetas, *examples) for thetas in networks]
        yield Value(f"{name} accuracy (%)", scores, labelled("λ", lambdas))
        lines[name] = range(len(lambdas)), scores
    alt = "Training accuracy only falls as λ grows. Held-out accuracy peaks in between."
    ticks: dict[str, Any] = {"xticks": range(len(lambdas)), "xticklabels": lambdas}
    words = "Accuracy against λ", "λ", "Accuracy (%)"
    yield picture("held-out", alt, plot, words, lines, marker="o", **ticks)


def accuracy(thetas: list[Array], X: Array, y: Array) -> float:
    return 100 * float(np.mean(ex4.predict(thetas, X) == y))


PARTS = [
    Part("unrolling", "Unrolling and reshaping", unrolling, lecture=True),
    Part("symmetry", "Why not start from zero", symmetry, lecture=True),
    Part("planted-bug", "Catching a bug", planted_bug, lecture=True),
    Part("deeper", "A deeper network", deeper, lecture=True),
    Part("held-out", "Digits it has not seen", held_out, lecture=True),
]
