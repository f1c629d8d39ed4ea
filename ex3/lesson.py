"""The steps of exercise 3, in the assignment's order. They are also the workbook's cells."""

from functools import partial

import numpy as np

import ex3
from common import images
from common.lesson import ALL, Function, Items, Lesson, Load, Part, Value, picture
from ex3 import experiments, figures


def digits(load: Load) -> Items:
    X, y = load("digits")  # an image in each row, and its label

    rows = images.sample_rows(len(y), 100)
    alt = "A grid of small handwritten digits."
    yield picture("digits", alt, images.display_data, "Some of the digits", X[rows])


def cost(lr_cost_function: Function) -> Items:
    theta = np.array([-2.0, -1, 1, 2])
    X = np.column_stack([np.ones(5), np.arange(1, 16).reshape(5, 3, order="F") / 10])
    y = np.array([1.0, 0, 1, 0, 1])

    J, grad = lr_cost_function(theta, X, y, 3.0)
    yield Value("J", J, lead=ALL)
    yield Value("Gradient", grad)


def classifiers(
    load: Load,
    lr_cost_function: Function,
    one_vs_all: Function,
    predict_one_vs_all: Function,
    *,
    lam: float = 0.1,
) -> Items:
    X, y = load("digits")

    all_theta = np.array(one_vs_all(X, y, 10, lam))
    with_ones = np.column_stack([np.ones(len(y)), X])
    total = 0.0
    for k in range(1, 11):
        J, _ = lr_cost_function(all_theta[k - 1], with_ones, 1.0 * (y == k), lam)
        total += J
    yield Value("The ten costs, summed", total)

    p = np.array(predict_one_vs_all(all_theta, X))
    yield Value("Training accuracy (%)", 100 * np.mean(p == y), lead=ALL)

    rows = images.sample_rows(len(y), 16)
    title = "One-vs-all's predictions"
    alt = "Sample digits, each over the label that one-vs-all gives it."
    yield picture("one-vs-all", alt, figures.predictions, title, X[rows], y[rows], p[rows])


def network(load: Load, predict: Function) -> Items:
    X, y = load("digits")
    Theta1, Theta2 = load("weights")  # trained beforehand

    p = np.array(predict(Theta1, Theta2, X))
    yield Value("Training accuracy (%)", 100 * np.mean(p == y), lead=ALL)

    rows = images.sample_rows(len(y), 16)
    title = "The network's predictions"
    alt = "Sample digits, each over the label that the network gives it."
    yield picture("network", alt, figures.predictions, title, X[rows], y[rows], p[rows])


LESSON = Lesson(
    "ex3",
    "One-vs-all and forward propagation",
    parts=[  # in the chapter's order
        Part("digits", "The digits", digits),
        Part("regions", "Three classes in the plane", experiments.regions, lecture=True),
        Part("cost", "The vectorised cost", cost),
        Part("one-vs-all", "One-vs-all", classifiers),
        Part("quadratic", "Why quadratic features explode", experiments.quadratic, lecture=True),
        Part("neuron", "The neuron", experiments.neuron, lecture=True),
        Part("logic", "Networks as logic gates", experiments.logic, lecture=True),
        Part("layers", "Layers, and the size of each Θ", experiments.layers, lecture=True),
        Part("tiny-network", "A tiny network, by hand", experiments.by_hand, lecture=True),
        Part("network", "Forward propagation", network),
        Part("confusion", "Which digits get confused", experiments.confusion, lecture=True),
    ],
    functions={
        "lr_cost_function": ex3.lr_cost_function,
        "one_vs_all": ex3.one_vs_all,
        "predict_one_vs_all": ex3.predict_one_vs_all,
        "predict": ex3.predict,
    },
    through={"one_vs_all": lambda lr_cost_function: partial(ex3.one_vs_all, cost=lr_cost_function)},
)
