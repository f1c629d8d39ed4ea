"""Predictions from a network whose weights are known."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, Labels, check_finite
from common.network import as_network, name_layers, predict_labels
from ex3 import solution


def predict(Theta1: ArrayLike, Theta2: ArrayLike, X: ArrayLike) -> Labels:
    """For each example, the label, 1..K, of the highest output of a two-layer network.

    With s hidden units, Theta1 is s×(n+1) and Theta2 is K×(s+1). X is m×n, with no column of ones.
    The result has m integers.
    """
    return predict_labels({"Theta1": Theta1, "Theta2": Theta2}, X)


def feed_forward(thetas: Sequence[ArrayLike], X: ArrayLike) -> Array:
    """The m×K outputs h of a network of any depth. X is m×n, with no column of ones.

    Each Θ has a row for each unit of its layer. Its columns are the bias, and then one for each
    unit of the layer before.

    >>> AND = [[-30, 20, 20]]
    >>> feed_forward([AND], [[0, 1], [1, 1]]).round()
    array([[0.],
           [1.]])
    """
    checked, X = as_network(name_layers(thetas), X)
    check_finite(X=X, **checked)
    with np.errstate(over="ignore"):  # e^−z may overflow, and then g is rightly 0
        return solution.feed_forward(list(checked.values()), X)
