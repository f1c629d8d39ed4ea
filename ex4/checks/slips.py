"""What the known mistakes in backpropagation make of the right answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.arrays import add_bias
from common.grading.case import Case
from ex2.solution import sigmoid
from ex3.solution import feed_forward
from ex4 import solution as s


def thetas(c: Case, flat: Any) -> list[Any]:
    return s.reshape_weights(flat, [c.input_layer_size, c.hidden_layer_size, c.num_labels])


def hidden_error(slip: Callable[[Any, Any, Any], Any]) -> Callable[[Case], Any]:
    """The gradient when δ₂ is `slip(δ₃Θ₂ with its bias column, z₂, a₂)`."""

    def gives(c: Case) -> Any:
        (Theta1, Theta2), a1 = thetas(c, c.nn_params), add_bias(c.X)
        z2 = a1 @ Theta1.T
        a2 = sigmoid(z2)
        back = (sigmoid(add_bias(a2) @ Theta2.T) - np.eye(c.num_labels)[c.y - 1]) @ Theta2
        change = (slip(back, z2, a2) - back[:, 1:] * s.sigmoid_gradient(z2)).T @ a1 / c.m
        grad = s.nn_cost_function(*c.arguments)[1]
        grad[: change.size] += change.ravel(order="F")
        return None, grad

    return gives


def raw_labels(c: Case) -> Any:
    h = feed_forward(thetas(c, c.nn_params), c.X)
    slip = (np.eye(c.num_labels)[c.y - 1] - c.y[:, None]) * np.log(h / (1 - h))
    return s.nn_cost_function(*c.arguments)[0] + slip.sum() / c.m, None


def by_rows(c: Case, flat: Any) -> Any:
    return np.concatenate([Theta.ravel() for Theta in thetas(c, flat)])


def read_by_rows(c: Case) -> Any:
    """The result of reshaping the weights row by row, and unrolling the gradient likewise."""
    places = by_rows(c, np.arange(len(c.nn_params)))
    J, grad = s.nn_cost_function(*c.but(nn_params=c.nn_params[np.argsort(places)]).arguments)
    return J, grad[places]
