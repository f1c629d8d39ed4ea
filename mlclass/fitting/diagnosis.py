"""Read bias or variance off the errors, by rules of thumb, and say what to try next.

Each sentence quotes the numbers that it rests on, and each remedy is something the user can do.
"""

from typing import NamedTuple

from mlclass.fitting.about_table import far_out_targets
from mlclass.fitting.giveaways import describe_giveaways, is_exact
from mlclass.fitting.phrases import amount, option, share
from mlclass.fitting.problem import Problem
from mlclass.fitting.scores import confusion_matrix
from mlclass.fitting.search import EXACT, Fit
from mlclass.fitting.weights import Weight, column_effects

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
        if name == "neither":
            name = "no better than a constant on the test rows"
            findings = [useless, "It does far better on its training and validation rows."]
            remedies.append("Try another --seed, to see how much of this is luck.")
        else:
            findings.append(useless)
    if name != "neither" and (cells := far_out_targets(problem, fit)):
        remedies.insert(
            0, f"First check the target's far-out values, as one slip can do this: {cells}."
        )
    rare, lower_the_bar = _about_rare_class(problem, fit)
    leaks, leave_out = describe_giveaways(problem, fit, weights)
    findings += [*rare, *_about_degrees(fit), *leaks]
    return Diagnosis(name, findings, [*leave_out, *remedies, *lower_the_bar])


def shown(problem: Problem, fit: Fit, error: float) -> str:
    if problem.classes:
        return share(error)
    return amount(error) if error > EXACT * fit.baseline.val else "0"  # the rest is rounding


def _bias_or_variance(problem: Problem, fit: Fit, weights: list[Weight]) -> Diagnosis:
    train, val, test = fit.errors
    constant = fit.baseline.train
    flat = shown(problem, fit, constant)
    both = (
        f"{shown(problem, fit, train)} on its training rows, and {shown(problem, fit, val)} on the "
        "validation rows"
    )
    if len(fit.rows.val) < FEWEST_VALIDATION_ROWS:
        evidence = f"With only {len(fit.rows.test)} rows to test on, the errors are largely luck."
        return Diagnosis(
            "too few rows to tell", [evidence], ["Collect more examples: 50 at least."]
        )
    if val > 1.4 * train and val - train > constant / 30:
        evidence = f"The model's error is {both}. It does worse on new rows: it overfits."
        remedies = [MORE_ROWS, *_fewer_columns(problem, weights)]
        if val > constant / 3 and problem.model == "one-vs-all":
            remedies += _network(problem)
        return Diagnosis("high variance", [evidence], remedies)
    if max(train, val) > constant / 3:
        evidence = (
            f"The model's error is {both}, where a constant's is {flat}. "
            "It underfits, or the target is mostly noise."
        )
        remedies = [MORE_FEATURES, *_more_freedom(problem, fit), *_network(problem)]
        return Diagnosis("high bias", [evidence], remedies)
    evidence = f"The model's error is {both}. Both are far below a constant's {flat}."
    has_misses = test > 0 and not is_exact(problem, fit)
    remedies = ["Look up the worst rows, for slips in the table or ideas for new columns."]
    return Diagnosis("neither", [evidence], remedies if has_misses else [])


def _fewer_columns(problem: Problem, weights: list[Weight]) -> list[str]:
    effects = column_effects(weights)
    weak = [j for j, effect in effects.items() if effect < max(effects.values()) / 20]
    if not weak:
        return []
    weakest = problem.columns[weak[-1]]
    example = option("--ignore", weakest.name, weakest.position)
    return [f"Leave out columns that have little effect, such as with {example}."]


def _more_freedom(problem: Problem, fit: Fit) -> list[str]:
    features = fit.hypothesis.features
    if problem.model == "network":
        return []
    if features.degree == 1 and len(features.numbers) > 1:
        return [
            f"{len(features.numbers)} columns of numbers have too many products to try them all. "
            "Add a column for any product or ratio that you expect to matter."
        ]
    if features.commonest and features.numbers and not problem.classes:
        return [
            "A category can only shift the predictions. If a number may matter differently in "
            "each category, fit that category's rows as a table of their own."
        ]
    return []


def _network(problem: Problem) -> list[str]:
    if problem.model in ("logistic", "one-vs-all") and len(problem.columns) > 1:
        return ["Try --model network, which can combine the columns in other ways."]
    return []


def _beside_a_constant(problem: Problem, fit: Fit) -> str:
    levels = problem.target.levels
    constant = repr(levels[int(fit.constant) - 1]) if levels else amount(fit.constant)
    for name, error, baseline in (
        ("validation", fit.errors.val, fit.baseline.val),
        ("test", fit.errors.test, fit.baseline.test),
    ):
        if error >= HARDLY_BETTER * baseline and error > 0:
            hardly = ", or only just" if error < baseline else ""
            return (
                f"On the {name} rows, the model is no better than a constant{hardly}: its error is "
                f"{shown(problem, fit, error)}, and that of always predicting {constant} is "
                f"{shown(problem, fit, baseline)}."
            )
    return ""


def _about_rare_class(problem: Problem, fit: Fit) -> tuple[list[str], list[str]]:
    """A low error can hide a class that is never found. Findings, and remedies."""
    if not (levels := problem.target.levels):
        return [], []
    confusion = confusion_matrix(problem, fit)
    totals = confusion.sum(axis=1)
    k = min((k for k in range(len(levels)) if totals[k]), key=lambda k: totals[k])
    if totals[k] > totals.max() / 3:
        return [], []
    found = confusion[k, k]
    finding = f"Of the test rows in the rare class {levels[k]!r}, it finds {found} of {totals[k]}."
    remedy = (
        f"To find more of {levels[k]!r}, at the cost of false alarms, use the probabilities that "
        "--predict writes, and take the rows where that class's is highest."
    )
    return [finding], [remedy] if 2 * found < totals[k] else []


def _about_degrees(fit: Fit) -> list[str]:
    choice = fit.choice
    higher = [degree for degree in choice.tried if degree > choice.degree]
    if not higher:
        return []
    lowest = min(choice.best_trial(degree).val_cost for degree in higher)
    by_luck = lowest < choice.best_trial(choice.degree).val_cost
    return [
        f"Higher degrees were tried (up to {max(higher)}), and did not help"
        + (" by more than luck could explain." if by_luck else ".")
    ]
