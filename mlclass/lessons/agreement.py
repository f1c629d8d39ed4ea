"""When a value counts as equal to Octave's or the handout's."""

from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.arrays import Array
from common.checking import FLOOR

Marks = NDArray[np.bool_]
VAST = 1e100  # only a descent that diverges gets so far


def difference(value: ArrayLike, expected: ArrayLike) -> float:
    """The largest gap between two results. A row and a column count as the same shape."""
    value, expected = np.squeeze(value), np.squeeze(expected)
    if value.shape != expected.shape:
        return np.inf
    return float(np.abs(value - 1.0 * expected).max(initial=0))


def near(value: ArrayLike, expected: ArrayLike, tolerance: float, floor: float = FLOOR) -> Marks:
    """Within a share of the largest expected entry, plus a little for results that should be 0."""
    value, expected = np.squeeze(value), np.squeeze(np.asarray(expected, dtype=float))
    if value.shape != expected.shape:
        return np.zeros(value.shape, bool)
    allowed = tolerance * np.abs(expected).max(initial=0) + floor
    with np.errstate(invalid="ignore"):
        return np.asarray((np.abs(value - expected) <= allowed) & (allowed < np.inf))


def matches(value: Array, expected: Array, tolerance: float, floor: float) -> Marks:
    """Like `near`. But where a descent on the user's own data diverges, only that is compared."""
    if np.isfinite(expected).all():
        return near(value, expected, tolerance, floor)
    return np.full(value.shape, has_diverged(value))


def has_diverged(value: Array) -> bool:
    return not np.abs(value).max() < VAST  # which also holds for NaN


def inside(value: Array, low: Array | float, high: Array | float) -> Marks:
    return np.asarray((value >= low) & (value <= high))


def as_printed(value: Array, figures: str) -> Marks:
    """Within one unit of the last digit, as the handout sometimes cuts off and sometimes rounds."""
    printed = [Decimal(figure) for figure in figures.split()]
    units = [10.0 ** int(figure.as_tuple().exponent) for figure in printed]
    return (np.abs(value.ravel() - np.array(printed, float)) < units).reshape(value.shape)
