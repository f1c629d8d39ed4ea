"""A network of two inputs, two hidden units and two outputs, which the chapters work by hand."""

import numpy as np
from scipy.special import expit as g

from common.diagrams import BIAS, Layer, network, number
from common.lesson import Picture, picture

x = np.array([3.0, 2])
Theta1 = np.array([[-1.0, 1, -1], [2, -1, 1]])
Theta2 = np.array([[1.0, -2, 2], [-1, 4, -2]])

a1 = np.r_[1, x]
z2 = Theta1 @ a1
a2 = np.r_[1, g(z2)]
z3 = Theta2 @ a2
h = g(z3)

INPUT = Layer("Input, a⁽¹⁾", [BIAS, *map(number, x)])
HIDDEN = Layer(
    "Hidden, a⁽²⁾", [BIAS, *map(number, a2[1:])], ["", *(f"z = {number(z)}" for z in z2)]
)
OUTPUT = Layer("Output, h", [*map(number, h)], [f"z = {number(z)}" for z in z3])


def forward_picture() -> Picture:
    alt = "The tiny network, with a weight on each arrow and an activation in each circle."
    title = "Forward: each unit weighs the layer before it"
    return picture("tiny-forward", alt, network, title, [INPUT, HIDDEN, OUTPUT], [Theta1, Theta2])
