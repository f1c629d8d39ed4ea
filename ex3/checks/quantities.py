"""The values that right answers to exercise 3 pass through."""

from collections.abc import Iterator

import numpy as np

from common.arrays import add_bias
from common.grading import quantities as common
from common.grading.case import Case, answer
from common.grading.quantities import Quantity
from ex2.solution import sigmoid
from ex3 import solution as s
from ex3.checks.cases import output_scores

WITH_ONES = "X after a column of ones"
TRAINED = 0.05  # how far from the best θ an optimiser may stop


def training(c: Case) -> Iterator[Quantity]:
    targets = c.y == np.arange(1, c.num_labels + 1)[:, None]
    yield Quantity(WITH_ONES, add_bias(c.X))
    yield Quantity("1 for the examples of this label, and 0 for the rest", targets)
    yield Quantity("each label's trained θ", answer(s.one_vs_all, c), tolerance=TRAINED)


def prediction(c: Case) -> Iterator[Quantity]:
    z = add_bias(c.X) @ c.all_theta.T
    yield Quantity(WITH_ONES, add_bias(c.X))
    yield Quantity("each example's score for each label", z, also=[sigmoid(z)])
    yield from common.sigmoid_steps(z)
    yield from common.best_labels(z)


def network(c: Case) -> Iterator[Quantity]:
    yield from common.forward(c.Theta1, c.Theta2, c.X)
    yield from common.best_labels(output_scores(c))
