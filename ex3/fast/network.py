"""Predictions from a network whose weights are known."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, Labels, check_finite
from common.network import as_network, name_layers, predict_labels
from ex3 import solution


def predict(Theta1: ArrayLike, Theta2: ArrayLike, X: ArrayLike) -> Labels:
    """The label, 1..K, of the highest output of a two-layer network. X has no column of ones."""
    return predict_labels({"Theta1": Theta1, "Theta2": Theta2}, X)


def feed_forward(thetas: Sequence[ArrayLike], X: ArrayLike) -> Array:
    """The outputs h of a network of any depth, with a row for each example."""
    checked, X = as_network(name_layers(thetas), X)
    check_finite(X=X, **checked)
    with np.errstate(over="ignore"):  # e^−z may overflow, and then g is rightly 0
        return solution.feed_forward(list(checked.values()), X)
