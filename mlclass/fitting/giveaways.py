"""Find columns that give the answer away, as a total does when one of its parts is the target."""

import numpy as np

from common.arrays import Array
from mlclass.fitting.phrases import listed, option, share
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import EXACT, Fit, losses
from mlclass.fitting.weights import Weight, column_effects

TOO_GOOD = 0.005  # of a constant's error
FEWEST_ROWS = 30  # in fewer, a column can tell the classes apart by chance
MOST_NAMES = 10


def describe_giveaways(
    problem: Problem, fit: Fit, weights: list[Weight]
) -> tuple[list[str], list[str]]:
    """Findings and remedies."""
    found = _find(problem, fit, weights)
    exact = ["The fit is exact."] if is_exact(problem, fit) else []
    others_remain = len(found) < len(problem.columns)
    if not found or not (exact or others_remain):
        return exact, []
    columns = [problem.columns[j] for j in sorted(found)]
    names = _joined([column.name for column in columns])
    s = "s" if len(columns) == 1 else ""
    them = "it" if len(columns) == 1 else "them"
    target = problem.target.name
    left = fit.errors.val / fit.baseline.val
    if problem.classes or left < 1e-5:
        finding = f"{names} give{s} the answer away: {target} follows from {them} alone."
    else:
        finding = (
            f"The model leaves only {share(left)} of a constant's error, mostly thanks to {names}. "
            f"{'That column' if s else 'Those columns'} may give the answer away."
        )
    worst = problem.columns[found[0]]
    example = option("--ignore", worst.name, worst.position)
    cure = f"If {worst.name} is not known until {target} is, leave it out: {example}."
    return [*exact, finding], [cure] if len(problem.columns) > 1 else []


def _joined(names: list[str]) -> str:
    if 1 < len(names) <= MOST_NAMES:
        return f"{', '.join(names[:-1])} and {names[-1]}"
    return listed(names, most=MOST_NAMES)


def _find(problem: Problem, fit: Fit, weights: list[Weight]) -> list[int]:
    """Positions among the problem's columns, the strongest first."""
    X, y = fit.sample
    if problem.classes:
        if len(y) < FEWEST_ROWS or len(problem.columns) == 1:
            return []
        allowed = TOO_GOOD * losses(problem, fit.constant, y).sum()
        return [
            j
            for j, column in enumerate(problem.columns)
            if _mistakes_alone(X[:, j], y, is_category=column.levels is not None) <= allowed
        ]
    if not fit.errors.val < TOO_GOOD * fit.baseline.val:
        return []

    def error_with(columns: list[int]) -> float:
        """When all the other columns are shuffled."""
        mixed = np.roll(X, 1, axis=0)  # the rows are in random order
        mixed[:, columns] = X[:, columns]
        return losses(problem, fit.hypothesis.outputs(mixed), y).mean()

    strongest = list(column_effects(weights))
    # A shuffled column does twice the harm of a missing one, so this allows three times the error.
    as_good = 6 * max(error_with(strongest), fit.errors.val, EXACT * fit.baseline.val)
    needed = strongest[:10]
    if error_with(needed) > as_good:
        return []
    for j in reversed(strongest[:10]):
        fewer = [other for other in needed if other != j]
        if error_with(fewer) <= as_good:
            needed = fewer
    return needed if len(needed) <= 4 or is_exact(problem, fit) else []


def is_exact(problem: Problem, fit: Fit) -> bool:
    return not problem.classes and max(fit.errors.val, fit.errors.test) <= EXACT * fit.baseline.val


def _mistakes_alone(values: Array, y: Array, is_category: bool) -> float:
    """About how many rows a guess from this one column would get wrong."""
    distinct, index = np.unique(values, return_inverse=True)
    if len(distinct) <= len(y) / 5:  # guess each value's commonest class
        counts = np.zeros((len(distinct), int(y.max()) + 1))
        np.add.at(counts, (index, y.astype(int)), 1)
        return len(y) - counts.max(axis=1).sum()
    if is_category:
        return np.inf
    # In order of the numbers, each class should come as one run.
    changes = np.count_nonzero(np.diff(y[np.argsort(index, kind="stable")]))
    return (changes - (len(np.unique(y)) - 1)) / 2
