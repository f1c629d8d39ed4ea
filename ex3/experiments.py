"""Experiments from the lectures on many classes and on networks."""

import numpy as np

import ex3
from common import tiny_network as tiny
from common.diagrams import BIAS, MORE, Layer, network, number
from common.lesson import ALL, LAST, Items, Load, Shared, Table, Value, picture
from common.plots import grid, labelled, plot, span
from ex3 import figures


def regions() -> Items:
    scatter = np.random.default_rng(0).standard_normal((90, 2))
    yield Shared("scatter", scatter)
    y = np.repeat([1, 2, 3], 30)
    X = np.array([[-2, -1], [2, -1], [0, 2]])[y - 1] + scatter
    all_theta = ex3.one_vs_all(X, y, 3, 1)
    yield Value("The three classifiers", all_theta)
    accuracy = 100 * np.mean(ex3.predict_one_vs_all(all_theta, X) == y)
    yield Value("Training accuracy (%)", accuracy, lead=ALL)
    u = span(X, count=300)
    alt = "Three clusters, and the three wedges of the plane that are assigned to them."
    yield picture(
        "regions", alt, figures.regions, X, y, u, ex3.predict_one_vs_all(all_theta, grid(u, u))
    )


def quadratic() -> Items:
    def products(n: int) -> int:
        return n * (n + 1) // 2

    sizes = 2, 100, 2500, 400
    yield Value("Quadratic features", [products(n) for n in sizes], labelled("n", sizes), lead=LAST)
    widths = range(2, 401)
    lines = {
        "Products of two features": (widths, [products(n) for n in widths]),
        "The features themselves": (widths, widths),
    }
    alt = "The number of products against the number of features. It climbs ever more steeply."
    yield picture("quadratic", alt, plot, ("How many terms", "Features, n", "Terms"), lines)


def neuron() -> Items:
    theta = tiny.Theta1[1:]  # one unit of the tiny network
    (a,) = ex3.feed_forward([theta], [tiny.x])[0]
    yield Value("Activation", a)
    inputs = Layer("Inputs", [BIAS, *(f"x{i} = {x:g}" for i, x in zip("₁₂", tiny.x, strict=True))])
    unit = Layer("One unit", [number(a)], [f"z = {number(tiny.z2[1])}"])
    alt = "A bias unit and two inputs, each joined to one unit by an arrow with its weight."
    yield picture("neuron", alt, network, "A neuron: weigh, add, squash", [inputs, unit], [theta])


def layers(load: Load) -> Items:
    Theta1, Theta2 = load("weights")
    yield Value("Weights in all", Theta1.size + Theta2.size, lead=ALL)
    drawn = [
        Layer("Layer 1: input\n400 pixels", [BIAS, "x₁", "x₂", MORE, "x₄₀₀"]),
        Layer("Layer 2: hidden\n25 units", [BIAS, "a₁", "a₂", MORE, "a₂₅"]),
        Layer("Layer 3: output\n10 labels", ["h₁", "h₂", MORE, "h₁₀"]),
    ]
    title = "Θ⁽¹⁾ is {}×{}".format(*Theta1.shape) + " " * 12 + "Θ⁽²⁾ is {}×{}".format(*Theta2.shape)
    alt = "Three layers of units. Every unit has an arrow from each unit in the layer before it."
    yield picture("layers", alt, network, title, drawn)


def by_hand() -> Items:
    yield Value("h", ex3.feed_forward([tiny.Theta1, tiny.Theta2], [tiny.x])[0])
    yield Value("Predicted label", ex3.predict(tiny.Theta1, tiny.Theta2, [tiny.x]), lead=ALL)
    yield tiny.forward_picture()


def confusion(load: Load) -> Items:
    X, y = load("digits")
    Theta1, Theta2 = load("weights")
    p = ex3.predict(Theta1, Theta2, X)
    true = y.astype(int)
    counts = np.zeros((10, 10))
    np.add.at(counts, (true % 10, p % 10), 1)
    yield Value("Counts", counts)
    alt = "Counts of true against predicted digits. Nearly all lie on the diagonal."
    yield picture("confusion", alt, figures.confusion, counts)

    belief_in_truth = ex3.feed_forward([Theta1, Theta2], X)[np.arange(len(y)), true - 1]
    rows = np.argsort(belief_in_truth)[:16]
    title = "The worst misses"
    alt = "The digits whose true label got the lowest output, with what the network said."
    yield picture("worst", alt, figures.predictions, title, X[rows], y[rows], p[rows])


def logic() -> Items:
    X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    both = [-30, 20, 20]
    either = [-10, 20, 20]
    neither = [10, -20, -20]
    gates = {
        "AND": [[both]],
        "OR": [[either]],
        "NOT x₁": [[[10, -20, 0]]],
        "XNOR": [[both, neither], [either]],
    }
    h = np.hstack([ex3.feed_forward(thetas, X) for thetas in gates.values()])
    yield Value("Outputs h", h)
    yield Table("Outputs, rounded", ["x₁", "x₂", *gates], np.c_[X, h.round(3)].tolist())
    drawn = [
        Layer("Input", [BIAS, "x₁", "x₂"]),
        Layer("Hidden", [BIAS, "both", "neither"]),
        Layer("Output", ["either"]),
    ]
    alt = "A network for XNOR: hidden units for both and for neither, and an output for either."
    yield picture("xnor", alt, network, "x₁ XNOR x₂", drawn, gates["XNOR"])
