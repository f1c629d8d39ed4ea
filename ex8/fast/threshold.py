"""Choose the density below which an example counts as an anomaly."""

import warnings

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, as_vector, check_finite
from common.errors import DataWarning

STEPS = 1000


def select_threshold(yval: ArrayLike, pval: ArrayLike) -> tuple[float, float]:
    """(ε, F1): the first ε with the best F1, in 1000 even steps from the least pval to the most.

    An example is flagged if its density is below ε. yval is 1 for an anomaly, and otherwise 0.
    If no ε finds an anomaly, both results are 0.

    >>> select_threshold([1, 0, 0], [0, 0.6, 1])
    (0.001, 1.0)
    """
    yval, pval = _as_validation(yval, "pval", pval)
    if np.isposinf(pval).any():
        raise ValueError("pval holds a density too large for a float; use select_log_threshold")
    check_finite(pval=pval)
    if pval.min() < 0:
        raise ValueError(
            f"pval holds {pval.min():g}, but no density is negative; "
            "for logarithms, use select_log_threshold"
        )
    return _best(yval, pval, np.linspace(pval.min(), pval.max(), STEPS + 1), otherwise=0.0)


def select_log_threshold(yval: ArrayLike, log_pval: ArrayLike) -> tuple[float, float]:
    """(log ε, F1), from the logarithms of the densities. Flag those that are below log ε.

    With many features, the densities differ by far more than a factor of 1000, so that even steps
    in p would leap over nearly all of them. This tries the middle of every gap instead, and so
    may find a better F1 than `select_threshold`. If none finds an anomaly, log ε is −∞.

    >>> select_log_threshold([1, 0, 0], [-2000, -1000, -900])
    (-1500.0, 1.0)
    """
    yval, log_pval = _as_validation(yval, "log_pval", log_pval)
    check_finite(log_pval=np.where(log_pval == -np.inf, 0, log_pval))  # which is a density of 0
    levels = np.unique(log_pval)
    middles = levels[:-1] / 2 + levels[1:] / 2
    # There is no middle beside −∞, nor between two neighbouring floats.
    thresholds = np.where(middles > levels[:-1], middles, levels[1:])
    return _best(yval, log_pval, thresholds, otherwise=-np.inf)


def f1_score(y: ArrayLike, flagged: ArrayLike) -> float:
    """2·precision·recall / (precision + recall), or 0 if no anomaly is flagged.

    >>> f1_score([1, 1, 1, 0], [1, 0, 0, 0])
    0.5
    """
    y, flagged = _as_flags("y", y), _as_flags("flagged", flagged)
    _check_lengths("y", y, "flagged", flagged)
    return float(_f1(np.sum(y * flagged), flagged.sum(), y.sum()))


def f1_scores(yval: Array, pval: Array, thresholds: Array) -> Array:
    """F1 at each threshold, from one sort in place of a pass for each."""
    flagged = np.searchsorted(np.sort(pval), thresholds)
    tp = np.searchsorted(np.sort(pval[yval == 1]), thresholds)
    return _f1(tp, flagged, yval.sum())


def _f1(tp: ArrayLike, flagged: ArrayLike, anomalies: float) -> Array:
    return np.multiply(2, tp) / np.maximum(np.add(flagged, anomalies), 1)


def _best(yval: Array, pval: Array, thresholds: Array, otherwise: float) -> tuple[float, float]:
    scores = f1_scores(yval, pval, thresholds)
    if not scores.any():
        why = "no anomaly has less than the highest density" if yval.any() else "yval has no 1"
        warnings.warn(f"no threshold finds an anomaly, as {why}", DataWarning, stacklevel=3)
        return otherwise, 0.0
    return float(thresholds[scores.argmax()]), float(scores.max())


def _as_validation(yval: ArrayLike, name: str, densities: ArrayLike) -> tuple[Array, Array]:
    yval, densities = _as_flags("yval", yval), as_vector(name, densities)
    _check_lengths("yval", yval, name, densities)
    return yval, densities


def _as_flags(name: str, value: ArrayLike) -> Array:
    flags = as_vector(name, value)
    if not len(flags):
        raise ValueError(f"{name} is empty; expected at least one example")
    if len(odd := np.flatnonzero((flags != 0) & (flags != 1))):
        raise ValueError(
            f"{name}[{odd[0]}] is {flags[odd[0]]:g}; expected 1 for an anomaly, and otherwise 0"
        )
    return flags


def _check_lengths(name: str, one: Array, other_name: str, other: Array) -> None:
    if len(one) != len(other):
        raise ValueError(
            f"{name} has {len(one)} entries but {other_name} has {len(other)}; expected the same"
        )
