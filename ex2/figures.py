"""The figures of exercise 2: above all, two classes and the boundary between them."""

from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array
from common.plots import Series, draw, draw_classes
from common.style import BLUE, GREEN, new_figure, two_panels

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

EXAMS = ("Exam 1 score", "Exam 2 score", "Admitted", "Not admitted")
CHIPS = ("Microchip test 1", "Microchip test 2", "Accepted", "Rejected")
CHIP_CLASSES: dict[float, str] = {1: CHIPS[2], 0: CHIPS[3]}

Scores = tuple[Array, Array, Array]  # u, v, and θᵀx at each pair of them


def draw_sigmoid(z: Array, heights: Array) -> "Figure":
    figure, axes = new_figure("The sigmoid", "z", "g(z)")
    axes.plot(z, heights)
    return figure


def classes(
    title: str, words: tuple[str, str, str, str], X: Array, y: Array, scores: Scores | None = None
) -> "Figure":
    """The examples of two classes. X is m×2, and y holds zeros and ones.

    `words` names the two axes and the two classes, as EXAMS does. `scores` adds a boundary: it is
    the values u across and v up, and the score θᵀx at each pair of them.
    """
    figure, axes = new_figure(title, *words[:2])
    draw_classes(axes, X, y, {1: words[2], 0: words[3]})
    if scores:
        add_boundary(axes, *scores)
    axes.set_position((0.17, 0.22, 0.8, 0.68))  # the legend goes below, where it hides no point
    figure.legend(loc="lower center", ncols=3, fontsize="small", frameon=False, columnspacing=1)
    return figure


def given_boundary(title: str, scores: Scores) -> "Figure":
    figure, axes = new_figure(title, "x₁", "x₂")
    add_boundary(axes, *scores)
    axes.set_aspect("equal")
    axes.legend(loc="upper right", fontsize="small")
    return figure


def far_and_near(fits: Series, examples: Series) -> "Figure":
    names = "Tumour size", "Malignant (1) or not (0)"
    figure, left, right = two_panels(
        ("A far example tilts a line", *names), ("Close up: where each passes 0.5", *names)
    )
    draw(left, fits, examples, ylim=(-0.2, 1.4))
    draw(right, fits, examples, ylim=(0.44, 0.56), xlim=(3.5, 7.5))
    right.legend().remove()
    return figure


def two_costs(thetas: Array, costs: dict[str, Array]) -> "Figure":
    figure, *panels = two_panels(*((name, "θ", "J(θ)") for name in costs))
    for axes, J in zip(panels, costs.values(), strict=True):
        axes.plot(thetas, J)
    return figure


def add_boundary(axes: "Axes", u: Array, v: Array, z: Array) -> None:
    z = np.nan_to_num(z).reshape(len(v), len(u))
    axes.contourf(u, v, z, [0, np.inf], colors=[GREEN], alpha=0.12)
    axes.contour(u, v, z, [0], colors=[BLUE])
    axes.plot([], [], color=BLUE, label="Boundary (shaded: predict 1)")
