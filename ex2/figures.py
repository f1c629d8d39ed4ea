"""Two classes in the plane, and the boundary between them."""

from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array
from common.plots import draw_classes
from common.style import BLUE, GREEN, new_figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

EXAMS = ("Exam 1 score", "Exam 2 score", "Admitted", "Not admitted")
CHIPS = ("Microchip test 1", "Microchip test 2", "Accepted", "Rejected")

Scores = tuple[Array, Array, Array]  # u, v, and θᵀx at each pair of them


def classes(
    title: str, words: tuple[str, str, str, str], X: Array, y: Array, scores: Scores | None = None
) -> "Figure":
    figure, axes = new_figure(title, *words[:2])
    draw_classes(axes, X, y, {1: words[2], 0: words[3]})
    if scores:
        _draw_boundary(axes, *scores)
    axes.set_position((0.135, 0.2, 0.835, 0.71))  # the legend goes below, where it hides no point
    figure.legend(loc="lower center", ncols=3, fontsize="small", frameon=False)
    return figure


def given_boundary(title: str, scores: Scores) -> "Figure":
    figure, axes = new_figure(title, "x₁", "x₂")
    _draw_boundary(axes, *scores)
    axes.set_aspect("equal")
    axes.legend(loc="upper right", fontsize="small")
    return figure


def _draw_boundary(axes: "Axes", u: Array, v: Array, z: Array) -> None:
    z = np.nan_to_num(z).reshape(len(v), len(u))
    axes.contourf(u, v, z, [0, np.inf], colors=[GREEN], alpha=0.12)
    axes.contour(u, v, z, [0], colors=[BLUE])
    axes.plot([], [], color=BLUE, label="Boundary (shaded: predict 1)")
