"""The sigmoid and the log loss, written so that a loop over them uses vector instructions.

A call to the C library's exp or log handles one number at a time, and would take most of a
kernel's time. Polynomials need only the arithmetic that the CPU does several at once.
"""

from math import factorial, log, nan

import numpy as np

from common.fast.compiler import exact

# Taylor coefficients, highest power first, and enough of them for float64.
EXP_SERIES = np.array([1 / factorial(k) for k in range(13, -1, -1)])
ATANH_SERIES = 1 / np.arange(33, 0, -2)

LOG2_E = 1 / log(2)
LN2_HIGH, LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10  # k * LN2_HIGH has no rounding
ROUNDER = 1.5 * 2.0**52  # adding it leaves the nearest whole number in a float's lowest bits


@exact
def exp_minus_abs(z: float) -> float:
    """e^−|z|, as 2^k · e^r with a whole k and a small r. It cannot overflow."""
    x = -750.0 if abs(z) > 750 else -abs(z)  # the answer is 0 well before this
    shifted = x * LOG2_E + ROUNDER
    k = shifted - ROUNDER
    r = (x - k * LN2_HIGH) - k * LN2_LOW
    total = 0.0
    for i in range(len(EXP_SERIES)):
        total = total * r + EXP_SERIES[i]
    # Write k into a float's exponent. The extra 64 keeps the tiniest results in range.
    exponent = np.float64(shifted).view(np.int64) + 1023 + 64
    return total * np.int64(exponent << 52).view(np.float64) * 2.0**-64


@exact
def log_one_plus(x: float) -> float:
    """ln(1 + x) for x from 0 to 1, as 2·atanh(x / (2 + x))."""
    s = x / (2 + x)
    total = 0.0
    for i in range(len(ATANH_SERIES)):
        total = total * (s * s) + ATANH_SERIES[i]
    return 2 * s * total


@exact
def g(z: float) -> float:
    """The sigmoid. An infinite score can only come from bad input, so it gives NaN."""
    e = exp_minus_abs(z)
    return (1.0 if z >= 0 else e) / (1 + e) + (z - z)


@exact
def log_loss(z: float, y: float) -> tuple[float, float]:
    """−y·ln h − (1−y)·ln(1−h) and its slope h − y, for h = g(z). NaN unless y is 0 or 1.

    Both come from the score, because h itself rounds to exactly 1 from z = 37 on.
    """
    sign = 1.0 if y == 0 else -1.0 if y == 1 else nan
    wrongness = sign * z
    loss = (0.0 if wrongness < 0 else wrongness) + log_one_plus(exp_minus_abs(z)) + (z - z)
    return loss, sign * g(wrongness)
