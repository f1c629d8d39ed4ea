"""Experiments from the lectures on many classes and on networks."""

import numpy as np

import ex3
from common.lesson import Items, Load, Part, Shared, Table, Value, picture
from common.plots import grid, span
from ex3 import figures


def regions() -> Items:
    scatter = np.random.default_rng(0).standard_normal((90, 2))
    yield Shared("scatter", scatter)
    y = np.repeat([1, 2, 3], 30)
    X = np.array([[-2, -1], [2, -1], [0, 2]])[y - 1] + scatter
    all_theta = ex3.one_vs_all(X, y, 3, 1)
    yield Value("The three classifiers", all_theta)
    accuracy = 100 * np.mean(ex3.predict_one_vs_all(all_theta, X) == y)
    yield Value("Training accuracy (%)", accuracy)
    u = span(X, count=300)
    alt = "Three clusters, and the three wedges of the plane that are assigned to them."
    yield picture(
        "regions", alt, figures.regions, X, y, u, ex3.predict_one_vs_all(all_theta, grid(u, u))
    )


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
    yield Table("Outputs, to three decimals", ["x₁", "x₂", *gates], np.c_[X, h.round(3)].tolist())


PARTS = [
    Part("regions", "Three classes in the plane", regions, lecture=True),
    Part("confusion", "Which digits get confused", confusion, lecture=True),
    Part("logic", "Networks as logic gates", logic, lecture=True),
]
