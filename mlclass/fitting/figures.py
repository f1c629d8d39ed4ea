"""The figures of a fit's page."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from common.arrays import Array
from common.lesson import Picture, picture
from common.plots import error_curves, span
from common.style import BLACK, BLUE, new_figure
from mlclass.fitting.problem import Problem
from mlclass.fitting.scores import actual_and_predicted
from mlclass.fitting.search import Fit

if TYPE_CHECKING:
    from matplotlib.figure import Figure

COST = "J without the penalty"
MOST_POINTS = 2000


def measure(problem: Problem) -> str:
    return "Share misclassified" if problem.classes else COST


def validation_curves(fit: Fit) -> list[Picture]:
    choice = fit.choice
    by_lambda = {lam: trial[2:] for lam, trial in choice.tried[choice.degree].items()}
    chosen = choice.best_trial(choice.degree).val_cost
    # High enough for the flattest model, but not for one that has shot off.
    top = 2 * max(next(iter(by_lambda.values()))[1], chosen)
    title = f"Validation curve, degree {choice.degree}"
    curves = [_curve("validation-curve", (title, "λ", COST), by_lambda, top, xscale="symlog")]
    if len(choice.tried) > 1:
        by_degree = {degree: choice.best_trial(degree)[2:] for degree in choice.tried}
        words = "Each degree at its best λ", "Degree", COST
        curves.append(
            _curve("degree-curve", words, by_degree, 2 * by_degree[1][1], xticks=[*by_degree])
        )
    return curves


def learning_curve(problem: Problem, fit: Fit) -> Picture:
    words = "Learning curve", "Training rows", measure(problem)
    top = 2 * max(*fit.baseline[:2], *fit.errors[:2])
    return _curve("learning-curve", words, fit.learning, top, xscale="log")


def predicted_against_actual(problem: Problem, fit: Fit) -> Picture:
    actual, predicted = actual_and_predicted(problem, fit)
    rows = np.arange(len(actual))
    if len(rows) > MOST_POINTS:  # a sample, as the rows are shuffled, and all of the worst
        rows = np.union1d(rows[:MOST_POINTS], np.argsort(np.abs(predicted - actual))[-20:])
    alt = "Each test row's prediction against its actual value. Exact ones lie on the diagonal."
    return picture(
        "predicted", alt, _scatter, problem.target.name[:30], actual[rows], predicted[rows]
    )


def _scatter(name: str, actual: Array, predicted: Array) -> "Figure":
    figure, axes = new_figure("The test rows", f"Actual {name}", f"Predicted {name}")
    ends = span(np.r_[actual, predicted], margin=0.04)
    axes.plot(ends, ends, "--", color=BLACK, linewidth=1, label="Exact predictions")
    axes.plot(actual, predicted, "o", color=BLUE, markersize=4, alpha=0.5, markeredgewidth=0)
    axes.set(xlim=ends, ylim=ends)
    axes.ticklabel_format(scilimits=(-4, 6))
    axes.legend(loc="upper left", fontsize="small")
    return figure


def _curve(
    name: str, words: tuple[str, str, str], errors: Mapping[Any, Any], most: float, **options: Any
) -> Picture:
    title, xlabel, ylabel = words
    train, val = np.transpose(list(errors.values()))
    top = 1.1 * min(max(train.max(), val.max()), most) or 1
    alt = f"{title}: training and validation error against {xlabel.lower()}."
    options.update(ylabel=ylabel, ylim=(-top / 30, top))
    return picture(name, alt, error_curves, title, xlabel, [*errors], train, val, **options)
