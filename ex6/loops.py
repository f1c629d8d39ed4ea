"""Exercise 6's kernel as the formula's own sum, one number at a time. Numba compiles the loop."""

import numpy as np
from numba import njit

from common.arrays import Array

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "ex6/fast/kernel.py"


@njit
def gaussian_kernel(x1: Array, x2: Array, sigma: float) -> float:
    squared_distance = 0.0
    for j in range(len(x1)):
        squared_distance += (x1[j] - x2[j]) ** 2
    return np.exp(-squared_distance / (2 * sigma**2))
