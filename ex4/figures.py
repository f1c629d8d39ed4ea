"""The figure of exercise 4 that is not a network or a sheet of images."""

from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array
from common.style import new_figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def draw_slope(z: Array, slopes: Array) -> "Figure":
    figure, axes = new_figure("The sigmoid and its slope", "z", "")
    axes.plot(z, slopes, label="g′(z)")
    axes.plot(z, 1 / (1 + np.exp(-z)), "--", label="g(z)")
    axes.legend()
    return figure
