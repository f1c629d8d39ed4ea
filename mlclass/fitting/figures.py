"""The figures of a fit's page."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from common.arrays import Array
from common.lesson import Picture, picture
from common.plots import Words, draw_errors, span
from common.style import BLACK, BLUE, new_figure
from mlclass.fitting.problem import Problem
from mlclass.fitting.scores import actual_and_predicted
from mlclass.fitting.search import Fit

if TYPE_CHECKING:
    from matplotlib.figure import Figure

COST = "J without the penalty"
MOST_POINTS = 2000

Errors = Mapping[Any, Any]  # on the training and validation rows, by what the curve runs over


def measure(problem: Problem) -> str:
    return "Share misclassified" if problem.classes else COST


def validation_curves(fit: Fit) -> list[Picture]:
    choice = fit.choice
    lam = choice.best_lambda(choice.degree)
    by_lambda = {each: trial.costs for each, trial in choice.tried[choice.degree].items()}
    words = f"Validation curve, degree {choice.degree}", "λ", COST
    curves = [_curve("validation-curve", words, by_lambda, lam, xscale="symlog")]
    if len(choice.tried) > 1:
        by_degree = {degree: choice.best_trial(degree).costs for degree in choice.tried}
        words = "Each degree at its best λ", "Degree", COST
        curves.append(_curve("degree-curve", words, by_degree, choice.degree, xticks=[*by_degree]))
    return curves


def learning_curve(problem: Problem, fit: Fit) -> Picture:
    words = "Learning curve", "Training rows", measure(problem)
    return _curve("learning-curve", words, fit.learning, None, xscale="log")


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
    name: str, words: Words, errors: Errors, chosen: float | None, **options: Any
) -> Picture:
    alt = f"{words[0]}: training and validation error against {words[1].lower()}."
    return picture(name, alt, _draw_curve, words, errors, chosen, **options)


def _draw_curve(words: Words, errors: Errors, chosen: float | None, **options: Any) -> "Figure":
    figure, axes = new_figure(*words)
    if chosen is not None:
        axes.axvline(chosen, color=BLACK, linestyle=":", linewidth=1, label="Chosen")
    train, val = np.transpose(list(errors.values()))
    # Poor models go off the top, or they would flatten the part that matters.
    worth_showing = max(5 * val.min(), 1.5 * np.median(val))
    highest = max(train.max(), val.max())
    if worth_showing:
        highest = min(highest, worth_showing)
    top = 1.1 * highest if highest else 1
    draw_errors(axes, [*errors], train, val, ylim=(-top / 30, top), **options)
    return figure
