"""Pictures of digits, and of several classes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array, Labels
from common.plots import CLASSES, draw_classes
from common.style import BLACK, RED, blank_figure, new_figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def predictions(title: str, X: Array, y: Array, p: Labels) -> "Figure":
    """Up to 16 rows of X as digits, each over its predicted label p. y holds the true labels."""
    figure = blank_figure(5.4, 2.5)
    axes = figure.add_axes((0.02, 0.02, 0.96, 0.85), title=title, xlim=(0, 8), ylim=(2.8, 0))
    for k, (row, label, guess) in enumerate(zip(X, y, p, strict=True)):
        left, top = k % 8, 1.4 * (k // 8)
        box = (left + 0.04, left + 0.96, top + 0.92, top)
        axes.imshow(row.reshape(20, 20, order="F"), cmap="gray_r", vmin=0, vmax=1, extent=box)
        text = f"{guess % 10:g}" if guess == label else f"{guess % 10:g} not {label % 10:g}"
        colour = BLACK if guess == label else RED
        axes.text(left + 0.5, top + 1.15, text, ha="center", color=colour, fontsize="small")
    axes.set_axis_off()
    return figure


def regions(X: Array, y: Array, u: Array, p: Labels) -> "Figure":
    figure, axes = new_figure("The most confident classifier wins", "x₁", "x₂")
    colours: Sequence[str] = [colour for colour, _ in CLASSES]
    axes.contourf(u, u, p.reshape(len(u), -1), [0.5, 1.5, 2.5, 3.5], colors=colours, alpha=0.13)
    draw_classes(axes, X, y, {k: f"Class {k}" for k in (1, 2, 3)})
    axes.legend(loc="upper right")
    return figure


def confusion(counts: Array) -> "Figure":
    figure, axes = new_figure("Confusion matrix", "Predicted digit", "True digit")
    mistakes = counts * (1 - np.eye(10))
    axes.imshow(mistakes, cmap="Oranges", vmax=1.6 * mistakes.max() + 1, aspect="auto")
    for (i, j), count in np.ndenumerate(counts):
        if count:
            axes.text(j, i, f"{count:g}", ha="center", va="center", fontsize="small")
    axes.set(xticks=range(10), yticks=range(10))
    return figure
