"""Show rows of numbers as small grey images, as the course's displayData does."""

from math import ceil, isqrt, sqrt
from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array, Labels
from common.errors import InputError
from common.style import blank_figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def sample_rows(m: int, count: int) -> Labels:
    """Some of m rows, at random, but the same ones every time."""
    return np.random.default_rng(0).permutation(m)[:count]


def tile(X: Array) -> Array:
    """Each row of X as a square image, scaled to ±1, in a grid with dark borders."""
    side = round(sqrt(X.shape[1]))
    if side**2 != X.shape[1]:
        raise InputError(f"each row has {X.shape[1]} pixels, which do not make a square image")
    down = isqrt(len(X))
    across = ceil(len(X) / down)
    sheet = np.full((1 + down * (side + 1), 1 + across * (side + 1)), -1.0)
    for k, row in enumerate(X):
        top, left = (1 + place * (side + 1) for place in divmod(k, across))
        image = row.reshape(side, side, order="F") / (np.abs(row).max() or 1)
        sheet[top : top + side, left : left + side] = image
    return sheet


def display_data(title: str, X: Array) -> "Figure":
    """Each row of X as a small square image, such as a digit or a hidden unit's weights."""
    figure = blank_figure(4.8, 5.1)
    draw_tiles(figure.add_axes((0.02, 0.02, 0.96, 0.9), title=title), X)
    return figure


def draw_tiles(axes: "Axes", X: Array) -> None:
    axes.imshow(tile(X), cmap="gray", vmin=-1, vmax=1, interpolation="nearest")
    axes.set_axis_off()


def two_frames(left: str, right: str) -> tuple["Figure", "Axes", "Axes"]:
    """Room for two images side by side, each under its title."""
    figure = blank_figure(9.0, 4.7)
    first = figure.add_axes((0.02, 0.02, 0.46, 0.89), title=left)
    second = figure.add_axes((0.52, 0.02, 0.46, 0.89), title=right)
    first.set_axis_off()
    second.set_axis_off()
    return figure, first, second
