"""The figures of exercise 5: fitted curves, and their errors."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array, Labels
from common.plots import Series, draw, draw_errors, grid, span
from common.style import BLACK, BLUE, GREEN, RED, SKY, new_figure, two_panels

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

LEVEL, OUTFLOW = "Change in water level", "Water flowing out"
EXAMPLES = "Training examples"


@dataclass(frozen=True)
class Curves:
    title: str
    varied: str
    train: Array
    val: Array
    lambdas: Array | None = None  # without them, what varies counts from 1
    now: float | None = None  # the place to mark, for the fit that is shown beside them


def draw_reservoir(x: Array, y: Array) -> "Figure":
    figure, axes = new_figure("The reservoir", LEVEL, OUTFLOW)
    axes.plot(x, y, "x", color=RED, label="Training")
    axes.legend()
    return figure


def draw_line(x: Array, y: Array, theta: Array) -> "Figure":
    figure, axes = new_figure("A line", LEVEL, OUTFLOW)
    axes.plot(x, y, "x", color=RED, label="Training")
    ends = np.array(axes.get_xlim())
    axes.plot(ends, theta[0] + theta[1] * ends, label="h(x)")
    axes.legend()
    return figure


def wider(x: Array) -> Array:
    """Evenly spaced levels, from some way below the lowest in x to some way above the highest."""
    return np.linspace(x.min() - 15, x.max() + 25, 400)


def learning(
    title: str, error_train: Array, error_val: Array, better: float | None = None
) -> "Figure":
    """A learning curve, on a log scale. `better` is a parabola's validation error, to compare."""
    figure, axes = new_figure(title, EXAMPLES, "Error")
    if better is not None:
        axes.axhline(better, color=GREEN, linestyle=":", label="A parabola's validation error")
    _draw_curves(axes, Curves(title, EXAMPLES, error_train, error_val))
    return figure


def validation(lambda_vec: Array, error_train: Array, error_val: Array) -> "Figure":
    """A validation curve: both errors against λ, on log scales."""
    curves = Curves("Validation curve", "λ", error_train, error_val, lambda_vec)
    figure, axes = new_figure(curves.title, curves.varied, "Error")
    _draw_curves(axes, curves)
    return figure


def fit_and_learning(
    title: str, x: Array, y: Array, curve: tuple[Array, Array], errors: tuple[Array, Array]
) -> "Figure":
    """The examples under a curve (its x and its h), beside the training and validation errors."""
    curves = Curves("Learning curve", EXAMPLES, *errors)
    return fit_and_errors(title, {"h(x)": curve}, {"Training": (x, y)}, curves, highest_error(y))


def highest_error(y: Array) -> float:
    """The top of an axis of errors. It is the same at every λ, so that pictures can be compared."""
    return 100 * float(np.var(y)) + 1


def fit_and_errors(title: str, fit: Series, points: Series, curves: Curves, top: float) -> "Figure":
    figure, left, right = two_panels(
        (title, LEVEL, OUTFLOW), (curves.title, curves.varied, "Error")
    )
    heights = np.concatenate([y for _, y in points.values()])
    draw(left, fit, points, legend="upper left", ylim=span(heights, 0.7))
    _draw_curves(right, curves, top, legend="upper left")
    return figure


def folds(fold: Labels, degrees: range, means: list[float]) -> "Figure":
    """`fold` says in which round each example is held out."""
    figure, left, right = two_panels(
        ("Each example is held out once", "Example", "Round"),
        ("The mean of the rounds", "Degree", "Error"),
    )
    rounds = np.unique(fold) + 1
    example, in_round = grid(np.arange(len(fold)), rounds).T
    is_held = fold[example] + 1 == in_round
    left.plot(1 + example[~is_held], in_round[~is_held], "s", color=SKY, ms=13, label="Trained on")
    left.plot(1 + example[is_held], in_round[is_held], "o", color=RED, ms=13, label="Held out")
    left.set(xticks=range(1, len(fold) + 1), yticks=rounds, ylim=(len(rounds) + 0.5, -0.2))
    left.legend(loc="upper center", ncols=2, fontsize="small", frameon=False, markerscale=0.7)
    draw(right, {"Held out": (degrees, means)}, marker="o", yscale="symlog", xticks=degrees)
    right.set_ylim(-0.1, 3 * max(means) + 1)
    return figure


def remedies(title: str, names: list[str], errors: list[float]) -> "Figure":
    figure, axes = new_figure(title, "Validation error", "")
    axes.set_position((0.32, 0.14, 0.65, 0.76))
    colours = [BLUE] + [GREEN if error < 0.9 * errors[0] else RED for error in errors[1:]]
    bars = axes.barh(names, errors, color=colours)
    verdicts = ["  helps" if colour == GREEN else "" for colour in colours]
    axes.bar_label(bars, [f" {e:.2f}{v}" for e, v in zip(errors, verdicts, strict=True)])
    axes.axvline(errors[0], color=BLUE, linewidth=0.8, linestyle=":")
    axes.set(xlim=(0, 1.35 * max(errors)), ylim=(len(names) - 0.5, -0.5))
    return figure


def _draw_curves(
    axes: "Axes", curves: Curves, top: float | None = None, legend: str = "best"
) -> None:
    counts = np.arange(1, len(curves.train) + 1)
    x, xscale = (counts, "linear") if curves.lambdas is None else (curves.lambdas, "symlog")
    # Errors differ by factors of a thousand. On a plain axis, all but the worst would look like 0.
    draw_errors(axes, x, curves.train, curves.val, legend=legend, xscale=xscale, yscale="symlog")
    if curves.now:
        axes.axvline(curves.now, color=BLACK, linewidth=0.7, linestyle=":")
    axes.set_ylim(-0.1, top or 2 * axes.get_ylim()[1])
