"""Exercise 3's cost, one number at a time. Numba compiles the loops."""

from numba import njit

from common.arrays import Array
from ex2.loops import cost_function_reg

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "common/fast/logistic.py"


@njit
def lr_cost_function(theta: Array, X: Array, y: Array, lam: float) -> tuple[float, Array]:
    # The same cost as in exercise 2.
    return cost_function_reg(theta, X, y, lam)
