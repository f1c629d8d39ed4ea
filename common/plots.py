"""The two kinds of figure that most lessons need: lines over points, and labelled classes."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array
from common.style import BLACK, BLUE, GREEN, ORANGE, PURPLE, RED, SKY, new_figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Series = Mapping[str, tuple[ArrayLike, ArrayLike]]  # the legend's text → (x, y)
Words = tuple[str, str, str]  # the title, and the labels of the two axes

LINES = ((BLUE, "-"), (ORANGE, "--"), (GREEN, "-."), (PURPLE, ":"), (SKY, "-"), (BLACK, "--"))
POINTS = ((RED, "x"), (GREEN, "o"), (BLACK, "+"))
CLASSES = ((BLACK, "+"), (ORANGE, "o"), (BLUE, "^"))


def plot(words: Words, lines: Series, points: Series | None = None, **options: Any) -> "Figure":
    figure, axes = new_figure(*words)
    draw(axes, lines, points, **options)
    return figure


def draw(
    axes: "Axes",
    lines: Series,
    points: Series | None = None,
    marker: str = "",
    legend: Any = "best",
    **settings: Any,
) -> None:
    """`settings` are those of Matplotlib's axes, such as xlim and yscale.

    The frames of a slider need a fixed place for the `legend`, or it would jump about.
    """
    for i, (name, (x, y)) in enumerate((points or {}).items()):
        colour, shape = POINTS[i % len(POINTS)]
        axes.plot(x, _drawable(y), shape, color=colour, label=name, markerfacecolor="none")
    for i, (name, (x, y)) in enumerate(lines.items()):
        colour, dashes = LINES[i % len(LINES)]
        axes.plot(x, _drawable(y), linestyle=dashes, color=colour, marker=marker, ms=4, label=name)
    if settings.get("xscale") == "symlog":  # logarithmic, with a place for λ = 0
        axes.set_xscale(settings.pop("xscale"), linthresh=1e-3, linscale=0.5)
    if settings.get("yscale") == "symlog":  # likewise, with a place for an error of 0
        axes.set_yscale(settings.pop("yscale"), linthresh=1, linscale=0.5)
    axes.set(**settings)
    for axis in axes.xaxis, axes.yaxis:
        if axis.get_scale() != "linear":
            axis.set_major_formatter("{x:g}")  # typeset powers of ten are slow to draw
            axis.minorticks_off()
            axis.label.set_text(f"{axis.get_label_text()} (log scale)")
    axes.legend(loc=legend, fontsize="small")


def draw_errors(
    axes: "Axes", x: ArrayLike, train: ArrayLike, val: ArrayLike, **options: Any
) -> None:
    draw(axes, {"Training": (x, train), "Validation": (x, val)}, marker="o", **options)


def draw_classes(axes: "Axes", X: Array, y: Array, names: Mapping[float, str]) -> None:
    """Each class has its own shape as well as its own colour."""
    for (value, name), (colour, shape) in zip(names.items(), CLASSES, strict=False):
        axes.plot(*X[y == value].T, shape, color=colour, label=name, markersize=6)


def span(values: ArrayLike, margin: float = 0.08, count: int = 2) -> Array:
    """Evenly spaced numbers from just below the smallest value to just above the largest."""
    low, high = np.min(values), np.max(values)
    extra = margin * (high - low or 1)
    return np.linspace(low - extra, high + extra, count)


def grid(u: ArrayLike, v: ArrayLike) -> Array:
    """Every pair (u, v) as a row, in the order that reshapes to len(v) × len(u)."""
    return np.column_stack([axis.ravel() for axis in np.meshgrid(u, v)])


def history_lines(histories: Mapping[str, Array]) -> Series:
    """Each history of J against its steps, which count from 1."""
    return {name: (np.arange(1, len(J) + 1), J) for name, J in histories.items()}


def labelled(name: str, values: Iterable[float]) -> list[str]:
    """A label for each value, such as "λ = 0.1"."""
    return [f"{name} = {value:g}" for value in values]


def _drawable(y: ArrayLike) -> Array:
    """A diverged descent holds numbers too large for any axis; they are left off."""
    return np.where(np.abs(y) < 1e100, y, np.nan)
