"""What the search and the families of models pass to each other."""

from typing import NamedTuple

import numpy as np

from common.arrays import Labels

# Largest first, so that a tie goes to the simpler model. The course's list stops at 10.
LAMBDAS = (1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.003, 0.001, 0)
BLOCK = 2**20  # numbers at a time, so that the polynomial terms never all exist at once


class Trial(NamedTuple):
    """One degree and one λ, averaged over the rounds of validation."""

    train_error: float
    val_error: float
    train_cost: float  # J without the penalty. For a quantity, that is the error
    val_cost: float

    @property
    def costs(self) -> tuple[float, float]:
        return self.train_cost, self.val_cost


def outside(fold: slice, m: int) -> Labels | slice:
    """The rows that train while those of `fold` validate."""
    return slice(0, fold.start) if fold.stop == m else np.r_[: fold.start, fold.stop : m]


def blocks(m: int, width: int) -> list[slice]:
    rows = max(BLOCK // width, 4 * width)
    return [slice(start, start + rows) for start in range(0, m, rows)]
