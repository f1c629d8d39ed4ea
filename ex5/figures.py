"""A fitted curve beside its learning curve."""

from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array
from common.plots import Series, draw, span
from common.style import BLUE, GREEN, RED, new_figure, two_panels

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LEVEL, OUTFLOW = "Change in water level", "Water flowing out"


def fit_and_errors(
    title: str, fit: Series, points: Series, errors: tuple[str, str, Array, Array], top: float
) -> "Figure":
    """`errors` holds the right panel's title, what varies from 1 up, and the two errors."""
    name, varied, train, val = errors
    figure, left, right = two_panels((title, LEVEL, OUTFLOW), (name, varied, "Error"))
    draw(left, fit, points, ylim=span(np.concatenate([y for _, y in points.values()]), 0.7))
    x = np.arange(1, len(train) + 1)
    draw(right, {"Training": (x, train), "Validation": (x, val)}, marker="o", ylim=(0, top))
    return figure


def remedies(title: str, names: list[str], errors: list[float]) -> "Figure":
    figure, axes = new_figure(title, "Validation error", "")
    axes.set_position((0.29, 0.13, 0.67, 0.78))
    colours = [BLUE] + [GREEN if error < 0.9 * errors[0] else RED for error in errors[1:]]
    bars = axes.barh(names, errors, color=colours)
    verdicts = ["  helps" if colour == GREEN else "" for colour in colours]
    axes.bar_label(bars, [f" {e:.2f}{v}" for e, v in zip(errors, verdicts, strict=True)])
    axes.axvline(errors[0], color=BLUE, linewidth=0.8, linestyle=":")
    axes.set(xlim=(0, 1.25 * max(errors)), ylim=(len(names) - 0.5, -0.5))
    return figure
