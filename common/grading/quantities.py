"""The values that right answers pass through. A learner's own are compared with them."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from common.arrays import add_bias
from common.grading.case import Case

H_NAMES = "h(x|theta|thetax|yp|ypo|ypothesis)?|pred(iction)?s?|yhat"
ERROR_NAMES = "e|err(or)?s?|diff(erence)?s?|resid(ual)?s?"
PENALTY_NAMES = "j?reg(ulari[sz]ation|ulari[sz]er)?(term|cost)?|penalty"


@dataclass(frozen=True, eq=False)
class Quantity:
    """Any order of its axes will do, and so will a loop that goes through it piece by piece."""

    meaning: str  # it follows "should be"
    value: Any
    called: str = ""  # a pattern for the names that learners give to it, and to little else
    _: KW_ONLY
    also: Sequence[Any] = ()  # other forms that are as good, such as without the bias column
    tolerance: float = 1e-7


def detours(*values: Any) -> Iterator[Quantity]:
    """Values that some right answers pass through, and some wrong ones too. They prove nothing."""
    return (Quantity("", value) for value in values)


def sigmoid(z: Any) -> Any:
    return 1 / (1 + np.exp(-z))


def sigmoid_steps(z: Any, symbol: str = "z") -> Iterator[Quantity]:
    g = sigmoid(z)
    yield Quantity(f"e to the power −{symbol}", np.exp(-z))
    yield Quantity("the sigmoid's denominator", 1 + np.exp(-z))
    yield from detours(1 - g, np.exp(z), 1 + np.exp(z), (1 + np.exp(-z)) ** 2, g**2)


def squared_error(X: Any, y: Any, theta: Any) -> Iterator[Quantity]:
    h = X @ theta
    yield Quantity("h, the prediction for each example", h, H_NAMES)
    yield Quantity("each example's error, h − y", h - y, ERROR_NAMES, also=[y - h])
    yield Quantity("the square of each example's error", (h - y) ** 2, "sq(r|uared?)?err(or)?s?")
    yield Quantity("the sum of the squared errors", np.sum((h - y) ** 2))
    yield from detours(X * theta, np.cumsum(X * theta, axis=1), np.linalg.norm(h - y))


def cross_entropy(h: Any, y: Any, tolerance: float) -> Iterator[Quantity]:
    """`tolerance` leaves room for an ε in the logarithm."""
    if_one = y * np.log(h)
    if_zero = (1 - y) * np.log(1 - h)
    logarithms = {"the logarithm of h": np.log(h), "the logarithm of 1 − h": np.log(1 - h)}
    terms = {
        "the cost's term for y = 1": if_one,
        "the cost's term for y = 0": if_zero,
        "the cost of each prediction": -if_one - if_zero,
    }
    yield Quantity("1 − y", 1 - y)
    for meaning, term in (logarithms | terms).items():
        yield Quantity(meaning, term, also=[-term], tolerance=tolerance)
    for meaning, term in terms.items():
        sums = [term.sum(), *(term.sum(axis) for axis in range(term.ndim) if term.ndim > 1)]
        both_signs = [*sums[1:], *(-each for each in sums)]
        yield Quantity(f"a sum of {meaning}", sums[0], also=both_signs, tolerance=tolerance)
    if h.ndim == 2:  # the products whose diagonals hold those sums
        for left, right in (y, np.log(h)), (1 - y, np.log(1 - h)):
            yield from detours(left @ right.T, left.T @ right)
        yield from detours(y @ np.log(h).T + (1 - y) @ np.log(1 - h).T)
        yield from detours(y.T @ np.log(h) + (1 - y).T @ np.log(1 - h))


def gradient_sums(X: Any, error: Any) -> Iterator[Quantity]:
    yield Quantity("each example's error times its features", error[:, None] * X)
    yield Quantity("the sum over the examples of error times feature", X.T @ error)


def without_bias(Theta: Any) -> list[Any]:
    """The two ways to keep the bias out of the penalty: leave it out, or make it zero."""
    zeroed = Theta.copy()
    zeroed[..., 0] = 0
    return [Theta[..., 1:], zeroed]


def penalty(c: Case, J: float, grad: Any, tolerance: float) -> Iterator[Quantity]:
    """J and grad are those for λ = 0."""
    rest, zeroed = without_bias(c.theta)
    share = c.lam / c.m
    yield Quantity("the cost without the penalty", J, tolerance=tolerance)
    yield Quantity("the gradient without the penalty", grad)
    yield Quantity("θ without the bias θ₀", rest, also=[zeroed])
    yield Quantity("the square of each weight but θ₀", rest**2, also=[zeroed**2])
    yield Quantity("the sum of the squared weights, without θ₀", rest @ rest)
    yield Quantity("the cost's penalty", share / 2 * rest @ rest, PENALTY_NAMES)
    yield Quantity("the gradient's penalty", share * rest, PENALTY_NAMES, also=[share * zeroed])
    yield from detours(c.theta**2, c.theta @ c.theta, grad + share * c.theta, np.linalg.norm(rest))


def forward(Theta1: Any, Theta2: Any, X: Any) -> Iterator[Quantity]:
    a1 = add_bias(X)
    z2 = a1 @ Theta1.T
    hidden = sigmoid(z2)
    z3 = add_bias(hidden) @ Theta2.T
    yield Quantity("a⁽¹⁾, the inputs after a bias unit", a1, "a1")
    yield Quantity("z⁽²⁾, the hidden layer's scores", z2, "z2", also=[add_bias(z2)])
    yield Quantity("a⁽²⁾, the hidden layer's outputs", add_bias(hidden), "a2", also=[hidden])
    yield Quantity("z⁽³⁾, the output layer's scores", z3, "z3")
    yield Quantity("h, the network's outputs", sigmoid(z3), f"a3|{H_NAMES}")
    yield from sigmoid_steps(z2, "z⁽²⁾")
    yield from sigmoid_steps(z3, "z⁽³⁾")


def best_labels(z: Any) -> Iterator[Quantity]:
    h = sigmoid(z)
    yield Quantity("each example's highest output", h.max(axis=1), also=[z.max(axis=1)])
    yield Quantity("the position of each example's highest output", z.argmax(axis=1))


def usual_helpers(z: Any) -> list[Any]:
    """What the helpers that learners write most make of one argument: g, g′, and the bias unit."""
    g = sigmoid(z)
    return [g, g * (1 - g), *(np.insert(z, 0, 1, axis) for axis in range(z.ndim))]
