"""Read bias or variance off the errors, by rules of thumb, and say what to try next.

Each sentence quotes the numbers that it rests on, and each remedy is something the user can do.
"""

from typing import NamedTuple

from mlclass.fitting.giveaways import find_giveaways, is_exact
from mlclass.fitting.phrases import amount, listed, option, share
from mlclass.fitting.problem import Problem
from mlclass.fitting.scores import confusion_matrix
from mlclass.fitting.search import Fit
from mlclass.fitting.weights import Weight

FEWEST_VALIDATION_ROWS = 10
HARDLY_BETTER = 0.95  # of a constant's error
MORE_ROWS = "Collect more examples."
MORE_FEATURES = "Add columns that say more about the target."


class Diagnosis(NamedTuple):
    name: str
    findings: list[str]  # the first is the evidence for the name
    remedies: list[str]


def diagnose(problem: Problem, fit: Fit, weights: list[Weight]) -> Diagnosis:
    name, findings, remedies = _bias_or_variance(problem, fit, weights)
    if useless := _beside_a_constant(problem, fit):
        findings.append(useless)
        if name == "neither":
            name = "no better than a constant on the test rows"
            remedies.append("Try another --seed, to see how much of this is luck.")
    findings += _about_rare_class(problem, fit)
    findings += _about_degrees(fit)
    leaks, cures = _about_giveaways(problem, fit, find_giveaways(problem, fit, weights))
    return Diagnosis(name, findings + leaks, cures + remedies)


def shown(problem: Problem, error: float) -> str:
    return share(error) if problem.classes else amount(error)


def _bias_or_variance(problem: Problem, fit: Fit, weights: list[Weight]) -> Diagnosis:
    train, val, test = fit.errors
    constant = fit.baseline[0]
    both = (
        f"{shown(problem, train)} on its training rows, and {shown(problem, val)} on the "
        "validation rows"
    )
    if len(fit.rows[1]) < FEWEST_VALIDATION_ROWS:
        evidence = f"With only {len(fit.rows[2])} rows to test on, the errors are largely luck."
        return Diagnosis(
            "too few rows to tell", [evidence], ["Collect more examples: 50 at least."]
        )
    if val > 1.4 * train and val - train > constant / 30:
        evidence = f"The model's error is {both}. It does worse on new rows: it overfits."
        return Diagnosis(
            "high variance", [evidence], [MORE_ROWS, *_fewer_columns(problem, weights)]
        )
    if max(train, val) > constant / 3:
        evidence = (
            f"The model's error is {both}, where a constant's is {shown(problem, constant)}. "
            "It underfits, or the target is mostly noise."
        )
        return Diagnosis("high bias", [evidence], [MORE_FEATURES, *_more_freedom(problem, fit)])
    evidence = (
        f"The model's error is {both}. Both are far below a constant's {shown(problem, constant)}."
    )
    has_misses = test > 0 and not is_exact(problem, fit)
    remedies = ["Look up the worst rows, for slips in the table or ideas for new columns."]
    return Diagnosis("neither", [evidence], remedies if has_misses else [])


def _fewer_columns(problem: Problem, weights: list[Weight]) -> list[str]:
    strongest = list(dict.fromkeys(j for weight in weights for j in weight.columns))
    if len(strongest) < 2:
        return []
    weakest = problem.columns[strongest[-1]]
    example = option("--ignore", weakest.name, weakest.position)
    return [f"Leave out columns that have little effect, such as with {example}."]


def _more_freedom(problem: Problem, fit: Fit) -> list[str]:
    remedies = []
    features = fit.hypothesis.features
    if problem.model != "network" and features.degree == 1 and len(features.numbers) > 1:
        remedies.append(
            f"{len(features.numbers)} columns of numbers have too many products to try them all. "
            "Add a column for any product or ratio that you expect to matter."
        )
    if problem.model in ("logistic", "one-vs-all") and len(problem.columns) > 1:
        remedies.append("Try --model network, which can combine the columns in other ways.")
    return remedies


def _beside_a_constant(problem: Problem, fit: Fit) -> str:
    levels = problem.target.levels
    constant = repr(levels[int(fit.constant) - 1]) if levels else amount(fit.constant)
    for name, error, baseline in zip(
        ("validation", "test"), fit.errors[1:], fit.baseline[1:], strict=True
    ):
        if error >= HARDLY_BETTER * baseline and error > 0:
            hardly = ", or only just" if error < baseline else ""
            return (
                f"On the {name} rows, the model is no better than a constant{hardly}: its error is "
                f"{shown(problem, error)}, and that of always predicting {constant} is "
                f"{shown(problem, baseline)}."
            )
    return ""


def _about_rare_class(problem: Problem, fit: Fit) -> list[str]:
    """A low error can hide a class that is never found."""
    if not (levels := problem.target.levels):
        return []
    confusion = confusion_matrix(problem, fit)
    totals = confusion.sum(axis=1)
    k = min((k for k in range(len(levels)) if totals[k]), key=lambda k: totals[k])
    if totals[k] > totals.max() / 3:
        return []
    return [
        f"It finds {confusion[k, k]} of the {totals[k]} test rows in the rare class {levels[k]!r}."
    ]


def _about_degrees(fit: Fit) -> list[str]:
    choice = fit.choice
    higher = [degree for degree in choice.tried if degree > choice.degree]
    if not higher:
        return []
    lowest = min(choice.best_trial(degree).val_cost for degree in higher)
    by_luck = lowest < choice.best_trial(choice.degree).val_cost
    return [
        f"Higher degrees, up to {max(higher)}, were tried and did not help"
        + (" by more than luck could explain." if by_luck else ".")
    ]


def _about_giveaways(problem: Problem, fit: Fit, found: list[int]) -> tuple[list[str], list[str]]:
    """Findings and remedies."""
    exact = ["The fit is exact."] if is_exact(problem, fit) else []
    others_remain = len(found) < len(problem.columns)
    if not found or not (exact or others_remain):
        return exact, []
    columns = [problem.columns[j] for j in found]
    names = listed([column.name for column in columns], most=10)
    names = " and ".join(names.rsplit(", ", 1)) if len(columns) > 1 else names
    s = "s" if len(columns) == 1 else ""
    them = "it" if len(columns) == 1 else "them"
    target = problem.target.name
    left = fit.errors[1] / fit.baseline[1]
    if problem.classes or left < 0.001:
        finding = f"{names} give{s} the answer away: {target} follows from {them} alone."
    else:
        finding = (
            f"The model leaves only {share(left)} of a constant's error, mostly thanks to {names}. "
            f"{'That column' if s else 'Those columns'} may give the answer away."
        )
    example = option("--ignore", columns[0].name, columns[0].position)
    cure = f"If {columns[0].name} is not known until {target} is, leave it out: {example}."
    return [*exact, finding], [cure] if len(problem.columns) > 1 else []
