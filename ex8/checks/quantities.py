"""The values that right answers to exercise 8 pass through."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from common.grading.case import Case
from common.grading.quantities import ERROR_NAMES, H_NAMES, PENALTY_NAMES, Quantity, detours
from ex8.checks.slips import by_rows, matrices, right
from ex8.checks.thresholds import STEPS, count, thresholds


def gaussian(c: Case) -> Iterator[Quantity]:
    gaps = c.X - c.X.mean(axis=0)
    yield Quantity("each column's sum", c.X.sum(axis=0))
    yield Quantity("each entry less its column's mean", gaps, also=[-gaps])
    yield Quantity("the square of each entry's distance from its mean", gaps**2)
    yield Quantity("each column's sum of squared distances", np.sum(gaps**2, axis=0))
    yield from detours(c.X.std(axis=0), c.X**2, np.sum(c.X**2, axis=0), c.X.mean(axis=0) ** 2)
    yield from detours(gaps.T @ gaps, c.X.var(axis=0, ddof=1), np.cov(c.X.T))


def search(c: Case) -> Iterator[Quantity]:
    """A loop goes through each, on the course's grid or on that of the popular notebooks."""
    grids = [thresholds(c), np.linspace(1.01 * c.pval.min(), c.pval.max(), STEPS)]
    grids += [grids[0][:-1], grids[0][1:], thresholds(c, STEPS - 1)]
    counts = [count(c, grid) for grid in grids]

    def on_each_grid(meaning: str, values: list[Any], called: str = "") -> Quantity:
        return Quantity(meaning, values[0], called, also=values[1:])

    def or_undefined(name: str) -> list[Any]:
        """With no true positive, it may be 0/0."""
        return [np.where(each.tp > 0, getattr(each, name), np.nan) for each in counts]

    yield Quantity("the step from one threshold to the next", np.ptp(c.pval) / STEPS, "step(size)?")
    yield on_each_grid("each threshold in turn", grids)
    flags = [c.pval < grid[:, None] for grid in grids]
    yield on_each_grid("1 where p is below ε", flags, "(cv)?pred(iction)?s?|flag(ged|s)")
    meanings = {
        "tp": ("the number of anomalies that are flagged", "tp|truepos(itives?)?"),
        "fp": ("the number of normal examples that are flagged", "fp|falsepos(itives?)?"),
        "fn": ("the number of anomalies that are not flagged", "fn|falseneg(atives?)?"),
        "tn": ("the number of normal examples that are not flagged", "tn|trueneg(atives?)?"),
    }
    for name, (meaning, called) in meanings.items():
        yield on_each_grid(meaning, [getattr(each, name) for each in counts], called)
    yield on_each_grid("the precision, tp / (tp + fp)", or_undefined("precision"), "prec(ision)?")
    yield on_each_grid("the recall, tp / (tp + fn)", or_undefined("recall"), "rec(all)?")
    yield on_each_grid("this threshold's F1", or_undefined("F1"), "f1(score)?")
    for name, label in ("anomalies", 1), ("normal examples", 0):
        yield on_each_grid(f"1 for the flagged {name}", [f & (c.yval == label) for f in flags])
        yield on_each_grid(f"1 for the unflagged {name}", [~f & (c.yval == label) for f in flags])
    yield on_each_grid("the number that are flagged", [each.tp + each.fp for each in counts])


def ratings(c: Case) -> Iterator[Quantity]:
    X, Theta = matrices(c, c.params)
    h = X @ Theta.T
    E = (h - c.Y) * c.R
    rated = E[c.R == 1], E.T[c.R.T == 1]
    yield Quantity("X, the films' features", X, "x")
    yield Quantity("Θ, the users' tastes", Theta, "theta")
    yield Quantity("every prediction, XΘᵀ", h, H_NAMES, also=[h * c.R])
    yield Quantity("every prediction less Y", h - c.Y, also=[c.Y - h])
    yield Quantity("the errors, with 0 where there is no rating", E, ERROR_NAMES, also=[-E, *rated])
    yield Quantity("every squared error", (h - c.Y) ** 2)
    yield Quantity("the squared errors of the rated entries", E**2, also=[e**2 for e in rated])
    yield Quantity("the sum of the squared errors of the rated entries", np.sum(E**2))
    yield from detours(np.sum(E**2, axis=0), np.sum(E**2, axis=1), np.linalg.norm(E))
    yield from detours(np.cumsum(rated[0] ** 2), np.cumsum(rated[1] ** 2), X[:, None] * Theta)

    J, grad = right(c.but(lam=0))
    yield Quantity("the cost without the penalty", J)
    yield Quantity("the gradient without the penalty", grad, also=[by_rows(c, grad)])
    yield Quantity("the sum of the squares of X and Θ", c.params @ c.params)
    yield Quantity("the cost's penalty", c.lam / 2 * c.params @ c.params, PENALTY_NAMES)
    yield from _matrix(c, "X", "x", X, E[:, :, None] * Theta, J)
    yield from _matrix(c, "Θ", "theta", Theta, E.T[:, :, None] * X, J)


def _matrix(c: Case, name: str, called: str, A: Any, terms: Any, J: float) -> Iterator[Quantity]:
    share = c.lam / 2 * np.sum(A**2)
    plain = terms.sum(axis=1)
    yield Quantity(f"the squares of {name}", A**2)
    yield Quantity(f"the sum of {name}'s squares", np.sum(A**2))
    yield Quantity(f"{name}'s share of the cost's penalty", share)
    yield Quantity(f"one rating's share of {name}'s gradient", terms)
    yield Quantity(f"the penalty in {name}'s gradient", c.lam * A)
    yield Quantity(f"{name}'s gradient", plain + c.lam * A, f"{called}grad|grad{called}|d{called}")
    yield Quantity(f"{name}'s gradient without the penalty", plain)
    yield from detours(np.sum(A**2, axis=0), np.sum(A**2, axis=1), np.linalg.norm(A), J + share)
    yield from detours(np.cumsum(terms, axis=1), A.T @ A, A @ A.T)
