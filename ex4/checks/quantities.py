"""The values that right answers to exercise 4 pass through."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from common.arrays import add_bias
from common.grading import quantities as common
from common.grading.case import Case
from common.grading.logistic import LOG_TOLERANCE
from common.grading.quantities import PENALTY_NAMES, Quantity, detours, without_bias
from ex2.solution import sigmoid
from ex4 import solution as s
from ex4.checks.slips import by_rows, thetas


def slope(c: Case) -> Iterator[Quantity]:
    yield Quantity("g(z), the sigmoid", sigmoid(c.z))
    yield from common.sigmoid_steps(c.z)


def network(c: Case) -> Iterator[Quantity]:
    Theta1, Theta2 = thetas(c, c.nn_params)
    Y = np.eye(c.num_labels)[c.y - 1]
    a1 = add_bias(c.X)
    z2 = a1 @ Theta1.T
    a2 = add_bias(sigmoid(z2))
    h = sigmoid(a2 @ Theta2.T)
    yield Quantity("Θ₁, the hidden layer's weights", Theta1, "(theta|t|w)1")
    yield Quantity("Θ₂, the output layer's weights", Theta2, "(theta|t|w)2")
    yield Quantity("each label as a row with a single 1", Y, "y(mat|matrix|vec|k|onehot)")
    yield from common.forward(Theta1, Theta2, c.X)
    yield from common.cross_entropy(h, Y, LOG_TOLERANCE)

    J, grad = s.nn_cost_function(*c.but(lam=0).arguments)
    squares = [np.sum(Theta[:, 1:] ** 2) for Theta in (Theta1, Theta2)]
    share = c.lam / (2 * c.m)
    yield Quantity("the cost without the penalty", J, tolerance=LOG_TOLERANCE)
    yield Quantity("the sum of the squared weights, without the biases", sum(squares))
    yield Quantity("the cost's penalty", share * sum(squares), PENALTY_NAMES)
    yield Quantity("the gradient without the penalty", grad, also=[by_rows(c, grad)])
    yield from detours(*(J + share * each for each in squares), np.sum(c.nn_params**2))

    delta3 = h - Y
    back = delta3 @ Theta2
    # The bias unit's entry is dropped in the end, so it may hold any of these.
    slopes = [s.sigmoid_gradient(z2), a2 * (1 - a2), s.sigmoid_gradient(add_bias(z2))]
    slopes.append(add_bias(slopes[0]))
    delta2 = back[:, 1:] * slopes[0]
    with_bias = [back * each for each in slopes[1:]]
    yield Quantity("δ⁽³⁾, the output layer's error", delta3, "(d|del|delta|err|error)3")
    yield Quantity("δ⁽³⁾ passed back through Θ₂", back[:, 1:], also=[back])
    yield Quantity("g′(z⁽²⁾), the slope of each hidden unit", slopes[0], also=slopes[1:])
    yield Quantity(
        "δ⁽²⁾, the hidden layer's error", delta2, "(d|del|delta|err|error)2", also=with_bias
    )
    yield from _layer(c, "Θ₁", Theta1, delta2, a1)
    yield from _layer(c, "Θ₂", Theta2, delta3, a2)


def _layer(c: Case, name: str, Theta: Any, delta: Any, a: Any) -> Iterator[Quantity]:
    rest, zeroed = without_bias(Theta)
    share = c.lam / c.m
    Delta = delta.T @ a
    yield Quantity(f"{name} without its bias column", rest, also=[zeroed])
    yield Quantity(f"the squares of {name} without its bias column", rest**2, also=[zeroed**2])
    yield Quantity(f"the sum of {name}'s squares, without its bias column", np.sum(rest**2))
    yield Quantity(f"{name}'s share of the cost's penalty", share / 2 * np.sum(rest**2))
    yield Quantity(f"one example's share of {name}'s gradient", delta[:, :, None] * a[:, None])
    yield Quantity(f"Δ for {name}, summed over the examples", Delta)
    yield Quantity(f"{name}'s gradient without the penalty", Delta / c.m)
    yield Quantity(f"the penalty in {name}'s gradient", share * rest, also=[share * zeroed])
    yield Quantity(f"{name}'s gradient", Delta / c.m + share * zeroed)
    yield from detours(Theta**2, np.sum(Theta**2), np.sum(Theta[:, 0] ** 2))
    yield from detours(np.sum(rest**2, axis=0), np.sum(rest**2, axis=1))
    yield from detours(Delta / c.m + share * Theta)
