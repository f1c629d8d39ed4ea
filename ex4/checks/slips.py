"""What the known mistakes in backpropagation make of the right answer."""

from typing import Any

import numpy as np

from common.arrays import add_bias
from common.grading.case import Case
from ex2.solution import sigmoid
from ex4 import solution as s


def thetas(c: Case, flat: Any) -> list[Any]:
    return s.reshape_weights(flat, [c.input_layer_size, c.hidden_layer_size, c.num_labels])


def slope_of_activations(c: Case) -> Any:
    """The gradient when δ₂ has g′(a₂) in place of g′(z₂)."""
    Theta1, Theta2 = thetas(c, c.nn_params)
    a1 = add_bias(c.X)
    z2 = a1 @ Theta1.T
    a2 = sigmoid(z2)
    back = (sigmoid(add_bias(a2) @ Theta2.T) - np.eye(c.num_labels)[c.y - 1]) @ Theta2[:, 1:]
    change = (back * (s.sigmoid_gradient(a2) - s.sigmoid_gradient(z2))).T @ a1 / c.m
    grad = s.nn_cost_function(*c.arguments)[1]
    grad[: change.size] += change.ravel(order="F")
    return None, grad


def by_rows(c: Case, flat: Any) -> Any:
    return np.concatenate([Theta.ravel() for Theta in thetas(c, flat)])
