"""The figures of exercise 6: boundaries, the kernel, and the words that mark spam."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

import ex6
from common.arrays import Array
from common.plots import draw_classes, grid, span
from common.style import BLUE, GREEN, RED, new_figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

POSITIVE_AND_NEGATIVE: dict[float, str] = {1: "y = 1", 0: "y = 0"}

Surface = tuple[Array, Array, Array]  # u, v, and the score at each pair of them


def draw_bells(distances: Array, bells: dict[str, list[float]]) -> "Figure":
    figure, axes = new_figure("The Gaussian kernel", "Distance between x1 and x2", "Similarity")
    for (name, similarities), dashes in zip(bells.items(), ["-", "--", ":"], strict=False):
        axes.plot(distances, similarities, dashes, label=name)
    axes.legend()
    return figure


def surface(model: Any, X: Array, steps: int = 100) -> Surface:
    """A model's scores on a grid that covers the examples X."""
    u, v = span(X[:, 0], 0.04, steps), span(X[:, 1], 0.04, steps)
    return u, v, ex6.svm_scores(model, grid(u, v)).reshape(steps, steps)


def classes(
    title: str, X: Array, y: Array, scores: Surface | None = None, margin: bool = False
) -> "Figure":
    """The examples of two classes. `scores`, from `surface`, adds the boundary."""
    figure, axes = new_figure(title, "x₁", "x₂")
    add_classes(axes, X, y)
    if scores:
        add_boundary(axes, scores)
        axes.plot([], [], color=BLUE, label="Boundary")
    if scores and margin:
        axes.contour(*scores, [-1, 1], colors=BLUE, linestyles=":", linewidths=1)
        axes.plot([], [], ":", color=BLUE, linewidth=1, label="Margin")
    axes.set_position((0.17, 0.22, 0.8, 0.68))  # the legend goes below, where it hides no point
    figure.legend(loc="lower center", ncols=4, fontsize="small", frameon=False, columnspacing=1)
    return figure


def with_margin(title: str, X: Array, y: Array, scores: Surface) -> "Figure":
    """The same, with dotted lines where the score is −1 and 1."""
    return classes(title, X, y, scores, margin=True)


def add_classes(axes: "Axes", X: Array, y: Array) -> None:
    draw_classes(axes, X, y, POSITIVE_AND_NEGATIVE)
    for points in axes.get_lines()[-2:]:
        points.set_markersize(6 if len(y) < 100 else 3.5)


def add_boundary(axes: "Axes", scores: Surface) -> None:
    axes.contour(*scores, [0], colors=BLUE, linewidths=1.8, zorder=3)


def support_vectors(X: Array, y: Array, scores: Surface, vectors: Array) -> "Figure":
    figure = with_margin("The widest margin", X, y, scores)
    (axes,) = figure.axes
    axes.plot(*vectors.T, "o", color=GREEN, markersize=14, markerfacecolor="none")
    axes.set_aspect("equal")
    return figure


def error_table(values: Sequence[float], errors: Array) -> "Figure":
    """`errors` has a row for each C and a column for each σ."""
    figure, axes = new_figure("Validation examples that are wrong", "σ", "C")
    axes.imshow(np.log1p(errors), cmap="Blues", origin="lower", aspect="auto", alpha=0.6)
    for (i, j), count in np.ndenumerate(errors):
        is_best = count == errors.min()
        box = {"facecolor": "none", "edgecolor": RED, "linewidth": 1.5} if is_best else None
        axes.text(j, i, f"{count:g}", ha="center", va="center", bbox=box)
    labels = [f"{value:g}" for value in values]
    axes.set_xticks(range(len(values)), labels)
    axes.set_yticks(range(len(values)), labels)
    return figure


def word_weights(title: str, words: Sequence[str], weights: Array) -> "Figure":
    """A bar for the weight of each word."""
    figure, axes = new_figure(title, "Weight", "")
    axes.set_position((0.22, 0.14, 0.75, 0.76))
    axes.barh(range(len(words)), weights, color=np.where(weights > 0, RED, BLUE))
    axes.set_yticks(range(len(words)), words, parse_math=False)
    axes.set_ylim(len(words) - 0.4, -0.6)
    return figure
