"""What counts as a right threshold, and what the known mistakes make of it.

Right answers try different thresholds: 1000 or 1001, from the least density or from just above it,
or the densities themselves. So ε is judged by the examples that it flags, and never by its digits.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from common.grading.case import Case

STEPS = 1000
SLACK = 1e-4  # in F1; room for a small number that guards a division


class Tied(Case):
    """A case on which only the first of several equally good thresholds will do."""


class Counts(NamedTuple):
    """Each has an entry for each threshold."""

    tp: Any
    fp: Any
    fn: Any
    tn: Any

    @property
    def precision(self) -> Any:
        return self.tp / np.maximum(self.tp + self.fp, 1)

    @property
    def recall(self) -> Any:
        return self.tp / np.maximum(self.tp + self.fn, 1)

    @property
    def F1(self) -> Any:
        return 2 * self.tp / np.maximum(2 * self.tp + self.fp + self.fn, 1)


def thresholds(c: Case, steps: int = STEPS) -> Any:
    return np.linspace(c.pval.min(), c.pval.max(), steps + 1)


def count(c: Case, epsilons: Any, flags: Callable[[Any, Any], Any] = np.less) -> Counts:
    flagged = flags(c.pval, np.reshape(epsilons, (-1, 1)))
    is_anomaly = c.yval == 1
    pairs = (True, True), (True, False), (False, True), (False, False)
    return Counts(*(np.sum((flagged == a) & (is_anomaly == b), axis=1) for a, b in pairs))


def is_best(c: Case, epsilon: Any, F1: Any) -> tuple[bool, bool]:
    """Whether ε is right, and whether F1 is."""
    levels = np.unique(c.pval)
    step = np.ptp(levels) / STEPS
    scores = count(c, levels, np.less_equal).F1  # for a threshold just above each density
    # Any of the usual grids has a point in a gap that is two steps wide.
    surely = scores[:-1][np.diff(levels) >= 2 * step].max()
    F1_is_right = np.size(F1) == 1 and np.abs(scores[scores >= surely] - np.sum(F1)).min() < SLACK
    if np.size(epsilon) != 1:
        return False, bool(F1_is_right)
    reached = max(count(c, epsilon, flags).F1.item() for flags in (np.less, np.less_equal))
    is_late = isinstance(c, Tied) and np.sum(epsilon) > levels[scores.argmax()] + 3 * step
    return bool(reached >= surely and not is_late), bool(F1_is_right)


def chosen_by(
    score: Callable[[Counts], Any], flags: Callable[[Any, Any], Any] = np.less, steps: int = STEPS
) -> Callable[[Case], Any]:
    """The result of a search with another score, another test, or another number of steps."""

    def gives(c: Case) -> Any:
        epsilons = thresholds(c, steps)
        with np.errstate(all="ignore"):
            scores = np.nan_to_num(score(count(c, epsilons, flags)))
        return epsilons[scores.argmax()], scores.max()

    return gives
